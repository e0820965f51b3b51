function Ze(n,e){let t=n.per||1;return n.unit==="px/tick"?t*e/1e3:n.unit==="turn"?t/360:t}var Pt=class{name;traits;slots=new Map;constructor(e,t){this.name=e.name,
this.traits=e.traits??{};for(let o of[!1,!0])for(let[s,r]of((o?e.private:e.fields)??[]).entries()){let i=r.smooth||r.unit==="px"||r.unit==="turn";this.slots.set(
r.name,{field:r,index:s,isPrivate:o,continuous:i,steps:Ze(r,t)})}}};var ws=(n,e,t,o)=>ks(16,n,e,[t,o]),xs=(n,e,t)=>ks(17,n,e,t);function ks(n,e,t,o){let s=o.map(r=>r<<1^r>>31);return Uint8Array.from([n,...[e,t,...s].flatMap(Ps)])}
function Ps(n){return n>>>7?[n&127|128,...Ps(n>>>7)]:[n]}var $i=250,Ii=64,on=class{constructor(e,t){this.scene=e;this.send=t;this.#i=setInterval(()=>{this.#r+=e.tick_ms,(this.#s||this.#r+e.tick_ms>$i)&&this.#c()},e.tick_ms)}scene;send;#e=0;#t=0;#n=0;#o=0;#s=!1;#r=0;#i;hold(...e){
let t=this.#a(e);t!==this.#t&&(this.#t=t,this.#c())}aim(e,t){this.#s||=Math.round(e)!==this.#n||Math.round(t)!==this.#o,this.#n=Math.round(e),this.#o=Math.round(
t)}command(e,t={},o=[]){let s=this.scene.schema.commands??[],r=s.findIndex(l=>l.name===e);if(r<0)return!1;let i=s[r]?.fields??[],a=i.map(l=>Math.round((t[l.name]??
0)*Ze(l,this.scene.tick_ms))),c=s[r]?.list;return o.length>(c?Ii-i.length:0)?!1:(c&&a.push(...o.map(l=>Math.round(l*Ze(c,this.scene.tick_ms)))),this.#l(xs(++this.#e,
r,a)))}resume(e){this.#t=this.#a(e.scene.schema.keys?.filter((t,o)=>e.#t&1<<o)??[]),this.#e=0,this.aim(e.#n,e.#o),this.#c()}stop(){clearInterval(this.#i),this.#i=
void 0}#a(e){return this.scene.schema.keys?.reduce((t,o,s)=>e.includes(o)?t|1<<s:t,0)??0}#c(){this.#s=!1,this.#r=0,this.#l(ws(++this.#e,this.#t,this.#n,this.#o))}#l(e){
return this.#i!==void 0&&this.send(e)}};var Fe=class n{constructor(e,t,o,s,r=[],i=new Uint8Array){this.width=e;this.height=t;this.cell=o;this.heights=s;this.textures=r;this.ground=i;this.columns=Math.
ceil(e/o),this.rows=Math.ceil(t/o)}width;height;cell;heights;textures;ground;columns;rows;static of(e){let t=o=>Uint8Array.from(atob(o??""),s=>s.charCodeAt(0));
return new n(e.width,e.height,e.cell,t(e.heights),e.textures,t(e.ground))}cellHeight(e,t){return this.heights[this.#e(e,t)]??0}textureAt(e,t){return this.textures[this.
ground[this.#e(Math.floor(e/this.cell),Math.floor(t/this.cell))]??0]}nearest({x:e,y:t}){return{x:Math.max(0,Math.min(this.width,e)),y:Math.max(0,Math.min(this.height,
t))}}#e(e,t){let o=Math.max(0,Math.min(this.columns-1,e));return Math.max(0,Math.min(this.rows-1,t))*this.columns+o}heightAt(e,t){let o=e/this.cell-.5,s=t/this.
cell-.5,r=Math.floor(o),i=Math.floor(s),a=o-r,c=this.cellHeight(r,i)*(1-a)+this.cellHeight(r+1,i)*a,l=this.cellHeight(r,i+1)*(1-a)+this.cellHeight(r+1,i+1)*a;return c+
(l-c)*(s-i)}};var Me=class{#e={};on(e,t,o){let s=this.#e[e]??new Set;this.#e[e]=s.add(t);let r=()=>s.delete(t);return o?.aborted&&r(),o?.addEventListener("abort",r),r}next(e){
return new Promise(t=>{let o=this.on(e,(...s)=>{o(),t(s[0])})})}emit(e,...t){for(let o of this.#e[e]??[])o(...t)}};var Mt=class extends Error{};function te(n){throw new Mt(n)}var Ms=n=>n<=4294967295?n:te("a number is over 32 bits"),Tt=(n,e)=>e<<-(n.wrap??0)>>>-(n.wrap??0)|0,
St=(n,e)=>e<<-(n.wrap??0)>>-(n.wrap??0),sn=class{constructor(e){this.bytes=e}bytes;#e=0;get done(){return this.#e===this.bytes.length}byte(){return this.bytes[this.#e++]??
te("the batch ends early")}uvarint(){for(let e=0,t=1;;t*=128){let o=this.byte();if(e=Ms(e+(o&127)*t),o<128)return e}}take(e){return e>this.bytes.length-this.#e&&
te("a section is longer than the batch"),this.#e+=e,this.bytes.subarray(this.#e-e,this.#e)}},rn=class{constructor(e){this.bytes=e}bytes;#e=0;bit(){return(this.bytes[this.#e>>
3]??te("a section ends early"))>>7-(this.#e++&7)&1}unsigned(e=0){let t=e;for(;!this.bit();)t++;let o=1;for(;t-- >0;)o=o*2+this.bit();return Ms(o-2**e)}signed(e=0){
let t=this.unsigned(e);return t>>>1^-(t&1)}whole(e,t){let o=this.signed(e.order);return Tt(e,e.recent&&!e.wrap?o+t:o)}};var an=class{constructor(e,t,o){this.id=e;this.kind=t;this.view=o}id;kind;view;shared=[];private;upcoming;has(e){let t=this.kind.slots.get(e);return t!==void 0&&
(!t.isPrivate||this.private!==void 0)}get(e,t=0){let o=this.kind.slots.get(e),s=o&&(o.isPrivate?this.private:this.shared)?.[o.index];if(!o||s===void 0)return t;
let r=o.continuous&&!o.isPrivate?this.upcoming?.[o.index]:void 0,i=r===void 0?0:St(o.field,r-s);return(s+i*this.view.fraction)/o.steps}get team(){return this.get(
"object.team",-1)}get seat(){return this.get("object.seat",-1)}get remembered(){return this.get("fog.remembered")!==0}};function Bo(n,e,t,o){let s=e.map(Ni);for(let i=0;n.bit();i++){i+=n.unsigned();let a=s[i]??te("a change is past the last object");s[i]=n.bit()?void 0:Fi(n,a)}let r=s.
filter(i=>i!==void 0);for(let i=e.at(-1)?.id??0;n.bit();)i=i+n.signed()+1>>>0,r.push(ji(n,i,t,o));return r.sort((i,a)=>i.id-a.id),r.some((i,a)=>i.id===r[a-1]?.id)&&
te("an id was created while held"),r}function Ni(n){let{fields:e,values:t,slopes:o}=n;return o.some(Boolean)?{...n,values:e.map((s,r)=>Tt(s,(t[r]??0)+(o[r]??0)))}:
n}function Fi(n,e){let t=[...e.values],o=[...e.slopes],s=[];for(let[r,i]of e.fields.entries())if(i.smooth){let a=n.signed();t[r]=Tt(i,(t[r]??0)+a),o[r]=St(i,(o[r]??
0)+a)}else s.push([r,i]);for(let r=0;n.bit();r++){r+=n.unsigned();let[i,a]=s[r]??te("a change is past the last field");t[i]=Tt(a,(t[i]??0)+n.signed())}return{...e,
values:t,slopes:o}}function ji(n,e,t,o){let s=n.unsigned(),r=t[s]??te("a kind is not in the schema"),i=[],a=[];for(let c of r)i.push(n.whole(c,o)),a.push(c.smooth?
St(c,n.signed()):0);return{id:e,kind:s,fields:r,values:i,slopes:a}}var $o=1,Io=2,je={objects:1,marks:2,events:3,private:4,privateEvents:5},Ts=5,Hi=Uint8Array.of(0),He={epoch:0,tick:0,objects:[],privateObjects:[],marks:new Set,events:[],
privateEvents:[],ack:0},Os=n=>n[0]===$o||n[0]===Io,Ot=class{#e;#t;#n;#o=He;#s=!1;constructor(e){this.#e=e.kinds?.map(t=>t.fields??[])??[],this.#t=e.kinds?.map(t=>t.
private??[])??[],this.#n=e.events??[]}apply(e){let t;try{t=this.#r(new sn(e))}catch(o){if(!(o instanceof Mt))throw o;t="malformed"}return t!=="stale"&&(this.#s=
typeof t=="object"),typeof t=="object"&&(this.#o=t),t}#r(e){let[t,o,s]=[e.byte(),e.uvarint(),e.uvarint()];if(t!==$o&&t!==Io)return"malformed";if(o<this.#o.epoch)
return"stale";if(t===$o){if(!this.#s||o>this.#o.epoch||s>this.#o.tick+1)return"gap";if(s<=this.#o.tick)return"stale"}let r=t===Io?He:this.#o,i=qi(e),a=l=>new rn(
i.get(l)??Hi),c=a(je.private);return{epoch:o,tick:s,objects:Bo(a(je.objects),r.objects,this.#e,s),marks:_i(a(je.marks),r.marks),events:Ss(a(je.events),this.#n,s),
privateObjects:Bo(c,r.privateObjects,this.#t,s),ack:i.has(je.private)?r.ack+c.signed()>>>0:r.ack,privateEvents:Ss(a(je.privateEvents),this.#n,s)}}};function qi(n){
let e=new Map;for(;!n.done;){let t=n.byte();e.has(t)&&Object.values(je).includes(t)&&te("a section appears twice"),e.set(t,n.take(n.uvarint()))}return e}function _i(n,e){
let t=new Set(e);for(let o=0;n.bit();)o=o+n.unsigned(Ts)>>>0,t.delete(o)||te("a mark was removed while not held");for(let o=0;n.bit();)o=o+n.unsigned(Ts)>>>0,t.
has(o)&&te("a mark was created while held"),t.add(o);return t}function Ss(n,e,t){let o=[];for(;n.bit();){let s=n.unsigned(),r=e[s]??te("an event is not in the s\
chema");o.push({kind:s,signal:r,values:r.fields?.map(i=>n.whole(i,t))??[]})}return o}var qe=class extends Me{constructor(t,o){super();this.scene=t;this.kinds=o}scene;kinds;entities=new Map;marks=new Map;frame=He;fraction=0;get tick(){return this.
frame.tick+this.fraction}secondsUntil(t){return(t-this.tick)*this.scene.tick_ms/1e3}having(t){return[...this.entities.values()].filter(o=>o.has(t))}apply(t){let{
entities:o,marks:s}=this,r=this.frame!==He&&t.tick===this.frame.tick,i=this.#e(t);this.marks=new Map([...t.marks].map(a=>[a,s.get(a)??this.#t(a)])),this.frame=t;
for(let a of o.values())this.entities.get(a.id)!==a&&this.emit("remove",a);for(let a of i)this.emit(o.get(a.id)===a?"update":"create",a);for(let a of s.values())
this.marks.has(a.id)||this.emit("markRemove",a);for(let a of this.marks.values())s.has(a.id)||this.emit("markCreate",a);if(!r)for(let a of[...t.events,...t.privateEvents])
this.emit("event",this.#n(a));this.emit("tick",t)}#e(t){let o=new Map(t.privateObjects.map(i=>[i.id,i.values])),s=new Map,r=[];for(let{id:i,kind:a,values:c}of t.
objects){let l=this.kinds[a];if(!l)continue;let d=this.entities.get(i),h=d?.kind===l?d:new an(i,l,this),f=o.get(i);(h!==d||!Cs(h.shared,c)||!Cs(h.private,f))&&r.
push(h),h.shared=c,h.private=f,h.upcoming=void 0,s.set(i,h)}return this.entities=s,r}#t(t){let{width:o,mark_size:s}=this.scene.map,r=Math.ceil(o/s);return{id:t,
size:s,x:(t%r+.5)*s,y:(Math.floor(t/r)+.5)*s}}#n({signal:t,values:o}){let s=t.fields?.map((r,i)=>[r.name,(o[i]??0)/Ze(r,this.scene.tick_ms)]);return{name:t.name,
values:Object.fromEntries(s??[])}}};function Cs(n,e){return n===e||n!==void 0&&e!==void 0&&n.every((t,o)=>t===e[o])}var cn=class{id;seat;team;scene;kinds;catalog;terrain;scenery;view;controls;roster=new Map;constructor({id:e,seat:t,team:o,scene:s},r){this.id=e,this.seat=t,this.
team=o,this.scene=s,this.kinds=(s.schema.kinds??[]).map(i=>new Pt(i,s.tick_ms)),this.catalog=Object.fromEntries(this.kinds.map(({name:i,traits:a})=>[i,a])),this.
terrain=Fe.of(s.map),this.scenery=(s.map.scenery??[]).flatMap(i=>{let a=this.kinds[i.kind];return a?[{...i,kind:a}]:[]}),this.view=new qe(s,this.kinds),this.controls=
new on(s,r)}continuesIn({id:e,seat:t,scene:o}){return e===this.id&&t===this.seat&&JSON.stringify(o)===JSON.stringify(this.scene)}teamOf(e){return e%this.scene.teams}};var ge={replaced:4e3,wrongProtocol:4001,tokenRefused:4002,kicked:4004,banned:4005},Ct={name:24,chat:280,leastPassword:8,password:128};var ln=class{constructor(e){this.first=e}first;gateways=[];#e=-1;#t=[];#n=[];reset(){this.#e=-1,this.#n=[]}lose(e){this.#n=[...this.#n.filter(t=>t!==e),e],this.#t=
[]}next(){let e=0;if(this.#t.length===0){let o=new Set([...this.gateways.flatMap(r=>this.#o(r)),this.first]);this.#t=[...[...o].filter(r=>!this.#n.includes(r)),
...this.#n];let s=Math.min(250*2**this.#e,2e3);++this.#e>0&&(e=s*(1+Math.random())/2)}let t=Math.min(1500*2**this.#e,6e3);return{url:this.#t.shift()??this.first,
pauseMs:e,patienceMs:t}}#o(e){return(/^(wss|https):/.test(this.first)?/^https:\/\//:/^https?:\/\//).test(e)?[`${e.replace(/^http/,"ws").replace(/\/$/,"")}/ws`]:
[]}};var Vi=[...Object.values(ge),1002,1007,1008,1009],Wi=["banned","bad_token"],Es={code:1006,reason:"the server does not answer"},Ui=500,Di={ping:2,answer:3},Gi={ping:4,
answer:10},Ki=4,Yi=2,Ji=1e4,dn=class extends Me{constructor(t,o){super();this.options=t;this.expecting=o;if(this.#e=new ln(t.url),this.#t=t.reconnectMs??12e4,!(this.#t>=
0))throw new RangeError(`reconnectMs must be 0 or more, not ${t.reconnectMs}`);this.#n=t.login,this.#o=t.token,this.#s=t.refreshToken,this.battle=t.battle,this.#a=
t.battle!==void 0&&this.#t>0,this.#h(t.url,Ji)}options;expecting;ping;online=!1;battle;#e;#t;#n;#o;#s;#r;#i="";#a;#c=!1;#l;#d;#m=0;#u=0;#p=0;send(t){return!this.
online||this.#r?.readyState!==this.#r?.OPEN?!1:(this.#r?.send(t instanceof Uint8Array?t:JSON.stringify(t)),!0)}adopt({token:t,refresh_token:o}){this.#n=void 0,this.#o=
t,this.#s=o,this.emit("tokens",{token:t,refresh_token:o})}close(){clearTimeout(this.#d),this.#x()}#h(t,o){let{name:s,WebSocket:r=WebSocket}=this.options,i=new r(
t);this.#r=i,this.#i=t,this.#l=setTimeout(()=>this.#b(Es),o),i.binaryType="arraybuffer",i.onopen=()=>{let c={type:"hello",protocol:1,name:s,login:this.#n,token:this.#o,
refresh_token:this.#s,battle:this.battle};i.send(JSON.stringify(c))},i.onerror=()=>{};let a;i.onclose=({code:c,reason:l})=>this.#b({code:c,reason:l,...a&&{refusal:a}}),
i.onmessage=({data:c})=>{if(this.#u=this.#p=0,typeof c!="string")return this.emit("binary",new Uint8Array(c));let l=JSON.parse(c);l.type==="error"&&(!this.online||
Wi.includes(l.code))?a=l:this.#g(l)}}#g(t){switch(t.type){case"welcome":this.online=!0,this.#e.gateways=t.gateways??[],this.#a=this.#t>0,this.#m=0,this.#y();break;case"\
tokens":this.#o=t.token,this.#s=t.refresh_token;break;case"error":if(!this.online)return;break;case"gateways":this.#e.gateways=t.urls??[];break;case"pong":this.
ping=As()-t.id>>>0;break}this.emit("message",t),(t.type==="welcome"||t.type==="tokens")&&this.adopt(t)}#y(){clearTimeout(this.#l),this.#l=setTimeout(()=>{this.#m++,
this.#u++,this.#y()},Ui),this.#m===Yi&&this.#f();let t=this.#a&&this.expecting()?Di:Gi;this.#u>=t.ping&&this.#p++>=t.answer?this.#b(Es):(this.#p===1||this.#m%Ki===
0)&&this.send({type:"ping",id:As()})}#f(){clearTimeout(this.#d),this.#d=void 0,this.#c=!1,this.#e.reset()}#b(t){let o=this.online;if(this.#x(),!this.#a||this.#c||
Vi.includes(t.code)){this.#w(t);return}this.#d??=setTimeout(()=>this.#k(t),Math.min(this.#t,2**31-1)),o&&this.#e.lose(this.#i),this.#v(),o&&this.emit("lost",t)}#v(){
let{url:t,pauseMs:o,patienceMs:s}=this.#e.next();this.#l=setTimeout(()=>{try{this.#h(t,s)}catch{this.#v()}},o)}#k({code:t}){this.#c=!0,this.online||this.#w({code:t,
reason:`no gateway answered for ${this.#t/1e3} s`})}#w(t){this.close(),this.emit("closed",t)}#x(){clearTimeout(this.#l);let t=this.#r;this.online=!1,this.#r=this.
ping=void 0,t&&(t.onopen=t.onmessage=t.onclose=null,t.close(1e3))}},As=()=>performance.now()>>>0;var G=class extends Error{name="RequestError";code;retryAfter;constructor({code:e,message:t,retry_after:o}){super(t),this.code=e,this.retryAfter=o}},mn=class{constructor(e){
this.send=e}send;#e=new Map;#t=0;#n=!1;make(e,t){return new Promise((o,s)=>{let r=++this.#t,i={type:"request",id:r,op:e,args:t};if(this.#n)throw Rs();if(new TextEncoder().
encode(JSON.stringify(i)).length>4096)throw new G({code:"bad_request",message:"a request may have at most 4096 bytes"});let a={message:i,sent:!1,resolve:o,reject:s};
this.#e.set(r,a),a.sent=this.send(i)})}flush(){for(let e of this.#e.values())e.sent||=this.send(e.message)}answer({id:e,result:t,error:o}){let s=this.#e.get(e);
this.#e.delete(e),o?s?.reject(new G(o)):s?.resolve(t??{})}lose(){let e={code:"unavailable",message:"the connection was lost before the answer came"};for(let[t,{
sent:o}]of this.#e)o&&this.answer({id:t,error:e})}close(){this.#n=!0;for(let{reject:e}of this.#e.values())e(Rs());this.#e.clear()}},Rs=()=>new G({code:"closed",
message:"the client is closed"});function Et(){return crypto.getRandomValues(new Uint32Array(4)).join("-")}var Qi=32,At=class extends Me{welcome;tokens;profile;standing;battle;pause;#e;#t=new mn(e=>this.#e.send(e));#n;#o=0;#s=!1;#r=!1;#i;#a;#c=!1;constructor(e){super();
let t=new dn(e,()=>this.battle!==void 0||this.#i!==void 0);t.on("message",o=>this.#d(o)),t.on("binary",o=>this.#g(o)),t.on("tokens",o=>{this.tokens=o,this.emit(
"tokens",o)}),t.on("lost",o=>{this.#t.lose(),this.#s=!1,this.#r=!0,this.emit("reconnecting",o)}),t.on("closed",o=>{this.close(),this.emit("closed",o)}),this.#e=
t}get ping(){return this.#e.ping}get reconnecting(){return this.#r}play(e,t,{parameters:o,vehicle:s}={}){this.#i={type:"play",game:e,mode:t,parameters:o,vehicle:s},
this.#c=!1,this.#f(this.#i)}leave(){this.#l("leave")}surrender(){this.#l("surrender")}async request(e,...[t]){let o=await this.#t.make(e,t);return(e==="change_p\
assword"||e==="sign_out_everywhere")&&this.#e.adopt(o),o}close(){this.#s=this.#r=!1,this.#y(),this.#e.close(),this.#t.close()}#l(e){this.#i=void 0,this.#a=this.#e.
battle===void 0?void 0:e,this.#f({type:e})}#d(e){switch(e.type){case"welcome":this.#m(e);break;case"reply":this.#t.answer(e);break;case"profile":this.profile=e,
this.emit("profile",e);break;case"standing":this.standing=e,this.emit("standing",e);break;case"friends":this.emit("friends",e);break;case"chat":this.emit("chat",
e);break;case"reward":this.emit("reward",e);break;case"battle":this.#u(e);break;case"roster":if(!this.battle)break;this.battle.roster=new Map(e.seats?.map(t=>[t.
seat,t])),this.emit("roster",this.battle);break;case"paused":this.#p(e);break;case"announcement":this.emit("announcement",e.message);break;case"ended":this.#y(),
this.#h(),this.emit("ended",e);break;case"error":{let t=this.#c&&e.code==="in_battle";if(this.#c=!1,t)break;this.#i=void 0,this.emit("refused",e);break}}this.#r&&
this.#s&&this.welcome&&(this.#r=!1,this.emit("reconnected",this.welcome))}#m(e){let t=!this.welcome;this.welcome=e,this.#e.battle===void 0&&(this.#c=this.#i!==void 0,
this.#h()),this.#t.flush(),t&&this.emit("welcome",e)}#u(e){let t=this.battle,o=this.#e.battle===e.id;o||(this.#i=void 0,this.#a=void 0),this.#e.battle=e.id,this.#n=
new Ot(e.scene.schema),this.#o=0;let s=t?.continuesIn(e)?t:new cn(e,r=>this.#f(r));this.battle=s,s!==t&&t?.controls.stop(),this.#h(),t&&o&&(s.roster=t.roster,s.
controls.resume(t.controls)),this.pause&&this.#p({paused:!1}),s!==t&&this.emit("battle",s)}#p(e){this.pause=e.paused?e:void 0,this.emit("paused",e)}#h(){this.#s||
(this.#s=!0,this.#a&&this.#f({type:this.#a}),this.#i&&this.#f(this.#i))}#g(e){if(!this.#n||!Os(e))return;let t=this.#n.apply(e);typeof t=="object"?(this.#o=0,this.
battle?.view.apply(t)):t!=="stale"&&this.#o++%Qi===0&&this.#f({type:"resync"})}#y(){this.battle?.controls.stop(),this.battle=this.#n=this.pause=this.#e.battle=void 0,
this.#a=void 0}#f(e){return this.#s&&this.#e.send(e),this.#s}};function Rt(n,e,t=0){let o=Math.max(0,-n.secondsUntil(e.get("fog.since"))-t),s=e.kind.traits.projectile?.gravity??0,r=i=>e.get(`projectile.${i}`)+e.get(`project\
ile.v${i}`)*o;return{x:r("x"),y:r("y"),z:r("z")-s*o*o/2}}var Lt=class{constructor(e){this.tickMs=e}tickMs;#e=[];#t=0;#n=Number.NEGATIVE_INFINITY;#o=0;arrived(e,t){let o=t-e*this.tickMs,s=Math.abs(o-(this.#e.at(-1)??o))>
400;this.#e=s?[o]:[...this.#e.slice(-63),o];let r=[...this.#e].sort((i,a)=>i-a);this.#t=(r[Math.floor(r.length*.9)]??0)+this.tickMs}tickAt(e){let t=this.#t-this.#n,
o=Math.max(0,e-this.#o)*.1;return this.#n=Math.abs(t)>400?this.#t:this.#n+Math.max(-o,Math.min(o,t)),this.#o=e,(e-this.#n)/this.tickMs}};var Xi=64,Bt=class extends qe{constructor(t,o=()=>performance.now()){super(t.scene,t.kinds);this.now=o;this.#t=new Lt(t.scene.tick_ms),t.on("tick",s=>this.#s(s)),
t.frame!==He&&this.#s(t.frame)}now;#e=[];#t;#n=-1;advance(t=this.now()){let o=this.#t.tickAt(t);for(;this.#e[0]&&this.#o(this.#e[0],o);)this.#r();let s=this.#e[0];
if(s?.tick===this.frame.tick+1){this.fraction=Math.max(this.fraction,o-this.frame.tick);for(let{id:r,kind:i,values:a}of s.objects){let c=this.entities.get(r);c&&
c.kind===this.kinds[i]&&(c.upcoming=a)}}}#o(t,o){return t.tick<=o||t.epoch!==this.frame.epoch||t.epoch!==this.#n}#s(t){t.epoch!==this.#n&&(this.#t=new Lt(this.scene.
tick_ms)),this.#n=t.epoch,this.#t.arrived(t.tick,this.now()),this.#e.push(t)>Xi&&this.#r()}#r(){let t=this.#e.shift();this.fraction=0,t&&this.apply(t)}};async function $t(n){return(await Ls(new URL("signin",n))).methods??[]}function No(n,e,t){let o=new URL(e,n);return o.searchParams.set("return",t),Ls(o)}async function Ls(n){
let e=await fetch(n);if(e.ok)return e.json();let t={code:"unavailable",message:`the server answered with status ${e.status}`};throw new G(await e.json().catch(()=>t))}function p(n){let e=document.getElementById(n);if(!e)throw new Error(`the page has no #${n}`);return e}function m(n,e,...t){let o=Object.assign(document.createElement(
n),{className:e});return o.append(...t),o}function C(n,e,...t){let o=Object.assign(document.createElement("button"),{className:n,type:"button",onclick:e});return o.
append(...t),o}var Q=({name:n})=>m("bdi","name",n),K=n=>m("span","coins",n.toLocaleString("en"));function _e(n,e){return n.style.setProperty("--team",e),n}function k(n,e){
n.textContent!==e&&(n.textContent=e)}function X(n,e){n.style.setProperty("--fill",e.toFixed(2))}function ne(n){for(let e of document.querySelectorAll("[data-scr\
een]"))e.hidden=e.dataset.screen!==n}var S=n=>n.replaceAll(/[_-]/g," ").replace(/^./u,e=>e.toUpperCase());function ye(n){let e=Math.max(0,Math.ceil(n));return`${Math.
floor(e/60)}:${String(e%60).padStart(2,"0")}`}var ze=n=>n.replace(/^./u,e=>e.toUpperCase()).replace(/[^.!?…]$/u,"$&."),ae=(n,e)=>`${n.toLocaleString("en")} ${e}${n===1?"":"s"}`,Bs=n=>`${n<0?"\u2212":"+"}${Math.
abs(n).toLocaleString("en")}`;function Te(n){return n<100?ae(Math.max(1,Math.round(n)),"second"):n<6e3?ae(Math.round(n/60),"minute"):n<48*3600?ae(Math.round(n/3600),
"hour"):ae(Math.round(n/86400),"day")}var hn=n=>new Date(n*1e3).toLocaleString(void 0,{month:"short",day:"numeric",hour:"numeric",minute:"2-digit"});function Fo(n,e){
let t=e?`The ban ends in ${Te(e)}.`:"The ban has no end.";return n?`Reason: ${ze(n)} ${t}`:t}function ce(n){let e=n instanceof Error?n.message:String(n);return n instanceof
G?n.code==="banned"?`This account is banned. ${Fo(e,n.retryAfter)}`:ze(e)+(n.retryAfter?` Wait ${Te(n.retryAfter)}.`:""):ze(e)}var Zi={operator:"Paused by an operator",storage:"Paused until the server can save again",recovering:"Recovering the battle\u2026"},ea=3,ta=12e3,$s=6e3;function jo(n){
let e=n?.pause,t=n?.reconnecting,o=t?"Reconnecting\u2026":e?Zi[e.reason??""]??"Paused":"";k(p("banner-title"),o),k(p("banner-detail"),t?"":e?.message??""),p("ba\
nner").toggleAttribute("hidden",o==="")}var Is=n=>Ho(m("li","panel",m("b","","Announcement"),n),ta),he=n=>Ho(m("li","panel",n),$s);function re(n){n instanceof G&&
n.code==="closed"||Ho(m("li","panel refusal",ce(n)),$s)}function Ho(n,e){let t=p("announcements");t.append(n),t.childElementCount>ea&&t.firstElementChild?.remove(),
setTimeout(()=>n.remove(),e)}function Se(n){k(p("toast"),n),p("toast").animate({opacity:[0,1,1,0],offset:[0,.05,.8,1]},2400)}function H(n,e,...t){let s=C(n,async()=>{s.disabled=!0,await e().catch(re),s.disabled=!1},...t);return s}function be(n){let e=document.createElement("input");return Object.
assign(e,{className:"entry",...n}),e}function fn(n,e){return m("label","field",m("span","caption",n),be(e))}function le({id:n,label:e,look:t="secondary"},o,...s){
let r=Object.assign(document.createElement("form"),{id:n,className:"form"}),i=Object.assign(document.createElement("button"),{className:t,textContent:e}),a=Object.
assign(m("p","refusal"),{role:"alert"});return r.append(...s,i,a),r.onsubmit=async c=>{c.preventDefault(),i.disabled=!0,k(a,"");try{await o(Object.fromEntries([
...r.querySelectorAll("input")].map(({name:l,value:d})=>[l,d]))),r.reset()}catch(l){k(a,ce(l))}i.disabled=!1},r}function et(n,e,t){let o=n.map(s=>{let i=C("",()=>{
for(let a of o)a.ariaPressed=String(a===i);t(s)},s.title);return i.dataset.tab=s.name,i});return(o.find(({dataset:s})=>s.tab===e)??o[0])?.click(),m("div","tabs",
...o)}var tt=(n="")=>fn("Name",{name:"name",required:!0,autocomplete:"username",spellcheck:!1,defaultValue:n}),un=(n,e="password")=>fn(n,{name:e,type:"password",required:!0,
autocomplete:"current-password"}),It=n=>fn(n,{name:"password",type:"password",required:!0,autocomplete:"new-password",placeholder:`${Ct.leastPassword} character\
s or more`});var I=class{constructor(e,t=sessionStorage){this.key=e;this.storage=t}key;storage;get value(){try{return JSON.parse(this.storage.getItem(this.key)??"null")??void 0}catch{
return}}set value(e){e===void 0?this.storage.removeItem(this.key):this.storage.setItem(this.key,JSON.stringify(e))}};var pn=new I("player",localStorage),gn=new I("player"),yn=n=>new I(`open:${n}`,localStorage),bn=Et(),nt,Nt=()=>gn.value??pn.value,vn=({id:n})=>(yn(n).value??bn)!==
bn;function Ns({welcome:n,profile:e,tokens:t}){if(!n||!t)return;let{id:o,name:s}=e??n.player;nt=o,gn.value=void 0,((pn.value?.id??o)===o?pn:gn).value={id:o,name:s,
...t},yn(o).value=bn}function qo(){nt&&yn(nt).value===bn&&(yn(nt).value=void 0)}function Fs(){let n=nt??Nt()?.id;for(let e of[gn,pn])e.value?.id===n&&(e.value=void 0);
nt=void 0}addEventListener("pagehide",qo);var _o=new I("visit");async function wn({name:n,start:e=""},t){let{url:o,verifier:s}=await No(location.href,e,location.origin+location.pathname);_o.value={method:n,
verifier:s,purpose:t},location.assign(o)}function js(){let{code:n,state:e,error:t}=Object.fromEntries(new URLSearchParams(location.hash.slice(1)));if(n===void 0&&
t===void 0)return;history.replaceState(null,"",location.pathname);let o=_o.value;if(_o.value=void 0,!o)return;let{method:s,verifier:r,purpose:i}=o,a=new Error(`\
the provider did not sign you in (${t||"no reason given"})`);return{purpose:i,login:n?Promise.resolve({method:s,code:n,state:e,verifier:r}):Promise.reject(a)}}async function zo(n){let e=p("ways-in");e.replaceChildren(),ne("title");try{e.replaceChildren(...na(n,await $t(location.href))),e.querySelector("input")?.focus()}catch(t){
let o=C("secondary",()=>zo(n),"Try again");e.replaceChildren(m("p","refusal",`The server cannot be reached. ${ce(t)}`),o)}}function na(n,e){let t=s=>e.some(r=>r.
name===s),o=[];t("guest")&&o.push(sa(n)),t("password")&&o.push(ra(n));for(let s of e.filter(({start:r})=>r))o.push(H("secondary provider",()=>wn(s,"sign_in"),`C\
ontinue with ${s.title}`));return o.length===0&&o.push(m("p","","This server lets players in only through its own launcher.")),n.kept&&o.unshift(oa(n.kept,n.resume)),
n.notice&&o.unshift(m("p","panel note",n.notice)),o}function oa(n,e){let[t,o]=vn(n)?["is open in another window","Play here instead"]:["is signed in on this dev\
ice","Continue"];return m("p","panel note",m("span","",Q(n),` ${t}.`),C("small",e,o))}function sa({signIn:n,kept:e}){let t=be({id:"name",name:"name",ariaLabel:"\
Your name",placeholder:"Your name",spellcheck:!1});return le({id:"guest",label:e?"Play as another guest":"Play as a guest",look:"primary"},({name:s})=>n({name:s}),
t)}function ra({signIn:n}){let e=r=>({name:i,password:a})=>n({login:{method:"password",name:i,password:a,register:r}}),t={"Sign in":le({id:"sign-in",label:"Sign\
 in"},e(!1),tt(),un("Password")),"New account":le({id:"register",label:"Register"},e(!0),tt(),It("Password"))},o=m("div",""),s=Object.entries(t).map(([r,i])=>({
name:i.id,title:r,form:i}));return m("section","panel box",et(s,"sign-in",({form:r})=>o.replaceChildren(r)),o)}var Vo=new I("game",localStorage),xn=new URLSearchParams(location.search).get("game")??Vo.value,Hs=()=>xn,qs=n=>n.find(({name:e})=>e===xn)??n[0];function kn(n,e){
xn=Vo.value=n;let t=new URL(location.href);e.length>1?t.searchParams.set("game",n):t.searchParams.delete("game"),history.replaceState(null,"",t)}Vo.value=xn;var R={x:0,y:0},T=Math.PI*2,W=n=>n/360*T,P=(n,e=0,t=1)=>Math.max(e,Math.min(t,n)),q=(n,e,t)=>n+(e-n)*t,L=(n,e)=>Math.hypot(e.x-n.x,e.y-n.y),ue=(n,e)=>Math.atan2(
e.y-n.y,e.x-n.x),_=(n,e)=>q(n,e,Math.random()),Oe=(n,e)=>Math.atan2(Math.sin(e-n),Math.cos(e-n)),fe=(n,e)=>1-Math.exp(-n*e);function Y(n,e,t){let o=P((t-n)/(e-n));
return o*o*(3-2*o)}function M(n,e,t,o=0){let[s,r]=[Math.cos(e),Math.sin(e)];return{x:n.x+t*s-o*r,y:n.y+t*r+o*s}}function ot(n,e){let t=Math.imul(n,668265261)^Math.
imul(e+40503,374761393);return t=Math.imul(t^t>>>15,2246822507),t=Math.imul(t^t>>>13,3266489909),(t>>>8)/2**24}function de(n,e){let t=ot(n,e)*16777216;return()=>ot(
t++,e)}function Z(n,e){let t=Math.floor(n),o=Math.floor(e),s=Y(0,1,n-t),r=q(ot(t,o),ot(t+1,o),s),i=q(ot(t,o+1),ot(t+1,o+1),s);return q(r,i,Y(0,1,e-o))}var ia='"Segoe UI", system-ui, "Liberation Sans", sans-serif';function Ve(n,e){let t=n.getContext("2d",e);if(!t)throw new Error("this browser has no 2D canvas");
return t}function U(n,e=n,t){return Ve(Object.assign(document.createElement("canvas"),{width:n,height:e}),t)}function st(n,e,t){let o=(r,i)=>Number.parseInt(r.slice(
i,i+2),16);return`#${[1,3,5].map(r=>Math.round(o(n,r)*(1-t)+o(e,r)*t)).map(r=>r.toString(16).padStart(2,"0")).join("")}`}var g=(n,e)=>st(n,e>0?"#fff8e0":"#0a101\
8",Math.abs(e));function w(n,e,t,o,s){n.beginPath(),n.arc(e,t,o,0,T),n.fillStyle=s,n.fill()}function V(n,e,t,o,s,r=1){n.beginPath(),n.arc(e.x,e.y,t,-T/4,(r-.25)*
T),b(n,o,s)}function y(n,e,t,o,s,r,i=0){n.beginPath(),n.roundRect(e-o/2,t-s/2,o,s,i),n.fillStyle=r,n.fill()}function B(n,e,t){n.beginPath();for(let{x:o,y:s}of e)
n.lineTo(o,s);n.closePath(),n.fillStyle=t,n.fill()}var Pn=[[1,0],[-.7,.75],[-.3,0]];function D(n,e,t){let o=t.map(([s,r])=>({x:s*n,y:r*e}));return[...o,...o.map(
({x:s,y:r})=>({x:s,y:-r})).reverse()]}function z(n,e,t,o,s){n.beginPath(),n.moveTo(e.x,e.y),n.lineTo(t.x,t.y),b(n,o,s)}function b(n,e,t){n.strokeStyle=e,n.lineWidth=
t,n.stroke()}function N(n,e,t,o){n.save(),n.translate(e.x,e.y),n.rotate(t),o(),n.restore()}function ve(n,e,t){n.setLineDash(e),t(),n.setLineDash([])}function ee(n,e,t){
let o=n.globalAlpha;n.globalAlpha=o*P(e),t(),n.globalAlpha=o}function rt(n,e,{x:t,y:o},s,r){n.font=`700 9.5px ${ia}`,n.textAlign="center",n.lineJoin="round",n.strokeStyle=
"#0b1018c0",n.lineWidth=2.2,n.strokeText(e,t,o,r),n.fillStyle=s,n.fillText(e,t,o,r)}function Mn(n){let e=W(n.get("body.heading"));return{x:n.get("body.x"),y:n.get("body.y"),heading:e,traits:n.kind.traits}}function _s({x:n,y:e,heading:t,kind:o}){
return{x:n,y:e,heading:W(t),traits:o.traits}}function O(n){let e=n?.circles?.map(({x:t=0,y:o=0,radius:s})=>Math.hypot(t,o)+s)??[];return Math.max(4,Math.hypot(n?.
length??0,n?.width??0)/2,...e)*at(n)}var at=n=>n?.scale??1,Ce=n=>(n?.height??0)*at(n),we=n=>!!(n?.length&&n.width),We=n=>n.flight?.altitude??0;function Ue(n,e){
return e.heightAt(n.x,n.y)+We(n.traits)+Ce(n.traits.body)}function F(n){let[e,t]=[O(n)*1.6,at(n)];return{length:(n?.length??0)*t||e,width:(n?.width??0)*t||e}}function Ft(n){
let e=at(n);return n?.circles?.length?n.circles.map(({x:t=0,y:o=0,radius:s})=>({x:t*e,y:o*e,radius:s*e})):[{x:0,y:0,radius:O(n)*.8}]}function it(n,e){let{body:t}=n.
traits,{x:o,y:s}=M({x:0,y:0},-n.heading,e.x-n.x,e.y-n.y);if(!we(t))return Ft(t).some(a=>Math.hypot(o-a.x,s-a.y)<=a.radius);let{length:r,width:i}=F(t);return Math.
abs(o)<=r/2&&Math.abs(s)<=i/2}function zs(n,e){let t=O(n.traits.body);if(L(n,e)>t+O(e.traits.body))return!1;for(let o=n.y-t;o<=n.y+t;o+=2)for(let s=n.x-t;s<=n.x+
t;s+=2)if(it(e,{x:s,y:o})&&it(n,{x:s,y:o}))return!0;return!1}function xe(n){let e=n.kind.traits.health?.points;return e?P(n.get("health.points",e)/e):1}var De="#4fa8f5",Vs=["#f2604a","#f0b43c","#c47cf0","#5fd69b","#f07cb8","#d8dc6a"];function ke(n,e){return e===n.team?De:Vs[(e<n.team?e:e-1)%Vs.length]??"#c9ccd1"}
function ct(n,e){return e===n.team?"Allies":e>=n.scene.teams?"Attackers":n.scene.teams===2?"Enemies":`Team ${e+1}`}function jt(n){return Array.from({length:n.scene.
teams},(e,t)=>(n.team+t)%n.scene.teams)}var Ws=(n,e)=>ke(n,n.teamOf(e)),Ee=(n,e)=>n.roster.get(e)?.name??`Bot ${e+1}`;var Ge=n=>n.look?.color||"#ffc060",lt=({shot:n,projectile:e,missile:t})=>!!(n&&!e&&!t);function ie(n,e){let t=at(n.body);return(n.weapons?.slots??[]).flatMap((o,s)=>{
let{weapon:r,look:i}=e[o.weapon]??{},a=r&&e[r.ammunition];if(!r||!a)return[];let c={x:o.x*t,y:o.y*t,facing:W(o.facing),arc:W(o.arc)},l={name:o.weapon,shape:i?.shape??
"cannon",color:Ge(a)};return[{index:s,trigger:o.trigger,weapon:r,ammunition:a,...c,...l}]})}var pe=(n,{x:e,y:t})=>M(n,n.heading,e,t),Ke=({weapon:n,shape:e})=>P(
1.6+n.cooldown*2+(n.high_arc?2:0),1.6,5.5)*(e==="shotgun"?1.15:1);function Tn(n,e,{index:t,weapon:o}){let s=c=>e.get(`weapons.${t}.${c}`),r=n.secondsUntil(s("re\
ady_at")),i=s("charging")?"charging":s("reloading")?"reloading":r>0?"cooling":"ready",a={charging:o.charge,reloading:o.reload,cooling:o.cooldown,ready:0}[i];return{
ammo:s("ammo"),state:i,progress:a?P(1-r/a):1}}var Ae={x:.26,y:.32},Re="#0c142052";function dt(n,e){let{body:t}=e.traits,o=Ce(t)||8,s=Math.ceil(o/6);n.beginPath();for(let r=1;r<=s;r++){let i=We(e.traits)+o*r/
s;N(n,{x:e.x+i*Ae.x,y:e.y+i*Ae.y},e.heading,()=>{if(we(t)){let{length:a,width:c}=F(t);n.roundRect(-a/2,-c/2,a,c,2);return}for(let{x:a,y:c,radius:l}of Ft(t))n.moveTo(
a+l,c),n.arc(a,c,l,0,T)})}n.fillStyle=Re,n.fill()}var E="#0d1218",Sn=T*.64;function Ye(n,{traits:e,heading:t},o){for(let s of Ft(e.body))N(n,s,-t,()=>o(s.radius))}function aa({weapon:{barrels:n,spacing:e}}){return Array.from({length:n},(t,o)=>(o-(n-1)/2)*e)}function Us(n,e){let[t,o]=[e.weapon.barrel,Ke(e)];for(let s of aa(
e)){if(e.shape==="launcher"){for(let r of[-1,1])w(n,t-2,s+r*o*.45,o*.45,"#e8523a");y(n,t*.2-1,s,t*1.6-2,o*2,"#56616a",1.2),b(n,E,.7),y(n,t*.6,s,1.4,o*2,"#e9d27a");
continue}if(y(n,t/2,s,t,o,"#465059"),b(n,E,.7),e.shape==="laser"){y(n,t/2,s,t,o*.35,e.color);for(let r of[.55,.72,.89])y(n,t*r,s,1.6,o+2.4,"#cfd8de",.6);continue}
y(n,t/2,s,t,o*.3,"#8e9aa3"),e.shape!=="machine_gun"&&(y(n,t-2,s,4,o+1.3,"#2d343b",.8),b(n,E,.6))}}var ca=[[1.05,.42],[.45,.95],[-.6,.95],[-1.2,.55]],la=[[.95,.7],
[.7,1],[-1.25,1]],da=[[1.25,.25],[-.3,.9],[-1,.5]],ma=new Map([["cannon",ca],["howitzer",la],["laser",da]]);function Ds(n,e,t,o){let s=Math.hypot(e.x,e.y)>O(t.body)*
.45,r=F(t.body).width*(s?.12:.31),i=ma.get(e.shape);e.shape==="launcher"?(y(n,0,0,r*1.3,e.weapon.spacing*(e.weapon.barrels-1)+3,o,1.5),b(n,E,.7)):s||!i?(w(n,0,0,
r*.95,g(o,-.22)),b(n,E,.8),w(n,0,0,r*.66,g(o,.14)),y(n,r*.3,0,r*.25,r*.7,g(o,-.55),.4)):(y(n,r*1.1,0,r*.6,Ke(e)+3,g(o,-.45),1),b(n,E,.7),B(n,D(r,r,i),g(o,-.22)),
b(n,E,.8),B(n,D(r*.76,r*.72,i),g(o,.14)),w(n,-r*.28,-r*.1,r*.34,e.shape==="laser"?e.color:g(o,-.12)),b(n,g(o,-.6),.6))}var Wo="#16303f",Gs="#fff3c0",Ht=3.6,qt=n=>st(n,"#4c5a58",.3);function Ks(n,{traits:e,rolled:t},o){let{length:s,width:r}=F(e.body),i=qt(o);for(let l of[-1,1]){let d=l*
r*.38;y(n,0,d,s,r*.24,"#20252b",2),b(n,E,.8);for(let h=t-s/2+.8;h<s/2-.8;h+=Ht)y(n,h,d,1.2,r*.21,"#5c636a");y(n,-s*.02,l*r*.33,s*.66,r*.16,g(i,-.35),1)}B(n,D(s,
r,[[.48,.2],[.38,.31],[-.43,.31],[-.47,.24]]),g(i,-.12)),b(n,E,.8),B(n,D(s,r,[[.46,.19],[.3,.27]]),g(i,.2)),y(n,-s*.35,0,s*.17,r*.44,g(i,-.62),1);for(let l of[-.4,
-.35,-.3])y(n,s*l,0,.7,r*.38,g(i,-.15));for(let l of[-1,1])w(n,s*.42,l*r*.17,1.1,Gs)}function Ys(n,e,t,o,s,r){y(n,e,t,o,s,"#1a1e23",1.5),b(n,E,.7);for(let i=r-o/
2+.6;i<o/2-.4;i+=Ht)y(n,e+i,t,.9,s*.8,"#50575e")}function Js(n,{traits:e,rolled:t},o){let{length:s,width:r}=F(e.body);for(let a of[-.32,.32]){y(n,a*s,0,1.8,r*.9,
"#2d343b");for(let c of[-1,1])Ys(n,a*s,c*r*.44,s*.3,r*.27,t)}B(n,D(s,r,[[.52,.13],[.12,.3],[-.16,.34],[-.42,.24]]),qt(o)),b(n,E,.8),y(n,s*.36,0,s*.28,r*.12,g(o,
.6)),y(n,s*.15,0,s*.11,r*.44,Wo,1),y(n,-s*.47,0,s*.1,r*.72,g(o,-.3),.8),b(n,E,.7)}function Qs(n,{traits:e,rolled:t},o){let{length:s,width:r}=F(e.body),i=qt(o);for(let a of[
-.35,-.11,.3])for(let c of[-1,1])Ys(n,a*s,c*r*.44,s*.2,r*.22,t);y(n,-s*.16,0,s*.68,r*.8,g(i,-.4),1.5),b(n,E,.8),y(n,s*.34,0,s*.32,r*.84,i,3),b(n,E,.8),y(n,s*.28,
0,s*.15,r*.66,g(i,.25),1),y(n,s*.4,0,s*.08,r*.68,Wo,1);for(let a of[-1,1])w(n,s*.48,a*r*.28,1.1,Gs)}function Xs(n,{traits:e,rolled:t},o){let{length:s,width:r}=F(
e.body);y(n,0,0,s*1.04,r,"#262c34",r*.4),b(n,E,.9),y(n,0,0,s*.92,r*.84,"#39424c",r*.34),b(n,"#7df0ff90",.8),B(n,D(s,r,[[.47,.08],[.24,.32],[-.36,.34]]),qt(o)),b(
n,E,.7);for(let a of[-1,1]){let[c,l,d]=[-s*.34,a*r*.25,r*.19];w(n,c,l,d,E),b(n,g(o,.3),1.1);let[h,f]=[Math.cos(t)*d*.8,Math.sin(t)*d*.8];z(n,{x:c-h,y:l-f},{x:c+
h,y:l+f},"#aab4bc",1.4)}}function Zs(n,{traits:e},t){let{length:o,width:s}=F(e.body),r=qt(t);y(n,-o*.62,0,o*.1,s*.6,g(r,-.2),1),b(n,E,.7),B(n,D(o,s,[[.52,.08],[
.38,.24],[.05,.31],[-.2,.22],[-.32,.09],[-.76,.04]]),r),b(n,E,.8),y(n,o*.3,0,o*.26,s*.3,Wo,3),y(n,o*.32,-s*.05,o*.14,s*.06,"#9fd8f0",1);for(let a of[-1,1])y(n,-o*
.05,a*s*.2,o*.26,3,g(r,-.45),1.5);y(n,-o*.72,s*.1,o*.24,.9,"#c9d1d6")}function er(n,e){w(n,0,0,e,"#dfe8ee1c");for(let t=0;t<T;t+=T/4)n.beginPath(),n.lineTo(0,0),n.arc(0,0,e,t-.5,t),n.fillStyle="#10161c2c",n.fill(),z(n,R,M(R,t,e),"\
#161c22c0",1.4);w(n,0,0,2,E)}function tr(n,e,t){let{random:o}=e;Ye(n,e,s=>{let r=7+Math.floor(o()*3),i=o()*T,a=Array.from({length:r},(d,h)=>{let f=i+(h+o()*.5)/r*T,u=M({x:-s*.08,y:-s*.1},f,
s*(.42+o()*.25));return{angle:f,top:u,foot:M(R,f,s*(1+o()*.12))}}),[c,l]=[a.map(({foot:d})=>d),a.map(({top:d})=>d)];B(n,c,g(t,-.3)),b(n,g(t,-.7),1.2);for(let[d,
h]of a.entries()){let f=a[(d+1)%r]??h,u=Math.cos(h.angle+T/r/2-Sn)*.36-.14;B(n,[h.foot,f.foot,f.top,h.top],g(t,u))}B(n,l,g(t,.05+o()*.1));for(let d=0;d<s/2;d++){
let{x:h,y:f}=M(R,o()*T,o()*s*.8);w(n,h,f,.4+o()*1.3,d%3?"#10182018":"#6f8f4550")}})}function nr(n,e,t){let{random:o}=e,s=st(t,"#9aa83a",o()*.3);Ye(n,e,r=>{let i=r+
4;w(n,0,0,i*.85,g(s,-.55));for(let a=0;a<4;a++){let c=M(R,Sn,i*a*.09),l=11-a*2;for(let d=0;d<l;d++){let{x:h,y:f}=M(c,(d+o())/l*T,i*(.72-a*.16)),u=i*(.3-a*.04+o()*
.08);w(n,h+.5,f+.7,u,"#06140c40"),w(n,h,f,u,g(s,a*.17-.34+o()*.08))}}})}function or(n,{traits:e},t){let{length:o,width:s}=F(e.body),[r,i]=[o/2-2.4,s/2-2.4];y(n,
0,0,o,s,g(t,.12),1),b(n,g(t,-.75),.9),y(n,0,0,r*2,i*2,g(t,-.25)),b(n,g(t,-.55),.6);for(let a of[-.5,0,.5])y(n,0,i*a,r*2,.5,g(t,-.55));for(let a of[-1,1]){z(n,{x:-r,
y:i*a},{x:r,y:-i*a},g(t,-.5),3.2),z(n,{x:-r,y:i*a},{x:r,y:-i*a},g(t,.12),2.2);for(let c of[-1,1])y(n,(r+.8)*c,(i+.8)*a,3,3,"#454b52",.5)}}function sr(n,e,t){Ye(
n,e,o=>{w(n,0,0,o,g(t,.2)),b(n,g(t,-.75),.9),w(n,0,0,o*.8,g(t,-.1)),b(n,g(t,-.5),.8);let s=[0,1,2].map(r=>M(R,r/3*T,o*.5));B(n,s,"#f7cf4a"),w(n,0,0,o*.12,"#2025\
2b"),w(n,-o*.55,0,o*.13,"#d9dde0")})}function rr(n,e,t){let{traits:o,random:s}=e;if(!we(o.body)){Ye(n,e,c=>{w(n,0,0,c,g(t,-.35)),b(n,g(t,-.7),.9),w(n,-c*.08,-c*
.1,c*.76,g(t,s()*.2-.05))});return}let{length:r,width:i}=F(o.body);y(n,0,0,r,i,g(t,-.5),1.5),b(n,g(t,-.75),.9);let a=Math.max(1,Math.round(i/7));for(let c=0;c<a;c++){
let l=Math.max(1,Math.round(r/12))+c%2,[d,h]=[(r-1)/l,(i-1)/a];for(let f=0;f<l;f++){let[u,v]=[(f+.5-l/2)*d,(c+.5-a/2)*h];y(n,u,v,d-.8,h-.8,g(t,s()*.28-.14),1)}}}
function ir(n,{traits:e,heading:t,random:o},s){let{length:r,width:i}=F(e.body),a=st(s,"#6d6f78",o()*.55);y(n,0,0,r+2,i+2,g(a,-.7),1.5);for(let c of[-1,1]){let l=g(
a,Math.cos(t+c*T/4-Sn)*.22-.1),[d,h]=[Math.ceil(i/11),Math.ceil(r/7)];y(n,0,c*i/4,r,i/2,g(l,-.35));for(let f=0;f<d*h;f++){let u=((f%h+.5)/h-.5)*r,v=(Math.floor(
f/h)+.5)/d/2*i*c;y(n,u,v,r/h-.5,i/d/2-.8,g(l,o()*.12-.06),.8)}}y(n,0,0,r,3,g(a,.2),1),b(n,g(a,-.6),.6),y(n,r*.27,-i*.2,10,10,"#9c958a",1),b(n,g(a,-.7),.8),y(n,r*
.27,-i*.2,5.5,5.5,"#1c1a19")}var On=(n,e)=>Array.from({length:n},(t,o)=>M(R,(o+.5)/n*T,e));function ar(n,{traits:e,team:t},o){let{length:s,width:r}=F(e.body),i=Math.min(s,r);y(n,0,0,s,r,g(o,
-.38),i*.16),b(n,g(o,-.78),1);for(let a of[-1,1])y(n,a*s*.44,0,s*.05,r*.4,"#12161b",1),y(n,0,a*r*.44,s*.4,r*.05,"#12161b",1);y(n,0,0,s*.76,r*.76,o,i*.1),b(n,g(o,
.25),.8);for(let a of[-1,1])y(n,-s*.28,a*r*.22,s*.1,r*.22,t??o,1);w(n,0,0,i*.22,g(t??o,-.15)),b(n,g(o,-.6),1),y(n,0,0,i*.2,i*.05,g(o,-.6),1)}function cr(n,{traits:e,
team:t},o){let s=O(e.body);B(n,On(8,s*1.06),g(o,-.35)),b(n,E,.9),B(n,On(8,s*.88),o);for(let{x:r,y:i}of On(4,s*.8))w(n,r,i,s*.13,t??E);w(n,0,0,s*.62,g(o,-.6))}function lr(n,{
traits:e,team:t},o){let s=O(e.body);w(n,0,0,s,g(o,-.3)),b(n,E,.9);for(let r of On(3,s*1.1))z(n,R,r,"#2d343b",2.4),w(n,r.x,r.y,2,t??o);w(n,0,0,s*.45,t??o)}function dr(n,e){
n.beginPath(),n.ellipse(3,0,6,e,0,T/4,-T/4),n.closePath(),n.fillStyle="#e4e8ea",n.fill(),b(n,E,.8),z(n,R,{x:8,y:0},E,1.2)}function mr(n,{traits:e,team:t},o){let{
length:s,width:r}=F(e.body),i=Math.max(1,Math.round(r/16));for(let a=0;a<i;a++){let c=((a+.5)/i-.5)*r;y(n,0,c,s,r/i,g(o,-.3),1.5),b(n,E,.8),y(n,0,c,s*.5,r/i-2,g(
o,.2),1),y(n,0,c,s*.5,r/i/3,t??o)}}function ha(n,e,t){let{body:o}=e.traits,{length:s,width:r}=F(o),i=e.team??t;we(o)?(y(n,0,0,s,r,g(i,-.3),2),b(n,g(i,-.75),1),y(n,0,0,s*.8,r*.75,i,1.5)):Ye(n,e,a=>{
w(n,0,0,a,g(i,-.3)),b(n,g(i,-.75),1),w(n,0,0,a*.78,i)}),w(n,s*.28,0,Math.min(s,r)*.1,g(i,.7))}var fa=(n,e,t)=>(e.team?mr:rr)(n,e,t),_t=n=>({paint:(e,t,o)=>n(e,t,
t.team??o),color:"#7d8a62"}),ua=new Map([["tank",_t(Ks)],["buggy",_t(Js)],["truck",_t(Qs)],["hovercraft",_t(Xs)],["helicopter",_t(Zs)],["rock",{paint:tr,color:"\
#94938c"}],["tree",{paint:nr,color:"#3f7d3a"}],["house",{paint:ir,color:"#b5593c"}],["crate",{paint:or,color:"#bd8a4a"}],["barrel",{paint:sr,color:"#c8452f"}],[
"wall",{paint:fa,color:"#aaa291"}],["bunker",{paint:ar,color:"#9a9d98"}],["turret",{paint:cr,color:"#9a9d98"}],["mast",{paint:lr,color:"#9a9d98"}]]),hr=n=>ua.get(
n.look?.shape??"")??{paint:ha,color:"#b5b09f"},zt=n=>n.look?.color||hr(n).color;function Vt(n,e){n.lineJoin="round",hr(e.traits).paint(n,e,zt(e.traits))}var fr=3,Le=class{#e=new Map;#t;#n;constructor(e,t){this.#n=Math.max(0,...Object.values(t).map(({weapon:o})=>o?.barrel??0)),this.#t=e*1.5}draw(e,t,o){this.#o(e,
t,o,o.tint??""),o.flash&&ee(e,o.flash,()=>this.#o(e,t,o,"#ffffff"));let[s,r,i]=[t.traits.look?.shape,o.age??.1,O(t.traits.body)];s==="helicopter"&&N(e,t,r*23,()=>er(
e,i*1.3)),s==="mast"&&N(e,t,r*2,()=>dr(e,i*1.3))}drawShadow(e,t){this.#s(e,t.traits,"shadow","",t,t.heading,o=>{Vt(o,{traits:t.traits,heading:0,rolled:0,random:de(
1,1)}),Uo(o,Re,"source-in")})}#o(e,t,{team:o,guns:s,driven:r=0},i){let{traits:a}=t,c=(f,u,v,x)=>this.#s(e,a,`${f} ${o}`,i,u,v,x),l=r/Ht,d=Math.floor((l-Math.floor(
l))*fr),h=()=>c(`body ${d}`,t,t.heading,f=>{Vt(f,{traits:a,team:o,heading:0,rolled:d/fr*Ht,random:de(1,1)})});a.flight||h();for(let{mount:f,bearing:u,recoil:v=0}of[
...s].reverse()){let x=pe(t,f),A=j=>Us(j,f),$=j=>Ds(j,f,a,o??zt(a));!i&&!a.flight&&c(`shade ${f.index}`,{x:x.x+1.6,y:x.y+2},u,j=>{A(j),$(j),Uo(j,Re,"source-in")}),
c(`barrels ${f.index}`,M(x,u,-v),u,A),c(`housing ${f.index}`,x,u,$)}a.flight&&h()}#s(e,t,o,s,r,i,a){let{image:c,x:l,y:d}=this.#r(t,`${o} ${s}`,s,a);N(e,r,i,()=>{
e.scale(1/this.#t,1/this.#t),e.drawImage(c,l,d)})}#r(e,t,o,s){let r=this.#e.get(e)??new Map,i=r.get(t);if(i)return i;let a=Math.ceil(Math.max(O(e.body)*1.4+5,this.#n+
4)*this.#t),c=U(a*2,a*2,{willReadFrequently:!0});c.setTransform(this.#t,0,0,this.#t,a,a),s(c),o&&Uo(c,o,"source-atop");let l=pa(c);return this.#e.set(e,r.set(t,
l)),l}};function Uo(n,e,t){n.resetTransform(),n.globalCompositeOperation=t,n.fillStyle=e,n.fillRect(0,0,n.canvas.width,n.canvas.height)}function pa(n){let e=n.canvas.
width,{data:t}=n.getImageData(0,0,e,e),[o,s,r,i]=[e/2,e/2,e/2,e/2];for(let c=0;c<e*e;c++)t[c*4+3]&&(o=Math.min(o,c%e),r=Math.max(r,c%e),s=Math.min(s,Math.floor(
c/e)),i=Math.max(i,Math.floor(c/e)));let a=U(r-o+3,i-s+3);return a.drawImage(n.canvas,1-o,1-s),{image:a.canvas,x:o-1-e/2,y:s-1-e/2}}var Cn=160,ur=-.6;function mt(n,e){let t=e[n]??{},o=Cn/2/Math.max(t.orders?27:20,O(t.body)*1.05),s=U(Cn);s.setTransform(o,0,0,o,Cn/2,Cn/2);let r=ie(t,e).map(i=>({
mount:i,bearing:ur+i.facing}));return new Le(o,e).draw(s,{...R,heading:ur,traits:t},{team:De,guns:r}),s.canvas}var ga=10,ya=256,En=class{constructor(e,t){this.terrain=e;let o=Math.max(8,Math.ceil(Math.max(e.width,e.height)/ya)),s=Math.ceil(e.width/o);this.cell=o,this.columns=
s,this.rows=Math.ceil(e.height/o),this.seen=new Float32Array(s*this.rows),this.#e=this.seen.map((r,i)=>e.heightAt((i%s+.5)*o,(Math.floor(i/s)+.5)*o)),this.#t=this.#e.
slice(),this.#n=this.#e.slice();for(let r of t)this.#o(this.#t,r)}terrain;cell;columns;rows;seen;#e;#t;#n;survey(e,t){this.seen.fill(0),this.#n.set(this.#t);for(let o of t)
this.#o(this.#n,o);for(let o of e){let s=(o.traits.sight?.range??0)/this.cell,r=Ue(o,this.terrain)+(o.traits.sight?.mast??0),i=Math.ceil(s*T*1.3);for(let a=0;a<
i;a++)this.#s(o.x/this.cell,o.y/this.cell,r,a/i*T,s)}}#o(e,t){if(!t.traits.opaque)return;let{cell:o,columns:s}=this,[r,i]=[O(t.traits.body),Ue(t,this.terrain)],
a=c=>Math.max(0,Math.floor((c-r)/o));for(let c=a(t.y);c<this.rows&&c*o<t.y+r;c++)for(let l=a(t.x);l<s&&l*o<t.x+r;l++){let d=c*s+l;it(t,{x:(l+.5)*o,y:(c+.5)*o})&&
(e[d]=Math.max(e[d]??0,i))}}#s(e,t,o,s,r){let{seen:i,columns:a,rows:c}=this,l=Math.cos(s),d=Math.sin(s),h=Number.NEGATIVE_INFINITY,f=1;for(let u=.5;u<r+2;u++){let v=Math.
floor(e+l*u),x=Math.floor(t+d*u);if(v<0||x<0||v>=a||x>=c)return;let A=x*a+v,$=this.#e[A]??0,j=this.#n[A]??0;j===$&&(f=Y(-4,4,$+ga-o-h*u)),i[A]=Math.max(i[A]??0,
u<r-3?f:f*Y(r+2,r-3,u)),h=Math.max(h,(j-o)/u)}}};var ba=n=>Math.max(.1,n*.015),va=178,ht=class{#e;#t;#n;#o;#s;#r=Number.POSITIVE_INFINITY;constructor(e,t){this.#e=new En(e,t);let{columns:o,rows:s,cell:r,seen:i}=this.#e;
this.#t=U(o,s),this.#n=new ImageData(o,s),this.#o=i.slice(),this.#s=i.slice();for(let a=0;a<i.length;a++){let[c,l]=[a%o*r,Math.floor(a/o)*r],d=Z((c+l)/260,(l-c)/
170)*.65+Z(c/70,l/50)*.35;this.#n.data.set([8+d*30,14+d*36,30+d*44],a*4)}}update(e,t,o){let{seen:s,columns:r}=this.#e;this.#r+=o,this.#r>=ba(e.length)&&(this.#r=
0,this.#e.survey(e,t),pr(s,this.#s,1,r),pr(this.#s,s,r,s.length));let i=fe(9,o),a=this.#o,c=this.#n.data;for(let l=0;l<s.length;l++){let d=a[l]??0,h=(s[l]??0)-d,
f=d+(Math.abs(h)<.004?h:h*i);a[l]=f,c[l*4+3]=(1-f)*va}this.#t.putImageData(this.#n,0,0)}draw(e){let{columns:t,rows:o,cell:s}=this.#e;e.drawImage(this.#t.canvas,
0,0,t*s,o*s)}};function pr(n,e,t,o){for(let s=0;s<n.length;s+=o)for(let r=s,i=s+o;r<i;r++){let a=n[r-t<s?r:r-t]??0,c=n[r+t>=i?r:r+t]??0;e[r]=(a+(n[r]??0)+c)/3}}var oe=128,wa=4e3,xa=2,ft=class{constructor(e,t,o){this.landscape=e;this.terrain=t;this.scenery=o}landscape;terrain;scenery;#e=new Map;#t=[];#n=0;#o=0;stain(e){
this.#t.push({...e,madeAt:this.#o})>wa&&this.#t.shift();for(let t of this.#e.values())Go(t,e,e.reach)&&yr(t,e,1)}draw(e,t,o){this.#o+=o,t.scale!==this.#n&&this.#e.
clear(),this.#n=t.scale;let{origin:s}=t,r=gr(t,8).map(c=>this.#e.get(Do(c))??this.#s(c));e.resetTransform();for(let c of r)e.drawImage(c.pen.canvas,s.x+c.x*this.#n,
s.y+c.y*this.#n);t.frame(e);let i=gr(t,oe).find(c=>!this.#e.has(Do(c))),a=r.find(c=>c.stained&&this.#o-c.paintedAt>xa);i?this.#s(i):a&&this.#r(a);for(let[c,l]of this.#e)
t.shows(l,oe*3)||this.#e.delete(c)}#s(e){let t=U(oe*this.#n,oe*this.#n,{alpha:!1});t.setTransform(this.#n,0,0,this.#n,-e.x*this.#n,-e.y*this.#n);let o={...e,pen:t,
paintedAt:0,stained:!1};return this.#e.set(Do(e),o),this.#r(o),o}#r(e){let{pen:t}=e;e.paintedAt=this.#o,e.stained=!1,this.landscape.paintGround(t,this.terrain,e,
oe),this.#t=this.#t.filter(s=>this.#o-s.madeAt<s.seconds);for(let s of this.#t)Go(e,s,s.reach)&&yr(e,s,1-(this.#o-s.madeAt)/s.seconds);let o=this.scenery.filter(
s=>{let{body:r}=s.traits;return Go(e,s,O(r)*1.2+8+Ce(r)/2)});for(let s of o)dt(t,s);for(let s of o)N(t,s,s.heading,()=>this.landscape.paintScenery(t,s));this.#i(
e)}#i({pen:e,x:t,y:o}){let{width:s,height:r}=this.terrain;t>0&&o>0&&t+oe<s&&o+oe<r||(e.save(),e.beginPath(),e.rect(t,o,oe,oe),e.rect(0,0,s,r),e.fillStyle="#0d15\
20d8",e.fill("evenodd"),e.setLineDash([12,12]),e.strokeStyle="#ffc85770",e.lineWidth=2,e.strokeRect(-1,-1,s+2,r+2),e.restore())}},Do=({x:n,y:e})=>`${n} ${e}`;function Go(n,e,t){
let o=oe/2;return Math.abs(e.x-n.x-o)<o+t&&Math.abs(e.y-n.y-o)<o+t}function gr({bounds:n},e){let t=s=>Math.floor((s-e)/oe)*oe,o=[];for(let s=t(n.top);s<n.bottom+
e;s+=oe)for(let r=t(n.left);r<n.right+e;r+=oe)o.push({x:r,y:s});return o}function yr(n,e,t){n.stained=!0,N(n.pen,e,e.angle,()=>{n.pen.globalAlpha=t,e.paint(n.pen)})}function vr(n,e,t,o){let[s,r]=[n*.8+e*.6,e*.8-n*.6],i=Z(s/7,r/7)*.45+Z(n/19,e/19)*.55;return{x:n,y:e,height:t,slope:o,fine:i,broad:Z(s/70,r/70)*.7+i*.3}}function Be(n,e,t){
return t===0?n:[q(n[0],e[0],t),q(n[1],e[1],t),q(n[2],e[2],t)]}var ka=[84,132,68],Pa=[132,158,80],Ma=[184,172,108],Ta=[206,194,164],Sa=[62,108,62],Oa=[150,126,88],
Ca=[156,138,104],wr={color({x:n,y:e,height:t,slope:o,fine:s,broad:r}){let i=t+(s-.5)*22,a=Be(ka,Pa,Y(5,65,i));return a=Be(a,Ma,Y(60,120,i)),a=Be(a,Ta,Y(115,175,
i)),a=Be(a,Sa,Y(.5,.85,r)*.4),a=Be(a,Oa,Y(.68,.8,Z((n+e)/155+40,(e-n)/155)*.72+s*.28)*.5),Be(a,Ca,Y(.75,1.15,o+(s-.5)*1.1)*.55)},grass:1,pebbles:.06};function ut(n,e,t,o){
return{color:({broad:s})=>Be(n,e,Y(.25,.8,s)),grass:t,pebbles:o}}var Ea=new Map([["grass",wr],["dirt",ut([170,148,100],[140,128,82],.3,.16)],["rock",ut([164,158,
144],[130,128,120],.03,.4)],["sand",ut([218,194,138],[196,168,114],.04,.04)],["mud",ut([118,96,66],[86,74,56],.12,.03)],["road",ut([128,124,118],[112,110,106],0,
.12)],["snow",ut([222,228,234],[198,208,222],0,.01)]]),An=n=>Ea.get(n??"")??wr;function xr(n,e){let{cell:t}=n,[o,s]=[Math.floor(e.x/t),Math.floor(e.y/t)],[r,i]=[
e.x/t-o,e.y/t-s],a=n.textureAt(e.x,e.y),[c,l]=[a,0];for(let f=-1;f<=1;f++)for(let u=-1;u<=1;u++){let v=n.textureAt(e.x+u*t,e.y+f*t);v!==a&&(c=v,l+=br(r,u)*br(i,
f))}let d=An(a).color(e);if(c===a)return d;let h=(e.fine-.5)*2.4*l*(1-l)*((c??"")<(a??"")?1:-1);return Be(d,An(c).color(e),Y(.15,.85,l+h))}function br(n,e){return e<
0?(1-n)**2/2:e>0?n**2/2:.5+n*(1-n)}var kr=16;function Aa(n,e,t,o,s){let r=new Float32Array(s*s),i=[-.3,.3].map(a=>a*n.cell);for(let a=0;a<r.length;a++){let c=0;for(let l of i)for(let d of i)c+=n.
heightAt(e+a%s*o+l,t+Math.floor(a/s)*o+d);r[a]=c/4}return{x:e,y:t,step:o,count:s,at:(a,c)=>r[c*s+a]??0}}function Ra(n,e,t,o,s,r){let i=vr(e,t,o,Math.hypot(s,r)),
a=xr(n,i),c=Math.tanh((s*.63+r*.77)*1.7)+(i.fine-.5)*.2;return c<0?[a[0]*(1+c*.42),a[1]*(1+c*.38),a[2]*(1+c*.34)]:[a[0]*(1+c*.3),a[1]*(1+c*.24),a[2]*(1+c*.16)]}
function Pr(n,e,t,o,s){let r=Math.ceil(o/s)+5,i=Aa(e,t.x-2*s,t.y-2*s,s,r),a=new ImageData(r,r);for(let l=1;l<r-1;l++)for(let d=1;d<r-1;d++){let h=(i.at(d+1,l)-i.
at(d-1,l))/(2*s),f=(i.at(d,l+1)-i.at(d,l-1))/(2*s),u=Ra(e,i.x+d*s,i.y+l*s,i.at(d,l),h,f);a.data.set(u,(l*r+d)*4),a.data[(l*r+d)*4+3]=255}let c=U(r);return c.putImageData(
a,0,0),n.drawImage(c.canvas,i.x-s/2,i.y-s/2,r*s,r*s),i}function La(n,{x:e,y:t,step:o,count:s,at:r}){let i=[[0,0,1,0],[1,0,1,1],[1,1,0,1],[0,1,0,0]],a=(c,l)=>Math.
floor((r(c,l)+.37)/kr);n.beginPath();for(let c=0;c<s-1;c++)for(let l=0;l<s-1;l++){let d=0;for(let[h,f,u,v]of i){let x=a(l+h,c+f),A=a(l+u,c+v);if(x===A)continue;
let $=r(l+h,c+f),j=P((Math.max(x,A)*kr-.37-$)/(r(l+u,c+v)-$));n[d++%2?"lineTo":"moveTo"](e+(l+q(h,u,j))*o,t+(c+q(f,v,j))*o)}}b(n,"#2a24103a",.75)}function Ba(n,e,t,o){
let s=de(t.x,t.y);for(let r=0;r<o*o/150;r++){let i=t.x+2+s()*(o-4),a=t.y+3+s()*(o-4),c=s(),l=An(e.textureAt(i,a));if(c<l.pebbles){let d=.4+s()*.8;w(n,i+.4,a+.5,
d,"#141c2040"),w(n,i,a,d,"#d6d0bc90")}else s()<l.grass&&$a(n,i,a,c,s)}}function $a(n,e,t,o,s){if(o>.9&&Z(e/60,t/60)>.68)w(n,e,t,.7,o>.95?"#fff6d8c0":"#f5d45cc0");else if(o>
Z(e/45+9,t/45)){n.beginPath();for(let r of[-1,0,1])n.moveTo(e+r*.6,t),n.lineTo(e+r*1.6,t-1.5-s()*1.5);b(n,s()<.67?"#1c3c1c48":"#e2f0a048",.6)}}var Ko=null;function Ia(n){
if(!Ko){let e=new ImageData(128,128);for(let o=0;o<e.data.length;o+=4)e.data.fill(Math.random()<.6?0:255,o,o+3),e.data[o+3]=Math.random()*13;let t=U(128);t.putImageData(
e,0,0),Ko=n.createPattern(t.canvas,"repeat")}n.save(),n.resetTransform(),n.fillStyle=Ko??"transparent",n.fillRect(0,0,n.canvas.width,n.canvas.height),n.restore()}
var Wt={paintGround(n,e,t,o){La(n,Pr(n,e,t,o,3.2)),Ia(n),Ba(n,e,t,o)},paintScenery(n,e){Vt(n,{...e,rolled:0,random:de(e.x,e.y)})},paintOverview(n,e,t,o){Pr(n,e,
R,Math.max(e.width,e.height),o);for(let s of t){let{length:r,width:i}=F(s.traits.body),a=we(s.traits.body)?0:i/2;N(n,s,s.heading,()=>y(n,0,0,r,i,g(zt(s.traits),
-.3),a))}}};var Ut=64,Mr=new Map;function Tr(n,e,t,o,s){let r=Mr.get(e);if(!r){let i=U(Ut*2);i.setTransform(Ut,0,0,Ut,Ut,Ut),s(i),r=i.canvas,Mr.set(e,r)}n.imageSmoothingEnabled=
!1,n.drawImage(r,t.x-o,t.y-o,o*2,o*2),n.imageSmoothingEnabled=!0}function Sr(n,{x:e,y:t},o,s){let r=n.createRadialGradient(e-o*.1,t-o*.12,0,e,t,o);for(let[i,a]of s)
r.addColorStop(i,a);w(n,e,t,o,r)}function me(n,e,t,o){Tr(n,`glow ${o}`,e,t,s=>Sr(s,R,1,[[0,o],[.45,`${o}a0`],[1,`${o}00`]]))}function Or(n,e,t,o,s){Tr(n,`billow\
 ${o} ${s}`,e,t,r=>{let i=de(s,7),a=g(o,-.18);for(let c=14,l=0;l<c;l++){let d=M(R,l*T*.382+i(),.66*Math.sqrt(1-l/c));Sr(r,d,.22+i()*.12+l*.012,[[0,g(o,.16)],[.7,
`${o}d8`],[1,`${a}00`]])}})}var Na=500,Fa=[[0,0],[.16,.3],[.22,.1],[.5,.13],[1,0]],Cr={x:7,y:-4},ja=[["chip","wave","puff"],["light","flame","spark"]],Rn=class{#e=[];add(e){this.#e.push({...e,
age:0})>Na&&this.#e.shift()}update(e){let t=1-fe(4.5,e);for(let o of this.#e){let{angle:s=0,speed:r=0}=o,i=o.form==="puff"?1:0;o.x+=(Math.cos(s)*r+Cr.x*i)*e,o.y+=
(Math.sin(s)*r+Cr.y*i)*e,o.speed=r*t,o.age+=e/o.seconds}this.#e=this.#e.filter(o=>o.age<1)}draw(e){e.save();for(let t of ja){for(let o of this.#e)t.includes(o.form)&&
Ha(e,o,o.age);e.globalCompositeOperation="lighter"}e.restore()}};function Ha(n,e,t){let{x:o,y:s,color:r,angle:i=0,speed:a=0,opacity:c=1}=e,l=q(...e.size,1-(1-t)**
2);switch(n.globalAlpha=c*(1-t**(e.form==="chip"?4:1.4)),e.form){case"puff":Or(n,e,l,r,Math.floor(Math.abs(i)*100)%3);break;case"light":me(n,e,l,r);break;case"w\
ave":V(n,e,l,r,3*(1-t));break;case"spark":{let d=1+a*.035;z(n,e,{x:o-Math.cos(i)*d,y:s-Math.sin(i)*d},r,l);break}case"chip":N(n,e,i+a/12,()=>{n.fillStyle=r,n.fillRect(
-l,-l/2,l*2,l)});break;case"flame":N(n,e,i,()=>{B(n,D(l,l,Fa),r)});break}}var Ln="#b9a47c",Yo="#3a3734",Bn="#c9c6bd",Jo="#ff7a22",$n="#ffe3a0",pt=class{constructor(e,t){this.ground=e;this.camera=t}ground;camera;particles=new Rn;muzzleFlash(e,t,o){
this.#n(e,{form:"flame",color:$n,seconds:.1,size:[o*6,o*8],angle:t}),this.#n(e,{form:"light",color:Jo,seconds:.14,size:[o*6,o*8],opacity:.7});for(let s=1.5;s<o*
1.2;s++){let r={angle:t+_(-.5,.5),speed:_(20,110),opacity:.4};this.#n(e,{form:"puff",color:Bn,seconds:_(.5,1),size:[o,o*3.5],...r})}}ricochet(e,t){t?(this.#n(e,
{form:"light",color:$n,seconds:.12,size:[6,10]}),this.#t(e,6,190,{form:"spark",color:$n,seconds:.3,size:[1.1,.5]})):(this.#t(e,3,35,{form:"puff",color:Ln,seconds:.7,
size:[3,9],opacity:.7}),this.#e(e,3,8))}explosion(e,t){let o=t;this.#n(e,{form:"wave",color:"#fff4dc",seconds:.35,size:[o*.3,o*1.25],opacity:.6}),this.#t(e,6,o*
4.5,{form:"puff",color:Ln,seconds:.9,size:[o*.15,o*.4],opacity:.5}),this.#t(e,6,o*2.8,{form:"puff",color:Yo,seconds:1.5,size:[o*.3,o*.55],opacity:.6}),this.#t(e,
5,o*2.6,{form:"puff",color:"#f0561c",seconds:.6,size:[o*.3,o*.5]}),this.#t(e,4,o*1.7,{form:"puff",color:"#ffb338",seconds:.45,size:[o*.25,o*.42]}),this.#n(e,{form:"\
light",color:Jo,seconds:.3,size:[o*.8,o*1.1],opacity:.55}),this.#n(e,{form:"light",color:$n,seconds:.15,size:[o*.4,o*.7]}),this.#t(e,12,o*10,{form:"spark",color:"\
#ffc060",seconds:.6,size:[1.4,.6]}),this.#e(e,o*.55,24)}wreck(e,t){this.explosion(e,t*1.3),this.#t(e,14,t*9,{form:"chip",color:"#24272b",seconds:2.5,size:[2.4,1.6]}),
this.#t(e,4,50,{form:"puff",color:Yo,seconds:3.5,size:[t*.25,t*.7],opacity:.45}),this.#t(e,4,40,{form:"light",color:Jo,seconds:2.5,size:[t*.25,2],opacity:.8})}smoulder(e){
this.#t(e,1,25,{form:"puff",color:Yo,seconds:1.5,size:[3,11],opacity:.6})}exhaust(e){this.#t(e,1,10,{form:"puff",color:Bn,seconds:.7,size:[2.2,6.5],opacity:.5})}backblast(e,t){
for(let o=0;o<3;o++){let s={angle:t+T/2+_(-.4,.4),speed:_(40,150),opacity:.5};this.#n(e,{form:"puff",color:Bn,seconds:_(.5,.9),size:[3,10],...s})}}sear(e,t,o){this.#n(
e,{form:"light",color:t,seconds:.35,size:[8+o*14,14+o*20]}),this.#t(e,4+o*8,240,{form:"spark",color:t,seconds:.45,size:[1.3,.5]})}flourish(e,t){this.#n(e,{form:"\
wave",color:t,seconds:.5,size:[8,38]}),this.#t(e,8,110,{form:"light",color:t,seconds:.6,size:[4,1]})}downwash(e,t){let o=_(0,T),s={form:"puff",color:Ln,seconds:.7,
opacity:.25,angle:o,speed:70};this.#n(M(e,o,t),{...s,size:[4,10]})}shellSmoke(e,t){this.#n(e,{form:"puff",color:Bn,seconds:.55,size:[t*.8,t*2],opacity:.28})}trackMarks(e){
if(!this.camera.shows(e,300))return;let{length:t,width:o}=F(e.traits.body),s=i=>{i.fillStyle="#2b211244";let[a,c]=e.traits.wheels?[4.5,o*.13]:[2.6,o*.23];for(let l of[
-.39,.39])i.fillRect(-a/2,l*o-c/2,a,c)};if(this.ground.stain({x:e.x,y:e.y,angle:e.heading,reach:o,seconds:14,paint:s}),Math.random()>.35)return;let r=M(e,e.heading,
-t/2,o*(Math.random()<.5?-.38:.38));this.#t(r,1,14,{form:"puff",color:Ln,seconds:.9,size:[4,11],opacity:.3})}#e({x:e,y:t},o,s){let r=i=>{let a=de(e,t),c={x:0,y:0};
for(let l of[1.15,.85,.6]){let d=Array.from({length:26},(h,f)=>M(c,(f+a())/26*T,o*l*(f%2?.55:.65+a()*.35)));B(i,d,"#24190f30")}w(i,o*.05,o*.06,o*.3,"#a8906440"),
w(i,0,0,o*.27,"#17100a70")};this.ground.stain({x:e,y:t,angle:0,reach:o*1.2,seconds:s,paint:r})}#t(e,t,o,s){for(let r=0;r<t;r++){let i=s.seconds*_(.6,1);this.#n(
e,{...s,seconds:i,angle:_(0,T),speed:o*_(.3,1)})}}#n(e,t){this.camera.shows(e,120)&&this.particles.add({...t,x:e.x,y:e.y})}};var gt=2048,Er=16,In={look:{shape:"tank"},body:{length:38,width:28,height:14},sight:{range:380,mast:8},weapons:{slots:[{weapon:"gun",x:0,y:0,facing:0,arc:360,trigger:"\
fire"}]}},qa={gun:{weapon:{ammunition:"shell",barrel:28,barrels:1,spacing:0,cooldown:.7}},shell:{}},Nn=[{x:1370,y:1030,heading:-2.5,traits:In},{x:1350,y:1140,heading:-2.3,
traits:In},{x:1465,y:1010,heading:-2.6,traits:In}];function _a(){let n=gt/Er,e=Uint8Array.from({length:n*n},(t,o)=>{let[s,r]=[o%n,Math.floor(o/n)];return Y(.25,
1,Z((s+r)/24,(r-s)/24+3)*.75+Z(s/8,r/8)*.25)*170});return new Fe(gt,gt,Er,e)}function za(){let n=de(3,5);return Array.from({length:900},(e,t)=>{let o={circles:[
{radius:10+n()*9}],height:34},s={look:{shape:t%6?"tree":"rock"},body:o,opaque:{}};return{x:n()*gt,y:n()*gt,heading:n()*T,traits:s}}).filter(e=>Z(e.x/170,e.y/170)>
.45&&Nn.every(t=>L(t,e)>80))}function Ar(n,e){let t={...qa,...e},o=Ve(n.canvas,{alpha:!1}),[s,r]=[_a(),za()],[i,a]=[new ft(Wt,s,r),new ht(s,r)];n.fit(),n.x=n.y=
gt/2;let c=new pt(i,n);for(let h of Nn)for(let f=0;f<260;f+=4.5)c.trackMarks({...h,...M(h,h.heading,-f,(f/50)**2)});i.draw(o,n,0),a.update(Nn,[],1),a.draw(o);let l=new Le(
n.scale,t),d=Object.values(t).filter(h=>h.tracks);for(let[h,f]of Nn.entries()){let u={...f,traits:d[h%d.length]??In},v=ie(u.traits,t).map(x=>({mount:x,bearing:f.
heading+(h-1)*.5}));dt(o,u),l.draw(o,u,{team:De,guns:v})}}var Va={KeyW:"forward",ArrowUp:"forward",KeyS:"back",ArrowDown:"back",KeyA:"left",ArrowLeft:"left",KeyD:"right",ArrowRight:"right",KeyQ:"strafe_left",KeyE:"stra\
fe_right",Space:"brake",Mouse0:"fire",Mouse1:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"};function Rr({battle:n,input:e,sound:t},{orders:o,builder:s},r){let i=d=>{
d&&t.play({wave:"triangle",hertz:[660,880],seconds:.07,volume:.12})},a=()=>{s.offer=void 0},c={Mouse2:()=>i(o.send(e.pointer)),Minimap2:()=>i(o.move(e.pointer)),
Minimap0:()=>n.controls.command("beacon",{...n.terrain.nearest(e.pointer)}),KeyG:()=>n.controls.command("beacon",{...n.terrain.nearest(e.pointer)}),KeyR:()=>n.controls.
command("reload"),KeyX:()=>i(o.stop()),KeyZ:()=>i(o.dismiss()),KeyC:()=>i(o.driveAnother()),KeyV:()=>r.garage.toggle(),KeyH:()=>r.help.toggle(),Escape:()=>o.select()},
l={Mouse0:()=>s.place(e.pointer),Mouse2:a,Escape:a,WheelUp:()=>s.rotate(-1),WheelDown:()=>s.rotate(1)};return{held:Va,actionFor(d){let h=/^Digit([1-9])$/.exec(d)?.[1];
return h?()=>r.garage.shown?r.garage.choose(+h-1):s.toggle(+h-1):s.offer!==void 0&&d in l?l[d]:d==="Mouse0"&&e.shift?()=>o.beginDrag(e.pointer):c[d]},release(d){
d==="Mouse0"&&o.endDrag(e.pointer)}}}var Wa=new Map([["shotgun",[{wave:"noise",hertz:[7e3,300],seconds:.32,volume:.45},{wave:"square",hertz:[330,150],seconds:.04,volume:.06,delay:.3}]],["laser",[{wave:"\
sawtooth",hertz:[2200,90],seconds:.35,volume:.18},{wave:"sine",hertz:[900,60],seconds:.4,volume:.25}]],["launcher",[{wave:"noise",hertz:[700,4200],seconds:.5,volume:.3}]]]),
Fn=class{constructor(e){this.sound=e}sound;shot(e,t){let o=Ke(e),s={seconds:(o-1.1)*.13,volume:o*.09},r=Wa.get(e.shape)??[{wave:"noise",hertz:[9e3/o,200],...s},
{wave:"sine",hertz:[520/o,40],...s}];for(let i of r)this.sound.play(i,t)}charging(e,t){let o=220+e*700;this.sound.play({wave:"sine",hertz:[o,o*1.06],seconds:.16,
volume:.06+e*.06},t)}blast(e,t){let o=P(e/70);this.sound.play({wave:"noise",hertz:[1800,60],seconds:.1+o*1.3,volume:.1+o*.6},t),e!==0&&this.sound.play({wave:"si\
ne",hertz:[95,28],seconds:.2+o*.6,volume:o*.7},t)}engine({wheels:e,hover:t,flight:o},s){o?this.sound.hum("square",11+s/50,.07):t?this.sound.hum("triangle",130+s*
.7,.035):this.sound.hum("sawtooth",e?48+s*.4:30+s*.2,.025+s/6e3)}hit(){this.sound.play({wave:"triangle",hertz:[1500,1300],seconds:.07,volume:.14})}hurt(){this.sound.
play({wave:"square",hertz:[190,70],seconds:.16,volume:.12})}empty(){this.sound.play({wave:"square",hertz:[1400,500],seconds:.03,volume:.1})}cooling(){this.sound.
play({wave:"triangle",hertz:[300,220],seconds:.05,volume:.1})}reloaded(){for(let e of[0,.08])this.sound.play({wave:"square",hertz:[420,150],seconds:.04,volume:.07,
delay:e})}placed(){this.sound.play({wave:"sine",hertz:[160,50],seconds:.25,volume:.4})}collected(e){this.sound.play({wave:"triangle",hertz:[500,1400],seconds:.25,
volume:.2},e)}};var Lr=["","Not on offer","Not enough funds","No more may stand","Too soon after the last","Too near the edge","Out of reach","Something is in the way","The bat\
tle is full"],Qo=W(15),jn=class{constructor(e,t,o,s){this.battle=e;this.view=t;this.scenery=o;this.pieces=s;t.on("event",({name:r})=>{r==="placed"&&(this.offer=
void 0)})}battle;view;scenery;pieces;offer;#e=0;get purse(){return this.view.having("builder.funds")[0]}get offers(){return this.purse?.kind.traits.builder?.offers??
[]}get reach(){return this.purse?.kind.traits.builder?.reach??0}get anchors(){let[{team:e,seat:t},o]=[this.battle,this.purse?.kind.traits.builder?.shared_reach];
return this.pieces().filter(({entity:s})=>o?s.team===e:s.seat===t)}toggle(e){this.offer=e===this.offer||!this.offers[e]?void 0:e,this.#e=0}rotate(e){this.#e+=e*
Qo}siteAt(e){let t=this.battle.catalog[this.offers[this.offer??-1]?.kind??""],o=this.pieces().find(({entity:r})=>r.get("controls.driven")),s=Math.round((o?ue(o,
e):0)/Qo)*Qo+this.#e;return t&&{...this.battle.terrain.nearest(e),heading:s,traits:t}}refusalOf(e){let{purse:t,reach:o}=this,[{width:s,height:r},i]=[this.battle.
terrain,O(e.traits.body)],a=c=>!c.traits.flight&&zs(e,c);return t?t.get("builder.funds")<(this.offers[this.offer??-1]?.cost??0)?"Not enough funds":t.get("builde\
r.standing")>=(t.kind.traits.builder?.limit??0)?"No more may stand":Math.min(e.x,e.y,s-e.x,r-e.y)<i?"Too near the edge":o>0&&this.anchors.every(c=>L(c,e)>o)?"Ou\
t of reach":this.scenery.some(a)||this.pieces().some(a)?"Something is in the way":"":"Not on offer"}place(e){let[t,o]=[this.siteAt(e),this.offer];if(!t||o===void 0)
return;let s=(Math.round(t.heading/T*360)%360+360)%360;this.battle.controls.command("place",{offer:o,x:t.x,y:t.y,heading:s})}};var Ua=30,Hn=class{constructor(e,t){this.map=e;this.view=t;this.#e=U(Math.ceil(e.width/e.mark_size),Math.ceil(e.height/e.mark_size))}map;view;#e;#t="";draw(e){let t=this.
view.having("chart.explored").map(i=>[i.get("chart.first"),i.get("chart.explored")]);if(t.length===0)return;let o=this.#e,{width:s,height:r}=o.canvas;if(t.join()!==
this.#t){this.#t=t.join(),o.fillStyle="#070b12",o.fillRect(0,0,s,r);for(let[i,a]of t)for(let c=0;c<Ua;c++)a>>c&1&&o.clearRect((i+c)%s,Math.floor((i+c)/s),1,1)}e.
drawImage(o.canvas,0,0,s*this.map.mark_size,r*this.map.mark_size)}};var qn=320,Br="#0b1018",_n=class{#e;#t=U(qn);#n;constructor(e,t,o,s){this.#n=Math.max(o.width,o.height)/qn,Object.assign(e,{width:o.width/this.#n,height:o.height/
this.#n}),this.#e=Ve(e,{alpha:!1}),this.#e.scale(1/this.#n,1/this.#n),this.#t.scale(1/this.#n,1/this.#n),t.paintOverview(this.#t,o,s,this.#n*2)}draw({camera:e,fog:t,
chart:o,signals:s,pieces:r,own:i,outposts:a}){let[c,l]=[this.#e,this.#n];c.drawImage(this.#t.canvas,0,0,qn*l,qn*l),c.globalAlpha=.75,t.draw(c),c.globalAlpha=1,o.
draw(c);let{left:d,right:h,top:f,bottom:u}=e.bounds;y(c,e.x,e.y,h-d,u-f,"#ffffff10"),b(c,"#ffffff70",l*1.5);for(let{x:v,y:x,radius:A,color:$}of a)w(c,v,x,A,`${$}\
50`),b(c,$,l*1.5);s.draw(c,l*1.3);for(let{x:v,y:x,team:A,entity:$,traits:j}of r){if($===i?.entity)continue;if(!A){y(c,v,x,l*3,l*3,$.remembered?"#8794a3":"#ecd9a\
8");continue}let Xe=$.remembered?g(A,-.4):A,xt=Math.max(l*7,O(j.body)*2.2);j.orders?w(c,v,x,l*4.5,Xe):y(c,v,x,xt,xt,Xe),b(c,i&&$.seat===i.entity.seat?"#ffffff":
Br,l*1.5)}i&&N(c,i,i.heading,()=>{B(c,D(10*l,10*l,Pn),"#ffffff"),b(c,Br,l*1.5)})}};var Da=["free","moving","attacking","holding"],Gt=n=>Da[n.get("orders.task")],Ir=["","That unit is gone","That unit takes no such order","There is no unit to or\
der","The target is lost","That cannot be attacked"],[Dt,Ga]=["#8cf09a","#ff6a4d"],zn=8,Ka=60,Vn=class{constructor(e,t){this.battle=e;this.pieces=t}battle;pieces;#e=new Set;#t;get own(){
return this.pieces().filter(({entity:e,traits:t})=>t.orders&&e.seat===this.battle.seat)}get selected(){return this.own.filter(({entity:e})=>this.#e.has(e))}get addressed(){
let{own:e,selected:t}=this,o=e.filter(({entity:s})=>!s.get("controls.driven"));return[t,o].find(s=>s.length>0)??e}select(...e){this.#e=new Set(e)}beginDrag(e){this.#t=
e}endDrag(e){let t=this.#t;if(!t)return;this.#t=void 0;let o=(i,a,c)=>c>=Math.min(i,a)-zn&&c<=Math.max(i,a)+zn,s=this.own.filter(({x:i,y:a})=>o(t.x,e.x,i)&&o(t.
y,e.y,a)),r=L(t,e)<zn?$r(e,this.own).slice(0,1):s;this.select(...r.map(({entity:i})=>i))}send(e){let t=this.pieces().filter(({entity:s,traits:r})=>r.health&&s.team>=
0&&s.team!==this.battle.team),[o]=$r(e,t);return o?this.#n("attack",{target:o.entity.id}):this.move(e)}move(e){let{x:t,y:o}=this.battle.terrain.nearest(e);return this.#n(
"move",{x:t,y:o})}stop(){return this.#n("stop")}dismiss(){return this.#n("dismiss")}driveAnother(){let{own:e,selected:t}=this,o=e.findIndex(({entity:r})=>r.get(
"controls.driven")),s=t.find(r=>r!==e[o])??e[(o+1)%e.length];return this.select(),s!==void 0&&this.battle.controls.command("drive",{unit:s.entity.id})}draw(e,t){
for(let r of this.own){let{entity:i,traits:a}=r,c=O(a.body)+5;this.#e.has(i)?V(e,r,c,Dt,1.8):i.get("controls.driven")||ve(e,[3,4],()=>V(e,r,c,Dt,1.1));let l=Gt(
i);if(l!=="moving"&&l!=="attacking")continue;let d=this.pieces().find(u=>l==="attacking"&&u.entity.id===i.get("orders.target")),h=d??{x:i.get("orders.x"),y:i.get(
"orders.y")},f=l==="moving"?Dt:Ga;ee(e,.6,()=>ve(e,[6,5],()=>z(e,r,h,f,1.2))),V(e,h,d?O(d.traits.body)+6:7,f,1.8)}if(!this.#t)return;let{x:o,y:s}=this.#t;y(e,(o+
t.x)/2,(s+t.y)/2,Math.abs(t.x-o),Math.abs(t.y-s),`${Dt}24`),b(e,Dt,1)}#n(e,t={}){let o=this.addressed.slice(0,Ka).map(({entity:s})=>s.id);return o.length>0&&this.
battle.controls.command(e,t,o)}};function $r(n,e){return e.filter(t=>L(n,t)<O(t.traits.body)+zn).sort((t,o)=>L(n,t)-L(n,o))}function Wn(n,e){let t=o=>o<0?"#e6e2d4":ke(n,o);return e.having("capture_point.x").map(o=>{let s=i=>o.get(`capture_point.${i}`),r=s("progress")*n.scene.tick_ms/
1e3;return{x:s("x"),y:s("y"),radius:s("radius"),holder:s("holder"),color:t(s("holder")),takerColor:t(s("taker")),progress:P(r/(o.kind.traits.capture_point?.takes??
1))}})}var Nr="#ff6a4d",Xo="#ffd75e",Ya=6,Ja=.4,Un=class{constructor(e){this.view=e;e.on("markCreate",t=>this.#e.set(t.id,this.#e.get(t.id)??{...t,strength:0}))}view;#e=new Map;#t=new Map;#n=0;light(e,{
x:t,y:o}){this.#t.set(e,{x:t,y:o,until:this.#n+Ya})}update(e){this.#n+=e;for(let[t,o]of this.#e){let s=this.view.marks.has(t);o.strength=P(o.strength+(s?e:-e)/Ja),
!s&&o.strength===0&&this.#e.delete(t)}for(let[t,{until:o}]of this.#t)o<this.#n&&this.#t.delete(t)}draw(e,t=1){let o=this.#n*.8%1,s=(r,i,a,c)=>{e.globalAlpha=c*.3,
me(e,r,i,a),e.globalAlpha=c*(1-o),V(e,r,i*(.2+o*.8),a,1.4*t),e.globalAlpha=c,w(e,r.x,r.y,2.6*t,a)};for(let r of this.#e.values())s(r,Math.max(r.size/2,10*t),Nr,
r.strength);for(let r of this.#t.values())s(r,22+14*t,Xo,P(r.until-this.#n)),V(e,r,7*t,Xo,1.4*t);e.globalAlpha=1}drawPointers(e,t,o){let{left:s,right:r,top:i,bottom:a}=t.
bounds,c=[...this.#t.values()].map(l=>({...l,team:Xo}));for(let l of[...o,...c]){if(t.shows(l,10))continue;let d={x:P(l.x,s+12,r-12),y:P(l.y,i+12,a-12)};N(e,d,ue(
t,l),()=>{B(e,D(7,7,Pn),l.team??Nr),b(e,"#0b1018c0",1)})}}};var Fr=.25,Dn=(n,{index:e})=>n.get(`weapons.${e}.shots`),Gn=class{constructor(e,t){this.battle=e;t.on("create",r=>{r.has("body.x")&&this.all.push(this.#e(r))});
let{epoch:o,tick:s}=t.frame;t.on("tick",r=>{(r.epoch!==o||r.tick>s+1)&&this.#t(),{epoch:o,tick:s}=r}),t.on("remove",r=>{let i=this.all.find(a=>a.entity===r);i&&
(!r.remembered&&!document.hidden&&this.fading.set(i,1),this.all=this.all.filter(a=>a!==i))})}battle;all=[];fading=new Map;get own(){return this.all.find(({entity:e})=>e.
get("controls.driven"))}move(e){for(let[t,o]of this.fading)o>e/Fr?this.fading.set(t,o-e/Fr):this.fading.delete(t);for(let t of this.all){let{entity:o}=t,s=Mn(o),
[r,i]=[s.x-t.x,s.y-t.y],a=(c,l)=>e>0?q(c,l/e,fe(8,e)):c;t.velocity={x:a(t.velocity.x,r),y:a(t.velocity.y,i)},t.driven+=t.traits.hover?e*40:r*Math.cos(s.heading)+
i*Math.sin(s.heading),t.unprinted+=L(t,s)+Math.abs(Oe(t.heading,s.heading))*10,o.remembered||(t.age+=e);for(let c of t.guns)c.bearing=W(o.get(`weapons.${c.mount.
index}.bearing`));t.team=o.team<0?void 0:ke(this.battle,o.team),Object.assign(t,s)}}#e(e){let t=ie(e.kind.traits,this.battle.catalog).map(s=>({mount:s,bearing:0,
recoil:0,charged:0,shots:Dn(e,s)})),o={velocity:R,driven:0,age:0,unhurt:Number.POSITIVE_INFINITY,unprinted:0};return{...Mn(e),...o,entity:e,guns:t,team:void 0,health:xe(
e)}}#t(){this.fading.clear();for(let e of this.all){Object.assign(e,Mn(e.entity),{health:xe(e.entity)});for(let t of e.guns)t.shots=Dn(e.entity,t.mount)}}};var jr=4.5,Hr=.1,Kn=class{constructor(e,t,o,s){this.camera=e;this.effects=t;this.beams=o;this.sounds=s}camera;effects;beams;sounds;#e=new WeakSet;animate(e,t,o){
let{entity:s,traits:r}=e,i=xe(s),a=!s.remembered&&!this.#e.delete(e);s.remembered&&this.#e.add(e),e.unhurt=a&&i<e.health?0:e.unhurt+o,e.health=i;for(let d of e.
guns){let h=Dn(s,d.mount);d.recoil*=1-fe(9,o),a&&h!==d.shots&&this.#n(e,d,t),d.shots=h,this.#t(e,d,o)}if(!a||!e.team)return;let c=d=>Math.random()<o*d,l=L(R,e.velocity);
i<.4&&c(9)&&this.effects.smoulder(M(e,e.heading,-10)),(r.tracks||r.wheels)&&e.unprinted>=jr&&this.effects.trackMarks(e),r.hover&&c(4+l/12)&&this.effects.downwash(
e,O(r.body)*.8),e.unprinted%=jr,t&&this.sounds.engine(r,l)}show({name:e,values:t},o){let{effects:s,sounds:r,camera:i}=this,{x:a=0,y:c=0,radius:l=0,size:d=0,on:h=0,
amount:f=0}=t,u={x:a,y:c},v=x=>{r.blast(x,u),i.shake(x/12*(1-L(u,o)/350))};switch(e){case"impact":l>0?s.explosion(u,Math.max(14,l*.8)):s.ricochet(u,h>0),v(l);break;case"\
destroyed":s.wreck(u,P(d,14,60)),v(P(d,14,60)*2);break;case"collected":s.flourish(u,"#6fe88a"),r.collected(u);break;case"placed":s.flourish(u,"#ffe3a0"),r.placed();
break;case"hurt":i.shake(1+f/40),r.hurt();break;case"hit":case"empty":case"cooling":r[e]();break}}#t(e,t,o){let{index:s,weapon:r}=t.mount,i=t.charged;t.charged=
e.entity.get(`weapons.${s}.charging`)&&!e.entity.remembered?i+o:0,Math.floor(t.charged/Hr)>Math.floor(i/Hr)&&t.charged<r.charge&&this.sounds.charging(t.charged/
r.charge,e)}#n(e,t,o){let{mount:s,bearing:r}=t,{barrel:i,barrels:a,spacing:c}=s.weapon,[l,d]=[Ke(s),pe(e,s)],h=(t.shots%a-(a-1)/2)*c,f=M(d,r,i,h);t.recoil=l*1.2,
lt(s.ammunition)?this.beams.fire(d,r,s):s.shape==="launcher"?this.effects.backblast(M(d,r,-i/2,h),r):this.effects.muzzleFlash(f,r,l),this.sounds.shot(s,f),o&&this.
camera.shake(l-1.3)}};var Qa=.4,Xa=220,Za=250,Yn=class{constructor(e,t,o){this.effects=o;this.#o=Ge(Object.values(e.catalog).find(lt)??{}),t.on("event",({name:s,values:{x:r=0,y:i=0,heading:a=0,
damage:c=0}})=>{s!=="beam"||document.hidden||this.#t.push({x:r,y:i,heading:W(a),might:P(c/Za)})})}effects;#e=[];#t=[];#n=[];#o;fire(e,t,o){this.#e.push({...e,heading:t,
mount:o})}update(e){this.#n=this.#n.filter(t=>(t.age+=e/Qa,t.age<1));for(let t of this.#t.splice(0)){let o=this.#e.findIndex(c=>ec(c,t)),[s]=o<0?[]:this.#e.splice(
o,1),r=s?Math.min(s.mount.weapon.barrel,L(s,t)):-Xa,[i,a]=[M(s??t,t.heading,r),s?.mount.color??this.#o];this.#n.push({from:i,to:t,ends:[s?1:0,1],color:a,might:t.
might,age:0}),this.effects.sear(t,a,t.might)}for(let{heading:t,mount:o,...s}of this.#e.splice(0)){let[r,i]=[M(s,t,o.weapon.barrel),M(s,t,o.weapon.range)];this.#n.
push({from:r,to:i,ends:[1,0],color:o.color,might:.5,age:0})}}draw(e){e.save(),e.lineCap="round";for(let{from:t,to:o,ends:s,color:r,might:i,age:a}of this.#n)for(let[
c,l,d]of[[r,4.5,.25],[r,2,.8],["#ffffff",.8,1]]){let h=e.createLinearGradient(t.x,t.y,o.x,o.y);for(let[f,u]of s.entries())h.addColorStop(f,u?c:`${c}00`);e.strokeStyle=
h,e.globalAlpha=d*(1-a),e.lineWidth=l*(1+i*2)*(1-a*.6),e.beginPath(),e.lineTo(t.x,t.y),e.lineTo(o.x,o.y),e.stroke()}e.restore()}};function ec(n,e){let t=L(n,e);
return t<30||Math.abs(Oe(ue(n,e),e.heading))<.05+20/t}var tc="#a9bfd690",Jn=class{constructor(e,t,o){this.battle=e;this.camera=t;this.units=o}battle;camera;units;#e;drawGrounded(e){let t=this.#s().filter(({traits:r})=>!r.
flight);for(let r of t)r.entity.remembered||dt(e,r);let{own:o,fading:s}=this.units;o&&V(e,o,O(o.traits.body)+4,"#ffffff50",1);for(let[r,i]of s)ee(e,i,()=>this.#n.
draw(e,r,r));for(let r of t)this.#t(e,r);for(let r of this.#o()){let i=We(r.traits),a={x:r.x+i*Ae.x,y:r.y+i*Ae.y};this.#n.drawShadow(e,{...r,...a})}}drawAloft(e){
for(let t of this.#o())this.#t(e,t)}drawPlan(e,t,o){let s=ie(t.traits,this.battle.catalog).map(r=>({mount:r,bearing:t.heading}));ee(e,.85,()=>this.#n.draw(e,t,{
team:De,guns:s,tint:o}))}drawLabels(e){let{battle:t}=this;for(let{entity:o,x:s,y:r,health:i,unhurt:a,traits:c,team:l="#e6dfc8"}of this.#s()){if(o.remembered||o.
team<0&&a>1.5)continue;let d=O(c.body),[h,f]=[r-d-8,P(d*1.3,28,70)],u=!c.orders&&o.team>=0;if(c.health&&!(u&&i===1)&&(y(e,s,h,f+2,4.4,"#0b1018d0",2),y(e,s-f/2*(1-
i),h,f*i,2.4,l,1)),o.seat<0||c.controls?.escort)continue;let v=t.roster.has(o.seat)?"#ffffff":g(l,.45);rt(e,Ee(t,o.seat),{x:s,y:h-5},v,90)}}#t(e,t){t.entity.remembered?
ee(e,.55,()=>this.#n.draw(e,t,{...t,tint:tc})):this.#n.draw(e,t,{...t,flash:P(.4-t.unhurt*5)});for(let{mount:o,bearing:s,charged:r}of t.guns){if(r===0)continue;
let i=M(pe(t,o),s,o.weapon.barrel),a=3+P(r/o.weapon.charge)*8;me(e,i,a*_(1.2,1.5),o.color),me(e,i,a*.6,"#ffffff")}}get#n(){let{scale:e}=this.camera;return this.#e?.
scale!==e&&(this.#e={scale:e,sprites:new Le(e,this.battle.catalog)}),this.#e.sprites}#o(){return this.#s().filter(({traits:e})=>e.flight)}#s(){return this.units.
all.filter(e=>this.camera.shows(e,O(e.traits.body)+48))}};var qr=3,nc=16,oc=24;function _r(n,e,{mount:t,bearing:o},s,r){let{weapon:i,ammunition:a}=t,c={...pe(e,t),z:Ue(e,n)},l=P(L(c,s),nc,i.range),d=M(c,o,l),h=i.high_arc?
void 0:r.find(se=>rc(d,se,l,t)),f=h?Ue(h,n)-Ce(h.traits.body)/2:n.heightAt(d.x,d.y)+i.aim_above,{speed:u=1,gravity:v=0}=a.projectile??{},x=sc(u,v,l,f-c.z,i.high_arc),
A=P(x,-W(i.depression),W(i.elevation)),$=(se,{x:Ne,y:kt})=>a.missile?n.heightAt(Ne,kt)+a.missile.altitude:c.z+se*Math.tan(A)-v*(se/(u*Math.cos(A)))**2/2,j=a.projectile?
i.range*3:i.range*(a.missile?1:Math.cos(A)),Xe=r.filter(se=>Math.abs(M(R,-o,se.x-c.x,se.y-c.y).y)<O(se.traits.body)),xt=[c],[Ro,Lo]=[c,void 0];for(let se=qr;se<=
j&&!Lo;se+=qr){let Ne=M(c,o,se),kt={...Ne,z:$(se,Ne)},vs=n.heightAt(Ne.x,Ne.y);if(Ro={...Ne,z:Math.max(kt.z,vs)},xt.push(Ro),Lo=Xe.find(Bi=>ic(Bi,kt,n)),kt.z<=vs)
break}return{path:xt,end:Ro,laidOn:d,scatter:i.scatter*l/i.range,struck:Lo}}function sc(n,e,t,o,s){if(e===0)return Math.atan2(o,t);let r=Math.sqrt(Math.max(0,n**
4-e*(e*t*t+2*o*n*n)));return Math.atan2(n*n+(s?r:-r),e*t)}function rc(n,e,t,{ammunition:o}){if(!e.course)return!1;let s=t/(o.projectile?.speed??o.missile?.speed??
Number.POSITIVE_INFINITY),r=M(R,-ue(R,e.course),n.x-e.x,n.y-e.y),i=r.x-P(r.x,0,L(R,e.course)*s);return Math.hypot(i,r.y)-O(e.traits.body)<oc}function ic(n,e,t){
if(!it(n,e))return!1;let o=Ue(n,t)-e.z;return o>=0&&(We(n.traits)===0||o<=Ce(n.traits.body))}var ac=[{seconds:.11,opacity:.18,width:.7},{seconds:.06,opacity:.4,width:1},{seconds:.022,opacity:1,width:1.3}],cc=[[1,0],[.55,.5],[-.55,.5],[-1,1.1]],zr=({kind:n})=>P(
1.2+(n.traits.explodes?.radius??0)/50,1,2.6);function Zo({x:n,y:e,z:t},o){return{x:n,y:e-(t-o.heightAt(n,e))*.4}}var Qn=class{constructor(e,t,o){this.battle=e;this.
view=t;this.effects=o;this.#e=new Set(e.kinds.flatMap(({traits:{weapon:s}})=>s?.high_arc?s.ammunition:[]))}battle;view;effects;#e;draw(e,t){e.lineCap="round";for(let o of this.
view.having("projectile.x"))this.#t(e,o,t);for(let o of this.view.having("missile.x")){let s={x:o.get("missile.x"),y:o.get("missile.y")};Vr(e,s,o.get("missile.l\
ift"),2.4),this.#o(e,o,s,W(o.get("missile.heading")),t)}e.lineCap="butt"}#t(e,t,o){let[{view:s},{terrain:r},{traits:i,name:a}]=[this,this.battle,t.kind],c=Rt(s,
t),l=c.z-r.heightAt(c.x,c.y);if(l<0)return;let d=this.#e.has(a),h=v=>d?Zo(v,r):v,f=h(c);if(Vr(e,c,d?0:l,zr(t)+.6),d&&this.#n(e,t),i.look?.shape==="missile"){this.#o(
e,t,f,Math.atan2(t.get("projectile.vy"),t.get("projectile.vx")),o);return}let u=zr(t)*(1+Math.min(l,400)/400);i.explodes&&Math.random()<o*40&&this.effects.shellSmoke(
f,u);for(let{seconds:v,opacity:x,width:A}of ac)e.globalAlpha=x,z(e,h(Rt(s,t,v)),f,Ge(i),u*A);e.globalAlpha=.45,me(e,f,u*4,Ge(i)),e.globalAlpha=1,w(e,f.x,f.y,u*.75,
"#fffbe8")}#n(e,t){let o=t.kind.traits.explodes?.radius??10;for(let s=0;s<3;s+=.008){let r=Rt(this.view,t,-s);if(!(r.z>this.battle.terrain.heightAt(r.x,r.y))){ee(
e,1.2-s*.6,()=>{w(e,r.x,r.y,o*P(1-s/1.6),"#ff5a3028"),V(e,r,o,"#ff6a4db0",1.2)});return}}}#o(e,t,o,s,r){let{missile:i,projectile:a}=t.kind.traits,c=Math.min(40,
(i?.speed??a?.speed??0)*r);for(let l=_(0,11);l<c;l+=11)this.effects.exhaust(M(o,s,-7-l));z(e,o,M(o,s,-_(11,17)),"#ffb338",2.4),ee(e,.7,()=>me(e,M(o,s,-7),8,Ge(t.
kind.traits))),N(e,o,s,()=>{B(e,D(6,3,cc),"#eef0ec"),b(e,"#0d1218",.6)})}};function Vr(n,e,t,o){w(n,e.x+t*Ae.x,e.y+t*Ae.y,o,Re)}var Wr=.4,Ur=.22,[lc,es,dc]=["#ffffffe0","#ffc857","#ff6a4d"],Xn=class{constructor(e,t,o){this.battle=e;this.view=t;this.scenery=o;t.on("event",({name:s})=>{s===
"hit"&&(this.#t=0)})}battle;view;scenery;#e=new WeakMap;#t=Ur;traverse(e,t,o){this.#t+=o;for(let s of e.guns){let{facing:r,arc:i,weapon:a}=s.mount,[c,l]=[W(a.traverse),
e.heading+r],[d,h]=[this.#e.get(s)??s.bearing,ue(pe(e,s.mount),t)],f=x=>P(Oe(l,x),-i/2,i/2),u=i<T?f(h)-f(d):Oe(d,h),v=l+f(d)+P(u,-c*o,c*o);s.bearing+=P(Oe(s.bearing,
v),-c*Wr,c*Wr),this.#e.set(s,s.bearing)}}draw(e,t,o,s){let[r]=t.guns;if(!r)return;let i=s.flatMap(j=>j===t?[]:[this.#n(j)]),a=[...this.scenery,...i],c=_r(this.battle.
terrain,t,r,o,a),{end:l,laidOn:d,struck:h}=c,u=L(t,l)<L(t,d)-14&&!h?.hostile,v=h?.hostile?dc:lc;this.#o(e,c,r);let{explodes:x}=r.mount.ammunition;x&&(w(e,l.x,l.
y,x.radius,"#ffffff12"),b(e,"#ffffff48",.8)),u?Dr(e,l,0,5,es):w(e,l.x,l.y,2,v);let A=Tn(this.view,t.entity,r.mount),$=Math.max(9,c.scatter);ee(e,u?.5:1,()=>mc(e,
d,$,A,v,r.mount.color)),this.#t<Ur&&Dr(e,d,$*.6,$+4,"#ffffff")}#n(e){let{x:t,y:o,heading:s,traits:r,entity:i,velocity:a}=e,c=i.team>=0&&i.team!==this.battle.team;
return{x:t,y:o,heading:s,traits:r,hostile:c,course:c&&r.flight?a:void 0}}#o(e,{path:t},{mount:o}){let{barrel:s,high_arc:r}=o.weapon;e.beginPath();for(let i of r?
t:t.slice(Math.ceil(s/3)+2)){let{x:a,y:c}=r?Zo(i,this.battle.terrain):i;e.lineTo(a,c)}ve(e,[2,7],()=>b(e,"#ffffff90",1.2))}};function mc(n,e,t,o,s,r){let{state:i,
progress:a}=o;V(n,e,t,"#0b101860",3),i==="charging"?V(n,e,t,a<1?r:"#ffffff",2+a*1.5,a):V(n,e,t,i==="reloading"?es:s,1.4,a),i==="reloading"&&rt(n,"Reloading",{x:e.
x,y:e.y+t+12},es)}function Dr(n,e,t,o,s){for(let[r,i]of[["#0b101890",3.4],[s,1.8]])for(let a=T/8;a<T;a+=T/4)z(n,M(e,a,t),M(e,a,o),r,i)}function Gr(n,e,t){let{radius:o,color:s,takerColor:r,progress:i}=e;w(n,e.x,e.y,o,`${s}1c`),ve(n,[10,7],()=>b(n,`${s}c0`,1.6)),i>0&&V(n,e,o-5,r,4,i),N(n,e,0,()=>{
z(n,R,{x:14,y:12},Re,2),w(n,0,0,4,"#9a9d98"),b(n,E,.8);let a=c=>[0,1,2,3,4].map(l=>({x:l*5,y:c+Math.sin(l-t*6)*l*.5}));B(n,[...a(-30),...a(-18).reverse()],s),b(
n,E,.8),z(n,R,{x:0,y:-31},E,1.8)})}function Kr(n,e,t){for(let o of e.having("pickup.x")){let s={x:o.get("pickup.x"),y:o.get("pickup.y")},{shape:r,color:i}=o.kind.
traits.look??{},a=i||"#3fc463";ee(n,.45+Math.sin(t*4)*.15,()=>me(n,s,22,a)),N(n,s,Math.sin(t*2)*.15,()=>{y(n,0,0,16,14,"#f2f4ee",2.5),b(n,E,.9),y(n,0,0,10,3.4,a),
r==="repair_kit"&&y(n,0,0,3.4,10,a)})}}var hc=.07,Zn=class{constructor(e,t){this.seat=e;let{battle:o,view:s,camera:r,sound:i}=e,{terrain:a}=o,c=o.scenery.map(_s);this.#e=o,this.#t=s,this.units=new Gn(
o,s),this.orders=new Vn(o,()=>this.units.all),this.builder=new jn(o,s,c,()=>this.units.all),this.#n=Ve(r.canvas,{alpha:!1}),this.#o=new ft(Wt,a,c),this.#s=new ht(
a,c),this.#r=new Hn(o.scene.map,s),this.#i=new pt(this.#o,r),this.#a=new Un(s),this.#c=new Yn(o,s,this.#i),this.#l=new Qn(o,s,this.#i),this.#d=new Kn(r,this.#i,
this.#c,t),this.#m=new Jn(o,r,this.units),this.#u=new Xn(o,s,c),this.#p=new _n(p("minimap"),Wt,a,c);let l=o.scene.map.places?.find(({use:d,team:h})=>d==="spawn"&&
h===o.team);this.#h=l??{x:a.width/2,y:a.height/2},s.on("event",d=>{if(this.#d.show(d,this.#h),d.name!=="beacon")return;let{seat:h=-1,x:f=0,y:u=0}=d.values;this.#a.
light(h,{x:f,y:u}),i.chime(880,1320)})}seat;units;orders;builder;#e;#t;#n;#o;#s;#r;#i;#a;#c;#l;#d;#m;#u;#p;#h;#g=0;#y=0;update(e){let{camera:t,sound:o,input:s}=this.
seat;this.#g+=e,this.units.move(e);let{own:r,all:i}=this.units;this.#h=o.listener=r??this.#h;let a=P((r?.guns[0]?.mount.weapon.range??0)/1300,.25,.5);t.lead(this.#h,
s.pointer,a,this.#e.terrain,e),r&&this.#f(r)&&this.#u.traverse(r,s.pointer,e),this.#i.particles.update(e);for(let l of i)this.#d.animate(l,l===r,e);this.#c.update(
e);let c=i.filter(({entity:l,traits:d})=>d.sight&&l.team===this.#e.team);this.#s.update(c,i,e),this.#a.update(e)}draw(e){let[{camera:t,input:o},{own:s,all:r},i]=[
this.seat,this.units,this.#n],a=Wn(this.#e,this.#t);this.#o.draw(i,t,e),this.#s.draw(i);for(let l of a)t.shows(l,l.radius)&&Gr(i,l,this.#g);this.#a.draw(i),Kr(i,
this.#t,this.#g),this.orders.draw(i,o.pointer),this.#m.drawGrounded(i),this.#i.particles.draw(i),this.#l.draw(i,e),this.#c.draw(i),this.#m.drawAloft(i),this.#m.
drawLabels(i);let c=r.filter(({entity:l,traits:d})=>d.orders&&l.team!==this.#e.team);this.#a.drawPointers(i,t,c),this.builder.offer!==void 0?this.#b(i,o.pointer):
s&&this.#f(s)&&!o.shift&&this.#u.draw(i,s,o.pointer,r),!(this.#g<this.#y)&&(this.#y=this.#g+hc,this.#p.draw({camera:t,fog:this.#s,chart:this.#r,signals:this.#a,
pieces:r,own:s,outposts:a}))}#f(e){return Gt(e.entity)==="free"||this.seat.input.held.some(t=>t!=="scoreboard")}#b(e,t){let{builder:o}=this,s=o.siteAt(t);if(!s)
return;e.beginPath();for(let{x:a,y:c}of o.anchors)e.moveTo(a+o.reach,c),e.arc(a,c,o.reach,0,T);e.fillStyle="#9fdcff24",e.fill();let r=o.refusalOf(s),i=ie(s.traits,
this.#e.catalog)[0]?.weapon.range??s.traits.sight?.range;i&&ve(e,[8,8],()=>V(e,s,i,"#ffffff80",1.2)),this.#m.drawPlan(e,s,r?"#ff4a30a0":"#8cf09a60"),rt(e,r,{x:s.
x,y:s.y+O(s.traits.body)+14},"#ffb4a4")}};var Yr={tracks:"Turns on the spot.",wheels:"Fast, but steers only while it rolls.",hover:"Slides sideways.",flight:"Flies over everything."},Jr=n=>Object.keys(Yr).
find(e=>n[e]);function fc({weapon:n,ammunition:e}){return n.charge?"hold to charge, release to fire":n.high_arc?"lobs shells over cover":e.missile?"follows the \
ground and homes":n.burst>1?`${n.burst} shots at a time`:lt(e)?"strikes at once":e.explodes?"explosive shells":"rapid fire"}function uc({weapon:n,ammunition:{shot:e,
explodes:t}}){let[o,s]=[e?.damage??0,e?.up_to||(e?.damage??0)],r=(n.charge?s:(o+s)/2)+(t?.damage??0),i=Math.ceil(n.magazine/n.burst);return r*n.magazine/(i*n.charge+
(i-1)*n.cooldown+n.reload||1)}function eo(n,e){let t=e[n]??{},o=ie(t,e);return{Armour:t.health?.points??0,Speed:t[Jr(t)??"tracks"]?.speed??0,Range:o[0]?.weapon.
range??0,Firepower:o.reduce((s,r)=>s+uc(r),0)}}function to(n,e,t){let o=t[n]??{},s=e.map(c=>eo(c,t)),r=Object.entries(eo(n,t)).map(([c,l])=>{let d=m("div","bar");
return X(d,l/Math.max(1,...s.map(h=>h[c]??0))),m("div","",m("span","caption",c),d)}),i=Jr(o),a=ie(o,t).map(c=>` ${S(c.name)}: ${fc(c)}.`);return m("div","facts",
...r,m("p","",i?Yr[i]:"",...a))}function no(n,e,t,o){let s=C("card",o,m("kbd","",n<9?String(n+1):""),e,S(t));return s.dataset.kind=t,s}var oo=class{constructor(e,t){this.battle=e;this.view=t;this.element.hidden=!0}battle;view;element=m("div","garage panel");#e=[];#t=m("div","");#n;#o=!1;get shown(){
return!this.element.hidden}toggle(){this.#o=!this.#o}choose(e){!this.#e[e]||this.#e[e].hidden||(this.battle.controls.command("choose",{vehicle:e}),this.#o=!1)}get chosen(){
let[e]=this.view.having("spawner.chosen");return e?.kind.traits.spawner?.units[e.get("spawner.chosen")-1]}update(e){let{catalog:t}=this.battle,o=this.view.having(
"spawner.chosen")[0]?.kind.traits.spawner?.units??[];if(this.element.hidden=o.length<2||!(this.#o||e),!this.shown)return;this.#e.length===0&&(this.#e=o.map((i,a)=>no(
a,mt(i,t),i,()=>this.choose(a))),this.element.append(m("span","caption","Your next vehicle"),m("div","cards",...this.#e),this.#t));let s=this.view.having("spawn\
er.locked")[0]?.get("spawner.locked")??0;for(let[i,a]of this.#e.entries())a.hidden=!!(s>>i&1);let r=o.indexOf(this.chosen??"");if(r!==this.#n){this.#n=r;for(let[
i,a]of this.#e.entries())a.ariaPressed=String(i===r);this.#t.replaceChildren(this.chosen?to(this.chosen,o,t):"")}}};var Qr=({units:n})=>n.own?.guns[0]?.mount.weapon.charge,so=({orders:n})=>n.own.length>1,Je=({builder:n})=>n.offer!==void 0,pc=[["W A S D","drive"],["Q E","slide\
 sideways",({units:n})=>n.own?.traits.hover?.strafe],["Space","brake"],["Click","fire",n=>!Qr(n)&&!Je(n)],["Hold click","charge, release to fire",n=>Qr(n)&&!Je(
n)],["F","second weapon",({units:n})=>n.own?.guns.some(({mount:e})=>e.trigger==="alt_fire")],["R","reload"],["Right click","order: move or attack",n=>!Je(n)],["\
X","order: stop",so],["Z","order: as you were",so],["Shift drag","select units",so],["C","drive another unit",so],["Digits","build",n=>n.builder.offers.length>0&&
!Je(n)],["Click","place",Je],["Wheel","turn it",Je],["Esc","put it back",Je],["V","change vehicle"],["G","beacon"],["Tab","scores"],["Enter","chat; with Shift, \
to the team"]],gc=3e4,ro=class{constructor(e){this.stage=e}stage;element=m("dl","help panel");#e=performance.now();#t=sessionStorage.getItem("help");#n="";toggle(){
this.#t=this.#o?"closed":"open",sessionStorage.setItem("help",this.#t)}get#o(){return this.#t?this.#t==="open":performance.now()-this.#e<gc}update(){let e=this.#o?
pc.filter(([,,o])=>!o||o(this.stage)):[];e.push(["H",this.#o?"hide this":"help"]);let t=e.map(([,o])=>o).join();t!==this.#n&&(this.#n=t,this.element.replaceChildren(
...e.flatMap(([o,s])=>[m("dt","",o),m("dd","",s)])))}};var io=class{constructor(e,t){this.battle=e;this.builder=t}battle;builder;element=m("div","shop panel");#e=m("b","");#t=m("span","");#n=[];update(e){let{purse:t,
offers:o,offer:s}=this.builder;if(this.element.hidden=!e||o.length===0,!t||this.element.hidden)return;this.#n.length===0&&this.#o();let[r,i]=[t.get("builder.fun\
ds"),t.get("builder.standing")],a=t.kind.traits.builder?.limit??0;k(this.#e,String(r)),k(this.#t,`${i} of ${a} built`);for(let[c,l]of this.#n.entries())l.ariaPressed!==
String(c===s)&&(l.ariaPressed=String(c===s)),l.classList.toggle("dear",r<(o[c]?.cost??0)||i>=a)}#o(){this.#n=this.builder.offers.map(({kind:t,cost:o},s)=>{let r=no(
s,mt(t,this.battle.catalog),t,()=>this.builder.toggle(s));return r.append(m("b","cost",String(o))),r});let e=m("div","purse",m("span","caption","Funds"),this.#e,
this.#t);this.element.append(e,m("div","cards",...this.#n))}};var ao=class{constructor(e){this.orders=e}orders;element=m("div","squad");#e=[];update(){let{own:e,selected:t}=this.orders,o=e.some(({entity:s})=>!s.get("contro\
ls.driven"))?e:[];(o.length!==this.#e.length||o.some((s,r)=>s!==this.#e[r]?.piece))&&this.#t(o);for(let{piece:s,row:r,task:i,bar:a}of this.#e){let[c,l]=[Gt(s.entity),
s.entity.get("controls.driven")];k(i,c!=="free"?c??"":l?"you":"on its own"),X(a,xe(s.entity)),r.classList.toggle("selected",t.includes(s))}}#t(e){this.#e=e.map(
t=>{let[o,s]=[m("span",""),m("div","bar")],r=C("panel",()=>this.orders.select(t.entity),S(t.entity.kind.name),o,s);return{piece:t,row:r,task:o,bar:s}}),this.element.
replaceChildren(...this.#e.map(({row:t})=>t))}};var Xr=()=>({name:m("span","caption"),value:m("b",""),bar:m("div","bar")}),co=class{constructor(e,t){this.view=e;this.sounds=t;e.on("event",({name:o,values:{slot:s=0}})=>{
let r={empty:"#f2604a",cooling:"#ffffff"}[o];r&&this.#t[s]?.bar.animate({boxShadow:[`0 0 0 0.25rem ${r}`,"none"]},300)})}view;sounds;element=m("div","vitals pan\
el");#e=Xr();#t=[];#n;update(e){if(this.element.hidden=!e,!!e){e!==this.#n&&this.#o(e),k(this.#e.value,String(e.entity.get("health.points"))),X(this.#e.bar,e.health),
this.#e.bar.dataset.state=e.health<.35?"low":"sound";for(let{mount:t,name:o,value:s,bar:r}of this.#t){let{ammo:i,state:a,progress:c}=Tn(this.view,e.entity,t),{magazine:l,
burst:d}=t.weapon,h=a==="reloading"||a==="charging";r.dataset.state==="reloading"&&a!=="reloading"&&this.sounds.reloaded(),r.dataset.state=a,k(o,h?a:`${S(t.name)}${t.
trigger==="alt_fire"?" (F)":""}`),k(s,`${Math.ceil(i/d)} / ${Math.ceil(l/d)}`),X(r,h?c:i/l)}}}#o(e){this.#n=e,this.#t=e.guns.map(({mount:t})=>({...Xr(),mount:t})),
k(this.#e.name,S(e.entity.kind.name));for(let{mount:t,value:o,bar:s}of this.#t)o.className="ammo",s.style.setProperty("--rounds",String(Math.ceil(t.weapon.magazine/
t.weapon.burst)));this.element.replaceChildren(...[this.#e,...this.#t].flatMap(({name:t,value:o,bar:s})=>[t,o,s]))}};var lo=class{constructor({battle:e,view:t,panels:o},s,r){this.stage=s;this.garage=new oo(e,t),this.help=new ro(s),this.#e=new co(t,r),this.#t=new ao(s.orders),this.#n=
new io(e,s.builder);let i=m("div","corner",this.#t.element,this.#o,this.#e.element);o.append(this.help.element,i,this.#n.element,this.garage.element)}stage;garage;help;#e;#t;#n;#o=m(
"p","next panel");update(){let{own:e}=this.stage.units;this.garage.update(!e),this.help.update(),this.#e.update(e),this.#t.update(),this.#n.update(!this.garage.
shown);let{chosen:t}=this.garage;this.#o.hidden=!e||!t||this.stage.orders.own.some(({entity:o})=>o.kind.name===t),k(this.#o,`Next: ${S(t??"")}`)}};var ts={drawBackdrop:Ar,portraitOf:mt,factsOf:to,measuresOf:eo,blurbs:{deathmatch:"The first team to the kill limit wins.",assault:"Lead a squad past the turret\
s to the enemy bunker.",defence:"Build turrets together, and outlast every wave.",duel:"One against one, with only what you own.",skirmish:"Two balanced teams, \
with only what you own.",frontier:"One battle with no end. It keeps your place."},open(n){let e=new Fn(n.sound),t=new Zn(n,e),o=new lo(n,t,e);return{bindings:Rr(
n,t,o),frame(s){t.update(s),t.draw(s),o.update()}}}};var yc=new Map([["tanks",ts]]),yt=(n="")=>yc.get(n)??ts;var Zr=860,bc=170,vc=matchMedia("(prefers-reduced-motion: reduce)"),mo=class{constructor(e){this.canvas=e;this.fit()}canvas;x=0;y=0;scale=1;pixelBudget=3840*2160;#e=0;#t={
x:0,y:0};fit(){let[e,t]=[Math.max(1,innerWidth),Math.max(1,innerHeight)],o=Math.min(devicePixelRatio,Math.max(1,Math.sqrt(this.pixelBudget/(e*t)))),[s,r]=[Math.
ceil(e*o),Math.ceil(t*o)];(s!==this.canvas.width||r!==this.canvas.height)&&Object.assign(this.canvas,{width:s,height:r}),this.scale=Math.max(.5,Math.round(Math.
sqrt(s*r)/Zr*32)/32)}get bounds(){let[e,t]=[this.canvas.width/this.scale/2,this.canvas.height/this.scale/2];return{left:this.x-e,right:this.x+e,top:this.y-t,bottom:this.
y+t}}get origin(){return{x:Math.round(this.canvas.width/2-(this.x+this.#t.x)*this.scale),y:Math.round(this.canvas.height/2-(this.y+this.#t.y)*this.scale)}}lead(e,t,o,s,r){
let{left:i,top:a}=this.bounds,c=(l,d,h)=>{let f=Math.min(h/2,this[l]-d-bc);return P(e[l]+(t[l]-this[l])*o,f,h-f)};this.#n({x:c("x",i,s.width),y:c("y",a,s.height)},
r)}#n(e,t){let o=L(this,e)>Zr?1:fe(7,t);this.x=q(this.x,e.x,o),this.y=q(this.y,e.y,o),this.#e*=1-fe(9,t),this.#t={x:_(-1,1)*this.#e,y:_(-1,1)*this.#e}}shake(e){
vc.matches||(this.#e=P(e,this.#e,6))}shows(e,t=0){let{left:o,right:s,top:r,bottom:i}=this.bounds;return e.x>o-t&&e.x<s+t&&e.y>r-t&&e.y<i+t}toMap(e){let{left:t,right:o,
top:s,bottom:r}=this.bounds;return{x:q(t,o,e.x/innerWidth),y:q(s,r,e.y/innerHeight)}}frame(e){let{x:t,y:o}=this.origin;e.setTransform(this.scale,0,0,this.scale,
t,o)}};var ho=new mo(p("field")),ei;function Kt(n=ei){ei=n,(!p("title").hidden||!p("hub").hidden)&&yt(n?.name??Hs()).drawBackdrop(ho,n?.kinds??{})}addEventListener("re\
size",()=>Kt());var wc=100,bt=class{constructor(e,t){this.client=e;this.list=t;t.replaceChildren()}client;list;hear({channel:e,from:t,text:o}){let s=t.id===this.client.welcome?.
player.id,r=e==="team"?m("span","caption","Team "):"";this.#e(m("li",`${e}${s?" own":""}`,r,Q(t)," ",m("bdi","",o)))}async say(e,t){let o=t.value.trim();t.value=
"";try{if([...o].length>Ct.chat)throw new Error(`a line may have at most ${Ct.chat} characters`);o&&await this.client.request("say",{channel:e,text:o})}catch(s){
t.value||=o,this.#e(m("li","refusal",ce(s)))}}#e(e){let{list:t}=this,o=t.scrollHeight-t.scrollTop-t.clientHeight<30;t.append(e),t.childElementCount>wc&&t.firstElementChild?.
remove(),o&&(t.scrollTop=t.scrollHeight)}};var Yt=p("question");for(let n of["keydown","mousedown","contextmenu"])Yt.addEventListener(n,e=>e.stopPropagation());var vt=()=>Yt.close();function ns(n,...e){Yt.
replaceChildren(m("h3","",n),...e),Yt.open||Yt.showModal()}function wt(n,e,t,o){let s=()=>{vt(),o()},r=[C("secondary",vt,"Cancel"),C("secondary danger",s,t)];ns(
n,m("p","",e),m("div","actions",...r))}var J=(n,e="")=>m("header","heading",m("h3","",n),m("p","faint",e));function fo(n,e,t=""){return Object.assign(e,{disabled:n,title:n?t:""})}function Qe(n){let e=m(
"div","stack"),t=async()=>{e.replaceChildren(m("p","faint loading","Loading\u2026"));try{e.replaceChildren(...await n())}catch(o){e.replaceChildren(m("p","refus\
al",ce(o)),C("small",t,"Try again"))}};return t(),e}var Jt=class{constructor(e){this.titles=e;let t=m("thead","",this.#t("th","",e.map(o=>o.replace(/^#/,""))));
this.element=m("div","panel list",m("table","",t,this.#e))}titles;element;#e=m("tbody","");add(e,t=""){this.#e.append(this.#t("td",t,e))}#t(e,t,o){let s=r=>this.
titles[r]?.startsWith("#")?"number":"";return m("tr",t,...o.map((r,i)=>m(e,s(i),r)))}};function uo(n,e,t){return Qe(async()=>{let o=new Jt(n),s,r=async()=>{let a;
do({rows:a,next:s}=await t(s));while(a.length===0&&s);for(let c of a)o.add(c);return i.hidden=!s,a.length},i=H("small",r,"Show older");return await r()>0?[o.element,
i]:[m("p","faint",e)]})}var os={name:"account",title:"Account",open:n=>[Qe(async()=>{let e=await $t(location.href);return[n.live("stack",()=>[...xc(n,e),kc(n),Pc(n)])]})]},po=(n,e,...t)=>m(
"section","panel box",J(n,e),...t);function xc({client:n,profile:e},t){let o=i=>e.methods?.includes(i),s=t.filter(({name:i,start:a})=>a&&!o(i)).map(i=>H("second\
ary provider",()=>wn(i,"link"),`Continue with ${i.title}`));if(!o("password")&&t.some(({name:i})=>i==="password")){let i=async({name:a="",password:c=""})=>{await n.
request("link",{method:"password",name:a,password:c}),he("You can now sign in with this name and password.")};s.unshift(le({id:"link",label:"Register"},i,tt(e.name),
It("Password")))}let r=[];if(s.length>0&&e.guest?r.push(po("Keep your account","A guest lives in this browser alone. Register to play anywhere, with all that yo\
u own.",...s)):s.length>0&&r.push(po("Add a way to sign in","",...s)),o("password")){let i=async({old:c="",password:l=""})=>{await n.request("change_password",{
old:c,new:l}),he("Your password is changed.")},a=[un("Present password","old"),It("New password")];r.push(po("Password","Changing it signs out your other device\
s.",le({id:"change-password",label:"Change"},i,...a)))}return r}function kc({client:n,profile:e}){let t=async({name:s=""})=>he(`You are now ${(await n.request("\
rename",{name:s})).name}.`),o=e.methods?.includes("password")?"It is also the name that you sign in with.":"What other players see.";return po("Name",o,le({id:"\
rename",label:"Rename"},t,tt(e.name)))}function Pc({client:n,profile:e,host:t}){let o="A guest cannot sign in again. Everything that this one owns will be lost.",
s=()=>e.guest?wt("Give up this guest?",o,"Sign out",()=>t.signOut()):t.signOut(),r=async()=>{await n.request("sign_out_everywhere"),he("Your other devices are s\
igned out.")},i=Object.assign(C("secondary",s,"Sign out"),{id:"sign-out"});return m("div","actions",i,e.guest?"":H("secondary",r,"Sign out other devices"))}var Qt=new I("wish"),Xt=new I("awaits-seat");async function $e(n,e){Qt.value=e,e.way==="queue"?await n.request("queue",{game:e.game,mode:e.mode}):e.way==="attem\
pt"?await n.request("attempt",{game:e.game,quest:e.quest}):(Xt.value=!0,ne("joining"),n.play(e.game,e.mode,e))}var ti={name:"arena",title:"Arena",suits:({quests:n})=>!!n?.length,open:n=>[n.live("stack",()=>Mc(n))]},ss=({career:n},e)=>(n.quests?.[e]?.completed??0)>0;function Mc(n){
let e=n.economy.quests??[],t=e.filter(({name:s})=>ss(n,s)).length,o=m("div","bar progress");return X(o,t/e.length),[J("Arena",`Set battles against bots. You hav\
e completed ${t} of ${e.length}.`),o,m("div","wares",...e.map(s=>Tc(n,s)))]}function Tc(n,e){let t=n.career.quests?.[e.name],o=(e.needs??[]).filter(d=>!ss(n,d)).
map(d=>`\u201C${n.questTitle(d)}\u201D`),s=ss(n,e.name),r=[...e.win?[m("li","","Win the battle")]:[],...(e.goals??[]).map(d=>Sc(d,t))],i=!s&&e.item?` and ${n.item(
e.item)?.title??S(e.item)}`:"",a=()=>$e(n.client,{way:"attempt",game:n.game.name,quest:e.name}),c=s?m("span","tag gain","Completed"):t?m("span","tag",ae(t.attempts,
"attempt")):"",l=m("article",`panel ware quest${o.length>0?" locked":""}`,m("header","",m("div","",m("b","",e.title),m("p","caption",n.modeTitle(e.mode))),c),m(
"div","stack tight",m("p","faint",e.story),m("ul","",...r)),m("footer","",m("span","",K(s?e.repeat:e.reward),i),o.length>0?m("span","faint",`After ${o.join(" an\
d ")}`):H("small bright",a,s?"Again":"Start")));return l.dataset.quest=e.name,l}function Sc({statistic:n,at_least:e,at_most:t},o){let s=[e?`at least ${e}`:"",t===
void 0?"":`at most ${t}`],r=o?.last?.[n],i=r!==void 0&&r>=(e??0)&&r<=(t??r),a=r===void 0?"":m("span",i?"gain":"loss",` \xB7 last time ${r}`);return m("li","",`${S(
n)}: ${s.filter(Boolean).join(", ")}`,a)}var Zt=(n,e,t)=>m("div","",m("span","caption",n),m("b","",e),m("span","faint",t)),en=n=>m("span",n<0?"loss":"gain",Bs(n));function ni(n){let{amount:e,earnings:t=[],
balance:o,quest:s,item:r}=n,i=t.map(c=>`${S(c.for)} ${c.amount}`).join(" \xB7 "),a=[Zt("Earned",K(e),i),Zt("Balance",K(o),"")];return n.rated&&a.push(Zt("New ra\
ting",String(n.rating),en(n.rating_change??0))),s&&a.push(Zt("Quest",n.completed?"Completed":"Not completed",S(s))),r&&a.push(Zt("Prize",S(r),"")),a}var oi={name:"bank",title:"Bank",open:n=>[...n.economy.daily_grant>0?[J("Bank"),Oc(n)]:[],J("Ledger","Everything that has changed your balance."),n.live("",()=>[
Cc(n)])]};function Oc(n){let{client:e,game:t,economy:o,signal:s}=n,r=Object.assign(H("primary",()=>e.request("bank",{game:t.name}),"Claim"),{id:"claim"}),i=m("s\
pan","faint"),a=()=>{let d=n.career.next_grant-Date.now()/1e3;r.hidden=d>0,k(i,d>0?`Claimed. The next is due in ${Te(d)}.`:"Yours to take, once a day.")};a(),e.
on("profile",a,s);let c=setInterval(a,1e3);s.addEventListener("abort",()=>clearInterval(c));let l=m("div","",m("span","caption","Daily grant"),m("b","",K(o.daily_grant)),
i);return m("div","panel figures grant",l,r)}function Cc(n){return uo(["When","What","#Amount","#Balance"],"Nothing yet.",async e=>{let{lines:t,next:o}=await n.
client.request("ledger",{before:e});return{rows:(t??[]).map(r=>[hn(r.time),Ec(n,r),en(r.amount),K(r.balance)]),next:o}})}function Ec(n,{kind:e,detail:t=""}){if(e===
"bank")return"Daily grant";if(e==="battle")return"Battle";if(e!=="buy"&&e!=="upgrade")return t?`${S(e)}: ${t}`:S(e);let[o,s=""]=t.split("/"),r=o===n.game.name&&
n.item(s)?.title||S(s);return`${e==="buy"?"Bought":"Upgraded"}: ${r}`}var si=n=>n.toLocaleString("en",{maximumFractionDigits:n<10?1:0});function tn(n,e,{about:t,next:o,controls:s}){let r=h=>n.skin.measuresOf(h,n.kinds),i=n.items.map(
({levels:h})=>r(h.at(-1)?.kind??"")),a=o?r(o):{},c=Object.entries(r(n.kindOf(e))).flatMap(([h,f])=>{let u=m("div","bar");X(u,f/Math.max(1,f,...i.map(A=>A[h]??0)));
let[v,x]=[si(f),si(a[h]??f)];return[m("span","caption",h),u,m("span","",v,m("span","gain",v===x?"":` \u2192 ${x}`))]}),l=m("header","",n.portraitOf(e),m("div","",
m("b","",e.title),t)),d=m("article","panel ware",l,m("div","measures",...c),m("footer","",...s));return d.dataset.item=e.name,d}var rs=(n,e)=>n.filter(t=>t===e).length;function ri(n,e,{max:t,copies:o}){return rs(n,e)>=o?o===1?"It is in your loadout":`At most ${o} of a kind`:n.length>=t?"\
Your loadout is full":void 0}var is=(n,e)=>n.filter((t,o)=>o!==e),ii=(n,e)=>[...n.slice(e,e+1),...is(n,e)];function go(n,e,t,o){let s={game:n.game.name,item:t.name,key:Et()},r=e==="buy"?"Buy ":"Upgrade ",i=H(`small bright ${e}`,()=>n.client.request(e,s),r,K(o)),a=o-n.
profile.balance;return fo(a>0,i,`You need ${a} more`)}var ai={name:"headquarters",title:"Headquarters",suits:({items:n})=>!!n?.length,open:n=>[new as(n).element]},as=class{constructor(e){this.visit=e;this.element=e.
live("stack",()=>this.#o())}visit;element;#e;get#t(){return this.#e??this.visit.career.loadout??[]}async#n(e){let{client:t,game:o,economy:s}=this.visit;if(this.#e=
e,this.element.replaceChildren(...this.#o()),!(e.length<s.loadout.min))try{await t.request("equip",{game:o.name,loadout:e})}catch(r){re(r),this.#e===e&&(this.#e=
void 0),this.element.replaceChildren(...this.#o())}}#o(){let{visit:e}=this;JSON.stringify(this.#e)===JSON.stringify(e.career.loadout)&&(this.#e=void 0);let{min:t,
max:o}=e.economy.loadout,{length:s}=this.#t,r=s<t?m("span","loss",`Add ${t-s} more. Until then you keep the loadout that you had.`):`You take these into battle.\
 ${this.#e?"Saving\u2026":""}`,i=Array.from({length:o},(c,l)=>this.#s(l)),a=e.items.filter(c=>e.levelOf(c)>0);return[J(`Loadout \xB7 ${s} of ${o}`,r),Object.assign(
m("div","cards slots",...i),{id:"loadout"}),J("What you own","An upgrade counts in every battle that takes loadouts."),m("div","wares",...a.map(c=>this.#r(c)))]}#s(e){
let t=this.#t,o=this.visit.item(t[e]);if(!o)return m("div","card vacant");let s=C("small remove",()=>this.#n(is(t,e)),"\xD7");Object.assign(s,{title:"Remove",ariaLabel:`\
Remove ${o.title}`});let r=e===0?m("span","tag","First"):C("small lead",()=>this.#n(ii(t,e)),"Put first"),i=m("div","card still",this.visit.portraitOf(o),o.title,
r,s);return i.dataset.item=o.name,i}#r(e){let{visit:t}=this,[o,s,r]=[this.#t,t.economy.loadout,t.levelOf(e)],i=e.levels[r],a=rs(o,e.name),c=s.copies>1?`Add \xB7 ${a}\
 of ${s.copies}`:a?"Equipped":"Equip",l=ri(o,e.name,s),d=fo(!!l,C("small equip",()=>this.#n([...o,e.name]),c),l),h=i?go(t,"upgrade",e,i.price):m("span","faint",
r>1?"Top level":""),f=m("p","faint",e.levels.length>1?`Level ${r} of ${e.levels.length}`:e.description);return tn(t,e,{about:f,next:i?.kind,controls:[d,h]})}};var Ac=["When","Battle","Against","Outcome","#Length","#Earned","#Rating"],Rc={win:"gain",loss:"loss",forfeit:"loss"},ci={name:"history",title:"History",open(n){
let{wins:e,draws:t,losses:o}=n.career;return[J("Match history",`Rated battles: ${e} won, ${t} drawn, ${o} lost.`),uo(Ac,"You have finished no battle yet.",async s=>{
let{battles:r,next:i}=await n.client.request("history",{game:n.game.name,before:s});return{rows:(r??[]).map(a=>Lc(n,a)),next:i}})]}};function Lc(n,e){let{quest:t,
opponents:o=[],outcome:s}=e,r=o.flatMap((a,c)=>[c>0?", ":"",Q(a)]),i=Object.entries(e.statistics??{}).map(([a,c])=>`${S(a)} ${c}`);return[hn(e.time),t?n.questTitle(
t):n.modeTitle(e.mode),r.length>0?m("span","",...r):m("span","faint","Bots"),Object.assign(m("span",Rc[s]??"",S(s)),{title:i.join(" \xB7 ")}),ye(e.seconds),K(e.
amount),e.rated?m("span","",`${e.rating} `,en(e.rating_change??0)):""]}var li={name:"leaderboard",title:"Leaderboard",open:({client:n,game:e,profile:t})=>[Qe(async()=>{let o=await n.request("leaderboard",{game:e.name,limit:100}),s=o.
leaders??[];o.own&&s.every(({id:a})=>a!==t.id)&&s.push(o.own);let r=new Jt(["#Place","Player","#Rating","#Won","#Drawn","#Lost"]);for(let a of s){let c=[a.rating,
a.wins,a.draws,a.losses].map(String);r.add([String(a.place),Q(a),...c],a.id===t.id?"own":"")}let i=o.own?`You are number ${o.own.place} of ${ae(o.count,"rated p\
layer")}.`:"Fight a ranked battle against a person to get a place.";return[J("Leaderboard",i),s.length>0?r.element:m("p","faint","Nobody has one yet.")]})]};var Bc=n=>Number.parseInt(n,10)*(n.endsWith("m")?60:1);function di(n,e,t){let{name:o,type:s,choices:r,min:i=0,max:a=0}=n,c=m("b",""),l=document.createElement(r?
"select":"input");if(l instanceof HTMLSelectElement)l.append(...(r??[]).map(h=>new Option(S(h),h))),l.value=r?.includes(e)?e:n.default;else{let h=s==="time"?Bc(
e):Number(e),f=s==="time"&&(h-i)%30===0?30:1;Object.assign(l,{type:"range",min:i,max:a,step:f,value:h})}l.name=o;let d=()=>{t(s==="time"?`${l.value}s`:l.value),
r||k(c,s==="time"?ye(Number(l.value)):l.value)};return l.oninput=d,d(),m("label","",m("span","caption",n.title),c,l)}function mi(n,e){let t=new I(`choice:${n.game.name}:${e.name}`),o=m("div","stack"),s=a=>{let c=t.value,l={},d={game:n.game.name,mode:a.name,parameters:l},h=(e.sets.
includes("parameters")?a.parameters??[]:[]).map(x=>{let A=c?.mode===a.name?c.parameters?.[x.name]:void 0;return di(x,A??x.default,$=>{l[x.name]=$,t.value=d})}),
f=x=>{d.vehicle=x,t.value=d},v=e.sets.includes("vehicle")&&a.kit!=="only"?$c(n,a,c?.vehicle,f):a.kit?[Ic(n)]:[];t.value=d,hi(r,x=>x.mode===a.name),o.replaceChildren(
m("div","parameters",...h),...v,...e.finish(a,d))},r=e.modes.map(a=>{let c=n.skin.blurbs[a.name]??e.blurbOf?.(a)??"",l=C("card",()=>s(a),m("b","",a.title),c);return l.
dataset.mode=a.name,l}),i=e.modes.find(({name:a})=>a===t.value?.mode)??e.modes[0];return i&&s(i),[m("div","cards modes",...r),o]}function hi(n,e){for(let t of n)
t.ariaPressed=String(e(t.dataset))}function $c(n,e,t,o){let s=e.vehicles??[],r=f=>e.kit?n.items.find(({levels:u})=>u[0]?.kind===f):void 0,i=(f,u=r(f))=>u?n.kindOf(
u):f,a=m("div",""),c=f=>{o(f),hi(l,u=>u.kind===f),a.replaceChildren(n.skin.factsOf(i(f),s.map(u=>i(u)),n.kinds))},l=s.map(f=>{let u=C("card",()=>c(f),n.skin.portraitOf(
i(f),n.kinds),S(f));return u.dataset.kind=f,u}),d=e.kit?n.item(n.career.loadout?.[0])?.levels[0]?.kind:t,h=s.find(f=>f===d)??s[0];return h&&c(h),[m("div","cards\
 vehicles",...l),a]}function Ic(n){let e=(n.career.loadout??[]).flatMap(r=>n.item(r)??[]),t=e.map(r=>m("div","card still",n.portraitOf(r),r.title)),o=C("small",
()=>n.host.go("headquarters"),"Change"),s=m("div","stack tight",m("span","caption","Your loadout"),m("div","cards slots",...t,o));return s.hidden=e.length===0,s}var cs=new I("link");function ls(n){let e=new URLSearchParams(n.split("#")[1]),t=e.get("team");return{code:e.get("join")??n.trim(),team:t?Number(t):void 0}}function ui(){
location.hash.startsWith("#join=")&&(cs.value=ls(location.hash),history.replaceState(null,"",location.pathname+location.search))}ui();addEventListener("hashchan\
ge",ui);function pi(n,e){let t=()=>{let[o,{standing:s}]=[cs.value,n];!o||!s||(cs.value=void 0,s.code?.toLowerCase()!==o.code.toLowerCase()&&n.request("enter",o).
catch(re))};n.on("standing",t),addEventListener("hashchange",t,{signal:e})}function yo(n,e){let t=`${location.origin}${location.pathname}${location.search}#join\
=${n}`,o=[fi("Into the smallest team",t)];e&&e.scene.teams>1&&o.push(fi("Into your team",`${t}&team=${e.team}`));let s=m("p","","Whoever opens a link takes a se\
at. The battle's code is ",m("b","",n),".");ns("Invite to this battle",s,...o,m("div","actions",C("secondary",vt,"Done")))}function fi(n,e){let t=be({value:e,readOnly:!0,
onfocus:()=>t.select()}),o=H("secondary",()=>navigator.clipboard.writeText(e).then(()=>o.replaceChildren("Copied")),"Copy");return o.hidden=!isSecureContext,m("\
div","form",m("label","field",m("span","caption",n),t),o)}var gi=new I("way"),bi={name:"play",title:"Play",open(n){let e=m("div","stack"),t=o=>{gi.value=o.name,e.replaceChildren(...mi(n,o))};return[et(Nc(n).filter(({modes:o})=>o.
length>0),gi.value,t),e]}};function Nc(n){let{client:e,game:t}=n,o=t.modes??[],s=o.filter(a=>a.absence?.lapse_days),r=o.filter(a=>!s.includes(a)),i=r.filter(a=>!a.
ranked);return[{name:"quick",title:"Quick play",modes:i,sets:["parameters","vehicle"],finish:(a,c)=>[bo("Play",()=>$e(e,{way:"play",...c}),"Players who choose t\
he same mode and settings share a battle. ",...yi(n,a))]},{name:"ranked",title:"Ranked",modes:r.filter(a=>a.ranked),sets:[],blurbOf:({seats:a,teams:c})=>a===c?ae(
a,"player"):`${ae(c,"team")} of ${a/c}`,finish:a=>[bo("Find a match",()=>$e(e,{way:"queue",game:t.name,mode:a.name}),`You wait at least ${Te((a.ranked?.wait_ms??
0)/1e3)} for players of your rating. `,...yi(n,a))]},{name:"private",title:"Private battle",modes:i,sets:["parameters"],finish(a,{mode:c,parameters:l}){let d=async()=>{
let{code:f}=await e.request("open",{game:t.name,mode:c,parameters:l});e.battle||await e.next("battle"),yo(f,e.battle)},h=be({name:"code",ariaLabel:"A code or a \
link",placeholder:"Or enter a friend's code",required:!0});return[bo("Open",d,"It starts at once, and you get a link to share. It pays nothing and changes no ra\
ting."),le({id:"enter",label:"Enter"},({code:f=""})=>e.request("enter",ls(f)),h)]}},...s.map(a=>({name:`world-${a.name}`,title:a.title,modes:[a],sets:["paramete\
rs","vehicle"],finish:(c,l)=>[bo("Enter",()=>$e(e,{way:"play",...l}),`Come and go at will. Your place is kept for at least ${ae(c.absence?.lapse_days??0,"day")}\
.`)]}))]}function bo(n,e,...t){return m("div","start",Object.assign(H("primary",e,n),{id:"play"}),m("p","faint",...t))}function yi({economy:n},{name:e}){let t=n.
rewards?.find(({mode:o})=>o===e);return t?["A win pays ",K(t.win),t.bonuses?.length?" and bonuses.":"."]:[]}var vi={name:"shop",title:"Shop",suits:({items:n})=>n?.some(({price:e})=>e>0)??!1,open:n=>[J("Shop","What you buy is yours to equip and upgrade at headquarters."),
n.live("wares",()=>n.items.filter(({starter:e})=>!e).map(e=>Fc(n,e)))]};function Fc(n,e){let t=n.economy.quests?.find(r=>r.item===e.name),o=m("p","faint",e.description);
if(n.levelOf(e)>0){let r=C("small",()=>n.host.go("headquarters"),"Equip");return tn(n,e,{about:o,controls:[m("span","gain","Owned"),r]})}let s=m("span","faint",
t?`Prize of \u201C${t.title}\u201D`:e.price?"":"Not for sale");return tn(n,e,{about:o,controls:[s,e.price?go(n,"buy",e,e.price):""]})}var jc=3e3,Hc={free:"",inviting:"Busy",invited:"Busy",queued:"In a queue"};function xi(n,e,t){let o=new ms(n,e),s=setInterval(()=>o.refresh(),jc);t.addEventListener(
"abort",()=>clearInterval(s))}var ms=class{constructor(e,t){this.client=e;this.game=t;e.on("friends",r=>this.#s(r)),e.on("standing",()=>{this.#r(),this.refresh()});
let o=be({name:"name",ariaLabel:"A friend's name",placeholder:"Add a friend by name",required:!0}),s=async({name:r=""})=>this.#s(await e.request("befriend",{name:r}));
p("befriend").replaceChildren(le({id:"add-friend",label:"Add",look:"small"},s,o)),p("people").replaceChildren()}client;game;#e={count:0,players:[]};#t={friends:[],
asked:[],asking:[]};#n="";#o=!1;async refresh(){if(!(this.#o||p("hub").hidden||document.hidden)){this.#o=!0;try{this.#e=await this.client.request("online"),this.#s(
await this.client.request("friends"))}catch{}this.#o=!1}}#s(e){this.#t=e,this.#r()}#r(){let[e,t,o]=[this.#t.friends??[],this.#t.asked??[],this.#t.asking??[]],s=new Set(
[this.client.welcome?.player.id,...e.map(({id:d})=>d)]),r=(this.#e.players??[]).filter(({id:d})=>!s.has(d)).sort(wi);e.sort(wi);let i=JSON.stringify([e,t,o,r,this.#e.
count,this.client.standing?.state]);if(i===this.#n)return;this.#n=i;let a=new Set([...t,...o].map(({id:d})=>d)),c=(d,h)=>h.length>0?[m("li","caption",d),...h]:[],
l=r.map(d=>this.#i(d,a.has(d.id)?"":this.#a("befriend",d,"Befriend")));p("people").replaceChildren(...c("Friend requests",o.map(d=>ds(d,"",this.#a("befriend",d,
"Accept"),this.#a("unfriend",d,"Refuse")))),...c("Friends",[...e.map(d=>this.#i(d,this.#c(d))),...t.map(d=>ds(d,"",m("span","faint","Asked"),this.#a("unfriend",
d,"Withdraw")))]),m("li","caption",`Online \xB7 ${this.#e.count||1}`),...l.length>0?l:[m("li","faint",e.length>0?"No strangers here.":"Nobody else is here yet.")])}#i(e,t){
let{client:o,game:s}=this,r=()=>o.request("invite",{player:e.id,game:s()?.name}),a=e.state==="free"&&o.standing?.state==="free"&&s()?.modes?.some(c=>c.ranked)?H(
"small bright invite",r,"Invite"):m("span","faint",Hc[e.state]??S(e.state));return ds(e,e.state,a,t)}#a(e,{id:t},o){return H(`small ${e}`,async()=>this.#s(await this.
client.request(e,{player:t})),o)}#c({id:e,name:t}){let o=()=>this.client.request("unfriend",{player:e}).then(r=>this.#s(r),re),s=C("small",()=>wt("Remove this f\
riend?",t,"Remove",o),"\xD7");return Object.assign(s,{title:"Remove",ariaLabel:"Remove"})}},wi=(n,e)=>+(n.state==="offline")-+(e.state==="offline")||n.name.localeCompare(
e.name)||n.id.localeCompare(e.id);function ds(n,e,...t){let o=m("li","person",Q(n),...t);return Object.assign(o.dataset,{player:n.id,state:e}),o}var qc={rating:0,wins:0,draws:0,losses:0,items:{},loadout:[],quests:{},next_grant:0},vo=class{constructor(e,t,o,s,r,i){this.client=e;this.game=t;this.economy=o;
this.host=s;this.signal=r;this.profile=i;this.skin=yt(t.name),this.kinds={...t.kinds,...o.kinds},this.items=o.items??[],e.on("profile",a=>Object.assign(this,{profile:a}),
r)}client;game;economy;host;signal;profile;skin;kinds;items;get career(){return this.profile.careers?.[this.game.name]??qc}live(e,t){let o=m("div",e,...t()),s=JSON.
stringify(this.profile),r=()=>{s!==JSON.stringify(this.profile)&&o.replaceChildren(...t()),s=JSON.stringify(this.profile)};return this.client.on("profile",r,this.
signal),o}item(e){return this.items.find(t=>t.name===e)}levelOf(e){return this.career.items?.[e.name]??0}kindOf(e){return(e.levels[this.levelOf(e)-1]??e.levels[0])?.
kind??e.name}portraitOf(e){return this.skin.portraitOf(this.kindOf(e),this.kinds)}modeTitle(e){return this.game.modes?.find(t=>t.name===e)?.title??S(e)}questTitle(e){
return this.economy.quests?.find(t=>t.name===e)?.title??S(e)}};var _c=[bi,ti,ai,vi,oi,li,ci,os],ki=new I("page"),wo=class{constructor(e,t,o){this.client=e;this.signOut=t;e.on("profile",()=>this.#r()),e.on("battle",({scene:r})=>{
kn(r.game,this.#n),this.#s()}),o.addEventListener("abort",()=>this.#s()),xi(e,()=>this.#o,o);let s=new bt(e,p("lobby-lines"));e.on("chat",r=>r.channel==="lobby"&&
s.hear(r)),p("lobby-say").onsubmit=r=>{r.preventDefault(),s.say("lobby",p("lobby-line"))},p("player").onclick=()=>this.go(os.name)}client;signOut;#e=new AbortController;#t=0;show(){
let e=this.#o;e&&kn(e.name,this.#n),this.#s(),ne("hub"),Kt(e),this.#r(),this.#i(),p("pages").replaceChildren(),p("lobby-lines").scrollTop=p("lobby-lines").scrollHeight;
let t=this.#t,o=async()=>{if(!e)throw new Error("this server lists no game");let s=await this.client.request("catalog",{game:e.name});return this.client.profile||
await this.client.next("profile"),t===this.#t&&this.#a(e,s),[]};p("page").replaceChildren(Qe(o))}go(e){p("pages").querySelector(`[data-tab=${e}]`)?.click()}get#n(){
return this.client.welcome?.games??[]}get#o(){return qs(this.#n)}#s(){this.#t++,this.#e.abort()}#r(){let{profile:e,welcome:t}=this.client,o=e??t?.player;p("play\
er").replaceChildren(o?Q(o):"",e?.guest?m("span","tag","Guest"):""),p("balance").replaceChildren(e?K(e.balance):""),k(p("rating"),String(e?.careers?.[this.#o?.name??
""]?.rating??""))}#i(){let e=o=>{o!==this.#o?.name&&(kn(o,this.#n),this.show(),p("games").querySelector("[aria-pressed=true]")?.focus())},t=this.#n.map(({name:o,
title:s})=>{let r=C("",()=>e(o),s);return r.dataset.game=o,r.ariaPressed=String(o===this.#o?.name),r});p("games").replaceChildren(...t),p("games").hidden=t.length<
2}#a(e,t){let o=r=>{let{client:i}=this;i.profile&&(ki.value=p("page").dataset.page=r.name,this.#e.abort(),this.#e=new AbortController,p("page").replaceChildren(
...r.open(new vo(i,e,t,this,this.#e.signal,i.profile))),p("page").scrollTop=0)},s=_c.filter(r=>r.suits?.(t)??!0);p("pages").replaceChildren(et(s,ki.value,o))}};var zc=900,Vc=24,xo=class{muted=!1;listener={x:0,y:0};#e;#t;#n=0;unlock(){if(this.#e)return;let e=new AudioContext,t=new DynamicsCompressorNode(e);t.connect(e.destination);
let o=new AudioBuffer({length:e.sampleRate*2,sampleRate:e.sampleRate});o.getChannelData(0).set(Float32Array.from({length:o.length},()=>_(-1,1))),this.#e={context:e,
output:t,noise:o}}chime(...e){for(let[t,o]of e.entries())this.play({wave:"triangle",hertz:[o,o],seconds:.3,volume:.15,delay:t*.08})}buzz(){this.play({wave:"squa\
re",hertz:[140,110],seconds:.18,volume:.08})}hum(e,t,o){if(this.#e?.context.state!=="running"||this.muted)return;let{context:s,output:r}=this.#e;if(!this.#t){this.#t=
{tone:new OscillatorNode(s),level:new GainNode(s,{gain:0})};let l=new BiquadFilterNode(s,{frequency:420});this.#t.tone.connect(l).connect(this.#t.level).connect(
r),this.#t.tone.start()}let[{tone:i,level:a},c]=[this.#t,s.currentTime];i.type=e,i.frequency.setTargetAtTime(t,c,.1),a.gain.cancelScheduledValues(c).setTargetAtTime(
o,c,.1),a.gain.setTargetAtTime(0,c+.3,.1)}play({wave:e,hertz:t,seconds:o,volume:s,delay:r=0},i=this.listener){let a=s*P(1-L(i,this.listener)/zc)**2;if(!this.#e||
this.muted||document.hidden||a<.005||this.#n>=Vc)return;let{context:c,output:l,noise:d}=this.#e,h=c.currentTime+r,f=($,j,Xe)=>$.setValueAtTime(j,h).exponentialRampToValueAtTime(
Xe,h+o),u=e==="noise"?new AudioBufferSourceNode(c,{buffer:d,playbackRate:_(.8,1.2)}):new OscillatorNode(c,{type:e}),v=new BiquadFilterNode(c,{frequency:6e3}),x=new GainNode(
c),A=new StereoPannerNode(c,{pan:P((i.x-this.listener.x)/500,-1,1)});f(u instanceof OscillatorNode?u.frequency:v.frequency,...t),f(x.gain,a,.001),u.connect(v).connect(
x).connect(A).connect(l),this.#n++,u.onended=()=>this.#n--,u.start(h),u.stop(h+o)}};var Ie=new xo,Pi=new I("muted");function hs(n){Ie.muted=Pi.value=n,k(p("mute"),n?"Sound off":"Sound on")}hs(Pi.value??!1);p("mute").onclick=()=>hs(!Ie.muted);addEventListener(
"keydown",n=>{!p("hud").hidden&&n.key.toLowerCase()==="m"&&!n.repeat&&hs(!Ie.muted)});for(let n of["pointerdown","keydown"])addEventListener(n,()=>Ie.unlock());var Wc={declined:"Your invitation was declined.",cancelled:"The invitation was withdrawn.",timeout:"The invitation has lapsed.",offline:"The other player has go\
ne offline.",no_battle:"The battle could not be started. Please try again."},fs=new I("queued-at");function Mi(n,e){let t=p("standing"),o=m("b","waited"),s=()=>k(
o,ye(Math.floor((Date.now()-(fs.value??Date.now()))/1e3))),r=setInterval(s,500);n.on("standing",i=>{let{state:a,cause:c}=i;fs.value=a==="queued"?fs.value??Date.
now():void 0,s(),c&&!t.hidden&&he(Wc[c]??S(c)),a==="invited"&&Ie.chime(660,880),t.dataset.state=a,t.replaceChildren(...Uc(n,i,o)),t.hidden=!t.hasChildNodes()}),
e.addEventListener("abort",()=>{clearInterval(r),t.hidden=!0})}function Uc(n,{state:e,other:t,...o},s){let r=n.welcome?.games??[],i=r.find(({name:f})=>f===o.game),
a=i?.modes?.find(({name:f})=>f===o.mode),c=a?.title??S(o.mode??""),l=i&&r.length>1?`${i.title} \xB7 ${c}`:c,d=(...f)=>m("div","",m("span","caption",l),m("p","",
...f)),h=f=>H("secondary cancel",()=>n.request("cancel"),f);if(e==="queued"){let f=a?.ranked?`Bots fill in after ${Te(a.ranked.bots_after_ms/1e3)}.`:"";return[s,
d("Looking for players of your rating. ",m("span","faint",f)),h("Cancel")]}if(t&&e==="inviting")return[d("Waiting for ",Q(t)," to answer\u2026"),h("Withdraw")];
if(t&&e==="invited"){let f=H("primary accept",()=>n.request("accept",{player:t.id}),"Accept");return[d(Q(t)," invites you to a battle."),m("div","actions",h("De\
cline"),f)]}return[]}var ko=class{constructor(e,t,o,s){this.client=e;this.camera=t;this.minimap=o;let r=(i,a)=>addEventListener(i,a,{signal:s});r("keydown",i=>{this.shift=i.shiftKey,
!i.ctrlKey&&!i.metaKey&&!i.altKey&&this.#r(i.code)&&i.preventDefault()}),r("keyup",i=>{this.shift=i.shiftKey,this.#i(i.code)}),r("mousemove",i=>this.#o(i)),r("m\
ousedown",i=>{i.preventDefault(),this.#o(i),i.target===t.canvas&&this.#r(`Mouse${i.button}`),i.target===o&&this.#s(i)}),r("mouseup",i=>{this.#o(i),this.#i(`Mous\
e${i.button}`)}),r("wheel",({deltaY:i})=>i&&this.bindings?.actionFor(i<0?"WheelUp":"WheelDown")?.()),r("contextmenu",i=>i.preventDefault()),r("blur",()=>{this.shift=
!1,this.#i(...this.#n.keys())})}client;camera;minimap;bindings;shift=!1;#e={x:innerWidth/2,y:innerHeight/3};#t;#n=new Map;get held(){return[...this.#n.values()].
flatMap(e=>e??[])}get pointer(){return this.#t??this.camera.toMap(this.#e)}aim(){let{x:e,y:t}=this.pointer;this.client.battle?.controls.aim(e,t)}#o(e){this.#e={
x:e.clientX,y:e.clientY},this.shift=e.shiftKey,this.aim()}#s({offsetX:e,offsetY:t,button:o}){let{width:s=0,height:r=0}=this.client.battle?.terrain??{};this.#t={
x:e/this.minimap.clientWidth*s,y:t/this.minimap.clientHeight*r},this.bindings?.actionFor(`Minimap${o}`)?.(),this.#t=void 0}#r(e){if(this.#n.has(e))return!0;let t=this.
bindings?.actionFor(e),o=t?void 0:this.bindings?.held[e];return!t&&!o?!1:(this.#n.set(e,o),this.client.battle?.controls.hold(...this.held),t?.(),!0)}#i(...e){for(let t of e)
this.#n.delete(t)&&this.bindings?.release(t);this.client.battle?.controls.hold(...this.held)}};var Dc=12,Po=class{constructor(e,t,o){this.battle=e;this.view=t;this.sound=o;let s=Array.from({length:e.scene.unseated_teams??0},(a,c)=>e.scene.teams+c);this.#e=
[...jt(e),...s].map(a=>({team:a,name:m("span","caption",ct(e,a)),value:m("b",""),bar:m("div","bar")}));let[r="",...i]=this.#e.map(({team:a,name:c,value:l,bar:d})=>_e(
m("div","score",c,l,d),ke(e,a)));p("scores").replaceChildren(r,p("clock"),...i)}battle;view;sound;#e;#t="";#n;#o=[];#s=0;#r=Number.NEGATIVE_INFINITY;update(){let{
view:e}=this,[[t],[o]]=[e.having("match.ends_at"),e.having("waves.wave")],[s,r]=[t?.get("match.ends_at"),t?.get("match.score_limit")];k(p("time"),s?ye(e.secondsUntil(
s)):"\u221E");for(let{team:c,name:l,value:d,bar:h}of this.#e){let f=e.having("score.points").find(x=>x.team===c)?.get("score.points")??0,u=this.#i(c),v=c>=this.
battle.scene.teams;h.parentElement?.toggleAttribute("hidden",v&&!o),o&&v?(k(l,"Wave"),k(d,`${o.get("waves.wave")} / ${o.get("waves.total")}`),X(h,o.get("waves.w\
ave")/o.get("waves.total",1))):u!==void 0?(k(l,c===this.battle.team?"Our base":"Their base"),k(d,`${Math.ceil(u*100)}%`),X(h,u)):(k(d,String(f)),X(h,r?f/r:0))}let i=this.#i(
this.battle.team),a=o?"Hold the base":i!==void 0?"Destroy their base":r?`First to ${r}`:"";a&&a!==this.#t&&Se(a),this.#t=a,k(p("goal"),o?this.#c(o):i!==void 0?this.#a():
a),this.#l(),this.#d(i??0)}#i(e){let t=this.view.having("garrison.fallen").find(r=>r.team===e),o=t?.kind.traits.garrison?.base??"";if(!t||!this.battle.catalog[o]?.
health)return;let s=this.view.having("health.points").find(r=>r.team===e&&r.kind.name===o);return t.get("garrison.fallen")?0:s?xe(s):1}#a(){let e=this.view.having(
"score.points");return`Points ${jt(this.battle).map(o=>e.find(s=>s.team===o)?.get("score.points")).join(" : ")}`}#c(e){let[t,o,s]=[e.get("waves.wave"),e.get("wa\
ves.alive"),e.get("waves.next_at")];return t>(this.#n??t)&&(Se(t===e.get("waves.total")?"The last wave":`Wave ${t}`),this.sound.chime(392,311,262)),this.#n=t,o||
!s?`${o} attacking`:`Next wave in ${ye(this.view.secondsUntil(s))}`}#l(){let e=Wn(this.battle,this.view),t=e.map(({holder:o})=>o);if(!(t.join()===this.#o.join()&&
p("outposts").childElementCount===t.length)){for(let[o,s]of this.#o.entries()){if(s===t[o]||![s,t[o]].includes(this.battle.team))continue;let r=s!==this.battle.
team;Se(r?"Outpost taken":"Outpost lost"),this.sound.chime(...r?[440,660]:[440,330])}this.#o=t,p("outposts").replaceChildren(...e.map(({color:o})=>_e(m("i",""),
o)))}}#d(e){e<this.#s&&-this.view.secondsUntil(this.#r)>Dc&&(this.#r=this.view.tick,Se("Our base is under attack"),this.sound.chime(622,440,622,440)),this.#s=e}};var Mo=["kills","deaths","damage"],Ti="record.";function To(n){let e=[],t=[];for(let o of n.entities.values()){o.has("score.points")&&(e[o.team]=o.get("score.po\
ints"));let s=[...o.kind.slots.keys()].filter(r=>r.startsWith(Ti));s.length!==0&&(t[o.seat]=Object.fromEntries(s.map(r=>[r.slice(Ti.length),o.get(r)])))}return{
scores:e,seats:t}}function So(n,{scores:e,seats:t}){let o=new Set(t?.flatMap(l=>Object.keys(l??{})));o.delete("forfeited");let s=l=>Mo.includes(l)?Mo.indexOf(l):
Mo.length,r=[...o].filter(l=>Mo.includes(l)||t?.some(d=>d?.[l])).sort((l,d)=>s(l)-s(d)),i=(l,d="")=>t?.[l]?.[d]??0,a=(l,d,h)=>m("tr",d,...h.map(f=>m(l,"",f))),c=n.
scene.parameters?.bots!=="off"&&!n.scene.absence?.lapse_days;return jt(n).map(l=>{let d=Array.from({length:n.scene.seats},(u,v)=>v).filter(u=>n.teamOf(u)===l&&(c||
n.roster.has(u)||i(u,"deaths")>0)).sort((u,v)=>i(v,r[0])-i(u,r[0])).map(u=>{let v=n.roster.get(u),x=v?.forfeited||i(u,"forfeited")?" (gave up)":v?.away?" (away)":
"",A=u===n.seat?"own":v?"":"bot";return a("td",A,[Ee(n,u)+x,...r.map($=>String(i(u,$)))])}),h=m("caption","",ct(n,l),m("b","",String(e?.[l]??0))),f=m("table","",
h,a("th","",["Player",...r.map(S)]),...d);return _e(f,ke(n,l))})}var Gc=5,Kc=7e3,Oo=class{constructor(e,t,o){this.battle=e;this.view=t;this.sound=o;this.#e=new Po(e,t,o),p("feed").replaceChildren(),k(p("fate"),"Get ready"),t.
on("event",s=>this.#o(s))}battle;view;sound;#e;#t="";update(e,t){let{view:o}=this;k(p("ping"),e===void 0?"":`${e} ms`),this.#e.update(),this.#n(t);let s=o.having(
"controls.driven").some(i=>i.get("controls.driven")),r=o.having("spawner.respawn_at")[0]?.get("spawner.respawn_at");p("respawn").toggleAttribute("hidden",s||!r),
k(p("countdown"),`Back in ${Math.max(1,Math.ceil(o.secondsUntil(r??0)))}`)}#n(e){if(p("scoreboard").toggleAttribute("hidden",!e),!e)return;let t=To(this.view),o=JSON.
stringify([t,...this.battle.roster]);o!==this.#t&&p("scoreboard").replaceChildren(...So(this.battle,t)),this.#t=o}#o({name:e,values:{killer:t=-1,victim:o=-1,reason:s=0,
amount:r=0}}){e==="hurt"&&p("wound").animate({opacity:[Math.min(1,.3+r/120),0]},450),e==="killed"&&o>=0&&this.#s(t,o),!(e!=="place_refused"&&e!=="order_refused")&&
(Se((e==="place_refused"?Lr:Ir)[s]??"Refused"),this.sound.buzz())}#s(e,t){let{battle:o}=this,s=e<0||e===t,r=l=>_e(m("b","",Ee(o,l)),Ws(o,l)),i=s?[r(t)," was des\
troyed"]:[r(e)," destroyed ",r(t)],a=m("li",e===o.seat||t===o.seat?"own":"",...i),c=p("feed");c.append(a),c.childElementCount>Gc&&c.firstElementChild?.remove(),
setTimeout(()=>a.remove(),Kc),t===o.seat?k(p("fate"),s?"Destroyed":`Destroyed by ${Ee(o,e)}`):e===o.seat&&(Se(`${Ee(o,t)} destroyed`),this.sound.chime(523,659,784))}};var Yc=.026;function Si(n,e,t,o,s,r){let i=new Bt(e.view),a=p("panels");a.replaceChildren();let c=yt(e.scene.game).open({battle:e,view:i,camera:o,sound:s,input:t,
panels:a}),l=new Oo(e,i,s);t.bindings=c.bindings;let d=performance.now(),h=0;function f(u){if(r.aborted)return;requestAnimationFrame(f);let v=P((u-d)/1e3,0,.1);
d=u,h=q(h,v,.02),h>Yc&&(o.pixelBudget=o.canvas.width*o.canvas.height/2,h=0),o.fit(),i.advance(u),c.frame(v),t.aim(),l.update(n.ping,t.held.includes("scoreboard"))}
ne("battle"),requestAnimationFrame(f)}function Oi(n,e){let t=new bt(n,p("battle-lines")),[o,s]=[p("battle-say"),p("battle-line")],r="battle",i=l=>{r=l,k(p("battle-channel"),l==="team"?"Team":"All"),
o.hidden=!1,s.focus()},a=()=>{o.hidden=!0,s.blur()};a(),n.on("chat",l=>l.channel!=="lobby"&&t.hear(l),e);let c=l=>{!l.code.endsWith("Enter")||l.repeat||(l.preventDefault(),
i(l.shiftKey?"team":"battle"))};addEventListener("keydown",c,{signal:e}),addEventListener("mousedown",a,{signal:e}),o.onmousedown=l=>l.stopPropagation(),o.onkeydown=
l=>{l.stopPropagation(),l.key==="Escape"&&a(),l.key==="Tab"&&(l.preventDefault(),i(r==="team"?"battle":"team"))},o.onsubmit=l=>{l.preventDefault(),t.say(r,s),a()}}function Ci(n,{result:e,reason:t,message:o}){let s=e?.winner??-1,i=e?s<0?"Draw":s===n.team?"Victory":"Defeat":t==="forfeited"?"Surrendered":"Battle stopped";k(p(
"verdict"),i),p("verdict").dataset.verdict=i,k(p("verdict-detail"),o??(s<0?"":`${ct(n,s)} ${s<n.scene.teams?"hold":"take"} the field`)),p("results").replaceChildren(
...So(n,e??To(n.view))),ne("result")}function Pe(n,e,...t){k(p("problem"),n),k(p("problem-detail"),e),p("remedies").replaceChildren(...t.map(([o,s],r)=>C(r?"sec\
ondary":"primary",()=>s(),o))),ne("problem")}function Ei({code:n,reason:e,refusal:t},o,s){if(n===ge.wrongProtocol)Pe("This page is out of date","The server runs\
 another version.",["Reload",()=>location.reload()]);else if(n===ge.replaced)Pe("Playing elsewhere","Another window or device took over this player.",["Play her\
e",o],["Play as somebody else",s]);else if(n===ge.banned){let r=Fo(t?.message??e,t?.retry_after);Pe("This account is banned",r,["Try again",o],["Use another acc\
ount",s])}else if(n===ge.kicked)Pe("Removed by an operator",e,["Come back",o]);else if(t)Pe("Not signed in",ce(new G(t)),["Try again",o]);else{let r=e?`The conn\
ection closed: ${e}.`:"The server cannot be reached.";Pe("Connection lost",r,["Reconnect",o])}}function Ai(n,e){let t=()=>{let o=n.battle?.roster.get(n.battle.seat)?.at_stake??!1;p("leave").hidden=o,p("surrender").hidden=!o,p("share").hidden=!n.standing?.
code};t(),n.on("roster",t,e),n.on("standing",t,e),e.addEventListener("abort",vt),p("leave").onclick=()=>n.leave(),p("share").onclick=()=>yo(n.standing?.code??"",
n.battle),p("surrender").onclick=()=>wt("Surrender?","It counts as a loss, and you earn nothing.","Surrender",()=>n.surrender())}var Co=new I("battle"),Ri=()=>Co.value,Eo=class{constructor(e,t,o){this.client=e;this.showHub=t;e.on("battle",s=>this.#s(s)),e.on("ended",s=>this.#i(s)),e.on("r\
efused",s=>this.#a(s)),e.on("reward",s=>this.#c(s)),e.on("standing",({other:s,code:r})=>{(s||r)&&(Qt.value=void 0)}),o.addEventListener("abort",()=>this.#r()),p(
"change").onclick=t,p("again").onclick=()=>this.#o()}client;showHub;#e;#t;#n;begin(){Co.value=void 0,Xt.value?this.#o():this.showHub()}#o(){let e=Qt.value;e?.way!==
"play"&&this.showHub(),e&&$e(this.client,e).catch(re)}#s(e){let{client:t}=this;if(e.id!==this.#n&&p("reward").replaceChildren(),Co.value=this.#n=e.id,Xt.value=void 0,
!this.#e){let o=new AbortController;this.#e={input:new ko(t,ho,p("minimap"),o.signal),stop:o},Oi(t,o.signal),Ai(t,o.signal)}this.#t?.stop.abort(),this.#t={battle:e,
stop:new AbortController},Si(t,e,this.#e.input,ho,Ie,this.#t.stop.signal)}#r(){let e=this.#t?.battle;return this.#t?.stop.abort(),this.#e?.stop.abort(),this.#t=
this.#e=void 0,e}#i(e){Co.value=void 0;let t=this.#r();if(p("again").hidden=!Qt.value,t&&e.reason!=="left"){Ci(t,e);return}this.showHub(),e.message&&he(ze(e.message))}#a({
code:e,message:t}){Xt.value=void 0,!this.#e&&(/^(unknown|bad)_/.test(e)?Pe("No such battle",ze(t),["Choose again",this.showHub]):Pe("No seat",ze(t),["Try again",
()=>this.#o()],["Back",this.showHub]))}#c(e){e.battle===this.#n&&p("reward").replaceChildren(...ni(e))}};var us=n=>n.querySelector("meta[name=build]")?.content,Ao,ps;function gs(n){clearTimeout(ps),Ao=n===us(document)?void 0:n,n===us(document)&&sessionStorage.removeItem(
"reloaded"),Ao&&Li(Ao)}async function Li(n){let e=await Jc();n===Ao&&(clearTimeout(ps),e===n&&Date.now()-Number(sessionStorage.getItem("reloaded"))>6e4?(sessionStorage.
setItem("reloaded",String(Date.now())),location.reload()):ps=setTimeout(()=>Li(n),3e3))}async function Jc(){try{let n=await fetch(location.href,{cache:"no-store",
signal:AbortSignal.timeout(3e3)});return us(new DOMParser().parseFromString(await n.text(),"text/html"))}catch{return}}function ys(n){let e=new URL("ws",location.href).href.replace(/^http/,"ws"),t=new At({url:e,...n});Object.assign(window,{fogline:t});let o=new AbortController;o.
signal.onabort=()=>{t.close(),qo(),jo(void 0),gs(void 0)};let s=c=>{o.abort(),Fs(),nn(c)},r=new wo(t,s,o.signal),i=new Eo(t,()=>r.show(),o.signal);Mi(t,o.signal),
pi(t,o.signal);let a=()=>Ns(t);t.on("tokens",a),t.on("profile",a),t.on("announcement",Is);for(let c of["welcome","reconnected"])t.on(c,({page:l})=>gs(l));for(let c of[
"reconnecting","reconnected","paused","ended"])t.on(c,()=>jo(t));return new Promise((c,l)=>{t.on("welcome",()=>{n.battle||i.begin(),c(t)}),t.on("closed",d=>{o.abort(),
!t.welcome&&!n.token&&d.code!==ge.wrongProtocol?l(Qc(d)):d.refusal?.code==="bad_token"?s("You have been signed out. Please sign in again."):Ei(d,bs,nn)})})}var Qc=({
refusal:n,reason:e})=>new G(n??{code:"unavailable",message:e||"the server cannot be reached"});async function bs(){let n=Nt();if(!n)return void nn();let e=Ri();
return ne(e?"returning":"connecting"),ys({token:n.token,refreshToken:n.refresh_token,battle:e})}function nn(n){zo({notice:n,signIn:ys,kept:Nt(),resume:bs}),Kt()}
async function Xc(){let n=js(),e=Nt();if(n?.purpose==="sign_in")ne("connecting"),await n.login.then(t=>ys({login:t})).catch(t=>{nn(),re(t)});else if(e&&vn(e))nn();else{
let[t,o]=await Promise.all([bs(),n?.login]);if(!t||!o)return;await t.request("link",o),he("You can now sign in to this account from anywhere.")}}Xc().catch(re);
