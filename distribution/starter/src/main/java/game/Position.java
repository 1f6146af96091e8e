package game;

import dev.throng.world.Component;

@Component
record Position(float x, float y) {}
