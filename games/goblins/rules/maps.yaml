kinds:
  wall:
    visible: static
    look: {shape: wall}
    body: {length: 48, width: 48, height: 48}
    opaque: {}

  # It stops feet, grenades and lice, but not sight or shots.
  low_wall:
    visible: static
    look: {shape: low_wall}
    body: {length: 48, width: 48, height: 6}

  powder_keg:
    look: {shape: barrel, color: "#8a5a2b"}
    body: {circles: {radius: 11}, height: 18, mass: 240}
    slides: {drag: 600}
    health: {points: 20}
    explodes: {radius: 96, damage: 90, knock: 450, walled: true}

  keg_pad:
    visible: static
    dispenser: {delay: 40s, lots: {kind: powder_keg}}

  slime:
    visible: static
    look: {shape: slime, color: "#6fbf3a"}
    area_effect: {radius: 30, dose: {damage: 4}, falloff: [100%, 100%, 25%]}
    hazard: {radius: 36}

  blue_teleporter:
    visible: static
    look: {shape: teleporter, color: "#5cc8ff"}
    teleporter: {}

  amber_teleporter: {extends: blue_teleporter, look: {color: "#ffb347"}}

maps:
  # Rooms and passages round an open court, for 8 to 16.
  warren:
    ground: {texture: dirt}
    tiles:
      legend: &legend
        "#": {kind: wall}
        "=": {kind: low_wall}
        ",": {texture: rock}
        "~": {kind: slime}
        "o": {kind: keg_pad}
        "S": {use: spawn}
        "T": {kind: blue_teleporter}
        "U": {kind: amber_teleporter}
        "a": {kind: supply_pad}
        "+": {kind: aid_pad}
        "?": {kind: mystery_pad}
        "!": {kind: prize_pad, texture: rock}
      rows: |
        ###############################
        #T..#....S....#...S...#..S...U#
        ##..#.........#.a.....#......##
        #...#..a..##......##..+..##...#
        #.S.......##..o...##.....##.S.#
        #.....o.......###.............#
        ###.####..S...#?#...S..####.###
        #.....+#...............#......#
        #.S....#..##..,,,..##..#..a...#
        #...##....#..,,,,,..#.....==..#
        #.a.##..S...,,=,=,,.....S.....#
        #.......~..,,,,!,,,,..~.......#
        #.....S.....,,=,=,,...S..##.a.#
        #..==.....#..,,,,,..#....##...#
        #...a..#..##..,,,..##..#....S.#
        #......#...............#+.....#
        ###.####..S...#?#...S..####.###
        #.............###.......o.....#
        #.S.##.....##...o..##.......S.#
        #...##..+..##......##..a..#...#
        ##......#.....a.#.........#..##
        #U...S..#...S...#....S....#..T#
        ###############################

  # Short sight and many corners, for 4 to 10.
  crypt:
    ground: {texture: mud}
    tiles:
      legend: *legend
      rows: |
        #########################
        #T.#...S....a....S...#.U#
        #..#.#...##...##...#.#..#
        #.S..#.o.#?...?#.o.#..S.#
        #....#...##...##...#....#
        ##.###.S.........S.###.##
        #+......#..===..#......+#
        #..#.#....,,,,,....#.#..#
        #.S...a.~.,,!,,.~.a...S.#
        #..#.#....,,,,,....#.#..#
        #+......#..===..#......+#
        ##.###.S.........S.###.##
        #....#...##...##...#....#
        #.S..#.o.#?...?#.o.#..S.#
        #..#.#...##...##...#.#..#
        #U.#...S....a....S...#.T#
        #########################

  # Nowhere to hide for long, for 2 to 6.
  pit:
    ground: {texture: sand}
    tiles:
      legend: *legend
      rows: |
        ###################
        #S...a..#..S.....T#
        #..##...#....##..##
        #..#?..........S..#
        #.S....==,==...o..#
        #+..o..=,,,,..##.S#
        #.S..~.,,!,,.~..S.#
        #S.##..,,,,=..o..+#
        #..o...==,==....S.#
        #..S..........?#..#
        ##..##....#...##..#
        #T.....S..#..a...S#
        ###################
