package dev.throng.world.query;

import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.QuerySpec;
import dev.throng.world.column.Cells;
import dev.throng.world.component.TypeStore;
import dev.throng.world.component.TypeStores;
import dev.throng.world.link.LinkCells;
import dev.throng.world.table.Realm;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A query spec as a value. */
public record Terms(
        List<ComponentType<?>> required,
        List<ComponentType<?>> excluded,
        List<List<ComponentType<?>>> choices,
        List<LinkTerm> links,
        int realm,
        Order order,
        @Nullable Field<?> key)
        implements QuerySpec {
    /** In what order matches come. */
    public enum Order {
        ROWS,
        ASCENDING,
        DESCENDING,
        PARENTS_FIRST,
        RANDOM
    }

    /** A link, and what its target must match. */
    public record LinkTerm(Field<?> link, Terms target) {}

    /** The realm of a query that covers them all. */
    private static final int ANY = -2;

    /** The realm of a query that covers all that are awake. */
    public static final int AWAKE = -1;

    public static final Terms ALL = new Terms(List.of(), List.of(), List.of(), List.of(), AWAKE, Order.ROWS, null);

    public Terms {
        for (ComponentType<?> type : required) {
            if (excluded.contains(type)) {
                throw new IllegalArgumentException("A query with " + type + " and without it can match nothing.");
            }
        }
    }

    /** Returns every component that it asks about. */
    public Stream<ComponentType<?>> types() {
        return Stream.concat(Stream.of(required, excluded), choices.stream()).flatMap(List::stream);
    }

    private static List<ComponentType<?>> union(List<ComponentType<?>> known, ComponentType<?>... more) {
        Set<ComponentType<?>> all = new TreeSet<>(Comparator.comparingInt(ComponentType::id));
        all.addAll(known);
        for (ComponentType<?> type : more) {
            all.add(TypeStores.requireRole(type, ComponentType.Role.COMPONENT));
        }
        return List.copyOf(all);
    }

    @Override
    public Terms with(ComponentType<?>... types) {
        return new Terms(union(required, types), excluded, choices, links, realm, order, key);
    }

    @Override
    public Terms without(ComponentType<?>... types) {
        return new Terms(required, union(excluded, types), choices, links, realm, order, key);
    }

    @Override
    public Terms anyOf(ComponentType<?>... types) {
        if (types.length == 0) {
            throw new IllegalArgumentException("anyOf needs at least one component, or it can match nothing.");
        }
        List<List<ComponentType<?>>> more = new ArrayList<>(choices);
        more.add(union(List.of(), types));
        return new Terms(required, excluded, List.copyOf(more), links, realm, order, key);
    }

    @Override
    public Terms linkedTo(Field<?> link, QuerySpec target) {
        List<LinkTerm> more = new ArrayList<>(links);
        more.add(new LinkTerm(LinkCells.requireLink(link), (Terms) target));
        return new Terms(union(required, link.owner()), excluded, choices, List.copyOf(more), realm, order, key);
    }

    /** Returns the components whose links it reads, its targets' too. */
    public Stream<ComponentType<?>> followed() {
        return links.stream().flatMap(term -> Stream.concat(Stream.of(term.link.owner()), term.target.followed()));
    }

    public Terms inAnyRealm() {
        return new Terms(required, excluded, choices, links, ANY, order, key);
    }

    boolean covers(Realm candidate) {
        return realm == AWAKE ? !candidate.asleep : realm == ANY || candidate.id == realm;
    }

    @Override
    public Terms inRealm(int realm) {
        if (realm < 0) {
            throw new IllegalArgumentException("There is no realm " + realm + ".");
        }
        return new Terms(required, excluded, choices, links, realm, order, key);
    }

    @Override
    public Terms orderBy(Field<?> field) {
        return ordered(Order.ASCENDING, field);
    }

    @Override
    public Terms orderByDescending(Field<?> field) {
        return ordered(Order.DESCENDING, field);
    }

    private Terms ordered(Order direction, Field<?> field) {
        if (!Cells.isIntegral(field.kind()) && !Cells.isFloating(field.kind())) {
            throw new IllegalArgumentException(field + " is " + field.kind()
                    + ", and a query can be ordered only by a number, boolean or enum. For text, use a value index.");
        }
        return new Terms(union(required, field.owner()), excluded, choices, links, realm, direction, field);
    }

    @Override
    public Terms parentsFirst() {
        return new Terms(required, excluded, choices, links, realm, Order.PARENTS_FIRST, null);
    }

    @Override
    public Terms inRandomOrder() {
        return new Terms(required, excluded, choices, links, realm, Order.RANDOM, null);
    }

    @Override
    public String toString() {
        return "the query with " + required
                + (excluded.isEmpty() ? "" : " without " + excluded)
                + choices.stream().map(choice -> " any of " + choice).collect(Collectors.joining())
                + (realm < 0 ? "" : " in realm " + realm)
                + links.stream()
                        .map(term -> " whose " + term.link + " matches (" + term.target + ")")
                        .collect(Collectors.joining());
    }

    /** Leaves out the entities that another world owns, as a system's query does, unless it asks for them. */
    public Terms ownedHere(TypeStores stores) {
        TypeStore mark = stores.elsewhereMark;
        return mark == null || required.contains(mark.type) ? this : without(mark.type);
    }
}
