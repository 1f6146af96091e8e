/**
 * Systems and component access without the annotation processor. Generated code is a thin shell over this package, and
 * tools and other JVM languages can use it directly.
 *
 * <pre>{@code
 * Field<float[]> heat = Field.ofFloat("heat");
 * ComponentType<Map<String, Object>> ember = ComponentType.builder("Ember").fields(heat).build();
 *
 * SystemSpec cool = SystemSpec.each("cool", setup -> {
 *     Binding embers = setup.write(ember);
 *     return (from, to) -> {
 *         float[] column = embers.column(heat);
 *         for (int row = from; row < to; row++) {
 *             column[embers.row(row)] *= 0.9f;
 *         }
 *     };
 * });
 * }</pre>
 *
 * <p>Implement only {@link dev.throng.world.runtime.Loop} and {@link dev.throng.world.runtime.Codec}. Throng implements the
 * other interfaces, and may add methods to them.
 */
package dev.throng.world.runtime;
