var R=class extends Error{};function l(i){throw new R(i)}var ae=i=>i<=4294967295?i:l("a number is over 32 bits"),oe=i=>i>>>1^-(i&1),q=i=>!!i.recent&&!i.wrap,M=(i,t)=>t<<
-(i.wrap??0)>>>-(i.wrap??0)|0,O=(i,t)=>t<<-(i.wrap??0)>>-(i.wrap??0),x=class{constructor(t){this.bytes=t}bytes;#e=0;get done(){return this.#e===this.bytes.length}byte(){
return this.bytes[this.#e++]??l("the batch ends early")}uvarint(){for(let t=0,e=1;;e*=128){let s=this.byte();if(t=ae(t+(s&127)*e),s<128)return t}}take(t){return t>
this.bytes.length-this.#e&&l("a section is longer than the batch"),this.#e+=t,this.bytes.subarray(this.#e-t,this.#e)}},v=class{constructor(t=new Uint8Array){this.
bytes=t}bytes;#e=0;bit(){return(this.bytes[this.#e>>3]??0)>>7-(this.#e++&7)&1}unsigned(t=0){let e=t;for(;!this.bit();)e++,e>32&&l("a number is over 32 bits");let s=1;
for(let n=0;n<e;n++)s=s*2+this.bit();return ae(s-2**t)}signed(t=0){return oe(this.unsigned(t))}step(){return-oe(this.unsigned()+1)|0}whole(t,e){let s=this.signed(
t.order);return M(t,q(t)?s+e:s)}};var G={skip:1,model:2,kind:3};function he(i,t,e,s,n){let r=t.map(a=>a.slopes.some(Boolean)?i.bit()?de(i,ce(a)):ce(a):a);for(let a=t.length;i.bit();){a-=1+i.unsigned(
G.skip);let c=r[a]??l("a change is before the first object");r[a]=i.bit()?void 0:de(i,c)}let o=r.filter(a=>a!==void 0);for(let a=t.at(-1)?.id??0;i.bit();)a=a+i.
signed(s)+1>>>0,o.push(J(i,a,o,e,n));return o.sort((a,c)=>a.id-c.id),o.some((a,c)=>a.id===o[c-1]?.id)&&l("an id was created while held"),o}function ce(i){let{fields:t,
values:e,slopes:s}=i;return{...i,values:t.map((n,r)=>M(n,(e[r]??0)+(s[r]??0)))}}function de(i,t){let e=[...t.values],s=[...t.slopes],n=[];for(let[r,o]of t.fields.
entries())if(o.smooth){let a=i.signed();e[r]=M(o,(e[r]??0)+a),s[r]=O(o,(s[r]??0)+a)}else n.push([r,o]);for(let r=n.length;i.bit();){r-=1+i.unsigned();let[o,a]=n[r]??
l("a change is before the first field");e[o]=M(a,(e[o]??0)+i.step())}return{...t,values:e,slopes:s}}function J(i,t,e,s,n){let r=i.bit()?e.at(-1-i.unsigned(G.model))??
l("a model is not held"):void 0,o=r?.kind??i.unsigned(G.kind),a=s[o]??l("a kind is not in the schema"),c=[],d=[];for(let[m,h]of a.entries()){let u=!r||q(h);c.push(
u?i.whole(h,n):M(h,(r.values[m]??0)+i.signed(h.near))),d.push(h.smooth?O(h,(r?.slopes[m]??0)+i.signed()):0)}return{id:t,kind:o,fields:a,values:c,slopes:d}}var E={objects:[],events:[],marks:new Set},H={mark:5,regionId:8},Y=128;function B(i,t,e,s=0){let n=he(i,t.objects,e.objects,s,e.tick),r=[...t.events];for(;i.bit();)
r.push(J(i,0,r,e.events,e.tick));return{objects:n,events:r.slice(t.events.length),marks:Ne(i,t.marks)}}function Ne(i,t){let e=new Set(t);for(let s=0;i.bit();)s=
s+i.unsigned(H.mark)>>>0,e.delete(s)||l("a mark was removed while not held");for(let s=0;i.bit();)s=s+i.unsigned(H.mark)>>>0,e.has(s)&&l("a mark was created whi\
le held"),e.add(s);return e}function le(i){let[t=0,e=0,s=0,n=0]=i;return i.length===4&&t<=s&&e<=n&&Math.max(s,n)<=Y?{left:t,top:e,right:s,bottom:n}:l("a window \
is not a block of regions")}function me(i,t,e,s){let n=new x(i),r=new Map;for(let o=t.top;o<t.bottom;o++)for(let a=o*Y+t.left;a<o*Y+t.right;a++){let c=new v(n.take(
n.uvarint()));r.set(a,B(c,e.get(a)??E,s,H.regionId))}return n.done?r:l("there are more regions than the window has")}var fe=1,Z=2,U=128,p={team:1,seat:2,overview:3,own:4,window:5,regions:6},ue={team:E,seat:E,own:E,regions:new Map},b={epoch:0,tick:0,objects:[],privateObjects:[],
marks:new Set,events:[],privateEvents:[],ack:0,window:{left:0,top:0,right:0,bottom:0},overview:[]},pe=([i=0])=>i===fe||i===Z||i>=U,L=class{#e;#t;#s;#n;#i=b;#r=ue;#o=!1;constructor(t){
this.#e=t.kinds?.map(e=>e.fields??[])??[],this.#t=t.kinds?.map(e=>e.private??[])??[],this.#n=t.events??[],this.#s=this.#n.map(({fields:e})=>e?.map(s=>({...s,smooth:!1}))??
[])}apply(t){let e;try{e=this.#c(new x(t))}catch(s){if(!(s instanceof R))throw s;e="malformed"}return e!=="stale"&&(this.#o=typeof e=="object"),typeof e=="objec\
t"&&(this.#i=e),e}#c(t){let e=t.byte();if(e>=U){let r=this.#i.tick+1;return this.#o&&e===U+r%U?this.#a(t,this.#i.epoch,r):"gap"}let s=t.uvarint(),n=t.uvarint();
return e!==fe&&e!==Z?"malformed":s<this.#i.epoch?"stale":e===Z?this.#a(t,s,n,b,ue):!this.#o||s>this.#i.epoch||n>this.#i.tick+1?"gap":n<=this.#i.tick?"stale":this.#a(
t,s,n)}#a(t,e,s,n=this.#i,r=this.#r){let o=Fe(t),a=T=>new v(o.get(T)),c={objects:this.#e,events:this.#s,tick:s},d=a(p.seat),m=o.get(p.window),h=d.bit()?n.ack+d.
step()>>>0:n.ack,u=m?le(m):n.window;this.#r={team:B(a(p.team),r.team,c),seat:B(d,r.seat,{...c,objects:this.#t}),own:B(a(p.own),r.own,c),regions:me(o.get(p.regions)??
new Uint8Array,u,r.regions,c)};let{team:w,seat:k,own:D,regions:re}=this.#r,$=[w,D,...re.values()];return{epoch:e,tick:s,ack:h,window:u,objects:re.size?je($):w.objects,
marks:new Set($.flatMap(({marks:T})=>[...T])),events:$.flatMap(T=>this.#h(T)),privateObjects:k.objects,privateEvents:this.#h(k),overview:o.has(p.overview)?Ue(a(
p.overview)):n.overview}}#h({events:t}){return t.flatMap(({kind:e,values:s})=>{let n=this.#n[e];return n?[{kind:e,signal:n,values:s}]:[]})}},je=i=>i.flatMap(({objects:t})=>t).
sort((t,e)=>t.id-e.id).filter((t,e,s)=>t.id!==s[e-1]?.id);function Fe(i){let t=new Map;for(;!i.done;){let e=i.byte();t.has(e)&&Object.values(p).includes(e)&&l("\
a section appears twice"),t.set(e,i.take(i.uvarint()))}return t}function Ue(i){let t=[];for(let e=i.unsigned();e>0;e--)t.push([i.unsigned(),i.unsigned()]);return t}var Le=32,S=class{constructor(t,e){this.requestKeyframe=e;this.#e=new L(t)}requestKeyframe;#e;#t=0;read(t){if(!pe(t))return;let e=this.#e.apply(t);if(typeof e==
"object")return this.#t=0,e;e!=="stale"&&(this.#t%Le===0&&this.requestKeyframe(),this.#t++)}};var We=8;var Q=1;var ye="/signin";var Ie=-1,Ve=-2;function P(i,t){let e=i.per||1;return i.unit==="px/tick"?e*t/1e3:i.unit==="turn"?e/360:e}var A=class{name;traits;placedBy;slots=new Map;constructor(t,e){this.name=
t.name,this.traits=t.traits??{};let s=t.fields?.filter(({name:n,unit:r})=>r==="px"&&/^\w+\.x$/.test(n))??[];this.placedBy=(s.find(({name:n})=>n==="body.x")??s[0])?.
name.slice(0,-2);for(let n of[!1,!0])for(let[r,o]of((n?t.private:t.fields)??[]).entries()){let a=o.smooth||o.unit==="px"||o.unit==="turn";this.slots.set(o.name,
{field:o,index:r,isPrivate:n,continuous:a,steps:P(o,e)})}}};var be=(i,t,e,s)=>X(16,[i,t],[e,s]),ge=(i,t,e)=>X(17,[i,t],e),we=(i,t,e,s)=>X(18,[],[i,t,e,s]);function X(i,t,e){let s=e.map(n=>n<<1^n>>31);return Uint8Array.from(
[i,...[...t,...s].flatMap(ke)])}function ke(i){return i>>>7?[i&127|128,...ke(i>>>7)]:[i]}var xe=32,W=class{constructor(t,e){this.scene=t;this.send=e;this.#a=setInterval(()=>{this.#c+=t.tick_ms,(this.#i||this.#c+t.tick_ms>250)&&this.#l(),this.#r&&this.#o&&
(this.#o=!this.#d(we(...this.#r)))},t.tick_ms)}scene;send;#e=0;#t=0;#s=0;#n=0;#i=!1;#r;#o=!1;#c=0;#a;hold(...t){let e=this.#f(t);e!==this.#t&&(this.#t=e,this.#l())}aim(t,e){
this.#i||=Math.round(t)!==this.#s||Math.round(e)!==this.#n,this.#s=Math.round(t),this.#n=Math.round(e)}look(t,e,s,n){if(!this.scene.map.region)return;let r=a=>Math.
round(a/xe)*xe,o=[r(t),r(e),r(Math.abs(s)),r(Math.abs(n))];this.#o||=o.some((a,c)=>a!==this.#r?.[c]),this.#r=o}command(t,e={},s=[]){let n=this.scene.schema.commands??
[],r=n.findIndex(d=>d.name===t);if(r<0)return!1;let o=n[r]?.fields??[],a=o.map(d=>Math.round((e[d.name]??0)*P(d,this.scene.tick_ms))),c=n[r]?.list;return s.length>
(c?64-o.length:0)?!1:(c&&a.push(...s.map(d=>Math.round(d*P(c,this.scene.tick_ms)))),this.#e++,this.#d(ge(this.#e,r,a)))}resume(t){this.#t=this.#f(t.#h),this.#e=
0,this.aim(t.#s,t.#n),this.#r=t.#r,this.#o=!0,this.#l()}carryOn(t){this.hold(...t.#h)}stop(){clearInterval(this.#a),this.#a=void 0}get#h(){return this.scene.schema.
keys?.filter((t,e)=>this.#t&1<<e)??[]}#f(t){return this.scene.schema.keys?.reduce((e,s,n)=>t.includes(s)?e|1<<n:e,0)??0}#l(){this.#i=!1,this.#c=0,this.#e++,this.#d(
be(this.#e,this.#t,this.#s,this.#n))}#d(t){return this.#a!==void 0&&this.send(t)}};function ee(i,t){return i%t}function ve(i){let t=atob(i??""),e=new Uint8Array(t.length);for(let s=0;s<t.length;s++)e[s]=t.charCodeAt(s);return e}var N=class i{constructor(t,e,s,n,r=[],o=new Uint8Array){
this.width=t;this.height=e;this.cell=s;this.heights=n;this.textures=r;this.ground=o;this.columns=Math.ceil(t/s),this.rows=Math.ceil(e/s)}width;height;cell;heights;textures;ground;columns;rows;static of(t){
return new i(t.width,t.height,t.cell,ve(t.heights),t.textures,ve(t.ground))}cellHeight(t,e){return this.heights[this.#e(t,e)]??0}textureAt(t,e){return this.textures[this.
ground[this.#e(Math.floor(t/this.cell),Math.floor(e/this.cell))]??0]}nearest({x:t,y:e}){return{x:Math.max(0,Math.min(this.width,t)),y:Math.max(0,Math.min(this.height,
e))}}clears(t,e){let s=Math.ceil(Math.hypot(e.x-t.x,e.y-t.y)/this.cell);for(let n=1;n<s;n++){let r=o=>t[o]+(e[o]-t[o])*n/s;if(r("z")<this.heightAt(r("x"),r("y")))
return!1}return!0}#e(t,e){let s=Math.max(0,Math.min(this.columns-1,t));return Math.max(0,Math.min(this.rows-1,e))*this.columns+s}heightAt(t,e){let s=t/this.cell-
.5,n=e/this.cell-.5,r=Math.floor(s),o=Math.floor(n),a=s-r,c=this.cellHeight(r,o)*(1-a)+this.cellHeight(r+1,o)*a,d=this.cellHeight(r,o+1)*(1-a)+this.cellHeight(r+
1,o+1)*a;return c+(d-c)*(n-o)}};var f=class{#e={};on(t,e,s){let n=this.#e[t]??new Set;this.#e[t]=n.add(e);let r=()=>n.delete(e);return s?.aborted&&r(),s?.addEventListener("abort",r),r}next(t){
return new Promise(e=>{let s=this.on(t,(...n)=>{s(),e(n[0])})})}emit(t,...e){for(let s of this.#e[t]??[])s(...e)}};var I=class{constructor(t,e,s){this.id=t;this.kind=e;this.view=s}id;kind;view;shared=[];private;upcoming;has(t){let e=this.kind.slots.get(t);return e!==void 0&&
(!e.isPrivate||this.private!==void 0)}get(t,e=0){let s=this.kind.slots.get(t),n=s&&(s.isPrivate?this.private:this.shared)?.[s.index];if(!s||n===void 0)return e;
let r=s.continuous&&!s.isPrivate?this.upcoming?.[s.index]:void 0,o=r===void 0?0:O(s.field,r-n);return(n+o*this.view.fraction)/s.steps}get team(){return this.get(
"object.team",-1)}get seat(){return this.get("object.seat",-1)}get remembered(){return this.get("fog.remembered")!==0}};var g=class extends f{constructor(e,s){super();this.scene=e;this.kinds=s}scene;kinds;entities=new Map;marks=new Map;frame=b;fraction=0;cut=!1;get tick(){return this.
frame.tick+this.fraction}get crowds(){let{width:e,region:s=0}=this.scene.map,{left:n,top:r,right:o,bottom:a}=this.frame.window,c=s/2,d=Math.ceil(e/c);return this.
frame.overview.flatMap(([m,h],u)=>{let w=(u%d+.5)*c,k=(Math.floor(u/d)+.5)*c,D=w>n*s&&w<o*s&&k>r*s&&k<a*s;return m+h>0&&!D?[{x:w,y:k,size:c,friends:m,others:h}]:
[]})}secondsUntil(e){return(e-this.tick)*this.scene.tick_ms/1e3}having(e){return[...this.entities.values()].filter(s=>s.has(e))}apply(e){let{entities:s,marks:n}=this,
r=this.frame!==b&&e.tick===this.frame.tick,o=this.#e(e);this.marks=new Map([...e.marks].map(a=>[a,n.get(a)??this.#t(a)])),this.cut=e.epoch!==this.frame.epoch||e.
tick>this.frame.tick+1,this.frame=e;for(let a of s.values())this.entities.get(a.id)!==a&&this.emit("remove",a);for(let a of o)this.emit(s.get(a.id)===a?"update":
"create",a);for(let a of n.values())this.marks.has(a.id)||this.emit("markRemove",a);for(let a of this.marks.values())n.has(a.id)||this.emit("markCreate",a);if(!r)
for(let a of[...e.events,...e.privateEvents])this.emit("event",this.#s(a));this.emit("tick",e)}#e(e){let s=new Map(e.privateObjects.map(o=>[o.id,o.values])),n=new Map,
r=[];for(let{id:o,kind:a,values:c}of e.objects){let d=this.kinds[a];if(!d)continue;let m=this.entities.get(o),h=m?.kind===d?m:new I(o,d,this),u=s.get(o);(h!==m||
!Me(h.shared,c)||!Me(h.private,u))&&r.push(h),h.shared=c,h.private=u,h.upcoming=void 0,n.set(o,h)}return this.entities=n,r}#t(e){let{width:s,mark_size:n}=this.scene.
map,r=Math.ceil(s/n);return{id:e,size:n,x:(e%r+.5)*n,y:(Math.floor(e/r)+.5)*n}}#s({signal:e,values:s}){let n=e.fields?.map((r,o)=>[r.name,(s[o]??0)/P(r,this.scene.
tick_ms)]);return{name:e.name,values:Object.fromEntries(n??[])}}};function Me(i,t){return i===t||i!==void 0&&t!==void 0&&i.every((e,s)=>e===t[s])}var C=class{id;seat;team;watched;scene;kinds;catalog;terrain;scenery;view;controls;roster=new Map;carried;constructor({id:t,seat:e,team:s,scene:n},r){this.watched=
!r,this.id=t,this.seat=e,this.team=s,this.scene=n,this.kinds=(n.schema.kinds??[]).map(o=>new A(o,n.tick_ms)),this.catalog=Object.fromEntries(this.kinds.map(({name:o,
traits:a})=>[o,a])),this.terrain=N.of(n.map),this.scenery=(n.map.scenery??[]).flatMap(o=>{let a=this.kinds[o.kind];return a?[{...o,kind:a}]:[]}),this.view=new g(
n,this.kinds),this.controls=new W(n,r??(()=>!1)),r||this.controls.stop()}continuesIn({id:t,seat:e,scene:s}){return t===this.id&&e===this.seat&&JSON.stringify(s)===
JSON.stringify(this.scene)}leadsTo({id:t,scene:e}){let s=e.game===this.scene.game&&e.mode===this.scene.mode;return t!==this.id&&s&&e.world!==void 0&&this.scene.
world!==void 0}get zone(){let{world:t}=this.scene;return t?.zones?.find(({name:e})=>e===t.zone)}teamOf(t){return ee(t,this.scene.teams)}};var te={replaced:4e3,wrongProtocol:4001,tokenRefused:4002,kicked:4004,banned:4005},_e={name:24,chat:280,leastPassword:8,password:128,leastClanTag:2,clanTag:5,clanMembers:200,
blocked:500};var V=class{constructor(t){this.original=t}original;gateways=[];#e=-1;#t=[];#s=[];reset(){this.#e=-1,this.#s=[]}prefer(t){this.gateways=[...new Set([...t,...this.
gateways])]}markLost(t){this.#s=[...this.#s.filter(e=>e!==t),t],this.#t=[]}next(){let t=0;if(this.#t.length===0){let s=new Set([...this.gateways.flatMap(r=>this.#n(
r)),this.original]);this.#t=[...[...s].filter(r=>!this.#s.includes(r)),...this.#s];let n=Math.min(250*2**this.#e,2e3);this.#e++,this.#e>0&&(t=n*(1+Math.random())/
2)}let e=Math.min(1500*2**this.#e,6e3);return{url:this.#t.shift()??this.original,pauseMs:t,timeoutMs:e}}#n(t){return(/^(wss|https):/.test(this.original)?/^https:\/\//:
/^https?:\/\//).test(t)?[`${t.replace(/^http/,"ws").replace(/\/$/,"")}/ws`]:[]}};var Se=[...Object.values(te),1002,1007,1008,1009],ze=["banned","bad_token"],_={code:1006,reason:"the server does not answer"},Ke=500,De={beforePing:2,afterPing:3},
$e={beforePing:4,afterPing:10},qe=4,Ge=2,Pe=1e4,Je=6e3,z=class extends f{constructor(e,s){super();this.options=e;this.isUrgent=s;if(this.#e=new V(e.url),this.#t=
e.reconnectMs??12e4,!(this.#t>=0))throw new RangeError(`reconnectMs must be 0 or more, not ${e.reconnectMs}`);this.#s=e.login,this.#i=e.token,this.#r=e.refreshToken,
this.battle=e.battle,this.#a=e.battle!==void 0&&this.#t>0,this.#l=!this.#a,this.#S(e.url,Pe),globalThis.addEventListener?.("pagehide",this.#v),globalThis.addEventListener?.(
"pageshow",this.#M)}options;isUrgent;followsFriends;ping;online=!1;battle;#e;#t;#s;#n=Math.random().toString(36).slice(2);#i;#r;#o;#c="";#a;#h=!1;#f=!1;#l;#d=!1;#m;#u;#y;#b=0;#p=0;#w=0;#v=({
persisted:e})=>{e&&(this.#f=!0,this.#o?.close(1e3))};#M=()=>{let e=this.#f&&!this.#o;this.#f=!1,e&&(clearTimeout(this.#u),this.#x())};send(e){return!this.online||
this.#o?.readyState!==this.#o?.OPEN?!1:(this.#o?.send(e instanceof Uint8Array?e:JSON.stringify(e)),!0)}storeTokens({token:e,refresh_token:s}){this.#s=void 0,this.#i=
e,this.#r=s,this.emit("tokens",{token:e,refresh_token:s})}close(){globalThis.removeEventListener?.("pagehide",this.#v),globalThis.removeEventListener?.("pagesho\
w",this.#M),clearTimeout(this.#y),this.#T()}#S(e,s){let{WebSocket:n=WebSocket}=this.options,r=new n(e);this.#o=r,this.#c=e,this.#u=setTimeout(()=>this.#k(_),s),
this.#d=!1,r.binaryType="arraybuffer",r.onopen=()=>this.#R(r),r.onerror=()=>{};let o;r.onclose=({code:a,reason:c})=>this.#k({code:a,reason:c,...o&&{refusal:o}}),
r.onmessage=({data:a})=>{if(this.#p=0,this.#w=0,typeof a!="string")return this.emit("binary",new Uint8Array(a));let c=JSON.parse(a);c.type==="error"&&(!this.online||
ze.includes(c.code))?o=c:this.#O(c)}}#R(e){this.#d=!0,this.#l&&(clearTimeout(this.#u),this.#u=setTimeout(()=>this.#k(_),Pe));let s={type:"hello",protocol:1,name:this.
options.name,login:this.#s,token:this.#i,refresh_token:this.#r,battle:this.battle,responsive:!0,instance:this.#n,follow_friends:this.followsFriends};e.send(JSON.
stringify(s))}#O(e){switch(e.type){case"welcome":this.online=!0,this.#l&&this.#C(),this.#l=!1,this.#e.gateways=e.gateways??[],this.#a=this.#t>0,this.#b=0,this.#P();
break;case"gateways":this.online?this.#e.gateways=e.urls??[]:(this.#e.prefer(e.urls??[]),this.#d=!1);break;case"pong":this.ping=Ce()-e.id>>>0;break}this.emit("m\
essage",e),(e.type==="welcome"||e.type==="tokens")&&this.storeTokens(e)}#P(){clearTimeout(this.#u),this.#u=setTimeout(()=>{this.#b++,this.#p++,this.#P()},Ke),this.#b===
Ge&&this.#C();let e=this.#a&&this.isUrgent()?De:$e,s=this.#p>=e.beforePing;s&&this.#w++,s&&this.#w>e.afterPing?this.#k(_):(this.#w===1||this.#b%qe===0)&&this.send(
{type:"ping",id:Ce()})}#C(){clearTimeout(this.#y),this.#y=void 0,this.#h=!1,this.#m=void 0,this.#e.reset()}#k(e){let s=this.online;if(this.#T(),this.#l){this.#E(
e);return}if(!this.#a||this.#h||Se.includes(e.code)){this.#g(e);return}e.refusal&&(this.#m=e),this.#y??=setTimeout(()=>this.#B(e),Math.min(this.#t,2**31-1)),s&&
this.#e.markLost(this.#c),this.#x(),s&&this.emit("lost",e)}#E(e){let s=e===_&&this.#y===void 0;if(this.#d||s||Se.includes(e.code)){this.#g(e);return}if(e.refusal&&
(this.#m=e),this.#h){this.#g(this.#m??e);return}this.#y??=setTimeout(()=>{this.#h=!0,this.#d||this.#g(this.#m??e)},Je),this.#x()}#x(){let{url:e,pauseMs:s,timeoutMs:n}=this.#e.
next();this.#u=setTimeout(()=>{if(!this.#f)try{this.#S(e,n)}catch{this.#x()}},s)}#B({code:e}){this.#h=!0;let s={code:e,reason:`no gateway answered for ${this.#t/
1e3} s`};this.online||this.#g(this.#m??s)}#g(e){this.close(),this.emit("closed",e)}#T(){clearTimeout(this.#u);let e=this.#o;this.online=!1,this.#o=void 0,this.ping=
void 0,e&&(e.onopen=null,e.onmessage=null,e.onclose=null,e.close(1e3))}},Ce=()=>performance.now()>>>0;var Te=["friends","befriend","unfriend"];function Re(i,t){if(i?.friends?.some(({id:e})=>e===t.id))return{...i,friends:i.friends.map(e=>e.id===t.id?t:e)}}var y=class extends Error{name="RequestError";code;retryAfter;constructor({code:t,message:e,retry_after:s}){super(e),this.code=t,this.retryAfter=s}},K=class{constructor(t){
this.send=t}send;#e=new Map;#t=0;#s=!1;make(t,e){return new Promise((s,n)=>{let r=++this.#t,o={type:"request",id:r,op:t,args:e};if(this.#s)throw Oe();let[a,c]=t===
"save"?[32768,"too_large"]:[4096,"bad_request"];if(new TextEncoder().encode(JSON.stringify(o)).length>a)throw new y({code:c,message:`that is too long to send; t\
he most is ${a} bytes`});let d={message:o,sent:!1,resolve:s,reject:n};this.#e.set(r,d),d.sent=this.send(o)})}flush(){for(let t of this.#e.values())t.sent||=this.
send(t.message)}answer({id:t,result:e,error:s}){let n=this.#e.get(t);this.#e.delete(t),s?n?.reject(new y(s)):n?.resolve(e??{})}failSent(){let t={code:"unavailab\
le",message:"the connection was lost before the answer came"};for(let[e,{sent:s}]of this.#e)s&&this.answer({id:e,error:t})}close(){this.#s=!0;for(let{reject:t}of this.#e.
values())t(Oe());this.#e.clear()}},Oe=()=>new y({code:"closed",message:"the client is closed"});function He(){return crypto.getRandomValues(new Uint32Array(4)).
join("-")}var se=class extends f{welcome;tokens;profile;standing;party;friends;blocked;battle;pause;#e;#t=new K(t=>this.#e.send(t));#s;#n=!1;#i=!1;#r;#o;#c=!1;constructor(t){
super();let e=new z(t,()=>this.battle!==void 0||this.#r!==void 0);e.on("message",s=>this.#h(s)),e.on("binary",s=>this.#y(s)),e.on("tokens",s=>{this.tokens=s,this.
emit("tokens",s)}),e.on("lost",s=>{this.#t.failSent(),this.#n=!1,this.#i=!0,this.emit("reconnecting",s)}),e.on("closed",s=>{this.close(),this.emit("closed",s)}),
this.#e=e}get ping(){return this.#e.ping}get reconnecting(){return this.#i}play(t,e,{parameters:s,vehicle:n}={}){this.#r={type:"play",game:t,mode:e,parameters:s,
vehicle:n},this.#c=!1,this.#p(this.#r)}leave(){this.#a("leave")}surrender(){this.#a("surrender")}async request(t,...[e]){t==="friends"&&(this.#e.followsFriends=
!0);let s=await this.#t.make(t,e);return Te.includes(t)&&(this.friends=s),(t==="block"||t==="unblock"||t==="blocked")&&(this.blocked=s.players,this.emit("blocke\
d",this.blocked)),(t==="change_password"||t==="sign_out_everywhere"||t==="unlink")&&this.#e.storeTokens(s),s}blocks(t){return this.blocked?.some(e=>e.id===t)??!1}close(){
this.#n=!1,this.#i=!1,this.#b(),this.#e.close(),this.#t.close()}#a(t){this.#r=void 0,this.#o=this.#e.battle===void 0?void 0:t,this.#p({type:t})}#h(t){switch(t.type){case"\
welcome":this.#f(t);break;case"reply":this.#t.answer(t);break;case"profile":this.profile=t,this.emit("profile",t);break;case"standing":this.standing=t,this.emit(
"standing",t);break;case"party":this.party=t,this.emit("party",t);break;case"games":this.welcome&&(this.welcome.games=t.games),this.emit("games");break;case"fri\
ends":this.friends=t,this.emit("friends",t);break;case"presence":{let e=Re(this.friends,t);e&&(this.friends=e,this.emit("presence",t));break}case"clan_changed":
this.emit("clan_changed",t);break;case"chat":this.emit("chat",t);break;case"notice":this.emit("notice",t);break;case"reward":this.emit("reward",t);break;case"ba\
ttle":this.#l(t);break;case"roster":this.#d(t.seats??[]);break;case"roster_change":{let e=new Set(t.freed),s=[...this.battle?.roster.values()??[]].filter(({seat:n})=>!e.
has(n));this.#d([...s,...t.seats??[]]);break}case"carried":this.battle?.id===t.battle&&(this.battle.carried=t,this.emit("carried",t));break;case"paused":this.#m(
t);break;case"gate_refused":this.emit("gateRefused",t);break;case"announcement":this.emit("announcement",t.message);break;case"ended":this.#b(),this.#u(),this.emit(
"ended",t);break;case"error":{let e=this.#c&&t.code==="in_battle";if(this.#c=!1,e)break;this.#r=void 0,this.emit("refused",t);break}}this.#i&&this.#n&&this.welcome&&
(this.#i=!1,this.emit("reconnected",this.welcome))}#f(t){let e=!this.welcome;this.welcome=t,this.#e.battle===void 0&&(this.#c=this.#r!==void 0,this.#u()),this.#t.
flush(),e&&this.emit("welcome",t)}#l(t){let e=this.battle,s=this.#e.battle===t.id,n=!s&&e?.leadsTo(t)===!0;!s&&!n&&(this.#r=void 0,this.#o=void 0),this.#e.battle=
t.id,this.#s=new S(t.scene.schema,()=>this.#p({type:"resync"}));let r=e?.continuesIn(t)?e:new C(t,o=>this.#p(o));this.battle=r,r!==e&&e?.controls.stop(),this.#u(),
e&&s&&(r.roster=e.roster,r.controls.resume(e.controls)),e&&n&&r.controls.carryOn(e.controls),this.pause&&this.#m({paused:!1}),r!==e&&this.emit("battle",r)}#d(t){
this.battle&&(t.sort((e,s)=>e.seat-s.seat),this.battle.roster=new Map(t.map(e=>[e.seat,e])),this.emit("roster",this.battle))}#m(t){this.pause=t.paused?t:void 0,
this.emit("paused",t)}#u(){this.#n||(this.#n=!0,this.#o&&this.#p({type:this.#o}),this.#r&&this.#p(this.#r))}#y(t){let e=this.#s?.read(t);e&&this.battle?.view.apply(
e)}#b(){this.battle?.controls.stop(),this.battle=void 0,this.pause=void 0,this.#s=void 0,this.#e.battle=void 0,this.#o=void 0}#p(t){return this.#n&&this.#e.send(
t),this.#n}};function ne(i,t,e=0){let s=Math.max(0,-i.secondsUntil(t.get("fog.since"))-e),n=t.kind.traits.projectile?.gravity??0,r=o=>t.get(`projectile.${o}`)+t.get(`project\
ile.v${o}`)*s;return{x:r("x"),y:r("y"),z:r("z")-n*s*s/2}}var Ye=.008;function Ze(i,t,e,s=3){for(let n=0;n<=s;n+=Ye){let r=ne(i,t,-n),o=e.heightAt(r.x,r.y);if(r.
z<=o)return{...r,z:o,seconds:n}}}function Qe(i,t,e){let{placedBy:s,traits:n}=t.kind;if(s===void 0)return;if(s==="projectile")return ne(i,t);let r=t.get(`${s}.x`),
o=t.get(`${s}.y`),a=n.flight?.altitude??n.body?.altitude??0,c=t.get(`${s}.z`,e.heightAt(r,o)+t.get(`${s}.lift`,a));return{x:r,y:o,z:c}}var j=class{constructor(t){this.tickMs=t}tickMs;#e=[];#t=[];#s={tick:0,at:Number.NEGATIVE_INFINITY,origin:0};#n={tick:Number.NEGATIVE_INFINITY,at:0,drift:0};#i;get fellBehind(){
return this.#r>1e3&&this.#n.drift<=1e3}get catchingUp(){return this.#r<-this.tickMs}isBetweenBursts(t){return this.#i?this.#s.origin-this.#i.originBefore>1e3&&t-
this.#i.improvedAt<500:!1}get#r(){return this.#s.origin-(this.#n.origin??this.#s.origin)}noteArrival(t,e){let s=e-t*this.tickMs;e-this.#s.at>this.tickMs/4&&(this.#e=
[...this.#e.slice(-127),s]),Number.isFinite(this.#s.at)&&this.#o(s,e),this.#s={tick:t,at:e,origin:s}}tickAt(t){let{tickMs:e}=this,s=Math.max(0,t-this.#n.at),n=this.#n.
tick+s/e,r=(t-this.#c())/e-1,o=r-n,a=Math.abs(o)*e>1e3?r:n+o*Math.min(1,s/500),c=Math.min(Math.max(a,this.#n.tick),this.#s.tick);return this.#n={tick:c,at:t,origin:this.#s.
origin,drift:this.#r},this.#t=this.#e,c}jumpToTarget(){this.#n.tick=Number.NEGATIVE_INFINITY}discardNewSamples(){this.#e=this.#t}#o(t,e){let s=this.#s.origin;t-
s>1e3?this.#i={originBefore:s,earliestOrigin:t,improvedAt:Number.NEGATIVE_INFINITY}:this.#i&&t<this.#i.earliestOrigin-this.tickMs&&(this.#i={...this.#i,earliestOrigin:t,
improvedAt:e})}#c(){let{origin:t}=this.#s,e=this.#e.filter(s=>Math.abs(s-t)<=300).sort((s,n)=>s-n);return e[Math.floor(e.length*.98)]??t}};var F=class extends g{constructor(e,s=()=>performance.now()){super(e.scene,e.kinds);this.now=s;this.#t=new j(e.scene.tick_ms),e.on("tick",n=>this.#o(n)),e.frame!==
b&&this.#o(e.frame)}now;#e=[];#t;#s=-1;#n=!1;advance(e=this.now()){let{fellBehind:s,catchingUp:n}=this.#t;this.#n||=s;let r=this.#n&&(s||n||this.#t.isBetweenBursts(
e));r&&this.#t.discardNewSamples(),this.#n&&this.#t.jumpToTarget();let o=this.#t.tickAt(e);if(r)return;for(this.#n&&this.#c(o);this.#e[0]&&this.#i(this.#e[0],o);)
this.#a(this.#e.shift());let a=this.#e[0];if(a?.tick===this.frame.tick+1){this.fraction=Math.max(this.fraction,o-this.frame.tick);for(let{id:c,kind:d,values:m}of a.
objects){let h=this.entities.get(c);h&&h.kind===this.kinds[d]&&!tt(h,m)&&(h.upcoming=m)}}}#i(e,s){return this.#r(e,s)||e.epoch!==this.frame.epoch}#r(e,s){return e.
tick<=s||e.epoch!==this.#s}#o(e){e.epoch!==this.#s&&(this.#t=new j(this.scene.tick_ms)),this.#s=e.epoch,this.#t.noteArrival(e.tick,this.now()),this.#e.push(e),!(this.#e.
length*this.scene.tick_ms<=1e3)&&(this.#e.shift(),this.#n=!0)}#c(e){for(;this.#e[1]&&this.#r(this.#e[1],e);)this.#e.shift();this.#n=!1;let s=this.#e.shift();this.#a(
s&&{...s,events:[],privateEvents:[]})}#a(e){this.fraction=0,e&&this.apply(e)}},et=96;function tt({kind:i,shared:t},e){return["x","y"].some(s=>{let n=i.slots.get(
`${i.placedBy}.${s}`);return n!==void 0&&Math.abs((e[n.index]??0)-(t[n.index]??0))>et*n.steps})}async function st(i){return(await Be(Ee(i,ye))).methods??[]}function nt(i,t,e){let s=Ee(i,t);return s.searchParams.set("return",e),Be(s)}function Ee(i,t){let e=new URL(
i);return e.pathname=e.pathname.replace(/\/([^/]*\.html|ws)?$/,"").concat("/"),new URL(t.replace(/^\//,""),e)}async function Be(i){let t=await fetch(i);if(t.ok)
return t.json();let e={code:"unavailable",message:`the server cannot be reached (status ${t.status})`};throw new y(await t.json().catch(()=>e))}var Ae=2e3,rt=8,ie=class extends f{showing;battle;#e;#t;#s=new Map;#n;#i;#r=0;#o={battleMs:0,realMs:0};constructor({url:t,ticket:e,cue:s,WebSocket:n=WebSocket}){
super();let r=new n(t);this.#e=r,r.binaryType="arraybuffer",r.onopen=()=>this.#d({...s,type:"watch",protocol:1,ticket:e}),r.onerror=()=>{},r.onclose=({code:o,reason:a})=>this.#m(
{code:o,reason:a,...this.#i&&{refusal:this.#i}}),r.onmessage=({data:o})=>{this.#r=0,this.#i=void 0,typeof o=="string"?this.#h(JSON.parse(o)):this.#l(new Uint8Array(
o))},this.#t=setTimeout(()=>this.#c(),Ae)}cue(t){this.showing&&this.#d({...t,type:"cue"})}playback(t){return new F(t.view,()=>this.#a())}close(){clearTimeout(this.#t),
this.#e.onopen=null,this.#e.onmessage=null,this.#e.onclose=null,this.#e.close(1e3)}#c(){if(this.#r++,this.#r>rt){this.#m({code:1006,reason:"the server does not \
answer"});return}this.#t=setTimeout(()=>this.#c(),Ae),this.#r>1&&this.#d({type:"ping",id:0})}#a(){return this.#o.battleMs+(performance.now()-this.#o.realMs)*(this.
showing?.speed??100)/100}#h(t){switch(t.type){case"showing":this.#f(t);break;case"roster":if(this.#s=new Map(t.seats?.map(e=>[e.seat,e])),!this.battle)break;this.
battle.roster=this.#s,this.emit("roster",this.battle);break;case"paused":this.emit("paused",t);break;case"ended":this.close(),this.emit("ended",t);break;case"er\
ror":this.#i=t,this.showing&&this.emit("refused",t);break}}#f(t){let{battle:e,epoch:s,team:n,seat:r,cut:o,scene:a=this.battle?.scene}=t;a&&(this.#o={battleMs:this.#a(),
realMs:performance.now()},this.showing=t,this.#n=new S(a.schema,()=>this.#d({type:"resync"})),(o||!this.battle)&&(this.battle=new C({id:e,epoch:s,seat:r,team:n,
scene:a}),this.battle.roster=this.#s,this.emit("battle",this.battle)),this.emit("showing",t))}#l(t){let e=this.#n?.read(t);e&&this.battle?.view.apply(e)}#d(t){this.#e.
readyState===this.#e.OPEN&&this.#e.send(JSON.stringify(t))}#m(t){this.close(),this.emit("closed",t)}};export{se as Client,A as Kind,F as Playback,y as RequestError,N as Terrain,g as View,ie as Viewer,Ie as allSeeing,nt as beginSignIn,te as closeCodes,Ze as descentOf,
_e as limits,We as maxPartySize,He as newKey,Ve as noSeat,Qe as placeOf,ne as projectileAt,Q as protocolVersion,st as signInMethods,ee as teamOf};
