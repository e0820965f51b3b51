function $t(o,t){let e=o.per||1;return o.unit==="px/tick"?e*t/1e3:o.unit==="turn"?e/360:e}var ee=class{name;traits;slots=new Map;constructor(t,e){this.name=t.name,
this.traits=t.traits??{};for(let n of[!1,!0])for(let[s,i]of((n?t.private:t.fields)??[]).entries()){let r=i.smooth||i.unit==="px"||i.unit==="turn";this.slots.set(
i.name,{field:i,index:s,isPrivate:n,continuous:r,steps:$t(i,e)})}}};var ro=(o,t,e,n)=>co(16,o,t,[e,n]),ao=(o,t,e)=>co(17,o,t,e);function co(o,t,e,n){let s=n.map(i=>i<<1^i>>31);return Uint8Array.from([o,...[t,e,...s].flatMap(lo)])}
function lo(o){return o>>>7?[o&127|128,...lo(o>>>7)]:[o]}var Us=250,Gs=64,Oe=class{constructor(t,e){this.scene=t;this.send=e;this.#r=setInterval(()=>{this.#i+=t.tick_ms,(this.#s||this.#i+t.tick_ms>Us)&&this.#c()},t.tick_ms)}scene;send;#t=0;#e=0;#n=0;#o=0;#s=!1;#i=0;#r;hold(...t){
let e=this.#a(t);e!==this.#e&&(this.#e=e,this.#c())}aim(t,e){this.#s||=Math.round(t)!==this.#n||Math.round(e)!==this.#o,this.#n=Math.round(t),this.#o=Math.round(
e)}command(t,e={},n=[]){let s=this.scene.schema.commands??[],i=s.findIndex(l=>l.name===t);if(i<0)return!1;let r=s[i]?.fields??[],a=r.map(l=>Math.round((e[l.name]??
0)*$t(l,this.scene.tick_ms))),c=s[i]?.list;return n.length>(c?Gs-r.length:0)?!1:(c&&a.push(...n.map(l=>Math.round(l*$t(c,this.scene.tick_ms)))),this.#l(ao(++this.#t,
i,a)))}resume(t){this.#e=this.#a(t.scene.schema.keys?.filter((e,n)=>t.#e&1<<n)??[]),this.#t=0,this.aim(t.#n,t.#o),this.#c()}stop(){clearInterval(this.#r),this.#r=
void 0}#a(t){return this.scene.schema.keys?.reduce((e,n,s)=>t.includes(n)?e|1<<s:e,0)??0}#c(){this.#s=!1,this.#i=0,this.#l(ro(++this.#t,this.#e,this.#n,this.#o))}#l(t){
return this.#r!==void 0&&this.send(t)}};var wt=class o{constructor(t,e,n,s,i=[],r=new Uint8Array){this.width=t;this.height=e;this.cell=n;this.heights=s;this.textures=i;this.ground=r;this.columns=Math.
ceil(t/n),this.rows=Math.ceil(e/n)}width;height;cell;heights;textures;ground;columns;rows;static of(t){let e=n=>Uint8Array.from(atob(n??""),s=>s.charCodeAt(0));
return new o(t.width,t.height,t.cell,e(t.heights),t.textures,e(t.ground))}cellHeight(t,e){return this.heights[this.#t(t,e)]??0}textureAt(t,e){return this.textures[this.
ground[this.#t(Math.floor(t/this.cell),Math.floor(e/this.cell))]??0]}nearest({x:t,y:e}){return{x:Math.max(0,Math.min(this.width,t)),y:Math.max(0,Math.min(this.height,
e))}}#t(t,e){let n=Math.max(0,Math.min(this.columns-1,t));return Math.max(0,Math.min(this.rows-1,e))*this.columns+n}heightAt(t,e){let n=t/this.cell-.5,s=e/this.
cell-.5,i=Math.floor(n),r=Math.floor(s),a=n-i,c=this.cellHeight(i,r)*(1-a)+this.cellHeight(i+1,r)*a,l=this.cellHeight(i,r+1)*(1-a)+this.cellHeight(i+1,r+1)*a;return c+
(l-c)*(s-r)}};var mt=class{#t={};on(t,e){let n=this.#t[t]??new Set;return this.#t[t]=n.add(e),()=>n.delete(e)}emit(t,...e){for(let n of this.#t[t]??[])n(...e)}};var ne=class extends Error{};function K(o){throw new ne(o)}var mo=o=>o<=4294967295?o:K("a number is over 32 bits"),oe=(o,t)=>t<<-(o.wrap??0)>>>-(o.wrap??0)|0,se=(o,t)=>t<<
-(o.wrap??0)>>-(o.wrap??0),Ce=class{constructor(t){this.bytes=t}bytes;#t=0;get done(){return this.#t===this.bytes.length}byte(){return this.bytes[this.#t++]??K(
"the batch ends early")}uvarint(){for(let t=0,e=1;;e*=128){let n=this.byte();if(t=mo(t+(n&127)*e),n<128)return t}}take(t){return t>this.bytes.length-this.#t&&K(
"a section is longer than the batch"),this.#t+=t,this.bytes.subarray(this.#t-t,this.#t)}},Ee=class{constructor(t){this.bytes=t}bytes;#t=0;bit(){return(this.bytes[this.#t>>
3]??K("a section ends early"))>>7-(this.#t++&7)&1}unsigned(t=0){let e=t;for(;!this.bit();)e++;let n=1;for(;e-- >0;)n=n*2+this.bit();return mo(n-2**t)}signed(t=0){
let e=this.unsigned(t);return e>>>1^-(e&1)}whole(t,e){let n=this.signed(t.order);return oe(t,t.recent&&!t.wrap?n+e:n)}};var Ae=class{constructor(t,e,n){this.id=t;this.kind=e;this.view=n}id;kind;view;shared=[];private;upcoming;has(t){let e=this.kind.slots.get(t);return e!==void 0&&
(!e.isPrivate||this.private!==void 0)}get(t,e=0){let n=this.kind.slots.get(t),s=n&&(n.isPrivate?this.private:this.shared)?.[n.index];if(!n||s===void 0)return e;
let i=n.continuous&&!n.isPrivate?this.upcoming?.[n.index]:void 0,r=i===void 0?0:se(n.field,i-s);return(s+r*this.view.fraction)/n.steps}get team(){return this.get(
"object.team",-1)}get seat(){return this.get("object.seat",-1)}get remembered(){return this.get("fog.remembered")!==0}};function jn(o,t,e,n){let s=t.map(Vs);for(let r=0;o.bit();r++){r+=o.unsigned();let a=s[r]??K("a change is past the last object");s[r]=o.bit()?void 0:Ws(o,a)}let i=s.
filter(r=>r!==void 0);for(let r=t.at(-1)?.id??0;o.bit();)r=r+o.signed()+1>>>0,i.push(Hs(o,r,e,n));return i.sort((r,a)=>r.id-a.id),i.some((r,a)=>r.id===i[a-1]?.id)&&
K("an id was created while held"),i}function Vs(o){let{fields:t,values:e,slopes:n}=o;return n.some(Boolean)?{...o,values:t.map((s,i)=>oe(s,(e[i]??0)+(n[i]??0)))}:
o}function Ws(o,t){let e=[...t.values],n=[...t.slopes],s=[];for(let[i,r]of t.fields.entries())if(r.smooth){let a=o.signed();e[i]=oe(r,(e[i]??0)+a),n[i]=se(r,(n[i]??
0)+a)}else s.push([i,r]);for(let i=0;o.bit();i++){i+=o.unsigned();let[r,a]=s[i]??K("a change is past the last field");e[r]=oe(a,(e[r]??0)+o.signed())}return{...t,
values:e,slopes:n}}function Hs(o,t,e,n){let s=o.unsigned(),i=e[s]??K("a kind is not in the schema"),r=[],a=[];for(let c of i)r.push(o.whole(c,n)),a.push(c.smooth?
se(c,o.signed()):0);return{id:t,kind:s,fields:i,values:r,slopes:a}}var zn=1,Nn=2,kt={objects:1,marks:2,events:3,private:4,privateEvents:5},ho=5,Ds=Uint8Array.of(0),Mt={epoch:0,tick:0,objects:[],privateObjects:[],marks:new Set,events:[],
privateEvents:[],ack:0},uo=o=>o[0]===zn||o[0]===Nn,ie=class{#t;#e;#n;#o=Mt;#s=!1;constructor(t){this.#t=t.kinds?.map(e=>e.fields??[])??[],this.#e=t.kinds?.map(e=>e.
private??[])??[],this.#n=t.events??[]}apply(t){let e;try{e=this.#i(new Ce(t))}catch(n){if(!(n instanceof ne))throw n;e="malformed"}return e!=="stale"&&(this.#s=
typeof e=="object"),typeof e=="object"&&(this.#o=e),e}#i(t){let[e,n,s]=[t.byte(),t.uvarint(),t.uvarint()];if(e!==zn&&e!==Nn)return"malformed";if(n<this.#o.epoch)
return"stale";if(e===zn){if(!this.#s||n>this.#o.epoch||s>this.#o.tick+1)return"gap";if(s<=this.#o.tick)return"stale"}let i=e===Nn?Mt:this.#o,r=qs(t),a=l=>new Ee(
r.get(l)??Ds),c=a(kt.private);return{epoch:n,tick:s,objects:jn(a(kt.objects),i.objects,this.#t,s),marks:Ks(a(kt.marks),i.marks),events:fo(a(kt.events),this.#n,s),
privateObjects:jn(c,i.privateObjects,this.#e,s),ack:r.has(kt.private)?i.ack+c.signed()>>>0:i.ack,privateEvents:fo(a(kt.privateEvents),this.#n,s)}}};function qs(o){
let t=new Map;for(;!o.done;){let e=o.byte();t.has(e)&&Object.values(kt).includes(e)&&K("a section appears twice"),t.set(e,o.take(o.uvarint()))}return t}function Ks(o,t){
let e=new Set(t);for(let n=0;o.bit();)n=n+o.unsigned(ho)>>>0,e.delete(n)||K("a mark was removed while not held");for(let n=0;o.bit();)n=n+o.unsigned(ho)>>>0,e.has(
n)&&K("a mark was created while held"),e.add(n);return e}function fo(o,t,e){let n=[];for(;o.bit();){let s=o.unsigned(),i=t[s]??K("an event is not in the schema");
n.push({kind:s,signal:i,values:i.fields?.map(r=>o.whole(r,e))??[]})}return n}var Pt=class extends mt{constructor(e,n){super();this.scene=e;this.kinds=n}scene;kinds;entities=new Map;marks=new Map;frame=Mt;fraction=0;get tick(){return this.
frame.tick+this.fraction}secondsUntil(e){return(e-this.tick)*this.scene.tick_ms/1e3}having(e){return[...this.entities.values()].filter(n=>n.has(e))}apply(e){let{
entities:n,marks:s}=this,i=this.frame!==Mt&&e.tick===this.frame.tick,r=this.#t(e);this.marks=new Map([...e.marks].map(a=>[a,s.get(a)??this.#e(a)])),this.frame=e;
for(let a of n.values())this.entities.get(a.id)!==a&&this.emit("remove",a);for(let a of r)this.emit(n.get(a.id)===a?"update":"create",a);for(let a of s.values())
this.marks.has(a.id)||this.emit("markRemove",a);for(let a of this.marks.values())s.has(a.id)||this.emit("markCreate",a);if(!i)for(let a of[...e.events,...e.privateEvents])
this.emit("event",this.#n(a));this.emit("tick",e)}#t(e){let n=new Map(e.privateObjects.map(r=>[r.id,r.values])),s=new Map,i=[];for(let{id:r,kind:a,values:c}of e.
objects){let l=this.kinds[a];if(!l)continue;let d=this.entities.get(r),m=d?.kind===l?d:new Ae(r,l,this),h=n.get(r);(m!==d||!po(m.shared,c)||!po(m.private,h))&&i.
push(m),m.shared=c,m.private=h,m.upcoming=void 0,s.set(r,m)}return this.entities=s,i}#e(e){let{width:n,mark_size:s}=this.scene.map,i=Math.ceil(n/s);return{id:e,
size:s,x:(e%i+.5)*s,y:(Math.floor(e/i)+.5)*s}}#n({signal:e,values:n}){let s=e.fields?.map((i,r)=>[i.name,(n[r]??0)/$t(i,this.scene.tick_ms)]);return{name:e.name,
values:Object.fromEntries(s??[])}}};function po(o,t){return o===t||o!==void 0&&t!==void 0&&o.every((e,n)=>e===t[n])}var Be=class{id;seat;team;scene;kinds;catalog;terrain;scenery;view;controls;roster=new Map;constructor({id:t,seat:e,team:n,scene:s},i){this.id=t,this.seat=e,this.
team=n,this.scene=s,this.kinds=(s.schema.kinds??[]).map(r=>new ee(r,s.tick_ms)),this.catalog=Object.fromEntries(this.kinds.map(({name:r,traits:a})=>[r,a])),this.
terrain=wt.of(s.map),this.scenery=(s.map.scenery??[]).flatMap(r=>{let a=this.kinds[r.kind];return a?[{...r,kind:a}]:[]}),this.view=new Pt(s,this.kinds),this.controls=
new Oe(s,i)}continuesIn({id:t,seat:e,scene:n}){return t===this.id&&e===this.seat&&JSON.stringify(n)===JSON.stringify(this.scene)}teamOf(t){return t%this.scene.teams}};var tt={replaced:4e3,wrongProtocol:4001,tokenRefused:4002,kicked:4004,banned:4005};var Re=class{constructor(t){this.first=t}first;gateways=[];#t=-1;#e=[];#n=[];reset(){this.#t=-1,this.#n=[]}lose(t){this.#n=[...this.#n.filter(e=>e!==t),t],this.#e=
[]}next(){let t=0;if(this.#e.length===0){let n=new Set([...this.gateways.flatMap(i=>this.#o(i)),this.first]);this.#e=[...[...n].filter(i=>!this.#n.includes(i)),
...this.#n];let s=Math.min(250*2**this.#t,2e3);++this.#t>0&&(t=s*(1+Math.random())/2)}let e=Math.min(1500*2**this.#t,6e3);return{url:this.#e.shift()??this.first,
pauseMs:t,patienceMs:e}}#o(t){return(/^(wss|https):/.test(this.first)?/^https:\/\//:/^https?:\/\//).test(t)?[`${t.replace(/^http/,"ws").replace(/\/$/,"")}/ws`]:
[]}};var Ys=[...Object.values(tt),1002,1007,1008,1009],go={code:1006,reason:"the server does not answer"},Xs=500,Qs={ping:2,answer:3},Zs={ping:4,answer:10},ti=4,ei=2,
ni=1e4,Fe=class extends mt{constructor(e,n){super();this.options=e;this.expecting=n;if(this.#t=new Re(e.url),this.#e=e.reconnectMs??12e4,!(this.#e>=0))throw new RangeError(
`reconnectMs must be 0 or more, not ${e.reconnectMs}`);this.#n=e.token,this.#o=e.refreshToken,this.battle=e.battle,this.#r=e.battle!==void 0&&this.#e>0,this.#u(
e.url,ni)}options;expecting;ping;online=!1;battle;#t;#e;#n;#o;#s;#i="";#r;#a=!1;#c;#l;#d=0;#h=0;#f=0;send(e){!this.online||this.#s?.readyState!==this.#s?.OPEN||
this.#s?.send(e instanceof Uint8Array?e:JSON.stringify(e))}close(){clearTimeout(this.#l),this.#x()}#u(e,n){let{name:s,WebSocket:i=WebSocket}=this.options,r=new i(
e);this.#s=r,this.#i=e,this.#c=setTimeout(()=>this.#g(go),n),r.binaryType="arraybuffer",r.onopen=()=>{let a={type:"hello",protocol:1,name:s,token:this.#n,refresh_token:this.#o,
battle:this.battle};r.send(JSON.stringify(a))},r.onerror=()=>{},r.onclose=({code:a,reason:c})=>this.#g({code:a,reason:c}),r.onmessage=({data:a})=>{this.#h=this.#f=
0,typeof a=="string"?this.#p(JSON.parse(a)):this.emit("binary",new Uint8Array(a))}}#p(e){switch(e.type){case"welcome":this.online=!0,this.#n=e.token,this.#o=e.refresh_token,
this.#t.gateways=e.gateways??[],this.#r=this.#e>0,this.#d=0,this.#m();break;case"tokens":this.#n=e.token,this.#o=e.refresh_token;break;case"error":if(!this.online)
return;break;case"gateways":this.#t.gateways=e.urls??[];break;case"pong":this.ping=yo()-e.id>>>0;break}this.emit("message",e)}#m(){clearTimeout(this.#c),this.#c=
setTimeout(()=>{this.#d++,this.#h++,this.#m()},Xs),this.#d===ei&&this.#y();let e=this.#r&&this.expecting()?Qs:Zs;this.#h>=e.ping&&this.#f++>=e.answer?this.#g(go):
(this.#f===1||this.#d%ti===0)&&this.send({type:"ping",id:yo()})}#y(){clearTimeout(this.#l),this.#l=void 0,this.#a=!1,this.#t.reset()}#g(e){let n=this.online;if(this.#x(),
!this.#r||this.#a||Ys.includes(e.code)){this.#v(e);return}this.#l??=setTimeout(()=>this.#w(e),Math.min(this.#e,2**31-1)),n&&this.#t.lose(this.#i),this.#b(),n&&this.
emit("lost",e)}#b(){let{url:e,pauseMs:n,patienceMs:s}=this.#t.next();this.#c=setTimeout(()=>{try{this.#u(e,s)}catch{this.#b()}},n)}#w({code:e}){this.#a=!0,this.
online||this.#v({code:e,reason:`no gateway answered for ${this.#e/1e3} s`})}#v(e){this.close(),this.emit("closed",e)}#x(){clearTimeout(this.#c);let e=this.#s;this.
online=!1,this.#s=this.ping=void 0,e&&(e.onopen=e.onmessage=e.onclose=null,e.close(1e3))}},yo=()=>performance.now()>>>0;var oi=32,re=class extends mt{welcome;battle;pause;#t;#e;#n=0;#o=!1;#s=!1;#i;#r=!1;#a=!1;constructor(t){super();let e=new Fe(t,()=>this.battle!==void 0||this.#i!==
void 0);e.on("message",n=>this.#c(n)),e.on("binary",n=>this.#u(n)),e.on("lost",n=>{this.#o=!1,this.#s=!0,this.emit("reconnecting",n)}),e.on("closed",n=>{this.close(),
this.emit("closed",n)}),this.#t=e}get ping(){return this.#t.ping}get reconnecting(){return this.#s}play(t,e,{parameters:n,vehicle:s}={}){this.#i={type:"play",game:t,
mode:e,parameters:n,vehicle:s},this.#a=!1,this.#m(this.#i)}leave(){this.#i=void 0,this.#r=this.#t.battle!==void 0,this.#m({type:"leave"})}close(){this.#o=this.#s=
!1,this.#p(),this.#t.close()}#c(t){switch(t.type){case"welcome":this.#l(t);break;case"battle":this.#d(t);break;case"roster":if(!this.battle)break;this.battle.roster=
new Map(t.seats?.map(({seat:e,name:n})=>[e,n])),this.emit("roster",this.battle);break;case"paused":this.#h(t);break;case"announcement":this.emit("announcement",
t.message);break;case"ended":this.#p(),this.#f(),this.emit("ended",t);break;case"error":{let e=this.#a&&t.code==="in_battle";if(this.#a=!1,e)break;this.#i=void 0,
this.emit("refused",t);break}}this.#s&&this.#o&&this.welcome&&(this.#s=!1,this.emit("reconnected",this.welcome))}#l(t){let e=!this.welcome;this.welcome=t,this.#t.
battle===void 0&&(this.#a=this.#i!==void 0,this.#f()),e&&this.emit("welcome",t)}#d(t){let e=this.battle,n=this.#t.battle===t.id;n||(this.#i=void 0,this.#r=!1),this.#t.
battle=t.id,this.#e=new ie(t.scene.schema),this.#n=0;let s=e?.continuesIn(t)?e:new Be(t,i=>this.#m(i));this.battle=s,s!==e&&e?.controls.stop(),this.#f(),e&&n&&(s.
roster=e.roster,s.controls.resume(e.controls)),this.pause&&this.#h({paused:!1}),s!==e&&this.emit("battle",s)}#h(t){this.pause=t.paused?t:void 0,this.emit("pause\
d",t)}#f(){this.#o||(this.#o=!0,this.#r&&this.#m({type:"leave"}),this.#i&&this.#m(this.#i))}#u(t){if(!this.#e||!uo(t))return;let e=this.#e.apply(t);typeof e=="o\
bject"?(this.#n=0,this.battle?.view.apply(e)):e!=="stale"&&this.#n++%oi===0&&this.#m({type:"resync"})}#p(){this.battle?.controls.stop(),this.battle=this.#e=this.
pause=this.#t.battle=void 0,this.#r=!1}#m(t){return this.#o&&this.#t.send(t),this.#o}};function ae(o,t,e=0){let n=Math.max(0,-o.secondsUntil(t.get("fog.since"))-e),s=t.kind.traits.projectile?.gravity??0,i=r=>t.get(`projectile.${r}`)+t.get(`project\
ile.v${r}`)*n;return{x:i("x"),y:i("y"),z:i("z")-s*n*n/2}}var ce=class{constructor(t){this.tickMs=t}tickMs;#t=[];#e=0;#n=Number.NEGATIVE_INFINITY;#o=0;arrived(t,e){let n=e-t*this.tickMs,s=Math.abs(n-(this.#t.at(-1)??n))>
400;this.#t=s?[n]:[...this.#t.slice(-63),n];let i=[...this.#t].sort((r,a)=>r-a);this.#e=(i[Math.floor(i.length*.9)]??0)+this.tickMs}tickAt(t){let e=this.#e-this.#n,
n=Math.max(0,t-this.#o)*.1;return this.#n=Math.abs(e)>400?this.#e:this.#n+Math.max(-n,Math.min(n,e)),this.#o=t,(t-this.#n)/this.tickMs}};var si=64,le=class extends Pt{constructor(e,n=()=>performance.now()){super(e.scene,e.kinds);this.now=n;this.#e=new ce(e.scene.tick_ms),e.on("tick",s=>this.#s(s)),
e.frame!==Mt&&this.#s(e.frame)}now;#t=[];#e;#n=-1;advance(e=this.now()){let n=this.#e.tickAt(e);for(;this.#t[0]&&this.#o(this.#t[0],n);)this.#i();let s=this.#t[0];
if(s?.tick===this.frame.tick+1){this.fraction=Math.max(this.fraction,n-this.frame.tick);for(let{id:i,kind:r,values:a}of s.objects){let c=this.entities.get(i);c&&
c.kind===this.kinds[r]&&(c.upcoming=a)}}}#o(e,n){return e.tick<=n||e.epoch!==this.frame.epoch||e.epoch!==this.#n}#s(e){e.epoch!==this.#n&&(this.#e=new ce(this.scene.
tick_ms)),this.#n=e.epoch,this.#e.arrived(e.tick,this.now()),this.#t.push(e)>si&&this.#i()}#i(){let e=this.#t.shift();this.fraction=0,e&&this.apply(e)}};var Ie=class{constructor(t,e,n,s){this.client=t;this.camera=e;this.minimap=n;let i=(r,a)=>addEventListener(r,a,{signal:s});i("keydown",r=>{this.shift=r.shiftKey,
!r.ctrlKey&&!r.metaKey&&!r.altKey&&this.#i(r.code)&&r.preventDefault()}),i("keyup",r=>{this.shift=r.shiftKey,this.#r(r.code)}),i("mousemove",r=>this.#o(r)),i("m\
ousedown",r=>{r.preventDefault(),this.#o(r),r.target===e.canvas&&this.#i(`Mouse${r.button}`),r.target===n&&this.#s(r)}),i("mouseup",r=>{this.#o(r),this.#r(`Mous\
e${r.button}`)}),i("wheel",({deltaY:r})=>r&&this.bindings?.actionFor(r<0?"WheelUp":"WheelDown")?.()),i("contextmenu",r=>r.preventDefault()),i("blur",()=>{this.shift=
!1,this.#r(...this.#n.keys())})}client;camera;minimap;bindings;shift=!1;#t={x:innerWidth/2,y:innerHeight/3};#e;#n=new Map;get held(){return[...this.#n.values()].
flatMap(t=>t??[])}get pointer(){return this.#e??this.camera.toMap(this.#t)}aim(){let{x:t,y:e}=this.pointer;this.client.battle?.controls.aim(t,e)}#o(t){this.#t={
x:t.clientX,y:t.clientY},this.shift=t.shiftKey,this.aim()}#s({offsetX:t,offsetY:e,button:n}){let{width:s=0,height:i=0}=this.client.battle?.terrain??{};this.#e={
x:t/this.minimap.clientWidth*s,y:e/this.minimap.clientHeight*i},this.bindings?.actionFor(`Minimap${n}`)?.(),this.#e=void 0}#i(t){if(this.#n.has(t))return!0;let e=this.
bindings?.actionFor(t),n=e?void 0:this.bindings?.held[t];return!e&&!n?!1:(this.#n.set(t,n),this.client.battle?.controls.hold(...this.held),e?.(),!0)}#r(...t){for(let e of t)
this.#n.delete(e)&&this.bindings?.release(e);this.client.battle?.controls.hold(...this.held)}};var C={x:0,y:0},M=Math.PI*2,L=o=>o/360*M,w=(o,t=0,e=1)=>Math.max(t,Math.min(e,o)),j=(o,t,e)=>o+(t-o)*e,E=(o,t)=>Math.hypot(t.x-o.x,t.y-o.y),st=(o,t)=>Math.atan2(
t.y-o.y,t.x-o.x),z=(o,t)=>j(o,t,Math.random()),ht=(o,t)=>Math.atan2(Math.sin(t-o),Math.cos(t-o)),et=(o,t)=>1-Math.exp(-o*t);function V(o,t,e){let n=w((e-o)/(t-o));
return n*n*(3-2*n)}function k(o,t,e,n=0){let[s,i]=[Math.cos(t),Math.sin(t)];return{x:o.x+e*s-n*i,y:o.y+e*i+n*s}}function Lt(o,t){let e=Math.imul(o,668265261)^Math.
imul(t+40503,374761393);return e=Math.imul(e^e>>>15,2246822507),e=Math.imul(e^e>>>13,3266489909),(e>>>8)/2**24}function Q(o,t){let e=Lt(o,t)*16777216;return()=>Lt(
e++,t)}function D(o,t){let e=Math.floor(o),n=Math.floor(t),s=V(0,1,o-e),i=j(Lt(e,n),Lt(e+1,n),s),r=j(Lt(e,n+1),Lt(e+1,n+1),s);return j(i,r,V(0,1,t-n))}var ii='"Segoe UI", system-ui, "Liberation Sans", sans-serif';function St(o,t){let e=o.getContext("2d",t);if(!e)throw new Error("this browser has no 2D canvas");
return e}function W(o,t=o,e){return St(Object.assign(document.createElement("canvas"),{width:o,height:t}),e)}function Ut(o,t,e){let n=(i,r)=>Number.parseInt(i.slice(
r,r+2),16);return`#${[1,3,5].map(i=>Math.round(n(o,i)*(1-e)+n(t,i)*e)).map(i=>i.toString(16).padStart(2,"0")).join("")}`}var u=(o,t)=>Ut(o,t>0?"#fff8e0":"#0a101\
8",Math.abs(t));function b(o,t,e,n,s){o.beginPath(),o.arc(t,e,n,0,M),o.fillStyle=s,o.fill()}function _(o,t,e,n,s,i=1){o.beginPath(),o.arc(t.x,t.y,e,-M/4,(i-.25)*
M),g(o,n,s)}function p(o,t,e,n,s,i,r=0){o.beginPath(),o.roundRect(t-n/2,e-s/2,n,s,r),o.fillStyle=i,o.fill()}function A(o,t,e){o.beginPath();for(let{x:n,y:s}of t)
o.lineTo(n,s);o.closePath(),o.fillStyle=e,o.fill()}var je=[[1,0],[-.7,.75],[-.3,0]];function G(o,t,e){let n=e.map(([s,i])=>({x:s*o,y:i*t}));return[...n,...n.map(
({x:s,y:i})=>({x:s,y:-i})).reverse()]}function N(o,t,e,n,s){o.beginPath(),o.moveTo(t.x,t.y),o.lineTo(e.x,e.y),g(o,n,s)}function g(o,t,e){o.strokeStyle=t,o.lineWidth=
e,o.stroke()}function R(o,t,e,n){o.save(),o.translate(t.x,t.y),o.rotate(e),n(),o.restore()}function rt(o,t,e){o.setLineDash(t),e(),o.setLineDash([])}function q(o,t,e){
let n=o.globalAlpha;o.globalAlpha=n*w(t),e(),o.globalAlpha=n}function Gt(o,t,{x:e,y:n},s,i){o.font=`700 9.5px ${ii}`,o.textAlign="center",o.lineJoin="round",o.strokeStyle=
"#0b1018c0",o.lineWidth=2.2,o.strokeText(t,e,n,i),o.fillStyle=s,o.fillText(t,e,n,i)}function ze(o){let t=L(o.get("body.heading"));return{x:o.get("body.x"),y:o.get("body.y"),heading:t,traits:o.kind.traits}}function bo({x:o,y:t,heading:e,kind:n}){
return{x:o,y:t,heading:L(e),traits:n.traits}}function S(o){let t=o?.circles?.map(({x:e=0,y:n=0,radius:s})=>Math.hypot(e,n)+s)??[];return Math.max(4,Math.hypot(o?.
length??0,o?.width??0)/2,...t)*Wt(o)}var Wt=o=>o?.scale??1,ft=o=>(o?.height??0)*Wt(o),at=o=>!!(o?.length&&o.width),Tt=o=>o.flight?.altitude??0;function Ot(o,t){
return t.heightAt(o.x,o.y)+Tt(o.traits)+ft(o.traits.body)}function F(o){let[t,e]=[S(o)*1.6,Wt(o)];return{length:(o?.length??0)*e||t,width:(o?.width??0)*e||t}}function de(o){
let t=Wt(o);return o?.circles?.length?o.circles.map(({x:e=0,y:n=0,radius:s})=>({x:e*t,y:n*t,radius:s*t})):[{x:0,y:0,radius:S(o)*.8}]}function Vt(o,t){let{body:e}=o.
traits,{x:n,y:s}=k({x:0,y:0},-o.heading,t.x-o.x,t.y-o.y);if(!at(e))return de(e).some(a=>Math.hypot(n-a.x,s-a.y)<=a.radius);let{length:i,width:r}=F(e);return Math.
abs(n)<=i/2&&Math.abs(s)<=r/2}function vo(o,t){let e=S(o.traits.body);if(E(o,t)>e+S(t.traits.body))return!1;for(let n=o.y-e;n<=o.y+e;n+=2)for(let s=o.x-e;s<=o.x+
e;s+=2)if(Vt(t,{x:s,y:n})&&Vt(o,{x:s,y:n}))return!0;return!1}function ct(o){let t=o.kind.traits.health?.points;return t?w(o.get("health.points",t)/t):1}var Ct="#4fa8f5",xo=["#f2604a","#f0b43c","#c47cf0","#5fd69b","#f07cb8","#d8dc6a"];function lt(o,t){return t===o.team?Ct:xo[(t<o.team?t:t-1)%xo.length]??"#c9ccd1"}
function Ht(o,t){return t===o.team?"Allies":t>=o.scene.teams?"Attackers":o.scene.teams===2?"Enemies":`Team ${t+1}`}function me(o){return Array.from({length:o.scene.
teams},(t,e)=>(o.team+e)%o.scene.teams)}var wo=(o,t)=>lt(o,o.teamOf(t)),ut=(o,t)=>o.roster.get(t)??`Bot ${t+1}`;var Et=o=>o.look?.color||"#ffc060",Dt=({shot:o,projectile:t,missile:e})=>!!(o&&!t&&!e);function J(o,t){let e=Wt(o.body);return(o.weapons?.slots??[]).flatMap((n,s)=>{
let{weapon:i,look:r}=t[n.weapon]??{},a=i&&t[i.ammunition];if(!i||!a)return[];let c={x:n.x*e,y:n.y*e,facing:L(n.facing),arc:L(n.arc)},l={name:n.weapon,shape:r?.shape??
"cannon",color:Et(a)};return[{index:s,trigger:n.trigger,weapon:i,ammunition:a,...c,...l}]})}var it=(o,{x:t,y:e})=>k(o,o.heading,t,e),At=({weapon:o,shape:t})=>w(
1.6+o.cooldown*2+(o.high_arc?2:0),1.6,5.5)*(t==="shotgun"?1.15:1);function Ne(o,t,{index:e,weapon:n}){let s=c=>t.get(`weapons.${e}.${c}`),i=o.secondsUntil(s("re\
ady_at")),r=s("charging")?"charging":s("reloading")?"reloading":i>0?"cooling":"ready",a={charging:n.charge,reloading:n.reload,cooling:n.cooldown,ready:0}[r];return{
ammo:s("ammo"),state:r,progress:a?w(1-i/a):1}}var pt={x:.26,y:.32},gt="#0c142052";function qt(o,t){let{body:e}=t.traits,n=ft(e)||8,s=Math.ceil(n/6);o.beginPath();for(let i=1;i<=s;i++){let r=Tt(t.traits)+n*i/
s;R(o,{x:t.x+r*pt.x,y:t.y+r*pt.y},t.heading,()=>{if(at(e)){let{length:a,width:c}=F(e);o.roundRect(-a/2,-c/2,a,c,2);return}for(let{x:a,y:c,radius:l}of de(e))o.moveTo(
a+l,c),o.arc(a,c,l,0,M)})}o.fillStyle=gt,o.fill()}var O="#0d1218",_e=M*.64;function Bt(o,{traits:t,heading:e},n){for(let s of de(t.body))R(o,s,-e,()=>n(s.radius))}function ri({weapon:{barrels:o,spacing:t}}){return Array.from({length:o},(e,n)=>(n-(o-1)/2)*t)}function ko(o,t){let[e,n]=[t.weapon.barrel,At(t)];for(let s of ri(
t)){if(t.shape==="launcher"){for(let i of[-1,1])b(o,e-2,s+i*n*.45,n*.45,"#e8523a");p(o,e*.2-1,s,e*1.6-2,n*2,"#56616a",1.2),g(o,O,.7),p(o,e*.6,s,1.4,n*2,"#e9d27a");
continue}if(p(o,e/2,s,e,n,"#465059"),g(o,O,.7),t.shape==="laser"){p(o,e/2,s,e,n*.35,t.color);for(let i of[.55,.72,.89])p(o,e*i,s,1.6,n+2.4,"#cfd8de",.6);continue}
p(o,e/2,s,e,n*.3,"#8e9aa3"),t.shape!=="machine_gun"&&(p(o,e-2,s,4,n+1.3,"#2d343b",.8),g(o,O,.6))}}var ai=[[1.05,.42],[.45,.95],[-.6,.95],[-1.2,.55]],ci=[[.95,.7],
[.7,1],[-1.25,1]],li=[[1.25,.25],[-.3,.9],[-1,.5]],di=new Map([["cannon",ai],["howitzer",ci],["laser",li]]);function Mo(o,t,e,n){let s=Math.hypot(t.x,t.y)>S(e.body)*
.45,i=F(e.body).width*(s?.12:.31),r=di.get(t.shape);t.shape==="launcher"?(p(o,0,0,i*1.3,t.weapon.spacing*(t.weapon.barrels-1)+3,n,1.5),g(o,O,.7)):s||!r?(b(o,0,0,
i*.95,u(n,-.22)),g(o,O,.8),b(o,0,0,i*.66,u(n,.14)),p(o,i*.3,0,i*.25,i*.7,u(n,-.55),.4)):(p(o,i*1.1,0,i*.6,At(t)+3,u(n,-.45),1),g(o,O,.7),A(o,G(i,i,r),u(n,-.22)),
g(o,O,.8),A(o,G(i*.76,i*.72,r),u(n,.14)),b(o,-i*.28,-i*.1,i*.34,t.shape==="laser"?t.color:u(n,-.12)),g(o,u(n,-.6),.6))}var _n="#16303f",Po="#fff3c0",he=3.6,fe=o=>Ut(o,"#4c5a58",.3);function So(o,{traits:t,rolled:e},n){let{length:s,width:i}=F(t.body),r=fe(n);for(let l of[-1,1]){let d=l*
i*.38;p(o,0,d,s,i*.24,"#20252b",2),g(o,O,.8);for(let m=e-s/2+.8;m<s/2-.8;m+=he)p(o,m,d,1.2,i*.21,"#5c636a");p(o,-s*.02,l*i*.33,s*.66,i*.16,u(r,-.35),1)}A(o,G(s,
i,[[.48,.2],[.38,.31],[-.43,.31],[-.47,.24]]),u(r,-.12)),g(o,O,.8),A(o,G(s,i,[[.46,.19],[.3,.27]]),u(r,.2)),p(o,-s*.35,0,s*.17,i*.44,u(r,-.62),1);for(let l of[-.4,
-.35,-.3])p(o,s*l,0,.7,i*.38,u(r,-.15));for(let l of[-1,1])b(o,s*.42,l*i*.17,1.1,Po)}function To(o,t,e,n,s,i){p(o,t,e,n,s,"#1a1e23",1.5),g(o,O,.7);for(let r=i-n/
2+.6;r<n/2-.4;r+=he)p(o,t+r,e,.9,s*.8,"#50575e")}function Oo(o,{traits:t,rolled:e},n){let{length:s,width:i}=F(t.body);for(let a of[-.32,.32]){p(o,a*s,0,1.8,i*.9,
"#2d343b");for(let c of[-1,1])To(o,a*s,c*i*.44,s*.3,i*.27,e)}A(o,G(s,i,[[.52,.13],[.12,.3],[-.16,.34],[-.42,.24]]),fe(n)),g(o,O,.8),p(o,s*.36,0,s*.28,i*.12,u(n,
.6)),p(o,s*.15,0,s*.11,i*.44,_n,1),p(o,-s*.47,0,s*.1,i*.72,u(n,-.3),.8),g(o,O,.7)}function Co(o,{traits:t,rolled:e},n){let{length:s,width:i}=F(t.body),r=fe(n);for(let a of[
-.35,-.11,.3])for(let c of[-1,1])To(o,a*s,c*i*.44,s*.2,i*.22,e);p(o,-s*.16,0,s*.68,i*.8,u(r,-.4),1.5),g(o,O,.8),p(o,s*.34,0,s*.32,i*.84,r,3),g(o,O,.8),p(o,s*.28,
0,s*.15,i*.66,u(r,.25),1),p(o,s*.4,0,s*.08,i*.68,_n,1);for(let a of[-1,1])b(o,s*.48,a*i*.28,1.1,Po)}function Eo(o,{traits:t,rolled:e},n){let{length:s,width:i}=F(
t.body);p(o,0,0,s*1.04,i,"#262c34",i*.4),g(o,O,.9),p(o,0,0,s*.92,i*.84,"#39424c",i*.34),g(o,"#7df0ff90",.8),A(o,G(s,i,[[.47,.08],[.24,.32],[-.36,.34]]),fe(n)),g(
o,O,.7);for(let a of[-1,1]){let[c,l,d]=[-s*.34,a*i*.25,i*.19];b(o,c,l,d,O),g(o,u(n,.3),1.1);let[m,h]=[Math.cos(e)*d*.8,Math.sin(e)*d*.8];N(o,{x:c-m,y:l-h},{x:c+
m,y:l+h},"#aab4bc",1.4)}}function Ao(o,{traits:t},e){let{length:n,width:s}=F(t.body),i=fe(e);p(o,-n*.62,0,n*.1,s*.6,u(i,-.2),1),g(o,O,.7),A(o,G(n,s,[[.52,.08],[
.38,.24],[.05,.31],[-.2,.22],[-.32,.09],[-.76,.04]]),i),g(o,O,.8),p(o,n*.3,0,n*.26,s*.3,_n,3),p(o,n*.32,-s*.05,n*.14,s*.06,"#9fd8f0",1);for(let a of[-1,1])p(o,-n*
.05,a*s*.2,n*.26,3,u(i,-.45),1.5);p(o,-n*.72,s*.1,n*.24,.9,"#c9d1d6")}function Bo(o,t){b(o,0,0,t,"#dfe8ee1c");for(let e=0;e<M;e+=M/4)o.beginPath(),o.lineTo(0,0),o.arc(0,0,t,e-.5,e),o.fillStyle="#10161c2c",o.fill(),N(o,C,k(C,e,t),"\
#161c22c0",1.4);b(o,0,0,2,O)}function Ro(o,t,e){let{random:n}=t;Bt(o,t,s=>{let i=7+Math.floor(n()*3),r=n()*M,a=Array.from({length:i},(d,m)=>{let h=r+(m+n()*.5)/i*M,f=k({x:-s*.08,y:-s*.1},h,
s*(.42+n()*.25));return{angle:h,top:f,foot:k(C,h,s*(1+n()*.12))}}),[c,l]=[a.map(({foot:d})=>d),a.map(({top:d})=>d)];A(o,c,u(e,-.3)),g(o,u(e,-.7),1.2);for(let[d,
m]of a.entries()){let h=a[(d+1)%i]??m,f=Math.cos(m.angle+M/i/2-_e)*.36-.14;A(o,[m.foot,h.foot,h.top,m.top],u(e,f))}A(o,l,u(e,.05+n()*.1));for(let d=0;d<s/2;d++){
let{x:m,y:h}=k(C,n()*M,n()*s*.8);b(o,m,h,.4+n()*1.3,d%3?"#10182018":"#6f8f4550")}})}function Fo(o,t,e){let{random:n}=t,s=Ut(e,"#9aa83a",n()*.3);Bt(o,t,i=>{let r=i+
4;b(o,0,0,r*.85,u(s,-.55));for(let a=0;a<4;a++){let c=k(C,_e,r*a*.09),l=11-a*2;for(let d=0;d<l;d++){let{x:m,y:h}=k(c,(d+n())/l*M,r*(.72-a*.16)),f=r*(.3-a*.04+n()*
.08);b(o,m+.5,h+.7,f,"#06140c40"),b(o,m,h,f,u(s,a*.17-.34+n()*.08))}}})}function Io(o,{traits:t},e){let{length:n,width:s}=F(t.body),[i,r]=[n/2-2.4,s/2-2.4];p(o,
0,0,n,s,u(e,.12),1),g(o,u(e,-.75),.9),p(o,0,0,i*2,r*2,u(e,-.25)),g(o,u(e,-.55),.6);for(let a of[-.5,0,.5])p(o,0,r*a,i*2,.5,u(e,-.55));for(let a of[-1,1]){N(o,{x:-i,
y:r*a},{x:i,y:-r*a},u(e,-.5),3.2),N(o,{x:-i,y:r*a},{x:i,y:-r*a},u(e,.12),2.2);for(let c of[-1,1])p(o,(i+.8)*c,(r+.8)*a,3,3,"#454b52",.5)}}function jo(o,t,e){Bt(
o,t,n=>{b(o,0,0,n,u(e,.2)),g(o,u(e,-.75),.9),b(o,0,0,n*.8,u(e,-.1)),g(o,u(e,-.5),.8);let s=[0,1,2].map(i=>k(C,i/3*M,n*.5));A(o,s,"#f7cf4a"),b(o,0,0,n*.12,"#2025\
2b"),b(o,-n*.55,0,n*.13,"#d9dde0")})}function zo(o,t,e){let{traits:n,random:s}=t;if(!at(n.body)){Bt(o,t,c=>{b(o,0,0,c,u(e,-.35)),g(o,u(e,-.7),.9),b(o,-c*.08,-c*
.1,c*.76,u(e,s()*.2-.05))});return}let{length:i,width:r}=F(n.body);p(o,0,0,i,r,u(e,-.5),1.5),g(o,u(e,-.75),.9);let a=Math.max(1,Math.round(r/7));for(let c=0;c<a;c++){
let l=Math.max(1,Math.round(i/12))+c%2,[d,m]=[(i-1)/l,(r-1)/a];for(let h=0;h<l;h++){let[f,x]=[(h+.5-l/2)*d,(c+.5-a/2)*m];p(o,f,x,d-.8,m-.8,u(e,s()*.28-.14),1)}}}
function No(o,{traits:t,heading:e,random:n},s){let{length:i,width:r}=F(t.body),a=Ut(s,"#6d6f78",n()*.55);p(o,0,0,i+2,r+2,u(a,-.7),1.5);for(let c of[-1,1]){let l=u(
a,Math.cos(e+c*M/4-_e)*.22-.1),[d,m]=[Math.ceil(r/11),Math.ceil(i/7)];p(o,0,c*r/4,i,r/2,u(l,-.35));for(let h=0;h<d*m;h++){let f=((h%m+.5)/m-.5)*i,x=(Math.floor(
h/m)+.5)/d/2*r*c;p(o,f,x,i/m-.5,r/d/2-.8,u(l,n()*.12-.06),.8)}}p(o,0,0,i,3,u(a,.2),1),g(o,u(a,-.6),.6),p(o,i*.27,-r*.2,10,10,"#9c958a",1),g(o,u(a,-.7),.8),p(o,i*
.27,-r*.2,5.5,5.5,"#1c1a19")}var $e=(o,t)=>Array.from({length:o},(e,n)=>k(C,(n+.5)/o*M,t));function _o(o,{traits:t,team:e},n){let{length:s,width:i}=F(t.body),r=Math.min(s,i);p(o,0,0,s,i,u(n,
-.38),r*.16),g(o,u(n,-.78),1);for(let a of[-1,1])p(o,a*s*.44,0,s*.05,i*.4,"#12161b",1),p(o,0,a*i*.44,s*.4,i*.05,"#12161b",1);p(o,0,0,s*.76,i*.76,n,r*.1),g(o,u(n,
.25),.8);for(let a of[-1,1])p(o,-s*.28,a*i*.22,s*.1,i*.22,e??n,1);b(o,0,0,r*.22,u(e??n,-.15)),g(o,u(n,-.6),1),p(o,0,0,r*.2,r*.05,u(n,-.6),1)}function $o(o,{traits:t,
team:e},n){let s=S(t.body);A(o,$e(8,s*1.06),u(n,-.35)),g(o,O,.9),A(o,$e(8,s*.88),n);for(let{x:i,y:r}of $e(4,s*.8))b(o,i,r,s*.13,e??O);b(o,0,0,s*.62,u(n,-.6))}function Lo(o,{
traits:t,team:e},n){let s=S(t.body);b(o,0,0,s,u(n,-.3)),g(o,O,.9);for(let i of $e(3,s*1.1))N(o,C,i,"#2d343b",2.4),b(o,i.x,i.y,2,e??n);b(o,0,0,s*.45,e??n)}function Uo(o,t){
o.beginPath(),o.ellipse(3,0,6,t,0,M/4,-M/4),o.closePath(),o.fillStyle="#e4e8ea",o.fill(),g(o,O,.8),N(o,C,{x:8,y:0},O,1.2)}function Go(o,{traits:t,team:e},n){let{
length:s,width:i}=F(t.body),r=Math.max(1,Math.round(i/16));for(let a=0;a<r;a++){let c=((a+.5)/r-.5)*i;p(o,0,c,s,i/r,u(n,-.3),1.5),g(o,O,.8),p(o,0,c,s*.5,i/r-2,u(
n,.2),1),p(o,0,c,s*.5,i/r/3,e??n)}}function mi(o,t,e){let{body:n}=t.traits,{length:s,width:i}=F(n),r=t.team??e;at(n)?(p(o,0,0,s,i,u(r,-.3),2),g(o,u(r,-.75),1),p(o,0,0,s*.8,i*.75,r,1.5)):Bt(o,t,a=>{
b(o,0,0,a,u(r,-.3)),g(o,u(r,-.75),1),b(o,0,0,a*.78,r)}),b(o,s*.28,0,Math.min(s,i)*.1,u(r,.7))}var hi=(o,t,e)=>(t.team?Go:zo)(o,t,e),ue=o=>({paint:(t,e,n)=>o(t,e,
e.team??n),color:"#7d8a62"}),fi=new Map([["tank",ue(So)],["buggy",ue(Oo)],["truck",ue(Co)],["hovercraft",ue(Eo)],["helicopter",ue(Ao)],["rock",{paint:Ro,color:"\
#94938c"}],["tree",{paint:Fo,color:"#3f7d3a"}],["house",{paint:No,color:"#b5593c"}],["crate",{paint:Io,color:"#bd8a4a"}],["barrel",{paint:jo,color:"#c8452f"}],[
"wall",{paint:hi,color:"#aaa291"}],["bunker",{paint:_o,color:"#9a9d98"}],["turret",{paint:$o,color:"#9a9d98"}],["mast",{paint:Lo,color:"#9a9d98"}]]),Vo=o=>fi.get(
o.look?.shape??"")??{paint:mi,color:"#b5b09f"},pe=o=>o.look?.color||Vo(o).color;function ge(o,t){o.lineJoin="round",Vo(t.traits).paint(o,t,pe(t.traits))}var Wo=3,yt=class{#t=new Map;#e;#n;constructor(t,e){this.#n=Math.max(0,...Object.values(e).map(({weapon:n})=>n?.barrel??0)),this.#e=t*1.5}draw(t,e,n){this.#o(t,
e,n,n.tint??""),n.flash&&q(t,n.flash,()=>this.#o(t,e,n,"#ffffff"));let[s,i,r]=[e.traits.look?.shape,n.age??.1,S(e.traits.body)];s==="helicopter"&&R(t,e,i*23,()=>Bo(
t,r*1.3)),s==="mast"&&R(t,e,i*2,()=>Uo(t,r*1.3))}drawShadow(t,e){this.#s(t,e.traits,"shadow","",e,e.heading,n=>{ge(n,{traits:e.traits,heading:0,rolled:0,random:Q(
1,1)}),$n(n,gt,"source-in")})}#o(t,e,{team:n,guns:s,driven:i=0},r){let{traits:a}=e,c=(h,f,x,T)=>this.#s(t,a,`${h} ${n}`,r,f,x,T),l=i/he,d=Math.floor((l-Math.floor(
l))*Wo),m=()=>c(`body ${d}`,e,e.heading,h=>{ge(h,{traits:a,team:n,heading:0,rolled:d/Wo*he,random:Q(1,1)})});a.flight||m();for(let{mount:h,bearing:f,recoil:x=0}of[
...s].reverse()){let T=it(e,h),B=I=>ko(I,h),$=I=>Mo(I,h,a,n??pe(a));!r&&!a.flight&&c(`shade ${h.index}`,{x:T.x+1.6,y:T.y+2},f,I=>{B(I),$(I),$n(I,gt,"source-in")}),
c(`barrels ${h.index}`,k(T,f,-x),f,B),c(`housing ${h.index}`,T,f,$)}a.flight&&m()}#s(t,e,n,s,i,r,a){let{image:c,x:l,y:d}=this.#i(e,`${n} ${s}`,s,a);R(t,i,r,()=>{
t.scale(1/this.#e,1/this.#e),t.drawImage(c,l,d)})}#i(t,e,n,s){let i=this.#t.get(t)??new Map,r=i.get(e);if(r)return r;let a=Math.ceil(Math.max(S(t.body)*1.4+5,this.#n+
4)*this.#e),c=W(a*2,a*2,{willReadFrequently:!0});c.setTransform(this.#e,0,0,this.#e,a,a),s(c),n&&$n(c,n,"source-atop");let l=ui(c);return this.#t.set(t,i.set(e,
l)),l}};function $n(o,t,e){o.resetTransform(),o.globalCompositeOperation=e,o.fillStyle=t,o.fillRect(0,0,o.canvas.width,o.canvas.height)}function ui(o){let t=o.canvas.
width,{data:e}=o.getImageData(0,0,t,t),[n,s,i,r]=[t/2,t/2,t/2,t/2];for(let c=0;c<t*t;c++)e[c*4+3]&&(n=Math.min(n,c%t),i=Math.max(i,c%t),s=Math.min(s,Math.floor(
c/t)),r=Math.max(r,Math.floor(c/t)));let a=W(i-n+3,r-s+3);return a.drawImage(o.canvas,1-n,1-s),{image:a.canvas,x:n-1-t/2,y:s-1-t/2}}var Le=160,Ho=-.6;function Kt(o,t){let e=t[o]??{},n=Le/2/Math.max(e.orders?27:20,S(e.body)*1.05),s=W(Le);s.setTransform(n,0,0,n,Le/2,Le/2);let i=J(e,t).map(r=>({
mount:r,bearing:Ho+r.facing}));return new yt(n,t).draw(s,{...C,heading:Ho,traits:e},{team:Ct,guns:i}),s.canvas}var pi=10,gi=256,Ue=class{constructor(t,e){this.terrain=t;let n=Math.max(8,Math.ceil(Math.max(t.width,t.height)/gi)),s=Math.ceil(t.width/n);this.cell=n,this.columns=
s,this.rows=Math.ceil(t.height/n),this.seen=new Float32Array(s*this.rows),this.#t=this.seen.map((i,r)=>t.heightAt((r%s+.5)*n,(Math.floor(r/s)+.5)*n)),this.#e=this.#t.
slice(),this.#n=this.#t.slice();for(let i of e)this.#o(this.#e,i)}terrain;cell;columns;rows;seen;#t;#e;#n;survey(t,e){this.seen.fill(0),this.#n.set(this.#e);for(let n of e)
this.#o(this.#n,n);for(let n of t){let s=(n.traits.sight?.range??0)/this.cell,i=Ot(n,this.terrain)+(n.traits.sight?.mast??0),r=Math.ceil(s*M*1.3);for(let a=0;a<
r;a++)this.#s(n.x/this.cell,n.y/this.cell,i,a/r*M,s)}}#o(t,e){if(!e.traits.opaque)return;let{cell:n,columns:s}=this,[i,r]=[S(e.traits.body),Ot(e,this.terrain)],
a=c=>Math.max(0,Math.floor((c-i)/n));for(let c=a(e.y);c<this.rows&&c*n<e.y+i;c++)for(let l=a(e.x);l<s&&l*n<e.x+i;l++){let d=c*s+l;Vt(e,{x:(l+.5)*n,y:(c+.5)*n})&&
(t[d]=Math.max(t[d]??0,r))}}#s(t,e,n,s,i){let{seen:r,columns:a,rows:c}=this,l=Math.cos(s),d=Math.sin(s),m=Number.NEGATIVE_INFINITY,h=1;for(let f=.5;f<i+2;f++){let x=Math.
floor(t+l*f),T=Math.floor(e+d*f);if(x<0||T<0||x>=a||T>=c)return;let B=T*a+x,$=this.#t[B]??0,I=this.#n[B]??0;I===$&&(h=V(-4,4,$+pi-n-m*f)),r[B]=Math.max(r[B]??0,
f<i-3?h:h*V(i+2,i-3,f)),m=Math.max(m,(I-n)/f)}}};var yi=o=>Math.max(.1,o*.015),bi=178,Jt=class{#t;#e;#n;#o;#s;#i=Number.POSITIVE_INFINITY;constructor(t,e){this.#t=new Ue(t,e);let{columns:n,rows:s,cell:i,seen:r}=this.#t;
this.#e=W(n,s),this.#n=new ImageData(n,s),this.#o=r.slice(),this.#s=r.slice();for(let a=0;a<r.length;a++){let[c,l]=[a%n*i,Math.floor(a/n)*i],d=D((c+l)/260,(l-c)/
170)*.65+D(c/70,l/50)*.35;this.#n.data.set([8+d*30,14+d*36,30+d*44],a*4)}}update(t,e,n){let{seen:s,columns:i}=this.#t;this.#i+=n,this.#i>=yi(t.length)&&(this.#i=
0,this.#t.survey(t,e),Do(s,this.#s,1,i),Do(this.#s,s,i,s.length));let r=et(9,n),a=this.#o,c=this.#n.data;for(let l=0;l<s.length;l++){let d=a[l]??0,m=(s[l]??0)-d,
h=d+(Math.abs(m)<.004?m:m*r);a[l]=h,c[l*4+3]=(1-h)*bi}this.#e.putImageData(this.#n,0,0)}draw(t){let{columns:e,rows:n,cell:s}=this.#t;t.drawImage(this.#e.canvas,
0,0,e*s,n*s)}};function Do(o,t,e,n){for(let s=0;s<o.length;s+=n)for(let i=s,r=s+n;i<r;i++){let a=o[i-e<s?i:i-e]??0,c=o[i+e>=r?i:i+e]??0;t[i]=(a+(o[i]??0)+c)/3}}var Y=128,vi=4e3,xi=2,Yt=class{constructor(t,e,n){this.landscape=t;this.terrain=e;this.scenery=n}landscape;terrain;scenery;#t=new Map;#e=[];#n=0;#o=0;stain(t){this.#e.
push({...t,madeAt:this.#o})>vi&&this.#e.shift();for(let e of this.#t.values())Un(e,t,t.reach)&&Ko(e,t,1)}draw(t,e,n){this.#o+=n,e.scale!==this.#n&&this.#t.clear(),
this.#n=e.scale;let{origin:s}=e,i=qo(e,8).map(c=>this.#t.get(Ln(c))??this.#s(c));t.resetTransform();for(let c of i)t.drawImage(c.pen.canvas,s.x+c.x*this.#n,s.y+
c.y*this.#n);e.frame(t);let r=qo(e,Y).find(c=>!this.#t.has(Ln(c))),a=i.find(c=>c.stained&&this.#o-c.paintedAt>xi);r?this.#s(r):a&&this.#i(a);for(let[c,l]of this.#t)
e.shows(l,Y*3)||this.#t.delete(c)}#s(t){let e=W(Y*this.#n,Y*this.#n,{alpha:!1});e.setTransform(this.#n,0,0,this.#n,-t.x*this.#n,-t.y*this.#n);let n={...t,pen:e,
paintedAt:0,stained:!1};return this.#t.set(Ln(t),n),this.#i(n),n}#i(t){let{pen:e}=t;t.paintedAt=this.#o,t.stained=!1,this.landscape.paintGround(e,this.terrain,t,
Y),this.#e=this.#e.filter(s=>this.#o-s.madeAt<s.seconds);for(let s of this.#e)Un(t,s,s.reach)&&Ko(t,s,1-(this.#o-s.madeAt)/s.seconds);let n=this.scenery.filter(
s=>{let{body:i}=s.traits;return Un(t,s,S(i)*1.2+8+ft(i)/2)});for(let s of n)qt(e,s);for(let s of n)R(e,s,s.heading,()=>this.landscape.paintScenery(e,s));this.#r(
t)}#r({pen:t,x:e,y:n}){let{width:s,height:i}=this.terrain;e>0&&n>0&&e+Y<s&&n+Y<i||(t.save(),t.beginPath(),t.rect(e,n,Y,Y),t.rect(0,0,s,i),t.fillStyle="#0d1520d8",
t.fill("evenodd"),t.setLineDash([12,12]),t.strokeStyle="#ffc85770",t.lineWidth=2,t.strokeRect(-1,-1,s+2,i+2),t.restore())}},Ln=({x:o,y:t})=>`${o} ${t}`;function Un(o,t,e){
let n=Y/2;return Math.abs(t.x-o.x-n)<n+e&&Math.abs(t.y-o.y-n)<n+e}function qo({bounds:o},t){let e=s=>Math.floor((s-t)/Y)*Y,n=[];for(let s=e(o.top);s<o.bottom+t;s+=
Y)for(let i=e(o.left);i<o.right+t;i+=Y)n.push({x:i,y:s});return n}function Ko(o,t,e){o.stained=!0,R(o.pen,t,t.angle,()=>{o.pen.globalAlpha=e,t.paint(o.pen)})}function Yo(o,t,e,n){let[s,i]=[o*.8+t*.6,t*.8-o*.6],r=D(s/7,i/7)*.45+D(o/19,t/19)*.55;return{x:o,y:t,height:e,slope:n,fine:r,broad:D(s/70,i/70)*.7+r*.3}}function bt(o,t,e){
return e===0?o:[j(o[0],t[0],e),j(o[1],t[1],e),j(o[2],t[2],e)]}var wi=[84,132,68],ki=[132,158,80],Mi=[184,172,108],Pi=[206,194,164],Si=[62,108,62],Ti=[150,126,88],
Oi=[156,138,104],Xo={color({x:o,y:t,height:e,slope:n,fine:s,broad:i}){let r=e+(s-.5)*22,a=bt(wi,ki,V(5,65,r));return a=bt(a,Mi,V(60,120,r)),a=bt(a,Pi,V(115,175,
r)),a=bt(a,Si,V(.5,.85,i)*.4),a=bt(a,Ti,V(.68,.8,D((o+t)/155+40,(t-o)/155)*.72+s*.28)*.5),bt(a,Oi,V(.75,1.15,n+(s-.5)*1.1)*.55)},grass:1,pebbles:.06};function Xt(o,t,e,n){
return{color:({broad:s})=>bt(o,t,V(.25,.8,s)),grass:e,pebbles:n}}var Ci=new Map([["grass",Xo],["dirt",Xt([170,148,100],[140,128,82],.3,.16)],["rock",Xt([164,158,
144],[130,128,120],.03,.4)],["sand",Xt([218,194,138],[196,168,114],.04,.04)],["mud",Xt([118,96,66],[86,74,56],.12,.03)],["road",Xt([128,124,118],[112,110,106],0,
.12)],["snow",Xt([222,228,234],[198,208,222],0,.01)]]),Ge=o=>Ci.get(o??"")??Xo;function Qo(o,t){let{cell:e}=o,[n,s]=[Math.floor(t.x/e),Math.floor(t.y/e)],[i,r]=[
t.x/e-n,t.y/e-s],a=o.textureAt(t.x,t.y),[c,l]=[a,0];for(let h=-1;h<=1;h++)for(let f=-1;f<=1;f++){let x=o.textureAt(t.x+f*e,t.y+h*e);x!==a&&(c=x,l+=Jo(i,f)*Jo(r,
h))}let d=Ge(a).color(t);if(c===a)return d;let m=(t.fine-.5)*2.4*l*(1-l)*((c??"")<(a??"")?1:-1);return bt(d,Ge(c).color(t),V(.15,.85,l+m))}function Jo(o,t){return t<
0?(1-o)**2/2:t>0?o**2/2:.5+o*(1-o)}var Zo=16;function Ei(o,t,e,n,s){let i=new Float32Array(s*s),r=[-.3,.3].map(a=>a*o.cell);for(let a=0;a<i.length;a++){let c=0;for(let l of r)for(let d of r)c+=o.
heightAt(t+a%s*n+l,e+Math.floor(a/s)*n+d);i[a]=c/4}return{x:t,y:e,step:n,count:s,at:(a,c)=>i[c*s+a]??0}}function Ai(o,t,e,n,s,i){let r=Yo(t,e,n,Math.hypot(s,i)),
a=Qo(o,r),c=Math.tanh((s*.63+i*.77)*1.7)+(r.fine-.5)*.2;return c<0?[a[0]*(1+c*.42),a[1]*(1+c*.38),a[2]*(1+c*.34)]:[a[0]*(1+c*.3),a[1]*(1+c*.24),a[2]*(1+c*.16)]}
function ts(o,t,e,n,s){let i=Math.ceil(n/s)+5,r=Ei(t,e.x-2*s,e.y-2*s,s,i),a=new ImageData(i,i);for(let l=1;l<i-1;l++)for(let d=1;d<i-1;d++){let m=(r.at(d+1,l)-r.
at(d-1,l))/(2*s),h=(r.at(d,l+1)-r.at(d,l-1))/(2*s),f=Ai(t,r.x+d*s,r.y+l*s,r.at(d,l),m,h);a.data.set(f,(l*i+d)*4),a.data[(l*i+d)*4+3]=255}let c=W(i);return c.putImageData(
a,0,0),o.drawImage(c.canvas,r.x-s/2,r.y-s/2,i*s,i*s),r}function Bi(o,{x:t,y:e,step:n,count:s,at:i}){let r=[[0,0,1,0],[1,0,1,1],[1,1,0,1],[0,1,0,0]],a=(c,l)=>Math.
floor((i(c,l)+.37)/Zo);o.beginPath();for(let c=0;c<s-1;c++)for(let l=0;l<s-1;l++){let d=0;for(let[m,h,f,x]of r){let T=a(l+m,c+h),B=a(l+f,c+x);if(T===B)continue;
let $=i(l+m,c+h),I=w((Math.max(T,B)*Zo-.37-$)/(i(l+f,c+x)-$));o[d++%2?"lineTo":"moveTo"](t+(l+j(m,f,I))*n,e+(c+j(h,x,I))*n)}}g(o,"#2a24103a",.75)}function Ri(o,t,e,n){
let s=Q(e.x,e.y);for(let i=0;i<n*n/150;i++){let r=e.x+2+s()*(n-4),a=e.y+3+s()*(n-4),c=s(),l=Ge(t.textureAt(r,a));if(c<l.pebbles){let d=.4+s()*.8;b(o,r+.4,a+.5,d,
"#141c2040"),b(o,r,a,d,"#d6d0bc90")}else s()<l.grass&&Fi(o,r,a,c,s)}}function Fi(o,t,e,n,s){if(n>.9&&D(t/60,e/60)>.68)b(o,t,e,.7,n>.95?"#fff6d8c0":"#f5d45cc0");else if(n>
D(t/45+9,e/45)){o.beginPath();for(let i of[-1,0,1])o.moveTo(t+i*.6,e),o.lineTo(t+i*1.6,e-1.5-s()*1.5);g(o,s()<.67?"#1c3c1c48":"#e2f0a048",.6)}}var Gn=null;function Ii(o){
if(!Gn){let t=new ImageData(128,128);for(let n=0;n<t.data.length;n+=4)t.data.fill(Math.random()<.6?0:255,n,n+3),t.data[n+3]=Math.random()*13;let e=W(128);e.putImageData(
t,0,0),Gn=o.createPattern(e.canvas,"repeat")}o.save(),o.resetTransform(),o.fillStyle=Gn??"transparent",o.fillRect(0,0,o.canvas.width,o.canvas.height),o.restore()}
var ye={paintGround(o,t,e,n){Bi(o,ts(o,t,e,n,3.2)),Ii(o),Ri(o,t,e,n)},paintScenery(o,t){ge(o,{...t,rolled:0,random:Q(t.x,t.y)})},paintOverview(o,t,e,n){ts(o,t,C,
Math.max(t.width,t.height),n);for(let s of e){let{length:i,width:r}=F(s.traits.body),a=at(s.traits.body)?0:r/2;R(o,s,s.heading,()=>p(o,0,0,i,r,u(pe(s.traits),-.3),
a))}}};var be=64,es=new Map;function ns(o,t,e,n,s){let i=es.get(t);if(!i){let r=W(be*2);r.setTransform(be,0,0,be,be,be),s(r),i=r.canvas,es.set(t,i)}o.imageSmoothingEnabled=
!1,o.drawImage(i,e.x-n,e.y-n,n*2,n*2),o.imageSmoothingEnabled=!0}function os(o,{x:t,y:e},n,s){let i=o.createRadialGradient(t-n*.1,e-n*.12,0,t,e,n);for(let[r,a]of s)
i.addColorStop(r,a);b(o,t,e,n,i)}function Z(o,t,e,n){ns(o,`glow ${n}`,t,e,s=>os(s,C,1,[[0,n],[.45,`${n}a0`],[1,`${n}00`]]))}function ss(o,t,e,n,s){ns(o,`billow ${n}\
 ${s}`,t,e,i=>{let r=Q(s,7),a=u(n,-.18);for(let c=14,l=0;l<c;l++){let d=k(C,l*M*.382+r(),.66*Math.sqrt(1-l/c));os(i,d,.22+r()*.12+l*.012,[[0,u(n,.16)],[.7,`${n}\
d8`],[1,`${a}00`]])}})}var ji=500,zi=[[0,0],[.16,.3],[.22,.1],[.5,.13],[1,0]],is={x:7,y:-4},Ni=[["chip","wave","puff"],["light","flame","spark"]],Ve=class{#t=[];add(t){this.#t.push({...t,
age:0})>ji&&this.#t.shift()}update(t){let e=1-et(4.5,t);for(let n of this.#t){let{angle:s=0,speed:i=0}=n,r=n.form==="puff"?1:0;n.x+=(Math.cos(s)*i+is.x*r)*t,n.y+=
(Math.sin(s)*i+is.y*r)*t,n.speed=i*e,n.age+=t/n.seconds}this.#t=this.#t.filter(n=>n.age<1)}draw(t){t.save();for(let e of Ni){for(let n of this.#t)e.includes(n.form)&&
_i(t,n,n.age);t.globalCompositeOperation="lighter"}t.restore()}};function _i(o,t,e){let{x:n,y:s,color:i,angle:r=0,speed:a=0,opacity:c=1}=t,l=j(...t.size,1-(1-e)**
2);switch(o.globalAlpha=c*(1-e**(t.form==="chip"?4:1.4)),t.form){case"puff":ss(o,t,l,i,Math.floor(Math.abs(r)*100)%3);break;case"light":Z(o,t,l,i);break;case"wa\
ve":_(o,t,l,i,3*(1-e));break;case"spark":{let d=1+a*.035;N(o,t,{x:n-Math.cos(r)*d,y:s-Math.sin(r)*d},i,l);break}case"chip":R(o,t,r+a/12,()=>{o.fillStyle=i,o.fillRect(
-l,-l/2,l*2,l)});break;case"flame":R(o,t,r,()=>{A(o,G(l,l,zi),i)});break}}var We="#b9a47c",Vn="#3a3734",He="#c9c6bd",Wn="#ff7a22",De="#ffe3a0",Qt=class{constructor(t,e){this.ground=t;this.camera=e}ground;camera;particles=new Ve;muzzleFlash(t,e,n){
this.#n(t,{form:"flame",color:De,seconds:.1,size:[n*6,n*8],angle:e}),this.#n(t,{form:"light",color:Wn,seconds:.14,size:[n*6,n*8],opacity:.7});for(let s=1.5;s<n*
1.2;s++){let i={angle:e+z(-.5,.5),speed:z(20,110),opacity:.4};this.#n(t,{form:"puff",color:He,seconds:z(.5,1),size:[n,n*3.5],...i})}}ricochet(t,e){e?(this.#n(t,
{form:"light",color:De,seconds:.12,size:[6,10]}),this.#e(t,6,190,{form:"spark",color:De,seconds:.3,size:[1.1,.5]})):(this.#e(t,3,35,{form:"puff",color:We,seconds:.7,
size:[3,9],opacity:.7}),this.#t(t,3,8))}explosion(t,e){let n=e;this.#n(t,{form:"wave",color:"#fff4dc",seconds:.35,size:[n*.3,n*1.25],opacity:.6}),this.#e(t,6,n*
4.5,{form:"puff",color:We,seconds:.9,size:[n*.15,n*.4],opacity:.5}),this.#e(t,6,n*2.8,{form:"puff",color:Vn,seconds:1.5,size:[n*.3,n*.55],opacity:.6}),this.#e(t,
5,n*2.6,{form:"puff",color:"#f0561c",seconds:.6,size:[n*.3,n*.5]}),this.#e(t,4,n*1.7,{form:"puff",color:"#ffb338",seconds:.45,size:[n*.25,n*.42]}),this.#n(t,{form:"\
light",color:Wn,seconds:.3,size:[n*.8,n*1.1],opacity:.55}),this.#n(t,{form:"light",color:De,seconds:.15,size:[n*.4,n*.7]}),this.#e(t,12,n*10,{form:"spark",color:"\
#ffc060",seconds:.6,size:[1.4,.6]}),this.#t(t,n*.55,24)}wreck(t,e){this.explosion(t,e*1.3),this.#e(t,14,e*9,{form:"chip",color:"#24272b",seconds:2.5,size:[2.4,1.6]}),
this.#e(t,4,50,{form:"puff",color:Vn,seconds:3.5,size:[e*.25,e*.7],opacity:.45}),this.#e(t,4,40,{form:"light",color:Wn,seconds:2.5,size:[e*.25,2],opacity:.8})}smoulder(t){
this.#e(t,1,25,{form:"puff",color:Vn,seconds:1.5,size:[3,11],opacity:.6})}exhaust(t){this.#e(t,1,10,{form:"puff",color:He,seconds:.7,size:[2.2,6.5],opacity:.5})}backblast(t,e){
for(let n=0;n<3;n++){let s={angle:e+M/2+z(-.4,.4),speed:z(40,150),opacity:.5};this.#n(t,{form:"puff",color:He,seconds:z(.5,.9),size:[3,10],...s})}}sear(t,e,n){this.#n(
t,{form:"light",color:e,seconds:.35,size:[8+n*14,14+n*20]}),this.#e(t,4+n*8,240,{form:"spark",color:e,seconds:.45,size:[1.3,.5]})}flourish(t,e){this.#n(t,{form:"\
wave",color:e,seconds:.5,size:[8,38]}),this.#e(t,8,110,{form:"light",color:e,seconds:.6,size:[4,1]})}downwash(t,e){let n=z(0,M),s={form:"puff",color:We,seconds:.7,
opacity:.25,angle:n,speed:70};this.#n(k(t,n,e),{...s,size:[4,10]})}shellSmoke(t,e){this.#n(t,{form:"puff",color:He,seconds:.55,size:[e*.8,e*2],opacity:.28})}trackMarks(t){
if(!this.camera.shows(t,300))return;let{length:e,width:n}=F(t.traits.body),s=r=>{r.fillStyle="#2b211244";let[a,c]=t.traits.wheels?[4.5,n*.13]:[2.6,n*.23];for(let l of[
-.39,.39])r.fillRect(-a/2,l*n-c/2,a,c)};if(this.ground.stain({x:t.x,y:t.y,angle:t.heading,reach:n,seconds:14,paint:s}),Math.random()>.35)return;let i=k(t,t.heading,
-e/2,n*(Math.random()<.5?-.38:.38));this.#e(i,1,14,{form:"puff",color:We,seconds:.9,size:[4,11],opacity:.3})}#t({x:t,y:e},n,s){let i=r=>{let a=Q(t,e),c={x:0,y:0};
for(let l of[1.15,.85,.6]){let d=Array.from({length:26},(m,h)=>k(c,(h+a())/26*M,n*l*(h%2?.55:.65+a()*.35)));A(r,d,"#24190f30")}b(r,n*.05,n*.06,n*.3,"#a8906440"),
b(r,0,0,n*.27,"#17100a70")};this.ground.stain({x:t,y:e,angle:0,reach:n*1.2,seconds:s,paint:i})}#e(t,e,n,s){for(let i=0;i<e;i++){let r=s.seconds*z(.6,1);this.#n(
t,{...s,seconds:r,angle:z(0,M),speed:n*z(.3,1)})}}#n(t,e){this.camera.shows(t,120)&&this.particles.add({...e,x:t.x,y:t.y})}};var Zt=2048,rs=16,qe={look:{shape:"tank"},body:{length:38,width:28,height:14},sight:{range:380,mast:8}},Ke=[{x:1370,y:1030,heading:-2.5,traits:qe},{x:1350,y:1140,
heading:-2.3,traits:qe},{x:1465,y:1010,heading:-2.6,traits:qe}];function $i(){let o=Zt/rs,t=Uint8Array.from({length:o*o},(e,n)=>{let[s,i]=[n%o,Math.floor(n/o)];
return V(.25,1,D((s+i)/24,(i-s)/24+3)*.75+D(s/8,i/8)*.25)*170});return new wt(Zt,Zt,rs,t)}function Li(){let o=Q(3,5);return Array.from({length:900},(t,e)=>{let n={
circles:[{radius:10+o()*9}],height:34},s={look:{shape:e%6?"tree":"rock"},body:n,opaque:{}};return{x:o()*Zt,y:o()*Zt,heading:o()*M,traits:s}}).filter(t=>D(t.x/170,
t.y/170)>.45&&Ke.every(e=>E(e,t)>80))}function as(o,t){let e=St(o.canvas,{alpha:!1}),[n,s]=[$i(),Li()],[i,r]=[new Yt(ye,n,s),new Jt(n,s)];o.fit(),o.x=o.y=Zt/2;let a=new Qt(
i,o);for(let d of Ke)for(let m=0;m<260;m+=4.5)a.trackMarks({...d,...k(d,d.heading,-m,(m/50)**2)});i.draw(e,o,0),r.update(Ke,[],1),r.draw(e);let c=new yt(o.scale,
t),l=Object.values(t).filter(d=>d.tracks);for(let[d,m]of Ke.entries()){let h={...m,traits:l[d%l.length]??qe},f=J(h.traits,t).map(x=>({mount:x,bearing:m.heading+
(d-1)*.5}));qt(e,h),c.draw(e,h,{team:Ct,guns:f})}}var Ui={KeyW:"forward",ArrowUp:"forward",KeyS:"back",ArrowDown:"back",KeyA:"left",ArrowLeft:"left",KeyD:"right",ArrowRight:"right",KeyQ:"strafe_left",KeyE:"stra\
fe_right",Space:"brake",Mouse0:"fire",Mouse1:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"};function cs({battle:o,input:t,sound:e},{orders:n,builder:s},i){let r=d=>{
d&&e.play({wave:"triangle",hertz:[660,880],seconds:.07,volume:.12})},a=()=>{s.offer=void 0},c={Mouse2:()=>r(n.send(t.pointer)),Minimap2:()=>r(n.move(t.pointer)),
Minimap0:()=>o.controls.command("beacon",{...o.terrain.nearest(t.pointer)}),KeyG:()=>o.controls.command("beacon",{...o.terrain.nearest(t.pointer)}),KeyR:()=>o.controls.
command("reload"),KeyX:()=>r(n.stop()),KeyZ:()=>r(n.dismiss()),KeyC:()=>r(n.driveAnother()),KeyV:()=>i.garage.toggle(),KeyH:()=>i.help.toggle(),Escape:()=>n.select()},
l={Mouse0:()=>s.place(t.pointer),Mouse2:a,Escape:a,WheelUp:()=>s.rotate(-1),WheelDown:()=>s.rotate(1)};return{held:Ui,actionFor(d){let m=/^Digit([1-9])$/.exec(d)?.[1];
return m?()=>i.garage.shown?i.garage.choose(+m-1):s.toggle(+m-1):s.offer!==void 0&&d in l?l[d]:d==="Mouse0"&&t.shift?()=>n.beginDrag(t.pointer):c[d]},release(d){
d==="Mouse0"&&n.endDrag(t.pointer)}}}var Gi=new Map([["shotgun",[{wave:"noise",hertz:[7e3,300],seconds:.32,volume:.45},{wave:"square",hertz:[330,150],seconds:.04,volume:.06,delay:.3}]],["laser",[{wave:"\
sawtooth",hertz:[2200,90],seconds:.35,volume:.18},{wave:"sine",hertz:[900,60],seconds:.4,volume:.25}]],["launcher",[{wave:"noise",hertz:[700,4200],seconds:.5,volume:.3}]]]),
Je=class{constructor(t){this.sound=t}sound;shot(t,e){let n=At(t),s={seconds:(n-1.1)*.13,volume:n*.09},i=Gi.get(t.shape)??[{wave:"noise",hertz:[9e3/n,200],...s},
{wave:"sine",hertz:[520/n,40],...s}];for(let r of i)this.sound.play(r,e)}charging(t,e){let n=220+t*700;this.sound.play({wave:"sine",hertz:[n,n*1.06],seconds:.16,
volume:.06+t*.06},e)}blast(t,e){let n=w(t/70);this.sound.play({wave:"noise",hertz:[1800,60],seconds:.1+n*1.3,volume:.1+n*.6},e),t!==0&&this.sound.play({wave:"si\
ne",hertz:[95,28],seconds:.2+n*.6,volume:n*.7},e)}engine({wheels:t,hover:e,flight:n},s){n?this.sound.hum("square",11+s/50,.07):e?this.sound.hum("triangle",130+s*
.7,.035):this.sound.hum("sawtooth",t?48+s*.4:30+s*.2,.025+s/6e3)}hit(){this.sound.play({wave:"triangle",hertz:[1500,1300],seconds:.07,volume:.14})}hurt(){this.sound.
play({wave:"square",hertz:[190,70],seconds:.16,volume:.12})}empty(){this.sound.play({wave:"square",hertz:[1400,500],seconds:.03,volume:.1})}cooling(){this.sound.
play({wave:"triangle",hertz:[300,220],seconds:.05,volume:.1})}reloaded(){for(let t of[0,.08])this.sound.play({wave:"square",hertz:[420,150],seconds:.04,volume:.07,
delay:t})}placed(){this.sound.play({wave:"sine",hertz:[160,50],seconds:.25,volume:.4})}collected(t){this.sound.play({wave:"triangle",hertz:[500,1400],seconds:.25,
volume:.2},t)}};var ls=["","Not on offer","Not enough funds","No more may stand","Too soon after the last","Too near the edge","Out of reach","Something is in the way","The bat\
tle is full"],Hn=L(15),Ye=class{constructor(t,e,n,s){this.battle=t;this.view=e;this.scenery=n;this.pieces=s;e.on("event",({name:i})=>{i==="placed"&&(this.offer=
void 0)})}battle;view;scenery;pieces;offer;#t=0;get purse(){return this.view.having("builder.funds")[0]}get offers(){return this.purse?.kind.traits.builder?.offers??
[]}get reach(){return this.purse?.kind.traits.builder?.reach??0}get anchors(){let[{team:t,seat:e},n]=[this.battle,this.purse?.kind.traits.builder?.shared_reach];
return this.pieces().filter(({entity:s})=>n?s.team===t:s.seat===e)}toggle(t){this.offer=t===this.offer||!this.offers[t]?void 0:t,this.#t=0}rotate(t){this.#t+=t*
Hn}siteAt(t){let e=this.battle.catalog[this.offers[this.offer??-1]?.kind??""],n=this.pieces().find(({entity:i})=>i.get("controls.driven")),s=Math.round((n?st(n,
t):0)/Hn)*Hn+this.#t;return e&&{...this.battle.terrain.nearest(t),heading:s,traits:e}}refusalOf(t){let{purse:e,reach:n}=this,[{width:s,height:i},r]=[this.battle.
terrain,S(t.traits.body)],a=c=>!c.traits.flight&&vo(t,c);return e?e.get("builder.funds")<(this.offers[this.offer??-1]?.cost??0)?"Not enough funds":e.get("builde\
r.standing")>=(e.kind.traits.builder?.limit??0)?"No more may stand":Math.min(t.x,t.y,s-t.x,i-t.y)<r?"Too near the edge":n>0&&this.anchors.every(c=>E(c,t)>n)?"Ou\
t of reach":this.scenery.some(a)||this.pieces().some(a)?"Something is in the way":"":"Not on offer"}place(t){let[e,n]=[this.siteAt(t),this.offer];if(!e||n===void 0)
return;let s=(Math.round(e.heading/M*360)%360+360)%360;this.battle.controls.command("place",{offer:n,x:e.x,y:e.y,heading:s})}};var Xe=320,ds="#0b1018",Qe=class{#t;#e=W(Xe);#n;constructor(t,e,n,s){this.#n=Math.max(n.width,n.height)/Xe,Object.assign(t,{width:n.width/this.#n,height:n.height/
this.#n}),this.#t=St(t,{alpha:!1}),this.#t.scale(1/this.#n,1/this.#n),this.#e.scale(1/this.#n,1/this.#n),e.paintOverview(this.#e,n,s,this.#n*2)}draw({camera:t,fog:e,
signals:n,pieces:s,own:i,outposts:r}){let[a,c]=[this.#t,this.#n];a.drawImage(this.#e.canvas,0,0,Xe*c,Xe*c),a.globalAlpha=.75,e.draw(a),a.globalAlpha=1;let{left:l,
right:d,top:m,bottom:h}=t.bounds;p(a,t.x,t.y,d-l,h-m,"#ffffff10"),g(a,"#ffffff70",c*1.5);for(let{x:f,y:x,radius:T,color:B}of r)b(a,f,x,T,`${B}50`),g(a,B,c*1.5);
n.draw(a,c*1.3);for(let{x:f,y:x,team:T,entity:B,traits:$}of s){if(B===i?.entity)continue;if(!T){p(a,f,x,c*3,c*3,B.remembered?"#8794a3":"#ecd9a8");continue}let I=B.
remembered?u(T,-.4):T,_t=Math.max(c*7,S($.body)*2.2);$.orders?b(a,f,x,c*4.5,I):p(a,f,x,_t,_t,I),g(a,i&&B.seat===i.entity.seat?"#ffffff":ds,c*1.5)}i&&R(a,i,i.heading,
()=>{A(a,G(10*c,10*c,je),"#ffffff"),g(a,ds,c*1.5)})}};var Vi=["free","moving","attacking","holding"],xe=o=>Vi[o.get("orders.task")],hs=["","That unit is gone","That unit takes no such order","There is no unit to or\
der","The target is lost","That cannot be attacked"],[ve,Wi]=["#8cf09a","#ff6a4d"],Ze=8,Hi=60,tn=class{constructor(t,e){this.battle=t;this.pieces=e}battle;pieces;#t=new Set;#e;get own(){
return this.pieces().filter(({entity:t,traits:e})=>e.orders&&t.seat===this.battle.seat)}get selected(){return this.own.filter(({entity:t})=>this.#t.has(t))}get addressed(){
let{own:t,selected:e}=this,n=t.filter(({entity:s})=>!s.get("controls.driven"));return[e,n].find(s=>s.length>0)??t}select(...t){this.#t=new Set(t)}beginDrag(t){this.#e=
t}endDrag(t){let e=this.#e;if(!e)return;this.#e=void 0;let n=(r,a,c)=>c>=Math.min(r,a)-Ze&&c<=Math.max(r,a)+Ze,s=this.own.filter(({x:r,y:a})=>n(e.x,t.x,r)&&n(e.
y,t.y,a)),i=E(e,t)<Ze?ms(t,this.own).slice(0,1):s;this.select(...i.map(({entity:r})=>r))}send(t){let e=this.pieces().filter(({entity:s,traits:i})=>i.health&&s.team>=
0&&s.team!==this.battle.team),[n]=ms(t,e);return n?this.#n("attack",{target:n.entity.id}):this.move(t)}move(t){let{x:e,y:n}=this.battle.terrain.nearest(t);return this.#n(
"move",{x:e,y:n})}stop(){return this.#n("stop")}dismiss(){return this.#n("dismiss")}driveAnother(){let{own:t,selected:e}=this,n=t.findIndex(({entity:i})=>i.get(
"controls.driven")),s=e.find(i=>i!==t[n])??t[(n+1)%t.length];return this.select(),s!==void 0&&this.battle.controls.command("drive",{unit:s.entity.id})}draw(t,e){
for(let i of this.own){let{entity:r,traits:a}=i,c=S(a.body)+5;this.#t.has(r)?_(t,i,c,ve,1.8):r.get("controls.driven")||rt(t,[3,4],()=>_(t,i,c,ve,1.1));let l=xe(
r);if(l!=="moving"&&l!=="attacking")continue;let d=this.pieces().find(f=>l==="attacking"&&f.entity.id===r.get("orders.target")),m=d??{x:r.get("orders.x"),y:r.get(
"orders.y")},h=l==="moving"?ve:Wi;q(t,.6,()=>rt(t,[6,5],()=>N(t,i,m,h,1.2))),_(t,m,d?S(d.traits.body)+6:7,h,1.8)}if(!this.#e)return;let{x:n,y:s}=this.#e;p(t,(n+
e.x)/2,(s+e.y)/2,Math.abs(e.x-n),Math.abs(e.y-s),`${ve}24`),g(t,ve,1)}#n(t,e={}){let n=this.addressed.slice(0,Hi).map(({entity:s})=>s.id);return n.length>0&&this.
battle.controls.command(t,e,n)}};function ms(o,t){return t.filter(e=>E(o,e)<S(e.traits.body)+Ze).sort((e,n)=>E(o,e)-E(o,n))}function en(o,t){let e=n=>n<0?"#e6e2d4":lt(o,n);return t.having("capture_point.x").map(n=>{let s=r=>n.get(`capture_point.${r}`),i=s("progress")*o.scene.tick_ms/
1e3;return{x:s("x"),y:s("y"),radius:s("radius"),holder:s("holder"),color:e(s("holder")),takerColor:e(s("taker")),progress:w(i/(n.kind.traits.capture_point?.takes??
1))}})}var fs="#ff6a4d",Dn="#ffd75e",Di=6,qi=.4,nn=class{constructor(t){this.view=t;t.on("markCreate",e=>this.#t.set(e.id,this.#t.get(e.id)??{...e,strength:0}))}view;#t=new Map;#e=new Map;#n=0;light(t,{
x:e,y:n}){this.#e.set(t,{x:e,y:n,until:this.#n+Di})}update(t){this.#n+=t;for(let[e,n]of this.#t){let s=this.view.marks.has(e);n.strength=w(n.strength+(s?t:-t)/qi),
!s&&n.strength===0&&this.#t.delete(e)}for(let[e,{until:n}]of this.#e)n<this.#n&&this.#e.delete(e)}draw(t,e=1){let n=this.#n*.8%1,s=(i,r,a,c)=>{t.globalAlpha=c*.3,
Z(t,i,r,a),t.globalAlpha=c*(1-n),_(t,i,r*(.2+n*.8),a,1.4*e),t.globalAlpha=c,b(t,i.x,i.y,2.6*e,a)};for(let i of this.#t.values())s(i,Math.max(i.size/2,10*e),fs,i.
strength);for(let i of this.#e.values())s(i,22+14*e,Dn,w(i.until-this.#n)),_(t,i,7*e,Dn,1.4*e);t.globalAlpha=1}drawPointers(t,e,n){let{left:s,right:i,top:r,bottom:a}=e.
bounds,c=[...this.#e.values()].map(l=>({...l,team:Dn}));for(let l of[...n,...c]){if(e.shows(l,10))continue;let d={x:w(l.x,s+12,i-12),y:w(l.y,r+12,a-12)};R(t,d,st(
e,l),()=>{A(t,G(7,7,je),l.team??fs),g(t,"#0b1018c0",1)})}}};function v(o){let t=document.getElementById(o);if(!t)throw new Error(`the page has no #${o}`);return t}function y(o,t,...e){let n=Object.assign(document.createElement(
o),{className:t});return n.append(...e),n}function Rt(o,t,...e){return Object.assign(y("button",o,...e),{type:"button",onclick:t})}function Ft(o,t){return o.style.
setProperty("--team",t),o}function P(o,t){o.textContent!==t&&(o.textContent=t)}function nt(o,t){o.style.setProperty("--fill",t.toFixed(2))}function dt(o){for(let t of document.
querySelectorAll("[data-screen]"))t.hidden=t.dataset.screen!==o,t.hidden||t.querySelector("[data-focus]")?.focus()}var H=o=>o.replaceAll(/[_-]/g," ").replace(/^./u,
t=>t.toUpperCase());function we(o){let t=Math.max(0,Math.ceil(o));return`${Math.floor(t/60)}:${String(t%60).padStart(2,"0")}`}var us=.25,on=(o,{index:t})=>o.get(`weapons.${t}.shots`),sn=class{constructor(t,e){this.battle=t;e.on("create",i=>{i.has("body.x")&&this.all.push(this.#t(i))});
let{epoch:n,tick:s}=e.frame;e.on("tick",i=>{(i.epoch!==n||i.tick>s+1)&&this.#e(),{epoch:n,tick:s}=i}),e.on("remove",i=>{let r=this.all.find(a=>a.entity===i);r&&
(!i.remembered&&!document.hidden&&this.fading.set(r,1),this.all=this.all.filter(a=>a!==r))})}battle;all=[];fading=new Map;get own(){return this.all.find(({entity:t})=>t.
get("controls.driven"))}move(t){for(let[e,n]of this.fading)n>t/us?this.fading.set(e,n-t/us):this.fading.delete(e);for(let e of this.all){let{entity:n}=e,s=ze(n),
[i,r]=[s.x-e.x,s.y-e.y],a=(c,l)=>t>0?j(c,l/t,et(8,t)):c;e.velocity={x:a(e.velocity.x,i),y:a(e.velocity.y,r)},e.driven+=e.traits.hover?t*40:i*Math.cos(s.heading)+
r*Math.sin(s.heading),e.unprinted+=E(e,s)+Math.abs(ht(e.heading,s.heading))*10,n.remembered||(e.age+=t);for(let c of e.guns)c.bearing=L(n.get(`weapons.${c.mount.
index}.bearing`));e.team=n.team<0?void 0:lt(this.battle,n.team),Object.assign(e,s)}}#t(t){let e=J(t.kind.traits,this.battle.catalog).map(s=>({mount:s,bearing:0,
recoil:0,charged:0,shots:on(t,s)})),n={velocity:C,driven:0,age:0,unhurt:Number.POSITIVE_INFINITY,unprinted:0};return{...ze(t),...n,entity:t,guns:e,team:void 0,health:ct(
t)}}#e(){this.fading.clear();for(let t of this.all){Object.assign(t,ze(t.entity),{health:ct(t.entity)});for(let e of t.guns)e.shots=on(t.entity,e.mount)}}};var ps=4.5,gs=.1,rn=class{constructor(t,e,n,s){this.camera=t;this.effects=e;this.beams=n;this.sounds=s}camera;effects;beams;sounds;#t=new WeakSet;animate(t,e,n){
let{entity:s,traits:i}=t,r=ct(s),a=!s.remembered&&!this.#t.delete(t);s.remembered&&this.#t.add(t),t.unhurt=a&&r<t.health?0:t.unhurt+n,t.health=r;for(let d of t.
guns){let m=on(s,d.mount);d.recoil*=1-et(9,n),a&&m!==d.shots&&this.#n(t,d,e),d.shots=m,this.#e(t,d,n)}if(!a||!t.team)return;let c=d=>Math.random()<n*d,l=E(C,t.velocity);
r<.4&&c(9)&&this.effects.smoulder(k(t,t.heading,-10)),(i.tracks||i.wheels)&&t.unprinted>=ps&&this.effects.trackMarks(t),i.hover&&c(4+l/12)&&this.effects.downwash(
t,S(i.body)*.8),t.unprinted%=ps,e&&this.sounds.engine(i,l)}show({name:t,values:e},n){let{effects:s,sounds:i,camera:r}=this,{x:a=0,y:c=0,radius:l=0,size:d=0,on:m=0,
amount:h=0}=e,f={x:a,y:c},x=T=>{i.blast(T,f),r.shake(T/12*(1-E(f,n)/350))};switch(t){case"impact":l>0?s.explosion(f,Math.max(14,l*.8)):s.ricochet(f,m>0),x(l);break;case"\
destroyed":s.wreck(f,w(d,14,60)),x(w(d,14,60)*2);break;case"collected":s.flourish(f,"#6fe88a"),i.collected(f);break;case"placed":s.flourish(f,"#ffe3a0"),i.placed();
break;case"hurt":r.shake(1+h/40),i.hurt();break;case"hit":case"empty":case"cooling":i[t]();break}}#e(t,e,n){let{index:s,weapon:i}=e.mount,r=e.charged;e.charged=
t.entity.get(`weapons.${s}.charging`)&&!t.entity.remembered?r+n:0,Math.floor(e.charged/gs)>Math.floor(r/gs)&&e.charged<i.charge&&this.sounds.charging(e.charged/
i.charge,t)}#n(t,e,n){let{mount:s,bearing:i}=e,{barrel:r,barrels:a,spacing:c}=s.weapon,[l,d]=[At(s),it(t,s)],m=(e.shots%a-(a-1)/2)*c,h=k(d,i,r,m);e.recoil=l*1.2,
Dt(s.ammunition)?this.beams.fire(d,i,s):s.shape==="launcher"?this.effects.backblast(k(d,i,-r/2,m),i):this.effects.muzzleFlash(h,i,l),this.sounds.shot(s,h),n&&this.
camera.shake(l-1.3)}};var Ki=.4,Ji=220,Yi=250,an=class{constructor(t,e,n){this.effects=n;this.#o=Et(Object.values(t.catalog).find(Dt)??{}),e.on("event",({name:s,values:{x:i=0,y:r=0,heading:a=0,
damage:c=0}})=>{s!=="beam"||document.hidden||this.#e.push({x:i,y:r,heading:L(a),might:w(c/Yi)})})}effects;#t=[];#e=[];#n=[];#o;fire(t,e,n){this.#t.push({...t,heading:e,
mount:n})}update(t){this.#n=this.#n.filter(e=>(e.age+=t/Ki,e.age<1));for(let e of this.#e.splice(0)){let n=this.#t.findIndex(c=>Xi(c,e)),[s]=n<0?[]:this.#t.splice(
n,1),i=s?Math.min(s.mount.weapon.barrel,E(s,e)):-Ji,[r,a]=[k(s??e,e.heading,i),s?.mount.color??this.#o];this.#n.push({from:r,to:e,ends:[s?1:0,1],color:a,might:e.
might,age:0}),this.effects.sear(e,a,e.might)}for(let{heading:e,mount:n,...s}of this.#t.splice(0)){let[i,r]=[k(s,e,n.weapon.barrel),k(s,e,n.weapon.range)];this.#n.
push({from:i,to:r,ends:[1,0],color:n.color,might:.5,age:0})}}draw(t){t.save(),t.lineCap="round";for(let{from:e,to:n,ends:s,color:i,might:r,age:a}of this.#n)for(let[
c,l,d]of[[i,4.5,.25],[i,2,.8],["#ffffff",.8,1]]){let m=t.createLinearGradient(e.x,e.y,n.x,n.y);for(let[h,f]of s.entries())m.addColorStop(h,f?c:`${c}00`);t.strokeStyle=
m,t.globalAlpha=d*(1-a),t.lineWidth=l*(1+r*2)*(1-a*.6),t.beginPath(),t.lineTo(e.x,e.y),t.lineTo(n.x,n.y),t.stroke()}t.restore()}};function Xi(o,t){let e=E(o,t);
return e<30||Math.abs(ht(st(o,t),t.heading))<.05+20/e}var Qi="#a9bfd690",cn=class{constructor(t,e,n){this.battle=t;this.camera=e;this.units=n}battle;camera;units;#t;drawGrounded(t){let e=this.#s().filter(({traits:i})=>!i.
flight);for(let i of e)i.entity.remembered||qt(t,i);let{own:n,fading:s}=this.units;n&&_(t,n,S(n.traits.body)+4,"#ffffff50",1);for(let[i,r]of s)q(t,r,()=>this.#n.
draw(t,i,i));for(let i of e)this.#e(t,i);for(let i of this.#o()){let r=Tt(i.traits),a={x:i.x+r*pt.x,y:i.y+r*pt.y};this.#n.drawShadow(t,{...i,...a})}}drawAloft(t){
for(let e of this.#o())this.#e(t,e)}drawPlan(t,e,n){let s=J(e.traits,this.battle.catalog).map(i=>({mount:i,bearing:e.heading}));q(t,.85,()=>this.#n.draw(t,e,{team:Ct,
guns:s,tint:n}))}drawLabels(t){let{battle:e}=this;for(let{entity:n,x:s,y:i,health:r,unhurt:a,traits:c,team:l="#e6dfc8"}of this.#s()){if(n.remembered||n.team<0&&
a>1.5)continue;let d=S(c.body),[m,h]=[i-d-8,w(d*1.3,28,70)],f=!c.orders&&n.team>=0;if(c.health&&!(f&&r===1)&&(p(t,s,m,h+2,4.4,"#0b1018d0",2),p(t,s-h/2*(1-r),m,h*
r,2.4,l,1)),n.seat<0||c.controls?.escort)continue;let x=e.roster.has(n.seat)?"#ffffff":u(l,.45);Gt(t,ut(e,n.seat),{x:s,y:m-5},x,90)}}#e(t,e){e.entity.remembered?
q(t,.55,()=>this.#n.draw(t,e,{...e,tint:Qi})):this.#n.draw(t,e,{...e,flash:w(.4-e.unhurt*5)});for(let{mount:n,bearing:s,charged:i}of e.guns){if(i===0)continue;let r=k(
it(e,n),s,n.weapon.barrel),a=3+w(i/n.weapon.charge)*8;Z(t,r,a*z(1.2,1.5),n.color),Z(t,r,a*.6,"#ffffff")}}get#n(){let{scale:t}=this.camera;return this.#t?.scale!==
t&&(this.#t={scale:t,sprites:new yt(t,this.battle.catalog)}),this.#t.sprites}#o(){return this.#s().filter(({traits:t})=>t.flight)}#s(){return this.units.all.filter(
t=>this.camera.shows(t,S(t.traits.body)+48))}};var ys=3,Zi=16,tr=24;function bs(o,t,{mount:e,bearing:n},s,i){let{weapon:r,ammunition:a}=e,c={...it(t,e),z:Ot(t,o)},l=w(E(c,s),Zi,r.range),d=k(c,n,l),m=r.high_arc?
void 0:i.find(X=>nr(d,X,l,e)),h=m?Ot(m,o)-ft(m.traits.body)/2:o.heightAt(d.x,d.y)+r.aim_above,{speed:f=1,gravity:x=0}=a.projectile??{},T=er(f,x,l,h-c.z,r.high_arc),
B=w(T,-L(r.depression),L(r.elevation)),$=(X,{x:xt,y:te})=>a.missile?o.heightAt(xt,te)+a.missile.altitude:c.z+X*Math.tan(B)-x*(X/(f*Math.cos(B)))**2/2,I=a.projectile?
r.range*3:r.range*(a.missile?1:Math.cos(B)),_t=i.filter(X=>Math.abs(k(C,-n,X.x-c.x,X.y-c.y).y)<S(X.traits.body)),so=[c],[Fn,In]=[c,void 0];for(let X=ys;X<=I&&!In;X+=
ys){let xt=k(c,n,X),te={...xt,z:$(X,xt)},io=o.heightAt(xt.x,xt.y);if(Fn={...xt,z:Math.max(te.z,io)},so.push(Fn),In=_t.find(Ls=>or(Ls,te,o)),te.z<=io)break}return{
path:so,end:Fn,laidOn:d,scatter:r.scatter*l/r.range,struck:In}}function er(o,t,e,n,s){if(t===0)return Math.atan2(n,e);let i=Math.sqrt(Math.max(0,o**4-t*(t*e*e+2*
n*o*o)));return Math.atan2(o*o+(s?i:-i),t*e)}function nr(o,t,e,{ammunition:n}){if(!t.course)return!1;let s=e/(n.projectile?.speed??n.missile?.speed??Number.POSITIVE_INFINITY),
i=k(C,-st(C,t.course),o.x-t.x,o.y-t.y),r=i.x-w(i.x,0,E(C,t.course)*s);return Math.hypot(r,i.y)-S(t.traits.body)<tr}function or(o,t,e){if(!Vt(o,t))return!1;let n=Ot(
o,e)-t.z;return n>=0&&(Tt(o.traits)===0||n<=ft(o.traits.body))}var sr=[{seconds:.11,opacity:.18,width:.7},{seconds:.06,opacity:.4,width:1},{seconds:.022,opacity:1,width:1.3}],ir=[[1,0],[.55,.5],[-.55,.5],[-1,1.1]],vs=({kind:o})=>w(
1.2+(o.traits.explodes?.radius??0)/50,1,2.6);function qn({x:o,y:t,z:e},n){return{x:o,y:t-(e-n.heightAt(o,t))*.4}}var ln=class{constructor(t,e,n){this.battle=t;this.
view=e;this.effects=n;this.#t=new Set(t.kinds.flatMap(({traits:{weapon:s}})=>s?.high_arc?s.ammunition:[]))}battle;view;effects;#t;draw(t,e){t.lineCap="round";for(let n of this.
view.having("projectile.x"))this.#e(t,n,e);for(let n of this.view.having("missile.x")){let s={x:n.get("missile.x"),y:n.get("missile.y")};xs(t,s,n.get("missile.l\
ift"),2.4),this.#o(t,n,s,L(n.get("missile.heading")),e)}t.lineCap="butt"}#e(t,e,n){let[{view:s},{terrain:i},{traits:r,name:a}]=[this,this.battle,e.kind],c=ae(s,
e),l=c.z-i.heightAt(c.x,c.y);if(l<0)return;let d=this.#t.has(a),m=x=>d?qn(x,i):x,h=m(c);if(xs(t,c,d?0:l,vs(e)+.6),d&&this.#n(t,e),r.look?.shape==="missile"){this.#o(
t,e,h,Math.atan2(e.get("projectile.vy"),e.get("projectile.vx")),n);return}let f=vs(e)*(1+Math.min(l,400)/400);r.explodes&&Math.random()<n*40&&this.effects.shellSmoke(
h,f);for(let{seconds:x,opacity:T,width:B}of sr)t.globalAlpha=T,N(t,m(ae(s,e,x)),h,Et(r),f*B);t.globalAlpha=.45,Z(t,h,f*4,Et(r)),t.globalAlpha=1,b(t,h.x,h.y,f*.75,
"#fffbe8")}#n(t,e){let n=e.kind.traits.explodes?.radius??10;for(let s=0;s<3;s+=.008){let i=ae(this.view,e,-s);if(!(i.z>this.battle.terrain.heightAt(i.x,i.y))){q(
t,1.2-s*.6,()=>{b(t,i.x,i.y,n*w(1-s/1.6),"#ff5a3028"),_(t,i,n,"#ff6a4db0",1.2)});return}}}#o(t,e,n,s,i){let{missile:r,projectile:a}=e.kind.traits,c=Math.min(40,
(r?.speed??a?.speed??0)*i);for(let l=z(0,11);l<c;l+=11)this.effects.exhaust(k(n,s,-7-l));N(t,n,k(n,s,-z(11,17)),"#ffb338",2.4),q(t,.7,()=>Z(t,k(n,s,-7),8,Et(e.kind.
traits))),R(t,n,s,()=>{A(t,G(6,3,ir),"#eef0ec"),g(t,"#0d1218",.6)})}};function xs(o,t,e,n){b(o,t.x+e*pt.x,t.y+e*pt.y,n,gt)}var ws=.4,ks=.22,[rr,Kn,ar]=["#ffffffe0","#ffc857","#ff6a4d"],dn=class{constructor(t,e,n){this.battle=t;this.view=e;this.scenery=n;e.on("event",({name:s})=>{s===
"hit"&&(this.#e=0)})}battle;view;scenery;#t=new WeakMap;#e=ks;traverse(t,e,n){this.#e+=n;for(let s of t.guns){let{facing:i,arc:r,weapon:a}=s.mount,[c,l]=[L(a.traverse),
t.heading+i],[d,m]=[this.#t.get(s)??s.bearing,st(it(t,s.mount),e)],h=T=>w(ht(l,T),-r/2,r/2),f=r<M?h(m)-h(d):ht(d,m),x=l+h(d)+w(f,-c*n,c*n);s.bearing+=w(ht(s.bearing,
x),-c*ws,c*ws),this.#t.set(s,s.bearing)}}draw(t,e,n,s){let[i]=e.guns;if(!i)return;let r=s.flatMap(I=>I===e?[]:[this.#n(I)]),a=[...this.scenery,...r],c=bs(this.battle.
terrain,e,i,n,a),{end:l,laidOn:d,struck:m}=c,f=E(e,l)<E(e,d)-14&&!m?.hostile,x=m?.hostile?ar:rr;this.#o(t,c,i);let{explodes:T}=i.mount.ammunition;T&&(b(t,l.x,l.
y,T.radius,"#ffffff12"),g(t,"#ffffff48",.8)),f?Ms(t,l,0,5,Kn):b(t,l.x,l.y,2,x);let B=Ne(this.view,e.entity,i.mount),$=Math.max(9,c.scatter);q(t,f?.5:1,()=>cr(t,
d,$,B,x,i.mount.color)),this.#e<ks&&Ms(t,d,$*.6,$+4,"#ffffff")}#n(t){let{x:e,y:n,heading:s,traits:i,entity:r,velocity:a}=t,c=r.team>=0&&r.team!==this.battle.team;
return{x:e,y:n,heading:s,traits:i,hostile:c,course:c&&i.flight?a:void 0}}#o(t,{path:e},{mount:n}){let{barrel:s,high_arc:i}=n.weapon;t.beginPath();for(let r of i?
e:e.slice(Math.ceil(s/3)+2)){let{x:a,y:c}=i?qn(r,this.battle.terrain):r;t.lineTo(a,c)}rt(t,[2,7],()=>g(t,"#ffffff90",1.2))}};function cr(o,t,e,n,s,i){let{state:r,
progress:a}=n;_(o,t,e,"#0b101860",3),r==="charging"?_(o,t,e,a<1?i:"#ffffff",2+a*1.5,a):_(o,t,e,r==="reloading"?Kn:s,1.4,a),r==="reloading"&&Gt(o,"Reloading",{x:t.
x,y:t.y+e+12},Kn)}function Ms(o,t,e,n,s){for(let[i,r]of[["#0b101890",3.4],[s,1.8]])for(let a=M/8;a<M;a+=M/4)N(o,k(t,a,e),k(t,a,n),i,r)}function Ps(o,t,e){let{radius:n,color:s,takerColor:i,progress:r}=t;b(o,t.x,t.y,n,`${s}1c`),rt(o,[10,7],()=>g(o,`${s}c0`,1.6)),r>0&&_(o,t,n-5,i,4,r),R(o,t,0,()=>{
N(o,C,{x:14,y:12},gt,2),b(o,0,0,4,"#9a9d98"),g(o,O,.8);let a=c=>[0,1,2,3,4].map(l=>({x:l*5,y:c+Math.sin(l-e*6)*l*.5}));A(o,[...a(-30),...a(-18).reverse()],s),g(
o,O,.8),N(o,C,{x:0,y:-31},O,1.8)})}function Ss(o,t,e){for(let n of t.having("pickup.x")){let s={x:n.get("pickup.x"),y:n.get("pickup.y")},{shape:i,color:r}=n.kind.
traits.look??{},a=r||"#3fc463";q(o,.45+Math.sin(e*4)*.15,()=>Z(o,s,22,a)),R(o,s,Math.sin(e*2)*.15,()=>{p(o,0,0,16,14,"#f2f4ee",2.5),g(o,O,.9),p(o,0,0,10,3.4,a),
i==="repair_kit"&&p(o,0,0,3.4,10,a)})}}var lr=.07,mn=class{constructor(t,e){this.seat=t;let{battle:n,view:s,camera:i,sound:r}=t,{terrain:a}=n,c=n.scenery.map(bo);this.#t=n,this.#e=s,this.units=new sn(
n,s),this.orders=new tn(n,()=>this.units.all),this.builder=new Ye(n,s,c,()=>this.units.all),this.#n=St(i.canvas,{alpha:!1}),this.#o=new Yt(ye,a,c),this.#s=new Jt(
a,c),this.#i=new Qt(this.#o,i),this.#r=new nn(s),this.#a=new an(n,s,this.#i),this.#c=new ln(n,s,this.#i),this.#l=new rn(i,this.#i,this.#a,e),this.#d=new cn(n,i,
this.units),this.#h=new dn(n,s,c),this.#f=new Qe(v("minimap"),ye,a,c);let l=n.scene.map.places?.find(({use:d,team:m})=>d==="spawn"&&m===n.team);this.#u=l??{x:a.
width/2,y:a.height/2},s.on("event",d=>{if(this.#l.show(d,this.#u),d.name!=="beacon")return;let{seat:m=-1,x:h=0,y:f=0}=d.values;this.#r.light(m,{x:h,y:f}),r.chime(
880,1320)})}seat;units;orders;builder;#t;#e;#n;#o;#s;#i;#r;#a;#c;#l;#d;#h;#f;#u;#p=0;#m=0;update(t){let{camera:e,sound:n,input:s}=this.seat;this.#p+=t,this.units.
move(t);let{own:i,all:r}=this.units;this.#u=n.listener=i??this.#u;let a=w((i?.guns[0]?.mount.weapon.range??0)/1300,.25,.5);e.lead(this.#u,s.pointer,a,this.#t.terrain,
t),i&&this.#y(i)&&this.#h.traverse(i,s.pointer,t),this.#i.particles.update(t);for(let l of r)this.#l.animate(l,l===i,t);this.#a.update(t);let c=r.filter(({entity:l,
traits:d})=>d.sight&&l.team===this.#t.team);this.#s.update(c,r,t),this.#r.update(t)}draw(t){let[{camera:e,input:n},{own:s,all:i},r]=[this.seat,this.units,this.#n],
a=en(this.#t,this.#e);this.#o.draw(r,e,t),this.#s.draw(r);for(let l of a)e.shows(l,l.radius)&&Ps(r,l,this.#p);this.#r.draw(r),Ss(r,this.#e,this.#p),this.orders.
draw(r,n.pointer),this.#d.drawGrounded(r),this.#i.particles.draw(r),this.#c.draw(r,t),this.#a.draw(r),this.#d.drawAloft(r),this.#d.drawLabels(r);let c=i.filter(
({entity:l,traits:d})=>d.orders&&l.team!==this.#t.team);this.#r.drawPointers(r,e,c),this.builder.offer!==void 0?this.#g(r,n.pointer):s&&this.#y(s)&&!n.shift&&this.#h.
draw(r,s,n.pointer,i),!(this.#p<this.#m)&&(this.#m=this.#p+lr,this.#f.draw({camera:e,fog:this.#s,signals:this.#r,pieces:i,own:s,outposts:a}))}#y(t){return xe(t.
entity)==="free"||this.seat.input.held.some(e=>e!=="scoreboard")}#g(t,e){let{builder:n}=this,s=n.siteAt(e);if(!s)return;t.beginPath();for(let{x:a,y:c}of n.anchors)
t.moveTo(a+n.reach,c),t.arc(a,c,n.reach,0,M);t.fillStyle="#9fdcff24",t.fill();let i=n.refusalOf(s),r=J(s.traits,this.#t.catalog)[0]?.weapon.range??s.traits.sight?.
range;r&&rt(t,[8,8],()=>_(t,s,r,"#ffffff80",1.2)),this.#d.drawPlan(t,s,i?"#ff4a30a0":"#8cf09a60"),Gt(t,i,{x:s.x,y:s.y+S(s.traits.body)+14},"#ffb4a4")}};var Os={tracks:"Turns on the spot.",wheels:"Fast, but steers only while it rolls.",hover:"Slides sideways.",flight:"Flies over everything."},Ts=o=>Object.keys(Os).
find(t=>o[t]);function dr({weapon:o,ammunition:t}){return o.charge?"hold to charge, release to fire":o.high_arc?"lobs shells over cover":t.missile?"follows the \
ground and homes":o.burst>1?`${o.burst} shots at a time`:Dt(t)?"strikes at once":t.explodes?"explosive shells":"rapid fire"}function mr({weapon:o,ammunition:{shot:t,
explodes:e}}){let[n,s]=[t?.damage??0,t?.up_to||(t?.damage??0)],i=(o.charge?s:(n+s)/2)+(e?.damage??0),r=Math.ceil(o.magazine/o.burst);return i*o.magazine/(r*o.charge+
(r-1)*o.cooldown+o.reload||1)}function hn(o,t,e){let n={Armour:c=>c.health?.points??0,Speed:c=>c[Ts(c)??"tracks"]?.speed??0,Range:c=>J(c,e)[0]?.weapon.range??0,
Firepower:c=>J(c,e).reduce((l,d)=>l+mr(d),0)},s=e[o]??{},i=Object.entries(n).map(([c,l])=>{let d=y("div","bar");return nt(d,l(s)/Math.max(1,...t.map(m=>l(e[m]??
{})))),y("div","",y("span","caption",c),d)}),r=Ts(s),a=J(s,e).map(c=>` ${H(c.name)}: ${dr(c)}.`);return y("div","facts",...i,y("p","",r?Os[r]:"",...a))}function fn(o,t,e,n){let s=Rt("card",n,y("kbd","",o<9?String(o+1):""),t,H(e));return s.dataset.kind=e,s}var un=class{constructor(t,e){this.battle=t;this.view=e;this.element.hidden=!0}battle;view;element=y("div","garage panel");#t=[];#e=y("div","");#n;#o=!1;get shown(){
return!this.element.hidden}toggle(){this.#o=!this.#o}choose(t){this.#t[t]&&(this.battle.controls.command("choose",{vehicle:t}),this.#o=!1)}get chosen(){let[t]=this.
view.having("spawner.chosen");return t?.kind.traits.spawner?.units[t.get("spawner.chosen")-1]}update(t){let{catalog:e}=this.battle,n=this.view.having("spawner.c\
hosen")[0]?.kind.traits.spawner?.units??[];if(this.element.hidden=n.length<2||!(this.#o||t),!this.shown)return;this.#t.length===0&&(this.#t=n.map((i,r)=>fn(r,Kt(
i,e),i,()=>this.choose(r))),this.element.append(y("span","caption","Your next vehicle"),y("div","cards",...this.#t),this.#e));let s=n.indexOf(this.chosen??"");if(s!==
this.#n){this.#n=s;for(let[i,r]of this.#t.entries())r.ariaPressed=String(i===s);this.#e.replaceChildren(this.chosen?hn(this.chosen,n,e):"")}}};var Cs=({units:o})=>o.own?.guns[0]?.mount.weapon.charge,pn=({orders:o})=>o.own.length>1,It=({builder:o})=>o.offer!==void 0,hr=[["W A S D","drive"],["Q E","slide\
 sideways",({units:o})=>o.own?.traits.hover?.strafe],["Space","brake"],["Click","fire",o=>!Cs(o)&&!It(o)],["Hold click","charge, release to fire",o=>Cs(o)&&!It(
o)],["F","second weapon",({units:o})=>o.own?.guns.some(({mount:t})=>t.trigger==="alt_fire")],["R","reload"],["Right click","order: move or attack",o=>!It(o)],["\
X","order: stop",pn],["Z","order: as you were",pn],["Shift drag","select units",pn],["C","drive another unit",pn],["Digits","build",o=>o.builder.offers.length>0&&
!It(o)],["Click","place",It],["Wheel","turn it",It],["Esc","put it back",It],["V","change vehicle"],["G","beacon"],["Tab","scores"]],fr=3e4,gn=class{constructor(t){
this.stage=t}stage;element=y("dl","help panel");#t=performance.now();#e=sessionStorage.getItem("help");#n="";toggle(){this.#e=this.#o?"closed":"open",sessionStorage.
setItem("help",this.#e)}get#o(){return this.#e?this.#e==="open":performance.now()-this.#t<fr}update(){let t=this.#o?hr.filter(([,,n])=>!n||n(this.stage)):[];t.push(
["H",this.#o?"hide this":"help"]);let e=t.map(([,n])=>n).join();e!==this.#n&&(this.#n=e,this.element.replaceChildren(...t.flatMap(([n,s])=>[y("dt","",n),y("dd",
"",s)])))}};var yn=class{constructor(t,e){this.battle=t;this.builder=e}battle;builder;element=y("div","shop panel");#t=y("b","");#e=y("span","");#n=[];update(t){let{purse:e,
offers:n,offer:s}=this.builder;if(this.element.hidden=!t||n.length===0,!e||this.element.hidden)return;this.#n.length===0&&this.#o();let[i,r]=[e.get("builder.fun\
ds"),e.get("builder.standing")],a=e.kind.traits.builder?.limit??0;P(this.#t,String(i)),P(this.#e,`${r} of ${a} built`);for(let[c,l]of this.#n.entries())l.ariaPressed!==
String(c===s)&&(l.ariaPressed=String(c===s)),l.classList.toggle("dear",i<(n[c]?.cost??0)||r>=a)}#o(){this.#n=this.builder.offers.map(({kind:e,cost:n},s)=>{let i=fn(
s,Kt(e,this.battle.catalog),e,()=>this.builder.toggle(s));return i.append(y("b","cost",String(n))),i});let t=y("div","purse",y("span","caption","Funds"),this.#t,
this.#e);this.element.append(t,y("div","cards",...this.#n))}};var bn=class{constructor(t){this.orders=t}orders;element=y("div","squad");#t=[];update(){let{own:t,selected:e}=this.orders,n=t.some(({entity:s})=>!s.get("contro\
ls.driven"))?t:[];(n.length!==this.#t.length||n.some((s,i)=>s!==this.#t[i]?.piece))&&this.#e(n);for(let{piece:s,row:i,task:r,bar:a}of this.#t){let[c,l]=[xe(s.entity),
s.entity.get("controls.driven")];P(r,c!=="free"?c??"":l?"you":"on its own"),nt(a,ct(s.entity)),i.classList.toggle("selected",e.includes(s))}}#e(t){this.#t=t.map(
e=>{let[n,s]=[y("span",""),y("div","bar")],i=Rt("panel",()=>this.orders.select(e.entity),H(e.entity.kind.name),n,s);return{piece:e,row:i,task:n,bar:s}}),this.element.
replaceChildren(...this.#t.map(({row:e})=>e))}};var Es=()=>({name:y("span","caption"),value:y("b",""),bar:y("div","bar")}),vn=class{constructor(t,e){this.view=t;this.sounds=e;t.on("event",({name:n,values:{slot:s=0}})=>{
let i={empty:"#f2604a",cooling:"#ffffff"}[n];i&&this.#e[s]?.bar.animate({boxShadow:[`0 0 0 0.25rem ${i}`,"none"]},300)})}view;sounds;element=y("div","vitals pan\
el");#t=Es();#e=[];#n;update(t){if(this.element.hidden=!t,!!t){t!==this.#n&&this.#o(t),P(this.#t.value,String(t.entity.get("health.points"))),nt(this.#t.bar,t.health),
this.#t.bar.dataset.state=t.health<.35?"low":"sound";for(let{mount:e,name:n,value:s,bar:i}of this.#e){let{ammo:r,state:a,progress:c}=Ne(this.view,t.entity,e),{magazine:l,
burst:d}=e.weapon,m=a==="reloading"||a==="charging";i.dataset.state==="reloading"&&a!=="reloading"&&this.sounds.reloaded(),i.dataset.state=a,P(n,m?a:`${H(e.name)}${e.
trigger==="alt_fire"?" (F)":""}`),P(s,`${Math.ceil(r/d)} / ${Math.ceil(l/d)}`),nt(i,m?c:r/l)}}}#o(t){this.#n=t,this.#e=t.guns.map(({mount:e})=>({...Es(),mount:e})),
P(this.#t.name,H(t.entity.kind.name));for(let{mount:e,value:n,bar:s}of this.#e)n.className="ammo",s.style.setProperty("--rounds",String(Math.ceil(e.weapon.magazine/
e.weapon.burst)));this.element.replaceChildren(...[this.#t,...this.#e].flatMap(({name:e,value:n,bar:s})=>[e,n,s]))}};var xn=class{constructor({battle:t,view:e,panels:n},s,i){this.stage=s;this.garage=new un(t,e),this.help=new gn(s),this.#t=new vn(e,i),this.#e=new bn(s.orders),this.#n=
new yn(t,s.builder);let r=y("div","corner",this.#e.element,this.#o,this.#t.element);n.append(this.help.element,r,this.#n.element,this.garage.element)}stage;garage;help;#t;#e;#n;#o=y(
"p","next panel");update(){let{own:t}=this.stage.units;this.garage.update(!t),this.help.update(),this.#t.update(t),this.#e.update(),this.#n.update(!this.garage.
shown);let{chosen:e}=this.garage;this.#o.hidden=!t||!e||this.stage.orders.own.some(({entity:n})=>n.kind.name===e),P(this.#o,`Next: ${H(e??"")}`)}};var Jn={drawBackdrop:as,portraitOf:Kt,factsOf:hn,blurbs:{deathmatch:"The first team to the kill limit wins.",assault:"Lead a squad past the turrets to the enemy\
 bunker.",defence:"Build turrets together, and outlast every wave.",frontier:"One battle with no end. It keeps your place."},open(o){let t=new Je(o.sound),e=new mn(
o,t),n=new xn(o,e,t);return{bindings:cs(o,e,n),frame(s){e.update(s),e.draw(s),n.update()}}}};var ur=new Map([["tanks",Jn]]),jt=(o="")=>ur.get(o)??Jn;var pr={operator:"Paused by an operator",storage:"Paused until the server can save again",recovering:"Recovering the battle\u2026"},gr=3,yr=12e3;function wn(o){
let t=o?.pause,e=o?.reconnecting,n=e?"Reconnecting\u2026":t?pr[t.reason??""]??"Paused":"";P(v("banner-title"),n),P(v("banner-detail"),e?"":t?.message??""),v("ba\
nner").toggleAttribute("hidden",n==="")}function As(o){let t=v("announcements"),e=y("li","panel",y("b","","Announcement"),o);t.append(e),t.childElementCount>gr&&
t.firstElementChild?.remove(),setTimeout(()=>e.remove(),yr)}function vt(o){P(v("toast"),o),v("toast").animate({opacity:[0,1,1,0],offset:[0,.05,.8,1]},2400)}var br=12,kn=class{constructor(t,e,n){this.battle=t;this.view=e;this.sound=n;let s=Array.from({length:t.scene.unseated_teams??0},(a,c)=>t.scene.teams+c);this.#t=
[...me(t),...s].map(a=>({team:a,name:y("span","caption",Ht(t,a)),value:y("b",""),bar:y("div","bar")}));let[i="",...r]=this.#t.map(({team:a,name:c,value:l,bar:d})=>Ft(
y("div","score",c,l,d),lt(t,a)));v("scores").replaceChildren(i,v("clock"),...r)}battle;view;sound;#t;#e="";#n;#o=[];#s=0;#i=Number.NEGATIVE_INFINITY;update(){let{
view:t}=this,[[e],[n]]=[t.having("match.ends_at"),t.having("waves.wave")],[s,i]=[e?.get("match.ends_at"),e?.get("match.score_limit")];P(v("time"),s?we(t.secondsUntil(
s)):"\u221E");for(let{team:c,name:l,value:d,bar:m}of this.#t){let h=t.having("score.points").find(T=>T.team===c)?.get("score.points")??0,f=this.#r(c),x=c>=this.
battle.scene.teams;m.parentElement?.toggleAttribute("hidden",x&&!n),n&&x?(P(l,"Wave"),P(d,`${n.get("waves.wave")} / ${n.get("waves.total")}`),nt(m,n.get("waves.\
wave")/n.get("waves.total",1))):f!==void 0?(P(l,c===this.battle.team?"Our base":"Their base"),P(d,`${Math.ceil(f*100)}%`),nt(m,f)):(P(d,String(h)),nt(m,i?h/i:0))}
let r=this.#r(this.battle.team),a=n?"Hold the base":r!==void 0?"Destroy their base":i?`First to ${i}`:"";a&&a!==this.#e&&vt(a),this.#e=a,P(v("goal"),n?this.#c(n):
r!==void 0?this.#a():a),this.#l(),this.#d(r??0)}#r(t){let e=this.view.having("garrison.fallen").find(i=>i.team===t),n=e?.kind.traits.garrison?.base??"";if(!e||!this.
battle.catalog[n]?.health)return;let s=this.view.having("health.points").find(i=>i.team===t&&i.kind.name===n);return e.get("garrison.fallen")?0:s?ct(s):1}#a(){let t=this.
view.having("score.points");return`Points ${me(this.battle).map(n=>t.find(s=>s.team===n)?.get("score.points")).join(" : ")}`}#c(t){let[e,n,s]=[t.get("waves.wave"),
t.get("waves.alive"),t.get("waves.next_at")];return e>(this.#n??e)&&(vt(e===t.get("waves.total")?"The last wave":`Wave ${e}`),this.sound.chime(392,311,262)),this.#n=
e,n||!s?`${n} attacking`:`Next wave in ${we(this.view.secondsUntil(s))}`}#l(){let t=en(this.battle,this.view),e=t.map(({holder:n})=>n);if(!(e.join()===this.#o.join()&&
v("outposts").childElementCount===e.length)){for(let[n,s]of this.#o.entries()){if(s===e[n]||![s,e[n]].includes(this.battle.team))continue;let i=s!==this.battle.
team;vt(i?"Outpost taken":"Outpost lost"),this.sound.chime(...i?[440,660]:[440,330])}this.#o=e,v("outposts").replaceChildren(...t.map(({color:n})=>Ft(y("i",""),
n)))}}#d(t){t<this.#s&&-this.view.secondsUntil(this.#i)>br&&(this.#i=this.view.tick,vt("Our base is under attack"),this.sound.chime(622,440,622,440)),this.#s=t}};var Mn=["kills","deaths","damage"],Bs="record.";function Pn(o){let t=[],e=[];for(let n of o.entities.values()){n.has("score.points")&&(t[n.team]=n.get("score.po\
ints"));let s=[...n.kind.slots.keys()].filter(i=>i.startsWith(Bs));s.length!==0&&(e[n.seat]=Object.fromEntries(s.map(i=>[i.slice(Bs.length),n.get(i)])))}return{
scores:t,seats:e}}function Sn(o,{scores:t,seats:e}){let n=new Set(e?.flatMap(c=>Object.keys(c??{}))),s=c=>Mn.includes(c)?Mn.indexOf(c):Mn.length,i=[...n].filter(
c=>Mn.includes(c)||e?.some(l=>l?.[c])).sort((c,l)=>s(c)-s(l)),r=(c,l="")=>e?.[c]?.[l]??0,a=(c,l,d)=>y("tr",l,...d.map(m=>y(c,"",m)));return me(o).map(c=>{let l=Array.
from({length:o.scene.seats},(h,f)=>f).filter(h=>o.teamOf(h)===c).sort((h,f)=>r(f,i[0])-r(h,i[0])).map(h=>{let f=h===o.seat?"own":o.roster.has(h)?"":"bot";return a(
"td",f,[ut(o,h),...i.map(x=>String(r(h,x)))])}),d=y("caption","",Ht(o,c),y("b","",String(t?.[c]??0))),m=y("table","",d,a("th","",["Player",...i.map(H)]),...l);return Ft(
m,lt(o,c))})}var vr=5,xr=7e3,Tn=class{constructor(t,e,n){this.battle=t;this.view=e;this.sound=n;this.#t=new kn(t,e,n),v("feed").replaceChildren(),P(v("fate"),"Get ready"),e.
on("event",s=>this.#o(s))}battle;view;sound;#t;#e="";update(t,e){let{view:n}=this;P(v("ping"),t===void 0?"":`${t} ms`),this.#t.update(),this.#n(e);let s=n.having(
"controls.driven").some(r=>r.get("controls.driven")),i=n.having("spawner.respawn_at")[0]?.get("spawner.respawn_at");v("respawn").toggleAttribute("hidden",s||!i),
P(v("countdown"),`Back in ${Math.max(1,Math.ceil(n.secondsUntil(i??0)))}`)}#n(t){if(v("scoreboard").toggleAttribute("hidden",!t),!t)return;let e=Pn(this.view),n=JSON.
stringify([e,...this.battle.roster]);n!==this.#e&&v("scoreboard").replaceChildren(...Sn(this.battle,e)),this.#e=n}#o({name:t,values:{killer:e=-1,victim:n=-1,reason:s=0,
amount:i=0}}){t==="hurt"&&v("wound").animate({opacity:[Math.min(1,.3+i/120),0]},450),t==="killed"&&n>=0&&this.#s(e,n),!(t!=="place_refused"&&t!=="order_refused")&&
(vt((t==="place_refused"?ls:hs)[s]??"Refused"),this.sound.buzz())}#s(t,e){let{battle:n}=this,s=t<0||t===e,i=l=>Ft(y("b","",ut(n,l)),wo(n,l)),r=s?[i(e)," was des\
troyed"]:[i(t)," destroyed ",i(e)],a=y("li",t===n.seat||e===n.seat?"own":"",...r),c=v("feed");c.append(a),c.childElementCount>vr&&c.firstElementChild?.remove(),
setTimeout(()=>a.remove(),xr),e===n.seat?P(v("fate"),s?"Destroyed":`Destroyed by ${ut(n,t)}`):t===n.seat&&(vt(`${ut(n,e)} destroyed`),this.sound.chime(523,659,784))}};var wr=.026;function Rs(o,t,e,n,s,i){let r=new le(t.view),a=v("panels");a.replaceChildren();let c=jt(t.scene.game).open({battle:t,view:r,camera:n,sound:s,input:e,
panels:a}),l=new Tn(t,r,s);e.bindings=c.bindings;let d=performance.now(),m=0;function h(f){if(i.aborted)return;requestAnimationFrame(h);let x=w((f-d)/1e3,0,.1);
d=f,m=j(m,x,.02),m>wr&&(n.pixelBudget=n.canvas.width*n.canvas.height/2,m=0),n.fit(),r.advance(f),c.frame(x),e.aim(),l.update(o.ping,e.held.includes("scoreboard"))}
dt("battle"),requestAnimationFrame(h)}var kr=900,Mr=24,On=class{muted=!1;listener={x:0,y:0};#t;#e;#n=0;unlock(){if(this.#t)return;let t=new AudioContext,e=new DynamicsCompressorNode(t);e.connect(t.destination);
let n=new AudioBuffer({length:t.sampleRate*2,sampleRate:t.sampleRate});n.getChannelData(0).set(Float32Array.from({length:n.length},()=>z(-1,1))),this.#t={context:t,
output:e,noise:n}}chime(...t){for(let[e,n]of t.entries())this.play({wave:"triangle",hertz:[n,n],seconds:.3,volume:.15,delay:e*.08})}buzz(){this.play({wave:"squa\
re",hertz:[140,110],seconds:.18,volume:.08})}hum(t,e,n){if(this.#t?.context.state!=="running"||this.muted)return;let{context:s,output:i}=this.#t;if(!this.#e){this.#e=
{tone:new OscillatorNode(s),level:new GainNode(s,{gain:0})};let l=new BiquadFilterNode(s,{frequency:420});this.#e.tone.connect(l).connect(this.#e.level).connect(
i),this.#e.tone.start()}let[{tone:r,level:a},c]=[this.#e,s.currentTime];r.type=t,r.frequency.setTargetAtTime(e,c,.1),a.gain.cancelScheduledValues(c).setTargetAtTime(
n,c,.1),a.gain.setTargetAtTime(0,c+.3,.1)}play({wave:t,hertz:e,seconds:n,volume:s,delay:i=0},r=this.listener){let a=s*w(1-E(r,this.listener)/kr)**2;if(!this.#t||
this.muted||document.hidden||a<.005||this.#n>=Mr)return;let{context:c,output:l,noise:d}=this.#t,m=c.currentTime+i,h=($,I,_t)=>$.setValueAtTime(I,m).exponentialRampToValueAtTime(
_t,m+n),f=t==="noise"?new AudioBufferSourceNode(c,{buffer:d,playbackRate:z(.8,1.2)}):new OscillatorNode(c,{type:t}),x=new BiquadFilterNode(c,{frequency:6e3}),T=new GainNode(
c),B=new StereoPannerNode(c,{pan:w((r.x-this.listener.x)/500,-1,1)});h(f instanceof OscillatorNode?f.frequency:x.frequency,...e),h(T.gain,a,.001),f.connect(x).connect(
T).connect(B).connect(l),this.#n++,f.onended=()=>this.#n--,f.start(m),f.stop(m+n)}};var Fs=860,Pr=170,Sr=matchMedia("(prefers-reduced-motion: reduce)"),Cn=class{constructor(t){this.canvas=t;this.fit()}canvas;x=0;y=0;scale=1;pixelBudget=3840*2160;#t=0;#e={
x:0,y:0};fit(){let[t,e]=[Math.max(1,innerWidth),Math.max(1,innerHeight)],n=Math.min(devicePixelRatio,Math.max(1,Math.sqrt(this.pixelBudget/(t*e)))),[s,i]=[Math.
ceil(t*n),Math.ceil(e*n)];(s!==this.canvas.width||i!==this.canvas.height)&&Object.assign(this.canvas,{width:s,height:i}),this.scale=Math.max(.5,Math.round(Math.
sqrt(s*i)/Fs*32)/32)}get bounds(){let[t,e]=[this.canvas.width/this.scale/2,this.canvas.height/this.scale/2];return{left:this.x-t,right:this.x+t,top:this.y-e,bottom:this.
y+e}}get origin(){return{x:Math.round(this.canvas.width/2-(this.x+this.#e.x)*this.scale),y:Math.round(this.canvas.height/2-(this.y+this.#e.y)*this.scale)}}lead(t,e,n,s,i){
let{left:r,top:a}=this.bounds,c=(l,d,m)=>{let h=Math.min(m/2,this[l]-d-Pr);return w(t[l]+(e[l]-this[l])*n,h,m-h)};this.#n({x:c("x",r,s.width),y:c("y",a,s.height)},
i)}#n(t,e){let n=E(this,t)>Fs?1:et(7,e);this.x=j(this.x,t.x,n),this.y=j(this.y,t.y,n),this.#t*=1-et(9,e),this.#e={x:z(-1,1)*this.#t,y:z(-1,1)*this.#t}}shake(t){
Sr.matches||(this.#t=w(t,this.#t,6))}shows(t,e=0){let{left:n,right:s,top:i,bottom:r}=this.bounds;return t.x>n-e&&t.x<s+e&&t.y>i-e&&t.y<r+e}toMap(t){let{left:e,right:n,
top:s,bottom:i}=this.bounds;return{x:j(e,n,t.x/innerWidth),y:j(s,i,t.y/innerHeight)}}frame(t){let{x:e,y:n}=this.origin;t.setTransform(this.scale,0,0,this.scale,
e,n)}};var En=class{constructor(t,e){this.choice=t;this.onGame=e}choice;onGame;#t=[];offer(t){let e=t.map(i=>({...i,modes:i.modes?.filter(r=>!r.ranked)??null}));this.#t=
e;let n=e.find(({name:i})=>i===this.choice.game)??e[0],s=n?.modes?.find(({name:i})=>i===this.choice.mode)??n?.modes?.[0];!n||!s||(this.onGame(n),this.#e(),this.#n(
n,s),v("sign-in").hidden=!1)}#e(){let t=this.#t.flatMap(e=>(e.modes??[]).map(n=>{let s=y("b","",this.#t.length>1?`${e.title}: ${n.title}`:n.title),i=Rt("card",()=>this.#n(
e,n),s,jt(e.name).blurbs[n.name]??"");return Object.assign(i.dataset,{game:e.name,mode:n.name}),i}));v("modes").replaceChildren(...t)}#n(t,e){let n=this.choice,
s=n.game===t.name&&n.mode===e.name,i={};this.choice={game:t.name,mode:e.name,parameters:i},n.game&&n.game!==t.name&&this.onGame(t),Is("modes",h=>h.game===t.name&&
h.mode===e.name);let r=(e.parameters??[]).map(h=>Or(h,s&&n.parameters?.[h.name]||h.default,f=>{i[h.name]=f}));v("parameters").replaceChildren(...r);let[a,c,l]=[
jt(t.name),e.vehicles??[],t.kinds??{}],d=h=>{this.choice.vehicle=h,Is("vehicles",f=>f.kind===h),v("vehicle-facts").replaceChildren(h?a.factsOf(h,c,l):"")},m=c.map(
h=>{let f=Rt("card",()=>d(h),a.portraitOf(h,l),H(h));return f.dataset.kind=h,f});v("vehicles").replaceChildren(...m),d(c.find(h=>h===n.vehicle)??c[0])}};function Is(o,t){
for(let e of v(o).querySelectorAll("button"))e.ariaPressed=String(t(e.dataset))}var Tr=o=>Number.parseInt(o,10)*(o.endsWith("m")?60:1);function Or(o,t,e){let{name:n,
type:s,choices:i,min:r=0,max:a=0}=o,c=y("b",""),l=document.createElement(i?"select":"input");if(l instanceof HTMLSelectElement)l.append(...(i??[]).map(m=>new Option(
H(m),m))),l.value=i?.includes(t)?t:o.default;else{let m=s==="time"?Tr(t):Number(t),h=s==="time"&&(m-r)%30===0?30:1;Object.assign(l,{type:"range",min:r,max:a,step:h,
value:m})}l.name=n;let d=()=>{e(s==="time"?`${l.value}s`:l.value),i||P(c,s==="time"?we(Number(l.value)):l.value)};return l.oninput=d,d(),y("label","",y("span","\
caption",o.title),c,l)}function js(o,{result:t,message:e}){let n=t?.winner??-1,s=t?n<0?"Draw":n===o.team?"Victory":"Defeat":"Battle stopped";P(v("verdict"),s),v("verdict").dataset.verdict=
s,P(v("verdict-detail"),e??(n<0?"":`${Ht(o,n)} ${n<o.scene.teams?"hold":"take"} the field`)),v("results").replaceChildren(...Sn(o,t??Pn(o.view))),dt("result")}function zt(o,t,e,n){
P(v("problem"),o),P(v("problem-detail"),t),P(v("remedy"),e),v("remedy").onclick=n,dt("problem")}function zs({code:o,reason:t},e){if(o===tt.wrongProtocol)zt("Thi\
s page is out of date","The server runs another version.","Reload",()=>location.reload());else if(o===tt.replaced)zt("Playing elsewhere","Another window took ov\
er this player.","Play as a new guest",e);else if(o===tt.kicked)zt("Removed by an operator",t,"Play again",e);else{let n=t?`The connection closed: ${t}.`:"The s\
erver cannot be reached.";zt("Connection lost",n,"Reconnect",e)}}var Yn=o=>o.querySelector("meta[name=build]")?.content,An,Xn;function Qn(o){clearTimeout(Xn),An=o===Yn(document)?void 0:o,o===Yn(document)&&sessionStorage.removeItem(
"reloaded"),An&&Ns(An)}async function Ns(o){let t=await Cr();o===An&&(clearTimeout(Xn),t===o&&Date.now()-Number(sessionStorage.getItem("reloaded"))>6e4?(sessionStorage.
setItem("reloaded",String(Date.now())),location.reload()):Xn=setTimeout(()=>Ns(o),3e3))}async function Cr(){try{let o=await fetch(location.href,{cache:"no-store",
signal:AbortSignal.timeout(3e3)});return Yn(new DOMParser().parseFromString(await o.text(),"text/html"))}catch{return}}var U=sessionStorage,$s="any",to=new Cn(v("field")),Te=new On,Rn=v("name"),ke=new En(JSON.parse(U.getItem("choice")??"{}"),o=>{Bn=o,no()}),ot,Bn,Me,Nt;function Se(){
dt("joining"),Rn.value.trim()!==U.getItem("name")&&(ot?.close(),ot=void 0,U.removeItem("token")),U.setItem("battle",$s),U.setItem("choice",JSON.stringify(ke.choice)),
ot??=eo(),ot.play(ke.choice.game,ke.choice.mode,ke.choice),wn(ot)}function eo(o){let t=new URL("ws",location.href).href.replace(/^http/,"ws"),e=U.getItem("token")??
void 0,n=e&&(U.getItem("refresh")??void 0),s=Rn.value.trim();U.setItem("name",s);let i=new re({url:t,name:s,token:e,refreshToken:n,battle:o});Object.assign(window,
{fogline:i});for(let r of["welcome","reconnected"])i.on(r,a=>{U.setItem("token",a.token),U.setItem("refresh",a.refresh_token),Qn(a.page),ke.offer(a.games??[]),v(
"title").hidden||Rn.focus()});i.on("battle",r=>{U.setItem("battle",r.id);let a=Me?.stop??new AbortController;Me??={input:new Ie(i,to,v("minimap"),a.signal),stop:a},
Nt?.stop.abort(),Nt={battle:r,stop:new AbortController},Rs(i,r,Me.input,to,Te,Nt.stop.signal)}),i.on("ended",r=>{U.removeItem("battle");let a=_s();a&&r.reason!==
"left"?js(a,r):Pe()}),i.on("refused",({code:r,message:a})=>{U.removeItem("battle"),/^(unknown|bad)_/.test(r)?zt("No such battle",a,"Choose again",Pe):zt("No sea\
t",a,"Try again",Se)}),i.on("announcement",As);for(let r of["reconnecting","reconnected","paused","ended"])i.on(r,()=>wn(ot));return i.on("closed",r=>{let a=!i.
welcome&&!o,c=v("title").hidden?Se:Pe;_s(),ot=void 0,wn(ot),Qn(void 0),r.code!==tt.wrongProtocol&&U.removeItem("battle"),(r.code===tt.tokenRefused||r.code===tt.
replaced)&&U.removeItem("token"),r.code===tt.tokenRefused&&e&&a?c():zs(r,c)}),i}function _s(){let o=Nt?.battle;return Nt?.stop.abort(),Me?.stop.abort(),Nt=Me=void 0,
o}function Pe(){dt("title"),no(),ot??=eo()}function no(){Bn&&!v("title").hidden&&jt(Bn.name).drawBackdrop(to,Bn.kinds??{})}function oo(o){Te.muted=o,U.setItem("\
muted",String(o)),P(v("mute"),o?"Sound off":"Sound on")}v("sign-in").onsubmit=o=>{o.preventDefault(),Se()};v("again").onclick=Se;v("change").onclick=Pe;v("leave").
onclick=()=>ot?.leave();v("mute").onclick=()=>oo(!Te.muted);addEventListener("keydown",o=>{Nt&&o.key.toLowerCase()==="m"&&!o.repeat&&oo(!Te.muted)});for(let o of[
"pointerdown","keydown"])addEventListener(o,()=>Te.unlock());addEventListener("resize",no);Rn.value=U.getItem("name")??"";oo(U.getItem("muted")==="true");var Zn=U.
getItem("battle");Zn===$s?Se():Zn?(dt("returning"),ot=eo(Zn)):Pe();
