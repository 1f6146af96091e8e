package dev.throng.world.entity;

import dev.throng.collections.LongList;

/** Hears that an entity is about to die, however that came about. */
interface DeathListener {
    /**
     * Is called once, while the entity and all that depends on it are whole. It may remove components, but not destroy.
     *
     * @param dependants to which it appends the entities that must die first, in order. They may repeat, and form cycles.
     */
    void aboutToDie(long entity, LongList dependants);
}
