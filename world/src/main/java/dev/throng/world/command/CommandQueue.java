package dev.throng.world.command;

import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.world.Action;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.column.Block;
import dev.throng.world.edit.Proposal;
import dev.throng.world.entity.Core;
import dev.throng.world.entity.Gate;
import dev.throng.world.entity.Ghosts;
import dev.throng.world.entity.RealmControl;
import dev.throng.world.entity.Template;
import dev.throng.world.event.Inbox;
import dev.throng.world.storage.Store;
import dev.throng.world.table.Realm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The commands that wait for the end of a phase, and their application. */
public final class CommandQueue {
    final Doomed doomed;

    private final Core core;
    private final CommandBuffer[] buffers;
    private final List<Author> authors = new ArrayList<>();
    private final List<Author> waiting = new ArrayList<>();
    private final Provisionals provisionals;
    private final Claims claims;

    /** Pairs of entity and realm, which wait for the fence. */
    private final LongList moves = new LongList();

    private String applying = "commands";

    public CommandQueue(Core core, int workers) {
        this.core = core;
        buffers = new CommandBuffer[workers];
        Arrays.setAll(buffers, worker -> new CommandBuffer());
        provisionals = new Provisionals(core, authors);
        doomed = new Doomed(core, waiting);
        claims = new Claims(core);
    }

    public Author newAuthor(String name, boolean parallel, boolean drawing) {
        Author author = new Author(authors.size(), name, parallel, drawing);
        authors.add(author);
        return author;
    }

    public Recorder newRecorder(Author author, int worker, Gate gate) {
        return new Recorder(core, this, author, buffers[worker], gate);
    }

    /** Gives a system's commands their place in the order, just before it runs. */
    public void open(Author author, int pieces) {
        author.pieces = pieces;
        for (int piece = 0; piece < pieces; piece++) {
            author.spans[piece].buffer = null;
            author.spans[piece].spawns = 0;
            author.spans[piece].fates.clear();
            author.spans[piece].finished = false;
        }
        waiting.add(author);
    }

    /**
     * Gives a parallel system's spawns their real handles as soon as it has run: those that a serial system would have got.
     *
     * @param written the components that it can write in place
     */
    public void close(Author author, List<Store> written) {
        if (author.parallel && provisionals.reserve(author)) {
            for (CommandBuffer buffer : buffers) {
                provisionals.patch(buffer);
            }
            for (int i = 0; i < written.size(); i++) {
                provisionals.patch(written.get(i));
            }
            doomed.clear();
        }
    }

    /** Names the commands that were being applied, for a message. */
    public String applying() {
        return applying;
    }

    /**
     * Applies every waiting command. If that throws, {@link #discard} must follow.
     * @param refusals hears of each command that the world refuses, which fails alone
     */
    public void apply(Consumer<RuntimeException> refusals) {
        if (waiting.isEmpty()) {
            return;
        }
        for (int i = 0; core.tables.realms().size() > 1 && i < buffers.length; i++) {
            addressEvents(buffers[i]);
        }
        for (int a = 0; a < waiting.size(); a++) {
            Author author = waiting.get(a);
            applying = author.name;
            for (int piece = 0; piece < author.pieces; piece++) {
                Author.Span span = author.spans[piece];
                for (int i = span.from; span.buffer != null && i < span.to; i++) {
                    apply(span.buffer, i, refusals);
                }
            }
        }
        claims.judge(refusals);
        reset();
    }

    static RuntimeException refusal(String author, @Nullable String reason) {
        return new IllegalArgumentException("One of " + author + " was refused. " + reason);
    }

    /** Notes the realm of the entity that each event is about, before a command can destroy it. */
    private void addressEvents(CommandBuffer buffer) {
        for (int i = 0; i < buffer.size; i++) {
            if (buffer.ops[i] == Op.SEND) {
                CommandBuffer.Staging staging = (CommandBuffer.Staging) buffer.subjects[i];
                long subject = Inbox.subject(staging.type, staging.block, (int) buffer.arguments[i]);
                buffer.entities[i] = core.realmOr(subject, (int) buffer.entities[i]);
            }
        }
    }

