package dev.throng.swarm;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import dev.throng.store.SaveSlots;
import dev.throng.swarm.art.Brush;

/** The application: one {@link Play} after another, and the keys that pause, restart and quit. */
final class Swarm extends ApplicationAdapter {
    private static final String SLOT = "current";

    private final Options options;
    private final SaveSlots slots;
    private Brush brush;
    private Play play;
    private boolean paused = true;

    Swarm(Options options) {
        this.options = options;
        slots = SaveSlots.in(options.saves());
    }

    @Override
    public void create() {
        brush = new Brush();
        play = new Play(slots.store(SLOT), options.newGame(), brush);
        Gdx.input.setInputProcessor(new InputAdapter() {
            @Override
            public boolean scrolled(float amountX, float amountY) {
                play.scene.zoomOut(amountY);
                return true;
            }
        });
    }

    @Override
    public void render() {
        boolean menu = paused || play.isOver();
        if (menu && Gdx.input.isKeyJustPressed(Keys.N)) {
            play.close();
            slots.delete(SLOT);
            play = new Play(slots.store(SLOT), options.newGame(), brush);
            paused = false;
        } else if (menu && Gdx.input.isKeyJustPressed(Keys.Q)) {
            Gdx.app.exit();
        } else if (Gdx.input.isKeyJustPressed(Keys.ESCAPE) || (paused && Gdx.input.isKeyJustPressed(Keys.ENTER))) {
            paused = !paused;
        }
        play.frame(Gdx.graphics.getDeltaTime(), paused);
    }

    @Override
    public void pause() {
        paused = true;
    }

    @Override
    public void dispose() {
        play.close();
        brush.dispose();
    }

    Play play() {
        return play;
    }
}
