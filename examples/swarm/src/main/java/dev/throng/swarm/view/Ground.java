package dev.throng.swarm.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Disposable;
import dev.throng.game.grid.Fog;
import dev.throng.game.grid.Fog_;
import dev.throng.swarm.rules.Cave;
import dev.throng.swarm.rules.Kind;
import dev.throng.world.QuerySpec;
import dev.throng.world.RandomStream;
import dev.throng.world.World;
import java.nio.ByteBuffer;

/** The floor, the walls and the lamp. A shader draws them from a texture with a pixel for each tile. */
final class Ground implements Disposable {
    private static final int SIZE = Cave.SIZE;
    private static final int NOISE_SIDE = 128;

    final Cave cave;
    private final Fog_.Access fogs;
    private final long fog;
    private final float[] light = new float[SIZE * SIZE];
    /** Red is wall, green is the lamp, and blue is the slime around a hive. */
    private final Pixmap tiles = new Pixmap(SIZE, SIZE, Pixmap.Format.RGBA8888);

    private final Texture texture;
    private final Texture noise = noise();
    private final ShaderProgram shader =
            new ShaderProgram(Gdx.files.classpath("ground.vert"), Gdx.files.classpath("ground.frag"));

    Ground(World world, Cave cave) {
        if (!shader.isCompiled()) {
            throw new IllegalStateException("The graphics driver refused the ground's shader: " + shader.getLog());
        }
        this.cave = cave;
        fogs = Fog_.in(world);
        fog = world.query(QuerySpec.all().with(Fog_.TYPE)).single();
        for (int tile = 0; tile < SIZE * SIZE; tile++) {
            double slime = 1 - cave.homeward.cost(tile % SIZE, tile / SIZE) / Cave.TERRITORY;
            float wall = cave.map.isOpen(tile % SIZE, tile / SIZE) ? 0 : 1;
            tiles.getPixels().putInt(4 * tile, Color.rgba8888(wall, 0, (float) Math.max(0, slime), 1));
        }
        texture = new Texture(tiles);
        texture.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
    }

    private static Texture noise() {
        Pixmap dots = new Pixmap(NOISE_SIDE, NOISE_SIDE, Pixmap.Format.RGBA8888);
        RandomStream random = new RandomStream(1);
        for (int dot = 0; dot < NOISE_SIDE * NOISE_SIDE; dot++) {
            dots.getPixels().putInt(4 * dot, (int) random.nextLong());
        }
        Texture noise = new Texture(dots);
        dots.dispose();
        noise.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        noise.setWrap(Texture.TextureWrap.Repeat, Texture.TextureWrap.Repeat);
        return noise;
    }

    /** Returns {@link Fog#UNEXPLORED}, {@link Fog#EXPLORED} or {@link Fog#VISIBLE}. */
    byte fogAt(int tile) {
        return tile < fogs.cellsSize(fog) ? fogs.cells(fog, tile) : Fog.UNEXPLORED;
    }

    /** Returns how much of the lamp falls on a point, from 0 to 1. */
    float lightAt(float x, float y) {
        return light[MathUtils.clamp((int) y, 0, SIZE - 1) * SIZE + MathUtils.clamp((int) x, 0, SIZE - 1)];
    }

    void draw(SpriteBatch batch, OrthographicCamera camera, float frameSeconds) {
        shine(camera.position.x, camera.position.y, Math.min(1, 10 * frameSeconds));
        float width = camera.viewportWidth * camera.zoom;
        float height = camera.viewportHeight * camera.zoom;
        float x = camera.position.x - width / 2;
        float y = camera.position.y - height / 2;
        batch.setShader(shader);
        batch.disableBlending();
        noise.bind(1);
        texture.bind(0);
        shader.setUniformi("u_noise", 1);
        shader.setUniformf("u_tiles", SIZE);
        batch.draw(texture, x, y, width, height, x / SIZE, y / SIZE, (x + width) / SIZE, (y + height) / SIZE);
        batch.enableBlending();
        batch.setShader(null);
    }

    /** Eases each tile's light towards what the fog says, so that shadows glide. */
    private void shine(float lampX, float lampY, float ease) {
        ByteBuffer pixels = tiles.getPixels();
        for (int tile = 0; tile < light.length; tile++) {
            float out = Vector2.dst2(lampX, lampY, tile % SIZE + 0.5f, tile / SIZE + 0.5f) / (Kind.LAMP * Kind.LAMP);
            float wanted = out < 1 && fogAt(tile) == Fog.VISIBLE ? 1 - out : 0;
            if (wanted > 0 || light[tile] > 0.002f) {
                light[tile] += (wanted - light[tile]) * ease;
                pixels.put(4 * tile + 1, (byte) (255 * light[tile]));
            }
        }
        texture.draw(tiles, 0, 0);
    }

    @Override
    public void dispose() {
        tiles.dispose();
        texture.dispose();
        noise.dispose();
        shader.dispose();
    }
}