    private void apply(CommandBuffer buffer, int i, Consumer<RuntimeException> refusals) {
        Op op = buffer.ops[i];
        long entity = provisionals.resolve(buffer.entities[i]);
        long argument = buffer.arguments[i];
        Object subject = buffer.subjects[i];
        if (op != Op.SEND && op != Op.SUBMIT && (!core.handles.contains(entity) || Ghosts.isGhost(core, entity))) {
            return;
        }
        switch (op) {
            case SPAWN, TRY_SPAWN -> spawn(entity, (Template) subject, (int) argument);
            case DESTROY -> core.destroyer.destroy(entity);
            case ADD, SET, SEND_ON -> {
                CommandBuffer.Staging staging = (CommandBuffer.Staging) subject;
                if (op != Op.SEND_ON || core.timers.isTimer(entity)) {
                    put(core.stores.of(staging.type), entity, staging.block, (int) argument, op != Op.ADD);
                } else {
                    refusals.accept(refusal(
                            applying,
                            "Entity " + Handles.toString(entity) + " is not a timer, so it cannot send " + staging.type
                                    + ". Make one with afterTicks or its kin."));
                }
            }
            case SEND -> {
                CommandBuffer.Staging staging = (CommandBuffer.Staging) subject;
                core.send(core.stores.of(staging.type), staging.block, (int) argument, (int) entity);
            }
            case SUBMIT -> core.actions.add(new Proposal((Action) subject, applying, provisionals.asMap()));
            case ADD_ALL -> core.membership.addAll(entity, noted(entity, (Template) subject));
            case REMOVE -> core.membership.remove(core.stores.of((ComponentType<?>) subject), entity);
            case ENABLE, DISABLE -> {
                Store store = core.stores.of((ComponentType<?>) subject);
                if (core.has(entity, store)) {
                    core.membership.setEnabled(store, entity, op == Op.ENABLE);
                }
            }
            case PARENT -> setParent(entity, argument, refusals);
            case MOVE -> {
                moves.add(entity);
                moves.add(argument);
            }
            case AFTER_TICKS, AFTER_SECONDS, EVERY_TICKS, EVERY_SECONDS ->
                core.timers.start(
                        entity,
                        Double.longBitsToDouble(argument),
                        op == Op.AFTER_SECONDS || op == Op.EVERY_SECONDS,
                        op == Op.EVERY_TICKS || op == Op.EVERY_SECONDS);
        }
    }

    private void spawn(long entity, Template prefab, int realmId) {
        Realm realm = core.tables.findRealm(realmId);
        if (realm == null) {
            core.spawner.cancel(entity);
        } else {
            claims.noteSpawn(entity);
            core.spawner.spawnReserved(entity, noted(entity, prefab), realm);
        }
    }

    private Template noted(long entity, Template given) {
        Template prefab = provisionals.patched(given);
        for (int i = 0; i < prefab.types().size(); i++) {
            note(core.stores.of(prefab.types().get(i)), entity, prefab.row(i), 0, false);
        }
        return prefab;
    }

    private void note(Store store, long entity, Block values, int row, boolean overwrites) {
        store.watchers.noteWriter(applying);
        if (store.hasRules) {
            claims.note(applying, store, entity, values, row, overwrites);
        }
    }

    private void put(Store store, long entity, Block values, int row, boolean overwrites) {
        note(store, entity, values, row, overwrites);
        store.writtenBySystemIn = core.revision + 1;
        core.membership.put(store, entity, values, row, overwrites);
    }

    /** The parent was alive or to be spawned when this was recorded. If it has died since, it takes the child along. */
    private void setParent(long child, long given, Consumer<RuntimeException> refusals) {
        long parent = provisionals.resolve(given);
        if (parent != Entity.NONE && !core.isAlive(parent)) {
            core.destroyer.destroy(child);
            return;
        }
        try {
            core.families.setParent(child, parent);
        } catch (IllegalArgumentException cycle) {
            refusals.accept(refusal(applying, cycle.getMessage()));
        }
    }

    /** Carries out the changes of realm. One to a realm that has been dropped is dropped. */
    public void applyMoves() {
        applying = "the changes of realm";
        for (int i = 0; i < moves.size(); i += 2) {
            Realm realm = core.tables.findRealm((int) moves.get(i + 1));
            if (realm != null && core.isAlive(moves.get(i))) {
                RealmControl.moveFamily(core, moves.get(i), realm);
            }
        }
        moves.clear();
    }

    /** Drops every waiting command, and gives back the handles that they had taken. */
    public void discard() {
        if (hasUnresolvedSpawns()) {
            provisionals.revoke();
        }
        for (CommandBuffer buffer : buffers) {
            for (int i = 0; i < buffer.size; i++) {
                if (buffer.ops[i] == Op.SPAWN || buffer.ops[i] == Op.TRY_SPAWN) {
                    core.spawner.cancel(buffer.entities[i]);
                }
            }
        }
        moves.clear();
        reset();
    }

    private boolean hasUnresolvedSpawns() {
        for (int a = 0; a < waiting.size(); a++) {
            for (int piece = 0; piece < waiting.get(a).pieces; piece++) {
                if (waiting.get(a).spans[piece].spawns > 0) {
                    return true;
                }
            }
        }
        return false;
    }

    private void reset() {
        for (CommandBuffer buffer : buffers) {
            buffer.clear();
        }
        for (int i = 0; i < waiting.size(); i++) {
            waiting.get(i).pieces = 0;
        }
        waiting.clear();
        doomed.clear();
        provisionals.clear();
        claims.clear();
    }

    public void trim() {
        for (CommandBuffer buffer : buffers) {
            buffer.trim();
        }
        claims.trim();
    }
}
