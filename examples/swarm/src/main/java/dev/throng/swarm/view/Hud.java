package dev.throng.swarm.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.Disposable;
import dev.throng.swarm.art.Brush;
import dev.throng.swarm.rules.Body_;
import dev.throng.swarm.rules.Bug_;
import dev.throng.swarm.rules.Health_;
import dev.throng.swarm.rules.Hive_;
import dev.throng.swarm.rules.Kind;
import dev.throng.swarm.rules.Progress;
import dev.throng.swarm.rules.Progress_;
import dev.throng.world.Entity;
import dev.throng.world.World;
import java.util.Locale;

/** The gauges, the minimap and the menus, on a screen that is 720 units high. */
public final class Hud implements Disposable {
    private static final float HEIGHT = 720;
    private static final float MAP = 190;
    private static final int PALE = 0xe2e8f0;
    private static final int GOLD = 0xfcd34d;
    private static final String[] KEYS = {
        "WASD", "WALK",
        "LEFT BUTTON", "AIM BY HAND",
        "RIGHT BUTTON", "PICK A TARGET",
        "SPACE", "NOVA",
        "WHEEL", "ZOOM",
        "ESC", "PAUSE",
        "F3", "SEE INSIDE THRONG"
    };

    private final World world;
    private final Scene scene;
    private final Brush brush;
    private final Minimap minimap;
    private final Progress_.Ref progress;
    private final Health_.Access health;
    private final Body_.Access bodies;
    private final Matrix4 screen = new Matrix4();
    private float width;
    private float lastHealth;
    private float hurt;

    public Hud(World world, Scene scene, Brush brush) {
        this.world = world;
        this.scene = scene;
        this.brush = brush;
        minimap = new Minimap(world, scene.ground);
        progress = Progress_.in(world);
        health = Health_.in(world);
        bodies = Body_.in(world);
    }

    public void draw(boolean menu) {
        width = HEIGHT * Gdx.graphics.getWidth() / Gdx.graphics.getHeight();
        brush.batch.setProjectionMatrix(screen.setToOrtho2D(0, 0, width, HEIGHT));
        brush.batch.begin();
        drawPain();
        drawGauges();
        drawCounts();
        drawTip();
        if (progress.stage() == Progress.Stage.WON) {
            drawEnd("THE CAVE IS YOURS", GOLD);
        } else if (progress.stage() == Progress.Stage.LOST) {
            drawEnd("OVERRUN", 0xf0483e);
        } else if (menu) {
            drawMenu();
        }
        brush.batch.end();
    }

    private void drawPain() {
        float now = health.points(progress.hero());
        hurt = now < lastHealth ? 1 : Math.max(0, hurt - 3 * Gdx.graphics.getDeltaTime());
        lastHealth = now;
        if (hurt > 0) {
            brush.tint(0xff2020, 0.6f * hurt);
            brush.draw(Brush.GLOW, width / 2, HEIGHT / 2, 110);
        }
    }

    private void drawGauges() {
        float left = width / 2 - 170;
        bar(left, 38, 14, health.points(progress.hero()) / Kind.HERO.health, 0xff6b9d);
        bar(left, 22, 6, (float) progress.gems() / Progress.gemsToLeave(progress.level()), 0x34e0a1);
        brush.tint(PALE, 1);
        brush.write("LEVEL " + progress.level(), left - 16, 37, 22, 1);
        for (int nova = 0; nova < progress.novas(); nova++) {
            brush.draw(Brush.pictureOf(Kind.CHARGE, 0), left + 370 + 30 * nova, 37, 22);
        }
        brush.write(clock(), width / 2, HEIGHT - 32, 34, 0.5f);
    }

    private void bar(float x, float y, float height, float share, int colour) {
        brush.tint(0x05070f, 0.85f);
        brush.rectangle(x - 3, y - 3, 346, height + 6);
        brush.tint(colour, 1);
        brush.rectangle(x, y, 340 * Math.max(0, share), height);
    }

    private void drawCounts() {
        float left = width - MAP - 16;
        float y = HEIGHT - MAP - 16;
        brush.tint(0x05070f, 0.75f);
        brush.rectangle(left - 2, y - 122, MAP + 4, 122);
        minimap.draw(brush, progress.hero(), left, y, MAP);
        count("HIVES", world.count(Hive_.TYPE), left, y - 18);
        count("WAVE", progress.waves(), left, y - 40);
        count("KILLS", progress.kills(), left, y - 62);
        count("SWARM", world.count(Bug_.TYPE), left, y - 84);
        count("DRAWN", scene.visible.drawn(), left, y - 106);
    }

    private void count(String label, int count, float left, float y) {
        brush.tint(0x94a3b8, 1);
        brush.write(label, left + 8, y, 18, 0);
        brush.tint(PALE, 1);
        brush.write(String.format(Locale.ROOT, "%,d", count), left + MAP - 8, y, 18, 1);
    }

    private void drawTip() {
        long foe = scene.underMouse();
        if (foe != Entity.NONE) {
            float scale = HEIGHT / Gdx.graphics.getHeight();
            String tip =
                    bodies.kind(foe) + " " + (int) Math.ceil(health.points(foe)) + "/" + (int) bodies.kind(foe).health;
            brush.tint(PALE, 1);
            brush.write(tip, Gdx.input.getX() * scale + 22, HEIGHT - Gdx.input.getY() * scale + 16, 18, 0);
        }
    }

    private void drawMenu() {
        headline("SWARM", GOLD, "DESTROY EVERY HIVE, AND GATHER GEMS FOR A BIGGER GUN");
        for (int at = 0; at < KEYS.length; at += 2) {
            brush.tint(0x7dd3fc, 1);
            brush.write(KEYS[at], width / 2 - 20, 400 - 15 * at, 20, 1);
            brush.tint(PALE, 1);
            brush.write(KEYS[at + 1], width / 2 + 20, 400 - 15 * at, 20, 0);
        }
        String enter = world.time().tick() == 0 ? "START" : "RESUME";
        brush.tint(GOLD, 1);
        brush.write("ENTER: " + enter + "    N: NEW GAME    Q: SAVE AND QUIT", width / 2, 140, 22, 0.5f);
    }

    private void drawEnd(String title, int colour) {
        headline(title, colour, String.format(Locale.ROOT, "%,d KILLS IN %s", progress.kills(), clock()));
        brush.tint(GOLD, 1);
        brush.write("N: NEW GAME    Q: QUIT", width / 2, 240, 22, 0.5f);
    }

    private void headline(String title, int colour, String line) {
        brush.tint(0x05070f, 0.68f);
        brush.rectangle(0, 0, width, HEIGHT);
        brush.tint(colour, 1);
        brush.write(title, width / 2, 545, Math.min(130, width / 14), 0.5f);
        brush.tint(PALE, 1);
        brush.write(line, width / 2, 460, 20, 0.5f);
    }

    private String clock() {
        int seconds = (int) progress.seconds();
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }

    @Override
    public void dispose() {
        minimap.dispose();
    }
}
