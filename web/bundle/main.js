function Ze(o,e){let t=o.per||1;return o.unit==="px/tick"?t*e/1e3:o.unit==="turn"?t/360:t}var Pt=class{name;traits;placedBy;slots=new Map;constructor(e,t){this.
name=e.name,this.traits=e.traits??{};let n=e.fields?.filter(({name:s,unit:r})=>r==="px"&&/^\w+\.x$/.test(s))??[];this.placedBy=(n.find(({name:s})=>s==="body.x")??
n[0])?.name.slice(0,-2);for(let s of[!1,!0])for(let[r,i]of((s?e.private:e.fields)??[]).entries()){let a=i.smooth||i.unit==="px"||i.unit==="turn";this.slots.set(
i.name,{field:i,index:r,isPrivate:s,continuous:a,steps:Ze(i,t)})}}};var xs=(o,e,t,n)=>Ps(16,o,e,[t,n]),ks=(o,e,t)=>Ps(17,o,e,t);function Ps(o,e,t,n){let s=n.map(r=>r<<1^r>>31);return Uint8Array.from([o,...[e,t,...s].flatMap(Ms)])}
function Ms(o){return o>>>7?[o&127|128,...Ms(o>>>7)]:[o]}var Ii=250,Ni=64,on=class{constructor(e,t){this.scene=e;this.send=t;this.#i=setInterval(()=>{this.#r+=e.tick_ms,(this.#s||this.#r+e.tick_ms>Ii)&&this.#c()},e.tick_ms)}scene;send;#e=0;#t=0;#n=0;#o=0;#s=!1;#r=0;#i;hold(...e){
let t=this.#a(e);t!==this.#t&&(this.#t=t,this.#c())}aim(e,t){this.#s||=Math.round(e)!==this.#n||Math.round(t)!==this.#o,this.#n=Math.round(e),this.#o=Math.round(
t)}command(e,t={},n=[]){let s=this.scene.schema.commands??[],r=s.findIndex(l=>l.name===e);if(r<0)return!1;let i=s[r]?.fields??[],a=i.map(l=>Math.round((t[l.name]??
0)*Ze(l,this.scene.tick_ms))),c=s[r]?.list;return n.length>(c?Ni-i.length:0)?!1:(c&&a.push(...n.map(l=>Math.round(l*Ze(c,this.scene.tick_ms)))),this.#l(ks(++this.#e,
r,a)))}resume(e){this.#t=this.#a(e.scene.schema.keys?.filter((t,n)=>e.#t&1<<n)??[]),this.#e=0,this.aim(e.#n,e.#o),this.#c()}stop(){clearInterval(this.#i),this.#i=
void 0}#a(e){return this.scene.schema.keys?.reduce((t,n,s)=>e.includes(n)?t|1<<s:t,0)??0}#c(){this.#s=!1,this.#r=0,this.#l(xs(++this.#e,this.#t,this.#n,this.#o))}#l(e){
return this.#i!==void 0&&this.send(e)}};var Fe=class o{constructor(e,t,n,s,r=[],i=new Uint8Array){this.width=e;this.height=t;this.cell=n;this.heights=s;this.textures=r;this.ground=i;this.columns=Math.
ceil(e/n),this.rows=Math.ceil(t/n)}width;height;cell;heights;textures;ground;columns;rows;static of(e){let t=n=>Uint8Array.from(atob(n??""),s=>s.charCodeAt(0));
return new o(e.width,e.height,e.cell,t(e.heights),e.textures,t(e.ground))}cellHeight(e,t){return this.heights[this.#e(e,t)]??0}textureAt(e,t){return this.textures[this.
ground[this.#e(Math.floor(e/this.cell),Math.floor(t/this.cell))]??0]}nearest({x:e,y:t}){return{x:Math.max(0,Math.min(this.width,e)),y:Math.max(0,Math.min(this.height,
t))}}clears(e,t){let n=Math.ceil(Math.hypot(t.x-e.x,t.y-e.y)/this.cell);for(let s=1;s<n;s++){let r=i=>e[i]+(t[i]-e[i])*s/n;if(r("z")<this.heightAt(r("x"),r("y")))
return!1}return!0}#e(e,t){let n=Math.max(0,Math.min(this.columns-1,e));return Math.max(0,Math.min(this.rows-1,t))*this.columns+n}heightAt(e,t){let n=e/this.cell-
.5,s=t/this.cell-.5,r=Math.floor(n),i=Math.floor(s),a=n-r,c=this.cellHeight(r,i)*(1-a)+this.cellHeight(r+1,i)*a,l=this.cellHeight(r,i+1)*(1-a)+this.cellHeight(r+
1,i+1)*a;return c+(l-c)*(s-i)}};var Me=class{#e={};on(e,t,n){let s=this.#e[e]??new Set;this.#e[e]=s.add(t);let r=()=>s.delete(t);return n?.aborted&&r(),n?.addEventListener("abort",r),r}next(e){
return new Promise(t=>{let n=this.on(e,(...s)=>{n(),t(s[0])})})}emit(e,...t){for(let n of this.#e[e]??[])n(...t)}};var Mt=class extends Error{};function te(o){throw new Mt(o)}var Ts=o=>o<=4294967295?o:te("a number is over 32 bits"),Tt=(o,e)=>e<<-(o.wrap??0)>>>-(o.wrap??0)|0,
St=(o,e)=>e<<-(o.wrap??0)>>-(o.wrap??0),sn=class{constructor(e){this.bytes=e}bytes;#e=0;get done(){return this.#e===this.bytes.length}byte(){return this.bytes[this.#e++]??
te("the batch ends early")}uvarint(){for(let e=0,t=1;;t*=128){let n=this.byte();if(e=Ts(e+(n&127)*t),n<128)return e}}take(e){return e>this.bytes.length-this.#e&&
te("a section is longer than the batch"),this.#e+=e,this.bytes.subarray(this.#e-e,this.#e)}},rn=class{constructor(e){this.bytes=e}bytes;#e=0;bit(){return(this.bytes[this.#e>>
3]??te("a section ends early"))>>7-(this.#e++&7)&1}unsigned(e=0){let t=e;for(;!this.bit();)t++;let n=1;for(;t-- >0;)n=n*2+this.bit();return Ts(n-2**e)}signed(e=0){
let t=this.unsigned(e);return t>>>1^-(t&1)}whole(e,t){let n=this.signed(e.order);return Tt(e,e.recent&&!e.wrap?n+t:n)}};var an=class{constructor(e,t,n){this.id=e;this.kind=t;this.view=n}id;kind;view;shared=[];private;upcoming;has(e){let t=this.kind.slots.get(e);return t!==void 0&&
(!t.isPrivate||this.private!==void 0)}get(e,t=0){let n=this.kind.slots.get(e),s=n&&(n.isPrivate?this.private:this.shared)?.[n.index];if(!n||s===void 0)return t;
let r=n.continuous&&!n.isPrivate?this.upcoming?.[n.index]:void 0,i=r===void 0?0:St(n.field,r-s);return(s+i*this.view.fraction)/n.steps}get team(){return this.get(
"object.team",-1)}get seat(){return this.get("object.seat",-1)}get remembered(){return this.get("fog.remembered")!==0}};function Bo(o,e,t,n){let s=e.map(Fi);for(let i=0;o.bit();i++){i+=o.unsigned();let a=s[i]??te("a change is past the last object");s[i]=o.bit()?void 0:ji(o,a)}let r=s.
filter(i=>i!==void 0);for(let i=e.at(-1)?.id??0;o.bit();)i=i+o.signed()+1>>>0,r.push(Hi(o,i,t,n));return r.sort((i,a)=>i.id-a.id),r.some((i,a)=>i.id===r[a-1]?.id)&&
te("an id was created while held"),r}function Fi(o){let{fields:e,values:t,slopes:n}=o;return n.some(Boolean)?{...o,values:e.map((s,r)=>Tt(s,(t[r]??0)+(n[r]??0)))}:
o}function ji(o,e){let t=[...e.values],n=[...e.slopes],s=[];for(let[r,i]of e.fields.entries())if(i.smooth){let a=o.signed();t[r]=Tt(i,(t[r]??0)+a),n[r]=St(i,(n[r]??
0)+a)}else s.push([r,i]);for(let r=0;o.bit();r++){r+=o.unsigned();let[i,a]=s[r]??te("a change is past the last field");t[i]=Tt(a,(t[i]??0)+o.signed())}return{...e,
values:t,slopes:n}}function Hi(o,e,t,n){let s=o.unsigned(),r=t[s]??te("a kind is not in the schema"),i=[],a=[];for(let c of r)i.push(o.whole(c,n)),a.push(c.smooth?
St(c,o.signed()):0);return{id:e,kind:s,fields:r,values:i,slopes:a}}var $o=1,Io=2,je={objects:1,marks:2,events:3,private:4,privateEvents:5},Ss=5,qi=Uint8Array.of(0),He={epoch:0,tick:0,objects:[],privateObjects:[],marks:new Set,events:[],
privateEvents:[],ack:0},Cs=o=>o[0]===$o||o[0]===Io,Ot=class{#e;#t;#n;#o=He;#s=!1;constructor(e){this.#e=e.kinds?.map(t=>t.fields??[])??[],this.#t=e.kinds?.map(t=>t.
private??[])??[],this.#n=e.events??[]}apply(e){let t;try{t=this.#r(new sn(e))}catch(n){if(!(n instanceof Mt))throw n;t="malformed"}return t!=="stale"&&(this.#s=
typeof t=="object"),typeof t=="object"&&(this.#o=t),t}#r(e){let[t,n,s]=[e.byte(),e.uvarint(),e.uvarint()];if(t!==$o&&t!==Io)return"malformed";if(n<this.#o.epoch)
return"stale";if(t===$o){if(!this.#s||n>this.#o.epoch||s>this.#o.tick+1)return"gap";if(s<=this.#o.tick)return"stale"}let r=t===Io?He:this.#o,i=_i(e),a=l=>new rn(
i.get(l)??qi),c=a(je.private);return{epoch:n,tick:s,objects:Bo(a(je.objects),r.objects,this.#e,s),marks:zi(a(je.marks),r.marks),events:Os(a(je.events),this.#n,s),
privateObjects:Bo(c,r.privateObjects,this.#t,s),ack:i.has(je.private)?r.ack+c.signed()>>>0:r.ack,privateEvents:Os(a(je.privateEvents),this.#n,s)}}};function _i(o){
let e=new Map;for(;!o.done;){let t=o.byte();e.has(t)&&Object.values(je).includes(t)&&te("a section appears twice"),e.set(t,o.take(o.uvarint()))}return e}function zi(o,e){
let t=new Set(e);for(let n=0;o.bit();)n=n+o.unsigned(Ss)>>>0,t.delete(n)||te("a mark was removed while not held");for(let n=0;o.bit();)n=n+o.unsigned(Ss)>>>0,t.
has(n)&&te("a mark was created while held"),t.add(n);return t}function Os(o,e,t){let n=[];for(;o.bit();){let s=o.unsigned(),r=e[s]??te("an event is not in the s\
chema");n.push({kind:s,signal:r,values:r.fields?.map(i=>o.whole(i,t))??[]})}return n}var qe=class extends Me{constructor(t,n){super();this.scene=t;this.kinds=n}scene;kinds;entities=new Map;marks=new Map;frame=He;fraction=0;get tick(){return this.
frame.tick+this.fraction}secondsUntil(t){return(t-this.tick)*this.scene.tick_ms/1e3}having(t){return[...this.entities.values()].filter(n=>n.has(t))}apply(t){let{
entities:n,marks:s}=this,r=this.frame!==He&&t.tick===this.frame.tick,i=this.#e(t);this.marks=new Map([...t.marks].map(a=>[a,s.get(a)??this.#t(a)])),this.frame=t;
for(let a of n.values())this.entities.get(a.id)!==a&&this.emit("remove",a);for(let a of i)this.emit(n.get(a.id)===a?"update":"create",a);for(let a of s.values())
this.marks.has(a.id)||this.emit("markRemove",a);for(let a of this.marks.values())s.has(a.id)||this.emit("markCreate",a);if(!r)for(let a of[...t.events,...t.privateEvents])
this.emit("event",this.#n(a));this.emit("tick",t)}#e(t){let n=new Map(t.privateObjects.map(i=>[i.id,i.values])),s=new Map,r=[];for(let{id:i,kind:a,values:c}of t.
objects){let l=this.kinds[a];if(!l)continue;let d=this.entities.get(i),f=d?.kind===l?d:new an(i,l,this),h=n.get(i);(f!==d||!Es(f.shared,c)||!Es(f.private,h))&&r.
push(f),f.shared=c,f.private=h,f.upcoming=void 0,s.set(i,f)}return this.entities=s,r}#t(t){let{width:n,mark_size:s}=this.scene.map,r=Math.ceil(n/s);return{id:t,
size:s,x:(t%r+.5)*s,y:(Math.floor(t/r)+.5)*s}}#n({signal:t,values:n}){let s=t.fields?.map((r,i)=>[r.name,(n[i]??0)/Ze(r,this.scene.tick_ms)]);return{name:t.name,
values:Object.fromEntries(s??[])}}};function Es(o,e){return o===e||o!==void 0&&e!==void 0&&o.every((t,n)=>t===e[n])}var cn=class{id;seat;team;scene;kinds;catalog;terrain;scenery;view;controls;roster=new Map;constructor({id:e,seat:t,team:n,scene:s},r){this.id=e,this.seat=t,this.
team=n,this.scene=s,this.kinds=(s.schema.kinds??[]).map(i=>new Pt(i,s.tick_ms)),this.catalog=Object.fromEntries(this.kinds.map(({name:i,traits:a})=>[i,a])),this.
terrain=Fe.of(s.map),this.scenery=(s.map.scenery??[]).flatMap(i=>{let a=this.kinds[i.kind];return a?[{...i,kind:a}]:[]}),this.view=new qe(s,this.kinds),this.controls=
new on(s,r)}continuesIn({id:e,seat:t,scene:n}){return e===this.id&&t===this.seat&&JSON.stringify(n)===JSON.stringify(this.scene)}teamOf(e){return e%this.scene.teams}};var ge={replaced:4e3,wrongProtocol:4001,tokenRefused:4002,kicked:4004,banned:4005},Ct={name:24,chat:280,leastPassword:8,password:128};var ln=class{constructor(e){this.first=e}first;gateways=[];#e=-1;#t=[];#n=[];reset(){this.#e=-1,this.#n=[]}lose(e){this.#n=[...this.#n.filter(t=>t!==e),e],this.#t=
[]}next(){let e=0;if(this.#t.length===0){let n=new Set([...this.gateways.flatMap(r=>this.#o(r)),this.first]);this.#t=[...[...n].filter(r=>!this.#n.includes(r)),
...this.#n];let s=Math.min(250*2**this.#e,2e3);++this.#e>0&&(e=s*(1+Math.random())/2)}let t=Math.min(1500*2**this.#e,6e3);return{url:this.#t.shift()??this.first,
pauseMs:e,patienceMs:t}}#o(e){return(/^(wss|https):/.test(this.first)?/^https:\/\//:/^https?:\/\//).test(e)?[`${e.replace(/^http/,"ws").replace(/\/$/,"")}/ws`]:
[]}};var Wi=[...Object.values(ge),1002,1007,1008,1009],Ui=["banned","bad_token"],As={code:1006,reason:"the server does not answer"},Di=500,Gi={ping:2,answer:3},Ki={ping:4,
answer:10},Yi=4,Ji=2,Qi=1e4,dn=class extends Me{constructor(t,n){super();this.options=t;this.expecting=n;if(this.#e=new ln(t.url),this.#t=t.reconnectMs??12e4,!(this.#t>=
0))throw new RangeError(`reconnectMs must be 0 or more, not ${t.reconnectMs}`);this.#n=t.login,this.#o=t.token,this.#s=t.refreshToken,this.battle=t.battle,this.#a=
t.battle!==void 0&&this.#t>0,this.#f(t.url,Qi)}options;expecting;ping;online=!1;battle;#e;#t;#n;#o;#s;#r;#i="";#a;#c=!1;#l;#d;#m=0;#u=0;#p=0;send(t){return!this.
online||this.#r?.readyState!==this.#r?.OPEN?!1:(this.#r?.send(t instanceof Uint8Array?t:JSON.stringify(t)),!0)}adopt({token:t,refresh_token:n}){this.#n=void 0,this.#o=
t,this.#s=n,this.emit("tokens",{token:t,refresh_token:n})}close(){clearTimeout(this.#d),this.#x()}#f(t,n){let{name:s,WebSocket:r=WebSocket}=this.options,i=new r(
t);this.#r=i,this.#i=t,this.#l=setTimeout(()=>this.#b(As),n),i.binaryType="arraybuffer",i.onopen=()=>{let c={type:"hello",protocol:1,name:s,login:this.#n,token:this.#o,
refresh_token:this.#s,battle:this.battle};i.send(JSON.stringify(c))},i.onerror=()=>{};let a;i.onclose=({code:c,reason:l})=>this.#b({code:c,reason:l,...a&&{refusal:a}}),
i.onmessage=({data:c})=>{if(this.#u=this.#p=0,typeof c!="string")return this.emit("binary",new Uint8Array(c));let l=JSON.parse(c);l.type==="error"&&(!this.online||
Ui.includes(l.code))?a=l:this.#g(l)}}#g(t){switch(t.type){case"welcome":this.online=!0,this.#e.gateways=t.gateways??[],this.#a=this.#t>0,this.#m=0,this.#y();break;case"\
tokens":this.#o=t.token,this.#s=t.refresh_token;break;case"error":if(!this.online)return;break;case"gateways":this.#e.gateways=t.urls??[];break;case"pong":this.
ping=Rs()-t.id>>>0;break}this.emit("message",t),(t.type==="welcome"||t.type==="tokens")&&this.adopt(t)}#y(){clearTimeout(this.#l),this.#l=setTimeout(()=>{this.#m++,
this.#u++,this.#y()},Di),this.#m===Ji&&this.#h();let t=this.#a&&this.expecting()?Gi:Ki;this.#u>=t.ping&&this.#p++>=t.answer?this.#b(As):(this.#p===1||this.#m%Yi===
0)&&this.send({type:"ping",id:Rs()})}#h(){clearTimeout(this.#d),this.#d=void 0,this.#c=!1,this.#e.reset()}#b(t){let n=this.online;if(this.#x(),!this.#a||this.#c||
Wi.includes(t.code)){this.#v(t);return}this.#d??=setTimeout(()=>this.#k(t),Math.min(this.#t,2**31-1)),n&&this.#e.lose(this.#i),this.#w(),n&&this.emit("lost",t)}#w(){
let{url:t,pauseMs:n,patienceMs:s}=this.#e.next();this.#l=setTimeout(()=>{try{this.#f(t,s)}catch{this.#w()}},n)}#k({code:t}){this.#c=!0,this.online||this.#v({code:t,
reason:`no gateway answered for ${this.#t/1e3} s`})}#v(t){this.close(),this.emit("closed",t)}#x(){clearTimeout(this.#l);let t=this.#r;this.online=!1,this.#r=this.
ping=void 0,t&&(t.onopen=t.onmessage=t.onclose=null,t.close(1e3))}},Rs=()=>performance.now()>>>0;var G=class extends Error{name="RequestError";code;retryAfter;constructor({code:e,message:t,retry_after:n}){super(t),this.code=e,this.retryAfter=n}},mn=class{constructor(e){
this.send=e}send;#e=new Map;#t=0;#n=!1;make(e,t){return new Promise((n,s)=>{let r=++this.#t,i={type:"request",id:r,op:e,args:t};if(this.#n)throw Ls();if(new TextEncoder().
encode(JSON.stringify(i)).length>4096)throw new G({code:"bad_request",message:"a request may have at most 4096 bytes"});let a={message:i,sent:!1,resolve:n,reject:s};
this.#e.set(r,a),a.sent=this.send(i)})}flush(){for(let e of this.#e.values())e.sent||=this.send(e.message)}answer({id:e,result:t,error:n}){let s=this.#e.get(e);
this.#e.delete(e),n?s?.reject(new G(n)):s?.resolve(t??{})}lose(){let e={code:"unavailable",message:"the connection was lost before the answer came"};for(let[t,{
sent:n}]of this.#e)n&&this.answer({id:t,error:e})}close(){this.#n=!0;for(let{reject:e}of this.#e.values())e(Ls());this.#e.clear()}},Ls=()=>new G({code:"closed",
message:"the client is closed"});function Et(){return crypto.getRandomValues(new Uint32Array(4)).join("-")}var Xi=32,At=class extends Me{welcome;tokens;profile;standing;battle;pause;#e;#t=new mn(e=>this.#e.send(e));#n;#o=0;#s=!1;#r=!1;#i;#a;#c=!1;constructor(e){super();
let t=new dn(e,()=>this.battle!==void 0||this.#i!==void 0);t.on("message",n=>this.#d(n)),t.on("binary",n=>this.#g(n)),t.on("tokens",n=>{this.tokens=n,this.emit(
"tokens",n)}),t.on("lost",n=>{this.#t.lose(),this.#s=!1,this.#r=!0,this.emit("reconnecting",n)}),t.on("closed",n=>{this.close(),this.emit("closed",n)}),this.#e=
t}get ping(){return this.#e.ping}get reconnecting(){return this.#r}play(e,t,{parameters:n,vehicle:s}={}){this.#i={type:"play",game:e,mode:t,parameters:n,vehicle:s},
this.#c=!1,this.#h(this.#i)}leave(){this.#l("leave")}surrender(){this.#l("surrender")}async request(e,...[t]){let n=await this.#t.make(e,t);return(e==="change_p\
assword"||e==="sign_out_everywhere")&&this.#e.adopt(n),n}close(){this.#s=this.#r=!1,this.#y(),this.#e.close(),this.#t.close()}#l(e){this.#i=void 0,this.#a=this.#e.
battle===void 0?void 0:e,this.#h({type:e})}#d(e){switch(e.type){case"welcome":this.#m(e);break;case"reply":this.#t.answer(e);break;case"profile":this.profile=e,
this.emit("profile",e);break;case"standing":this.standing=e,this.emit("standing",e);break;case"friends":this.emit("friends",e);break;case"chat":this.emit("chat",
e);break;case"reward":this.emit("reward",e);break;case"battle":this.#u(e);break;case"roster":if(!this.battle)break;this.battle.roster=new Map(e.seats?.map(t=>[t.
seat,t])),this.emit("roster",this.battle);break;case"paused":this.#p(e);break;case"announcement":this.emit("announcement",e.message);break;case"ended":this.#y(),
this.#f(),this.emit("ended",e);break;case"error":{let t=this.#c&&e.code==="in_battle";if(this.#c=!1,t)break;this.#i=void 0,this.emit("refused",e);break}}this.#r&&
this.#s&&this.welcome&&(this.#r=!1,this.emit("reconnected",this.welcome))}#m(e){let t=!this.welcome;this.welcome=e,this.#e.battle===void 0&&(this.#c=this.#i!==void 0,
this.#f()),this.#t.flush(),t&&this.emit("welcome",e)}#u(e){let t=this.battle,n=this.#e.battle===e.id;n||(this.#i=void 0,this.#a=void 0),this.#e.battle=e.id,this.#n=
new Ot(e.scene.schema),this.#o=0;let s=t?.continuesIn(e)?t:new cn(e,r=>this.#h(r));this.battle=s,s!==t&&t?.controls.stop(),this.#f(),t&&n&&(s.roster=t.roster,s.
controls.resume(t.controls)),this.pause&&this.#p({paused:!1}),s!==t&&this.emit("battle",s)}#p(e){this.pause=e.paused?e:void 0,this.emit("paused",e)}#f(){this.#s||
(this.#s=!0,this.#a&&this.#h({type:this.#a}),this.#i&&this.#h(this.#i))}#g(e){if(!this.#n||!Cs(e))return;let t=this.#n.apply(e);typeof t=="object"?(this.#o=0,this.
battle?.view.apply(t)):t!=="stale"&&this.#o++%Xi===0&&this.#h({type:"resync"})}#y(){this.battle?.controls.stop(),this.battle=this.#n=this.pause=this.#e.battle=void 0,
this.#a=void 0}#h(e){return this.#s&&this.#e.send(e),this.#s}};function Rt(o,e,t=0){let n=Math.max(0,-o.secondsUntil(e.get("fog.since"))-t),s=e.kind.traits.projectile?.gravity??0,r=i=>e.get(`projectile.${i}`)+e.get(`project\
ile.v${i}`)*n;return{x:r("x"),y:r("y"),z:r("z")-s*n*n/2}}var Zi=.008;function No(o,e,t,n=3){for(let s=0;s<=n;s+=Zi){let r=Rt(o,e,-s),i=t.heightAt(r.x,r.y);if(r.
z<=i)return{...r,z:i,seconds:s}}}var Lt=class{constructor(e){this.tickMs=e}tickMs;#e=[];#t=0;#n=Number.NEGATIVE_INFINITY;#o=0;arrived(e,t){let n=t-e*this.tickMs,s=Math.abs(n-(this.#e.at(-1)??n))>
400;this.#e=s?[n]:[...this.#e.slice(-63),n];let r=[...this.#e].sort((i,a)=>i-a);this.#t=(r[Math.floor(r.length*.9)]??0)+this.tickMs}tickAt(e){let t=this.#t-this.#n,
n=Math.max(0,e-this.#o)*.1;return this.#n=Math.abs(t)>400?this.#t:this.#n+Math.max(-n,Math.min(n,t)),this.#o=e,(e-this.#n)/this.tickMs}};var ea=64,Bt=class extends qe{constructor(t,n=()=>performance.now()){super(t.scene,t.kinds);this.now=n;this.#t=new Lt(t.scene.tick_ms),t.on("tick",s=>this.#s(s)),
t.frame!==He&&this.#s(t.frame)}now;#e=[];#t;#n=-1;advance(t=this.now()){let n=this.#t.tickAt(t);for(;this.#e[0]&&this.#o(this.#e[0],n);)this.#r();let s=this.#e[0];
if(s?.tick===this.frame.tick+1){this.fraction=Math.max(this.fraction,n-this.frame.tick);for(let{id:r,kind:i,values:a}of s.objects){let c=this.entities.get(r);c&&
c.kind===this.kinds[i]&&(c.upcoming=a)}}}#o(t,n){return t.tick<=n||t.epoch!==this.frame.epoch||t.epoch!==this.#n}#s(t){t.epoch!==this.#n&&(this.#t=new Lt(this.scene.
tick_ms)),this.#n=t.epoch,this.#t.arrived(t.tick,this.now()),this.#e.push(t)>ea&&this.#r()}#r(){let t=this.#e.shift();this.fraction=0,t&&this.apply(t)}};async function $t(o){return(await Bs(new URL("signin",o))).methods??[]}function Fo(o,e,t){let n=new URL(e,o);return n.searchParams.set("return",t),Bs(n)}async function Bs(o){
let e=await fetch(o);if(e.ok)return e.json();let t={code:"unavailable",message:`the server answered with status ${e.status}`};throw new G(await e.json().catch(()=>t))}function p(o){let e=document.getElementById(o);if(!e)throw new Error(`the page has no #${o}`);return e}function m(o,e,...t){let n=Object.assign(document.createElement(
o),{className:e});return n.append(...t),n}function C(o,e,...t){let n=Object.assign(document.createElement("button"),{className:o,type:"button",onclick:e});return n.
append(...t),n}var Q=({name:o})=>m("bdi","name",o),K=o=>m("span","coins",o.toLocaleString("en"));function _e(o,e){return o.style.setProperty("--team",e),o}function k(o,e){
o.textContent!==e&&(o.textContent=e)}function X(o,e){o.style.setProperty("--fill",e.toFixed(2))}function ne(o){for(let e of document.querySelectorAll("[data-scr\
een]"))e.hidden=e.dataset.screen!==o}var S=o=>o.replaceAll(/[_-]/g," ").replace(/^./u,e=>e.toUpperCase());function ye(o){let e=Math.max(0,Math.ceil(o));return`${Math.
floor(e/60)}:${String(e%60).padStart(2,"0")}`}var ze=o=>o.replace(/^./u,e=>e.toUpperCase()).replace(/[^.!?…]$/u,"$&."),ae=(o,e)=>`${o.toLocaleString("en")} ${e}${o===1?"":"s"}`,$s=o=>`${o<0?"\u2212":"+"}${Math.
abs(o).toLocaleString("en")}`;function Te(o){return o<100?ae(Math.max(1,Math.round(o)),"second"):o<6e3?ae(Math.round(o/60),"minute"):o<48*3600?ae(Math.round(o/3600),
"hour"):ae(Math.round(o/86400),"day")}var fn=o=>new Date(o*1e3).toLocaleString(void 0,{month:"short",day:"numeric",hour:"numeric",minute:"2-digit"});function jo(o,e){
let t=e?`The ban ends in ${Te(e)}.`:"The ban has no end.";return o?`Reason: ${ze(o)} ${t}`:t}function ce(o){let e=o instanceof Error?o.message:String(o);return o instanceof
G?o.code==="banned"?`This account is banned. ${jo(e,o.retryAfter)}`:ze(e)+(o.retryAfter?` Wait ${Te(o.retryAfter)}.`:""):ze(e)}var ta={operator:"Paused by an operator",storage:"Paused until the server can save again",recovering:"Recovering the battle\u2026"},na=3,oa=12e3,Is=6e3;function Ho(o){
let e=o?.pause,t=o?.reconnecting,n=t?"Reconnecting\u2026":e?ta[e.reason??""]??"Paused":"";k(p("banner-title"),n),k(p("banner-detail"),t?"":e?.message??""),p("ba\
nner").toggleAttribute("hidden",n==="")}var Ns=o=>qo(m("li","panel",m("b","","Announcement"),o),oa),fe=o=>qo(m("li","panel",o),Is);function re(o){o instanceof G&&
o.code==="closed"||qo(m("li","panel refusal",ce(o)),Is)}function qo(o,e){let t=p("announcements");t.append(o),t.childElementCount>na&&t.firstElementChild?.remove(),
setTimeout(()=>o.remove(),e)}function Se(o){k(p("toast"),o),p("toast").animate({opacity:[0,1,1,0],offset:[0,.05,.8,1]},2400)}function H(o,e,...t){let s=C(o,async()=>{s.disabled=!0,await e().catch(re),s.disabled=!1},...t);return s}function be(o){let e=document.createElement("input");return Object.
assign(e,{className:"entry",...o}),e}function hn(o,e){return m("label","field",m("span","caption",o),be(e))}function le({id:o,label:e,look:t="secondary"},n,...s){
let r=Object.assign(document.createElement("form"),{id:o,className:"form"}),i=Object.assign(document.createElement("button"),{className:t,textContent:e}),a=Object.
assign(m("p","refusal"),{role:"alert"});return r.append(...s,i,a),r.onsubmit=async c=>{c.preventDefault(),i.disabled=!0,k(a,"");try{await n(Object.fromEntries([
...r.querySelectorAll("input")].map(({name:l,value:d})=>[l,d]))),r.reset()}catch(l){k(a,ce(l))}i.disabled=!1},r}function et(o,e,t){let n=o.map(s=>{let i=C("",()=>{
for(let a of n)a.ariaPressed=String(a===i);t(s)},s.title);return i.dataset.tab=s.name,i});return(n.find(({dataset:s})=>s.tab===e)??n[0])?.click(),m("div","tabs",
...n)}var tt=(o="")=>hn("Name",{name:"name",required:!0,autocomplete:"username",spellcheck:!1,defaultValue:o}),un=(o,e="password")=>hn(o,{name:e,type:"password",required:!0,
autocomplete:"current-password"}),It=o=>hn(o,{name:"password",type:"password",required:!0,autocomplete:"new-password",placeholder:`${Ct.leastPassword} character\
s or more`});var I=class{constructor(e,t=sessionStorage){this.key=e;this.storage=t}key;storage;get value(){try{return JSON.parse(this.storage.getItem(this.key)??"null")??void 0}catch{
return}}set value(e){e===void 0?this.storage.removeItem(this.key):this.storage.setItem(this.key,JSON.stringify(e))}};var pn=new I("player",localStorage),gn=new I("player"),yn=o=>new I(`open:${o}`,localStorage),bn=Et(),nt,Nt=()=>gn.value??pn.value,wn=({id:o})=>(yn(o).value??bn)!==
bn;function Fs({welcome:o,profile:e,tokens:t}){if(!o||!t)return;let{id:n,name:s}=e??o.player;nt=n,gn.value=void 0,((pn.value?.id??n)===n?pn:gn).value={id:n,name:s,
...t},yn(n).value=bn}function _o(){nt&&yn(nt).value===bn&&(yn(nt).value=void 0)}function js(){let o=nt??Nt()?.id;for(let e of[gn,pn])e.value?.id===o&&(e.value=void 0);
nt=void 0}addEventListener("pagehide",_o);var zo=new I("visit");async function vn({name:o,start:e=""},t){let{url:n,verifier:s}=await Fo(location.href,e,location.origin+location.pathname);zo.value={method:o,
verifier:s,purpose:t},location.assign(n)}function Hs(){let{code:o,state:e,error:t}=Object.fromEntries(new URLSearchParams(location.hash.slice(1)));if(o===void 0&&
t===void 0)return;history.replaceState(null,"",location.pathname);let n=zo.value;if(zo.value=void 0,!n)return;let{method:s,verifier:r,purpose:i}=n,a=new Error(`\
the provider did not sign you in (${t||"no reason given"})`);return{purpose:i,login:o?Promise.resolve({method:s,code:o,state:e,verifier:r}):Promise.reject(a)}}async function Vo(o){let e=p("ways-in");e.replaceChildren(),ne("title");try{e.replaceChildren(...sa(o,await $t(location.href))),e.querySelector("input")?.focus()}catch(t){
let n=C("secondary",()=>Vo(o),"Try again");e.replaceChildren(m("p","refusal",`The server cannot be reached. ${ce(t)}`),n)}}function sa(o,e){let t=s=>e.some(r=>r.
name===s),n=[];t("guest")&&n.push(ia(o)),t("password")&&n.push(aa(o));for(let s of e.filter(({start:r})=>r))n.push(H("secondary provider",()=>vn(s,"sign_in"),`C\
ontinue with ${s.title}`));return n.length===0&&n.push(m("p","","This server lets players in only through its own launcher.")),o.kept&&n.unshift(ra(o.kept,o.resume)),
o.notice&&n.unshift(m("p","panel note",o.notice)),n}function ra(o,e){let[t,n]=wn(o)?["is open in another window","Play here instead"]:["is signed in on this dev\
ice","Continue"];return m("p","panel note",m("span","",Q(o),` ${t}.`),C("small",e,n))}function ia({signIn:o,kept:e}){let t=be({id:"name",name:"name",ariaLabel:"\
Your name",placeholder:"Your name",spellcheck:!1});return le({id:"guest",label:e?"Play as another guest":"Play as a guest",look:"primary"},({name:s})=>o({name:s}),
t)}function aa({signIn:o}){let e=r=>({name:i,password:a})=>o({login:{method:"password",name:i,password:a,register:r}}),t={"Sign in":le({id:"sign-in",label:"Sign\
 in"},e(!1),tt(),un("Password")),"New account":le({id:"register",label:"Register"},e(!0),tt(),It("Password"))},n=m("div",""),s=Object.entries(t).map(([r,i])=>({
name:i.id,title:r,form:i}));return m("section","panel box",et(s,"sign-in",({form:r})=>n.replaceChildren(r)),n)}var Wo=new I("game",localStorage),xn=new URLSearchParams(location.search).get("game")??Wo.value,qs=()=>xn,_s=o=>o.find(({name:e})=>e===xn)??o[0];function kn(o,e){
xn=Wo.value=o;let t=new URL(location.href);e.length>1?t.searchParams.set("game",o):t.searchParams.delete("game"),history.replaceState(null,"",t)}Wo.value=xn;var R={x:0,y:0},T=Math.PI*2,W=o=>o/360*T,P=(o,e=0,t=1)=>Math.max(e,Math.min(t,o)),q=(o,e,t)=>o+(e-o)*t,L=(o,e)=>Math.hypot(e.x-o.x,e.y-o.y),ue=(o,e)=>Math.atan2(
e.y-o.y,e.x-o.x),_=(o,e)=>q(o,e,Math.random()),Oe=(o,e)=>Math.atan2(Math.sin(e-o),Math.cos(e-o)),he=(o,e)=>1-Math.exp(-o*e);function Y(o,e,t){let n=P((t-o)/(e-o));
return n*n*(3-2*n)}function M(o,e,t,n=0){let[s,r]=[Math.cos(e),Math.sin(e)];return{x:o.x+t*s-n*r,y:o.y+t*r+n*s}}function ot(o,e){let t=Math.imul(o,668265261)^Math.
imul(e+40503,374761393);return t=Math.imul(t^t>>>15,2246822507),t=Math.imul(t^t>>>13,3266489909),(t>>>8)/2**24}function de(o,e){let t=ot(o,e)*16777216;return()=>ot(
t++,e)}function Z(o,e){let t=Math.floor(o),n=Math.floor(e),s=Y(0,1,o-t),r=q(ot(t,n),ot(t+1,n),s),i=q(ot(t,n+1),ot(t+1,n+1),s);return q(r,i,Y(0,1,e-n))}var ca='"Segoe UI", system-ui, "Liberation Sans", sans-serif';function Ve(o,e){let t=o.getContext("2d",e);if(!t)throw new Error("this browser has no 2D canvas");
return t}function U(o,e=o,t){return Ve(Object.assign(document.createElement("canvas"),{width:o,height:e}),t)}function st(o,e,t){let n=(r,i)=>Number.parseInt(r.slice(
i,i+2),16);return`#${[1,3,5].map(r=>Math.round(n(o,r)*(1-t)+n(e,r)*t)).map(r=>r.toString(16).padStart(2,"0")).join("")}`}var g=(o,e)=>st(o,e>0?"#fff8e0":"#0a101\
8",Math.abs(e));function v(o,e,t,n,s){o.beginPath(),o.arc(e,t,n,0,T),o.fillStyle=s,o.fill()}function V(o,e,t,n,s,r=1){o.beginPath(),o.arc(e.x,e.y,t,-T/4,(r-.25)*
T),b(o,n,s)}function y(o,e,t,n,s,r,i=0){o.beginPath(),o.roundRect(e-n/2,t-s/2,n,s,i),o.fillStyle=r,o.fill()}function B(o,e,t){o.beginPath();for(let{x:n,y:s}of e)
o.lineTo(n,s);o.closePath(),o.fillStyle=t,o.fill()}var Pn=[[1,0],[-.7,.75],[-.3,0]];function D(o,e,t){let n=t.map(([s,r])=>({x:s*o,y:r*e}));return[...n,...n.map(
({x:s,y:r})=>({x:s,y:-r})).reverse()]}function z(o,e,t,n,s){o.beginPath(),o.moveTo(e.x,e.y),o.lineTo(t.x,t.y),b(o,n,s)}function b(o,e,t){o.strokeStyle=e,o.lineWidth=
t,o.stroke()}function N(o,e,t,n){o.save(),o.translate(e.x,e.y),o.rotate(t),n(),o.restore()}function we(o,e,t){o.setLineDash(e),t(),o.setLineDash([])}function ee(o,e,t){
let n=o.globalAlpha;o.globalAlpha=n*P(e),t(),o.globalAlpha=n}function rt(o,e,{x:t,y:n},s,r){o.font=`700 9.5px ${ca}`,o.textAlign="center",o.lineJoin="round",o.strokeStyle=
"#0b1018c0",o.lineWidth=2.2,o.strokeText(e,t,n,r),o.fillStyle=s,o.fillText(e,t,n,r)}function Mn(o){let e=W(o.get("body.heading"));return{x:o.get("body.x"),y:o.get("body.y"),heading:e,traits:o.kind.traits}}function zs({x:o,y:e,heading:t,kind:n}){
return{x:o,y:e,heading:W(t),traits:n.traits}}function O(o){let e=o?.circles?.map(({x:t=0,y:n=0,radius:s})=>Math.hypot(t,n)+s)??[];return Math.max(4,Math.hypot(o?.
length??0,o?.width??0)/2,...e)*at(o)}var at=o=>o?.scale??1,Ce=o=>(o?.height??0)*at(o),ve=o=>!!(o?.length&&o.width),We=o=>o.flight?.altitude??0;function Ue(o,e){
return e.heightAt(o.x,o.y)+We(o.traits)+Ce(o.traits.body)}function F(o){let[e,t]=[O(o)*1.6,at(o)];return{length:(o?.length??0)*t||e,width:(o?.width??0)*t||e}}function Ft(o){
let e=at(o);return o?.circles?.length?o.circles.map(({x:t=0,y:n=0,radius:s})=>({x:t*e,y:n*e,radius:s*e})):[{x:0,y:0,radius:O(o)*.8}]}function it(o,e){let{body:t}=o.
traits,{x:n,y:s}=M({x:0,y:0},-o.heading,e.x-o.x,e.y-o.y);if(!ve(t))return Ft(t).some(a=>Math.hypot(n-a.x,s-a.y)<=a.radius);let{length:r,width:i}=F(t);return Math.
abs(n)<=r/2&&Math.abs(s)<=i/2}function Vs(o,e){let t=O(o.traits.body);if(L(o,e)>t+O(e.traits.body))return!1;for(let n=o.y-t;n<=o.y+t;n+=2)for(let s=o.x-t;s<=o.x+
t;s+=2)if(it(e,{x:s,y:n})&&it(o,{x:s,y:n}))return!0;return!1}function xe(o){let e=o.kind.traits.health?.points;return e?P(o.get("health.points",e)/e):1}var De="#4fa8f5",Ws=["#f2604a","#f0b43c","#c47cf0","#5fd69b","#f07cb8","#d8dc6a"];function ke(o,e){return e===o.team?De:Ws[(e<o.team?e:e-1)%Ws.length]??"#c9ccd1"}
function ct(o,e){return e===o.team?"Allies":e>=o.scene.teams?"Attackers":o.scene.teams===2?"Enemies":`Team ${e+1}`}function jt(o){return Array.from({length:o.scene.
teams},(e,t)=>(o.team+t)%o.scene.teams)}var Us=(o,e)=>ke(o,o.teamOf(e)),Ee=(o,e)=>o.roster.get(e)?.name??`Bot ${e+1}`;var Ge=o=>o.look?.color||"#ffc060",lt=({shot:o,projectile:e,missile:t})=>!!(o&&!e&&!t);function ie(o,e){let t=at(o.body);return(o.weapons?.slots??[]).flatMap((n,s)=>{
let{weapon:r,look:i}=e[n.weapon]??{},a=r&&e[r.ammunition];if(!r||!a)return[];let c={x:n.x*t,y:n.y*t,facing:W(n.facing),arc:W(n.arc)},l={name:n.weapon,shape:i?.shape??
"cannon",color:Ge(a)};return[{index:s,trigger:n.trigger,weapon:r,ammunition:a,...c,...l}]})}var pe=(o,{x:e,y:t})=>M(o,o.heading,e,t),Ke=({weapon:o,shape:e})=>P(
1.6+o.cooldown*2+(o.high_arc?2:0),1.6,5.5)*(e==="shotgun"?1.15:1);function Tn(o,e,{index:t,weapon:n}){let s=c=>e.get(`weapons.${t}.${c}`),r=o.secondsUntil(s("re\
ady_at")),i=s("charging")?"charging":s("reloading")?"reloading":r>0?"cooling":"ready",a={charging:n.charge,reloading:n.reload,cooling:n.cooldown,ready:0}[i];return{
ammo:s("ammo"),state:i,progress:a?P(1-r/a):1}}var Ae={x:.26,y:.32},Re="#0c142052";function dt(o,e){let{body:t}=e.traits,n=Ce(t)||8,s=Math.ceil(n/6);o.beginPath();for(let r=1;r<=s;r++){let i=We(e.traits)+n*r/
s;N(o,{x:e.x+i*Ae.x,y:e.y+i*Ae.y},e.heading,()=>{if(ve(t)){let{length:a,width:c}=F(t);o.roundRect(-a/2,-c/2,a,c,2);return}for(let{x:a,y:c,radius:l}of Ft(t))o.moveTo(
a+l,c),o.arc(a,c,l,0,T)})}o.fillStyle=Re,o.fill()}var E="#0d1218",Sn=T*.64;function Ye(o,{traits:e,heading:t},n){for(let s of Ft(e.body))N(o,s,-t,()=>n(s.radius))}function la({weapon:{barrels:o,spacing:e}}){return Array.from({length:o},(t,n)=>(n-(o-1)/2)*e)}function Ds(o,e){let[t,n]=[e.weapon.barrel,Ke(e)];for(let s of la(
e)){if(e.shape==="launcher"){for(let r of[-1,1])v(o,t-2,s+r*n*.45,n*.45,"#e8523a");y(o,t*.2-1,s,t*1.6-2,n*2,"#56616a",1.2),b(o,E,.7),y(o,t*.6,s,1.4,n*2,"#e9d27a");
continue}if(y(o,t/2,s,t,n,"#465059"),b(o,E,.7),e.shape==="laser"){y(o,t/2,s,t,n*.35,e.color);for(let r of[.55,.72,.89])y(o,t*r,s,1.6,n+2.4,"#cfd8de",.6);continue}
y(o,t/2,s,t,n*.3,"#8e9aa3"),e.shape!=="machine_gun"&&(y(o,t-2,s,4,n+1.3,"#2d343b",.8),b(o,E,.6))}}var da=[[1.05,.42],[.45,.95],[-.6,.95],[-1.2,.55]],ma=[[.95,.7],
[.7,1],[-1.25,1]],fa=[[1.25,.25],[-.3,.9],[-1,.5]],ha=new Map([["cannon",da],["howitzer",ma],["laser",fa]]);function Gs(o,e,t,n){let s=Math.hypot(e.x,e.y)>O(t.body)*
.45,r=F(t.body).width*(s?.12:.31),i=ha.get(e.shape);e.shape==="launcher"?(y(o,0,0,r*1.3,e.weapon.spacing*(e.weapon.barrels-1)+3,n,1.5),b(o,E,.7)):s||!i?(v(o,0,0,
r*.95,g(n,-.22)),b(o,E,.8),v(o,0,0,r*.66,g(n,.14)),y(o,r*.3,0,r*.25,r*.7,g(n,-.55),.4)):(y(o,r*1.1,0,r*.6,Ke(e)+3,g(n,-.45),1),b(o,E,.7),B(o,D(r,r,i),g(n,-.22)),
b(o,E,.8),B(o,D(r*.76,r*.72,i),g(n,.14)),v(o,-r*.28,-r*.1,r*.34,e.shape==="laser"?e.color:g(n,-.12)),b(o,g(n,-.6),.6))}var Uo="#16303f",Ks="#fff3c0",Ht=3.6,qt=o=>st(o,"#4c5a58",.3);function Ys(o,{traits:e,rolled:t},n){let{length:s,width:r}=F(e.body),i=qt(n);for(let l of[-1,1]){let d=l*
r*.38;y(o,0,d,s,r*.24,"#20252b",2),b(o,E,.8);for(let f=t-s/2+.8;f<s/2-.8;f+=Ht)y(o,f,d,1.2,r*.21,"#5c636a");y(o,-s*.02,l*r*.33,s*.66,r*.16,g(i,-.35),1)}B(o,D(s,
r,[[.48,.2],[.38,.31],[-.43,.31],[-.47,.24]]),g(i,-.12)),b(o,E,.8),B(o,D(s,r,[[.46,.19],[.3,.27]]),g(i,.2)),y(o,-s*.35,0,s*.17,r*.44,g(i,-.62),1);for(let l of[-.4,
-.35,-.3])y(o,s*l,0,.7,r*.38,g(i,-.15));for(let l of[-1,1])v(o,s*.42,l*r*.17,1.1,Ks)}function Js(o,e,t,n,s,r){y(o,e,t,n,s,"#1a1e23",1.5),b(o,E,.7);for(let i=r-n/
2+.6;i<n/2-.4;i+=Ht)y(o,e+i,t,.9,s*.8,"#50575e")}function Qs(o,{traits:e,rolled:t},n){let{length:s,width:r}=F(e.body);for(let a of[-.32,.32]){y(o,a*s,0,1.8,r*.9,
"#2d343b");for(let c of[-1,1])Js(o,a*s,c*r*.44,s*.3,r*.27,t)}B(o,D(s,r,[[.52,.13],[.12,.3],[-.16,.34],[-.42,.24]]),qt(n)),b(o,E,.8),y(o,s*.36,0,s*.28,r*.12,g(n,
.6)),y(o,s*.15,0,s*.11,r*.44,Uo,1),y(o,-s*.47,0,s*.1,r*.72,g(n,-.3),.8),b(o,E,.7)}function Xs(o,{traits:e,rolled:t},n){let{length:s,width:r}=F(e.body),i=qt(n);for(let a of[
-.35,-.11,.3])for(let c of[-1,1])Js(o,a*s,c*r*.44,s*.2,r*.22,t);y(o,-s*.16,0,s*.68,r*.8,g(i,-.4),1.5),b(o,E,.8),y(o,s*.34,0,s*.32,r*.84,i,3),b(o,E,.8),y(o,s*.28,
0,s*.15,r*.66,g(i,.25),1),y(o,s*.4,0,s*.08,r*.68,Uo,1);for(let a of[-1,1])v(o,s*.48,a*r*.28,1.1,Ks)}function Zs(o,{traits:e,rolled:t},n){let{length:s,width:r}=F(
e.body);y(o,0,0,s*1.04,r,"#262c34",r*.4),b(o,E,.9),y(o,0,0,s*.92,r*.84,"#39424c",r*.34),b(o,"#7df0ff90",.8),B(o,D(s,r,[[.47,.08],[.24,.32],[-.36,.34]]),qt(n)),b(
o,E,.7);for(let a of[-1,1]){let[c,l,d]=[-s*.34,a*r*.25,r*.19];v(o,c,l,d,E),b(o,g(n,.3),1.1);let[f,h]=[Math.cos(t)*d*.8,Math.sin(t)*d*.8];z(o,{x:c-f,y:l-h},{x:c+
f,y:l+h},"#aab4bc",1.4)}}function er(o,{traits:e},t){let{length:n,width:s}=F(e.body),r=qt(t);y(o,-n*.62,0,n*.1,s*.6,g(r,-.2),1),b(o,E,.7),B(o,D(n,s,[[.52,.08],[
.38,.24],[.05,.31],[-.2,.22],[-.32,.09],[-.76,.04]]),r),b(o,E,.8),y(o,n*.3,0,n*.26,s*.3,Uo,3),y(o,n*.32,-s*.05,n*.14,s*.06,"#9fd8f0",1);for(let a of[-1,1])y(o,-n*
.05,a*s*.2,n*.26,3,g(r,-.45),1.5);y(o,-n*.72,s*.1,n*.24,.9,"#c9d1d6")}function tr(o,e){v(o,0,0,e,"#dfe8ee1c");for(let t=0;t<T;t+=T/4)o.beginPath(),o.lineTo(0,0),o.arc(0,0,e,t-.5,t),o.fillStyle="#10161c2c",o.fill(),z(o,R,M(R,t,e),"\
#161c22c0",1.4);v(o,0,0,2,E)}function nr(o,e,t){let{random:n}=e;Ye(o,e,s=>{let r=7+Math.floor(n()*3),i=n()*T,a=Array.from({length:r},(d,f)=>{let h=i+(f+n()*.5)/r*T,u=M({x:-s*.08,y:-s*.1},h,
s*(.42+n()*.25));return{angle:h,top:u,foot:M(R,h,s*(1+n()*.12))}}),[c,l]=[a.map(({foot:d})=>d),a.map(({top:d})=>d)];B(o,c,g(t,-.3)),b(o,g(t,-.7),1.2);for(let[d,
f]of a.entries()){let h=a[(d+1)%r]??f,u=Math.cos(f.angle+T/r/2-Sn)*.36-.14;B(o,[f.foot,h.foot,h.top,f.top],g(t,u))}B(o,l,g(t,.05+n()*.1));for(let d=0;d<s/2;d++){
let{x:f,y:h}=M(R,n()*T,n()*s*.8);v(o,f,h,.4+n()*1.3,d%3?"#10182018":"#6f8f4550")}})}function or(o,e,t){let{random:n}=e,s=st(t,"#9aa83a",n()*.3);Ye(o,e,r=>{let i=r+
4;v(o,0,0,i*.85,g(s,-.55));for(let a=0;a<4;a++){let c=M(R,Sn,i*a*.09),l=11-a*2;for(let d=0;d<l;d++){let{x:f,y:h}=M(c,(d+n())/l*T,i*(.72-a*.16)),u=i*(.3-a*.04+n()*
.08);v(o,f+.5,h+.7,u,"#06140c40"),v(o,f,h,u,g(s,a*.17-.34+n()*.08))}}})}function sr(o,{traits:e},t){let{length:n,width:s}=F(e.body),[r,i]=[n/2-2.4,s/2-2.4];y(o,
0,0,n,s,g(t,.12),1),b(o,g(t,-.75),.9),y(o,0,0,r*2,i*2,g(t,-.25)),b(o,g(t,-.55),.6);for(let a of[-.5,0,.5])y(o,0,i*a,r*2,.5,g(t,-.55));for(let a of[-1,1]){z(o,{x:-r,
y:i*a},{x:r,y:-i*a},g(t,-.5),3.2),z(o,{x:-r,y:i*a},{x:r,y:-i*a},g(t,.12),2.2);for(let c of[-1,1])y(o,(r+.8)*c,(i+.8)*a,3,3,"#454b52",.5)}}function rr(o,e,t){Ye(
o,e,n=>{v(o,0,0,n,g(t,.2)),b(o,g(t,-.75),.9),v(o,0,0,n*.8,g(t,-.1)),b(o,g(t,-.5),.8);let s=[0,1,2].map(r=>M(R,r/3*T,n*.5));B(o,s,"#f7cf4a"),v(o,0,0,n*.12,"#2025\
2b"),v(o,-n*.55,0,n*.13,"#d9dde0")})}function ir(o,e,t){let{traits:n,random:s}=e;if(!ve(n.body)){Ye(o,e,c=>{v(o,0,0,c,g(t,-.35)),b(o,g(t,-.7),.9),v(o,-c*.08,-c*
.1,c*.76,g(t,s()*.2-.05))});return}let{length:r,width:i}=F(n.body);y(o,0,0,r,i,g(t,-.5),1.5),b(o,g(t,-.75),.9);let a=Math.max(1,Math.round(i/7));for(let c=0;c<a;c++){
let l=Math.max(1,Math.round(r/12))+c%2,[d,f]=[(r-1)/l,(i-1)/a];for(let h=0;h<l;h++){let[u,w]=[(h+.5-l/2)*d,(c+.5-a/2)*f];y(o,u,w,d-.8,f-.8,g(t,s()*.28-.14),1)}}}
function ar(o,{traits:e,heading:t,random:n},s){let{length:r,width:i}=F(e.body),a=st(s,"#6d6f78",n()*.55);y(o,0,0,r+2,i+2,g(a,-.7),1.5);for(let c of[-1,1]){let l=g(
a,Math.cos(t+c*T/4-Sn)*.22-.1),[d,f]=[Math.ceil(i/11),Math.ceil(r/7)];y(o,0,c*i/4,r,i/2,g(l,-.35));for(let h=0;h<d*f;h++){let u=((h%f+.5)/f-.5)*r,w=(Math.floor(
h/f)+.5)/d/2*i*c;y(o,u,w,r/f-.5,i/d/2-.8,g(l,n()*.12-.06),.8)}}y(o,0,0,r,3,g(a,.2),1),b(o,g(a,-.6),.6),y(o,r*.27,-i*.2,10,10,"#9c958a",1),b(o,g(a,-.7),.8),y(o,r*
.27,-i*.2,5.5,5.5,"#1c1a19")}var On=(o,e)=>Array.from({length:o},(t,n)=>M(R,(n+.5)/o*T,e));function cr(o,{traits:e,team:t},n){let{length:s,width:r}=F(e.body),i=Math.min(s,r);y(o,0,0,s,r,g(n,
-.38),i*.16),b(o,g(n,-.78),1);for(let a of[-1,1])y(o,a*s*.44,0,s*.05,r*.4,"#12161b",1),y(o,0,a*r*.44,s*.4,r*.05,"#12161b",1);y(o,0,0,s*.76,r*.76,n,i*.1),b(o,g(n,
.25),.8);for(let a of[-1,1])y(o,-s*.28,a*r*.22,s*.1,r*.22,t??n,1);v(o,0,0,i*.22,g(t??n,-.15)),b(o,g(n,-.6),1),y(o,0,0,i*.2,i*.05,g(n,-.6),1)}function lr(o,{traits:e,
team:t},n){let s=O(e.body);B(o,On(8,s*1.06),g(n,-.35)),b(o,E,.9),B(o,On(8,s*.88),n);for(let{x:r,y:i}of On(4,s*.8))v(o,r,i,s*.13,t??E);v(o,0,0,s*.62,g(n,-.6))}function dr(o,{
traits:e,team:t},n){let s=O(e.body);v(o,0,0,s,g(n,-.3)),b(o,E,.9);for(let r of On(3,s*1.1))z(o,R,r,"#2d343b",2.4),v(o,r.x,r.y,2,t??n);v(o,0,0,s*.45,t??n)}function mr(o,e){
o.beginPath(),o.ellipse(3,0,6,e,0,T/4,-T/4),o.closePath(),o.fillStyle="#e4e8ea",o.fill(),b(o,E,.8),z(o,R,{x:8,y:0},E,1.2)}function fr(o,{traits:e,team:t},n){let{
length:s,width:r}=F(e.body),i=Math.max(1,Math.round(r/16));for(let a=0;a<i;a++){let c=((a+.5)/i-.5)*r;y(o,0,c,s,r/i,g(n,-.3),1.5),b(o,E,.8),y(o,0,c,s*.5,r/i-2,g(
n,.2),1),y(o,0,c,s*.5,r/i/3,t??n)}}function ua(o,e,t){let{body:n}=e.traits,{length:s,width:r}=F(n),i=e.team??t;ve(n)?(y(o,0,0,s,r,g(i,-.3),2),b(o,g(i,-.75),1),y(o,0,0,s*.8,r*.75,i,1.5)):Ye(o,e,a=>{
v(o,0,0,a,g(i,-.3)),b(o,g(i,-.75),1),v(o,0,0,a*.78,i)}),v(o,s*.28,0,Math.min(s,r)*.1,g(i,.7))}var pa=(o,e,t)=>(e.team?fr:ir)(o,e,t),_t=o=>({paint:(e,t,n)=>o(e,t,
t.team??n),color:"#7d8a62"}),ga=new Map([["tank",_t(Ys)],["buggy",_t(Qs)],["truck",_t(Xs)],["hovercraft",_t(Zs)],["helicopter",_t(er)],["rock",{paint:nr,color:"\
#94938c"}],["tree",{paint:or,color:"#3f7d3a"}],["house",{paint:ar,color:"#b5593c"}],["crate",{paint:sr,color:"#bd8a4a"}],["barrel",{paint:rr,color:"#c8452f"}],[
"wall",{paint:pa,color:"#aaa291"}],["bunker",{paint:cr,color:"#9a9d98"}],["turret",{paint:lr,color:"#9a9d98"}],["mast",{paint:dr,color:"#9a9d98"}]]),hr=o=>ga.get(
o.look?.shape??"")??{paint:ua,color:"#b5b09f"},zt=o=>o.look?.color||hr(o).color;function Vt(o,e){o.lineJoin="round",hr(e.traits).paint(o,e,zt(e.traits))}var ur=3,Le=class{#e=new Map;#t;#n;constructor(e,t){this.#n=Math.max(0,...Object.values(t).map(({weapon:n})=>n?.barrel??0)),this.#t=e*1.5}draw(e,t,n){this.#o(e,
t,n,n.tint??""),n.flash&&ee(e,n.flash,()=>this.#o(e,t,n,"#ffffff"));let[s,r,i]=[t.traits.look?.shape,n.age??.1,O(t.traits.body)];s==="helicopter"&&N(e,t,r*23,()=>tr(
e,i*1.3)),s==="mast"&&N(e,t,r*2,()=>mr(e,i*1.3))}drawShadow(e,t){this.#s(e,t.traits,"shadow","",t,t.heading,n=>{Vt(n,{traits:t.traits,heading:0,rolled:0,random:de(
1,1)}),Do(n,Re,"source-in")})}#o(e,t,{team:n,guns:s,driven:r=0},i){let{traits:a}=t,c=(h,u,w,x)=>this.#s(e,a,`${h} ${n}`,i,u,w,x),l=r/Ht,d=Math.floor((l-Math.floor(
l))*ur),f=()=>c(`body ${d}`,t,t.heading,h=>{Vt(h,{traits:a,team:n,heading:0,rolled:d/ur*Ht,random:de(1,1)})});a.flight||f();for(let{mount:h,bearing:u,recoil:w=0}of[
...s].reverse()){let x=pe(t,h),A=j=>Ds(j,h),$=j=>Gs(j,h,a,n??zt(a));!i&&!a.flight&&c(`shade ${h.index}`,{x:x.x+1.6,y:x.y+2},u,j=>{A(j),$(j),Do(j,Re,"source-in")}),
c(`barrels ${h.index}`,M(x,u,-w),u,A),c(`housing ${h.index}`,x,u,$)}a.flight&&f()}#s(e,t,n,s,r,i,a){let{image:c,x:l,y:d}=this.#r(t,`${n} ${s}`,s,a);N(e,r,i,()=>{
e.scale(1/this.#t,1/this.#t),e.drawImage(c,l,d)})}#r(e,t,n,s){let r=this.#e.get(e)??new Map,i=r.get(t);if(i)return i;let a=Math.ceil(Math.max(O(e.body)*1.4+5,this.#n+
4)*this.#t),c=U(a*2,a*2,{willReadFrequently:!0});c.setTransform(this.#t,0,0,this.#t,a,a),s(c),n&&Do(c,n,"source-atop");let l=ya(c);return this.#e.set(e,r.set(t,
l)),l}};function Do(o,e,t){o.resetTransform(),o.globalCompositeOperation=t,o.fillStyle=e,o.fillRect(0,0,o.canvas.width,o.canvas.height)}function ya(o){let e=o.canvas.
width,{data:t}=o.getImageData(0,0,e,e),[n,s,r,i]=[e/2,e/2,e/2,e/2];for(let c=0;c<e*e;c++)t[c*4+3]&&(n=Math.min(n,c%e),r=Math.max(r,c%e),s=Math.min(s,Math.floor(
c/e)),i=Math.max(i,Math.floor(c/e)));let a=U(r-n+3,i-s+3);return a.drawImage(o.canvas,1-n,1-s),{image:a.canvas,x:n-1-e/2,y:s-1-e/2}}var Cn=160,pr=-.6;function mt(o,e){let t=e[o]??{},n=Cn/2/Math.max(t.orders?27:20,O(t.body)*1.05),s=U(Cn);s.setTransform(n,0,0,n,Cn/2,Cn/2);let r=ie(t,e).map(i=>({
mount:i,bearing:pr+i.facing}));return new Le(n,e).draw(s,{...R,heading:pr,traits:t},{team:De,guns:r}),s.canvas}var ba=10,wa=256,En=class{constructor(e,t){this.terrain=e;let n=Math.max(8,Math.ceil(Math.max(e.width,e.height)/wa)),s=Math.ceil(e.width/n);this.cell=n,this.columns=
s,this.rows=Math.ceil(e.height/n),this.seen=new Float32Array(s*this.rows),this.#e=this.seen.map((r,i)=>e.heightAt((i%s+.5)*n,(Math.floor(i/s)+.5)*n)),this.#t=this.#e.
slice(),this.#n=this.#e.slice();for(let r of t)this.#o(this.#t,r)}terrain;cell;columns;rows;seen;#e;#t;#n;survey(e,t){this.seen.fill(0),this.#n.set(this.#t);for(let n of t)
this.#o(this.#n,n);for(let n of e){let s=(n.traits.sight?.range??0)/this.cell,r=Ue(n,this.terrain)+(n.traits.sight?.mast??0),i=Math.ceil(s*T*1.3);for(let a=0;a<
i;a++)this.#s(n.x/this.cell,n.y/this.cell,r,a/i*T,s)}}#o(e,t){if(!t.traits.opaque)return;let{cell:n,columns:s}=this,[r,i]=[O(t.traits.body),Ue(t,this.terrain)],
a=c=>Math.max(0,Math.floor((c-r)/n));for(let c=a(t.y);c<this.rows&&c*n<t.y+r;c++)for(let l=a(t.x);l<s&&l*n<t.x+r;l++){let d=c*s+l;it(t,{x:(l+.5)*n,y:(c+.5)*n})&&
(e[d]=Math.max(e[d]??0,i))}}#s(e,t,n,s,r){let{seen:i,columns:a,rows:c}=this,l=Math.cos(s),d=Math.sin(s),f=Number.NEGATIVE_INFINITY,h=1;for(let u=.5;u<r+2;u++){let w=Math.
floor(e+l*u),x=Math.floor(t+d*u);if(w<0||x<0||w>=a||x>=c)return;let A=x*a+w,$=this.#e[A]??0,j=this.#n[A]??0;j===$&&(h=Y(-4,4,$+ba-n-f*u)),i[A]=Math.max(i[A]??0,
u<r-3?h:h*Y(r+2,r-3,u)),f=Math.max(f,(j-n)/u)}}};var va=o=>Math.max(.1,o*.015),xa=178,ft=class{#e;#t;#n;#o;#s;#r=Number.POSITIVE_INFINITY;constructor(e,t){this.#e=new En(e,t);let{columns:n,rows:s,cell:r,seen:i}=this.#e;
this.#t=U(n,s),this.#n=new ImageData(n,s),this.#o=i.slice(),this.#s=i.slice();for(let a=0;a<i.length;a++){let[c,l]=[a%n*r,Math.floor(a/n)*r],d=Z((c+l)/260,(l-c)/
170)*.65+Z(c/70,l/50)*.35;this.#n.data.set([8+d*30,14+d*36,30+d*44],a*4)}}update(e,t,n){let{seen:s,columns:r}=this.#e;this.#r+=n,this.#r>=va(e.length)&&(this.#r=
0,this.#e.survey(e,t),gr(s,this.#s,1,r),gr(this.#s,s,r,s.length));let i=he(9,n),a=this.#o,c=this.#n.data;for(let l=0;l<s.length;l++){let d=a[l]??0,f=(s[l]??0)-d,
h=d+(Math.abs(f)<.004?f:f*i);a[l]=h,c[l*4+3]=(1-h)*xa}this.#t.putImageData(this.#n,0,0)}draw(e){let{columns:t,rows:n,cell:s}=this.#e;e.drawImage(this.#t.canvas,
0,0,t*s,n*s)}};function gr(o,e,t,n){for(let s=0;s<o.length;s+=n)for(let r=s,i=s+n;r<i;r++){let a=o[r-t<s?r:r-t]??0,c=o[r+t>=i?r:r+t]??0;e[r]=(a+(o[r]??0)+c)/3}}var oe=128,ka=4e3,Pa=2,ht=class{constructor(e,t,n){this.landscape=e;this.terrain=t;this.scenery=n}landscape;terrain;scenery;#e=new Map;#t=[];#n=0;#o=0;stain(e){
this.#t.push({...e,madeAt:this.#o})>ka&&this.#t.shift();for(let t of this.#e.values())Ko(t,e,e.reach)&&br(t,e,1)}draw(e,t,n){this.#o+=n,t.scale!==this.#n&&this.#e.
clear(),this.#n=t.scale;let{origin:s}=t,r=yr(t,8).map(c=>this.#e.get(Go(c))??this.#s(c));e.resetTransform();for(let c of r)e.drawImage(c.pen.canvas,s.x+c.x*this.#n,
s.y+c.y*this.#n);t.frame(e);let i=yr(t,oe).find(c=>!this.#e.has(Go(c))),a=r.find(c=>c.stained&&this.#o-c.paintedAt>Pa);i?this.#s(i):a&&this.#r(a);for(let[c,l]of this.#e)
t.shows(l,oe*3)||this.#e.delete(c)}#s(e){let t=U(oe*this.#n,oe*this.#n,{alpha:!1});t.setTransform(this.#n,0,0,this.#n,-e.x*this.#n,-e.y*this.#n);let n={...e,pen:t,
paintedAt:0,stained:!1};return this.#e.set(Go(e),n),this.#r(n),n}#r(e){let{pen:t}=e;e.paintedAt=this.#o,e.stained=!1,this.landscape.paintGround(t,this.terrain,e,
oe),this.#t=this.#t.filter(s=>this.#o-s.madeAt<s.seconds);for(let s of this.#t)Ko(e,s,s.reach)&&br(e,s,1-(this.#o-s.madeAt)/s.seconds);let n=this.scenery.filter(
s=>{let{body:r}=s.traits;return Ko(e,s,O(r)*1.2+8+Ce(r)/2)});for(let s of n)dt(t,s);for(let s of n)N(t,s,s.heading,()=>this.landscape.paintScenery(t,s));this.#i(
e)}#i({pen:e,x:t,y:n}){let{width:s,height:r}=this.terrain;t>0&&n>0&&t+oe<s&&n+oe<r||(e.save(),e.beginPath(),e.rect(t,n,oe,oe),e.rect(0,0,s,r),e.fillStyle="#0d15\
20d8",e.fill("evenodd"),e.setLineDash([12,12]),e.strokeStyle="#ffc85770",e.lineWidth=2,e.strokeRect(-1,-1,s+2,r+2),e.restore())}},Go=({x:o,y:e})=>`${o} ${e}`;function Ko(o,e,t){
let n=oe/2;return Math.abs(e.x-o.x-n)<n+t&&Math.abs(e.y-o.y-n)<n+t}function yr({bounds:o},e){let t=s=>Math.floor((s-e)/oe)*oe,n=[];for(let s=t(o.top);s<o.bottom+
e;s+=oe)for(let r=t(o.left);r<o.right+e;r+=oe)n.push({x:r,y:s});return n}function br(o,e,t){o.stained=!0,N(o.pen,e,e.angle,()=>{o.pen.globalAlpha=t,e.paint(o.pen)})}function vr(o,e,t,n){let[s,r]=[o*.8+e*.6,e*.8-o*.6],i=Z(s/7,r/7)*.45+Z(o/19,e/19)*.55;return{x:o,y:e,height:t,slope:n,fine:i,broad:Z(s/70,r/70)*.7+i*.3}}function Be(o,e,t){
return t===0?o:[q(o[0],e[0],t),q(o[1],e[1],t),q(o[2],e[2],t)]}var Ma=[84,132,68],Ta=[132,158,80],Sa=[184,172,108],Oa=[206,194,164],Ca=[62,108,62],Ea=[150,126,88],
Aa=[156,138,104],xr={color({x:o,y:e,height:t,slope:n,fine:s,broad:r}){let i=t+(s-.5)*22,a=Be(Ma,Ta,Y(5,65,i));return a=Be(a,Sa,Y(60,120,i)),a=Be(a,Oa,Y(115,175,
i)),a=Be(a,Ca,Y(.5,.85,r)*.4),a=Be(a,Ea,Y(.68,.8,Z((o+e)/155+40,(e-o)/155)*.72+s*.28)*.5),Be(a,Aa,Y(.75,1.15,n+(s-.5)*1.1)*.55)},grass:1,pebbles:.06};function ut(o,e,t,n){
return{color:({broad:s})=>Be(o,e,Y(.25,.8,s)),grass:t,pebbles:n}}var Ra=new Map([["grass",xr],["dirt",ut([170,148,100],[140,128,82],.3,.16)],["rock",ut([164,158,
144],[130,128,120],.03,.4)],["sand",ut([218,194,138],[196,168,114],.04,.04)],["mud",ut([118,96,66],[86,74,56],.12,.03)],["road",ut([128,124,118],[112,110,106],0,
.12)],["snow",ut([222,228,234],[198,208,222],0,.01)]]),An=o=>Ra.get(o??"")??xr;function kr(o,e){let{cell:t}=o,[n,s]=[Math.floor(e.x/t),Math.floor(e.y/t)],[r,i]=[
e.x/t-n,e.y/t-s],a=o.textureAt(e.x,e.y),[c,l]=[a,0];for(let h=-1;h<=1;h++)for(let u=-1;u<=1;u++){let w=o.textureAt(e.x+u*t,e.y+h*t);w!==a&&(c=w,l+=wr(r,u)*wr(i,
h))}let d=An(a).color(e);if(c===a)return d;let f=(e.fine-.5)*2.4*l*(1-l)*((c??"")<(a??"")?1:-1);return Be(d,An(c).color(e),Y(.15,.85,l+f))}function wr(o,e){return e<
0?(1-o)**2/2:e>0?o**2/2:.5+o*(1-o)}var Pr=16;function La(o,e,t,n,s){let r=new Float32Array(s*s),i=[-.3,.3].map(a=>a*o.cell);for(let a=0;a<r.length;a++){let c=0;for(let l of i)for(let d of i)c+=o.
heightAt(e+a%s*n+l,t+Math.floor(a/s)*n+d);r[a]=c/4}return{x:e,y:t,step:n,count:s,at:(a,c)=>r[c*s+a]??0}}function Ba(o,e,t,n,s,r){let i=vr(e,t,n,Math.hypot(s,r)),
a=kr(o,i),c=Math.tanh((s*.63+r*.77)*1.7)+(i.fine-.5)*.2;return c<0?[a[0]*(1+c*.42),a[1]*(1+c*.38),a[2]*(1+c*.34)]:[a[0]*(1+c*.3),a[1]*(1+c*.24),a[2]*(1+c*.16)]}
function Mr(o,e,t,n,s){let r=Math.ceil(n/s)+5,i=La(e,t.x-2*s,t.y-2*s,s,r),a=new ImageData(r,r);for(let l=1;l<r-1;l++)for(let d=1;d<r-1;d++){let f=(i.at(d+1,l)-i.
at(d-1,l))/(2*s),h=(i.at(d,l+1)-i.at(d,l-1))/(2*s),u=Ba(e,i.x+d*s,i.y+l*s,i.at(d,l),f,h);a.data.set(u,(l*r+d)*4),a.data[(l*r+d)*4+3]=255}let c=U(r);return c.putImageData(
a,0,0),o.drawImage(c.canvas,i.x-s/2,i.y-s/2,r*s,r*s),i}function $a(o,{x:e,y:t,step:n,count:s,at:r}){let i=[[0,0,1,0],[1,0,1,1],[1,1,0,1],[0,1,0,0]],a=(c,l)=>Math.
floor((r(c,l)+.37)/Pr);o.beginPath();for(let c=0;c<s-1;c++)for(let l=0;l<s-1;l++){let d=0;for(let[f,h,u,w]of i){let x=a(l+f,c+h),A=a(l+u,c+w);if(x===A)continue;
let $=r(l+f,c+h),j=P((Math.max(x,A)*Pr-.37-$)/(r(l+u,c+w)-$));o[d++%2?"lineTo":"moveTo"](e+(l+q(f,u,j))*n,t+(c+q(h,w,j))*n)}}b(o,"#2a24103a",.75)}function Ia(o,e,t,n){
let s=de(t.x,t.y);for(let r=0;r<n*n/150;r++){let i=t.x+2+s()*(n-4),a=t.y+3+s()*(n-4),c=s(),l=An(e.textureAt(i,a));if(c<l.pebbles){let d=.4+s()*.8;v(o,i+.4,a+.5,
d,"#141c2040"),v(o,i,a,d,"#d6d0bc90")}else s()<l.grass&&Na(o,i,a,c,s)}}function Na(o,e,t,n,s){if(n>.9&&Z(e/60,t/60)>.68)v(o,e,t,.7,n>.95?"#fff6d8c0":"#f5d45cc0");else if(n>
Z(e/45+9,t/45)){o.beginPath();for(let r of[-1,0,1])o.moveTo(e+r*.6,t),o.lineTo(e+r*1.6,t-1.5-s()*1.5);b(o,s()<.67?"#1c3c1c48":"#e2f0a048",.6)}}var Yo=null;function Fa(o){
if(!Yo){let e=new ImageData(128,128);for(let n=0;n<e.data.length;n+=4)e.data.fill(Math.random()<.6?0:255,n,n+3),e.data[n+3]=Math.random()*13;let t=U(128);t.putImageData(
e,0,0),Yo=o.createPattern(t.canvas,"repeat")}o.save(),o.resetTransform(),o.fillStyle=Yo??"transparent",o.fillRect(0,0,o.canvas.width,o.canvas.height),o.restore()}
var Wt={paintGround(o,e,t,n){$a(o,Mr(o,e,t,n,3.2)),Fa(o),Ia(o,e,t,n)},paintScenery(o,e){Vt(o,{...e,rolled:0,random:de(e.x,e.y)})},paintOverview(o,e,t,n){Mr(o,e,
R,Math.max(e.width,e.height),n);for(let s of t){let{length:r,width:i}=F(s.traits.body),a=ve(s.traits.body)?0:i/2;N(o,s,s.heading,()=>y(o,0,0,r,i,g(zt(s.traits),
-.3),a))}}};var Ut=64,Tr=new Map;function Sr(o,e,t,n,s){let r=Tr.get(e);if(!r){let i=U(Ut*2);i.setTransform(Ut,0,0,Ut,Ut,Ut),s(i),r=i.canvas,Tr.set(e,r)}o.imageSmoothingEnabled=
!1,o.drawImage(r,t.x-n,t.y-n,n*2,n*2),o.imageSmoothingEnabled=!0}function Or(o,{x:e,y:t},n,s){let r=o.createRadialGradient(e-n*.1,t-n*.12,0,e,t,n);for(let[i,a]of s)
r.addColorStop(i,a);v(o,e,t,n,r)}function me(o,e,t,n){Sr(o,`glow ${n}`,e,t,s=>Or(s,R,1,[[0,n],[.45,`${n}a0`],[1,`${n}00`]]))}function Cr(o,e,t,n,s){Sr(o,`billow\
 ${n} ${s}`,e,t,r=>{let i=de(s,7),a=g(n,-.18);for(let c=14,l=0;l<c;l++){let d=M(R,l*T*.382+i(),.66*Math.sqrt(1-l/c));Or(r,d,.22+i()*.12+l*.012,[[0,g(n,.16)],[.7,
`${n}d8`],[1,`${a}00`]])}})}var ja=500,Ha=[[0,0],[.16,.3],[.22,.1],[.5,.13],[1,0]],Er={x:7,y:-4},qa=[["chip","wave","puff"],["light","flame","spark"]],Rn=class{#e=[];add(e){this.#e.push({...e,
age:0})>ja&&this.#e.shift()}update(e){let t=1-he(4.5,e);for(let n of this.#e){let{angle:s=0,speed:r=0}=n,i=n.form==="puff"?1:0;n.x+=(Math.cos(s)*r+Er.x*i)*e,n.y+=
(Math.sin(s)*r+Er.y*i)*e,n.speed=r*t,n.age+=e/n.seconds}this.#e=this.#e.filter(n=>n.age<1)}draw(e){e.save();for(let t of qa){for(let n of this.#e)t.includes(n.form)&&
_a(e,n,n.age);e.globalCompositeOperation="lighter"}e.restore()}};function _a(o,e,t){let{x:n,y:s,color:r,angle:i=0,speed:a=0,opacity:c=1}=e,l=q(...e.size,1-(1-t)**
2);switch(o.globalAlpha=c*(1-t**(e.form==="chip"?4:1.4)),e.form){case"puff":Cr(o,e,l,r,Math.floor(Math.abs(i)*100)%3);break;case"light":me(o,e,l,r);break;case"w\
ave":V(o,e,l,r,3*(1-t));break;case"spark":{let d=1+a*.035;z(o,e,{x:n-Math.cos(i)*d,y:s-Math.sin(i)*d},r,l);break}case"chip":N(o,e,i+a/12,()=>{o.fillStyle=r,o.fillRect(
-l,-l/2,l*2,l)});break;case"flame":N(o,e,i,()=>{B(o,D(l,l,Ha),r)});break}}var Ln="#b9a47c",Jo="#3a3734",Bn="#c9c6bd",Qo="#ff7a22",$n="#ffe3a0",pt=class{constructor(e,t){this.ground=e;this.camera=t}ground;camera;particles=new Rn;muzzleFlash(e,t,n){
this.#n(e,{form:"flame",color:$n,seconds:.1,size:[n*6,n*8],angle:t}),this.#n(e,{form:"light",color:Qo,seconds:.14,size:[n*6,n*8],opacity:.7});for(let s=1.5;s<n*
1.2;s++){let r={angle:t+_(-.5,.5),speed:_(20,110),opacity:.4};this.#n(e,{form:"puff",color:Bn,seconds:_(.5,1),size:[n,n*3.5],...r})}}ricochet(e,t){t?(this.#n(e,
{form:"light",color:$n,seconds:.12,size:[6,10]}),this.#t(e,6,190,{form:"spark",color:$n,seconds:.3,size:[1.1,.5]})):(this.#t(e,3,35,{form:"puff",color:Ln,seconds:.7,
size:[3,9],opacity:.7}),this.#e(e,3,8))}explosion(e,t){let n=t;this.#n(e,{form:"wave",color:"#fff4dc",seconds:.35,size:[n*.3,n*1.25],opacity:.6}),this.#t(e,6,n*
4.5,{form:"puff",color:Ln,seconds:.9,size:[n*.15,n*.4],opacity:.5}),this.#t(e,6,n*2.8,{form:"puff",color:Jo,seconds:1.5,size:[n*.3,n*.55],opacity:.6}),this.#t(e,
5,n*2.6,{form:"puff",color:"#f0561c",seconds:.6,size:[n*.3,n*.5]}),this.#t(e,4,n*1.7,{form:"puff",color:"#ffb338",seconds:.45,size:[n*.25,n*.42]}),this.#n(e,{form:"\
light",color:Qo,seconds:.3,size:[n*.8,n*1.1],opacity:.55}),this.#n(e,{form:"light",color:$n,seconds:.15,size:[n*.4,n*.7]}),this.#t(e,12,n*10,{form:"spark",color:"\
#ffc060",seconds:.6,size:[1.4,.6]}),this.#e(e,n*.55,24)}wreck(e,t){this.explosion(e,t*1.3),this.#t(e,14,t*9,{form:"chip",color:"#24272b",seconds:2.5,size:[2.4,1.6]}),
this.#t(e,4,50,{form:"puff",color:Jo,seconds:3.5,size:[t*.25,t*.7],opacity:.45}),this.#t(e,4,40,{form:"light",color:Qo,seconds:2.5,size:[t*.25,2],opacity:.8})}smoulder(e){
this.#t(e,1,25,{form:"puff",color:Jo,seconds:1.5,size:[3,11],opacity:.6})}exhaust(e){this.#t(e,1,10,{form:"puff",color:Bn,seconds:.7,size:[2.2,6.5],opacity:.5})}backblast(e,t){
for(let n=0;n<3;n++){let s={angle:t+T/2+_(-.4,.4),speed:_(40,150),opacity:.5};this.#n(e,{form:"puff",color:Bn,seconds:_(.5,.9),size:[3,10],...s})}}sear(e,t,n){this.#n(
e,{form:"light",color:t,seconds:.35,size:[8+n*14,14+n*20]}),this.#t(e,4+n*8,240,{form:"spark",color:t,seconds:.45,size:[1.3,.5]})}flourish(e,t){this.#n(e,{form:"\
wave",color:t,seconds:.5,size:[8,38]}),this.#t(e,8,110,{form:"light",color:t,seconds:.6,size:[4,1]})}downwash(e,t){let n=_(0,T),s={form:"puff",color:Ln,seconds:.7,
opacity:.25,angle:n,speed:70};this.#n(M(e,n,t),{...s,size:[4,10]})}shellSmoke(e,t){this.#n(e,{form:"puff",color:Bn,seconds:.55,size:[t*.8,t*2],opacity:.28})}trackMarks(e){
if(!this.camera.shows(e,300))return;let{length:t,width:n}=F(e.traits.body),s=i=>{i.fillStyle="#2b211244";let[a,c]=e.traits.wheels?[4.5,n*.13]:[2.6,n*.23];for(let l of[
-.39,.39])i.fillRect(-a/2,l*n-c/2,a,c)};if(this.ground.stain({x:e.x,y:e.y,angle:e.heading,reach:n,seconds:14,paint:s}),Math.random()>.35)return;let r=M(e,e.heading,
-t/2,n*(Math.random()<.5?-.38:.38));this.#t(r,1,14,{form:"puff",color:Ln,seconds:.9,size:[4,11],opacity:.3})}#e({x:e,y:t},n,s){let r=i=>{let a=de(e,t),c={x:0,y:0};
for(let l of[1.15,.85,.6]){let d=Array.from({length:26},(f,h)=>M(c,(h+a())/26*T,n*l*(h%2?.55:.65+a()*.35)));B(i,d,"#24190f30")}v(i,n*.05,n*.06,n*.3,"#a8906440"),
v(i,0,0,n*.27,"#17100a70")};this.ground.stain({x:e,y:t,angle:0,reach:n*1.2,seconds:s,paint:r})}#t(e,t,n,s){for(let r=0;r<t;r++){let i=s.seconds*_(.6,1);this.#n(
e,{...s,seconds:i,angle:_(0,T),speed:n*_(.3,1)})}}#n(e,t){this.camera.shows(e,120)&&this.particles.add({...t,x:e.x,y:e.y})}};var gt=2048,Ar=16,In={look:{shape:"tank"},body:{length:38,width:28,height:14},sight:{range:380,mast:8},weapons:{slots:[{weapon:"gun",x:0,y:0,facing:0,arc:360,trigger:"\
fire"}]}},za={gun:{weapon:{ammunition:"shell",barrel:28,barrels:1,spacing:0,cooldown:.7}},shell:{}},Nn=[{x:1370,y:1030,heading:-2.5,traits:In},{x:1350,y:1140,heading:-2.3,
traits:In},{x:1465,y:1010,heading:-2.6,traits:In}];function Va(){let o=gt/Ar,e=Uint8Array.from({length:o*o},(t,n)=>{let[s,r]=[n%o,Math.floor(n/o)];return Y(.25,
1,Z((s+r)/24,(r-s)/24+3)*.75+Z(s/8,r/8)*.25)*170});return new Fe(gt,gt,Ar,e)}function Wa(){let o=de(3,5);return Array.from({length:900},(e,t)=>{let n={circles:[
{radius:10+o()*9}],height:34},s={look:{shape:t%6?"tree":"rock"},body:n,opaque:{}};return{x:o()*gt,y:o()*gt,heading:o()*T,traits:s}}).filter(e=>Z(e.x/170,e.y/170)>
.45&&Nn.every(t=>L(t,e)>80))}function Rr(o,e){let t={...za,...e},n=Ve(o.canvas,{alpha:!1}),[s,r]=[Va(),Wa()],[i,a]=[new ht(Wt,s,r),new ft(s,r)];o.fit(),o.x=o.y=
gt/2;let c=new pt(i,o);for(let f of Nn)for(let h=0;h<260;h+=4.5)c.trackMarks({...f,...M(f,f.heading,-h,(h/50)**2)});i.draw(n,o,0),a.update(Nn,[],1),a.draw(n);let l=new Le(
o.scale,t),d=Object.values(t).filter(f=>f.tracks);for(let[f,h]of Nn.entries()){let u={...h,traits:d[f%d.length]??In},w=ie(u.traits,t).map(x=>({mount:x,bearing:h.
heading+(f-1)*.5}));dt(n,u),l.draw(n,u,{team:De,guns:w})}}var Ua={KeyW:"forward",ArrowUp:"forward",KeyS:"back",ArrowDown:"back",KeyA:"left",ArrowLeft:"left",KeyD:"right",ArrowRight:"right",KeyQ:"strafe_left",KeyE:"stra\
fe_right",Space:"brake",Mouse0:"fire",Mouse1:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"};function Lr({battle:o,input:e,sound:t},{orders:n,builder:s},r){let i=d=>{
d&&t.play({wave:"triangle",hertz:[660,880],seconds:.07,volume:.12})},a=()=>{s.offer=void 0},c={Mouse2:()=>i(n.send(e.pointer)),Minimap2:()=>i(n.move(e.pointer)),
Minimap0:()=>o.controls.command("beacon",{...o.terrain.nearest(e.pointer)}),KeyG:()=>o.controls.command("beacon",{...o.terrain.nearest(e.pointer)}),KeyR:()=>o.controls.
command("reload"),KeyX:()=>i(n.stop()),KeyZ:()=>i(n.dismiss()),KeyC:()=>i(n.driveAnother()),KeyV:()=>r.garage.toggle(),KeyH:()=>r.help.toggle(),Escape:()=>n.select()},
l={Mouse0:()=>s.place(e.pointer),Mouse2:a,Escape:a,WheelUp:()=>s.rotate(-1),WheelDown:()=>s.rotate(1)};return{held:Ua,actionFor(d){let f=/^Digit([1-9])$/.exec(d)?.[1];
return f?()=>r.garage.shown?r.garage.choose(+f-1):s.toggle(+f-1):s.offer!==void 0&&d in l?l[d]:d==="Mouse0"&&e.shift?()=>n.beginDrag(e.pointer):c[d]},release(d){
d==="Mouse0"&&n.endDrag(e.pointer)}}}var Da=new Map([["shotgun",[{wave:"noise",hertz:[7e3,300],seconds:.32,volume:.45},{wave:"square",hertz:[330,150],seconds:.04,volume:.06,delay:.3}]],["laser",[{wave:"\
sawtooth",hertz:[2200,90],seconds:.35,volume:.18},{wave:"sine",hertz:[900,60],seconds:.4,volume:.25}]],["launcher",[{wave:"noise",hertz:[700,4200],seconds:.5,volume:.3}]]]),
Fn=class{constructor(e){this.sound=e}sound;shot(e,t){let n=Ke(e),s={seconds:(n-1.1)*.13,volume:n*.09},r=Da.get(e.shape)??[{wave:"noise",hertz:[9e3/n,200],...s},
{wave:"sine",hertz:[520/n,40],...s}];for(let i of r)this.sound.play(i,t)}charging(e,t){let n=220+e*700;this.sound.play({wave:"sine",hertz:[n,n*1.06],seconds:.16,
volume:.06+e*.06},t)}blast(e,t){let n=P(e/70);this.sound.play({wave:"noise",hertz:[1800,60],seconds:.1+n*1.3,volume:.1+n*.6},t),e!==0&&this.sound.play({wave:"si\
ne",hertz:[95,28],seconds:.2+n*.6,volume:n*.7},t)}engine({wheels:e,hover:t,flight:n},s){n?this.sound.hum("square",11+s/50,.07):t?this.sound.hum("triangle",130+s*
.7,.035):this.sound.hum("sawtooth",e?48+s*.4:30+s*.2,.025+s/6e3)}hit(){this.sound.play({wave:"triangle",hertz:[1500,1300],seconds:.07,volume:.14})}hurt(){this.sound.
play({wave:"square",hertz:[190,70],seconds:.16,volume:.12})}empty(){this.sound.play({wave:"square",hertz:[1400,500],seconds:.03,volume:.1})}cooling(){this.sound.
play({wave:"triangle",hertz:[300,220],seconds:.05,volume:.1})}reloaded(){for(let e of[0,.08])this.sound.play({wave:"square",hertz:[420,150],seconds:.04,volume:.07,
delay:e})}placed(){this.sound.play({wave:"sine",hertz:[160,50],seconds:.25,volume:.4})}collected(e){this.sound.play({wave:"triangle",hertz:[500,1400],seconds:.25,
volume:.2},e)}};var Br=["","Not on offer","Not enough funds","No more may stand","Too soon after the last","Too near the edge","Out of reach","Something is in the way","The bat\
tle is full"],Xo=W(15),jn=class{constructor(e,t,n,s){this.battle=e;this.view=t;this.scenery=n;this.pieces=s;t.on("event",({name:r})=>{r==="placed"&&(this.offer=
void 0)})}battle;view;scenery;pieces;offer;#e=0;get purse(){return this.view.having("builder.funds")[0]}get offers(){return this.purse?.kind.traits.builder?.offers??
[]}get reach(){return this.purse?.kind.traits.builder?.reach??0}get anchors(){let[{team:e,seat:t},n]=[this.battle,this.purse?.kind.traits.builder?.shared_reach];
return this.pieces().filter(({entity:s})=>n?s.team===e:s.seat===t)}toggle(e){this.offer=e===this.offer||!this.offers[e]?void 0:e,this.#e=0}rotate(e){this.#e+=e*
Xo}siteAt(e){let t=this.battle.catalog[this.offers[this.offer??-1]?.kind??""],n=this.pieces().find(({entity:r})=>r.get("controls.driven")),s=Math.round((n?ue(n,
e):0)/Xo)*Xo+this.#e;return t&&{...this.battle.terrain.nearest(e),heading:s,traits:t}}refusalOf(e){let{purse:t,reach:n}=this,[{width:s,height:r},i]=[this.battle.
terrain,O(e.traits.body)],a=c=>!c.traits.flight&&Vs(e,c);return t?t.get("builder.funds")<(this.offers[this.offer??-1]?.cost??0)?"Not enough funds":t.get("builde\
r.standing")>=(t.kind.traits.builder?.limit??0)?"No more may stand":Math.min(e.x,e.y,s-e.x,r-e.y)<i?"Too near the edge":n>0&&this.anchors.every(c=>L(c,e)>n)?"Ou\
t of reach":this.scenery.some(a)||this.pieces().some(a)?"Something is in the way":"":"Not on offer"}place(e){let[t,n]=[this.siteAt(e),this.offer];if(!t||n===void 0)
return;let s=(Math.round(t.heading/T*360)%360+360)%360;this.battle.controls.command("place",{offer:n,x:t.x,y:t.y,heading:s})}};var Ga=30,Hn=class{constructor(e,t){this.map=e;this.view=t;this.#e=U(Math.ceil(e.width/e.mark_size),Math.ceil(e.height/e.mark_size))}map;view;#e;#t="";draw(e){let t=this.
view.having("chart.explored").map(i=>[i.get("chart.first"),i.get("chart.explored")]);if(t.length===0)return;let n=this.#e,{width:s,height:r}=n.canvas;if(t.join()!==
this.#t){this.#t=t.join(),n.fillStyle="#070b12",n.fillRect(0,0,s,r);for(let[i,a]of t)for(let c=0;c<Ga;c++)a>>c&1&&n.clearRect((i+c)%s,Math.floor((i+c)/s),1,1)}e.
drawImage(n.canvas,0,0,s*this.map.mark_size,r*this.map.mark_size)}};var qn=320,$r="#0b1018",_n=class{#e;#t=U(qn);#n;constructor(e,t,n,s){this.#n=Math.max(n.width,n.height)/qn,Object.assign(e,{width:n.width/this.#n,height:n.height/
this.#n}),this.#e=Ve(e,{alpha:!1}),this.#e.scale(1/this.#n,1/this.#n),this.#t.scale(1/this.#n,1/this.#n),t.paintOverview(this.#t,n,s,this.#n*2)}draw({camera:e,fog:t,
chart:n,signals:s,pieces:r,own:i,outposts:a}){let[c,l]=[this.#e,this.#n];c.drawImage(this.#t.canvas,0,0,qn*l,qn*l),c.globalAlpha=.75,t.draw(c),c.globalAlpha=1,n.
draw(c);let{left:d,right:f,top:h,bottom:u}=e.bounds;y(c,e.x,e.y,f-d,u-h,"#ffffff10"),b(c,"#ffffff70",l*1.5);for(let{x:w,y:x,radius:A,color:$}of a)v(c,w,x,A,`${$}\
50`),b(c,$,l*1.5);s.draw(c,l*1.3);for(let{x:w,y:x,team:A,entity:$,traits:j}of r){if($===i?.entity)continue;if(!A){y(c,w,x,l*3,l*3,$.remembered?"#8794a3":"#ecd9a\
8");continue}let Xe=$.remembered?g(A,-.4):A,xt=Math.max(l*7,O(j.body)*2.2);j.orders?v(c,w,x,l*4.5,Xe):y(c,w,x,xt,xt,Xe),b(c,i&&$.seat===i.entity.seat?"#ffffff":
$r,l*1.5)}i&&N(c,i,i.heading,()=>{B(c,D(10*l,10*l,Pn),"#ffffff"),b(c,$r,l*1.5)})}};var Ka=["free","moving","attacking","holding"],Gt=o=>Ka[o.get("orders.task")],Nr=["","That unit is gone","That unit takes no such order","There is no unit to or\
der","The target is lost","That cannot be attacked"],[Dt,Ya]=["#8cf09a","#ff6a4d"],zn=8,Ja=60,Vn=class{constructor(e,t){this.battle=e;this.pieces=t}battle;pieces;#e=new Set;#t;get own(){
return this.pieces().filter(({entity:e,traits:t})=>t.orders&&e.seat===this.battle.seat)}get selected(){return this.own.filter(({entity:e})=>this.#e.has(e))}get addressed(){
let{own:e,selected:t}=this,n=e.filter(({entity:s})=>!s.get("controls.driven"));return[t,n].find(s=>s.length>0)??e}select(...e){this.#e=new Set(e)}beginDrag(e){this.#t=
e}endDrag(e){let t=this.#t;if(!t)return;this.#t=void 0;let n=(i,a,c)=>c>=Math.min(i,a)-zn&&c<=Math.max(i,a)+zn,s=this.own.filter(({x:i,y:a})=>n(t.x,e.x,i)&&n(t.
y,e.y,a)),r=L(t,e)<zn?Ir(e,this.own).slice(0,1):s;this.select(...r.map(({entity:i})=>i))}send(e){let t=this.pieces().filter(({entity:s,traits:r})=>r.health&&s.team>=
0&&s.team!==this.battle.team),[n]=Ir(e,t);return n?this.#n("attack",{target:n.entity.id}):this.move(e)}move(e){let{x:t,y:n}=this.battle.terrain.nearest(e);return this.#n(
"move",{x:t,y:n})}stop(){return this.#n("stop")}dismiss(){return this.#n("dismiss")}driveAnother(){let{own:e,selected:t}=this,n=e.findIndex(({entity:r})=>r.get(
"controls.driven")),s=t.find(r=>r!==e[n])??e[(n+1)%e.length];return this.select(),s!==void 0&&this.battle.controls.command("drive",{unit:s.entity.id})}draw(e,t){
for(let r of this.own){let{entity:i,traits:a}=r,c=O(a.body)+5;this.#e.has(i)?V(e,r,c,Dt,1.8):i.get("controls.driven")||we(e,[3,4],()=>V(e,r,c,Dt,1.1));let l=Gt(
i);if(l!=="moving"&&l!=="attacking")continue;let d=this.pieces().find(u=>l==="attacking"&&u.entity.id===i.get("orders.target")),f=d??{x:i.get("orders.x"),y:i.get(
"orders.y")},h=l==="moving"?Dt:Ya;ee(e,.6,()=>we(e,[6,5],()=>z(e,r,f,h,1.2))),V(e,f,d?O(d.traits.body)+6:7,h,1.8)}if(!this.#t)return;let{x:n,y:s}=this.#t;y(e,(n+
t.x)/2,(s+t.y)/2,Math.abs(t.x-n),Math.abs(t.y-s),`${Dt}24`),b(e,Dt,1)}#n(e,t={}){let n=this.addressed.slice(0,Ja).map(({entity:s})=>s.id);return n.length>0&&this.
battle.controls.command(e,t,n)}};function Ir(o,e){return e.filter(t=>L(o,t)<O(t.traits.body)+zn).sort((t,n)=>L(o,t)-L(o,n))}function Wn(o,e){let t=n=>n<0?"#e6e2d4":ke(o,n);return e.having("capture_point.x").map(n=>{let s=i=>n.get(`capture_point.${i}`),r=s("progress")*o.scene.tick_ms/
1e3;return{x:s("x"),y:s("y"),radius:s("radius"),holder:s("holder"),color:t(s("holder")),takerColor:t(s("taker")),progress:P(r/(n.kind.traits.capture_point?.takes??
1))}})}var Fr="#ff6a4d",Zo="#ffd75e",Qa=6,Xa=.4,Un=class{constructor(e){this.view=e;e.on("markCreate",t=>this.#e.set(t.id,this.#e.get(t.id)??{...t,strength:0}))}view;#e=new Map;#t=new Map;#n=0;light(e,{
x:t,y:n}){this.#t.set(e,{x:t,y:n,until:this.#n+Qa})}update(e){this.#n+=e;for(let[t,n]of this.#e){let s=this.view.marks.has(t);n.strength=P(n.strength+(s?e:-e)/Xa),
!s&&n.strength===0&&this.#e.delete(t)}for(let[t,{until:n}]of this.#t)n<this.#n&&this.#t.delete(t)}draw(e,t=1){let n=this.#n*.8%1,s=(r,i,a,c)=>{e.globalAlpha=c*.3,
me(e,r,i,a),e.globalAlpha=c*(1-n),V(e,r,i*(.2+n*.8),a,1.4*t),e.globalAlpha=c,v(e,r.x,r.y,2.6*t,a)};for(let r of this.#e.values())s(r,Math.max(r.size/2,10*t),Fr,
r.strength);for(let r of this.#t.values())s(r,22+14*t,Zo,P(r.until-this.#n)),V(e,r,7*t,Zo,1.4*t);e.globalAlpha=1}drawPointers(e,t,n){let{left:s,right:r,top:i,bottom:a}=t.
bounds,c=[...this.#t.values()].map(l=>({...l,team:Zo}));for(let l of[...n,...c]){if(t.shows(l,10))continue;let d={x:P(l.x,s+12,r-12),y:P(l.y,i+12,a-12)};N(e,d,ue(
t,l),()=>{B(e,D(7,7,Pn),l.team??Fr),b(e,"#0b1018c0",1)})}}};var jr=.25,Dn=(o,{index:e})=>o.get(`weapons.${e}.shots`),Gn=class{constructor(e,t){this.battle=e;t.on("create",r=>{r.has("body.x")&&this.all.push(this.#e(r))});
let{epoch:n,tick:s}=t.frame;t.on("tick",r=>{(r.epoch!==n||r.tick>s+1)&&this.#t(),{epoch:n,tick:s}=r}),t.on("remove",r=>{let i=this.all.find(a=>a.entity===r);i&&
(!r.remembered&&!document.hidden&&this.fading.set(i,1),this.all=this.all.filter(a=>a!==i))})}battle;all=[];fading=new Map;get own(){return this.all.find(({entity:e})=>e.
get("controls.driven"))}move(e){for(let[t,n]of this.fading)n>e/jr?this.fading.set(t,n-e/jr):this.fading.delete(t);for(let t of this.all){let{entity:n}=t,s=Mn(n),
[r,i]=[s.x-t.x,s.y-t.y],a=(c,l)=>e>0?q(c,l/e,he(8,e)):c;t.velocity={x:a(t.velocity.x,r),y:a(t.velocity.y,i)},t.driven+=t.traits.hover?e*40:r*Math.cos(s.heading)+
i*Math.sin(s.heading),t.unprinted+=L(t,s)+Math.abs(Oe(t.heading,s.heading))*10,n.remembered||(t.age+=e);for(let c of t.guns)c.bearing=W(n.get(`weapons.${c.mount.
index}.bearing`));t.team=n.team<0?void 0:ke(this.battle,n.team),Object.assign(t,s)}}#e(e){let t=ie(e.kind.traits,this.battle.catalog).map(s=>({mount:s,bearing:0,
recoil:0,charged:0,shots:Dn(e,s)})),n={velocity:R,driven:0,age:0,unhurt:Number.POSITIVE_INFINITY,unprinted:0};return{...Mn(e),...n,entity:e,guns:t,team:void 0,health:xe(
e)}}#t(){this.fading.clear();for(let e of this.all){Object.assign(e,Mn(e.entity),{health:xe(e.entity)});for(let t of e.guns)t.shots=Dn(e.entity,t.mount)}}};var Hr=4.5,qr=.1,Kn=class{constructor(e,t,n,s){this.camera=e;this.effects=t;this.beams=n;this.sounds=s}camera;effects;beams;sounds;#e=new WeakSet;animate(e,t,n){
let{entity:s,traits:r}=e,i=xe(s),a=!s.remembered&&!this.#e.delete(e);s.remembered&&this.#e.add(e),e.unhurt=a&&i<e.health?0:e.unhurt+n,e.health=i;for(let d of e.
guns){let f=Dn(s,d.mount);d.recoil*=1-he(9,n),a&&f!==d.shots&&this.#n(e,d,t),d.shots=f,this.#t(e,d,n)}if(!a||!e.team)return;let c=d=>Math.random()<n*d,l=L(R,e.velocity);
i<.4&&c(9)&&this.effects.smoulder(M(e,e.heading,-10)),(r.tracks||r.wheels)&&e.unprinted>=Hr&&this.effects.trackMarks(e),r.hover&&c(4+l/12)&&this.effects.downwash(
e,O(r.body)*.8),e.unprinted%=Hr,t&&this.sounds.engine(r,l)}show({name:e,values:t},n){let{effects:s,sounds:r,camera:i}=this,{x:a=0,y:c=0,radius:l=0,size:d=0,on:f=0,
amount:h=0}=t,u={x:a,y:c},w=x=>{r.blast(x,u),i.shake(x/12*(1-L(u,n)/350))};switch(e){case"impact":l>0?s.explosion(u,Math.max(14,l*.8)):s.ricochet(u,f>0),w(l);break;case"\
destroyed":s.wreck(u,P(d,14,60)),w(P(d,14,60)*2);break;case"collected":s.flourish(u,"#6fe88a"),r.collected(u);break;case"placed":s.flourish(u,"#ffe3a0"),r.placed();
break;case"hurt":i.shake(1+h/40),r.hurt();break;case"hit":case"empty":case"cooling":r[e]();break}}#t(e,t,n){let{index:s,weapon:r}=t.mount,i=t.charged;t.charged=
e.entity.get(`weapons.${s}.charging`)&&!e.entity.remembered?i+n:0,Math.floor(t.charged/qr)>Math.floor(i/qr)&&t.charged<r.charge&&this.sounds.charging(t.charged/
r.charge,e)}#n(e,t,n){let{mount:s,bearing:r}=t,{barrel:i,barrels:a,spacing:c}=s.weapon,[l,d]=[Ke(s),pe(e,s)],f=(t.shots%a-(a-1)/2)*c,h=M(d,r,i,f);t.recoil=l*1.2,
lt(s.ammunition)?this.beams.fire(d,r,s):s.shape==="launcher"?this.effects.backblast(M(d,r,-i/2,f),r):this.effects.muzzleFlash(h,r,l),this.sounds.shot(s,h),n&&this.
camera.shake(l-1.3)}};var Za=.4,ec=220,tc=250,Yn=class{constructor(e,t,n){this.effects=n;this.#o=Ge(Object.values(e.catalog).find(lt)??{}),t.on("event",({name:s,values:{x:r=0,y:i=0,heading:a=0,
damage:c=0}})=>{s!=="beam"||document.hidden||this.#t.push({x:r,y:i,heading:W(a),might:P(c/tc)})})}effects;#e=[];#t=[];#n=[];#o;fire(e,t,n){this.#e.push({...e,heading:t,
mount:n})}update(e){this.#n=this.#n.filter(t=>(t.age+=e/Za,t.age<1));for(let t of this.#t.splice(0)){let n=this.#e.findIndex(c=>nc(c,t)),[s]=n<0?[]:this.#e.splice(
n,1),r=s?Math.min(s.mount.weapon.barrel,L(s,t)):-ec,[i,a]=[M(s??t,t.heading,r),s?.mount.color??this.#o];this.#n.push({from:i,to:t,ends:[s?1:0,1],color:a,might:t.
might,age:0}),this.effects.sear(t,a,t.might)}for(let{heading:t,mount:n,...s}of this.#e.splice(0)){let[r,i]=[M(s,t,n.weapon.barrel),M(s,t,n.weapon.range)];this.#n.
push({from:r,to:i,ends:[1,0],color:n.color,might:.5,age:0})}}draw(e){e.save(),e.lineCap="round";for(let{from:t,to:n,ends:s,color:r,might:i,age:a}of this.#n)for(let[
c,l,d]of[[r,4.5,.25],[r,2,.8],["#ffffff",.8,1]]){let f=e.createLinearGradient(t.x,t.y,n.x,n.y);for(let[h,u]of s.entries())f.addColorStop(h,u?c:`${c}00`);e.strokeStyle=
f,e.globalAlpha=d*(1-a),e.lineWidth=l*(1+i*2)*(1-a*.6),e.beginPath(),e.lineTo(t.x,t.y),e.lineTo(n.x,n.y),e.stroke()}e.restore()}};function nc(o,e){let t=L(o,e);
return t<30||Math.abs(Oe(ue(o,e),e.heading))<.05+20/t}var oc="#a9bfd690",Jn=class{constructor(e,t,n){this.battle=e;this.camera=t;this.units=n}battle;camera;units;#e;drawGrounded(e){let t=this.#s().filter(({traits:r})=>!r.
flight);for(let r of t)r.entity.remembered||dt(e,r);let{own:n,fading:s}=this.units;n&&V(e,n,O(n.traits.body)+4,"#ffffff50",1);for(let[r,i]of s)ee(e,i,()=>this.#n.
draw(e,r,r));for(let r of t)this.#t(e,r);for(let r of this.#o()){let i=We(r.traits),a={x:r.x+i*Ae.x,y:r.y+i*Ae.y};this.#n.drawShadow(e,{...r,...a})}}drawAloft(e){
for(let t of this.#o())this.#t(e,t)}drawPlan(e,t,n){let s=ie(t.traits,this.battle.catalog).map(r=>({mount:r,bearing:t.heading}));ee(e,.85,()=>this.#n.draw(e,t,{
team:De,guns:s,tint:n}))}drawLabels(e){let{battle:t}=this;for(let{entity:n,x:s,y:r,health:i,unhurt:a,traits:c,team:l="#e6dfc8"}of this.#s()){if(n.remembered||n.
team<0&&a>1.5)continue;let d=O(c.body),[f,h]=[r-d-8,P(d*1.3,28,70)],u=!c.orders&&n.team>=0;if(c.health&&!(u&&i===1)&&(y(e,s,f,h+2,4.4,"#0b1018d0",2),y(e,s-h/2*(1-
i),f,h*i,2.4,l,1)),n.seat<0||c.controls?.escort)continue;let w=t.roster.has(n.seat)?"#ffffff":g(l,.45);rt(e,Ee(t,n.seat),{x:s,y:f-5},w,90)}}#t(e,t){t.entity.remembered?
ee(e,.55,()=>this.#n.draw(e,t,{...t,tint:oc})):this.#n.draw(e,t,{...t,flash:P(.4-t.unhurt*5)});for(let{mount:n,bearing:s,charged:r}of t.guns){if(r===0)continue;
let i=M(pe(t,n),s,n.weapon.barrel),a=3+P(r/n.weapon.charge)*8;me(e,i,a*_(1.2,1.5),n.color),me(e,i,a*.6,"#ffffff")}}get#n(){let{scale:e}=this.camera;return this.#e?.
scale!==e&&(this.#e={scale:e,sprites:new Le(e,this.battle.catalog)}),this.#e.sprites}#o(){return this.#s().filter(({traits:e})=>e.flight)}#s(){return this.units.
all.filter(e=>this.camera.shows(e,O(e.traits.body)+48))}};var _r=3,sc=16,rc=24;function zr(o,e,{mount:t,bearing:n},s,r){let{weapon:i,ammunition:a}=t,c={...pe(e,t),z:Ue(e,o)},l=P(L(c,s),sc,i.range),d=M(c,n,l),f=i.high_arc?
void 0:r.find(se=>ac(d,se,l,t)),h=f?Ue(f,o)-Ce(f.traits.body)/2:o.heightAt(d.x,d.y)+i.aim_above,{speed:u=1,gravity:w=0}=a.projectile??{},x=ic(u,w,l,h-c.z,i.high_arc),
A=P(x,-W(i.depression),W(i.elevation)),$=(se,{x:Ne,y:kt})=>a.missile?o.heightAt(Ne,kt)+a.missile.altitude:c.z+se*Math.tan(A)-w*(se/(u*Math.cos(A)))**2/2,j=a.projectile?
i.range*3:i.range*(a.missile?1:Math.cos(A)),Xe=r.filter(se=>Math.abs(M(R,-n,se.x-c.x,se.y-c.y).y)<O(se.traits.body)),xt=[c],[Ro,Lo]=[c,void 0];for(let se=_r;se<=
j&&!Lo;se+=_r){let Ne=M(c,n,se),kt={...Ne,z:$(se,Ne)},vs=o.heightAt(Ne.x,Ne.y);if(Ro={...Ne,z:Math.max(kt.z,vs)},xt.push(Ro),Lo=Xe.find($i=>cc($i,kt,o)),kt.z<=vs)
break}return{path:xt,end:Ro,laidOn:d,scatter:i.scatter*l/i.range,struck:Lo}}function ic(o,e,t,n,s){if(e===0)return Math.atan2(n,t);let r=Math.sqrt(Math.max(0,o**
4-e*(e*t*t+2*n*o*o)));return Math.atan2(o*o+(s?r:-r),e*t)}function ac(o,e,t,{ammunition:n}){if(!e.course)return!1;let s=t/(n.projectile?.speed??n.missile?.speed??
Number.POSITIVE_INFINITY),r=M(R,-ue(R,e.course),o.x-e.x,o.y-e.y),i=r.x-P(r.x,0,L(R,e.course)*s);return Math.hypot(i,r.y)-O(e.traits.body)<rc}function cc(o,e,t){
if(!it(o,e))return!1;let n=Ue(o,t)-e.z;return n>=0&&(We(o.traits)===0||n<=Ce(o.traits.body))}var lc=[{seconds:.11,opacity:.18,width:.7},{seconds:.06,opacity:.4,width:1},{seconds:.022,opacity:1,width:1.3}],dc=[[1,0],[.55,.5],[-.55,.5],[-1,1.1]],Vr=({kind:o})=>P(
1.2+(o.traits.explodes?.radius??0)/50,1,2.6);function es({x:o,y:e,z:t},n){return{x:o,y:e-(t-n.heightAt(o,e))*.4}}var Qn=class{constructor(e,t,n){this.battle=e;this.
view=t;this.effects=n;this.#e=new Set(e.kinds.flatMap(({traits:{weapon:s}})=>s?.high_arc?s.ammunition:[]))}battle;view;effects;#e;draw(e,t){e.lineCap="round";for(let n of this.
view.having("projectile.x"))this.#t(e,n,t);for(let n of this.view.having("missile.x")){let s={x:n.get("missile.x"),y:n.get("missile.y")};Wr(e,s,n.get("missile.l\
ift"),2.4),this.#o(e,n,s,W(n.get("missile.heading")),t)}e.lineCap="butt"}#t(e,t,n){let[{view:s},{terrain:r},{traits:i,name:a}]=[this,this.battle,t.kind],c=Rt(s,
t),l=c.z-r.heightAt(c.x,c.y);if(l<0)return;let d=this.#e.has(a),f=w=>d?es(w,r):w,h=f(c);if(Wr(e,c,d?0:l,Vr(t)+.6),d&&this.#n(e,t),i.look?.shape==="missile"){this.#o(
e,t,h,Math.atan2(t.get("projectile.vy"),t.get("projectile.vx")),n);return}let u=Vr(t)*(1+Math.min(l,400)/400);i.explodes&&Math.random()<n*40&&this.effects.shellSmoke(
h,u);for(let{seconds:w,opacity:x,width:A}of lc)e.globalAlpha=x,z(e,f(Rt(s,t,w)),h,Ge(i),u*A);e.globalAlpha=.45,me(e,h,u*4,Ge(i)),e.globalAlpha=1,v(e,h.x,h.y,u*.75,
"#fffbe8")}#n(e,t){let n=t.kind.traits.explodes?.radius??10,s=No(this.view,t,this.battle.terrain);s&&ee(e,1.2-s.seconds*.6,()=>{v(e,s.x,s.y,n*P(1-s.seconds/1.6),
"#ff5a3028"),V(e,s,n,"#ff6a4db0",1.2)})}#o(e,t,n,s,r){let{missile:i,projectile:a}=t.kind.traits,c=Math.min(40,(i?.speed??a?.speed??0)*r);for(let l=_(0,11);l<c;l+=
11)this.effects.exhaust(M(n,s,-7-l));z(e,n,M(n,s,-_(11,17)),"#ffb338",2.4),ee(e,.7,()=>me(e,M(n,s,-7),8,Ge(t.kind.traits))),N(e,n,s,()=>{B(e,D(6,3,dc),"#eef0ec"),
b(e,"#0d1218",.6)})}};function Wr(o,e,t,n){v(o,e.x+t*Ae.x,e.y+t*Ae.y,n,Re)}var Ur=.4,Dr=.22,[mc,ts,fc]=["#ffffffe0","#ffc857","#ff6a4d"],Xn=class{constructor(e,t,n){this.battle=e;this.view=t;this.scenery=n;t.on("event",({name:s})=>{s===
"hit"&&(this.#t=0)})}battle;view;scenery;#e=new WeakMap;#t=Dr;traverse(e,t,n){this.#t+=n;for(let s of e.guns){let{facing:r,arc:i,weapon:a}=s.mount,[c,l]=[W(a.traverse),
e.heading+r],[d,f]=[this.#e.get(s)??s.bearing,ue(pe(e,s.mount),t)],h=x=>P(Oe(l,x),-i/2,i/2),u=i<T?h(f)-h(d):Oe(d,f),w=l+h(d)+P(u,-c*n,c*n);s.bearing+=P(Oe(s.bearing,
w),-c*Ur,c*Ur),this.#e.set(s,s.bearing)}}draw(e,t,n,s){let[r]=t.guns;if(!r)return;let i=s.flatMap(j=>j===t?[]:[this.#n(j)]),a=[...this.scenery,...i],c=zr(this.battle.
terrain,t,r,n,a),{end:l,laidOn:d,struck:f}=c,u=L(t,l)<L(t,d)-14&&!f?.hostile,w=f?.hostile?fc:mc;this.#o(e,c,r);let{explodes:x}=r.mount.ammunition;x&&(v(e,l.x,l.
y,x.radius,"#ffffff12"),b(e,"#ffffff48",.8)),u?Gr(e,l,0,5,ts):v(e,l.x,l.y,2,w);let A=Tn(this.view,t.entity,r.mount),$=Math.max(9,c.scatter);ee(e,u?.5:1,()=>hc(e,
d,$,A,w,r.mount.color)),this.#t<Dr&&Gr(e,d,$*.6,$+4,"#ffffff")}#n(e){let{x:t,y:n,heading:s,traits:r,entity:i,velocity:a}=e,c=i.team>=0&&i.team!==this.battle.team;
return{x:t,y:n,heading:s,traits:r,hostile:c,course:c&&r.flight?a:void 0}}#o(e,{path:t},{mount:n}){let{barrel:s,high_arc:r}=n.weapon;e.beginPath();for(let i of r?
t:t.slice(Math.ceil(s/3)+2)){let{x:a,y:c}=r?es(i,this.battle.terrain):i;e.lineTo(a,c)}we(e,[2,7],()=>b(e,"#ffffff90",1.2))}};function hc(o,e,t,n,s,r){let{state:i,
progress:a}=n;V(o,e,t,"#0b101860",3),i==="charging"?V(o,e,t,a<1?r:"#ffffff",2+a*1.5,a):V(o,e,t,i==="reloading"?ts:s,1.4,a),i==="reloading"&&rt(o,"Reloading",{x:e.
x,y:e.y+t+12},ts)}function Gr(o,e,t,n,s){for(let[r,i]of[["#0b101890",3.4],[s,1.8]])for(let a=T/8;a<T;a+=T/4)z(o,M(e,a,t),M(e,a,n),r,i)}function Kr(o,e,t){let{radius:n,color:s,takerColor:r,progress:i}=e;v(o,e.x,e.y,n,`${s}1c`),we(o,[10,7],()=>b(o,`${s}c0`,1.6)),i>0&&V(o,e,n-5,r,4,i),N(o,e,0,()=>{
z(o,R,{x:14,y:12},Re,2),v(o,0,0,4,"#9a9d98"),b(o,E,.8);let a=c=>[0,1,2,3,4].map(l=>({x:l*5,y:c+Math.sin(l-t*6)*l*.5}));B(o,[...a(-30),...a(-18).reverse()],s),b(
o,E,.8),z(o,R,{x:0,y:-31},E,1.8)})}function Yr(o,e,t){for(let n of e.having("pickup.x")){let s={x:n.get("pickup.x"),y:n.get("pickup.y")},{shape:r,color:i}=n.kind.
traits.look??{},a=i||"#3fc463";ee(o,.45+Math.sin(t*4)*.15,()=>me(o,s,22,a)),N(o,s,Math.sin(t*2)*.15,()=>{y(o,0,0,16,14,"#f2f4ee",2.5),b(o,E,.9),y(o,0,0,10,3.4,a),
r==="repair_kit"&&y(o,0,0,3.4,10,a)})}}var uc=.07,Zn=class{constructor(e,t){this.seat=e;let{battle:n,view:s,camera:r,sound:i}=e,{terrain:a}=n,c=n.scenery.map(zs);this.#e=n,this.#t=s,this.units=new Gn(
n,s),this.orders=new Vn(n,()=>this.units.all),this.builder=new jn(n,s,c,()=>this.units.all),this.#n=Ve(r.canvas,{alpha:!1}),this.#o=new ht(Wt,a,c),this.#s=new ft(
a,c),this.#r=new Hn(n.scene.map,s),this.#i=new pt(this.#o,r),this.#a=new Un(s),this.#c=new Yn(n,s,this.#i),this.#l=new Qn(n,s,this.#i),this.#d=new Kn(r,this.#i,
this.#c,t),this.#m=new Jn(n,r,this.units),this.#u=new Xn(n,s,c),this.#p=new _n(p("minimap"),Wt,a,c);let l=n.scene.map.places?.find(({use:d,team:f})=>d==="spawn"&&
f===n.team);this.#f=l??{x:a.width/2,y:a.height/2},s.on("event",d=>{if(this.#d.show(d,this.#f),d.name!=="beacon")return;let{seat:f=-1,x:h=0,y:u=0}=d.values;this.#a.
light(f,{x:h,y:u}),i.chime(880,1320)})}seat;units;orders;builder;#e;#t;#n;#o;#s;#r;#i;#a;#c;#l;#d;#m;#u;#p;#f;#g=0;#y=0;update(e){let{camera:t,sound:n,input:s}=this.
seat;this.#g+=e,this.units.move(e);let{own:r,all:i}=this.units;this.#f=n.listener=r??this.#f;let a=P((r?.guns[0]?.mount.weapon.range??0)/1300,.25,.5);t.lead(this.#f,
s.pointer,a,this.#e.terrain,e),r&&this.#h(r)&&this.#u.traverse(r,s.pointer,e),this.#i.particles.update(e);for(let l of i)this.#d.animate(l,l===r,e);this.#c.update(
e);let c=i.filter(({entity:l,traits:d})=>d.sight&&l.team===this.#e.team);this.#s.update(c,i,e),this.#a.update(e)}draw(e){let[{camera:t,input:n},{own:s,all:r},i]=[
this.seat,this.units,this.#n],a=Wn(this.#e,this.#t);this.#o.draw(i,t,e),this.#s.draw(i);for(let l of a)t.shows(l,l.radius)&&Kr(i,l,this.#g);this.#a.draw(i),Yr(i,
this.#t,this.#g),this.orders.draw(i,n.pointer),this.#m.drawGrounded(i),this.#i.particles.draw(i),this.#l.draw(i,e),this.#c.draw(i),this.#m.drawAloft(i),this.#m.
drawLabels(i);let c=r.filter(({entity:l,traits:d})=>d.orders&&l.team!==this.#e.team);this.#a.drawPointers(i,t,c),this.builder.offer!==void 0?this.#b(i,n.pointer):
s&&this.#h(s)&&!n.shift&&this.#u.draw(i,s,n.pointer,r),!(this.#g<this.#y)&&(this.#y=this.#g+uc,this.#p.draw({camera:t,fog:this.#s,chart:this.#r,signals:this.#a,
pieces:r,own:s,outposts:a}))}#h(e){return Gt(e.entity)==="free"||this.seat.input.held.some(t=>t!=="scoreboard")}#b(e,t){let{builder:n}=this,s=n.siteAt(t);if(!s)
return;e.beginPath();for(let{x:a,y:c}of n.anchors)e.moveTo(a+n.reach,c),e.arc(a,c,n.reach,0,T);e.fillStyle="#9fdcff24",e.fill();let r=n.refusalOf(s),i=ie(s.traits,
this.#e.catalog)[0]?.weapon.range??s.traits.sight?.range;i&&we(e,[8,8],()=>V(e,s,i,"#ffffff80",1.2)),this.#m.drawPlan(e,s,r?"#ff4a30a0":"#8cf09a60"),rt(e,r,{x:s.
x,y:s.y+O(s.traits.body)+14},"#ffb4a4")}};var Jr={tracks:"Turns on the spot.",wheels:"Fast, but steers only while it rolls.",hover:"Slides sideways.",flight:"Flies over everything."},Qr=o=>Object.keys(Jr).
find(e=>o[e]);function pc({weapon:o,ammunition:e}){return o.charge?"hold to charge, release to fire":o.high_arc?"lobs shells over cover":e.missile?"follows the \
ground and homes":o.burst>1?`${o.burst} shots at a time`:lt(e)?"strikes at once":e.explodes?"explosive shells":"rapid fire"}function gc({weapon:o,ammunition:{shot:e,
explodes:t}}){let[n,s]=[e?.damage??0,e?.up_to||(e?.damage??0)],r=(o.charge?s:(n+s)/2)+(t?.damage??0),i=Math.ceil(o.magazine/o.burst);return r*o.magazine/(i*o.charge+
(i-1)*o.cooldown+o.reload||1)}function eo(o,e){let t=e[o]??{},n=ie(t,e);return{Armour:t.health?.points??0,Speed:t[Qr(t)??"tracks"]?.speed??0,Range:n[0]?.weapon.
range??0,Firepower:n.reduce((s,r)=>s+gc(r),0)}}function to(o,e,t){let n=t[o]??{},s=e.map(c=>eo(c,t)),r=Object.entries(eo(o,t)).map(([c,l])=>{let d=m("div","bar");
return X(d,l/Math.max(1,...s.map(f=>f[c]??0))),m("div","",m("span","caption",c),d)}),i=Qr(n),a=ie(n,t).map(c=>` ${S(c.name)}: ${pc(c)}.`);return m("div","facts",
...r,m("p","",i?Jr[i]:"",...a))}function no(o,e,t,n){let s=C("card",n,m("kbd","",o<9?String(o+1):""),e,S(t));return s.dataset.kind=t,s}var oo=class{constructor(e,t){this.battle=e;this.view=t;this.element.hidden=!0}battle;view;element=m("div","garage panel");#e=[];#t=m("div","");#n;#o=!1;get shown(){
return!this.element.hidden}toggle(){this.#o=!this.#o}choose(e){!this.#e[e]||this.#e[e].hidden||(this.battle.controls.command("choose",{vehicle:e}),this.#o=!1)}get chosen(){
let[e]=this.view.having("spawner.chosen");return e?.kind.traits.spawner?.units[e.get("spawner.chosen")-1]}update(e){let{catalog:t}=this.battle,n=this.view.having(
"spawner.chosen")[0]?.kind.traits.spawner?.units??[];if(this.element.hidden=n.length<2||!(this.#o||e),!this.shown)return;this.#e.length===0&&(this.#e=n.map((i,a)=>no(
a,mt(i,t),i,()=>this.choose(a))),this.element.append(m("span","caption","Your next vehicle"),m("div","cards",...this.#e),this.#t));let s=this.view.having("spawn\
er.locked")[0]?.get("spawner.locked")??0;for(let[i,a]of this.#e.entries())a.hidden=!!(s>>i&1);let r=n.indexOf(this.chosen??"");if(r!==this.#n){this.#n=r;for(let[
i,a]of this.#e.entries())a.ariaPressed=String(i===r);this.#t.replaceChildren(this.chosen?to(this.chosen,n,t):"")}}};var Xr=({units:o})=>o.own?.guns[0]?.mount.weapon.charge,so=({orders:o})=>o.own.length>1,Je=({builder:o})=>o.offer!==void 0,yc=[["W A S D","drive"],["Q E","slide\
 sideways",({units:o})=>o.own?.traits.hover?.strafe],["Space","brake"],["Click","fire",o=>!Xr(o)&&!Je(o)],["Hold click","charge, release to fire",o=>Xr(o)&&!Je(
o)],["F","second weapon",({units:o})=>o.own?.guns.some(({mount:e})=>e.trigger==="alt_fire")],["R","reload"],["Right click","order: move or attack",o=>!Je(o)],["\
X","order: stop",so],["Z","order: as you were",so],["Shift drag","select units",so],["C","drive another unit",so],["Digits","build",o=>o.builder.offers.length>0&&
!Je(o)],["Click","place",Je],["Wheel","turn it",Je],["Esc","put it back",Je],["V","change vehicle"],["G","beacon"],["Tab","scores"],["Enter","chat; with Shift, \
to the team"]],bc=3e4,ro=class{constructor(e){this.stage=e}stage;element=m("dl","help panel");#e=performance.now();#t=sessionStorage.getItem("help");#n="";toggle(){
this.#t=this.#o?"closed":"open",sessionStorage.setItem("help",this.#t)}get#o(){return this.#t?this.#t==="open":performance.now()-this.#e<bc}update(){let e=this.#o?
yc.filter(([,,n])=>!n||n(this.stage)):[];e.push(["H",this.#o?"hide this":"help"]);let t=e.map(([,n])=>n).join();t!==this.#n&&(this.#n=t,this.element.replaceChildren(
...e.flatMap(([n,s])=>[m("dt","",n),m("dd","",s)])))}};var io=class{constructor(e,t){this.battle=e;this.builder=t}battle;builder;element=m("div","shop panel");#e=m("b","");#t=m("span","");#n=[];update(e){let{purse:t,
offers:n,offer:s}=this.builder;if(this.element.hidden=!e||n.length===0,!t||this.element.hidden)return;this.#n.length===0&&this.#o();let[r,i]=[t.get("builder.fun\
ds"),t.get("builder.standing")],a=t.kind.traits.builder?.limit??0;k(this.#e,String(r)),k(this.#t,`${i} of ${a} built`);for(let[c,l]of this.#n.entries())l.ariaPressed!==
String(c===s)&&(l.ariaPressed=String(c===s)),l.classList.toggle("dear",r<(n[c]?.cost??0)||i>=a)}#o(){this.#n=this.builder.offers.map(({kind:t,cost:n},s)=>{let r=no(
s,mt(t,this.battle.catalog),t,()=>this.builder.toggle(s));return r.append(m("b","cost",String(n))),r});let e=m("div","purse",m("span","caption","Funds"),this.#e,
this.#t);this.element.append(e,m("div","cards",...this.#n))}};var ao=class{constructor(e){this.orders=e}orders;element=m("div","squad");#e=[];update(){let{own:e,selected:t}=this.orders,n=e.some(({entity:s})=>!s.get("contro\
ls.driven"))?e:[];(n.length!==this.#e.length||n.some((s,r)=>s!==this.#e[r]?.piece))&&this.#t(n);for(let{piece:s,row:r,task:i,bar:a}of this.#e){let[c,l]=[Gt(s.entity),
s.entity.get("controls.driven")];k(i,c!=="free"?c??"":l?"you":"on its own"),X(a,xe(s.entity)),r.classList.toggle("selected",t.includes(s))}}#t(e){this.#e=e.map(
t=>{let[n,s]=[m("span",""),m("div","bar")],r=C("panel",()=>this.orders.select(t.entity),S(t.entity.kind.name),n,s);return{piece:t,row:r,task:n,bar:s}}),this.element.
replaceChildren(...this.#e.map(({row:t})=>t))}};var Zr=()=>({name:m("span","caption"),value:m("b",""),bar:m("div","bar")}),co=class{constructor(e,t){this.view=e;this.sounds=t;e.on("event",({name:n,values:{slot:s=0}})=>{
let r={empty:"#f2604a",cooling:"#ffffff"}[n];r&&this.#t[s]?.bar.animate({boxShadow:[`0 0 0 0.25rem ${r}`,"none"]},300)})}view;sounds;element=m("div","vitals pan\
el");#e=Zr();#t=[];#n;update(e){if(this.element.hidden=!e,!!e){e!==this.#n&&this.#o(e),k(this.#e.value,String(e.entity.get("health.points"))),X(this.#e.bar,e.health),
this.#e.bar.dataset.state=e.health<.35?"low":"sound";for(let{mount:t,name:n,value:s,bar:r}of this.#t){let{ammo:i,state:a,progress:c}=Tn(this.view,e.entity,t),{magazine:l,
burst:d}=t.weapon,f=a==="reloading"||a==="charging";r.dataset.state==="reloading"&&a!=="reloading"&&this.sounds.reloaded(),r.dataset.state=a,k(n,f?a:`${S(t.name)}${t.
trigger==="alt_fire"?" (F)":""}`),k(s,`${Math.ceil(i/d)} / ${Math.ceil(l/d)}`),X(r,f?c:i/l)}}}#o(e){this.#n=e,this.#t=e.guns.map(({mount:t})=>({...Zr(),mount:t})),
k(this.#e.name,S(e.entity.kind.name));for(let{mount:t,value:n,bar:s}of this.#t)n.className="ammo",s.style.setProperty("--rounds",String(Math.ceil(t.weapon.magazine/
t.weapon.burst)));this.element.replaceChildren(...[this.#e,...this.#t].flatMap(({name:t,value:n,bar:s})=>[t,n,s]))}};var lo=class{constructor({battle:e,view:t,panels:n},s,r){this.stage=s;this.garage=new oo(e,t),this.help=new ro(s),this.#e=new co(t,r),this.#t=new ao(s.orders),this.#n=
new io(e,s.builder);let i=m("div","corner",this.#t.element,this.#o,this.#e.element);n.append(this.help.element,i,this.#n.element,this.garage.element)}stage;garage;help;#e;#t;#n;#o=m(
"p","next panel");update(){let{own:e}=this.stage.units;this.garage.update(!e),this.help.update(),this.#e.update(e),this.#t.update(),this.#n.update(!this.garage.
shown);let{chosen:t}=this.garage;this.#o.hidden=!e||!t||this.stage.orders.own.some(({entity:n})=>n.kind.name===t),k(this.#o,`Next: ${S(t??"")}`)}};var ns={drawBackdrop:Rr,portraitOf:mt,factsOf:to,measuresOf:eo,blurbs:{deathmatch:"The first team to the kill limit wins.",assault:"Lead a squad past the turret\
s to the enemy bunker.",defence:"Build turrets together, and outlast every wave.",duel:"One against one, with only what you own.",skirmish:"Two balanced teams, \
with only what you own.",frontier:"One battle with no end. It keeps your place."},open(o){let e=new Fn(o.sound),t=new Zn(o,e),n=new lo(o,t,e);return{bindings:Lr(
o,t,n),frame(s){t.update(s),t.draw(s),n.update()}}}};var wc=new Map([["tanks",ns]]),yt=(o="")=>wc.get(o)??ns;var ei=860,vc=170,xc=matchMedia("(prefers-reduced-motion: reduce)"),mo=class{constructor(e){this.canvas=e;this.fit()}canvas;x=0;y=0;scale=1;pixelBudget=3840*2160;#e=0;#t={
x:0,y:0};fit(){let[e,t]=[Math.max(1,innerWidth),Math.max(1,innerHeight)],n=Math.min(devicePixelRatio,Math.max(1,Math.sqrt(this.pixelBudget/(e*t)))),[s,r]=[Math.
ceil(e*n),Math.ceil(t*n)];(s!==this.canvas.width||r!==this.canvas.height)&&Object.assign(this.canvas,{width:s,height:r}),this.scale=Math.max(.5,Math.round(Math.
sqrt(s*r)/ei*32)/32)}get bounds(){let[e,t]=[this.canvas.width/this.scale/2,this.canvas.height/this.scale/2];return{left:this.x-e,right:this.x+e,top:this.y-t,bottom:this.
y+t}}get origin(){return{x:Math.round(this.canvas.width/2-(this.x+this.#t.x)*this.scale),y:Math.round(this.canvas.height/2-(this.y+this.#t.y)*this.scale)}}lead(e,t,n,s,r){
let{left:i,top:a}=this.bounds,c=(l,d,f)=>{let h=Math.min(f/2,this[l]-d-vc);return P(e[l]+(t[l]-this[l])*n,h,f-h)};this.#n({x:c("x",i,s.width),y:c("y",a,s.height)},
r)}#n(e,t){let n=L(this,e)>ei?1:he(7,t);this.x=q(this.x,e.x,n),this.y=q(this.y,e.y,n),this.#e*=1-he(9,t),this.#t={x:_(-1,1)*this.#e,y:_(-1,1)*this.#e}}shake(e){
xc.matches||(this.#e=P(e,this.#e,6))}shows(e,t=0){let{left:n,right:s,top:r,bottom:i}=this.bounds;return e.x>n-t&&e.x<s+t&&e.y>r-t&&e.y<i+t}toMap(e){let{left:t,right:n,
top:s,bottom:r}=this.bounds;return{x:q(t,n,e.x/innerWidth),y:q(s,r,e.y/innerHeight)}}frame(e){let{x:t,y:n}=this.origin;e.setTransform(this.scale,0,0,this.scale,
t,n)}};var fo=new mo(p("field")),ti;function Kt(o=ti){ti=o,(!p("title").hidden||!p("hub").hidden)&&yt(o?.name??qs()).drawBackdrop(fo,o?.kinds??{})}addEventListener("re\
size",()=>Kt());var kc=100,bt=class{constructor(e,t){this.client=e;this.list=t;t.replaceChildren()}client;list;hear({channel:e,from:t,text:n}){let s=t.id===this.client.welcome?.
player.id,r=e==="team"?m("span","caption","Team "):"";this.#e(m("li",`${e}${s?" own":""}`,r,Q(t)," ",m("bdi","",n)))}async say(e,t){let n=t.value.trim();t.value=
"";try{if([...n].length>Ct.chat)throw new Error(`a line may have at most ${Ct.chat} characters`);n&&await this.client.request("say",{channel:e,text:n})}catch(s){
t.value||=n,this.#e(m("li","refusal",ce(s)))}}#e(e){let{list:t}=this,n=t.scrollHeight-t.scrollTop-t.clientHeight<30;t.append(e),t.childElementCount>kc&&t.firstElementChild?.
remove(),n&&(t.scrollTop=t.scrollHeight)}};var Yt=p("question");for(let o of["keydown","mousedown","contextmenu"])Yt.addEventListener(o,e=>e.stopPropagation());var wt=()=>Yt.close();function os(o,...e){Yt.
replaceChildren(m("h3","",o),...e),Yt.open||Yt.showModal()}function vt(o,e,t,n){let s=()=>{wt(),n()},r=[C("secondary",wt,"Cancel"),C("secondary danger",s,t)];os(
o,m("p","",e),m("div","actions",...r))}var J=(o,e="")=>m("header","heading",m("h3","",o),m("p","faint",e));function ho(o,e,t=""){return Object.assign(e,{disabled:o,title:o?t:""})}function Qe(o){let e=m(
"div","stack"),t=async()=>{e.replaceChildren(m("p","faint loading","Loading\u2026"));try{e.replaceChildren(...await o())}catch(n){e.replaceChildren(m("p","refus\
al",ce(n)),C("small",t,"Try again"))}};return t(),e}var Jt=class{constructor(e){this.titles=e;let t=m("thead","",this.#t("th","",e.map(n=>n.replace(/^#/,""))));
this.element=m("div","panel list",m("table","",t,this.#e))}titles;element;#e=m("tbody","");add(e,t=""){this.#e.append(this.#t("td",t,e))}#t(e,t,n){let s=r=>this.
titles[r]?.startsWith("#")?"number":"";return m("tr",t,...n.map((r,i)=>m(e,s(i),r)))}};function uo(o,e,t){return Qe(async()=>{let n=new Jt(o),s,r=async()=>{let a;
do({rows:a,next:s}=await t(s));while(a.length===0&&s);for(let c of a)n.add(c);return i.hidden=!s,a.length},i=H("small",r,"Show older");return await r()>0?[n.element,
i]:[m("p","faint",e)]})}var ss={name:"account",title:"Account",open:o=>[Qe(async()=>{let e=await $t(location.href);return[o.live("stack",()=>[...Pc(o,e),Mc(o),Tc(o)])]})]},po=(o,e,...t)=>m(
"section","panel box",J(o,e),...t);function Pc({client:o,profile:e},t){let n=i=>e.methods?.includes(i),s=t.filter(({name:i,start:a})=>a&&!n(i)).map(i=>H("second\
ary provider",()=>vn(i,"link"),`Continue with ${i.title}`));if(!n("password")&&t.some(({name:i})=>i==="password")){let i=async({name:a="",password:c=""})=>{await o.
request("link",{method:"password",name:a,password:c}),fe("You can now sign in with this name and password.")};s.unshift(le({id:"link",label:"Register"},i,tt(e.name),
It("Password")))}let r=[];if(s.length>0&&e.guest?r.push(po("Keep your account","A guest lives in this browser alone. Register to play anywhere, with all that yo\
u own.",...s)):s.length>0&&r.push(po("Add a way to sign in","",...s)),n("password")){let i=async({old:c="",password:l=""})=>{await o.request("change_password",{
old:c,new:l}),fe("Your password is changed.")},a=[un("Present password","old"),It("New password")];r.push(po("Password","Changing it signs out your other device\
s.",le({id:"change-password",label:"Change"},i,...a)))}return r}function Mc({client:o,profile:e}){let t=async({name:s=""})=>fe(`You are now ${(await o.request("\
rename",{name:s})).name}.`),n=e.methods?.includes("password")?"It is also the name that you sign in with.":"What other players see.";return po("Name",n,le({id:"\
rename",label:"Rename"},t,tt(e.name)))}function Tc({client:o,profile:e,host:t}){let n="A guest cannot sign in again. Everything that this one owns will be lost.",
s=()=>e.guest?vt("Give up this guest?",n,"Sign out",()=>t.signOut()):t.signOut(),r=async()=>{await o.request("sign_out_everywhere"),fe("Your other devices are s\
igned out.")},i=Object.assign(C("secondary",s,"Sign out"),{id:"sign-out"});return m("div","actions",i,e.guest?"":H("secondary",r,"Sign out other devices"))}var Qt=new I("wish"),Xt=new I("awaits-seat");async function $e(o,e){Qt.value=e,e.way==="queue"?await o.request("queue",{game:e.game,mode:e.mode}):e.way==="attem\
pt"?await o.request("attempt",{game:e.game,quest:e.quest}):(Xt.value=!0,ne("joining"),o.play(e.game,e.mode,e))}var ni={name:"arena",title:"Arena",suits:({quests:o})=>!!o?.length,open:o=>[o.live("stack",()=>Sc(o))]},rs=({career:o},e)=>(o.quests?.[e]?.completed??0)>0;function Sc(o){
let e=o.economy.quests??[],t=e.filter(({name:s})=>rs(o,s)).length,n=m("div","bar progress");return X(n,t/e.length),[J("Arena",`Set battles against bots. You hav\
e completed ${t} of ${e.length}.`),n,m("div","wares",...e.map(s=>Oc(o,s)))]}function Oc(o,e){let t=o.career.quests?.[e.name],n=(e.needs??[]).filter(d=>!rs(o,d)).
map(d=>`\u201C${o.questTitle(d)}\u201D`),s=rs(o,e.name),r=[...e.win?[m("li","","Win the battle")]:[],...(e.goals??[]).map(d=>Cc(d,t))],i=!s&&e.item?` and ${o.item(
e.item)?.title??S(e.item)}`:"",a=()=>$e(o.client,{way:"attempt",game:o.game.name,quest:e.name}),c=s?m("span","tag gain","Completed"):t?m("span","tag",ae(t.attempts,
"attempt")):"",l=m("article",`panel ware quest${n.length>0?" locked":""}`,m("header","",m("div","",m("b","",e.title),m("p","caption",o.modeTitle(e.mode))),c),m(
"div","stack tight",m("p","faint",e.story),m("ul","",...r)),m("footer","",m("span","",K(s?e.repeat:e.reward),i),n.length>0?m("span","faint",`After ${n.join(" an\
d ")}`):H("small bright",a,s?"Again":"Start")));return l.dataset.quest=e.name,l}function Cc({statistic:o,at_least:e,at_most:t},n){let s=[e?`at least ${e}`:"",t===
void 0?"":`at most ${t}`],r=n?.last?.[o],i=r!==void 0&&r>=(e??0)&&r<=(t??r),a=r===void 0?"":m("span",i?"gain":"loss",` \xB7 last time ${r}`);return m("li","",`${S(
o)}: ${s.filter(Boolean).join(", ")}`,a)}var Zt=(o,e,t)=>m("div","",m("span","caption",o),m("b","",e),m("span","faint",t)),en=o=>m("span",o<0?"loss":"gain",$s(o));function oi(o){let{amount:e,earnings:t=[],
balance:n,quest:s,item:r}=o,i=t.map(c=>`${S(c.for)} ${c.amount}`).join(" \xB7 "),a=[Zt("Earned",K(e),i),Zt("Balance",K(n),"")];return o.rated&&a.push(Zt("New ra\
ting",String(o.rating),en(o.rating_change??0))),s&&a.push(Zt("Quest",o.completed?"Completed":"Not completed",S(s))),r&&a.push(Zt("Prize",S(r),"")),a}var si={name:"bank",title:"Bank",open:o=>[...o.economy.daily_grant>0?[J("Bank"),Ec(o)]:[],J("Ledger","Everything that has changed your balance."),o.live("",()=>[
Ac(o)])]};function Ec(o){let{client:e,game:t,economy:n,signal:s}=o,r=Object.assign(H("primary",()=>e.request("bank",{game:t.name}),"Claim"),{id:"claim"}),i=m("s\
pan","faint"),a=()=>{let d=o.career.next_grant-Date.now()/1e3;r.hidden=d>0,k(i,d>0?`Claimed. The next is due in ${Te(d)}.`:"Yours to take, once a day.")};a(),e.
on("profile",a,s);let c=setInterval(a,1e3);s.addEventListener("abort",()=>clearInterval(c));let l=m("div","",m("span","caption","Daily grant"),m("b","",K(n.daily_grant)),
i);return m("div","panel figures grant",l,r)}function Ac(o){return uo(["When","What","#Amount","#Balance"],"Nothing yet.",async e=>{let{lines:t,next:n}=await o.
client.request("ledger",{before:e});return{rows:(t??[]).map(r=>[fn(r.time),Rc(o,r),en(r.amount),K(r.balance)]),next:n}})}function Rc(o,{kind:e,detail:t=""}){if(e===
"bank")return"Daily grant";if(e==="battle")return"Battle";if(e!=="buy"&&e!=="upgrade")return t?`${S(e)}: ${t}`:S(e);let[n,s=""]=t.split("/"),r=n===o.game.name&&
o.item(s)?.title||S(s);return`${e==="buy"?"Bought":"Upgraded"}: ${r}`}var ri=o=>o.toLocaleString("en",{maximumFractionDigits:o<10?1:0});function tn(o,e,{about:t,next:n,controls:s}){let r=f=>o.skin.measuresOf(f,o.kinds),i=o.items.map(
({levels:f})=>r(f.at(-1)?.kind??"")),a=n?r(n):{},c=Object.entries(r(o.kindOf(e))).flatMap(([f,h])=>{let u=m("div","bar");X(u,h/Math.max(1,h,...i.map(A=>A[f]??0)));
let[w,x]=[ri(h),ri(a[f]??h)];return[m("span","caption",f),u,m("span","",w,m("span","gain",w===x?"":` \u2192 ${x}`))]}),l=m("header","",o.portraitOf(e),m("div","",
m("b","",e.title),t)),d=m("article","panel ware",l,m("div","measures",...c),m("footer","",...s));return d.dataset.item=e.name,d}var is=(o,e)=>o.filter(t=>t===e).length;function ii(o,e,{max:t,copies:n}){return is(o,e)>=n?n===1?"It is in your loadout":`At most ${n} of a kind`:o.length>=t?"\
Your loadout is full":void 0}var as=(o,e)=>o.filter((t,n)=>n!==e),ai=(o,e)=>[...o.slice(e,e+1),...as(o,e)];function go(o,e,t,n){let s={game:o.game.name,item:t.name,key:Et()},r=e==="buy"?"Buy ":"Upgrade ",i=H(`small bright ${e}`,()=>o.client.request(e,s),r,K(n)),a=n-o.
profile.balance;return ho(a>0,i,`You need ${a} more`)}var ci={name:"headquarters",title:"Headquarters",suits:({items:o})=>!!o?.length,open:o=>[new cs(o).element]},cs=class{constructor(e){this.visit=e;this.element=e.
live("stack",()=>this.#o())}visit;element;#e;get#t(){return this.#e??this.visit.career.loadout??[]}async#n(e){let{client:t,game:n,economy:s}=this.visit;if(this.#e=
e,this.element.replaceChildren(...this.#o()),!(e.length<s.loadout.min))try{await t.request("equip",{game:n.name,loadout:e})}catch(r){re(r),this.#e===e&&(this.#e=
void 0),this.element.replaceChildren(...this.#o())}}#o(){let{visit:e}=this;JSON.stringify(this.#e)===JSON.stringify(e.career.loadout)&&(this.#e=void 0);let{min:t,
max:n}=e.economy.loadout,{length:s}=this.#t,r=s<t?m("span","loss",`Add ${t-s} more. Until then you keep the loadout that you had.`):`You take these into battle.\
 ${this.#e?"Saving\u2026":""}`,i=Array.from({length:n},(c,l)=>this.#s(l)),a=e.items.filter(c=>e.levelOf(c)>0);return[J(`Loadout \xB7 ${s} of ${n}`,r),Object.assign(
m("div","cards slots",...i),{id:"loadout"}),J("What you own","An upgrade counts in every battle that takes loadouts."),m("div","wares",...a.map(c=>this.#r(c)))]}#s(e){
let t=this.#t,n=this.visit.item(t[e]);if(!n)return m("div","card vacant");let s=C("small remove",()=>this.#n(as(t,e)),"\xD7");Object.assign(s,{title:"Remove",ariaLabel:`\
Remove ${n.title}`});let r=e===0?m("span","tag","First"):C("small lead",()=>this.#n(ai(t,e)),"Put first"),i=m("div","card still",this.visit.portraitOf(n),n.title,
r,s);return i.dataset.item=n.name,i}#r(e){let{visit:t}=this,[n,s,r]=[this.#t,t.economy.loadout,t.levelOf(e)],i=e.levels[r],a=is(n,e.name),c=s.copies>1?`Add \xB7 ${a}\
 of ${s.copies}`:a?"Equipped":"Equip",l=ii(n,e.name,s),d=ho(!!l,C("small equip",()=>this.#n([...n,e.name]),c),l),f=i?go(t,"upgrade",e,i.price):m("span","faint",
r>1?"Top level":""),h=m("p","faint",e.levels.length>1?`Level ${r} of ${e.levels.length}`:e.description);return tn(t,e,{about:h,next:i?.kind,controls:[d,f]})}};var Lc=["When","Battle","Against","Outcome","#Length","#Earned","#Rating"],Bc={win:"gain",loss:"loss",forfeit:"loss"},li={name:"history",title:"History",open(o){
let{wins:e,draws:t,losses:n}=o.career;return[J("Match history",`Rated battles: ${e} won, ${t} drawn, ${n} lost.`),uo(Lc,"You have finished no battle yet.",async s=>{
let{battles:r,next:i}=await o.client.request("history",{game:o.game.name,before:s});return{rows:(r??[]).map(a=>$c(o,a)),next:i}})]}};function $c(o,e){let{quest:t,
opponents:n=[],outcome:s}=e,r=n.flatMap((a,c)=>[c>0?", ":"",Q(a)]),i=Object.entries(e.statistics??{}).map(([a,c])=>`${S(a)} ${c}`);return[fn(e.time),t?o.questTitle(
t):o.modeTitle(e.mode),r.length>0?m("span","",...r):m("span","faint","Bots"),Object.assign(m("span",Bc[s]??"",S(s)),{title:i.join(" \xB7 ")}),ye(e.seconds),K(e.
amount),e.rated?m("span","",`${e.rating} `,en(e.rating_change??0)):""]}var di={name:"leaderboard",title:"Leaderboard",open:({client:o,game:e,profile:t})=>[Qe(async()=>{let n=await o.request("leaderboard",{game:e.name,limit:100}),s=n.
leaders??[];n.own&&s.every(({id:a})=>a!==t.id)&&s.push(n.own);let r=new Jt(["#Place","Player","#Rating","#Won","#Drawn","#Lost"]);for(let a of s){let c=[a.rating,
a.wins,a.draws,a.losses].map(String);r.add([String(a.place),Q(a),...c],a.id===t.id?"own":"")}let i=n.own?`You are number ${n.own.place} of ${ae(n.count,"rated p\
layer")}.`:"Fight a ranked battle against a person to get a place.";return[J("Leaderboard",i),s.length>0?r.element:m("p","faint","Nobody has one yet.")]})]};var Ic=o=>Number.parseInt(o,10)*(o.endsWith("m")?60:1);function mi(o,e,t){let{name:n,type:s,choices:r,min:i=0,max:a=0}=o,c=m("b",""),l=document.createElement(r?
"select":"input");if(l instanceof HTMLSelectElement)l.append(...(r??[]).map(f=>new Option(S(f),f))),l.value=r?.includes(e)?e:o.default;else{let f=s==="time"?Ic(
e):Number(e),h=s==="time"&&(f-i)%30===0?30:1;Object.assign(l,{type:"range",min:i,max:a,step:h,value:f})}l.name=n;let d=()=>{t(s==="time"?`${l.value}s`:l.value),
r||k(c,s==="time"?ye(Number(l.value)):l.value)};return l.oninput=d,d(),m("label","",m("span","caption",o.title),c,l)}function fi(o,e){let t=new I(`choice:${o.game.name}:${e.name}`),n=m("div","stack"),s=a=>{let c=t.value,l={},d={game:o.game.name,mode:a.name,parameters:l},f=(e.sets.
includes("parameters")?a.parameters??[]:[]).map(x=>{let A=c?.mode===a.name?c.parameters?.[x.name]:void 0;return mi(x,A??x.default,$=>{l[x.name]=$,t.value=d})}),
h=x=>{d.vehicle=x,t.value=d},w=e.sets.includes("vehicle")&&a.kit!=="only"?Nc(o,a,c?.vehicle,h):a.kit?[Fc(o)]:[];t.value=d,hi(r,x=>x.mode===a.name),n.replaceChildren(
m("div","parameters",...f),...w,...e.finish(a,d))},r=e.modes.map(a=>{let c=o.skin.blurbs[a.name]??e.blurbOf?.(a)??"",l=C("card",()=>s(a),m("b","",a.title),c);return l.
dataset.mode=a.name,l}),i=e.modes.find(({name:a})=>a===t.value?.mode)??e.modes[0];return i&&s(i),[m("div","cards modes",...r),n]}function hi(o,e){for(let t of o)
t.ariaPressed=String(e(t.dataset))}function Nc(o,e,t,n){let s=e.vehicles??[],r=h=>e.kit?o.items.find(({levels:u})=>u[0]?.kind===h):void 0,i=(h,u=r(h))=>u?o.kindOf(
u):h,a=m("div",""),c=h=>{n(h),hi(l,u=>u.kind===h),a.replaceChildren(o.skin.factsOf(i(h),s.map(u=>i(u)),o.kinds))},l=s.map(h=>{let u=C("card",()=>c(h),o.skin.portraitOf(
i(h),o.kinds),S(h));return u.dataset.kind=h,u}),d=e.kit?o.item(o.career.loadout?.[0])?.levels[0]?.kind:t,f=s.find(h=>h===d)??s[0];return f&&c(f),[m("div","cards\
 vehicles",...l),a]}function Fc(o){let e=(o.career.loadout??[]).flatMap(r=>o.item(r)??[]),t=e.map(r=>m("div","card still",o.portraitOf(r),r.title)),n=C("small",
()=>o.host.go("headquarters"),"Change"),s=m("div","stack tight",m("span","caption","Your loadout"),m("div","cards slots",...t,n));return s.hidden=e.length===0,s}var ls=new I("link");function ds(o){let e=new URLSearchParams(o.split("#")[1]),t=e.get("team");return{code:e.get("join")??o.trim(),team:t?Number(t):void 0}}function pi(){
location.hash.startsWith("#join=")&&(ls.value=ds(location.hash),history.replaceState(null,"",location.pathname+location.search))}pi();addEventListener("hashchan\
ge",pi);function gi(o,e){let t=()=>{let[n,{standing:s}]=[ls.value,o];!n||!s||(ls.value=void 0,s.code?.toLowerCase()!==n.code.toLowerCase()&&o.request("enter",n).
catch(re))};o.on("standing",t),addEventListener("hashchange",t,{signal:e})}function yo(o,e){let t=`${location.origin}${location.pathname}${location.search}#join\
=${o}`,n=[ui("Into the smallest team",t)];e&&e.scene.teams>1&&n.push(ui("Into your team",`${t}&team=${e.team}`));let s=m("p","","Whoever opens a link takes a se\
at. The battle's code is ",m("b","",o),".");os("Invite to this battle",s,...n,m("div","actions",C("secondary",wt,"Done")))}function ui(o,e){let t=be({value:e,readOnly:!0,
onfocus:()=>t.select()}),n=H("secondary",()=>navigator.clipboard.writeText(e).then(()=>n.replaceChildren("Copied")),"Copy");return n.hidden=!isSecureContext,m("\
div","form",m("label","field",m("span","caption",o),t),n)}var yi=new I("way"),wi={name:"play",title:"Play",open(o){let e=m("div","stack"),t=n=>{yi.value=n.name,e.replaceChildren(...fi(o,n))};return[et(jc(o).filter(({modes:n})=>n.
length>0),yi.value,t),e]}};function jc(o){let{client:e,game:t}=o,n=t.modes??[],s=n.filter(a=>a.absence?.lapse_days),r=n.filter(a=>!s.includes(a)),i=r.filter(a=>!a.
ranked);return[{name:"quick",title:"Quick play",modes:i,sets:["parameters","vehicle"],finish:(a,c)=>[bo("Play",()=>$e(e,{way:"play",...c}),"Players who choose t\
he same mode and settings share a battle. ",...bi(o,a))]},{name:"ranked",title:"Ranked",modes:r.filter(a=>a.ranked),sets:[],blurbOf:({seats:a,teams:c})=>a===c?ae(
a,"player"):`${ae(c,"team")} of ${a/c}`,finish:a=>[bo("Find a match",()=>$e(e,{way:"queue",game:t.name,mode:a.name}),`You wait at least ${Te((a.ranked?.wait_ms??
0)/1e3)} for players of your rating. `,...bi(o,a))]},{name:"private",title:"Private battle",modes:i,sets:["parameters"],finish(a,{mode:c,parameters:l}){let d=async()=>{
let{code:h}=await e.request("open",{game:t.name,mode:c,parameters:l});e.battle||await e.next("battle"),yo(h,e.battle)},f=be({name:"code",ariaLabel:"A code or a \
link",placeholder:"Or enter a friend's code",required:!0});return[bo("Open",d,"It starts at once, and you get a link to share. It pays nothing and changes no ra\
ting."),le({id:"enter",label:"Enter"},({code:h=""})=>e.request("enter",ds(h)),f)]}},...s.map(a=>({name:`world-${a.name}`,title:a.title,modes:[a],sets:["paramete\
rs","vehicle"],finish:(c,l)=>[bo("Enter",()=>$e(e,{way:"play",...l}),`Come and go at will. Your place is kept for at least ${ae(c.absence?.lapse_days??0,"day")}\
.`)]}))]}function bo(o,e,...t){return m("div","start",Object.assign(H("primary",e,o),{id:"play"}),m("p","faint",...t))}function bi({economy:o},{name:e}){let t=o.
rewards?.find(({mode:n})=>n===e);return t?["A win pays ",K(t.win),t.bonuses?.length?" and bonuses.":"."]:[]}var vi={name:"shop",title:"Shop",suits:({items:o})=>o?.some(({price:e})=>e>0)??!1,open:o=>[J("Shop","What you buy is yours to equip and upgrade at headquarters."),
o.live("wares",()=>o.items.filter(({starter:e})=>!e).map(e=>Hc(o,e)))]};function Hc(o,e){let t=o.economy.quests?.find(r=>r.item===e.name),n=m("p","faint",e.description);
if(o.levelOf(e)>0){let r=C("small",()=>o.host.go("headquarters"),"Equip");return tn(o,e,{about:n,controls:[m("span","gain","Owned"),r]})}let s=m("span","faint",
t?`Prize of \u201C${t.title}\u201D`:e.price?"":"Not for sale");return tn(o,e,{about:n,controls:[s,e.price?go(o,"buy",e,e.price):""]})}var qc=3e3,_c={free:"",inviting:"Busy",invited:"Busy",queued:"In a queue"};function ki(o,e,t){let n=new fs(o,e),s=setInterval(()=>n.refresh(),qc);t.addEventListener(
"abort",()=>clearInterval(s))}var fs=class{constructor(e,t){this.client=e;this.game=t;e.on("friends",r=>this.#s(r)),e.on("standing",()=>{this.#r(),this.refresh()});
let n=be({name:"name",ariaLabel:"A friend's name",placeholder:"Add a friend by name",required:!0}),s=async({name:r=""})=>this.#s(await e.request("befriend",{name:r}));
p("befriend").replaceChildren(le({id:"add-friend",label:"Add",look:"small"},s,n)),p("people").replaceChildren()}client;game;#e={count:0,players:[]};#t={friends:[],
asked:[],asking:[]};#n="";#o=!1;async refresh(){if(!(this.#o||p("hub").hidden||document.hidden)){this.#o=!0;try{this.#e=await this.client.request("online"),this.#s(
await this.client.request("friends"))}catch{}this.#o=!1}}#s(e){this.#t=e,this.#r()}#r(){let[e,t,n]=[this.#t.friends??[],this.#t.asked??[],this.#t.asking??[]],s=new Set(
[this.client.welcome?.player.id,...e.map(({id:d})=>d)]),r=(this.#e.players??[]).filter(({id:d})=>!s.has(d)).sort(xi);e.sort(xi);let i=JSON.stringify([e,t,n,r,this.#e.
count,this.client.standing?.state]);if(i===this.#n)return;this.#n=i;let a=new Set([...t,...n].map(({id:d})=>d)),c=(d,f)=>f.length>0?[m("li","caption",d),...f]:[],
l=r.map(d=>this.#i(d,a.has(d.id)?"":this.#a("befriend",d,"Befriend")));p("people").replaceChildren(...c("Friend requests",n.map(d=>ms(d,"",this.#a("befriend",d,
"Accept"),this.#a("unfriend",d,"Refuse")))),...c("Friends",[...e.map(d=>this.#i(d,this.#c(d))),...t.map(d=>ms(d,"",m("span","faint","Asked"),this.#a("unfriend",
d,"Withdraw")))]),m("li","caption",`Online \xB7 ${this.#e.count||1}`),...l.length>0?l:[m("li","faint",e.length>0?"No strangers here.":"Nobody else is here yet.")])}#i(e,t){
let{client:n,game:s}=this,r=()=>n.request("invite",{player:e.id,game:s()?.name}),a=e.state==="free"&&n.standing?.state==="free"&&s()?.modes?.some(c=>c.ranked)?H(
"small bright invite",r,"Invite"):m("span","faint",_c[e.state]??S(e.state));return ms(e,e.state,a,t)}#a(e,{id:t},n){return H(`small ${e}`,async()=>this.#s(await this.
client.request(e,{player:t})),n)}#c({id:e,name:t}){let n=()=>this.client.request("unfriend",{player:e}).then(r=>this.#s(r),re),s=C("small",()=>vt("Remove this f\
riend?",t,"Remove",n),"\xD7");return Object.assign(s,{title:"Remove",ariaLabel:"Remove"})}},xi=(o,e)=>+(o.state==="offline")-+(e.state==="offline")||o.name.localeCompare(
e.name)||o.id.localeCompare(e.id);function ms(o,e,...t){let n=m("li","person",Q(o),...t);return Object.assign(n.dataset,{player:o.id,state:e}),n}var zc={rating:0,wins:0,draws:0,losses:0,items:{},loadout:[],quests:{},next_grant:0},wo=class{constructor(e,t,n,s,r,i){this.client=e;this.game=t;this.economy=n;
this.host=s;this.signal=r;this.profile=i;this.skin=yt(t.name),this.kinds={...t.kinds,...n.kinds},this.items=n.items??[],e.on("profile",a=>Object.assign(this,{profile:a}),
r)}client;game;economy;host;signal;profile;skin;kinds;items;get career(){return this.profile.careers?.[this.game.name]??zc}live(e,t){let n=m("div",e,...t()),s=JSON.
stringify(this.profile),r=()=>{s!==JSON.stringify(this.profile)&&n.replaceChildren(...t()),s=JSON.stringify(this.profile)};return this.client.on("profile",r,this.
signal),n}item(e){return this.items.find(t=>t.name===e)}levelOf(e){return this.career.items?.[e.name]??0}kindOf(e){return(e.levels[this.levelOf(e)-1]??e.levels[0])?.
kind??e.name}portraitOf(e){return this.skin.portraitOf(this.kindOf(e),this.kinds)}modeTitle(e){return this.game.modes?.find(t=>t.name===e)?.title??S(e)}questTitle(e){
return this.economy.quests?.find(t=>t.name===e)?.title??S(e)}};var Vc=[wi,ni,ci,vi,si,di,li,ss],Pi=new I("page"),vo=class{constructor(e,t,n){this.client=e;this.signOut=t;e.on("profile",()=>this.#r()),e.on("battle",({scene:r})=>{
kn(r.game,this.#n),this.#s()}),n.addEventListener("abort",()=>this.#s()),ki(e,()=>this.#o,n);let s=new bt(e,p("lobby-lines"));e.on("chat",r=>r.channel==="lobby"&&
s.hear(r)),p("lobby-say").onsubmit=r=>{r.preventDefault(),s.say("lobby",p("lobby-line"))},p("player").onclick=()=>this.go(ss.name)}client;signOut;#e=new AbortController;#t=0;show(){
let e=this.#o;e&&kn(e.name,this.#n),this.#s(),ne("hub"),Kt(e),this.#r(),this.#i(),p("pages").replaceChildren(),p("lobby-lines").scrollTop=p("lobby-lines").scrollHeight;
let t=this.#t,n=async()=>{if(!e)throw new Error("this server lists no game");let s=await this.client.request("catalog",{game:e.name});return this.client.profile||
await this.client.next("profile"),t===this.#t&&this.#a(e,s),[]};p("page").replaceChildren(Qe(n))}go(e){p("pages").querySelector(`[data-tab=${e}]`)?.click()}get#n(){
return this.client.welcome?.games??[]}get#o(){return _s(this.#n)}#s(){this.#t++,this.#e.abort()}#r(){let{profile:e,welcome:t}=this.client,n=e??t?.player;p("play\
er").replaceChildren(n?Q(n):"",e?.guest?m("span","tag","Guest"):""),p("balance").replaceChildren(e?K(e.balance):""),k(p("rating"),String(e?.careers?.[this.#o?.name??
""]?.rating??""))}#i(){let e=n=>{n!==this.#o?.name&&(kn(n,this.#n),this.show(),p("games").querySelector("[aria-pressed=true]")?.focus())},t=this.#n.map(({name:n,
title:s})=>{let r=C("",()=>e(n),s);return r.dataset.game=n,r.ariaPressed=String(n===this.#o?.name),r});p("games").replaceChildren(...t),p("games").hidden=t.length<
2}#a(e,t){let n=r=>{let{client:i}=this;i.profile&&(Pi.value=p("page").dataset.page=r.name,this.#e.abort(),this.#e=new AbortController,p("page").replaceChildren(
...r.open(new wo(i,e,t,this,this.#e.signal,i.profile))),p("page").scrollTop=0)},s=Vc.filter(r=>r.suits?.(t)??!0);p("pages").replaceChildren(et(s,Pi.value,n))}};var Wc=900,Uc=24,xo=class{muted=!1;listener={x:0,y:0};#e;#t;#n=0;unlock(){if(this.#e)return;let e=new AudioContext,t=new DynamicsCompressorNode(e);t.connect(e.destination);
let n=new AudioBuffer({length:e.sampleRate*2,sampleRate:e.sampleRate});n.getChannelData(0).set(Float32Array.from({length:n.length},()=>_(-1,1))),this.#e={context:e,
output:t,noise:n}}chime(...e){for(let[t,n]of e.entries())this.play({wave:"triangle",hertz:[n,n],seconds:.3,volume:.15,delay:t*.08})}buzz(){this.play({wave:"squa\
re",hertz:[140,110],seconds:.18,volume:.08})}hum(e,t,n){if(this.#e?.context.state!=="running"||this.muted)return;let{context:s,output:r}=this.#e;if(!this.#t){this.#t=
{tone:new OscillatorNode(s),level:new GainNode(s,{gain:0})};let l=new BiquadFilterNode(s,{frequency:420});this.#t.tone.connect(l).connect(this.#t.level).connect(
r),this.#t.tone.start()}let[{tone:i,level:a},c]=[this.#t,s.currentTime];i.type=e,i.frequency.setTargetAtTime(t,c,.1),a.gain.cancelScheduledValues(c).setTargetAtTime(
n,c,.1),a.gain.setTargetAtTime(0,c+.3,.1)}play({wave:e,hertz:t,seconds:n,volume:s,delay:r=0},i=this.listener){let a=s*P(1-L(i,this.listener)/Wc)**2;if(!this.#e||
this.muted||document.hidden||a<.005||this.#n>=Uc)return;let{context:c,output:l,noise:d}=this.#e,f=c.currentTime+r,h=($,j,Xe)=>$.setValueAtTime(j,f).exponentialRampToValueAtTime(
Xe,f+n),u=e==="noise"?new AudioBufferSourceNode(c,{buffer:d,playbackRate:_(.8,1.2)}):new OscillatorNode(c,{type:e}),w=new BiquadFilterNode(c,{frequency:6e3}),x=new GainNode(
c),A=new StereoPannerNode(c,{pan:P((i.x-this.listener.x)/500,-1,1)});h(u instanceof OscillatorNode?u.frequency:w.frequency,...t),h(x.gain,a,.001),u.connect(w).connect(
x).connect(A).connect(l),this.#n++,u.onended=()=>this.#n--,u.start(f),u.stop(f+n)}};var Ie=new xo,Mi=new I("muted");function hs(o){Ie.muted=Mi.value=o,k(p("mute"),o?"Sound off":"Sound on")}hs(Mi.value??!1);p("mute").onclick=()=>hs(!Ie.muted);addEventListener(
"keydown",o=>{!p("hud").hidden&&o.key.toLowerCase()==="m"&&!o.repeat&&hs(!Ie.muted)});for(let o of["pointerdown","keydown"])addEventListener(o,()=>Ie.unlock());var Dc={declined:"Your invitation was declined.",cancelled:"The invitation was withdrawn.",timeout:"The invitation has lapsed.",offline:"The other player has go\
ne offline.",no_battle:"The battle could not be started. Please try again."},us=new I("queued-at");function Ti(o,e){let t=p("standing"),n=m("b","waited"),s=()=>k(
n,ye(Math.floor((Date.now()-(us.value??Date.now()))/1e3))),r=setInterval(s,500);o.on("standing",i=>{let{state:a,cause:c}=i;us.value=a==="queued"?us.value??Date.
now():void 0,s(),c&&!t.hidden&&fe(Dc[c]??S(c)),a==="invited"&&Ie.chime(660,880),t.dataset.state=a,t.replaceChildren(...Gc(o,i,n)),t.hidden=!t.hasChildNodes()}),
e.addEventListener("abort",()=>{clearInterval(r),t.hidden=!0})}function Gc(o,{state:e,other:t,...n},s){let r=o.welcome?.games??[],i=r.find(({name:h})=>h===n.game),
a=i?.modes?.find(({name:h})=>h===n.mode),c=a?.title??S(n.mode??""),l=i&&r.length>1?`${i.title} \xB7 ${c}`:c,d=(...h)=>m("div","",m("span","caption",l),m("p","",
...h)),f=h=>H("secondary cancel",()=>o.request("cancel"),h);if(e==="queued"){let h=a?.ranked?`Bots fill in after ${Te(a.ranked.bots_after_ms/1e3)}.`:"";return[s,
d("Looking for players of your rating. ",m("span","faint",h)),f("Cancel")]}if(t&&e==="inviting")return[d("Waiting for ",Q(t)," to answer\u2026"),f("Withdraw")];
if(t&&e==="invited"){let h=H("primary accept",()=>o.request("accept",{player:t.id}),"Accept");return[d(Q(t)," invites you to a battle."),m("div","actions",f("De\
cline"),h)]}return[]}var ko=class{constructor(e,t,n,s){this.client=e;this.camera=t;this.minimap=n;let r=(i,a)=>addEventListener(i,a,{signal:s});r("keydown",i=>{this.shift=i.shiftKey,
!i.ctrlKey&&!i.metaKey&&!i.altKey&&this.#r(i.code)&&i.preventDefault()}),r("keyup",i=>{this.shift=i.shiftKey,this.#i(i.code)}),r("mousemove",i=>this.#o(i)),r("m\
ousedown",i=>{i.preventDefault(),this.#o(i),i.target===t.canvas&&this.#r(`Mouse${i.button}`),i.target===n&&this.#s(i)}),r("mouseup",i=>{this.#o(i),this.#i(`Mous\
e${i.button}`)}),r("wheel",({deltaY:i})=>i&&this.bindings?.actionFor(i<0?"WheelUp":"WheelDown")?.()),r("contextmenu",i=>i.preventDefault()),r("blur",()=>{this.shift=
!1,this.#i(...this.#n.keys())})}client;camera;minimap;bindings;shift=!1;#e={x:innerWidth/2,y:innerHeight/3};#t;#n=new Map;get held(){return[...this.#n.values()].
flatMap(e=>e??[])}get pointer(){return this.#t??this.camera.toMap(this.#e)}aim(){let{x:e,y:t}=this.pointer;this.client.battle?.controls.aim(e,t)}#o(e){this.#e={
x:e.clientX,y:e.clientY},this.shift=e.shiftKey,this.aim()}#s({offsetX:e,offsetY:t,button:n}){let{width:s=0,height:r=0}=this.client.battle?.terrain??{};this.#t={
x:e/this.minimap.clientWidth*s,y:t/this.minimap.clientHeight*r},this.bindings?.actionFor(`Minimap${n}`)?.(),this.#t=void 0}#r(e){if(this.#n.has(e))return!0;let t=this.
bindings?.actionFor(e),n=t?void 0:this.bindings?.held[e];return!t&&!n?!1:(this.#n.set(e,n),this.client.battle?.controls.hold(...this.held),t?.(),!0)}#i(...e){for(let t of e)
this.#n.delete(t)&&this.bindings?.release(t);this.client.battle?.controls.hold(...this.held)}};var Kc=12,Po=class{constructor(e,t,n){this.battle=e;this.view=t;this.sound=n;let s=Array.from({length:e.scene.unseated_teams??0},(a,c)=>e.scene.teams+c);this.#e=
[...jt(e),...s].map(a=>({team:a,name:m("span","caption",ct(e,a)),value:m("b",""),bar:m("div","bar")}));let[r="",...i]=this.#e.map(({team:a,name:c,value:l,bar:d})=>_e(
m("div","score",c,l,d),ke(e,a)));p("scores").replaceChildren(r,p("clock"),...i)}battle;view;sound;#e;#t="";#n;#o=[];#s=0;#r=Number.NEGATIVE_INFINITY;update(){let{
view:e}=this,[[t],[n]]=[e.having("match.ends_at"),e.having("waves.wave")],[s,r]=[t?.get("match.ends_at"),t?.get("match.score_limit")];k(p("time"),s?ye(e.secondsUntil(
s)):"\u221E");for(let{team:c,name:l,value:d,bar:f}of this.#e){let h=e.having("score.points").find(x=>x.team===c)?.get("score.points")??0,u=this.#i(c),w=c>=this.
battle.scene.teams;f.parentElement?.toggleAttribute("hidden",w&&!n),n&&w?(k(l,"Wave"),k(d,`${n.get("waves.wave")} / ${n.get("waves.total")}`),X(f,n.get("waves.w\
ave")/n.get("waves.total",1))):u!==void 0?(k(l,c===this.battle.team?"Our base":"Their base"),k(d,`${Math.ceil(u*100)}%`),X(f,u)):(k(d,String(h)),X(f,r?h/r:0))}let i=this.#i(
this.battle.team),a=n?"Hold the base":i!==void 0?"Destroy their base":r?`First to ${r}`:"";a&&a!==this.#t&&Se(a),this.#t=a,k(p("goal"),n?this.#c(n):i!==void 0?this.#a():
a),this.#l(),this.#d(i??0)}#i(e){let t=this.view.having("garrison.fallen").find(r=>r.team===e),n=t?.kind.traits.garrison?.base??"";if(!t||!this.battle.catalog[n]?.
health)return;let s=this.view.having("health.points").find(r=>r.team===e&&r.kind.name===n);return t.get("garrison.fallen")?0:s?xe(s):1}#a(){let e=this.view.having(
"score.points");return`Points ${jt(this.battle).map(n=>e.find(s=>s.team===n)?.get("score.points")).join(" : ")}`}#c(e){let[t,n,s]=[e.get("waves.wave"),e.get("wa\
ves.alive"),e.get("waves.next_at")];return t>(this.#n??t)&&(Se(t===e.get("waves.total")?"The last wave":`Wave ${t}`),this.sound.chime(392,311,262)),this.#n=t,n||
!s?`${n} attacking`:`Next wave in ${ye(this.view.secondsUntil(s))}`}#l(){let e=Wn(this.battle,this.view),t=e.map(({holder:n})=>n);if(!(t.join()===this.#o.join()&&
p("outposts").childElementCount===t.length)){for(let[n,s]of this.#o.entries()){if(s===t[n]||![s,t[n]].includes(this.battle.team))continue;let r=s!==this.battle.
team;Se(r?"Outpost taken":"Outpost lost"),this.sound.chime(...r?[440,660]:[440,330])}this.#o=t,p("outposts").replaceChildren(...e.map(({color:n})=>_e(m("i",""),
n)))}}#d(e){e<this.#s&&-this.view.secondsUntil(this.#r)>Kc&&(this.#r=this.view.tick,Se("Our base is under attack"),this.sound.chime(622,440,622,440)),this.#s=e}};var Mo=["kills","deaths","damage"],Si="record.";function To(o){let e=[],t=[];for(let n of o.entities.values()){n.has("score.points")&&(e[n.team]=n.get("score.po\
ints"));let s=[...n.kind.slots.keys()].filter(r=>r.startsWith(Si));s.length!==0&&(t[n.seat]=Object.fromEntries(s.map(r=>[r.slice(Si.length),n.get(r)])))}return{
scores:e,seats:t}}function So(o,{scores:e,seats:t}){let n=new Set(t?.flatMap(l=>Object.keys(l??{})));n.delete("forfeited");let s=l=>Mo.includes(l)?Mo.indexOf(l):
Mo.length,r=[...n].filter(l=>Mo.includes(l)||t?.some(d=>d?.[l])).sort((l,d)=>s(l)-s(d)),i=(l,d="")=>t?.[l]?.[d]??0,a=(l,d,f)=>m("tr",d,...f.map(h=>m(l,"",h))),c=o.
scene.parameters?.bots!=="off"&&!o.scene.absence?.lapse_days;return jt(o).map(l=>{let d=Array.from({length:o.scene.seats},(u,w)=>w).filter(u=>o.teamOf(u)===l&&(c||
o.roster.has(u)||i(u,"deaths")>0)).sort((u,w)=>i(w,r[0])-i(u,r[0])).map(u=>{let w=o.roster.get(u),x=w?.forfeited||i(u,"forfeited")?" (gave up)":w?.away?" (away)":
"",A=u===o.seat?"own":w?"":"bot";return a("td",A,[Ee(o,u)+x,...r.map($=>String(i(u,$)))])}),f=m("caption","",ct(o,l),m("b","",String(e?.[l]??0))),h=m("table","",
f,a("th","",["Player",...r.map(S)]),...d);return _e(h,ke(o,l))})}var Yc=5,Jc=7e3,Oo=class{constructor(e,t,n){this.battle=e;this.view=t;this.sound=n;this.#e=new Po(e,t,n),p("feed").replaceChildren(),k(p("fate"),"Get ready"),t.
on("event",s=>this.#o(s))}battle;view;sound;#e;#t="";update(e,t){let{view:n}=this;k(p("ping"),e===void 0?"":`${e} ms`),this.#e.update(),this.#n(t);let s=n.having(
"controls.driven").some(i=>i.get("controls.driven")),r=n.having("spawner.respawn_at")[0]?.get("spawner.respawn_at");p("respawn").toggleAttribute("hidden",s||!r),
k(p("countdown"),`Back in ${Math.max(1,Math.ceil(n.secondsUntil(r??0)))}`)}#n(e){if(p("scoreboard").toggleAttribute("hidden",!e),!e)return;let t=To(this.view),n=JSON.
stringify([t,...this.battle.roster]);n!==this.#t&&p("scoreboard").replaceChildren(...So(this.battle,t)),this.#t=n}#o({name:e,values:{killer:t=-1,victim:n=-1,reason:s=0,
amount:r=0}}){e==="hurt"&&p("wound").animate({opacity:[Math.min(1,.3+r/120),0]},450),e==="killed"&&n>=0&&this.#s(t,n),!(e!=="place_refused"&&e!=="order_refused")&&
(Se((e==="place_refused"?Br:Nr)[s]??"Refused"),this.sound.buzz())}#s(e,t){let{battle:n}=this,s=e<0||e===t,r=l=>_e(m("b","",Ee(n,l)),Us(n,l)),i=s?[r(t)," was des\
troyed"]:[r(e)," destroyed ",r(t)],a=m("li",e===n.seat||t===n.seat?"own":"",...i),c=p("feed");c.append(a),c.childElementCount>Yc&&c.firstElementChild?.remove(),
setTimeout(()=>a.remove(),Jc),t===n.seat?k(p("fate"),s?"Destroyed":`Destroyed by ${Ee(n,e)}`):e===n.seat&&(Se(`${Ee(n,t)} destroyed`),this.sound.chime(523,659,784))}};var Qc=.026;function Oi(o,e,t,n,s,r){let i=new Bt(e.view),a=p("panels");a.replaceChildren();let c=yt(e.scene.game).open({battle:e,view:i,camera:n,sound:s,input:t,
panels:a}),l=new Oo(e,i,s);t.bindings=c.bindings;let d=performance.now(),f=0;function h(u){if(r.aborted)return;requestAnimationFrame(h);let w=P((u-d)/1e3,0,.1);
d=u,f=q(f,w,.02),f>Qc&&(n.pixelBudget=n.canvas.width*n.canvas.height/2,f=0),n.fit(),i.advance(u),c.frame(w),t.aim(),l.update(o.ping,t.held.includes("scoreboard"))}
ne("battle"),requestAnimationFrame(h)}function Ci(o,e){let t=new bt(o,p("battle-lines")),[n,s]=[p("battle-say"),p("battle-line")],r="battle",i=l=>{r=l,k(p("battle-channel"),l==="team"?"Team":"All"),
n.hidden=!1,s.focus()},a=()=>{n.hidden=!0,s.blur()};a(),o.on("chat",l=>l.channel!=="lobby"&&t.hear(l),e);let c=l=>{!l.code.endsWith("Enter")||l.repeat||(l.preventDefault(),
i(l.shiftKey?"team":"battle"))};addEventListener("keydown",c,{signal:e}),addEventListener("mousedown",a,{signal:e}),n.onmousedown=l=>l.stopPropagation(),n.onkeydown=
l=>{l.stopPropagation(),l.key==="Escape"&&a(),l.key==="Tab"&&(l.preventDefault(),i(r==="team"?"battle":"team"))},n.onsubmit=l=>{l.preventDefault(),t.say(r,s),a()}}function Ei(o,{result:e,reason:t,message:n}){let s=e?.winner??-1,i=e?s<0?"Draw":s===o.team?"Victory":"Defeat":t==="forfeited"?"Surrendered":"Battle stopped";k(p(
"verdict"),i),p("verdict").dataset.verdict=i,k(p("verdict-detail"),n??(s<0?"":`${ct(o,s)} ${s<o.scene.teams?"hold":"take"} the field`)),p("results").replaceChildren(
...So(o,e??To(o.view))),ne("result")}function Pe(o,e,...t){k(p("problem"),o),k(p("problem-detail"),e),p("remedies").replaceChildren(...t.map(([n,s],r)=>C(r?"sec\
ondary":"primary",()=>s(),n))),ne("problem")}function Ai({code:o,reason:e,refusal:t},n,s){if(o===ge.wrongProtocol)Pe("This page is out of date","The server runs\
 another version.",["Reload",()=>location.reload()]);else if(o===ge.replaced)Pe("Playing elsewhere","Another window or device took over this player.",["Play her\
e",n],["Play as somebody else",s]);else if(o===ge.banned){let r=jo(t?.message??e,t?.retry_after);Pe("This account is banned",r,["Try again",n],["Use another acc\
ount",s])}else if(o===ge.kicked)Pe("Removed by an operator",e,["Come back",n]);else if(t)Pe("Not signed in",ce(new G(t)),["Try again",n]);else{let r=e?`The conn\
ection closed: ${e}.`:"The server cannot be reached.";Pe("Connection lost",r,["Reconnect",n])}}function Ri(o,e){let t=()=>{let n=o.battle?.roster.get(o.battle.seat)?.at_stake??!1;p("leave").hidden=n,p("surrender").hidden=!n,p("share").hidden=!o.standing?.
code};t(),o.on("roster",t,e),o.on("standing",t,e),e.addEventListener("abort",wt),p("leave").onclick=()=>o.leave(),p("share").onclick=()=>yo(o.standing?.code??"",
o.battle),p("surrender").onclick=()=>vt("Surrender?","It counts as a loss, and you earn nothing.","Surrender",()=>o.surrender())}var Co=new I("battle"),Li=()=>Co.value,Eo=class{constructor(e,t,n){this.client=e;this.showHub=t;e.on("battle",s=>this.#s(s)),e.on("ended",s=>this.#i(s)),e.on("r\
efused",s=>this.#a(s)),e.on("reward",s=>this.#c(s)),e.on("standing",({other:s,code:r})=>{(s||r)&&(Qt.value=void 0)}),n.addEventListener("abort",()=>this.#r()),p(
"change").onclick=t,p("again").onclick=()=>this.#o()}client;showHub;#e;#t;#n;begin(){Co.value=void 0,Xt.value?this.#o():this.showHub()}#o(){let e=Qt.value;e?.way!==
"play"&&this.showHub(),e&&$e(this.client,e).catch(re)}#s(e){let{client:t}=this;if(e.id!==this.#n&&p("reward").replaceChildren(),Co.value=this.#n=e.id,Xt.value=void 0,
!this.#e){let n=new AbortController;this.#e={input:new ko(t,fo,p("minimap"),n.signal),stop:n},Ci(t,n.signal),Ri(t,n.signal)}this.#t?.stop.abort(),this.#t={battle:e,
stop:new AbortController},Oi(t,e,this.#e.input,fo,Ie,this.#t.stop.signal)}#r(){let e=this.#t?.battle;return this.#t?.stop.abort(),this.#e?.stop.abort(),this.#t=
this.#e=void 0,e}#i(e){Co.value=void 0;let t=this.#r();if(p("again").hidden=!Qt.value,t&&e.reason!=="left"){Ei(t,e);return}this.showHub(),e.message&&fe(ze(e.message))}#a({
code:e,message:t}){Xt.value=void 0,!this.#e&&(/^(unknown|bad)_/.test(e)?Pe("No such battle",ze(t),["Choose again",this.showHub]):Pe("No seat",ze(t),["Try again",
()=>this.#o()],["Back",this.showHub]))}#c(e){e.battle===this.#n&&p("reward").replaceChildren(...oi(e))}};var ps=o=>o.querySelector("meta[name=build]")?.content,Ao,gs;function ys(o){clearTimeout(gs),Ao=o===ps(document)?void 0:o,o===ps(document)&&sessionStorage.removeItem(
"reloaded"),Ao&&Bi(Ao)}async function Bi(o){let e=await Xc();o===Ao&&(clearTimeout(gs),e===o&&Date.now()-Number(sessionStorage.getItem("reloaded"))>6e4?(sessionStorage.
setItem("reloaded",String(Date.now())),location.reload()):gs=setTimeout(()=>Bi(o),3e3))}async function Xc(){try{let o=await fetch(location.href,{cache:"no-store",
signal:AbortSignal.timeout(3e3)});return ps(new DOMParser().parseFromString(await o.text(),"text/html"))}catch{return}}function bs(o){let e=new URL("ws",location.href).href.replace(/^http/,"ws"),t=new At({url:e,...o});Object.assign(window,{fogline:t});let n=new AbortController;n.
signal.onabort=()=>{t.close(),_o(),Ho(void 0),ys(void 0)};let s=c=>{n.abort(),js(),nn(c)},r=new vo(t,s,n.signal),i=new Eo(t,()=>r.show(),n.signal);Ti(t,n.signal),
gi(t,n.signal);let a=()=>Fs(t);t.on("tokens",a),t.on("profile",a),t.on("announcement",Ns);for(let c of["welcome","reconnected"])t.on(c,({page:l})=>ys(l));for(let c of[
"reconnecting","reconnected","paused","ended"])t.on(c,()=>Ho(t));return new Promise((c,l)=>{t.on("welcome",()=>{o.battle||i.begin(),c(t)}),t.on("closed",d=>{n.abort(),
!t.welcome&&!o.token&&d.code!==ge.wrongProtocol?l(Zc(d)):d.refusal?.code==="bad_token"?s("You have been signed out. Please sign in again."):Ai(d,ws,nn)})})}var Zc=({
refusal:o,reason:e})=>new G(o??{code:"unavailable",message:e||"the server cannot be reached"});async function ws(){let o=Nt();if(!o)return void nn();let e=Li();
return ne(e?"returning":"connecting"),bs({token:o.token,refreshToken:o.refresh_token,battle:e})}function nn(o){Vo({notice:o,signIn:bs,kept:Nt(),resume:ws}),Kt()}
async function el(){let o=Hs(),e=Nt();if(o?.purpose==="sign_in")ne("connecting"),await o.login.then(t=>bs({login:t})).catch(t=>{nn(),re(t)});else if(e&&wn(e))nn();else{
let[t,n]=await Promise.all([ws(),o?.login]);if(!t||!n)return;await t.request("link",n),fe("You can now sign in to this account from anywhere.")}}el().catch(re);
