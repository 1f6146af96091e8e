package dev.throng.swarm.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.glutils.HdpiUtils;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import dev.throng.game.culling.Camera2D;
import dev.throng.game.culling.DrawList;
import dev.throng.spatial.Filter;
import dev.throng.spatial.Hits;
import dev.throng.swarm.art.Brush;
import dev.throng.swarm.rules.Cave;
import dev.throng.swarm.rules.Layers;
import dev.throng.swarm.rules.Position_;
import dev.throng.swarm.rules.Progress_;
import dev.throng.world.Entity;
import dev.throng.world.World;

/** The cave as the camera sees it, which follows the hero. */
public final class Scene implements Disposable {
    private static final float TILES_HIGH = 19;
    /** Glows and tall pictures reach this far past their bodies. */
    private static final float MARGIN = 3;

    public final OrthographicCamera camera = new OrthographicCamera();
    final Ground ground;
    final DrawList visible;
    private final World world;
    private final Camera2D view;
    private final Brush brush;
    private final Sprites sprites;
    private final Position_.Access positions;
    private final Progress_.Ref progress;
    private final Filter foes = new Filter().layers(Layers.FOES);
    private final Hits hits = new Hits();
    private final Vector3 mouse = new Vector3();
    private float zoom = 1;

    /** Takes the view and the list that the world's culling was given. */
    public Scene(World world, Cave cave, Camera2D view, DrawList visible, Brush brush) {
        this.world = world;
        this.view = view.margin(MARGIN);
        this.visible = visible;
        this.brush = brush;
        ground = new Ground(world, cave);
        sprites = new Sprites(world, ground, brush);
        positions = Position_.in(world);
        progress = Progress_.in(world);
    }

    /** Turns the mouse wheel by so many notches. */
    public void zoomOut(float notches) {
        zoom = MathUtils.clamp(zoom * (float) Math.pow(1.2, notches), 0.6f, 6);
    }

    /** Returns the foe under the mouse, or one within a few pixels of it, or {@link Entity#NONE}. */
    public long underMouse() {
        camera.unproject(mouse.set(Gdx.input.getX(), Gdx.input.getY(), 0));
        return world.space().nearest(mouse.x, mouse.y, 1, 0.3f * camera.zoom, foes, hits) > 0
                ? hits.entity(0)
                : Entity.NONE;
    }

    public void draw(float blend, float frameSeconds) {
        HdpiUtils.glViewport(0, 0, Gdx.graphics.getWidth(), Gdx.graphics.getHeight());
        camera.viewportHeight = TILES_HIGH;
        camera.viewportWidth = TILES_HIGH * Gdx.graphics.getWidth() / Gdx.graphics.getHeight();
        camera.zoom += (zoom - camera.zoom) * Math.min(1, 12 * frameSeconds);
        camera.position.set(positions.blendX(progress.hero(), blend), positions.blendY(progress.hero(), blend), 0);
        camera.update();

        view.size(camera.viewportWidth, camera.viewportHeight)
                .zoom(1 / camera.zoom)
                .at(camera.position.x, camera.position.y);
        world.draw("render", blend);

        brush.batch.setProjectionMatrix(camera.combined);
        brush.batch.begin();
        ground.draw(brush.batch, camera, frameSeconds);
        for (int turn = 0; turn < visible.drawn(); turn++) {
            sprites.draw(visible.entity(turn), blend);
        }
        sprites.drawMarks(underMouse(), blend);
        brush.batch.end();
    }

    @Override
    public void dispose() {
        ground.dispose();
    }
}
