# What `fogline sim` and `fogline load` run: an endless melee whose map grows with it.
# Changing these numbers makes figures incomparable with those in the docs.

modes:
  benchmark:
    hidden: true
    seats: 16
    map: proving_ground
    match: endless_match
    team: team
    seat: benchmark_seat

maps:
  proving_ground:
    size: 1024
    for_seats: 16
    hills: {across: 350, height: 160, even: true}
    scatter: {kind: benchmark_crate, count: 50, room: 30}

kinds:
  endless_match:
    extends: match
    match: {time_limit: 0, score_limit: 0}

  # Each square of 1024 px keeps its own 16 seats, or on a large map the teams would drift apart and fight less.
  benchmark_seat:
    extends: seat
    spawner: {units: [benchmark_gunner, benchmark_lancer, benchmark_rocketeer], keep: true, delay: 0, anywhere: true, district: 1024}

  benchmark_tank:
    abstract: true
    extends: tank
    body: {length: 30, width: 30, height: 10, mass: 2000}
    tracks: {speed: 126, reverse: 63, acceleration: 36, turning: 120}
    health: {points: 600}
    sight: {range: 260}
    radar: {range: 600}
    without: [collector, carrier, drops]
    bot: {behaviour: brawl, aim_error: 0, lead: 100%}

  benchmark_gunner: {extends: benchmark_tank, weapons: {slots: {weapon: benchmark_gun}}}
  benchmark_lancer: {extends: benchmark_tank, weapons: {slots: {weapon: benchmark_laser}}}
  benchmark_rocketeer: {extends: benchmark_tank, weapons: {slots: {weapon: benchmark_launcher}}}

  # Each weapon takes as long to fill its magazine as it waits between shots.
  benchmark_gun:
    look: {shape: machine_gun}
    weapon: {ammunition: benchmark_bullet, range: 550, scatter: 75, traverse: 120, burst: 2, burst_delay: 32ms, cooldown: 64ms, magazine: 60, reload: 64ms}

  benchmark_laser:
    look: {shape: laser}
    weapon: {ammunition: benchmark_beam, range: 450, scatter: 20, traverse: 120, charge: 2s, cooldown: 750ms, magazine: 5, reload: 750ms}

  benchmark_launcher:
    look: {shape: launcher}
    weapon: {ammunition: benchmark_missile, range: 500, scatter: 65, traverse: 120, cooldown: 128ms, magazine: 6, reload: 128ms}

  benchmark_bullet:
    look: {shape: shell}
    shot: {damage: 6, up_to: 13}
    projectile: {speed: 850, gravity: 490}

  benchmark_beam:
    look: {shape: beam}
    shot: {damage: 50, up_to: 300}

  # The blast is all of its damage that does not vary. 156.25°/s is 5° a tick.
  benchmark_missile:
    look: {shape: missile}
    shot: {damage: 0, up_to: 25}
    missile: {speed: 450, seek: 150, turning: 156.25}
    explodes: {radius: 25, damage: 42}

  benchmark_crate:
    visible: remembered
    look: {shape: rock}
    body:
      circles: [{x: -14, radius: 14}, {radius: 14}, {x: 14, radius: 14}]
      height: 50
      mass: 1000
    slides: {}
    opaque: {}
