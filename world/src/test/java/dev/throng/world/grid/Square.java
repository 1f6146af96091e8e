package dev.throng.world.grid;

import dev.throng.world.Component;

@Component
record Square(int x, int y, int kind) {}
