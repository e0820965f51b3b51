function b(i,t){let e=i.per||1;return i.unit==="px/tick"?e*t/1e3:i.unit==="turn"?e/360:e}var g=class{name;traits;placedBy;slots=new Map;constructor(t,e){this.name=
t.name,this.traits=t.traits??{};let n=t.fields?.filter(({name:s,unit:r})=>r==="px"&&/^\w+\.x$/.test(s))??[];this.placedBy=(n.find(({name:s})=>s==="body.x")??n[0])?.
name.slice(0,-2);for(let s of[!1,!0])for(let[r,o]of((s?t.private:t.fields)??[]).entries()){let a=o.smooth||o.unit==="px"||o.unit==="turn";this.slots.set(o.name,
{field:o,index:r,isPrivate:s,continuous:a,steps:b(o,e)})}}};var q=(i,t,e,n)=>z(16,i,t,[e,n]),$=(i,t,e)=>z(17,i,t,e);function z(i,t,e,n){let s=n.map(r=>r<<1^r>>31);return Uint8Array.from([i,...[t,e,...s].flatMap(K)])}function K(i){
return i>>>7?[i&127|128,...K(i>>>7)]:[i]}var ne=250,se=64,R=class{constructor(t,e){this.scene=t;this.send=e;this.#o=setInterval(()=>{this.#r+=t.tick_ms,(this.#i||this.#r+t.tick_ms>ne)&&this.#c()},t.tick_ms)}scene;send;#e=0;#t=0;#n=0;#s=0;#i=!1;#r=0;#o;hold(...t){
let e=this.#a(t);e!==this.#t&&(this.#t=e,this.#c())}aim(t,e){this.#i||=Math.round(t)!==this.#n||Math.round(e)!==this.#s,this.#n=Math.round(t),this.#s=Math.round(
e)}command(t,e={},n=[]){let s=this.scene.schema.commands??[],r=s.findIndex(l=>l.name===t);if(r<0)return!1;let o=s[r]?.fields??[],a=o.map(l=>Math.round((e[l.name]??
0)*b(l,this.scene.tick_ms))),c=s[r]?.list;return n.length>(c?se-o.length:0)?!1:(c&&a.push(...n.map(l=>Math.round(l*b(c,this.scene.tick_ms)))),this.#l($(++this.#e,
r,a)))}resume(t){this.#t=this.#a(t.scene.schema.keys?.filter((e,n)=>t.#t&1<<n)??[]),this.#e=0,this.aim(t.#n,t.#s),this.#c()}stop(){clearInterval(this.#o),this.#o=
void 0}#a(t){return this.scene.schema.keys?.reduce((e,n,s)=>t.includes(n)?e|1<<s:e,0)??0}#c(){this.#i=!1,this.#r=0,this.#l(q(++this.#e,this.#t,this.#n,this.#s))}#l(t){
return this.#o!==void 0&&this.send(t)}};var v=class i{constructor(t,e,n,s,r=[],o=new Uint8Array){this.width=t;this.height=e;this.cell=n;this.heights=s;this.textures=r;this.ground=o;this.columns=Math.ceil(
t/n),this.rows=Math.ceil(e/n)}width;height;cell;heights;textures;ground;columns;rows;static of(t){let e=n=>Uint8Array.from(atob(n??""),s=>s.charCodeAt(0));return new i(
t.width,t.height,t.cell,e(t.heights),t.textures,e(t.ground))}cellHeight(t,e){return this.heights[this.#e(t,e)]??0}textureAt(t,e){return this.textures[this.ground[this.#e(
Math.floor(t/this.cell),Math.floor(e/this.cell))]??0]}nearest({x:t,y:e}){return{x:Math.max(0,Math.min(this.width,t)),y:Math.max(0,Math.min(this.height,e))}}clears(t,e){
let n=Math.ceil(Math.hypot(e.x-t.x,e.y-t.y)/this.cell);for(let s=1;s<n;s++){let r=o=>t[o]+(e[o]-t[o])*s/n;if(r("z")<this.heightAt(r("x"),r("y")))return!1}return!0}#e(t,e){
let n=Math.max(0,Math.min(this.columns-1,t));return Math.max(0,Math.min(this.rows-1,e))*this.columns+n}heightAt(t,e){let n=t/this.cell-.5,s=e/this.cell-.5,r=Math.
floor(n),o=Math.floor(s),a=n-r,c=this.cellHeight(r,o)*(1-a)+this.cellHeight(r+1,o)*a,l=this.cellHeight(r,o+1)*(1-a)+this.cellHeight(r+1,o+1)*a;return c+(l-c)*(s-
o)}};var h=class{#e={};on(t,e,n){let s=this.#e[t]??new Set;this.#e[t]=s.add(e);let r=()=>s.delete(e);return n?.aborted&&r(),n?.addEventListener("abort",r),r}next(t){
return new Promise(e=>{let n=this.on(t,(...s)=>{n(),e(s[0])})})}emit(t,...e){for(let n of this.#e[t]??[])n(...e)}};var k=class extends Error{};function d(i){throw new k(i)}var G=i=>i<=4294967295?i:d("a number is over 32 bits"),w=(i,t)=>t<<-(i.wrap??0)>>>-(i.wrap??0)|0,x=(i,t)=>t<<
-(i.wrap??0)>>-(i.wrap??0),E=class{constructor(t){this.bytes=t}bytes;#e=0;get done(){return this.#e===this.bytes.length}byte(){return this.bytes[this.#e++]??d("\
the batch ends early")}uvarint(){for(let t=0,e=1;;e*=128){let n=this.byte();if(t=G(t+(n&127)*e),n<128)return t}}take(t){return t>this.bytes.length-this.#e&&d("a\
 section is longer than the batch"),this.#e+=t,this.bytes.subarray(this.#e-t,this.#e)}},C=class{constructor(t){this.bytes=t}bytes;#e=0;bit(){return(this.bytes[this.#e>>
3]??d("a section ends early"))>>7-(this.#e++&7)&1}unsigned(t=0){let e=t;for(;!this.bit();)e++;let n=1;for(;e-- >0;)n=n*2+this.bit();return G(n-2**t)}signed(t=0){
let e=this.unsigned(t);return e>>>1^-(e&1)}whole(t,e){let n=this.signed(t.order);return w(t,t.recent&&!t.wrap?n+e:n)}};var O=class{constructor(t,e,n){this.id=t;this.kind=e;this.view=n}id;kind;view;shared=[];private;upcoming;has(t){let e=this.kind.slots.get(t);return e!==void 0&&
(!e.isPrivate||this.private!==void 0)}get(t,e=0){let n=this.kind.slots.get(t),s=n&&(n.isPrivate?this.private:this.shared)?.[n.index];if(!n||s===void 0)return e;
let r=n.continuous&&!n.isPrivate?this.upcoming?.[n.index]:void 0,o=r===void 0?0:x(n.field,r-s);return(s+o*this.view.fraction)/n.steps}get team(){return this.get(
"object.team",-1)}get seat(){return this.get("object.seat",-1)}get remembered(){return this.get("fog.remembered")!==0}};function N(i,t,e,n){let s=t.map(ie);for(let o=0;i.bit();o++){o+=i.unsigned();let a=s[o]??d("a change is past the last object");s[o]=i.bit()?void 0:re(i,a)}let r=s.
filter(o=>o!==void 0);for(let o=t.at(-1)?.id??0;i.bit();)o=o+i.signed()+1>>>0,r.push(oe(i,o,e,n));return r.sort((o,a)=>o.id-a.id),r.some((o,a)=>o.id===r[a-1]?.id)&&
d("an id was created while held"),r}function ie(i){let{fields:t,values:e,slopes:n}=i;return n.some(Boolean)?{...i,values:t.map((s,r)=>w(s,(e[r]??0)+(n[r]??0)))}:
i}function re(i,t){let e=[...t.values],n=[...t.slopes],s=[];for(let[r,o]of t.fields.entries())if(o.smooth){let a=i.signed();e[r]=w(o,(e[r]??0)+a),n[r]=x(o,(n[r]??
0)+a)}else s.push([r,o]);for(let r=0;i.bit();r++){r+=i.unsigned();let[o,a]=s[r]??d("a change is past the last field");e[o]=w(a,(e[o]??0)+i.signed())}return{...t,
values:e,slopes:n}}function oe(i,t,e,n){let s=i.unsigned(),r=e[s]??d("a kind is not in the schema"),o=[],a=[];for(let c of r)o.push(i.whole(c,n)),a.push(c.smooth?
x(c,i.signed()):0);return{id:t,kind:s,fields:r,values:o,slopes:a}}var U=1,B=2,p={objects:1,marks:2,events:3,private:4,privateEvents:5},L=5,ae=Uint8Array.of(0),f={epoch:0,tick:0,objects:[],privateObjects:[],marks:new Set,events:[],
privateEvents:[],ack:0},J=i=>i[0]===U||i[0]===B,M=class{#e;#t;#n;#s=f;#i=!1;constructor(t){this.#e=t.kinds?.map(e=>e.fields??[])??[],this.#t=t.kinds?.map(e=>e.private??
[])??[],this.#n=t.events??[]}apply(t){let e;try{e=this.#r(new E(t))}catch(n){if(!(n instanceof k))throw n;e="malformed"}return e!=="stale"&&(this.#i=typeof e=="\
object"),typeof e=="object"&&(this.#s=e),e}#r(t){let[e,n,s]=[t.byte(),t.uvarint(),t.uvarint()];if(e!==U&&e!==B)return"malformed";if(n<this.#s.epoch)return"stale";
if(e===U){if(!this.#i||n>this.#s.epoch||s>this.#s.tick+1)return"gap";if(s<=this.#s.tick)return"stale"}let r=e===B?f:this.#s,o=ce(t),a=l=>new C(o.get(l)??ae),c=a(
p.private);return{epoch:n,tick:s,objects:N(a(p.objects),r.objects,this.#e,s),marks:le(a(p.marks),r.marks),events:D(a(p.events),this.#n,s),privateObjects:N(c,r.privateObjects,
this.#t,s),ack:o.has(p.private)?r.ack+c.signed()>>>0:r.ack,privateEvents:D(a(p.privateEvents),this.#n,s)}}};function ce(i){let t=new Map;for(;!i.done;){let e=i.
byte();t.has(e)&&Object.values(p).includes(e)&&d("a section appears twice"),t.set(e,i.take(i.uvarint()))}return t}function le(i,t){let e=new Set(t);for(let n=0;i.
bit();)n=n+i.unsigned(L)>>>0,e.delete(n)||d("a mark was removed while not held");for(let n=0;i.bit();)n=n+i.unsigned(L)>>>0,e.has(n)&&d("a mark was created whil\
e held"),e.add(n);return e}function D(i,t,e){let n=[];for(;i.bit();){let s=i.unsigned(),r=t[s]??d("an event is not in the schema");n.push({kind:s,signal:r,values:r.
fields?.map(o=>i.whole(o,e))??[]})}return n}var y=class extends h{constructor(e,n){super();this.scene=e;this.kinds=n}scene;kinds;entities=new Map;marks=new Map;frame=f;fraction=0;get tick(){return this.frame.
tick+this.fraction}secondsUntil(e){return(e-this.tick)*this.scene.tick_ms/1e3}having(e){return[...this.entities.values()].filter(n=>n.has(e))}apply(e){let{entities:n,
marks:s}=this,r=this.frame!==f&&e.tick===this.frame.tick,o=this.#e(e);this.marks=new Map([...e.marks].map(a=>[a,s.get(a)??this.#t(a)])),this.frame=e;for(let a of n.
values())this.entities.get(a.id)!==a&&this.emit("remove",a);for(let a of o)this.emit(n.get(a.id)===a?"update":"create",a);for(let a of s.values())this.marks.has(
a.id)||this.emit("markRemove",a);for(let a of this.marks.values())s.has(a.id)||this.emit("markCreate",a);if(!r)for(let a of[...e.events,...e.privateEvents])this.
emit("event",this.#n(a));this.emit("tick",e)}#e(e){let n=new Map(e.privateObjects.map(o=>[o.id,o.values])),s=new Map,r=[];for(let{id:o,kind:a,values:c}of e.objects){
let l=this.kinds[a];if(!l)continue;let F=this.entities.get(o),m=F?.kind===l?F:new O(o,l,this),V=n.get(o);(m!==F||!H(m.shared,c)||!H(m.private,V))&&r.push(m),m.shared=
c,m.private=V,m.upcoming=void 0,s.set(o,m)}return this.entities=s,r}#t(e){let{width:n,mark_size:s}=this.scene.map,r=Math.ceil(n/s);return{id:e,size:s,x:(e%r+.5)*
s,y:(Math.floor(e/r)+.5)*s}}#n({signal:e,values:n}){let s=e.fields?.map((r,o)=>[r.name,(n[o]??0)/b(r,this.scene.tick_ms)]);return{name:e.name,values:Object.fromEntries(
s??[])}}};function H(i,t){return i===t||i!==void 0&&t!==void 0&&i.every((e,n)=>e===t[n])}var P=class{id;seat;team;scene;kinds;catalog;terrain;scenery;view;controls;roster=new Map;constructor({id:t,seat:e,team:n,scene:s},r){this.id=t,this.seat=e,this.
team=n,this.scene=s,this.kinds=(s.schema.kinds??[]).map(o=>new g(o,s.tick_ms)),this.catalog=Object.fromEntries(this.kinds.map(({name:o,traits:a})=>[o,a])),this.
terrain=v.of(s.map),this.scenery=(s.map.scenery??[]).flatMap(o=>{let a=this.kinds[o.kind];return a?[{...o,kind:a}]:[]}),this.view=new y(s,this.kinds),this.controls=
new R(s,r)}continuesIn({id:t,seat:e,scene:n}){return t===this.id&&e===this.seat&&JSON.stringify(n)===JSON.stringify(this.scene)}teamOf(t){return t%this.scene.teams}};var Y=1,Q={replaced:4e3,wrongProtocol:4001,tokenRefused:4002,kicked:4004,banned:4005},Ze={name:24,chat:280,leastPassword:8,password:128};var A=class{constructor(t){this.first=t}first;gateways=[];#e=-1;#t=[];#n=[];reset(){this.#e=-1,this.#n=[]}lose(t){this.#n=[...this.#n.filter(e=>e!==t),t],this.#t=
[]}next(){let t=0;if(this.#t.length===0){let n=new Set([...this.gateways.flatMap(r=>this.#s(r)),this.first]);this.#t=[...[...n].filter(r=>!this.#n.includes(r)),
...this.#n];let s=Math.min(250*2**this.#e,2e3);++this.#e>0&&(t=s*(1+Math.random())/2)}let e=Math.min(1500*2**this.#e,6e3);return{url:this.#t.shift()??this.first,
pauseMs:t,patienceMs:e}}#s(t){return(/^(wss|https):/.test(this.first)?/^https:\/\//:/^https?:\/\//).test(t)?[`${t.replace(/^http/,"ws").replace(/\/$/,"")}/ws`]:
[]}};var de=[...Object.values(Q),1002,1007,1008,1009],me=["banned","bad_token"],X={code:1006,reason:"the server does not answer"},he=500,ue={ping:2,answer:3},pe={ping:4,
answer:10},fe=4,ye=2,be=1e4,T=class extends h{constructor(e,n){super();this.options=e;this.expecting=n;if(this.#e=new A(e.url),this.#t=e.reconnectMs??12e4,!(this.#t>=
0))throw new RangeError(`reconnectMs must be 0 or more, not ${e.reconnectMs}`);this.#n=e.login,this.#s=e.token,this.#i=e.refreshToken,this.battle=e.battle,this.#a=
e.battle!==void 0&&this.#t>0,this.#p(e.url,be)}options;expecting;ping;online=!1;battle;#e;#t;#n;#s;#i;#r;#o="";#a;#c=!1;#l;#m;#h=0;#f=0;#u=0;send(e){return!this.
online||this.#r?.readyState!==this.#r?.OPEN?!1:(this.#r?.send(e instanceof Uint8Array?e:JSON.stringify(e)),!0)}adopt({token:e,refresh_token:n}){this.#n=void 0,this.#s=
e,this.#i=n,this.emit("tokens",{token:e,refresh_token:n})}close(){clearTimeout(this.#m),this.#w()}#p(e,n){let{name:s,WebSocket:r=WebSocket}=this.options,o=new r(
e);this.#r=o,this.#o=e,this.#l=setTimeout(()=>this.#g(X),n),o.binaryType="arraybuffer",o.onopen=()=>{let c={type:"hello",protocol:1,name:s,login:this.#n,token:this.#s,
refresh_token:this.#i,battle:this.battle};o.send(JSON.stringify(c))},o.onerror=()=>{};let a;o.onclose=({code:c,reason:l})=>this.#g({code:c,reason:l,...a&&{refusal:a}}),
o.onmessage=({data:c})=>{if(this.#f=this.#u=0,typeof c!="string")return this.emit("binary",new Uint8Array(c));let l=JSON.parse(c);l.type==="error"&&(!this.online||
me.includes(l.code))?a=l:this.#b(l)}}#b(e){switch(e.type){case"welcome":this.online=!0,this.#e.gateways=e.gateways??[],this.#a=this.#t>0,this.#h=0,this.#y();break;case"\
tokens":this.#s=e.token,this.#i=e.refresh_token;break;case"error":if(!this.online)return;break;case"gateways":this.#e.gateways=e.urls??[];break;case"pong":this.
ping=Z()-e.id>>>0;break}this.emit("message",e),(e.type==="welcome"||e.type==="tokens")&&this.adopt(e)}#y(){clearTimeout(this.#l),this.#l=setTimeout(()=>{this.#h++,
this.#f++,this.#y()},he),this.#h===ye&&this.#d();let e=this.#a&&this.expecting()?ue:pe;this.#f>=e.ping&&this.#u++>=e.answer?this.#g(X):(this.#u===1||this.#h%fe===
0)&&this.send({type:"ping",id:Z()})}#d(){clearTimeout(this.#m),this.#m=void 0,this.#c=!1,this.#e.reset()}#g(e){let n=this.online;if(this.#w(),!this.#a||this.#c||
de.includes(e.code)){this.#k(e);return}this.#m??=setTimeout(()=>this.#x(e),Math.min(this.#t,2**31-1)),n&&this.#e.lose(this.#o),this.#v(),n&&this.emit("lost",e)}#v(){
let{url:e,pauseMs:n,patienceMs:s}=this.#e.next();this.#l=setTimeout(()=>{try{this.#p(e,s)}catch{this.#v()}},n)}#x({code:e}){this.#c=!0,this.online||this.#k({code:e,
reason:`no gateway answered for ${this.#t/1e3} s`})}#k(e){this.close(),this.emit("closed",e)}#w(){clearTimeout(this.#l);let e=this.#r;this.online=!1,this.#r=this.
ping=void 0,e&&(e.onopen=e.onmessage=e.onclose=null,e.close(1e3))}},Z=()=>performance.now()>>>0;var u=class extends Error{name="RequestError";code;retryAfter;constructor({code:t,message:e,retry_after:n}){super(e),this.code=t,this.retryAfter=n}},j=class{constructor(t){
this.send=t}send;#e=new Map;#t=0;#n=!1;make(t,e){return new Promise((n,s)=>{let r=++this.#t,o={type:"request",id:r,op:t,args:e};if(this.#n)throw ee();if(new TextEncoder().
encode(JSON.stringify(o)).length>4096)throw new u({code:"bad_request",message:"a request may have at most 4096 bytes"});let a={message:o,sent:!1,resolve:n,reject:s};
this.#e.set(r,a),a.sent=this.send(o)})}flush(){for(let t of this.#e.values())t.sent||=this.send(t.message)}answer({id:t,result:e,error:n}){let s=this.#e.get(t);
this.#e.delete(t),n?s?.reject(new u(n)):s?.resolve(e??{})}lose(){let t={code:"unavailable",message:"the connection was lost before the answer came"};for(let[e,{
sent:n}]of this.#e)n&&this.answer({id:e,error:t})}close(){this.#n=!0;for(let{reject:t}of this.#e.values())t(ee());this.#e.clear()}},ee=()=>new u({code:"closed",
message:"the client is closed"});function ge(){return crypto.getRandomValues(new Uint32Array(4)).join("-")}var ve=32,W=class extends h{welcome;tokens;profile;standing;battle;pause;#e;#t=new j(t=>this.#e.send(t));#n;#s=0;#i=!1;#r=!1;#o;#a;#c=!1;constructor(t){super();
let e=new T(t,()=>this.battle!==void 0||this.#o!==void 0);e.on("message",n=>this.#m(n)),e.on("binary",n=>this.#b(n)),e.on("tokens",n=>{this.tokens=n,this.emit("\
tokens",n)}),e.on("lost",n=>{this.#t.lose(),this.#i=!1,this.#r=!0,this.emit("reconnecting",n)}),e.on("closed",n=>{this.close(),this.emit("closed",n)}),this.#e=e}get ping(){
return this.#e.ping}get reconnecting(){return this.#r}play(t,e,{parameters:n,vehicle:s}={}){this.#o={type:"play",game:t,mode:e,parameters:n,vehicle:s},this.#c=!1,
this.#d(this.#o)}leave(){this.#l("leave")}surrender(){this.#l("surrender")}async request(t,...[e]){let n=await this.#t.make(t,e);return(t==="change_password"||t===
"sign_out_everywhere")&&this.#e.adopt(n),n}close(){this.#i=this.#r=!1,this.#y(),this.#e.close(),this.#t.close()}#l(t){this.#o=void 0,this.#a=this.#e.battle===void 0?
void 0:t,this.#d({type:t})}#m(t){switch(t.type){case"welcome":this.#h(t);break;case"reply":this.#t.answer(t);break;case"profile":this.profile=t,this.emit("profi\
le",t);break;case"standing":this.standing=t,this.emit("standing",t);break;case"games":this.welcome&&(this.welcome.games=t.games),this.emit("games");break;case"f\
riends":this.emit("friends",t);break;case"chat":this.emit("chat",t);break;case"reward":this.emit("reward",t);break;case"battle":this.#f(t);break;case"roster":if(!this.
battle)break;this.battle.roster=new Map(t.seats?.map(e=>[e.seat,e])),this.emit("roster",this.battle);break;case"paused":this.#u(t);break;case"announcement":this.
emit("announcement",t.message);break;case"ended":this.#y(),this.#p(),this.emit("ended",t);break;case"error":{let e=this.#c&&t.code==="in_battle";if(this.#c=!1,e)
break;this.#o=void 0,this.emit("refused",t);break}}this.#r&&this.#i&&this.welcome&&(this.#r=!1,this.emit("reconnected",this.welcome))}#h(t){let e=!this.welcome;
this.welcome=t,this.#e.battle===void 0&&(this.#c=this.#o!==void 0,this.#p()),this.#t.flush(),e&&this.emit("welcome",t)}#f(t){let e=this.battle,n=this.#e.battle===
t.id;n||(this.#o=void 0,this.#a=void 0),this.#e.battle=t.id,this.#n=new M(t.scene.schema),this.#s=0;let s=e?.continuesIn(t)?e:new P(t,r=>this.#d(r));this.battle=
s,s!==e&&e?.controls.stop(),this.#p(),e&&n&&(s.roster=e.roster,s.controls.resume(e.controls)),this.pause&&this.#u({paused:!1}),s!==e&&this.emit("battle",s)}#u(t){
this.pause=t.paused?t:void 0,this.emit("paused",t)}#p(){this.#i||(this.#i=!0,this.#a&&this.#d({type:this.#a}),this.#o&&this.#d(this.#o))}#b(t){if(!this.#n||!J(t))
return;let e=this.#n.apply(t);typeof e=="object"?(this.#s=0,this.battle?.view.apply(e)):e!=="stale"&&this.#s++%ve===0&&this.#d({type:"resync"})}#y(){this.battle?.
controls.stop(),this.battle=this.#n=this.pause=this.#e.battle=void 0,this.#a=void 0}#d(t){return this.#i&&this.#e.send(t),this.#i}};function _(i,t,e=0){let n=Math.max(0,-i.secondsUntil(t.get("fog.since"))-e),s=t.kind.traits.projectile?.gravity??0,r=o=>t.get(`projectile.${o}`)+t.get(`projecti\
le.v${o}`)*n;return{x:r("x"),y:r("y"),z:r("z")-s*n*n/2}}var ke=.008;function we(i,t,e,n=3){for(let s=0;s<=n;s+=ke){let r=_(i,t,-s),o=e.heightAt(r.x,r.y);if(r.z<=
o)return{...r,z:o,seconds:s}}}function xe(i,t,e){let{placedBy:n,traits:s}=t.kind;if(n===void 0)return;if(n==="projectile")return _(i,t);let[r,o]=[t.get(`${n}.x`),
t.get(`${n}.y`)];return{x:r,y:o,z:e.heightAt(r,o)+t.get(`${n}.lift`,s.flight?.altitude??0)}}var S=class{constructor(t){this.tickMs=t}tickMs;#e=[];#t=0;#n=Number.NEGATIVE_INFINITY;#s=0;arrived(t,e){let n=e-t*this.tickMs,s=Math.abs(n-(this.#e.at(-1)??n))>
400;this.#e=s?[n]:[...this.#e.slice(-63),n];let r=[...this.#e].sort((o,a)=>o-a);this.#t=(r[Math.floor(r.length*.9)]??0)+this.tickMs}tickAt(t){let e=this.#t-this.#n,
n=Math.max(0,t-this.#s)*.1;return this.#n=Math.abs(e)>400?this.#t:this.#n+Math.max(-n,Math.min(n,e)),this.#s=t,(t-this.#n)/this.tickMs}};var Me=64,I=class extends y{constructor(e,n=()=>performance.now()){super(e.scene,e.kinds);this.now=n;this.#t=new S(e.scene.tick_ms),e.on("tick",s=>this.#i(s)),e.
frame!==f&&this.#i(e.frame)}now;#e=[];#t;#n=-1;advance(e=this.now()){let n=this.#t.tickAt(e);for(;this.#e[0]&&this.#s(this.#e[0],n);)this.#r();let s=this.#e[0];
if(s?.tick===this.frame.tick+1){this.fraction=Math.max(this.fraction,n-this.frame.tick);for(let{id:r,kind:o,values:a}of s.objects){let c=this.entities.get(r);c&&
c.kind===this.kinds[o]&&!Re(c,a)&&(c.upcoming=a)}}}#s(e,n){return e.tick<=n||e.epoch!==this.frame.epoch||e.epoch!==this.#n}#i(e){e.epoch!==this.#n&&(this.#t=new S(
this.scene.tick_ms)),this.#n=e.epoch,this.#t.arrived(e.tick,this.now()),this.#e.push(e)>Me&&this.#r()}#r(){let e=this.#e.shift();this.fraction=0,e&&this.apply(e)}},
Se=96;function Re({kind:i,shared:t},e){return["x","y"].some(n=>{let s=i.slots.get(`${i.placedBy}.${n}`);return s!==void 0&&Math.abs((e[s.index]??0)-(t[s.index]??
0))>Se*s.steps})}async function Ee(i){return(await te(new URL("signin",i))).methods??[]}function Ce(i,t,e){let n=new URL(t,i);return n.searchParams.set("return",e),te(n)}async function te(i){
let t=await fetch(i);if(t.ok)return t.json();let e={code:"unavailable",message:`the server answered with status ${t.status}`};throw new u(await t.json().catch(()=>e))}export{W as Client,M as Decoder,g as Kind,I as Playback,u as RequestError,v as Terrain,y as View,Ce as beginSignIn,Q as closeCodes,we as descentOf,Ze as limits,
ge as newKey,xe as placeOf,_ as projectileAt,Y as protocolVersion,Ee as signInMethods};
