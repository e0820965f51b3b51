function Pe(n,t){let e=n.per||1;return n.unit==="px/tick"?e*t/1e3:n.unit==="turn"?e/360:e}var Ye=class{name;traits;placedBy;slots=new Map;constructor(t,e){this.
name=t.name,this.traits=t.traits??{};let o=t.fields?.filter(({name:s,unit:r})=>r==="px"&&/^\w+\.x$/.test(s))??[];this.placedBy=(o.find(({name:s})=>s==="body.x")??
o[0])?.name.slice(0,-2);for(let s of[!1,!0])for(let[r,i]of((s?t.private:t.fields)??[]).entries()){let a=i.smooth||i.unit==="px"||i.unit==="turn";this.slots.set(
i.name,{field:i,index:r,isPrivate:s,continuous:a,steps:Pe(i,e)})}}};var Mr=(n,t,e,o)=>Sr(16,n,t,[e,o]),Tr=(n,t,e)=>Sr(17,n,t,e);function Sr(n,t,e,o){let s=o.map(r=>r<<1^r>>31);return Uint8Array.from([n,...[t,e,...s].flatMap(Or)])}
function Or(n){return n>>>7?[n&127|128,...Or(n>>>7)]:[n]}var ic=250,ac=64,qn=class{constructor(t,e){this.scene=t;this.send=e;this.#i=setInterval(()=>{this.#r+=t.tick_ms,(this.#s||this.#r+t.tick_ms>ic)&&this.#c()},t.tick_ms)}scene;send;#t=0;#e=0;#n=0;#o=0;#s=!1;#r=0;#i;hold(...t){
let e=this.#a(t);e!==this.#e&&(this.#e=e,this.#c())}aim(t,e){this.#s||=Math.round(t)!==this.#n||Math.round(e)!==this.#o,this.#n=Math.round(t),this.#o=Math.round(
e)}command(t,e={},o=[]){let s=this.scene.schema.commands??[],r=s.findIndex(l=>l.name===t);if(r<0)return!1;let i=s[r]?.fields??[],a=i.map(l=>Math.round((e[l.name]??
0)*Pe(l,this.scene.tick_ms))),c=s[r]?.list;return o.length>(c?ac-i.length:0)?!1:(c&&a.push(...o.map(l=>Math.round(l*Pe(c,this.scene.tick_ms)))),this.#l(Tr(++this.#t,
r,a)))}resume(t){this.#e=this.#a(t.scene.schema.keys?.filter((e,o)=>t.#e&1<<o)??[]),this.#t=0,this.aim(t.#n,t.#o),this.#c()}stop(){clearInterval(this.#i),this.#i=
void 0}#a(t){return this.scene.schema.keys?.reduce((e,o,s)=>t.includes(o)?e|1<<s:e,0)??0}#c(){this.#s=!1,this.#r=0,this.#l(Mr(++this.#t,this.#e,this.#n,this.#o))}#l(t){
return this.#i!==void 0&&this.send(t)}};var $t=class n{constructor(t,e,o,s,r=[],i=new Uint8Array){this.width=t;this.height=e;this.cell=o;this.heights=s;this.textures=r;this.ground=i;this.columns=Math.
ceil(t/o),this.rows=Math.ceil(e/o)}width;height;cell;heights;textures;ground;columns;rows;static of(t){let e=o=>Uint8Array.from(atob(o??""),s=>s.charCodeAt(0));
return new n(t.width,t.height,t.cell,e(t.heights),t.textures,e(t.ground))}cellHeight(t,e){return this.heights[this.#t(t,e)]??0}textureAt(t,e){return this.textures[this.
ground[this.#t(Math.floor(t/this.cell),Math.floor(e/this.cell))]??0]}nearest({x:t,y:e}){return{x:Math.max(0,Math.min(this.width,t)),y:Math.max(0,Math.min(this.height,
e))}}clears(t,e){let o=Math.ceil(Math.hypot(e.x-t.x,e.y-t.y)/this.cell);for(let s=1;s<o;s++){let r=i=>t[i]+(e[i]-t[i])*s/o;if(r("z")<this.heightAt(r("x"),r("y")))
return!1}return!0}#t(t,e){let o=Math.max(0,Math.min(this.columns-1,t));return Math.max(0,Math.min(this.rows-1,e))*this.columns+o}heightAt(t,e){let o=t/this.cell-
.5,s=e/this.cell-.5,r=Math.floor(o),i=Math.floor(s),a=o-r,c=this.cellHeight(r,i)*(1-a)+this.cellHeight(r+1,i)*a,l=this.cellHeight(r,i+1)*(1-a)+this.cellHeight(r+
1,i+1)*a;return c+(l-c)*(s-i)}};var Vt=class{#t={};on(t,e,o){let s=this.#t[t]??new Set;this.#t[t]=s.add(e);let r=()=>s.delete(e);return o?.aborted&&r(),o?.addEventListener("abort",r),r}next(t){
return new Promise(e=>{let o=this.on(t,(...s)=>{o(),e(s[0])})})}emit(t,...e){for(let o of this.#t[t]??[])o(...e)}};var Je=class extends Error{};function lt(n){throw new Je(n)}var Cr=n=>n<=4294967295?n:lt("a number is over 32 bits"),Qe=(n,t)=>t<<-(n.wrap??0)>>>-(n.wrap??0)|0,
Xe=(n,t)=>t<<-(n.wrap??0)>>-(n.wrap??0),jn=class{constructor(t){this.bytes=t}bytes;#t=0;get done(){return this.#t===this.bytes.length}byte(){return this.bytes[this.#t++]??
lt("the batch ends early")}uvarint(){for(let t=0,e=1;;e*=128){let o=this.byte();if(t=Cr(t+(o&127)*e),o<128)return t}}take(t){return t>this.bytes.length-this.#t&&
lt("a section is longer than the batch"),this.#t+=t,this.bytes.subarray(this.#t-t,this.#t)}},Hn=class{constructor(t){this.bytes=t}bytes;#t=0;bit(){return(this.bytes[this.#t>>
3]??lt("a section ends early"))>>7-(this.#t++&7)&1}unsigned(t=0){let e=t;for(;!this.bit();)e++;let o=1;for(;e-- >0;)o=o*2+this.bit();return Cr(o-2**t)}signed(t=0){
let e=this.unsigned(t);return e>>>1^-(e&1)}whole(t,e){let o=this.signed(t.order);return Qe(t,t.recent&&!t.wrap?o+e:o)}};var zn=class{constructor(t,e,o){this.id=t;this.kind=e;this.view=o}id;kind;view;shared=[];private;upcoming;has(t){let e=this.kind.slots.get(t);return e!==void 0&&
(!e.isPrivate||this.private!==void 0)}get(t,e=0){let o=this.kind.slots.get(t),s=o&&(o.isPrivate?this.private:this.shared)?.[o.index];if(!o||s===void 0)return e;
let r=o.continuous&&!o.isPrivate?this.upcoming?.[o.index]:void 0,i=r===void 0?0:Xe(o.field,r-s);return(s+i*this.view.fraction)/o.steps}get team(){return this.get(
"object.team",-1)}get seat(){return this.get("object.seat",-1)}get remembered(){return this.get("fog.remembered")!==0}};function Es(n,t,e,o){let s=t.map(cc);for(let i=0;n.bit();i++){i+=n.unsigned();let a=s[i]??lt("a change is past the last object");s[i]=n.bit()?void 0:lc(n,a)}let r=s.
filter(i=>i!==void 0);for(let i=t.at(-1)?.id??0;n.bit();)i=i+n.signed()+1>>>0,r.push(dc(n,i,e,o));return r.sort((i,a)=>i.id-a.id),r.some((i,a)=>i.id===r[a-1]?.id)&&
lt("an id was created while held"),r}function cc(n){let{fields:t,values:e,slopes:o}=n;return o.some(Boolean)?{...n,values:t.map((s,r)=>Qe(s,(e[r]??0)+(o[r]??0)))}:
n}function lc(n,t){let e=[...t.values],o=[...t.slopes],s=[];for(let[r,i]of t.fields.entries())if(i.smooth){let a=n.signed();e[r]=Qe(i,(e[r]??0)+a),o[r]=Xe(i,(o[r]??
0)+a)}else s.push([r,i]);for(let r=0;n.bit();r++){r+=n.unsigned();let[i,a]=s[r]??lt("a change is past the last field");e[i]=Qe(a,(e[i]??0)+n.signed())}return{...t,
values:e,slopes:o}}function dc(n,t,e,o){let s=n.unsigned(),r=e[s]??lt("a kind is not in the schema"),i=[],a=[];for(let c of r)i.push(n.whole(c,o)),a.push(c.smooth?
Xe(c,n.signed()):0);return{id:t,kind:s,fields:r,values:i,slopes:a}}var As=1,Rs=2,le={objects:1,marks:2,events:3,private:4,privateEvents:5},Er=5,mc=Uint8Array.of(0),de={epoch:0,tick:0,objects:[],privateObjects:[],marks:new Set,events:[],
privateEvents:[],ack:0},Rr=n=>n[0]===As||n[0]===Rs,Ze=class{#t;#e;#n;#o=de;#s=!1;constructor(t){this.#t=t.kinds?.map(e=>e.fields??[])??[],this.#e=t.kinds?.map(e=>e.
private??[])??[],this.#n=t.events??[]}apply(t){let e;try{e=this.#r(new jn(t))}catch(o){if(!(o instanceof Je))throw o;e="malformed"}return e!=="stale"&&(this.#s=
typeof e=="object"),typeof e=="object"&&(this.#o=e),e}#r(t){let[e,o,s]=[t.byte(),t.uvarint(),t.uvarint()];if(e!==As&&e!==Rs)return"malformed";if(o<this.#o.epoch)
return"stale";if(e===As){if(!this.#s||o>this.#o.epoch||s>this.#o.tick+1)return"gap";if(s<=this.#o.tick)return"stale"}let r=e===Rs?de:this.#o,i=fc(t),a=l=>new Hn(
i.get(l)??mc),c=a(le.private);return{epoch:o,tick:s,objects:Es(a(le.objects),r.objects,this.#t,s),marks:hc(a(le.marks),r.marks),events:Ar(a(le.events),this.#n,s),
privateObjects:Es(c,r.privateObjects,this.#e,s),ack:i.has(le.private)?r.ack+c.signed()>>>0:r.ack,privateEvents:Ar(a(le.privateEvents),this.#n,s)}}};function fc(n){
let t=new Map;for(;!n.done;){let e=n.byte();t.has(e)&&Object.values(le).includes(e)&&lt("a section appears twice"),t.set(e,n.take(n.uvarint()))}return t}function hc(n,t){
let e=new Set(t);for(let o=0;n.bit();)o=o+n.unsigned(Er)>>>0,e.delete(o)||lt("a mark was removed while not held");for(let o=0;n.bit();)o=o+n.unsigned(Er)>>>0,e.
has(o)&&lt("a mark was created while held"),e.add(o);return e}function Ar(n,t,e){let o=[];for(;n.bit();){let s=n.unsigned(),r=t[s]??lt("an event is not in the s\
chema");o.push({kind:s,signal:r,values:r.fields?.map(i=>n.whole(i,e))??[]})}return o}var me=class extends Vt{constructor(e,o){super();this.scene=e;this.kinds=o}scene;kinds;entities=new Map;marks=new Map;frame=de;fraction=0;get tick(){return this.
frame.tick+this.fraction}secondsUntil(e){return(e-this.tick)*this.scene.tick_ms/1e3}having(e){return[...this.entities.values()].filter(o=>o.has(e))}apply(e){let{
entities:o,marks:s}=this,r=this.frame!==de&&e.tick===this.frame.tick,i=this.#t(e);this.marks=new Map([...e.marks].map(a=>[a,s.get(a)??this.#e(a)])),this.frame=e;
for(let a of o.values())this.entities.get(a.id)!==a&&this.emit("remove",a);for(let a of i)this.emit(o.get(a.id)===a?"update":"create",a);for(let a of s.values())
this.marks.has(a.id)||this.emit("markRemove",a);for(let a of this.marks.values())s.has(a.id)||this.emit("markCreate",a);if(!r)for(let a of[...e.events,...e.privateEvents])
this.emit("event",this.#n(a));this.emit("tick",e)}#t(e){let o=new Map(e.privateObjects.map(i=>[i.id,i.values])),s=new Map,r=[];for(let{id:i,kind:a,values:c}of e.
objects){let l=this.kinds[a];if(!l)continue;let d=this.entities.get(i),f=d?.kind===l?d:new zn(i,l,this),h=o.get(i);(f!==d||!Lr(f.shared,c)||!Lr(f.private,h))&&r.
push(f),f.shared=c,f.private=h,f.upcoming=void 0,s.set(i,f)}return this.entities=s,r}#e(e){let{width:o,mark_size:s}=this.scene.map,r=Math.ceil(o/s);return{id:e,
size:s,x:(e%r+.5)*s,y:(Math.floor(e/r)+.5)*s}}#n({signal:e,values:o}){let s=e.fields?.map((r,i)=>[r.name,(o[i]??0)/Pe(r,this.scene.tick_ms)]);return{name:e.name,
values:Object.fromEntries(s??[])}}};function Lr(n,t){return n===t||n!==void 0&&t!==void 0&&n.every((e,o)=>e===t[o])}var Vn=class{id;seat;team;scene;kinds;catalog;terrain;scenery;view;controls;roster=new Map;constructor({id:t,seat:e,team:o,scene:s},r){this.id=t,this.seat=e,this.
team=o,this.scene=s,this.kinds=(s.schema.kinds??[]).map(i=>new Ye(i,s.tick_ms)),this.catalog=Object.fromEntries(this.kinds.map(({name:i,traits:a})=>[i,a])),this.
terrain=$t.of(s.map),this.scenery=(s.map.scenery??[]).flatMap(i=>{let a=this.kinds[i.kind];return a?[{...i,kind:a}]:[]}),this.view=new me(s,this.kinds),this.controls=
new qn(s,r)}continuesIn({id:t,seat:e,scene:o}){return t===this.id&&e===this.seat&&JSON.stringify(o)===JSON.stringify(this.scene)}teamOf(t){return t%this.scene.teams}};var It={replaced:4e3,wrongProtocol:4001,tokenRefused:4002,kicked:4004,banned:4005},tn={name:24,chat:280,leastPassword:8,password:128};var Wn=class{constructor(t){this.first=t}first;gateways=[];#t=-1;#e=[];#n=[];reset(){this.#t=-1,this.#n=[]}lose(t){this.#n=[...this.#n.filter(e=>e!==t),t],this.#e=
[]}next(){let t=0;if(this.#e.length===0){let o=new Set([...this.gateways.flatMap(r=>this.#o(r)),this.first]);this.#e=[...[...o].filter(r=>!this.#n.includes(r)),
...this.#n];let s=Math.min(250*2**this.#t,2e3);++this.#t>0&&(t=s*(1+Math.random())/2)}let e=Math.min(1500*2**this.#t,6e3);return{url:this.#e.shift()??this.first,
pauseMs:t,patienceMs:e}}#o(t){return(/^(wss|https):/.test(this.first)?/^https:\/\//:/^https?:\/\//).test(t)?[`${t.replace(/^http/,"ws").replace(/\/$/,"")}/ws`]:
[]}};var pc=[...Object.values(It),1002,1007,1008,1009],gc=["banned","bad_token"],Br={code:1006,reason:"the server does not answer"},yc=500,bc={ping:2,answer:3},wc={ping:4,
answer:10},vc=4,xc=2,kc=1e4,Gn=class extends Vt{constructor(e,o){super();this.options=e;this.expecting=o;if(this.#t=new Wn(e.url),this.#e=e.reconnectMs??12e4,!(this.#e>=
0))throw new RangeError(`reconnectMs must be 0 or more, not ${e.reconnectMs}`);this.#n=e.login,this.#o=e.token,this.#s=e.refreshToken,this.battle=e.battle,this.#a=
e.battle!==void 0&&this.#e>0,this.#u(e.url,kc)}options;expecting;ping;online=!1;battle;#t;#e;#n;#o;#s;#r;#i="";#a;#c=!1;#l;#m;#d=0;#f=0;#h=0;send(e){return!this.
online||this.#r?.readyState!==this.#r?.OPEN?!1:(this.#r?.send(e instanceof Uint8Array?e:JSON.stringify(e)),!0)}adopt({token:e,refresh_token:o}){this.#n=void 0,this.#o=
e,this.#s=o,this.emit("tokens",{token:e,refresh_token:o})}close(){clearTimeout(this.#m),this.#x()}#u(e,o){let{name:s,WebSocket:r=WebSocket}=this.options,i=new r(
e);this.#r=i,this.#i=e,this.#l=setTimeout(()=>this.#b(Br),o),i.binaryType="arraybuffer",i.onopen=()=>{let c={type:"hello",protocol:1,name:s,login:this.#n,token:this.#o,
refresh_token:this.#s,battle:this.battle};i.send(JSON.stringify(c))},i.onerror=()=>{};let a;i.onclose=({code:c,reason:l})=>this.#b({code:c,reason:l,...a&&{refusal:a}}),
i.onmessage=({data:c})=>{if(this.#f=this.#h=0,typeof c!="string")return this.emit("binary",new Uint8Array(c));let l=JSON.parse(c);l.type==="error"&&(!this.online||
gc.includes(l.code))?a=l:this.#g(l)}}#g(e){switch(e.type){case"welcome":this.online=!0,this.#t.gateways=e.gateways??[],this.#a=this.#e>0,this.#d=0,this.#y();break;case"\
tokens":this.#o=e.token,this.#s=e.refresh_token;break;case"error":if(!this.online)return;break;case"gateways":this.#t.gateways=e.urls??[];break;case"pong":this.
ping=$r()-e.id>>>0;break}this.emit("message",e),(e.type==="welcome"||e.type==="tokens")&&this.adopt(e)}#y(){clearTimeout(this.#l),this.#l=setTimeout(()=>{this.#d++,
this.#f++,this.#y()},yc),this.#d===xc&&this.#p();let e=this.#a&&this.expecting()?bc:wc;this.#f>=e.ping&&this.#h++>=e.answer?this.#b(Br):(this.#h===1||this.#d%vc===
0)&&this.send({type:"ping",id:$r()})}#p(){clearTimeout(this.#m),this.#m=void 0,this.#c=!1,this.#t.reset()}#b(e){let o=this.online;if(this.#x(),!this.#a||this.#c||
pc.includes(e.code)){this.#v(e);return}this.#m??=setTimeout(()=>this.#k(e),Math.min(this.#e,2**31-1)),o&&this.#t.lose(this.#i),this.#w(),o&&this.emit("lost",e)}#w(){
let{url:e,pauseMs:o,patienceMs:s}=this.#t.next();this.#l=setTimeout(()=>{try{this.#u(e,s)}catch{this.#w()}},o)}#k({code:e}){this.#c=!0,this.online||this.#v({code:e,
reason:`no gateway answered for ${this.#e/1e3} s`})}#v(e){this.close(),this.emit("closed",e)}#x(){clearTimeout(this.#l);let e=this.#r;this.online=!1,this.#r=this.
ping=void 0,e&&(e.onopen=e.onmessage=e.onclose=null,e.close(1e3))}},$r=()=>performance.now()>>>0;var ot=class extends Error{name="RequestError";code;retryAfter;constructor({code:t,message:e,retry_after:o}){super(e),this.code=t,this.retryAfter=o}},Un=class{constructor(t){
this.send=t}send;#t=new Map;#e=0;#n=!1;make(t,e){return new Promise((o,s)=>{let r=++this.#e,i={type:"request",id:r,op:t,args:e};if(this.#n)throw Ir();if(new TextEncoder().
encode(JSON.stringify(i)).length>4096)throw new ot({code:"bad_request",message:"a request may have at most 4096 bytes"});let a={message:i,sent:!1,resolve:o,reject:s};
this.#t.set(r,a),a.sent=this.send(i)})}flush(){for(let t of this.#t.values())t.sent||=this.send(t.message)}answer({id:t,result:e,error:o}){let s=this.#t.get(t);
this.#t.delete(t),o?s?.reject(new ot(o)):s?.resolve(e??{})}lose(){let t={code:"unavailable",message:"the connection was lost before the answer came"};for(let[e,
{sent:o}]of this.#t)o&&this.answer({id:e,error:t})}close(){this.#n=!0;for(let{reject:t}of this.#t.values())t(Ir());this.#t.clear()}},Ir=()=>new ot({code:"closed",
message:"the client is closed"});function en(){return crypto.getRandomValues(new Uint32Array(4)).join("-")}var Pc=32,nn=class extends Vt{welcome;tokens;profile;standing;battle;pause;#t;#e=new Un(t=>this.#t.send(t));#n;#o=0;#s=!1;#r=!1;#i;#a;#c=!1;constructor(t){super();
let e=new Gn(t,()=>this.battle!==void 0||this.#i!==void 0);e.on("message",o=>this.#m(o)),e.on("binary",o=>this.#g(o)),e.on("tokens",o=>{this.tokens=o,this.emit(
"tokens",o)}),e.on("lost",o=>{this.#e.lose(),this.#s=!1,this.#r=!0,this.emit("reconnecting",o)}),e.on("closed",o=>{this.close(),this.emit("closed",o)}),this.#t=
e}get ping(){return this.#t.ping}get reconnecting(){return this.#r}play(t,e,{parameters:o,vehicle:s}={}){this.#i={type:"play",game:t,mode:e,parameters:o,vehicle:s},
this.#c=!1,this.#p(this.#i)}leave(){this.#l("leave")}surrender(){this.#l("surrender")}async request(t,...[e]){let o=await this.#e.make(t,e);return(t==="change_p\
assword"||t==="sign_out_everywhere")&&this.#t.adopt(o),o}close(){this.#s=this.#r=!1,this.#y(),this.#t.close(),this.#e.close()}#l(t){this.#i=void 0,this.#a=this.#t.
battle===void 0?void 0:t,this.#p({type:t})}#m(t){switch(t.type){case"welcome":this.#d(t);break;case"reply":this.#e.answer(t);break;case"profile":this.profile=t,
this.emit("profile",t);break;case"standing":this.standing=t,this.emit("standing",t);break;case"games":this.welcome&&(this.welcome.games=t.games),this.emit("game\
s");break;case"friends":this.emit("friends",t);break;case"chat":this.emit("chat",t);break;case"reward":this.emit("reward",t);break;case"battle":this.#f(t);break;case"\
roster":if(!this.battle)break;this.battle.roster=new Map(t.seats?.map(e=>[e.seat,e])),this.emit("roster",this.battle);break;case"paused":this.#h(t);break;case"a\
nnouncement":this.emit("announcement",t.message);break;case"ended":this.#y(),this.#u(),this.emit("ended",t);break;case"error":{let e=this.#c&&t.code==="in_battl\
e";if(this.#c=!1,e)break;this.#i=void 0,this.emit("refused",t);break}}this.#r&&this.#s&&this.welcome&&(this.#r=!1,this.emit("reconnected",this.welcome))}#d(t){let e=!this.
welcome;this.welcome=t,this.#t.battle===void 0&&(this.#c=this.#i!==void 0,this.#u()),this.#e.flush(),e&&this.emit("welcome",t)}#f(t){let e=this.battle,o=this.#t.
battle===t.id;o||(this.#i=void 0,this.#a=void 0),this.#t.battle=t.id,this.#n=new Ze(t.scene.schema),this.#o=0;let s=e?.continuesIn(t)?e:new Vn(t,r=>this.#p(r));
this.battle=s,s!==e&&e?.controls.stop(),this.#u(),e&&o&&(s.roster=e.roster,s.controls.resume(e.controls)),this.pause&&this.#h({paused:!1}),s!==e&&this.emit("bat\
tle",s)}#h(t){this.pause=t.paused?t:void 0,this.emit("paused",t)}#u(){this.#s||(this.#s=!0,this.#a&&this.#p({type:this.#a}),this.#i&&this.#p(this.#i))}#g(t){if(!this.#n||
!Rr(t))return;let e=this.#n.apply(t);typeof e=="object"?(this.#o=0,this.battle?.view.apply(e)):e!=="stale"&&this.#o++%Pc===0&&this.#p({type:"resync"})}#y(){this.
battle?.controls.stop(),this.battle=this.#n=this.pause=this.#t.battle=void 0,this.#a=void 0}#p(t){return this.#s&&this.#t.send(t),this.#s}};function Pt(n,t,e=0){let o=Math.max(0,-n.secondsUntil(t.get("fog.since"))-e),s=t.kind.traits.projectile?.gravity??0,r=i=>t.get(`projectile.${i}`)+t.get(`project\
ile.v${i}`)*o;return{x:r("x"),y:r("y"),z:r("z")-s*o*o/2}}var Mc=.008;function Ls(n,t,e,o=3){for(let s=0;s<=o;s+=Mc){let r=Pt(n,t,-s),i=e.heightAt(r.x,r.y);if(r.
z<=i)return{...r,z:i,seconds:s}}}function Bs(n,t,e){let{placedBy:o,traits:s}=t.kind;if(o===void 0)return;if(o==="projectile")return Pt(n,t);let[r,i]=[t.get(`${o}\
.x`),t.get(`${o}.y`)];return{x:r,y:i,z:e.heightAt(r,i)+t.get(`${o}.lift`,s.flight?.altitude??0)}}var on=class{constructor(t){this.tickMs=t}tickMs;#t=[];#e=0;#n=Number.NEGATIVE_INFINITY;#o=0;arrived(t,e){let o=e-t*this.tickMs,s=Math.abs(o-(this.#t.at(-1)??o))>
400;this.#t=s?[o]:[...this.#t.slice(-63),o];let r=[...this.#t].sort((i,a)=>i-a);this.#e=(r[Math.floor(r.length*.9)]??0)+this.tickMs}tickAt(t){let e=this.#e-this.#n,
o=Math.max(0,t-this.#o)*.1;return this.#n=Math.abs(e)>400?this.#e:this.#n+Math.max(-o,Math.min(o,e)),this.#o=t,(t-this.#n)/this.tickMs}};var Tc=64,sn=class extends me{constructor(e,o=()=>performance.now()){super(e.scene,e.kinds);this.now=o;this.#e=new on(e.scene.tick_ms),e.on("tick",s=>this.#s(s)),
e.frame!==de&&this.#s(e.frame)}now;#t=[];#e;#n=-1;advance(e=this.now()){let o=this.#e.tickAt(e);for(;this.#t[0]&&this.#o(this.#t[0],o);)this.#r();let s=this.#t[0];
if(s?.tick===this.frame.tick+1){this.fraction=Math.max(this.fraction,o-this.frame.tick);for(let{id:r,kind:i,values:a}of s.objects){let c=this.entities.get(r);c&&
c.kind===this.kinds[i]&&!Oc(c,a)&&(c.upcoming=a)}}}#o(e,o){return e.tick<=o||e.epoch!==this.frame.epoch||e.epoch!==this.#n}#s(e){e.epoch!==this.#n&&(this.#e=new on(
this.scene.tick_ms)),this.#n=e.epoch,this.#e.arrived(e.tick,this.now()),this.#t.push(e)>Tc&&this.#r()}#r(){let e=this.#t.shift();this.fraction=0,e&&this.apply(e)}},
Sc=96;function Oc({kind:n,shared:t},e){return["x","y"].some(o=>{let s=n.slots.get(`${n.placedBy}.${o}`);return s!==void 0&&Math.abs((e[s.index]??0)-(t[s.index]??
0))>Sc*s.steps})}async function rn(n){return(await Fr(new URL("signin",n))).methods??[]}function $s(n,t,e){let o=new URL(t,n);return o.searchParams.set("return",e),Fr(o)}async function Fr(n){
let t=await fetch(n);if(t.ok)return t.json();let e={code:"unavailable",message:`the server answered with status ${t.status}`};throw new ot(await t.json().catch(
()=>e))}function y(n){let t=document.getElementById(n);if(!t)throw new Error(`the page has no #${n}`);return t}function m(n,t,...e){let o=Object.assign(document.createElement(
n),{className:t});return o.append(...e),o}function B(n,t,...e){let o=Object.assign(document.createElement("button"),{className:n,type:"button",onclick:t});return o.
append(...e),o}var at=({name:n})=>m("bdi","name",n),st=n=>m("span","coins",n.toLocaleString("en"));function Mt(n,t){return n.style.setProperty("--team",t),n}function k(n,t){
n.textContent!==t&&(n.textContent=t)}function Y(n,t){n.style.setProperty("--fill",t.toFixed(2))}function dt(n){for(let t of document.querySelectorAll("[data-scr\
een]"))t.hidden=t.dataset.screen!==n}var O=n=>n.replaceAll(/[_-]/g," ").replace(/^./u,t=>t.toUpperCase());function Ft(n){let t=Math.max(0,Math.ceil(n));return`${Math.
floor(t/60)}:${String(t%60).padStart(2,"0")}`}var fe=n=>n.replace(/^./u,t=>t.toUpperCase()).replace(/[^.!?…]$/u,"$&."),bt=(n,t)=>`${n.toLocaleString("en")} ${t}${n===1?"":"s"}`,_r=n=>`${n<0?"\u2212":"+"}${Math.
abs(n).toLocaleString("en")}`,Cc=new Intl.PluralRules("en",{type:"ordinal"}),Ec={one:"st",two:"nd",few:"rd"},Dn=n=>`${n}${Ec[Cc.select(n)]??"th"}`;function Wt(n){
return n<100?bt(Math.max(1,Math.round(n)),"second"):n<6e3?bt(Math.round(n/60),"minute"):n<48*3600?bt(Math.round(n/3600),"hour"):bt(Math.round(n/86400),"day")}var Kn=n=>new Date(
n*1e3).toLocaleString(void 0,{month:"short",day:"numeric",hour:"numeric",minute:"2-digit"});function Is(n,t){let e=t?`The ban ends in ${Wt(t)}.`:"The ban has no\
 end.";return n?`Reason: ${fe(n)} ${e}`:e}function wt(n){let t=n instanceof Error?n.message:String(n);return n instanceof ot?n.code==="banned"?`This account is \
banned. ${Is(t,n.retryAfter)}`:fe(t)+(n.retryAfter?` Wait ${Wt(n.retryAfter)}.`:""):fe(t)}var Ac={operator:"Paused by an operator",storage:"Paused until the server can save again",recovering:"Recovering the battle\u2026"},Rc=3,Lc=12e3,Nr=6e3;function Fs(n){
let t=n?.pause,e=n?.reconnecting,o=e?"Reconnecting\u2026":t?Ac[t.reason??""]??"Paused":"";k(y("banner-title"),o),k(y("banner-detail"),e?"":t?.message??""),y("ba\
nner").toggleAttribute("hidden",o==="")}var qr=n=>_s(m("li","panel",m("b","","Announcement"),n),Lc),Tt=n=>_s(m("li","panel",n),Nr);function ut(n){n instanceof ot&&
n.code==="closed"||_s(m("li","panel refusal",wt(n)),Nr)}function _s(n,t){let e=y("announcements");e.append(n),e.childElementCount>Rc&&e.firstElementChild?.remove(),
setTimeout(()=>n.remove(),t)}function Gt(n){k(y("toast"),n),y("toast").animate({opacity:[0,1,1,0],offset:[0,.05,.8,1]},2400)}function K(n,t,...e){let s=B(n,async()=>{s.disabled=!0,await t().catch(ut),s.disabled=!1},...e);return s}function _t(n){let t=document.createElement("input");return Object.
assign(t,{className:"entry",...n}),t}function Yn(n,t){return m("label","field",m("span","caption",n),_t(t))}function vt({id:n,label:t,look:e="secondary"},o,...s){
let r=Object.assign(document.createElement("form"),{id:n,className:"form"}),i=Object.assign(document.createElement("button"),{className:e,textContent:t}),a=Object.
assign(m("p","refusal"),{role:"alert"});return r.append(...s,i,a),r.onsubmit=async c=>{c.preventDefault(),i.disabled=!0,k(a,"");try{await o(Object.fromEntries([
...r.querySelectorAll("input")].map(({name:l,value:d})=>[l,d]))),r.reset()}catch(l){k(a,wt(l))}i.disabled=!1},r}function Me(n,t,e){let o=n.map(s=>{let i=B("",()=>{
for(let a of o)a.ariaPressed=String(a===i);e(s)},s.title);return i.dataset.tab=s.name,i});return(o.find(({dataset:s})=>s.tab===t)??o[0])?.click(),m("div","tabs",
...o)}var Te=(n="")=>Yn("Name",{name:"name",required:!0,autocomplete:"username",spellcheck:!1,defaultValue:n}),Jn=(n,t="password")=>Yn(n,{name:t,type:"password",required:!0,
autocomplete:"current-password"}),an=n=>Yn(n,{name:"password",type:"password",required:!0,autocomplete:"new-password",placeholder:`${tn.leastPassword} character\
s or more`});var z=class{constructor(t,e=sessionStorage){this.key=t;this.storage=e}key;storage;get value(){try{return JSON.parse(this.storage.getItem(this.key)??"null")??void 0}catch{
return}}set value(t){t===void 0?this.storage.removeItem(this.key):this.storage.setItem(this.key,JSON.stringify(t))}};var Qn=new z("player",localStorage),Xn=new z("player"),Zn=n=>new z(`open:${n}`,localStorage),to=en(),Se,cn=()=>Xn.value??Qn.value,eo=({id:n})=>(Zn(n).value??to)!==
to;function jr({welcome:n,profile:t,tokens:e}){if(!n||!e)return;let{id:o,name:s}=t??n.player;Se=o,Xn.value=void 0,((Qn.value?.id??o)===o?Qn:Xn).value={id:o,name:s,
...e},Zn(o).value=to}function Ns(){Se&&Zn(Se).value===to&&(Zn(Se).value=void 0)}function Hr(){let n=Se??cn()?.id;for(let t of[Xn,Qn])t.value?.id===n&&(t.value=void 0);
Se=void 0}addEventListener("pagehide",Ns);var qs=new z("visit");async function no({name:n,start:t=""},e){let{url:o,verifier:s}=await $s(location.href,t,location.origin+location.pathname);qs.value={method:n,
verifier:s,purpose:e},location.assign(o)}function zr(){let{code:n,state:t,error:e}=Object.fromEntries(new URLSearchParams(location.hash.slice(1)));if(n===void 0&&
e===void 0)return;history.replaceState(null,"",location.pathname);let o=qs.value;if(qs.value=void 0,!o)return;let{method:s,verifier:r,purpose:i}=o,a=new Error(`\
the provider did not sign you in (${e||"no reason given"})`);return{purpose:i,login:n?Promise.resolve({method:s,code:n,state:t,verifier:r}):Promise.reject(a)}}async function js(n){let t=y("ways-in");t.replaceChildren(),dt("title");try{t.replaceChildren(...Bc(n,await rn(location.href))),t.querySelector("input")?.focus()}catch(e){
let o=B("secondary",()=>js(n),"Try again");t.replaceChildren(m("p","refusal",`The server cannot be reached. ${wt(e)}`),o)}}function Bc(n,t){let e=s=>t.some(r=>r.
name===s),o=[];e("guest")&&o.push(Ic(n)),e("password")&&o.push(Fc(n));for(let s of t.filter(({start:r})=>r))o.push(K("secondary provider",()=>no(s,"sign_in"),`C\
ontinue with ${s.title}`));return o.length===0&&o.push(m("p","","This server lets players in only through its own launcher.")),n.kept&&o.unshift($c(n.kept,n.resume)),
n.notice&&o.unshift(m("p","panel note",n.notice)),o}function $c(n,t){let[e,o]=eo(n)?["is open in another window","Play here instead"]:["is signed in on this dev\
ice","Continue"];return m("p","panel note",m("span","",at(n),` ${e}.`),B("small",t,o))}function Ic({signIn:n,kept:t}){let e=_t({id:"name",name:"name",ariaLabel:"\
Your name",placeholder:"Your name",spellcheck:!1});return vt({id:"guest",label:t?"Play as another guest":"Play as a guest",look:"primary"},({name:s})=>n({name:s}),
e)}function Fc({signIn:n}){let t=r=>({name:i,password:a})=>n({login:{method:"password",name:i,password:a,register:r}}),e={"Sign in":vt({id:"sign-in",label:"Sign\
 in"},t(!1),Te(),Jn("Password")),"New account":vt({id:"register",label:"Register"},t(!0),Te(),an("Password"))},o=m("div",""),s=Object.entries(e).map(([r,i])=>({
name:i.id,title:r,form:i}));return m("section","panel box",Me(s,"sign-in",({form:r})=>o.replaceChildren(r)),o)}var Hs=new z("game",localStorage),oo=new URLSearchParams(location.search).get("game")??Hs.value,Vr=()=>oo,Wr=n=>n.find(({name:t})=>t===oo)??n[0];function so(n,t){
oo=Hs.value=n;let e=new URL(location.href);t.length>1?e.searchParams.set("game",n):e.searchParams.delete("game"),history.replaceState(null,"",e)}Hs.value=oo;var io={KeyW:"forward",ArrowUp:"forward",KeyS:"back",ArrowDown:"back",KeyA:"left",ArrowLeft:"left",KeyD:"right",ArrowRight:"right"},ro=class{constructor(t,e,o,s){
this.client=t;this.camera=e;this.minimap=o;let r=(i,a)=>addEventListener(i,a,{signal:s});r("keydown",i=>{this.shift=i.shiftKey,!i.ctrlKey&&!i.metaKey&&!i.altKey&&
this.#r(i.code)&&i.preventDefault()}),r("keyup",i=>{this.shift=i.shiftKey,this.#i(i.code)}),r("mousemove",i=>this.#o(i)),r("mousedown",i=>{i.preventDefault(),this.#o(
i),i.target===e.canvas&&this.#r(`Mouse${i.button}`),i.target===o&&this.#s(i)}),r("mouseup",i=>{this.#o(i),this.#i(`Mouse${i.button}`)}),r("wheel",({deltaY:i})=>i&&
this.bindings?.actionFor(i<0?"WheelUp":"WheelDown")?.()),r("contextmenu",i=>i.preventDefault()),r("blur",()=>{this.shift=!1,this.#i(...this.#n.keys())})}client;camera;minimap;bindings;shift=!1;#t={
x:innerWidth/2,y:innerHeight/3};#e;#n=new Map;get held(){return[...this.#n.values()].flatMap(t=>t??[])}get pointer(){return this.#e??this.camera.toMap(this.#t)}aim(){
let{x:t,y:e}=this.pointer;this.client.battle?.controls.aim(t,e)}#o(t){this.#t={x:t.clientX,y:t.clientY},this.shift=t.shiftKey,this.aim()}#s({offsetX:t,offsetY:e,
button:o}){let{width:s=0,height:r=0}=this.client.battle?.terrain??{};this.#e={x:t/this.minimap.clientWidth*s,y:e/this.minimap.clientHeight*r},this.bindings?.actionFor(
`Minimap${o}`)?.(),this.#e=void 0}#r(t){if(this.#n.has(t))return!0;let e=this.bindings?.actionFor(t),o=e?void 0:this.bindings?.held[t];return!e&&!o?!1:(this.#n.
set(t,o),this.client.battle?.controls.hold(...this.held),e?.(),!0)}#i(...t){for(let e of t)this.#n.delete(e)&&this.bindings?.release?.(e);this.client.battle?.controls.
hold(...this.held)}};var Nt="#4fa8f5",Gr=["#f2604a","#f0b43c","#c47cf0","#5fd69b","#f07cb8","#d8dc6a","#f4f1e8","#3fd8e0","#ff8a2a","#8a7bff","#c9976a","#e03fd0","#8fe03a","#9aa7b5",
"#d63a68"],Oe=n=>n.seat>=0,pt=n=>n.team<0,qt=({teams:n,seats:t})=>n===t&&n>2,Ur=n=>Math.max(0,n.team);function xt(n,t){return t===Ur(n)?Nt:Gr[(t<n.team?t:t-1)%Gr.
length]??"#c9ccd1"}function Ut(n,t){return t>=n.scene.teams?"Attackers":qt(n.scene)?St(n,t):t===n.team?"Allies":n.scene.teams===2&&!pt(n)?"Enemies":`Team ${t+1}`}
function he(n){return Array.from({length:n.scene.teams},(t,e)=>(Ur(n)+e)%n.scene.teams)}var Dr=new Map,Kr=(n,t)=>Dr.set(n,t),ao=(n,t)=>xt(n,n.teamOf(t)),St=(n,t)=>n.
roster.get(t)?.name??Dr.get(n.scene.game)?.[t]??`Bot ${t+1}`;function co(n,t,...e){let o=Object.entries(n).map(([s,r])=>{let i=m("div","bar");return Y(i,r/Math.max(1,...t.map(a=>a[s]??0))),m("div","",m("span","caption",s),
i)});return m("div","facts",...o,m("p","",...e))}var S={x:0,y:0},P=Math.PI*2,J=n=>n/360*P,M=(n,t=0,e=1)=>Math.max(t,Math.min(e,n)),U=(n,t,e)=>n+(t-n)*e,$=(n,t)=>Math.hypot(t.x-n.x,t.y-n.y),kt=(n,t)=>Math.atan2(
t.y-n.y,t.x-n.x),N=(n,t)=>U(n,t,Math.random()),Kt=(n,t)=>Math.atan2(Math.sin(t-n),Math.cos(t-n)),mt=(n,t)=>1-Math.exp(-n*t);function rt(n,t,e){let o=M((e-n)/(t-
n));return o*o*(3-2*o)}function T(n,t,e,o=0){let[s,r]=[Math.cos(t),Math.sin(t)];return{x:n.x+e*s-o*r,y:n.y+e*r+o*s}}function Dt(n,t){let e=Math.imul(n,668265261)^
Math.imul(t+40503,374761393);return e=Math.imul(e^e>>>15,2246822507),e=Math.imul(e^e>>>13,3266489909),(e>>>8)/2**24}function Q(n,t){let e=Dt(n,t)*16777216;return()=>Dt(
e++,t)}function Z(n,t){let e=Math.floor(n),o=Math.floor(t),s=rt(0,1,n-e),r=U(Dt(e,o),Dt(e+1,o),s),i=U(Dt(e,o+1),Dt(e+1,o+1),s);return U(r,i,rt(0,1,t-o))}var _c='"Segoe UI", system-ui, "Liberation Sans", sans-serif';function Ot(n,t){let e=n.getContext("2d",t);if(!e)throw new Error("this browser has no 2D canvas");
return e}function X(n,t=n,e){return Ot(Object.assign(document.createElement("canvas"),{width:n,height:t}),e)}function Yt(n,t,e){let o=(r,i)=>Number.parseInt(r.slice(
i,i+2),16);return`#${[1,3,5].map(r=>Math.round(o(n,r)*(1-e)+o(t,r)*e)).map(r=>r.toString(16).padStart(2,"0")).join("")}`}var p=(n,t)=>Yt(n,t>0?"#fff8e0":"#0a101\
8",Math.abs(t));function w(n,t,e,o,s){n.beginPath(),n.arc(t,e,o,0,P),n.fillStyle=s,n.fill()}function F(n,t,e,o,s,r=1){n.beginPath(),n.arc(t.x,t.y,e,-P/4,(r-.25)*
P),v(n,o,s)}function g(n,t,e,o,s,r,i=0){n.beginPath(),n.roundRect(t-o/2,e-s/2,o,s,i),n.fillStyle=r,n.fill()}function q(n,t,e){n.beginPath();for(let{x:o,y:s}of t)
n.lineTo(o,s);n.closePath(),n.fillStyle=e,n.fill()}var lo=[[1,0],[-.7,.75],[-.3,0]];function et(n,t,e){let o=e.map(([s,r])=>({x:s*n,y:r*t}));return[...o,...o.map(
({x:s,y:r})=>({x:s,y:-r})).reverse()]}function A(n,t,e,o,s){n.beginPath(),n.moveTo(t.x,t.y),n.lineTo(e.x,e.y),v(n,o,s)}function v(n,t,e){n.strokeStyle=t,n.lineWidth=
e,n.stroke()}function C(n,t,e,o){n.save(),n.translate(t.x,t.y),n.rotate(e),o(),n.restore()}function ct(n,t,e){n.setLineDash(t),e(),n.setLineDash([])}function _(n,t,e){
let o=n.globalAlpha;n.globalAlpha=o*M(t),e(),n.globalAlpha=o}function Ct(n,t,{x:e,y:o},s,r){n.font=`700 9.5px ${_c}`,n.textAlign="center",n.lineJoin="round",n.strokeStyle=
"#0b1018c0",n.lineWidth=2.2,n.strokeText(t,e,o,r),n.fillStyle=s,n.fillText(t,e,o,r)}function mo(n){let t=J(n.get("body.heading"));return{x:n.get("body.x"),y:n.get("body.y"),heading:t,traits:n.kind.traits}}function fo({x:n,y:t,heading:e,kind:o}){
return{x:n,y:t,heading:J(e),traits:o.traits}}function E(n){let t=n?.circles?.map(({x:e=0,y:o=0,radius:s})=>Math.hypot(e,o)+s)??[];return Math.max(4,Math.hypot(n?.
length??0,n?.width??0)/2,...t)*Ee(n)}var Ee=n=>n?.scale??1,Et=n=>(n?.height??0)*Ee(n),jt=n=>!!(n?.length&&n.width),ue=n=>n.flight?.altitude??0;function pe(n,t){
return t.heightAt(n.x,n.y)+ue(n.traits)+Et(n.traits.body)}function j(n){let[t,e]=[E(n)*1.6,Ee(n)];return{length:(n?.length??0)*e||t,width:(n?.width??0)*e||t}}function ln(n){
let t=Ee(n);return n?.circles?.length?n.circles.map(({x:e=0,y:o=0,radius:s})=>({x:e*t,y:o*t,radius:s*t})):[{x:0,y:0,radius:E(n)*.8}]}function Ce(n,t){let{body:e}=n.
traits,{x:o,y:s}=T({x:0,y:0},-n.heading,t.x-n.x,t.y-n.y);if(!jt(e))return ln(e).some(a=>Math.hypot(o-a.x,s-a.y)<=a.radius);let{length:r,width:i}=j(e);return Math.
abs(o)<=r/2&&Math.abs(s)<=i/2}function Yr(n,t){let e=E(n.traits.body);if($(n,t)>e+E(t.traits.body))return!1;for(let o=n.y-e;o<=n.y+e;o+=2)for(let s=n.x-e;s<=n.x+
e;s+=2)if(Ce(t,{x:s,y:o})&&Ce(n,{x:s,y:o}))return!0;return!1}function gt(n){let t=n.kind.traits.health?.points;return t?M(n.get("health.points",t)/t):1}var Ht="#15101a",dn="#08060c60",mn=n=>v(n,Ht,.9);function nt(n,t,e,o,s,r){n.beginPath(),n.ellipse(t,e,o,s,0,0,P),n.fillStyle=r,n.fill()}function tt(n,t,e,o,s,r){
nt(n,t,e,o,s,r),mn(n)}function V(n,t,e,o,s,r,i=.8){g(n,t,e,o,s,r,i),mn(n)}function D(n,t,...e){q(n,e.map(([o,s])=>({x:o,y:s})),t),mn(n)}function fn(n,t,e=1){let s=X(
160,160*e);return s.setTransform(160/2/n,0,0,160/2/n,160/2,160*e/2),s.lineJoin="round",t(s),s.canvas}var[At,Ae,hn,Jr]=["#aab2bd","#4a505c","#96602f","#d9a441"],ho=(n,t,e=hn)=>D(n,e,[t-1,0],[t+2,0],[t+1,5],[t-2,5]),Qr=n=>D(n,hn,[-11,-.5],[-2,-1.5],[-2,1.8],[-11,
4]),un={grenade(n){V(n,0,-4.4,3,2.4,At),tt(n,0,0,3.8,4.4,"#6f9040");for(let t of[-1.4,1.4])g(n,0,t,6.6,.6,"#30451c");g(n,0,0,.6,8,"#30451c")},bomb(n){A(n,{x:2,y:-6},
{x:5,y:-9},"#e3cf9c",1.2),V(n,1.5,-5.6,3.6,2.6,At),tt(n,0,.5,6.4,6.4,"#3a3d4d"),nt(n,-2.2,-1.8,1.9,1.4,"#a9b0c8")},remote_bomb(n){A(n,{x:2,y:-2},{x:4,y:-9},At,.9);
for(let t of[-2.8,0,2.8])V(n,0,t,13,2.8,"#d4482f",1.2);V(n,0,0,4.6,9.4,Ae)},mine(n){for(let t of[-5.5,0,5.5])D(n,At,[t-1.3,0],[t*1.25,t?-4:-6],[t+1.3,0]);tt(n,0,
1.2,7.5,4.2,"#3d434c"),tt(n,0,0,5.4,2.8,"#6b7480")}},Xr={pistol(n){ho(n,-3),V(n,1,-.6,11,3,At),g(n,5,-2.5,1,1,At)},rifle(n){Qr(n),V(n,8,-.5,9,1.6,At,0),D(n,Ae,[
.5,1],[3.5,1],[5,6],[2,6.5]),V(n,1,-.3,11,3.4,Ae)},shotgun(n){Qr(n),D(n,Jr,[-3,-1.5],[7,-1.5],[12,-3.8],[12,3.4],[7,1.2],[-3,1.2]),V(n,2,1.8,6,2,hn)},rocket_launcher(n){
ho(n,0,Ae),D(n,"#e8552f",[8,-3.4],[13,-1],[8,1.4]),V(n,-1,-1,19,4.8,"#62793f");for(let t of[-10,7.5])V(n,t,-1,2.2,6.2,Ae)},phase_gun(n){ho(n,-5,Ae),V(n,4,-.6,12,
1.6,At),tt(n,-3,-.8,5,3.2,"#8a55d6");for(let t of[3.5,6.5])V(n,t,-.6,1.5,7.5-t/2,"#dcb8ff");tt(n,10.4,-.6,1.8,1.8,"#f3e2ff")},louse_launcher(n){ho(n,-5),D(n,Jr,
[3,-2],[11,-3.4],[11,2.4],[3,1]),V(n,-2,-1.2,11,7,"#7fc23c",3),nt(n,-2,-1,3.2,1.9,"#efffc4")},anti_louse_gun(n){V(n,-9,-.6,5,1.2,hn),V(n,-11,-.6,1.6,5,hn),V(n,1,
-.6,16,3.2,"#55c4d8"),tt(n,6,3,3.2,3,At),D(n,At,[9,-1.8],[12.5,-.6],[9,.6])}};function uo(n,t=""){(Xr[t]??un[t]??Xr.pistol)?.(n)}var ge={cross(n,t){g(n,0,0,9,3.2,
t,.5),g(n,0,0,3.2,9,t,.5)},bullet(n){for(let t of[-3.2,0,3.2])D(n,"#ffe9a8",[t-1.3,4],[t-1.3,-2],[t,-4.6],[t+1.3,-2],[t+1.3,4])},rocket:n=>D(n,"#fff1dc",[0,-5.4],
[2,-2],[2,2],[4,4.8],[-4,4.8],[-2,2],[-2,-2]),haste:(n,t)=>D(n,t,[2,-5.4],[-3.6,1],[-.4,1],[-2,5.4],[3.6,-1.2],[.4,-1.2]),regeneration:(n,t)=>D(n,t,[0,4.8],[-4.8,
-.4],[-4.2,-3.4],[-2,-4.2],[0,-2.2],[2,-4.2],[4.2,-3.4],[4.8,-.4]),quad_damage:(n,t)=>Zr(n,"\xD74",t),mystery:(n,t)=>Zr(n,"?",t),poison(n,t){V(n,0,3,4.6,3.6,t),
tt(n,0,-1,4.4,3.8,t);for(let e of[-1.7,1.7])w(n,e,-.6,1.15,"#15101a")},gadget(n,t){let e=Array.from({length:16},(o,s)=>{let[r,i]=[s*Math.PI/8,s%2?3.4:5.2];return[
Math.cos(r)*i,Math.sin(r)*i]});D(n,t,...e),w(n,0,0,1.5,"#15101a")}};function Zr(n,t,e){Object.assign(n,{font:"900 10px sans-serif",textAlign:"center",strokeStyle:"\
#15101a",lineWidth:1.8,fillStyle:e}),n.strokeText(t,0,3.6,11),n.fillText(t,0,3.6,11)}var ti=["#7dbb4a","#62ad5c","#9bbd48","#6fb878"],ei=P/8;function Jt(n,t){let{heading:e,walked:o=0,pace:s=S,wincing:r}=t,i=E(t.traits.body)/10,a=Math.round(e/ei)*
ei,c={x:Math.cos(a),y:Math.round(Math.sin(a)*100)/100},l=r?"#ffffff":ti[t.seat%ti.length]??"#7dbb4a",d=r?"#ffd9d0":t.color,[f,h]=[Math.sin(o/7),Math.min(1,Math.
hypot(s.x,s.y))];n.save(),n.lineJoin="round",n.scale(1.1*i**1.6,1.1*i**1.2),nt(n,0,9.5,9.5,3.8,dn);for(let u of[-1,1]){let b=f*u,x={x:u*(1.6+Math.abs(c.y)*1.8)+
b*s.x*4.5,y:9+b*s.y*2.6-Math.max(0,b)*h*1.5};A(n,{x:u*2,y:4},x,p(l,-.45),2.4),tt(n,x.x+c.x*1.2,x.y,3.1,1.9,"#5d3c22")}n.translate(0,-Math.abs(f)*h*1.3),c.y<0&&ni(
n,t,l),D(n,d,[-4.6,-4],[4.6,-4],[6.4,6],[3,4.8],[0,6.6],[-3,4.8],[-6.4,6]),g(n,0,2.2,10.8,1.8,"#3b2616"),c.y>=0&&g(n,c.x*3.4,2.2,2.2,2.2,"#ffd75e"),C(n,{x:c.x*1.2,
y:-8.4},0,()=>Nc(n,c,l,d,i)),c.y>=0&&ni(n,t,l),n.restore()}function ni(n,{heading:t,weapon:e,recoil:o=0},s){C(n,{x:0,y:.5},t,()=>{Math.cos(t)<0&&n.scale(1,-1),n.
translate(10-o,0),n.scale(.85,.85),e!==void 0&&uo(n,e),tt(n,-3.5,2.4,2.2,2.2,s)})}function Nc(n,t,e,o,s){let r=.45+Math.abs(t.y)*.55,i=c=>{let[l,d]=[c*5.5*r-t.x*
2,c*14.5*r/s-t.x*6];D(n,e,[l,-2.8],[d,-4.6],[l,2.6]),t.y>=0&&A(n,{x:l,y:0},{x:l+(d-l)*.6,y:-2.6},"#c9776b",1.1)},a=()=>D(n,p(e,.15),[t.x*5-1.3,0],[t.x*11.5,2.2+
t.y*1.6],[t.x*5+1.3,t.x?3:0]);for(let c of[-1,1])i(c);if(t.y<0&&Math.abs(t.x)>.1&&a(),tt(n,0,0,7,6,e),t.y>=0){for(let c of t.y>0?[-1,1]:[0]){let l=t.x*3.2+c*2.9*
t.y;nt(n,l,-.4,1.9,1.5,"#ffe95c"),w(n,l+t.x*.7,-.2,.85,Ht),A(n,{x:l+(c||-t.x)*2,y:-2.4},{x:l-(c||-t.x)*1.8,y:-1.3},Ht,.9)}g(n,t.x*2.6,3.7,3.5+t.y*3,1,Ht,.5);for(let c of[
-1,1])g(n,t.x*2.6+c*(1+t.y),3.3,1,1.6,"#fffbe8",.4);Math.abs(t.x)>.1?a():tt(n,0,1.4,1.2,1.6,p(e,.15))}qc(n,t,o,s)}function qc(n,t,e,o){let s=t.y<0?-.8:-3.2;if(o>
1.05){for(let r of[-1,1])D(n,"#f1e8cf",[r*3,-6],[r*8.4,-11.5],[r*6.4,-4]);n.beginPath(),n.ellipse(0,s,6.8,8.2+s,0,P/2,P),n.fillStyle="#9aa3b0",n.fill(),mn(n)}else{
let r=-t.x*6||2;D(n,e,[-6.2,s],[-3.6+r*.2,-8],[r*1.2,-12],[3.6+r*.2,-8],[6.2,s])}V(n,0,s-.6,13.6,2.2,p(e,-.25),1)}var Qt={x:.26,y:.32},Xt="#0c142052";function Re(n,t){let{body:e}=t.traits,o=Et(e)||8,s=Math.ceil(o/6);n.beginPath();for(let r=1;r<=s;r++){let i=ue(t.traits)+o*r/
s;C(n,{x:t.x+i*Qt.x,y:t.y+i*Qt.y},t.heading,()=>{if(jt(e)){let{length:a,width:c}=j(e);n.roundRect(-a/2,-c/2,a,c,2);return}for(let{x:a,y:c,radius:l}of ln(e))n.moveTo(
a+l,c),n.arc(a,c,l,0,P)})}n.fillStyle=Xt,n.fill()}var ft=128,jc=4e3,Hc=2,Rt=class{constructor(t,e,o){this.landscape=t;this.terrain=e;this.scenery=o}landscape;terrain;scenery;#t=new Map;#e=[];#n=0;#o=0;stain(t){
this.#e.push({...t,madeAt:this.#o})>jc&&this.#e.shift();for(let e of this.#t.values())Vs(e,t,t.reach)&&si(e,t,1)}draw(t,e,o){this.#o+=o,e.scale!==this.#n&&this.#t.
clear(),this.#n=e.scale;let{origin:s}=e,r=oi(e,8).map(c=>this.#t.get(zs(c))??this.#s(c));t.resetTransform();for(let c of r)t.drawImage(c.pen.canvas,s.x+c.x*this.#n,
s.y+c.y*this.#n);e.frame(t);let i=oi(e,ft).find(c=>!this.#t.has(zs(c))),a=r.find(c=>c.stained&&this.#o-c.paintedAt>Hc);i?this.#s(i):a&&this.#r(a);for(let[c,l]of this.#t)
e.shows(l,ft*3)||this.#t.delete(c)}#s(t){let e=X(ft*this.#n,ft*this.#n,{alpha:!1});e.setTransform(this.#n,0,0,this.#n,-t.x*this.#n,-t.y*this.#n);let o={...t,pen:e,
paintedAt:0,stained:!1};return this.#t.set(zs(t),o),this.#r(o),o}#r(t){let{pen:e}=t;t.paintedAt=this.#o,t.stained=!1,this.landscape.paintGround(e,this.terrain,t,
ft),this.#e=this.#e.filter(s=>this.#o-s.madeAt<s.seconds);for(let s of this.#e)Vs(t,s,s.reach)&&si(t,s,1-(this.#o-s.madeAt)/s.seconds);let o=this.scenery.filter(
s=>{let{body:r}=s.traits;return Vs(t,s,E(r)*1.2+8+Et(r)/2)});for(let s of o)Re(e,s);for(let s of o)C(e,s,s.heading,()=>this.landscape.paintScenery(e,s));this.#i(
t)}#i({pen:t,x:e,y:o}){let{width:s,height:r}=this.terrain;e>0&&o>0&&e+ft<s&&o+ft<r||(t.save(),t.beginPath(),t.rect(e,o,ft,ft),t.rect(0,0,s,r),t.fillStyle=this.landscape.
walled?"#0e0c14":"#0d1520d8",t.fill("evenodd"),t.setLineDash([12,12]),t.strokeStyle="#ffc85770",t.lineWidth=2,this.landscape.walled||t.strokeRect(-1,-1,s+2,r+2),
t.restore())}},zs=({x:n,y:t})=>`${n} ${t}`;function Vs(n,t,e){let o=ft/2;return Math.abs(t.x-n.x-o)<o+e&&Math.abs(t.y-n.y-o)<o+e}function oi({bounds:n},t){let e=s=>Math.
floor((s-t)/ft)*ft,o=[];for(let s=e(n.top);s<n.bottom+t;s+=ft)for(let r=e(n.left);r<n.right+t;r+=ft)o.push({x:r,y:s});return o}function si(n,t,e){n.stained=!0,C(
n.pen,t,t.angle,()=>{n.pen.globalAlpha=e,t.paint(n.pen)})}var pn=64,ri=new Map;function ii(n,t,e,o,s){let r=ri.get(t);if(!r){let i=X(pn*2);i.setTransform(pn,0,0,pn,pn,pn),s(i),r=i.canvas,ri.set(t,r)}n.imageSmoothingEnabled=
!1,n.drawImage(r,e.x-o,e.y-o,o*2,o*2),n.imageSmoothingEnabled=!0}function ai(n,{x:t,y:e},o,s){let r=n.createRadialGradient(t-o*.1,e-o*.12,0,t,e,o);for(let[i,a]of s)
r.addColorStop(i,a);w(n,t,e,o,r)}function W(n,t,e,o){ii(n,`glow ${o}`,t,e,s=>ai(s,S,1,[[0,o],[.45,`${o}a0`],[1,`${o}00`]]))}function ci(n,t,e,o,s){ii(n,`billow ${o}\
 ${s}`,t,e,r=>{let i=Q(s,7),a=p(o,-.18);for(let c=14,l=0;l<c;l++){let d=T(S,l*P*.382+i(),.66*Math.sqrt(1-l/c));ai(r,d,.22+i()*.12+l*.012,[[0,p(o,.16)],[.7,`${o}\
d8`],[1,`${a}00`]])}})}var gn=({look:n},t)=>n?.color||t;function li(n,t){let{traits:e}=t,o=gn(e,"#3a3238");C(n,t,0,()=>{e.area_effect?zc(n,t,e.area_effect.radius,o):e.teleporter?(w(n,
0,0,e.teleporter.radius+5,"#8a8798"),v(n,Ht,1.2),ct(n,[1,7],()=>F(n,S,e.teleporter?.radius??0,Ht,10)),w(n,0,0,e.teleporter.radius,p(o,-.8))):e.look&&(g(n,0,2,30,
28,"#211c24c0",5),ct(n,[7,4],()=>v(n,`${o}a0`,1.4)))})}function zc(n,{x:t,y:e},o,s){for(let[r,i]of[[1.5,-.7],[0,-.3],[-4,-.05]]){let a=Q(t,e);for(let c=0;c<9;c++){
let l=T(S,c/9*P,o*(.3+a()*.25));w(n,l.x,l.y,Math.max(1,o*(.36+a()*.14)+r),p(s,i))}}}function po(n,t,e){let o=gn(t,"#b6ff5c");if(t.teleporter){let{radius:r}=t.teleporter;
_(n,.55+Math.sin(e*3)*.15,()=>W(n,S,r*1.9,o));for(let i=0;i<5;i++){let a=1-(e*.6+i/5)%1;C(n,S,e*3+i*2.4,()=>F(n,S,r*a,p(o,.7),.4+a*1.4,.45))}}if(!t.area_effect)
return;let{radius:s}=t.area_effect;t.lifetime&&_(n,.5,()=>W(n,S,s*1.25,o));for(let r=0;r<7;r++){let i=e*.8+r/7,a=Q(Math.floor(i),r),c=T(S,a()*P,a()*s*.7);_(n,1-
(i%1)**3,()=>F(n,c,.5+i%1*3,p(o,.6),.9))}}function Vc({pickup:n,explodes:t,releases:e},o){let s=n?.modifiers?.[0]??n?.gives?.[0]?.kind;return s?[o[s]?.look?.shape??
""].find(r=>r in ge)??"gadget":n?.repair?"cross":t||e?"poison":"mystery"}function go(n,t,e,o){let[s,r]=[gn(t,"#c9a24a"),Vc(t,e)];_(n,.3+Math.sin(o*4)*.1,()=>W(n,
S,24,s)),nt(n,0,10,10,3.2,dn),n.translate(0,Math.sin(o*3)*1.3-1),V(n,0,-7.5,18,6,p(s,.25),1.2),V(n,0,1.5,18,15,p(s,-.18),1.2);for(let i of[-1,1])g(n,i*7.4,-.6,2.2,
18.6,"#2b2130a0");n.translate(0,1.5),ge[r]?.(n,r==="cross"&&!t.pickup?.up_to?"#e0362c":"#fffbe8")}function yo(n,t,e){let o=gn(t,"#b6ff5c");_(n,.55,()=>W(n,S,t.sight?
34:18,o));for(let s=0;s<6;s++){let[r,i]=[((s>>1)-1)*3.2,s%2?1:-1];A(n,{x:r,y:0},{x:r*1.5+Math.sin(e/3+s*2.1)*2,y:i*7.4},Ht,1.1)}for(let s of[-1,1])A(n,{x:6,y:s},
{x:11,y:s*3.6},p(o,.5),.7);tt(n,5.2,0,2.8,2.8,p(o,-.45)),tt(n,-1,0,6.2,4.6,o);for(let s of[-4,-1.4,1.2])g(n,s,0,.6,7.4,p(o,-.4));nt(n,-1,-.8,3.6,1.5,"#ffffffb0")}
function bo(n,t,e,o){let[s,r]=[E(t.body),t.look?.shape??""];nt(n,0,s*.7,s,s*.45,dn);let i=un[r];if(i){i(n);let c=r==="bomb"?{x:5,y:-9}:r==="grenade"?{x:0,y:-5}:
S,l=t.lifetime?.quietly?e:"#ffb338";o&&W(n,c,7,l),w(n,c.x,c.y,1.5,o?"#ffffff":l);return}let a=gn(t,"#8a5a2b");n.scale(s/11,s/11),V(n,0,-1,20,22,a,6);for(let c of[
-5,0,5])g(n,c,0,.6,19,p(a,-.45));for(let c of[-4.5,6])g(n,0,c,19.6,2,"#3d414c");tt(n,0,-10,8.4,3.4,p(a,.25)),t.explodes&&(n.translate(0,1),n.scale(.8,.8),ge.poison?.(
n,"#ff6a4d"))}var Lt=24,Wc=20,yn=130,Gc="#6d6a7c",Uc={dirt:"#6e5d4c",rock:"#66707e",mud:"#4f5f58",sand:"#8d7852"},mi=(n,t,e)=>Uc[n.textureAt(t,e)??""]??"#625c58",di=(n,t)=>`${Math.
round(n)} ${Math.round(t)}`,Le=class{walled=!0;torches;masonry;#t;#e;constructor(t){let e=t.filter(({traits:o})=>o.opaque);this.#e=new Set(e.map(({x:o,y:s})=>di(
o,s))),this.#t=t.filter(({traits:o})=>!o.body),this.masonry=t.filter(({traits:o})=>o.body).map(({x:o,y:s,heading:r,traits:i})=>{let a={...i.body,height:Math.min(
18,Et(i.body))};return{x:o,y:s,heading:i.opaque?0:r,traits:{...i,body:a}}}),this.torches=e.filter(o=>this.#n(o,0,1)&&Math.round((o.x+o.y*2)/48)%4===0).map(({x:o,
y:s,traits:r})=>({x:o,y:s+j(r.body).width/2-13}))}paintGround(t,e,o,s){let r=a=>Math.floor(a/Lt)-1,i=({x:a,y:c},l)=>Math.max(Math.abs(a-o.x-s/2),Math.abs(c-o.y-
s/2))<s/2+l;t.fillStyle="#2a2429",t.fillRect(o.x,o.y,s,s);for(let a=r(o.y);a*Lt<o.y+s+Lt;a++)for(let c=r(o.x);c*Lt<o.x+s+Lt;c++)Dc(t,e,(c+.5)*Lt,(a+.5)*Lt);for(let a of this.#t)
i(a,128)&&li(t,a);t.globalCompositeOperation="lighter";for(let{x:a,y:c}of this.torches.filter(l=>i(l,yn+24))){let l=t.createRadialGradient(a,c+20,0,a,c+20,yn);for(let[
d,f]of["#ff8a3058","#ff7a2020","#ff7a2008","#ff7a2000"].entries())l.addColorStop(d/3,f);t.fillStyle=l,t.fillRect(a-yn,c,yn*2,yn+20)}t.globalCompositeOperation="\
source-over"}paintScenery(t,e){let{length:o,width:s}=j(e.traits.body),[r,i]=[Q(e.x,e.y),e.traits.look?.color||Gc];if(!e.traits.opaque){g(t,0,0,o-2,s-2,p(i,-.55),
3),v(t,"#14111a",1.2),Ws(t,{x:0,y:-3},o-5,s-11,3,p(i,.08),r);return}let a=this.#n(e,0,1)?Wc:0;if(g(t,0,0,o+.5,s+.5,p(i,-.85)),Ws(t,{x:0,y:-a/2},o,s-a,a?2:3,p(i,
-.7),r),a){Ws(t,{x:0,y:(s-a)/2},o,a,3,p(i,-.08),r),g(t,0,s/2-2.5,o,5,"#0c0a1040");for(let l=0;l<3;l++)nt(t,(r()-.5)*36,s/2-2,2+r()*5,2,"#55783a70")}let c=(l,d,f,h)=>{
g(t,l,d,f+1,h+1,"#14111a"),g(t,l,d,f,h,p(i,.12))};for(let l of[-1,1])this.#n(e,l,0)&&c(l*(o/2-2),-a/2,4,s-a);this.#n(e,0,-1)&&c(0,2-s/2,o,4),a&&c(0,s/2-a-1,o,4)}paintOverview(t,e){
let{cell:o,width:s,height:r}=e;for(let i=0;i<r;i+=o)for(let a=0;a<s;a+=o)g(t,a+o/2,i+o/2,o*1.5,o*1.5,p(mi(e,a,i),.2));for(let{x:i,y:a,traits:c}of this.masonry){
let{length:l,width:d}=j(c.body);g(t,i,a,l+2,d+2,c.opaque?"#1b1822":"#4c4858")}for(let{x:i,y:a,traits:c}of this.#t)c.look?.color&&w(t,i,a,c.dispenser?9:20,c.look.
color)}#n({x:t,y:e,traits:o},s,r){let{length:i,width:a}=j(o.body);return!this.#e.has(di(t+s*i,e+r*a))}};function fi(n,{x:t,y:e},o){let s=Z(o*7,t+e);A(n,{x:t,y:e+
7},{x:t,y:e},"#2a1a10",2.6),g(n,t,e+1,5.5,2.4,"#17141c",1),_(n,.3+s*.2,()=>W(n,{x:t,y:e-3},17,"#ff9a38")),nt(n,t+s-.5,e-4-s,3,4.6+s*1.6,"#ff7a22"),nt(n,t,e-2.6,
1.7,2.8+s,"#ffe9a0")}function Ws(n,t,e,o,s,r,i){let a=o/s;for(let c=0;c<s;c++){let l=c%2?[0,.16666666666666666,.5,.8333333333333334,1]:[0,.3333333333333333,.6666666666666666,
1];for(let[d,f]of l.slice(1).entries()){let h=l[d]??0,[u,b]=[t.x+(h+f-1)/2*e,t.y+(c+.5-s/2)*a];g(n,u,b,(f-h)*e-1,a-1,p(r,i()*.12-.08),1)}}}function Dc(n,t,e,o){
let s=Q(e,o),r=Math.max(0,Z(e/110,o/110)-.6)*1.3,i=p(Yt(mi(t,e,o),"#46602f",r),s()*.13-.1-Z(e/70+9,o/70)*.1),a=Dt(o,e)<.14?[-.25,.25].flatMap(u=>[-.25,.25].map(
b=>[u,b])):[[0,0]],c=Lt/Math.sqrt(a.length)-1.1;for(let[u,b]of a){let[x,L]=[e+u*Lt,o+b*Lt];g(n,x,L,c,c,p(i,.07),2),g(n,x+.4,L+.5,c-.8,c-1,i,2)}let l=()=>({x:e+(s()-
.5)*19,y:o+(s()-.5)*19});for(let u=0;u<4;u++){let b=l();w(n,b.x,b.y,.4+s()*.9,u%2?"#00000020":"#ffffff10")}let[d,f,h]=[s(),l(),l()];if(d<.13)A(n,f,h,"#1c171c70",
.7),A(n,h,{x:e+11,y:h.y+3},"#1c171c50",.6);else if(d<.142){let u={x:f.x+7,y:f.y+(h.y-f.y)/3};A(n,f,u,"#b9b09a",1.5);for(let b of[f,u])for(let x of[-1,1])w(n,b.x,
b.y+x,1.2,"#b9b09a")}}var Kc=30,Be=class{constructor(t,e){this.map=t;this.view=e;this.#t=X(Math.ceil(t.width/t.mark_size),Math.ceil(t.height/t.mark_size))}map;view;#t;#e="";draw(t){let e=this.
view.having("chart.explored").map(i=>[i.get("chart.first"),i.get("chart.explored")]);if(e.length===0)return;let o=this.#t,{width:s,height:r}=o.canvas;if(e.join()!==
this.#e){this.#e=e.join(),o.fillStyle="#070b12",o.fillRect(0,0,s,r);for(let[i,a]of e)for(let c=0;c<Kc;c++)a>>c&1&&o.clearRect((i+c)%s,Math.floor((i+c)/s),1,1)}t.
drawImage(o.canvas,0,0,s*this.map.mark_size,r*this.map.mark_size)}};var Yc=500,Jc=[[0,0],[.16,.3],[.22,.1],[.5,.13],[1,0]],hi={x:7,y:-4},Qc=[["chip","wave","puff"],["light","flame","spark"]],wo=class{#t=[];add(t){this.#t.push({...t,
age:0})>Yc&&this.#t.shift()}update(t){let e=1-mt(4.5,t);for(let o of this.#t){let{angle:s=0,speed:r=0}=o,i=o.form==="puff"?1:0;o.x+=(Math.cos(s)*r+hi.x*i)*t,o.y+=
(Math.sin(s)*r+hi.y*i)*t,o.speed=r*e,o.age+=t/o.seconds}this.#t=this.#t.filter(o=>o.age<1)}draw(t){t.save();for(let e of Qc){for(let o of this.#t)e.includes(o.form)&&
Xc(t,o,o.age);t.globalCompositeOperation="lighter"}t.restore()}};function Xc(n,t,e){let{x:o,y:s,color:r,angle:i=0,speed:a=0,opacity:c=1}=t,l=U(...t.size,1-(1-e)**
2);switch(n.globalAlpha=c*(1-e**(t.form==="chip"?4:1.4)),t.form){case"puff":ci(n,t,l,r,Math.floor(Math.abs(i)*100)%3);break;case"light":W(n,t,l,r);break;case"wa\
ve":F(n,t,l,r,3*(1-e));break;case"spark":{let d=1+a*.035;A(n,t,{x:o-Math.cos(i)*d,y:s-Math.sin(i)*d},r,l);break}case"chip":C(n,t,i+a/12,()=>{n.fillStyle=r,n.fillRect(
-l,-l/2,l*2,l)});break;case"flame":C(n,t,i,()=>{q(n,et(l,l,Jc),r)});break}}var vo="#b9a47c",Gs="#3a3734",xo="#c9c6bd",Us="#ff7a22",ko="#ffe3a0",Zt=class{constructor(t,e){this.ground=t;this.camera=e}ground;camera;particles=new wo;muzzleFlash(t,e,o){
this.emit(t,{form:"flame",color:ko,seconds:.1,size:[o*6,o*8],angle:e}),this.emit(t,{form:"light",color:Us,seconds:.14,size:[o*6,o*8],opacity:.7});for(let s=1.5;s<
o*1.2;s++){let r={angle:e+N(-.5,.5),speed:N(20,110),opacity:.4};this.emit(t,{form:"puff",color:xo,seconds:N(.5,1),size:[o,o*3.5],...r})}}ricochet(t,e){e?(this.emit(
t,{form:"light",color:ko,seconds:.12,size:[6,10]}),this.burst(t,6,190,{form:"spark",color:ko,seconds:.3,size:[1.1,.5]})):(this.burst(t,3,35,{form:"puff",color:vo,
seconds:.7,size:[3,9],opacity:.7}),this.scorch(t,3,8))}explosion(t,e){let o=e;this.emit(t,{form:"wave",color:"#fff4dc",seconds:.35,size:[o*.3,o*1.25],opacity:.6}),
this.burst(t,6,o*4.5,{form:"puff",color:vo,seconds:.9,size:[o*.15,o*.4],opacity:.5}),this.burst(t,6,o*2.8,{form:"puff",color:Gs,seconds:1.5,size:[o*.3,o*.55],opacity:.6}),
this.burst(t,5,o*2.6,{form:"puff",color:"#f0561c",seconds:.6,size:[o*.3,o*.5]}),this.burst(t,4,o*1.7,{form:"puff",color:"#ffb338",seconds:.45,size:[o*.25,o*.42]}),
this.emit(t,{form:"light",color:Us,seconds:.3,size:[o*.8,o*1.1],opacity:.55}),this.emit(t,{form:"light",color:ko,seconds:.15,size:[o*.4,o*.7]}),this.burst(t,12,
o*10,{form:"spark",color:"#ffc060",seconds:.6,size:[1.4,.6]}),this.scorch(t,o*.55,24)}wreck(t,e){this.explosion(t,e*1.3),this.burst(t,14,e*9,{form:"chip",color:"\
#24272b",seconds:2.5,size:[2.4,1.6]}),this.burst(t,4,50,{form:"puff",color:Gs,seconds:3.5,size:[e*.25,e*.7],opacity:.45}),this.burst(t,4,40,{form:"light",color:Us,
seconds:2.5,size:[e*.25,2],opacity:.8})}smoulder(t){this.burst(t,1,25,{form:"puff",color:Gs,seconds:1.5,size:[3,11],opacity:.6})}exhaust(t){this.burst(t,1,10,{form:"\
puff",color:xo,seconds:.7,size:[2.2,6.5],opacity:.5})}backblast(t,e){for(let o=0;o<3;o++){let s={angle:e+P/2+N(-.4,.4),speed:N(40,150),opacity:.5};this.emit(t,{
form:"puff",color:xo,seconds:N(.5,.9),size:[3,10],...s})}}sear(t,e,o){this.emit(t,{form:"light",color:e,seconds:.35,size:[8+o*14,14+o*20]}),this.burst(t,4+o*8,240,
{form:"spark",color:e,seconds:.45,size:[1.3,.5]})}flourish(t,e){this.emit(t,{form:"wave",color:e,seconds:.5,size:[8,38]}),this.burst(t,8,110,{form:"light",color:e,
seconds:.6,size:[4,1]})}downwash(t,e){let o=N(0,P),s={form:"puff",color:vo,seconds:.7,opacity:.25,angle:o,speed:70};this.emit(T(t,o,e),{...s,size:[4,10]})}shellSmoke(t,e){
this.emit(t,{form:"puff",color:xo,seconds:.55,size:[e*.8,e*2],opacity:.28})}trackMarks(t){if(!this.camera.shows(t,300))return;let{length:e,width:o}=j(t.traits.body),
s=i=>{i.fillStyle="#2b211244";let[a,c]=t.traits.wheels?[4.5,o*.13]:[2.6,o*.23];for(let l of[-.39,.39])i.fillRect(-a/2,l*o-c/2,a,c)};if(this.ground.stain({x:t.x,
y:t.y,angle:t.heading,reach:o,seconds:14,paint:s}),Math.random()>.35)return;let r=T(t,t.heading,-e/2,o*(Math.random()<.5?-.38:.38));this.burst(r,1,14,{form:"puf\
f",color:vo,seconds:.9,size:[4,11],opacity:.3})}scorch({x:t,y:e},o,s){let r=i=>{let a=Q(t,e),c={x:0,y:0};for(let l of[1.15,.85,.6]){let d=Array.from({length:26},
(f,h)=>T(c,(h+a())/26*P,o*l*(h%2?.55:.65+a()*.35)));q(i,d,"#24190f30")}w(i,o*.05,o*.06,o*.3,"#a8906440"),w(i,0,0,o*.27,"#17100a70")};this.ground.stain({x:t,y:e,
angle:0,reach:o*1.2,seconds:s,paint:r})}burst(t,e,o,s){for(let r=0;r<e;r++){let i=s.seconds*N(.6,1);this.emit(t,{...s,seconds:i,angle:N(0,P),speed:o*N(.3,1)})}}emit(t,e){
this.camera.shows(t,120)&&this.particles.add({...e,x:t.x,y:t.y})}};var Zc=10,tl=256,Po=class{constructor(t,e){this.terrain=t;let o=Math.max(8,Math.ceil(Math.max(t.width,t.height)/tl)),s=Math.ceil(t.width/o);this.cell=o,this.columns=
s,this.rows=Math.ceil(t.height/o),this.seen=new Float32Array(s*this.rows),this.#t=this.seen.map((r,i)=>t.heightAt((i%s+.5)*o,(Math.floor(i/s)+.5)*o)),this.#e=this.#t.
slice(),this.#n=this.#t.slice();for(let r of e)this.#o(this.#e,r)}terrain;cell;columns;rows;seen;#t;#e;#n;survey(t,e){this.seen.fill(0),this.#n.set(this.#e);for(let o of e)
this.#o(this.#n,o);for(let o of t){let s=(o.traits.sight?.range??0)/this.cell,r=pe(o,this.terrain)+(o.traits.sight?.mast??0),i=Math.ceil(s*P*1.3);for(let a=0;a<
i;a++)this.#s(o.x/this.cell,o.y/this.cell,r,a/i*P,s)}}#o(t,e){if(!e.traits.opaque)return;let{cell:o,columns:s}=this,[r,i]=[E(e.traits.body),pe(e,this.terrain)],
a=c=>Math.max(0,Math.floor((c-r)/o));for(let c=a(e.y);c<this.rows&&c*o<e.y+r;c++)for(let l=a(e.x);l<s&&l*o<e.x+r;l++){let d=c*s+l;Ce(e,{x:(l+.5)*o,y:(c+.5)*o})&&
(t[d]=Math.max(t[d]??0,i))}}#s(t,e,o,s,r){let{seen:i,columns:a,rows:c}=this,l=Math.cos(s),d=Math.sin(s),f=Number.NEGATIVE_INFINITY,h=1;for(let u=.5;u<r+2;u++){let b=Math.
floor(t+l*u),x=Math.floor(e+d*u);if(b<0||x<0||b>=a||x>=c)return;let L=x*a+b,H=this.#t[L]??0,G=this.#n[L]??0;G===H&&(h=rt(-4,4,H+Zc-o-f*u)),i[L]=Math.max(i[L]??0,
u<r-3?h:h*rt(r+2,r-3,u)),f=Math.max(f,(G-o)/u)}}};var el=n=>Math.max(.1,n*.015),nl=178,te=class{#t;#e;#n;#o;#s;#r=Number.POSITIVE_INFINITY;constructor(t,e){this.#t=new Po(t,e);let{columns:o,rows:s,cell:r,seen:i}=this.#t;
this.#e=X(o,s),this.#n=new ImageData(o,s),this.#o=i.slice(),this.#s=i.slice();for(let a=0;a<i.length;a++){let[c,l]=[a%o*r,Math.floor(a/o)*r],d=Z((c+l)/260,(l-c)/
170)*.65+Z(c/70,l/50)*.35;this.#n.data.set([8+d*30,14+d*36,30+d*44],a*4)}}update(t,e,o){let{seen:s,columns:r}=this.#t;this.#r+=o,this.#r>=el(t.length)&&(this.#r=
0,this.#t.survey(t,e),ui(s,this.#s,1,r),ui(this.#s,s,r,s.length));let i=mt(9,o),a=this.#o,c=this.#n.data;for(let l=0;l<s.length;l++){let d=a[l]??0,f=(s[l]??0)-d,
h=d+(Math.abs(f)<.004?f:f*i);a[l]=h,c[l*4+3]=(1-h)*nl}this.#e.putImageData(this.#n,0,0)}draw(t){let{columns:e,rows:o,cell:s}=this.#t;t.drawImage(this.#e.canvas,
0,0,e*s,o*s)}};function ui(n,t,e,o){for(let s=0;s<n.length;s+=o)for(let r=s,i=s+o;r<i;r++){let a=n[r-e<s?r:r-e]??0,c=n[r+e>=i?r:r+e]??0;t[r]=(a+(n[r]??0)+c)/3}}var Mo=320,pi="#0b1018",$e=class{#t;#e=X(Mo);#n;constructor(t,e,o,s){this.#n=Math.max(o.width,o.height)/Mo,Object.assign(t,{width:o.width/this.#n,height:o.height/
this.#n}),this.#t=Ot(t,{alpha:!1}),this.#t.scale(1/this.#n,1/this.#n),this.#e.scale(1/this.#n,1/this.#n),e.paintOverview(this.#e,o,s,this.#n*2)}draw({camera:t,fog:e,
chart:o,signals:s,pieces:r,own:i,outposts:a}){let[c,l]=[this.#t,this.#n];c.drawImage(this.#e.canvas,0,0,Mo*l,Mo*l),c.globalAlpha=.75,e.draw(c),c.globalAlpha=1,o.
draw(c);let{left:d,right:f,top:h,bottom:u}=t.bounds;g(c,t.x,t.y,f-d,u-h,"#ffffff10"),v(c,"#ffffff70",l*1.5);for(let{x:b,y:x,radius:L,color:H}of a)w(c,b,x,L,`${H}\
50`),v(c,H,l*1.5);s.draw(c,l*1.3);for(let{x:b,y:x,team:L,entity:H,traits:G}of r){if(H===i?.entity)continue;if(!L){g(c,b,x,l*3,l*3,H.remembered?"#8794a3":"#ecd9a\
8");continue}let ke=H.remembered?p(L,-.4):L,De=Math.max(l*7,E(G.body)*2.2);G.orders||G.walker?w(c,b,x,l*4.5,ke):g(c,b,x,De,De,ke),v(c,i&&H.seat===i.entity.seat?
"#ffffff":pi,l*1.5)}i&&C(c,i,i.heading,()=>{q(c,et(10*l,10*l,lo),"#ffffff"),v(c,pi,l*1.5)})}};var gi="#ff6a4d",Ds="#ffd75e",ol=6,sl=.4,Ie=class{constructor(t){this.view=t;t.on("markCreate",e=>this.#t.set(e.id,this.#t.get(e.id)??{...e,strength:0}))}view;#t=new Map;#e=new Map;#n=0;light(t,{
x:e,y:o}){this.#e.set(t,{x:e,y:o,until:this.#n+ol})}update(t){this.#n+=t;for(let[e,o]of this.#t){let s=this.view.marks.has(e);o.strength=M(o.strength+(s?t:-t)/sl),
!s&&o.strength===0&&this.#t.delete(e)}for(let[e,{until:o}]of this.#e)o<this.#n&&this.#e.delete(e)}draw(t,e=1){let o=this.#n*.8%1,s=(r,i,a,c)=>{t.globalAlpha=c*.3,
W(t,r,i,a),t.globalAlpha=c*(1-o),F(t,r,i*(.2+o*.8),a,1.4*e),t.globalAlpha=c,w(t,r.x,r.y,2.6*e,a)};for(let r of this.#t.values())s(r,Math.max(r.size/2,10*e),gi,r.
strength);for(let r of this.#e.values())s(r,22+14*e,Ds,M(r.until-this.#n)),F(t,r,7*e,Ds,1.4*e);t.globalAlpha=1}drawPointers(t,e,o){let{left:s,right:r,top:i,bottom:a}=e.
bounds,c=[...this.#e.values()].map(l=>({...l,team:Ds}));for(let l of[...o,...c]){if(e.shows(l,10))continue;let d={x:M(l.x,s+12,r-12),y:M(l.y,i+12,a-12)};C(t,d,kt(
e,l),()=>{q(t,et(7,7,lo),l.team??gi),v(t,"#0b1018c0",1)})}}};var Fe=class{constructor(t){this.battle=t;let{terrain:e,scene:o,team:s}=t,r=o.map.places?.find(i=>i.use==="spawn"&&i.team===s);this.at=r??{x:e.width/2,y:e.height/
2}}battle;at;#t;update(t,e){let{battle:o}=this,s=Oe(o)?[]:e.filter(({entity:i})=>i.kind.traits.controls&&(pt(o)||i.team===o.team)),r=t??s.find(({entity:i})=>i===
this.#t)??s[0];this.#t=r?.entity,this.at=r??this.at}};var rl=1.6,il=24,To=class{#t=[];add({x:t,y:e},o,s){this.#t.push({x:t,y:e,text:o,color:s,age:0})>il&&this.#t.shift()}draw(t,e){for(let o of this.#t){let{x:s,y:r,
text:i,color:a,age:c}=o;_(t,(1-c)*3,()=>Ct(t,i,{x:s,y:r-34-Math.sqrt(c)*22},a)),o.age+=e/rl}this.#t=this.#t.filter(({age:o})=>o<1)}};var yi=[..."1234567890-="],al=[...yi.slice(0,10).map(n=>`Digit${n}`),"Minus","Equal"],cl=90,_e=n=>n.kind.traits.arsenal?.weapons[n.get("arsenal.selected")]??"",
So=class{constructor(t,e,o=O){this.battle=t;this.iconOf=o;e.on("event",({name:s,values:{slot:r=0}})=>{s==="empty"&&this.#e[r]?.card.animate({boxShadow:["0 0 0 0\
.25rem #f2604a","none"]},300)})}battle;iconOf;element=m("div","arsenal");#t=m("b","");#e=[];#n;#o=0;actionFor(t){if(this.element.hidden)return;let{controls:e}=this.
battle,o=al.indexOf(t);if(this.#e[o])return()=>e.command("select",{weapon:o});if(!(t!=="WheelUp"&&t!=="WheelDown"))return()=>{performance.now()-this.#o<cl||(this.#o=
performance.now(),e.command("cycle",{step:t==="WheelUp"?-1:1}))}}update(t){if(this.element.hidden=!t?.kind.traits.arsenal,!t?.kind.traits.arsenal)return;let{traits:e}=t.
kind;e!==this.#n&&this.#s(e),k(this.#t,O(_e(t)));for(let[o,{card:s,count:r,bar:i,item:a}]of this.#e.entries()){let[c,l]=[t.get(`inventory.${a}.count`),e.inventory?.
items[a]?.most];s.ariaPressed=String(o===t.get("arsenal.selected")),s.classList.toggle("spent",l!==void 0&&c===0),k(r,l?String(c):"\u221E"),Y(i,l?M(c/l):1)}}#s(t){
let{catalog:e,controls:o}=this.battle;this.#n=t,this.#e=(t.arsenal?.weapons??[]).map((s,r)=>{let[i,a]=[m("b","ammo"),m("div","bar")],l=B("card",()=>o.command("s\
elect",{weapon:r}),m("kbd","",yi[r]??""),this.iconOf(s),i,a);l.title=O(s),l.dataset.kind=s;let d=t.inventory?.items.findIndex(({kind:f})=>f===e[s]?.hand_weapon?.
ammunition);return{card:l,count:i,bar:a,item:d??-1}}),this.element.replaceChildren(this.#t,m("div","cards panel",...this.#e.map(({card:s})=>s)))}};var bn=n=>n.kind.traits.modifiable?.by.filter((t,e)=>n.get("modifiable.active")>>e&1)??[],Oo=class{constructor(t,e,o=()=>m("i","")){this.battle=t;this.view=e;this.
iconOf=o}battle;view;iconOf;element=m("div","modifiers");#t=new Map;update(t){let e=t?bn(t):[];for(let[o,{chip:s}]of this.#t)s.hidden=!e.includes(o);for(let o of e){
let{left:s,bar:r}=this.#t.get(o)??this.#e(o),i=t?.get(`modifiable.${t.kind.traits.modifiable?.by.indexOf(o)}.until`)??0,a=Math.max(0,this.view.secondsUntil(i));
k(s,String(Math.ceil(a))),Y(r,a/(this.battle.catalog[o]?.modifier?.lasts??1))}}#e(t){let[e,o]=[m("span",""),m("div","bar")],s=m("div","panel",this.iconOf(t),m("\
b","",O(t)),e,o);return this.element.append(Mt(s,this.battle.catalog[t]?.look?.color||"#ffc857")),this.#t.set(t,{chip:s,left:e,bar:o}),{left:e,bar:o}}};var ll=140,dl=60,ee=({traits:n})=>!!n.controls,Co=class{constructor(t,e){this.battle=t;this.view=e;e.on("remove",r=>{let i=this.#t.get(r);i&&this.gone.push(i),this.#t.
delete(r)});let{epoch:o,tick:s}=e.frame;e.on("tick",r=>{(r.epoch!==o||r.tick>s+1)&&this.#t.clear(),{epoch:o,tick:s}=r})}battle;view;#t=new Map;gone=[];get all(){
return[...this.#t.values()]}get own(){return this.all.find(({entity:t})=>t.get("controls.driven"))}get steered(){return this.all.find(({entity:t,traits:e})=>e.leash&&
t.seat===this.battle.seat)}move(t){this.gone=[];for(let e of this.view.entities.values()){let o=e.kind.traits.shot?void 0:Bs(this.view,e,this.battle.terrain);if(!o)
continue;let s=this.#t.get(e)??this.#e(e,o),r=$(s,o);if(t>0&&r<dl){let i=a=>U(s.pace[a],(o[a]-s[a])/t/ll,mt(14,t));s.pace={x:i("x"),y:i("y")},s.walked+=r}s.recoil*=
1-mt(12,t),s.unhurt+=t,Object.assign(s,{x:o.x,y:o.y,heading:J(e.get("body.heading"))})}}#e(t,e){let o=t.team<0?void 0:xt(this.battle,t.team),s={health:t.get("he\
alth.points"),shots:t.get("arsenal.shots"),held:_e(t)},r={heading:0,walked:0,pace:S,recoil:0,unhurt:Number.POSITIVE_INFINITY},i={...e,...r,...s,entity:t,team:o,
traits:t.kind.traits};return this.#t.set(t,i),i}};var R=(n,t,e,o,s,r=0)=>({wave:n,hertz:[t,e],seconds:o,volume:s,delay:r}),bi=[R("noise",500,2200,.16,.16),R("triangle",1900,1700,.04,.08)],wi=[R("sine",190,70,.12,
.3)],Ks={pistol:[R("noise",6500,500,.11,.28),R("square",520,110,.06,.08)],rifle:[R("noise",4800,700,.07,.22),R("sawtooth",260,90,.05,.09)],shotgun:[R("noise",5200,
140,.36,.5),R("sine",150,45,.2,.35),R("square",380,170,.04,.06,.42)],rocket_launcher:[R("noise",500,3800,.5,.32),R("sine",120,50,.18,.3)],grenade:bi,remote_bomb:[
...bi,R("sine",1560,1560,.06,.1,.2)],bomb:[...wi,R("noise",9e3,6e3,1.4,.07)],mine:[...wi,R("square",1250,1250,.04,.05,.7)],phase_gun:[R("sine",280,2300,.24,.2),
R("triangle",1700,210,.3,.13)],louse_launcher:[R("sine",140,620,.12,.3),R("square",2100,3e3,.05,.04,.12)],anti_louse_gun:[R("noise",3e3,9e3,.13,.2)],ricochet:[R(
"triangle",2700,1300,.06,.04)],leave:[R("sine",1400,160,.3,.16)],arrive:[R("sine",200,1500,.26,.16),R("triangle",1500,2200,.2,.07,.16)],crate:[R("noise",1700,300,
.08,.22),R("triangle",240,150,.08,.15)],boon:[523,784,1047].map((n,t)=>R("square",n,n,.12,.05,t*.06)),bane:[330,262,185].map((n,t)=>R("sawtooth",n,n*.9,.2,.09,t*
.12)),wild:[0,.07,.14].map(n=>R("sawtooth",1700,3300,.07,.09,n)),skitter:[R("square",3400,2300,.018,.035)],step:[R("noise",700,160,.05,.06)],draw:[R("square",700,
320,.03,.05),R("square",1e3,520,.03,.04,.05)],hit:[R("triangle",1250,1050,.06,.13)],empty:[R("square",1400,500,.03,.1)]},Eo=class{constructor(t){this.sound=t}sound;play(t,e){
this.#t(Ks[t],e)}shot(t,e){this.#t(Ks[t]??Ks.pistol,e)}blast(t,e){let o=M(t/130,.3),s=(r,i)=>R("noise",1500,50,.3+o,o*r,i);this.#t([s(.8,0),s(.25,.17),R("sine",
85,26,.25+o*.5,o*.7)],e)}yelp(t){let e=N(520,760);this.#t([R("sawtooth",e,e*.55,.12,.09)],t)}death(t){let e=N(800,1150);this.#t([R("sawtooth",e,130,.5,.13),R("n\
oise",1100,120,.22,.35)],t)}#t(t,e){for(let o of t)this.sound.play(o,e)}};var wn="#6fae2e",vi="#c38bff",ml=44,Ao=class{constructor(t,e,o,s){this.seat=t;this.cast=e;this.effects=o;this.ground=s;this.#t=new Eo(t.sound),t.view.on("event",
r=>this.#n(r))}seat;cast;effects;ground;floaters=new To;#t;#e=0;update(t){let{own:e,all:o}=this.cast,s=i=>Math.random()<t*i;for(let i of o){let{entity:a,traits:c}=i,
[l,d]=[a.get("health.points"),a.get("arsenal.shots")];d!==i.shots&&this.#s(i,i===e),l<i.health&&this.#r(i),i===e&&_e(a)!==i.held&&this.#t.play("draw"),Object.assign(
i,{health:l,shots:d,held:_e(a)});let f=c.louse?[c]:bn(a).map(h=>this.seat.battle.catalog[h]);for(let h of f.map(u=>u?.look?.color||"#ffffff").filter(()=>s(22))){
let u=T(i,N(0,P),N(0,c.louse?3:11));this.effects.emit(u,{form:"light",color:h,seconds:.6,size:[3.5,1],angle:-P/4,speed:c.louse?0:70})}c.louse&&s(9)&&this.#t.play(
"skitter",i)}if(!e)return;let r=Math.floor(e.walked/ml);r>this.#e&&this.#t.play("step",e),this.#e=r}#n({name:t,values:e}){let[{effects:o},{camera:s,sound:r,battle:i},
a]=[this,this.seat,this.#t],{x:c=0,y:l=0,radius:d=0,amount:f=0,arrived:h=0,kind:u=-1}=e,b={x:c,y:l};switch(t){case"impact":d>0?(o.explosion(b,d*.7),a.blast(d,b),
s.shake(d/16*(1-$(b,r.listener)/400))):(o.ricochet(b,!0),a.play("ricochet",b));break;case"destroyed":this.#i(b);break;case"teleported":o.emit(b,{form:"wave",color:vi,
seconds:.45,size:h?[4,40]:[40,2]}),o.emit(b,{form:"light",color:vi,seconds:.5,size:[34,10]}),o.burst(b,12,170,{form:"spark",color:"#f3e2ff",seconds:.5,size:[1.4,
.5]}),a.play(h?"arrive":"leave",b);break;case"went_wild":o.flourish(b,"#ff5c4d"),a.play("wild",b);break;case"collected":o.burst(b,9,150,{form:"chip",color:"#b98\
a4c",seconds:.8,size:[2.4,1.6]}),a.play("crate",b);break;case"picked_up":this.#o(i.kinds[u]);break;case"hurt":s.shake(1+f/20);break;case"hit":case"empty":a.play(
t);break}}#o(t){if(!t)return;let{pickup:e,explodes:o,releases:s,look:r}=t.traits,i=e?.modifiers?.some(l=>this.seat.battle.catalog[l]?.modifier?.each?.damage),a=!!(o||
s||i),c=O(t.name.replace(/_crate$/,""))+(a?"!":"");this.floaters.add(this.seat.sound.listener,c,a?"#ff8d7a":p(r?.color||"#ffc857",.45)),this.#t.play(a?"bane":"b\
oon")}#s(t,e){let{catalog:o}=this.seat.battle,s=o[t.held]??{},[r,i]=[s.look?.shape??"",o[s.hand_weapon?.ammunition??""]],[a,c]=[T(t,t.heading,21),Math.min(1,s.hand_weapon?.
cooldown??0)];this.#t.shot(r,t),t.recoil=r in un?-4:2+c*3,i?.shot?.damage?(this.effects.muzzleFlash(a,t.heading,1.5+c*1.5),e&&this.seat.camera.shake(c*2.5)):i?.
look?.color&&this.effects.emit(a,{form:"light",color:i.look.color,seconds:.2,size:[8,16]})}#r(t){t.unhurt=0,ee(t)&&(this.effects.burst(t,5,130,{form:"chip",color:wn,
seconds:.5,size:[1.7,1]}),this.#a(t,7),this.#t.yelp(t))}#i(t){let e=this.cast.gone.find(s=>ee(s)&&$(s,t)<30),o=e?[wn,wn,e.team??wn,"#f1e8cf"]:["#8a5a2b","#3d414\
c"];for(let s of o)this.effects.burst(t,6,260,{form:"chip",color:s,seconds:1.8,size:[2.8,2]});e&&(this.effects.burst(t,5,70,{form:"puff",color:wn,seconds:.6,size:[
6,16],opacity:.6}),this.#a(t,22),this.#t.death(t))}#a({x:t,y:e},o){let s=r=>{let i=Q(t,e);for(let a=0;a<o;a++){let c=i(),l=T(S,i()*P,c*o);w(r,l.x,l.y,.6+(1-c)*o*
.3,"#4a7d1c90")}};this.ground.stain({x:t,y:e+6,angle:0,reach:o*1.4,seconds:30,paint:s})}};var Ro=class{constructor(t,e){this.seat=t;this.cast=e}seat;cast;draw(t,e){let o=({y:r,traits:i})=>i.area_effect?-1:r,{own:s}=this.cast;t.lineJoin="round",s&&(nt(
t,s.x,s.y+10,14,6.5,"#ffffff14"),v(t,"#ffffffa0",1));for(let r of this.#n().sort((i,a)=>o(i)-o(a)))C(t,r,r.traits.louse?r.heading:0,()=>{r.entity.remembered&&(t.
globalAlpha=.5),this.#t(t,r,e)})}drawLabels(t){for(let{entity:e,traits:o,x:s,y:r,health:i,team:a="#e6dfc8"}of this.#n().filter(ee)){let c=(l,d)=>g(t,s-13*(1-l),
r-28,26*l,2.2,d,1);g(t,s,r-28,28,4,"#0b1018d0",2),c(gt(e),a),c(M(i/(o.health?.points??i)-1),"#ffffff"),!(e.seat<0||e.get("controls.driven"))&&Ct(t,St(this.seat.
battle,e.seat),{x:s,y:r-33},p(a,.4),80)}}drawSights(t,e,o){let{view:s,battle:r}=this.seat,i=r.catalog[e.held]?.hand_weapon;if(!i)return;let a=s.secondsUntil(e.entity.
get("arsenal.ready_at"));if(F(t,o,8,a>0?"#ffc857":"#ffffffb0",1.4,M(1-a/i.cooldown)),!i.throw)return;let c=T(e,kt(e,o),Math.min(i.range,$(e,o))),l=r.catalog[i.ammunition]?.
explodes?.radius??10;ct(t,[4,6],()=>F(t,c,l,"#ffffff48",1))}#t(t,e,o){let{entity:s,traits:r,team:i="#ff5c4d"}=e,{catalog:a}=this.seat.battle,c=this.#e(s);if(ee(
e)){for(let d of bn(s))_(t,.5+Math.sin(o*9)*.15,()=>W(t,S,27,a[d]?.look?.color||"#ffffff"));let l=a[e.held]?.look?.shape;Jt(t,{...e,color:i,seat:Math.max(0,s.seat),
weapon:l,wincing:e.unhurt<.09})}else if(r.louse)yo(t,r,e.walked),e.team&&c!==void 0&&C(t,S,-e.heading,()=>F(t,S,14,i,1.5,c));else if(r.pickup)go(t,r,a,o+s.id);else if(!r.
body)_(t,(c??1)*3,()=>po(t,r,o));else{if(c!==void 0&&r.explodes){let{radius:d}=r.explodes;_(t,(1-c)*.7,()=>ct(t,[5,5],()=>F(t,S,d,"#ff6a4d",1.2)))}let l=c===void 0?
o*1.2:(1-c)**2*9;bo(t,r,i,l%1<.35)}}#e(t){if(t.has("lifetime.ends_at"))return M(this.seat.view.secondsUntil(t.get("lifetime.ends_at"))/(t.kind.traits.lifetime?.
after??1))}#n(){return this.cast.all.filter(t=>this.seat.camera.shows(t,60))}};function xi(n,t,e,o,s){let{shape:r,color:i}=e.kind.traits.look??{},a=i||"#ffe9a8",c=Pt(t,e),l=Math.atan2(e.get("projectile.vy"),e.get("projectile.vx")),d=(f,h,u)=>_(
n,h,()=>A(n,Pt(t,e,f),c,a,u));if(r==="rocket")s>0&&o.exhaust(Pt(t,e,.03)),C(n,c,l,()=>{W(n,{x:-9,y:0},N(9,13),a),A(n,S,{x:-N(13,19),y:0},"#ffe9a0",2.4),D(n,"#e8\
552f",[-7,-4.4],[-2,0],[-7,4.4]),V(n,-1,0,10,4.2,"#e9e4d6"),D(n,"#e8552f",[4,-2.1],[8.5,0],[4,2.1])});else if(r==="phase_bullet"){d(.09,.3,4),W(n,c,13,a);for(let f of[
0,.025,.05])_(n,1-f*15,()=>F(n,Pt(t,e,f),4+f*70,"#f3e2ff",1));w(n,c.x,c.y,2,"#ffffff")}else if(r==="dart")d(.06,.35,1),C(n,c,l,()=>D(n,a,[6,0],[-4,1],[-7,3],[-7,
-3],[-4,-1]));else{let f=r==="pellet"?1.1:1.7;d(.05,.25,f),d(.018,.9,f*1.2),w(n,c.x,c.y,f,"#ffffff")}}var fl=.1,Lo=class{constructor(t){this.seat=t;let{battle:e,view:o,camera:s}=t;this.cast=new Co(e,o),this.#t=Ot(s.canvas,{alpha:!1}),this.#e=e.scenery.map(fo),this.#n=
new Le(this.#e),this.#o=new Rt(this.#n,e.terrain,this.#n.masonry),this.#s=new te(e.terrain,this.#e),this.#r=new Zt(this.#o,s),this.#i=new Ao(t,this.cast,this.#r,
this.#o),this.#a=new Ro(t,this.cast),this.#c=new Fe(e),this.#l=new Ie(o),this.#m=new Be(e.scene.map,o),this.#d=new $e(y("minimap"),this.#n,e.terrain,this.#e)}seat;cast;#t;#e;#n;#o;#s;#r;#i;#a;#c;#l;#m;#d;#f=0;#h=0;update(t){
let{battle:e,camera:o,sound:s,input:r}=this.seat;this.#f+=t,this.cast.move(t);let{own:i,steered:a,all:c}=this.cast;this.#c.update(a??i,c),s.listener=this.#c.at,
o.lead(this.#c.at,r.pointer,i&&!a?.3:0,e.terrain,t),this.#r.particles.update(t),this.#i.update(t),this.#l.update(t);let l=c.filter(({entity:d,traits:f})=>f.sight&&
d.team===e.team);pt(e)||this.#s.update(l,[],t)}draw(t){let[{camera:e,input:o,view:s},{own:r,steered:i,all:a},c]=[this.seat,this.cast,this.#t];this.#o.draw(c,e,t),
Ys(c,e,this.#n,this.#e,this.#f),this.#s.draw(c),this.#l.draw(c),this.#a.draw(c,this.#f),this.#r.particles.draw(c);for(let f of s.having("projectile.x"))xi(c,s,f,
this.#r,t);this.#a.drawLabels(c),this.#i.floaters.draw(c,t);let l=a.filter(ee);if(r&&this.#l.drawPointers(c,e,l),r&&!i&&this.#a.drawSights(c,r,o.pointer),this.#f<
this.#h)return;this.#h=this.#f+fl;let d={fog:this.#s,chart:this.#m,signals:this.#l};this.#d.draw({camera:e,...d,pieces:l,own:i??r,outposts:[]})}};function Ys(n,t,e,o,s){
for(let r of e.torches)t.shows(r,20)&&fi(n,r,s);for(let r of o)!r.traits.body&&t.shows(r,60)&&C(n,r,0,()=>po(n,r.traits,s))}var ne=48,Js=`
  ########################
  #......#.......#.......#
  #..##..#...##..........#
  #..##......##....###...#
  #........#.....###T#...#
  ####..#..#.............#
  #.....#........1...2...#
  #..#........#....l...###
  #..#..###...#.c....k...#
  #...........#...3.###..#
  #..##...#......~..#....#
  #..##...#..##..........#
  #..........##....#.....#
  ########################`.trim().split(/\s+/),Bo=n=>({body:{circles:[{radius:n}]}}),ki={"#":{body:{length:ne,width:ne,height:ne},opaque:{}},T:{look:{color:"#5\
cc8ff"},teleporter:{radius:16}},"~":{look:{color:"#6fbf3a"},area_effect:{radius:30}}};function Pi(n){let t=Ot(n.canvas,{alpha:!1}),e=Js.flatMap((a,c)=>[...a].map(
(l,d)=>({sign:l,x:(d+.5)*ne,y:(c+.5)*ne}))),o=e.flatMap(({sign:a,x:c,y:l})=>ki[a]?[{x:c,y:l,heading:0,traits:ki[a]}]:[]),s=new $t((Js[0]?.length??0)*ne,Js.length*
ne,16,new Uint8Array,["dirt"]),r=new Le(o);n.fit(),n.x=s.width/2+ne,n.y=s.height/2,new Rt(r,s,r.masonry).draw(t,n,0),Ys(t,n,r,o,1);let i={1:()=>Jt(t,{traits:Bo(
10),color:"#4fa8f5",seat:0,heading:.5,weapon:"louse_launcher"}),2:()=>Jt(t,{traits:Bo(11),color:"#f2604a",seat:1,heading:2.6,weapon:"shotgun"}),3:()=>Jt(t,{traits:Bo(
9),color:"#f0b43c",seat:2,heading:-.7,weapon:"rocket_launcher"}),l:()=>yo(t,{sight:{range:0}},0),k:()=>bo(t,{...Bo(11),explodes:{radius:0,damage:0}},"",!1),c:()=>go(
t,{look:{color:"#3fc7b4"}},{},0)};for(let a of e)C(t,a,0,()=>i[a.sign]?.())}var hl=3e4,ul=[["Tab","scores"],["Enter","chat; with Shift, to the team"]],Ne=class{constructor(t){this.tips=t}tips;element=m("dl","help panel");#t=performance.
now();#e=sessionStorage.getItem("help");#n="";toggle(){this.#e=this.#o?"closed":"open",sessionStorage.setItem("help",this.#e)}get#o(){return this.#e?this.#e==="\
open":performance.now()-this.#t<hl}update(){let t=this.#o?[...this.tips(),...ul,["H","hide this"]]:[["H","help"]];t.join()!==this.#n&&(this.#n=t.join(),this.element.
replaceChildren(...t.flatMap(([e,o])=>[m("dt","",e),m("dd","",o)])))}};var pl=[["W A S D","walk"],["Click","fire, throw or lay"],["1 \u2026 9 0 -","choose a weapon"],["Wheel, Q E","the next weapon"],["Right click","set off remote b\
ombs"]],$o=class{constructor(t,e){this.seat=t;this.cast=e;let{battle:o,view:s,panels:r}=t,i=c=>o.catalog[c]?.look??{};this.arsenal=new So(o,s,c=>fn(14,l=>uo(l,i(
c).shape),.7)),this.#t=new Oo(o,s,c=>{let{shape:l="",color:d}=i(c);return fn(6.5,f=>(ge[l]??ge.gadget)?.(f,d||"#ffc857"))});let a=m("div","corner",this.#t.element,
this.#s);Oe(o)&&r.append(this.help.element,a,this.arsenal.element,this.#r)}seat;cast;help=new Ne(()=>pl);arsenal;#t;#e=m("span","caption");#n=m("b","");#o=m("di\
v","bar");#s=m("div","vitals panel",this.#e,this.#n,this.#o);#r=m("p","hint panel");update(){let{own:t,steered:e,all:o}=this.cast;this.help.update(),this.arsenal.
update(t?.entity),this.#t.update(t?.entity);let s=o.some(({entity:a,traits:c})=>c.remote&&a.seat===this.seat.battle.seat),r=e?"Steer the louse with the mouse, o\
r W A S D":t&&s?"Right click to set off your remote bombs":"";if(k(this.#r,r),this.#r.hidden=!r,this.#s.hidden=!t,!t)return;let i=gt(t.entity);k(this.#e,O(t.entity.
kind.name)),k(this.#n,String(t.health)),Y(this.#o,i),this.#o.dataset.state=t.health>(t.traits.health?.points??0)?"boosted":i<.35?"low":"sound"}};var gl={...io,Mouse0:"fire",Mouse2:"alt_fire",Space:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"},yl={KeyQ:-1,KeyE:1},bl=["Snaggle","Grub","Mudwart","Nettle","Bo\
grot","Skiv","Toadspit","Gristle","Wormtooth","Fleabit","Crag","Mildew","Ratchet","Gnash","Scab","Puddock"];function Qs(n,t){let{health:e,walker:o,body:s}=t[n]??
{};return{Health:e?.points??0,Speed:o?.speed??0,Weight:s?.mass??0}}var Mi={drawBackdrop:Pi,measuresOf:Qs,killed:"fragged",zoom:1.3,blurbs:{brawl:"Every goblin f\
or itself, to the frag limit.",duel:"Two goblins in a pit.",rumble:"Six goblins in the crypt, for rating."},portraitOf:(n,t)=>fn(25,e=>{e.translate(-2,5),Jt(e,{
traits:t[n]??{},color:Nt,seat:0,heading:.5,weapon:"pistol"})}),factsOf:(n,t,e)=>co(Qs(n,e),t.map(o=>Qs(o,e))),open(n){let{scene:t,controls:e}=n.battle;Kr(t.game,
bl);let o=new Lo(n),s=new $o(n,o.cast);return{bindings:{held:gl,actionFor:i=>{let a=yl[i];return a?()=>e.command("cycle",{step:a}):i==="KeyH"?()=>s.help.toggle():
s.arsenal.actionFor(i)}},frame(i){o.update(i),o.draw(i),s.update()}}}};var ye=n=>n.look?.color||"#ffc060",qe=({shot:n,projectile:t,missile:e})=>!!(n&&!t&&!e);function yt(n,t){let e=Ee(n.body);return(n.weapons?.slots??[]).flatMap((o,s)=>{
let{weapon:r,look:i}=t[o.weapon]??{},a=r&&t[r.ammunition];if(!r||!a)return[];let c={x:o.x*e,y:o.y*e,facing:J(o.facing),arc:J(o.arc)},l={name:o.weapon,shape:i?.shape??
"cannon",color:ye(a)};return[{index:s,trigger:o.trigger,weapon:r,ammunition:a,...c,...l}]})}var Bt=(n,{x:t,y:e})=>T(n,n.heading,t,e),be=({weapon:n,shape:t})=>M(
1.6+n.cooldown*2+(n.high_arc?2:0),1.6,5.5)*(t==="shotgun"?1.15:1);function Io(n,t,{index:e,weapon:o}){let s=c=>t.get(`weapons.${e}.${c}`),r=n.secondsUntil(s("re\
ady_at")),i=s("charging")?"charging":s("reloading")?"reloading":r>0?"cooling":"ready",a={charging:o.charge,reloading:o.reload,cooling:o.cooldown,ready:0}[i];return{
ammo:s("ammo"),state:i,progress:a?M(1-r/a):1}}var I="#0d1218",Fo=P*.64;function we(n,{traits:t,heading:e},o){for(let s of ln(t.body))C(n,s,-e,()=>o(s.radius))}function wl({weapon:{barrels:n,spacing:t}}){return Array.from({length:n},(e,o)=>(o-(n-1)/2)*t)}function Ti(n,t){let[e,o]=[t.weapon.barrel,be(t)];for(let s of wl(
t)){if(t.shape==="launcher"){for(let r of[-1,1])w(n,e-2,s+r*o*.45,o*.45,"#e8523a");g(n,e*.2-1,s,e*1.6-2,o*2,"#56616a",1.2),v(n,I,.7),g(n,e*.6,s,1.4,o*2,"#e9d27a");
continue}if(g(n,e/2,s,e,o,"#465059"),v(n,I,.7),t.shape==="laser"){g(n,e/2,s,e,o*.35,t.color);for(let r of[.55,.72,.89])g(n,e*r,s,1.6,o+2.4,"#cfd8de",.6);continue}
g(n,e/2,s,e,o*.3,"#8e9aa3"),t.shape!=="machine_gun"&&(g(n,e-2,s,4,o+1.3,"#2d343b",.8),v(n,I,.6))}}var vl=[[1.05,.42],[.45,.95],[-.6,.95],[-1.2,.55]],xl=[[.95,.7],
[.7,1],[-1.25,1]],kl=[[1.25,.25],[-.3,.9],[-1,.5]],Pl=new Map([["cannon",vl],["howitzer",xl],["laser",kl]]);function Si(n,t,e,o){let s=Math.hypot(t.x,t.y)>E(e.body)*
.45,r=j(e.body).width*(s?.12:.31),i=Pl.get(t.shape);t.shape==="launcher"?(g(n,0,0,r*1.3,t.weapon.spacing*(t.weapon.barrels-1)+3,o,1.5),v(n,I,.7)):s||!i?(w(n,0,0,
r*.95,p(o,-.22)),v(n,I,.8),w(n,0,0,r*.66,p(o,.14)),g(n,r*.3,0,r*.25,r*.7,p(o,-.55),.4)):(g(n,r*1.1,0,r*.6,be(t)+3,p(o,-.45),1),v(n,I,.7),q(n,et(r,r,i),p(o,-.22)),
v(n,I,.8),q(n,et(r*.76,r*.72,i),p(o,.14)),w(n,-r*.28,-r*.1,r*.34,t.shape==="laser"?t.color:p(o,-.12)),v(n,p(o,-.6),.6))}var Xs="#16303f",Oi="#fff3c0",vn=3.6,xn=n=>Yt(n,"#4c5a58",.3);function Ci(n,{traits:t,rolled:e},o){let{length:s,width:r}=j(t.body),i=xn(o);for(let l of[-1,1]){let d=l*
r*.38;g(n,0,d,s,r*.24,"#20252b",2),v(n,I,.8);for(let f=e-s/2+.8;f<s/2-.8;f+=vn)g(n,f,d,1.2,r*.21,"#5c636a");g(n,-s*.02,l*r*.33,s*.66,r*.16,p(i,-.35),1)}q(n,et(s,
r,[[.48,.2],[.38,.31],[-.43,.31],[-.47,.24]]),p(i,-.12)),v(n,I,.8),q(n,et(s,r,[[.46,.19],[.3,.27]]),p(i,.2)),g(n,-s*.35,0,s*.17,r*.44,p(i,-.62),1);for(let l of[
-.4,-.35,-.3])g(n,s*l,0,.7,r*.38,p(i,-.15));for(let l of[-1,1])w(n,s*.42,l*r*.17,1.1,Oi)}function Ei(n,t,e,o,s,r){g(n,t,e,o,s,"#1a1e23",1.5),v(n,I,.7);for(let i=r-
o/2+.6;i<o/2-.4;i+=vn)g(n,t+i,e,.9,s*.8,"#50575e")}function Ai(n,{traits:t,rolled:e},o){let{length:s,width:r}=j(t.body);for(let a of[-.32,.32]){g(n,a*s,0,1.8,r*
.9,"#2d343b");for(let c of[-1,1])Ei(n,a*s,c*r*.44,s*.3,r*.27,e)}q(n,et(s,r,[[.52,.13],[.12,.3],[-.16,.34],[-.42,.24]]),xn(o)),v(n,I,.8),g(n,s*.36,0,s*.28,r*.12,
p(o,.6)),g(n,s*.15,0,s*.11,r*.44,Xs,1),g(n,-s*.47,0,s*.1,r*.72,p(o,-.3),.8),v(n,I,.7)}function Ri(n,{traits:t,rolled:e},o){let{length:s,width:r}=j(t.body),i=xn(
o);for(let a of[-.35,-.11,.3])for(let c of[-1,1])Ei(n,a*s,c*r*.44,s*.2,r*.22,e);g(n,-s*.16,0,s*.68,r*.8,p(i,-.4),1.5),v(n,I,.8),g(n,s*.34,0,s*.32,r*.84,i,3),v(n,
I,.8),g(n,s*.28,0,s*.15,r*.66,p(i,.25),1),g(n,s*.4,0,s*.08,r*.68,Xs,1);for(let a of[-1,1])w(n,s*.48,a*r*.28,1.1,Oi)}function Li(n,{traits:t,rolled:e},o){let{length:s,
width:r}=j(t.body);g(n,0,0,s*1.04,r,"#262c34",r*.4),v(n,I,.9),g(n,0,0,s*.92,r*.84,"#39424c",r*.34),v(n,"#7df0ff90",.8),q(n,et(s,r,[[.47,.08],[.24,.32],[-.36,.34]]),
xn(o)),v(n,I,.7);for(let a of[-1,1]){let[c,l,d]=[-s*.34,a*r*.25,r*.19];w(n,c,l,d,I),v(n,p(o,.3),1.1);let[f,h]=[Math.cos(e)*d*.8,Math.sin(e)*d*.8];A(n,{x:c-f,y:l-
h},{x:c+f,y:l+h},"#aab4bc",1.4)}}function Bi(n,{traits:t},e){let{length:o,width:s}=j(t.body),r=xn(e);g(n,-o*.62,0,o*.1,s*.6,p(r,-.2),1),v(n,I,.7),q(n,et(o,s,[[.52,
.08],[.38,.24],[.05,.31],[-.2,.22],[-.32,.09],[-.76,.04]]),r),v(n,I,.8),g(n,o*.3,0,o*.26,s*.3,Xs,3),g(n,o*.32,-s*.05,o*.14,s*.06,"#9fd8f0",1);for(let a of[-1,1])
g(n,-o*.05,a*s*.2,o*.26,3,p(r,-.45),1.5);g(n,-o*.72,s*.1,o*.24,.9,"#c9d1d6")}function $i(n,t){w(n,0,0,t,"#dfe8ee1c");for(let e=0;e<P;e+=P/4)n.beginPath(),n.lineTo(0,0),n.arc(0,0,t,e-.5,e),n.fillStyle="#10161c2c",n.fill(),A(n,S,T(S,e,t),"\
#161c22c0",1.4);w(n,0,0,2,I)}function Ii(n,t,e){let{random:o}=t;we(n,t,s=>{let r=7+Math.floor(o()*3),i=o()*P,a=Array.from({length:r},(d,f)=>{let h=i+(f+o()*.5)/r*P,u=T({x:-s*.08,y:-s*.1},h,
s*(.42+o()*.25));return{angle:h,top:u,foot:T(S,h,s*(1+o()*.12))}}),[c,l]=[a.map(({foot:d})=>d),a.map(({top:d})=>d)];q(n,c,p(e,-.3)),v(n,p(e,-.7),1.2);for(let[d,
f]of a.entries()){let h=a[(d+1)%r]??f,u=Math.cos(f.angle+P/r/2-Fo)*.36-.14;q(n,[f.foot,h.foot,h.top,f.top],p(e,u))}q(n,l,p(e,.05+o()*.1));for(let d=0;d<s/2;d++){
let{x:f,y:h}=T(S,o()*P,o()*s*.8);w(n,f,h,.4+o()*1.3,d%3?"#10182018":"#6f8f4550")}})}function Fi(n,t,e){let{random:o}=t,s=Yt(e,"#9aa83a",o()*.3);we(n,t,r=>{let i=r+
4;w(n,0,0,i*.85,p(s,-.55));for(let a=0;a<4;a++){let c=T(S,Fo,i*a*.09),l=11-a*2;for(let d=0;d<l;d++){let{x:f,y:h}=T(c,(d+o())/l*P,i*(.72-a*.16)),u=i*(.3-a*.04+o()*
.08);w(n,f+.5,h+.7,u,"#06140c40"),w(n,f,h,u,p(s,a*.17-.34+o()*.08))}}})}function _i(n,{traits:t},e){let{length:o,width:s}=j(t.body),[r,i]=[o/2-2.4,s/2-2.4];g(n,
0,0,o,s,p(e,.12),1),v(n,p(e,-.75),.9),g(n,0,0,r*2,i*2,p(e,-.25)),v(n,p(e,-.55),.6);for(let a of[-.5,0,.5])g(n,0,i*a,r*2,.5,p(e,-.55));for(let a of[-1,1]){A(n,{x:-r,
y:i*a},{x:r,y:-i*a},p(e,-.5),3.2),A(n,{x:-r,y:i*a},{x:r,y:-i*a},p(e,.12),2.2);for(let c of[-1,1])g(n,(r+.8)*c,(i+.8)*a,3,3,"#454b52",.5)}}function Ni(n,t,e){we(
n,t,o=>{w(n,0,0,o,p(e,.2)),v(n,p(e,-.75),.9),w(n,0,0,o*.8,p(e,-.1)),v(n,p(e,-.5),.8);let s=[0,1,2].map(r=>T(S,r/3*P,o*.5));q(n,s,"#f7cf4a"),w(n,0,0,o*.12,"#2025\
2b"),w(n,-o*.55,0,o*.13,"#d9dde0")})}function qi(n,t,e){let{traits:o,random:s}=t;if(!jt(o.body)){we(n,t,c=>{w(n,0,0,c,p(e,-.35)),v(n,p(e,-.7),.9),w(n,-c*.08,-c*
.1,c*.76,p(e,s()*.2-.05))});return}let{length:r,width:i}=j(o.body);g(n,0,0,r,i,p(e,-.5),1.5),v(n,p(e,-.75),.9);let a=Math.max(1,Math.round(i/7));for(let c=0;c<a;c++){
let l=Math.max(1,Math.round(r/12))+c%2,[d,f]=[(r-1)/l,(i-1)/a];for(let h=0;h<l;h++){let[u,b]=[(h+.5-l/2)*d,(c+.5-a/2)*f];g(n,u,b,d-.8,f-.8,p(e,s()*.28-.14),1)}}}
function ji(n,{traits:t,heading:e,random:o},s){let{length:r,width:i}=j(t.body),a=Yt(s,"#6d6f78",o()*.55);g(n,0,0,r+2,i+2,p(a,-.7),1.5);for(let c of[-1,1]){let l=p(
a,Math.cos(e+c*P/4-Fo)*.22-.1),[d,f]=[Math.ceil(i/11),Math.ceil(r/7)];g(n,0,c*i/4,r,i/2,p(l,-.35));for(let h=0;h<d*f;h++){let u=((h%f+.5)/f-.5)*r,b=(Math.floor(
h/f)+.5)/d/2*i*c;g(n,u,b,r/f-.5,i/d/2-.8,p(l,o()*.12-.06),.8)}}g(n,0,0,r,3,p(a,.2),1),v(n,p(a,-.6),.6),g(n,r*.27,-i*.2,10,10,"#9c958a",1),v(n,p(a,-.7),.8),g(n,r*
.27,-i*.2,5.5,5.5,"#1c1a19")}var _o=(n,t)=>Array.from({length:n},(e,o)=>T(S,(o+.5)/n*P,t));function Hi(n,{traits:t,team:e},o){let{length:s,width:r}=j(t.body),i=Math.min(s,r);g(n,0,0,s,r,p(o,
-.38),i*.16),v(n,p(o,-.78),1);for(let a of[-1,1])g(n,a*s*.44,0,s*.05,r*.4,"#12161b",1),g(n,0,a*r*.44,s*.4,r*.05,"#12161b",1);g(n,0,0,s*.76,r*.76,o,i*.1),v(n,p(o,
.25),.8);for(let a of[-1,1])g(n,-s*.28,a*r*.22,s*.1,r*.22,e??o,1);w(n,0,0,i*.22,p(e??o,-.15)),v(n,p(o,-.6),1),g(n,0,0,i*.2,i*.05,p(o,-.6),1)}function zi(n,{traits:t,
team:e},o){let s=E(t.body);q(n,_o(8,s*1.06),p(o,-.35)),v(n,I,.9),q(n,_o(8,s*.88),o);for(let{x:r,y:i}of _o(4,s*.8))w(n,r,i,s*.13,e??I);w(n,0,0,s*.62,p(o,-.6))}function Vi(n,{
traits:t,team:e},o){let s=E(t.body);w(n,0,0,s,p(o,-.3)),v(n,I,.9);for(let r of _o(3,s*1.1))A(n,S,r,"#2d343b",2.4),w(n,r.x,r.y,2,e??o);w(n,0,0,s*.45,e??o)}function Wi(n,t){
n.beginPath(),n.ellipse(3,0,6,t,0,P/4,-P/4),n.closePath(),n.fillStyle="#e4e8ea",n.fill(),v(n,I,.8),A(n,S,{x:8,y:0},I,1.2)}function Gi(n,{traits:t,team:e},o){let{
length:s,width:r}=j(t.body),i=Math.max(1,Math.round(r/16));for(let a=0;a<i;a++){let c=((a+.5)/i-.5)*r;g(n,0,c,s,r/i,p(o,-.3),1.5),v(n,I,.8),g(n,0,c,s*.5,r/i-2,p(
o,.2),1),g(n,0,c,s*.5,r/i/3,e??o)}}function Ml(n,t,e){let{body:o}=t.traits,{length:s,width:r}=j(o),i=t.team??e;jt(o)?(g(n,0,0,s,r,p(i,-.3),2),v(n,p(i,-.75),1),g(n,0,0,s*.8,r*.75,i,1.5)):we(n,t,a=>{
w(n,0,0,a,p(i,-.3)),v(n,p(i,-.75),1),w(n,0,0,a*.78,i)}),w(n,s*.28,0,Math.min(s,r)*.1,p(i,.7))}var Tl=(n,t,e)=>(t.team?Gi:qi)(n,t,e),kn=n=>({paint:(t,e,o)=>n(t,e,
e.team??o),color:"#7d8a62"}),Sl=new Map([["tank",kn(Ci)],["buggy",kn(Ai)],["truck",kn(Ri)],["hovercraft",kn(Li)],["helicopter",kn(Bi)],["rock",{paint:Ii,color:"\
#94938c"}],["tree",{paint:Fi,color:"#3f7d3a"}],["house",{paint:ji,color:"#b5593c"}],["crate",{paint:_i,color:"#bd8a4a"}],["barrel",{paint:Ni,color:"#c8452f"}],[
"wall",{paint:Tl,color:"#aaa291"}],["bunker",{paint:Hi,color:"#9a9d98"}],["turret",{paint:zi,color:"#9a9d98"}],["mast",{paint:Vi,color:"#9a9d98"}]]),Ui=n=>Sl.get(
n.look?.shape??"")??{paint:Ml,color:"#b5b09f"},Pn=n=>n.look?.color||Ui(n).color;function Mn(n,t){n.lineJoin="round",Ui(t.traits).paint(n,t,Pn(t.traits))}var Di=3,oe=class{#t=new Map;#e;#n;constructor(t,e){this.#n=Math.max(0,...Object.values(e).map(({weapon:o})=>o?.barrel??0)),this.#e=t*1.5}draw(t,e,o){this.#o(t,
e,o,o.tint??""),o.flash&&_(t,o.flash,()=>this.#o(t,e,o,"#ffffff"));let[s,r,i]=[e.traits.look?.shape,o.age??.1,E(e.traits.body)];s==="helicopter"&&C(t,e,r*23,()=>$i(
t,i*1.3)),s==="mast"&&C(t,e,r*2,()=>Wi(t,i*1.3))}drawShadow(t,e){this.#s(t,e.traits,"shadow","",e,e.heading,o=>{Mn(o,{traits:e.traits,heading:0,rolled:0,random:Q(
1,1)}),Zs(o,Xt,"source-in")})}#o(t,e,{team:o,guns:s,driven:r=0},i){let{traits:a}=e,c=(h,u,b,x)=>this.#s(t,a,`${h} ${o}`,i,u,b,x),l=r/vn,d=Math.floor((l-Math.floor(
l))*Di),f=()=>c(`body ${d}`,e,e.heading,h=>{Mn(h,{traits:a,team:o,heading:0,rolled:d/Di*vn,random:Q(1,1)})});a.flight||f();for(let{mount:h,bearing:u,recoil:b=0}of[
...s].reverse()){let x=Bt(e,h),L=G=>Ti(G,h),H=G=>Si(G,h,a,o??Pn(a));!i&&!a.flight&&c(`shade ${h.index}`,{x:x.x+1.6,y:x.y+2},u,G=>{L(G),H(G),Zs(G,Xt,"source-in")}),
c(`barrels ${h.index}`,T(x,u,-b),u,L),c(`housing ${h.index}`,x,u,H)}a.flight&&f()}#s(t,e,o,s,r,i,a){let{image:c,x:l,y:d}=this.#r(e,`${o} ${s}`,s,a);C(t,r,i,()=>{
t.scale(1/this.#e,1/this.#e),t.drawImage(c,l,d)})}#r(t,e,o,s){let r=this.#t.get(t)??new Map,i=r.get(e);if(i)return i;let a=Math.ceil(Math.max(E(t.body)*1.4+5,this.#n+
4)*this.#e),c=X(a*2,a*2,{willReadFrequently:!0});c.setTransform(this.#e,0,0,this.#e,a,a),s(c),o&&Zs(c,o,"source-atop");let l=Ol(c);return this.#t.set(t,r.set(e,
l)),l}};function Zs(n,t,e){n.resetTransform(),n.globalCompositeOperation=e,n.fillStyle=t,n.fillRect(0,0,n.canvas.width,n.canvas.height)}function Ol(n){let t=n.canvas.
width,{data:e}=n.getImageData(0,0,t,t),[o,s,r,i]=[t/2,t/2,t/2,t/2];for(let c=0;c<t*t;c++)e[c*4+3]&&(o=Math.min(o,c%t),r=Math.max(r,c%t),s=Math.min(s,Math.floor(
c/t)),i=Math.max(i,Math.floor(c/t)));let a=X(r-o+3,i-s+3);return a.drawImage(n.canvas,1-o,1-s),{image:a.canvas,x:o-1-t/2,y:s-1-t/2}}var No=160,Ki=-.6;function je(n,t){let e=t[n]??{},o=No/2/Math.max(e.orders?27:20,E(e.body)*1.05),s=X(No);s.setTransform(o,0,0,o,No/2,No/2);let r=yt(e,t).map(i=>({
mount:i,bearing:Ki+i.facing}));return new oe(o,t).draw(s,{...S,heading:Ki,traits:e},{team:Nt,guns:r}),s.canvas}function Ji(n,t,e,o){let[s,r]=[n*.8+t*.6,t*.8-n*.6],i=Z(s/7,r/7)*.45+Z(n/19,t/19)*.55;return{x:n,y:t,height:e,slope:o,fine:i,broad:Z(s/70,r/70)*.7+i*.3}}function se(n,t,e){
return e===0?n:[U(n[0],t[0],e),U(n[1],t[1],e),U(n[2],t[2],e)]}var Cl=[84,132,68],El=[132,158,80],Al=[184,172,108],Rl=[206,194,164],Ll=[62,108,62],Bl=[150,126,88],
$l=[156,138,104],Qi={color({x:n,y:t,height:e,slope:o,fine:s,broad:r}){let i=e+(s-.5)*22,a=se(Cl,El,rt(5,65,i));return a=se(a,Al,rt(60,120,i)),a=se(a,Rl,rt(115,175,
i)),a=se(a,Ll,rt(.5,.85,r)*.4),a=se(a,Bl,rt(.68,.8,Z((n+t)/155+40,(t-n)/155)*.72+s*.28)*.5),se(a,$l,rt(.75,1.15,o+(s-.5)*1.1)*.55)},grass:1,pebbles:.06};function He(n,t,e,o){
return{color:({broad:s})=>se(n,t,rt(.25,.8,s)),grass:e,pebbles:o}}var Il=new Map([["grass",Qi],["dirt",He([170,148,100],[140,128,82],.3,.16)],["rock",He([164,158,
144],[130,128,120],.03,.4)],["sand",He([218,194,138],[196,168,114],.04,.04)],["mud",He([118,96,66],[86,74,56],.12,.03)],["road",He([128,124,118],[112,110,106],0,
.12)],["snow",He([222,228,234],[198,208,222],0,.01)]]),qo=n=>Il.get(n??"")??Qi;function Xi(n,t){let{cell:e}=n,[o,s]=[Math.floor(t.x/e),Math.floor(t.y/e)],[r,i]=[
t.x/e-o,t.y/e-s],a=n.textureAt(t.x,t.y),[c,l]=[a,0];for(let h=-1;h<=1;h++)for(let u=-1;u<=1;u++){let b=n.textureAt(t.x+u*e,t.y+h*e);b!==a&&(c=b,l+=Yi(r,u)*Yi(i,
h))}let d=qo(a).color(t);if(c===a)return d;let f=(t.fine-.5)*2.4*l*(1-l)*((c??"")<(a??"")?1:-1);return se(d,qo(c).color(t),rt(.15,.85,l+f))}function Yi(n,t){return t<
0?(1-n)**2/2:t>0?n**2/2:.5+n*(1-n)}var Zi=16;function Fl(n,t,e,o,s){let r=new Float32Array(s*s),i=[-.3,.3].map(a=>a*n.cell);for(let a=0;a<r.length;a++){let c=0;for(let l of i)for(let d of i)c+=n.
heightAt(t+a%s*o+l,e+Math.floor(a/s)*o+d);r[a]=c/4}return{x:t,y:e,step:o,count:s,at:(a,c)=>r[c*s+a]??0}}function _l(n,t,e,o,s,r){let i=Ji(t,e,o,Math.hypot(s,r)),
a=Xi(n,i),c=Math.tanh((s*.63+r*.77)*1.7)+(i.fine-.5)*.2;return c<0?[a[0]*(1+c*.42),a[1]*(1+c*.38),a[2]*(1+c*.34)]:[a[0]*(1+c*.3),a[1]*(1+c*.24),a[2]*(1+c*.16)]}
function ta(n,t,e,o,s){let r=Math.ceil(o/s)+5,i=Fl(t,e.x-2*s,e.y-2*s,s,r),a=new ImageData(r,r);for(let l=1;l<r-1;l++)for(let d=1;d<r-1;d++){let f=(i.at(d+1,l)-i.
at(d-1,l))/(2*s),h=(i.at(d,l+1)-i.at(d,l-1))/(2*s),u=_l(t,i.x+d*s,i.y+l*s,i.at(d,l),f,h);a.data.set(u,(l*r+d)*4),a.data[(l*r+d)*4+3]=255}let c=X(r);return c.putImageData(
a,0,0),n.drawImage(c.canvas,i.x-s/2,i.y-s/2,r*s,r*s),i}function Nl(n,{x:t,y:e,step:o,count:s,at:r}){let i=[[0,0,1,0],[1,0,1,1],[1,1,0,1],[0,1,0,0]],a=(c,l)=>Math.
floor((r(c,l)+.37)/Zi);n.beginPath();for(let c=0;c<s-1;c++)for(let l=0;l<s-1;l++){let d=0;for(let[f,h,u,b]of i){let x=a(l+f,c+h),L=a(l+u,c+b);if(x===L)continue;
let H=r(l+f,c+h),G=M((Math.max(x,L)*Zi-.37-H)/(r(l+u,c+b)-H));n[d++%2?"lineTo":"moveTo"](t+(l+U(f,u,G))*o,e+(c+U(h,b,G))*o)}}v(n,"#2a24103a",.75)}function ql(n,t,e,o){
let s=Q(e.x,e.y);for(let r=0;r<o*o/150;r++){let i=e.x+2+s()*(o-4),a=e.y+3+s()*(o-4),c=s(),l=qo(t.textureAt(i,a));if(c<l.pebbles){let d=.4+s()*.8;w(n,i+.4,a+.5,d,
"#141c2040"),w(n,i,a,d,"#d6d0bc90")}else s()<l.grass&&jl(n,i,a,c,s)}}function jl(n,t,e,o,s){if(o>.9&&Z(t/60,e/60)>.68)w(n,t,e,.7,o>.95?"#fff6d8c0":"#f5d45cc0");else if(o>
Z(t/45+9,e/45)){n.beginPath();for(let r of[-1,0,1])n.moveTo(t+r*.6,e),n.lineTo(t+r*1.6,e-1.5-s()*1.5);v(n,s()<.67?"#1c3c1c48":"#e2f0a048",.6)}}var tr=null;function Hl(n){
if(!tr){let t=new ImageData(128,128);for(let o=0;o<t.data.length;o+=4)t.data.fill(Math.random()<.6?0:255,o,o+3),t.data[o+3]=Math.random()*13;let e=X(128);e.putImageData(
t,0,0),tr=n.createPattern(e.canvas,"repeat")}n.save(),n.resetTransform(),n.fillStyle=tr??"transparent",n.fillRect(0,0,n.canvas.width,n.canvas.height),n.restore()}
var Tn={paintGround(n,t,e,o){Nl(n,ta(n,t,e,o,3.2)),Hl(n),ql(n,t,e,o)},paintScenery(n,t){Mn(n,{...t,rolled:0,random:Q(t.x,t.y)})},paintOverview(n,t,e,o){ta(n,t,S,
Math.max(t.width,t.height),o);for(let s of e){let{length:r,width:i}=j(s.traits.body),a=jt(s.traits.body)?0:i/2;C(n,s,s.heading,()=>g(n,0,0,r,i,p(Pn(s.traits),-.3),
a))}}};var ze=2048,ea=16,jo={look:{shape:"tank"},body:{length:38,width:28,height:14},sight:{range:380,mast:8},weapons:{slots:[{weapon:"gun",x:0,y:0,facing:0,arc:360,trigger:"\
fire"}]}},zl={gun:{weapon:{ammunition:"shell",barrel:28,barrels:1,spacing:0,cooldown:.7}},shell:{}},Ho=[{x:1370,y:1030,heading:-2.5,traits:jo},{x:1350,y:1140,heading:-2.3,
traits:jo},{x:1465,y:1010,heading:-2.6,traits:jo}];function Vl(){let n=ze/ea,t=Uint8Array.from({length:n*n},(e,o)=>{let[s,r]=[o%n,Math.floor(o/n)];return rt(.25,
1,Z((s+r)/24,(r-s)/24+3)*.75+Z(s/8,r/8)*.25)*170});return new $t(ze,ze,ea,t)}function Wl(){let n=Q(3,5);return Array.from({length:900},(t,e)=>{let o={circles:[{
radius:10+n()*9}],height:34},s={look:{shape:e%6?"tree":"rock"},body:o,opaque:{}};return{x:n()*ze,y:n()*ze,heading:n()*P,traits:s}}).filter(t=>Z(t.x/170,t.y/170)>
.45&&Ho.every(e=>$(e,t)>80))}function na(n,t){let e={...zl,...t},o=Ot(n.canvas,{alpha:!1}),[s,r]=[Vl(),Wl()],[i,a]=[new Rt(Tn,s,r),new te(s,r)];n.fit(),n.x=n.y=
ze/2;let c=new Zt(i,n);for(let f of Ho)for(let h=0;h<260;h+=4.5)c.trackMarks({...f,...T(f,f.heading,-h,(h/50)**2)});i.draw(o,n,0),a.update(Ho,[],1),a.draw(o);let l=new oe(
n.scale,e),d=Object.values(e).filter(f=>f.tracks);for(let[f,h]of Ho.entries()){let u={...h,traits:d[f%d.length]??jo},b=yt(u.traits,e).map(x=>({mount:x,bearing:h.
heading+(f-1)*.5}));Re(o,u),l.draw(o,u,{team:Nt,guns:b})}}var Gl={...io,KeyQ:"strafe_left",KeyE:"strafe_right",Space:"brake",Mouse0:"fire",Mouse1:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"};function oa({battle:n,input:t,
sound:e},{orders:o,builder:s},r){let i=d=>{d&&e.play({wave:"triangle",hertz:[660,880],seconds:.07,volume:.12})},a=()=>{s.offer=void 0},c={Mouse2:()=>i(o.send(t.
pointer)),Minimap2:()=>i(o.move(t.pointer)),Minimap0:()=>n.controls.command("beacon",{...n.terrain.nearest(t.pointer)}),KeyG:()=>n.controls.command("beacon",{...n.
terrain.nearest(t.pointer)}),KeyR:()=>n.controls.command("reload"),KeyX:()=>i(o.stop()),KeyZ:()=>i(o.dismiss()),KeyC:()=>i(o.driveAnother()),KeyV:()=>r.garage.toggle(),
KeyH:()=>r.help.toggle(),Escape:()=>o.select()},l={Mouse0:()=>s.place(t.pointer),Mouse2:a,Escape:a,WheelUp:()=>s.rotate(-1),WheelDown:()=>s.rotate(1)};return{held:Gl,
actionFor(d){let f=/^Digit([1-9])$/.exec(d)?.[1];return f?()=>r.garage.shown?r.garage.choose(+f-1):s.toggle(+f-1):s.offer!==void 0&&d in l?l[d]:d==="Mouse0"&&t.
shift?()=>o.beginDrag(t.pointer):c[d]},release(d){d==="Mouse0"&&o.endDrag(t.pointer)}}}var Ul=new Map([["shotgun",[{wave:"noise",hertz:[7e3,300],seconds:.32,volume:.45},{wave:"square",hertz:[330,150],seconds:.04,volume:.06,delay:.3}]],["laser",[{wave:"\
sawtooth",hertz:[2200,90],seconds:.35,volume:.18},{wave:"sine",hertz:[900,60],seconds:.4,volume:.25}]],["launcher",[{wave:"noise",hertz:[700,4200],seconds:.5,volume:.3}]]]),
zo=class{constructor(t){this.sound=t}sound;shot(t,e){let o=be(t),s={seconds:(o-1.1)*.13,volume:o*.09},r=Ul.get(t.shape)??[{wave:"noise",hertz:[9e3/o,200],...s},
{wave:"sine",hertz:[520/o,40],...s}];for(let i of r)this.sound.play(i,e)}charging(t,e){let o=220+t*700;this.sound.play({wave:"sine",hertz:[o,o*1.06],seconds:.16,
volume:.06+t*.06},e)}blast(t,e){let o=M(t/70);this.sound.play({wave:"noise",hertz:[1800,60],seconds:.1+o*1.3,volume:.1+o*.6},e),t!==0&&this.sound.play({wave:"si\
ne",hertz:[95,28],seconds:.2+o*.6,volume:o*.7},e)}engine({wheels:t,hover:e,flight:o},s){o?this.sound.hum("square",11+s/50,.07):e?this.sound.hum("triangle",130+s*
.7,.035):this.sound.hum("sawtooth",t?48+s*.4:30+s*.2,.025+s/6e3)}hit(){this.sound.play({wave:"triangle",hertz:[1500,1300],seconds:.07,volume:.14})}hurt(){this.sound.
play({wave:"square",hertz:[190,70],seconds:.16,volume:.12})}empty(){this.sound.play({wave:"square",hertz:[1400,500],seconds:.03,volume:.1})}cooling(){this.sound.
play({wave:"triangle",hertz:[300,220],seconds:.05,volume:.1})}reloaded(){for(let t of[0,.08])this.sound.play({wave:"square",hertz:[420,150],seconds:.04,volume:.07,
delay:t})}placed(){this.sound.play({wave:"sine",hertz:[160,50],seconds:.25,volume:.4})}collected(t){this.sound.play({wave:"triangle",hertz:[500,1400],seconds:.25,
volume:.2},t)}};var sa=["","Not on offer","Not enough funds","No more may stand","Too soon after the last","Too near the edge","Out of reach","Something is in the way","The bat\
tle is full"],er=J(15),Vo=class{constructor(t,e,o,s){this.battle=t;this.view=e;this.scenery=o;this.pieces=s;e.on("event",({name:r})=>{r==="placed"&&(this.offer=
void 0)})}battle;view;scenery;pieces;offer;#t=0;get purse(){return this.view.having("builder.funds")[0]}get offers(){return this.purse?.kind.traits.builder?.offers??
[]}get reach(){return this.purse?.kind.traits.builder?.reach??0}get anchors(){let[{team:t,seat:e},o]=[this.battle,this.purse?.kind.traits.builder?.shared_reach];
return this.pieces().filter(({entity:s})=>o?s.team===t:s.seat===e)}toggle(t){this.offer=t===this.offer||!this.offers[t]?void 0:t,this.#t=0}rotate(t){this.#t+=t*
er}siteAt(t){let e=this.battle.catalog[this.offers[this.offer??-1]?.kind??""],o=this.pieces().find(({entity:r})=>r.get("controls.driven")),s=Math.round((o?kt(o,
t):0)/er)*er+this.#t;return e&&{...this.battle.terrain.nearest(t),heading:s,traits:e}}refusalOf(t){let{purse:e,reach:o}=this,[{width:s,height:r},i]=[this.battle.
terrain,E(t.traits.body)],a=c=>!c.traits.flight&&Yr(t,c);return e?e.get("builder.funds")<(this.offers[this.offer??-1]?.cost??0)?"Not enough funds":e.get("builde\
r.standing")>=(e.kind.traits.builder?.limit??0)?"No more may stand":Math.min(t.x,t.y,s-t.x,r-t.y)<i?"Too near the edge":o>0&&this.anchors.every(c=>$(c,t)>o)?"Ou\
t of reach":this.scenery.some(a)||this.pieces().some(a)?"Something is in the way":"":"Not on offer"}place(t){let[e,o]=[this.siteAt(t),this.offer];if(!e||o===void 0)
return;let s=(Math.round(e.heading/P*360)%360+360)%360;this.battle.controls.command("place",{offer:o,x:e.x,y:e.y,heading:s})}};var Dl=["free","moving","attacking","holding"],On=n=>Dl[n.get("orders.task")],ia=["","That unit is gone","That unit takes no such order","There is no unit to or\
der","The target is lost","That cannot be attacked"],[Sn,Kl]=["#8cf09a","#ff6a4d"],Wo=8,Yl=60,Go=class{constructor(t,e){this.battle=t;this.pieces=e}battle;pieces;#t=new Set;#e;get own(){
return this.pieces().filter(({entity:t,traits:e})=>e.orders&&t.seat===this.battle.seat)}get selected(){return this.own.filter(({entity:t})=>this.#t.has(t))}get addressed(){
let{own:t,selected:e}=this,o=t.filter(({entity:s})=>!s.get("controls.driven"));return[e,o].find(s=>s.length>0)??t}select(...t){this.#t=new Set(t)}beginDrag(t){this.#e=
t}endDrag(t){let e=this.#e;if(!e)return;this.#e=void 0;let o=(i,a,c)=>c>=Math.min(i,a)-Wo&&c<=Math.max(i,a)+Wo,s=this.own.filter(({x:i,y:a})=>o(e.x,t.x,i)&&o(e.
y,t.y,a)),r=$(e,t)<Wo?ra(t,this.own).slice(0,1):s;this.select(...r.map(({entity:i})=>i))}send(t){let e=this.pieces().filter(({entity:s,traits:r})=>r.health&&s.team>=
0&&s.team!==this.battle.team),[o]=ra(t,e);return o?this.#n("attack",{target:o.entity.id}):this.move(t)}move(t){let{x:e,y:o}=this.battle.terrain.nearest(t);return this.#n(
"move",{x:e,y:o})}stop(){return this.#n("stop")}dismiss(){return this.#n("dismiss")}driveAnother(){let{own:t,selected:e}=this,o=t.findIndex(({entity:r})=>r.get(
"controls.driven")),s=e.find(r=>r!==t[o])??t[(o+1)%t.length];return this.select(),s!==void 0&&this.battle.controls.command("drive",{unit:s.entity.id})}draw(t,e){
for(let r of this.own){let{entity:i,traits:a}=r,c=E(a.body)+5;this.#t.has(i)?F(t,r,c,Sn,1.8):i.get("controls.driven")||ct(t,[3,4],()=>F(t,r,c,Sn,1.1));let l=On(
i);if(l!=="moving"&&l!=="attacking")continue;let d=this.pieces().find(u=>l==="attacking"&&u.entity.id===i.get("orders.target")),f=d??{x:i.get("orders.x"),y:i.get(
"orders.y")},h=l==="moving"?Sn:Kl;_(t,.6,()=>ct(t,[6,5],()=>A(t,r,f,h,1.2))),F(t,f,d?E(d.traits.body)+6:7,h,1.8)}if(!this.#e)return;let{x:o,y:s}=this.#e;g(t,(o+
e.x)/2,(s+e.y)/2,Math.abs(e.x-o),Math.abs(e.y-s),`${Sn}24`),v(t,Sn,1)}#n(t,e={}){let o=this.addressed.slice(0,Yl).map(({entity:s})=>s.id);return o.length>0&&this.
battle.controls.command(t,e,o)}};function ra(n,t){return t.filter(e=>$(n,e)<E(e.traits.body)+Wo).sort((e,o)=>$(n,e)-$(n,o))}function Uo(n,t){let e=o=>o<0?"#e6e2d4":xt(n,o);return t.having("capture_point.x").map(o=>{let s=i=>o.get(`capture_point.${i}`),r=s("progress")*n.scene.tick_ms/
1e3;return{x:s("x"),y:s("y"),radius:s("radius"),holder:s("holder"),color:e(s("holder")),takerColor:e(s("taker")),progress:M(r/(o.kind.traits.capture_point?.takes??
1))}})}var aa=.25,Do=(n,{index:t})=>n.get(`weapons.${t}.shots`),Ko=class{constructor(t,e){this.battle=t;e.on("create",r=>{r.has("body.x")&&this.all.push(this.#t(r))});
let{epoch:o,tick:s}=e.frame;e.on("tick",r=>{(r.epoch!==o||r.tick>s+1)&&this.#e(),{epoch:o,tick:s}=r}),e.on("remove",r=>{let i=this.all.find(a=>a.entity===r);i&&
(!r.remembered&&!document.hidden&&this.fading.set(i,1),this.all=this.all.filter(a=>a!==i))})}battle;all=[];fading=new Map;get own(){return this.all.find(({entity:t})=>t.
get("controls.driven"))}move(t){for(let[e,o]of this.fading)o>t/aa?this.fading.set(e,o-t/aa):this.fading.delete(e);for(let e of this.all){let{entity:o}=e,s=mo(o),
[r,i]=[s.x-e.x,s.y-e.y],a=(c,l)=>t>0?U(c,l/t,mt(8,t)):c;e.velocity={x:a(e.velocity.x,r),y:a(e.velocity.y,i)},e.driven+=e.traits.hover?t*40:r*Math.cos(s.heading)+
i*Math.sin(s.heading),e.unprinted+=$(e,s)+Math.abs(Kt(e.heading,s.heading))*10,o.remembered||(e.age+=t);for(let c of e.guns)c.bearing=J(o.get(`weapons.${c.mount.
index}.bearing`));e.team=o.team<0?void 0:xt(this.battle,o.team),Object.assign(e,s)}}#t(t){let e=yt(t.kind.traits,this.battle.catalog).map(s=>({mount:s,bearing:0,
recoil:0,charged:0,shots:Do(t,s)})),o={velocity:S,driven:0,age:0,unhurt:Number.POSITIVE_INFINITY,unprinted:0};return{...mo(t),...o,entity:t,guns:e,team:void 0,health:gt(
t)}}#e(){this.fading.clear();for(let t of this.all){Object.assign(t,mo(t.entity),{health:gt(t.entity)});for(let e of t.guns)e.shots=Do(t.entity,e.mount)}}};var ca=4.5,la=.1,Yo=class{constructor(t,e,o,s){this.camera=t;this.effects=e;this.beams=o;this.sounds=s}camera;effects;beams;sounds;#t=new WeakSet;animate(t,e,o){
let{entity:s,traits:r}=t,i=gt(s),a=!s.remembered&&!this.#t.delete(t);s.remembered&&this.#t.add(t),t.unhurt=a&&i<t.health?0:t.unhurt+o,t.health=i;for(let d of t.
guns){let f=Do(s,d.mount);d.recoil*=1-mt(9,o),a&&f!==d.shots&&this.#n(t,d,e),d.shots=f,this.#e(t,d,o)}if(!a||!t.team)return;let c=d=>Math.random()<o*d,l=$(S,t.velocity);
i<.4&&c(9)&&this.effects.smoulder(T(t,t.heading,-10)),(r.tracks||r.wheels)&&t.unprinted>=ca&&this.effects.trackMarks(t),r.hover&&c(4+l/12)&&this.effects.downwash(
t,E(r.body)*.8),t.unprinted%=ca,e&&this.sounds.engine(r,l)}show({name:t,values:e},o){let{effects:s,sounds:r,camera:i}=this,{x:a=0,y:c=0,radius:l=0,size:d=0,on:f=0,
amount:h=0}=e,u={x:a,y:c},b=x=>{r.blast(x,u),i.shake(x/12*(1-$(u,o)/350))};switch(t){case"impact":l>0?s.explosion(u,Math.max(14,l*.8)):s.ricochet(u,f>0),b(l);break;case"\
destroyed":s.wreck(u,M(d,14,60)),b(M(d,14,60)*2);break;case"collected":s.flourish(u,"#6fe88a"),r.collected(u);break;case"placed":s.flourish(u,"#ffe3a0"),r.placed();
break;case"hurt":i.shake(1+h/40),r.hurt();break;case"hit":case"empty":case"cooling":r[t]();break}}#e(t,e,o){let{index:s,weapon:r}=e.mount,i=e.charged;e.charged=
t.entity.get(`weapons.${s}.charging`)&&!t.entity.remembered?i+o:0,Math.floor(e.charged/la)>Math.floor(i/la)&&e.charged<r.charge&&this.sounds.charging(e.charged/
r.charge,t)}#n(t,e,o){let{mount:s,bearing:r}=e,{barrel:i,barrels:a,spacing:c}=s.weapon,[l,d]=[be(s),Bt(t,s)],f=(e.shots%a-(a-1)/2)*c,h=T(d,r,i,f);e.recoil=l*1.2,
qe(s.ammunition)?this.beams.fire(d,r,s):s.shape==="launcher"?this.effects.backblast(T(d,r,-i/2,f),r):this.effects.muzzleFlash(h,r,l),this.sounds.shot(s,h),o&&this.
camera.shake(l-1.3)}};var Jl=.4,Ql=220,Xl=250,Jo=class{constructor(t,e,o){this.effects=o;this.#o=ye(Object.values(t.catalog).find(qe)??{}),e.on("event",({name:s,values:{x:r=0,y:i=0,heading:a=0,
damage:c=0}})=>{s!=="beam"||document.hidden||this.#e.push({x:r,y:i,heading:J(a),might:M(c/Xl)})})}effects;#t=[];#e=[];#n=[];#o;fire(t,e,o){this.#t.push({...t,heading:e,
mount:o})}update(t){this.#n=this.#n.filter(e=>(e.age+=t/Jl,e.age<1));for(let e of this.#e.splice(0)){let o=this.#t.findIndex(c=>Zl(c,e)),[s]=o<0?[]:this.#t.splice(
o,1),r=s?Math.min(s.mount.weapon.barrel,$(s,e)):-Ql,[i,a]=[T(s??e,e.heading,r),s?.mount.color??this.#o];this.#n.push({from:i,to:e,ends:[s?1:0,1],color:a,might:e.
might,age:0}),this.effects.sear(e,a,e.might)}for(let{heading:e,mount:o,...s}of this.#t.splice(0)){let[r,i]=[T(s,e,o.weapon.barrel),T(s,e,o.weapon.range)];this.#n.
push({from:r,to:i,ends:[1,0],color:o.color,might:.5,age:0})}}draw(t){t.save(),t.lineCap="round";for(let{from:e,to:o,ends:s,color:r,might:i,age:a}of this.#n)for(let[
c,l,d]of[[r,4.5,.25],[r,2,.8],["#ffffff",.8,1]]){let f=t.createLinearGradient(e.x,e.y,o.x,o.y);for(let[h,u]of s.entries())f.addColorStop(h,u?c:`${c}00`);t.strokeStyle=
f,t.globalAlpha=d*(1-a),t.lineWidth=l*(1+i*2)*(1-a*.6),t.beginPath(),t.lineTo(e.x,e.y),t.lineTo(o.x,o.y),t.stroke()}t.restore()}};function Zl(n,t){let e=$(n,t);
return e<30||Math.abs(Kt(kt(n,t),t.heading))<.05+20/e}var td="#a9bfd690",Qo=class{constructor(t,e,o){this.battle=t;this.camera=e;this.units=o}battle;camera;units;#t;drawGrounded(t){let e=this.#s().filter(({traits:r})=>!r.
flight);for(let r of e)r.entity.remembered||Re(t,r);let{own:o,fading:s}=this.units;o&&F(t,o,E(o.traits.body)+4,"#ffffff50",1);for(let[r,i]of s)_(t,i,()=>this.#n.
draw(t,r,r));for(let r of e)this.#e(t,r);for(let r of this.#o()){let i=ue(r.traits),a={x:r.x+i*Qt.x,y:r.y+i*Qt.y};this.#n.drawShadow(t,{...r,...a})}}drawAloft(t){
for(let e of this.#o())this.#e(t,e)}drawPlan(t,e,o){let s=yt(e.traits,this.battle.catalog).map(r=>({mount:r,bearing:e.heading}));_(t,.85,()=>this.#n.draw(t,e,{team:Nt,
guns:s,tint:o}))}drawLabels(t){let{battle:e}=this;for(let{entity:o,x:s,y:r,health:i,unhurt:a,traits:c,team:l="#e6dfc8"}of this.#s()){if(o.remembered||o.team<0&&
a>1.5)continue;let d=E(c.body),[f,h]=[r-d-8,M(d*1.3,28,70)],u=!c.orders&&o.team>=0;if(c.health&&!(u&&i===1)&&(g(t,s,f,h+2,4.4,"#0b1018d0",2),g(t,s-h/2*(1-i),f,h*
i,2.4,l,1)),o.seat<0||c.controls?.escort)continue;let b=e.roster.has(o.seat)?"#ffffff":p(l,.45);Ct(t,St(e,o.seat),{x:s,y:f-5},b,90)}}#e(t,e){e.entity.remembered?
_(t,.55,()=>this.#n.draw(t,e,{...e,tint:td})):this.#n.draw(t,e,{...e,flash:M(.4-e.unhurt*5)});for(let{mount:o,bearing:s,charged:r}of e.guns){if(r===0)continue;let i=T(
Bt(e,o),s,o.weapon.barrel),a=3+M(r/o.weapon.charge)*8;W(t,i,a*N(1.2,1.5),o.color),W(t,i,a*.6,"#ffffff")}}get#n(){let{scale:t}=this.camera;return this.#t?.scale!==
t&&(this.#t={scale:t,sprites:new oe(t,this.battle.catalog)}),this.#t.sprites}#o(){return this.#s().filter(({traits:t})=>t.flight)}#s(){return this.units.all.filter(
t=>this.camera.shows(t,E(t.traits.body)+48))}};var da=3,ed=16,nd=24;function ma(n,t,{mount:e,bearing:o},s,r){let{weapon:i,ammunition:a}=e,c={...Bt(t,e),z:pe(t,n)},l=M($(c,s),ed,i.range),d=T(c,o,l),f=i.high_arc?
void 0:r.find(ht=>sd(d,ht,l,e)),h=f?pe(f,n)-Et(f.traits.body)/2:n.heightAt(d.x,d.y)+i.aim_above,{speed:u=1,gravity:b=0}=a.projectile??{},x=od(u,b,l,h-c.z,i.high_arc),
L=M(x,-J(i.depression),J(i.elevation)),H=(ht,{x:ce,y:Ke})=>a.missile?n.heightAt(ce,Ke)+a.missile.altitude:c.z+ht*Math.tan(L)-b*(ht/(u*Math.cos(L)))**2/2,G=a.projectile?
i.range*3:i.range*(a.missile?1:Math.cos(L)),ke=r.filter(ht=>Math.abs(T(S,-o,ht.x-c.x,ht.y-c.y).y)<E(ht.traits.body)),De=[c],[Os,Cs]=[c,void 0];for(let ht=da;ht<=
G&&!Cs;ht+=da){let ce=T(c,o,ht),Ke={...ce,z:H(ht,ce)},Pr=n.heightAt(ce.x,ce.y);if(Os={...ce,z:Math.max(Ke.z,Pr)},De.push(Os),Cs=ke.find(rc=>rd(rc,Ke,n)),Ke.z<=Pr)
break}return{path:De,end:Os,laidOn:d,scatter:i.scatter*l/i.range,struck:Cs}}function od(n,t,e,o,s){if(t===0)return Math.atan2(o,e);let r=Math.sqrt(Math.max(0,n**
4-t*(t*e*e+2*o*n*n)));return Math.atan2(n*n+(s?r:-r),t*e)}function sd(n,t,e,{ammunition:o}){if(!t.course)return!1;let s=e/(o.projectile?.speed??o.missile?.speed??
Number.POSITIVE_INFINITY),r=T(S,-kt(S,t.course),n.x-t.x,n.y-t.y),i=r.x-M(r.x,0,$(S,t.course)*s);return Math.hypot(i,r.y)-E(t.traits.body)<nd}function rd(n,t,e){
if(!Ce(n,t))return!1;let o=pe(n,e)-t.z;return o>=0&&(ue(n.traits)===0||o<=Et(n.traits.body))}var id=[{seconds:.11,opacity:.18,width:.7},{seconds:.06,opacity:.4,width:1},{seconds:.022,opacity:1,width:1.3}],ad=[[1,0],[.55,.5],[-.55,.5],[-1,1.1]],fa=({kind:n})=>M(
1.2+(n.traits.explodes?.radius??0)/50,1,2.6);function nr({x:n,y:t,z:e},o){return{x:n,y:t-(e-o.heightAt(n,t))*.4}}var Xo=class{constructor(t,e,o){this.battle=t;this.
view=e;this.effects=o;this.#t=new Set(t.kinds.flatMap(({traits:{weapon:s}})=>s?.high_arc?s.ammunition:[]))}battle;view;effects;#t;draw(t,e){t.lineCap="round";for(let o of this.
view.having("projectile.x"))this.#e(t,o,e);for(let o of this.view.having("missile.x")){let s={x:o.get("missile.x"),y:o.get("missile.y")};ha(t,s,o.get("missile.l\
ift"),2.4),this.#o(t,o,s,J(o.get("missile.heading")),e)}t.lineCap="butt"}#e(t,e,o){let[{view:s},{terrain:r},{traits:i,name:a}]=[this,this.battle,e.kind],c=Pt(s,
e),l=c.z-r.heightAt(c.x,c.y);if(l<0)return;let d=this.#t.has(a),f=b=>d?nr(b,r):b,h=f(c);if(ha(t,c,d?0:l,fa(e)+.6),d&&this.#n(t,e),i.look?.shape==="missile"){this.#o(
t,e,h,Math.atan2(e.get("projectile.vy"),e.get("projectile.vx")),o);return}let u=fa(e)*(1+Math.min(l,400)/400);i.explodes&&Math.random()<o*40&&this.effects.shellSmoke(
h,u);for(let{seconds:b,opacity:x,width:L}of id)t.globalAlpha=x,A(t,f(Pt(s,e,b)),h,ye(i),u*L);t.globalAlpha=.45,W(t,h,u*4,ye(i)),t.globalAlpha=1,w(t,h.x,h.y,u*.75,
"#fffbe8")}#n(t,e){let o=e.kind.traits.explodes?.radius??10,s=Ls(this.view,e,this.battle.terrain);s&&_(t,1.2-s.seconds*.6,()=>{w(t,s.x,s.y,o*M(1-s.seconds/1.6),
"#ff5a3028"),F(t,s,o,"#ff6a4db0",1.2)})}#o(t,e,o,s,r){let{missile:i,projectile:a}=e.kind.traits,c=Math.min(40,(i?.speed??a?.speed??0)*r);for(let l=N(0,11);l<c;l+=
11)this.effects.exhaust(T(o,s,-7-l));A(t,o,T(o,s,-N(11,17)),"#ffb338",2.4),_(t,.7,()=>W(t,T(o,s,-7),8,ye(e.kind.traits))),C(t,o,s,()=>{q(t,et(6,3,ad),"#eef0ec"),
v(t,"#0d1218",.6)})}};function ha(n,t,e,o){w(n,t.x+e*Qt.x,t.y+e*Qt.y,o,Xt)}var ua=.4,pa=.22,[cd,or,ld]=["#ffffffe0","#ffc857","#ff6a4d"],Zo=class{constructor(t,e,o){this.battle=t;this.view=e;this.scenery=o;e.on("event",({name:s})=>{s===
"hit"&&(this.#e=0)})}battle;view;scenery;#t=new WeakMap;#e=pa;traverse(t,e,o){this.#e+=o;for(let s of t.guns){let{facing:r,arc:i,weapon:a}=s.mount,[c,l]=[J(a.traverse),
t.heading+r],[d,f]=[this.#t.get(s)??s.bearing,kt(Bt(t,s.mount),e)],h=x=>M(Kt(l,x),-i/2,i/2),u=i<P?h(f)-h(d):Kt(d,f),b=l+h(d)+M(u,-c*o,c*o);s.bearing+=M(Kt(s.bearing,
b),-c*ua,c*ua),this.#t.set(s,s.bearing)}}draw(t,e,o,s){let[r]=e.guns;if(!r)return;let i=s.flatMap(G=>G===e?[]:[this.#n(G)]),a=[...this.scenery,...i],c=ma(this.battle.
terrain,e,r,o,a),{end:l,laidOn:d,struck:f}=c,u=$(e,l)<$(e,d)-14&&!f?.hostile,b=f?.hostile?ld:cd;this.#o(t,c,r);let{explodes:x}=r.mount.ammunition;x&&(w(t,l.x,l.
y,x.radius,"#ffffff12"),v(t,"#ffffff48",.8)),u?ga(t,l,0,5,or):w(t,l.x,l.y,2,b);let L=Io(this.view,e.entity,r.mount),H=Math.max(9,c.scatter);_(t,u?.5:1,()=>dd(t,
d,H,L,b,r.mount.color)),this.#e<pa&&ga(t,d,H*.6,H+4,"#ffffff")}#n(t){let{x:e,y:o,heading:s,traits:r,entity:i,velocity:a}=t,c=i.team>=0&&i.team!==this.battle.team;
return{x:e,y:o,heading:s,traits:r,hostile:c,course:c&&r.flight?a:void 0}}#o(t,{path:e},{mount:o}){let{barrel:s,high_arc:r}=o.weapon;t.beginPath();for(let i of r?
e:e.slice(Math.ceil(s/3)+2)){let{x:a,y:c}=r?nr(i,this.battle.terrain):i;t.lineTo(a,c)}ct(t,[2,7],()=>v(t,"#ffffff90",1.2))}};function dd(n,t,e,o,s,r){let{state:i,
progress:a}=o;F(n,t,e,"#0b101860",3),i==="charging"?F(n,t,e,a<1?r:"#ffffff",2+a*1.5,a):F(n,t,e,i==="reloading"?or:s,1.4,a),i==="reloading"&&Ct(n,"Reloading",{x:t.
x,y:t.y+e+12},or)}function ga(n,t,e,o,s){for(let[r,i]of[["#0b101890",3.4],[s,1.8]])for(let a=P/8;a<P;a+=P/4)A(n,T(t,a,e),T(t,a,o),r,i)}function ya(n,t,e){let{radius:o,color:s,takerColor:r,progress:i}=t;w(n,t.x,t.y,o,`${s}1c`),ct(n,[10,7],()=>v(n,`${s}c0`,1.6)),i>0&&F(n,t,o-5,r,4,i),C(n,t,0,()=>{
A(n,S,{x:14,y:12},Xt,2),w(n,0,0,4,"#9a9d98"),v(n,I,.8);let a=c=>[0,1,2,3,4].map(l=>({x:l*5,y:c+Math.sin(l-e*6)*l*.5}));q(n,[...a(-30),...a(-18).reverse()],s),v(
n,I,.8),A(n,S,{x:0,y:-31},I,1.8)})}function ba(n,t,e){for(let o of t.having("pickup.x")){let s={x:o.get("pickup.x"),y:o.get("pickup.y")},{shape:r,color:i}=o.kind.
traits.look??{},a=i||"#3fc463";_(n,.45+Math.sin(e*4)*.15,()=>W(n,s,22,a)),C(n,s,Math.sin(e*2)*.15,()=>{g(n,0,0,16,14,"#f2f4ee",2.5),v(n,I,.9),g(n,0,0,10,3.4,a),
r==="repair_kit"&&g(n,0,0,3.4,10,a)})}}var md=.07,ts=class{constructor(t,e){this.seat=t;let{battle:o,view:s,camera:r,sound:i}=t,{terrain:a}=o,c=o.scenery.map(fo);this.#t=o,this.#e=s,this.units=new Ko(
o,s),this.orders=new Go(o,()=>this.units.all),this.builder=new Vo(o,s,c,()=>this.units.all),this.#n=Ot(r.canvas,{alpha:!1}),this.#o=new Rt(Tn,a,c),this.#s=new te(
a,c),this.#r=new Be(o.scene.map,s),this.#i=new Zt(this.#o,r),this.#a=new Ie(s),this.#c=new Jo(o,s,this.#i),this.#l=new Xo(o,s,this.#i),this.#m=new Yo(r,this.#i,
this.#c,e),this.#d=new Qo(o,r,this.units),this.#f=new Zo(o,s,c),this.#h=new $e(y("minimap"),Tn,a,c),this.#u=new Fe(o),s.on("event",l=>{if(this.#m.show(l,this.#u.
at),l.name!=="beacon")return;let{seat:d=-1,x:f=0,y:h=0}=l.values;this.#a.light(d,{x:f,y:h}),i.chime(880,1320)})}seat;units;orders;builder;#t;#e;#n;#o;#s;#r;#i;#a;#c;#l;#m;#d;#f;#h;#u;#g=0;#y=0;update(t){
let{camera:e,sound:o,input:s}=this.seat;this.#g+=t,this.units.move(t);let{own:r,all:i}=this.units;this.#u.update(r,i),o.listener=this.#u.at;let a=M((r?.guns[0]?.
mount.weapon.range??0)/1300,.25,.5);e.lead(this.#u.at,s.pointer,a,this.#t.terrain,t),r&&this.#p(r)&&this.#f.traverse(r,s.pointer,t),this.#i.particles.update(t);
for(let l of i)this.#m.animate(l,l===r,t);this.#c.update(t);let c=i.filter(({entity:l,traits:d})=>d.sight&&l.team===this.#t.team);pt(this.#t)||this.#s.update(c,
i,t),this.#a.update(t)}draw(t){let[{camera:e,input:o},{own:s,all:r},i]=[this.seat,this.units,this.#n],a=Uo(this.#t,this.#e);this.#o.draw(i,e,t),this.#s.draw(i);
for(let l of a)e.shows(l,l.radius)&&ya(i,l,this.#g);this.#a.draw(i),ba(i,this.#e,this.#g),this.orders.draw(i,o.pointer),this.#d.drawGrounded(i),this.#i.particles.
draw(i),this.#l.draw(i,t),this.#c.draw(i),this.#d.drawAloft(i),this.#d.drawLabels(i);let c=r.filter(({entity:l,traits:d})=>d.orders&&!pt(this.#t)&&l.team!==this.#t.
team);this.#a.drawPointers(i,e,c),this.builder.offer!==void 0?this.#b(i,o.pointer):s&&this.#p(s)&&!o.shift&&this.#f.draw(i,s,o.pointer,r),!(this.#g<this.#y)&&(this.#y=
this.#g+md,this.#h.draw({camera:e,fog:this.#s,chart:this.#r,signals:this.#a,pieces:r,own:s,outposts:a}))}#p(t){return On(t.entity)==="free"||this.seat.input.held.
some(e=>e!=="scoreboard")}#b(t,e){let{builder:o}=this,s=o.siteAt(e);if(!s)return;t.beginPath();for(let{x:a,y:c}of o.anchors)t.moveTo(a+o.reach,c),t.arc(a,c,o.reach,
0,P);t.fillStyle="#9fdcff24",t.fill();let r=o.refusalOf(s),i=yt(s.traits,this.#t.catalog)[0]?.weapon.range??s.traits.sight?.range;i&&ct(t,[8,8],()=>F(t,s,i,"#ff\
ffff80",1.2)),this.#d.drawPlan(t,s,r?"#ff4a30a0":"#8cf09a60"),Ct(t,r,{x:s.x,y:s.y+E(s.traits.body)+14},"#ffb4a4")}};var wa={tracks:"Turns on the spot.",wheels:"Fast, but steers only while it rolls.",hover:"Slides sideways.",flight:"Flies over everything."},va=n=>Object.keys(wa).
find(t=>n[t]);function fd({weapon:n,ammunition:t}){return n.charge?"hold to charge, release to fire":n.high_arc?"lobs shells over cover":t.missile?"follows the \
ground and homes":n.burst>1?`${n.burst} shots at a time`:qe(t)?"strikes at once":t.explodes?"explosive shells":"rapid fire"}function hd({weapon:n,ammunition:{shot:t,
explodes:e}}){let[o,s]=[t?.damage??0,t?.up_to||(t?.damage??0)],r=(n.charge?s:(o+s)/2)+(e?.damage??0),i=Math.ceil(n.magazine/n.burst);return r*n.magazine/(i*n.charge+
(i-1)*n.cooldown+n.reload||1)}function es(n,t){let e=t[n]??{},o=yt(e,t);return{Armour:e.health?.points??0,Speed:e[va(e)??"tracks"]?.speed??0,Range:o[0]?.weapon.
range??0,Firepower:o.reduce((s,r)=>s+hd(r),0)}}function ns(n,t,e){let o=e[n]??{},s=t.map(a=>es(a,e)),r=va(o),i=yt(o,e).map(a=>` ${O(a.name)}: ${fd(a)}.`);return co(
es(n,e),s,r?wa[r]:"",...i)}function os(n,t,e,o){let s=B("card",o,m("kbd","",n<9?String(n+1):""),t,O(e));return s.dataset.kind=e,s}var ss=class{constructor(t,e){this.battle=t;this.view=e;this.element.hidden=!0}battle;view;element=m("div","garage panel");#t=[];#e=m("div","");#n;#o=!1;get shown(){
return!this.element.hidden}toggle(){this.#o=!this.#o}choose(t){!this.#t[t]||this.#t[t].hidden||(this.battle.controls.command("choose",{vehicle:t}),this.#o=!1)}get chosen(){
let[t]=this.view.having("spawner.chosen");return t?.kind.traits.spawner?.units[t.get("spawner.chosen")-1]}update(t){let{catalog:e}=this.battle,o=this.view.having(
"spawner.chosen")[0]?.kind.traits.spawner?.units??[];if(this.element.hidden=o.length<2||!(this.#o||t),!this.shown)return;this.#t.length===0&&(this.#t=o.map((i,a)=>os(
a,je(i,e),i,()=>this.choose(a))),this.element.append(m("span","caption","Your next vehicle"),m("div","cards",...this.#t),this.#e));let s=this.view.having("spawn\
er.locked")[0]?.get("spawner.locked")??0;for(let[i,a]of this.#t.entries())a.hidden=!!(s>>i&1);let r=o.indexOf(this.chosen??"");if(r!==this.#n){this.#n=r;for(let[
i,a]of this.#t.entries())a.ariaPressed=String(i===r);this.#e.replaceChildren(this.chosen?ns(this.chosen,o,e):"")}}};var rs=class{constructor(t,e){this.battle=t;this.builder=e}battle;builder;element=m("div","shop panel");#t=m("b","");#e=m("span","");#n=[];update(t){let{purse:e,
offers:o,offer:s}=this.builder;if(this.element.hidden=!t||o.length===0,!e||this.element.hidden)return;this.#n.length===0&&this.#o();let[r,i]=[e.get("builder.fun\
ds"),e.get("builder.standing")],a=e.kind.traits.builder?.limit??0;k(this.#t,String(r)),k(this.#e,`${i} of ${a} built`);for(let[c,l]of this.#n.entries())l.ariaPressed!==
String(c===s)&&(l.ariaPressed=String(c===s)),l.classList.toggle("dear",r<(o[c]?.cost??0)||i>=a)}#o(){this.#n=this.builder.offers.map(({kind:e,cost:o},s)=>{let r=os(
s,je(e,this.battle.catalog),e,()=>this.builder.toggle(s));return r.append(m("b","cost",String(o))),r});let t=m("div","purse",m("span","caption","Funds"),this.#t,
this.#e);this.element.append(t,m("div","cards",...this.#n))}};var is=class{constructor(t){this.orders=t}orders;element=m("div","squad");#t=[];update(){let{own:t,selected:e}=this.orders,o=t.some(({entity:s})=>!s.get("contro\
ls.driven"))?t:[];(o.length!==this.#t.length||o.some((s,r)=>s!==this.#t[r]?.piece))&&this.#e(o);for(let{piece:s,row:r,task:i,bar:a}of this.#t){let[c,l]=[On(s.entity),
s.entity.get("controls.driven")];k(i,c!=="free"?c??"":l?"you":"on its own"),Y(a,gt(s.entity)),r.classList.toggle("selected",e.includes(s))}}#e(t){this.#t=t.map(
e=>{let[o,s]=[m("span",""),m("div","bar")],r=B("panel",()=>this.orders.select(e.entity),O(e.entity.kind.name),o,s);return{piece:e,row:r,task:o,bar:s}}),this.element.
replaceChildren(...this.#t.map(({row:e})=>e))}};var xa=({units:n})=>n.own?.guns[0]?.mount.weapon.charge,as=({orders:n})=>n.own.length>1,ve=({builder:n})=>n.offer!==void 0,ud=[["W A S D","drive"],["Q E","slide\
 sideways",({units:n})=>n.own?.traits.hover?.strafe],["Space","brake"],["Click","fire",n=>!xa(n)&&!ve(n)],["Hold click","charge, release to fire",n=>xa(n)&&!ve(
n)],["F","second weapon",({units:n})=>n.own?.guns.some(({mount:t})=>t.trigger==="alt_fire")],["R","reload"],["Right click","order: move or attack",n=>!ve(n)],["\
X","order: stop",as],["Z","order: as you were",as],["Shift drag","select units",as],["C","drive another unit",as],["Digits","build",n=>n.builder.offers.length>0&&
!ve(n)],["Click","place",ve],["Wheel","turn it",ve],["Esc","put it back",ve],["V","change vehicle"],["G","beacon"]],ka=n=>ud.filter(([,,t])=>!t||t(n)).map(([t,e])=>[
t,e]);var Pa=()=>({name:m("span","caption"),value:m("b",""),bar:m("div","bar")}),cs=class{constructor(t,e){this.view=t;this.sounds=e;t.on("event",({name:o,values:{slot:s=0}})=>{
let r={empty:"#f2604a",cooling:"#ffffff"}[o];r&&this.#e[s]?.bar.animate({boxShadow:[`0 0 0 0.25rem ${r}`,"none"]},300)})}view;sounds;element=m("div","vitals pan\
el");#t=Pa();#e=[];#n;update(t){if(this.element.hidden=!t,!!t){t!==this.#n&&this.#o(t),k(this.#t.value,String(t.entity.get("health.points"))),Y(this.#t.bar,t.health),
this.#t.bar.dataset.state=t.health<.35?"low":"sound";for(let{mount:e,name:o,value:s,bar:r}of this.#e){let{ammo:i,state:a,progress:c}=Io(this.view,t.entity,e),{magazine:l,
burst:d}=e.weapon,f=a==="reloading"||a==="charging";r.dataset.state==="reloading"&&a!=="reloading"&&this.sounds.reloaded(),r.dataset.state=a,k(o,f?a:`${O(e.name)}${e.
trigger==="alt_fire"?" (F)":""}`),k(s,`${Math.ceil(i/d)} / ${Math.ceil(l/d)}`),Y(r,f?c:i/l)}}}#o(t){this.#n=t,this.#e=t.guns.map(({mount:e})=>({...Pa(),mount:e})),
k(this.#t.name,O(t.entity.kind.name));for(let{mount:e,value:o,bar:s}of this.#e)o.className="ammo",s.style.setProperty("--rounds",String(Math.ceil(e.weapon.magazine/
e.weapon.burst)));this.element.replaceChildren(...[this.#t,...this.#e].flatMap(({name:e,value:o,bar:s})=>[e,o,s]))}};var ls=class{constructor({battle:t,view:e,panels:o},s,r){this.stage=s;this.garage=new ss(t,e),this.help=new Ne(()=>ka(s)),this.#t=new cs(e,r),this.#e=new is(s.orders),
this.#n=new rs(t,s.builder);let i=m("div","corner",this.#e.element,this.#o,this.#t.element);Oe(t)&&o.append(this.help.element,i,this.#n.element,this.garage.element)}stage;garage;help;#t;#e;#n;#o=m(
"p","next panel");update(){let{own:t}=this.stage.units;this.garage.update(!t),this.help.update(),this.#t.update(t),this.#e.update(),this.#n.update(!this.garage.
shown);let{chosen:e}=this.garage;this.#o.hidden=!t||!e||this.stage.orders.own.some(({entity:o})=>o.kind.name===e),k(this.#o,`Next: ${O(e??"")}`)}};var sr={drawBackdrop:na,portraitOf:je,factsOf:ns,measuresOf:es,blurbs:{deathmatch:"The first team to the kill limit wins.",assault:"Lead a squad past the turret\
s to the enemy bunker.",defence:"Build turrets together, and outlast every wave.",duel:"One against one, with only what you own.",skirmish:"Two balanced teams, \
with only what you own.",frontier:"One battle with no end. It keeps your place."},open(n){let t=new zo(n.sound),e=new ts(n,t),o=new ls(n,e,t);return{bindings:oa(
n,e,o),frame(s){e.update(s),e.draw(s),o.update()}}}};var pd=new Map([["tanks",sr],["goblins",Mi]]),re=(n="")=>pd.get(n)??sr;var Ma=860,gd=170,yd=matchMedia("(prefers-reduced-motion: reduce)"),ds=class{constructor(t){this.canvas=t;this.fit()}canvas;x=0;y=0;scale=1;pixelBudget=3840*2160;zoom=1;#t=0;#e={
x:0,y:0};fit(){let[t,e]=[Math.max(1,innerWidth),Math.max(1,innerHeight)],o=Math.min(devicePixelRatio,Math.max(1,Math.sqrt(this.pixelBudget/(t*e)))),[s,r]=[Math.
ceil(t*o),Math.ceil(e*o)];(s!==this.canvas.width||r!==this.canvas.height)&&Object.assign(this.canvas,{width:s,height:r}),this.scale=Math.max(.5,Math.round(Math.
sqrt(s*r)/Ma*this.zoom*32)/32)}get bounds(){let[t,e]=[this.canvas.width/this.scale/2,this.canvas.height/this.scale/2];return{left:this.x-t,right:this.x+t,top:this.
y-e,bottom:this.y+e}}get origin(){return{x:Math.round(this.canvas.width/2-(this.x+this.#e.x)*this.scale),y:Math.round(this.canvas.height/2-(this.y+this.#e.y)*this.
scale)}}lead(t,e,o,s,r){let{left:i,top:a}=this.bounds,c=(l,d,f)=>{let h=Math.min(f/2,this[l]-d-gd);return M(t[l]+(e[l]-this[l])*o,h,f-h)};this.#n({x:c("x",i,s.width),
y:c("y",a,s.height)},r)}#n(t,e){let o=$(this,t)>Ma?1:mt(7,e);this.x=U(this.x,t.x,o),this.y=U(this.y,t.y,o),this.#t*=1-mt(9,e),this.#e={x:N(-1,1)*this.#t,y:N(-1,
1)*this.#t}}shake(t){yd.matches||(this.#t=M(t,this.#t,6))}shows(t,e=0){let{left:o,right:s,top:r,bottom:i}=this.bounds;return t.x>o-e&&t.x<s+e&&t.y>r-e&&t.y<i+e}toMap(t){
let{left:e,right:o,top:s,bottom:r}=this.bounds;return{x:U(e,o,t.x/innerWidth),y:U(s,r,t.y/innerHeight)}}frame(t){let{x:e,y:o}=this.origin;t.setTransform(this.scale,
0,0,this.scale,e,o)}};var Cn=new ds(y("field")),Ta;function En(n=Ta){if(Ta=n,y("title").hidden&&y("hub").hidden)return;let t=re(n?.name??Vr());Cn.zoom=t.zoom??1,t.drawBackdrop(Cn,n?.
kinds??{})}addEventListener("resize",()=>En());var bd=100,Ve=class{constructor(t,e){this.client=t;this.list=e;e.replaceChildren()}client;list;hear({channel:t,from:e,text:o}){let s=e.id===this.client.welcome?.
player.id,r=t==="team"?m("span","caption","Team "):"";this.#t(m("li",`${t}${s?" own":""}`,r,at(e)," ",m("bdi","",o)))}async say(t,e){let o=e.value.trim();e.value=
"";try{if([...o].length>tn.chat)throw new Error(`a line may have at most ${tn.chat} characters`);o&&await this.client.request("say",{channel:t,text:o})}catch(s){
e.value||=o,this.#t(m("li","refusal",wt(s)))}}#t(t){let{list:e}=this,o=e.scrollHeight-e.scrollTop-e.clientHeight<30;e.append(t),e.childElementCount>bd&&e.firstElementChild?.
remove(),o&&(e.scrollTop=e.scrollHeight)}};var An=y("question");for(let n of["keydown","mousedown","contextmenu"])An.addEventListener(n,t=>t.stopPropagation());var We=()=>An.close();function rr(n,...t){An.
replaceChildren(m("h3","",n),...t),An.open||An.showModal()}function Ge(n,t,e,o){let s=()=>{We(),o()},r=[B("secondary",We,"Cancel"),B("secondary danger",s,e)];rr(
n,m("p","",t),m("div","actions",...r))}var it=(n,t="")=>m("header","heading",m("h3","",n),m("p","faint",t));function ms(n,t,e=""){return Object.assign(t,{disabled:n,title:n?e:""})}function xe(n){let t=m(
"div","stack"),e=async()=>{t.replaceChildren(m("p","faint loading","Loading\u2026"));try{t.replaceChildren(...await n())}catch(o){t.replaceChildren(m("p","refus\
al",wt(o)),B("small",e,"Try again"))}};return e(),t}var Rn=class{constructor(t){this.titles=t;let e=m("thead","",this.#e("th","",t.map(o=>o.replace(/^#/,""))));
this.element=m("div","panel list",m("table","",e,this.#t))}titles;element;#t=m("tbody","");add(t,e=""){this.#t.append(this.#e("td",e,t))}#e(t,e,o){let s=r=>this.
titles[r]?.startsWith("#")?"number":"";return m("tr",e,...o.map((r,i)=>m(t,s(i),r)))}};function fs(n,t,e){return xe(async()=>{let o=new Rn(n),s,r=async()=>{let a;
do({rows:a,next:s}=await e(s));while(a.length===0&&s);for(let c of a)o.add(c);return i.hidden=!s,a.length},i=K("small",r,"Show older");return await r()>0?[o.element,
i]:[m("p","faint",t)]})}var ir={name:"account",title:"Account",open:n=>[xe(async()=>{let t=await rn(location.href);return[n.live("stack",()=>[...wd(n,t),vd(n),xd(n)])]})]},hs=(n,t,...e)=>m(
"section","panel box",it(n,t),...e);function wd({client:n,profile:t},e){let o=i=>t.methods?.includes(i),s=e.filter(({name:i,start:a})=>a&&!o(i)).map(i=>K("secon\
dary provider",()=>no(i,"link"),`Continue with ${i.title}`));if(!o("password")&&e.some(({name:i})=>i==="password")){let i=async({name:a="",password:c=""})=>{await n.
request("link",{method:"password",name:a,password:c}),Tt("You can now sign in with this name and password.")};s.unshift(vt({id:"link",label:"Register"},i,Te(t.name),
an("Password")))}let r=[];if(s.length>0&&t.guest?r.push(hs("Keep your account","A guest lives in this browser alone. Register to play anywhere, with all that yo\
u own.",...s)):s.length>0&&r.push(hs("Add a way to sign in","",...s)),o("password")){let i=async({old:c="",password:l=""})=>{await n.request("change_password",{
old:c,new:l}),Tt("Your password is changed.")},a=[Jn("Present password","old"),an("New password")];r.push(hs("Password","Changing it signs out your other device\
s.",vt({id:"change-password",label:"Change"},i,...a)))}return r}function vd({client:n,profile:t}){let e=async({name:s=""})=>Tt(`You are now ${(await n.request("\
rename",{name:s})).name}.`),o=t.methods?.includes("password")?"It is also the name that you sign in with.":"What other players see.";return hs("Name",o,vt({id:"\
rename",label:"Rename"},e,Te(t.name)))}function xd({client:n,profile:t,host:e}){let o="A guest cannot sign in again. Everything that this one owns will be lost.",
s=()=>t.guest?Ge("Give up this guest?",o,"Sign out",()=>e.signOut()):e.signOut(),r=async()=>{await n.request("sign_out_everywhere"),Tt("Your other devices are s\
igned out.")},i=Object.assign(B("secondary",s,"Sign out"),{id:"sign-out"});return m("div","actions",i,t.guest?"":K("secondary",r,"Sign out other devices"))}var Ln=new z("wish"),Bn=new z("awaits-seat");async function ie(n,t){Ln.value=t,t.way==="queue"?await n.request("queue",{game:t.game,mode:t.mode}):t.way==="attem\
pt"?await n.request("attempt",{game:t.game,quest:t.quest}):(Bn.value=!0,dt("joining"),n.play(t.game,t.mode,t))}var Sa={name:"arena",title:"Arena",suits:({quests:n})=>!!n?.length,open:n=>[n.live("stack",()=>kd(n))]},ar=({career:n},t)=>(n.quests?.[t]?.completed??0)>0;function kd(n){
let t=n.economy.quests??[],e=t.filter(({name:s})=>ar(n,s)).length,o=m("div","bar progress");return Y(o,e/t.length),[it("Arena",`Set battles against bots. You ha\
ve completed ${e} of ${t.length}.`),o,m("div","wares",...t.map(s=>Pd(n,s)))]}function Pd(n,t){let e=n.career.quests?.[t.name],o=(t.needs??[]).filter(d=>!ar(n,d)).
map(d=>`\u201C${n.questTitle(d)}\u201D`),s=ar(n,t.name),r=[...t.win?[m("li","","Win the battle")]:[],...(t.goals??[]).map(d=>Md(d,e))],i=!s&&t.item?` and ${n.item(
t.item)?.title??O(t.item)}`:"",a=()=>ie(n.client,{way:"attempt",game:n.game.name,quest:t.name}),c=s?m("span","tag gain","Completed"):e?m("span","tag",bt(e.attempts,
"attempt")):"",l=m("article",`panel ware quest${o.length>0?" locked":""}`,m("header","",m("div","",m("b","",t.title),m("p","caption",n.modeTitle(t.mode))),c),m(
"div","stack tight",m("p","faint",t.story),m("ul","",...r)),m("footer","",m("span","",st(s?t.repeat:t.reward),i),o.length>0?m("span","faint",`After ${o.join(" a\
nd ")}`):K("small bright",a,s?"Again":"Start")));return l.dataset.quest=t.name,l}function Md({statistic:n,at_least:t,at_most:e},o){let s=[t?`at least ${t}`:"",e===
void 0?"":`at most ${e}`],r=o?.last?.[n],i=r!==void 0&&r>=(t??0)&&r<=(e??r),a=r===void 0?"":m("span",i?"gain":"loss",` \xB7 last time ${r}`);return m("li","",`${O(
n)}: ${s.filter(Boolean).join(", ")}`,a)}var $n=(n,t,e)=>m("div","",m("span","caption",n),m("b","",t),m("span","faint",e)),In=n=>m("span",n<0?"loss":"gain",_r(n));function Oa(n){let{amount:t,earnings:e=[],
balance:o,quest:s,item:r}=n,i=e.map(c=>`${O(c.for)} ${c.amount}`).join(" \xB7 "),a=[$n("Earned",st(t),i),$n("Balance",st(o),"")];return n.rated&&a.push($n("New \
rating",String(n.rating),In(n.rating_change??0))),s&&a.push($n("Quest",n.completed?"Completed":"Not completed",O(s))),r&&a.push($n("Prize",O(r),"")),a}var Ca={name:"bank",title:"Bank",open:n=>[...n.economy.daily_grant>0?[it("Bank"),Td(n)]:[],it("Ledger","Everything that has changed your balance."),n.live("",()=>[
Sd(n)])]};function Td(n){let{client:t,game:e,economy:o,signal:s}=n,r=Object.assign(K("primary",()=>t.request("bank",{game:e.name}),"Claim"),{id:"claim"}),i=m("s\
pan","faint"),a=()=>{let d=n.career.next_grant-Date.now()/1e3;r.hidden=d>0,k(i,d>0?`Claimed. The next is due in ${Wt(d)}.`:"Yours to take, once a day.")};a(),t.
on("profile",a,s);let c=setInterval(a,1e3);s.addEventListener("abort",()=>clearInterval(c));let l=m("div","",m("span","caption","Daily grant"),m("b","",st(o.daily_grant)),
i);return m("div","panel figures grant",l,r)}function Sd(n){return fs(["When","What","#Amount","#Balance"],"Nothing yet.",async t=>{let{lines:e,next:o}=await n.
client.request("ledger",{before:t});return{rows:(e??[]).map(r=>[Kn(r.time),Od(n,r),In(r.amount),st(r.balance)]),next:o}})}function Od(n,{kind:t,detail:e=""}){if(t===
"bank")return"Daily grant";if(t==="battle")return"Battle";if(t!=="buy"&&t!=="upgrade")return e?`${O(t)}: ${e}`:O(t);let[o,s=""]=e.split("/"),r=o===n.game.name&&
n.item(s)?.title||O(s);return`${t==="buy"?"Bought":"Upgraded"}: ${r}`}var Ea=n=>n.toLocaleString("en",{maximumFractionDigits:n<10?1:0});function Fn(n,t,{about:e,next:o,controls:s}){let r=f=>n.skin.measuresOf(f,n.kinds),i=n.items.map(
({levels:f})=>r(f.at(-1)?.kind??"")),a=o?r(o):{},c=Object.entries(r(n.kindOf(t))).flatMap(([f,h])=>{let u=m("div","bar");Y(u,h/Math.max(1,h,...i.map(L=>L[f]??0)));
let[b,x]=[Ea(h),Ea(a[f]??h)];return[m("span","caption",f),u,m("span","",b,m("span","gain",b===x?"":` \u2192 ${x}`))]}),l=m("header","",n.portraitOf(t),m("div","",
m("b","",t.title),e)),d=m("article","panel ware",l,m("div","measures",...c),m("footer","",...s));return d.dataset.item=t.name,d}var cr=(n,t)=>n.filter(e=>e===t).length;function Aa(n,t,{max:e,copies:o}){return cr(n,t)>=o?o===1?"It is in your loadout":`At most ${o} of a kind`:n.length>=e?"\
Your loadout is full":void 0}var lr=(n,t)=>n.filter((e,o)=>o!==t),Ra=(n,t)=>[...n.slice(t,t+1),...lr(n,t)];function us(n,t,e,o){let s={game:n.game.name,item:e.name,key:en()},r=t==="buy"?"Buy ":"Upgrade ",i=K(`small bright ${t}`,()=>n.client.request(t,s),r,st(o)),a=o-
n.profile.balance;return ms(a>0,i,`You need ${a} more`)}var La={name:"headquarters",title:"Headquarters",suits:({items:n})=>!!n?.length,open:n=>[new dr(n).element]},dr=class{constructor(t){this.visit=t;this.element=t.
live("stack",()=>this.#o())}visit;element;#t;get#e(){return this.#t??this.visit.career.loadout??[]}async#n(t){let{client:e,game:o,economy:s}=this.visit;if(this.#t=
t,this.element.replaceChildren(...this.#o()),!(t.length<s.loadout.min))try{await e.request("equip",{game:o.name,loadout:t})}catch(r){ut(r),this.#t===t&&(this.#t=
void 0),this.element.replaceChildren(...this.#o())}}#o(){let{visit:t}=this;JSON.stringify(this.#t)===JSON.stringify(t.career.loadout)&&(this.#t=void 0);let{min:e,
max:o}=t.economy.loadout,{length:s}=this.#e,r=s<e?m("span","loss",`Add ${e-s} more. Until then you keep the loadout that you had.`):`You take these into battle.\
 ${this.#t?"Saving\u2026":""}`,i=Array.from({length:o},(c,l)=>this.#s(l)),a=t.items.filter(c=>t.levelOf(c)>0);return[it(`Loadout \xB7 ${s} of ${o}`,r),Object.assign(
m("div","cards slots",...i),{id:"loadout"}),it("What you own","An upgrade counts in every battle that takes loadouts."),m("div","wares",...a.map(c=>this.#r(c)))]}#s(t){
let e=this.#e,o=this.visit.item(e[t]);if(!o)return m("div","card vacant");let s=B("small remove",()=>this.#n(lr(e,t)),"\xD7");Object.assign(s,{title:"Remove",ariaLabel:`\
Remove ${o.title}`});let r=t===0?m("span","tag","First"):B("small lead",()=>this.#n(Ra(e,t)),"Put first"),i=m("div","card still",this.visit.portraitOf(o),o.title,
r,s);return i.dataset.item=o.name,i}#r(t){let{visit:e}=this,[o,s,r]=[this.#e,e.economy.loadout,e.levelOf(t)],i=t.levels[r],a=cr(o,t.name),c=s.copies>1?`Add \xB7 ${a}\
 of ${s.copies}`:a?"Equipped":"Equip",l=Aa(o,t.name,s),d=ms(!!l,B("small equip",()=>this.#n([...o,t.name]),c),l),f=i?us(e,"upgrade",t,i.price):m("span","faint",
r>1?"Top level":""),h=m("p","faint",t.levels.length>1?`Level ${r} of ${t.levels.length}`:t.description);return Fn(e,t,{about:h,next:i?.kind,controls:[d,f]})}};var Cd=["When","Battle","Against","Outcome","#Length","#Earned","#Rating"],Ed={win:"gain",loss:"loss",forfeit:"loss"},Ba={name:"history",title:"History",open(n){
let{wins:t,draws:e,losses:o}=n.career;return[it("Match history",`Rated battles: ${t} won, ${e} drawn, ${o} lost.`),fs(Cd,"You have finished no battle yet.",async s=>{
let{battles:r,next:i}=await n.client.request("history",{game:n.game.name,before:s});return{rows:(r??[]).map(a=>Ad(n,a)),next:i}})]}};function Ad(n,t){let{quest:e,
opponents:o=[],outcome:s}=t,r=o.flatMap((a,c)=>[c>0?", ":"",at(a)]),i=Object.entries(t.statistics??{}).map(([a,c])=>`${O(a)} ${c}`);return[Kn(t.time),e?n.questTitle(
e):n.modeTitle(t.mode),r.length>0?m("span","",...r):m("span","faint","Bots"),Object.assign(m("span",Ed[s]??"",O(s)),{title:i.join(" \xB7 ")}),Ft(t.seconds),st(t.
amount),t.rated?m("span","",`${t.rating} `,In(t.rating_change??0)):""]}var $a={name:"leaderboard",title:"Leaderboard",open:({client:n,game:t,profile:e})=>[xe(async()=>{let o=await n.request("leaderboard",{game:t.name,limit:100}),s=o.
leaders??[];o.own&&s.every(({id:a})=>a!==e.id)&&s.push(o.own);let r=new Rn(["#Place","Player","#Rating","#Won","#Drawn","#Lost"]);for(let a of s){let c=[a.rating,
a.wins,a.draws,a.losses].map(String);r.add([String(a.place),at(a),...c],a.id===e.id?"own":"")}let i=o.own?`You are number ${o.own.place} of ${bt(o.count,"rated \
player")}.`:"Fight a ranked battle against a person to get a place.";return[it("Leaderboard",i),s.length>0?r.element:m("p","faint","Nobody has one yet.")]})]};var Rd=n=>Number.parseInt(n,10)*(n.endsWith("m")?60:1);function Ia(n,t,e){let{name:o,type:s,choices:r,min:i=0,max:a=0}=n,c=m("b",""),l=document.createElement(r?
"select":"input");if(l instanceof HTMLSelectElement)l.append(...(r??[]).map(f=>new Option(O(f),f))),l.value=r?.includes(t)?t:n.default;else{let f=s==="time"?Rd(
t):Number(t),h=s==="time"&&(f-i)%30===0?30:1;Object.assign(l,{type:"range",min:i,max:a,step:h,value:f})}l.name=o;let d=()=>{e(s==="time"?`${l.value}s`:l.value),
r||k(c,s==="time"?Ft(Number(l.value)):l.value)};return l.oninput=d,d(),m("label","",m("span","caption",n.title),c,l)}function Fa(n,t){let e=new z(`choice:${n.game.name}:${t.name}`),o=m("div","stack"),s=a=>{let c=e.value,l={},d={game:n.game.name,mode:a.name,parameters:l},f=(t.sets.
includes("parameters")?a.parameters??[]:[]).map(x=>{let L=c?.mode===a.name?c.parameters?.[x.name]:void 0;return Ia(x,L??x.default,H=>{l[x.name]=H,e.value=d})}),
h=x=>{d.vehicle=x,e.value=d},b=t.sets.includes("vehicle")&&a.kit!=="only"?Ld(n,a,c?.vehicle,h):a.kit?[Bd(n)]:[];e.value=d,_a(r,x=>x.mode===a.name),o.replaceChildren(
m("div","parameters",...f),...b,...t.finish(a,d))},r=t.modes.map(a=>{let c=n.skin.blurbs[a.name]??t.blurbOf?.(a)??"",l=B("card",()=>s(a),m("b","",a.title),c);return l.
dataset.mode=a.name,l}),i=t.modes.find(({name:a})=>a===e.value?.mode)??t.modes[0];return i&&s(i),[m("div","cards modes",...r),o]}function _a(n,t){for(let e of n)
e.ariaPressed=String(t(e.dataset))}function Ld(n,t,e,o){let s=t.vehicles??[],r=h=>t.kit?n.items.find(({levels:u})=>u[0]?.kind===h):void 0,i=(h,u=r(h))=>u?n.kindOf(
u):h,a=m("div",""),c=h=>{o(h),_a(l,u=>u.kind===h),a.replaceChildren(n.skin.factsOf(i(h),s.map(u=>i(u)),n.kinds))},l=s.map(h=>{let u=B("card",()=>c(h),n.skin.portraitOf(
i(h),n.kinds),O(h));return u.dataset.kind=h,u}),d=t.kit?n.item(n.career.loadout?.[0])?.levels[0]?.kind:e,f=s.find(h=>h===d)??s[0];return f&&c(f),[m("div","cards\
 vehicles",...l),a]}function Bd(n){let t=(n.career.loadout??[]).flatMap(r=>n.item(r)??[]),e=t.map(r=>m("div","card still",n.portraitOf(r),r.title)),o=B("small",
()=>n.host.go("headquarters"),"Change"),s=m("div","stack tight",m("span","caption","Your loadout"),m("div","cards slots",...e,o));return s.hidden=t.length===0,s}var mr=new z("link");function fr(n){let t=new URLSearchParams(n.split("#")[1]),e=t.get("team");return{code:t.get("join")??n.trim(),team:e?Number(e):void 0}}function qa(){
location.hash.startsWith("#join=")&&(mr.value=fr(location.hash),history.replaceState(null,"",location.pathname+location.search))}qa();addEventListener("hashchan\
ge",qa);function ja(n,t){let e=()=>{let[o,{standing:s}]=[mr.value,n];!o||!s||(mr.value=void 0,s.code?.toLowerCase()!==o.code.toLowerCase()&&n.request("enter",o).
catch(ut))};n.on("standing",e),addEventListener("hashchange",e,{signal:t})}function ps(n,t){let e=`${location.origin}${location.pathname}${location.search}#join\
=${n}`,o=[Na("Into the smallest team",e)];t&&t.scene.teams>1&&o.push(Na("Into your team",`${e}&team=${t.team}`));let s=m("p","","Whoever opens a link takes a se\
at. The battle's code is ",m("b","",n),".");rr("Invite to this battle",s,...o,m("div","actions",B("secondary",We,"Done")))}function Na(n,t){let e=_t({value:t,readOnly:!0,
onfocus:()=>e.select()}),o=K("secondary",()=>navigator.clipboard.writeText(t).then(()=>o.replaceChildren("Copied")),"Copy");return o.hidden=!isSecureContext,m("\
div","form",m("label","field",m("span","caption",n),e),o)}var Ha=new z("way"),Va={name:"play",title:"Play",open(n){let t=m("div","stack"),e=o=>{Ha.value=o.name,t.replaceChildren(...Fa(n,o))};return[Me($d(n).filter(({modes:o})=>o.
length>0),Ha.value,e),t]}};function $d(n){let{client:t,game:e}=n,o=e.modes??[],s=o.filter(a=>a.absence?.lapse_days),r=o.filter(a=>!s.includes(a)),i=r.filter(a=>!a.
ranked);return[{name:"quick",title:"Quick play",modes:i,sets:["parameters","vehicle"],finish:(a,c)=>[gs("Play",()=>ie(t,{way:"play",...c}),"Players who choose t\
he same mode and settings share a battle. ",...za(n,a))]},{name:"ranked",title:"Ranked",modes:r.filter(a=>a.ranked),sets:[],blurbOf:({seats:a,teams:c})=>a===c?bt(
a,"player"):`${bt(c,"team")} of ${a/c}`,finish:a=>[gs("Find a match",()=>ie(t,{way:"queue",game:e.name,mode:a.name}),`You wait at least ${Wt((a.ranked?.wait_ms??
0)/1e3)} for players of your rating. `,...za(n,a))]},{name:"private",title:"Private battle",modes:i,sets:["parameters"],finish(a,{mode:c,parameters:l}){let d=async()=>{
let{code:h}=await t.request("open",{game:e.name,mode:c,parameters:l});t.battle||await t.next("battle"),ps(h,t.battle)},f=_t({name:"code",ariaLabel:"A code or a \
link",placeholder:"Or enter a friend's code",required:!0});return[gs("Open",d,"It starts at once, and you get a link to share. It pays nothing and changes no ra\
ting."),vt({id:"enter",label:"Enter"},({code:h=""})=>t.request("enter",fr(h)),f)]}},...s.map(a=>({name:`world-${a.name}`,title:a.title,modes:[a],sets:["paramete\
rs","vehicle"],finish:(c,l)=>[gs("Enter",()=>ie(t,{way:"play",...l}),`Come and go at will. Your place is kept for at least ${bt(c.absence?.lapse_days??0,"day")}\
.`)]}))]}function gs(n,t,...e){return m("div","start",Object.assign(K("primary",t,n),{id:"play"}),m("p","faint",...e))}function za({economy:n},{name:t}){let e=n.
rewards?.find(({mode:o})=>o===t);return e?["A win pays ",st(e.win),e.bonuses?.length?" and bonuses.":"."]:[]}var Wa={name:"shop",title:"Shop",suits:({items:n})=>n?.some(({price:t})=>t>0)??!1,open:n=>[it("Shop","What you buy is yours to equip and upgrade at headquarters\
."),n.live("wares",()=>n.items.filter(({starter:t})=>!t).map(t=>Id(n,t)))]};function Id(n,t){let e=n.economy.quests?.find(r=>r.item===t.name),o=m("p","faint",t.
description);if(n.levelOf(t)>0){let r=B("small",()=>n.host.go("headquarters"),"Equip");return Fn(n,t,{about:o,controls:[m("span","gain","Owned"),r]})}let s=m("s\
pan","faint",e?`Prize of \u201C${e.title}\u201D`:t.price?"":"Not for sale");return Fn(n,t,{about:o,controls:[s,t.price?us(n,"buy",t,t.price):""]})}var Fd=3e3,_d={free:"",inviting:"Busy",invited:"Busy",queued:"In a queue"};function Ua(n,t,e){let o=new ur(n,t),s=setInterval(()=>o.refresh(),Fd);e.addEventListener(
"abort",()=>clearInterval(s))}var ur=class{constructor(t,e){this.client=t;this.game=e;t.on("friends",r=>this.#s(r)),t.on("standing",()=>{this.#r(),this.refresh()});
let o=_t({name:"name",ariaLabel:"A friend's name",placeholder:"Add a friend by name",required:!0}),s=async({name:r=""})=>this.#s(await t.request("befriend",{name:r}));
y("befriend").replaceChildren(vt({id:"add-friend",label:"Add",look:"small"},s,o)),y("people").replaceChildren()}client;game;#t={count:0,players:[]};#e={friends:[],
asked:[],asking:[]};#n="";#o=!1;async refresh(){if(!(this.#o||y("hub").hidden||document.hidden)){this.#o=!0;try{this.#t=await this.client.request("online"),this.#s(
await this.client.request("friends"))}catch{}this.#o=!1}}#s(t){this.#e=t,this.#r()}#r(){let[t,e,o]=[this.#e.friends??[],this.#e.asked??[],this.#e.asking??[]],s=new Set(
[this.client.welcome?.player.id,...t.map(({id:d})=>d)]),r=(this.#t.players??[]).filter(({id:d})=>!s.has(d)).sort(Ga);t.sort(Ga);let i=JSON.stringify([t,e,o,r,this.#t.
count,this.client.standing?.state]);if(i===this.#n)return;this.#n=i;let a=new Set([...e,...o].map(({id:d})=>d)),c=(d,f)=>f.length>0?[m("li","caption",d),...f]:[],
l=r.map(d=>this.#i(d,a.has(d.id)?"":this.#a("befriend",d,"Befriend")));y("people").replaceChildren(...c("Friend requests",o.map(d=>hr(d,"",this.#a("befriend",d,
"Accept"),this.#a("unfriend",d,"Refuse")))),...c("Friends",[...t.map(d=>this.#i(d,this.#c(d))),...e.map(d=>hr(d,"",m("span","faint","Asked"),this.#a("unfriend",
d,"Withdraw")))]),m("li","caption",`Online \xB7 ${this.#t.count||1}`),...l.length>0?l:[m("li","faint",t.length>0?"No strangers here.":"Nobody else is here yet.")])}#i(t,e){
let{client:o,game:s}=this,r=()=>o.request("invite",{player:t.id,game:s()?.name}),a=t.state==="free"&&o.standing?.state==="free"&&s()?.modes?.some(c=>c.ranked)?K(
"small bright invite",r,"Invite"):m("span","faint",_d[t.state]??O(t.state));return hr(t,t.state,a,e)}#a(t,{id:e},o){return K(`small ${t}`,async()=>this.#s(await this.
client.request(t,{player:e})),o)}#c({id:t,name:e}){let o=()=>this.client.request("unfriend",{player:t}).then(r=>this.#s(r),ut),s=B("small",()=>Ge("Remove this f\
riend?",e,"Remove",o),"\xD7");return Object.assign(s,{title:"Remove",ariaLabel:"Remove"})}},Ga=(n,t)=>+(n.state==="offline")-+(t.state==="offline")||n.name.localeCompare(
t.name)||n.id.localeCompare(t.id);function hr(n,t,...e){let o=m("li","person",at(n),...e);return Object.assign(o.dataset,{player:n.id,state:t}),o}var Nd={rating:0,wins:0,draws:0,losses:0,items:{},loadout:[],quests:{},next_grant:0},ys=class{constructor(t,e,o,s,r,i){this.client=t;this.game=e;this.economy=o;
this.host=s;this.signal=r;this.profile=i;this.skin=re(e.name),this.kinds={...e.kinds,...o.kinds},this.items=o.items??[],t.on("profile",a=>Object.assign(this,{profile:a}),
r)}client;game;economy;host;signal;profile;skin;kinds;items;get career(){return this.profile.careers?.[this.game.name]??Nd}live(t,e){let o=m("div",t,...e()),s=JSON.
stringify(this.profile),r=()=>{s!==JSON.stringify(this.profile)&&o.replaceChildren(...e()),s=JSON.stringify(this.profile)};return this.client.on("profile",r,this.
signal),o}item(t){return this.items.find(e=>e.name===t)}levelOf(t){return this.career.items?.[t.name]??0}kindOf(t){return(t.levels[this.levelOf(t)-1]??t.levels[0])?.
kind??t.name}portraitOf(t){return this.skin.portraitOf(this.kindOf(t),this.kinds)}modeTitle(t){return this.game.modes?.find(e=>e.name===t)?.title??O(t)}questTitle(t){
return this.economy.quests?.find(e=>e.name===t)?.title??O(t)}};var qd=[Va,Sa,La,Wa,Ca,$a,Ba,ir],Da=new z("page"),bs=class{constructor(t,e,o){this.client=t;this.signOut=e;t.on("profile",()=>this.#r()),t.on("games",()=>!y("hu\
b").hidden&&this.show()),t.on("battle",({scene:r})=>{so(r.game,this.#n),this.#s()}),o.addEventListener("abort",()=>this.#s()),Ua(t,()=>this.#o,o);let s=new Ve(t,
y("lobby-lines"));t.on("chat",r=>r.channel==="lobby"&&s.hear(r)),y("lobby-say").onsubmit=r=>{r.preventDefault(),s.say("lobby",y("lobby-line"))},y("player").onclick=
()=>this.go(ir.name)}client;signOut;#t=new AbortController;#e=0;show(){let t=this.#o;t&&so(t.name,this.#n),this.#s(),dt("hub"),En(t),this.#r(),this.#i(),y("page\
s").replaceChildren(),y("lobby-lines").scrollTop=y("lobby-lines").scrollHeight;let e=this.#e,o=async()=>{if(!t)throw new Error("this server lists no game");let s=await this.
client.request("catalog",{game:t.name});return this.client.profile||await this.client.next("profile"),e===this.#e&&this.#a(t,s),[]};y("page").replaceChildren(xe(
o))}go(t){y("pages").querySelector(`[data-tab=${t}]`)?.click()}get#n(){return this.client.welcome?.games??[]}get#o(){return Wr(this.#n)}#s(){this.#e++,this.#t.abort()}#r(){
let{profile:t,welcome:e}=this.client,o=t??e?.player;y("player").replaceChildren(o?at(o):"",t?.guest?m("span","tag","Guest"):""),y("balance").replaceChildren(t?st(
t.balance):""),k(y("rating"),String(t?.careers?.[this.#o?.name??""]?.rating??""))}#i(){let t=o=>{o!==this.#o?.name&&(so(o,this.#n),this.show(),y("games").querySelector(
"[aria-pressed=true]")?.focus())},e=this.#n.map(({name:o,title:s})=>{let r=B("",()=>t(o),s);return r.dataset.game=o,r.ariaPressed=String(o===this.#o?.name),r});
y("games").replaceChildren(...e),y("games").hidden=e.length<2}#a(t,e){let o=r=>{let{client:i}=this;i.profile&&(Da.value=y("page").dataset.page=r.name,this.#t.abort(),
this.#t=new AbortController,y("page").replaceChildren(...r.open(new ys(i,t,e,this,this.#t.signal,i.profile))),y("page").scrollTop=0)},s=qd.filter(r=>r.suits?.(e)??
!0);y("pages").replaceChildren(Me(s,Da.value,o))}};var jd=900,Hd=24,ws=class{muted=!1;listener={x:0,y:0};#t;#e;#n=0;unlock(){if(this.#t)return;let t=new AudioContext,e=new DynamicsCompressorNode(t);e.connect(t.destination);
let o=new AudioBuffer({length:t.sampleRate*2,sampleRate:t.sampleRate});o.getChannelData(0).set(Float32Array.from({length:o.length},()=>N(-1,1))),this.#t={context:t,
output:e,noise:o}}chime(...t){for(let[e,o]of t.entries())this.play({wave:"triangle",hertz:[o,o],seconds:.3,volume:.15,delay:e*.08})}buzz(){this.play({wave:"squa\
re",hertz:[140,110],seconds:.18,volume:.08})}hum(t,e,o){if(this.#t?.context.state!=="running"||this.muted)return;let{context:s,output:r}=this.#t;if(!this.#e){this.#e=
{tone:new OscillatorNode(s),level:new GainNode(s,{gain:0})};let l=new BiquadFilterNode(s,{frequency:420});this.#e.tone.connect(l).connect(this.#e.level).connect(
r),this.#e.tone.start()}let[{tone:i,level:a},c]=[this.#e,s.currentTime];i.type=t,i.frequency.setTargetAtTime(e,c,.1),a.gain.cancelScheduledValues(c).setTargetAtTime(
o,c,.1),a.gain.setTargetAtTime(0,c+.3,.1)}play({wave:t,hertz:e,seconds:o,volume:s,delay:r=0},i=this.listener){let a=s*M(1-$(i,this.listener)/jd)**2;if(!this.#t||
this.muted||document.hidden||a<.005||this.#n>=Hd)return;let{context:c,output:l,noise:d}=this.#t,f=c.currentTime+r,h=(H,G,ke)=>H.setValueAtTime(G,f).exponentialRampToValueAtTime(
ke,f+o),u=t==="noise"?new AudioBufferSourceNode(c,{buffer:d,playbackRate:N(.8,1.2)}):new OscillatorNode(c,{type:t}),b=new BiquadFilterNode(c,{frequency:6e3}),x=new GainNode(
c),L=new StereoPannerNode(c,{pan:M((i.x-this.listener.x)/500,-1,1)});h(u instanceof OscillatorNode?u.frequency:b.frequency,...e),h(x.gain,a,.001),u.connect(b).connect(
x).connect(L).connect(l),this.#n++,u.onended=()=>this.#n--,u.start(f),u.stop(f+o)}};var ae=new ws,Ka=new z("muted");function pr(n){ae.muted=Ka.value=n,k(y("mute"),n?"Sound off":"Sound on")}pr(Ka.value??!1);y("mute").onclick=()=>pr(!ae.muted);addEventListener(
"keydown",n=>{!y("hud").hidden&&n.key.toLowerCase()==="m"&&!n.repeat&&pr(!ae.muted)});for(let n of["pointerdown","keydown"])addEventListener(n,()=>ae.unlock());var zd={declined:"Your invitation was declined.",cancelled:"The invitation was withdrawn.",timeout:"The invitation has lapsed.",offline:"The other player has go\
ne offline.",no_battle:"The battle could not be started. Please try again."},gr=new z("queued-at");function Ya(n,t){let e=y("standing"),o=m("b","waited"),s=()=>k(
o,Ft(Math.floor((Date.now()-(gr.value??Date.now()))/1e3))),r=setInterval(s,500);n.on("standing",i=>{let{state:a,cause:c}=i;gr.value=a==="queued"?gr.value??Date.
now():void 0,s(),c&&!e.hidden&&Tt(zd[c]??O(c)),a==="invited"&&ae.chime(660,880),e.dataset.state=a,e.replaceChildren(...Vd(n,i,o)),e.hidden=!e.hasChildNodes()}),
t.addEventListener("abort",()=>{clearInterval(r),e.hidden=!0})}function Vd(n,{state:t,other:e,...o},s){let r=n.welcome?.games??[],i=r.find(({name:h})=>h===o.game),
a=i?.modes?.find(({name:h})=>h===o.mode),c=a?.title??O(o.mode??""),l=i&&r.length>1?`${i.title} \xB7 ${c}`:c,d=(...h)=>m("div","",m("span","caption",l),m("p","",
...h)),f=h=>K("secondary cancel",()=>n.request("cancel"),h);if(t==="queued"){let h=a?.ranked?`Bots fill in after ${Wt(a.ranked.bots_after_ms/1e3)}.`:"";return[s,
d("Looking for players of your rating. ",m("span","faint",h)),f("Cancel")]}if(e&&t==="inviting")return[d("Waiting for ",at(e)," to answer\u2026"),f("Withdraw")];
if(e&&t==="invited"){let h=K("primary accept",()=>n.request("accept",{player:e.id}),"Accept");return[d(at(e)," invites you to a battle."),m("div","actions",f("D\
ecline"),h)]}return[]}var vs=["kills","deaths","damage"],Ja="record.";function Ue(n){let t=[],e=[];for(let o of n.entities.values()){o.has("score.points")&&(t[o.team]=o.get("score.po\
ints"));let s=[...o.kind.slots.keys()].filter(r=>r.startsWith(Ja));s.length!==0&&(e[o.seat]=Object.fromEntries(s.map(r=>[r.slice(Ja.length),o.get(r)])))}return{
scores:t,seats:e}}var _n=(n,t)=>1+(n??[]).filter(e=>e>(n?.[t]??0)).length,yr=(n,t,e)=>m("tr",t,...e.map(o=>m(n,"",o)));function xs(n,{scores:t,seats:e,titles:o=[]}){
let s=Wd(e),r=(f,h="")=>e?.[f]?.[h]??0,i=n.scene.parameters?.bots!=="off"&&!n.scene.absence?.lapse_days,a=Array.from({length:n.scene.seats},(f,h)=>h).filter(f=>i||
n.roster.has(f)||r(f,"deaths")>0).sort((f,h)=>r(h,s[0])-r(f,s[0])),c=f=>{let h=n.roster.get(f),u=h?.forfeited||r(f,"forfeited")?" (gave up)":h?.away?" (away)":"";
return St(n,f)+u},l=[...s.map(O),...o.length>0?["Titles"]:[]],d=(f,...h)=>{let u=o.filter(L=>L.seat===f).map(({title:L,description:H})=>Object.assign(m("span","\
tag",L),{title:H??""})),b=s.map(L=>String(r(f,L))),x=f===n.seat?"own":n.roster.has(f)?"":"bot";return yr("td",x,[...h,...b,...o.length>0?[m("div","titles",...u)]:
[]])};if(qt(n.scene)){let f=u=>t?.[u]??0,h=a.sort((u,b)=>f(b)-f(u)).map(u=>{let b=Mt(m("b","place",String(_n(t,u))),ao(n,u));return d(u,m("span","",b,c(u)),m("b",
"",String(f(u))))});return[m("table","everyone",yr("th","",["Player","Score",...l]),...h)]}return he(n).map(f=>{let h=a.filter(x=>n.teamOf(x)===f).map(x=>d(x,c(
x))),u=m("caption","",Ut(n,f),m("b","",String(t?.[f]??0))),b=m("table","",u,yr("th","",["Player",...l]),...h);return Mt(b,xt(n,f))})}function Wd(n){let t=new Set(
n?.flatMap(o=>Object.keys(o??{})));t.delete("forfeited");let e=o=>vs.includes(o)?vs.indexOf(o):vs.length;return[...t].filter(o=>vs.includes(o)||n?.some(s=>s?.[o])).
sort((o,s)=>e(o)-e(s))}function Qa(n,{titles:t=[]}){return t.filter(({seat:e})=>e===n.seat).map(({title:e,description:o=""})=>m("div","panel",m("b","",e),o))}var Gd=12,ks=class{constructor(t,e,o){this.battle=t;this.view=e;this.sound=o;let s=Array.from({length:t.scene.unseated_teams??0},(c,l)=>t.scene.teams+l),r=qt(t.
scene)?he(t).slice(0,2):[...he(t),...s];this.#t=r.map(c=>({team:c,name:m("span","caption",Ut(t,c)),value:m("b",""),bar:m("div","bar")}));let[i="",...a]=this.#t.
map(({team:c,name:l,value:d,bar:f})=>Mt(m("div","score",l,d,f),xt(t,c)));y("scores").replaceChildren(i,y("clock"),...a)}battle;view;sound;#t;#e="";#n;#o=[];#s=0;#r=Number.
NEGATIVE_INFINITY;update(){let{view:t}=this,[[e],[o]]=[t.having("match.ends_at"),t.having("waves.wave")],[s,r]=[e?.get("match.ends_at"),e?.get("match.score_limi\
t")];k(y("time"),s?Ft(t.secondsUntil(s)):"\u221E"),qt(this.battle.scene)&&this.#i();for(let{team:c,name:l,value:d,bar:f}of this.#t){let h=t.having("score.points").
find(x=>x.team===c)?.get("score.points")??0,u=this.#a(c),b=c>=this.battle.scene.teams;if(f.parentElement?.toggleAttribute("hidden",b&&!o),o&&b)k(l,"Wave"),k(d,`${o.
get("waves.wave")} / ${o.get("waves.total")}`),Y(f,o.get("waves.wave")/o.get("waves.total",1));else if(u!==void 0){let x=pt(this.battle)?Ut(this.battle,c):c===this.
battle.team?"Our":"Their";k(l,`${x} base`),k(d,`${Math.ceil(u*100)}%`),Y(f,u)}else k(d,String(h)),Y(f,r?h/r:0)}let i=this.#a(this.battle.team),a=o?"Hold the bas\
e":i!==void 0?"Destroy their base":r?`First to ${r}`:"";a&&a!==this.#e&&Gt(a),this.#e=a,k(y("goal"),o?this.#l(o):i!==void 0?this.#c():a),this.#m(),this.#d(i??0)}#i(){
let{battle:t}=this,{scores:e}=Ue(this.view),o=he(t).sort((r,i)=>(e?.[i]??0)-(e?.[r]??0)),s=pt(t)?o:[t.team,...o.filter(r=>r!==t.team)];for(let[r,i]of this.#t.entries())
i.team=s[r]??i.team,k(i.name,`${Dn(_n(e,i.team))} \xB7 ${Ut(t,i.team)}`),i.name.parentElement&&Mt(i.name.parentElement,xt(t,i.team))}#a(t){let e=this.view.having(
"garrison.fallen").find(r=>r.team===t),o=e?.kind.traits.garrison?.base??"";if(!e||!this.battle.catalog[o]?.health)return;let s=this.view.having("health.points").
find(r=>r.team===t&&r.kind.name===o);return e.get("garrison.fallen")?0:s?gt(s):1}#c(){let t=this.view.having("score.points");return`Points ${he(this.battle).map(
o=>t.find(s=>s.team===o)?.get("score.points")).join(" : ")}`}#l(t){let[e,o,s]=[t.get("waves.wave"),t.get("waves.alive"),t.get("waves.next_at")];return e>(this.#n??
e)&&(Gt(e===t.get("waves.total")?"The last wave":`Wave ${e}`),this.sound.chime(392,311,262)),this.#n=e,o||!s?`${o} attacking`:`Next wave in ${Ft(this.view.secondsUntil(
s))}`}#m(){let t=Uo(this.battle,this.view),e=t.map(({holder:o})=>o);if(!(e.join()===this.#o.join()&&y("outposts").childElementCount===e.length)){for(let[o,s]of this.#o.
entries()){if(s===e[o]||![s,e[o]].includes(this.battle.team))continue;let r=s!==this.battle.team;Gt(r?"Outpost taken":"Outpost lost"),this.sound.chime(...r?[440,
660]:[440,330])}this.#o=e,y("outposts").replaceChildren(...t.map(({color:o})=>Mt(m("i",""),o)))}}#d(t){t<this.#s&&-this.view.secondsUntil(this.#r)>Gd&&(this.#r=
this.view.tick,Gt("Our base is under attack"),this.sound.chime(622,440,622,440)),this.#s=t}};var Ud=5,Dd=7e3,Ps=class{constructor(t,e,o){this.battle=t;this.view=e;this.sound=o;this.#t=new ks(t,e,o),y("feed").replaceChildren(),k(y("fate"),"Get ready"),e.
on("event",s=>this.#o(s))}battle;view;sound;#t;#e="";update(t,e){let{view:o}=this;k(y("ping"),t===void 0?"":`${t} ms`),this.#t.update(),this.#n(e);let s=o.having(
"controls.driven").some(i=>i.get("controls.driven")),r=o.having("spawner.respawn_at")[0]?.get("spawner.respawn_at");y("respawn").toggleAttribute("hidden",s||!r),
k(y("countdown"),`Back in ${Math.max(1,Math.ceil(o.secondsUntil(r??0)))}`)}#n(t){if(y("scoreboard").toggleAttribute("hidden",!t),!t)return;let e=Ue(this.view),o=JSON.
stringify([e,...this.battle.roster]);o!==this.#e&&y("scoreboard").replaceChildren(...xs(this.battle,e)),this.#e=o}#o({name:t,values:{killer:e=-1,victim:o=-1,reason:s=0,
amount:r=0}}){t==="hurt"&&y("wound").animate({opacity:[Math.min(1,.3+r/120),0]},450),t==="killed"&&o>=0&&this.#s(e,o),!(t!=="place_refused"&&t!=="order_refused")&&
(Gt((t==="place_refused"?sa:ia)[s]??"Refused"),this.sound.buzz())}#s(t,e){let{battle:o}=this,s=t<0||t===e,r=d=>Mt(m("b","",St(o,d)),ao(o,d)),{killed:i="destroye\
d"}=re(o.scene.game),a=s?[r(e),` was ${i}`]:[r(t),` ${i} `,r(e)],c=m("li",t===o.seat||e===o.seat?"own":"",...a),l=y("feed");l.append(c),l.childElementCount>Ud&&
l.firstElementChild?.remove(),setTimeout(()=>c.remove(),Dd),e===o.seat?k(y("fate"),O(i)+(s?"":` by ${St(o,t)}`)):t===o.seat&&(Gt(`${St(o,e)} ${i}`),this.sound.chime(
523,659,784))}};var Kd=.026;function Xa(n,t,e,o,s,r){let i=new sn(t.view),a=y("panels");a.replaceChildren();let c=re(t.scene.game);o.zoom=c.zoom??1;let l=c.open({battle:t,view:i,
camera:o,sound:s,input:e,panels:a}),d=new Ps(t,i,s);e.bindings=l.bindings;let f=performance.now(),h=0;function u(b){if(r.aborted)return;requestAnimationFrame(u);
let x=M((b-f)/1e3,0,.1);f=b,h=U(h,x,.02),h>Kd&&(o.pixelBudget=o.canvas.width*o.canvas.height/2,h=0),o.fit(),i.advance(b),l.frame(x),e.aim(),d.update(n.ping,e.held.
includes("scoreboard"))}dt("battle"),requestAnimationFrame(u)}function Za(n,t){let e=new Ve(n,y("battle-lines")),[o,s]=[y("battle-say"),y("battle-line")],r="battle",i=l=>{r=l,k(y("battle-channel"),l==="team"?"Team":"All"),
o.hidden=!1,s.focus()},a=()=>{o.hidden=!0,s.blur()};a(),n.on("chat",l=>l.channel!=="lobby"&&e.hear(l),t);let c=l=>{!l.code.endsWith("Enter")||l.repeat||(l.preventDefault(),
i(l.shiftKey?"team":"battle"))};addEventListener("keydown",c,{signal:t}),addEventListener("mousedown",a,{signal:t}),o.onmousedown=l=>l.stopPropagation(),o.onkeydown=
l=>{l.stopPropagation(),l.key==="Escape"&&a(),l.key==="Tab"&&(l.preventDefault(),i(r==="team"?"battle":"team"))},o.onsubmit=l=>{l.preventDefault(),e.say(r,s),a()}}function tc(n,{result:t,reason:e,message:o}){let s=t?.winner??-1,i=t?Yd(n,t):e==="forfeited"?"Surrendered":"Battle stopped";k(y("verdict"),i),y("verdict").dataset.
verdict=i;let a=qt(n.scene)?"wins":`${s<n.scene.teams?"hold":"take"} the field`;k(y("verdict-detail"),o??(s<0?"":`${Ut(n,s)} ${a}`)),y("honours").replaceChildren(
...t?Qa(n,t):[]),y("results").replaceChildren(...xs(n,t??Ue(n.view))),dt("result")}function Yd(n,{winner:t,scores:e}){if(pt(n))return t<0?"Draw":"Battle over";if(t===
n.team)return"Victory";let o=_n(e,n.team);return qt(n.scene)&&o>1?`${Dn(o)} place`:t<0?"Draw":"Defeat"}function zt(n,t,...e){k(y("problem"),n),k(y("problem-deta\
il"),t),y("remedies").replaceChildren(...e.map(([o,s],r)=>B(r?"secondary":"primary",()=>s(),o))),dt("problem")}function ec({code:n,reason:t,refusal:e},o,s){if(n===
It.wrongProtocol)zt("This page is out of date","The server runs another version.",["Reload",()=>location.reload()]);else if(n===It.replaced)zt("Playing elsewher\
e","Another window or device took over this player.",["Play here",o],["Play as somebody else",s]);else if(n===It.banned){let r=Is(e?.message??t,e?.retry_after);
zt("This account is banned",r,["Try again",o],["Use another account",s])}else if(n===It.kicked)zt("Removed by an operator",t,["Come back",o]);else if(e)zt("Not \
signed in",wt(new ot(e)),["Try again",o]);else{let r=t?`The connection closed: ${t}.`:"The server cannot be reached.";zt("Connection lost",r,["Reconnect",o])}}function nc(n,t){let e=()=>{let o=n.battle?.roster.get(n.battle.seat)?.at_stake??!1;y("leave").hidden=o,y("surrender").hidden=!o,y("share").hidden=!n.standing?.
code};e(),n.on("roster",e,t),n.on("standing",e,t),t.addEventListener("abort",We),y("leave").onclick=()=>n.leave(),y("share").onclick=()=>ps(n.standing?.code??"",
n.battle),y("surrender").onclick=()=>Ge("Surrender?","It counts as a loss, and you earn nothing.","Surrender",()=>n.surrender())}var Ms=new z("battle"),oc=()=>Ms.value,Ts=class{constructor(t,e,o){this.client=t;this.showHub=e;t.on("battle",s=>this.#s(s)),t.on("ended",s=>this.#i(s)),t.on("r\
efused",s=>this.#a(s)),t.on("reward",s=>this.#c(s)),t.on("standing",({other:s,code:r})=>{(s||r)&&(Ln.value=void 0)}),o.addEventListener("abort",()=>this.#r()),y(
"change").onclick=e,y("again").onclick=()=>this.#o()}client;showHub;#t;#e;#n;begin(){Ms.value=void 0,Bn.value?this.#o():this.showHub()}#o(){let t=Ln.value;t?.way!==
"play"&&this.showHub(),t&&ie(this.client,t).catch(ut)}#s(t){let{client:e}=this;if(t.id!==this.#n&&y("reward").replaceChildren(),Ms.value=this.#n=t.id,Bn.value=void 0,
!this.#t){let o=new AbortController;this.#t={input:new ro(e,Cn,y("minimap"),o.signal),stop:o},Za(e,o.signal),nc(e,o.signal)}this.#e?.stop.abort(),this.#e={battle:t,
stop:new AbortController},Xa(e,t,this.#t.input,Cn,ae,this.#e.stop.signal)}#r(){let t=this.#e?.battle;return this.#e?.stop.abort(),this.#t?.stop.abort(),this.#e=
this.#t=void 0,t}#i(t){Ms.value=void 0;let e=this.#r();if(y("again").hidden=!Ln.value,e&&t.reason!=="left"){tc(e,t);return}this.showHub(),t.message&&Tt(fe(t.message))}#a({
code:t,message:e}){Bn.value=void 0,!this.#t&&(/^(unknown|bad)_/.test(t)?zt("No such battle",fe(e),["Choose again",this.showHub]):zt("No seat",fe(e),["Try again",
()=>this.#o()],["Back",this.showHub]))}#c(t){t.battle===this.#n&&y("reward").replaceChildren(...Oa(t))}};var br=n=>n.querySelector("meta[name=build]")?.content,Ss,wr;function vr(n){clearTimeout(wr),Ss=n===br(document)?void 0:n,n===br(document)&&sessionStorage.removeItem(
"reloaded"),Ss&&sc(Ss)}async function sc(n){let t=await Jd();n===Ss&&(clearTimeout(wr),t===n&&Date.now()-Number(sessionStorage.getItem("reloaded"))>6e4?(sessionStorage.
setItem("reloaded",String(Date.now())),location.reload()):wr=setTimeout(()=>sc(n),3e3))}async function Jd(){try{let n=await fetch(location.href,{cache:"no-store",
signal:AbortSignal.timeout(3e3)});return br(new DOMParser().parseFromString(await n.text(),"text/html"))}catch{return}}function xr(n){let t=new URL("ws",location.href).href.replace(/^http/,"ws"),e=new nn({url:t,...n});Object.assign(window,{fogline:e});let o=new AbortController;o.
signal.onabort=()=>{e.close(),Ns(),Fs(void 0),vr(void 0)};let s=c=>{o.abort(),Hr(),Nn(c)},r=new bs(e,s,o.signal),i=new Ts(e,()=>r.show(),o.signal);Ya(e,o.signal),
ja(e,o.signal);let a=()=>jr(e);e.on("tokens",a),e.on("profile",a),e.on("announcement",qr);for(let c of["welcome","reconnected"])e.on(c,({page:l})=>vr(l));for(let c of[
"reconnecting","reconnected","paused","ended"])e.on(c,()=>Fs(e));return new Promise((c,l)=>{e.on("welcome",()=>{n.battle||i.begin(),c(e)}),e.on("closed",d=>{o.abort(),
!e.welcome&&!n.token&&d.code!==It.wrongProtocol?l(Qd(d)):d.refusal?.code==="bad_token"?s("You have been signed out. Please sign in again."):ec(d,kr,Nn)})})}var Qd=({
refusal:n,reason:t})=>new ot(n??{code:"unavailable",message:t||"the server cannot be reached"});async function kr(){let n=cn();if(!n)return void Nn();let t=oc();
return dt(t?"returning":"connecting"),xr({token:n.token,refreshToken:n.refresh_token,battle:t})}function Nn(n){js({notice:n,signIn:xr,kept:cn(),resume:kr}),En()}
async function Xd(){let n=zr(),t=cn();if(n?.purpose==="sign_in")dt("connecting"),await n.login.then(e=>xr({login:e})).catch(e=>{Nn(),ut(e)});else if(t&&eo(t))Nn();else{
let[e,o]=await Promise.all([kr(),n?.login]);if(!e||!o)return;await e.request("link",o),Tt("You can now sign in to this account from anywhere.")}}Xd().catch(ut);
