// Whatever stands is blown outward as a drop's ring passes, and springs back. It is felt a little
// way beyond the ring too.

// As in view/drops/timing.py.
const float SPREAD_S = 0.32;
const float SPREAD_POWER = 1.5;

const float FELT_TO_RADII = 2.2;
const float SPRING_RADIANS_PER_S = 15.0;
const float SPRING_DECAY_PER_S = 3.4;
const float GLEAM_S = 0.3;

struct Blast {
    vec2 push;    // east and north, at most about 1 long
    float gleam;  // from 1 as the ring passes, to 0
};

Blast blast_at(vec2 place) {
    Blast blast = Blast(vec2(0.0), 0.0);
    for (int i = 0; i < u_bass_ring_count; i++) {
        BassRing ring = u_bass_rings[i];
        vec2 outward = place - ring.place;
        float away = max(length(outward), 0.01), radii = away / ring.reach;
        float since_s = max(0.0, ring.age_s - SPREAD_S * pow(radii, SPREAD_POWER));
        float force = ring.strength * (1.0 - smoothstep(1.0, FELT_TO_RADII, radii));
        float swing = sin(since_s * SPRING_RADIANS_PER_S) * exp(-since_s * SPRING_DECAY_PER_S);
        blast.push += outward / away * force * swing;
        float gleam = float(since_s > 0.0) * (1.0 - smoothstep(0.0, GLEAM_S, since_s));
        blast.gleam = max(blast.gleam, force * gleam);
    }
    blast.push /= max(1.0, length(blast.push));
    return blast;
}
