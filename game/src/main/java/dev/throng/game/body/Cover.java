package dev.throng.game.body;

import dev.throng.game.path.TileMap;
import dev.throng.game.perception.Opaque_;
import dev.throng.world.SpaceSpec;
import java.util.List;
import java.util.stream.Stream;

/**
 * What blocks a feature's lines of sight.
 *
 * @param feature the name that its spaces begin with
 * @param spaces its own spaces, of opaque entities
 */
public record Cover(String feature, List<SpaceSpec> spaces, List<Tiles> tiles) {
    public static Cover none(String feature) {
        return new Cover(feature, List.of(), List.of());
    }

    /** Adds the opaque members of a space, which must have as many dimensions as the feature works in. */
    public Cover and(SpaceSpec space, int dimensions) {
        if (space.items().centre().size() != dimensions) {
            throw new IllegalArgumentException(feature + " works in " + dimensions + "D, so the space " + space.name()
                    + " cannot block it. Give a space with " + dimensions + " axes.");
        }
        SpaceSpec opaque = Placement.partOf(space, Opaque_.TYPE, feature + ".cover" + spaces.size());
        return new Cover(
                feature, Stream.concat(spaces.stream(), Stream.of(opaque)).toList(), tiles);
    }

    public Cover and(TileMap map, double tileSize, int realm) {
        Tiles more = new Tiles(map, tileSize, realm);
        return new Cover(
                feature, spaces, Stream.concat(tiles.stream(), Stream.of(more)).toList());
    }
}
