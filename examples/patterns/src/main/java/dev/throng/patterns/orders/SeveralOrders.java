package dev.throng.patterns.orders;

import dev.throng.collections.LongList;
import dev.throng.world.Component;
import dev.throng.world.Indexed;
import dev.throng.world.QuerySpec;
import dev.throng.world.World;
import java.util.Arrays;
import java.util.List;

@Component
record Item(@Indexed String name, @Indexed int price, int weight) {}

/** One table in several sort orders: the rows stay where they are, and each order is kept beside them. */
public final class SeveralOrders {
    private SeveralOrders() {}

    /** The names of the same items, three ways. */
    public record Result(List<String> byName, List<String> dearestFirst, List<String> lightestFirst) {}

    /** Stocks a shop, and lists it. */
    public static Result run(List<String> names, int[] prices, int[] weights) {
        try (World world = World.builder().build()) {
            for (int i = 0; i < names.size(); i++) {
                world.spawn(new Item(names.get(i), prices[i], weights[i]));
            }
            LongList items = new LongList();
            // An index is kept current, and suits an order that is often asked for. A query sorts when asked.
            return new Result(
                    namesOf(world, world.index(Item_.NAME).ascending(names.size(), items)),
                    namesOf(world, world.index(Item_.PRICE).descending(names.size(), items)),
                    namesOf(
                            world,
                            world.query(QuerySpec.all().orderBy(Item_.WEIGHT)).collect(items)));
        }
    }

    private static List<String> namesOf(World world, LongList items) {
        return Arrays.stream(items.toArray()).mapToObj(Item_.in(world)::name).toList();
    }

    public static void main(String[] arguments) {
        System.out.println(run(List.of("sword", "apple", "ring"), new int[] {40, 1, 90}, new int[] {30, 2, 1}));
    }
}
