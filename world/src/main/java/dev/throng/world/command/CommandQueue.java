package dev.throng.world.command;

import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.world.Action;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.entity.Core;
import dev.throng.world.entity.Gate;
import dev.throng.world.entity.Ghosts;
import dev.throng.world.entity.RealmControl;
import dev.throng.world.entity.Template;
import dev.throng.world.storage.Store;
import dev.throng.world.table.Realm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The commands that wait for the end of a phase, and their application. */
public final class CommandQueue {
    final Doomed doomed = new Doomed();

    private final Core core;
    private final CommandBuffer[] buffers;
    private final List<Author> authors = new ArrayList<>();
    private final List<Author> waiting = new ArrayList<>();
    private final Provisionals provisionals;

    /** Pairs of entity and realm, which wait for the fence. */
    private final LongList moves = new LongList();

    private String applying = "commands";

    public CommandQueue(Core core, int workers) {
        this.core = core;
        buffers = new CommandBuffer[workers];
        Arrays.setAll(buffers, worker -> new CommandBuffer());
        provisionals = new Provisionals(core, authors);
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
        }
        waiting.add(author);
        if (author.parallel) {
            doomed.file();
        }
    }

    /** Lets later systems know what a parallel one has doomed. */
    public void close(Author author) {
        for (int piece = 0; author.parallel && piece < author.pieces; piece++) {
            Author.Span span = author.spans[piece];
            for (int i = span.from; span.buffer != null && i < span.to; i++) {
                if (span.buffer.ops[i] == Op.DESTROY) {
                    doomed.add(span.buffer.entities[i]);
                }
            }
        }
    }

    /** Names the commands that were being applied, for a message. */
    public String applying() {
        return applying;
    }

    /**
     * Applies every waiting command. If that throws, {@link #discard} must follow.
     *
     * @param written the components that the phase's systems can write in place
     */
    public void apply(List<Store> written) {
        if (waiting.isEmpty()) {
            return;
        }
        resolveProvisionals(written);
        for (int a = 0; a < waiting.size(); a++) {
            Author author = waiting.get(a);
            applying = author.name;
            for (int piece = 0; piece < author.pieces; piece++) {
                Author.Span span = author.spans[piece];
                for (int i = span.from; span.buffer != null && i < span.to; i++) {
                    apply(span.buffer, i);
                }
            }
        }
        reset();
    }

    private void resolveProvisionals(List<Store> written) {
        for (int a = 0; a < waiting.size(); a++) {
            Author author = waiting.get(a);
            applying = author.name;
            for (int piece = 0; author.parallel && piece < author.pieces; piece++) {
                Author.Span span = author.spans[piece];
                if (span.buffer != null) {
                    provisionals.reserve(span, span.buffer);
                }
            }
        }
        if (!provisionals.isEmpty()) {
            for (CommandBuffer buffer : buffers) {
                provisionals.patch(buffer);
            }
            for (int i = 0; i < written.size(); i++) {
                provisionals.patch(written.get(i));
            }
        }
    }

    private void apply(CommandBuffer buffer, int i) {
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
            case ADD, SET, SEND_ON -> put(op, entity, (CommandBuffer.Staging) subject, (int) argument);
            case SEND -> {
                CommandBuffer.Staging staging = (CommandBuffer.Staging) subject;
                core.stores.of(staging.type).watchers.post(staging.block, (int) argument, Entity.NONE);
            }
            case SUBMIT -> core.actions.add((Action) subject);
            case ADD_ALL -> core.membership.addAll(entity, noted((Template) subject));
            case REMOVE -> core.membership.remove(core.stores.of((ComponentType<?>) subject), entity);
            case ENABLE, DISABLE -> {
                Store store = core.stores.of((ComponentType<?>) subject);
                if (core.has(entity, store)) {
                    core.membership.setEnabled(store, entity, op == Op.ENABLE);
                }
            }
            case PARENT -> {
                long parent = provisionals.resolve(argument);
                if (argument == Entity.NONE || (core.isAlive(parent) && !Ghosts.isGhost(core, parent))) {
                    core.families.setParent(entity, parent);
                }
            }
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
            core.spawner.spawnReserved(entity, noted(prefab), realm);
        }
    }

    private Template noted(Template prefab) {
        for (int i = 0; !core.indexes.isEmpty() && i < prefab.types().size(); i++) {
            core.stores.of(prefab.types().get(i)).watchers.noteWriter(applying);
        }
        return provisionals.patched(prefab);
    }

    private void put(Op op, long entity, CommandBuffer.Staging staging, int row) {
        if (op == Op.SEND_ON && !core.timers.isTimer(entity)) {
            throw new IllegalArgumentException("Entity " + Handles.toString(entity)
                    + " is not a timer, so it cannot send " + staging.type + ". Make one with afterTicks or its kin.");
        }
        Store store = core.stores.of(staging.type);
        store.watchers.noteWriter(applying);
        core.membership.put(store, entity, staging.block, row, op != Op.ADD);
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
    }

    public void trim() {
        for (CommandBuffer buffer : buffers) {
            buffer.trim();
        }
    }
}
