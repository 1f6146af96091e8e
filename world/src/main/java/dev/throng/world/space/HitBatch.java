package dev.throng.world.space;

import dev.throng.collections.DoubleList;
import dev.throng.collections.IntList;
import dev.throng.collections.LongList;
import dev.throng.spatial.Hits;
import dev.throng.world.BatchHits;
import dev.throng.world.Space;
import dev.throng.world.worker.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs a batch of queries in pieces, and keeps each piece's hits where its worker wrote them. */
public final class HitBatch implements BatchHits, Workers.Job {
    private static final int MOST_PIECES = 32;
    private static final int LEAST_A_PIECE = 16;

    private static final class Piece {
        final Hits hits = new Hits();
        final LongList entities = new LongList();
        final DoubleList distances = new DoubleList();

        /** Where each query's hits start, and then where the last one's end. */
        final IntList starts = new IntList();

        @Nullable
        Throwable failure;
    }

    private final boolean withDistances;
    private final List<Piece> pieces = new ArrayList<>();
    private @Nullable Space space;
    private Space.@Nullable Question question;
    private int count;
    private int perPiece = 1;

    public HitBatch(boolean withDistances) {
        this.withDistances = withDistances;
    }

    void fill(Workers workers, Space space, int count, Space.Question question) {
        if (count < 0) {
            throw new IllegalArgumentException("A batch cannot have " + count + " queries.");
        }
        this.space = space;
        this.question = question;
        this.count = count;
        perPiece = Math.max(LEAST_A_PIECE, count / MOST_PIECES + 1);
        int tasks = count == 0 ? 0 : (count - 1) / perPiece + 1;
        while (pieces.size() < tasks) {
            pieces.add(new Piece());
        }
        workers.run(this, tasks);
        this.space = null;
        this.question = null;
        for (int task = 0; task < tasks; task++) {
            if (pieces.get(task).failure != null) {
                this.count = 0;
                Workers.rethrow(pieces.get(task).failure);
            }
        }
    }

    @Override
    public void run(int task, int worker) {
        Piece piece = pieces.get(task);
        piece.entities.clear();
        piece.distances.clear();
        piece.starts.clear();
        piece.starts.add(0);
        piece.failure = null;
        try {
            for (int i = 0; i < Math.min(perPiece, count - task * perPiece); i++) {
                ask(piece, task * perPiece + i);
            }
        } catch (Throwable thrown) {
            piece.failure = thrown;
        }
    }

    private void ask(Piece piece, int number) {
        Hits hits = piece.hits;
        hits.clear();
        Objects.requireNonNull(question).ask(Objects.requireNonNull(space), number, hits);
        for (int i = 0; i < hits.size(); i++) {
            piece.entities.add(hits.entity(i));
        }
        for (int i = 0; withDistances && i < hits.size(); i++) {
            piece.distances.add(hits.distance(i));
        }
        piece.starts.add(piece.entities.size());
    }

    @Override
    public int queries() {
        return count;
    }

    private Piece pieceOf(int query) {
        return pieces.get(Objects.checkIndex(query, count) / perPiece);
    }

    @Override
    public int size(int query) {
        IntList starts = pieceOf(query).starts;
        return starts.get(query % perPiece + 1) - starts.get(query % perPiece);
    }

    private int position(int query, int hit) {
        return pieceOf(query).starts.get(query % perPiece) + Objects.checkIndex(hit, size(query));
    }

    @Override
    public long entity(int query, int hit) {
        return pieceOf(query).entities.get(position(query, hit));
    }

    @Override
    public double distance(int query, int hit) {
        if (!withDistances) {
            throw new IllegalStateException("This buffer keeps no distances. Make it with BatchHits.withDistances().");
        }
        return pieceOf(query).distances.get(position(query, hit));
    }
}
