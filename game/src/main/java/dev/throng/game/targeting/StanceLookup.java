package dev.throng.game.targeting;

import dev.throng.world.Field;
import dev.throng.world.runtime.ComponentAccess;
import dev.throng.world.runtime.SystemSetup;
import org.jspecify.annotations.Nullable;

/** One worker's way to how entities stand to an agent. */
final class StanceLookup {
    private static final long NO_FACTION = Long.MIN_VALUE;

    private final @Nullable Field<?> field;
    private final @Nullable ComponentAccess values;
    private final Factions factions;
    private long own;

    StanceLookup(SystemSetup setup, Targeting options) {
        field = options.faction;
        values = field == null ? null : setup.reader(field.owner());
        factions = options.factions;
    }

    void standWith(long agent) {
        own = factionOf(agent);
    }

    Stance towards(long entity) {
        if (field == null) {
            return Stance.HOSTILE;
        }
        long other = factionOf(entity);
        return own == NO_FACTION || other == NO_FACTION ? Stance.NEUTRAL : factions.between((int) own, (int) other);
    }

    private long factionOf(long entity) {
        return field != null && values != null && values.has(entity) ? values.getLong(entity, field) : NO_FACTION;
    }
}
