// The cheapest battle that Colyseus can host at Fogline's rates, so that what is measured is the host.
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
const middle = 2 ** 15;
const turn = 2 * Math.PI;

// The default holds the full state of a room of 16.
if (seats > 16) Encoder.BUFFER_SIZE = seats * 1024;

const Tank = schema({ x: t.uint16(), y: t.uint16(), heading: t.uint8(), turret: t.uint8(), health: t.uint8() }, "Tank");
const Shell = schema({ x: t.uint16(), y: t.uint16(), heading: t.uint8() }, "Shell");
const Field = schema({ tanks: t.map(Tank).view(), shells: t.map(Shell).view() }, "Field");

/** What fog needs to know of a tank or a shell. */
interface Piece<Sent> {
  sent: Sent;
  team: number;
  x: number;
  exposed: boolean;
}

interface Driver extends Piece<InstanceType<typeof Tank>> {
  seat: number;
  radius: number;
  lapTicks: number;
  aim: number;
  shell?: Piece<InstanceType<typeof Shell>> & { key: string; speed: number };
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
      if (driver) driver.aim = input[0];
    });
    this.setTimestep(() => this.#tick(), tickMillis);
  }

  onJoin(client: Client): void {
    const seat = this.#drivers.size;
    const [team, sent] = [seat % 2, new Tank({ x: middle, y: middle, heading: 0, turret: 0, health: 100 })];
    const lap = { radius: 8000 + 12000 * Math.random(), lapTicks: 250 + 250 * Math.random() };
    this.#drivers.set(client, { sent, team, seat, ...lap, x: middle, exposed: false, aim: 0 });
    this.state.tanks.set(seat.toString(36), sent);
    client.view = this.#views[team];
    client.view.add(sent);
  }

  #tick(): void {
    this.#ticks++;
    for (const driver of this.#drivers.values()) {
      const age = this.#ticks + 13 * driver.seat;
      this.#drive(driver, age);
      if (age % ticksPerShot === 0) this.#fire(driver);
      if (!driver.shell) continue;
      driver.shell.x += driver.shell.speed;
      this.#applyFog(driver.shell);
    }
  }

  #drive(driver: Driver, age: number): void {
    const [tank, laps] = [driver.sent, age / driver.lapTicks + driver.seat / 7];
    driver.x = middle + driver.radius * Math.cos(laps * turn);
    tank.x = Math.round(driver.x);
    tank.y = Math.round(middle + driver.radius * Math.sin(laps * turn));
    tank.heading = Math.round((laps + 0.25) * 256) % 256;
    tank.turret += Math.max(-2, Math.min(2, driver.aim - tank.turret));
    if (age % ticksPerHit === 0) tank.health = tank.health - 10 || 100;
    this.#applyFog(driver);
  }

  /** A tank's new shell takes the place of its last. */
  #fire(driver: Driver): void {
    const { x, y, turret } = driver.sent;
    const [key, sent] = [(this.#shots++ % 36 ** 2).toString(36), new Shell({ x, y, heading: turret })];
    if (driver.shell) this.state.shells.delete(driver.shell.key);
    driver.shell = { sent, key, x, team: driver.team, exposed: false, speed: 300 * Math.cos((turret / 256) * turn) };
    this.state.shells.set(key, sent);
    this.#views[driver.team].add(sent);
  }

  #applyFog(piece: Driver | NonNullable<Driver["shell"]>): void {
    const exposed = piece.team !== Number(piece.x >= middle);
    if (exposed === piece.exposed) return;
    piece.exposed = exposed;
    const enemies = this.#views[1 - piece.team];
    if (exposed) enemies.add(piece.sent);
    else enemies.remove(piece.sent);
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("battle", Battle);
await server.listen(port, "127.0.0.1");
console.log(`http://127.0.0.1:${port}`);
