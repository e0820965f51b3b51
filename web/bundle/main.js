function at(o,t){let e=o.per||1;return o.unit==="px/tick"?e*t/1e3:o.unit==="turn"?e/360:e}var xt=class{name;traits;slots=new Map;constructor(t,e){this.name=t.name,
this.traits=t.traits??{};for(let n of[!1,!0])for(let[s,i]of((n?t.private:t.fields)??[]).entries()){let r=i.smooth||i.unit==="px"||i.unit==="turn";this.slots.set(
i.name,{field:i,index:s,isPrivate:n,continuous:r,steps:at(i,e)})}}};var De=(o,t,e,n)=>Ge(16,o,t,[e,n]),He=(o,t,e)=>Ge(17,o,t,e);function Ge(o,t,e,n){let s=n.map(i=>i<<1^i>>31);return Uint8Array.from([o,...[t,e,...s].flatMap(qe)])}
function qe(o){return o>>>7?[o&127|128,...qe(o>>>7)]:[o]}var qn=250,Kn=64,Lt=class{constructor(t,e){this.scene=t;this.send=e;this.#r=setInterval(()=>{this.#s+=t.tick_ms,(this.#i||this.#s+t.tick_ms>qn)&&this.#c()},t.tick_ms)}scene;send;#t=0;#e=0;#n=0;#o=0;#i=!1;#s=0;#r;hold(...t){
let e=this.#a(t);e!==this.#e&&(this.#e=e,this.#c())}aim(t,e){this.#i||=Math.round(t)!==this.#n||Math.round(e)!==this.#o,this.#n=Math.round(t),this.#o=Math.round(
e)}command(t,e={},n=[]){let s=this.scene.schema.commands??[],i=s.findIndex(l=>l.name===t);if(i<0)return!1;let r=s[i]?.fields??[],a=r.map(l=>Math.round((e[l.name]??
0)*at(l,this.scene.tick_ms))),c=s[i]?.list;return n.length>(c?Kn-r.length:0)?!1:(c&&a.push(...n.map(l=>Math.round(l*at(c,this.scene.tick_ms)))),this.#l(He(++this.#t,
i,a)))}resume(t){this.#e=this.#a(t.scene.schema.keys?.filter((e,n)=>t.#e&1<<n)??[]),this.#t=0,this.aim(t.#n,t.#o),this.#c()}stop(){clearInterval(this.#r),this.#r=
void 0}#a(t){return this.scene.schema.keys?.reduce((e,n,s)=>t.includes(n)?e|1<<s:e,0)??0}#c(){this.#i=!1,this.#s=0,this.#l(De(++this.#t,this.#e,this.#n,this.#o))}#l(t){
return this.#r!==void 0&&this.send(t)}};var X=class o{constructor(t,e,n,s){this.width=t;this.height=e;this.cell=n;this.heights=s;this.columns=Math.ceil(t/n),this.rows=Math.ceil(e/n)}width;height;cell;heights;columns;rows;static of(t){
let e=Uint8Array.from(atob(t.heights??""),n=>n.charCodeAt(0));return new o(t.width,t.height,t.cell,e)}cellHeight(t,e){let n=Math.max(0,Math.min(this.columns-1,t)),
s=Math.max(0,Math.min(this.rows-1,e));return this.heights[s*this.columns+n]??0}heightAt(t,e){let n=t/this.cell-.5,s=e/this.cell-.5,i=Math.floor(n),r=Math.floor(
s),a=n-i,c=this.cellHeight(i,r)*(1-a)+this.cellHeight(i+1,r)*a,l=this.cellHeight(i,r+1)*(1-a)+this.cellHeight(i+1,r+1)*a;return c+(l-c)*(s-r)}};var Y=class{#t={};on(t,e){let n=this.#t[t]??new Set;return this.#t[t]=n.add(e),()=>n.delete(e)}emit(t,...e){for(let n of this.#t[t]??[])n(...e)}};var kt=class extends Error{};function O(o){throw new kt(o)}var Ke=o=>o<=4294967295?o:O("a number is over 32 bits"),Mt=(o,t)=>t<<-(o.wrap??0)>>>-(o.wrap??0)|0,Pt=(o,t)=>t<<
-(o.wrap??0)>>-(o.wrap??0),Vt=class{constructor(t){this.bytes=t}bytes;#t=0;get done(){return this.#t===this.bytes.length}byte(){return this.bytes[this.#t++]??O(
"the batch ends early")}uvarint(){for(let t=0,e=1;;e*=128){let n=this.byte();if(t=Ke(t+(n&127)*e),n<128)return t}}take(t){return t>this.bytes.length-this.#t&&O(
"a section is longer than the batch"),this.#t+=t,this.bytes.subarray(this.#t-t,this.#t)}},_t=class{constructor(t){this.bytes=t}bytes;#t=0;bit(){return(this.bytes[this.#t>>
3]??O("a section ends early"))>>7-(this.#t++&7)&1}unsigned(t=0){let e=t;for(;!this.bit();)e++;let n=1;for(;e-- >0;)n=n*2+this.bit();return Ke(n-2**t)}signed(t=0){
let e=this.unsigned(t);return e>>>1^-(e&1)}whole(t,e){let n=this.signed(t.order);return Mt(t,t.recent&&!t.wrap?n+e:n)}};var $t=class{constructor(t,e,n){this.id=t;this.kind=e;this.view=n}id;kind;view;shared=[];private;upcoming;has(t){let e=this.kind.slots.get(t);return e!==void 0&&
(!e.isPrivate||this.private!==void 0)}get(t,e=0){let n=this.kind.slots.get(t),s=n&&(n.isPrivate?this.private:this.shared)?.[n.index];if(!n||s===void 0)return e;
let i=n.continuous&&!n.isPrivate?this.upcoming?.[n.index]:void 0,r=i===void 0?0:Pt(n.field,i-s);return(s+r*this.view.fraction)/n.steps}get team(){return this.get(
"object.team",-1)}get seat(){return this.get("object.seat",-1)}get remembered(){return this.get("fog.remembered")!==0}};function Pe(o,t,e,n){let s=t.map(Jn);for(let r=0;o.bit();r++){r+=o.unsigned();let a=s[r]??O("a change is past the last object");s[r]=o.bit()?void 0:Yn(o,a)}let i=s.
filter(r=>r!==void 0);for(let r=t.at(-1)?.id??0;o.bit();)r=r+o.signed()+1>>>0,i.push(Qn(o,r,e,n));return i.sort((r,a)=>r.id-a.id),i.some((r,a)=>r.id===i[a-1]?.id)&&
O("an id was created while held"),i}function Jn(o){let{fields:t,values:e,slopes:n}=o;return n.some(Boolean)?{...o,values:t.map((s,i)=>Mt(s,(e[i]??0)+(n[i]??0)))}:
o}function Yn(o,t){let e=[...t.values],n=[...t.slopes],s=[];for(let[i,r]of t.fields.entries())if(r.smooth){let a=o.signed();e[i]=Mt(r,(e[i]??0)+a),n[i]=Pt(r,(n[i]??
0)+a)}else s.push([i,r]);for(let i=0;o.bit();i++){i+=o.unsigned();let[r,a]=s[i]??O("a change is past the last field");e[r]=Mt(a,(e[r]??0)+o.signed())}return{...t,
values:e,slopes:n}}function Qn(o,t,e,n){let s=o.unsigned(),i=e[s]??O("a kind is not in the schema"),r=[],a=[];for(let c of i)r.push(o.whole(c,n)),a.push(c.smooth?
Pt(c,o.signed()):0);return{id:t,kind:s,fields:i,values:r,slopes:a}}var Se=1,Te=2,Z={objects:1,marks:2,events:3,private:4,privateEvents:5},Je=5,Xn=Uint8Array.of(0),tt={epoch:0,tick:0,objects:[],privateObjects:[],marks:new Set,events:[],
privateEvents:[],ack:0},Qe=o=>o[0]===Se||o[0]===Te,St=class{#t;#e;#n;#o=tt;#i=!1;constructor(t){this.#t=t.kinds?.map(e=>e.fields??[])??[],this.#e=t.kinds?.map(e=>e.
private??[])??[],this.#n=t.events??[]}apply(t){let e;try{e=this.#s(new Vt(t))}catch(n){if(!(n instanceof kt))throw n;e="malformed"}return e!=="stale"&&(this.#i=
typeof e=="object"),typeof e=="object"&&(this.#o=e),e}#s(t){let[e,n,s]=[t.byte(),t.uvarint(),t.uvarint()];if(e!==Se&&e!==Te)return"malformed";if(n<this.#o.epoch)
return"stale";if(e===Se){if(!this.#i||n>this.#o.epoch||s>this.#o.tick+1)return"gap";if(s<=this.#o.tick)return"stale"}let i=e===Te?tt:this.#o,r=Zn(t),a=l=>new _t(
r.get(l)??Xn),c=a(Z.private);return{epoch:n,tick:s,objects:Pe(a(Z.objects),i.objects,this.#t,s),marks:to(a(Z.marks),i.marks),events:Ye(a(Z.events),this.#n,s),privateObjects:Pe(
c,i.privateObjects,this.#e,s),ack:r.has(Z.private)?i.ack+c.signed()>>>0:i.ack,privateEvents:Ye(a(Z.privateEvents),this.#n,s)}}};function Zn(o){let t=new Map;for(;!o.
done;){let e=o.byte();t.has(e)&&Object.values(Z).includes(e)&&O("a section appears twice"),t.set(e,o.take(o.uvarint()))}return t}function to(o,t){let e=new Set(
t);for(let n=0;o.bit();)n=n+o.unsigned(Je)>>>0,e.delete(n)||O("a mark was removed while not held");for(let n=0;o.bit();)n=n+o.unsigned(Je)>>>0,e.has(n)&&O("a ma\
rk was created while held"),e.add(n);return e}function Ye(o,t,e){let n=[];for(;o.bit();){let s=o.unsigned(),i=t[s]??O("an event is not in the schema");n.push({kind:s,
signal:i,values:i.fields?.map(r=>o.whole(r,e))??[]})}return n}var et=class extends Y{constructor(e,n){super();this.scene=e;this.kinds=n}scene;kinds;entities=new Map;marks=new Map;frame=tt;fraction=0;get tick(){return this.
frame.tick+this.fraction}secondsUntil(e){return(e-this.tick)*this.scene.tick_ms/1e3}having(e){return[...this.entities.values()].filter(n=>n.has(e))}apply(e){let{
entities:n,marks:s}=this,i=this.frame!==tt&&e.tick===this.frame.tick,r=this.#t(e);this.marks=new Map([...e.marks].map(a=>[a,s.get(a)??this.#e(a)])),this.frame=e;
for(let a of n.values())this.entities.get(a.id)!==a&&this.emit("remove",a);for(let a of r)this.emit(n.get(a.id)===a?"update":"create",a);for(let a of s.values())
this.marks.has(a.id)||this.emit("markRemove",a);for(let a of this.marks.values())s.has(a.id)||this.emit("markCreate",a);if(!i)for(let a of[...e.events,...e.privateEvents])
this.emit("event",this.#n(a));this.emit("tick",e)}#t(e){let n=new Map(e.privateObjects.map(r=>[r.id,r.values])),s=new Map,i=[];for(let{id:r,kind:a,values:c}of e.
objects){let l=this.kinds[a];if(!l)continue;let m=this.entities.get(r),d=m?.kind===l?m:new $t(r,l,this),h=n.get(r);(d!==m||!Xe(d.shared,c)||!Xe(d.private,h))&&i.
push(d),d.shared=c,d.private=h,d.upcoming=void 0,s.set(r,d)}return this.entities=s,i}#e(e){let{width:n,mark_size:s}=this.scene.map,i=Math.ceil(n/s);return{id:e,
size:s,x:(e%i+.5)*s,y:(Math.floor(e/i)+.5)*s}}#n({signal:e,values:n}){let s=e.fields?.map((i,r)=>[i.name,(n[r]??0)/at(i,this.scene.tick_ms)]);return{name:e.name,
values:Object.fromEntries(s??[])}}};function Xe(o,t){return o===t||o!==void 0&&t!==void 0&&o.every((e,n)=>e===t[n])}var Dt=class{id;seat;team;scene;kinds;terrain;scenery;view;controls;roster=new Map;constructor({id:t,seat:e,team:n,scene:s},i){this.id=t,this.seat=e,this.team=n,
this.scene=s,this.kinds=(s.schema.kinds??[]).map(r=>new xt(r,s.tick_ms)),this.terrain=X.of(s.map),this.scenery=(s.map.scenery??[]).flatMap(r=>{let a=this.kinds[r.
kind];return a?[{...r,kind:a}]:[]}),this.view=new et(s,this.kinds),this.controls=new Lt(s,i)}continuesIn({id:t,seat:e,scene:n}){return t===this.id&&e===this.seat&&
JSON.stringify(n)===JSON.stringify(this.scene)}teamOf(t){return t%this.scene.teams}};var L={replaced:4e3,wrongProtocol:4001,tokenRefused:4002,kicked:4004};var Ht=class{constructor(t){this.first=t}first;gateways=[];#t=-1;#e=[];#n=[];reset(){this.#t=-1,this.#n=[]}lose(t){this.#n=[...this.#n.filter(e=>e!==t),t],this.#e=
[]}next(){let t=0;if(this.#e.length===0){let n=new Set([...this.gateways.flatMap(i=>this.#o(i)),this.first]);this.#e=[...[...n].filter(i=>!this.#n.includes(i)),
...this.#n];let s=Math.min(250*2**this.#t,2e3);++this.#t>0&&(t=s*(1+Math.random())/2)}let e=Math.min(1500*2**this.#t,6e3);return{url:this.#e.shift()??this.first,
pauseMs:t,patienceMs:e}}#o(t){return(/^(wss|https):/.test(this.first)?/^https:\/\//:/^https?:\/\//).test(t)?[`${t.replace(/^http/,"ws").replace(/\/$/,"")}/ws`]:
[]}};var no=[...Object.values(L),1002,1007,1008,1009],Ze={code:1006,reason:"the server does not answer"},oo=500,so={ping:2,answer:3},io={ping:4,answer:10},ro=4,ao=2,
co=1e4,Gt=class extends Y{constructor(e,n){super();this.options=e;this.expecting=n;if(this.#t=new Ht(e.url),this.#e=e.reconnectMs??12e4,!(this.#e>=0))throw new RangeError(
`reconnectMs must be 0 or more, not ${e.reconnectMs}`);this.#n=e.token,this.battle=e.battle,this.#s=e.battle!==void 0&&this.#e>0,this.#f(e.url,co)}options;expecting;ping;online=!1;battle;#t;#e;#n;#o;#i="";#s;#r=!1;#a;#c;#l=0;#h=0;#m=0;send(e){
!this.online||this.#o?.readyState!==this.#o?.OPEN||this.#o?.send(e instanceof Uint8Array?e:JSON.stringify(e))}close(){clearTimeout(this.#c),this.#v()}#f(e,n){let{
name:s,WebSocket:i=WebSocket}=this.options,r=new i(e);this.#o=r,this.#i=e,this.#a=setTimeout(()=>this.#y(Ze),n),r.binaryType="arraybuffer",r.onopen=()=>{let a={
type:"hello",protocol:1,name:s,token:this.#n,battle:this.battle};r.send(JSON.stringify(a))},r.onerror=()=>{},r.onclose=({code:a,reason:c})=>this.#y({code:a,reason:c}),
r.onmessage=({data:a})=>{this.#h=this.#m=0,typeof a=="string"?this.#p(JSON.parse(a)):this.emit("binary",new Uint8Array(a))}}#p(e){switch(e.type){case"welcome":this.
online=!0,this.#n=e.token,this.#t.gateways=e.gateways??[],this.#s=this.#e>0,this.#l=0,this.#u();break;case"gateways":this.#t.gateways=e.urls??[];break;case"pong":
this.ping=tn()-e.id>>>0;break}this.emit("message",e)}#u(){clearTimeout(this.#a),this.#a=setTimeout(()=>{this.#l++,this.#h++,this.#u()},oo),this.#l===ao&&this.#d();
let e=this.#s&&this.expecting()?so:io;this.#h>=e.ping&&this.#m++>=e.answer?this.#y(Ze):(this.#m===1||this.#l%ro===0)&&this.send({type:"ping",id:tn()})}#d(){clearTimeout(
this.#c),this.#c=void 0,this.#r=!1,this.#t.reset()}#y(e){let n=this.online;if(this.#v(),!this.#s||this.#r||no.includes(e.code)){this.#b(e);return}this.#c??=setTimeout(
()=>this.#w(e),Math.min(this.#e,2**31-1)),n&&this.#t.lose(this.#i),this.#g(),n&&this.emit("lost",e)}#g(){let{url:e,pauseMs:n,patienceMs:s}=this.#t.next();this.#a=
setTimeout(()=>{try{this.#f(e,s)}catch{this.#g()}},n)}#w({code:e}){this.#r=!0,this.online||this.#b({code:e,reason:`no gateway answered for ${this.#e/1e3} s`})}#b(e){
this.close(),this.emit("closed",e)}#v(){clearTimeout(this.#a);let e=this.#o;this.online=!1,this.#o=this.ping=void 0,e&&(e.onopen=e.onmessage=e.onclose=null,e.close(
1e3))}},tn=()=>performance.now()>>>0;var lo=32,Tt=class extends Y{welcome;battle;pause;#t;#e;#n=0;#o=!1;#i=!1;#s;#r=!1;#a=!1;constructor(t){super();let e=new Gt(t,()=>this.battle!==void 0||this.#s!==
void 0);e.on("message",n=>this.#c(n)),e.on("binary",n=>this.#p(n)),e.on("lost",n=>{this.#o=!1,this.#i=!0,this.emit("reconnecting",n)}),e.on("closed",n=>{this.close(),
this.emit("closed",n)}),this.#t=e}get ping(){return this.#t.ping}get reconnecting(){return this.#i}play(t,e){this.#s={type:"play",game:t,mode:e},this.#a=!1,this.#d(
this.#s)}leave(){this.#s=void 0,this.#r=this.#t.battle!==void 0,this.#d({type:"leave"})}close(){this.#o=this.#i=!1,this.#u(),this.#t.close()}#c(t){switch(t.type){case"\
welcome":this.#l(t);break;case"battle":this.#h(t);break;case"roster":if(!this.battle)break;this.battle.roster=new Map(t.seats?.map(({seat:e,name:n})=>[e,n])),this.
emit("roster",this.battle);break;case"paused":this.#m(t);break;case"announcement":this.emit("announcement",t.message);break;case"ended":this.#u(),this.#f(),this.
emit("ended",t);break;case"error":{let e=this.#a&&t.code==="in_battle";if(this.#a=!1,e)break;this.#s=void 0,this.emit("refused",t);break}}this.#i&&this.#o&&this.
welcome&&(this.#i=!1,this.emit("reconnected",this.welcome))}#l(t){let e=!this.welcome;this.welcome=t,this.#t.battle===void 0&&(this.#a=this.#s!==void 0,this.#f()),
e&&this.emit("welcome",t)}#h(t){let e=this.battle,n=this.#t.battle===t.id;n||(this.#s=void 0,this.#r=!1),this.#t.battle=t.id,this.#e=new St(t.scene.schema),this.#n=
0;let s=e?.continuesIn(t)?e:new Dt(t,i=>this.#d(i));this.battle=s,s!==e&&e?.controls.stop(),this.#f(),e&&n&&(s.roster=e.roster,s.controls.resume(e.controls)),this.
pause&&this.#m({paused:!1}),s!==e&&this.emit("battle",s)}#m(t){this.pause=t.paused?t:void 0,this.emit("paused",t)}#f(){this.#o||(this.#o=!0,this.#r&&this.#d({type:"\
leave"}),this.#s&&this.#d(this.#s))}#p(t){if(!this.#e||!Qe(t))return;let e=this.#e.apply(t);typeof e=="object"?(this.#n=0,this.battle?.view.apply(e)):e!=="stale"&&
this.#n++%lo===0&&this.#d({type:"resync"})}#u(){this.battle?.controls.stop(),this.battle=this.#e=this.pause=this.#t.battle=void 0,this.#r=!1}#d(t){return this.#o&&
this.#t.send(t),this.#o}};function qt(o,t,e=0){let n=Math.max(0,-o.secondsUntil(t.get("fog.since"))-e),s=t.kind.traits.projectile?.gravity??0,i=r=>t.get(`projectile.${r}`)+t.get(`project\
ile.v${r}`)*n;return{x:i("x"),y:i("y"),z:i("z")-s*n*n/2}}var Ct=class{constructor(t){this.tickMs=t}tickMs;#t=[];#e=0;#n=Number.NEGATIVE_INFINITY;#o=0;arrived(t,e){let n=e-t*this.tickMs,s=Math.abs(n-(this.#t.at(-1)??n))>
400;this.#t=s?[n]:[...this.#t.slice(-63),n];let i=[...this.#t].sort((r,a)=>r-a);this.#e=(i[Math.floor(i.length*.9)]??0)+this.tickMs}tickAt(t){let e=this.#e-this.#n,
n=Math.max(0,t-this.#o)*.1;return this.#n=Math.abs(e)>400?this.#e:this.#n+Math.max(-n,Math.min(n,e)),this.#o=t,(t-this.#n)/this.tickMs}};var mo=64,At=class extends et{constructor(e,n=()=>performance.now()){super(e.scene,e.kinds);this.now=n;this.#e=new Ct(e.scene.tick_ms),e.on("tick",s=>this.#i(s)),
e.frame!==tt&&this.#i(e.frame)}now;#t=[];#e;#n=-1;advance(e=this.now()){let n=this.#e.tickAt(e);for(;this.#t[0]&&this.#o(this.#t[0],n);)this.#s();let s=this.#t[0];
if(s?.tick===this.frame.tick+1){this.fraction=Math.max(this.fraction,n-this.frame.tick);for(let{id:i,kind:r,values:a}of s.objects){let c=this.entities.get(i);c&&
c.kind===this.kinds[r]&&(c.upcoming=a)}}}#o(e,n){return e.tick<=n||e.epoch!==this.frame.epoch||e.epoch!==this.#n}#i(e){e.epoch!==this.#n&&(this.#e=new Ct(this.scene.
tick_ms)),this.#n=e.epoch,this.#e.arrived(e.tick,this.now()),this.#t.push(e)>mo&&this.#s()}#s(){let e=this.#t.shift();this.fraction=0,e&&this.apply(e)}};var en={KeyW:"forward",ArrowUp:"forward",KeyS:"back",ArrowDown:"back",KeyA:"left",ArrowLeft:"left",KeyD:"right",ArrowRight:"right",Space:"brake",Mouse0:"fire",Tab:"\
scoreboard"},nn={KeyR:"reload",KeyQ:"beacon",Mouse2:"beacon"},Kt=class{constructor(t,e,n){this.client=t;this.camera=e;let s=(i,r)=>addEventListener(i,r,{signal:n});
s("keydown",i=>{i.ctrlKey||i.metaKey||i.altKey||!(i.code in en||i.code in nn)||(i.preventDefault(),this.#n(i.code))}),s("keyup",i=>this.#o(i.code)),s("mousemove",
i=>this.#e(i)),s("mousedown",i=>{this.#e(i),i.target===e.canvas&&this.#n(`Mouse${i.button}`)}),s("mouseup",i=>this.#o(`Mouse${i.button}`)),s("contextmenu",i=>i.
preventDefault()),s("blur",()=>this.#o(...this.#t))}client;camera;cursor={x:innerWidth/2,y:innerHeight/3};#t=new Set;get held(){return[...this.#t].flatMap(t=>en[t]??
[])}aim(){let{x:t,y:e}=this.camera.toMap(this.cursor);this.client.battle?.controls.aim(t,e)}#e(t){this.cursor={x:t.clientX,y:t.clientY},this.aim()}#n(t){if(this.#t.
has(t))return;this.#t.add(t),this.client.battle?.controls.hold(...this.held);let e=nn[t];e&&this.client.battle?.controls.command(e,{...this.camera.toMap(this.cursor)})}#o(...t){
for(let e of t)this.#t.delete(e);this.client.battle?.controls.hold(...this.held)}};var x=Math.PI*2,nt=o=>o/360*x,g=(o,t=0,e=1)=>Math.max(t,Math.min(e,o)),P=(o,t,e)=>o+(t-o)*e,z=(o,t)=>Math.hypot(t.x-o.x,t.y-o.y),Jt=(o,t)=>Math.atan2(t.y-o.y,t.
x-o.x),j=(o,t)=>P(o,t,Math.random()),Et=(o,t)=>Math.atan2(Math.sin(t-o),Math.cos(t-o)),q=(o,t)=>1-Math.exp(-o*t);function R(o,t,e){let n=g((e-o)/(t-o));return n*
n*(3-2*n)}function M(o,t,e,n=0){let[s,i]=[Math.cos(t),Math.sin(t)];return{x:o.x+e*s-n*i,y:o.y+e*i+n*s}}function ct(o,t){let e=Math.imul(o,668265261)^Math.imul(t+
40503,374761393);return e=Math.imul(e^e>>>15,2246822507),e=Math.imul(e^e>>>13,3266489909),(e>>>8)/2**24}function U(o,t){let e=ct(o,t)*16777216;return()=>ct(e++,
t)}function F(o,t){let e=Math.floor(o),n=Math.floor(t),s=R(0,1,o-e),i=P(ct(e,n),ct(e+1,n),s),r=P(ct(e,n+1),ct(e+1,n+1),s);return P(i,r,R(0,1,t-n))}var on='"Segoe UI", system-ui, "Liberation Sans", sans-serif';function ot(o,t){let e=o.getContext("2d",t);if(!e)throw new Error("this browser has no 2D canvas");
return e}function B(o,t=o,e){return ot(Object.assign(document.createElement("canvas"),{width:o,height:t}),e)}function Ot(o,t,e){let n=(i,r)=>Number.parseInt(i.slice(
r,r+2),16);return`#${[1,3,5].map(i=>Math.round(n(o,i)*(1-e)+n(t,i)*e)).map(i=>i.toString(16).padStart(2,"0")).join("")}`}var f=(o,t)=>Ot(o,t>0?"#fff8e0":"#0a101\
8",Math.abs(t));function y(o,t,e,n,s){o.beginPath(),o.arc(t,e,n,0,x),o.fillStyle=s,o.fill()}function _(o,t,e,n,s,i=1){o.beginPath(),o.arc(t.x,t.y,e,-x/4,(i-.25)*
x),b(o,n,s)}function v(o,t,e,n,s,i,r=0){o.beginPath(),o.roundRect(t-n/2,e-s/2,n,s,r),o.fillStyle=i,o.fill()}function S(o,t,e){o.beginPath();for(let{x:n,y:s}of t)
o.lineTo(n,s);o.closePath(),o.fillStyle=e,o.fill()}var Yt=[[1,0],[-.7,.75],[-.3,0]];function V(o,t,e){let n=e.map(([s,i])=>({x:s*o,y:i*t}));return[...n,...n.map(
({x:s,y:i})=>({x:s,y:-i})).reverse()]}function K(o,t,e,n,s){o.beginPath(),o.moveTo(t.x,t.y),o.lineTo(e.x,e.y),b(o,n,s)}function b(o,t,e){o.strokeStyle=t,o.lineWidth=
e,o.stroke()}function T(o,t,e,n){o.save(),o.translate(t.x,t.y),o.rotate(e),n(),o.restore()}function Qt(o){let t=nt(o.get("body.heading"));return{x:o.get("body.x"),y:o.get("body.y"),heading:t,traits:o.kind.traits}}function sn({x:o,y:t,heading:e,kind:n}){
return{x:o,y:t,heading:nt(e),traits:n.traits}}function E(o){let t=o?.circles?.map(({x:e=0,y:n=0,radius:s})=>Math.hypot(e,n)+s)??[];return Math.max(4,Math.hypot(
o?.length??0,o?.width??0)/2,...t)}function $(o){let t=E(o)*1.6;return{length:o?.length||t,width:o?.width||t}}function Rt(o){return(o?.circles?.length?o.circles:
[{radius:E(o)*.8}]).map(({x:e=0,y:n=0,radius:s})=>({x:e,y:n,radius:s}))}function rn(o,t){let{body:e}=o.traits,{x:n,y:s}=M({x:0,y:0},-o.heading,t.x-o.x,t.y-o.y);
return e?.length&&e.width?Math.abs(n)<=e.length/2&&Math.abs(s)<=e.width/2:Rt(e).some(i=>Math.hypot(n-i.x,s-i.y)<=i.radius)}var Ft=64,an=new Map;function cn(o,t,e,n,s){let i=an.get(t);if(!i){let r=B(Ft*2);r.setTransform(Ft,0,0,Ft,Ft,Ft),s(r),i=r.canvas,an.set(t,i)}o.imageSmoothingEnabled=
!1,o.drawImage(i,e.x-n,e.y-n,n*2,n*2),o.imageSmoothingEnabled=!0}function ln(o,{x:t,y:e},n,s){let i=o.createRadialGradient(t-n*.1,e-n*.12,0,t,e,n);for(let[r,a]of s)
i.addColorStop(r,a);y(o,t,e,n,i)}var mn={x:0,y:0};function lt(o,t,e,n){cn(o,`glow ${n}`,t,e,s=>ln(s,mn,1,[[0,n],[.45,`${n}a0`],[1,`${n}00`]]))}function dn(o,t,e,n,s){
cn(o,`billow ${n} ${s}`,t,e,i=>{let r=U(s,7),a=f(n,-.18);for(let c=14,l=0;l<c;l++){let m=M(mn,l*x*.382+r(),.66*Math.sqrt(1-l/c));ln(i,m,.22+r()*.12+l*.012,[[0,f(
n,.16)],[.7,`${n}d8`],[1,`${a}00`]])}})}var ho=500,fo=[[0,0],[.16,.3],[.22,.1],[.5,.13],[1,0]],hn={x:7,y:-4},uo=[["chip","wave","puff"],["light","flame","spark"]],Xt=class{#t=[];add(t){this.#t.push({...t,
age:0})>ho&&this.#t.shift()}update(t){let e=1-q(4.5,t);for(let n of this.#t){let{angle:s=0,speed:i=0}=n,r=n.form==="puff"?1:0;n.x+=(Math.cos(s)*i+hn.x*r)*t,n.y+=
(Math.sin(s)*i+hn.y*r)*t,n.speed=i*e,n.age+=t/n.seconds}this.#t=this.#t.filter(n=>n.age<1)}draw(t){t.save();for(let e of uo){for(let n of this.#t)e.includes(n.form)&&
po(t,n,n.age);t.globalCompositeOperation="lighter"}t.restore()}};function po(o,t,e){let{x:n,y:s,color:i,angle:r=0,speed:a=0,opacity:c=1}=t,l=P(...t.size,1-(1-e)**
2);switch(o.globalAlpha=c*(1-e**(t.form==="chip"?4:1.4)),t.form){case"puff":dn(o,t,l,i,Math.floor(Math.abs(r)*100)%3);break;case"light":lt(o,t,l,i);break;case"w\
ave":_(o,t,l,i,3*(1-e));break;case"spark":{let m=1+a*.035;K(o,t,{x:n-Math.cos(r)*m,y:s-Math.sin(r)*m},i,l);break}case"chip":T(o,t,r+a/12,()=>{o.fillStyle=i,o.fillRect(
-l,-l/2,l*2,l)});break;case"flame":T(o,t,r,()=>{S(o,V(l,l,fo),i)});break}}var Ce="#b9a47c",Ae="#3a3734",fn="#c9c6bd",Ee="#ff7a22",Zt="#ffe3a0",mt=class{constructor(t,e){this.ground=t;this.camera=e}ground;camera;particles=new Xt;muzzleFlash(t,e,n){
this.#n(t,{form:"flame",color:Zt,seconds:.1,size:[n*6,n*8],angle:e}),this.#n(t,{form:"light",color:Ee,seconds:.14,size:[n*6,n*8],opacity:.7});for(let s=1.5;s<n*
1.2;s++){let i={angle:e+j(-.5,.5),speed:j(20,110),opacity:.4};this.#n(t,{form:"puff",color:fn,seconds:j(.5,1),size:[n,n*3.5],...i})}}ricochet(t,e){e?(this.#n(t,
{form:"light",color:Zt,seconds:.12,size:[6,10]}),this.#e(t,6,190,{form:"spark",color:Zt,seconds:.3,size:[1.1,.5]})):(this.#e(t,3,35,{form:"puff",color:Ce,seconds:.7,
size:[3,9],opacity:.7}),this.#t(t,3,8))}explosion(t,e){let n=e;this.#n(t,{form:"wave",color:"#fff4dc",seconds:.35,size:[n*.3,n*1.25],opacity:.6}),this.#e(t,6,n*
4.5,{form:"puff",color:Ce,seconds:.9,size:[n*.15,n*.4],opacity:.5}),this.#e(t,6,n*2.8,{form:"puff",color:Ae,seconds:1.5,size:[n*.3,n*.55],opacity:.6}),this.#e(t,
5,n*2.6,{form:"puff",color:"#f0561c",seconds:.6,size:[n*.3,n*.5]}),this.#e(t,4,n*1.7,{form:"puff",color:"#ffb338",seconds:.45,size:[n*.25,n*.42]}),this.#n(t,{form:"\
light",color:Ee,seconds:.3,size:[n*.8,n*1.1],opacity:.55}),this.#n(t,{form:"light",color:Zt,seconds:.15,size:[n*.4,n*.7]}),this.#e(t,12,n*10,{form:"spark",color:"\
#ffc060",seconds:.6,size:[1.4,.6]}),this.#t(t,n*.55,24)}wreck(t,e){this.explosion(t,e*1.3),this.#e(t,14,e*9,{form:"chip",color:"#24272b",seconds:2.5,size:[2.4,1.6]}),
this.#e(t,4,50,{form:"puff",color:Ae,seconds:3.5,size:[e*.25,e*.7],opacity:.45}),this.#e(t,4,40,{form:"light",color:Ee,seconds:2.5,size:[e*.25,2],opacity:.8})}smoulder(t){
this.#e(t,1,25,{form:"puff",color:Ae,seconds:1.5,size:[3,11],opacity:.6})}shellSmoke(t,e){this.#n(t,{form:"puff",color:fn,seconds:.55,size:[e*.8,e*2],opacity:.28})}trackMarks(t){
if(!this.camera.shows(t,300))return;let{length:e,width:n}=$(t.traits.body),s=r=>{r.fillStyle="#2b211244";for(let a of[-.5,.27])r.fillRect(-1.3,a*n,2.6,n*.23)};if(this.
ground.stain({x:t.x,y:t.y,angle:t.heading,reach:n,seconds:14,paint:s}),Math.random()>.35)return;let i=M(t,t.heading,-e/2,n*(Math.random()<.5?-.38:.38));this.#e(
i,1,14,{form:"puff",color:Ce,seconds:.9,size:[4,11],opacity:.3})}#t({x:t,y:e},n,s){let i=r=>{let a=U(t,e),c={x:0,y:0};for(let l of[1.15,.85,.6]){let m=Array.from(
{length:26},(d,h)=>M(c,(h+a())/26*x,n*l*(h%2?.55:.65+a()*.35)));S(r,m,"#24190f30")}y(r,n*.05,n*.06,n*.3,"#a8906440"),y(r,0,0,n*.27,"#17100a70")};this.ground.stain(
{x:t,y:e,angle:0,reach:n*1.2,seconds:s,paint:i})}#e(t,e,n,s){for(let i=0;i<e;i++){let r=s.seconds*j(.6,1);this.#n(t,{...s,seconds:r,angle:j(0,x),speed:n*j(.3,1)})}}#n(t,e){
this.camera.shows(t,120)&&this.particles.add({...e,x:t.x,y:t.y})}};var yo=10,go=256,te=class{constructor(t,e){this.terrain=t;let n=Math.max(8,Math.ceil(Math.max(t.width,t.height)/go)),s=Math.ceil(t.width/n);this.cell=n,this.columns=
s,this.rows=Math.ceil(t.height/n),this.seen=new Float32Array(s*this.rows),this.#t=this.seen.map((i,r)=>t.heightAt((r%s+.5)*n,(Math.floor(r/s)+.5)*n)),this.#e=this.#t.
slice(),this.#n=this.#t.slice();for(let i of e)this.#i(this.#e,i)}terrain;cell;columns;rows;seen;#t;#e;#n;survey(t,e){this.seen.fill(0),this.#n.set(this.#e);for(let n of e)
this.#i(this.#n,n);for(let n of t){let s=(n.traits.sight?.range??0)/this.cell,i=this.#o(n)+(n.traits.sight?.mast??0),r=Math.ceil(s*x*1.3);for(let a=0;a<r;a++)this.#s(
n.x/this.cell,n.y/this.cell,i,a/r*x,s)}}#o(t){return this.terrain.heightAt(t.x,t.y)+(t.traits.body?.height??0)}#i(t,e){if(!e.traits.opaque)return;let{cell:n,columns:s}=this,
[i,r]=[E(e.traits.body),this.#o(e)],a=c=>Math.max(0,Math.floor((c-i)/n));for(let c=a(e.y);c<this.rows&&c*n<e.y+i;c++)for(let l=a(e.x);l<s&&l*n<e.x+i;l++){let m=c*
s+l;rn(e,{x:(l+.5)*n,y:(c+.5)*n})&&(t[m]=Math.max(t[m]??0,r))}}#s(t,e,n,s,i){let{seen:r,columns:a,rows:c}=this,l=Math.cos(s),m=Math.sin(s),d=Number.NEGATIVE_INFINITY,
h=1;for(let p=.5;p<i+2;p++){let w=Math.floor(t+l*p),A=Math.floor(e+m*p);if(w<0||A<0||w>=a||A>=c)return;let W=A*a+w,H=this.#t[W]??0,G=this.#n[W]??0;G===H&&(h=R(-4,
4,H+yo-n-d*p)),r[W]=Math.max(r[W]??0,p<i-3?h:h*R(i+2,i-3,p)),d=Math.max(d,(G-n)/p)}}};var bo=.1,vo=178,dt=class{#t;#e;#n;#o;#i;#s=Number.POSITIVE_INFINITY;constructor(t,e){this.#t=new te(t,e);let{columns:n,rows:s,cell:i,seen:r}=this.#t;this.#e=B(
n,s),this.#n=new ImageData(n,s),this.#o=r.slice(),this.#i=r.slice();for(let a=0;a<r.length;a++){let[c,l]=[a%n*i,Math.floor(a/n)*i],m=F((c+l)/260,(l-c)/170)*.65+
F(c/70,l/50)*.35;this.#n.data.set([8+m*30,14+m*36,30+m*44],a*4)}}update(t,e,n){let{seen:s,columns:i}=this.#t;this.#s+=n,this.#s>=bo&&(this.#s=0,this.#t.survey(t,
e),un(s,this.#i,1,i),un(this.#i,s,i,s.length));let r=q(9,n),a=this.#o,c=this.#n.data;for(let l=0;l<s.length;l++){let m=a[l]??0,d=(s[l]??0)-m,h=m+(Math.abs(d)<.004?
d:d*r);a[l]=h,c[l*4+3]=(1-h)*vo}this.#e.putImageData(this.#n,0,0)}draw(t){let{columns:e,rows:n,cell:s}=this.#t;t.drawImage(this.#e.canvas,0,0,e*s,n*s)}};function un(o,t,e,n){
for(let s=0;s<o.length;s+=n)for(let i=s,r=s+n;i<r;i++){let a=o[i-e<s?i:i-e]??0,c=o[i+e>=r?i:i+e]??0;t[i]=(a+(o[i]??0)+c)/3}}var wo=[84,132,68],xo=[132,158,80],ko=[184,172,108],Mo=[206,194,164],Po=[62,108,62],So=[150,126,88],To=[156,138,104],pn=16;function Co(o,t,e,n,s){let i=new Float32Array(
s*s),r=[-.4,0,.4].map(a=>a*o.cell);for(let a=0;a<i.length;a++){let c=0;for(let l of r)for(let m of r)c+=o.heightAt(t+a%s*n+l,e+Math.floor(a/s)*n+m);i[a]=c/9}return{
x:t,y:e,step:n,count:s,at:(a,c)=>i[c*s+a]??0}}function ht(o,t,e){return e===0?o:[P(o[0],t[0],e),P(o[1],t[1],e),P(o[2],t[2],e)]}function Ao(o,t,e,n,s){let i=o*.8+
t*.6,r=t*.8-o*.6,a=F(i/7,r/7)*.45+F(o/19,t/19)*.55,c=e+(a-.5)*22,l=ht(wo,xo,R(5,65,c));l=ht(l,ko,R(60,120,c)),l=ht(l,Mo,R(115,175,c)),l=ht(l,Po,R(.5,.85,F(i/70,
r/70)*.7+a*.3)*.4),l=ht(l,So,R(.68,.8,F(i/110+40,r/110)*.72+a*.28)*.7),l=ht(l,To,R(.75,1.15,Math.hypot(n,s)+(a-.5)*1.1)*.55);let m=Math.tanh((n*.63+s*.77)*1.7)+
(a-.5)*.2;return m<0?[l[0]*(1+m*.42),l[1]*(1+m*.38),l[2]*(1+m*.34)]:[l[0]*(1+m*.3),l[1]*(1+m*.24),l[2]*(1+m*.16)]}function Re(o,t,e,n,s){let i=Math.ceil(n/s)+5,
r=Co(t,e.x-2*s,e.y-2*s,s,i),a=new ImageData(i,i);for(let l=1;l<i-1;l++)for(let m=1;m<i-1;m++){let d=(r.at(m+1,l)-r.at(m-1,l))/(2*s),h=(r.at(m,l+1)-r.at(m,l-1))/
(2*s),p=Ao(r.x+m*s,r.y+l*s,r.at(m,l),d,h);a.data.set(p,(l*i+m)*4),a.data[(l*i+m)*4+3]=255}let c=B(i);return c.putImageData(a,0,0),o.drawImage(c.canvas,r.x-s/2,r.
y-s/2,i*s,i*s),r}function Eo(o,{x:t,y:e,step:n,count:s,at:i}){let r=[[0,0,1,0],[1,0,1,1],[1,1,0,1],[0,1,0,0]],a=(c,l)=>Math.floor((i(c,l)+.37)/pn);o.beginPath();
for(let c=0;c<s-1;c++)for(let l=0;l<s-1;l++){let m=0;for(let[d,h,p,w]of r){let A=a(l+d,c+h),W=a(l+p,c+w);if(A===W)continue;let H=i(l+d,c+h),G=g((Math.max(A,W)*pn-
.37-H)/(i(l+p,c+w)-H));o[m++%2?"lineTo":"moveTo"](t+(l+P(d,p,G))*n,e+(c+P(h,w,G))*n)}}b(o,"#2a24103a",.75)}function Oo(o,t,e,n){let s=U(e.x,e.y);for(let i=0;i<n*
n/150;i++){let r=e.x+2+s()*(n-4),a=e.y+3+s()*(n-4),c=s();if(c<.04+t.heightAt(r,a)/700){let l=.4+s()*.8;y(o,r+.4,a+.5,l,"#141c2040"),y(o,r,a,l,"#d6d0bc90")}else if(c>
.9&&F(r/60,a/60)>.68)y(o,r,a,.7,c>.95?"#fff6d8c0":"#f5d45cc0");else if(c>F(r/45+9,a/45)){o.beginPath();for(let l of[-1,0,1])o.moveTo(r+l*.6,a),o.lineTo(r+l*1.6,
a-1.5-s()*1.5);b(o,i%3?"#1c3c1c48":"#e2f0a048",.6)}}}var Oe=null;function Ro(o){if(!Oe){let t=new ImageData(128,128);for(let n=0;n<t.data.length;n+=4)t.data.fill(
Math.random()<.6?0:255,n,n+3),t.data[n+3]=Math.random()*13;let e=B(128);e.putImageData(t,0,0),Oe=o.createPattern(e.canvas,"repeat")}o.save(),o.resetTransform(),
o.fillStyle=Oe??"transparent",o.fillRect(0,0,o.canvas.width,o.canvas.height),o.restore()}function yn(o,t,e,n){Eo(o,Re(o,t,e,n,3.2)),Ro(o),Oo(o,t,e,n)}var Bt={x:.26,y:.32},It="#0c142052";function ft(o,t){let{body:e}=t.traits,n=e?.height??8,s=Math.ceil(n/6);o.beginPath();for(let i=1;i<=s;i++){let r=n*i/s;T(o,{x:t.
x+r*Bt.x,y:t.y+r*Bt.y},t.heading,()=>{if(e?.length&&e.width){o.roundRect(-e.length/2,-e.width/2,e.length,e.width,2);return}for(let{x:a,y:c,radius:l}of Rt(e))o.moveTo(
a+l,c),o.arc(a,c,l,0,x)})}o.fillStyle=It,o.fill()}var ut="#0d1218",ee=3.6;function gn(o,t,e,n){let{length:s,width:i}=$(t.body),r=Ot(e,"#4c5a58",.3);for(let l of[-1,1]){let m=l*i*.38;v(o,0,m,s,i*.24,"#20252b",2),
b(o,ut,.8);for(let d=n-s/2+.8;d<s/2-.8;d+=ee)v(o,d,m,1.2,i*.21,"#5c636a");v(o,-s*.02,l*i*.33,s*.66,i*.16,f(r,-.35),1)}S(o,V(s,i,[[.48,.2],[.38,.31],[-.43,.31],[
-.47,.24]]),f(r,-.12)),b(o,ut,.8),S(o,V(s,i,[[.46,.19],[.3,.27]]),f(r,.2)),v(o,-s*.35,0,s*.17,i*.44,f(r,-.62),1);for(let l of[-.4,-.35,-.3])v(o,s*l,0,.7,i*.38,f(
r,-.15));for(let l of[-1,1])y(o,s*.42,l*i*.17,1.1,"#fff3c0")}var Fo=o=>$(o.body).width*.31,ne=o=>g(1.8+(o.gun?.cooldown??1)*1.4,2,5);function bn(o,t){let[e,n]=[
t.turret?.barrel??0,ne(t)];v(o,e/2,0,e,n,"#465059"),b(o,ut,.7),v(o,e/2,0,e,n*.3,"#8e9aa3"),v(o,e-2,0,4,n+1.3,"#2d343b",.8),b(o,ut,.6)}function vn(o,t,e){let n=Fo(
t),s=[[1.05,.42],[.45,.95],[-.6,.95],[-1.2,.55]];v(o,n*1.1,0,n*.6,ne(t)+3,f(e,-.45),1),b(o,ut,.7),S(o,V(n,n,s),f(e,-.22)),b(o,ut,.8),S(o,V(n*.76,n*.72,s),f(e,.14)),
y(o,-n*.28,-n*.18,n*.34,f(e,-.12)),b(o,f(e,-.6),.6),v(o,n*.35,n*.3,n*.3,n*.22,f(e,-.55),.4)}var oe={x:0,y:0},wn=x*.64;function Nt(o,{traits:t,heading:e},n){for(let s of Rt(t.body))T(o,s,-e,()=>n(s.radius))}function Bo(o,t,e){let{random:n}=t;Nt(o,t,s=>{
let i=7+Math.floor(n()*3),r=n()*x,a=Array.from({length:i},(m,d)=>{let h=r+(d+n()*.5)/i*x,p=M({x:-s*.08,y:-s*.1},h,s*(.42+n()*.25));return{angle:h,top:p,foot:M(oe,
h,s*(1+n()*.12))}}),[c,l]=[a.map(({foot:m})=>m),a.map(({top:m})=>m)];S(o,c,f(e,-.3)),b(o,f(e,-.7),1.2);for(let[m,d]of a.entries()){let h=a[(m+1)%i]??d,p=Math.cos(
d.angle+x/i/2-wn)*.36-.14;S(o,[d.foot,h.foot,h.top,d.top],f(e,p))}S(o,l,f(e,.05+n()*.1));for(let m=0;m<s/2;m++){let{x:d,y:h}=M(oe,n()*x,n()*s*.8);y(o,d,h,.4+n()*
1.3,m%3?"#10182018":"#6f8f4550")}})}function Io(o,t,e){let{random:n}=t,s=Ot(e,"#9aa83a",n()*.3);Nt(o,t,i=>{let r=i+4;y(o,0,0,r*.85,f(s,-.55));for(let a=0;a<4;a++){
let c=M(oe,wn,r*a*.09),l=11-a*2;for(let m=0;m<l;m++){let{x:d,y:h}=M(c,(m+n())/l*x,r*(.72-a*.16)),p=r*(.3-a*.04+n()*.08);y(o,d+.5,h+.7,p,"#06140c40"),y(o,d,h,p,f(
s,a*.17-.34+n()*.08))}}})}function No(o,{traits:t},e){let{length:n,width:s}=$(t.body),[i,r]=[n/2-2.4,s/2-2.4];v(o,0,0,n,s,f(e,.12),1),b(o,f(e,-.75),.9),v(o,0,0,
i*2,r*2,f(e,-.25)),b(o,f(e,-.55),.6);for(let a of[-.5,0,.5])v(o,0,r*a,i*2,.5,f(e,-.55));for(let a of[-1,1]){K(o,{x:-i,y:r*a},{x:i,y:-r*a},f(e,-.5),3.2),K(o,{x:-i,
y:r*a},{x:i,y:-r*a},f(e,.12),2.2);for(let c of[-1,1])v(o,(i+.8)*c,(r+.8)*a,3,3,"#454b52",.5)}}function jo(o,t,e){Nt(o,t,n=>{y(o,0,0,n,f(e,.2)),b(o,f(e,-.75),.9),
y(o,0,0,n*.8,f(e,-.1)),b(o,f(e,-.5),.8);let s=[0,1,2].map(i=>M(oe,i/3*x,n*.5));S(o,s,"#f7cf4a"),y(o,0,0,n*.12,"#20252b"),y(o,-n*.55,0,n*.13,"#d9dde0")})}function zo(o,t,e){
let{traits:n,random:s}=t;if(!n.body?.length){Nt(o,t,c=>{y(o,0,0,c,f(e,-.35)),b(o,f(e,-.7),.9),y(o,-c*.08,-c*.1,c*.76,f(e,s()*.2-.05))});return}let{length:i,width:r}=$(
n.body);v(o,0,0,i,r,f(e,-.5),1.5),b(o,f(e,-.75),.9);let a=Math.max(1,Math.round(r/7));for(let c=0;c<a;c++){let l=Math.max(1,Math.round(i/12))+c%2,[m,d]=[(i-1)/l,
(r-1)/a];for(let h=0;h<l;h++){let[p,w]=[(h+.5-l/2)*m,(c+.5-a/2)*d];v(o,p,w,m-.8,d-.8,f(e,s()*.28-.14),1)}}}function Uo(o,{traits:t,team:e},n){let{length:s,width:i}=$(
t.body),r=Math.min(s,i);v(o,0,0,s,i,f(n,-.38),r*.16),b(o,f(n,-.78),1);for(let a of[-1,1])v(o,a*s*.44,0,s*.05,i*.4,"#12161b",1),v(o,0,a*i*.44,s*.4,i*.05,"#12161b",
1);v(o,0,0,s*.76,i*.76,n,r*.1),b(o,f(n,.25),.8),y(o,0,0,r*.22,f(e??n,-.15)),b(o,f(n,-.6),1),v(o,0,0,r*.2,r*.05,f(n,-.6),1)}function Wo(o,t,e){let{body:n}=t.traits,
{length:s,width:i}=$(n),r=t.team??e;n?.length?(v(o,0,0,s,i,f(r,-.3),2),b(o,f(r,-.75),1),v(o,0,0,s*.8,i*.75,r,1.5)):Nt(o,t,a=>{y(o,0,0,a,f(r,-.3)),b(o,f(r,-.75),
1),y(o,0,0,a*.78,r)}),y(o,s*.28,0,Math.min(s,i)*.1,f(r,.7))}function Lo(o,{traits:t,team:e,rolled:n},s){gn(o,t,e??s,n)}var Vo=new Map([["tank",{paint:Lo,color:"\
#7d8a62"}],["rock",{paint:Bo,color:"#94938c"}],["tree",{paint:Io,color:"#3f7d3a"}],["crate",{paint:No,color:"#bd8a4a"}],["barrel",{paint:jo,color:"#c8452f"}],["\
wall",{paint:zo,color:"#aaa291"}],["bunker",{paint:Uo,color:"#9a9d98"}]]),xn=o=>Vo.get(o.look?.shape??"")??{paint:Wo,color:"#b5b09f"},jt=o=>o.look?.color||xn(o).
color;function se(o,t){o.lineJoin="round",xn(t.traits).paint(o,t,jt(t.traits))}var I=128,_o=4e3,$o=2,pt=class{constructor(t,e){this.terrain=t;this.scenery=e}terrain;scenery;#t=new Map;#e=[];#n=0;#o=0;stain(t){this.#e.push({...t,madeAt:this.#o})>
_o&&this.#e.shift();for(let e of this.#t.values())Be(e,t,t.reach)&&Mn(e,t,1)}draw(t,e,n){this.#o+=n,e.scale!==this.#n&&this.#t.clear(),this.#n=e.scale;let{origin:s}=e,
i=kn(e,8).map(c=>this.#t.get(Fe(c))??this.#i(c));t.resetTransform();for(let c of i)t.drawImage(c.pen.canvas,s.x+c.x*this.#n,s.y+c.y*this.#n);e.frame(t);let r=kn(
e,I).find(c=>!this.#t.has(Fe(c))),a=i.find(c=>c.stained&&this.#o-c.paintedAt>$o);r?this.#i(r):a&&this.#s(a);for(let[c,l]of this.#t)e.shows(l,I*3)||this.#t.delete(
c)}#i(t){let e=B(I*this.#n,I*this.#n,{alpha:!1});e.setTransform(this.#n,0,0,this.#n,-t.x*this.#n,-t.y*this.#n);let n={...t,pen:e,paintedAt:0,stained:!1};return this.#t.
set(Fe(t),n),this.#s(n),n}#s(t){let{pen:e}=t;t.paintedAt=this.#o,t.stained=!1,yn(e,this.terrain,t,I),this.#e=this.#e.filter(s=>this.#o-s.madeAt<s.seconds);for(let s of this.#e)
Be(t,s,s.reach)&&Mn(t,s,1-(this.#o-s.madeAt)/s.seconds);let n=this.scenery.filter(s=>{let{body:i}=s.traits;return Be(t,s,E(i)*1.2+8+(i?.height??0)/2)});for(let s of n)
ft(e,s);for(let s of n){let i={...s,rolled:0,random:U(s.x,s.y)};T(e,s,s.heading,()=>se(e,i))}this.#r(t)}#r({pen:t,x:e,y:n}){let{width:s,height:i}=this.terrain;e>
0&&n>0&&e+I<s&&n+I<i||(t.save(),t.beginPath(),t.rect(e,n,I,I),t.rect(0,0,s,i),t.fillStyle="#0d1520d8",t.fill("evenodd"),t.setLineDash([12,12]),t.strokeStyle="#f\
fc85770",t.lineWidth=2,t.strokeRect(-1,-1,s+2,i+2),t.restore())}},Fe=({x:o,y:t})=>`${o} ${t}`;function Be(o,t,e){let n=I/2;return Math.abs(t.x-o.x-n)<n+e&&Math.
abs(t.y-o.y-n)<n+e}function kn({bounds:o},t){let e=s=>Math.floor((s-t)/I)*I,n=[];for(let s=e(o.top);s<o.bottom+t;s+=I)for(let i=e(o.left);i<o.right+t;i+=I)n.push(
{x:i,y:s});return n}function Mn(o,t,e){o.stained=!0,T(o.pen,t,t.angle,()=>{o.pen.globalAlpha=e,t.paint(o.pen)})}var Pn=.4;function Ie(o,t){let{gun:e}=t.kind.traits,n=t.get("gun.reloading")?e?.reload:e?.cooldown;return n?g(1-o.secondsUntil(t.get("gun.ready_at"))/n):1}var ie=class{constructor(t){
this.view=t}view;#t;traverse(t,e,n){let s=nt(t.traits.turret?.traverse??0),i=this.#t?.unit===t?this.#t.bearing:t.bearing,r=i+g(Et(i,Jt(t,e)),-s*n,s*n);t.bearing+=
g(Et(t.bearing,r),-s*Pn,s*Pn),this.#t={unit:t,bearing:t.bearing}}draw(t,e,n){let{gun:s,turret:i}=e.traits;if(!s)return;let r=(i?.barrel??0)+8,a=M(e,e.bearing,g(
z(e,n),r,s.range)),c=Ie(this.view,e.entity);t.setLineDash([2,7]),K(t,M(e,e.bearing,r),a,"#ffffff70",1.2),t.setLineDash([]),_(t,a,9,"#0b101860",3),_(t,a,9,c<1?"#\
ffc857":"#ffffffe0",1.4,c),y(t,a.x,a.y,1.1,"#ffffff")}};var re=320,ae=class{#t;#e=B(re);#n;constructor(t,e,n){let s=Math.max(e.width,e.height);this.#n=s/re,Object.assign(t,{width:e.width/this.#n,height:e.height/this.#n}),
this.#t=ot(t,{alpha:!1}),this.#t.scale(1/this.#n,1/this.#n),this.#e.scale(1/this.#n,1/this.#n),Re(this.#e,e,{x:0,y:0},s,this.#n*2);for(let{x:i,y:r,traits:a}of n)
y(this.#e,i,r,E(a.body)*.8,f(jt(a),-.3))}draw(t,e,n,s){let[i,r]=[this.#t,this.#n];i.drawImage(this.#e.canvas,0,0,re*r,re*r),i.globalAlpha=.75,e.draw(i),i.globalAlpha=
1;let{left:a,right:c,top:l,bottom:m}=t.bounds;v(i,t.x,t.y,c-a,m-l,"#ffffff10"),b(i,"#ffffff70",r*1.5),s.draw(i,r*1.3);let{own:d}=n;for(let{x:h,y:p,team:w,entity:A}of n.
all)w?A!==d?.entity&&(y(i,h,p,r*5,A.remembered?f(w,-.4):w),b(i,"#0b1018",r*1.5)):v(i,h,p,r*3,r*3,A.remembered?"#8794a3":"#ecd9a8");d&&T(i,d,d.heading,()=>{S(i,V(
10*r,10*r,Yt),"#ffffff"),b(i,"#0b1018",r*1.5)})}};var Do=[{seconds:.11,opacity:.18,width:.7},{seconds:.06,opacity:.4,width:1},{seconds:.022,opacity:1,width:1.3}],Sn=({kind:o})=>g(1.2+(o.traits.explodes?.radius??
0)/50,1,2.4);function Tn(o,t,e,n,s){o.lineCap="round";for(let i of t.having("projectile.x")){let r=qt(t,i),a=r.z-e.heightAt(r.x,r.y);if(a<0)continue;let c=Sn(i)*
(1+Math.min(a,400)/400),l=i.kind.traits.look?.color||"#ffc060";y(o,r.x+a*Bt.x,r.y+a*Bt.y,Sn(i)+.6,It),i.kind.traits.explodes&&Math.random()<s*40&&n.shellSmoke(r,
c);for(let{seconds:m,opacity:d,width:h}of Do)o.globalAlpha=d,K(o,qt(t,i,m),r,l,c*h);o.globalAlpha=.45,lt(o,r,c*4,l),o.globalAlpha=1,y(o,r.x,r.y,c*.75,"#fffbe8")}
o.lineCap="butt"}var Cn="#ff6a4d",Ne="#ffd75e",Ho=6,Go=.4,ce=class{constructor(t){this.view=t;t.on("markCreate",e=>this.#t.set(e.id,this.#t.get(e.id)??{...e,strength:0}))}view;#t=new Map;#e=new Map;#n=0;light(t,{
x:e,y:n}){this.#e.set(t,{x:e,y:n,until:this.#n+Ho})}update(t){this.#n+=t;for(let[e,n]of this.#t){let s=this.view.marks.has(e);n.strength=g(n.strength+(s?t:-t)/Go),
!s&&n.strength===0&&this.#t.delete(e)}for(let[e,{until:n}]of this.#e)n<this.#n&&this.#e.delete(e)}draw(t,e=1){let n=this.#n*.8%1,s=(i,r,a,c)=>{t.globalAlpha=c*.3,
lt(t,i,r,a),t.globalAlpha=c*(1-n),_(t,i,r*(.2+n*.8),a,1.4*e),t.globalAlpha=c,y(t,i.x,i.y,2.6*e,a)};for(let i of this.#t.values())s(i,Math.max(i.size/2,10*e),Cn,
i.strength);for(let i of this.#e.values())s(i,22+14*e,Ne,g(i.until-this.#n)),_(t,i,7*e,Ne,1.4*e);t.globalAlpha=1}drawPointers(t,e,n){let{left:s,right:i,top:r,bottom:a}=e.
bounds,c=[...this.#e.values()].map(l=>({...l,team:Ne}));for(let l of[...n,...c]){if(e.shows(l,10))continue;let m={x:g(l.x,s+12,i-12),y:g(l.y,r+12,a-12)};T(t,m,Jt(
e,l),()=>{S(t,V(7,7,Yt),l.team??Cn),b(t,"#0b1018c0",1)})}}};var An=3,st=class{#t=new Map;#e;constructor(t){this.#e=t*1.5}draw(t,e,n){this.#n(t,e,n,n.ghost?"#a9bfd690":""),n.flash&&(t.globalAlpha=n.flash,this.#n(t,e,n,"#f\
fffff"),t.globalAlpha=1)}#n(t,e,{team:n,bearing:s,driven:i=0,recoil:r=0},a){let{traits:c}=e,l=(w,A,W,H)=>{let{image:G,x:Me,y:Gn}=this.#o(c,`${w} ${n} ${a}`,a,H);
T(t,A,W,()=>{t.scale(1/this.#e,1/this.#e),t.drawImage(G,Me,Gn)})},m=i/ee,d=Math.floor((m-Math.floor(m))*An);if(l(`body ${d}`,e,e.heading,w=>se(w,{traits:c,team:n,
heading:0,rolled:d/An*ee,random:U(1,1)})),!c.turret)return;let h=w=>bn(w,c),p=w=>vn(w,c,n??jt(c));a||l("shadow",{x:e.x+1.6,y:e.y+2},s,w=>{h(w),p(w),En(w,It,"sou\
rce-in")}),l("barrel",M(e,s,-r),s,h),l("turret",e,s,p)}#o(t,e,n,s){let i=this.#t.get(t)??new Map,r=i.get(e);if(r)return r;let a=Math.ceil(Math.max(E(t.body)*1.15+
5,(t.turret?.barrel??0)+2)*this.#e),c=B(a*2,a*2,{willReadFrequently:!0});c.setTransform(this.#e,0,0,this.#e,a,a),s(c),n&&En(c,n,"source-atop");let l=qo(c);return this.#t.
set(t,i.set(e,l)),l}};function En(o,t,e){o.resetTransform(),o.globalCompositeOperation=e,o.fillStyle=t,o.fillRect(0,0,o.canvas.width,o.canvas.height)}function qo(o){
let t=o.canvas.width,{data:e}=o.getImageData(0,0,t,t),[n,s,i,r]=[t/2,t/2,t/2,t/2];for(let c=0;c<t*t;c++)e[c*4+3]&&(n=Math.min(n,c%t),i=Math.max(i,c%t),s=Math.min(
s,Math.floor(c/t)),r=Math.max(r,Math.floor(c/t)));let a=B(i-n+3,r-s+3);return a.drawImage(o.canvas,1-n,1-s),{image:a.canvas,x:n-1-t/2,y:s-1-t/2}}var Ko="#4fa8f5",On=["#f2604a","#f0b43c","#c47cf0","#5fd69b","#f07cb8","#d8dc6a"];function it(o,t){return t===o.team?Ko:On[(t<o.team?t:t-1)%On.length]??"#c9ccd1"}
function yt(o,t){return t===o.team?"Allies":o.scene.teams===2?"Enemies":`Team ${t+1}`}function le(o){return Array.from({length:o.scene.teams},(t,e)=>(o.team+e)%
o.scene.teams)}var Rn=(o,t)=>it(o,o.teamOf(t)),Q=(o,t)=>o.roster.get(t)??`Bot ${t+1}`;var Fn=4.5,Bn=.25;function gt(o){let t=o.kind.traits.health?.points;return t?g(o.get("health.points",t)/t):1}var me=class{constructor(t,e,n,s,i){this.battle=t;this.
camera=n;this.effects=s;this.sound=i;e.on("create",c=>{if(!c.has("body.x"))return;let l={bearing:0,driven:0,recoil:0,unhurt:Number.POSITIVE_INFINITY,unprinted:0,
team:void 0},[m,d]=[c.get("gun.shots"),gt(c)];this.#t.set(c,{...Qt(c),...l,entity:c,shots:m,health:d})});let{epoch:r,tick:a}=e.frame;e.on("tick",c=>{(c.epoch!==
r||c.tick>a+1)&&this.#i(),{epoch:r,tick:a}=c}),e.on("remove",c=>{let l=this.#t.get(c);l&&!c.remembered&&!document.hidden&&this.#e.set(l,1),this.#t.delete(c)})}battle;camera;effects;sound;#t=new Map;#e=new Map;#n=new st(
1);#o=1;get all(){return[...this.#t.values()]}get own(){return this.all.find(({entity:t})=>t.seat===this.battle.seat)}move(){for(let t of this.#t.values()){let{
entity:e}=t,n=Qt(e),s=(n.x-t.x)*Math.cos(n.heading)+(n.y-t.y)*Math.sin(n.heading);t.driven+=s,t.unprinted+=z(t,n)+Math.abs(Et(t.heading,n.heading))*10,t.bearing=
nt(e.get("turret.bearing",e.get("body.heading"))),t.team=e.team<0?void 0:it(this.battle,e.team),Object.assign(t,n)}}animate(t){for(let[e,n]of this.#e)n>t/Bn?this.#e.
set(e,n-t/Bn):this.#e.delete(e);for(let e of this.#t.values()){let[n,s]=[e.entity.get("gun.shots"),gt(e.entity)];e.recoil*=1-q(9,t),e.unhurt=s<e.health?0:e.unhurt+
t,n!==e.shots&&this.#r(e),e.shots=n,e.health=s,!(e.traits.look?.shape!=="tank"||e.entity.remembered)&&(s<.4&&Math.random()<t*9&&this.effects.smoulder(M(e,e.heading,
-10)),e.unprinted>=Fn&&this.effects.trackMarks(e),e.unprinted%=Fn)}}draw(t){this.#o!==this.camera.scale&&(this.#n=new st(this.camera.scale)),this.#o=this.camera.
scale;let e=this.#s();for(let s of e)s.entity.remembered||ft(t,s);let{own:n}=this;n&&_(t,n,E(n.traits.body)+4,"#ffffff50",1);for(let[s,i]of this.#e)t.globalAlpha=
i,this.#n.draw(t,s,s);for(let s of e){let i=s.entity.remembered;t.globalAlpha=i?.55:1,this.#n.draw(t,s,{...s,ghost:i,flash:g(.55-s.unhurt*6)})}t.globalAlpha=1}drawLabels(t){
t.font=`700 9px ${on}`,t.textAlign="center",t.lineJoin="round";for(let{entity:e,x:n,y:s,health:i,unhurt:r,traits:a,team:c="#e6dfc8"}of this.#s()){if(e.remembered||
e.team<0&&r>1.5)continue;let l=s-E(a.body)-8;if(a.health&&(v(t,n,l,30,4.4,"#0b1018d0",2),v(t,n-14*(1-i),l,28*i,2.4,c,1)),e.seat<0)continue;let m=Q(this.battle,e.
seat);t.strokeStyle="#0b1018c0",t.lineWidth=2.2,t.strokeText(m,n,l-5,90),t.fillStyle=this.battle.roster.has(e.seat)?"#ffffff":f(c,.45),t.fillText(m,n,l-5,90)}}#i(){
this.#e.clear();for(let[t,e]of this.#t)Object.assign(e,Qt(t),{shots:t.get("gun.shots"),health:gt(t)})}#s(){return this.all.filter(t=>this.camera.shows(t,E(t.traits.
body)+48))}#r(t){let e=ne(t.traits),n=M(t,t.bearing,t.traits.turret?.barrel??E(t.traits.body));t.recoil=e*1.2,this.effects.muzzleFlash(n,t.bearing,e),this.sound.
shot(e,n),t.entity.seat===this.battle.seat&&this.camera.shake(e-1.5)}};var Jo=.3,Yo=110,Qo=.07,de=class{constructor(t,e,n,s,i){this.battle=t;this.view=e;this.camera=n;this.sound=s;let{terrain:r}=t,a=t.scenery.map(sn);this.#t=ot(n.canvas,
{alpha:!1}),this.#e=new pt(r,a),this.#n=new dt(r,a),this.#o=new mt(this.#e,n),this.#i=new ce(e),this.#s=new ie(e),this.#r=new ae(i,r,a),this.#a={x:r.width/2,y:r.
height/2},this.units=new me(t,e,n,this.#o,s),e.on("event",c=>this.#h(c))}battle;view;camera;sound;units;#t;#e;#n;#o;#i;#s;#r;#a;#c=0;update(t,e){let{units:n,camera:s}=this;
n.move();let{own:i,all:r}=n;this.#a=i??this.#a,s.follow(this.#l(s.toMap(t)),e),this.sound.listener=this.#a,i&&this.#s.traverse(i,s.toMap(t),e),this.#o.particles.
update(e),n.animate(e);let a=r.filter(({entity:c,traits:l})=>l.sight&&c.team===this.battle.team);this.#n.update(a,r,e),this.#i.update(e)}draw(t,e){let{units:n,camera:s,
battle:i}=this,r=this.#t;this.#e.draw(r,s,e),this.#n.draw(r),this.#i.draw(r),n.draw(r),this.#o.particles.draw(r),Tn(r,this.view,i.terrain,this.#o,e),n.drawLabels(
r);let a=n.all.filter(({entity:l})=>l.seat>=0&&l.team!==i.team);this.#i.drawPointers(r,s,a);let{own:c}=n;c&&this.#s.draw(r,c,s.toMap(t)),this.#c+=e,!(this.#c<Qo)&&
(this.#c=0,this.#r.draw(s,this.#n,n,this.#i))}#l(t){let{camera:e}=this,{left:n,top:s}=e.bounds,i=(r,a,c)=>{let l=Math.min(c/2,e[r]-a-Yo);return g(this.#a[r]+(t[r]-
e[r])*Jo,l,c-l)};return{x:i("x",n,this.battle.terrain.width),y:i("y",s,this.battle.terrain.height)}}#h({name:t,values:e}){let{x:n=0,y:s=0,radius:i=0,size:r=0,on:a=0,
seat:c=-1}=e,l={x:n,y:s};switch(t){case"impact":i>0?this.#o.explosion(l,Math.max(14,i*.8)):this.#o.ricochet(l,a>0),this.#m(l,i);break;case"destroyed":this.#o.wreck(
l,g(r,14,48)),this.#m(l,g(r,14,48)*2);break;case"beacon":this.#i.light(c,l),this.sound.beacon();break;case"hurt":this.camera.shake(3),this.sound.hurt();break;case"\
hit":this.sound.hit();break}}#m(t,e){this.sound.blast(e,t),this.camera.shake(e/12*(1-z(t,this.#a)/350))}};function u(o){let t=document.getElementById(o);if(!t)throw new Error(`the page has no #${o}`);return t}function C(o,t,...e){let n=Object.assign(document.createElement(
o),{className:t});return n.append(...e),n}function zt(o,t){return o.style.setProperty("--team",t),o}function k(o,t){o.textContent!==t&&(o.textContent=t)}function he(o,t){
o.style.setProperty("--fill",t.toFixed(2))}function J(o){for(let t of document.querySelectorAll("[data-screen]"))t.hidden=t.dataset.screen!==o,t.hidden||t.querySelector(
"[data-focus]")?.focus()}var fe=o=>o.replaceAll(/[_-]/g," ");var In="record.";function ue(o){let t=[],e=[];for(let n of o.entities.values()){n.has("score.points")&&(t[n.team]=n.get("score.points"));let s=[...n.kind.slots.
keys()].filter(i=>i.startsWith(In));s.length!==0&&(e[n.seat]=Object.fromEntries(s.map(i=>[i.slice(In.length),n.get(i)])))}return{scores:t,seats:e}}function pe(o,{
scores:t,seats:e}){let s=[...new Set(e?.flatMap(a=>Object.keys(a??{})))].sort((a,c)=>+(c==="kills")-+(a==="kills")),i=(a,c="")=>e?.[a]?.[c]??0,r=(a,c,l)=>C("tr",
c,...l.map(m=>C(a,"",m)));return le(o).map(a=>{let c=Array.from({length:o.scene.seats},(d,h)=>h).filter(d=>o.teamOf(d)===a).sort((d,h)=>i(h,s[0])-i(d,s[0])).map(
d=>{let h=d===o.seat?"own":o.roster.has(d)?"":"bot";return r("td",h,[Q(o,d),...s.map(p=>String(i(d,p)))])}),l=C("caption","",yt(o,a),C("b","",String(t?.[a]??0))),
m=C("table","",l,r("th","",["Player",...s.map(fe)]),...c);return zt(m,it(o,a))})}var Xo=5,Zo=7e3,ye=class{constructor(t,e,n){this.battle=t;this.view=e;this.sound=n;this.#t=le(t).map(r=>({team:r,points:C("b",""),bar:C("div","bar")}));let[s="",
...i]=this.#t.map(({team:r,points:a,bar:c})=>zt(C("div","score",C("span","",yt(t,r)),a,c),it(t,r)));u("scores").replaceChildren(s,u("clock"),...i),u("feed").replaceChildren(),
k(u("fate"),"Get ready"),e.on("event",r=>this.#r(r))}battle;view;sound;#t;#e=!1;#n="";update(t,e,n){k(u("ping"),e===void 0?"":`${e} ms`),this.#o(),this.#i(n),u(
"vitals").toggleAttribute("hidden",!t);let s=this.view.having("spawner.respawn_at")[0]?.get("spawner.respawn_at");u("respawn").toggleAttribute("hidden",t!==void 0||
!s),k(u("countdown"),`Back in ${Math.max(1,Math.ceil(this.view.secondsUntil(s??0)))}`),t&&this.#s(t)}#o(){let[t]=this.view.having("match.ends_at"),e=t?.get("mat\
ch.ends_at"),n=t?.get("match.score_limit"),s=Math.max(0,Math.ceil(this.view.secondsUntil(e??0)));k(u("time"),e?`${Math.floor(s/60)}:${String(s%60).padStart(2,"0")}`:
"\u221E"),k(u("goal"),n?`First to ${n}`:"");let i=this.view.having("score.points");for(let{team:r,points:a,bar:c}of this.#t){let l=i.find(m=>m.team===r)?.get("s\
core.points")??0;k(a,String(l)),he(c,n?l/n:0)}}#i(t){if(u("scoreboard").toggleAttribute("hidden",!t),!t)return;let e=ue(this.view),n=JSON.stringify([e,...this.battle.
roster]);n!==this.#n&&u("scoreboard").replaceChildren(...pe(this.battle,e)),this.#n=n}#s(t){let e=t.kind.traits.gun?.magazine??0,n=t.get("gun.reloading")!==0;this.#e&&
!n&&this.sound.reloaded(),this.#e=n,k(u("vehicle"),fe(t.kind.name)),k(u("health"),String(t.get("health.points"))),he(u("health-bar"),gt(t)),u("health-bar").classList.
toggle("low",gt(t)<.35),k(u("ammo-label"),n?"Reloading":"Ammo"),k(u("ammo"),String(t.get("gun.ammo"))),k(u("magazine"),` / ${e}`);let s=u("ammo-bar");s.classList.
toggle("reloading",n),s.style.setProperty("--rounds",String(e||1)),he(s,n?Ie(this.view,t):t.get("gun.ammo")/(e||1))}#r({name:t,values:{killer:e=-1,victim:n=-1}}){
if(t==="hurt"&&u("wound").animate({opacity:[1,0]},450),t!=="killed"||n<0)return;let{battle:s}=this,i=e<0||e===n,r=m=>zt(C("b","",Q(s,m)),Rn(s,m)),a=i?[r(n)," wa\
s wrecked"]:[r(e)," destroyed ",r(n)],c=C("li",e===s.seat||n===s.seat?"own":"",...a),l=u("feed");l.append(c),l.childElementCount>Xo&&l.firstElementChild?.remove(),
setTimeout(()=>c.remove(),Zo),n===s.seat?k(u("fate"),i?"Wrecked":`Destroyed by ${Q(s,e)}`):e===s.seat&&(k(u("toast"),`${Q(s,n)} destroyed`),u("toast").animate({
opacity:[0,1,1,0],offset:[0,.05,.8,1]},2200),this.sound.kill())}};var ts=.026;function Nn(o,t,e,n,s,i){let r=new At(t.view),a=new de(t,r,n,s,u("minimap")),c=new ye(t,r,s),l=performance.now(),m=0;function d(h){if(i.aborted)return;
requestAnimationFrame(d);let p=g((h-l)/1e3,0,.1);l=h,m=P(m,p,.02),m>ts&&(n.pixelBudget=n.canvas.width*n.canvas.height/2,m=0),n.fit(),r.advance(h),a.update(e.cursor,
p),e.aim(),a.draw(e.cursor,p),c.update(a.units.own?.entity,o.ping,e.held.includes("scoreboard"))}J("battle"),requestAnimationFrame(d)}var es=900,ns=24,ge=class{muted=!1;listener={x:0,y:0};#t;#e=0;unlock(){if(this.#t)return;let t=new AudioContext,e=new DynamicsCompressorNode(t);e.connect(t.destination);
let n=new AudioBuffer({length:t.sampleRate*2,sampleRate:t.sampleRate});n.getChannelData(0).set(Float32Array.from({length:n.length},()=>j(-1,1))),this.#t={context:t,
output:e,noise:n}}shot(t,e){let n=(t-1.3)*.13;this.#o({wave:"noise",hertz:[9e3/t,200],seconds:n,volume:t*.09},e),this.#o({wave:"sine",hertz:[520/t,40],seconds:n,
volume:t*.09},e)}blast(t,e){let n=g(t/70);this.#o({wave:"noise",hertz:[1800,60],seconds:.1+n*1.3,volume:.1+n*.6},e),t>0&&this.#o({wave:"sine",hertz:[95,28],seconds:.2+
n*.6,volume:n*.7},e)}hit(){this.#o({wave:"triangle",hertz:[1500,1300],seconds:.07,volume:.14})}hurt(){this.#o({wave:"square",hertz:[190,70],seconds:.16,volume:.12})}beacon(){
this.#n(880,1320)}kill(){this.#n(523,659,784)}reloaded(){for(let t of[0,.08])this.#o({wave:"square",hertz:[420,150],seconds:.04,volume:.07,delay:t})}#n(...t){for(let[
e,n]of t.entries())this.#o({wave:"triangle",hertz:[n,n],seconds:.3,volume:.15,delay:e*.08})}#o({wave:t,hertz:e,seconds:n,volume:s,delay:i=0},r=this.listener){let a=s*
g(1-z(r,this.listener)/es)**2;if(!this.#t||this.muted||document.hidden||a<.005||this.#e>=ns)return;let{context:c,output:l,noise:m}=this.#t,d=c.currentTime+i,h=(H,G,Me)=>H.
setValueAtTime(G,d).exponentialRampToValueAtTime(Me,d+n),p=t==="noise"?new AudioBufferSourceNode(c,{buffer:m,playbackRate:j(.8,1.2)}):new OscillatorNode(c,{type:t}),
w=new BiquadFilterNode(c,{frequency:6e3}),A=new GainNode(c),W=new StereoPannerNode(c,{pan:g((r.x-this.listener.x)/500,-1,1)});h(p instanceof OscillatorNode?p.frequency:
w.frequency,...e),h(A.gain,a,.001),p.connect(w).connect(A).connect(W).connect(l),this.#e++,p.onended=()=>this.#e--,p.start(d),p.stop(d+n)}};var bt=2048,jn=16,je={look:{shape:"tank"},body:{length:38,width:28,height:14},turret:{traverse:0,barrel:28},sight:{range:380,mast:8}},be=[{x:1290,y:1030,heading:-2.5,
traits:je},{x:1270,y:1140,heading:-2.3,traits:je},{x:1385,y:1010,heading:-2.6,traits:je}];function os(){let o=bt/jn,t=Uint8Array.from({length:o*o},(e,n)=>{let[s,
i]=[n%o,Math.floor(n/o)];return R(.25,1,F((s+i)/24,(i-s)/24+3)*.75+F(s/8,i/8)*.25)*170});return new X(bt,bt,jn,t)}function ss(){let o=U(3,5);return Array.from({
length:900},(t,e)=>{let n={circles:[{radius:10+o()*9}],height:34},s={look:{shape:e%6?"tree":"rock"},body:n,opaque:{}};return{x:o()*bt,y:o()*bt,heading:o()*x,traits:s}}).
filter(t=>F(t.x/170,t.y/170)>.45&&be.every(e=>z(e,t)>80))}function ze(o){let t=ot(o.canvas,{alpha:!1}),[e,n]=[os(),ss()],[s,i]=[new pt(e,n),new dt(e,n)];o.fit(),
o.x=o.y=bt/2;let r=new mt(s,o);for(let c of be)for(let l=0;l<260;l+=4.5)r.trackMarks({...c,...M(c,c.heading,-l,(l/50)**2)});s.draw(t,o,0),i.update(be,[],1),i.draw(
t);let a=new st(o.scale);for(let[c,l]of be.entries())ft(t,l),a.draw(t,l,{team:"#4fa8f5",bearing:l.heading+(c-1)*.5})}var zn=800,is=matchMedia("(prefers-reduced-motion: reduce)"),ve=class{constructor(t){this.canvas=t;this.fit()}canvas;x=0;y=0;scale=1;pixelBudget=3840*2160;#t=0;#e={
x:0,y:0};fit(){let[t,e]=[Math.max(1,innerWidth),Math.max(1,innerHeight)],n=Math.min(devicePixelRatio,Math.max(1,Math.sqrt(this.pixelBudget/(t*e)))),[s,i]=[Math.
ceil(t*n),Math.ceil(e*n)];(s!==this.canvas.width||i!==this.canvas.height)&&Object.assign(this.canvas,{width:s,height:i}),this.scale=Math.max(.5,Math.round(Math.
sqrt(s*i)/zn*32)/32)}get bounds(){let[t,e]=[this.canvas.width/this.scale/2,this.canvas.height/this.scale/2];return{left:this.x-t,right:this.x+t,top:this.y-e,bottom:this.
y+e}}get origin(){return{x:Math.round(this.canvas.width/2-(this.x+this.#e.x)*this.scale),y:Math.round(this.canvas.height/2-(this.y+this.#e.y)*this.scale)}}follow(t,e){
let n=z(this,t)>zn?1:q(7,e);this.x=P(this.x,t.x,n),this.y=P(this.y,t.y,n),this.#t*=1-q(9,e),this.#e={x:j(-1,1)*this.#t,y:j(-1,1)*this.#t}}shake(t){is.matches||(this.#t=
g(t,this.#t,6))}shows(t,e=0){let{left:n,right:s,top:i,bottom:r}=this.bounds;return t.x>n-e&&t.x<s+e&&t.y>i-e&&t.y<r+e}toMap(t){let{left:e,right:n,top:s,bottom:i}=this.
bounds;return{x:P(e,n,t.x/innerWidth),y:P(s,i,t.y/innerHeight)}}frame(t){let{x:e,y:n}=this.origin;t.setTransform(this.scale,0,0,this.scale,e,n)}};function Un(o,{result:t,message:e}){let n=t?.winner??-1,s=t?n<0?"Draw":n===o.team?"Victory":"Defeat":"Battle stopped";k(u("verdict"),s),u("verdict").dataset.verdict=
s,k(u("verdict-detail"),e??(n<0?"":`${yt(o,n)} hold the field`)),u("results").replaceChildren(...pe(o,t??ue(o.view))),J("result")}function vt(o,t,e,n){k(u("prob\
lem"),o),k(u("problem-detail"),t),k(u("remedy"),e),u("remedy").onclick=n,J("problem")}function Wn({code:o,reason:t},e){if(o===L.wrongProtocol)vt("This page is o\
ut of date","The server runs another version.","Reload",()=>location.reload());else if(o===L.replaced)vt("Playing elsewhere","Another window took over this play\
er.","Play as a new guest",e);else if(o===L.kicked)vt("Removed by an operator",t,"Play again",e);else{let n=t?`The connection closed: ${t}.`:"The server cannot \
be reached.";vt("Connection lost",n,"Reconnect",e)}}var rs={operator:"Paused by an operator",storage:"Paused until the server can save again",recovering:"Recovering the battle\u2026"},as=3,cs=12e3;function we(o){
let t=o?.pause,e=o?.reconnecting,n=e?"Reconnecting\u2026":t?rs[t.reason??""]??"Paused":"";k(u("banner-title"),n),k(u("banner-detail"),e?"":t?.message??""),u("ba\
nner").toggleAttribute("hidden",n==="")}function Ln(o){let t=u("announcements"),e=C("li","panel",C("b","","Announcement"),o);t.append(e),t.childElementCount>as&&
t.firstElementChild?.remove(),setTimeout(()=>e.remove(),cs)}var Ue=o=>o.querySelector("meta[name=build]")?.content,xe,We;function Le(o){clearTimeout(We),xe=o===Ue(document)?void 0:o,o===Ue(document)&&sessionStorage.removeItem(
"reloaded"),xe&&Vn(xe)}async function Vn(o){let t=await ls();o===xe&&(clearTimeout(We),t===o&&Date.now()-Number(sessionStorage.getItem("reloaded"))>6e4?(sessionStorage.
setItem("reloaded",String(Date.now())),location.reload()):We=setTimeout(()=>Vn(o),3e3))}async function ls(){try{let o=await fetch(location.href,{cache:"no-store",
signal:AbortSignal.timeout(3e3)});return Ue(new DOMParser().parseFromString(await o.text(),"text/html"))}catch{return}}var N=sessionStorage,$n="any",ke=new ve(u("field")),Wt=new ge,_e=u("name"),D,Ut,rt;function wt(){J("joining");let o=_e.value.trim();o!==N.getItem("name")&&(D?.close(),
D=void 0),N.setItem("name",o),N.setItem("battle",$n),D??=Dn(),D.play(),we(D)}function Dn(o){let t=new URL("ws",location.href).href.replace(/^http/,"ws"),e=N.getItem(
"token")??void 0,n=new Tt({url:t,name:_e.value.trim(),token:e,battle:o});Object.assign(window,{fogline:n});for(let s of["welcome","reconnected"])n.on(s,i=>{N.setItem(
"token",i.token),Le(i.page)});n.on("battle",s=>{N.setItem("battle",s.id);let i=Ut?.stop??new AbortController;Ut??={input:new Kt(n,ke,i.signal),stop:i},rt?.stop.
abort(),rt={battle:s,stop:new AbortController},Nn(n,s,Ut.input,ke,Wt,rt.stop.signal)}),n.on("ended",s=>{N.removeItem("battle");let i=_n();i&&s.reason!=="left"?Un(
i,s):Hn()}),n.on("refused",({message:s})=>{N.removeItem("battle"),vt("No seat",s,"Try again",wt)}),n.on("announcement",Ln);for(let s of["reconnecting","reconnec\
ted","paused","ended"])n.on(s,()=>we(D));return n.on("closed",s=>{let i=!n.welcome&&!o;_n(),D=void 0,we(D),Le(void 0),s.code!==L.wrongProtocol&&N.removeItem("ba\
ttle"),(s.code===L.tokenRefused||s.code===L.replaced)&&N.removeItem("token"),s.code===L.tokenRefused&&e&&i?wt():Wn(s,wt)}),n}function _n(){let o=rt?.battle;return rt?.
stop.abort(),Ut?.stop.abort(),rt=Ut=void 0,o}function Hn(){ze(ke),J("title")}function $e(o){Wt.muted=o,N.setItem("muted",String(o)),k(u("mute"),o?"Sound off":"S\
ound on")}u("sign-in").onsubmit=o=>{o.preventDefault(),wt()};u("again").onclick=wt;u("leave").onclick=()=>D?.leave();u("mute").onclick=()=>$e(!Wt.muted);addEventListener(
"keydown",o=>{rt&&o.key.toLowerCase()==="m"&&!o.repeat&&$e(!Wt.muted)});for(let o of["pointerdown","keydown"])addEventListener(o,()=>Wt.unlock());addEventListener(
"resize",()=>{u("title").hidden||ze(ke)});_e.value=N.getItem("name")??"";$e(N.getItem("muted")==="true");var Ve=N.getItem("battle");Ve===$n?wt():Ve?(J("returnin\
g"),D=Dn(Ve)):Hn();
