package dev.throng.models.wolfsheep;

import dev.throng.world.Singleton;
import java.util.List;

/** The ticks that grass takes to grow back, and for each cell the tick from which it can be eaten. */
@Singleton
public record Grass(int regrowth, List<Integer> grownAt) {}
