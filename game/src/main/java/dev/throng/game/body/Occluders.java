package dev.throng.game.body;

import dev.throng.game.path.TileMap;
import dev.throng.world.ComponentType;
import dev.throng.world.SpaceSpec;
import java.util.List;
import java.util.stream.Stream;

/**
 * What blocks a feature's lines of sight.
 *
 * @param feature the name that its spaces begin with
 * @param spaces its own spaces, of opaque entities
 */
public record Occluders(String feature, List<SpaceSpec> spaces, List<Tiles> tiles) {
    public static Occluders none(String feature) {
        return new Occluders(feature, List.of(), List.of());
    }

    /** Adds the members of a space that have the tag. It must have as many dimensions as the feature works in. */
    public Occluders and(SpaceSpec space, ComponentType<?> opaque, int dimensions) {
        if (space.items().centre().size() != dimensions) {
            throw new IllegalArgumentException(feature + " works in " + dimensions + "D, so the space " + space.name()
                    + " cannot block it. Give a space with " + dimensions + " axes.");
        }
        SpaceSpec part = Placement.partOf(space, opaque, feature + ".cover" + spaces.size());
        return new Occluders(
                feature, Stream.concat(spaces.stream(), Stream.of(part)).toList(), tiles);
    }

    public Occluders and(TileMap map, double tileSize, int realm) {
        Tiles more = new Tiles(map, tileSize, realm);
        return new Occluders(
                feature, spaces, Stream.concat(tiles.stream(), Stream.of(more)).toList());
    }
}
