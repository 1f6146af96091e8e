package dev.throng.swarm.art;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import dev.throng.swarm.rules.Kind;

/** How each kind looks. Its body is the circle of radius 0.5, and what can turn faces along x. */
final class Figures {
    private Figures() {}

    /** Paints one of the two frames, in which {@code stride} is -1 and 1. */
    static void paint(Painter p, Kind kind, int stride) {
        switch (kind) {
            case HERO -> hero(p, stride);
            case MITE -> bug(p, stride, 0.36f, 0xf0483eff, 0x7d1f35ff);
            case SKITTER -> bug(p, stride, 0.22f, 0xffb02eff, 0xa8501cff);
            case SPITTER -> {
                bug(p, stride, 0.42f, 0x8fe03aff, 0x2f6b3aff);
                p.glow(-0.25f, 0, 0.7f, 0.7f, 0xa0ff4090);
            }
            case BEETLE -> beetle(p, stride);
            case HIVE -> hive(p, stride);
            case BOLT -> {
                p.glow(0, 0, 1, 0.36f, 0x30b8ffff);
                p.glow(0.15f, 0, 0.7f, 0.16f, 0xffffffff);
                p.glow(0.3f, 0, 0.4f, 0.2f, 0xb0f0ffff);
            }
            case SPIT -> {
                p.blob(0, 0, 0.42f, 0.36f, 0xc8ff4aff);
                p.glow(0, 0, 1, 1, 0x90ff30ff);
            }
            case GEM -> {
                p.shadow(0, -0.6f, 0.5f, 0.25f);
                p.polygon(0x12b886ff, 0, 0.7f, 0.45f, 0, 0, -0.7f, -0.45f, 0);
                p.polygon(0x63f5c0ff, 0, 0.7f, 0, -0.7f, -0.45f, 0);
                p.polygon(0xe0fff4ff, 0, 0.7f, 0, 0, -0.45f, 0);
            }
            case HEART -> {
                p.stroke(0.27f, 0xff6b9dff, -0.23f, 0.2f, -0.1f, 0.05f, 0.1f, 0.05f, 0.23f, 0.2f);
                p.polygon(0xff6b9dff, -0.44f, 0.02f, 0.44f, 0.02f, 0, -0.55f);
                p.glow(-0.22f, 0.24f, 0.25f, 0.25f, 0xffffffff);
            }
            case CHARGE -> {
                p.blob(0, 0, 0.55f, 0.55f, 0x3d7bffff);
                p.polygon(
                        0xffffffff,
                        0.14f,
                        0.44f,
                        -0.24f,
                        -0.06f,
                        -0.02f,
                        -0.06f,
                        -0.14f,
                        -0.44f,
                        0.24f,
                        0.08f,
                        0.02f,
                        0.08f);
            }
            case SPLAT -> splat(p, stride);
            case SPARK -> {
                p.glow(0, 0, 0.7f, 0.7f, 0xffa040ff);
                p.glow(0, 0, 1, 0.14f, 0xfff0c0ff);
                p.glow(0, 0, 0.14f, 1, 0xfff0c0ff);
            }
            case NOVA ->
                p.light(0x70c8ffff, (x, y) -> {
                    float out = Vector2.len(x, y) / 0.9f;
                    return out < 1 ? (float) Math.pow(out, 7) + 0.12f : 1 - 12 * (out - 1);
                });
            case CRYSTAL -> {
                p.shadow(0, -0.3f, 0.7f, 0.25f);
                shard(p, -0.25f * stride, -0.3f * stride, 0.35f);
                shard(p, 0.25f * stride, 0.25f * stride, 0.2f);
                shard(p, 0, 0.05f * stride, 0.9f);
            }
            case MUSHROOM -> {
                p.shadow(0, -0.3f, 0.7f, 0.25f);
                mushroom(p, -0.12f * stride, 0.45f, 0.42f);
                mushroom(p, 0.4f * stride, 0, 0.25f);
            }
        }
    }

    private static void hero(Painter p, int stride) {
        p.shadow(0, 0, 0.85f, 0.85f);
        p.blob(0.2f * stride, 0.22f, 0.24f, 0.13f, 0x334155ff);
        p.blob(-0.2f * stride, -0.22f, 0.24f, 0.13f, 0x334155ff);
        p.blob(-0.34f, 0, 0.2f, 0.32f, 0x2563ebff);
        p.blob(0.5f, -0.24f, 0.42f, 0.1f, 0x94a3b8ff);
        p.blob(0, 0, 0.27f, 0.52f, 0x38bdf8ff);
        p.blob(0.04f, 0, 0.28f, 0.28f, 0xf1f5f9ff);
        p.blob(0.2f, 0, 0.1f, 0.18f, 0xfcd34dff);
        p.glow(0.3f, 0, 0.5f, 0.5f, 0xffd070b0);
    }

