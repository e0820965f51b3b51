import Socket from "ws";
import { fight } from "./battle.js";

const [url = "", socket] = process.argv.slice(2);
console.log(await fight(socket === "ws" ? { url, WebSocket: Socket } : { url }));
