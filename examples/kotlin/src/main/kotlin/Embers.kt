import dev.throng.spatial.Hits
import dev.throng.world.ComponentType
import dev.throng.world.Field
import dev.throng.world.SpaceSpec
import dev.throng.world.World
import dev.throng.world.runtime.Loop
import dev.throng.world.runtime.SystemSpec

val x = Field.ofFloat("x")
val y = Field.ofFloat("y")
val ember = ComponentType.builder("Ember").fields(x, y).build()

val rise = SystemSpec.each("rise") { setup ->
    val embers = setup.write(ember)
    val time = setup.time()
    Loop { from, to ->
        val heights = embers.column(y)
        for (row in from until to) heights[embers.row(row)] += 2 * time.step()
    }
}.parallel()

fun main() {
    World.builder().space(SpaceSpec.at(x, y)).systems(rise).build().use { world ->
        repeat(100) { world.set(world.spawn(), ember, mapOf("x" to it.toFloat(), "y" to 0f)) }
        repeat(20) { world.tick(0.25f) }
        println("${world.space().circle(50.0, 10.0, 3.0, Hits())} embers are within 3 of (50, 10).")
    }
}
