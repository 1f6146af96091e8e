attribute vec4 a_position;
uniform mat4 u_projTrans;
varying vec2 v_place;

void main() {
    v_place = a_position.xy;
    gl_Position = u_projTrans * a_position;
}
