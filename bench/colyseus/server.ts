// A minimal Colyseus battle at Fogline's tick and input rates, so that the benchmark measures only the host.
// There is no physics and no storage. Tanks drive in circles, a shell is sent once, and a team
// sees the enemies in its own half of the map.
//
// Usage: node server.ts PORT SEATS
import { type Client, Room, Server } from "@colyseus/core";
import { Encoder, StateView, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const [port, seats] = process.argv.slice(2).map(Number);
const tickMillis = 32;
const ticksPerShot = 32;
const ticksPerHit = 128;
const mapCenter = 2 ** 15;
const fullTurn = 2 * Math.PI;

// The default buffer holds the full state of a room of up to 16 players.
if (seats > 16) {
  Encoder.BUFFER_SIZE = seats * 1024;
}

const Tank = schema({ x: t.uint16(), y: t.uint16(), heading: t.uint8(), turret: t.uint8(), health: t.uint8() }, "Tank");
const Shell = schema({ x: t.uint16(), y: t.uint16(), heading: t.uint8() }, "Shell");
const Field = schema({ tanks: t.map(Tank).view(), shells: t.map(Shell).view() }, "Field");

/** A tank or a shell: its replicated state, and what the fog of war needs to know about it. */
interface Tracked<State> {
  replicated: State;
  team: number;
  x: number;
  /** Whether the enemy team's view includes it. */
  visibleToEnemy: boolean;
}

interface Driver extends Tracked<InstanceType<typeof Tank>> {
  seat: number;
  radius: number;
  lapTicks: number;
  aim: number;
  shell?: Tracked<InstanceType<typeof Shell>> & { key: string; speed: number };
}

class Battle extends Room {
  maxClients = seats;
  patchRate = tickMillis;
  state = new Field();

  /** Teammates share a view, which Colyseus then encodes once. */
  readonly #views = [new StateView(), new StateView()];
  readonly #drivers = new Map<Client, Driver>();
  #ticks = 0;
  #shots = 0;

  onCreate(): void {
    this.onMessageBytes(0, (client: Client, input: Uint8Array) => {
      const driver = this.#drivers.get(client);
      if (driver) {
        driver.aim = input[0];
      }
    });
    this.setTimestep(() => this.#tick(), tickMillis);
  }

  onJoin(client: Client): void {
    const seat = this.#drivers.size;
    const team = seat % 2;
    const replicated = new Tank({ x: mapCenter, y: mapCenter, heading: 0, turret: 0, health: 100 });
    const lap = { radius: 8000 + 12000 * Math.random(), lapTicks: 250 + 250 * Math.random() };
    this.#drivers.set(client, { replicated, team, seat, ...lap, x: mapCenter, visibleToEnemy: false, aim: 0 });
    this.state.tanks.set(seat.toString(36), replicated);
    client.view = this.#views[team];
    client.view.add(replicated);
  }

  #tick(): void {
    this.#ticks++;
    for (const driver of this.#drivers.values()) {
      const age = this.#ticks + 13 * driver.seat;
      this.#drive(driver, age);
      if (age % ticksPerShot === 0) {
        this.#fire(driver);
      }
      if (!driver.shell) {
        continue;
      }
      driver.shell.x += driver.shell.speed;
      this.#applyFog(driver.shell);
    }
  }

  #drive(driver: Driver, age: number): void {
    const tank = driver.replicated;
    const laps = age / driver.lapTicks + driver.seat / 7;
    driver.x = mapCenter + driver.radius * Math.cos(laps * fullTurn);
    tank.x = Math.round(driver.x);
    tank.y = Math.round(mapCenter + driver.radius * Math.sin(laps * fullTurn));
    tank.heading = Math.round((laps + 0.25) * 256) % 256;
    tank.turret += Math.max(-2, Math.min(2, driver.aim - tank.turret));
    if (age % ticksPerHit === 0) {
      tank.health = tank.health - 10 || 100;
    }
    this.#applyFog(driver);
  }

  /** Fires a shell, which replaces the tank's previous one. */
  #fire(driver: Driver): void {
    const { x, y, turret } = driver.replicated;
    const key = (this.#shots % 36 ** 2).toString(36);
    this.#shots++;
    const replicated = new Shell({ x, y, heading: turret });
    if (driver.shell) {
      this.state.shells.delete(driver.shell.key);
    }
    driver.shell = {
      replicated,
      key,
      x,
      team: driver.team,
      visibleToEnemy: false,
      speed: 300 * Math.cos((turret / 256) * fullTurn),
    };
    this.state.shells.set(key, replicated);
    this.#views[driver.team].add(replicated);
  }

  #applyFog(tracked: Driver | NonNullable<Driver["shell"]>): void {
    const visibleToEnemy = tracked.team !== Number(tracked.x >= mapCenter);
    if (visibleToEnemy === tracked.visibleToEnemy) {
      return;
    }
    tracked.visibleToEnemy = visibleToEnemy;
    const enemies = this.#views[1 - tracked.team];
    if (visibleToEnemy) {
      enemies.add(tracked.replicated);
    } else {
      enemies.remove(tracked.replicated);
    }
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("battle", Battle);
await server.listen(port, "127.0.0.1");
console.log(`http://127.0.0.1:${port}`);
