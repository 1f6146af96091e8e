package dev.throng.world.transaction;

import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.Saving;
import dev.throng.world.column.Cells;
import dev.throng.world.component.Indexes;
import dev.throng.world.component.TypeStore;
import dev.throng.world.entity.EntityDirectory;
import dev.throng.world.entity.Rearrangements;
import dev.throng.world.schema.LikelyRename;
import dev.throng.world.schema.SavedTypes;
import dev.throng.world.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Publishes the versioned values of each revision. Readers take no lock, and the collector frees what none holds. */
public final class Versions {
    /**
     * What a transaction reads.
     *
     * @param since the first revision that looked like this
     * @param unmet the saved types that have no version, and that the world has yet to meet
     * @param unclaimed the saved types with values that the world has yet to meet
     * @param later where the writes that follow it are noted
     */
    public record Published(
            long since,
            Map<String, VersionedValues> versions,
            Set<String> unmet,
            List<ComponentType<?>> unclaimed,
            WriteLog later) {
        public VersionedValues of(ComponentType<?> type) {
            for (int i = -1; i < type.formerNames().size(); i++) {
                String name = i < 0 ? type.name() : type.formerNames().get(i);
                VersionedValues version = versions.get(name);
                if (version != null && (version.type.equals(type) || SavedTypes.contains(version.type))) {
                    return version.as(type);
                } else if (unmet.contains(name)) {
                    throw new IllegalStateException(type + " was saved before it became VERSIONED, and the world has "
                            + "not used it yet. Name it in the builder's types.");
                }
            }
            LikelyRename.refuseAtFirstUse(unclaimed, type);
            VersionedValues empty = new VersionedValues(type);
            if (type.role() == ComponentType.Role.SINGLETON) {
                empty.put(Entity.NONE, Cells.initial(type));
            }
            return empty;
        }
    }

    private final EntityDirectory directory;
    private final Clock clock;
    private final Indexes indexes;
    private final Rearrangements rearrangements;
    private final List<VersionIndex> mirrors = new ArrayList<>();
    private final List<WriteStamps> stamps = new ArrayList<>();
    private WriteLog writes = new WriteLog();
    private boolean typesChanged;
    private volatile Published published = new Published(0, Map.of(), Set.of(), List.of(), writes);
    private volatile long revision;

    public Versions(EntityDirectory directory, Clock clock, Indexes indexes, Rearrangements rearrangements) {
        this.directory = directory;
        this.clock = clock;
        this.indexes = indexes;
        this.rearrangements = rearrangements;
        directory.stores.forEachEver(this::meet);
    }

    private void meet(TypeStore store) {
        typesChanged |= SavedTypes.contains(store.type) || !published.unmet.isEmpty() || !published.unclaimed.isEmpty();
        for (VersionIndex index : mirrors) {
            if (index.store.equals(store)) {
                index.clear();
                return;
            }
        }
        if (store.type.saving() == Saving.VERSIONED) {
            mirrors.add(new VersionIndex(directory.tables, store));
            indexes.add(mirrors.get(mirrors.size() - 1));
        }
    }

    /** Returns the last revision published. Read it before {@link #published}, and take the later of the two. */
    public long revision() {
        return revision;
    }

    public Published published() {
        return published;
    }

    /** Returns where this revision's writes to plain components are noted. */
    public WriteLog writes() {
        return writes;
    }

    /** Hears, on any thread, that a transaction is about to begin. */
    public void expectTransactions() {
        rearrangements.keepFromNowOn();
    }

    /** Returns the stamps of a plain component, and keeps them from now on. */
    public WriteStamps stampsOf(TypeStore store) {
        return stamps.stream()
                .filter(each -> each.store.equals(store))
                .findFirst()
                .orElseGet(() -> {
                    WriteStamps made = new WriteStamps(directory, clock, store);
                    stamps.add(made);
                    indexes.add(made);

                    return made;
                });
    }

    /** Says whether readers lack something that the world has. */
    public boolean hasNews() {
        boolean news = typesChanged || !writes.isEmpty();
        for (int i = 0; i < mirrors.size(); i++) {
            news |= mirrors.get(i).hasNews();
        }
        return news;
    }

    /** Every index must be current. */
    public void publish() {
        if (hasNews()) {
            Map<String, VersionedValues> versions = new HashMap<>();
            mirrors.forEach(index -> versions.put(index.store.type.name(), index.publish()));
            writes = writes.isEmpty() ? writes : writes.seal();
            published = new Published(
                    clock.revision,
                    versions,
                    typesChanged ? unmet() : published.unmet,
                    typesChanged ? unclaimed() : published.unclaimed,
                    writes);
            typesChanged = false;
        }
        revision = clock.revision;
    }

    private Set<String> unmet() {
        return directory.stores.all().stream()
                .map(store -> store.type)
                .filter(type -> SavedTypes.contains(type) && type.saving() != Saving.VERSIONED)
                .map(ComponentType::name)
                .collect(Collectors.toUnmodifiableSet());
    }

    private List<ComponentType<?>> unclaimed() {
        return directory.stores.all().stream()
                .filter(store -> store.hasSavedValues)
                .<ComponentType<?>>map(store -> store.type)
                .toList();
    }
}
