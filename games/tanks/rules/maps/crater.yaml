# Whoever holds the floor of the crater sees nothing beyond its rim, and is seen
# from all of it. The rim is broken towards each base.
maps:
  crater:
    size: 1920
    mirror: true
    heights:
      step: 12
      rows: |
        ....................
        ..............122...
        .............13431..
        .......122221.2442..
        .....1246776421231..
        .....246899876421...
        ....1123443468641...
        ...12211....248621..
        ...2442......37742..
        ...2673......38862..
        ..26883......3762...
        ..24773......2442...
        ..126842....11221...
        ...1468643443211....
        ...124678998642.....
        ..1321246776421.....
        ..2442.122221.......
        ..13431.............
        ...221..............
        ....................
    ground:
      - {texture: sand}
      - {texture: dirt, above: 24}
      - {texture: rock, above: 60}
      - {texture: mud, at: {x: 960, y: 960}, across: 420}
      - {texture: road, at: [{x: 230, y: 230}, {x: 520, y: 600}, {x: 800, y: 820}], across: 48}
    objects:
      - kind: rock
        at:
          - {x: 960, y: 790, heading: 30}
          - {x: 790, y: 1000, heading: 160}
          - {x: 880, y: 500}
          - {x: 1250, y: 640, heading: 90}
          - {x: 440, y: 900, heading: 220}
          - {x: 800, y: 170, heading: 70}
          - {x: 140, y: 900, heading: 310}
          - {x: 1100, y: 200, heading: 10}
      - kind: wall
        at:
          - {x: 560, y: 400, heading: 110}
          - {x: 340, y: 580, heading: 170}
          - {x: 720, y: 660, heading: 130}
      - {kind: crate, at: [{x: 1080, y: 850}, {x: 1108, y: 862, heading: 15}, {x: 600, y: 760}, {x: 180, y: 1250}]}
      - {kind: fuel_barrel, at: [{x: 1060, y: 820}, {x: 630, y: 785}, {x: 1180, y: 230}]}
    places:
      - {use: base, team: 0, x: 190, y: 190, heading: 45}
      - {use: turret, team: 0, x: 460, y: 330, heading: 45}
      - {use: turret, team: 0, x: 290, y: 480, heading: 45}
      - {use: turret, team: 0, x: 320, y: 260, heading: 45}
      - {use: spawn, team: 0, x: 480, y: 140, radius: 110, heading: 45}
      - {use: spawn, team: 0, x: 130, y: 500, radius: 100, heading: 45}
      - {use: spawn, team: 2, x: 1760, y: 160, radius: 130, heading: 135}
      - {use: capture, x: 960, y: 960, radius: 110}
      - {use: capture, x: 1490, y: 290, radius: 80}
      - {use: entrance, team: 0, x: 1800, y: 1800, radius: 100, heading: 225}
      - {use: entrance, team: 0, x: 1820, y: 700, radius: 90, heading: 180}
      - {use: entrance, team: 0, x: 700, y: 1820, radius: 90, heading: 270}
