package dev.throng.json.lines;

import dev.throng.collections.Bits;
import dev.throng.collections.Handles;
import dev.throng.collections.IntList;
import dev.throng.collections.LongList;
import dev.throng.collections.LongLongMap;
import dev.throng.json.JsonInputException;
import dev.throng.json.text.Source;
import dev.throng.world.Entity;
import java.util.List;
import java.util.Map;

/** Finds links to relatives that are missing, and siblings that form a circle, which no walk from their parent meets. */
final class FamilyCheck {
    static final String FAMILY = "throng.Family";

    private static final List<String> LINKS =
            List.of("parent", "firstChild", "lastChild", "nextSibling", "previousSibling");
    private static final int NEXT = LINKS.indexOf("nextSibling");

    /** Each entity's place in the lists. */
    private final LongLongMap members = new LongLongMap();

    private final IntList lines = new IntList();
    private final LongList links = new LongList();

    void member(int line, long entity, Map<String, Object> value) {
        members.put(entity, lines.size());
        lines.add(line);
        LINKS.forEach(name -> links.add(value.get(name) instanceof Long relative ? relative : Entity.NONE));
    }

    void finish(Source source) {
        for (int at = 0; at < links.size(); at++) {
            if (links.get(at) != Entity.NONE && !members.containsKey(links.get(at))) {
                throw error(
                        source,
                        at / LINKS.size(),
                        at % LINKS.size(),
                        "no line has an entity " + Handles.toString(links.get(at)) + " with relatives");
            }
        }
        Bits met = new Bits();
        for (int first = 0; first < lines.size(); first++) {
            for (int member = first; member >= 0 && met.add(member); member = next(member)) {
                if (next(member) == first) {
                    throw error(source, member, NEXT, "these relatives follow each other in a circle");
                }
            }
        }
    }

    private int next(int member) {
        return (int) members.get(links.get(member * LINKS.size() + NEXT), -1);
    }

    private JsonInputException error(Source source, int member, int link, String problem) {
        return source.error(
                lines.get(member), "components." + FAMILY + "." + LINKS.get(link), problem + ". Mend the link.");
    }
}
