package dev.throng.patterns.generative;

import dev.throng.world.Cluster;
import dev.throng.world.Component;
import dev.throng.world.Prefab;
import dev.throng.world.QuerySpec;
import dev.throng.world.World;
import java.util.ArrayList;
import java.util.List;

@Component
record Tree(int column, int row) {}

/** Generative transform: rows come from a formula and no input, straight into their columns. */
public final class Generative {
    private final int width;
    private int planted;

    private Generative(int width) {
        this.width = width;
    }

    /** Fills the new slots of one cluster. Every other row is shifted, as in an orchard. */
    private void plant(Cluster cluster) {
        int[] columns = cluster.write(Tree_.COLUMN);
        int[] rows = cluster.write(Tree_.ROW);
        int offset = cluster.offset(Tree_.TYPE);
        for (long left = cluster.matched(); left != 0; left &= left - 1) {
            int at = offset + Long.numberOfTrailingZeros(left);
            rows[at] = planted / width;
            columns[at] = 2 * (planted % width) + rows[at] % 2;
            planted++;
        }
    }

    /** Plants an orchard with this many trees in a row, and returns a drawing of each row. */
    public static List<String> run(int width, int height) {
        List<StringBuilder> drawing = new ArrayList<>();
        for (int row = 0; row < height; row++) {
            drawing.add(new StringBuilder(".".repeat(2 * width)));
        }
        try (World world = World.builder().build()) {
            world.spawnMany(Prefab.of(new Tree(0, 0)), width * height, new Generative(width)::plant);
            Tree_.Reader trees = Tree_.in(world);
            world.query(QuerySpec.all().with(Tree_.TYPE))
                    .forEach(tree -> drawing.get(trees.row(tree)).setCharAt(trees.column(tree), 'T'));
        }
        return drawing.stream().map(StringBuilder::toString).toList();
    }

    public static void main(String[] arguments) {
        run(20, 5).forEach(System.out::println);
    }
}
