/** Entities and values on their way between worlds. Only the cluster module can use this package. */
package dev.throng.world.parcel;
