function st(n,e){let t=n.per||1;return n.unit==="px/tick"?t*e/1e3:n.unit==="turn"?t/360:t}var Ot=class{name;traits;placedBy;slots=new Map;constructor(e,t){this.
name=e.name,this.traits=e.traits??{};let o=e.fields?.filter(({name:s,unit:r})=>r==="px"&&/^\w+\.x$/.test(s))??[];this.placedBy=(o.find(({name:s})=>s==="body.x")??
o[0])?.name.slice(0,-2);for(let s of[!1,!0])for(let[r,i]of((s?e.private:e.fields)??[]).entries()){let a=i.smooth||i.unit==="px"||i.unit==="turn";this.slots.set(
i.name,{field:i,index:r,isPrivate:s,continuous:a,steps:st(i,t)})}}};var Es=(n,e,t,o)=>Rs(16,n,e,[t,o]),As=(n,e,t)=>Rs(17,n,e,t);function Rs(n,e,t,o){let s=o.map(r=>r<<1^r>>31);return Uint8Array.from([n,...[e,t,...s].flatMap(Ls)])}
function Ls(n){return n>>>7?[n&127|128,...Ls(n>>>7)]:[n]}var Ui=250,Di=64,cn=class{constructor(e,t){this.scene=e;this.send=t;this.#i=setInterval(()=>{this.#r+=e.tick_ms,(this.#s||this.#r+e.tick_ms>Ui)&&this.#c()},e.tick_ms)}scene;send;#e=0;#t=0;#n=0;#o=0;#s=!1;#r=0;#i;hold(...e){
let t=this.#a(e);t!==this.#t&&(this.#t=t,this.#c())}aim(e,t){this.#s||=Math.round(e)!==this.#n||Math.round(t)!==this.#o,this.#n=Math.round(e),this.#o=Math.round(
t)}command(e,t={},o=[]){let s=this.scene.schema.commands??[],r=s.findIndex(l=>l.name===e);if(r<0)return!1;let i=s[r]?.fields??[],a=i.map(l=>Math.round((t[l.name]??
0)*st(l,this.scene.tick_ms))),c=s[r]?.list;return o.length>(c?Di-i.length:0)?!1:(c&&a.push(...o.map(l=>Math.round(l*st(c,this.scene.tick_ms)))),this.#l(As(++this.#e,
r,a)))}resume(e){this.#t=this.#a(e.scene.schema.keys?.filter((t,o)=>e.#t&1<<o)??[]),this.#e=0,this.aim(e.#n,e.#o),this.#c()}stop(){clearInterval(this.#i),this.#i=
void 0}#a(e){return this.scene.schema.keys?.reduce((t,o,s)=>e.includes(o)?t|1<<s:t,0)??0}#c(){this.#s=!1,this.#r=0,this.#l(Es(++this.#e,this.#t,this.#n,this.#o))}#l(e){
return this.#i!==void 0&&this.send(e)}};var ze=class n{constructor(e,t,o,s,r=[],i=new Uint8Array){this.width=e;this.height=t;this.cell=o;this.heights=s;this.textures=r;this.ground=i;this.columns=Math.
ceil(e/o),this.rows=Math.ceil(t/o)}width;height;cell;heights;textures;ground;columns;rows;static of(e){let t=o=>Uint8Array.from(atob(o??""),s=>s.charCodeAt(0));
return new n(e.width,e.height,e.cell,t(e.heights),e.textures,t(e.ground))}cellHeight(e,t){return this.heights[this.#e(e,t)]??0}textureAt(e,t){return this.textures[this.
ground[this.#e(Math.floor(e/this.cell),Math.floor(t/this.cell))]??0]}nearest({x:e,y:t}){return{x:Math.max(0,Math.min(this.width,e)),y:Math.max(0,Math.min(this.height,
t))}}clears(e,t){let o=Math.ceil(Math.hypot(t.x-e.x,t.y-e.y)/this.cell);for(let s=1;s<o;s++){let r=i=>e[i]+(t[i]-e[i])*s/o;if(r("z")<this.heightAt(r("x"),r("y")))
return!1}return!0}#e(e,t){let o=Math.max(0,Math.min(this.columns-1,e));return Math.max(0,Math.min(this.rows-1,t))*this.columns+o}heightAt(e,t){let o=e/this.cell-
.5,s=t/this.cell-.5,r=Math.floor(o),i=Math.floor(s),a=o-r,c=this.cellHeight(r,i)*(1-a)+this.cellHeight(r+1,i)*a,l=this.cellHeight(r,i+1)*(1-a)+this.cellHeight(r+
1,i+1)*a;return c+(l-c)*(s-i)}};var Ce=class{#e={};on(e,t,o){let s=this.#e[e]??new Set;this.#e[e]=s.add(t);let r=()=>s.delete(t);return o?.aborted&&r(),o?.addEventListener("abort",r),r}next(e){
return new Promise(t=>{let o=this.on(e,(...s)=>{o(),t(s[0])})})}emit(e,...t){for(let o of this.#e[e]??[])o(...t)}};var Ct=class extends Error{};function te(n){throw new Ct(n)}var Bs=n=>n<=4294967295?n:te("a number is over 32 bits"),Et=(n,e)=>e<<-(n.wrap??0)>>>-(n.wrap??0)|0,
At=(n,e)=>e<<-(n.wrap??0)>>-(n.wrap??0),ln=class{constructor(e){this.bytes=e}bytes;#e=0;get done(){return this.#e===this.bytes.length}byte(){return this.bytes[this.#e++]??
te("the batch ends early")}uvarint(){for(let e=0,t=1;;t*=128){let o=this.byte();if(e=Bs(e+(o&127)*t),o<128)return e}}take(e){return e>this.bytes.length-this.#e&&
te("a section is longer than the batch"),this.#e+=e,this.bytes.subarray(this.#e-e,this.#e)}},dn=class{constructor(e){this.bytes=e}bytes;#e=0;bit(){return(this.bytes[this.#e>>
3]??te("a section ends early"))>>7-(this.#e++&7)&1}unsigned(e=0){let t=e;for(;!this.bit();)t++;let o=1;for(;t-- >0;)o=o*2+this.bit();return Bs(o-2**e)}signed(e=0){
let t=this.unsigned(e);return t>>>1^-(t&1)}whole(e,t){let o=this.signed(e.order);return Et(e,e.recent&&!e.wrap?o+t:o)}};var mn=class{constructor(e,t,o){this.id=e;this.kind=t;this.view=o}id;kind;view;shared=[];private;upcoming;has(e){let t=this.kind.slots.get(e);return t!==void 0&&
(!t.isPrivate||this.private!==void 0)}get(e,t=0){let o=this.kind.slots.get(e),s=o&&(o.isPrivate?this.private:this.shared)?.[o.index];if(!o||s===void 0)return t;
let r=o.continuous&&!o.isPrivate?this.upcoming?.[o.index]:void 0,i=r===void 0?0:At(o.field,r-s);return(s+i*this.view.fraction)/o.steps}get team(){return this.get(
"object.team",-1)}get seat(){return this.get("object.seat",-1)}get remembered(){return this.get("fog.remembered")!==0}};function qo(n,e,t,o){let s=e.map(Gi);for(let i=0;n.bit();i++){i+=n.unsigned();let a=s[i]??te("a change is past the last object");s[i]=n.bit()?void 0:Ki(n,a)}let r=s.
filter(i=>i!==void 0);for(let i=e.at(-1)?.id??0;n.bit();)i=i+n.signed()+1>>>0,r.push(Yi(n,i,t,o));return r.sort((i,a)=>i.id-a.id),r.some((i,a)=>i.id===r[a-1]?.id)&&
te("an id was created while held"),r}function Gi(n){let{fields:e,values:t,slopes:o}=n;return o.some(Boolean)?{...n,values:e.map((s,r)=>Et(s,(t[r]??0)+(o[r]??0)))}:
n}function Ki(n,e){let t=[...e.values],o=[...e.slopes],s=[];for(let[r,i]of e.fields.entries())if(i.smooth){let a=n.signed();t[r]=Et(i,(t[r]??0)+a),o[r]=At(i,(o[r]??
0)+a)}else s.push([r,i]);for(let r=0;n.bit();r++){r+=n.unsigned();let[i,a]=s[r]??te("a change is past the last field");t[i]=Et(a,(t[i]??0)+n.signed())}return{...e,
values:t,slopes:o}}function Yi(n,e,t,o){let s=n.unsigned(),r=t[s]??te("a kind is not in the schema"),i=[],a=[];for(let c of r)i.push(n.whole(c,o)),a.push(c.smooth?
At(c,n.signed()):0);return{id:e,kind:s,fields:r,values:i,slopes:a}}var _o=1,zo=2,Ve={objects:1,marks:2,events:3,private:4,privateEvents:5},$s=5,Ji=Uint8Array.of(0),We={epoch:0,tick:0,objects:[],privateObjects:[],marks:new Set,events:[],
privateEvents:[],ack:0},Fs=n=>n[0]===_o||n[0]===zo,Rt=class{#e;#t;#n;#o=We;#s=!1;constructor(e){this.#e=e.kinds?.map(t=>t.fields??[])??[],this.#t=e.kinds?.map(t=>t.
private??[])??[],this.#n=e.events??[]}apply(e){let t;try{t=this.#r(new ln(e))}catch(o){if(!(o instanceof Ct))throw o;t="malformed"}return t!=="stale"&&(this.#s=
typeof t=="object"),typeof t=="object"&&(this.#o=t),t}#r(e){let[t,o,s]=[e.byte(),e.uvarint(),e.uvarint()];if(t!==_o&&t!==zo)return"malformed";if(o<this.#o.epoch)
return"stale";if(t===_o){if(!this.#s||o>this.#o.epoch||s>this.#o.tick+1)return"gap";if(s<=this.#o.tick)return"stale"}let r=t===zo?We:this.#o,i=Qi(e),a=l=>new dn(
i.get(l)??Ji),c=a(Ve.private);return{epoch:o,tick:s,objects:qo(a(Ve.objects),r.objects,this.#e,s),marks:Xi(a(Ve.marks),r.marks),events:Is(a(Ve.events),this.#n,s),
privateObjects:qo(c,r.privateObjects,this.#t,s),ack:i.has(Ve.private)?r.ack+c.signed()>>>0:r.ack,privateEvents:Is(a(Ve.privateEvents),this.#n,s)}}};function Qi(n){
let e=new Map;for(;!n.done;){let t=n.byte();e.has(t)&&Object.values(Ve).includes(t)&&te("a section appears twice"),e.set(t,n.take(n.uvarint()))}return e}function Xi(n,e){
let t=new Set(e);for(let o=0;n.bit();)o=o+n.unsigned($s)>>>0,t.delete(o)||te("a mark was removed while not held");for(let o=0;n.bit();)o=o+n.unsigned($s)>>>0,t.
has(o)&&te("a mark was created while held"),t.add(o);return t}function Is(n,e,t){let o=[];for(;n.bit();){let s=n.unsigned(),r=e[s]??te("an event is not in the s\
chema");o.push({kind:s,signal:r,values:r.fields?.map(i=>n.whole(i,t))??[]})}return o}var Ue=class extends Ce{constructor(t,o){super();this.scene=t;this.kinds=o}scene;kinds;entities=new Map;marks=new Map;frame=We;fraction=0;get tick(){return this.
frame.tick+this.fraction}secondsUntil(t){return(t-this.tick)*this.scene.tick_ms/1e3}having(t){return[...this.entities.values()].filter(o=>o.has(t))}apply(t){let{
entities:o,marks:s}=this,r=this.frame!==We&&t.tick===this.frame.tick,i=this.#e(t);this.marks=new Map([...t.marks].map(a=>[a,s.get(a)??this.#t(a)])),this.frame=t;
for(let a of o.values())this.entities.get(a.id)!==a&&this.emit("remove",a);for(let a of i)this.emit(o.get(a.id)===a?"update":"create",a);for(let a of s.values())
this.marks.has(a.id)||this.emit("markRemove",a);for(let a of this.marks.values())s.has(a.id)||this.emit("markCreate",a);if(!r)for(let a of[...t.events,...t.privateEvents])
this.emit("event",this.#n(a));this.emit("tick",t)}#e(t){let o=new Map(t.privateObjects.map(i=>[i.id,i.values])),s=new Map,r=[];for(let{id:i,kind:a,values:c}of t.
objects){let l=this.kinds[a];if(!l)continue;let d=this.entities.get(i),f=d?.kind===l?d:new mn(i,l,this),h=o.get(i);(f!==d||!Ns(f.shared,c)||!Ns(f.private,h))&&r.
push(f),f.shared=c,f.private=h,f.upcoming=void 0,s.set(i,f)}return this.entities=s,r}#t(t){let{width:o,mark_size:s}=this.scene.map,r=Math.ceil(o/s);return{id:t,
size:s,x:(t%r+.5)*s,y:(Math.floor(t/r)+.5)*s}}#n({signal:t,values:o}){let s=t.fields?.map((r,i)=>[r.name,(o[i]??0)/st(r,this.scene.tick_ms)]);return{name:t.name,
values:Object.fromEntries(s??[])}}};function Ns(n,e){return n===e||n!==void 0&&e!==void 0&&n.every((t,o)=>t===e[o])}var fn=class{id;seat;team;scene;kinds;catalog;terrain;scenery;view;controls;roster=new Map;constructor({id:e,seat:t,team:o,scene:s},r){this.id=e,this.seat=t,this.
team=o,this.scene=s,this.kinds=(s.schema.kinds??[]).map(i=>new Ot(i,s.tick_ms)),this.catalog=Object.fromEntries(this.kinds.map(({name:i,traits:a})=>[i,a])),this.
terrain=ze.of(s.map),this.scenery=(s.map.scenery??[]).flatMap(i=>{let a=this.kinds[i.kind];return a?[{...i,kind:a}]:[]}),this.view=new Ue(s,this.kinds),this.controls=
new cn(s,r)}continuesIn({id:e,seat:t,scene:o}){return e===this.id&&t===this.seat&&JSON.stringify(o)===JSON.stringify(this.scene)}teamOf(e){return e%this.scene.teams}};var be={replaced:4e3,wrongProtocol:4001,tokenRefused:4002,kicked:4004,banned:4005},Lt={name:24,chat:280,leastPassword:8,password:128};var hn=class{constructor(e){this.first=e}first;gateways=[];#e=-1;#t=[];#n=[];reset(){this.#e=-1,this.#n=[]}lose(e){this.#n=[...this.#n.filter(t=>t!==e),e],this.#t=
[]}next(){let e=0;if(this.#t.length===0){let o=new Set([...this.gateways.flatMap(r=>this.#o(r)),this.first]);this.#t=[...[...o].filter(r=>!this.#n.includes(r)),
...this.#n];let s=Math.min(250*2**this.#e,2e3);++this.#e>0&&(e=s*(1+Math.random())/2)}let t=Math.min(1500*2**this.#e,6e3);return{url:this.#t.shift()??this.first,
pauseMs:e,patienceMs:t}}#o(e){return(/^(wss|https):/.test(this.first)?/^https:\/\//:/^https?:\/\//).test(e)?[`${e.replace(/^http/,"ws").replace(/\/$/,"")}/ws`]:
[]}};var ea=[...Object.values(be),1002,1007,1008,1009],ta=["banned","bad_token"],js={code:1006,reason:"the server does not answer"},na=500,oa={ping:2,answer:3},sa={ping:4,
answer:10},ra=4,ia=2,aa=1e4,un=class extends Ce{constructor(t,o){super();this.options=t;this.expecting=o;if(this.#e=new hn(t.url),this.#t=t.reconnectMs??12e4,!(this.#t>=
0))throw new RangeError(`reconnectMs must be 0 or more, not ${t.reconnectMs}`);this.#n=t.login,this.#o=t.token,this.#s=t.refreshToken,this.battle=t.battle,this.#a=
t.battle!==void 0&&this.#t>0,this.#f(t.url,aa)}options;expecting;ping;online=!1;battle;#e;#t;#n;#o;#s;#r;#i="";#a;#c=!1;#l;#m;#d=0;#u=0;#p=0;send(t){return!this.
online||this.#r?.readyState!==this.#r?.OPEN?!1:(this.#r?.send(t instanceof Uint8Array?t:JSON.stringify(t)),!0)}adopt({token:t,refresh_token:o}){this.#n=void 0,this.#o=
t,this.#s=o,this.emit("tokens",{token:t,refresh_token:o})}close(){clearTimeout(this.#m),this.#x()}#f(t,o){let{name:s,WebSocket:r=WebSocket}=this.options,i=new r(
t);this.#r=i,this.#i=t,this.#l=setTimeout(()=>this.#b(js),o),i.binaryType="arraybuffer",i.onopen=()=>{let c={type:"hello",protocol:1,name:s,login:this.#n,token:this.#o,
refresh_token:this.#s,battle:this.battle};i.send(JSON.stringify(c))},i.onerror=()=>{};let a;i.onclose=({code:c,reason:l})=>this.#b({code:c,reason:l,...a&&{refusal:a}}),
i.onmessage=({data:c})=>{if(this.#u=this.#p=0,typeof c!="string")return this.emit("binary",new Uint8Array(c));let l=JSON.parse(c);l.type==="error"&&(!this.online||
ta.includes(l.code))?a=l:this.#g(l)}}#g(t){switch(t.type){case"welcome":this.online=!0,this.#e.gateways=t.gateways??[],this.#a=this.#t>0,this.#d=0,this.#y();break;case"\
tokens":this.#o=t.token,this.#s=t.refresh_token;break;case"error":if(!this.online)return;break;case"gateways":this.#e.gateways=t.urls??[];break;case"pong":this.
ping=Hs()-t.id>>>0;break}this.emit("message",t),(t.type==="welcome"||t.type==="tokens")&&this.adopt(t)}#y(){clearTimeout(this.#l),this.#l=setTimeout(()=>{this.#d++,
this.#u++,this.#y()},na),this.#d===ia&&this.#h();let t=this.#a&&this.expecting()?oa:sa;this.#u>=t.ping&&this.#p++>=t.answer?this.#b(js):(this.#p===1||this.#d%ra===
0)&&this.send({type:"ping",id:Hs()})}#h(){clearTimeout(this.#m),this.#m=void 0,this.#c=!1,this.#e.reset()}#b(t){let o=this.online;if(this.#x(),!this.#a||this.#c||
ea.includes(t.code)){this.#v(t);return}this.#m??=setTimeout(()=>this.#k(t),Math.min(this.#t,2**31-1)),o&&this.#e.lose(this.#i),this.#w(),o&&this.emit("lost",t)}#w(){
let{url:t,pauseMs:o,patienceMs:s}=this.#e.next();this.#l=setTimeout(()=>{try{this.#f(t,s)}catch{this.#w()}},o)}#k({code:t}){this.#c=!0,this.online||this.#v({code:t,
reason:`no gateway answered for ${this.#t/1e3} s`})}#v(t){this.close(),this.emit("closed",t)}#x(){clearTimeout(this.#l);let t=this.#r;this.online=!1,this.#r=this.
ping=void 0,t&&(t.onopen=t.onmessage=t.onclose=null,t.close(1e3))}},Hs=()=>performance.now()>>>0;var G=class extends Error{name="RequestError";code;retryAfter;constructor({code:e,message:t,retry_after:o}){super(t),this.code=e,this.retryAfter=o}},pn=class{constructor(e){
this.send=e}send;#e=new Map;#t=0;#n=!1;make(e,t){return new Promise((o,s)=>{let r=++this.#t,i={type:"request",id:r,op:e,args:t};if(this.#n)throw qs();if(new TextEncoder().
encode(JSON.stringify(i)).length>4096)throw new G({code:"bad_request",message:"a request may have at most 4096 bytes"});let a={message:i,sent:!1,resolve:o,reject:s};
this.#e.set(r,a),a.sent=this.send(i)})}flush(){for(let e of this.#e.values())e.sent||=this.send(e.message)}answer({id:e,result:t,error:o}){let s=this.#e.get(e);
this.#e.delete(e),o?s?.reject(new G(o)):s?.resolve(t??{})}lose(){let e={code:"unavailable",message:"the connection was lost before the answer came"};for(let[t,{
sent:o}]of this.#e)o&&this.answer({id:t,error:e})}close(){this.#n=!0;for(let{reject:e}of this.#e.values())e(qs());this.#e.clear()}},qs=()=>new G({code:"closed",
message:"the client is closed"});function Bt(){return crypto.getRandomValues(new Uint32Array(4)).join("-")}var ca=32,$t=class extends Ce{welcome;tokens;profile;standing;battle;pause;#e;#t=new pn(e=>this.#e.send(e));#n;#o=0;#s=!1;#r=!1;#i;#a;#c=!1;constructor(e){super();
let t=new un(e,()=>this.battle!==void 0||this.#i!==void 0);t.on("message",o=>this.#m(o)),t.on("binary",o=>this.#g(o)),t.on("tokens",o=>{this.tokens=o,this.emit(
"tokens",o)}),t.on("lost",o=>{this.#t.lose(),this.#s=!1,this.#r=!0,this.emit("reconnecting",o)}),t.on("closed",o=>{this.close(),this.emit("closed",o)}),this.#e=
t}get ping(){return this.#e.ping}get reconnecting(){return this.#r}play(e,t,{parameters:o,vehicle:s}={}){this.#i={type:"play",game:e,mode:t,parameters:o,vehicle:s},
this.#c=!1,this.#h(this.#i)}leave(){this.#l("leave")}surrender(){this.#l("surrender")}async request(e,...[t]){let o=await this.#t.make(e,t);return(e==="change_p\
assword"||e==="sign_out_everywhere")&&this.#e.adopt(o),o}close(){this.#s=this.#r=!1,this.#y(),this.#e.close(),this.#t.close()}#l(e){this.#i=void 0,this.#a=this.#e.
battle===void 0?void 0:e,this.#h({type:e})}#m(e){switch(e.type){case"welcome":this.#d(e);break;case"reply":this.#t.answer(e);break;case"profile":this.profile=e,
this.emit("profile",e);break;case"standing":this.standing=e,this.emit("standing",e);break;case"games":this.welcome&&(this.welcome.games=e.games),this.emit("game\
s");break;case"friends":this.emit("friends",e);break;case"chat":this.emit("chat",e);break;case"reward":this.emit("reward",e);break;case"battle":this.#u(e);break;case"\
roster":if(!this.battle)break;this.battle.roster=new Map(e.seats?.map(t=>[t.seat,t])),this.emit("roster",this.battle);break;case"paused":this.#p(e);break;case"a\
nnouncement":this.emit("announcement",e.message);break;case"ended":this.#y(),this.#f(),this.emit("ended",e);break;case"error":{let t=this.#c&&e.code==="in_battl\
e";if(this.#c=!1,t)break;this.#i=void 0,this.emit("refused",e);break}}this.#r&&this.#s&&this.welcome&&(this.#r=!1,this.emit("reconnected",this.welcome))}#d(e){let t=!this.
welcome;this.welcome=e,this.#e.battle===void 0&&(this.#c=this.#i!==void 0,this.#f()),this.#t.flush(),t&&this.emit("welcome",e)}#u(e){let t=this.battle,o=this.#e.
battle===e.id;o||(this.#i=void 0,this.#a=void 0),this.#e.battle=e.id,this.#n=new Rt(e.scene.schema),this.#o=0;let s=t?.continuesIn(e)?t:new fn(e,r=>this.#h(r));
this.battle=s,s!==t&&t?.controls.stop(),this.#f(),t&&o&&(s.roster=t.roster,s.controls.resume(t.controls)),this.pause&&this.#p({paused:!1}),s!==t&&this.emit("bat\
tle",s)}#p(e){this.pause=e.paused?e:void 0,this.emit("paused",e)}#f(){this.#s||(this.#s=!0,this.#a&&this.#h({type:this.#a}),this.#i&&this.#h(this.#i))}#g(e){if(!this.#n||
!Fs(e))return;let t=this.#n.apply(e);typeof t=="object"?(this.#o=0,this.battle?.view.apply(t)):t!=="stale"&&this.#o++%ca===0&&this.#h({type:"resync"})}#y(){this.
battle?.controls.stop(),this.battle=this.#n=this.pause=this.#e.battle=void 0,this.#a=void 0}#h(e){return this.#s&&this.#e.send(e),this.#s}};function It(n,e,t=0){let o=Math.max(0,-n.secondsUntil(e.get("fog.since"))-t),s=e.kind.traits.projectile?.gravity??0,r=i=>e.get(`projectile.${i}`)+e.get(`project\
ile.v${i}`)*o;return{x:r("x"),y:r("y"),z:r("z")-s*o*o/2}}var la=.008;function Vo(n,e,t,o=3){for(let s=0;s<=o;s+=la){let r=It(n,e,-s),i=t.heightAt(r.x,r.y);if(r.
z<=i)return{...r,z:i,seconds:s}}}var Ft=class{constructor(e){this.tickMs=e}tickMs;#e=[];#t=0;#n=Number.NEGATIVE_INFINITY;#o=0;arrived(e,t){let o=t-e*this.tickMs,s=Math.abs(o-(this.#e.at(-1)??o))>
400;this.#e=s?[o]:[...this.#e.slice(-63),o];let r=[...this.#e].sort((i,a)=>i-a);this.#t=(r[Math.floor(r.length*.9)]??0)+this.tickMs}tickAt(e){let t=this.#t-this.#n,
o=Math.max(0,e-this.#o)*.1;return this.#n=Math.abs(t)>400?this.#t:this.#n+Math.max(-o,Math.min(o,t)),this.#o=e,(e-this.#n)/this.tickMs}};var da=64,Nt=class extends Ue{constructor(t,o=()=>performance.now()){super(t.scene,t.kinds);this.now=o;this.#t=new Ft(t.scene.tick_ms),t.on("tick",s=>this.#s(s)),
t.frame!==We&&this.#s(t.frame)}now;#e=[];#t;#n=-1;advance(t=this.now()){let o=this.#t.tickAt(t);for(;this.#e[0]&&this.#o(this.#e[0],o);)this.#r();let s=this.#e[0];
if(s?.tick===this.frame.tick+1){this.fraction=Math.max(this.fraction,o-this.frame.tick);for(let{id:r,kind:i,values:a}of s.objects){let c=this.entities.get(r);c&&
c.kind===this.kinds[i]&&(c.upcoming=a)}}}#o(t,o){return t.tick<=o||t.epoch!==this.frame.epoch||t.epoch!==this.#n}#s(t){t.epoch!==this.#n&&(this.#t=new Ft(this.scene.
tick_ms)),this.#n=t.epoch,this.#t.arrived(t.tick,this.now()),this.#e.push(t)>da&&this.#r()}#r(){let t=this.#e.shift();this.fraction=0,t&&this.apply(t)}};async function jt(n){return(await _s(new URL("signin",n))).methods??[]}function Wo(n,e,t){let o=new URL(e,n);return o.searchParams.set("return",t),_s(o)}async function _s(n){
let e=await fetch(n);if(e.ok)return e.json();let t={code:"unavailable",message:`the server answered with status ${e.status}`};throw new G(await e.json().catch(()=>t))}function p(n){let e=document.getElementById(n);if(!e)throw new Error(`the page has no #${n}`);return e}function m(n,e,...t){let o=Object.assign(document.createElement(
n),{className:e});return o.append(...t),o}function E(n,e,...t){let o=Object.assign(document.createElement("button"),{className:n,type:"button",onclick:e});return o.
append(...t),o}var Q=({name:n})=>m("bdi","name",n),K=n=>m("span","coins",n.toLocaleString("en"));function we(n,e){return n.style.setProperty("--team",e),n}function k(n,e){
n.textContent!==e&&(n.textContent=e)}function X(n,e){n.style.setProperty("--fill",e.toFixed(2))}function ne(n){for(let e of document.querySelectorAll("[data-scr\
een]"))e.hidden=e.dataset.screen!==n}var S=n=>n.replaceAll(/[_-]/g," ").replace(/^./u,e=>e.toUpperCase());function ve(n){let e=Math.max(0,Math.ceil(n));return`${Math.
floor(e/60)}:${String(e%60).padStart(2,"0")}`}var De=n=>n.replace(/^./u,e=>e.toUpperCase()).replace(/[^.!?…]$/u,"$&."),ae=(n,e)=>`${n.toLocaleString("en")} ${e}${n===1?"":"s"}`,zs=n=>`${n<0?"\u2212":"+"}${Math.
abs(n).toLocaleString("en")}`,ma=new Intl.PluralRules("en",{type:"ordinal"}),fa={one:"st",two:"nd",few:"rd"},gn=n=>`${n}${fa[ma.select(n)]??"th"}`;function Ee(n){
return n<100?ae(Math.max(1,Math.round(n)),"second"):n<6e3?ae(Math.round(n/60),"minute"):n<48*3600?ae(Math.round(n/3600),"hour"):ae(Math.round(n/86400),"day")}var yn=n=>new Date(
n*1e3).toLocaleString(void 0,{month:"short",day:"numeric",hour:"numeric",minute:"2-digit"});function Uo(n,e){let t=e?`The ban ends in ${Ee(e)}.`:"The ban has no\
 end.";return n?`Reason: ${De(n)} ${t}`:t}function ce(n){let e=n instanceof Error?n.message:String(n);return n instanceof G?n.code==="banned"?`This account is b\
anned. ${Uo(e,n.retryAfter)}`:De(e)+(n.retryAfter?` Wait ${Ee(n.retryAfter)}.`:""):De(e)}var ha={operator:"Paused by an operator",storage:"Paused until the server can save again",recovering:"Recovering the battle\u2026"},ua=3,pa=12e3,Vs=6e3;function Do(n){
let e=n?.pause,t=n?.reconnecting,o=t?"Reconnecting\u2026":e?ha[e.reason??""]??"Paused":"";k(p("banner-title"),o),k(p("banner-detail"),t?"":e?.message??""),p("ba\
nner").toggleAttribute("hidden",o==="")}var Ws=n=>Go(m("li","panel",m("b","","Announcement"),n),pa),fe=n=>Go(m("li","panel",n),Vs);function re(n){n instanceof G&&
n.code==="closed"||Go(m("li","panel refusal",ce(n)),Vs)}function Go(n,e){let t=p("announcements");t.append(n),t.childElementCount>ua&&t.firstElementChild?.remove(),
setTimeout(()=>n.remove(),e)}function Ae(n){k(p("toast"),n),p("toast").animate({opacity:[0,1,1,0],offset:[0,.05,.8,1]},2400)}function H(n,e,...t){let s=E(n,async()=>{s.disabled=!0,await e().catch(re),s.disabled=!1},...t);return s}function xe(n){let e=document.createElement("input");return Object.
assign(e,{className:"entry",...n}),e}function bn(n,e){return m("label","field",m("span","caption",n),xe(e))}function le({id:n,label:e,look:t="secondary"},o,...s){
let r=Object.assign(document.createElement("form"),{id:n,className:"form"}),i=Object.assign(document.createElement("button"),{className:t,textContent:e}),a=Object.
assign(m("p","refusal"),{role:"alert"});return r.append(...s,i,a),r.onsubmit=async c=>{c.preventDefault(),i.disabled=!0,k(a,"");try{await o(Object.fromEntries([
...r.querySelectorAll("input")].map(({name:l,value:d})=>[l,d]))),r.reset()}catch(l){k(a,ce(l))}i.disabled=!1},r}function rt(n,e,t){let o=n.map(s=>{let i=E("",()=>{
for(let a of o)a.ariaPressed=String(a===i);t(s)},s.title);return i.dataset.tab=s.name,i});return(o.find(({dataset:s})=>s.tab===e)??o[0])?.click(),m("div","tabs",
...o)}var it=(n="")=>bn("Name",{name:"name",required:!0,autocomplete:"username",spellcheck:!1,defaultValue:n}),wn=(n,e="password")=>bn(n,{name:e,type:"password",required:!0,
autocomplete:"current-password"}),Ht=n=>bn(n,{name:"password",type:"password",required:!0,autocomplete:"new-password",placeholder:`${Lt.leastPassword} character\
s or more`});var I=class{constructor(e,t=sessionStorage){this.key=e;this.storage=t}key;storage;get value(){try{return JSON.parse(this.storage.getItem(this.key)??"null")??void 0}catch{
return}}set value(e){e===void 0?this.storage.removeItem(this.key):this.storage.setItem(this.key,JSON.stringify(e))}};var vn=new I("player",localStorage),xn=new I("player"),kn=n=>new I(`open:${n}`,localStorage),Pn=Bt(),at,qt=()=>xn.value??vn.value,Mn=({id:n})=>(kn(n).value??Pn)!==
Pn;function Us({welcome:n,profile:e,tokens:t}){if(!n||!t)return;let{id:o,name:s}=e??n.player;at=o,xn.value=void 0,((vn.value?.id??o)===o?vn:xn).value={id:o,name:s,
...t},kn(o).value=Pn}function Ko(){at&&kn(at).value===Pn&&(kn(at).value=void 0)}function Ds(){let n=at??qt()?.id;for(let e of[xn,vn])e.value?.id===n&&(e.value=void 0);
at=void 0}addEventListener("pagehide",Ko);var Yo=new I("visit");async function Tn({name:n,start:e=""},t){let{url:o,verifier:s}=await Wo(location.href,e,location.origin+location.pathname);Yo.value={method:n,
verifier:s,purpose:t},location.assign(o)}function Gs(){let{code:n,state:e,error:t}=Object.fromEntries(new URLSearchParams(location.hash.slice(1)));if(n===void 0&&
t===void 0)return;history.replaceState(null,"",location.pathname);let o=Yo.value;if(Yo.value=void 0,!o)return;let{method:s,verifier:r,purpose:i}=o,a=new Error(`\
the provider did not sign you in (${t||"no reason given"})`);return{purpose:i,login:n?Promise.resolve({method:s,code:n,state:e,verifier:r}):Promise.reject(a)}}async function Jo(n){let e=p("ways-in");e.replaceChildren(),ne("title");try{e.replaceChildren(...ga(n,await jt(location.href))),e.querySelector("input")?.focus()}catch(t){
let o=E("secondary",()=>Jo(n),"Try again");e.replaceChildren(m("p","refusal",`The server cannot be reached. ${ce(t)}`),o)}}function ga(n,e){let t=s=>e.some(r=>r.
name===s),o=[];t("guest")&&o.push(ba(n)),t("password")&&o.push(wa(n));for(let s of e.filter(({start:r})=>r))o.push(H("secondary provider",()=>Tn(s,"sign_in"),`C\
ontinue with ${s.title}`));return o.length===0&&o.push(m("p","","This server lets players in only through its own launcher.")),n.kept&&o.unshift(ya(n.kept,n.resume)),
n.notice&&o.unshift(m("p","panel note",n.notice)),o}function ya(n,e){let[t,o]=Mn(n)?["is open in another window","Play here instead"]:["is signed in on this dev\
ice","Continue"];return m("p","panel note",m("span","",Q(n),` ${t}.`),E("small",e,o))}function ba({signIn:n,kept:e}){let t=xe({id:"name",name:"name",ariaLabel:"\
Your name",placeholder:"Your name",spellcheck:!1});return le({id:"guest",label:e?"Play as another guest":"Play as a guest",look:"primary"},({name:s})=>n({name:s}),
t)}function wa({signIn:n}){let e=r=>({name:i,password:a})=>n({login:{method:"password",name:i,password:a,register:r}}),t={"Sign in":le({id:"sign-in",label:"Sign\
 in"},e(!1),it(),wn("Password")),"New account":le({id:"register",label:"Register"},e(!0),it(),Ht("Password"))},o=m("div",""),s=Object.entries(t).map(([r,i])=>({
name:i.id,title:r,form:i}));return m("section","panel box",rt(s,"sign-in",({form:r})=>o.replaceChildren(r)),o)}var Qo=new I("game",localStorage),Sn=new URLSearchParams(location.search).get("game")??Qo.value,Ks=()=>Sn,Ys=n=>n.find(({name:e})=>e===Sn)??n[0];function On(n,e){
Sn=Qo.value=n;let t=new URL(location.href);e.length>1?t.searchParams.set("game",n):t.searchParams.delete("game"),history.replaceState(null,"",t)}Qo.value=Sn;var R={x:0,y:0},T=Math.PI*2,W=n=>n/360*T,P=(n,e=0,t=1)=>Math.max(e,Math.min(t,n)),q=(n,e,t)=>n+(e-n)*t,L=(n,e)=>Math.hypot(e.x-n.x,e.y-n.y),pe=(n,e)=>Math.atan2(
e.y-n.y,e.x-n.x),_=(n,e)=>q(n,e,Math.random()),Re=(n,e)=>Math.atan2(Math.sin(e-n),Math.cos(e-n)),he=(n,e)=>1-Math.exp(-n*e);function Y(n,e,t){let o=P((t-n)/(e-n));
return o*o*(3-2*o)}function M(n,e,t,o=0){let[s,r]=[Math.cos(e),Math.sin(e)];return{x:n.x+t*s-o*r,y:n.y+t*r+o*s}}function ct(n,e){let t=Math.imul(n,668265261)^Math.
imul(e+40503,374761393);return t=Math.imul(t^t>>>15,2246822507),t=Math.imul(t^t>>>13,3266489909),(t>>>8)/2**24}function de(n,e){let t=ct(n,e)*16777216;return()=>ct(
t++,e)}function Z(n,e){let t=Math.floor(n),o=Math.floor(e),s=Y(0,1,n-t),r=q(ct(t,o),ct(t+1,o),s),i=q(ct(t,o+1),ct(t+1,o+1),s);return q(r,i,Y(0,1,e-o))}var va='"Segoe UI", system-ui, "Liberation Sans", sans-serif';function Ge(n,e){let t=n.getContext("2d",e);if(!t)throw new Error("this browser has no 2D canvas");
return t}function U(n,e=n,t){return Ge(Object.assign(document.createElement("canvas"),{width:n,height:e}),t)}function lt(n,e,t){let o=(r,i)=>Number.parseInt(r.slice(
i,i+2),16);return`#${[1,3,5].map(r=>Math.round(o(n,r)*(1-t)+o(e,r)*t)).map(r=>r.toString(16).padStart(2,"0")).join("")}`}var g=(n,e)=>lt(n,e>0?"#fff8e0":"#0a101\
8",Math.abs(e));function x(n,e,t,o,s){n.beginPath(),n.arc(e,t,o,0,T),n.fillStyle=s,n.fill()}function V(n,e,t,o,s,r=1){n.beginPath(),n.arc(e.x,e.y,t,-T/4,(r-.25)*
T),b(n,o,s)}function y(n,e,t,o,s,r,i=0){n.beginPath(),n.roundRect(e-o/2,t-s/2,o,s,i),n.fillStyle=r,n.fill()}function B(n,e,t){n.beginPath();for(let{x:o,y:s}of e)
n.lineTo(o,s);n.closePath(),n.fillStyle=t,n.fill()}var Cn=[[1,0],[-.7,.75],[-.3,0]];function D(n,e,t){let o=t.map(([s,r])=>({x:s*n,y:r*e}));return[...o,...o.map(
({x:s,y:r})=>({x:s,y:-r})).reverse()]}function z(n,e,t,o,s){n.beginPath(),n.moveTo(e.x,e.y),n.lineTo(t.x,t.y),b(n,o,s)}function b(n,e,t){n.strokeStyle=e,n.lineWidth=
t,n.stroke()}function F(n,e,t,o){n.save(),n.translate(e.x,e.y),n.rotate(t),o(),n.restore()}function ke(n,e,t){n.setLineDash(e),t(),n.setLineDash([])}function ee(n,e,t){
let o=n.globalAlpha;n.globalAlpha=o*P(e),t(),n.globalAlpha=o}function dt(n,e,{x:t,y:o},s,r){n.font=`700 9.5px ${va}`,n.textAlign="center",n.lineJoin="round",n.strokeStyle=
"#0b1018c0",n.lineWidth=2.2,n.strokeText(e,t,o,r),n.fillStyle=s,n.fillText(e,t,o,r)}function En(n){let e=W(n.get("body.heading"));return{x:n.get("body.x"),y:n.get("body.y"),heading:e,traits:n.kind.traits}}function Js({x:n,y:e,heading:t,kind:o}){
return{x:n,y:e,heading:W(t),traits:o.traits}}function O(n){let e=n?.circles?.map(({x:t=0,y:o=0,radius:s})=>Math.hypot(t,o)+s)??[];return Math.max(4,Math.hypot(n?.
length??0,n?.width??0)/2,...e)*ft(n)}var ft=n=>n?.scale??1,Le=n=>(n?.height??0)*ft(n),Pe=n=>!!(n?.length&&n.width),Ke=n=>n.flight?.altitude??0;function Ye(n,e){
return e.heightAt(n.x,n.y)+Ke(n.traits)+Le(n.traits.body)}function N(n){let[e,t]=[O(n)*1.6,ft(n)];return{length:(n?.length??0)*t||e,width:(n?.width??0)*t||e}}function _t(n){
let e=ft(n);return n?.circles?.length?n.circles.map(({x:t=0,y:o=0,radius:s})=>({x:t*e,y:o*e,radius:s*e})):[{x:0,y:0,radius:O(n)*.8}]}function mt(n,e){let{body:t}=n.
traits,{x:o,y:s}=M({x:0,y:0},-n.heading,e.x-n.x,e.y-n.y);if(!Pe(t))return _t(t).some(a=>Math.hypot(o-a.x,s-a.y)<=a.radius);let{length:r,width:i}=N(t);return Math.
abs(o)<=r/2&&Math.abs(s)<=i/2}function Qs(n,e){let t=O(n.traits.body);if(L(n,e)>t+O(e.traits.body))return!1;for(let o=n.y-t;o<=n.y+t;o+=2)for(let s=n.x-t;s<=n.x+
t;s+=2)if(mt(e,{x:s,y:o})&&mt(n,{x:s,y:o}))return!0;return!1}function Me(n){let e=n.kind.traits.health?.points;return e?P(n.get("health.points",e)/e):1}var Je="#4fa8f5",Xs=["#f2604a","#f0b43c","#c47cf0","#5fd69b","#f07cb8","#d8dc6a","#f4f1e8","#3fd8e0","#ff8a2a","#8a7bff","#c9976a","#e03fd0","#8fe03a","#9aa7b5",
"#d63a68"],An=n=>n.seat>=0,ue=n=>n.team<0,Te=({teams:n,seats:e})=>n===e&&n>2,Zs=n=>Math.max(0,n.team);function ge(n,e){return e===Zs(n)?Je:Xs[(e<n.team?e:e-1)%Xs.
length]??"#c9ccd1"}function Be(n,e){return e>=n.scene.teams?"Attackers":Te(n.scene)?Se(n,e):e===n.team?"Allies":n.scene.teams===2&&!ue(n)?"Enemies":`Team ${e+1}`}
function Qe(n){return Array.from({length:n.scene.teams},(e,t)=>(Zs(n)+t)%n.scene.teams)}var xa=new Map;var Rn=(n,e)=>ge(n,n.teamOf(e)),Se=(n,e)=>n.roster.get(e)?.name??xa.get(n.scene.game)?.[e]??`Bot ${e+1}`;var Xe=n=>n.look?.color||"#ffc060",ht=({shot:n,projectile:e,missile:t})=>!!(n&&!e&&!t);function ie(n,e){let t=ft(n.body);return(n.weapons?.slots??[]).flatMap((o,s)=>{
let{weapon:r,look:i}=e[o.weapon]??{},a=r&&e[r.ammunition];if(!r||!a)return[];let c={x:o.x*t,y:o.y*t,facing:W(o.facing),arc:W(o.arc)},l={name:o.weapon,shape:i?.shape??
"cannon",color:Xe(a)};return[{index:s,trigger:o.trigger,weapon:r,ammunition:a,...c,...l}]})}var ye=(n,{x:e,y:t})=>M(n,n.heading,e,t),Ze=({weapon:n,shape:e})=>P(
1.6+n.cooldown*2+(n.high_arc?2:0),1.6,5.5)*(e==="shotgun"?1.15:1);function Ln(n,e,{index:t,weapon:o}){let s=c=>e.get(`weapons.${t}.${c}`),r=n.secondsUntil(s("re\
ady_at")),i=s("charging")?"charging":s("reloading")?"reloading":r>0?"cooling":"ready",a={charging:o.charge,reloading:o.reload,cooling:o.cooldown,ready:0}[i];return{
ammo:s("ammo"),state:i,progress:a?P(1-r/a):1}}var $e={x:.26,y:.32},Ie="#0c142052";function ut(n,e){let{body:t}=e.traits,o=Le(t)||8,s=Math.ceil(o/6);n.beginPath();for(let r=1;r<=s;r++){let i=Ke(e.traits)+o*r/
s;F(n,{x:e.x+i*$e.x,y:e.y+i*$e.y},e.heading,()=>{if(Pe(t)){let{length:a,width:c}=N(t);n.roundRect(-a/2,-c/2,a,c,2);return}for(let{x:a,y:c,radius:l}of _t(t))n.moveTo(
a+l,c),n.arc(a,c,l,0,T)})}n.fillStyle=Ie,n.fill()}var A="#0d1218",Bn=T*.64;function et(n,{traits:e,heading:t},o){for(let s of _t(e.body))F(n,s,-t,()=>o(s.radius))}function ka({weapon:{barrels:n,spacing:e}}){return Array.from({length:n},(t,o)=>(o-(n-1)/2)*e)}function er(n,e){let[t,o]=[e.weapon.barrel,Ze(e)];for(let s of ka(
e)){if(e.shape==="launcher"){for(let r of[-1,1])x(n,t-2,s+r*o*.45,o*.45,"#e8523a");y(n,t*.2-1,s,t*1.6-2,o*2,"#56616a",1.2),b(n,A,.7),y(n,t*.6,s,1.4,o*2,"#e9d27a");
continue}if(y(n,t/2,s,t,o,"#465059"),b(n,A,.7),e.shape==="laser"){y(n,t/2,s,t,o*.35,e.color);for(let r of[.55,.72,.89])y(n,t*r,s,1.6,o+2.4,"#cfd8de",.6);continue}
y(n,t/2,s,t,o*.3,"#8e9aa3"),e.shape!=="machine_gun"&&(y(n,t-2,s,4,o+1.3,"#2d343b",.8),b(n,A,.6))}}var Pa=[[1.05,.42],[.45,.95],[-.6,.95],[-1.2,.55]],Ma=[[.95,.7],
[.7,1],[-1.25,1]],Ta=[[1.25,.25],[-.3,.9],[-1,.5]],Sa=new Map([["cannon",Pa],["howitzer",Ma],["laser",Ta]]);function tr(n,e,t,o){let s=Math.hypot(e.x,e.y)>O(t.body)*
.45,r=N(t.body).width*(s?.12:.31),i=Sa.get(e.shape);e.shape==="launcher"?(y(n,0,0,r*1.3,e.weapon.spacing*(e.weapon.barrels-1)+3,o,1.5),b(n,A,.7)):s||!i?(x(n,0,0,
r*.95,g(o,-.22)),b(n,A,.8),x(n,0,0,r*.66,g(o,.14)),y(n,r*.3,0,r*.25,r*.7,g(o,-.55),.4)):(y(n,r*1.1,0,r*.6,Ze(e)+3,g(o,-.45),1),b(n,A,.7),B(n,D(r,r,i),g(o,-.22)),
b(n,A,.8),B(n,D(r*.76,r*.72,i),g(o,.14)),x(n,-r*.28,-r*.1,r*.34,e.shape==="laser"?e.color:g(o,-.12)),b(n,g(o,-.6),.6))}var Xo="#16303f",nr="#fff3c0",zt=3.6,Vt=n=>lt(n,"#4c5a58",.3);function or(n,{traits:e,rolled:t},o){let{length:s,width:r}=N(e.body),i=Vt(o);for(let l of[-1,1]){let d=l*
r*.38;y(n,0,d,s,r*.24,"#20252b",2),b(n,A,.8);for(let f=t-s/2+.8;f<s/2-.8;f+=zt)y(n,f,d,1.2,r*.21,"#5c636a");y(n,-s*.02,l*r*.33,s*.66,r*.16,g(i,-.35),1)}B(n,D(s,
r,[[.48,.2],[.38,.31],[-.43,.31],[-.47,.24]]),g(i,-.12)),b(n,A,.8),B(n,D(s,r,[[.46,.19],[.3,.27]]),g(i,.2)),y(n,-s*.35,0,s*.17,r*.44,g(i,-.62),1);for(let l of[-.4,
-.35,-.3])y(n,s*l,0,.7,r*.38,g(i,-.15));for(let l of[-1,1])x(n,s*.42,l*r*.17,1.1,nr)}function sr(n,e,t,o,s,r){y(n,e,t,o,s,"#1a1e23",1.5),b(n,A,.7);for(let i=r-o/
2+.6;i<o/2-.4;i+=zt)y(n,e+i,t,.9,s*.8,"#50575e")}function rr(n,{traits:e,rolled:t},o){let{length:s,width:r}=N(e.body);for(let a of[-.32,.32]){y(n,a*s,0,1.8,r*.9,
"#2d343b");for(let c of[-1,1])sr(n,a*s,c*r*.44,s*.3,r*.27,t)}B(n,D(s,r,[[.52,.13],[.12,.3],[-.16,.34],[-.42,.24]]),Vt(o)),b(n,A,.8),y(n,s*.36,0,s*.28,r*.12,g(o,
.6)),y(n,s*.15,0,s*.11,r*.44,Xo,1),y(n,-s*.47,0,s*.1,r*.72,g(o,-.3),.8),b(n,A,.7)}function ir(n,{traits:e,rolled:t},o){let{length:s,width:r}=N(e.body),i=Vt(o);for(let a of[
-.35,-.11,.3])for(let c of[-1,1])sr(n,a*s,c*r*.44,s*.2,r*.22,t);y(n,-s*.16,0,s*.68,r*.8,g(i,-.4),1.5),b(n,A,.8),y(n,s*.34,0,s*.32,r*.84,i,3),b(n,A,.8),y(n,s*.28,
0,s*.15,r*.66,g(i,.25),1),y(n,s*.4,0,s*.08,r*.68,Xo,1);for(let a of[-1,1])x(n,s*.48,a*r*.28,1.1,nr)}function ar(n,{traits:e,rolled:t},o){let{length:s,width:r}=N(
e.body);y(n,0,0,s*1.04,r,"#262c34",r*.4),b(n,A,.9),y(n,0,0,s*.92,r*.84,"#39424c",r*.34),b(n,"#7df0ff90",.8),B(n,D(s,r,[[.47,.08],[.24,.32],[-.36,.34]]),Vt(o)),b(
n,A,.7);for(let a of[-1,1]){let[c,l,d]=[-s*.34,a*r*.25,r*.19];x(n,c,l,d,A),b(n,g(o,.3),1.1);let[f,h]=[Math.cos(t)*d*.8,Math.sin(t)*d*.8];z(n,{x:c-f,y:l-h},{x:c+
f,y:l+h},"#aab4bc",1.4)}}function cr(n,{traits:e},t){let{length:o,width:s}=N(e.body),r=Vt(t);y(n,-o*.62,0,o*.1,s*.6,g(r,-.2),1),b(n,A,.7),B(n,D(o,s,[[.52,.08],[
.38,.24],[.05,.31],[-.2,.22],[-.32,.09],[-.76,.04]]),r),b(n,A,.8),y(n,o*.3,0,o*.26,s*.3,Xo,3),y(n,o*.32,-s*.05,o*.14,s*.06,"#9fd8f0",1);for(let a of[-1,1])y(n,-o*
.05,a*s*.2,o*.26,3,g(r,-.45),1.5);y(n,-o*.72,s*.1,o*.24,.9,"#c9d1d6")}function lr(n,e){x(n,0,0,e,"#dfe8ee1c");for(let t=0;t<T;t+=T/4)n.beginPath(),n.lineTo(0,0),n.arc(0,0,e,t-.5,t),n.fillStyle="#10161c2c",n.fill(),z(n,R,M(R,t,e),"\
#161c22c0",1.4);x(n,0,0,2,A)}function dr(n,e,t){let{random:o}=e;et(n,e,s=>{let r=7+Math.floor(o()*3),i=o()*T,a=Array.from({length:r},(d,f)=>{let h=i+(f+o()*.5)/r*T,u=M({x:-s*.08,y:-s*.1},h,
s*(.42+o()*.25));return{angle:h,top:u,foot:M(R,h,s*(1+o()*.12))}}),[c,l]=[a.map(({foot:d})=>d),a.map(({top:d})=>d)];B(n,c,g(t,-.3)),b(n,g(t,-.7),1.2);for(let[d,
f]of a.entries()){let h=a[(d+1)%r]??f,u=Math.cos(f.angle+T/r/2-Bn)*.36-.14;B(n,[f.foot,h.foot,h.top,f.top],g(t,u))}B(n,l,g(t,.05+o()*.1));for(let d=0;d<s/2;d++){
let{x:f,y:h}=M(R,o()*T,o()*s*.8);x(n,f,h,.4+o()*1.3,d%3?"#10182018":"#6f8f4550")}})}function mr(n,e,t){let{random:o}=e,s=lt(t,"#9aa83a",o()*.3);et(n,e,r=>{let i=r+
4;x(n,0,0,i*.85,g(s,-.55));for(let a=0;a<4;a++){let c=M(R,Bn,i*a*.09),l=11-a*2;for(let d=0;d<l;d++){let{x:f,y:h}=M(c,(d+o())/l*T,i*(.72-a*.16)),u=i*(.3-a*.04+o()*
.08);x(n,f+.5,h+.7,u,"#06140c40"),x(n,f,h,u,g(s,a*.17-.34+o()*.08))}}})}function fr(n,{traits:e},t){let{length:o,width:s}=N(e.body),[r,i]=[o/2-2.4,s/2-2.4];y(n,
0,0,o,s,g(t,.12),1),b(n,g(t,-.75),.9),y(n,0,0,r*2,i*2,g(t,-.25)),b(n,g(t,-.55),.6);for(let a of[-.5,0,.5])y(n,0,i*a,r*2,.5,g(t,-.55));for(let a of[-1,1]){z(n,{x:-r,
y:i*a},{x:r,y:-i*a},g(t,-.5),3.2),z(n,{x:-r,y:i*a},{x:r,y:-i*a},g(t,.12),2.2);for(let c of[-1,1])y(n,(r+.8)*c,(i+.8)*a,3,3,"#454b52",.5)}}function hr(n,e,t){et(
n,e,o=>{x(n,0,0,o,g(t,.2)),b(n,g(t,-.75),.9),x(n,0,0,o*.8,g(t,-.1)),b(n,g(t,-.5),.8);let s=[0,1,2].map(r=>M(R,r/3*T,o*.5));B(n,s,"#f7cf4a"),x(n,0,0,o*.12,"#2025\
2b"),x(n,-o*.55,0,o*.13,"#d9dde0")})}function ur(n,e,t){let{traits:o,random:s}=e;if(!Pe(o.body)){et(n,e,c=>{x(n,0,0,c,g(t,-.35)),b(n,g(t,-.7),.9),x(n,-c*.08,-c*
.1,c*.76,g(t,s()*.2-.05))});return}let{length:r,width:i}=N(o.body);y(n,0,0,r,i,g(t,-.5),1.5),b(n,g(t,-.75),.9);let a=Math.max(1,Math.round(i/7));for(let c=0;c<a;c++){
let l=Math.max(1,Math.round(r/12))+c%2,[d,f]=[(r-1)/l,(i-1)/a];for(let h=0;h<l;h++){let[u,w]=[(h+.5-l/2)*d,(c+.5-a/2)*f];y(n,u,w,d-.8,f-.8,g(t,s()*.28-.14),1)}}}
function pr(n,{traits:e,heading:t,random:o},s){let{length:r,width:i}=N(e.body),a=lt(s,"#6d6f78",o()*.55);y(n,0,0,r+2,i+2,g(a,-.7),1.5);for(let c of[-1,1]){let l=g(
a,Math.cos(t+c*T/4-Bn)*.22-.1),[d,f]=[Math.ceil(i/11),Math.ceil(r/7)];y(n,0,c*i/4,r,i/2,g(l,-.35));for(let h=0;h<d*f;h++){let u=((h%f+.5)/f-.5)*r,w=(Math.floor(
h/f)+.5)/d/2*i*c;y(n,u,w,r/f-.5,i/d/2-.8,g(l,o()*.12-.06),.8)}}y(n,0,0,r,3,g(a,.2),1),b(n,g(a,-.6),.6),y(n,r*.27,-i*.2,10,10,"#9c958a",1),b(n,g(a,-.7),.8),y(n,r*
.27,-i*.2,5.5,5.5,"#1c1a19")}var $n=(n,e)=>Array.from({length:n},(t,o)=>M(R,(o+.5)/n*T,e));function gr(n,{traits:e,team:t},o){let{length:s,width:r}=N(e.body),i=Math.min(s,r);y(n,0,0,s,r,g(o,
-.38),i*.16),b(n,g(o,-.78),1);for(let a of[-1,1])y(n,a*s*.44,0,s*.05,r*.4,"#12161b",1),y(n,0,a*r*.44,s*.4,r*.05,"#12161b",1);y(n,0,0,s*.76,r*.76,o,i*.1),b(n,g(o,
.25),.8);for(let a of[-1,1])y(n,-s*.28,a*r*.22,s*.1,r*.22,t??o,1);x(n,0,0,i*.22,g(t??o,-.15)),b(n,g(o,-.6),1),y(n,0,0,i*.2,i*.05,g(o,-.6),1)}function yr(n,{traits:e,
team:t},o){let s=O(e.body);B(n,$n(8,s*1.06),g(o,-.35)),b(n,A,.9),B(n,$n(8,s*.88),o);for(let{x:r,y:i}of $n(4,s*.8))x(n,r,i,s*.13,t??A);x(n,0,0,s*.62,g(o,-.6))}function br(n,{
traits:e,team:t},o){let s=O(e.body);x(n,0,0,s,g(o,-.3)),b(n,A,.9);for(let r of $n(3,s*1.1))z(n,R,r,"#2d343b",2.4),x(n,r.x,r.y,2,t??o);x(n,0,0,s*.45,t??o)}function wr(n,e){
n.beginPath(),n.ellipse(3,0,6,e,0,T/4,-T/4),n.closePath(),n.fillStyle="#e4e8ea",n.fill(),b(n,A,.8),z(n,R,{x:8,y:0},A,1.2)}function vr(n,{traits:e,team:t},o){let{
length:s,width:r}=N(e.body),i=Math.max(1,Math.round(r/16));for(let a=0;a<i;a++){let c=((a+.5)/i-.5)*r;y(n,0,c,s,r/i,g(o,-.3),1.5),b(n,A,.8),y(n,0,c,s*.5,r/i-2,g(
o,.2),1),y(n,0,c,s*.5,r/i/3,t??o)}}function Oa(n,e,t){let{body:o}=e.traits,{length:s,width:r}=N(o),i=e.team??t;Pe(o)?(y(n,0,0,s,r,g(i,-.3),2),b(n,g(i,-.75),1),y(n,0,0,s*.8,r*.75,i,1.5)):et(n,e,a=>{
x(n,0,0,a,g(i,-.3)),b(n,g(i,-.75),1),x(n,0,0,a*.78,i)}),x(n,s*.28,0,Math.min(s,r)*.1,g(i,.7))}var Ca=(n,e,t)=>(e.team?vr:ur)(n,e,t),Wt=n=>({paint:(e,t,o)=>n(e,t,
t.team??o),color:"#7d8a62"}),Ea=new Map([["tank",Wt(or)],["buggy",Wt(rr)],["truck",Wt(ir)],["hovercraft",Wt(ar)],["helicopter",Wt(cr)],["rock",{paint:dr,color:"\
#94938c"}],["tree",{paint:mr,color:"#3f7d3a"}],["house",{paint:pr,color:"#b5593c"}],["crate",{paint:fr,color:"#bd8a4a"}],["barrel",{paint:hr,color:"#c8452f"}],[
"wall",{paint:Ca,color:"#aaa291"}],["bunker",{paint:gr,color:"#9a9d98"}],["turret",{paint:yr,color:"#9a9d98"}],["mast",{paint:br,color:"#9a9d98"}]]),xr=n=>Ea.get(
n.look?.shape??"")??{paint:Oa,color:"#b5b09f"},Ut=n=>n.look?.color||xr(n).color;function Dt(n,e){n.lineJoin="round",xr(e.traits).paint(n,e,Ut(e.traits))}var kr=3,Fe=class{#e=new Map;#t;#n;constructor(e,t){this.#n=Math.max(0,...Object.values(t).map(({weapon:o})=>o?.barrel??0)),this.#t=e*1.5}draw(e,t,o){this.#o(e,
t,o,o.tint??""),o.flash&&ee(e,o.flash,()=>this.#o(e,t,o,"#ffffff"));let[s,r,i]=[t.traits.look?.shape,o.age??.1,O(t.traits.body)];s==="helicopter"&&F(e,t,r*23,()=>lr(
e,i*1.3)),s==="mast"&&F(e,t,r*2,()=>wr(e,i*1.3))}drawShadow(e,t){this.#s(e,t.traits,"shadow","",t,t.heading,o=>{Dt(o,{traits:t.traits,heading:0,rolled:0,random:de(
1,1)}),Zo(o,Ie,"source-in")})}#o(e,t,{team:o,guns:s,driven:r=0},i){let{traits:a}=t,c=(h,u,w,v)=>this.#s(e,a,`${h} ${o}`,i,u,w,v),l=r/zt,d=Math.floor((l-Math.floor(
l))*kr),f=()=>c(`body ${d}`,t,t.heading,h=>{Dt(h,{traits:a,team:o,heading:0,rolled:d/kr*zt,random:de(1,1)})});a.flight||f();for(let{mount:h,bearing:u,recoil:w=0}of[
...s].reverse()){let v=ye(t,h),C=j=>er(j,h),$=j=>tr(j,h,a,o??Ut(a));!i&&!a.flight&&c(`shade ${h.index}`,{x:v.x+1.6,y:v.y+2},u,j=>{C(j),$(j),Zo(j,Ie,"source-in")}),
c(`barrels ${h.index}`,M(v,u,-w),u,C),c(`housing ${h.index}`,v,u,$)}a.flight&&f()}#s(e,t,o,s,r,i,a){let{image:c,x:l,y:d}=this.#r(t,`${o} ${s}`,s,a);F(e,r,i,()=>{
e.scale(1/this.#t,1/this.#t),e.drawImage(c,l,d)})}#r(e,t,o,s){let r=this.#e.get(e)??new Map,i=r.get(t);if(i)return i;let a=Math.ceil(Math.max(O(e.body)*1.4+5,this.#n+
4)*this.#t),c=U(a*2,a*2,{willReadFrequently:!0});c.setTransform(this.#t,0,0,this.#t,a,a),s(c),o&&Zo(c,o,"source-atop");let l=Aa(c);return this.#e.set(e,r.set(t,
l)),l}};function Zo(n,e,t){n.resetTransform(),n.globalCompositeOperation=t,n.fillStyle=e,n.fillRect(0,0,n.canvas.width,n.canvas.height)}function Aa(n){let e=n.canvas.
width,{data:t}=n.getImageData(0,0,e,e),[o,s,r,i]=[e/2,e/2,e/2,e/2];for(let c=0;c<e*e;c++)t[c*4+3]&&(o=Math.min(o,c%e),r=Math.max(r,c%e),s=Math.min(s,Math.floor(
c/e)),i=Math.max(i,Math.floor(c/e)));let a=U(r-o+3,i-s+3);return a.drawImage(n.canvas,1-o,1-s),{image:a.canvas,x:o-1-e/2,y:s-1-e/2}}var In=160,Pr=-.6;function pt(n,e){let t=e[n]??{},o=In/2/Math.max(t.orders?27:20,O(t.body)*1.05),s=U(In);s.setTransform(o,0,0,o,In/2,In/2);let r=ie(t,e).map(i=>({
mount:i,bearing:Pr+i.facing}));return new Fe(o,e).draw(s,{...R,heading:Pr,traits:t},{team:Je,guns:r}),s.canvas}var Gt=64,Mr=new Map;function Tr(n,e,t,o,s){let r=Mr.get(e);if(!r){let i=U(Gt*2);i.setTransform(Gt,0,0,Gt,Gt,Gt),s(i),r=i.canvas,Mr.set(e,r)}n.imageSmoothingEnabled=
!1,n.drawImage(r,t.x-o,t.y-o,o*2,o*2),n.imageSmoothingEnabled=!0}function Sr(n,{x:e,y:t},o,s){let r=n.createRadialGradient(e-o*.1,t-o*.12,0,e,t,o);for(let[i,a]of s)
r.addColorStop(i,a);x(n,e,t,o,r)}function me(n,e,t,o){Tr(n,`glow ${o}`,e,t,s=>Sr(s,R,1,[[0,o],[.45,`${o}a0`],[1,`${o}00`]]))}function Or(n,e,t,o,s){Tr(n,`billow\
 ${o} ${s}`,e,t,r=>{let i=de(s,7),a=g(o,-.18);for(let c=14,l=0;l<c;l++){let d=M(R,l*T*.382+i(),.66*Math.sqrt(1-l/c));Sr(r,d,.22+i()*.12+l*.012,[[0,g(o,.16)],[.7,
`${o}d8`],[1,`${a}00`]])}})}var Ra=500,La=[[0,0],[.16,.3],[.22,.1],[.5,.13],[1,0]],Cr={x:7,y:-4},Ba=[["chip","wave","puff"],["light","flame","spark"]],Fn=class{#e=[];add(e){this.#e.push({...e,
age:0})>Ra&&this.#e.shift()}update(e){let t=1-he(4.5,e);for(let o of this.#e){let{angle:s=0,speed:r=0}=o,i=o.form==="puff"?1:0;o.x+=(Math.cos(s)*r+Cr.x*i)*e,o.y+=
(Math.sin(s)*r+Cr.y*i)*e,o.speed=r*t,o.age+=e/o.seconds}this.#e=this.#e.filter(o=>o.age<1)}draw(e){e.save();for(let t of Ba){for(let o of this.#e)t.includes(o.form)&&
$a(e,o,o.age);e.globalCompositeOperation="lighter"}e.restore()}};function $a(n,e,t){let{x:o,y:s,color:r,angle:i=0,speed:a=0,opacity:c=1}=e,l=q(...e.size,1-(1-t)**
2);switch(n.globalAlpha=c*(1-t**(e.form==="chip"?4:1.4)),e.form){case"puff":Or(n,e,l,r,Math.floor(Math.abs(i)*100)%3);break;case"light":me(n,e,l,r);break;case"w\
ave":V(n,e,l,r,3*(1-t));break;case"spark":{let d=1+a*.035;z(n,e,{x:o-Math.cos(i)*d,y:s-Math.sin(i)*d},r,l);break}case"chip":F(n,e,i+a/12,()=>{n.fillStyle=r,n.fillRect(
-l,-l/2,l*2,l)});break;case"flame":F(n,e,i,()=>{B(n,D(l,l,La),r)});break}}var Nn="#b9a47c",es="#3a3734",jn="#c9c6bd",ts="#ff7a22",Hn="#ffe3a0",gt=class{constructor(e,t){this.ground=e;this.camera=t}ground;camera;particles=new Fn;muzzleFlash(e,t,o){
this.emit(e,{form:"flame",color:Hn,seconds:.1,size:[o*6,o*8],angle:t}),this.emit(e,{form:"light",color:ts,seconds:.14,size:[o*6,o*8],opacity:.7});for(let s=1.5;s<
o*1.2;s++){let r={angle:t+_(-.5,.5),speed:_(20,110),opacity:.4};this.emit(e,{form:"puff",color:jn,seconds:_(.5,1),size:[o,o*3.5],...r})}}ricochet(e,t){t?(this.emit(
e,{form:"light",color:Hn,seconds:.12,size:[6,10]}),this.burst(e,6,190,{form:"spark",color:Hn,seconds:.3,size:[1.1,.5]})):(this.burst(e,3,35,{form:"puff",color:Nn,
seconds:.7,size:[3,9],opacity:.7}),this.scorch(e,3,8))}explosion(e,t){let o=t;this.emit(e,{form:"wave",color:"#fff4dc",seconds:.35,size:[o*.3,o*1.25],opacity:.6}),
this.burst(e,6,o*4.5,{form:"puff",color:Nn,seconds:.9,size:[o*.15,o*.4],opacity:.5}),this.burst(e,6,o*2.8,{form:"puff",color:es,seconds:1.5,size:[o*.3,o*.55],opacity:.6}),
this.burst(e,5,o*2.6,{form:"puff",color:"#f0561c",seconds:.6,size:[o*.3,o*.5]}),this.burst(e,4,o*1.7,{form:"puff",color:"#ffb338",seconds:.45,size:[o*.25,o*.42]}),
this.emit(e,{form:"light",color:ts,seconds:.3,size:[o*.8,o*1.1],opacity:.55}),this.emit(e,{form:"light",color:Hn,seconds:.15,size:[o*.4,o*.7]}),this.burst(e,12,
o*10,{form:"spark",color:"#ffc060",seconds:.6,size:[1.4,.6]}),this.scorch(e,o*.55,24)}wreck(e,t){this.explosion(e,t*1.3),this.burst(e,14,t*9,{form:"chip",color:"\
#24272b",seconds:2.5,size:[2.4,1.6]}),this.burst(e,4,50,{form:"puff",color:es,seconds:3.5,size:[t*.25,t*.7],opacity:.45}),this.burst(e,4,40,{form:"light",color:ts,
seconds:2.5,size:[t*.25,2],opacity:.8})}smoulder(e){this.burst(e,1,25,{form:"puff",color:es,seconds:1.5,size:[3,11],opacity:.6})}exhaust(e){this.burst(e,1,10,{form:"\
puff",color:jn,seconds:.7,size:[2.2,6.5],opacity:.5})}backblast(e,t){for(let o=0;o<3;o++){let s={angle:t+T/2+_(-.4,.4),speed:_(40,150),opacity:.5};this.emit(e,{
form:"puff",color:jn,seconds:_(.5,.9),size:[3,10],...s})}}sear(e,t,o){this.emit(e,{form:"light",color:t,seconds:.35,size:[8+o*14,14+o*20]}),this.burst(e,4+o*8,240,
{form:"spark",color:t,seconds:.45,size:[1.3,.5]})}flourish(e,t){this.emit(e,{form:"wave",color:t,seconds:.5,size:[8,38]}),this.burst(e,8,110,{form:"light",color:t,
seconds:.6,size:[4,1]})}downwash(e,t){let o=_(0,T),s={form:"puff",color:Nn,seconds:.7,opacity:.25,angle:o,speed:70};this.emit(M(e,o,t),{...s,size:[4,10]})}shellSmoke(e,t){
this.emit(e,{form:"puff",color:jn,seconds:.55,size:[t*.8,t*2],opacity:.28})}trackMarks(e){if(!this.camera.shows(e,300))return;let{length:t,width:o}=N(e.traits.body),
s=i=>{i.fillStyle="#2b211244";let[a,c]=e.traits.wheels?[4.5,o*.13]:[2.6,o*.23];for(let l of[-.39,.39])i.fillRect(-a/2,l*o-c/2,a,c)};if(this.ground.stain({x:e.x,
y:e.y,angle:e.heading,reach:o,seconds:14,paint:s}),Math.random()>.35)return;let r=M(e,e.heading,-t/2,o*(Math.random()<.5?-.38:.38));this.burst(r,1,14,{form:"puf\
f",color:Nn,seconds:.9,size:[4,11],opacity:.3})}scorch({x:e,y:t},o,s){let r=i=>{let a=de(e,t),c={x:0,y:0};for(let l of[1.15,.85,.6]){let d=Array.from({length:26},
(f,h)=>M(c,(h+a())/26*T,o*l*(h%2?.55:.65+a()*.35)));B(i,d,"#24190f30")}x(i,o*.05,o*.06,o*.3,"#a8906440"),x(i,0,0,o*.27,"#17100a70")};this.ground.stain({x:e,y:t,
angle:0,reach:o*1.2,seconds:s,paint:r})}burst(e,t,o,s){for(let r=0;r<t;r++){let i=s.seconds*_(.6,1);this.emit(e,{...s,seconds:i,angle:_(0,T),speed:o*_(.3,1)})}}emit(e,t){
this.camera.shows(e,120)&&this.particles.add({...t,x:e.x,y:e.y})}};var Ia=10,Fa=256,qn=class{constructor(e,t){this.terrain=e;let o=Math.max(8,Math.ceil(Math.max(e.width,e.height)/Fa)),s=Math.ceil(e.width/o);this.cell=o,this.columns=
s,this.rows=Math.ceil(e.height/o),this.seen=new Float32Array(s*this.rows),this.#e=this.seen.map((r,i)=>e.heightAt((i%s+.5)*o,(Math.floor(i/s)+.5)*o)),this.#t=this.#e.
slice(),this.#n=this.#e.slice();for(let r of t)this.#o(this.#t,r)}terrain;cell;columns;rows;seen;#e;#t;#n;survey(e,t){this.seen.fill(0),this.#n.set(this.#t);for(let o of t)
this.#o(this.#n,o);for(let o of e){let s=(o.traits.sight?.range??0)/this.cell,r=Ye(o,this.terrain)+(o.traits.sight?.mast??0),i=Math.ceil(s*T*1.3);for(let a=0;a<
i;a++)this.#s(o.x/this.cell,o.y/this.cell,r,a/i*T,s)}}#o(e,t){if(!t.traits.opaque)return;let{cell:o,columns:s}=this,[r,i]=[O(t.traits.body),Ye(t,this.terrain)],
a=c=>Math.max(0,Math.floor((c-r)/o));for(let c=a(t.y);c<this.rows&&c*o<t.y+r;c++)for(let l=a(t.x);l<s&&l*o<t.x+r;l++){let d=c*s+l;mt(t,{x:(l+.5)*o,y:(c+.5)*o})&&
(e[d]=Math.max(e[d]??0,i))}}#s(e,t,o,s,r){let{seen:i,columns:a,rows:c}=this,l=Math.cos(s),d=Math.sin(s),f=Number.NEGATIVE_INFINITY,h=1;for(let u=.5;u<r+2;u++){let w=Math.
floor(e+l*u),v=Math.floor(t+d*u);if(w<0||v<0||w>=a||v>=c)return;let C=v*a+w,$=this.#e[C]??0,j=this.#n[C]??0;j===$&&(h=Y(-4,4,$+Ia-o-f*u)),i[C]=Math.max(i[C]??0,
u<r-3?h:h*Y(r+2,r-3,u)),f=Math.max(f,(j-o)/u)}}};var Na=n=>Math.max(.1,n*.015),ja=178,yt=class{#e;#t;#n;#o;#s;#r=Number.POSITIVE_INFINITY;constructor(e,t){this.#e=new qn(e,t);let{columns:o,rows:s,cell:r,seen:i}=this.#e;
this.#t=U(o,s),this.#n=new ImageData(o,s),this.#o=i.slice(),this.#s=i.slice();for(let a=0;a<i.length;a++){let[c,l]=[a%o*r,Math.floor(a/o)*r],d=Z((c+l)/260,(l-c)/
170)*.65+Z(c/70,l/50)*.35;this.#n.data.set([8+d*30,14+d*36,30+d*44],a*4)}}update(e,t,o){let{seen:s,columns:r}=this.#e;this.#r+=o,this.#r>=Na(e.length)&&(this.#r=
0,this.#e.survey(e,t),Er(s,this.#s,1,r),Er(this.#s,s,r,s.length));let i=he(9,o),a=this.#o,c=this.#n.data;for(let l=0;l<s.length;l++){let d=a[l]??0,f=(s[l]??0)-d,
h=d+(Math.abs(f)<.004?f:f*i);a[l]=h,c[l*4+3]=(1-h)*ja}this.#t.putImageData(this.#n,0,0)}draw(e){let{columns:t,rows:o,cell:s}=this.#e;e.drawImage(this.#t.canvas,
0,0,t*s,o*s)}};function Er(n,e,t,o){for(let s=0;s<n.length;s+=o)for(let r=s,i=s+o;r<i;r++){let a=n[r-t<s?r:r-t]??0,c=n[r+t>=i?r:r+t]??0;e[r]=(a+(n[r]??0)+c)/3}}var oe=128,Ha=4e3,qa=2,bt=class{constructor(e,t,o){this.landscape=e;this.terrain=t;this.scenery=o}landscape;terrain;scenery;#e=new Map;#t=[];#n=0;#o=0;stain(e){
this.#t.push({...e,madeAt:this.#o})>Ha&&this.#t.shift();for(let t of this.#e.values())os(t,e,e.reach)&&Rr(t,e,1)}draw(e,t,o){this.#o+=o,t.scale!==this.#n&&this.#e.
clear(),this.#n=t.scale;let{origin:s}=t,r=Ar(t,8).map(c=>this.#e.get(ns(c))??this.#s(c));e.resetTransform();for(let c of r)e.drawImage(c.pen.canvas,s.x+c.x*this.#n,
s.y+c.y*this.#n);t.frame(e);let i=Ar(t,oe).find(c=>!this.#e.has(ns(c))),a=r.find(c=>c.stained&&this.#o-c.paintedAt>qa);i?this.#s(i):a&&this.#r(a);for(let[c,l]of this.#e)
t.shows(l,oe*3)||this.#e.delete(c)}#s(e){let t=U(oe*this.#n,oe*this.#n,{alpha:!1});t.setTransform(this.#n,0,0,this.#n,-e.x*this.#n,-e.y*this.#n);let o={...e,pen:t,
paintedAt:0,stained:!1};return this.#e.set(ns(e),o),this.#r(o),o}#r(e){let{pen:t}=e;e.paintedAt=this.#o,e.stained=!1,this.landscape.paintGround(t,this.terrain,e,
oe),this.#t=this.#t.filter(s=>this.#o-s.madeAt<s.seconds);for(let s of this.#t)os(e,s,s.reach)&&Rr(e,s,1-(this.#o-s.madeAt)/s.seconds);let o=this.scenery.filter(
s=>{let{body:r}=s.traits;return os(e,s,O(r)*1.2+8+Le(r)/2)});for(let s of o)ut(t,s);for(let s of o)F(t,s,s.heading,()=>this.landscape.paintScenery(t,s));this.#i(
e)}#i({pen:e,x:t,y:o}){let{width:s,height:r}=this.terrain;t>0&&o>0&&t+oe<s&&o+oe<r||(e.save(),e.beginPath(),e.rect(t,o,oe,oe),e.rect(0,0,s,r),e.fillStyle="#0d15\
20d8",e.fill("evenodd"),e.setLineDash([12,12]),e.strokeStyle="#ffc85770",e.lineWidth=2,e.strokeRect(-1,-1,s+2,r+2),e.restore())}},ns=({x:n,y:e})=>`${n} ${e}`;function os(n,e,t){
let o=oe/2;return Math.abs(e.x-n.x-o)<o+t&&Math.abs(e.y-n.y-o)<o+t}function Ar({bounds:n},e){let t=s=>Math.floor((s-e)/oe)*oe,o=[];for(let s=t(n.top);s<n.bottom+
e;s+=oe)for(let r=t(n.left);r<n.right+e;r+=oe)o.push({x:r,y:s});return o}function Rr(n,e,t){n.stained=!0,F(n.pen,e,e.angle,()=>{n.pen.globalAlpha=t,e.paint(n.pen)})}function Br(n,e,t,o){let[s,r]=[n*.8+e*.6,e*.8-n*.6],i=Z(s/7,r/7)*.45+Z(n/19,e/19)*.55;return{x:n,y:e,height:t,slope:o,fine:i,broad:Z(s/70,r/70)*.7+i*.3}}function Ne(n,e,t){
return t===0?n:[q(n[0],e[0],t),q(n[1],e[1],t),q(n[2],e[2],t)]}var _a=[84,132,68],za=[132,158,80],Va=[184,172,108],Wa=[206,194,164],Ua=[62,108,62],Da=[150,126,88],
Ga=[156,138,104],$r={color({x:n,y:e,height:t,slope:o,fine:s,broad:r}){let i=t+(s-.5)*22,a=Ne(_a,za,Y(5,65,i));return a=Ne(a,Va,Y(60,120,i)),a=Ne(a,Wa,Y(115,175,
i)),a=Ne(a,Ua,Y(.5,.85,r)*.4),a=Ne(a,Da,Y(.68,.8,Z((n+e)/155+40,(e-n)/155)*.72+s*.28)*.5),Ne(a,Ga,Y(.75,1.15,o+(s-.5)*1.1)*.55)},grass:1,pebbles:.06};function wt(n,e,t,o){
return{color:({broad:s})=>Ne(n,e,Y(.25,.8,s)),grass:t,pebbles:o}}var Ka=new Map([["grass",$r],["dirt",wt([170,148,100],[140,128,82],.3,.16)],["rock",wt([164,158,
144],[130,128,120],.03,.4)],["sand",wt([218,194,138],[196,168,114],.04,.04)],["mud",wt([118,96,66],[86,74,56],.12,.03)],["road",wt([128,124,118],[112,110,106],0,
.12)],["snow",wt([222,228,234],[198,208,222],0,.01)]]),_n=n=>Ka.get(n??"")??$r;function Ir(n,e){let{cell:t}=n,[o,s]=[Math.floor(e.x/t),Math.floor(e.y/t)],[r,i]=[
e.x/t-o,e.y/t-s],a=n.textureAt(e.x,e.y),[c,l]=[a,0];for(let h=-1;h<=1;h++)for(let u=-1;u<=1;u++){let w=n.textureAt(e.x+u*t,e.y+h*t);w!==a&&(c=w,l+=Lr(r,u)*Lr(i,
h))}let d=_n(a).color(e);if(c===a)return d;let f=(e.fine-.5)*2.4*l*(1-l)*((c??"")<(a??"")?1:-1);return Ne(d,_n(c).color(e),Y(.15,.85,l+f))}function Lr(n,e){return e<
0?(1-n)**2/2:e>0?n**2/2:.5+n*(1-n)}var Fr=16;function Ya(n,e,t,o,s){let r=new Float32Array(s*s),i=[-.3,.3].map(a=>a*n.cell);for(let a=0;a<r.length;a++){let c=0;for(let l of i)for(let d of i)c+=n.
heightAt(e+a%s*o+l,t+Math.floor(a/s)*o+d);r[a]=c/4}return{x:e,y:t,step:o,count:s,at:(a,c)=>r[c*s+a]??0}}function Ja(n,e,t,o,s,r){let i=Br(e,t,o,Math.hypot(s,r)),
a=Ir(n,i),c=Math.tanh((s*.63+r*.77)*1.7)+(i.fine-.5)*.2;return c<0?[a[0]*(1+c*.42),a[1]*(1+c*.38),a[2]*(1+c*.34)]:[a[0]*(1+c*.3),a[1]*(1+c*.24),a[2]*(1+c*.16)]}
function Nr(n,e,t,o,s){let r=Math.ceil(o/s)+5,i=Ya(e,t.x-2*s,t.y-2*s,s,r),a=new ImageData(r,r);for(let l=1;l<r-1;l++)for(let d=1;d<r-1;d++){let f=(i.at(d+1,l)-i.
at(d-1,l))/(2*s),h=(i.at(d,l+1)-i.at(d,l-1))/(2*s),u=Ja(e,i.x+d*s,i.y+l*s,i.at(d,l),f,h);a.data.set(u,(l*r+d)*4),a.data[(l*r+d)*4+3]=255}let c=U(r);return c.putImageData(
a,0,0),n.drawImage(c.canvas,i.x-s/2,i.y-s/2,r*s,r*s),i}function Qa(n,{x:e,y:t,step:o,count:s,at:r}){let i=[[0,0,1,0],[1,0,1,1],[1,1,0,1],[0,1,0,0]],a=(c,l)=>Math.
floor((r(c,l)+.37)/Fr);n.beginPath();for(let c=0;c<s-1;c++)for(let l=0;l<s-1;l++){let d=0;for(let[f,h,u,w]of i){let v=a(l+f,c+h),C=a(l+u,c+w);if(v===C)continue;
let $=r(l+f,c+h),j=P((Math.max(v,C)*Fr-.37-$)/(r(l+u,c+w)-$));n[d++%2?"lineTo":"moveTo"](e+(l+q(f,u,j))*o,t+(c+q(h,w,j))*o)}}b(n,"#2a24103a",.75)}function Xa(n,e,t,o){
let s=de(t.x,t.y);for(let r=0;r<o*o/150;r++){let i=t.x+2+s()*(o-4),a=t.y+3+s()*(o-4),c=s(),l=_n(e.textureAt(i,a));if(c<l.pebbles){let d=.4+s()*.8;x(n,i+.4,a+.5,
d,"#141c2040"),x(n,i,a,d,"#d6d0bc90")}else s()<l.grass&&Za(n,i,a,c,s)}}function Za(n,e,t,o,s){if(o>.9&&Z(e/60,t/60)>.68)x(n,e,t,.7,o>.95?"#fff6d8c0":"#f5d45cc0");else if(o>
Z(e/45+9,t/45)){n.beginPath();for(let r of[-1,0,1])n.moveTo(e+r*.6,t),n.lineTo(e+r*1.6,t-1.5-s()*1.5);b(n,s()<.67?"#1c3c1c48":"#e2f0a048",.6)}}var ss=null;function ec(n){
if(!ss){let e=new ImageData(128,128);for(let o=0;o<e.data.length;o+=4)e.data.fill(Math.random()<.6?0:255,o,o+3),e.data[o+3]=Math.random()*13;let t=U(128);t.putImageData(
e,0,0),ss=n.createPattern(t.canvas,"repeat")}n.save(),n.resetTransform(),n.fillStyle=ss??"transparent",n.fillRect(0,0,n.canvas.width,n.canvas.height),n.restore()}
var Kt={paintGround(n,e,t,o){Qa(n,Nr(n,e,t,o,3.2)),ec(n),Xa(n,e,t,o)},paintScenery(n,e){Dt(n,{...e,rolled:0,random:de(e.x,e.y)})},paintOverview(n,e,t,o){Nr(n,e,
R,Math.max(e.width,e.height),o);for(let s of t){let{length:r,width:i}=N(s.traits.body),a=Pe(s.traits.body)?0:i/2;F(n,s,s.heading,()=>y(n,0,0,r,i,g(Ut(s.traits),
-.3),a))}}};var vt=2048,jr=16,zn={look:{shape:"tank"},body:{length:38,width:28,height:14},sight:{range:380,mast:8},weapons:{slots:[{weapon:"gun",x:0,y:0,facing:0,arc:360,trigger:"\
fire"}]}},tc={gun:{weapon:{ammunition:"shell",barrel:28,barrels:1,spacing:0,cooldown:.7}},shell:{}},Vn=[{x:1370,y:1030,heading:-2.5,traits:zn},{x:1350,y:1140,heading:-2.3,
traits:zn},{x:1465,y:1010,heading:-2.6,traits:zn}];function nc(){let n=vt/jr,e=Uint8Array.from({length:n*n},(t,o)=>{let[s,r]=[o%n,Math.floor(o/n)];return Y(.25,
1,Z((s+r)/24,(r-s)/24+3)*.75+Z(s/8,r/8)*.25)*170});return new ze(vt,vt,jr,e)}function oc(){let n=de(3,5);return Array.from({length:900},(e,t)=>{let o={circles:[
{radius:10+n()*9}],height:34},s={look:{shape:t%6?"tree":"rock"},body:o,opaque:{}};return{x:n()*vt,y:n()*vt,heading:n()*T,traits:s}}).filter(e=>Z(e.x/170,e.y/170)>
.45&&Vn.every(t=>L(t,e)>80))}function Hr(n,e){let t={...tc,...e},o=Ge(n.canvas,{alpha:!1}),[s,r]=[nc(),oc()],[i,a]=[new bt(Kt,s,r),new yt(s,r)];n.fit(),n.x=n.y=
vt/2;let c=new gt(i,n);for(let f of Vn)for(let h=0;h<260;h+=4.5)c.trackMarks({...f,...M(f,f.heading,-h,(h/50)**2)});i.draw(o,n,0),a.update(Vn,[],1),a.draw(o);let l=new Fe(
n.scale,t),d=Object.values(t).filter(f=>f.tracks);for(let[f,h]of Vn.entries()){let u={...h,traits:d[f%d.length]??zn},w=ie(u.traits,t).map(v=>({mount:v,bearing:h.
heading+(f-1)*.5}));ut(o,u),l.draw(o,u,{team:Je,guns:w})}}var sc={KeyW:"forward",ArrowUp:"forward",KeyS:"back",ArrowDown:"back",KeyA:"left",ArrowLeft:"left",KeyD:"right",ArrowRight:"right",KeyQ:"strafe_left",KeyE:"stra\
fe_right",Space:"brake",Mouse0:"fire",Mouse1:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"};function qr({battle:n,input:e,sound:t},{orders:o,builder:s},r){let i=d=>{
d&&t.play({wave:"triangle",hertz:[660,880],seconds:.07,volume:.12})},a=()=>{s.offer=void 0},c={Mouse2:()=>i(o.send(e.pointer)),Minimap2:()=>i(o.move(e.pointer)),
Minimap0:()=>n.controls.command("beacon",{...n.terrain.nearest(e.pointer)}),KeyG:()=>n.controls.command("beacon",{...n.terrain.nearest(e.pointer)}),KeyR:()=>n.controls.
command("reload"),KeyX:()=>i(o.stop()),KeyZ:()=>i(o.dismiss()),KeyC:()=>i(o.driveAnother()),KeyV:()=>r.garage.toggle(),KeyH:()=>r.help.toggle(),Escape:()=>o.select()},
l={Mouse0:()=>s.place(e.pointer),Mouse2:a,Escape:a,WheelUp:()=>s.rotate(-1),WheelDown:()=>s.rotate(1)};return{held:sc,actionFor(d){let f=/^Digit([1-9])$/.exec(d)?.[1];
return f?()=>r.garage.shown?r.garage.choose(+f-1):s.toggle(+f-1):s.offer!==void 0&&d in l?l[d]:d==="Mouse0"&&e.shift?()=>o.beginDrag(e.pointer):c[d]},release(d){
d==="Mouse0"&&o.endDrag(e.pointer)}}}var rc=new Map([["shotgun",[{wave:"noise",hertz:[7e3,300],seconds:.32,volume:.45},{wave:"square",hertz:[330,150],seconds:.04,volume:.06,delay:.3}]],["laser",[{wave:"\
sawtooth",hertz:[2200,90],seconds:.35,volume:.18},{wave:"sine",hertz:[900,60],seconds:.4,volume:.25}]],["launcher",[{wave:"noise",hertz:[700,4200],seconds:.5,volume:.3}]]]),
Wn=class{constructor(e){this.sound=e}sound;shot(e,t){let o=Ze(e),s={seconds:(o-1.1)*.13,volume:o*.09},r=rc.get(e.shape)??[{wave:"noise",hertz:[9e3/o,200],...s},
{wave:"sine",hertz:[520/o,40],...s}];for(let i of r)this.sound.play(i,t)}charging(e,t){let o=220+e*700;this.sound.play({wave:"sine",hertz:[o,o*1.06],seconds:.16,
volume:.06+e*.06},t)}blast(e,t){let o=P(e/70);this.sound.play({wave:"noise",hertz:[1800,60],seconds:.1+o*1.3,volume:.1+o*.6},t),e!==0&&this.sound.play({wave:"si\
ne",hertz:[95,28],seconds:.2+o*.6,volume:o*.7},t)}engine({wheels:e,hover:t,flight:o},s){o?this.sound.hum("square",11+s/50,.07):t?this.sound.hum("triangle",130+s*
.7,.035):this.sound.hum("sawtooth",e?48+s*.4:30+s*.2,.025+s/6e3)}hit(){this.sound.play({wave:"triangle",hertz:[1500,1300],seconds:.07,volume:.14})}hurt(){this.sound.
play({wave:"square",hertz:[190,70],seconds:.16,volume:.12})}empty(){this.sound.play({wave:"square",hertz:[1400,500],seconds:.03,volume:.1})}cooling(){this.sound.
play({wave:"triangle",hertz:[300,220],seconds:.05,volume:.1})}reloaded(){for(let e of[0,.08])this.sound.play({wave:"square",hertz:[420,150],seconds:.04,volume:.07,
delay:e})}placed(){this.sound.play({wave:"sine",hertz:[160,50],seconds:.25,volume:.4})}collected(e){this.sound.play({wave:"triangle",hertz:[500,1400],seconds:.25,
volume:.2},e)}};var _r=["","Not on offer","Not enough funds","No more may stand","Too soon after the last","Too near the edge","Out of reach","Something is in the way","The bat\
tle is full"],rs=W(15),Un=class{constructor(e,t,o,s){this.battle=e;this.view=t;this.scenery=o;this.pieces=s;t.on("event",({name:r})=>{r==="placed"&&(this.offer=
void 0)})}battle;view;scenery;pieces;offer;#e=0;get purse(){return this.view.having("builder.funds")[0]}get offers(){return this.purse?.kind.traits.builder?.offers??
[]}get reach(){return this.purse?.kind.traits.builder?.reach??0}get anchors(){let[{team:e,seat:t},o]=[this.battle,this.purse?.kind.traits.builder?.shared_reach];
return this.pieces().filter(({entity:s})=>o?s.team===e:s.seat===t)}toggle(e){this.offer=e===this.offer||!this.offers[e]?void 0:e,this.#e=0}rotate(e){this.#e+=e*
rs}siteAt(e){let t=this.battle.catalog[this.offers[this.offer??-1]?.kind??""],o=this.pieces().find(({entity:r})=>r.get("controls.driven")),s=Math.round((o?pe(o,
e):0)/rs)*rs+this.#e;return t&&{...this.battle.terrain.nearest(e),heading:s,traits:t}}refusalOf(e){let{purse:t,reach:o}=this,[{width:s,height:r},i]=[this.battle.
terrain,O(e.traits.body)],a=c=>!c.traits.flight&&Qs(e,c);return t?t.get("builder.funds")<(this.offers[this.offer??-1]?.cost??0)?"Not enough funds":t.get("builde\
r.standing")>=(t.kind.traits.builder?.limit??0)?"No more may stand":Math.min(e.x,e.y,s-e.x,r-e.y)<i?"Too near the edge":o>0&&this.anchors.every(c=>L(c,e)>o)?"Ou\
t of reach":this.scenery.some(a)||this.pieces().some(a)?"Something is in the way":"":"Not on offer"}place(e){let[t,o]=[this.siteAt(e),this.offer];if(!t||o===void 0)
return;let s=(Math.round(t.heading/T*360)%360+360)%360;this.battle.controls.command("place",{offer:o,x:t.x,y:t.y,heading:s})}};var ic=30,Dn=class{constructor(e,t){this.map=e;this.view=t;this.#e=U(Math.ceil(e.width/e.mark_size),Math.ceil(e.height/e.mark_size))}map;view;#e;#t="";draw(e){let t=this.
view.having("chart.explored").map(i=>[i.get("chart.first"),i.get("chart.explored")]);if(t.length===0)return;let o=this.#e,{width:s,height:r}=o.canvas;if(t.join()!==
this.#t){this.#t=t.join(),o.fillStyle="#070b12",o.fillRect(0,0,s,r);for(let[i,a]of t)for(let c=0;c<ic;c++)a>>c&1&&o.clearRect((i+c)%s,Math.floor((i+c)/s),1,1)}e.
drawImage(o.canvas,0,0,s*this.map.mark_size,r*this.map.mark_size)}};var Gn=320,zr="#0b1018",Kn=class{#e;#t=U(Gn);#n;constructor(e,t,o,s){this.#n=Math.max(o.width,o.height)/Gn,Object.assign(e,{width:o.width/this.#n,height:o.height/
this.#n}),this.#e=Ge(e,{alpha:!1}),this.#e.scale(1/this.#n,1/this.#n),this.#t.scale(1/this.#n,1/this.#n),t.paintOverview(this.#t,o,s,this.#n*2)}draw({camera:e,fog:t,
chart:o,signals:s,pieces:r,own:i,outposts:a}){let[c,l]=[this.#e,this.#n];c.drawImage(this.#t.canvas,0,0,Gn*l,Gn*l),c.globalAlpha=.75,t.draw(c),c.globalAlpha=1,o.
draw(c);let{left:d,right:f,top:h,bottom:u}=e.bounds;y(c,e.x,e.y,f-d,u-h,"#ffffff10"),b(c,"#ffffff70",l*1.5);for(let{x:w,y:v,radius:C,color:$}of a)x(c,w,v,C,`${$}\
50`),b(c,$,l*1.5);s.draw(c,l*1.3);for(let{x:w,y:v,team:C,entity:$,traits:j}of r){if($===i?.entity)continue;if(!C){y(c,w,v,l*3,l*3,$.remembered?"#8794a3":"#ecd9a\
8");continue}let ot=$.remembered?g(C,-.4):C,Tt=Math.max(l*7,O(j.body)*2.2);j.orders?x(c,w,v,l*4.5,ot):y(c,w,v,Tt,Tt,ot),b(c,i&&$.seat===i.entity.seat?"#ffffff":
zr,l*1.5)}i&&F(c,i,i.heading,()=>{B(c,D(10*l,10*l,Cn),"#ffffff"),b(c,zr,l*1.5)})}};var ac=["free","moving","attacking","holding"],Jt=n=>ac[n.get("orders.task")],Wr=["","That unit is gone","That unit takes no such order","There is no unit to or\
der","The target is lost","That cannot be attacked"],[Yt,cc]=["#8cf09a","#ff6a4d"],Yn=8,lc=60,Jn=class{constructor(e,t){this.battle=e;this.pieces=t}battle;pieces;#e=new Set;#t;get own(){
return this.pieces().filter(({entity:e,traits:t})=>t.orders&&e.seat===this.battle.seat)}get selected(){return this.own.filter(({entity:e})=>this.#e.has(e))}get addressed(){
let{own:e,selected:t}=this,o=e.filter(({entity:s})=>!s.get("controls.driven"));return[t,o].find(s=>s.length>0)??e}select(...e){this.#e=new Set(e)}beginDrag(e){this.#t=
e}endDrag(e){let t=this.#t;if(!t)return;this.#t=void 0;let o=(i,a,c)=>c>=Math.min(i,a)-Yn&&c<=Math.max(i,a)+Yn,s=this.own.filter(({x:i,y:a})=>o(t.x,e.x,i)&&o(t.
y,e.y,a)),r=L(t,e)<Yn?Vr(e,this.own).slice(0,1):s;this.select(...r.map(({entity:i})=>i))}send(e){let t=this.pieces().filter(({entity:s,traits:r})=>r.health&&s.team>=
0&&s.team!==this.battle.team),[o]=Vr(e,t);return o?this.#n("attack",{target:o.entity.id}):this.move(e)}move(e){let{x:t,y:o}=this.battle.terrain.nearest(e);return this.#n(
"move",{x:t,y:o})}stop(){return this.#n("stop")}dismiss(){return this.#n("dismiss")}driveAnother(){let{own:e,selected:t}=this,o=e.findIndex(({entity:r})=>r.get(
"controls.driven")),s=t.find(r=>r!==e[o])??e[(o+1)%e.length];return this.select(),s!==void 0&&this.battle.controls.command("drive",{unit:s.entity.id})}draw(e,t){
for(let r of this.own){let{entity:i,traits:a}=r,c=O(a.body)+5;this.#e.has(i)?V(e,r,c,Yt,1.8):i.get("controls.driven")||ke(e,[3,4],()=>V(e,r,c,Yt,1.1));let l=Jt(
i);if(l!=="moving"&&l!=="attacking")continue;let d=this.pieces().find(u=>l==="attacking"&&u.entity.id===i.get("orders.target")),f=d??{x:i.get("orders.x"),y:i.get(
"orders.y")},h=l==="moving"?Yt:cc;ee(e,.6,()=>ke(e,[6,5],()=>z(e,r,f,h,1.2))),V(e,f,d?O(d.traits.body)+6:7,h,1.8)}if(!this.#t)return;let{x:o,y:s}=this.#t;y(e,(o+
t.x)/2,(s+t.y)/2,Math.abs(t.x-o),Math.abs(t.y-s),`${Yt}24`),b(e,Yt,1)}#n(e,t={}){let o=this.addressed.slice(0,lc).map(({entity:s})=>s.id);return o.length>0&&this.
battle.controls.command(e,t,o)}};function Vr(n,e){return e.filter(t=>L(n,t)<O(t.traits.body)+Yn).sort((t,o)=>L(n,t)-L(n,o))}function Qn(n,e){let t=o=>o<0?"#e6e2d4":ge(n,o);return e.having("capture_point.x").map(o=>{let s=i=>o.get(`capture_point.${i}`),r=s("progress")*n.scene.tick_ms/
1e3;return{x:s("x"),y:s("y"),radius:s("radius"),holder:s("holder"),color:t(s("holder")),takerColor:t(s("taker")),progress:P(r/(o.kind.traits.capture_point?.takes??
1))}})}var Ur="#ff6a4d",is="#ffd75e",dc=6,mc=.4,Xn=class{constructor(e){this.view=e;e.on("markCreate",t=>this.#e.set(t.id,this.#e.get(t.id)??{...t,strength:0}))}view;#e=new Map;#t=new Map;#n=0;light(e,{
x:t,y:o}){this.#t.set(e,{x:t,y:o,until:this.#n+dc})}update(e){this.#n+=e;for(let[t,o]of this.#e){let s=this.view.marks.has(t);o.strength=P(o.strength+(s?e:-e)/mc),
!s&&o.strength===0&&this.#e.delete(t)}for(let[t,{until:o}]of this.#t)o<this.#n&&this.#t.delete(t)}draw(e,t=1){let o=this.#n*.8%1,s=(r,i,a,c)=>{e.globalAlpha=c*.3,
me(e,r,i,a),e.globalAlpha=c*(1-o),V(e,r,i*(.2+o*.8),a,1.4*t),e.globalAlpha=c,x(e,r.x,r.y,2.6*t,a)};for(let r of this.#e.values())s(r,Math.max(r.size/2,10*t),Ur,
r.strength);for(let r of this.#t.values())s(r,22+14*t,is,P(r.until-this.#n)),V(e,r,7*t,is,1.4*t);e.globalAlpha=1}drawPointers(e,t,o){let{left:s,right:r,top:i,bottom:a}=t.
bounds,c=[...this.#t.values()].map(l=>({...l,team:is}));for(let l of[...o,...c]){if(t.shows(l,10))continue;let d={x:P(l.x,s+12,r-12),y:P(l.y,i+12,a-12)};F(e,d,pe(
t,l),()=>{B(e,D(7,7,Cn),l.team??Ur),b(e,"#0b1018c0",1)})}}};var Zn=class{constructor(e){this.battle=e;let{terrain:t,scene:o,team:s}=e,r=o.map.places?.find(i=>i.use==="spawn"&&i.team===s);this.at=r??{x:t.width/2,y:t.height/
2}}battle;at;#e;update(e,t){let{battle:o}=this,s=An(o)?[]:t.filter(({entity:i})=>i.kind.traits.controls&&(ue(o)||i.team===o.team)),r=e??s.find(({entity:i})=>i===
this.#e)??s[0];this.#e=r?.entity,this.at=r??this.at}};var Dr=.25,eo=(n,{index:e})=>n.get(`weapons.${e}.shots`),to=class{constructor(e,t){this.battle=e;t.on("create",r=>{r.has("body.x")&&this.all.push(this.#e(r))});
let{epoch:o,tick:s}=t.frame;t.on("tick",r=>{(r.epoch!==o||r.tick>s+1)&&this.#t(),{epoch:o,tick:s}=r}),t.on("remove",r=>{let i=this.all.find(a=>a.entity===r);i&&
(!r.remembered&&!document.hidden&&this.fading.set(i,1),this.all=this.all.filter(a=>a!==i))})}battle;all=[];fading=new Map;get own(){return this.all.find(({entity:e})=>e.
get("controls.driven"))}move(e){for(let[t,o]of this.fading)o>e/Dr?this.fading.set(t,o-e/Dr):this.fading.delete(t);for(let t of this.all){let{entity:o}=t,s=En(o),
[r,i]=[s.x-t.x,s.y-t.y],a=(c,l)=>e>0?q(c,l/e,he(8,e)):c;t.velocity={x:a(t.velocity.x,r),y:a(t.velocity.y,i)},t.driven+=t.traits.hover?e*40:r*Math.cos(s.heading)+
i*Math.sin(s.heading),t.unprinted+=L(t,s)+Math.abs(Re(t.heading,s.heading))*10,o.remembered||(t.age+=e);for(let c of t.guns)c.bearing=W(o.get(`weapons.${c.mount.
index}.bearing`));t.team=o.team<0?void 0:ge(this.battle,o.team),Object.assign(t,s)}}#e(e){let t=ie(e.kind.traits,this.battle.catalog).map(s=>({mount:s,bearing:0,
recoil:0,charged:0,shots:eo(e,s)})),o={velocity:R,driven:0,age:0,unhurt:Number.POSITIVE_INFINITY,unprinted:0};return{...En(e),...o,entity:e,guns:t,team:void 0,health:Me(
e)}}#t(){this.fading.clear();for(let e of this.all){Object.assign(e,En(e.entity),{health:Me(e.entity)});for(let t of e.guns)t.shots=eo(e.entity,t.mount)}}};var Gr=4.5,Kr=.1,no=class{constructor(e,t,o,s){this.camera=e;this.effects=t;this.beams=o;this.sounds=s}camera;effects;beams;sounds;#e=new WeakSet;animate(e,t,o){
let{entity:s,traits:r}=e,i=Me(s),a=!s.remembered&&!this.#e.delete(e);s.remembered&&this.#e.add(e),e.unhurt=a&&i<e.health?0:e.unhurt+o,e.health=i;for(let d of e.
guns){let f=eo(s,d.mount);d.recoil*=1-he(9,o),a&&f!==d.shots&&this.#n(e,d,t),d.shots=f,this.#t(e,d,o)}if(!a||!e.team)return;let c=d=>Math.random()<o*d,l=L(R,e.velocity);
i<.4&&c(9)&&this.effects.smoulder(M(e,e.heading,-10)),(r.tracks||r.wheels)&&e.unprinted>=Gr&&this.effects.trackMarks(e),r.hover&&c(4+l/12)&&this.effects.downwash(
e,O(r.body)*.8),e.unprinted%=Gr,t&&this.sounds.engine(r,l)}show({name:e,values:t},o){let{effects:s,sounds:r,camera:i}=this,{x:a=0,y:c=0,radius:l=0,size:d=0,on:f=0,
amount:h=0}=t,u={x:a,y:c},w=v=>{r.blast(v,u),i.shake(v/12*(1-L(u,o)/350))};switch(e){case"impact":l>0?s.explosion(u,Math.max(14,l*.8)):s.ricochet(u,f>0),w(l);break;case"\
destroyed":s.wreck(u,P(d,14,60)),w(P(d,14,60)*2);break;case"collected":s.flourish(u,"#6fe88a"),r.collected(u);break;case"placed":s.flourish(u,"#ffe3a0"),r.placed();
break;case"hurt":i.shake(1+h/40),r.hurt();break;case"hit":case"empty":case"cooling":r[e]();break}}#t(e,t,o){let{index:s,weapon:r}=t.mount,i=t.charged;t.charged=
e.entity.get(`weapons.${s}.charging`)&&!e.entity.remembered?i+o:0,Math.floor(t.charged/Kr)>Math.floor(i/Kr)&&t.charged<r.charge&&this.sounds.charging(t.charged/
r.charge,e)}#n(e,t,o){let{mount:s,bearing:r}=t,{barrel:i,barrels:a,spacing:c}=s.weapon,[l,d]=[Ze(s),ye(e,s)],f=(t.shots%a-(a-1)/2)*c,h=M(d,r,i,f);t.recoil=l*1.2,
ht(s.ammunition)?this.beams.fire(d,r,s):s.shape==="launcher"?this.effects.backblast(M(d,r,-i/2,f),r):this.effects.muzzleFlash(h,r,l),this.sounds.shot(s,h),o&&this.
camera.shake(l-1.3)}};var fc=.4,hc=220,uc=250,oo=class{constructor(e,t,o){this.effects=o;this.#o=Xe(Object.values(e.catalog).find(ht)??{}),t.on("event",({name:s,values:{x:r=0,y:i=0,heading:a=0,
damage:c=0}})=>{s!=="beam"||document.hidden||this.#t.push({x:r,y:i,heading:W(a),might:P(c/uc)})})}effects;#e=[];#t=[];#n=[];#o;fire(e,t,o){this.#e.push({...e,heading:t,
mount:o})}update(e){this.#n=this.#n.filter(t=>(t.age+=e/fc,t.age<1));for(let t of this.#t.splice(0)){let o=this.#e.findIndex(c=>pc(c,t)),[s]=o<0?[]:this.#e.splice(
o,1),r=s?Math.min(s.mount.weapon.barrel,L(s,t)):-hc,[i,a]=[M(s??t,t.heading,r),s?.mount.color??this.#o];this.#n.push({from:i,to:t,ends:[s?1:0,1],color:a,might:t.
might,age:0}),this.effects.sear(t,a,t.might)}for(let{heading:t,mount:o,...s}of this.#e.splice(0)){let[r,i]=[M(s,t,o.weapon.barrel),M(s,t,o.weapon.range)];this.#n.
push({from:r,to:i,ends:[1,0],color:o.color,might:.5,age:0})}}draw(e){e.save(),e.lineCap="round";for(let{from:t,to:o,ends:s,color:r,might:i,age:a}of this.#n)for(let[
c,l,d]of[[r,4.5,.25],[r,2,.8],["#ffffff",.8,1]]){let f=e.createLinearGradient(t.x,t.y,o.x,o.y);for(let[h,u]of s.entries())f.addColorStop(h,u?c:`${c}00`);e.strokeStyle=
f,e.globalAlpha=d*(1-a),e.lineWidth=l*(1+i*2)*(1-a*.6),e.beginPath(),e.lineTo(t.x,t.y),e.lineTo(o.x,o.y),e.stroke()}e.restore()}};function pc(n,e){let t=L(n,e);
return t<30||Math.abs(Re(pe(n,e),e.heading))<.05+20/t}var gc="#a9bfd690",so=class{constructor(e,t,o){this.battle=e;this.camera=t;this.units=o}battle;camera;units;#e;drawGrounded(e){let t=this.#s().filter(({traits:r})=>!r.
flight);for(let r of t)r.entity.remembered||ut(e,r);let{own:o,fading:s}=this.units;o&&V(e,o,O(o.traits.body)+4,"#ffffff50",1);for(let[r,i]of s)ee(e,i,()=>this.#n.
draw(e,r,r));for(let r of t)this.#t(e,r);for(let r of this.#o()){let i=Ke(r.traits),a={x:r.x+i*$e.x,y:r.y+i*$e.y};this.#n.drawShadow(e,{...r,...a})}}drawAloft(e){
for(let t of this.#o())this.#t(e,t)}drawPlan(e,t,o){let s=ie(t.traits,this.battle.catalog).map(r=>({mount:r,bearing:t.heading}));ee(e,.85,()=>this.#n.draw(e,t,{
team:Je,guns:s,tint:o}))}drawLabels(e){let{battle:t}=this;for(let{entity:o,x:s,y:r,health:i,unhurt:a,traits:c,team:l="#e6dfc8"}of this.#s()){if(o.remembered||o.
team<0&&a>1.5)continue;let d=O(c.body),[f,h]=[r-d-8,P(d*1.3,28,70)],u=!c.orders&&o.team>=0;if(c.health&&!(u&&i===1)&&(y(e,s,f,h+2,4.4,"#0b1018d0",2),y(e,s-h/2*(1-
i),f,h*i,2.4,l,1)),o.seat<0||c.controls?.escort)continue;let w=t.roster.has(o.seat)?"#ffffff":g(l,.45);dt(e,Se(t,o.seat),{x:s,y:f-5},w,90)}}#t(e,t){t.entity.remembered?
ee(e,.55,()=>this.#n.draw(e,t,{...t,tint:gc})):this.#n.draw(e,t,{...t,flash:P(.4-t.unhurt*5)});for(let{mount:o,bearing:s,charged:r}of t.guns){if(r===0)continue;
let i=M(ye(t,o),s,o.weapon.barrel),a=3+P(r/o.weapon.charge)*8;me(e,i,a*_(1.2,1.5),o.color),me(e,i,a*.6,"#ffffff")}}get#n(){let{scale:e}=this.camera;return this.#e?.
scale!==e&&(this.#e={scale:e,sprites:new Fe(e,this.battle.catalog)}),this.#e.sprites}#o(){return this.#s().filter(({traits:e})=>e.flight)}#s(){return this.units.
all.filter(e=>this.camera.shows(e,O(e.traits.body)+48))}};var Yr=3,yc=16,bc=24;function Jr(n,e,{mount:t,bearing:o},s,r){let{weapon:i,ammunition:a}=t,c={...ye(e,t),z:Ye(e,n)},l=P(L(c,s),yc,i.range),d=M(c,o,l),f=i.high_arc?
void 0:r.find(se=>vc(d,se,l,t)),h=f?Ye(f,n)-Le(f.traits.body)/2:n.heightAt(d.x,d.y)+i.aim_above,{speed:u=1,gravity:w=0}=a.projectile??{},v=wc(u,w,l,h-c.z,i.high_arc),
C=P(v,-W(i.depression),W(i.elevation)),$=(se,{x:_e,y:St})=>a.missile?n.heightAt(_e,St)+a.missile.altitude:c.z+se*Math.tan(C)-w*(se/(u*Math.cos(C)))**2/2,j=a.projectile?
i.range*3:i.range*(a.missile?1:Math.cos(C)),ot=r.filter(se=>Math.abs(M(R,-o,se.x-c.x,se.y-c.y).y)<O(se.traits.body)),Tt=[c],[jo,Ho]=[c,void 0];for(let se=Yr;se<=
j&&!Ho;se+=Yr){let _e=M(c,o,se),St={..._e,z:$(se,_e)},Cs=n.heightAt(_e.x,_e.y);if(jo={..._e,z:Math.max(St.z,Cs)},Tt.push(jo),Ho=ot.find(Wi=>xc(Wi,St,n)),St.z<=Cs)
break}return{path:Tt,end:jo,laidOn:d,scatter:i.scatter*l/i.range,struck:Ho}}function wc(n,e,t,o,s){if(e===0)return Math.atan2(o,t);let r=Math.sqrt(Math.max(0,n**
4-e*(e*t*t+2*o*n*n)));return Math.atan2(n*n+(s?r:-r),e*t)}function vc(n,e,t,{ammunition:o}){if(!e.course)return!1;let s=t/(o.projectile?.speed??o.missile?.speed??
Number.POSITIVE_INFINITY),r=M(R,-pe(R,e.course),n.x-e.x,n.y-e.y),i=r.x-P(r.x,0,L(R,e.course)*s);return Math.hypot(i,r.y)-O(e.traits.body)<bc}function xc(n,e,t){
if(!mt(n,e))return!1;let o=Ye(n,t)-e.z;return o>=0&&(Ke(n.traits)===0||o<=Le(n.traits.body))}var kc=[{seconds:.11,opacity:.18,width:.7},{seconds:.06,opacity:.4,width:1},{seconds:.022,opacity:1,width:1.3}],Pc=[[1,0],[.55,.5],[-.55,.5],[-1,1.1]],Qr=({kind:n})=>P(
1.2+(n.traits.explodes?.radius??0)/50,1,2.6);function as({x:n,y:e,z:t},o){return{x:n,y:e-(t-o.heightAt(n,e))*.4}}var ro=class{constructor(e,t,o){this.battle=e;this.
view=t;this.effects=o;this.#e=new Set(e.kinds.flatMap(({traits:{weapon:s}})=>s?.high_arc?s.ammunition:[]))}battle;view;effects;#e;draw(e,t){e.lineCap="round";for(let o of this.
view.having("projectile.x"))this.#t(e,o,t);for(let o of this.view.having("missile.x")){let s={x:o.get("missile.x"),y:o.get("missile.y")};Xr(e,s,o.get("missile.l\
ift"),2.4),this.#o(e,o,s,W(o.get("missile.heading")),t)}e.lineCap="butt"}#t(e,t,o){let[{view:s},{terrain:r},{traits:i,name:a}]=[this,this.battle,t.kind],c=It(s,
t),l=c.z-r.heightAt(c.x,c.y);if(l<0)return;let d=this.#e.has(a),f=w=>d?as(w,r):w,h=f(c);if(Xr(e,c,d?0:l,Qr(t)+.6),d&&this.#n(e,t),i.look?.shape==="missile"){this.#o(
e,t,h,Math.atan2(t.get("projectile.vy"),t.get("projectile.vx")),o);return}let u=Qr(t)*(1+Math.min(l,400)/400);i.explodes&&Math.random()<o*40&&this.effects.shellSmoke(
h,u);for(let{seconds:w,opacity:v,width:C}of kc)e.globalAlpha=v,z(e,f(It(s,t,w)),h,Xe(i),u*C);e.globalAlpha=.45,me(e,h,u*4,Xe(i)),e.globalAlpha=1,x(e,h.x,h.y,u*.75,
"#fffbe8")}#n(e,t){let o=t.kind.traits.explodes?.radius??10,s=Vo(this.view,t,this.battle.terrain);s&&ee(e,1.2-s.seconds*.6,()=>{x(e,s.x,s.y,o*P(1-s.seconds/1.6),
"#ff5a3028"),V(e,s,o,"#ff6a4db0",1.2)})}#o(e,t,o,s,r){let{missile:i,projectile:a}=t.kind.traits,c=Math.min(40,(i?.speed??a?.speed??0)*r);for(let l=_(0,11);l<c;l+=
11)this.effects.exhaust(M(o,s,-7-l));z(e,o,M(o,s,-_(11,17)),"#ffb338",2.4),ee(e,.7,()=>me(e,M(o,s,-7),8,Xe(t.kind.traits))),F(e,o,s,()=>{B(e,D(6,3,Pc),"#eef0ec"),
b(e,"#0d1218",.6)})}};function Xr(n,e,t,o){x(n,e.x+t*$e.x,e.y+t*$e.y,o,Ie)}var Zr=.4,ei=.22,[Mc,cs,Tc]=["#ffffffe0","#ffc857","#ff6a4d"],io=class{constructor(e,t,o){this.battle=e;this.view=t;this.scenery=o;t.on("event",({name:s})=>{s===
"hit"&&(this.#t=0)})}battle;view;scenery;#e=new WeakMap;#t=ei;traverse(e,t,o){this.#t+=o;for(let s of e.guns){let{facing:r,arc:i,weapon:a}=s.mount,[c,l]=[W(a.traverse),
e.heading+r],[d,f]=[this.#e.get(s)??s.bearing,pe(ye(e,s.mount),t)],h=v=>P(Re(l,v),-i/2,i/2),u=i<T?h(f)-h(d):Re(d,f),w=l+h(d)+P(u,-c*o,c*o);s.bearing+=P(Re(s.bearing,
w),-c*Zr,c*Zr),this.#e.set(s,s.bearing)}}draw(e,t,o,s){let[r]=t.guns;if(!r)return;let i=s.flatMap(j=>j===t?[]:[this.#n(j)]),a=[...this.scenery,...i],c=Jr(this.battle.
terrain,t,r,o,a),{end:l,laidOn:d,struck:f}=c,u=L(t,l)<L(t,d)-14&&!f?.hostile,w=f?.hostile?Tc:Mc;this.#o(e,c,r);let{explodes:v}=r.mount.ammunition;v&&(x(e,l.x,l.
y,v.radius,"#ffffff12"),b(e,"#ffffff48",.8)),u?ti(e,l,0,5,cs):x(e,l.x,l.y,2,w);let C=Ln(this.view,t.entity,r.mount),$=Math.max(9,c.scatter);ee(e,u?.5:1,()=>Sc(e,
d,$,C,w,r.mount.color)),this.#t<ei&&ti(e,d,$*.6,$+4,"#ffffff")}#n(e){let{x:t,y:o,heading:s,traits:r,entity:i,velocity:a}=e,c=i.team>=0&&i.team!==this.battle.team;
return{x:t,y:o,heading:s,traits:r,hostile:c,course:c&&r.flight?a:void 0}}#o(e,{path:t},{mount:o}){let{barrel:s,high_arc:r}=o.weapon;e.beginPath();for(let i of r?
t:t.slice(Math.ceil(s/3)+2)){let{x:a,y:c}=r?as(i,this.battle.terrain):i;e.lineTo(a,c)}ke(e,[2,7],()=>b(e,"#ffffff90",1.2))}};function Sc(n,e,t,o,s,r){let{state:i,
progress:a}=o;V(n,e,t,"#0b101860",3),i==="charging"?V(n,e,t,a<1?r:"#ffffff",2+a*1.5,a):V(n,e,t,i==="reloading"?cs:s,1.4,a),i==="reloading"&&dt(n,"Reloading",{x:e.
x,y:e.y+t+12},cs)}function ti(n,e,t,o,s){for(let[r,i]of[["#0b101890",3.4],[s,1.8]])for(let a=T/8;a<T;a+=T/4)z(n,M(e,a,t),M(e,a,o),r,i)}function ni(n,e,t){let{radius:o,color:s,takerColor:r,progress:i}=e;x(n,e.x,e.y,o,`${s}1c`),ke(n,[10,7],()=>b(n,`${s}c0`,1.6)),i>0&&V(n,e,o-5,r,4,i),F(n,e,0,()=>{
z(n,R,{x:14,y:12},Ie,2),x(n,0,0,4,"#9a9d98"),b(n,A,.8);let a=c=>[0,1,2,3,4].map(l=>({x:l*5,y:c+Math.sin(l-t*6)*l*.5}));B(n,[...a(-30),...a(-18).reverse()],s),b(
n,A,.8),z(n,R,{x:0,y:-31},A,1.8)})}function oi(n,e,t){for(let o of e.having("pickup.x")){let s={x:o.get("pickup.x"),y:o.get("pickup.y")},{shape:r,color:i}=o.kind.
traits.look??{},a=i||"#3fc463";ee(n,.45+Math.sin(t*4)*.15,()=>me(n,s,22,a)),F(n,s,Math.sin(t*2)*.15,()=>{y(n,0,0,16,14,"#f2f4ee",2.5),b(n,A,.9),y(n,0,0,10,3.4,a),
r==="repair_kit"&&y(n,0,0,3.4,10,a)})}}var Oc=.07,ao=class{constructor(e,t){this.seat=e;let{battle:o,view:s,camera:r,sound:i}=e,{terrain:a}=o,c=o.scenery.map(Js);this.#e=o,this.#t=s,this.units=new to(
o,s),this.orders=new Jn(o,()=>this.units.all),this.builder=new Un(o,s,c,()=>this.units.all),this.#n=Ge(r.canvas,{alpha:!1}),this.#o=new bt(Kt,a,c),this.#s=new yt(
a,c),this.#r=new Dn(o.scene.map,s),this.#i=new gt(this.#o,r),this.#a=new Xn(s),this.#c=new oo(o,s,this.#i),this.#l=new ro(o,s,this.#i),this.#m=new no(r,this.#i,
this.#c,t),this.#d=new so(o,r,this.units),this.#u=new io(o,s,c),this.#p=new Kn(p("minimap"),Kt,a,c),this.#f=new Zn(o),s.on("event",l=>{if(this.#m.show(l,this.#f.
at),l.name!=="beacon")return;let{seat:d=-1,x:f=0,y:h=0}=l.values;this.#a.light(d,{x:f,y:h}),i.chime(880,1320)})}seat;units;orders;builder;#e;#t;#n;#o;#s;#r;#i;#a;#c;#l;#m;#d;#u;#p;#f;#g=0;#y=0;update(e){
let{camera:t,sound:o,input:s}=this.seat;this.#g+=e,this.units.move(e);let{own:r,all:i}=this.units;this.#f.update(r,i),o.listener=this.#f.at;let a=P((r?.guns[0]?.
mount.weapon.range??0)/1300,.25,.5);t.lead(this.#f.at,s.pointer,a,this.#e.terrain,e),r&&this.#h(r)&&this.#u.traverse(r,s.pointer,e),this.#i.particles.update(e);
for(let l of i)this.#m.animate(l,l===r,e);this.#c.update(e);let c=i.filter(({entity:l,traits:d})=>d.sight&&l.team===this.#e.team);ue(this.#e)||this.#s.update(c,
i,e),this.#a.update(e)}draw(e){let[{camera:t,input:o},{own:s,all:r},i]=[this.seat,this.units,this.#n],a=Qn(this.#e,this.#t);this.#o.draw(i,t,e),this.#s.draw(i);
for(let l of a)t.shows(l,l.radius)&&ni(i,l,this.#g);this.#a.draw(i),oi(i,this.#t,this.#g),this.orders.draw(i,o.pointer),this.#d.drawGrounded(i),this.#i.particles.
draw(i),this.#l.draw(i,e),this.#c.draw(i),this.#d.drawAloft(i),this.#d.drawLabels(i);let c=r.filter(({entity:l,traits:d})=>d.orders&&!ue(this.#e)&&l.team!==this.#e.
team);this.#a.drawPointers(i,t,c),this.builder.offer!==void 0?this.#b(i,o.pointer):s&&this.#h(s)&&!o.shift&&this.#u.draw(i,s,o.pointer,r),!(this.#g<this.#y)&&(this.#y=
this.#g+Oc,this.#p.draw({camera:t,fog:this.#s,chart:this.#r,signals:this.#a,pieces:r,own:s,outposts:a}))}#h(e){return Jt(e.entity)==="free"||this.seat.input.held.
some(t=>t!=="scoreboard")}#b(e,t){let{builder:o}=this,s=o.siteAt(t);if(!s)return;e.beginPath();for(let{x:a,y:c}of o.anchors)e.moveTo(a+o.reach,c),e.arc(a,c,o.reach,
0,T);e.fillStyle="#9fdcff24",e.fill();let r=o.refusalOf(s),i=ie(s.traits,this.#e.catalog)[0]?.weapon.range??s.traits.sight?.range;i&&ke(e,[8,8],()=>V(e,s,i,"#ff\
ffff80",1.2)),this.#d.drawPlan(e,s,r?"#ff4a30a0":"#8cf09a60"),dt(e,r,{x:s.x,y:s.y+O(s.traits.body)+14},"#ffb4a4")}};var si={tracks:"Turns on the spot.",wheels:"Fast, but steers only while it rolls.",hover:"Slides sideways.",flight:"Flies over everything."},ri=n=>Object.keys(si).
find(e=>n[e]);function Cc({weapon:n,ammunition:e}){return n.charge?"hold to charge, release to fire":n.high_arc?"lobs shells over cover":e.missile?"follows the \
ground and homes":n.burst>1?`${n.burst} shots at a time`:ht(e)?"strikes at once":e.explodes?"explosive shells":"rapid fire"}function Ec({weapon:n,ammunition:{shot:e,
explodes:t}}){let[o,s]=[e?.damage??0,e?.up_to||(e?.damage??0)],r=(n.charge?s:(o+s)/2)+(t?.damage??0),i=Math.ceil(n.magazine/n.burst);return r*n.magazine/(i*n.charge+
(i-1)*n.cooldown+n.reload||1)}function co(n,e){let t=e[n]??{},o=ie(t,e);return{Armour:t.health?.points??0,Speed:t[ri(t)??"tracks"]?.speed??0,Range:o[0]?.weapon.
range??0,Firepower:o.reduce((s,r)=>s+Ec(r),0)}}function lo(n,e,t){let o=t[n]??{},s=e.map(c=>co(c,t)),r=Object.entries(co(n,t)).map(([c,l])=>{let d=m("div","bar");
return X(d,l/Math.max(1,...s.map(f=>f[c]??0))),m("div","",m("span","caption",c),d)}),i=ri(o),a=ie(o,t).map(c=>` ${S(c.name)}: ${Cc(c)}.`);return m("div","facts",
...r,m("p","",i?si[i]:"",...a))}var Ac=3e4,Rc=[["Tab","scores"],["Enter","chat; with Shift, to the team"]],mo=class{constructor(e){this.tips=e}tips;element=m("dl","help panel");#e=performance.
now();#t=sessionStorage.getItem("help");#n="";toggle(){this.#t=this.#o?"closed":"open",sessionStorage.setItem("help",this.#t)}get#o(){return this.#t?this.#t==="\
open":performance.now()-this.#e<Ac}update(){let e=this.#o?[...this.tips(),...Rc,["H","hide this"]]:[["H","help"]];e.join()!==this.#n&&(this.#n=e.join(),this.element.
replaceChildren(...e.flatMap(([t,o])=>[m("dt","",t),m("dd","",o)])))}};function fo(n,e,t,o){let s=E("card",o,m("kbd","",n<9?String(n+1):""),e,S(t));return s.dataset.kind=t,s}var ho=class{constructor(e,t){this.battle=e;this.view=t;this.element.hidden=!0}battle;view;element=m("div","garage panel");#e=[];#t=m("div","");#n;#o=!1;get shown(){
return!this.element.hidden}toggle(){this.#o=!this.#o}choose(e){!this.#e[e]||this.#e[e].hidden||(this.battle.controls.command("choose",{vehicle:e}),this.#o=!1)}get chosen(){
let[e]=this.view.having("spawner.chosen");return e?.kind.traits.spawner?.units[e.get("spawner.chosen")-1]}update(e){let{catalog:t}=this.battle,o=this.view.having(
"spawner.chosen")[0]?.kind.traits.spawner?.units??[];if(this.element.hidden=o.length<2||!(this.#o||e),!this.shown)return;this.#e.length===0&&(this.#e=o.map((i,a)=>fo(
a,pt(i,t),i,()=>this.choose(a))),this.element.append(m("span","caption","Your next vehicle"),m("div","cards",...this.#e),this.#t));let s=this.view.having("spawn\
er.locked")[0]?.get("spawner.locked")??0;for(let[i,a]of this.#e.entries())a.hidden=!!(s>>i&1);let r=o.indexOf(this.chosen??"");if(r!==this.#n){this.#n=r;for(let[
i,a]of this.#e.entries())a.ariaPressed=String(i===r);this.#t.replaceChildren(this.chosen?lo(this.chosen,o,t):"")}}};var uo=class{constructor(e,t){this.battle=e;this.builder=t}battle;builder;element=m("div","shop panel");#e=m("b","");#t=m("span","");#n=[];update(e){let{purse:t,
offers:o,offer:s}=this.builder;if(this.element.hidden=!e||o.length===0,!t||this.element.hidden)return;this.#n.length===0&&this.#o();let[r,i]=[t.get("builder.fun\
ds"),t.get("builder.standing")],a=t.kind.traits.builder?.limit??0;k(this.#e,String(r)),k(this.#t,`${i} of ${a} built`);for(let[c,l]of this.#n.entries())l.ariaPressed!==
String(c===s)&&(l.ariaPressed=String(c===s)),l.classList.toggle("dear",r<(o[c]?.cost??0)||i>=a)}#o(){this.#n=this.builder.offers.map(({kind:t,cost:o},s)=>{let r=fo(
s,pt(t,this.battle.catalog),t,()=>this.builder.toggle(s));return r.append(m("b","cost",String(o))),r});let e=m("div","purse",m("span","caption","Funds"),this.#e,
this.#t);this.element.append(e,m("div","cards",...this.#n))}};var po=class{constructor(e){this.orders=e}orders;element=m("div","squad");#e=[];update(){let{own:e,selected:t}=this.orders,o=e.some(({entity:s})=>!s.get("contro\
ls.driven"))?e:[];(o.length!==this.#e.length||o.some((s,r)=>s!==this.#e[r]?.piece))&&this.#t(o);for(let{piece:s,row:r,task:i,bar:a}of this.#e){let[c,l]=[Jt(s.entity),
s.entity.get("controls.driven")];k(i,c!=="free"?c??"":l?"you":"on its own"),X(a,Me(s.entity)),r.classList.toggle("selected",t.includes(s))}}#t(e){this.#e=e.map(
t=>{let[o,s]=[m("span",""),m("div","bar")],r=E("panel",()=>this.orders.select(t.entity),S(t.entity.kind.name),o,s);return{piece:t,row:r,task:o,bar:s}}),this.element.
replaceChildren(...this.#e.map(({row:t})=>t))}};var ii=({units:n})=>n.own?.guns[0]?.mount.weapon.charge,go=({orders:n})=>n.own.length>1,tt=({builder:n})=>n.offer!==void 0,Lc=[["W A S D","drive"],["Q E","slide\
 sideways",({units:n})=>n.own?.traits.hover?.strafe],["Space","brake"],["Click","fire",n=>!ii(n)&&!tt(n)],["Hold click","charge, release to fire",n=>ii(n)&&!tt(
n)],["F","second weapon",({units:n})=>n.own?.guns.some(({mount:e})=>e.trigger==="alt_fire")],["R","reload"],["Right click","order: move or attack",n=>!tt(n)],["\
X","order: stop",go],["Z","order: as you were",go],["Shift drag","select units",go],["C","drive another unit",go],["Digits","build",n=>n.builder.offers.length>0&&
!tt(n)],["Click","place",tt],["Wheel","turn it",tt],["Esc","put it back",tt],["V","change vehicle"],["G","beacon"]],ai=n=>Lc.filter(([,,e])=>!e||e(n)).map(([e,t])=>[
e,t]);var ci=()=>({name:m("span","caption"),value:m("b",""),bar:m("div","bar")}),yo=class{constructor(e,t){this.view=e;this.sounds=t;e.on("event",({name:o,values:{slot:s=0}})=>{
let r={empty:"#f2604a",cooling:"#ffffff"}[o];r&&this.#t[s]?.bar.animate({boxShadow:[`0 0 0 0.25rem ${r}`,"none"]},300)})}view;sounds;element=m("div","vitals pan\
el");#e=ci();#t=[];#n;update(e){if(this.element.hidden=!e,!!e){e!==this.#n&&this.#o(e),k(this.#e.value,String(e.entity.get("health.points"))),X(this.#e.bar,e.health),
this.#e.bar.dataset.state=e.health<.35?"low":"sound";for(let{mount:t,name:o,value:s,bar:r}of this.#t){let{ammo:i,state:a,progress:c}=Ln(this.view,e.entity,t),{magazine:l,
burst:d}=t.weapon,f=a==="reloading"||a==="charging";r.dataset.state==="reloading"&&a!=="reloading"&&this.sounds.reloaded(),r.dataset.state=a,k(o,f?a:`${S(t.name)}${t.
trigger==="alt_fire"?" (F)":""}`),k(s,`${Math.ceil(i/d)} / ${Math.ceil(l/d)}`),X(r,f?c:i/l)}}}#o(e){this.#n=e,this.#t=e.guns.map(({mount:t})=>({...ci(),mount:t})),
k(this.#e.name,S(e.entity.kind.name));for(let{mount:t,value:o,bar:s}of this.#t)o.className="ammo",s.style.setProperty("--rounds",String(Math.ceil(t.weapon.magazine/
t.weapon.burst)));this.element.replaceChildren(...[this.#e,...this.#t].flatMap(({name:t,value:o,bar:s})=>[t,o,s]))}};var bo=class{constructor({battle:e,view:t,panels:o},s,r){this.stage=s;this.garage=new ho(e,t),this.help=new mo(()=>ai(s)),this.#e=new yo(t,r),this.#t=new po(s.orders),
this.#n=new uo(e,s.builder);let i=m("div","corner",this.#t.element,this.#o,this.#e.element);An(e)&&o.append(this.help.element,i,this.#n.element,this.garage.element)}stage;garage;help;#e;#t;#n;#o=m(
"p","next panel");update(){let{own:e}=this.stage.units;this.garage.update(!e),this.help.update(),this.#e.update(e),this.#t.update(),this.#n.update(!this.garage.
shown);let{chosen:t}=this.garage;this.#o.hidden=!e||!t||this.stage.orders.own.some(({entity:o})=>o.kind.name===t),k(this.#o,`Next: ${S(t??"")}`)}};var ls={drawBackdrop:Hr,portraitOf:pt,factsOf:lo,measuresOf:co,blurbs:{deathmatch:"The first team to the kill limit wins.",assault:"Lead a squad past the turret\
s to the enemy bunker.",defence:"Build turrets together, and outlast every wave.",duel:"One against one, with only what you own.",skirmish:"Two balanced teams, \
with only what you own.",frontier:"One battle with no end. It keeps your place."},open(n){let e=new Wn(n.sound),t=new ao(n,e),o=new bo(n,t,e);return{bindings:qr(
n,t,o),frame(s){t.update(s),t.draw(s),o.update()}}}};var Bc=new Map([["tanks",ls]]),je=(n="")=>Bc.get(n)??ls;var li=860,$c=170,Ic=matchMedia("(prefers-reduced-motion: reduce)"),wo=class{constructor(e){this.canvas=e;this.fit()}canvas;x=0;y=0;scale=1;pixelBudget=3840*2160;#e=0;#t={
x:0,y:0};fit(){let[e,t]=[Math.max(1,innerWidth),Math.max(1,innerHeight)],o=Math.min(devicePixelRatio,Math.max(1,Math.sqrt(this.pixelBudget/(e*t)))),[s,r]=[Math.
ceil(e*o),Math.ceil(t*o)];(s!==this.canvas.width||r!==this.canvas.height)&&Object.assign(this.canvas,{width:s,height:r}),this.scale=Math.max(.5,Math.round(Math.
sqrt(s*r)/li*32)/32)}get bounds(){let[e,t]=[this.canvas.width/this.scale/2,this.canvas.height/this.scale/2];return{left:this.x-e,right:this.x+e,top:this.y-t,bottom:this.
y+t}}get origin(){return{x:Math.round(this.canvas.width/2-(this.x+this.#t.x)*this.scale),y:Math.round(this.canvas.height/2-(this.y+this.#t.y)*this.scale)}}lead(e,t,o,s,r){
let{left:i,top:a}=this.bounds,c=(l,d,f)=>{let h=Math.min(f/2,this[l]-d-$c);return P(e[l]+(t[l]-this[l])*o,h,f-h)};this.#n({x:c("x",i,s.width),y:c("y",a,s.height)},
r)}#n(e,t){let o=L(this,e)>li?1:he(7,t);this.x=q(this.x,e.x,o),this.y=q(this.y,e.y,o),this.#e*=1-he(9,t),this.#t={x:_(-1,1)*this.#e,y:_(-1,1)*this.#e}}shake(e){
Ic.matches||(this.#e=P(e,this.#e,6))}shows(e,t=0){let{left:o,right:s,top:r,bottom:i}=this.bounds;return e.x>o-t&&e.x<s+t&&e.y>r-t&&e.y<i+t}toMap(e){let{left:t,right:o,
top:s,bottom:r}=this.bounds;return{x:q(t,o,e.x/innerWidth),y:q(s,r,e.y/innerHeight)}}frame(e){let{x:t,y:o}=this.origin;e.setTransform(this.scale,0,0,this.scale,
t,o)}};var vo=new wo(p("field")),di;function Qt(n=di){di=n,(!p("title").hidden||!p("hub").hidden)&&je(n?.name??Ks()).drawBackdrop(vo,n?.kinds??{})}addEventListener("re\
size",()=>Qt());var Fc=100,xt=class{constructor(e,t){this.client=e;this.list=t;t.replaceChildren()}client;list;hear({channel:e,from:t,text:o}){let s=t.id===this.client.welcome?.
player.id,r=e==="team"?m("span","caption","Team "):"";this.#e(m("li",`${e}${s?" own":""}`,r,Q(t)," ",m("bdi","",o)))}async say(e,t){let o=t.value.trim();t.value=
"";try{if([...o].length>Lt.chat)throw new Error(`a line may have at most ${Lt.chat} characters`);o&&await this.client.request("say",{channel:e,text:o})}catch(s){
t.value||=o,this.#e(m("li","refusal",ce(s)))}}#e(e){let{list:t}=this,o=t.scrollHeight-t.scrollTop-t.clientHeight<30;t.append(e),t.childElementCount>Fc&&t.firstElementChild?.
remove(),o&&(t.scrollTop=t.scrollHeight)}};var Xt=p("question");for(let n of["keydown","mousedown","contextmenu"])Xt.addEventListener(n,e=>e.stopPropagation());var kt=()=>Xt.close();function ds(n,...e){Xt.
replaceChildren(m("h3","",n),...e),Xt.open||Xt.showModal()}function Pt(n,e,t,o){let s=()=>{kt(),o()},r=[E("secondary",kt,"Cancel"),E("secondary danger",s,t)];ds(
n,m("p","",e),m("div","actions",...r))}var J=(n,e="")=>m("header","heading",m("h3","",n),m("p","faint",e));function xo(n,e,t=""){return Object.assign(e,{disabled:n,title:n?t:""})}function nt(n){let e=m(
"div","stack"),t=async()=>{e.replaceChildren(m("p","faint loading","Loading\u2026"));try{e.replaceChildren(...await n())}catch(o){e.replaceChildren(m("p","refus\
al",ce(o)),E("small",t,"Try again"))}};return t(),e}var Zt=class{constructor(e){this.titles=e;let t=m("thead","",this.#t("th","",e.map(o=>o.replace(/^#/,""))));
this.element=m("div","panel list",m("table","",t,this.#e))}titles;element;#e=m("tbody","");add(e,t=""){this.#e.append(this.#t("td",t,e))}#t(e,t,o){let s=r=>this.
titles[r]?.startsWith("#")?"number":"";return m("tr",t,...o.map((r,i)=>m(e,s(i),r)))}};function ko(n,e,t){return nt(async()=>{let o=new Zt(n),s,r=async()=>{let a;
do({rows:a,next:s}=await t(s));while(a.length===0&&s);for(let c of a)o.add(c);return i.hidden=!s,a.length},i=H("small",r,"Show older");return await r()>0?[o.element,
i]:[m("p","faint",e)]})}var ms={name:"account",title:"Account",open:n=>[nt(async()=>{let e=await jt(location.href);return[n.live("stack",()=>[...Nc(n,e),jc(n),Hc(n)])]})]},Po=(n,e,...t)=>m(
"section","panel box",J(n,e),...t);function Nc({client:n,profile:e},t){let o=i=>e.methods?.includes(i),s=t.filter(({name:i,start:a})=>a&&!o(i)).map(i=>H("second\
ary provider",()=>Tn(i,"link"),`Continue with ${i.title}`));if(!o("password")&&t.some(({name:i})=>i==="password")){let i=async({name:a="",password:c=""})=>{await n.
request("link",{method:"password",name:a,password:c}),fe("You can now sign in with this name and password.")};s.unshift(le({id:"link",label:"Register"},i,it(e.name),
Ht("Password")))}let r=[];if(s.length>0&&e.guest?r.push(Po("Keep your account","A guest lives in this browser alone. Register to play anywhere, with all that yo\
u own.",...s)):s.length>0&&r.push(Po("Add a way to sign in","",...s)),o("password")){let i=async({old:c="",password:l=""})=>{await n.request("change_password",{
old:c,new:l}),fe("Your password is changed.")},a=[wn("Present password","old"),Ht("New password")];r.push(Po("Password","Changing it signs out your other device\
s.",le({id:"change-password",label:"Change"},i,...a)))}return r}function jc({client:n,profile:e}){let t=async({name:s=""})=>fe(`You are now ${(await n.request("\
rename",{name:s})).name}.`),o=e.methods?.includes("password")?"It is also the name that you sign in with.":"What other players see.";return Po("Name",o,le({id:"\
rename",label:"Rename"},t,it(e.name)))}function Hc({client:n,profile:e,host:t}){let o="A guest cannot sign in again. Everything that this one owns will be lost.",
s=()=>e.guest?Pt("Give up this guest?",o,"Sign out",()=>t.signOut()):t.signOut(),r=async()=>{await n.request("sign_out_everywhere"),fe("Your other devices are s\
igned out.")},i=Object.assign(E("secondary",s,"Sign out"),{id:"sign-out"});return m("div","actions",i,e.guest?"":H("secondary",r,"Sign out other devices"))}var en=new I("wish"),tn=new I("awaits-seat");async function He(n,e){en.value=e,e.way==="queue"?await n.request("queue",{game:e.game,mode:e.mode}):e.way==="attem\
pt"?await n.request("attempt",{game:e.game,quest:e.quest}):(tn.value=!0,ne("joining"),n.play(e.game,e.mode,e))}var mi={name:"arena",title:"Arena",suits:({quests:n})=>!!n?.length,open:n=>[n.live("stack",()=>qc(n))]},fs=({career:n},e)=>(n.quests?.[e]?.completed??0)>0;function qc(n){
let e=n.economy.quests??[],t=e.filter(({name:s})=>fs(n,s)).length,o=m("div","bar progress");return X(o,t/e.length),[J("Arena",`Set battles against bots. You hav\
e completed ${t} of ${e.length}.`),o,m("div","wares",...e.map(s=>_c(n,s)))]}function _c(n,e){let t=n.career.quests?.[e.name],o=(e.needs??[]).filter(d=>!fs(n,d)).
map(d=>`\u201C${n.questTitle(d)}\u201D`),s=fs(n,e.name),r=[...e.win?[m("li","","Win the battle")]:[],...(e.goals??[]).map(d=>zc(d,t))],i=!s&&e.item?` and ${n.item(
e.item)?.title??S(e.item)}`:"",a=()=>He(n.client,{way:"attempt",game:n.game.name,quest:e.name}),c=s?m("span","tag gain","Completed"):t?m("span","tag",ae(t.attempts,
"attempt")):"",l=m("article",`panel ware quest${o.length>0?" locked":""}`,m("header","",m("div","",m("b","",e.title),m("p","caption",n.modeTitle(e.mode))),c),m(
"div","stack tight",m("p","faint",e.story),m("ul","",...r)),m("footer","",m("span","",K(s?e.repeat:e.reward),i),o.length>0?m("span","faint",`After ${o.join(" an\
d ")}`):H("small bright",a,s?"Again":"Start")));return l.dataset.quest=e.name,l}function zc({statistic:n,at_least:e,at_most:t},o){let s=[e?`at least ${e}`:"",t===
void 0?"":`at most ${t}`],r=o?.last?.[n],i=r!==void 0&&r>=(e??0)&&r<=(t??r),a=r===void 0?"":m("span",i?"gain":"loss",` \xB7 last time ${r}`);return m("li","",`${S(
n)}: ${s.filter(Boolean).join(", ")}`,a)}var nn=(n,e,t)=>m("div","",m("span","caption",n),m("b","",e),m("span","faint",t)),on=n=>m("span",n<0?"loss":"gain",zs(n));function fi(n){let{amount:e,earnings:t=[],
balance:o,quest:s,item:r}=n,i=t.map(c=>`${S(c.for)} ${c.amount}`).join(" \xB7 "),a=[nn("Earned",K(e),i),nn("Balance",K(o),"")];return n.rated&&a.push(nn("New ra\
ting",String(n.rating),on(n.rating_change??0))),s&&a.push(nn("Quest",n.completed?"Completed":"Not completed",S(s))),r&&a.push(nn("Prize",S(r),"")),a}var hi={name:"bank",title:"Bank",open:n=>[...n.economy.daily_grant>0?[J("Bank"),Vc(n)]:[],J("Ledger","Everything that has changed your balance."),n.live("",()=>[
Wc(n)])]};function Vc(n){let{client:e,game:t,economy:o,signal:s}=n,r=Object.assign(H("primary",()=>e.request("bank",{game:t.name}),"Claim"),{id:"claim"}),i=m("s\
pan","faint"),a=()=>{let d=n.career.next_grant-Date.now()/1e3;r.hidden=d>0,k(i,d>0?`Claimed. The next is due in ${Ee(d)}.`:"Yours to take, once a day.")};a(),e.
on("profile",a,s);let c=setInterval(a,1e3);s.addEventListener("abort",()=>clearInterval(c));let l=m("div","",m("span","caption","Daily grant"),m("b","",K(o.daily_grant)),
i);return m("div","panel figures grant",l,r)}function Wc(n){return ko(["When","What","#Amount","#Balance"],"Nothing yet.",async e=>{let{lines:t,next:o}=await n.
client.request("ledger",{before:e});return{rows:(t??[]).map(r=>[yn(r.time),Uc(n,r),on(r.amount),K(r.balance)]),next:o}})}function Uc(n,{kind:e,detail:t=""}){if(e===
"bank")return"Daily grant";if(e==="battle")return"Battle";if(e!=="buy"&&e!=="upgrade")return t?`${S(e)}: ${t}`:S(e);let[o,s=""]=t.split("/"),r=o===n.game.name&&
n.item(s)?.title||S(s);return`${e==="buy"?"Bought":"Upgraded"}: ${r}`}var ui=n=>n.toLocaleString("en",{maximumFractionDigits:n<10?1:0});function sn(n,e,{about:t,next:o,controls:s}){let r=f=>n.skin.measuresOf(f,n.kinds),i=n.items.map(
({levels:f})=>r(f.at(-1)?.kind??"")),a=o?r(o):{},c=Object.entries(r(n.kindOf(e))).flatMap(([f,h])=>{let u=m("div","bar");X(u,h/Math.max(1,h,...i.map(C=>C[f]??0)));
let[w,v]=[ui(h),ui(a[f]??h)];return[m("span","caption",f),u,m("span","",w,m("span","gain",w===v?"":` \u2192 ${v}`))]}),l=m("header","",n.portraitOf(e),m("div","",
m("b","",e.title),t)),d=m("article","panel ware",l,m("div","measures",...c),m("footer","",...s));return d.dataset.item=e.name,d}var hs=(n,e)=>n.filter(t=>t===e).length;function pi(n,e,{max:t,copies:o}){return hs(n,e)>=o?o===1?"It is in your loadout":`At most ${o} of a kind`:n.length>=t?"\
Your loadout is full":void 0}var us=(n,e)=>n.filter((t,o)=>o!==e),gi=(n,e)=>[...n.slice(e,e+1),...us(n,e)];function Mo(n,e,t,o){let s={game:n.game.name,item:t.name,key:Bt()},r=e==="buy"?"Buy ":"Upgrade ",i=H(`small bright ${e}`,()=>n.client.request(e,s),r,K(o)),a=o-n.
profile.balance;return xo(a>0,i,`You need ${a} more`)}var yi={name:"headquarters",title:"Headquarters",suits:({items:n})=>!!n?.length,open:n=>[new ps(n).element]},ps=class{constructor(e){this.visit=e;this.element=e.
live("stack",()=>this.#o())}visit;element;#e;get#t(){return this.#e??this.visit.career.loadout??[]}async#n(e){let{client:t,game:o,economy:s}=this.visit;if(this.#e=
e,this.element.replaceChildren(...this.#o()),!(e.length<s.loadout.min))try{await t.request("equip",{game:o.name,loadout:e})}catch(r){re(r),this.#e===e&&(this.#e=
void 0),this.element.replaceChildren(...this.#o())}}#o(){let{visit:e}=this;JSON.stringify(this.#e)===JSON.stringify(e.career.loadout)&&(this.#e=void 0);let{min:t,
max:o}=e.economy.loadout,{length:s}=this.#t,r=s<t?m("span","loss",`Add ${t-s} more. Until then you keep the loadout that you had.`):`You take these into battle.\
 ${this.#e?"Saving\u2026":""}`,i=Array.from({length:o},(c,l)=>this.#s(l)),a=e.items.filter(c=>e.levelOf(c)>0);return[J(`Loadout \xB7 ${s} of ${o}`,r),Object.assign(
m("div","cards slots",...i),{id:"loadout"}),J("What you own","An upgrade counts in every battle that takes loadouts."),m("div","wares",...a.map(c=>this.#r(c)))]}#s(e){
let t=this.#t,o=this.visit.item(t[e]);if(!o)return m("div","card vacant");let s=E("small remove",()=>this.#n(us(t,e)),"\xD7");Object.assign(s,{title:"Remove",ariaLabel:`\
Remove ${o.title}`});let r=e===0?m("span","tag","First"):E("small lead",()=>this.#n(gi(t,e)),"Put first"),i=m("div","card still",this.visit.portraitOf(o),o.title,
r,s);return i.dataset.item=o.name,i}#r(e){let{visit:t}=this,[o,s,r]=[this.#t,t.economy.loadout,t.levelOf(e)],i=e.levels[r],a=hs(o,e.name),c=s.copies>1?`Add \xB7 ${a}\
 of ${s.copies}`:a?"Equipped":"Equip",l=pi(o,e.name,s),d=xo(!!l,E("small equip",()=>this.#n([...o,e.name]),c),l),f=i?Mo(t,"upgrade",e,i.price):m("span","faint",
r>1?"Top level":""),h=m("p","faint",e.levels.length>1?`Level ${r} of ${e.levels.length}`:e.description);return sn(t,e,{about:h,next:i?.kind,controls:[d,f]})}};var Dc=["When","Battle","Against","Outcome","#Length","#Earned","#Rating"],Gc={win:"gain",loss:"loss",forfeit:"loss"},bi={name:"history",title:"History",open(n){
let{wins:e,draws:t,losses:o}=n.career;return[J("Match history",`Rated battles: ${e} won, ${t} drawn, ${o} lost.`),ko(Dc,"You have finished no battle yet.",async s=>{
let{battles:r,next:i}=await n.client.request("history",{game:n.game.name,before:s});return{rows:(r??[]).map(a=>Kc(n,a)),next:i}})]}};function Kc(n,e){let{quest:t,
opponents:o=[],outcome:s}=e,r=o.flatMap((a,c)=>[c>0?", ":"",Q(a)]),i=Object.entries(e.statistics??{}).map(([a,c])=>`${S(a)} ${c}`);return[yn(e.time),t?n.questTitle(
t):n.modeTitle(e.mode),r.length>0?m("span","",...r):m("span","faint","Bots"),Object.assign(m("span",Gc[s]??"",S(s)),{title:i.join(" \xB7 ")}),ve(e.seconds),K(e.
amount),e.rated?m("span","",`${e.rating} `,on(e.rating_change??0)):""]}var wi={name:"leaderboard",title:"Leaderboard",open:({client:n,game:e,profile:t})=>[nt(async()=>{let o=await n.request("leaderboard",{game:e.name,limit:100}),s=o.
leaders??[];o.own&&s.every(({id:a})=>a!==t.id)&&s.push(o.own);let r=new Zt(["#Place","Player","#Rating","#Won","#Drawn","#Lost"]);for(let a of s){let c=[a.rating,
a.wins,a.draws,a.losses].map(String);r.add([String(a.place),Q(a),...c],a.id===t.id?"own":"")}let i=o.own?`You are number ${o.own.place} of ${ae(o.count,"rated p\
layer")}.`:"Fight a ranked battle against a person to get a place.";return[J("Leaderboard",i),s.length>0?r.element:m("p","faint","Nobody has one yet.")]})]};var Yc=n=>Number.parseInt(n,10)*(n.endsWith("m")?60:1);function vi(n,e,t){let{name:o,type:s,choices:r,min:i=0,max:a=0}=n,c=m("b",""),l=document.createElement(r?
"select":"input");if(l instanceof HTMLSelectElement)l.append(...(r??[]).map(f=>new Option(S(f),f))),l.value=r?.includes(e)?e:n.default;else{let f=s==="time"?Yc(
e):Number(e),h=s==="time"&&(f-i)%30===0?30:1;Object.assign(l,{type:"range",min:i,max:a,step:h,value:f})}l.name=o;let d=()=>{t(s==="time"?`${l.value}s`:l.value),
r||k(c,s==="time"?ve(Number(l.value)):l.value)};return l.oninput=d,d(),m("label","",m("span","caption",n.title),c,l)}function xi(n,e){let t=new I(`choice:${n.game.name}:${e.name}`),o=m("div","stack"),s=a=>{let c=t.value,l={},d={game:n.game.name,mode:a.name,parameters:l},f=(e.sets.
includes("parameters")?a.parameters??[]:[]).map(v=>{let C=c?.mode===a.name?c.parameters?.[v.name]:void 0;return vi(v,C??v.default,$=>{l[v.name]=$,t.value=d})}),
h=v=>{d.vehicle=v,t.value=d},w=e.sets.includes("vehicle")&&a.kit!=="only"?Jc(n,a,c?.vehicle,h):a.kit?[Qc(n)]:[];t.value=d,ki(r,v=>v.mode===a.name),o.replaceChildren(
m("div","parameters",...f),...w,...e.finish(a,d))},r=e.modes.map(a=>{let c=n.skin.blurbs[a.name]??e.blurbOf?.(a)??"",l=E("card",()=>s(a),m("b","",a.title),c);return l.
dataset.mode=a.name,l}),i=e.modes.find(({name:a})=>a===t.value?.mode)??e.modes[0];return i&&s(i),[m("div","cards modes",...r),o]}function ki(n,e){for(let t of n)
t.ariaPressed=String(e(t.dataset))}function Jc(n,e,t,o){let s=e.vehicles??[],r=h=>e.kit?n.items.find(({levels:u})=>u[0]?.kind===h):void 0,i=(h,u=r(h))=>u?n.kindOf(
u):h,a=m("div",""),c=h=>{o(h),ki(l,u=>u.kind===h),a.replaceChildren(n.skin.factsOf(i(h),s.map(u=>i(u)),n.kinds))},l=s.map(h=>{let u=E("card",()=>c(h),n.skin.portraitOf(
i(h),n.kinds),S(h));return u.dataset.kind=h,u}),d=e.kit?n.item(n.career.loadout?.[0])?.levels[0]?.kind:t,f=s.find(h=>h===d)??s[0];return f&&c(f),[m("div","cards\
 vehicles",...l),a]}function Qc(n){let e=(n.career.loadout??[]).flatMap(r=>n.item(r)??[]),t=e.map(r=>m("div","card still",n.portraitOf(r),r.title)),o=E("small",
()=>n.host.go("headquarters"),"Change"),s=m("div","stack tight",m("span","caption","Your loadout"),m("div","cards slots",...t,o));return s.hidden=e.length===0,s}var gs=new I("link");function ys(n){let e=new URLSearchParams(n.split("#")[1]),t=e.get("team");return{code:e.get("join")??n.trim(),team:t?Number(t):void 0}}function Mi(){
location.hash.startsWith("#join=")&&(gs.value=ys(location.hash),history.replaceState(null,"",location.pathname+location.search))}Mi();addEventListener("hashchan\
ge",Mi);function Ti(n,e){let t=()=>{let[o,{standing:s}]=[gs.value,n];!o||!s||(gs.value=void 0,s.code?.toLowerCase()!==o.code.toLowerCase()&&n.request("enter",o).
catch(re))};n.on("standing",t),addEventListener("hashchange",t,{signal:e})}function To(n,e){let t=`${location.origin}${location.pathname}${location.search}#join\
=${n}`,o=[Pi("Into the smallest team",t)];e&&e.scene.teams>1&&o.push(Pi("Into your team",`${t}&team=${e.team}`));let s=m("p","","Whoever opens a link takes a se\
at. The battle's code is ",m("b","",n),".");ds("Invite to this battle",s,...o,m("div","actions",E("secondary",kt,"Done")))}function Pi(n,e){let t=xe({value:e,readOnly:!0,
onfocus:()=>t.select()}),o=H("secondary",()=>navigator.clipboard.writeText(e).then(()=>o.replaceChildren("Copied")),"Copy");return o.hidden=!isSecureContext,m("\
div","form",m("label","field",m("span","caption",n),t),o)}var Si=new I("way"),Ci={name:"play",title:"Play",open(n){let e=m("div","stack"),t=o=>{Si.value=o.name,e.replaceChildren(...xi(n,o))};return[rt(Xc(n).filter(({modes:o})=>o.
length>0),Si.value,t),e]}};function Xc(n){let{client:e,game:t}=n,o=t.modes??[],s=o.filter(a=>a.absence?.lapse_days),r=o.filter(a=>!s.includes(a)),i=r.filter(a=>!a.
ranked);return[{name:"quick",title:"Quick play",modes:i,sets:["parameters","vehicle"],finish:(a,c)=>[So("Play",()=>He(e,{way:"play",...c}),"Players who choose t\
he same mode and settings share a battle. ",...Oi(n,a))]},{name:"ranked",title:"Ranked",modes:r.filter(a=>a.ranked),sets:[],blurbOf:({seats:a,teams:c})=>a===c?ae(
a,"player"):`${ae(c,"team")} of ${a/c}`,finish:a=>[So("Find a match",()=>He(e,{way:"queue",game:t.name,mode:a.name}),`You wait at least ${Ee((a.ranked?.wait_ms??
0)/1e3)} for players of your rating. `,...Oi(n,a))]},{name:"private",title:"Private battle",modes:i,sets:["parameters"],finish(a,{mode:c,parameters:l}){let d=async()=>{
let{code:h}=await e.request("open",{game:t.name,mode:c,parameters:l});e.battle||await e.next("battle"),To(h,e.battle)},f=xe({name:"code",ariaLabel:"A code or a \
link",placeholder:"Or enter a friend's code",required:!0});return[So("Open",d,"It starts at once, and you get a link to share. It pays nothing and changes no ra\
ting."),le({id:"enter",label:"Enter"},({code:h=""})=>e.request("enter",ys(h)),f)]}},...s.map(a=>({name:`world-${a.name}`,title:a.title,modes:[a],sets:["paramete\
rs","vehicle"],finish:(c,l)=>[So("Enter",()=>He(e,{way:"play",...l}),`Come and go at will. Your place is kept for at least ${ae(c.absence?.lapse_days??0,"day")}\
.`)]}))]}function So(n,e,...t){return m("div","start",Object.assign(H("primary",e,n),{id:"play"}),m("p","faint",...t))}function Oi({economy:n},{name:e}){let t=n.
rewards?.find(({mode:o})=>o===e);return t?["A win pays ",K(t.win),t.bonuses?.length?" and bonuses.":"."]:[]}var Ei={name:"shop",title:"Shop",suits:({items:n})=>n?.some(({price:e})=>e>0)??!1,open:n=>[J("Shop","What you buy is yours to equip and upgrade at headquarters."),
n.live("wares",()=>n.items.filter(({starter:e})=>!e).map(e=>Zc(n,e)))]};function Zc(n,e){let t=n.economy.quests?.find(r=>r.item===e.name),o=m("p","faint",e.description);
if(n.levelOf(e)>0){let r=E("small",()=>n.host.go("headquarters"),"Equip");return sn(n,e,{about:o,controls:[m("span","gain","Owned"),r]})}let s=m("span","faint",
t?`Prize of \u201C${t.title}\u201D`:e.price?"":"Not for sale");return sn(n,e,{about:o,controls:[s,e.price?Mo(n,"buy",e,e.price):""]})}var el=3e3,tl={free:"",inviting:"Busy",invited:"Busy",queued:"In a queue"};function Ri(n,e,t){let o=new ws(n,e),s=setInterval(()=>o.refresh(),el);t.addEventListener(
"abort",()=>clearInterval(s))}var ws=class{constructor(e,t){this.client=e;this.game=t;e.on("friends",r=>this.#s(r)),e.on("standing",()=>{this.#r(),this.refresh()});
let o=xe({name:"name",ariaLabel:"A friend's name",placeholder:"Add a friend by name",required:!0}),s=async({name:r=""})=>this.#s(await e.request("befriend",{name:r}));
p("befriend").replaceChildren(le({id:"add-friend",label:"Add",look:"small"},s,o)),p("people").replaceChildren()}client;game;#e={count:0,players:[]};#t={friends:[],
asked:[],asking:[]};#n="";#o=!1;async refresh(){if(!(this.#o||p("hub").hidden||document.hidden)){this.#o=!0;try{this.#e=await this.client.request("online"),this.#s(
await this.client.request("friends"))}catch{}this.#o=!1}}#s(e){this.#t=e,this.#r()}#r(){let[e,t,o]=[this.#t.friends??[],this.#t.asked??[],this.#t.asking??[]],s=new Set(
[this.client.welcome?.player.id,...e.map(({id:d})=>d)]),r=(this.#e.players??[]).filter(({id:d})=>!s.has(d)).sort(Ai);e.sort(Ai);let i=JSON.stringify([e,t,o,r,this.#e.
count,this.client.standing?.state]);if(i===this.#n)return;this.#n=i;let a=new Set([...t,...o].map(({id:d})=>d)),c=(d,f)=>f.length>0?[m("li","caption",d),...f]:[],
l=r.map(d=>this.#i(d,a.has(d.id)?"":this.#a("befriend",d,"Befriend")));p("people").replaceChildren(...c("Friend requests",o.map(d=>bs(d,"",this.#a("befriend",d,
"Accept"),this.#a("unfriend",d,"Refuse")))),...c("Friends",[...e.map(d=>this.#i(d,this.#c(d))),...t.map(d=>bs(d,"",m("span","faint","Asked"),this.#a("unfriend",
d,"Withdraw")))]),m("li","caption",`Online \xB7 ${this.#e.count||1}`),...l.length>0?l:[m("li","faint",e.length>0?"No strangers here.":"Nobody else is here yet.")])}#i(e,t){
let{client:o,game:s}=this,r=()=>o.request("invite",{player:e.id,game:s()?.name}),a=e.state==="free"&&o.standing?.state==="free"&&s()?.modes?.some(c=>c.ranked)?H(
"small bright invite",r,"Invite"):m("span","faint",tl[e.state]??S(e.state));return bs(e,e.state,a,t)}#a(e,{id:t},o){return H(`small ${e}`,async()=>this.#s(await this.
client.request(e,{player:t})),o)}#c({id:e,name:t}){let o=()=>this.client.request("unfriend",{player:e}).then(r=>this.#s(r),re),s=E("small",()=>Pt("Remove this f\
riend?",t,"Remove",o),"\xD7");return Object.assign(s,{title:"Remove",ariaLabel:"Remove"})}},Ai=(n,e)=>+(n.state==="offline")-+(e.state==="offline")||n.name.localeCompare(
e.name)||n.id.localeCompare(e.id);function bs(n,e,...t){let o=m("li","person",Q(n),...t);return Object.assign(o.dataset,{player:n.id,state:e}),o}var nl={rating:0,wins:0,draws:0,losses:0,items:{},loadout:[],quests:{},next_grant:0},Oo=class{constructor(e,t,o,s,r,i){this.client=e;this.game=t;this.economy=o;
this.host=s;this.signal=r;this.profile=i;this.skin=je(t.name),this.kinds={...t.kinds,...o.kinds},this.items=o.items??[],e.on("profile",a=>Object.assign(this,{profile:a}),
r)}client;game;economy;host;signal;profile;skin;kinds;items;get career(){return this.profile.careers?.[this.game.name]??nl}live(e,t){let o=m("div",e,...t()),s=JSON.
stringify(this.profile),r=()=>{s!==JSON.stringify(this.profile)&&o.replaceChildren(...t()),s=JSON.stringify(this.profile)};return this.client.on("profile",r,this.
signal),o}item(e){return this.items.find(t=>t.name===e)}levelOf(e){return this.career.items?.[e.name]??0}kindOf(e){return(e.levels[this.levelOf(e)-1]??e.levels[0])?.
kind??e.name}portraitOf(e){return this.skin.portraitOf(this.kindOf(e),this.kinds)}modeTitle(e){return this.game.modes?.find(t=>t.name===e)?.title??S(e)}questTitle(e){
return this.economy.quests?.find(t=>t.name===e)?.title??S(e)}};var ol=[Ci,mi,yi,Ei,hi,wi,bi,ms],Li=new I("page"),Co=class{constructor(e,t,o){this.client=e;this.signOut=t;e.on("profile",()=>this.#r()),e.on("games",()=>!p("hu\
b").hidden&&this.show()),e.on("battle",({scene:r})=>{On(r.game,this.#n),this.#s()}),o.addEventListener("abort",()=>this.#s()),Ri(e,()=>this.#o,o);let s=new xt(e,
p("lobby-lines"));e.on("chat",r=>r.channel==="lobby"&&s.hear(r)),p("lobby-say").onsubmit=r=>{r.preventDefault(),s.say("lobby",p("lobby-line"))},p("player").onclick=
()=>this.go(ms.name)}client;signOut;#e=new AbortController;#t=0;show(){let e=this.#o;e&&On(e.name,this.#n),this.#s(),ne("hub"),Qt(e),this.#r(),this.#i(),p("page\
s").replaceChildren(),p("lobby-lines").scrollTop=p("lobby-lines").scrollHeight;let t=this.#t,o=async()=>{if(!e)throw new Error("this server lists no game");let s=await this.
client.request("catalog",{game:e.name});return this.client.profile||await this.client.next("profile"),t===this.#t&&this.#a(e,s),[]};p("page").replaceChildren(nt(
o))}go(e){p("pages").querySelector(`[data-tab=${e}]`)?.click()}get#n(){return this.client.welcome?.games??[]}get#o(){return Ys(this.#n)}#s(){this.#t++,this.#e.abort()}#r(){
let{profile:e,welcome:t}=this.client,o=e??t?.player;p("player").replaceChildren(o?Q(o):"",e?.guest?m("span","tag","Guest"):""),p("balance").replaceChildren(e?K(
e.balance):""),k(p("rating"),String(e?.careers?.[this.#o?.name??""]?.rating??""))}#i(){let e=o=>{o!==this.#o?.name&&(On(o,this.#n),this.show(),p("games").querySelector(
"[aria-pressed=true]")?.focus())},t=this.#n.map(({name:o,title:s})=>{let r=E("",()=>e(o),s);return r.dataset.game=o,r.ariaPressed=String(o===this.#o?.name),r});
p("games").replaceChildren(...t),p("games").hidden=t.length<2}#a(e,t){let o=r=>{let{client:i}=this;i.profile&&(Li.value=p("page").dataset.page=r.name,this.#e.abort(),
this.#e=new AbortController,p("page").replaceChildren(...r.open(new Oo(i,e,t,this,this.#e.signal,i.profile))),p("page").scrollTop=0)},s=ol.filter(r=>r.suits?.(t)??
!0);p("pages").replaceChildren(rt(s,Li.value,o))}};var sl=900,rl=24,Eo=class{muted=!1;listener={x:0,y:0};#e;#t;#n=0;unlock(){if(this.#e)return;let e=new AudioContext,t=new DynamicsCompressorNode(e);t.connect(e.destination);
let o=new AudioBuffer({length:e.sampleRate*2,sampleRate:e.sampleRate});o.getChannelData(0).set(Float32Array.from({length:o.length},()=>_(-1,1))),this.#e={context:e,
output:t,noise:o}}chime(...e){for(let[t,o]of e.entries())this.play({wave:"triangle",hertz:[o,o],seconds:.3,volume:.15,delay:t*.08})}buzz(){this.play({wave:"squa\
re",hertz:[140,110],seconds:.18,volume:.08})}hum(e,t,o){if(this.#e?.context.state!=="running"||this.muted)return;let{context:s,output:r}=this.#e;if(!this.#t){this.#t=
{tone:new OscillatorNode(s),level:new GainNode(s,{gain:0})};let l=new BiquadFilterNode(s,{frequency:420});this.#t.tone.connect(l).connect(this.#t.level).connect(
r),this.#t.tone.start()}let[{tone:i,level:a},c]=[this.#t,s.currentTime];i.type=e,i.frequency.setTargetAtTime(t,c,.1),a.gain.cancelScheduledValues(c).setTargetAtTime(
o,c,.1),a.gain.setTargetAtTime(0,c+.3,.1)}play({wave:e,hertz:t,seconds:o,volume:s,delay:r=0},i=this.listener){let a=s*P(1-L(i,this.listener)/sl)**2;if(!this.#e||
this.muted||document.hidden||a<.005||this.#n>=rl)return;let{context:c,output:l,noise:d}=this.#e,f=c.currentTime+r,h=($,j,ot)=>$.setValueAtTime(j,f).exponentialRampToValueAtTime(
ot,f+o),u=e==="noise"?new AudioBufferSourceNode(c,{buffer:d,playbackRate:_(.8,1.2)}):new OscillatorNode(c,{type:e}),w=new BiquadFilterNode(c,{frequency:6e3}),v=new GainNode(
c),C=new StereoPannerNode(c,{pan:P((i.x-this.listener.x)/500,-1,1)});h(u instanceof OscillatorNode?u.frequency:w.frequency,...t),h(v.gain,a,.001),u.connect(w).connect(
v).connect(C).connect(l),this.#n++,u.onended=()=>this.#n--,u.start(f),u.stop(f+o)}};var qe=new Eo,Bi=new I("muted");function vs(n){qe.muted=Bi.value=n,k(p("mute"),n?"Sound off":"Sound on")}vs(Bi.value??!1);p("mute").onclick=()=>vs(!qe.muted);addEventListener(
"keydown",n=>{!p("hud").hidden&&n.key.toLowerCase()==="m"&&!n.repeat&&vs(!qe.muted)});for(let n of["pointerdown","keydown"])addEventListener(n,()=>qe.unlock());var il={declined:"Your invitation was declined.",cancelled:"The invitation was withdrawn.",timeout:"The invitation has lapsed.",offline:"The other player has go\
ne offline.",no_battle:"The battle could not be started. Please try again."},xs=new I("queued-at");function $i(n,e){let t=p("standing"),o=m("b","waited"),s=()=>k(
o,ve(Math.floor((Date.now()-(xs.value??Date.now()))/1e3))),r=setInterval(s,500);n.on("standing",i=>{let{state:a,cause:c}=i;xs.value=a==="queued"?xs.value??Date.
now():void 0,s(),c&&!t.hidden&&fe(il[c]??S(c)),a==="invited"&&qe.chime(660,880),t.dataset.state=a,t.replaceChildren(...al(n,i,o)),t.hidden=!t.hasChildNodes()}),
e.addEventListener("abort",()=>{clearInterval(r),t.hidden=!0})}function al(n,{state:e,other:t,...o},s){let r=n.welcome?.games??[],i=r.find(({name:h})=>h===o.game),
a=i?.modes?.find(({name:h})=>h===o.mode),c=a?.title??S(o.mode??""),l=i&&r.length>1?`${i.title} \xB7 ${c}`:c,d=(...h)=>m("div","",m("span","caption",l),m("p","",
...h)),f=h=>H("secondary cancel",()=>n.request("cancel"),h);if(e==="queued"){let h=a?.ranked?`Bots fill in after ${Ee(a.ranked.bots_after_ms/1e3)}.`:"";return[s,
d("Looking for players of your rating. ",m("span","faint",h)),f("Cancel")]}if(t&&e==="inviting")return[d("Waiting for ",Q(t)," to answer\u2026"),f("Withdraw")];
if(t&&e==="invited"){let h=H("primary accept",()=>n.request("accept",{player:t.id}),"Accept");return[d(Q(t)," invites you to a battle."),m("div","actions",f("De\
cline"),h)]}return[]}var Ao=class{constructor(e,t,o,s){this.client=e;this.camera=t;this.minimap=o;let r=(i,a)=>addEventListener(i,a,{signal:s});r("keydown",i=>{this.shift=i.shiftKey,
!i.ctrlKey&&!i.metaKey&&!i.altKey&&this.#r(i.code)&&i.preventDefault()}),r("keyup",i=>{this.shift=i.shiftKey,this.#i(i.code)}),r("mousemove",i=>this.#o(i)),r("m\
ousedown",i=>{i.preventDefault(),this.#o(i),i.target===t.canvas&&this.#r(`Mouse${i.button}`),i.target===o&&this.#s(i)}),r("mouseup",i=>{this.#o(i),this.#i(`Mous\
e${i.button}`)}),r("wheel",({deltaY:i})=>i&&this.bindings?.actionFor(i<0?"WheelUp":"WheelDown")?.()),r("contextmenu",i=>i.preventDefault()),r("blur",()=>{this.shift=
!1,this.#i(...this.#n.keys())})}client;camera;minimap;bindings;shift=!1;#e={x:innerWidth/2,y:innerHeight/3};#t;#n=new Map;get held(){return[...this.#n.values()].
flatMap(e=>e??[])}get pointer(){return this.#t??this.camera.toMap(this.#e)}aim(){let{x:e,y:t}=this.pointer;this.client.battle?.controls.aim(e,t)}#o(e){this.#e={
x:e.clientX,y:e.clientY},this.shift=e.shiftKey,this.aim()}#s({offsetX:e,offsetY:t,button:o}){let{width:s=0,height:r=0}=this.client.battle?.terrain??{};this.#t={
x:e/this.minimap.clientWidth*s,y:t/this.minimap.clientHeight*r},this.bindings?.actionFor(`Minimap${o}`)?.(),this.#t=void 0}#r(e){if(this.#n.has(e))return!0;let t=this.
bindings?.actionFor(e),o=t?void 0:this.bindings?.held[e];return!t&&!o?!1:(this.#n.set(e,o),this.client.battle?.controls.hold(...this.held),t?.(),!0)}#i(...e){for(let t of e)
this.#n.delete(t)&&this.bindings?.release(t);this.client.battle?.controls.hold(...this.held)}};var Ro=["kills","deaths","damage"],Ii="record.";function Mt(n){let e=[],t=[];for(let o of n.entities.values()){o.has("score.points")&&(e[o.team]=o.get("score.po\
ints"));let s=[...o.kind.slots.keys()].filter(r=>r.startsWith(Ii));s.length!==0&&(t[o.seat]=Object.fromEntries(s.map(r=>[r.slice(Ii.length),o.get(r)])))}return{
scores:e,seats:t}}var rn=(n,e)=>1+(n??[]).filter(t=>t>(n?.[e]??0)).length,ks=(n,e,t)=>m("tr",e,...t.map(o=>m(n,"",o)));function Lo(n,{scores:e,seats:t,titles:o=[]}){
let s=cl(t),r=(f,h="")=>t?.[f]?.[h]??0,i=n.scene.parameters?.bots!=="off"&&!n.scene.absence?.lapse_days,a=Array.from({length:n.scene.seats},(f,h)=>h).filter(f=>i||
n.roster.has(f)||r(f,"deaths")>0).sort((f,h)=>r(h,s[0])-r(f,s[0])),c=f=>{let h=n.roster.get(f),u=h?.forfeited||r(f,"forfeited")?" (gave up)":h?.away?" (away)":"";
return Se(n,f)+u},l=[...s.map(S),...o.length>0?["Titles"]:[]],d=(f,...h)=>{let u=o.filter(C=>C.seat===f).map(({title:C,description:$})=>Object.assign(m("span","\
tag",C),{title:$??""})),w=s.map(C=>String(r(f,C))),v=f===n.seat?"own":n.roster.has(f)?"":"bot";return ks("td",v,[...h,...w,...o.length>0?[m("div","titles",...u)]:
[]])};if(Te(n.scene)){let f=u=>e?.[u]??0,h=a.sort((u,w)=>f(w)-f(u)).map(u=>{let w=we(m("b","place",String(rn(e,u))),Rn(n,u));return d(u,m("span","",w,c(u)),m("b",
"",String(f(u))))});return[m("table","everyone",ks("th","",["Player","Score",...l]),...h)]}return Qe(n).map(f=>{let h=a.filter(v=>n.teamOf(v)===f).map(v=>d(v,c(
v))),u=m("caption","",Be(n,f),m("b","",String(e?.[f]??0))),w=m("table","",u,ks("th","",["Player",...l]),...h);return we(w,ge(n,f))})}function cl(n){let e=new Set(
n?.flatMap(o=>Object.keys(o??{})));e.delete("forfeited");let t=o=>Ro.includes(o)?Ro.indexOf(o):Ro.length;return[...e].filter(o=>Ro.includes(o)||n?.some(s=>s?.[o])).
sort((o,s)=>t(o)-t(s))}function Fi(n,{titles:e=[]}){return e.filter(({seat:t})=>t===n.seat).map(({title:t,description:o=""})=>m("div","panel",m("b","",t),o))}var ll=12,Bo=class{constructor(e,t,o){this.battle=e;this.view=t;this.sound=o;let s=Array.from({length:e.scene.unseated_teams??0},(c,l)=>e.scene.teams+l),r=Te(e.
scene)?Qe(e).slice(0,2):[...Qe(e),...s];this.#e=r.map(c=>({team:c,name:m("span","caption",Be(e,c)),value:m("b",""),bar:m("div","bar")}));let[i="",...a]=this.#e.
map(({team:c,name:l,value:d,bar:f})=>we(m("div","score",l,d,f),ge(e,c)));p("scores").replaceChildren(i,p("clock"),...a)}battle;view;sound;#e;#t="";#n;#o=[];#s=0;#r=Number.
NEGATIVE_INFINITY;update(){let{view:e}=this,[[t],[o]]=[e.having("match.ends_at"),e.having("waves.wave")],[s,r]=[t?.get("match.ends_at"),t?.get("match.score_limi\
t")];k(p("time"),s?ve(e.secondsUntil(s)):"\u221E"),Te(this.battle.scene)&&this.#i();for(let{team:c,name:l,value:d,bar:f}of this.#e){let h=e.having("score.points").
find(v=>v.team===c)?.get("score.points")??0,u=this.#a(c),w=c>=this.battle.scene.teams;if(f.parentElement?.toggleAttribute("hidden",w&&!o),o&&w)k(l,"Wave"),k(d,`${o.
get("waves.wave")} / ${o.get("waves.total")}`),X(f,o.get("waves.wave")/o.get("waves.total",1));else if(u!==void 0){let v=ue(this.battle)?Be(this.battle,c):c===this.
battle.team?"Our":"Their";k(l,`${v} base`),k(d,`${Math.ceil(u*100)}%`),X(f,u)}else k(d,String(h)),X(f,r?h/r:0)}let i=this.#a(this.battle.team),a=o?"Hold the bas\
e":i!==void 0?"Destroy their base":r?`First to ${r}`:"";a&&a!==this.#t&&Ae(a),this.#t=a,k(p("goal"),o?this.#l(o):i!==void 0?this.#c():a),this.#m(),this.#d(i??0)}#i(){
let{battle:e}=this,{scores:t}=Mt(this.view),o=Qe(e).sort((r,i)=>(t?.[i]??0)-(t?.[r]??0)),s=ue(e)?o:[e.team,...o.filter(r=>r!==e.team)];for(let[r,i]of this.#e.entries())
i.team=s[r]??i.team,k(i.name,`${gn(rn(t,i.team))} \xB7 ${Be(e,i.team)}`),i.name.parentElement&&we(i.name.parentElement,ge(e,i.team))}#a(e){let t=this.view.having(
"garrison.fallen").find(r=>r.team===e),o=t?.kind.traits.garrison?.base??"";if(!t||!this.battle.catalog[o]?.health)return;let s=this.view.having("health.points").
find(r=>r.team===e&&r.kind.name===o);return t.get("garrison.fallen")?0:s?Me(s):1}#c(){let e=this.view.having("score.points");return`Points ${Qe(this.battle).map(
o=>e.find(s=>s.team===o)?.get("score.points")).join(" : ")}`}#l(e){let[t,o,s]=[e.get("waves.wave"),e.get("waves.alive"),e.get("waves.next_at")];return t>(this.#n??
t)&&(Ae(t===e.get("waves.total")?"The last wave":`Wave ${t}`),this.sound.chime(392,311,262)),this.#n=t,o||!s?`${o} attacking`:`Next wave in ${ve(this.view.secondsUntil(
s))}`}#m(){let e=Qn(this.battle,this.view),t=e.map(({holder:o})=>o);if(!(t.join()===this.#o.join()&&p("outposts").childElementCount===t.length)){for(let[o,s]of this.#o.
entries()){if(s===t[o]||![s,t[o]].includes(this.battle.team))continue;let r=s!==this.battle.team;Ae(r?"Outpost taken":"Outpost lost"),this.sound.chime(...r?[440,
660]:[440,330])}this.#o=t,p("outposts").replaceChildren(...e.map(({color:o})=>we(m("i",""),o)))}}#d(e){e<this.#s&&-this.view.secondsUntil(this.#r)>ll&&(this.#r=
this.view.tick,Ae("Our base is under attack"),this.sound.chime(622,440,622,440)),this.#s=e}};var dl=5,ml=7e3,$o=class{constructor(e,t,o){this.battle=e;this.view=t;this.sound=o;this.#e=new Bo(e,t,o),p("feed").replaceChildren(),k(p("fate"),"Get ready"),t.
on("event",s=>this.#o(s))}battle;view;sound;#e;#t="";update(e,t){let{view:o}=this;k(p("ping"),e===void 0?"":`${e} ms`),this.#e.update(),this.#n(t);let s=o.having(
"controls.driven").some(i=>i.get("controls.driven")),r=o.having("spawner.respawn_at")[0]?.get("spawner.respawn_at");p("respawn").toggleAttribute("hidden",s||!r),
k(p("countdown"),`Back in ${Math.max(1,Math.ceil(o.secondsUntil(r??0)))}`)}#n(e){if(p("scoreboard").toggleAttribute("hidden",!e),!e)return;let t=Mt(this.view),o=JSON.
stringify([t,...this.battle.roster]);o!==this.#t&&p("scoreboard").replaceChildren(...Lo(this.battle,t)),this.#t=o}#o({name:e,values:{killer:t=-1,victim:o=-1,reason:s=0,
amount:r=0}}){e==="hurt"&&p("wound").animate({opacity:[Math.min(1,.3+r/120),0]},450),e==="killed"&&o>=0&&this.#s(t,o),!(e!=="place_refused"&&e!=="order_refused")&&
(Ae((e==="place_refused"?_r:Wr)[s]??"Refused"),this.sound.buzz())}#s(e,t){let{battle:o}=this,s=e<0||e===t,r=d=>we(m("b","",Se(o,d)),Rn(o,d)),{killed:i="destroye\
d"}=je(o.scene.game),a=s?[r(t),` was ${i}`]:[r(e),` ${i} `,r(t)],c=m("li",e===o.seat||t===o.seat?"own":"",...a),l=p("feed");l.append(c),l.childElementCount>dl&&
l.firstElementChild?.remove(),setTimeout(()=>c.remove(),ml),t===o.seat?k(p("fate"),S(i)+(s?"":` by ${Se(o,e)}`)):e===o.seat&&(Ae(`${Se(o,t)} ${i}`),this.sound.chime(
523,659,784))}};var fl=.026;function Ni(n,e,t,o,s,r){let i=new Nt(e.view),a=p("panels");a.replaceChildren();let c=je(e.scene.game).open({battle:e,view:i,camera:o,sound:s,input:t,
panels:a}),l=new $o(e,i,s);t.bindings=c.bindings;let d=performance.now(),f=0;function h(u){if(r.aborted)return;requestAnimationFrame(h);let w=P((u-d)/1e3,0,.1);
d=u,f=q(f,w,.02),f>fl&&(o.pixelBudget=o.canvas.width*o.canvas.height/2,f=0),o.fit(),i.advance(u),c.frame(w),t.aim(),l.update(n.ping,t.held.includes("scoreboard"))}
ne("battle"),requestAnimationFrame(h)}function ji(n,e){let t=new xt(n,p("battle-lines")),[o,s]=[p("battle-say"),p("battle-line")],r="battle",i=l=>{r=l,k(p("battle-channel"),l==="team"?"Team":"All"),
o.hidden=!1,s.focus()},a=()=>{o.hidden=!0,s.blur()};a(),n.on("chat",l=>l.channel!=="lobby"&&t.hear(l),e);let c=l=>{!l.code.endsWith("Enter")||l.repeat||(l.preventDefault(),
i(l.shiftKey?"team":"battle"))};addEventListener("keydown",c,{signal:e}),addEventListener("mousedown",a,{signal:e}),o.onmousedown=l=>l.stopPropagation(),o.onkeydown=
l=>{l.stopPropagation(),l.key==="Escape"&&a(),l.key==="Tab"&&(l.preventDefault(),i(r==="team"?"battle":"team"))},o.onsubmit=l=>{l.preventDefault(),t.say(r,s),a()}}function Hi(n,{result:e,reason:t,message:o}){let s=e?.winner??-1,i=e?hl(n,e):t==="forfeited"?"Surrendered":"Battle stopped";k(p("verdict"),i),p("verdict").dataset.
verdict=i;let a=Te(n.scene)?"wins":`${s<n.scene.teams?"hold":"take"} the field`;k(p("verdict-detail"),o??(s<0?"":`${Be(n,s)} ${a}`)),p("honours").replaceChildren(
...e?Fi(n,e):[]),p("results").replaceChildren(...Lo(n,e??Mt(n.view))),ne("result")}function hl(n,{winner:e,scores:t}){if(ue(n))return e<0?"Draw":"Battle over";if(e===
n.team)return"Victory";let o=rn(t,n.team);return Te(n.scene)&&o>1?`${gn(o)} place`:e<0?"Draw":"Defeat"}function Oe(n,e,...t){k(p("problem"),n),k(p("problem-deta\
il"),e),p("remedies").replaceChildren(...t.map(([o,s],r)=>E(r?"secondary":"primary",()=>s(),o))),ne("problem")}function qi({code:n,reason:e,refusal:t},o,s){if(n===
be.wrongProtocol)Oe("This page is out of date","The server runs another version.",["Reload",()=>location.reload()]);else if(n===be.replaced)Oe("Playing elsewher\
e","Another window or device took over this player.",["Play here",o],["Play as somebody else",s]);else if(n===be.banned){let r=Uo(t?.message??e,t?.retry_after);
Oe("This account is banned",r,["Try again",o],["Use another account",s])}else if(n===be.kicked)Oe("Removed by an operator",e,["Come back",o]);else if(t)Oe("Not \
signed in",ce(new G(t)),["Try again",o]);else{let r=e?`The connection closed: ${e}.`:"The server cannot be reached.";Oe("Connection lost",r,["Reconnect",o])}}function _i(n,e){let t=()=>{let o=n.battle?.roster.get(n.battle.seat)?.at_stake??!1;p("leave").hidden=o,p("surrender").hidden=!o,p("share").hidden=!n.standing?.
code};t(),n.on("roster",t,e),n.on("standing",t,e),e.addEventListener("abort",kt),p("leave").onclick=()=>n.leave(),p("share").onclick=()=>To(n.standing?.code??"",
n.battle),p("surrender").onclick=()=>Pt("Surrender?","It counts as a loss, and you earn nothing.","Surrender",()=>n.surrender())}var Io=new I("battle"),zi=()=>Io.value,Fo=class{constructor(e,t,o){this.client=e;this.showHub=t;e.on("battle",s=>this.#s(s)),e.on("ended",s=>this.#i(s)),e.on("r\
efused",s=>this.#a(s)),e.on("reward",s=>this.#c(s)),e.on("standing",({other:s,code:r})=>{(s||r)&&(en.value=void 0)}),o.addEventListener("abort",()=>this.#r()),p(
"change").onclick=t,p("again").onclick=()=>this.#o()}client;showHub;#e;#t;#n;begin(){Io.value=void 0,tn.value?this.#o():this.showHub()}#o(){let e=en.value;e?.way!==
"play"&&this.showHub(),e&&He(this.client,e).catch(re)}#s(e){let{client:t}=this;if(e.id!==this.#n&&p("reward").replaceChildren(),Io.value=this.#n=e.id,tn.value=void 0,
!this.#e){let o=new AbortController;this.#e={input:new Ao(t,vo,p("minimap"),o.signal),stop:o},ji(t,o.signal),_i(t,o.signal)}this.#t?.stop.abort(),this.#t={battle:e,
stop:new AbortController},Ni(t,e,this.#e.input,vo,qe,this.#t.stop.signal)}#r(){let e=this.#t?.battle;return this.#t?.stop.abort(),this.#e?.stop.abort(),this.#t=
this.#e=void 0,e}#i(e){Io.value=void 0;let t=this.#r();if(p("again").hidden=!en.value,t&&e.reason!=="left"){Hi(t,e);return}this.showHub(),e.message&&fe(De(e.message))}#a({
code:e,message:t}){tn.value=void 0,!this.#e&&(/^(unknown|bad)_/.test(e)?Oe("No such battle",De(t),["Choose again",this.showHub]):Oe("No seat",De(t),["Try again",
()=>this.#o()],["Back",this.showHub]))}#c(e){e.battle===this.#n&&p("reward").replaceChildren(...fi(e))}};var Ps=n=>n.querySelector("meta[name=build]")?.content,No,Ms;function Ts(n){clearTimeout(Ms),No=n===Ps(document)?void 0:n,n===Ps(document)&&sessionStorage.removeItem(
"reloaded"),No&&Vi(No)}async function Vi(n){let e=await ul();n===No&&(clearTimeout(Ms),e===n&&Date.now()-Number(sessionStorage.getItem("reloaded"))>6e4?(sessionStorage.
setItem("reloaded",String(Date.now())),location.reload()):Ms=setTimeout(()=>Vi(n),3e3))}async function ul(){try{let n=await fetch(location.href,{cache:"no-store",
signal:AbortSignal.timeout(3e3)});return Ps(new DOMParser().parseFromString(await n.text(),"text/html"))}catch{return}}function Ss(n){let e=new URL("ws",location.href).href.replace(/^http/,"ws"),t=new $t({url:e,...n});Object.assign(window,{fogline:t});let o=new AbortController;o.
signal.onabort=()=>{t.close(),Ko(),Do(void 0),Ts(void 0)};let s=c=>{o.abort(),Ds(),an(c)},r=new Co(t,s,o.signal),i=new Fo(t,()=>r.show(),o.signal);$i(t,o.signal),
Ti(t,o.signal);let a=()=>Us(t);t.on("tokens",a),t.on("profile",a),t.on("announcement",Ws);for(let c of["welcome","reconnected"])t.on(c,({page:l})=>Ts(l));for(let c of[
"reconnecting","reconnected","paused","ended"])t.on(c,()=>Do(t));return new Promise((c,l)=>{t.on("welcome",()=>{n.battle||i.begin(),c(t)}),t.on("closed",d=>{o.abort(),
!t.welcome&&!n.token&&d.code!==be.wrongProtocol?l(pl(d)):d.refusal?.code==="bad_token"?s("You have been signed out. Please sign in again."):qi(d,Os,an)})})}var pl=({
refusal:n,reason:e})=>new G(n??{code:"unavailable",message:e||"the server cannot be reached"});async function Os(){let n=qt();if(!n)return void an();let e=zi();
return ne(e?"returning":"connecting"),Ss({token:n.token,refreshToken:n.refresh_token,battle:e})}function an(n){Jo({notice:n,signIn:Ss,kept:qt(),resume:Os}),Qt()}
async function gl(){let n=Gs(),e=qt();if(n?.purpose==="sign_in")ne("connecting"),await n.login.then(t=>Ss({login:t})).catch(t=>{an(),re(t)});else if(e&&Mn(e))an();else{
let[t,o]=await Promise.all([Os(),n?.login]);if(!t||!o)return;await t.request("link",o),fe("You can now sign in to this account from anywhere.")}}gl().catch(re);
