package dev.throng.swarm.view;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.utils.Disposable;
import dev.throng.collections.LongList;
import dev.throng.game.grid.Fog;
import dev.throng.spatial.Filter;
import dev.throng.spatial.Hits;
import dev.throng.swarm.art.Brush;
import dev.throng.swarm.rules.Cave;
import dev.throng.swarm.rules.Hive_;
import dev.throng.swarm.rules.Kind;
import dev.throng.swarm.rules.Layers;
import dev.throng.swarm.rules.Position_;
import dev.throng.world.Query;
import dev.throng.world.QuerySpec;
import dev.throng.world.World;
import java.nio.ByteBuffer;

/** The whole cave under its fog. Bugs show only where the hero sees them, and hives always do. */
final class Minimap implements Disposable {
    private static final int SIZE = Cave.SIZE;
    private static final int TICKS_BETWEEN_UPDATES = 6;
    /** By the state of the fog. */
    private static final int[] FLOOR = {0x05070fff, 0x3d4a6bff, 0xa8987aff};

    private static final int[] WALL = {0x05070fff, 0x151b2eff, 0x2a2f45ff};
    private static final int BUGS = 0xf0483eff;

    private final World world;
    private final Ground ground;
    private final Position_.Access positions;
    private final Query hives;
    private final LongList found = new LongList();
    private final Filter bugs = new Filter().layers(Layers.BUGS);
    private final Hits hits = new Hits();
    private final Pixmap pixmap = new Pixmap(SIZE, SIZE, Pixmap.Format.RGBA8888);
    private final Texture texture = new Texture(pixmap);
    private long due;

    Minimap(World world, Ground ground) {
        this.world = world;
        this.ground = ground;
        positions = Position_.in(world);
        hives = world.query(QuerySpec.all().with(Hive_.TYPE));
        texture.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
    }

    void draw(Brush brush, long hero, float x, float y, float side) {
        if (world.time().tick() >= due) {
            due = world.time().tick() + TICKS_BETWEEN_UPDATES;
            update(hero);
        }
        brush.tint(0x56648c, 1);
        brush.rectangle(x - 2, y - 2, side + 4, side + 4);
        brush.tint(0xffffff, 1);
        brush.batch.draw(texture, x, y, side, side, 0f, 0f, 1f, 1f);
        float scale = side / SIZE;
        hives.collect(found);
        for (int i = 0; i < found.size(); i++) {
            long hive = found.get(i);
            brush.draw(Brush.pictureOf(Kind.HIVE, 0), x + scale * positions.x(hive), y + scale * positions.y(hive), 10);
        }
        brush.tint(0x7dd3fc, 1);
        brush.draw(Brush.RING, x + scale * positions.x(hero), y + scale * positions.y(hero), 6);
        brush.draw(Brush.GLOW, x + scale * positions.x(hero), y + scale * positions.y(hero), 9);
    }

    private void update(long hero) {
        ByteBuffer pixels = pixmap.getPixels();
        for (int tile = 0; tile < SIZE * SIZE; tile++) {
            int[] colours = ground.cave.map.isOpen(tile % SIZE, tile / SIZE) ? FLOOR : WALL;
            pixels.putInt(4 * tile, colours[ground.fogAt(tile)]);
        }
        world.space().circle(positions.x(hero), positions.y(hero), Kind.LAMP, bugs, hits);
        for (int i = 0; i < hits.size(); i++) {
            int tile = ground.cave.map.index((int) hits.x(i), (int) hits.y(i));
            if (ground.fogAt(tile) == Fog.VISIBLE) {
                pixels.putInt(4 * tile, BUGS);
            }
        }
        texture.draw(pixmap, 0, 0);
    }

    @Override
    public void dispose() {
        pixmap.dispose();
        texture.dispose();
    }
}
