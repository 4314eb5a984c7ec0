// One source for both stages of four programs: TABLE, SHEET, BONE, and SHADOW, which is a bone seen from the lamp.
// Lengths are in centimetres. renderer.py says what a row holds.
uniform mat4x3 lens, lamp;
uniform mat3 rays;
uniform vec3 eye, light;
uniform vec4 room; // Ambient light, a shadow's softness, relief, and the table's radius.
uniform float top_cm;

const float NEAR = 6.0, FAR = 600.0, FLOOR = -72.0;

#ifdef VERTEX
in vec4 a0, b0, c0, a1, b1, c1, looks;
flat out vec4 A0, B0, C0, A1, B1, C1, Looks;
uniform vec2 pixels;
vec2 low = vec2(1e6), high = vec2(-1e6);
mat2 turn = mat2(1); // The rectangle lies along the thing.
bool is_behind = false;

vec2 pixel_of(vec3 point) {
    vec3 seen = lens * vec4(point, 1);
    return seen.xy / max(seen.z, NEAR) * pixels;
}

void cover(vec3 point, float radius) {
    vec3 seen = lens * vec4(point, 1);
    is_behind = is_behind || seen.z < NEAR + radius;
    vec2 at = seen.xy / seen.z;
    mat3 rows = transpose(mat3(lens));
    mat2x3 slopes = mat2x3((rows[0] - at.x * rows[2]) * pixels.x, (rows[1] - at.y * rows[2]) * pixels.y) * turn;
    vec2 spread = vec2(length(slopes[0]), length(slopes[1])) * radius / (seen.z - radius / 2);
    low = min(low, at * pixels * turn - spread);
    high = max(high, at * pixels * turn + spread);
}

void main() {
#if defined(TABLE)
    low = vec2(0), high = pixels;
#else
    A0 = a0, B0 = b0, C0 = c0, A1 = a1, B1 = b1, C1 = c1, Looks = looks;
#if defined(SHEET)
    vec2 way = normalize(pixel_of(a0.xyz + b0.xyz) - pixel_of(a0.xyz) + 1e-3);
    turn = mat2(way, -way.y, way.x);
    for (int corner = 0; corner < 4; corner++) {
        vec2 signs = vec2(corner & 1, corner >> 1) * 2 - 1;
        cover(a0.xyz + signs.x * b0.xyz + signs.y * c0.xyz, 0.1);
        cover(a1.xyz + signs.x * b1.xyz + signs.y * c1.xyz, 0.1);
    }
#else
    vec2 way = normalize(pixel_of(b0.xyz) - pixel_of(a0.xyz) + 1e-3);
    turn = mat2(way, -way.y, way.x);
    cover(a0.xyz, a0.w), cover(b0.xyz, b0.w), cover(a1.xyz, a1.w), cover(b1.xyz, b1.w);
#endif
#endif
    vec2 corner = turn * mix(low, high, vec2(gl_VertexID & 1, gl_VertexID >> 1)) / pixels;
    gl_Position = vec4(is_behind ? vec2(-2) : corner * 2 - 1, 0.999, 1);
}

#else
uniform sampler2DArray textures;
uniform sampler2D top; // The table, and below it the floor.
uniform sampler2DShadow depths;
#ifndef TABLE
flat in vec4 A0, B0, C0, A1, B1, C1, Looks;
#endif
layout(location = 0) out vec4 colour;
layout(location = 1) out vec4 label;

// Neighbouring pixels look at different spots of the shadow, and averaging them softens its edge.
float lit(vec3 point) {
    vec3 seen = lamp * vec4(point + 2.0 * light, 1);
    vec3 at = vec3(seen.xy / seen.z + (2 * vec2(ivec2(gl_FragCoord.xy) & 1) - 1) * room.y, seen.z / FAR);
    return any(greaterThan(abs(at.xy - 0.5), vec2(0.49))) ? 1.0 : texture(depths, at);
}

void main() {
    vec3 ray = rays * vec3(gl_FragCoord.xy, 1); // A step along it is a centimetre of depth.
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    int fine = ((pixel.x ^ pixel.y) & 1) * 2 + (pixel.y & 1);
    int coarse = ((pixel.x ^ pixel.y) & 2) + (pixel.y & 2) / 2;
    float moment = (4 * fine + coarse + 0.5) / 16;
#if defined(TABLE)
    vec3 point = eye - ray * eye.z / ray.z;
    vec2 mirrored = abs(fract(point.xy / top_cm / 2 + 0.25) * 2 - 1);
    bool is_floor = ray.z > -0.01 || length(point.xy) > room.w;
    vec2 at = is_floor ? fract((eye + ray * (FLOOR - eye.z) / min(ray.z, -0.2)).xy / 250) : mirrored;
    vec3 paint = textureLod(top, (at * 0.99 + 0.005 + vec2(0, is_floor)) / vec2(1, 2), 0).rgb;
    colour = vec4(paint * (is_floor ? 0.6 : mix(lit(point), 1, room.x)), 1);
    label = vec4(0);
#else
    vec4 a = mix(A0, A1, moment), b = mix(B0, B1, moment), c = mix(C0, C1, moment);
#if defined(SHEET)
    vec3 normal = normalize(cross(b.xyz, c.xyz));
    float depth = dot(a.xyz - eye, normal) / dot(ray, normal);
    vec3 point = eye + depth * ray;
    vec2 at = vec2(dot(point - a.xyz, c.xyz) / dot(c.xyz, c.xyz), -dot(point - a.xyz, b.xyz) / dot(b.xyz, b.xyz));
    vec4 paint = textureLod(textures, vec3(at / 2 + 0.5, dot(ray, normal) < 0 ? Looks.x : Looks.w), 0);
    if (max(abs(at.x), abs(at.y)) > 1 || paint.a < 0.5) discard;
    float shade = mix(lit(point) * mix(abs(dot(normal, light)) / light.z, 1, 0.5), 1, room.x);
#else
    vec3 way = normalize(ray), axis = b.xyz - a.xyz, start = a.xyz - eye;
    vec3 aside = axis - way * dot(axis, way);
    float along = clamp(-dot(start, aside) / max(dot(aside, aside), 1e-4), 0, 1);
    vec3 middle = start + along * axis;
    float radius = mix(a.w, b.w, along), ahead = dot(middle, way);
    float inside = radius * radius - dot(middle, middle) + ahead * ahead;
    if (inside < 0) discard;
    float depth = (ahead - sqrt(inside)) / length(ray);
#if defined(BONE)
    vec3 point = eye + depth * ray;
    if (point.z < 0 && length(eye.xy - ray.xy * eye.z / ray.z) < room.w) discard; // It is under the table.
    along = dot(point - a.xyz, axis) / dot(axis, axis);
    vec3 normal = normalize(point - a.xyz - clamp(along, 0, 1) * axis);
    vec2 at = vec2(dot(normal, normalize(cross(axis, c.xyz))) * radius, along * length(axis) + Looks.w) / 32;
    vec4 paint = textureLod(textures, vec3(at + 0.5, Looks.x), 0);
    normal = normalize(mix(normal, c.xyz * sign(dot(c.xyz, -way)), c.w));
    float sky = mix(1, 0.55 + 0.25 * normal.z - 0.2 * dot(normal, way), room.z);
    float shade = mix(mix(1, lit(point + normal) * max(dot(normal, light), 0), room.z), sky, room.x);
#endif
#endif
#ifndef SHADOW
    colour = vec4(paint.rgb * shade, 1);
    label = vec4(Looks.yz / 255, 0, 0);
#endif
    gl_FragDepth = depth / FAR;
#endif
}
#endif
