package dev.throng.explorer.entity;

import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.explorer.subject.NameLookup;
import dev.throng.explorer.subject.ShownWorld;
import dev.throng.world.Cluster;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.QuerySpec;
import dev.throng.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds entities by terms such as {@code Ant !Carrying Position.x > 10}, in every realm, asleep or not. */
public final class Search {
    private static final int MOST_ROWS = 50;
    private static final int LONGEST_SEARCH = 1000;
    private static final String QUOTED = "\"[^\"]*\"";
    private static final Pattern TERM = Pattern.compile("[\\s,]*(!?)(" + QUOTED + "|[^\\s,=<>!~\"]+)"
            + "(?:\\s*(<=|>=|!=|==|=|<|>|~)\\s*(" + QUOTED + "|[^\\s,\"]+))?[\\s,]*");

    /** A search. It is repeated if the page has had an answer to this text, and so can wait for the next. */
    public record Request(@Nullable Long tick, String text, boolean repeated) {}

    /** @param summary the values that were tested, or else the entity's components */
    record Row(String entity, String summary) {}

    public record Found(int count, List<Row> rows) {}

    private final World world;
    private final List<FieldCondition> conditions = new ArrayList<>();
    private final LongList first = new LongList();
    private QuerySpec spec = QuerySpec.all();
    private int count;

    private Search(World world) {
        this.world = world;
    }

    public static Found run(ShownWorld subject, Request request) {
        String text = Objects.toString(request.text, "").strip();
        if (text.length() > LONGEST_SEARCH) {
            throw new IllegalArgumentException("A search may have " + LONGEST_SEARCH + " characters.");
        }
        Function<World, Found> search = world -> new Search(world).find(text);
        return request.repeated
                ? subject.askWithinBudget(request.tick, search)
                : subject.askAtOnce(request.tick, search);
    }

    private Found find(String text) {
        if (!NameLookup.isEntity(text)) {
            parse(text);
            world.query(spec).forEachCluster(this::visit);
            Arrays.stream(world.realms().all())
                    .filter(world.realms()::isAsleep)
                    .forEach(realm -> world.query(spec.inRealm(realm)).forEachCluster(this::visit));
        } else if (world.isAlive(NameLookup.entity(text))) {
            first.add(NameLookup.entity(text));
            count = 1;
        }
        return new Found(
                count, Arrays.stream(first.toArray()).mapToObj(this::row).toList());
    }

    private void parse(String text) {
        java.util.regex.Matcher term = TERM.matcher(text);
        for (int at = 0; at < text.length(); at = term.end()) {
            if (!term.region(at, text.length()).lookingAt()
                    || (term.group(3) != null && !term.group(1).isEmpty())) {
                throw new IllegalArgumentException("Cannot read \"" + text.substring(at)
                        + "\". Write a component, !component, or a test such as Position.x > 10.");
            }
            String name = unquoted(term.group(2));
            if (term.group(3) != null) {
                conditions.add(FieldCondition.of(field(name), term.group(3), unquoted(term.group(4))));
                spec = spec.with(field(name).owner());
            } else {
                spec = term.group(1).isEmpty() ? spec.with(component(name)) : spec.without(component(name));
            }
        }
    }

    private static String unquoted(String word) {
        return word.startsWith("\"") ? word.substring(1, word.length() - 1) : word;
    }

    private ComponentType<?> component(String name) {
        return closest("component", name, NameLookup.types(world, ComponentType.Role.COMPONENT));
    }

    private Field<?> field(String name) {
        return closest(
                "field",
                name,
                NameLookup.types(world, ComponentType.Role.COMPONENT).stream()
                        .<Field<?>>flatMap(type -> type.fields().stream())
                        .toList());
    }

    /** The case of a name matters only where two differ in nothing else. */
    private static <T> T closest(String what, String name, List<T> known) {
        return known.stream()
                .filter(each -> each.toString().equalsIgnoreCase(name))
                .max(Comparator.comparing(each -> each.toString().equals(name)))
                .orElseThrow(() -> {
                    String like = known.stream()
                            .map(Object::toString)
                            .filter(each -> each.toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT)))
                            .limit(4)
                            .collect(Collectors.joining(", "));
                    return new IllegalArgumentException(
                            "There is no " + what + " " + name + "." + (like.isEmpty() ? "" : " Try " + like + "."));
                });
    }

    private void visit(Cluster cluster) {
        long slots = cluster.matched();
        for (int i = 0; slots != 0 && i < conditions.size(); i++) {
            slots = conditions.get(i).filter(cluster, slots);
        }
        count += Long.bitCount(slots);
        for (; slots != 0 && first.size() < MOST_ROWS; slots &= slots - 1) {
            first.add(cluster.entity(Long.numberOfTrailingZeros(slots)));
        }
    }

    private Row row(long entity) {
        Stream<String> parts = conditions.isEmpty()
                ? world.typesOf(entity).stream().map(ComponentType::name)
                : conditions.stream()
                        .<Field<?>>map(FieldCondition::field)
                        .distinct()
                        .map(field -> field.name() + " "
                                + ValueText.read(world, entity, field).text());
        return new Row(Handles.toString(entity), parts.collect(Collectors.joining(" · ")));
    }
}
