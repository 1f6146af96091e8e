/** The game without its pictures: components, and the systems that {@link Rules} puts in order. It knows no libGDX. */
package dev.throng.swarm.rules;