    private static void legs(Painter p, int stride, float halfWidth, int colour) {
        for (int side = -1; side <= 1; side += 2) {
            for (int leg = -1; leg <= 1; leg++) {
                float swing = 0.15f * stride * side * (leg == 0 ? -1 : 1);
                p.stroke(
                        halfWidth,
                        colour,
                        0.1f,
                        0,
                        0.1f + 0.3f * leg + swing,
                        0.5f * side,
                        0.55f * leg + swing,
                        0.76f * side);
            }
        }
    }

    private static void bug(Painter p, int stride, float girth, int belly, int shell) {
        p.shadow(0, 0, 0.9f, 0.7f);
        legs(p, stride, 0.05f, shell);
        p.blob(-0.24f, 0, 0.48f, girth, belly);
        p.blob(0.36f, 0, 0.28f, 0.24f, shell);
        for (int side = -1; side <= 1; side += 2) {
            p.glow(0.52f, 0.14f * side, 0.24f, 0.24f, 0xfff0a0ff);
        }
    }

    private static void beetle(Painter p, int stride) {
        p.shadow(0, 0, 0.9f, 0.8f);
        legs(p, stride, 0.04f, 0x3b2a6bff);
        for (int side = -1; side <= 1; side += 2) {
            p.stroke(
                    0.04f, 0xf3e8d0ff, 0.5f, 0.12f * side, 0.72f, 0.22f * side, 0.88f, (0.09f + 0.04f * stride) * side);
        }
        p.blob(0.4f, 0, 0.22f, 0.25f, 0x4c3a8cff);
        p.blob(-0.12f, 0, 0.52f, 0.44f, 0x8b5cf6ff);
        p.stroke(0.015f, 0x1c1038ff, -0.62f, 0, 0.2f, 0, 0.16f, 0.34f, 0.2f, 0, 0.16f, -0.34f);
        for (int side = -1; side <= 1; side += 2) {
            p.glow(0.52f, 0.13f * side, 0.14f, 0.14f, 0xff6060ff);
        }
    }

    private static void hive(Painter p, int stride) {
        p.shadow(0, -0.1f, 0.98f, 0.8f);
        for (int root = 0; root < 11; root++) {
            float cos = MathUtils.cos(root * 0.571f);
            float sin = MathUtils.sin(root * 0.571f);
            p.stroke(
                    0.03f,
                    0x6b2150ff,
                    0,
                    0,
                    0.6f * cos + 0.08f * sin,
                    0.5f * sin - 0.1f,
                    0.88f * cos,
                    0.7f * sin - 0.1f);
        }
        for (int lobe = -2; lobe <= 2; lobe++) {
            p.blob(0.21f * lobe, -0.05f - 0.2f * MathUtils.cos(0.7f * lobe), 0.2f, 0.2f, 0x9d2f6bff);
        }
        p.blob(0, 0.1f, 0.46f, 0.42f + 0.01f * stride, 0xc23b7cff);
        p.blob(0, 0.42f, 0.27f, 0.25f + 0.01f * stride, 0xdb5490ff);
        float[] pores = {0, 0.52f, 0.12f, -0.24f, 0.12f, 0.08f, 0.25f, 0.06f, 0.09f, 0, -0.14f, 0.11f};
        for (int at = 0; at < pores.length; at += 3) {
            p.blob(pores[at], pores[at + 1], pores[at + 2], 0.75f * pores[at + 2], 0xffb347ff);
            p.glow(pores[at], pores[at + 1], 0.3f, 0.3f, 0xff9030a0);
        }
    }

    private static void splat(Painter p, int stride) {
        for (int drop = 0; drop < 9; drop++) {
            float x = 0.09f * drop * MathUtils.cos(2.4f * drop * stride);
            float y = 0.09f * drop * MathUtils.sin(2.4f * drop * stride);
            float radius = 0.42f / (1 + 0.6f * drop);
            p.fill((px, py) -> Vector2.dst(x, y, px, py) - radius, 0x4a1230b0);
        }
    }

    private static void shard(Painter p, float x, float lean, float top) {
        float neck = top - 0.25f;
        float tip = x + lean;
        p.polygon(0x1c8fc4ff, x - 0.12f, -0.3f, tip - 0.17f, neck, tip, top, tip + 0.17f, neck, x + 0.12f, -0.3f);
        p.polygon(0x86ecffff, x - 0.12f, -0.3f, tip - 0.17f, neck, tip, top, tip + 0.02f, neck, x, -0.33f);
    }

    private static void mushroom(Painter p, float x, float top, float size) {
        p.stroke(0.2f * size, 0xcfd6e6ff, 0.7f * x, -0.28f, x, top);
        p.blob(x, top, size, 0.55f * size, 0x7c83ffff);
        for (int spot = -1; spot <= 1; spot++) {
            p.glow(x + 0.5f * size * spot, top + (spot == 0 ? 0.2f : 0) * size, 0.3f * size, 0.25f * size, 0xffffffff);
        }
    }
}
