function at(s,t){let e=s.per||1;return s.unit==="px/tick"?e*t/1e3:s.unit==="turn"?e/360:e}var wt=class{name;traits;slots=new Map;constructor(t,e){this.name=t.name,
this.traits=t.traits??{};for(let n of[!1,!0])for(let[o,i]of((n?t.private:t.fields)??[]).entries()){let r=i.smooth||i.unit==="px"||i.unit==="turn";this.slots.set(
i.name,{field:i,index:o,isPrivate:n,continuous:r,steps:at(i,e)})}}};var De=(s,t,e,n)=>Ge(16,s,t,[e,n]),He=(s,t,e)=>Ge(17,s,t,e);function Ge(s,t,e,n){let o=n.map(i=>i<<1^i>>31);return Uint8Array.from([s,...[t,e,...o].flatMap(qe)])}
function qe(s){return s>>>7?[s&127|128,...qe(s>>>7)]:[s]}var qn=250,Kn=64,Lt=class{constructor(t,e){this.scene=t;this.send=e;this.#r=setInterval(()=>{this.#o+=t.tick_ms,(this.#i||this.#o+t.tick_ms>qn)&&this.#c()},t.tick_ms)}scene;send;#t=0;#e=0;#n=0;#s=0;#i=!1;#o=0;#r;hold(...t){
let e=this.#a(t);e!==this.#e&&(this.#e=e,this.#c())}aim(t,e){this.#i||=Math.round(t)!==this.#n||Math.round(e)!==this.#s,this.#n=Math.round(t),this.#s=Math.round(
e)}command(t,e={},n=[]){let o=this.scene.schema.commands??[],i=o.findIndex(l=>l.name===t);if(i<0)return!1;let r=o[i]?.fields??[],a=r.map(l=>Math.round((e[l.name]??
0)*at(l,this.scene.tick_ms))),c=o[i]?.list;return n.length>(c?Kn-r.length:0)?!1:(c&&a.push(...n.map(l=>Math.round(l*at(c,this.scene.tick_ms)))),this.#l(He(++this.#t,
i,a)))}resume(t){this.#e=this.#a(t.scene.schema.keys?.filter((e,n)=>t.#e&1<<n)??[]),this.#t=0,this.aim(t.#n,t.#s),this.#c()}stop(){clearInterval(this.#r),this.#r=
void 0}#a(t){return this.scene.schema.keys?.reduce((e,n,o)=>t.includes(n)?e|1<<o:e,0)??0}#c(){this.#i=!1,this.#o=0,this.#l(De(++this.#t,this.#e,this.#n,this.#s))}#l(t){
return this.#r!==void 0&&this.send(t)}};var X=class s{constructor(t,e,n,o){this.width=t;this.height=e;this.cell=n;this.heights=o;this.columns=Math.ceil(t/n),this.rows=Math.ceil(e/n)}width;height;cell;heights;columns;rows;static of(t){
let e=Uint8Array.from(atob(t.heights??""),n=>n.charCodeAt(0));return new s(t.width,t.height,t.cell,e)}cellHeight(t,e){let n=Math.max(0,Math.min(this.columns-1,t)),
o=Math.max(0,Math.min(this.rows-1,e));return this.heights[o*this.columns+n]??0}heightAt(t,e){let n=t/this.cell-.5,o=e/this.cell-.5,i=Math.floor(n),r=Math.floor(
o),a=n-i,c=this.cellHeight(i,r)*(1-a)+this.cellHeight(i+1,r)*a,l=this.cellHeight(i,r+1)*(1-a)+this.cellHeight(i+1,r+1)*a;return c+(l-c)*(o-r)}};var Y=class{#t={};on(t,e){let n=this.#t[t]??new Set;return this.#t[t]=n.add(e),()=>n.delete(e)}emit(t,...e){for(let n of this.#t[t]??[])n(...e)}};var kt=class extends Error{};function O(s){throw new kt(s)}var Ke=s=>s<=4294967295?s:O("a number is over 32 bits"),Mt=(s,t)=>t<<-(s.wrap??0)>>>-(s.wrap??0)|0,Pt=(s,t)=>t<<
-(s.wrap??0)>>-(s.wrap??0),_t=class{constructor(t){this.bytes=t}bytes;#t=0;get done(){return this.#t===this.bytes.length}byte(){return this.bytes[this.#t++]??O(
"the batch ends early")}uvarint(){for(let t=0,e=1;;e*=128){let n=this.byte();if(t=Ke(t+(n&127)*e),n<128)return t}}take(t){return t>this.bytes.length-this.#t&&O(
"a section is longer than the batch"),this.#t+=t,this.bytes.subarray(this.#t-t,this.#t)}},Vt=class{constructor(t){this.bytes=t}bytes;#t=0;bit(){return(this.bytes[this.#t>>
3]??O("a section ends early"))>>7-(this.#t++&7)&1}unsigned(t=0){let e=t;for(;!this.bit();)e++;let n=1;for(;e-- >0;)n=n*2+this.bit();return Ke(n-2**t)}signed(t=0){
let e=this.unsigned(t);return e>>>1^-(e&1)}whole(t,e){let n=this.signed(t.order);return Mt(t,t.recent&&!t.wrap?n+e:n)}};var $t=class{constructor(t,e,n){this.id=t;this.kind=e;this.view=n}id;kind;view;shared=[];private;upcoming;has(t){let e=this.kind.slots.get(t);return e!==void 0&&
(!e.isPrivate||this.private!==void 0)}get(t,e=0){let n=this.kind.slots.get(t),o=n&&(n.isPrivate?this.private:this.shared)?.[n.index];if(!n||o===void 0)return e;
let i=n.continuous&&!n.isPrivate?this.upcoming?.[n.index]:void 0,r=i===void 0?0:Pt(n.field,i-o);return(o+r*this.view.fraction)/n.steps}get team(){return this.get(
"object.team",-1)}get seat(){return this.get("object.seat",-1)}get remembered(){return this.get("fog.remembered")!==0}};function Pe(s,t,e,n){let o=t.map(Jn);for(let r=0;s.bit();r++){r+=s.unsigned();let a=o[r]??O("a change is past the last object");o[r]=s.bit()?void 0:Yn(s,a)}let i=o.
filter(r=>r!==void 0);for(let r=t.at(-1)?.id??0;s.bit();)r=r+s.signed()+1>>>0,i.push(Qn(s,r,e,n));return i.sort((r,a)=>r.id-a.id),i.some((r,a)=>r.id===i[a-1]?.id)&&
O("an id was created while held"),i}function Jn(s){let{fields:t,values:e,slopes:n}=s;return n.some(Boolean)?{...s,values:t.map((o,i)=>Mt(o,(e[i]??0)+(n[i]??0)))}:
s}function Yn(s,t){let e=[...t.values],n=[...t.slopes],o=[];for(let[i,r]of t.fields.entries())if(r.smooth){let a=s.signed();e[i]=Mt(r,(e[i]??0)+a),n[i]=Pt(r,(n[i]??
0)+a)}else o.push([i,r]);for(let i=0;s.bit();i++){i+=s.unsigned();let[r,a]=o[i]??O("a change is past the last field");e[r]=Mt(a,(e[r]??0)+s.signed())}return{...t,
values:e,slopes:n}}function Qn(s,t,e,n){let o=s.unsigned(),i=e[o]??O("a kind is not in the schema"),r=[],a=[];for(let c of i)r.push(s.whole(c,n)),a.push(c.smooth?
Pt(c,s.signed()):0);return{id:t,kind:o,fields:i,values:r,slopes:a}}var Se=1,Te=2,Z={objects:1,marks:2,events:3,private:4,privateEvents:5},Je=5,Xn=Uint8Array.of(0),tt={epoch:0,tick:0,objects:[],privateObjects:[],marks:new Set,events:[],
privateEvents:[],ack:0},Qe=s=>s[0]===Se||s[0]===Te,St=class{#t;#e;#n;#s=tt;#i=!1;constructor(t){this.#t=t.kinds?.map(e=>e.fields??[])??[],this.#e=t.kinds?.map(e=>e.
private??[])??[],this.#n=t.events??[]}apply(t){let e;try{e=this.#o(new _t(t))}catch(n){if(!(n instanceof kt))throw n;e="malformed"}return e!=="stale"&&(this.#i=
typeof e=="object"),typeof e=="object"&&(this.#s=e),e}#o(t){let[e,n,o]=[t.byte(),t.uvarint(),t.uvarint()];if(e!==Se&&e!==Te)return"malformed";if(n<this.#s.epoch)
return"stale";if(e===Se){if(!this.#i||n>this.#s.epoch||o>this.#s.tick+1)return"gap";if(o<=this.#s.tick)return"stale"}let i=e===Te?tt:this.#s,r=Zn(t),a=l=>new Vt(
r.get(l)??Xn),c=a(Z.private);return{epoch:n,tick:o,objects:Pe(a(Z.objects),i.objects,this.#t,o),marks:ts(a(Z.marks),i.marks),events:Ye(a(Z.events),this.#n,o),privateObjects:Pe(
c,i.privateObjects,this.#e,o),ack:r.has(Z.private)?i.ack+c.signed()>>>0:i.ack,privateEvents:Ye(a(Z.privateEvents),this.#n,o)}}};function Zn(s){let t=new Map;for(;!s.
done;){let e=s.byte();t.has(e)&&Object.values(Z).includes(e)&&O("a section appears twice"),t.set(e,s.take(s.uvarint()))}return t}function ts(s,t){let e=new Set(
t);for(let n=0;s.bit();)n=n+s.unsigned(Je)>>>0,e.delete(n)||O("a mark was removed while not held");for(let n=0;s.bit();)n=n+s.unsigned(Je)>>>0,e.has(n)&&O("a ma\
rk was created while held"),e.add(n);return e}function Ye(s,t,e){let n=[];for(;s.bit();){let o=s.unsigned(),i=t[o]??O("an event is not in the schema");n.push({kind:o,
signal:i,values:i.fields?.map(r=>s.whole(r,e))??[]})}return n}var et=class extends Y{constructor(e,n){super();this.scene=e;this.kinds=n}scene;kinds;entities=new Map;marks=new Map;frame=tt;fraction=0;get tick(){return this.
frame.tick+this.fraction}secondsUntil(e){return(e-this.tick)*this.scene.tick_ms/1e3}having(e){return[...this.entities.values()].filter(n=>n.has(e))}apply(e){let{
entities:n,marks:o}=this,i=this.frame!==tt&&e.tick===this.frame.tick,r=this.#t(e);this.marks=new Map([...e.marks].map(a=>[a,o.get(a)??this.#e(a)])),this.frame=e;
for(let a of n.values())this.entities.get(a.id)!==a&&this.emit("remove",a);for(let a of r)this.emit(n.get(a.id)===a?"update":"create",a);for(let a of o.values())
this.marks.has(a.id)||this.emit("markRemove",a);for(let a of this.marks.values())o.has(a.id)||this.emit("markCreate",a);if(!i)for(let a of[...e.events,...e.privateEvents])
this.emit("event",this.#n(a));this.emit("tick",e)}#t(e){let n=new Map(e.privateObjects.map(r=>[r.id,r.values])),o=new Map,i=[];for(let{id:r,kind:a,values:c}of e.
objects){let l=this.kinds[a];if(!l)continue;let m=this.entities.get(r),d=m?.kind===l?m:new $t(r,l,this),h=n.get(r);(d!==m||!Xe(d.shared,c)||!Xe(d.private,h))&&i.
push(d),d.shared=c,d.private=h,d.upcoming=void 0,o.set(r,d)}return this.entities=o,i}#e(e){let{width:n,mark_size:o}=this.scene.map,i=Math.ceil(n/o);return{id:e,
size:o,x:(e%i+.5)*o,y:(Math.floor(e/i)+.5)*o}}#n({signal:e,values:n}){let o=e.fields?.map((i,r)=>[i.name,(n[r]??0)/at(i,this.scene.tick_ms)]);return{name:e.name,
values:Object.fromEntries(o??[])}}};function Xe(s,t){return s===t||s!==void 0&&t!==void 0&&s.every((e,n)=>e===t[n])}var Dt=class{id;seat;team;scene;kinds;terrain;scenery;view;controls;roster=new Map;constructor({id:t,seat:e,team:n,scene:o},i){this.id=t,this.seat=e,this.team=n,
this.scene=o,this.kinds=(o.schema.kinds??[]).map(r=>new wt(r,o.tick_ms)),this.terrain=X.of(o.map),this.scenery=(o.map.scenery??[]).flatMap(r=>{let a=this.kinds[r.
kind];return a?[{...r,kind:a}]:[]}),this.view=new et(o,this.kinds),this.controls=new Lt(o,i)}continuesIn({id:t,seat:e,scene:n}){return t===this.id&&e===this.seat&&
JSON.stringify(n)===JSON.stringify(this.scene)}teamOf(t){return t%this.scene.teams}};var L={replaced:4e3,wrongProtocol:4001,tokenRefused:4002,kicked:4004};var Ht=class{constructor(t){this.first=t}first;gateways=[];#t=-1;#e=[];#n=[];reset(){this.#t=-1,this.#n=[]}lose(t){this.#n=[...this.#n.filter(e=>e!==t),t],this.#e=
[]}next(){let t=0;if(this.#e.length===0){let n=new Set([...this.gateways.flatMap(i=>this.#s(i)),this.first]);this.#e=[...[...n].filter(i=>!this.#n.includes(i)),
...this.#n];let o=Math.min(250*2**this.#t,2e3);++this.#t>0&&(t=o*(1+Math.random())/2)}let e=Math.min(1500*2**this.#t,6e3);return{url:this.#e.shift()??this.first,
pauseMs:t,patienceMs:e}}#s(t){return(/^(wss|https):/.test(this.first)?/^https:\/\//:/^https?:\/\//).test(t)?[`${t.replace(/^http/,"ws").replace(/\/$/,"")}/ws`]:
[]}};var ns=[...Object.values(L),1002,1007,1008,1009],Ze={code:1006,reason:"the server does not answer"},ss=500,os={ping:2,answer:3},is={ping:4,answer:10},rs=4,as=2,
cs=1e4,Gt=class extends Y{constructor(e,n){super();this.options=e;this.expecting=n;if(this.#t=new Ht(e.url),this.#e=e.reconnectMs??12e4,!(this.#e>=0))throw new RangeError(
`reconnectMs must be 0 or more, not ${e.reconnectMs}`);this.#n=e.token,this.battle=e.battle,this.#o=e.battle!==void 0&&this.#e>0,this.#f(e.url,cs)}options;expecting;ping;online=!1;battle;#t;#e;#n;#s;#i="";#o;#r=!1;#a;#c;#l=0;#h=0;#m=0;send(e){
!this.online||this.#s?.readyState!==this.#s?.OPEN||this.#s?.send(e instanceof Uint8Array?e:JSON.stringify(e))}close(){clearTimeout(this.#c),this.#v()}#f(e,n){let{
name:o,WebSocket:i=WebSocket}=this.options,r=new i(e);this.#s=r,this.#i=e,this.#a=setTimeout(()=>this.#y(Ze),n),r.binaryType="arraybuffer",r.onopen=()=>{let a={
type:"hello",protocol:1,name:o,token:this.#n,battle:this.battle};r.send(JSON.stringify(a))},r.onerror=()=>{},r.onclose=({code:a,reason:c})=>this.#y({code:a,reason:c}),
r.onmessage=({data:a})=>{this.#h=this.#m=0,typeof a=="string"?this.#p(JSON.parse(a)):this.emit("binary",new Uint8Array(a))}}#p(e){switch(e.type){case"welcome":this.
online=!0,this.#n=e.token,this.#t.gateways=e.gateways??[],this.#o=this.#e>0,this.#l=0,this.#u();break;case"gateways":this.#t.gateways=e.urls??[];break;case"pong":
this.ping=tn()-e.id>>>0;break}this.emit("message",e)}#u(){clearTimeout(this.#a),this.#a=setTimeout(()=>{this.#l++,this.#h++,this.#u()},ss),this.#l===as&&this.#d();
let e=this.#o&&this.expecting()?os:is;this.#h>=e.ping&&this.#m++>=e.answer?this.#y(Ze):(this.#m===1||this.#l%rs===0)&&this.send({type:"ping",id:tn()})}#d(){clearTimeout(
this.#c),this.#c=void 0,this.#r=!1,this.#t.reset()}#y(e){let n=this.online;if(this.#v(),!this.#o||this.#r||ns.includes(e.code)){this.#b(e);return}this.#c??=setTimeout(
()=>this.#x(e),Math.min(this.#e,2**31-1)),n&&this.#t.lose(this.#i),this.#g(),n&&this.emit("lost",e)}#g(){let{url:e,pauseMs:n,patienceMs:o}=this.#t.next();this.#a=
setTimeout(()=>{try{this.#f(e,o)}catch{this.#g()}},n)}#x({code:e}){this.#r=!0,this.online||this.#b({code:e,reason:`no gateway answered for ${this.#e/1e3} s`})}#b(e){
this.close(),this.emit("closed",e)}#v(){clearTimeout(this.#a);let e=this.#s;this.online=!1,this.#s=this.ping=void 0,e&&(e.onopen=e.onmessage=e.onclose=null,e.close(
1e3))}},tn=()=>performance.now()>>>0;var ls=32,Tt=class extends Y{welcome;battle;pause;#t;#e;#n=0;#s=!1;#i=!1;#o;#r=!1;#a=!1;constructor(t){super();let e=new Gt(t,()=>this.battle!==void 0||this.#o!==
void 0);e.on("message",n=>this.#c(n)),e.on("binary",n=>this.#p(n)),e.on("lost",n=>{this.#s=!1,this.#i=!0,this.emit("reconnecting",n)}),e.on("closed",n=>{this.close(),
this.emit("closed",n)}),this.#t=e}get ping(){return this.#t.ping}get reconnecting(){return this.#i}play(t,e,{parameters:n,vehicle:o}={}){this.#o={type:"play",game:t,
mode:e,parameters:n,vehicle:o},this.#a=!1,this.#d(this.#o)}leave(){this.#o=void 0,this.#r=this.#t.battle!==void 0,this.#d({type:"leave"})}close(){this.#s=this.#i=
!1,this.#u(),this.#t.close()}#c(t){switch(t.type){case"welcome":this.#l(t);break;case"battle":this.#h(t);break;case"roster":if(!this.battle)break;this.battle.roster=
new Map(t.seats?.map(({seat:e,name:n})=>[e,n])),this.emit("roster",this.battle);break;case"paused":this.#m(t);break;case"announcement":this.emit("announcement",
t.message);break;case"ended":this.#u(),this.#f(),this.emit("ended",t);break;case"error":{let e=this.#a&&t.code==="in_battle";if(this.#a=!1,e)break;this.#o=void 0,
this.emit("refused",t);break}}this.#i&&this.#s&&this.welcome&&(this.#i=!1,this.emit("reconnected",this.welcome))}#l(t){let e=!this.welcome;this.welcome=t,this.#t.
battle===void 0&&(this.#a=this.#o!==void 0,this.#f()),e&&this.emit("welcome",t)}#h(t){let e=this.battle,n=this.#t.battle===t.id;n||(this.#o=void 0,this.#r=!1),this.#t.
battle=t.id,this.#e=new St(t.scene.schema),this.#n=0;let o=e?.continuesIn(t)?e:new Dt(t,i=>this.#d(i));this.battle=o,o!==e&&e?.controls.stop(),this.#f(),e&&n&&(o.
roster=e.roster,o.controls.resume(e.controls)),this.pause&&this.#m({paused:!1}),o!==e&&this.emit("battle",o)}#m(t){this.pause=t.paused?t:void 0,this.emit("pause\
d",t)}#f(){this.#s||(this.#s=!0,this.#r&&this.#d({type:"leave"}),this.#o&&this.#d(this.#o))}#p(t){if(!this.#e||!Qe(t))return;let e=this.#e.apply(t);typeof e=="o\
bject"?(this.#n=0,this.battle?.view.apply(e)):e!=="stale"&&this.#n++%ls===0&&this.#d({type:"resync"})}#u(){this.battle?.controls.stop(),this.battle=this.#e=this.
pause=this.#t.battle=void 0,this.#r=!1}#d(t){return this.#s&&this.#t.send(t),this.#s}};function qt(s,t,e=0){let n=Math.max(0,-s.secondsUntil(t.get("fog.since"))-e),o=t.kind.traits.projectile?.gravity??0,i=r=>t.get(`projectile.${r}`)+t.get(`project\
ile.v${r}`)*n;return{x:i("x"),y:i("y"),z:i("z")-o*n*n/2}}var Ct=class{constructor(t){this.tickMs=t}tickMs;#t=[];#e=0;#n=Number.NEGATIVE_INFINITY;#s=0;arrived(t,e){let n=e-t*this.tickMs,o=Math.abs(n-(this.#t.at(-1)??n))>
400;this.#t=o?[n]:[...this.#t.slice(-63),n];let i=[...this.#t].sort((r,a)=>r-a);this.#e=(i[Math.floor(i.length*.9)]??0)+this.tickMs}tickAt(t){let e=this.#e-this.#n,
n=Math.max(0,t-this.#s)*.1;return this.#n=Math.abs(e)>400?this.#e:this.#n+Math.max(-n,Math.min(n,e)),this.#s=t,(t-this.#n)/this.tickMs}};var ms=64,At=class extends et{constructor(e,n=()=>performance.now()){super(e.scene,e.kinds);this.now=n;this.#e=new Ct(e.scene.tick_ms),e.on("tick",o=>this.#i(o)),
e.frame!==tt&&this.#i(e.frame)}now;#t=[];#e;#n=-1;advance(e=this.now()){let n=this.#e.tickAt(e);for(;this.#t[0]&&this.#s(this.#t[0],n);)this.#o();let o=this.#t[0];
if(o?.tick===this.frame.tick+1){this.fraction=Math.max(this.fraction,n-this.frame.tick);for(let{id:i,kind:r,values:a}of o.objects){let c=this.entities.get(i);c&&
c.kind===this.kinds[r]&&(c.upcoming=a)}}}#s(e,n){return e.tick<=n||e.epoch!==this.frame.epoch||e.epoch!==this.#n}#i(e){e.epoch!==this.#n&&(this.#e=new Ct(this.scene.
tick_ms)),this.#n=e.epoch,this.#e.arrived(e.tick,this.now()),this.#t.push(e)>ms&&this.#o()}#o(){let e=this.#t.shift();this.fraction=0,e&&this.apply(e)}};var en={KeyW:"forward",ArrowUp:"forward",KeyS:"back",ArrowDown:"back",KeyA:"left",ArrowLeft:"left",KeyD:"right",ArrowRight:"right",Space:"brake",Mouse0:"fire",Tab:"\
scoreboard"},nn={KeyR:"reload",KeyQ:"beacon",Mouse2:"beacon"},Kt=class{constructor(t,e,n){this.client=t;this.camera=e;let o=(i,r)=>addEventListener(i,r,{signal:n});
o("keydown",i=>{i.ctrlKey||i.metaKey||i.altKey||!(i.code in en||i.code in nn)||(i.preventDefault(),this.#n(i.code))}),o("keyup",i=>this.#s(i.code)),o("mousemove",
i=>this.#e(i)),o("mousedown",i=>{this.#e(i),i.target===e.canvas&&this.#n(`Mouse${i.button}`)}),o("mouseup",i=>this.#s(`Mouse${i.button}`)),o("contextmenu",i=>i.
preventDefault()),o("blur",()=>this.#s(...this.#t))}client;camera;cursor={x:innerWidth/2,y:innerHeight/3};#t=new Set;get held(){return[...this.#t].flatMap(t=>en[t]??
[])}aim(){let{x:t,y:e}=this.camera.toMap(this.cursor);this.client.battle?.controls.aim(t,e)}#e(t){this.cursor={x:t.clientX,y:t.clientY},this.aim()}#n(t){if(this.#t.
has(t))return;this.#t.add(t),this.client.battle?.controls.hold(...this.held);let e=nn[t];e&&this.client.battle?.controls.command(e,{...this.camera.toMap(this.cursor)})}#s(...t){
for(let e of t)this.#t.delete(e);this.client.battle?.controls.hold(...this.held)}};var w=Math.PI*2,nt=s=>s/360*w,g=(s,t=0,e=1)=>Math.max(t,Math.min(e,s)),P=(s,t,e)=>s+(t-s)*e,z=(s,t)=>Math.hypot(t.x-s.x,t.y-s.y),Jt=(s,t)=>Math.atan2(t.y-s.y,t.
x-s.x),j=(s,t)=>P(s,t,Math.random()),Et=(s,t)=>Math.atan2(Math.sin(t-s),Math.cos(t-s)),q=(s,t)=>1-Math.exp(-s*t);function R(s,t,e){let n=g((e-s)/(t-s));return n*
n*(3-2*n)}function M(s,t,e,n=0){let[o,i]=[Math.cos(t),Math.sin(t)];return{x:s.x+e*o-n*i,y:s.y+e*i+n*o}}function ct(s,t){let e=Math.imul(s,668265261)^Math.imul(t+
40503,374761393);return e=Math.imul(e^e>>>15,2246822507),e=Math.imul(e^e>>>13,3266489909),(e>>>8)/2**24}function U(s,t){let e=ct(s,t)*16777216;return()=>ct(e++,
t)}function F(s,t){let e=Math.floor(s),n=Math.floor(t),o=R(0,1,s-e),i=P(ct(e,n),ct(e+1,n),o),r=P(ct(e,n+1),ct(e+1,n+1),o);return P(i,r,R(0,1,t-n))}var sn='"Segoe UI", system-ui, "Liberation Sans", sans-serif';function st(s,t){let e=s.getContext("2d",t);if(!e)throw new Error("this browser has no 2D canvas");
return e}function B(s,t=s,e){return st(Object.assign(document.createElement("canvas"),{width:s,height:t}),e)}function Ot(s,t,e){let n=(i,r)=>Number.parseInt(i.slice(
r,r+2),16);return`#${[1,3,5].map(i=>Math.round(n(s,i)*(1-e)+n(t,i)*e)).map(i=>i.toString(16).padStart(2,"0")).join("")}`}var f=(s,t)=>Ot(s,t>0?"#fff8e0":"#0a101\
8",Math.abs(t));function y(s,t,e,n,o){s.beginPath(),s.arc(t,e,n,0,w),s.fillStyle=o,s.fill()}function V(s,t,e,n,o,i=1){s.beginPath(),s.arc(t.x,t.y,e,-w/4,(i-.25)*
w),b(s,n,o)}function v(s,t,e,n,o,i,r=0){s.beginPath(),s.roundRect(t-n/2,e-o/2,n,o,r),s.fillStyle=i,s.fill()}function S(s,t,e){s.beginPath();for(let{x:n,y:o}of t)
s.lineTo(n,o);s.closePath(),s.fillStyle=e,s.fill()}var Yt=[[1,0],[-.7,.75],[-.3,0]];function _(s,t,e){let n=e.map(([o,i])=>({x:o*s,y:i*t}));return[...n,...n.map(
({x:o,y:i})=>({x:o,y:-i})).reverse()]}function K(s,t,e,n,o){s.beginPath(),s.moveTo(t.x,t.y),s.lineTo(e.x,e.y),b(s,n,o)}function b(s,t,e){s.strokeStyle=t,s.lineWidth=
e,s.stroke()}function T(s,t,e,n){s.save(),s.translate(t.x,t.y),s.rotate(e),n(),s.restore()}function Qt(s){let t=nt(s.get("body.heading"));return{x:s.get("body.x"),y:s.get("body.y"),heading:t,traits:s.kind.traits}}function on({x:s,y:t,heading:e,kind:n}){
return{x:s,y:t,heading:nt(e),traits:n.traits}}function E(s){let t=s?.circles?.map(({x:e=0,y:n=0,radius:o})=>Math.hypot(e,n)+o)??[];return Math.max(4,Math.hypot(
s?.length??0,s?.width??0)/2,...t)}function $(s){let t=E(s)*1.6;return{length:s?.length||t,width:s?.width||t}}function Rt(s){return(s?.circles?.length?s.circles:
[{radius:E(s)*.8}]).map(({x:e=0,y:n=0,radius:o})=>({x:e,y:n,radius:o}))}function rn(s,t){let{body:e}=s.traits,{x:n,y:o}=M({x:0,y:0},-s.heading,t.x-s.x,t.y-s.y);
return e?.length&&e.width?Math.abs(n)<=e.length/2&&Math.abs(o)<=e.width/2:Rt(e).some(i=>Math.hypot(n-i.x,o-i.y)<=i.radius)}var Ft=64,an=new Map;function cn(s,t,e,n,o){let i=an.get(t);if(!i){let r=B(Ft*2);r.setTransform(Ft,0,0,Ft,Ft,Ft),o(r),i=r.canvas,an.set(t,i)}s.imageSmoothingEnabled=
!1,s.drawImage(i,e.x-n,e.y-n,n*2,n*2),s.imageSmoothingEnabled=!0}function ln(s,{x:t,y:e},n,o){let i=s.createRadialGradient(t-n*.1,e-n*.12,0,t,e,n);for(let[r,a]of o)
i.addColorStop(r,a);y(s,t,e,n,i)}var mn={x:0,y:0};function lt(s,t,e,n){cn(s,`glow ${n}`,t,e,o=>ln(o,mn,1,[[0,n],[.45,`${n}a0`],[1,`${n}00`]]))}function dn(s,t,e,n,o){
cn(s,`billow ${n} ${o}`,t,e,i=>{let r=U(o,7),a=f(n,-.18);for(let c=14,l=0;l<c;l++){let m=M(mn,l*w*.382+r(),.66*Math.sqrt(1-l/c));ln(i,m,.22+r()*.12+l*.012,[[0,f(
n,.16)],[.7,`${n}d8`],[1,`${a}00`]])}})}var ds=500,hs=[[0,0],[.16,.3],[.22,.1],[.5,.13],[1,0]],hn={x:7,y:-4},fs=[["chip","wave","puff"],["light","flame","spark"]],Xt=class{#t=[];add(t){this.#t.push({...t,
age:0})>ds&&this.#t.shift()}update(t){let e=1-q(4.5,t);for(let n of this.#t){let{angle:o=0,speed:i=0}=n,r=n.form==="puff"?1:0;n.x+=(Math.cos(o)*i+hn.x*r)*t,n.y+=
(Math.sin(o)*i+hn.y*r)*t,n.speed=i*e,n.age+=t/n.seconds}this.#t=this.#t.filter(n=>n.age<1)}draw(t){t.save();for(let e of fs){for(let n of this.#t)e.includes(n.form)&&
us(t,n,n.age);t.globalCompositeOperation="lighter"}t.restore()}};function us(s,t,e){let{x:n,y:o,color:i,angle:r=0,speed:a=0,opacity:c=1}=t,l=P(...t.size,1-(1-e)**
2);switch(s.globalAlpha=c*(1-e**(t.form==="chip"?4:1.4)),t.form){case"puff":dn(s,t,l,i,Math.floor(Math.abs(r)*100)%3);break;case"light":lt(s,t,l,i);break;case"w\
ave":V(s,t,l,i,3*(1-e));break;case"spark":{let m=1+a*.035;K(s,t,{x:n-Math.cos(r)*m,y:o-Math.sin(r)*m},i,l);break}case"chip":T(s,t,r+a/12,()=>{s.fillStyle=i,s.fillRect(
-l,-l/2,l*2,l)});break;case"flame":T(s,t,r,()=>{S(s,_(l,l,hs),i)});break}}var Ce="#b9a47c",Ae="#3a3734",fn="#c9c6bd",Ee="#ff7a22",Zt="#ffe3a0",mt=class{constructor(t,e){this.ground=t;this.camera=e}ground;camera;particles=new Xt;muzzleFlash(t,e,n){
this.#n(t,{form:"flame",color:Zt,seconds:.1,size:[n*6,n*8],angle:e}),this.#n(t,{form:"light",color:Ee,seconds:.14,size:[n*6,n*8],opacity:.7});for(let o=1.5;o<n*
1.2;o++){let i={angle:e+j(-.5,.5),speed:j(20,110),opacity:.4};this.#n(t,{form:"puff",color:fn,seconds:j(.5,1),size:[n,n*3.5],...i})}}ricochet(t,e){e?(this.#n(t,
{form:"light",color:Zt,seconds:.12,size:[6,10]}),this.#e(t,6,190,{form:"spark",color:Zt,seconds:.3,size:[1.1,.5]})):(this.#e(t,3,35,{form:"puff",color:Ce,seconds:.7,
size:[3,9],opacity:.7}),this.#t(t,3,8))}explosion(t,e){let n=e;this.#n(t,{form:"wave",color:"#fff4dc",seconds:.35,size:[n*.3,n*1.25],opacity:.6}),this.#e(t,6,n*
4.5,{form:"puff",color:Ce,seconds:.9,size:[n*.15,n*.4],opacity:.5}),this.#e(t,6,n*2.8,{form:"puff",color:Ae,seconds:1.5,size:[n*.3,n*.55],opacity:.6}),this.#e(t,
5,n*2.6,{form:"puff",color:"#f0561c",seconds:.6,size:[n*.3,n*.5]}),this.#e(t,4,n*1.7,{form:"puff",color:"#ffb338",seconds:.45,size:[n*.25,n*.42]}),this.#n(t,{form:"\
light",color:Ee,seconds:.3,size:[n*.8,n*1.1],opacity:.55}),this.#n(t,{form:"light",color:Zt,seconds:.15,size:[n*.4,n*.7]}),this.#e(t,12,n*10,{form:"spark",color:"\
#ffc060",seconds:.6,size:[1.4,.6]}),this.#t(t,n*.55,24)}wreck(t,e){this.explosion(t,e*1.3),this.#e(t,14,e*9,{form:"chip",color:"#24272b",seconds:2.5,size:[2.4,1.6]}),
this.#e(t,4,50,{form:"puff",color:Ae,seconds:3.5,size:[e*.25,e*.7],opacity:.45}),this.#e(t,4,40,{form:"light",color:Ee,seconds:2.5,size:[e*.25,2],opacity:.8})}smoulder(t){
this.#e(t,1,25,{form:"puff",color:Ae,seconds:1.5,size:[3,11],opacity:.6})}shellSmoke(t,e){this.#n(t,{form:"puff",color:fn,seconds:.55,size:[e*.8,e*2],opacity:.28})}trackMarks(t){
if(!this.camera.shows(t,300))return;let{length:e,width:n}=$(t.traits.body),o=r=>{r.fillStyle="#2b211244";for(let a of[-.5,.27])r.fillRect(-1.3,a*n,2.6,n*.23)};if(this.
ground.stain({x:t.x,y:t.y,angle:t.heading,reach:n,seconds:14,paint:o}),Math.random()>.35)return;let i=M(t,t.heading,-e/2,n*(Math.random()<.5?-.38:.38));this.#e(
i,1,14,{form:"puff",color:Ce,seconds:.9,size:[4,11],opacity:.3})}#t({x:t,y:e},n,o){let i=r=>{let a=U(t,e),c={x:0,y:0};for(let l of[1.15,.85,.6]){let m=Array.from(
{length:26},(d,h)=>M(c,(h+a())/26*w,n*l*(h%2?.55:.65+a()*.35)));S(r,m,"#24190f30")}y(r,n*.05,n*.06,n*.3,"#a8906440"),y(r,0,0,n*.27,"#17100a70")};this.ground.stain(
{x:t,y:e,angle:0,reach:n*1.2,seconds:o,paint:i})}#e(t,e,n,o){for(let i=0;i<e;i++){let r=o.seconds*j(.6,1);this.#n(t,{...o,seconds:r,angle:j(0,w),speed:n*j(.3,1)})}}#n(t,e){
this.camera.shows(t,120)&&this.particles.add({...e,x:t.x,y:t.y})}};var ps=10,ys=256,te=class{constructor(t,e){this.terrain=t;let n=Math.max(8,Math.ceil(Math.max(t.width,t.height)/ys)),o=Math.ceil(t.width/n);this.cell=n,this.columns=
o,this.rows=Math.ceil(t.height/n),this.seen=new Float32Array(o*this.rows),this.#t=this.seen.map((i,r)=>t.heightAt((r%o+.5)*n,(Math.floor(r/o)+.5)*n)),this.#e=this.#t.
slice(),this.#n=this.#t.slice();for(let i of e)this.#i(this.#e,i)}terrain;cell;columns;rows;seen;#t;#e;#n;survey(t,e){this.seen.fill(0),this.#n.set(this.#e);for(let n of e)
this.#i(this.#n,n);for(let n of t){let o=(n.traits.sight?.range??0)/this.cell,i=this.#s(n)+(n.traits.sight?.mast??0),r=Math.ceil(o*w*1.3);for(let a=0;a<r;a++)this.#o(
n.x/this.cell,n.y/this.cell,i,a/r*w,o)}}#s(t){return this.terrain.heightAt(t.x,t.y)+(t.traits.body?.height??0)}#i(t,e){if(!e.traits.opaque)return;let{cell:n,columns:o}=this,
[i,r]=[E(e.traits.body),this.#s(e)],a=c=>Math.max(0,Math.floor((c-i)/n));for(let c=a(e.y);c<this.rows&&c*n<e.y+i;c++)for(let l=a(e.x);l<o&&l*n<e.x+i;l++){let m=c*
o+l;rn(e,{x:(l+.5)*n,y:(c+.5)*n})&&(t[m]=Math.max(t[m]??0,r))}}#o(t,e,n,o,i){let{seen:r,columns:a,rows:c}=this,l=Math.cos(o),m=Math.sin(o),d=Number.NEGATIVE_INFINITY,
h=1;for(let p=.5;p<i+2;p++){let x=Math.floor(t+l*p),A=Math.floor(e+m*p);if(x<0||A<0||x>=a||A>=c)return;let W=A*a+x,H=this.#t[W]??0,G=this.#n[W]??0;G===H&&(h=R(-4,
4,H+ps-n-d*p)),r[W]=Math.max(r[W]??0,p<i-3?h:h*R(i+2,i-3,p)),d=Math.max(d,(G-n)/p)}}};var gs=.1,bs=178,dt=class{#t;#e;#n;#s;#i;#o=Number.POSITIVE_INFINITY;constructor(t,e){this.#t=new te(t,e);let{columns:n,rows:o,cell:i,seen:r}=this.#t;this.#e=B(
n,o),this.#n=new ImageData(n,o),this.#s=r.slice(),this.#i=r.slice();for(let a=0;a<r.length;a++){let[c,l]=[a%n*i,Math.floor(a/n)*i],m=F((c+l)/260,(l-c)/170)*.65+
F(c/70,l/50)*.35;this.#n.data.set([8+m*30,14+m*36,30+m*44],a*4)}}update(t,e,n){let{seen:o,columns:i}=this.#t;this.#o+=n,this.#o>=gs&&(this.#o=0,this.#t.survey(t,
e),un(o,this.#i,1,i),un(this.#i,o,i,o.length));let r=q(9,n),a=this.#s,c=this.#n.data;for(let l=0;l<o.length;l++){let m=a[l]??0,d=(o[l]??0)-m,h=m+(Math.abs(d)<.004?
d:d*r);a[l]=h,c[l*4+3]=(1-h)*bs}this.#e.putImageData(this.#n,0,0)}draw(t){let{columns:e,rows:n,cell:o}=this.#t;t.drawImage(this.#e.canvas,0,0,e*o,n*o)}};function un(s,t,e,n){
for(let o=0;o<s.length;o+=n)for(let i=o,r=o+n;i<r;i++){let a=s[i-e<o?i:i-e]??0,c=s[i+e>=r?i:i+e]??0;t[i]=(a+(s[i]??0)+c)/3}}var vs=[84,132,68],xs=[132,158,80],ws=[184,172,108],ks=[206,194,164],Ms=[62,108,62],Ps=[150,126,88],Ss=[156,138,104],pn=16;function Ts(s,t,e,n,o){let i=new Float32Array(
o*o),r=[-.4,0,.4].map(a=>a*s.cell);for(let a=0;a<i.length;a++){let c=0;for(let l of r)for(let m of r)c+=s.heightAt(t+a%o*n+l,e+Math.floor(a/o)*n+m);i[a]=c/9}return{
x:t,y:e,step:n,count:o,at:(a,c)=>i[c*o+a]??0}}function ht(s,t,e){return e===0?s:[P(s[0],t[0],e),P(s[1],t[1],e),P(s[2],t[2],e)]}function Cs(s,t,e,n,o){let i=s*.8+
t*.6,r=t*.8-s*.6,a=F(i/7,r/7)*.45+F(s/19,t/19)*.55,c=e+(a-.5)*22,l=ht(vs,xs,R(5,65,c));l=ht(l,ws,R(60,120,c)),l=ht(l,ks,R(115,175,c)),l=ht(l,Ms,R(.5,.85,F(i/70,
r/70)*.7+a*.3)*.4),l=ht(l,Ps,R(.68,.8,F(i/110+40,r/110)*.72+a*.28)*.7),l=ht(l,Ss,R(.75,1.15,Math.hypot(n,o)+(a-.5)*1.1)*.55);let m=Math.tanh((n*.63+o*.77)*1.7)+
(a-.5)*.2;return m<0?[l[0]*(1+m*.42),l[1]*(1+m*.38),l[2]*(1+m*.34)]:[l[0]*(1+m*.3),l[1]*(1+m*.24),l[2]*(1+m*.16)]}function Re(s,t,e,n,o){let i=Math.ceil(n/o)+5,
r=Ts(t,e.x-2*o,e.y-2*o,o,i),a=new ImageData(i,i);for(let l=1;l<i-1;l++)for(let m=1;m<i-1;m++){let d=(r.at(m+1,l)-r.at(m-1,l))/(2*o),h=(r.at(m,l+1)-r.at(m,l-1))/
(2*o),p=Cs(r.x+m*o,r.y+l*o,r.at(m,l),d,h);a.data.set(p,(l*i+m)*4),a.data[(l*i+m)*4+3]=255}let c=B(i);return c.putImageData(a,0,0),s.drawImage(c.canvas,r.x-o/2,r.
y-o/2,i*o,i*o),r}function As(s,{x:t,y:e,step:n,count:o,at:i}){let r=[[0,0,1,0],[1,0,1,1],[1,1,0,1],[0,1,0,0]],a=(c,l)=>Math.floor((i(c,l)+.37)/pn);s.beginPath();
for(let c=0;c<o-1;c++)for(let l=0;l<o-1;l++){let m=0;for(let[d,h,p,x]of r){let A=a(l+d,c+h),W=a(l+p,c+x);if(A===W)continue;let H=i(l+d,c+h),G=g((Math.max(A,W)*pn-
.37-H)/(i(l+p,c+x)-H));s[m++%2?"lineTo":"moveTo"](t+(l+P(d,p,G))*n,e+(c+P(h,x,G))*n)}}b(s,"#2a24103a",.75)}function Es(s,t,e,n){let o=U(e.x,e.y);for(let i=0;i<n*
n/150;i++){let r=e.x+2+o()*(n-4),a=e.y+3+o()*(n-4),c=o();if(c<.04+t.heightAt(r,a)/700){let l=.4+o()*.8;y(s,r+.4,a+.5,l,"#141c2040"),y(s,r,a,l,"#d6d0bc90")}else if(c>
.9&&F(r/60,a/60)>.68)y(s,r,a,.7,c>.95?"#fff6d8c0":"#f5d45cc0");else if(c>F(r/45+9,a/45)){s.beginPath();for(let l of[-1,0,1])s.moveTo(r+l*.6,a),s.lineTo(r+l*1.6,
a-1.5-o()*1.5);b(s,i%3?"#1c3c1c48":"#e2f0a048",.6)}}}var Oe=null;function Os(s){if(!Oe){let t=new ImageData(128,128);for(let n=0;n<t.data.length;n+=4)t.data.fill(
Math.random()<.6?0:255,n,n+3),t.data[n+3]=Math.random()*13;let e=B(128);e.putImageData(t,0,0),Oe=s.createPattern(e.canvas,"repeat")}s.save(),s.resetTransform(),
s.fillStyle=Oe??"transparent",s.fillRect(0,0,s.canvas.width,s.canvas.height),s.restore()}function yn(s,t,e,n){As(s,Re(s,t,e,n,3.2)),Os(s),Es(s,t,e,n)}var Bt={x:.26,y:.32},It="#0c142052";function ft(s,t){let{body:e}=t.traits,n=e?.height??8,o=Math.ceil(n/6);s.beginPath();for(let i=1;i<=o;i++){let r=n*i/o;T(s,{x:t.
x+r*Bt.x,y:t.y+r*Bt.y},t.heading,()=>{if(e?.length&&e.width){s.roundRect(-e.length/2,-e.width/2,e.length,e.width,2);return}for(let{x:a,y:c,radius:l}of Rt(e))s.moveTo(
a+l,c),s.arc(a,c,l,0,w)})}s.fillStyle=It,s.fill()}var ut="#0d1218",ee=3.6;function gn(s,t,e,n){let{length:o,width:i}=$(t.body),r=Ot(e,"#4c5a58",.3);for(let l of[-1,1]){let m=l*i*.38;v(s,0,m,o,i*.24,"#20252b",2),
b(s,ut,.8);for(let d=n-o/2+.8;d<o/2-.8;d+=ee)v(s,d,m,1.2,i*.21,"#5c636a");v(s,-o*.02,l*i*.33,o*.66,i*.16,f(r,-.35),1)}S(s,_(o,i,[[.48,.2],[.38,.31],[-.43,.31],[
-.47,.24]]),f(r,-.12)),b(s,ut,.8),S(s,_(o,i,[[.46,.19],[.3,.27]]),f(r,.2)),v(s,-o*.35,0,o*.17,i*.44,f(r,-.62),1);for(let l of[-.4,-.35,-.3])v(s,o*l,0,.7,i*.38,f(
r,-.15));for(let l of[-1,1])y(s,o*.42,l*i*.17,1.1,"#fff3c0")}var Rs=s=>$(s.body).width*.31,ne=s=>g(1.8+(s.gun?.cooldown??1)*1.4,2,5);function bn(s,t){let[e,n]=[
t.turret?.barrel??0,ne(t)];v(s,e/2,0,e,n,"#465059"),b(s,ut,.7),v(s,e/2,0,e,n*.3,"#8e9aa3"),v(s,e-2,0,4,n+1.3,"#2d343b",.8),b(s,ut,.6)}function vn(s,t,e){let n=Rs(
t),o=[[1.05,.42],[.45,.95],[-.6,.95],[-1.2,.55]];v(s,n*1.1,0,n*.6,ne(t)+3,f(e,-.45),1),b(s,ut,.7),S(s,_(n,n,o),f(e,-.22)),b(s,ut,.8),S(s,_(n*.76,n*.72,o),f(e,.14)),
y(s,-n*.28,-n*.18,n*.34,f(e,-.12)),b(s,f(e,-.6),.6),v(s,n*.35,n*.3,n*.3,n*.22,f(e,-.55),.4)}var se={x:0,y:0},xn=w*.64;function Nt(s,{traits:t,heading:e},n){for(let o of Rt(t.body))T(s,o,-e,()=>n(o.radius))}function Fs(s,t,e){let{random:n}=t;Nt(s,t,o=>{
let i=7+Math.floor(n()*3),r=n()*w,a=Array.from({length:i},(m,d)=>{let h=r+(d+n()*.5)/i*w,p=M({x:-o*.08,y:-o*.1},h,o*(.42+n()*.25));return{angle:h,top:p,foot:M(se,
h,o*(1+n()*.12))}}),[c,l]=[a.map(({foot:m})=>m),a.map(({top:m})=>m)];S(s,c,f(e,-.3)),b(s,f(e,-.7),1.2);for(let[m,d]of a.entries()){let h=a[(m+1)%i]??d,p=Math.cos(
d.angle+w/i/2-xn)*.36-.14;S(s,[d.foot,h.foot,h.top,d.top],f(e,p))}S(s,l,f(e,.05+n()*.1));for(let m=0;m<o/2;m++){let{x:d,y:h}=M(se,n()*w,n()*o*.8);y(s,d,h,.4+n()*
1.3,m%3?"#10182018":"#6f8f4550")}})}function Bs(s,t,e){let{random:n}=t,o=Ot(e,"#9aa83a",n()*.3);Nt(s,t,i=>{let r=i+4;y(s,0,0,r*.85,f(o,-.55));for(let a=0;a<4;a++){
let c=M(se,xn,r*a*.09),l=11-a*2;for(let m=0;m<l;m++){let{x:d,y:h}=M(c,(m+n())/l*w,r*(.72-a*.16)),p=r*(.3-a*.04+n()*.08);y(s,d+.5,h+.7,p,"#06140c40"),y(s,d,h,p,f(
o,a*.17-.34+n()*.08))}}})}function Is(s,{traits:t},e){let{length:n,width:o}=$(t.body),[i,r]=[n/2-2.4,o/2-2.4];v(s,0,0,n,o,f(e,.12),1),b(s,f(e,-.75),.9),v(s,0,0,
i*2,r*2,f(e,-.25)),b(s,f(e,-.55),.6);for(let a of[-.5,0,.5])v(s,0,r*a,i*2,.5,f(e,-.55));for(let a of[-1,1]){K(s,{x:-i,y:r*a},{x:i,y:-r*a},f(e,-.5),3.2),K(s,{x:-i,
y:r*a},{x:i,y:-r*a},f(e,.12),2.2);for(let c of[-1,1])v(s,(i+.8)*c,(r+.8)*a,3,3,"#454b52",.5)}}function Ns(s,t,e){Nt(s,t,n=>{y(s,0,0,n,f(e,.2)),b(s,f(e,-.75),.9),
y(s,0,0,n*.8,f(e,-.1)),b(s,f(e,-.5),.8);let o=[0,1,2].map(i=>M(se,i/3*w,n*.5));S(s,o,"#f7cf4a"),y(s,0,0,n*.12,"#20252b"),y(s,-n*.55,0,n*.13,"#d9dde0")})}function js(s,t,e){
let{traits:n,random:o}=t;if(!n.body?.length){Nt(s,t,c=>{y(s,0,0,c,f(e,-.35)),b(s,f(e,-.7),.9),y(s,-c*.08,-c*.1,c*.76,f(e,o()*.2-.05))});return}let{length:i,width:r}=$(
n.body);v(s,0,0,i,r,f(e,-.5),1.5),b(s,f(e,-.75),.9);let a=Math.max(1,Math.round(r/7));for(let c=0;c<a;c++){let l=Math.max(1,Math.round(i/12))+c%2,[m,d]=[(i-1)/l,
(r-1)/a];for(let h=0;h<l;h++){let[p,x]=[(h+.5-l/2)*m,(c+.5-a/2)*d];v(s,p,x,m-.8,d-.8,f(e,o()*.28-.14),1)}}}function zs(s,{traits:t,team:e},n){let{length:o,width:i}=$(
t.body),r=Math.min(o,i);v(s,0,0,o,i,f(n,-.38),r*.16),b(s,f(n,-.78),1);for(let a of[-1,1])v(s,a*o*.44,0,o*.05,i*.4,"#12161b",1),v(s,0,a*i*.44,o*.4,i*.05,"#12161b",
1);v(s,0,0,o*.76,i*.76,n,r*.1),b(s,f(n,.25),.8),y(s,0,0,r*.22,f(e??n,-.15)),b(s,f(n,-.6),1),v(s,0,0,r*.2,r*.05,f(n,-.6),1)}function Us(s,t,e){let{body:n}=t.traits,
{length:o,width:i}=$(n),r=t.team??e;n?.length?(v(s,0,0,o,i,f(r,-.3),2),b(s,f(r,-.75),1),v(s,0,0,o*.8,i*.75,r,1.5)):Nt(s,t,a=>{y(s,0,0,a,f(r,-.3)),b(s,f(r,-.75),
1),y(s,0,0,a*.78,r)}),y(s,o*.28,0,Math.min(o,i)*.1,f(r,.7))}function Ws(s,{traits:t,team:e,rolled:n},o){gn(s,t,e??o,n)}var Ls=new Map([["tank",{paint:Ws,color:"\
#7d8a62"}],["rock",{paint:Fs,color:"#94938c"}],["tree",{paint:Bs,color:"#3f7d3a"}],["crate",{paint:Is,color:"#bd8a4a"}],["barrel",{paint:Ns,color:"#c8452f"}],["\
wall",{paint:js,color:"#aaa291"}],["bunker",{paint:zs,color:"#9a9d98"}]]),wn=s=>Ls.get(s.look?.shape??"")??{paint:Us,color:"#b5b09f"},jt=s=>s.look?.color||wn(s).
color;function oe(s,t){s.lineJoin="round",wn(t.traits).paint(s,t,jt(t.traits))}var I=128,_s=4e3,Vs=2,pt=class{constructor(t,e){this.terrain=t;this.scenery=e}terrain;scenery;#t=new Map;#e=[];#n=0;#s=0;stain(t){this.#e.push({...t,madeAt:this.#s})>
_s&&this.#e.shift();for(let e of this.#t.values())Be(e,t,t.reach)&&Mn(e,t,1)}draw(t,e,n){this.#s+=n,e.scale!==this.#n&&this.#t.clear(),this.#n=e.scale;let{origin:o}=e,
i=kn(e,8).map(c=>this.#t.get(Fe(c))??this.#i(c));t.resetTransform();for(let c of i)t.drawImage(c.pen.canvas,o.x+c.x*this.#n,o.y+c.y*this.#n);e.frame(t);let r=kn(
e,I).find(c=>!this.#t.has(Fe(c))),a=i.find(c=>c.stained&&this.#s-c.paintedAt>Vs);r?this.#i(r):a&&this.#o(a);for(let[c,l]of this.#t)e.shows(l,I*3)||this.#t.delete(
c)}#i(t){let e=B(I*this.#n,I*this.#n,{alpha:!1});e.setTransform(this.#n,0,0,this.#n,-t.x*this.#n,-t.y*this.#n);let n={...t,pen:e,paintedAt:0,stained:!1};return this.#t.
set(Fe(t),n),this.#o(n),n}#o(t){let{pen:e}=t;t.paintedAt=this.#s,t.stained=!1,yn(e,this.terrain,t,I),this.#e=this.#e.filter(o=>this.#s-o.madeAt<o.seconds);for(let o of this.#e)
Be(t,o,o.reach)&&Mn(t,o,1-(this.#s-o.madeAt)/o.seconds);let n=this.scenery.filter(o=>{let{body:i}=o.traits;return Be(t,o,E(i)*1.2+8+(i?.height??0)/2)});for(let o of n)
ft(e,o);for(let o of n){let i={...o,rolled:0,random:U(o.x,o.y)};T(e,o,o.heading,()=>oe(e,i))}this.#r(t)}#r({pen:t,x:e,y:n}){let{width:o,height:i}=this.terrain;e>
0&&n>0&&e+I<o&&n+I<i||(t.save(),t.beginPath(),t.rect(e,n,I,I),t.rect(0,0,o,i),t.fillStyle="#0d1520d8",t.fill("evenodd"),t.setLineDash([12,12]),t.strokeStyle="#f\
fc85770",t.lineWidth=2,t.strokeRect(-1,-1,o+2,i+2),t.restore())}},Fe=({x:s,y:t})=>`${s} ${t}`;function Be(s,t,e){let n=I/2;return Math.abs(t.x-s.x-n)<n+e&&Math.
abs(t.y-s.y-n)<n+e}function kn({bounds:s},t){let e=o=>Math.floor((o-t)/I)*I,n=[];for(let o=e(s.top);o<s.bottom+t;o+=I)for(let i=e(s.left);i<s.right+t;i+=I)n.push(
{x:i,y:o});return n}function Mn(s,t,e){s.stained=!0,T(s.pen,t,t.angle,()=>{s.pen.globalAlpha=e,t.paint(s.pen)})}var Pn=.4;function Ie(s,t){let{gun:e}=t.kind.traits,n=t.get("gun.reloading")?e?.reload:e?.cooldown;return n?g(1-s.secondsUntil(t.get("gun.ready_at"))/n):1}var ie=class{constructor(t){
this.view=t}view;#t;traverse(t,e,n){let o=nt(t.traits.turret?.traverse??0),i=this.#t?.unit===t?this.#t.bearing:t.bearing,r=i+g(Et(i,Jt(t,e)),-o*n,o*n);t.bearing+=
g(Et(t.bearing,r),-o*Pn,o*Pn),this.#t={unit:t,bearing:t.bearing}}draw(t,e,n){let{gun:o,turret:i}=e.traits;if(!o)return;let r=(i?.barrel??0)+8,a=M(e,e.bearing,g(
z(e,n),r,o.range)),c=Ie(this.view,e.entity);t.setLineDash([2,7]),K(t,M(e,e.bearing,r),a,"#ffffff70",1.2),t.setLineDash([]),V(t,a,9,"#0b101860",3),V(t,a,9,c<1?"#\
ffc857":"#ffffffe0",1.4,c),y(t,a.x,a.y,1.1,"#ffffff")}};var re=320,ae=class{#t;#e=B(re);#n;constructor(t,e,n){let o=Math.max(e.width,e.height);this.#n=o/re,Object.assign(t,{width:e.width/this.#n,height:e.height/this.#n}),
this.#t=st(t,{alpha:!1}),this.#t.scale(1/this.#n,1/this.#n),this.#e.scale(1/this.#n,1/this.#n),Re(this.#e,e,{x:0,y:0},o,this.#n*2);for(let{x:i,y:r,traits:a}of n)
y(this.#e,i,r,E(a.body)*.8,f(jt(a),-.3))}draw(t,e,n,o){let[i,r]=[this.#t,this.#n];i.drawImage(this.#e.canvas,0,0,re*r,re*r),i.globalAlpha=.75,e.draw(i),i.globalAlpha=
1;let{left:a,right:c,top:l,bottom:m}=t.bounds;v(i,t.x,t.y,c-a,m-l,"#ffffff10"),b(i,"#ffffff70",r*1.5),o.draw(i,r*1.3);let{own:d}=n;for(let{x:h,y:p,team:x,entity:A}of n.
all)x?A!==d?.entity&&(y(i,h,p,r*5,A.remembered?f(x,-.4):x),b(i,"#0b1018",r*1.5)):v(i,h,p,r*3,r*3,A.remembered?"#8794a3":"#ecd9a8");d&&T(i,d,d.heading,()=>{S(i,_(
10*r,10*r,Yt),"#ffffff"),b(i,"#0b1018",r*1.5)})}};var $s=[{seconds:.11,opacity:.18,width:.7},{seconds:.06,opacity:.4,width:1},{seconds:.022,opacity:1,width:1.3}],Sn=({kind:s})=>g(1.2+(s.traits.explodes?.radius??
0)/50,1,2.4);function Tn(s,t,e,n,o){s.lineCap="round";for(let i of t.having("projectile.x")){let r=qt(t,i),a=r.z-e.heightAt(r.x,r.y);if(a<0)continue;let c=Sn(i)*
(1+Math.min(a,400)/400),l=i.kind.traits.look?.color||"#ffc060";y(s,r.x+a*Bt.x,r.y+a*Bt.y,Sn(i)+.6,It),i.kind.traits.explodes&&Math.random()<o*40&&n.shellSmoke(r,
c);for(let{seconds:m,opacity:d,width:h}of $s)s.globalAlpha=d,K(s,qt(t,i,m),r,l,c*h);s.globalAlpha=.45,lt(s,r,c*4,l),s.globalAlpha=1,y(s,r.x,r.y,c*.75,"#fffbe8")}
s.lineCap="butt"}var Cn="#ff6a4d",Ne="#ffd75e",Ds=6,Hs=.4,ce=class{constructor(t){this.view=t;t.on("markCreate",e=>this.#t.set(e.id,this.#t.get(e.id)??{...e,strength:0}))}view;#t=new Map;#e=new Map;#n=0;light(t,{
x:e,y:n}){this.#e.set(t,{x:e,y:n,until:this.#n+Ds})}update(t){this.#n+=t;for(let[e,n]of this.#t){let o=this.view.marks.has(e);n.strength=g(n.strength+(o?t:-t)/Hs),
!o&&n.strength===0&&this.#t.delete(e)}for(let[e,{until:n}]of this.#e)n<this.#n&&this.#e.delete(e)}draw(t,e=1){let n=this.#n*.8%1,o=(i,r,a,c)=>{t.globalAlpha=c*.3,
lt(t,i,r,a),t.globalAlpha=c*(1-n),V(t,i,r*(.2+n*.8),a,1.4*e),t.globalAlpha=c,y(t,i.x,i.y,2.6*e,a)};for(let i of this.#t.values())o(i,Math.max(i.size/2,10*e),Cn,
i.strength);for(let i of this.#e.values())o(i,22+14*e,Ne,g(i.until-this.#n)),V(t,i,7*e,Ne,1.4*e);t.globalAlpha=1}drawPointers(t,e,n){let{left:o,right:i,top:r,bottom:a}=e.
bounds,c=[...this.#e.values()].map(l=>({...l,team:Ne}));for(let l of[...n,...c]){if(e.shows(l,10))continue;let m={x:g(l.x,o+12,i-12),y:g(l.y,r+12,a-12)};T(t,m,Jt(
e,l),()=>{S(t,_(7,7,Yt),l.team??Cn),b(t,"#0b1018c0",1)})}}};var An=3,ot=class{#t=new Map;#e;constructor(t){this.#e=t*1.5}draw(t,e,n){this.#n(t,e,n,n.ghost?"#a9bfd690":""),n.flash&&(t.globalAlpha=n.flash,this.#n(t,e,n,"#f\
fffff"),t.globalAlpha=1)}#n(t,e,{team:n,bearing:o,driven:i=0,recoil:r=0},a){let{traits:c}=e,l=(x,A,W,H)=>{let{image:G,x:Me,y:Gn}=this.#s(c,`${x} ${n} ${a}`,a,H);
T(t,A,W,()=>{t.scale(1/this.#e,1/this.#e),t.drawImage(G,Me,Gn)})},m=i/ee,d=Math.floor((m-Math.floor(m))*An);if(l(`body ${d}`,e,e.heading,x=>oe(x,{traits:c,team:n,
heading:0,rolled:d/An*ee,random:U(1,1)})),!c.turret)return;let h=x=>bn(x,c),p=x=>vn(x,c,n??jt(c));a||l("shadow",{x:e.x+1.6,y:e.y+2},o,x=>{h(x),p(x),En(x,It,"sou\
rce-in")}),l("barrel",M(e,o,-r),o,h),l("turret",e,o,p)}#s(t,e,n,o){let i=this.#t.get(t)??new Map,r=i.get(e);if(r)return r;let a=Math.ceil(Math.max(E(t.body)*1.15+
5,(t.turret?.barrel??0)+2)*this.#e),c=B(a*2,a*2,{willReadFrequently:!0});c.setTransform(this.#e,0,0,this.#e,a,a),o(c),n&&En(c,n,"source-atop");let l=Gs(c);return this.#t.
set(t,i.set(e,l)),l}};function En(s,t,e){s.resetTransform(),s.globalCompositeOperation=e,s.fillStyle=t,s.fillRect(0,0,s.canvas.width,s.canvas.height)}function Gs(s){
let t=s.canvas.width,{data:e}=s.getImageData(0,0,t,t),[n,o,i,r]=[t/2,t/2,t/2,t/2];for(let c=0;c<t*t;c++)e[c*4+3]&&(n=Math.min(n,c%t),i=Math.max(i,c%t),o=Math.min(
o,Math.floor(c/t)),r=Math.max(r,Math.floor(c/t)));let a=B(i-n+3,r-o+3);return a.drawImage(s.canvas,1-n,1-o),{image:a.canvas,x:n-1-t/2,y:o-1-t/2}}var qs="#4fa8f5",On=["#f2604a","#f0b43c","#c47cf0","#5fd69b","#f07cb8","#d8dc6a"];function it(s,t){return t===s.team?qs:On[(t<s.team?t:t-1)%On.length]??"#c9ccd1"}
function yt(s,t){return t===s.team?"Allies":s.scene.teams===2?"Enemies":`Team ${t+1}`}function le(s){return Array.from({length:s.scene.teams},(t,e)=>(s.team+e)%
s.scene.teams)}var Rn=(s,t)=>it(s,s.teamOf(t)),Q=(s,t)=>s.roster.get(t)??`Bot ${t+1}`;var Fn=4.5,Bn=.25;function gt(s){let t=s.kind.traits.health?.points;return t?g(s.get("health.points",t)/t):1}var me=class{constructor(t,e,n,o,i){this.battle=t;this.
camera=n;this.effects=o;this.sound=i;e.on("create",c=>{if(!c.has("body.x"))return;let l={bearing:0,driven:0,recoil:0,unhurt:Number.POSITIVE_INFINITY,unprinted:0,
team:void 0},[m,d]=[c.get("gun.shots"),gt(c)];this.#t.set(c,{...Qt(c),...l,entity:c,shots:m,health:d})});let{epoch:r,tick:a}=e.frame;e.on("tick",c=>{(c.epoch!==
r||c.tick>a+1)&&this.#i(),{epoch:r,tick:a}=c}),e.on("remove",c=>{let l=this.#t.get(c);l&&!c.remembered&&!document.hidden&&this.#e.set(l,1),this.#t.delete(c)})}battle;camera;effects;sound;#t=new Map;#e=new Map;#n=new ot(
1);#s=1;get all(){return[...this.#t.values()]}get own(){return this.all.find(({entity:t})=>t.seat===this.battle.seat)}move(){for(let t of this.#t.values()){let{
entity:e}=t,n=Qt(e),o=(n.x-t.x)*Math.cos(n.heading)+(n.y-t.y)*Math.sin(n.heading);t.driven+=o,t.unprinted+=z(t,n)+Math.abs(Et(t.heading,n.heading))*10,t.bearing=
nt(e.get("turret.bearing",e.get("body.heading"))),t.team=e.team<0?void 0:it(this.battle,e.team),Object.assign(t,n)}}animate(t){for(let[e,n]of this.#e)n>t/Bn?this.#e.
set(e,n-t/Bn):this.#e.delete(e);for(let e of this.#t.values()){let[n,o]=[e.entity.get("gun.shots"),gt(e.entity)];e.recoil*=1-q(9,t),e.unhurt=o<e.health?0:e.unhurt+
t,n!==e.shots&&this.#r(e),e.shots=n,e.health=o,!(e.traits.look?.shape!=="tank"||e.entity.remembered)&&(o<.4&&Math.random()<t*9&&this.effects.smoulder(M(e,e.heading,
-10)),e.unprinted>=Fn&&this.effects.trackMarks(e),e.unprinted%=Fn)}}draw(t){this.#s!==this.camera.scale&&(this.#n=new ot(this.camera.scale)),this.#s=this.camera.
scale;let e=this.#o();for(let o of e)o.entity.remembered||ft(t,o);let{own:n}=this;n&&V(t,n,E(n.traits.body)+4,"#ffffff50",1);for(let[o,i]of this.#e)t.globalAlpha=
i,this.#n.draw(t,o,o);for(let o of e){let i=o.entity.remembered;t.globalAlpha=i?.55:1,this.#n.draw(t,o,{...o,ghost:i,flash:g(.55-o.unhurt*6)})}t.globalAlpha=1}drawLabels(t){
t.font=`700 9px ${sn}`,t.textAlign="center",t.lineJoin="round";for(let{entity:e,x:n,y:o,health:i,unhurt:r,traits:a,team:c="#e6dfc8"}of this.#o()){if(e.remembered||
e.team<0&&r>1.5)continue;let l=o-E(a.body)-8;if(a.health&&(v(t,n,l,30,4.4,"#0b1018d0",2),v(t,n-14*(1-i),l,28*i,2.4,c,1)),e.seat<0)continue;let m=Q(this.battle,e.
seat);t.strokeStyle="#0b1018c0",t.lineWidth=2.2,t.strokeText(m,n,l-5,90),t.fillStyle=this.battle.roster.has(e.seat)?"#ffffff":f(c,.45),t.fillText(m,n,l-5,90)}}#i(){
this.#e.clear();for(let[t,e]of this.#t)Object.assign(e,Qt(t),{shots:t.get("gun.shots"),health:gt(t)})}#o(){return this.all.filter(t=>this.camera.shows(t,E(t.traits.
body)+48))}#r(t){let e=ne(t.traits),n=M(t,t.bearing,t.traits.turret?.barrel??E(t.traits.body));t.recoil=e*1.2,this.effects.muzzleFlash(n,t.bearing,e),this.sound.
shot(e,n),t.entity.seat===this.battle.seat&&this.camera.shake(e-1.5)}};var Ks=.3,Js=110,Ys=.07,de=class{constructor(t,e,n,o,i){this.battle=t;this.view=e;this.camera=n;this.sound=o;let{terrain:r}=t,a=t.scenery.map(on);this.#t=st(n.canvas,
{alpha:!1}),this.#e=new pt(r,a),this.#n=new dt(r,a),this.#s=new mt(this.#e,n),this.#i=new ce(e),this.#o=new ie(e),this.#r=new ae(i,r,a),this.#a={x:r.width/2,y:r.
height/2},this.units=new me(t,e,n,this.#s,o),e.on("event",c=>this.#h(c))}battle;view;camera;sound;units;#t;#e;#n;#s;#i;#o;#r;#a;#c=0;update(t,e){let{units:n,camera:o}=this;
n.move();let{own:i,all:r}=n;this.#a=i??this.#a,o.follow(this.#l(o.toMap(t)),e),this.sound.listener=this.#a,i&&this.#o.traverse(i,o.toMap(t),e),this.#s.particles.
update(e),n.animate(e);let a=r.filter(({entity:c,traits:l})=>l.sight&&c.team===this.battle.team);this.#n.update(a,r,e),this.#i.update(e)}draw(t,e){let{units:n,camera:o,
battle:i}=this,r=this.#t;this.#e.draw(r,o,e),this.#n.draw(r),this.#i.draw(r),n.draw(r),this.#s.particles.draw(r),Tn(r,this.view,i.terrain,this.#s,e),n.drawLabels(
r);let a=n.all.filter(({entity:l})=>l.seat>=0&&l.team!==i.team);this.#i.drawPointers(r,o,a);let{own:c}=n;c&&this.#o.draw(r,c,o.toMap(t)),this.#c+=e,!(this.#c<Ys)&&
(this.#c=0,this.#r.draw(o,this.#n,n,this.#i))}#l(t){let{camera:e}=this,{left:n,top:o}=e.bounds,i=(r,a,c)=>{let l=Math.min(c/2,e[r]-a-Js);return g(this.#a[r]+(t[r]-
e[r])*Ks,l,c-l)};return{x:i("x",n,this.battle.terrain.width),y:i("y",o,this.battle.terrain.height)}}#h({name:t,values:e}){let{x:n=0,y:o=0,radius:i=0,size:r=0,on:a=0,
seat:c=-1}=e,l={x:n,y:o};switch(t){case"impact":i>0?this.#s.explosion(l,Math.max(14,i*.8)):this.#s.ricochet(l,a>0),this.#m(l,i);break;case"destroyed":this.#s.wreck(
l,g(r,14,48)),this.#m(l,g(r,14,48)*2);break;case"beacon":this.#i.light(c,l),this.sound.beacon();break;case"hurt":this.camera.shake(3),this.sound.hurt();break;case"\
hit":this.sound.hit();break}}#m(t,e){this.sound.blast(e,t),this.camera.shake(e/12*(1-z(t,this.#a)/350))}};function u(s){let t=document.getElementById(s);if(!t)throw new Error(`the page has no #${s}`);return t}function C(s,t,...e){let n=Object.assign(document.createElement(
s),{className:t});return n.append(...e),n}function zt(s,t){return s.style.setProperty("--team",t),s}function k(s,t){s.textContent!==t&&(s.textContent=t)}function he(s,t){
s.style.setProperty("--fill",t.toFixed(2))}function J(s){for(let t of document.querySelectorAll("[data-screen]"))t.hidden=t.dataset.screen!==s,t.hidden||t.querySelector(
"[data-focus]")?.focus()}var fe=s=>s.replaceAll(/[_-]/g," ");var In="record.";function ue(s){let t=[],e=[];for(let n of s.entities.values()){n.has("score.points")&&(t[n.team]=n.get("score.points"));let o=[...n.kind.slots.
keys()].filter(i=>i.startsWith(In));o.length!==0&&(e[n.seat]=Object.fromEntries(o.map(i=>[i.slice(In.length),n.get(i)])))}return{scores:t,seats:e}}function pe(s,{
scores:t,seats:e}){let o=[...new Set(e?.flatMap(a=>Object.keys(a??{})))].sort((a,c)=>+(c==="kills")-+(a==="kills")),i=(a,c="")=>e?.[a]?.[c]??0,r=(a,c,l)=>C("tr",
c,...l.map(m=>C(a,"",m)));return le(s).map(a=>{let c=Array.from({length:s.scene.seats},(d,h)=>h).filter(d=>s.teamOf(d)===a).sort((d,h)=>i(h,o[0])-i(d,o[0])).map(
d=>{let h=d===s.seat?"own":s.roster.has(d)?"":"bot";return r("td",h,[Q(s,d),...o.map(p=>String(i(d,p)))])}),l=C("caption","",yt(s,a),C("b","",String(t?.[a]??0))),
m=C("table","",l,r("th","",["Player",...o.map(fe)]),...c);return zt(m,it(s,a))})}var Qs=5,Xs=7e3,ye=class{constructor(t,e,n){this.battle=t;this.view=e;this.sound=n;this.#t=le(t).map(r=>({team:r,points:C("b",""),bar:C("div","bar")}));let[o="",
...i]=this.#t.map(({team:r,points:a,bar:c})=>zt(C("div","score",C("span","",yt(t,r)),a,c),it(t,r)));u("scores").replaceChildren(o,u("clock"),...i),u("feed").replaceChildren(),
k(u("fate"),"Get ready"),e.on("event",r=>this.#r(r))}battle;view;sound;#t;#e=!1;#n="";update(t,e,n){k(u("ping"),e===void 0?"":`${e} ms`),this.#s(),this.#i(n),u(
"vitals").toggleAttribute("hidden",!t);let o=this.view.having("spawner.respawn_at")[0]?.get("spawner.respawn_at");u("respawn").toggleAttribute("hidden",t!==void 0||
!o),k(u("countdown"),`Back in ${Math.max(1,Math.ceil(this.view.secondsUntil(o??0)))}`),t&&this.#o(t)}#s(){let[t]=this.view.having("match.ends_at"),e=t?.get("mat\
ch.ends_at"),n=t?.get("match.score_limit"),o=Math.max(0,Math.ceil(this.view.secondsUntil(e??0)));k(u("time"),e?`${Math.floor(o/60)}:${String(o%60).padStart(2,"0")}`:
"\u221E"),k(u("goal"),n?`First to ${n}`:"");let i=this.view.having("score.points");for(let{team:r,points:a,bar:c}of this.#t){let l=i.find(m=>m.team===r)?.get("s\
core.points")??0;k(a,String(l)),he(c,n?l/n:0)}}#i(t){if(u("scoreboard").toggleAttribute("hidden",!t),!t)return;let e=ue(this.view),n=JSON.stringify([e,...this.battle.
roster]);n!==this.#n&&u("scoreboard").replaceChildren(...pe(this.battle,e)),this.#n=n}#o(t){let e=t.kind.traits.gun?.magazine??0,n=t.get("gun.reloading")!==0;this.#e&&
!n&&this.sound.reloaded(),this.#e=n,k(u("vehicle"),fe(t.kind.name)),k(u("health"),String(t.get("health.points"))),he(u("health-bar"),gt(t)),u("health-bar").classList.
toggle("low",gt(t)<.35),k(u("ammo-label"),n?"Reloading":"Ammo"),k(u("ammo"),String(t.get("gun.ammo"))),k(u("magazine"),` / ${e}`);let o=u("ammo-bar");o.classList.
toggle("reloading",n),o.style.setProperty("--rounds",String(e||1)),he(o,n?Ie(this.view,t):t.get("gun.ammo")/(e||1))}#r({name:t,values:{killer:e=-1,victim:n=-1}}){
if(t==="hurt"&&u("wound").animate({opacity:[1,0]},450),t!=="killed"||n<0)return;let{battle:o}=this,i=e<0||e===n,r=m=>zt(C("b","",Q(o,m)),Rn(o,m)),a=i?[r(n)," wa\
s wrecked"]:[r(e)," destroyed ",r(n)],c=C("li",e===o.seat||n===o.seat?"own":"",...a),l=u("feed");l.append(c),l.childElementCount>Qs&&l.firstElementChild?.remove(),
setTimeout(()=>c.remove(),Xs),n===o.seat?k(u("fate"),i?"Wrecked":`Destroyed by ${Q(o,e)}`):e===o.seat&&(k(u("toast"),`${Q(o,n)} destroyed`),u("toast").animate({
opacity:[0,1,1,0],offset:[0,.05,.8,1]},2200),this.sound.kill())}};var Zs=.026;function Nn(s,t,e,n,o,i){let r=new At(t.view),a=new de(t,r,n,o,u("minimap")),c=new ye(t,r,o),l=performance.now(),m=0;function d(h){if(i.aborted)return;
requestAnimationFrame(d);let p=g((h-l)/1e3,0,.1);l=h,m=P(m,p,.02),m>Zs&&(n.pixelBudget=n.canvas.width*n.canvas.height/2,m=0),n.fit(),r.advance(h),a.update(e.cursor,
p),e.aim(),a.draw(e.cursor,p),c.update(a.units.own?.entity,s.ping,e.held.includes("scoreboard"))}J("battle"),requestAnimationFrame(d)}var to=900,eo=24,ge=class{muted=!1;listener={x:0,y:0};#t;#e=0;unlock(){if(this.#t)return;let t=new AudioContext,e=new DynamicsCompressorNode(t);e.connect(t.destination);
let n=new AudioBuffer({length:t.sampleRate*2,sampleRate:t.sampleRate});n.getChannelData(0).set(Float32Array.from({length:n.length},()=>j(-1,1))),this.#t={context:t,
output:e,noise:n}}shot(t,e){let n=(t-1.3)*.13;this.#s({wave:"noise",hertz:[9e3/t,200],seconds:n,volume:t*.09},e),this.#s({wave:"sine",hertz:[520/t,40],seconds:n,
volume:t*.09},e)}blast(t,e){let n=g(t/70);this.#s({wave:"noise",hertz:[1800,60],seconds:.1+n*1.3,volume:.1+n*.6},e),t>0&&this.#s({wave:"sine",hertz:[95,28],seconds:.2+
n*.6,volume:n*.7},e)}hit(){this.#s({wave:"triangle",hertz:[1500,1300],seconds:.07,volume:.14})}hurt(){this.#s({wave:"square",hertz:[190,70],seconds:.16,volume:.12})}beacon(){
this.#n(880,1320)}kill(){this.#n(523,659,784)}reloaded(){for(let t of[0,.08])this.#s({wave:"square",hertz:[420,150],seconds:.04,volume:.07,delay:t})}#n(...t){for(let[
e,n]of t.entries())this.#s({wave:"triangle",hertz:[n,n],seconds:.3,volume:.15,delay:e*.08})}#s({wave:t,hertz:e,seconds:n,volume:o,delay:i=0},r=this.listener){let a=o*
g(1-z(r,this.listener)/to)**2;if(!this.#t||this.muted||document.hidden||a<.005||this.#e>=eo)return;let{context:c,output:l,noise:m}=this.#t,d=c.currentTime+i,h=(H,G,Me)=>H.
setValueAtTime(G,d).exponentialRampToValueAtTime(Me,d+n),p=t==="noise"?new AudioBufferSourceNode(c,{buffer:m,playbackRate:j(.8,1.2)}):new OscillatorNode(c,{type:t}),
x=new BiquadFilterNode(c,{frequency:6e3}),A=new GainNode(c),W=new StereoPannerNode(c,{pan:g((r.x-this.listener.x)/500,-1,1)});h(p instanceof OscillatorNode?p.frequency:
x.frequency,...e),h(A.gain,a,.001),p.connect(x).connect(A).connect(W).connect(l),this.#e++,p.onended=()=>this.#e--,p.start(d),p.stop(d+n)}};var bt=2048,jn=16,je={look:{shape:"tank"},body:{length:38,width:28,height:14},turret:{traverse:0,barrel:28},sight:{range:380,mast:8}},be=[{x:1290,y:1030,heading:-2.5,
traits:je},{x:1270,y:1140,heading:-2.3,traits:je},{x:1385,y:1010,heading:-2.6,traits:je}];function no(){let s=bt/jn,t=Uint8Array.from({length:s*s},(e,n)=>{let[o,
i]=[n%s,Math.floor(n/s)];return R(.25,1,F((o+i)/24,(i-o)/24+3)*.75+F(o/8,i/8)*.25)*170});return new X(bt,bt,jn,t)}function so(){let s=U(3,5);return Array.from({
length:900},(t,e)=>{let n={circles:[{radius:10+s()*9}],height:34},o={look:{shape:e%6?"tree":"rock"},body:n,opaque:{}};return{x:s()*bt,y:s()*bt,heading:s()*w,traits:o}}).
filter(t=>F(t.x/170,t.y/170)>.45&&be.every(e=>z(e,t)>80))}function ze(s){let t=st(s.canvas,{alpha:!1}),[e,n]=[no(),so()],[o,i]=[new pt(e,n),new dt(e,n)];s.fit(),
s.x=s.y=bt/2;let r=new mt(o,s);for(let c of be)for(let l=0;l<260;l+=4.5)r.trackMarks({...c,...M(c,c.heading,-l,(l/50)**2)});o.draw(t,s,0),i.update(be,[],1),i.draw(
t);let a=new ot(s.scale);for(let[c,l]of be.entries())ft(t,l),a.draw(t,l,{team:"#4fa8f5",bearing:l.heading+(c-1)*.5})}var zn=800,oo=matchMedia("(prefers-reduced-motion: reduce)"),ve=class{constructor(t){this.canvas=t;this.fit()}canvas;x=0;y=0;scale=1;pixelBudget=3840*2160;#t=0;#e={
x:0,y:0};fit(){let[t,e]=[Math.max(1,innerWidth),Math.max(1,innerHeight)],n=Math.min(devicePixelRatio,Math.max(1,Math.sqrt(this.pixelBudget/(t*e)))),[o,i]=[Math.
ceil(t*n),Math.ceil(e*n)];(o!==this.canvas.width||i!==this.canvas.height)&&Object.assign(this.canvas,{width:o,height:i}),this.scale=Math.max(.5,Math.round(Math.
sqrt(o*i)/zn*32)/32)}get bounds(){let[t,e]=[this.canvas.width/this.scale/2,this.canvas.height/this.scale/2];return{left:this.x-t,right:this.x+t,top:this.y-e,bottom:this.
y+e}}get origin(){return{x:Math.round(this.canvas.width/2-(this.x+this.#e.x)*this.scale),y:Math.round(this.canvas.height/2-(this.y+this.#e.y)*this.scale)}}follow(t,e){
let n=z(this,t)>zn?1:q(7,e);this.x=P(this.x,t.x,n),this.y=P(this.y,t.y,n),this.#t*=1-q(9,e),this.#e={x:j(-1,1)*this.#t,y:j(-1,1)*this.#t}}shake(t){oo.matches||(this.#t=
g(t,this.#t,6))}shows(t,e=0){let{left:n,right:o,top:i,bottom:r}=this.bounds;return t.x>n-e&&t.x<o+e&&t.y>i-e&&t.y<r+e}toMap(t){let{left:e,right:n,top:o,bottom:i}=this.
bounds;return{x:P(e,n,t.x/innerWidth),y:P(o,i,t.y/innerHeight)}}frame(t){let{x:e,y:n}=this.origin;t.setTransform(this.scale,0,0,this.scale,e,n)}};function Un(s,{result:t,message:e}){let n=t?.winner??-1,o=t?n<0?"Draw":n===s.team?"Victory":"Defeat":"Battle stopped";k(u("verdict"),o),u("verdict").dataset.verdict=
o,k(u("verdict-detail"),e??(n<0?"":`${yt(s,n)} hold the field`)),u("results").replaceChildren(...pe(s,t??ue(s.view))),J("result")}function vt(s,t,e,n){k(u("prob\
lem"),s),k(u("problem-detail"),t),k(u("remedy"),e),u("remedy").onclick=n,J("problem")}function Wn({code:s,reason:t},e){if(s===L.wrongProtocol)vt("This page is o\
ut of date","The server runs another version.","Reload",()=>location.reload());else if(s===L.replaced)vt("Playing elsewhere","Another window took over this play\
er.","Play as a new guest",e);else if(s===L.kicked)vt("Removed by an operator",t,"Play again",e);else{let n=t?`The connection closed: ${t}.`:"The server cannot \
be reached.";vt("Connection lost",n,"Reconnect",e)}}var io={operator:"Paused by an operator",storage:"Paused until the server can save again",recovering:"Recovering the battle\u2026"},ro=3,ao=12e3;function xe(s){
let t=s?.pause,e=s?.reconnecting,n=e?"Reconnecting\u2026":t?io[t.reason??""]??"Paused":"";k(u("banner-title"),n),k(u("banner-detail"),e?"":t?.message??""),u("ba\
nner").toggleAttribute("hidden",n==="")}function Ln(s){let t=u("announcements"),e=C("li","panel",C("b","","Announcement"),s);t.append(e),t.childElementCount>ro&&
t.firstElementChild?.remove(),setTimeout(()=>e.remove(),ao)}var Ue=s=>s.querySelector("meta[name=build]")?.content,we,We;function Le(s){clearTimeout(We),we=s===Ue(document)?void 0:s,s===Ue(document)&&sessionStorage.removeItem(
"reloaded"),we&&_n(we)}async function _n(s){let t=await co();s===we&&(clearTimeout(We),t===s&&Date.now()-Number(sessionStorage.getItem("reloaded"))>6e4?(sessionStorage.
setItem("reloaded",String(Date.now())),location.reload()):We=setTimeout(()=>_n(s),3e3))}async function co(){try{let s=await fetch(location.href,{cache:"no-store",
signal:AbortSignal.timeout(3e3)});return Ue(new DOMParser().parseFromString(await s.text(),"text/html"))}catch{return}}var N=sessionStorage,$n="any",ke=new ve(u("field")),Wt=new ge,Ve=u("name"),D,Ut,rt;function xt(){J("joining");let s=Ve.value.trim();s!==N.getItem("name")&&(D?.close(),
D=void 0),N.setItem("name",s),N.setItem("battle",$n),D??=Dn(),D.play(),xe(D)}function Dn(s){let t=new URL("ws",location.href).href.replace(/^http/,"ws"),e=N.getItem(
"token")??void 0,n=new Tt({url:t,name:Ve.value.trim(),token:e,battle:s});Object.assign(window,{fogline:n});for(let o of["welcome","reconnected"])n.on(o,i=>{N.setItem(
"token",i.token),Le(i.page)});n.on("battle",o=>{N.setItem("battle",o.id);let i=Ut?.stop??new AbortController;Ut??={input:new Kt(n,ke,i.signal),stop:i},rt?.stop.
abort(),rt={battle:o,stop:new AbortController},Nn(n,o,Ut.input,ke,Wt,rt.stop.signal)}),n.on("ended",o=>{N.removeItem("battle");let i=Vn();i&&o.reason!=="left"?Un(
i,o):Hn()}),n.on("refused",({message:o})=>{N.removeItem("battle"),vt("No seat",o,"Try again",xt)}),n.on("announcement",Ln);for(let o of["reconnecting","reconnec\
ted","paused","ended"])n.on(o,()=>xe(D));return n.on("closed",o=>{let i=!n.welcome&&!s;Vn(),D=void 0,xe(D),Le(void 0),o.code!==L.wrongProtocol&&N.removeItem("ba\
ttle"),(o.code===L.tokenRefused||o.code===L.replaced)&&N.removeItem("token"),o.code===L.tokenRefused&&e&&i?xt():Wn(o,xt)}),n}function Vn(){let s=rt?.battle;return rt?.
stop.abort(),Ut?.stop.abort(),rt=Ut=void 0,s}function Hn(){ze(ke),J("title")}function $e(s){Wt.muted=s,N.setItem("muted",String(s)),k(u("mute"),s?"Sound off":"S\
ound on")}u("sign-in").onsubmit=s=>{s.preventDefault(),xt()};u("again").onclick=xt;u("leave").onclick=()=>D?.leave();u("mute").onclick=()=>$e(!Wt.muted);addEventListener(
"keydown",s=>{rt&&s.key.toLowerCase()==="m"&&!s.repeat&&$e(!Wt.muted)});for(let s of["pointerdown","keydown"])addEventListener(s,()=>Wt.unlock());addEventListener(
"resize",()=>{u("title").hidden||ze(ke)});Ve.value=N.getItem("name")??"";$e(N.getItem("muted")==="true");var _e=N.getItem("battle");_e===$n?xt():_e?(J("returnin\
g"),D=Dn(_e)):Hn();
