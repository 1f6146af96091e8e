package dev.throng.world.version;

import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.Saving;
import dev.throng.world.column.Cells;
import dev.throng.world.entity.Core;
import dev.throng.world.record.SavedTypes;
import dev.throng.world.schema.LikelyRename;
import dev.throng.world.storage.Store;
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
            Map<String, Version> versions,
            Set<String> unmet,
            List<ComponentType<?>> unclaimed,
            WriteLog later) {
        public Version of(ComponentType<?> type) {
            for (int i = -1; i < type.formerNames().size(); i++) {
                String name = i < 0 ? type.name() : type.formerNames().get(i);
                Version version = versions.get(name);
                if (version != null && (version.type.equals(type) || SavedTypes.contains(version.type))) {
                    return version.as(type);
                } else if (unmet.contains(name)) {
                    throw new IllegalStateException(type + " was saved before it became VERSIONED, and the world has "
                            + "not used it yet. Name it in the builder's types.");
                }
            }
            unclaimed.forEach(saved -> LikelyRename.refuseAtFirstUse(saved, type));
            Version empty = new Version(type);
            if (type.role() == ComponentType.Role.SINGLETON) {
                empty.put(Entity.NONE, Cells.initial(type));
            }
            return empty;
        }
    }

    private final Core core;
    private final List<VersionIndex> indexes = new ArrayList<>();
    private final List<WriteStamps> stamps = new ArrayList<>();
    private WriteLog writes = new WriteLog();
    private boolean typesChanged;
    private volatile Published published = new Published(0, Map.of(), Set.of(), List.of(), writes);
    private volatile long revision;

    public Versions(Core core) {
        this.core = core;
        core.stores.forEachEver(this::meet);
    }

    private void meet(Store store) {
        typesChanged |= SavedTypes.contains(store.type) || !published.unmet.isEmpty() || !published.unclaimed.isEmpty();
        for (VersionIndex index : indexes) {
            if (index.store.equals(store)) {
                index.clear();
                return;
            }
        }
        if (store.type.saving() == Saving.VERSIONED) {
            indexes.add(new VersionIndex(core, store));
            core.indexes.add(indexes.get(indexes.size() - 1));
            core.destroyer.expectTies();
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
        core.rearrangements.keepFromNowOn();
    }

    /** Returns the stamps of a plain component, and keeps them from now on. */
    public WriteStamps stampsOf(Store store) {
        return stamps.stream()
                .filter(each -> each.store.equals(store))
                .findFirst()
                .orElseGet(() -> {
                    WriteStamps made = new WriteStamps(core, store);
                    stamps.add(made);
                    core.indexes.add(made);
                    core.destroyer.expectTies();
                    return made;
                });
    }

    /** Says whether readers lack something that the world has. */
    public boolean hasNews() {
        boolean news = typesChanged || !writes.isEmpty();
        for (int i = 0; i < indexes.size(); i++) {
            news |= indexes.get(i).hasNews();
        }
        return news;
    }

    /** Every index must be current. */
    public void publish() {
        if (hasNews()) {
            Map<String, Version> versions = new HashMap<>();
            indexes.forEach(index -> versions.put(index.store.type.name(), index.publish()));
            writes = writes.isEmpty() ? writes : writes.seal();
            published = new Published(
                    core.revision,
                    versions,
                    typesChanged ? unmet() : published.unmet,
                    typesChanged ? unclaimed() : published.unclaimed,
                    writes);
            typesChanged = false;
        }
        revision = core.revision;
    }

    private Set<String> unmet() {
        return core.stores.all().stream()
                .map(store -> store.type)
                .filter(type -> SavedTypes.contains(type) && type.saving() != Saving.VERSIONED)
                .map(ComponentType::name)
                .collect(Collectors.toUnmodifiableSet());
    }

    private List<ComponentType<?>> unclaimed() {
        return core.stores.all().stream()
                .filter(store -> store.hasSavedValues)
                .<ComponentType<?>>map(store -> store.type)
                .toList();
    }
}
