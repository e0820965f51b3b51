var G=1;var re="/signin";var Ce=-1,Oe=-2;function k(i,t){let e=i.per||1;return i.unit==="px/tick"?e*t/1e3:i.unit==="turn"?e/360:e}var C=class{name;traits;placedBy;slots=new Map;constructor(t,e){this.name=
t.name,this.traits=t.traits??{};let s=t.fields?.filter(({name:n,unit:r})=>r==="px"&&/^\w+\.x$/.test(n))??[];this.placedBy=(s.find(({name:n})=>n==="body.x")??s[0])?.
name.slice(0,-2);for(let n of[!1,!0])for(let[r,o]of((n?t.private:t.fields)??[]).entries()){let a=o.smooth||o.unit==="px"||o.unit==="turn";this.slots.set(o.name,
{field:o,index:r,isPrivate:n,continuous:a,steps:k(o,e)})}}};var oe=(i,t,e,s)=>J(16,[i,t],[e,s]),ae=(i,t,e)=>J(17,[i,t],e),ce=(i,t,e,s)=>J(18,[],[i,t,e,s]);function J(i,t,e){let s=e.map(n=>n<<1^n>>31);return Uint8Array.from(
[i,...[...t,...s].flatMap(he)])}function he(i){return i>>>7?[i&127|128,...he(i>>>7)]:[i]}var de=32,U=class{constructor(t,e){this.scene=t;this.send=e;this.#c=setInterval(()=>{this.#a+=t.tick_ms,(this.#i||this.#a+t.tick_ms>250)&&this.#m(),this.#r&&this.#o&&
(this.#o=!this.#d(ce(...this.#r)))},t.tick_ms)}scene;send;#e=0;#t=0;#s=0;#n=0;#i=!1;#r;#o=!1;#a=0;#c;hold(...t){let e=this.#h(t);e!==this.#t&&(this.#t=e,this.#m())}aim(t,e){
this.#i||=Math.round(t)!==this.#s||Math.round(e)!==this.#n,this.#s=Math.round(t),this.#n=Math.round(e)}look(t,e,s,n){if(!this.scene.map.region)return;let r=a=>Math.
round(a/de)*de,o=[r(t),r(e),r(Math.abs(s)),r(Math.abs(n))];this.#o||=o.some((a,c)=>a!==this.#r?.[c]),this.#r=o}command(t,e={},s=[]){let n=this.scene.schema.commands??
[],r=n.findIndex(h=>h.name===t);if(r<0)return!1;let o=n[r]?.fields??[],a=o.map(h=>Math.round((e[h.name]??0)*k(h,this.scene.tick_ms))),c=n[r]?.list;return s.length>
(c?64-o.length:0)?!1:(c&&a.push(...s.map(h=>Math.round(h*k(c,this.scene.tick_ms)))),this.#d(ae(++this.#e,r,a)))}resume(t){this.#t=this.#h(t.scene.schema.keys?.filter(
(e,s)=>t.#t&1<<s)??[]),this.#e=0,this.aim(t.#s,t.#n),this.#r=t.#r,this.#o=!0,this.#m()}stop(){clearInterval(this.#c),this.#c=void 0}#h(t){return this.scene.schema.
keys?.reduce((e,s,n)=>t.includes(s)?e|1<<n:e,0)??0}#m(){this.#i=!1,this.#a=0,this.#d(oe(++this.#e,this.#t,this.#s,this.#n))}#d(t){return this.#c!==void 0&&this.
send(t)}};var O=class i{constructor(t,e,s,n,r=[],o=new Uint8Array){this.width=t;this.height=e;this.cell=s;this.heights=n;this.textures=r;this.ground=o;this.columns=Math.ceil(
t/s),this.rows=Math.ceil(e/s)}width;height;cell;heights;textures;ground;columns;rows;static of(t){let e=s=>Uint8Array.from(atob(s??""),n=>n.charCodeAt(0));return new i(
t.width,t.height,t.cell,e(t.heights),t.textures,e(t.ground))}cellHeight(t,e){return this.heights[this.#e(t,e)]??0}textureAt(t,e){return this.textures[this.ground[this.#e(
Math.floor(t/this.cell),Math.floor(e/this.cell))]??0]}nearest({x:t,y:e}){return{x:Math.max(0,Math.min(this.width,t)),y:Math.max(0,Math.min(this.height,e))}}clears(t,e){
let s=Math.ceil(Math.hypot(e.x-t.x,e.y-t.y)/this.cell);for(let n=1;n<s;n++){let r=o=>t[o]+(e[o]-t[o])*n/s;if(r("z")<this.heightAt(r("x"),r("y")))return!1}return!0}#e(t,e){
let s=Math.max(0,Math.min(this.columns-1,t));return Math.max(0,Math.min(this.rows-1,e))*this.columns+s}heightAt(t,e){let s=t/this.cell-.5,n=e/this.cell-.5,r=Math.
floor(s),o=Math.floor(n),a=s-r,c=this.cellHeight(r,o)*(1-a)+this.cellHeight(r+1,o)*a,h=this.cellHeight(r,o+1)*(1-a)+this.cellHeight(r+1,o+1)*a;return c+(h-c)*(n-
o)}};var f=class{#e={};on(t,e,s){let n=this.#e[t]??new Set;this.#e[t]=n.add(e);let r=()=>n.delete(e);return s?.aborted&&r(),s?.addEventListener("abort",r),r}next(t){
return new Promise(e=>{let s=this.on(t,(...n)=>{s(),e(n[0])})})}emit(t,...e){for(let s of this.#e[t]??[])s(...e)}};var T=class extends Error{};function l(i){throw new T(i)}var me=i=>i<=4294967295?i:l("a number is over 32 bits"),le=i=>i>>>1^-(i&1),D=i=>!!i.recent&&!i.wrap,S=(i,t)=>t<<
-(i.wrap??0)>>>-(i.wrap??0)|0,A=(i,t)=>t<<-(i.wrap??0)>>-(i.wrap??0),x=class{constructor(t){this.bytes=t}bytes;#e=0;get done(){return this.#e===this.bytes.length}byte(){
return this.bytes[this.#e++]??l("the batch ends early")}uvarint(){for(let t=0,e=1;;e*=128){let s=this.byte();if(t=me(t+(s&127)*e),s<128)return t}}take(t){return t>
this.bytes.length-this.#e&&l("a section is longer than the batch"),this.#e+=t,this.bytes.subarray(this.#e-t,this.#e)}},M=class{constructor(t=new Uint8Array){this.
bytes=t}bytes;#e=0;bit(){return(this.bytes[this.#e>>3]??0)>>7-(this.#e++&7)&1}unsigned(t=0){let e=t;for(;!this.bit();)++e>32&&l("a number is over 32 bits");let s=1;
for(;e-- >0;)s=s*2+this.bit();return me(s-2**t)}signed(t=0){return le(this.unsigned(t))}step(){return-le(this.unsigned()+1)|0}whole(t,e){let s=this.signed(t.order);
return S(t,D(t)?s+e:s)}};var F=class{constructor(t,e,s){this.id=t;this.kind=e;this.view=s}id;kind;view;shared=[];private;upcoming;has(t){let e=this.kind.slots.get(t);return e!==void 0&&
(!e.isPrivate||this.private!==void 0)}get(t,e=0){let s=this.kind.slots.get(t),n=s&&(s.isPrivate?this.private:this.shared)?.[s.index];if(!s||n===void 0)return e;
let r=s.continuous&&!s.isPrivate?this.upcoming?.[s.index]:void 0,o=r===void 0?0:A(s.field,r-n);return(n+o*this.view.fraction)/s.steps}get team(){return this.get(
"object.team",-1)}get seat(){return this.get("object.seat",-1)}get remembered(){return this.get("fog.remembered")!==0}};var H={skip:1,model:2,kind:3};function pe(i,t,e,s,n){let r=t.map(a=>a.slopes.some(Boolean)?i.bit()?fe(i,ue(a)):ue(a):a);for(let a=t.length;i.bit();){a-=1+i.unsigned(
H.skip);let c=r[a]??l("a change is before the first object");r[a]=i.bit()?void 0:fe(i,c)}let o=r.filter(a=>a!==void 0);for(let a=t.at(-1)?.id??0;i.bit();)a=a+i.
signed(s)+1>>>0,o.push(Y(i,a,o,e,n));return o.sort((a,c)=>a.id-c.id),o.some((a,c)=>a.id===o[c-1]?.id)&&l("an id was created while held"),o}function ue(i){let{fields:t,
values:e,slopes:s}=i;return{...i,values:t.map((n,r)=>S(n,(e[r]??0)+(s[r]??0)))}}function fe(i,t){let e=[...t.values],s=[...t.slopes],n=[];for(let[r,o]of t.fields.
entries())if(o.smooth){let a=i.signed();e[r]=S(o,(e[r]??0)+a),s[r]=A(o,(s[r]??0)+a)}else n.push([r,o]);for(let r=n.length;i.bit();){r-=1+i.unsigned();let[o,a]=n[r]??
l("a change is before the first field");e[o]=S(a,(e[o]??0)+i.step())}return{...t,values:e,slopes:s}}function Y(i,t,e,s,n){let r=i.bit()?e.at(-1-i.unsigned(H.model))??
l("a model is not held"):void 0,o=r?.kind??i.unsigned(H.kind),a=s[o]??l("a kind is not in the schema"),c=[],h=[];for(let[m,d]of a.entries()){let u=!r||D(d);c.push(
u?i.whole(d,n):S(d,(r.values[m]??0)+i.signed(d.near))),h.push(d.smooth?A(d,(r?.slopes[m]??0)+i.signed()):0)}return{id:t,kind:o,fields:a,values:c,slopes:h}}var N={objects:[],events:[],marks:new Set},X={mark:5,regionId:8},Q=128;function j(i,t,e,s=0){let n=pe(i,t.objects,e.objects,s,e.tick),r=[...t.events];for(;i.bit();)
r.push(Y(i,0,r,e.events,e.tick));return{objects:n,events:r.slice(t.events.length),marks:Te(i,t.marks)}}function Te(i,t){let e=new Set(t);for(let s=0;i.bit();)s=
s+i.unsigned(X.mark)>>>0,e.delete(s)||l("a mark was removed while not held");for(let s=0;i.bit();)s=s+i.unsigned(X.mark)>>>0,e.has(s)&&l("a mark was created whi\
le held"),e.add(s);return e}function ye(i){let[t=0,e=0,s=0,n=0]=i;return i.length===4&&t<=s&&e<=n&&Math.max(s,n)<=Q?{left:t,top:e,right:s,bottom:n}:l("a window \
is no block of regions")}function be(i,t,e,s){let n=new x(i),r=new Map;for(let o=t.top;o<t.bottom;o++)for(let a=o*Q+t.left;a<o*Q+t.right;a++){let c=new M(n.take(
n.uvarint()));r.set(a,j(c,e.get(a)??N,s,X.regionId))}return n.done?r:l("there are more regions than the window has")}var we=1,Z=2,I=128,p={team:1,seat:2,overview:3,own:4,window:5,regions:6},ge={team:N,seat:N,own:N,regions:new Map},b={epoch:0,tick:0,objects:[],privateObjects:[],
marks:new Set,events:[],privateEvents:[],ack:0,window:{left:0,top:0,right:0,bottom:0},overview:[]},V=([i=0])=>i===we||i===Z||i>=I,P=class{#e;#t;#s;#n;#i=b;#r=ge;#o=!1;constructor(t){
this.#e=t.kinds?.map(e=>e.fields??[])??[],this.#t=t.kinds?.map(e=>e.private??[])??[],this.#n=t.events??[],this.#s=this.#n.map(({fields:e})=>e?.map(s=>({...s,smooth:!1}))??
[])}apply(t){let e;try{e=this.#a(new x(t))}catch(s){if(!(s instanceof T))throw s;e="malformed"}return e!=="stale"&&(this.#o=typeof e=="object"),typeof e=="objec\
t"&&(this.#i=e),e}#a(t){let e=t.byte();if(e>=I){let r=this.#i.tick+1;return this.#o&&e===I+r%I?this.#c(t,this.#i.epoch,r):"gap"}let[s,n]=[t.uvarint(),t.uvarint()];
return e!==we&&e!==Z?"malformed":s<this.#i.epoch?"stale":e===Z?this.#c(t,s,n,b,ge):!this.#o||s>this.#i.epoch||n>this.#i.tick+1?"gap":n<=this.#i.tick?"stale":this.#c(
t,s,n)}#c(t,e,s,n=this.#i,r=this.#r){let o=Ne(t),a=E=>new M(o.get(E)),c={objects:this.#e,events:this.#s,tick:s},[h,m]=[a(p.seat),o.get(p.window)],d=h.bit()?n.ack+
h.step()>>>0:n.ack,u=m?ye(m):n.window;this.#r={team:j(a(p.team),r.team,c),seat:j(h,r.seat,{...c,objects:this.#t}),own:j(a(p.own),r.own,c),regions:be(o.get(p.regions)??
new Uint8Array,u,r.regions,c)};let{team:w,seat:v,own:K,regions:ie}=this.#r,q=[w,K,...ie.values()];return{epoch:e,tick:s,ack:d,window:u,objects:ie.size?Ae(q):w.objects,
marks:new Set(q.flatMap(({marks:E})=>[...E])),events:q.flatMap(E=>this.#h(E)),privateObjects:v.objects,privateEvents:this.#h(v),overview:o.has(p.overview)?je(a(
p.overview)):n.overview}}#h({events:t}){return t.flatMap(({kind:e,values:s})=>{let n=this.#n[e];return n?[{kind:e,signal:n,values:s}]:[]})}},Ae=i=>i.flatMap(({objects:t})=>t).
sort((t,e)=>t.id-e.id).filter((t,e,s)=>t.id!==s[e-1]?.id);function Ne(i){let t=new Map;for(;!i.done;){let e=i.byte();t.has(e)&&Object.values(p).includes(e)&&l("\
a section appears twice"),t.set(e,i.take(i.uvarint()))}return t}function je(i){let t=[];for(let e=i.unsigned();e>0;e--)t.push([i.unsigned(),i.unsigned()]);return t}var g=class extends f{constructor(e,s){super();this.scene=e;this.kinds=s}scene;kinds;entities=new Map;marks=new Map;frame=b;fraction=0;cut=!1;get tick(){return this.
frame.tick+this.fraction}get crowds(){let{width:e,region:s=0}=this.scene.map,{left:n,top:r,right:o,bottom:a}=this.frame.window,c=s/2,h=Math.ceil(e/c);return this.
frame.overview.flatMap(([m,d],u)=>{let[w,v]=[(u%h+.5)*c,(Math.floor(u/h)+.5)*c],K=w>n*s&&w<o*s&&v>r*s&&v<a*s;return m+d>0&&!K?[{x:w,y:v,size:c,friends:m,others:d}]:
[]})}secondsUntil(e){return(e-this.tick)*this.scene.tick_ms/1e3}having(e){return[...this.entities.values()].filter(s=>s.has(e))}apply(e){let{entities:s,marks:n}=this,
r=this.frame!==b&&e.tick===this.frame.tick,o=this.#e(e);this.marks=new Map([...e.marks].map(a=>[a,n.get(a)??this.#t(a)])),this.cut=e.epoch!==this.frame.epoch||e.
tick>this.frame.tick+1,this.frame=e;for(let a of s.values())this.entities.get(a.id)!==a&&this.emit("remove",a);for(let a of o)this.emit(s.get(a.id)===a?"update":
"create",a);for(let a of n.values())this.marks.has(a.id)||this.emit("markRemove",a);for(let a of this.marks.values())n.has(a.id)||this.emit("markCreate",a);if(!r)
for(let a of[...e.events,...e.privateEvents])this.emit("event",this.#s(a));this.emit("tick",e)}#e(e){let s=new Map(e.privateObjects.map(o=>[o.id,o.values])),n=new Map,
r=[];for(let{id:o,kind:a,values:c}of e.objects){let h=this.kinds[a];if(!h)continue;let m=this.entities.get(o),d=m?.kind===h?m:new F(o,h,this),u=s.get(o);(d!==m||
!ve(d.shared,c)||!ve(d.private,u))&&r.push(d),d.shared=c,d.private=u,d.upcoming=void 0,n.set(o,d)}return this.entities=n,r}#t(e){let{width:s,mark_size:n}=this.scene.
map,r=Math.ceil(s/n);return{id:e,size:n,x:(e%r+.5)*n,y:(Math.floor(e/r)+.5)*n}}#s({signal:e,values:s}){let n=e.fields?.map((r,o)=>[r.name,(s[o]??0)/k(r,this.scene.
tick_ms)]);return{name:e.name,values:Object.fromEntries(n??[])}}};function ve(i,t){return i===t||i!==void 0&&t!==void 0&&i.every((e,s)=>e===t[s])}var R=class{id;seat;team;watched;scene;kinds;catalog;terrain;scenery;view;controls;roster=new Map;constructor({id:t,seat:e,team:s,scene:n},r){this.watched=!r,this.
id=t,this.seat=e,this.team=s,this.scene=n,this.kinds=(n.schema.kinds??[]).map(o=>new C(o,n.tick_ms)),this.catalog=Object.fromEntries(this.kinds.map(({name:o,traits:a})=>[
o,a])),this.terrain=O.of(n.map),this.scenery=(n.map.scenery??[]).flatMap(o=>{let a=this.kinds[o.kind];return a?[{...o,kind:a}]:[]}),this.view=new g(n,this.kinds),
this.controls=new U(n,r??(()=>!1)),r||this.controls.stop()}continuesIn({id:t,seat:e,scene:s}){return t===this.id&&e===this.seat&&JSON.stringify(s)===JSON.stringify(
this.scene)}teamOf(t){return t%this.scene.teams}};var ee={replaced:4e3,wrongProtocol:4001,tokenRefused:4002,kicked:4004,banned:4005},Be={name:24,chat:280,leastPassword:8,password:128};var L=class{constructor(t){this.first=t}first;gateways=[];#e=-1;#t=[];#s=[];reset(){this.#e=-1,this.#s=[]}prefer(t){this.gateways=[...new Set([...t,...this.gateways])]}lose(t){
this.#s=[...this.#s.filter(e=>e!==t),t],this.#t=[]}next(){let t=0;if(this.#t.length===0){let s=new Set([...this.gateways.flatMap(r=>this.#n(r)),this.first]);this.#t=
[...[...s].filter(r=>!this.#s.includes(r)),...this.#s];let n=Math.min(250*2**this.#e,2e3);++this.#e>0&&(t=n*(1+Math.random())/2)}let e=Math.min(1500*2**this.#e,
6e3);return{url:this.#t.shift()??this.first,pauseMs:t,patienceMs:e}}#n(t){return(/^(wss|https):/.test(this.first)?/^https:\/\//:/^https?:\/\//).test(t)?[`${t.replace(
/^http/,"ws").replace(/\/$/,"")}/ws`]:[]}};var ke=[...Object.values(ee),1002,1007,1008,1009],We=["banned","bad_token"],_={code:1006,reason:"the server does not answer"},Ue=500,Fe={ping:2,answer:3},Ie={ping:4,
answer:10},Ve=4,Le=2,xe=1e4,_e=6e3,z=class extends f{constructor(e,s){super();this.options=e;this.expecting=s;if(this.#e=new L(e.url),this.#t=e.reconnectMs??12e4,
!(this.#t>=0))throw new RangeError(`reconnectMs must be 0 or more, not ${e.reconnectMs}`);this.#s=e.login,this.#n=e.token,this.#i=e.refreshToken,this.battle=e.battle,
this.#a=e.battle!==void 0&&this.#t>0,this.#h=!this.#a,this.#g(e.url,xe)}options;expecting;ping;online=!1;battle;#e;#t;#s;#n;#i;#r;#o="";#a;#c=!1;#h;#m=!1;#d;#u;#l;#f=0;#y=0;#b=0;send(e){
return!this.online||this.#r?.readyState!==this.#r?.OPEN?!1:(this.#r?.send(e instanceof Uint8Array?e:JSON.stringify(e)),!0)}adopt({token:e,refresh_token:s}){this.#s=
void 0,this.#n=e,this.#i=s,this.emit("tokens",{token:e,refresh_token:s})}close(){clearTimeout(this.#l),this.#S()}#g(e,s){let{name:n,WebSocket:r=WebSocket}=this.
options,o=new r(e);this.#r=o,this.#o=e,this.#u=setTimeout(()=>this.#v(_),s),this.#m=!1,o.binaryType="arraybuffer",o.onopen=()=>{this.#m=!0,this.#h&&(clearTimeout(
this.#u),this.#u=setTimeout(()=>this.#v(_),xe));let c={type:"hello",protocol:1,name:n,login:this.#s,token:this.#n,refresh_token:this.#i,battle:this.battle,responsive:!0};
o.send(JSON.stringify(c))},o.onerror=()=>{};let a;o.onclose=({code:c,reason:h})=>this.#v({code:c,reason:h,...a&&{refusal:a}}),o.onmessage=({data:c})=>{if(this.#y=
this.#b=0,typeof c!="string")return this.emit("binary",new Uint8Array(c));let h=JSON.parse(c);h.type==="error"&&(!this.online||We.includes(h.code))?a=h:this.#p(
h)}}#p(e){switch(e.type){case"welcome":this.online=!0,this.#h&&this.#M(),this.#h=!1,this.#e.gateways=e.gateways??[],this.#a=this.#t>0,this.#f=0,this.#x();break;case"\
gateways":this.online?this.#e.gateways=e.urls??[]:(this.#e.prefer(e.urls??[]),this.#m=!1);break;case"pong":this.ping=Me()-e.id>>>0;break}this.emit("message",e),
(e.type==="welcome"||e.type==="tokens")&&this.adopt(e)}#x(){clearTimeout(this.#u),this.#u=setTimeout(()=>{this.#f++,this.#y++,this.#x()},Ue),this.#f===Le&&this.#M();
let e=this.#a&&this.expecting()?Fe:Ie;this.#y>=e.ping&&this.#b++>=e.answer?this.#v(_):(this.#b===1||this.#f%Ve===0)&&this.send({type:"ping",id:Me()})}#M(){clearTimeout(
this.#l),this.#l=void 0,this.#c=!1,this.#d=void 0,this.#e.reset()}#v(e){let s=this.online;if(this.#S(),this.#h){this.#P(e);return}if(!this.#a||this.#c||ke.includes(
e.code)){this.#w(e);return}e.refusal&&(this.#d=e),this.#l??=setTimeout(()=>this.#R(e),Math.min(this.#t,2**31-1)),s&&this.#e.lose(this.#o),this.#k(),s&&this.emit(
"lost",e)}#P(e){let s=e===_&&this.#l===void 0;if(this.#m||s||ke.includes(e.code)){this.#w(e);return}if(e.refusal&&(this.#d=e),this.#c){this.#w(this.#d??e);return}
this.#l??=setTimeout(()=>{this.#c=!0,this.#m||this.#w(this.#d??e)},_e),this.#k()}#k(){let{url:e,pauseMs:s,patienceMs:n}=this.#e.next();this.#u=setTimeout(()=>{try{
this.#g(e,n)}catch{this.#k()}},s)}#R({code:e}){this.#c=!0;let s={code:e,reason:`no gateway answered for ${this.#t/1e3} s`};this.online||this.#w(this.#d??s)}#w(e){
this.close(),this.emit("closed",e)}#S(){clearTimeout(this.#u);let e=this.#r;this.online=!1,this.#r=this.ping=void 0,e&&(e.onopen=e.onmessage=e.onclose=null,e.close(
1e3))}},Me=()=>performance.now()>>>0;var y=class extends Error{name="RequestError";code;retryAfter;constructor({code:t,message:e,retry_after:s}){super(e),this.code=t,this.retryAfter=s}},$=class{constructor(t){
this.send=t}send;#e=new Map;#t=0;#s=!1;make(t,e){return new Promise((s,n)=>{let r=++this.#t,o={type:"request",id:r,op:t,args:e};if(this.#s)throw Se();if(new TextEncoder().
encode(JSON.stringify(o)).length>4096)throw new y({code:"bad_request",message:`that is too long to send; the most is ${4096} bytes`});let a={message:o,sent:!1,resolve:s,
reject:n};this.#e.set(r,a),a.sent=this.send(o)})}flush(){for(let t of this.#e.values())t.sent||=this.send(t.message)}answer({id:t,result:e,error:s}){let n=this.#e.
get(t);this.#e.delete(t),s?n?.reject(new y(s)):n?.resolve(e??{})}lose(){let t={code:"unavailable",message:"the connection was lost before the answer came"};for(let[
e,{sent:s}]of this.#e)s&&this.answer({id:e,error:t})}close(){this.#s=!0;for(let{reject:t}of this.#e.values())t(Se());this.#e.clear()}},Se=()=>new y({code:"close\
d",message:"the client is closed"});function $e(){return crypto.getRandomValues(new Uint32Array(4)).join("-")}var Ke=32,te=class extends f{welcome;tokens;profile;standing;battle;pause;#e;#t=new $(t=>this.#e.send(t));#s;#n=0;#i=!1;#r=!1;#o;#a;#c=!1;constructor(t){super();
let e=new z(t,()=>this.battle!==void 0||this.#o!==void 0);e.on("message",s=>this.#m(s)),e.on("binary",s=>this.#b(s)),e.on("tokens",s=>{this.tokens=s,this.emit("\
tokens",s)}),e.on("lost",s=>{this.#t.lose(),this.#i=!1,this.#r=!0,this.emit("reconnecting",s)}),e.on("closed",s=>{this.close(),this.emit("closed",s)}),this.#e=e}get ping(){
return this.#e.ping}get reconnecting(){return this.#r}play(t,e,{parameters:s,vehicle:n}={}){this.#o={type:"play",game:t,mode:e,parameters:s,vehicle:n},this.#c=!1,
this.#p(this.#o)}leave(){this.#h("leave")}surrender(){this.#h("surrender")}async request(t,...[e]){let s=await this.#t.make(t,e);return(t==="change_password"||t===
"sign_out_everywhere")&&this.#e.adopt(s),s}close(){this.#i=this.#r=!1,this.#g(),this.#e.close(),this.#t.close()}#h(t){this.#o=void 0,this.#a=this.#e.battle===void 0?
void 0:t,this.#p({type:t})}#m(t){switch(t.type){case"welcome":this.#d(t);break;case"reply":this.#t.answer(t);break;case"profile":this.profile=t,this.emit("profi\
le",t);break;case"standing":this.standing=t,this.emit("standing",t);break;case"games":this.welcome&&(this.welcome.games=t.games),this.emit("games");break;case"f\
riends":this.emit("friends",t);break;case"chat":this.emit("chat",t);break;case"reward":this.emit("reward",t);break;case"battle":this.#u(t);break;case"roster":this.#l(
t.seats??[]);break;case"roster_change":{let e=new Set(t.freed),s=[...this.battle?.roster.values()??[]].filter(({seat:n})=>!e.has(n));this.#l([...s,...t.seats??[]]);
break}case"paused":this.#f(t);break;case"announcement":this.emit("announcement",t.message);break;case"ended":this.#g(),this.#y(),this.emit("ended",t);break;case"\
error":{let e=this.#c&&t.code==="in_battle";if(this.#c=!1,e)break;this.#o=void 0,this.emit("refused",t);break}}this.#r&&this.#i&&this.welcome&&(this.#r=!1,this.
emit("reconnected",this.welcome))}#d(t){let e=!this.welcome;this.welcome=t,this.#e.battle===void 0&&(this.#c=this.#o!==void 0,this.#y()),this.#t.flush(),e&&this.
emit("welcome",t)}#u(t){let e=this.battle,s=this.#e.battle===t.id;s||(this.#o=void 0,this.#a=void 0),this.#e.battle=t.id,this.#s=new P(t.scene.schema),this.#n=0;
let n=e?.continuesIn(t)?e:new R(t,r=>this.#p(r));this.battle=n,n!==e&&e?.controls.stop(),this.#y(),e&&s&&(n.roster=e.roster,n.controls.resume(e.controls)),this.
pause&&this.#f({paused:!1}),n!==e&&this.emit("battle",n)}#l(t){this.battle&&(t.sort((e,s)=>e.seat-s.seat),this.battle.roster=new Map(t.map(e=>[e.seat,e])),this.
emit("roster",this.battle))}#f(t){this.pause=t.paused?t:void 0,this.emit("paused",t)}#y(){this.#i||(this.#i=!0,this.#a&&this.#p({type:this.#a}),this.#o&&this.#p(
this.#o))}#b(t){if(!this.#s||!V(t))return;let e=this.#s.apply(t);typeof e=="object"?(this.#n=0,this.battle?.view.apply(e)):e!=="stale"&&this.#n++%Ke===0&&this.#p(
{type:"resync"})}#g(){this.battle?.controls.stop(),this.battle=this.#s=this.pause=this.#e.battle=void 0,this.#a=void 0}#p(t){return this.#i&&this.#e.send(t),this.#i}};function se(i,t,e=0){let s=Math.max(0,-i.secondsUntil(t.get("fog.since"))-e),n=t.kind.traits.projectile?.gravity??0,r=o=>t.get(`projectile.${o}`)+t.get(`project\
ile.v${o}`)*s;return{x:r("x"),y:r("y"),z:r("z")-n*s*s/2}}var qe=.008;function Ge(i,t,e,s=3){for(let n=0;n<=s;n+=qe){let r=se(i,t,-n),o=e.heightAt(r.x,r.y);if(r.
z<=o)return{...r,z:o,seconds:n}}}function Je(i,t,e){let{placedBy:s,traits:n}=t.kind;if(s===void 0)return;if(s==="projectile")return se(i,t);let[r,o]=[t.get(`${s}\
.x`),t.get(`${s}.y`)],a=n.flight?.altitude??n.body?.altitude??0,c=t.get(`${s}.z`,e.heightAt(r,o)+t.get(`${s}.lift`,a));return{x:r,y:o,z:c}}var B=class{constructor(t){this.tickMs=t}tickMs;#e=[];#t=[];#s={tick:0,at:Number.NEGATIVE_INFINITY,origin:0};#n={tick:Number.NEGATIVE_INFINITY,at:0,drift:0};#i;get fellBehind(){
return this.#r>1e3&&this.#n.drift<=1e3}get catchingUp(){return this.#r<-this.tickMs}overdueAt(t){let e=this.#i;return e!==void 0&&this.#s.origin-e.before>1e3&&t-
e.at<500}get#r(){return this.#s.origin-(this.#n.origin??this.#s.origin)}arrived(t,e){let s=e-t*this.tickMs;e-this.#s.at>this.tickMs/4&&(this.#e=[...this.#e.slice(
-127),s]),Number.isFinite(this.#s.at)&&this.#o(s,e),this.#s={tick:t,at:e,origin:s}}tickAt(t){let{tickMs:e}=this,s=Math.max(0,t-this.#n.at),n=this.#n.tick+s/e,r=(t-
this.#a())/e-1,o=r-n,a=Math.abs(o)*e>1e3?r:n+o*Math.min(1,s/500),c=Math.min(Math.max(a,this.#n.tick),this.#s.tick);return this.#n={tick:c,at:t,origin:this.#s.origin,
drift:this.#r},this.#t=this.#e,c}leap(){this.#n.tick=Number.NEGATIVE_INFINITY}forget(){this.#e=this.#t}#o(t,e){let[s,n]=[this.#i,this.#s.origin];t-n>1e3?this.#i=
{before:n,least:t,at:Number.NEGATIVE_INFINITY}:s&&t<s.least-this.tickMs&&(this.#i={...s,least:t,at:e})}#a(){let{origin:t}=this.#s,e=this.#e.filter(s=>Math.abs(s-
t)<=300).sort((s,n)=>s-n);return e[Math.floor(e.length*.98)]??t}};var W=class extends g{constructor(e,s=()=>performance.now()){super(e.scene,e.kinds);this.now=s;this.#t=new B(e.scene.tick_ms),e.on("tick",n=>this.#o(n)),e.frame!==
b&&this.#o(e.frame)}now;#e=[];#t;#s=-1;#n=!1;advance(e=this.now()){let{fellBehind:s,catchingUp:n}=this.#t;this.#n||=s;let r=this.#n&&(s||n||this.#t.overdueAt(e));
r&&this.#t.forget(),this.#n&&this.#t.leap();let o=this.#t.tickAt(e);if(r)return;for(this.#n&&this.#a(o);this.#e[0]&&this.#i(this.#e[0],o);)this.#c(this.#e.shift());
let a=this.#e[0];if(a?.tick===this.frame.tick+1){this.fraction=Math.max(this.fraction,o-this.frame.tick);for(let{id:c,kind:h,values:m}of a.objects){let d=this.entities.
get(c);d&&d.kind===this.kinds[h]&&!Ye(d,m)&&(d.upcoming=m)}}}#i(e,s){return this.#r(e,s)||e.epoch!==this.frame.epoch}#r(e,s){return e.tick<=s||e.epoch!==this.#s}#o(e){
e.epoch!==this.#s&&(this.#t=new B(this.scene.tick_ms)),this.#s=e.epoch,this.#t.arrived(e.tick,this.now()),!(this.#e.push(e)*this.scene.tick_ms<=1e3)&&(this.#e.shift(),
this.#n=!0)}#a(e){for(;this.#e[1]&&this.#r(this.#e[1],e);)this.#e.shift();this.#n=!1;let s=this.#e.shift();this.#c(s&&{...s,events:[],privateEvents:[]})}#c(e){this.
fraction=0,e&&this.apply(e)}},He=96;function Ye({kind:i,shared:t},e){return["x","y"].some(s=>{let n=i.slots.get(`${i.placedBy}.${s}`);return n!==void 0&&Math.abs(
(e[n.index]??0)-(t[n.index]??0))>He*n.steps})}async function Xe(i){return(await Re(Pe(i,re))).methods??[]}function Qe(i,t,e){let s=Pe(i,t);return s.searchParams.set("return",e),Re(s)}function Pe(i,t){let e=new URL(
i);return e.pathname=e.pathname.replace(/\/([^/]*\.html|ws)?$/,"").concat("/"),new URL(t.replace(/^\//,""),e)}async function Re(i){let t=await fetch(i);if(t.ok)
return t.json();let e={code:"unavailable",message:`the server cannot be reached (status ${t.status})`};throw new y(await t.json().catch(()=>e))}var Ee=2e3,Ze=8,et=32,ne=class extends f{showing;battle;#e;#t;#s=new Map;#n;#i;#r=0;#o=0;#a={own:0,real:0};constructor({url:t,ticket:e,cue:s,WebSocket:n=WebSocket}){
super();let r=new n(t);this.#e=r,r.binaryType="arraybuffer",r.onopen=()=>this.#l({...s,type:"watch",protocol:1,ticket:e}),r.onerror=()=>{},r.onclose=({code:o,reason:a})=>this.#f(
{code:o,reason:a,...this.#i&&{refusal:this.#i}}),r.onmessage=({data:o})=>{this.#o=0,this.#i=void 0,typeof o=="string"?this.#m(JSON.parse(o)):this.#u(new Uint8Array(
o))},this.#t=setTimeout(()=>this.#c(),Ee)}cue(t){this.showing&&this.#l({...t,type:"cue"})}playback(t){return new W(t.view,()=>this.#h())}close(){clearTimeout(this.#t),
this.#e.onopen=this.#e.onmessage=this.#e.onclose=null,this.#e.close(1e3)}#c(){if(++this.#o>Ze){this.#f({code:1006,reason:"the server does not answer"});return}this.#t=
setTimeout(()=>this.#c(),Ee),this.#o>1&&this.#l({type:"ping",id:0})}#h(){return this.#a.own+(performance.now()-this.#a.real)*(this.showing?.speed??100)/100}#m(t){
switch(t.type){case"showing":this.#d(t);break;case"roster":if(this.#s=new Map(t.seats?.map(e=>[e.seat,e])),!this.battle)break;this.battle.roster=this.#s,this.emit(
"roster",this.battle);break;case"paused":this.emit("paused",t);break;case"ended":this.close(),this.emit("ended",t);break;case"error":this.#i=t,this.showing&&this.
emit("refused",t);break}}#d(t){let{battle:e,epoch:s,team:n,seat:r,cut:o,scene:a=this.battle?.scene}=t;a&&(this.#a={own:this.#h(),real:performance.now()},this.showing=
t,this.#n=new P(a.schema),(o||!this.battle)&&(this.battle=new R({id:e,epoch:s,seat:r,team:n,scene:a}),this.battle.roster=this.#s,this.emit("battle",this.battle)),
this.emit("showing",t))}#u(t){if(!this.#n||!V(t))return;let e=this.#n.apply(t);typeof e=="object"?(this.#r=0,this.battle?.view.apply(e)):e!=="stale"&&this.#r++%
et===0&&this.#l({type:"resync"})}#l(t){this.#e.readyState===this.#e.OPEN&&this.#e.send(JSON.stringify(t))}#f(t){this.close(),this.emit("closed",t)}};export{te as Client,C as Kind,W as Playback,y as RequestError,O as Terrain,g as View,ne as Viewer,Ce as allSeeing,Qe as beginSignIn,ee as closeCodes,Ge as descentOf,
Be as limits,$e as newKey,Oe as noSeat,Je as placeOf,se as projectileAt,G as protocolVersion,Xe as signInMethods};
