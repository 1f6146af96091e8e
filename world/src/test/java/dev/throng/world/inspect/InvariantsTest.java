package dev.throng.world.inspect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.throng.world.Field;
import dev.throng.world.Prefab;
import dev.throng.world.QuerySpec;
import dev.throng.world.SpaceSpec;
import dev.throng.world.World;
import dev.throng.world.column.Cells;
import dev.throng.world.engine.Internals;
import dev.throng.world.entity.EntityDirectory;
import dev.throng.world.fixture.Burning;
import dev.throng.world.fixture.Burning_;
import dev.throng.world.fixture.Everything_;
import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Frozen_;
import dev.throng.world.fixture.Position;
import dev.throng.world.fixture.Position_;
import dev.throng.world.fixture.Purse;
import dev.throng.world.fixture.Purse_;
import dev.throng.world.index.FieldIndex;
import dev.throng.world.table.Place;
import dev.throng.world.table.Table;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** Breaks each kind of invariant on purpose, since a check that cannot fail proves nothing in the other tests. */
class InvariantsTest {
    private static Throwable afterBreaking(BiConsumer<EntityDirectory, Table> damage) {
        World world =
                World.builder().space(SpaceSpec.at(Position_.X, Position_.Y)).build();
        for (int i = 0; i < 3; i++) {
            world.spawn(Prefab.of(new Purse(i), new Position(i, 0), new Burning(1), new Frozen())
                    .with(Everything_.TYPE));
        }
        world.query(QuerySpec.all().with(Frozen_.TYPE));
        world.tick(1);
        world.validate();
        EntityDirectory directory = Internals.directory(world);
        damage.accept(directory, directory.tables.at(directory.handles.payloadAt(0)));
        return catchThrowable(world::validate);
    }

    @Test
    void rowsAndMasks() {
        assertThat(afterBreaking((directory, table) -> table.ids()[0] = 1))
                .hasMessageContaining("does not lead to its row");
        assertThat(afterBreaking((directory, table) -> directory.handles.acquire(Place.of(table, 3))))
                .hasMessageContaining("handles without rows");
        assertThat(afterBreaking((directory, table) ->
                        directory.stores.of(Purse_.TYPE).disabled.set(table, 5)))
                .hasMessageContaining("marks an empty row");
        assertThat(afterBreaking((directory, table) ->
                        directory.stores.of(Frozen_.TYPE).presence.clear(table, 1)))
                .hasMessageContaining("wrong holders of Frozen");
        assertThat(afterBreaking((directory, table) ->
                        directory.stores.of(Burning_.TYPE).keyed.add(7)))
                .hasMessageContaining("belong to no entity");
    }

    @Test
    void valuesAndIndexes() {
        assertThat(afterBreaking((directory, table) -> column(directory, table, Everything_.ACCESS)[0] = null))
                .hasMessageContaining("Everything.access holds a null");
        assertThat(afterBreaking((directory, table) -> column(directory, table, Purse_.GOLD)[0] = 9))
                .hasMessageContaining("Purse of entity 0v1 changed unseen");
        assertThat(afterBreaking((directory, table) ->
                        FieldIndex.of(directory, Purse_.GOLD).forget(1, table)))
                .hasMessageContaining("index Purse.gold");
        assertThat(afterBreaking((directory, table) -> directory
                        .stores
                        .of(Position_.TYPE)
                        .watchers
                        .indexes
                        .get(0)
                        .forget(1, table)))
                .hasMessageContaining("index space main");
    }

    private static <A> A column(EntityDirectory directory, Table table, Field<A> field) {
        return Cells.column(field, directory.stores.of(field.owner()).values.at(table.id).columns);
    }
}
