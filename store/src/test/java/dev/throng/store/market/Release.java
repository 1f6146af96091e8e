package dev.throng.store.market;

import dev.throng.world.World;
import dev.throng.world.WorldBuilder;

/** The builds of the game. They all play alike, so a run of the last alone says how any run must end. */
public enum Release {
    FIRST,
    SECOND,
    THIRD;

    /** Returns a builder that lacks the lines which a save of the release before needs. */
    public WorldBuilder careless() {
        return World.builder()
                .workers(1)
                .systems(Market_.of(new Market()))
                .systems(
                        switch (this) {
                            case FIRST -> FirstRules_.of(new FirstRules());
                            case SECOND -> SecondRules_.of(new SecondRules());
                            case THIRD -> ThirdRules_.of(new ThirdRules());
                        })
                .types(Market_Ledger_.TYPE)
                .onRefusal(refusal -> {})
                .onCreate(world -> {
                    for (int name = 0; name < Requests.NAMES; name += 2) {
                        world.spawn(Requests.trader(name));
                    }
                });
    }

    public WorldBuilder builder() {
        return switch (this) {
            case FIRST -> careless();
            case SECOND -> careless().discard(SecondRules_Renown_.TYPE, "luck");
            case THIRD -> careless().migrate(ThirdRules_Renown_.TYPE, ThirdRules::migrate);
        };
    }
}
