package dev.throng.cluster.zone;

import dev.throng.world.QuerySpec;
import dev.throng.world.World;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;

/** A zone's links, each made when it is first needed. */
final class Links {
    private final Books books;
    private final Map<Integer, Link> byPeer = new TreeMap<>();

    Links(Books books) {
        this.books = books;
        World world = books.world;
        books.entries(Books_Channel_.TYPE)
                .forEach(entry ->
                        byPeer.put(world.get(entry, Books_Channel_.TYPE).peer(), new Link(books, entry)));
        world.query(QuerySpec.all().inRealm(books.ledger().realm()).orderBy(Books_Letter_.NUMBER))
                .forEach(entry -> {
                    Books.Letter letter = world.get(entry, Books_Letter_.TYPE);
                    with(letter.peer()).recall(entry, letter);
                });
    }

    Link with(int peer) {
        return byPeer.computeIfAbsent(peer, unused -> new Link(books, books.enter(new Books.Channel(peer, 0, 0))));
    }

    Collection<Link> all() {
        return byPeer.values();
    }
}
