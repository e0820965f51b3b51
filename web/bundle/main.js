var qo=class extends Error{};function Oe(t){throw new qo(t)}var Jl=t=>t<=4294967295?t:Oe("a number is over 32 bits"),Yl=t=>t>>>1^-(t&1),sa=t=>!!t.recent&&!t.wrap,
In=(t,e)=>e<<-(t.wrap??0)>>>-(t.wrap??0)|0,$o=(t,e)=>e<<-(t.wrap??0)>>-(t.wrap??0),qn=class{constructor(e){this.bytes=e}bytes;#e=0;get done(){return this.#e===this.
bytes.length}byte(){return this.bytes[this.#e++]??Oe("the batch ends early")}uvarint(){for(let e=0,n=1;;n*=128){let o=this.byte();if(e=Jl(e+(o&127)*n),o<128)return e}}take(e){
return e>this.bytes.length-this.#e&&Oe("a section is longer than the batch"),this.#e+=e,this.bytes.subarray(this.#e-e,this.#e)}},$n=class{constructor(e=new Uint8Array){
this.bytes=e}bytes;#e=0;bit(){return(this.bytes[this.#e>>3]??0)>>7-(this.#e++&7)&1}unsigned(e=0){let n=e;for(;!this.bit();)n++,n>32&&Oe("a number is over 32 bit\
s");let o=1;for(let i=0;i<n;i++)o=o*2+this.bit();return Jl(o-2**e)}signed(e=0){return Yl(this.unsigned(e))}step(){return-Yl(this.unsigned()+1)|0}whole(e,n){let o=this.
signed(e.order);return In(e,sa(e)?o+n:o)}};var aa={skip:1,model:2,kind:3};function Xl(t,e,n,o,i){let r=e.map(a=>a.slopes.some(Boolean)?t.bit()?Zl(t,Ql(a)):Ql(a):a);for(let a=e.length;t.bit();){a-=1+t.unsigned(
aa.skip);let l=r[a]??Oe("a change is before the first object");r[a]=t.bit()?void 0:Zl(t,l)}let s=r.filter(a=>a!==void 0);for(let a=e.at(-1)?.id??0;t.bit();)a=a+
t.signed(o)+1>>>0,s.push(la(t,a,s,n,i));return s.sort((a,l)=>a.id-l.id),s.some((a,l)=>a.id===s[l-1]?.id)&&Oe("an id was created while held"),s}function Ql(t){let{
fields:e,values:n,slopes:o}=t;return{...t,values:e.map((i,r)=>In(i,(n[r]??0)+(o[r]??0)))}}function Zl(t,e){let n=[...e.values],o=[...e.slopes],i=[];for(let[r,s]of e.
fields.entries())if(s.smooth){let a=t.signed();n[r]=In(s,(n[r]??0)+a),o[r]=$o(s,(o[r]??0)+a)}else i.push([r,s]);for(let r=i.length;t.bit();){r-=1+t.unsigned();let[
s,a]=i[r]??Oe("a change is before the first field");n[s]=In(a,(n[s]??0)+t.step())}return{...e,values:n,slopes:o}}function la(t,e,n,o,i){let r=t.bit()?n.at(-1-t.
unsigned(aa.model))??Oe("a model is not held"):void 0,s=r?.kind??t.unsigned(aa.kind),a=o[s]??Oe("a kind is not in the schema"),l=[],d=[];for(let[c,f]of a.entries()){
let h=!r||sa(f);l.push(h?t.whole(f,i):In(f,(r.values[c]??0)+t.signed(f.near))),d.push(f.smooth?$o(f,(r?.slopes[c]??0)+t.signed()):0)}return{id:e,kind:s,fields:a,
values:l,slopes:d}}var Io={objects:[],events:[],marks:new Set},da={mark:5,regionId:8},ca=128;function zo(t,e,n,o=0){let i=Xl(t,e.objects,n.objects,o,n.tick),r=[...e.events];for(;t.
bit();)r.push(la(t,0,r,n.events,n.tick));return{objects:i,events:r.slice(e.events.length),marks:rp(t,e.marks)}}function rp(t,e){let n=new Set(e);for(let o=0;t.bit();)
o=o+t.unsigned(da.mark)>>>0,n.delete(o)||Oe("a mark was removed while not held");for(let o=0;t.bit();)o=o+t.unsigned(da.mark)>>>0,n.has(o)&&Oe("a mark was creat\
ed while held"),n.add(o);return n}function ed(t){let[e=0,n=0,o=0,i=0]=t;return t.length===4&&e<=o&&n<=i&&Math.max(o,i)<=ca?{left:e,top:n,right:o,bottom:i}:Oe("a\
 window is not a block of regions")}function td(t,e,n,o){let i=new qn(t),r=new Map;for(let s=e.top;s<e.bottom;s++)for(let a=s*ca+e.left;a<s*ca+e.right;a++){let l=new $n(
i.take(i.uvarint()));r.set(a,zo(l,n.get(a)??Io,o,da.regionId))}return i.done?r:Oe("there are more regions than the window has")}var od=1,ma=2,Ri=128,_t={team:1,seat:2,overview:3,own:4,window:5,regions:6},nd={team:Io,seat:Io,own:Io,regions:new Map},un={epoch:0,tick:0,objects:[],privateObjects:[],
marks:new Set,events:[],privateEvents:[],ack:0,window:{left:0,top:0,right:0,bottom:0},overview:[]},id=([t=0])=>t===od||t===ma||t>=Ri,qi=class{#e;#t;#n;#o;#i=un;#r=nd;#s=!1;constructor(e){
this.#e=e.kinds?.map(n=>n.fields??[])??[],this.#t=e.kinds?.map(n=>n.private??[])??[],this.#o=e.events??[],this.#n=this.#o.map(({fields:n})=>n?.map(o=>({...o,smooth:!1}))??
[])}apply(e){let n;try{n=this.#l(new qn(e))}catch(o){if(!(o instanceof qo))throw o;n="malformed"}return n!=="stale"&&(this.#s=typeof n=="object"),typeof n=="obj\
ect"&&(this.#i=n),n}#l(e){let n=e.byte();if(n>=Ri){let r=this.#i.tick+1;return this.#s&&n===Ri+r%Ri?this.#a(e,this.#i.epoch,r):"gap"}let o=e.uvarint(),i=e.uvarint();
return n!==od&&n!==ma?"malformed":o<this.#i.epoch?"stale":n===ma?this.#a(e,o,i,un,nd):!this.#s||o>this.#i.epoch||i>this.#i.tick+1?"gap":i<=this.#i.tick?"stale":
this.#a(e,o,i)}#a(e,n,o,i=this.#i,r=this.#r){let s=ap(e),a=$=>new $n(s.get($)),l={objects:this.#e,events:this.#n,tick:o},d=a(_t.seat),c=s.get(_t.window),f=d.bit()?
i.ack+d.step()>>>0:i.ack,h=c?ed(c):i.window;this.#r={team:zo(a(_t.team),r.team,l),seat:zo(d,r.seat,{...l,objects:this.#t}),own:zo(a(_t.own),r.own,l),regions:td(
s.get(_t.regions)??new Uint8Array,h,r.regions,l)};let{team:p,seat:u,own:v,regions:L}=this.#r,q=[p,v,...L.values()];return{epoch:n,tick:o,ack:f,window:h,objects:L.
size?sp(q):p.objects,marks:new Set(q.flatMap(({marks:$})=>[...$])),events:q.flatMap($=>this.#d($)),privateObjects:u.objects,privateEvents:this.#d(u),overview:s.
has(_t.overview)?lp(a(_t.overview)):i.overview}}#d({events:e}){return e.flatMap(({kind:n,values:o})=>{let i=this.#o[n];return i?[{kind:n,signal:i,values:o}]:[]})}},
sp=t=>t.flatMap(({objects:e})=>e).sort((e,n)=>e.id-n.id).filter((e,n,o)=>e.id!==o[n-1]?.id);function ap(t){let e=new Map;for(;!t.done;){let n=t.byte();e.has(n)&&
Object.values(_t).includes(n)&&Oe("a section appears twice"),e.set(n,t.take(t.uvarint()))}return e}function lp(t){let e=[];for(let n=t.unsigned();n>0;n--)e.push(
[t.unsigned(),t.unsigned()]);return e}var dp=32,zn=class{constructor(e,n){this.requestKeyframe=n;this.#e=new qi(e)}requestKeyframe;#e;#t=0;read(e){if(!id(e))return;let n=this.#e.apply(e);if(typeof n==
"object")return this.#t=0,n;n!=="stale"&&(this.#t%dp===0&&this.requestKeyframe(),this.#t++)}};var rd="/signin";function Fn(t,e){let n=t.per||1;return t.unit==="px/tick"?n*e/1e3:t.unit==="turn"?n/360:n}var $i=class{name;traits;placedBy;slots=new Map;constructor(e,n){this.
name=e.name,this.traits=e.traits??{};let o=e.fields?.filter(({name:i,unit:r})=>r==="px"&&/^\w+\.x$/.test(i))??[];this.placedBy=(o.find(({name:i})=>i==="body.x")??
o[0])?.name.slice(0,-2);for(let i of[!1,!0])for(let[r,s]of((i?e.private:e.fields)??[]).entries()){let a=s.smooth||s.unit==="px"||s.unit==="turn";this.slots.set(
s.name,{field:s,index:r,isPrivate:i,continuous:a,steps:Fn(s,n)})}}};var sd=(t,e,n,o)=>fa(16,[t,e],[n,o]),ad=(t,e,n)=>fa(17,[t,e],n),ld=(t,e,n,o)=>fa(18,[],[t,e,n,o]);function fa(t,e,n){let o=n.map(i=>i<<1^i>>31);return Uint8Array.
from([t,...[...e,...o].flatMap(dd)])}function dd(t){return t>>>7?[t&127|128,...dd(t>>>7)]:[t]}var cd=32,Ii=class{constructor(e,n){this.scene=e;this.send=n;this.#a=setInterval(()=>{this.#l+=e.tick_ms,(this.#i||this.#l+e.tick_ms>250)&&this.#f(),this.#r&&this.#s&&
(this.#s=!this.#c(ld(...this.#r)))},e.tick_ms)}scene;send;#e=0;#t=0;#n=0;#o=0;#i=!1;#r;#s=!1;#l=0;#a;hold(...e){let n=this.#m(e);n!==this.#t&&(this.#t=n,this.#f())}aim(e,n){
this.#i||=Math.round(e)!==this.#n||Math.round(n)!==this.#o,this.#n=Math.round(e),this.#o=Math.round(n)}look(e,n,o,i){if(!this.scene.map.region)return;let r=a=>Math.
round(a/cd)*cd,s=[r(e),r(n),r(Math.abs(o)),r(Math.abs(i))];this.#s||=s.some((a,l)=>a!==this.#r?.[l]),this.#r=s}command(e,n={},o=[]){let i=this.scene.schema.commands??
[],r=i.findIndex(d=>d.name===e);if(r<0)return!1;let s=i[r]?.fields??[],a=s.map(d=>Math.round((n[d.name]??0)*Fn(d,this.scene.tick_ms))),l=i[r]?.list;return o.length>
(l?64-s.length:0)?!1:(l&&a.push(...o.map(d=>Math.round(d*Fn(l,this.scene.tick_ms)))),this.#e++,this.#c(ad(this.#e,r,a)))}resume(e){this.#t=this.#m(e.#d),this.#e=
0,this.aim(e.#n,e.#o),this.#r=e.#r,this.#s=!0,this.#f()}carryOn(e){this.hold(...e.#d)}stop(){clearInterval(this.#a),this.#a=void 0}get#d(){return this.scene.schema.
keys?.filter((e,n)=>this.#t&1<<n)??[]}#m(e){return this.scene.schema.keys?.reduce((n,o,i)=>e.includes(o)?n|1<<i:n,0)??0}#f(){this.#i=!1,this.#l=0,this.#e++,this.#c(
sd(this.#e,this.#t,this.#n,this.#o))}#c(e){return this.#a!==void 0&&this.send(e)}};function Fo(t,e){return t%e}function md(t){let e=atob(t??""),n=new Uint8Array(e.length);for(let o=0;o<e.length;o++)n[o]=e.charCodeAt(o);return n}var Lt=class t{constructor(e,n,o,i,r=[],s=new Uint8Array){
this.width=e;this.height=n;this.cell=o;this.heights=i;this.textures=r;this.ground=s;this.columns=Math.ceil(e/o),this.rows=Math.ceil(n/o)}width;height;cell;heights;textures;ground;columns;rows;static of(e){
return new t(e.width,e.height,e.cell,md(e.heights),e.textures,md(e.ground))}cellHeight(e,n){return this.heights[this.#e(e,n)]??0}textureAt(e,n){return this.textures[this.
ground[this.#e(Math.floor(e/this.cell),Math.floor(n/this.cell))]??0]}nearest({x:e,y:n}){return{x:Math.max(0,Math.min(this.width,e)),y:Math.max(0,Math.min(this.height,
n))}}clears(e,n){let o=Math.ceil(Math.hypot(n.x-e.x,n.y-e.y)/this.cell);for(let i=1;i<o;i++){let r=s=>e[s]+(n[s]-e[s])*i/o;if(r("z")<this.heightAt(r("x"),r("y")))
return!1}return!0}#e(e,n){let o=Math.max(0,Math.min(this.columns-1,e));return Math.max(0,Math.min(this.rows-1,n))*this.columns+o}heightAt(e,n){let o=e/this.cell-
.5,i=n/this.cell-.5,r=Math.floor(o),s=Math.floor(i),a=o-r,l=this.cellHeight(r,s)*(1-a)+this.cellHeight(r+1,s)*a,d=this.cellHeight(r,s+1)*(1-a)+this.cellHeight(r+
1,s+1)*a;return l+(d-l)*(i-s)}};var rt=class{#e={};on(e,n,o){let i=this.#e[e]??new Set;this.#e[e]=i.add(n);let r=()=>i.delete(n);return o?.aborted&&r(),o?.addEventListener("abort",r),r}next(e){
return new Promise(n=>{let o=this.on(e,(...i)=>{o(),n(i[0])})})}emit(e,...n){for(let o of this.#e[e]??[])o(...n)}};var zi=class{constructor(e,n,o){this.id=e;this.kind=n;this.view=o}id;kind;view;shared=[];private;upcoming;has(e){let n=this.kind.slots.get(e);return n!==void 0&&
(!n.isPrivate||this.private!==void 0)}get(e,n=0){let o=this.kind.slots.get(e),i=o&&(o.isPrivate?this.private:this.shared)?.[o.index];if(!o||i===void 0)return n;
let r=o.continuous&&!o.isPrivate?this.upcoming?.[o.index]:void 0,s=r===void 0?0:$o(o.field,r-i);return(i+s*this.view.fraction)/o.steps}get team(){return this.get(
"object.team",-1)}get seat(){return this.get("object.seat",-1)}get remembered(){return this.get("fog.remembered")!==0}};var Nn=class extends rt{constructor(n,o){super();this.scene=n;this.kinds=o}scene;kinds;entities=new Map;marks=new Map;frame=un;fraction=0;cut=!1;get tick(){return this.
frame.tick+this.fraction}get crowds(){let{width:n,region:o=0}=this.scene.map,{left:i,top:r,right:s,bottom:a}=this.frame.window,l=o/2,d=Math.ceil(n/l);return this.
frame.overview.flatMap(([c,f],h)=>{let p=(h%d+.5)*l,u=(Math.floor(h/d)+.5)*l,v=p>i*o&&p<s*o&&u>r*o&&u<a*o;return c+f>0&&!v?[{x:p,y:u,size:l,friends:c,others:f}]:
[]})}secondsUntil(n){return(n-this.tick)*this.scene.tick_ms/1e3}having(n){return[...this.entities.values()].filter(o=>o.has(n))}apply(n){let{entities:o,marks:i}=this,
r=this.frame!==un&&n.tick===this.frame.tick,s=this.#e(n);this.marks=new Map([...n.marks].map(a=>[a,i.get(a)??this.#t(a)])),this.cut=n.epoch!==this.frame.epoch||
n.tick>this.frame.tick+1,this.frame=n;for(let a of o.values())this.entities.get(a.id)!==a&&this.emit("remove",a);for(let a of s)this.emit(o.get(a.id)===a?"updat\
e":"create",a);for(let a of i.values())this.marks.has(a.id)||this.emit("markRemove",a);for(let a of this.marks.values())i.has(a.id)||this.emit("markCreate",a);if(!r)
for(let a of[...n.events,...n.privateEvents])this.emit("event",this.#n(a));this.emit("tick",n)}#e(n){let o=new Map(n.privateObjects.map(s=>[s.id,s.values])),i=new Map,
r=[];for(let{id:s,kind:a,values:l}of n.objects){let d=this.kinds[a];if(!d)continue;let c=this.entities.get(s),f=c?.kind===d?c:new zi(s,d,this),h=o.get(s);(f!==c||
!fd(f.shared,l)||!fd(f.private,h))&&r.push(f),f.shared=l,f.private=h,f.upcoming=void 0,i.set(s,f)}return this.entities=i,r}#t(n){let{width:o,mark_size:i}=this.scene.
map,r=Math.ceil(o/i);return{id:n,size:i,x:(n%r+.5)*i,y:(Math.floor(n/r)+.5)*i}}#n({signal:n,values:o}){let i=n.fields?.map((r,s)=>[r.name,(o[s]??0)/Fn(r,this.scene.
tick_ms)]);return{name:n.name,values:Object.fromEntries(i??[])}}};function fd(t,e){return t===e||t!==void 0&&e!==void 0&&t.every((n,o)=>n===e[o])}var Hn=class{id;seat;team;watched;scene;kinds;catalog;terrain;scenery;view;controls;roster=new Map;carried;constructor({id:e,seat:n,team:o,scene:i},r){this.watched=
!r,this.id=e,this.seat=n,this.team=o,this.scene=i,this.kinds=(i.schema.kinds??[]).map(s=>new $i(s,i.tick_ms)),this.catalog=Object.fromEntries(this.kinds.map(({name:s,
traits:a})=>[s,a])),this.terrain=Lt.of(i.map),this.scenery=(i.map.scenery??[]).flatMap(s=>{let a=this.kinds[s.kind];return a?[{...s,kind:a}]:[]}),this.view=new Nn(
i,this.kinds),this.controls=new Ii(i,r??(()=>!1)),r||this.controls.stop()}continuesIn({id:e,seat:n,scene:o}){return e===this.id&&n===this.seat&&JSON.stringify(o)===
JSON.stringify(this.scene)}leadsTo({id:e,scene:n}){let o=n.game===this.scene.game&&n.mode===this.scene.mode;return e!==this.id&&o&&n.world!==void 0&&this.scene.
world!==void 0}get zone(){let{world:e}=this.scene;return e?.zones?.find(({name:n})=>n===e.zone)}teamOf(e){return Fo(e,this.scene.teams)}};var st={replaced:4e3,wrongProtocol:4001,tokenRefused:4002,kicked:4004,banned:4005},Ee={name:24,chat:280,leastPassword:8,password:128,leastClanTag:2,clanTag:5,clanMembers:200,
blocked:500};var Fi=class{constructor(e){this.original=e}original;gateways=[];#e=-1;#t=[];#n=[];reset(){this.#e=-1,this.#n=[]}prefer(e){this.gateways=[...new Set([...e,...this.
gateways])]}markLost(e){this.#n=[...this.#n.filter(n=>n!==e),e],this.#t=[]}next(){let e=0;if(this.#t.length===0){let o=new Set([...this.gateways.flatMap(r=>this.#o(
r)),this.original]);this.#t=[...[...o].filter(r=>!this.#n.includes(r)),...this.#n];let i=Math.min(250*2**this.#e,2e3);this.#e++,this.#e>0&&(e=i*(1+Math.random())/
2)}let n=Math.min(1500*2**this.#e,6e3);return{url:this.#t.shift()??this.original,pauseMs:e,timeoutMs:n}}#o(e){return(/^(wss|https):/.test(this.original)?/^https:\/\//:
/^https?:\/\//).test(e)?[`${e.replace(/^http/,"ws").replace(/\/$/,"")}/ws`]:[]}};var hd=[...Object.values(st),1002,1007,1008,1009],mp=["banned","bad_token"],Ni={code:1006,reason:"the server does not answer"},fp=500,hp={beforePing:2,afterPing:3},
pp={beforePing:4,afterPing:10},up=4,gp=2,pd=1e4,yp=6e3,Hi=class extends rt{constructor(n,o){super();this.options=n;this.isUrgent=o;if(this.#e=new Fi(n.url),this.#t=
n.reconnectMs??12e4,!(this.#t>=0))throw new RangeError(`reconnectMs must be 0 or more, not ${n.reconnectMs}`);this.#n=n.login,this.#i=n.token,this.#r=n.refreshToken,
this.battle=n.battle,this.#a=n.battle!==void 0&&this.#t>0,this.#f=!this.#a,this.#k(n.url,pd),globalThis.addEventListener?.("pagehide",this.#w),globalThis.addEventListener?.(
"pageshow",this.#v)}options;isUrgent;followsFriends;ping;online=!1;battle;#e;#t;#n;#o=Math.random().toString(36).slice(2);#i;#r;#s;#l="";#a;#d=!1;#m=!1;#f;#c=!1;#h;#u;#g;#y=0;#p=0;#b=0;#w=({
persisted:n})=>{n&&(this.#m=!0,this.#s?.close(1e3))};#v=()=>{let n=this.#m&&!this.#s;this.#m=!1,n&&(clearTimeout(this.#u),this.#S())};send(n){return!this.online||
this.#s?.readyState!==this.#s?.OPEN?!1:(this.#s?.send(n instanceof Uint8Array?n:JSON.stringify(n)),!0)}storeTokens({token:n,refresh_token:o}){this.#n=void 0,this.#i=
n,this.#r=o,this.emit("tokens",{token:n,refresh_token:o})}close(){globalThis.removeEventListener?.("pagehide",this.#w),globalThis.removeEventListener?.("pagesho\
w",this.#v),clearTimeout(this.#g),this.#E()}#k(n,o){let{WebSocket:i=WebSocket}=this.options,r=new i(n);this.#s=r,this.#l=n,this.#u=setTimeout(()=>this.#T(Ni),o),
this.#c=!1,r.binaryType="arraybuffer",r.onopen=()=>this.#x(r),r.onerror=()=>{};let s;r.onclose=({code:a,reason:l})=>this.#T({code:a,reason:l,...s&&{refusal:s}}),
r.onmessage=({data:a})=>{if(this.#p=0,this.#b=0,typeof a!="string")return this.emit("binary",new Uint8Array(a));let l=JSON.parse(a);l.type==="error"&&(!this.online||
mp.includes(l.code))?s=l:this.#C(l)}}#x(n){this.#c=!0,this.#f&&(clearTimeout(this.#u),this.#u=setTimeout(()=>this.#T(Ni),pd));let o={type:"hello",protocol:1,name:this.
options.name,login:this.#n,token:this.#i,refresh_token:this.#r,battle:this.battle,responsive:!0,instance:this.#o,follow_friends:this.followsFriends};n.send(JSON.
stringify(o))}#C(n){switch(n.type){case"welcome":this.online=!0,this.#f&&this.#O(),this.#f=!1,this.#e.gateways=n.gateways??[],this.#a=this.#t>0,this.#y=0,this.#P();
break;case"gateways":this.online?this.#e.gateways=n.urls??[]:(this.#e.prefer(n.urls??[]),this.#c=!1);break;case"pong":this.ping=ud()-n.id>>>0;break}this.emit("m\
essage",n),(n.type==="welcome"||n.type==="tokens")&&this.storeTokens(n)}#P(){clearTimeout(this.#u),this.#u=setTimeout(()=>{this.#y++,this.#p++,this.#P()},fp),this.#y===
gp&&this.#O();let n=this.#a&&this.isUrgent()?hp:pp,o=this.#p>=n.beforePing;o&&this.#b++,o&&this.#b>n.afterPing?this.#T(Ni):(this.#b===1||this.#y%up===0)&&this.send(
{type:"ping",id:ud()})}#O(){clearTimeout(this.#g),this.#g=void 0,this.#d=!1,this.#h=void 0,this.#e.reset()}#T(n){let o=this.online;if(this.#E(),this.#f){this.#L(
n);return}if(!this.#a||this.#d||hd.includes(n.code)){this.#M(n);return}n.refusal&&(this.#h=n),this.#g??=setTimeout(()=>this.#D(n),Math.min(this.#t,2**31-1)),o&&
this.#e.markLost(this.#l),this.#S(),o&&this.emit("lost",n)}#L(n){let o=n===Ni&&this.#g===void 0;if(this.#c||o||hd.includes(n.code)){this.#M(n);return}if(n.refusal&&
(this.#h=n),this.#d){this.#M(this.#h??n);return}this.#g??=setTimeout(()=>{this.#d=!0,this.#c||this.#M(this.#h??n)},yp),this.#S()}#S(){let{url:n,pauseMs:o,timeoutMs:i}=this.#e.
next();this.#u=setTimeout(()=>{if(!this.#m)try{this.#k(n,i)}catch{this.#S()}},o)}#D({code:n}){this.#d=!0;let o={code:n,reason:`no gateway answered for ${this.#t/
1e3} s`};this.online||this.#M(this.#h??o)}#M(n){this.close(),this.emit("closed",n)}#E(){clearTimeout(this.#u);let n=this.#s;this.online=!1,this.#s=void 0,this.ping=
void 0,n&&(n.onopen=null,n.onmessage=null,n.onclose=null,n.close(1e3))}},ud=()=>performance.now()>>>0;var gd=["friends","befriend","unfriend"];function yd(t,e){if(t?.friends?.some(({id:n})=>n===e.id))return{...t,friends:t.friends.map(n=>n.id===e.id?e:n)}}var Le=class extends Error{name="RequestError";code;retryAfter;constructor({code:e,message:n,retry_after:o}){super(n),this.code=e,this.retryAfter=o}},ji=class{constructor(e){
this.send=e}send;#e=new Map;#t=0;#n=!1;make(e,n){return new Promise((o,i)=>{let r=++this.#t,s={type:"request",id:r,op:e,args:n};if(this.#n)throw bd();let[a,l]=e===
"save"?[32768,"too_large"]:[4096,"bad_request"];if(new TextEncoder().encode(JSON.stringify(s)).length>a)throw new Le({code:l,message:`that is too long to send; \
the most is ${a} bytes`});let d={message:s,sent:!1,resolve:o,reject:i};this.#e.set(r,d),d.sent=this.send(s)})}flush(){for(let e of this.#e.values())e.sent||=this.
send(e.message)}answer({id:e,result:n,error:o}){let i=this.#e.get(e);this.#e.delete(e),o?i?.reject(new Le(o)):i?.resolve(n??{})}failSent(){let e={code:"unavaila\
ble",message:"the connection was lost before the answer came"};for(let[n,{sent:o}]of this.#e)o&&this.answer({id:n,error:e})}close(){this.#n=!0;for(let{reject:e}of this.#e.
values())e(bd());this.#e.clear()}},bd=()=>new Le({code:"closed",message:"the client is closed"});function jn(){return crypto.getRandomValues(new Uint32Array(4)).
join("-")}var No=class extends rt{welcome;tokens;profile;standing;party;friends;blocked;battle;pause;#e;#t=new ji(e=>this.#e.send(e));#n;#o=!1;#i=!1;#r;#s;#l=!1;constructor(e){
super();let n=new Hi(e,()=>this.battle!==void 0||this.#r!==void 0);n.on("message",o=>this.#d(o)),n.on("binary",o=>this.#g(o)),n.on("tokens",o=>{this.tokens=o,this.
emit("tokens",o)}),n.on("lost",o=>{this.#t.failSent(),this.#o=!1,this.#i=!0,this.emit("reconnecting",o)}),n.on("closed",o=>{this.close(),this.emit("closed",o)}),
this.#e=n}get ping(){return this.#e.ping}get reconnecting(){return this.#i}play(e,n,{parameters:o,vehicle:i}={}){this.#r={type:"play",game:e,mode:n,parameters:o,
vehicle:i},this.#l=!1,this.#p(this.#r)}leave(){this.#a("leave")}surrender(){this.#a("surrender")}async request(e,...[n]){e==="friends"&&(this.#e.followsFriends=
!0);let o=await this.#t.make(e,n);return gd.includes(e)&&(this.friends=o),(e==="block"||e==="unblock"||e==="blocked")&&(this.blocked=o.players,this.emit("blocke\
d",this.blocked)),(e==="change_password"||e==="sign_out_everywhere"||e==="unlink")&&this.#e.storeTokens(o),o}blocks(e){return this.blocked?.some(n=>n.id===e)??!1}close(){
this.#o=!1,this.#i=!1,this.#y(),this.#e.close(),this.#t.close()}#a(e){this.#r=void 0,this.#s=this.#e.battle===void 0?void 0:e,this.#p({type:e})}#d(e){switch(e.type){case"\
welcome":this.#m(e);break;case"reply":this.#t.answer(e);break;case"profile":this.profile=e,this.emit("profile",e);break;case"standing":this.standing=e,this.emit(
"standing",e);break;case"party":this.party=e,this.emit("party",e);break;case"games":this.welcome&&(this.welcome.games=e.games),this.emit("games");break;case"fri\
ends":this.friends=e,this.emit("friends",e);break;case"presence":{let n=yd(this.friends,e);n&&(this.friends=n,this.emit("presence",e));break}case"clan_changed":
this.emit("clan_changed",e);break;case"chat":this.emit("chat",e);break;case"notice":this.emit("notice",e);break;case"reward":this.emit("reward",e);break;case"ba\
ttle":this.#f(e);break;case"roster":this.#c(e.seats??[]);break;case"roster_change":{let n=new Set(e.freed),o=[...this.battle?.roster.values()??[]].filter(({seat:i})=>!n.
has(i));this.#c([...o,...e.seats??[]]);break}case"carried":this.battle?.id===e.battle&&(this.battle.carried=e,this.emit("carried",e));break;case"paused":this.#h(
e);break;case"gate_refused":this.emit("gateRefused",e);break;case"announcement":this.emit("announcement",e.message);break;case"ended":this.#y(),this.#u(),this.emit(
"ended",e);break;case"error":{let n=this.#l&&e.code==="in_battle";if(this.#l=!1,n)break;this.#r=void 0,this.emit("refused",e);break}}this.#i&&this.#o&&this.welcome&&
(this.#i=!1,this.emit("reconnected",this.welcome))}#m(e){let n=!this.welcome;this.welcome=e,this.#e.battle===void 0&&(this.#l=this.#r!==void 0,this.#u()),this.#t.
flush(),n&&this.emit("welcome",e)}#f(e){let n=this.battle,o=this.#e.battle===e.id,i=!o&&n?.leadsTo(e)===!0;!o&&!i&&(this.#r=void 0,this.#s=void 0),this.#e.battle=
e.id,this.#n=new zn(e.scene.schema,()=>this.#p({type:"resync"}));let r=n?.continuesIn(e)?n:new Hn(e,s=>this.#p(s));this.battle=r,r!==n&&n?.controls.stop(),this.#u(),
n&&o&&(r.roster=n.roster,r.controls.resume(n.controls)),n&&i&&r.controls.carryOn(n.controls),this.pause&&this.#h({paused:!1}),r!==n&&this.emit("battle",r)}#c(e){
this.battle&&(e.sort((n,o)=>n.seat-o.seat),this.battle.roster=new Map(e.map(n=>[n.seat,n])),this.emit("roster",this.battle))}#h(e){this.pause=e.paused?e:void 0,
this.emit("paused",e)}#u(){this.#o||(this.#o=!0,this.#s&&this.#p({type:this.#s}),this.#r&&this.#p(this.#r))}#g(e){let n=this.#n?.read(e);n&&this.battle?.view.apply(
n)}#y(){this.battle?.controls.stop(),this.battle=void 0,this.pause=void 0,this.#n=void 0,this.#e.battle=void 0,this.#s=void 0}#p(e){return this.#o&&this.#e.send(
e),this.#o}};function ft(t,e,n=0){let o=Math.max(0,-t.secondsUntil(e.get("fog.since"))-n),i=e.kind.traits.projectile?.gravity??0,r=s=>e.get(`projectile.${s}`)+e.get(`project\
ile.v${s}`)*o;return{x:r("x"),y:r("y"),z:r("z")-i*o*o/2}}var bp=.008;function ha(t,e,n,o=3){for(let i=0;i<=o;i+=bp){let r=ft(t,e,-i),s=n.heightAt(r.x,r.y);if(r.
z<=s)return{...r,z:s,seconds:i}}}function Ho(t,e,n){let{placedBy:o,traits:i}=e.kind;if(o===void 0)return;if(o==="projectile")return ft(t,e);let r=e.get(`${o}.x`),
s=e.get(`${o}.y`),a=i.flight?.altitude??i.body?.altitude??0,l=e.get(`${o}.z`,n.heightAt(r,s)+e.get(`${o}.lift`,a));return{x:r,y:s,z:l}}var jo=class{constructor(e){this.tickMs=e}tickMs;#e=[];#t=[];#n={tick:0,at:Number.NEGATIVE_INFINITY,origin:0};#o={tick:Number.NEGATIVE_INFINITY,at:0,drift:0};#i;get fellBehind(){
return this.#r>1e3&&this.#o.drift<=1e3}get catchingUp(){return this.#r<-this.tickMs}isBetweenBursts(e){return this.#i?this.#n.origin-this.#i.originBefore>1e3&&e-
this.#i.improvedAt<500:!1}get#r(){return this.#n.origin-(this.#o.origin??this.#n.origin)}noteArrival(e,n){let o=n-e*this.tickMs;n-this.#n.at>this.tickMs/4&&(this.#e=
[...this.#e.slice(-127),o]),Number.isFinite(this.#n.at)&&this.#s(o,n),this.#n={tick:e,at:n,origin:o}}tickAt(e){let{tickMs:n}=this,o=Math.max(0,e-this.#o.at),i=this.#o.
tick+o/n,r=(e-this.#l())/n-1,s=r-i,a=Math.abs(s)*n>1e3?r:i+s*Math.min(1,o/500),l=Math.min(Math.max(a,this.#o.tick),this.#n.tick);return this.#o={tick:l,at:e,origin:this.#n.
origin,drift:this.#r},this.#t=this.#e,l}jumpToTarget(){this.#o.tick=Number.NEGATIVE_INFINITY}discardNewSamples(){this.#e=this.#t}#s(e,n){let o=this.#n.origin;e-
o>1e3?this.#i={originBefore:o,earliestOrigin:e,improvedAt:Number.NEGATIVE_INFINITY}:this.#i&&e<this.#i.earliestOrigin-this.tickMs&&(this.#i={...this.#i,earliestOrigin:e,
improvedAt:n})}#l(){let{origin:e}=this.#n,n=this.#e.filter(o=>Math.abs(o-e)<=300).sort((o,i)=>o-i);return n[Math.floor(n.length*.98)]??e}};var gn=class extends Nn{constructor(n,o=()=>performance.now()){super(n.scene,n.kinds);this.now=o;this.#t=new jo(n.scene.tick_ms),n.on("tick",i=>this.#s(i)),n.frame!==
un&&this.#s(n.frame)}now;#e=[];#t;#n=-1;#o=!1;advance(n=this.now()){let{fellBehind:o,catchingUp:i}=this.#t;this.#o||=o;let r=this.#o&&(o||i||this.#t.isBetweenBursts(
n));r&&this.#t.discardNewSamples(),this.#o&&this.#t.jumpToTarget();let s=this.#t.tickAt(n);if(r)return;for(this.#o&&this.#l(s);this.#e[0]&&this.#i(this.#e[0],s);)
this.#a(this.#e.shift());let a=this.#e[0];if(a?.tick===this.frame.tick+1){this.fraction=Math.max(this.fraction,s-this.frame.tick);for(let{id:l,kind:d,values:c}of a.
objects){let f=this.entities.get(l);f&&f.kind===this.kinds[d]&&!kp(f,c)&&(f.upcoming=c)}}}#i(n,o){return this.#r(n,o)||n.epoch!==this.frame.epoch}#r(n,o){return n.
tick<=o||n.epoch!==this.#n}#s(n){n.epoch!==this.#n&&(this.#t=new jo(this.scene.tick_ms)),this.#n=n.epoch,this.#t.noteArrival(n.tick,this.now()),this.#e.push(n),
!(this.#e.length*this.scene.tick_ms<=1e3)&&(this.#e.shift(),this.#o=!0)}#l(n){for(;this.#e[1]&&this.#r(this.#e[1],n);)this.#e.shift();this.#o=!1;let o=this.#e.shift();
this.#a(o&&{...o,events:[],privateEvents:[]})}#a(n){this.fraction=0,n&&this.apply(n)}},vp=96;function kp({kind:t,shared:e},n){return["x","y"].some(o=>{let i=t.slots.
get(`${t.placedBy}.${o}`);return i!==void 0&&Math.abs((n[i.index]??0)-(e[i.index]??0))>vp*i.steps})}async function _o(t){return(await vd(wd(t,rd))).methods??[]}function pa(t,e,n){let o=wd(t,e);return o.searchParams.set("return",n),vd(o)}function wd(t,e){let n=new URL(
t);return n.pathname=n.pathname.replace(/\/([^/]*\.html|ws)?$/,"").concat("/"),new URL(e.replace(/^\//,""),n)}async function vd(t){let e=await fetch(t);if(e.ok)
return e.json();let n={code:"unavailable",message:`the server cannot be reached (status ${e.status})`};throw new Le(await e.json().catch(()=>n))}var kd=2e3,Mp=8,Go=class extends rt{showing;battle;#e;#t;#n=new Map;#o;#i;#r=0;#s={battleMs:0,realMs:0};constructor({url:e,ticket:n,cue:o,WebSocket:i=WebSocket}){
super();let r=new i(e);this.#e=r,r.binaryType="arraybuffer",r.onopen=()=>this.#c({...o,type:"watch",protocol:1,ticket:n}),r.onerror=()=>{},r.onclose=({code:s,reason:a})=>this.#h(
{code:s,reason:a,...this.#i&&{refusal:this.#i}}),r.onmessage=({data:s})=>{this.#r=0,this.#i=void 0,typeof s=="string"?this.#d(JSON.parse(s)):this.#f(new Uint8Array(
s))},this.#t=setTimeout(()=>this.#l(),kd)}cue(e){this.showing&&this.#c({...e,type:"cue"})}playback(e){return new gn(e.view,()=>this.#a())}close(){clearTimeout(this.#t),
this.#e.onopen=null,this.#e.onmessage=null,this.#e.onclose=null,this.#e.close(1e3)}#l(){if(this.#r++,this.#r>Mp){this.#h({code:1006,reason:"the server does not \
answer"});return}this.#t=setTimeout(()=>this.#l(),kd),this.#r>1&&this.#c({type:"ping",id:0})}#a(){return this.#s.battleMs+(performance.now()-this.#s.realMs)*(this.
showing?.speed??100)/100}#d(e){switch(e.type){case"showing":this.#m(e);break;case"roster":if(this.#n=new Map(e.seats?.map(n=>[n.seat,n])),!this.battle)break;this.
battle.roster=this.#n,this.emit("roster",this.battle);break;case"paused":this.emit("paused",e);break;case"ended":this.close(),this.emit("ended",e);break;case"er\
ror":this.#i=e,this.showing&&this.emit("refused",e);break}}#m(e){let{battle:n,epoch:o,team:i,seat:r,cut:s,scene:a=this.battle?.scene}=e;a&&(this.#s={battleMs:this.#a(),
realMs:performance.now()},this.showing=e,this.#o=new zn(a.schema,()=>this.#c({type:"resync"})),(s||!this.battle)&&(this.battle=new Hn({id:n,epoch:o,seat:r,team:i,
scene:a}),this.battle.roster=this.#n,this.emit("battle",this.battle)),this.emit("showing",e))}#f(e){let n=this.#o?.read(e);n&&this.battle?.view.apply(n)}#c(e){this.#e.
readyState===this.#e.OPEN&&this.#e.send(JSON.stringify(e))}#h(e){this.close(),this.emit("closed",e)}};var _n=window.parent!==window;function Cd(){_n&&(addEventListener("pointerdown",()=>window.focus(),{capture:!0}),addEventListener("wheel",xp,{passive:!1}),addEventListener(
"click",Pp))}function xp(t){t.target instanceof HTMLCanvasElement&&t.preventDefault()}function Pp(t){let e=t.target instanceof Element?t.target.closest("button"):
null;e?.type!=="submit"||!e.form||(t.preventDefault(),e.form.reportValidity()&&e.form.dispatchEvent(new SubmitEvent("submit",{cancelable:!0})))}var _i=class{constructor(e){this.name=e}name;#e=new Map;get(e){return this.#e.get(e)??this.#t(n=>n.getItem(e))??void 0}set(e,n){this.#e.set(e,n),this.#t(o=>{o.setItem(
e,n),this.#e.delete(e)})}remove(e){this.#e.delete(e),this.#t(n=>n.removeItem(e))}keys(){return[...new Set([...this.#t(Object.keys)??[],...this.#e.keys()])]}get isDurable(){
return this.#e.size===0&&this.#t(e=>e.length)!==void 0}#t(e){try{return e(window[this.name])}catch{return}}},Ke=new _i("localStorage"),yn=new _i("sessionStorage"),
_=class{constructor(e,n=yn){this.key=e;this.store=n}key;store;get value(){try{return JSON.parse(this.store.get(this.key)??"null")??void 0}catch{return}}set value(e){
e===void 0?this.store.remove(this.key):this.store.set(this.key,JSON.stringify(e))}},Md=new Set;function yt(t){return Md.add(t),new _(t)}function ua(){for(let t of yn.
keys())Md.has(t)||yn.remove(t)}var ga="guest:",Wo=t=>new _(ga+t,Ke),bn=new _("forgotten-guests",Ke),Tp=100,Sp=5e3,Gi=Promise.resolve();function ya(){return Ke.keys().filter(t=>t.startsWith(ga)).
flatMap(t=>Wo(t.slice(ga.length)).value??[]).filter(({name:t,refresh_token:e})=>typeof t=="string"&&typeof e=="string").sort((t,e)=>t.name.localeCompare(e.name)||
t.id.localeCompare(e.id))}var Vo=t=>Wo(t).value;function ba(t){let e=Vo(t.id)?.refresh_token!==t.refresh_token;Wo(t.id).value=t,bn.value?.includes(t.id)&&(bn.value=
bn.value.filter(n=>n!==t.id)),e&&Gn()}function wa(t){Vo(t)&&(Wo(t).value=void 0,bn.value=[...bn.value??[],t].slice(-Tp),Gn())}async function xd(t){return Ke.isDurable?
!0:(await Gi,(await Pd([]).catch(()=>[])).some(e=>e.id===t))}function Gn(){return Gi=Gi.then(async()=>{let t=ya().map(e=>e.refresh_token);for(let e of await Pd(
t).catch(()=>[]))Vo(e.id)||bn.value?.includes(e.id)||(Wo(e.id).value={...e,token:"",guest:!0})}),Gi}async function Pd(t){return window.origin==="null"?[]:(await(await fetch(
"signin/guests/sync",{method:"PUT",headers:{"Content-Type":"application/json"},body:JSON.stringify({refresh_tokens:t,forgotten:bn.value,secure:location.protocol===
"https:"||_n&&isSecureContext,framed:_n}),keepalive:!0,signal:AbortSignal.timeout(Sp)})).json()).guests??[]}var Dt=new _("player",Ke),Ko=new _("player"),Td=new _("player-id"),Wi=t=>new _(`open:${t}`,Ke),Vi=jn(),Uo;function Wn(){let e=[...[Dt.value,Ko.value].flatMap(n=>n?.
guest===!1?n:[]),...ya()];return e.filter((n,o)=>e.findIndex(({id:i})=>i===n.id)===o)}var Ui=t=>Wn().find(e=>e.id===t),va=()=>Td.value??Ko.value?.id,Sd=()=>Ui(va()),
Ki=({id:t})=>(Wi(t).value??Vi)!==Vi;function Od({welcome:t,profile:e,tokens:n}){if(!t||!n)return;let{id:o,name:i}=e??t.player,r={id:o,name:i,...n,guest:e?.guest??
Ed(n.refresh_token)};if(Uo=o,Wi(o).value=Vi,Td.value=o,Ko.value=void 0,r.guest)ba(r),Dt.value?.id===o&&(Dt.value=void 0);else{let a=Ke.isDurable&&(Dt.value?.id??
o)===o?Dt:Ko;a.value=r,wa(o)}}function ka(){Uo&&Wi(Uo).value===Vi&&(Wi(Uo).value=void 0),Uo=void 0}function Yi(t){(t===void 0||(va()??t)!==t)&&ua()}function Ji(t){
wa(t),Dt.value?.id===t&&(Dt.value=void 0),va()===t&&ua()}function Ed(t){try{let e=t.split(".")[1]??"";return JSON.parse(atob(e.replaceAll("-","+").replaceAll("_",
"/"))).exp===void 0}catch{return!0}}function Ld(t){let e=t.value;if(!e?.id||e.guest!==void 0)return;let n={...e,guest:Ed(e.refresh_token)};n.guest&&!Vo(n.id)&&ba(
n),Ke.isDurable&&(t.value=n.guest&&t===Dt?void 0:n)}Ld(Dt);Ld(Ko);addEventListener("pagehide",ka);var De=t=>t.replace(/^./u,e=>e.toUpperCase()).replace(/[^.!?…]$/u,"$&."),Me=(t,e)=>`${t.toLocaleString("en")} ${e}${t===1?"":"s"}`,Qi=t=>`${t<0?"\u2212":"+"}${Math.
abs(t).toLocaleString("en")}`,Op=new Intl.PluralRules("en",{type:"ordinal"}),Ep={one:"st",two:"nd",few:"rd"},Gt=t=>`${t}${Ep[Op.select(t)]??"th"}`;function bt(t){
return t<100?Me(Math.max(1,Math.round(t)),"second"):t<6e3?Me(Math.round(t/60),"minute"):t<48*3600?Me(Math.round(t/3600),"hour"):Me(Math.round(t/86400),"day")}var Yo=t=>t>=
60&&t%60===0?Me(t/60,"minute"):Me(t,"second"),Ye=t=>new Date(t*1e3).toLocaleString(void 0,{month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}),T=t=>t.
replaceAll(/[_-]/g," ").replace(/^./u,e=>e.toUpperCase());function Je(t){let e=Math.max(0,Math.ceil(t));return`${Math.floor(e/60)}:${String(e%60).padStart(2,"0")}`}
function Wt({name:t,clan_tag:e}){let n=t.replaceAll("[","(").replaceAll("]",")");return e?`[${e}] ${n}`:n}function Ma(t,e){let n=e?`The ban ends in ${bt(e)}.`:"The ban has no end.";return t?`Reason: ${De(t)} ${n}`:n}var Bd="The server cannot be reached.",Ca="This pa\
ge is out of date. Please reload it.",Dd={unknown_game:"That game is no longer on offer.",unknown_mode:"That mode is no longer on offer.",unknown_vehicle:"That \
vehicle is no longer on offer.",unknown_item:"That item is no longer on offer.",too_little_money:"You cannot afford that.",too_few_items:"You do not have enough\
 of that item.",inventory_full:"You have no room for that. Use or sell some items first.",unknown_quest:"That quest is no longer on offer.",unknown_method:"That\
 way to sign in is no longer on offer.",bad_parameter:"Those settings are no longer on offer.",unknown_message:Ca,key_reused:Ca,closed:Bd},Be=class extends Error{};
function Vn({code:t,message:e,retry_after:n}){return t==="banned"?`This account is banned. ${Ma(e,n)}`:t==="muted"&&n?`You are muted until ${Ye(Date.now()/1e3+n)}\
.`:Dd[t]?(console.warn(t,e),Dd[t]):De(e)}function wn({code:t,reason:e,refusal:n}){return n?Vn(n):(e&&console.warn(t,e),t===st.wrongProtocol?Ca:t===1009?"What yo\
u entered is too long.":t===1013?"The server is busy. Try again in a moment.":t===1001||t===1006?Bd:"The server closed the connection.")}function wt(t){return t instanceof
Be?De(t.message):t instanceof Le?Vn({code:t.code,message:t.message,retry_after:t.retryAfter}):(console.warn(t),"That did not work. Check your connection, and tr\
y again.")}var Zi=new _("visit"),Lp=500;async function Ad({name:t,start:e=""}){return{method:t,...await pa(location.href,e,location.origin+location.pathname)}}async function Un(t,e){
if(_n||!yn.isDurable)return Dp(t);let{url:n,...o}=await Ad(t);Zi.value={...o,purpose:e},location.assign(n)}async function Dp(t){if(window.origin==="null")throw new Be(
`${t.title} cannot be used on this site`);let e=open("","_blank","popup,width=520,height=680");if(!e)throw new Be("allow pop-up windows for this site, and try a\
gain");try{let n=await Ad(t);return e.location.replace(n.url),Rd(await Bp(e),n)}finally{e.close()}}function Bp(t){return new Promise(e=>{let n=r=>{clearInterval(
i),removeEventListener("message",o),e(r)},o=({source:r,origin:s,data:a})=>{r===t&&s===location.origin&&n(String(a))},i=setInterval(()=>t.closed&&n(""),Lp);addEventListener(
"message",o)})}var xa=t=>Object.fromEntries(new URLSearchParams(t.slice(1)));function Rd(t,{method:e,verifier:n}){let{code:o,state:i,error:r}=xa(t);if(o)return{
method:e,code:o,state:i,verifier:n};throw r&&console.warn("the provider answered",r),new Be("the sign-in was cancelled or refused")}var qd=()=>"code"in xa(location.
hash)||"error"in xa(location.hash);function $d(){return!qd()||!window.opener||Zi.value?!1:(window.opener.postMessage(location.hash,location.origin),!0)}function Id(){
if(!qd())return;let t=location.hash;history.replaceState(null,"",location.pathname);let e=Zi.value;return Zi.value=void 0,e&&{purpose:e.purpose,login:Promise.resolve().
then(()=>Rd(t,e))}}function g(t){let e=document.getElementById(t);if(!e)throw new Error(`the page has no #${t}`);return e}function m(t,e,...n){let o=Object.assign(document.createElement(
t),{className:e});return o.append(...n),o}function P(t,e,...n){let o=Object.assign(document.createElement("button"),{className:t,type:"button",onclick:e});return o.
append(...n),o}function ee({name:t,clan_tag:e}){return t?m("bdi","name",...e?[m("bdi","clan-tag",e)," "]:[],t):m("span","faint","Deleted player")}var ue=t=>m("s\
pan","coins",t.toLocaleString("en"));function Kn(t){return(e,n)=>addEventListener(e,n,{signal:t})}function ht(t,e){return t.style.setProperty("--team",e),t}function M(t,e){
t.textContent!==e&&(t.textContent=e)}function ae(t,e){t.style.setProperty("--fill",e.toFixed(2))}function Ae(t){for(let e of document.querySelectorAll("[data-sc\
reen]"))e.hidden=e.dataset.screen!==t}function zd(){for(let t of document.querySelectorAll("[data-personal]"))t.replaceChildren()}var Bt=g("question");for(let t of["keydown","mousedown","contextmenu"])Bt.addEventListener(t,e=>e.stopPropagation());Bt.addEventListener("mousedown",({target:t,
clientX:e,clientY:n})=>{let{left:o,right:i,top:r,bottom:s}=Bt.getBoundingClientRect(),a=e>=o&&e<=i&&n>=r&&n<=s;t===Bt&&!a&&Bt.close()});var ne=()=>Bt.close();function we(t,...e){
Bt.replaceChildren(m("h3","",t),...e),Bt.open||Bt.showModal()}function Xe(t,e,n,o){let i=()=>{ne(),o()},r=[P("secondary",ne,"Cancel"),P("secondary danger",i,n)];
we(t,m("p","",e),m("div","actions",...r))}var Ap={operator:"Paused by an operator",storage:"Paused until the server can save again",recovering:"Recovering the battle\u2026"},Rp=3,qp=12e3,Fd=6e3;function Pa(t){
let e=t?.pause,n=t?.reconnecting,o="";n?o="Reconnecting\u2026":e&&(o=Ap[e.reason??""]??"Paused"),M(g("banner-title"),o),M(g("banner-detail"),n?"":De(e?.message??
"")),g("banner").toggleAttribute("hidden",o==="")}var Nd=t=>Ta(m("li","panel",m("b","","Announcement"),t),qp),oe=t=>Ta(m("li","panel",t),Fd);function le(t){t instanceof
Le&&t.code==="closed"||Ta(m("li","panel refusal",wt(t)),Fd)}function Ta(t,e){let n=g("announcements");n.append(t),n.childElementCount>Rp&&n.firstElementChild?.remove(),
setTimeout(()=>t.remove(),e)}function Re(t){M(g("toast"),t),g("toast").animate({opacity:[0,1,1,0],offset:[0,.05,.8,1]},2400)}function I(t,e,...n){let i=P(t,async()=>{i.disabled=!0,await e().catch(le),i.disabled=!1},...n);return i}function qe(t){let e=document.createElement("input");return Object.
assign(e,{className:"entry",...t}),e}function Ge(t,e){return m("label","field",m("span","caption",t),qe(e))}function de({id:t,label:e,look:n="secondary",keepsText:o},i,...r){
let s=Object.assign(document.createElement("form"),{id:t,className:"form"}),a=Object.assign(document.createElement("button"),{className:n,textContent:e}),l=Object.
assign(m("p","refusal"),{role:"alert"});return s.append(...r,a,l),s.onsubmit=async d=>{d.preventDefault(),a.disabled=!0,M(l,"");try{await i(Object.fromEntries([
...s.querySelectorAll("input")].map(({name:c,value:f})=>[c,f]))),o||s.reset()}catch(c){M(l,wt(c))}a.disabled=!1},s}function vt(t,e,n){let o=t.map(i=>{let s=P("",
()=>{for(let a of o)a.ariaPressed=String(a===s);n(i)},i.title);return s.dataset.tab=i.name,s});return(o.find(({dataset:i})=>i.tab===e)??o[0])?.click(),m("div","\
tabs",...o)}var Yn=(t="")=>Ge("Name",{name:"name",required:!0,autocomplete:"username",spellcheck:!1,defaultValue:t}),Jn=(t,e="password")=>Ge(t,{name:e,type:"password",required:!0,
autocomplete:"current-password"}),Jo=t=>Ge(t,{name:"password",type:"password",required:!0,autocomplete:"new-password",placeholder:`${Ee.leastPassword} character\
s or more`});var Hd=()=>P("secondary",ne,"Cancel");function jd({methods:t=[]},e,n=""){let o=t.indexOf(n);return t.flatMap(i=>e.filter(r=>r.name===i)).filter(({name:i},r)=>r===
0||t.indexOf(i)<=o).find(({name:i,start:r})=>r||i==="password")}function _d(t){return t?.start?[m("p","faint",`You will sign in with ${t.title} to confirm this.`)]:
t?[Jn("Password")]:[]}async function Gd(t,e,n,o=""){if(!n?.start){await Xi(t,e,n&&{method:n.name,password:o});return}let i=await Un(n,e);i&&await Xi(t,e,i)}async function Xi({
client:t,signOut:e},n,o){if(n.op==="unlink"){await t.request("unlink",{method:n.method,proof:o}),ne(),oe("That way to sign in is removed.");return}let i=t.next(
"closed");try{await t.request("delete_account",{name:n.name,proof:o})}catch(r){if(!(r instanceof Le&&r.code==="closed")||(await i).refusal?.code!=="bad_token")throw r}
e("Your account is deleted.")}function Wd(t,e,n,{name:o,title:i}){let r=jd(e,n,o),s=({password:a=""})=>Gd(t,{op:"unlink",method:o},r,a);we(`Remove ${i}?`,m("p",
"","It will no longer sign in to this account, and your other devices will be signed out."),de({id:"unlink",label:"Remove",look:"secondary danger"},s,..._d(r)),
Hd())}function Vd(t,e,n){let o=jd(e,n),i=({name:a="",password:l=""})=>Gd(t,{op:"delete_account",name:a},o,l),r=Ge("Type your name",{name:"name",required:!0,autocomplete:"\
off",spellcheck:!1}),s=[ee({name:e.name})," and all that it owns will be erased. Nobody can undo this."];we("Delete your account?",m("p","","The account ",...s),
de({id:"confirm-deletion",label:"Delete for good",look:"secondary danger"},i,r,..._d(o)),Hd())}async function er(t){let e=g("ways-in");e.replaceChildren(),Ae("title");try{let[n]=await Promise.all([_o(location.href),Gn()]);e.replaceChildren(...$p(t,n)),e.querySelector(
"input")?.focus({preventScroll:!0})}catch(n){console.warn(n);let o=P("secondary",()=>er(t),"Try again");e.replaceChildren(m("p","refusal","The server cannot be \
reached."),o)}}function $p(t,e){let n=s=>e.some(a=>a.name===s),o=[],i=Wn();n("guest")&&o.push(zp(t,i.length>0?"Play as another guest":"Play as a guest")),n("pas\
sword")&&o.push(Np(t));for(let s of e.filter(({start:a})=>a))o.push(Fp(t,s));o.length===0&&o.push(m("p","","This server lets players in only through its own lau\
ncher."));let r=i.map(s=>Ip(t,s));return r.length>0&&o.unshift(Object.assign(m("ul","panel",...r),{id:"kept"})),t.notice&&o.unshift(m("p","panel note",t.notice)),
o}function Ip(t,e){let n=Ki(e),o=e.guest?"is a guest here":"is signed in here",i=n?"is open in another window":o,r=P("small bright resume",()=>t.resume(e.id),n?
"Play here instead":"Continue"),s=()=>{Ji(e.id),er({...t,notice:void 0})},a=e.guest?P("small forget",()=>Sa(e.name,s),"Forget"):P("small forget",s,"Sign out");a.
hidden=n;let l=m("li","",m("span","",ee(e),` ${i}.`),r,a);return l.dataset.player=e.id,l}function Sa(t,e){Xe(`Give up ${t}?`,"A guest cannot sign in again. Ever\
ything that this one owns will be lost.","Give up",e)}function zp({signIn:t},e){let n=qe({id:"name",name:"name",ariaLabel:"Your name",placeholder:"Your name",spellcheck:!1});
return de({id:"guest",label:e,look:"primary"},({name:o})=>t({name:o}),n)}function Fp({signIn:t},e){return I("secondary provider",async()=>{let o=await Un(e,"sig\
n_in");o&&await t({login:o})},`Continue with ${e.title}`)}function Np({signIn:t}){let e=r=>({name:s,password:a})=>t({login:{method:"password",name:s,password:a,
register:r}}),n={"Sign in":de({id:"sign-in",label:"Sign in"},e(!1),Yn(),Jn("Password")),"New account":de({id:"register",label:"Register"},e(!0),Yn(),Jo("Passwor\
d"))},o=m("div",""),i=Object.entries(n).map(([r,s])=>({name:s.id,title:r,form:s}));return m("section","panel box",vt(i,"sign-in",({form:r})=>o.replaceChildren(r)),
o)}var Oa=new _("game",Ke),tr=new URLSearchParams(location.search).get("game")??Oa.value,Ud=()=>tr,Kd=t=>t.find(({name:e})=>e===tr)??t[0];function nr(t,e){tr=t,Oa.
value=t;let n=new URL(location.href);e.length>1?n.searchParams.set("game",t):n.searchParams.delete("game"),history.replaceState(null,"",n)}Oa.value=tr;function Qn(t,e,...n){let o=Object.entries(t).filter(([i])=>e.some(r=>r[i])).map(([i,r])=>{let s=m("div","bar");return ae(s,r/Math.max(1,...e.map(a=>a[i]??0))),
m("div","",m("span","caption",i),s)});return m("div","facts",...o,m("p","",...n))}var E={x:0,y:0},x=Math.PI*2,ge=t=>t/360*x,O=(t,e=0,n=1)=>Math.max(e,Math.min(n,t)),ie=(t,e,n)=>t+(e-t)*n,A=(t,e)=>Math.hypot(e.x-t.x,e.y-t.y),be=(t,e)=>Math.atan2(
e.y-t.y,e.x-t.x),W=(t,e)=>ie(t,e,Math.random()),Vt=(t,e)=>Math.atan2(Math.sin(e-t),Math.cos(e-t)),_e=(t,e)=>1-Math.exp(-t*e);function je(t,e,n){let o=O((n-t)/(e-
t));return o*o*(3-2*o)}function B(t,e,n,o=0){let i=Math.cos(e),r=Math.sin(e);return{x:t.x+n*i-o*r,y:t.y+n*r+o*i}}function He(t,e){let n=Math.imul(t,668265261)^Math.
imul(e+40503,374761393);return n=Math.imul(n^n>>>15,2246822507),n=Math.imul(n^n>>>13,3266489909),(n>>>8)/2**24}function re(t,e){let n=He(t,e)*16777216;return()=>He(
n++,e)}function ve(t,e){let n=Math.floor(t),o=Math.floor(e),i=je(0,1,t-n),r=ie(He(n,o),He(n+1,o),i),s=ie(He(n,o+1),He(n+1,o+1),i);return ie(r,s,je(0,1,e-o))}var Hp='"Segoe UI", system-ui, "Liberation Sans", sans-serif';function We(t,e){let n=t.getContext("2d",e);if(!n)throw new Error("this browser has no 2D canvas");
return n}function ce(t,e=t,n){return We(Object.assign(document.createElement("canvas"),{width:t,height:e}),n)}function Ut(t,e,n){let o=(r,s)=>Number.parseInt(r.
slice(s,s+2),16);return`#${[1,3,5].map(r=>Math.round(o(t,r)*(1-n)+o(e,r)*n)).map(r=>r.toString(16).padStart(2,"0")).join("")}`}var b=(t,e)=>Ut(t,e>0?"#fff8e0":"\
#0a1018",Math.abs(e));function w(t,e,n,o,i){t.beginPath(),t.arc(e,n,o,0,x),t.fillStyle=i,t.fill()}function G(t,e,n,o,i,r=1){t.beginPath(),t.arc(e.x,e.y,n,-x/4,(r-
.25)*x),k(t,o,i)}function y(t,e,n,o,i,r,s=0){t.beginPath(),t.roundRect(e-o/2,n-i/2,o,i,s),t.fillStyle=r,t.fill()}function U(t,e,n){t.beginPath();for(let{x:o,y:i}of e)
t.lineTo(o,i);t.closePath(),t.fillStyle=n,t.fill()}var Zn=[[1,0],[-.7,.75],[-.3,0]];function ke(t,e,n){let o=n.map(([i,r])=>({x:i*t,y:r*e}));return[...o,...o.map(
({x:i,y:r})=>({x:i,y:-r})).reverse()]}function j(t,e,n,o,i){t.beginPath(),t.moveTo(e.x,e.y),t.lineTo(n.x,n.y),k(t,o,i)}function k(t,e,n){t.strokeStyle=e,t.lineWidth=
n,t.stroke()}function R(t,e,n,o){t.save(),t.translate(e.x,e.y),t.rotate(n),o(),t.restore()}function me(t,e,n){t.setLineDash(e),n(),t.setLineDash([])}function F(t,e,n){
let o=t.globalAlpha;t.globalAlpha=o*O(e),n(),t.globalAlpha=o}function fe(t,e,{x:n,y:o},i,r){t.font=`700 9.5px ${Hp}`,t.textAlign="center",t.lineJoin="round",t.strokeStyle=
"#0b1018c0",t.lineWidth=2.2,t.strokeText(e,n,o,r),t.fillStyle=i,t.fillText(e,n,o,r)}var te="#15101a",Qo="#08060c60",Zo=t=>k(t,te,.9);function X(t,e,n,o,i,r){t.beginPath(),t.ellipse(e,n,o,i,0,0,x),t.fillStyle=r,t.fill()}function z(t,e,n,o,i,r){X(
t,e,n,o,i,r),Zo(t)}function V(t,e,n,o,i,r,s=.8){y(t,e,n,o,i,r,s),Zo(t)}function he(t,e,...n){U(t,n.map(([o,i])=>({x:o,y:i})),e),Zo(t)}var Yd=new Map;function Jd(t){
let e=Yd.get(t)??new Path2D(t);return Yd.set(t,e),e}function Q(t,e,n){t.fillStyle=e,t.fill(Jd(n))}function N(t,e,n,o){t.strokeStyle=e,t.lineWidth=n,t.stroke(Jd(
o))}function C(t,e,n){Q(t,e,n),N(t,te,.9,n)}function ye(t,e,n,o){N(t,te,n+1.8,o),N(t,e,n,o)}function Xo(t,e,n=1){let i=ce(160,160*n);return i.setTransform(160/2/
t,0,0,160/2/t,160/2,160*n/2),i.lineJoin="round",e(i),i.canvas}var $e="#4fa8f5",Qd=["#f2604a","#f0b43c","#c47cf0","#5fd69b","#f07cb8","#d8dc6a","#f4f1e8","#3fd8e0","#ff8a2a","#8a7bff","#c9976a","#e03fd0","#8fe03a","#9aa7b5",
"#d63a68"],et=t=>t.seat>=0,xe=t=>t.team<0,pt=({teams:t,seats:e})=>t===e&&t>2,Kt=t=>Math.max(0,t.team);function Pe(t,e){return e===Kt(t)?$e:Qd[(e<t.team?e:e-1)%Qd.
length]??"#c9ccd1"}function ut(t,e){return e>=t.scene.teams?"Attackers":pt(t.scene)?Te(t,e):e===t.team?"Allies":t.scene.teams===2&&!xe(t)?"Enemies":`Team ${e+1}`}
function vn(t){return Array.from({length:t.scene.teams},(e,n)=>(Kt(t)+n)%t.scene.teams)}var Zd=new Map,Xd=(t,e)=>Zd.set(t,e),Xn=(t,e)=>Pe(t,t.teamOf(e));function Te(t,e){
let n=t.roster.get(e);return n?Wt(n):Zd.get(t.scene.game)?.[e]??`Bot ${e+1}`}function tt(t){let e=ge(t.get("body.heading"));return{x:t.get("body.x"),y:t.get("body.y"),heading:e,traits:t.kind.traits}}function eo({x:t,y:e,heading:n,kind:o}){
return{x:t,y:e,heading:ge(n),traits:o.traits}}function D(t){let e=t?.circles?.map(({x:n=0,y:o=0,radius:i})=>Math.hypot(n,o)+i)??[];return Math.max(4,Math.hypot(
t?.length??0,t?.width??0)/2,...e)*to(t)}var to=t=>t?.scale??1,kt=t=>(t?.height??0)*to(t),nt=t=>!!(t?.length&&t.width),kn=t=>t.flight?.altitude??0;function Cn(t,e){
return e.heightAt(t.x,t.y)+kn(t.traits)+kt(t.traits.body)}function Z(t){let e=D(t)*1.6,n=to(t);return{length:(t?.length??0)*n||e,width:(t?.width??0)*n||e}}function Mn(t){
let e=to(t);return t?.circles?.length?t.circles.map(({x:n=0,y:o=0,radius:i})=>({x:n*e,y:o*e,radius:i*e})):[{x:0,y:0,radius:D(t)*.8}]}function Yt(t,e,n=0){let{body:o}=t.
traits,{x:i,y:r}=B({x:0,y:0},-t.heading,e.x-t.x,e.y-t.y);if(!nt(o))return Mn(o).some(l=>Math.hypot(i-l.x,r-l.y)<=l.radius);let{length:s,width:a}=Z(o);return Math.
abs(i)<=Math.max(s,n)/2&&Math.abs(r)<=Math.max(a,n)/2}function ec(t,e){let n=D(t.traits.body);if(A(t,e)>n+D(e.traits.body))return!1;for(let o=t.y-n;o<=t.y+n;o+=
2)for(let i=t.x-n;i<=t.x+n;i+=2)if(Yt(e,{x:i,y:o})&&Yt(t,{x:i,y:o}))return!0;return!1}function Ve(t){let e=t.kind.traits.health?.points;return e?O(t.get("health\
.points",e)/e):1}var Ie=t=>t?.traits??{},At=t=>t.look?.shape??"";var at=.72,no=class{constructor(e,n){this.map=e;this.#e={x:e.width/2,y:e.height/2};let o=Math.round(Math.atan2(this.#e.y-n.y,this.#e.x-n.x)/(x/4));this.#t=o*x/4;
let i=this.toStage(E);this.half={x:Math.abs(i.x),y:Math.abs(i.y)}}map;half;#e;#t;toStage(e){let{x:n,y:o}=B(E,-this.#t,e.x-this.#e.x,e.y-this.#e.y);return{x:n,y:o*
at}}toMap({x:e,y:n}){return B(this.#e,this.#t,e,n/at)}rightward(e){return Math.cos(e-this.#t)}withMapTransform(e,n){e.save(),e.scale(1,at),e.rotate(-this.#t),e.
translate(-this.#e.x,-this.#e.y),n(),e.restore()}};var Ct=t=>({team:t,stride:0,attack:0,seconds:.2}),Rt="#cfd8e3",oo="#4a5160",qt="#9a6636",Ue="#5d3d27",Qe="#ffc857",Ce="#10081830",Jt="#ffffff50",K=(t,e,n,o,i)=>R(
t,{x:e,y:n},o,i);function Se(t,e,n,o,i,r){t.save(),t.transform(o,0,0,i,e,n),r(),t.restore()}var Mt=(t,e,n,o,i)=>X(t,e,n,o,o*at,i);var jp={radius:8,top:25,background:"#6f8f3a",paint(t,{team:e,attack:n,seconds:o}){let i=Math.sin(o*55)*.35;for(let r of[.25,-.5])K(t,1,-11,r+i,()=>z(t,0,-7,3.2,
7,"#e8f8ffc0"));N(t,te,.9,"M0-5l-1 5M3-5l1 5M8-13q1-5 5-5"),K(t,-1,-8,-.45-n*1.2,()=>{C(t,"#fff","M-12-1.5l-5 1.5l5 1.5z"),z(t,-6.5,0,7,4.8,e),N(t,"#ffd23a",1.7,
"M-5-4q-1.5 4 0 8M-9-3.7q-1.5 3.7 0 7.4")}),z(t,1.5,-8.5,4.4,4.2,e),z(t,7.5,-10,3.8,3.8,"#ffd23a"),X(t,8.8,-10.5,1.6,2.1,te)}},_p={radius:16,top:44,background:"\
#7a58b0",paint(t,{team:e,attack:n,seconds:o}){let i="#58b868",r=(s,a)=>Se(t,s,-18,1,.65+Math.cos(o*9-1.8)*.4,()=>{C(t,a,"M3 0l-3-26q-14 1-25 12q7-1 9 5q5-2 8 3q\
4 0 5 6z"),N(t,Ce,1,"M0-26l-16 17M0-26l-8 20")});r(8,b(e,-.3)),C(t,i,"M-8-17q-10 8-20 0q4 15 22 12z"),C(t,e,"M-25-14l-7 1l1-9l7 4z"),ye(t,i,3.5,"M-4-7l-2 6h3M6-\
7l1 5h3"),z(t,0,-12,13,9,i),Q(t,"#f4e3a0","M-6-4.5q13-1 18-10q1 11-18 10z"),K(t,13+n*3,-22,n*.3,()=>{C(t,"#fff3d0","M-4-4l-6-8l10 5zM0-6l-2-8l7 7z"),C(t,i,"M-6 \
0q0-8 8-7q4 0 6 3q8 0 8 5q0 5-8 5q-14 4-14-6z"),z(t,4,-2,2.2,2.4,"#ffe24a"),w(t,4.6,-2,1,te),N(t,te,.9,"M6 3h9M13-1h.5"),n>.3&&Q(t,"#ffb338","M14 3l12-4l-3 4l4 \
5z")}),r(0,e)}},Gp={radius:15,top:36,background:"#8a7a62",paint(t,{team:e,stride:n,attack:o}){for(let[i,r]of[-12,-7,6,11].entries())K(t,r,-11,(i%2?.7:-.7)*n,()=>ye(
t,"#4a3c38",3,"M0 0v9.5"));K(t,o*7,-Math.abs(n)*2,o*.12,()=>{C(t,"#f4eee0","M-17-13q-6-4-2-9q-1-7 7-7q4-5 10-2q7-3 11 2q8 2 6 10q2 8-6 9q-5 4-10 1q-6 3-10-1q-5 \
1-6-3z"),C(t,e,"M-11-29q8-4 15-1v16q-7 3-15 0z"),N(t,Qe,1.3,"M-10-16q7 2 13 0"),C(t,"#5a4a44","M11-28q9-5 13 4l4 7q-1 5-7 4q-10-3-10-15z"),ye(t,"#e0b860",4,"M19\
-29q-6-7-12-1q-4 7 3 10q5 0 4-5"),w(t,21.5,-22,1.5,"#ffe24a")})}},Wp={radius:23,top:68,background:"#4a5a78",paint(t,{team:e,stride:n,attack:o}){let i="#9a9ca6",
r="#747784",s=b(e,.25),a=(l,d,c)=>K(t,l,-50,d,()=>{C(t,r,"M-5 4h10l1 16h-12z"),C(t,c,"M-10-4l7-7l11 3l3 11l-9 6l-11-3z"),C(t,c,"M-8 18l14-2l6 13l-3 12h-16l-4-11\
z"),N(t,s,2,"M-5 26l5 4l6-5")});a(19,-.15+n*.2-o*1.3,r);for(let l of[-1,1])K(t,l*9,-18,l*n*.25,()=>C(t,r,"M-7 0h13l1 10l4 8h-19z"));K(t,o*3,-Math.abs(n)*1.5,o*.06,
()=>{C(t,i,"M-22-52l12-13l20 1l12 14l-4 22l-7 14h-22l-8-16z"),Q(t,Jt,"M-22-52l12-13l20 1l-18 5z"),Q(t,"#6aa84f","M-17-57l7-8l12 .5l-4 5l-5-1l-4 5z"),N(t,Ce,1.4,
"M-12-22l7-6l-3-8M17-32l-6 3l-1 7"),C(t,s,"M4-42l7 8l-7 9l-7-9z"),C(t,"#b2b4bc","M1-60l14-2l5 7l-2 10h-15l-4-7z"),N(t,s,2.4,"M6-54l3 1M14-53l3-1")}),a(-19,.1-n*
.2,i)}},Ea={wasp:jp,drake:_p,ram:Gp,golem:Wp};var or="#f2c094";function Qt(t,{team:e,stride:n,attack:o},i){let{skin:r=or,coat:s=e,boots:a=Ue,arm:l}=i;for(let d of[-1,1])K(t,d*2.6,-10,d*n*.6,()=>C(t,a,"M-2.2\
 0h4.4v6.5q3 .6 3 3.5h-7.4z"));K(t,o*2,-Math.abs(n)*1.2,o*.08,()=>{i.behind?.(),C(t,s,"M-5.5-23h11q2.5 7 2.5 15q-8 2.5-16 0q0-8 2.5-15z"),Q(t,Ce,"M-5.5-23h3q-2 \
8-1.5 16l-4-1q0-8 2.5-15z"),N(t,Ue,2,"M-6.5-12.5q6.5 1.5 13 0"),i.front?.(),K(t,1,-29,0,()=>{z(t,0,0,7.4,7,r);for(let d of[1.6,5])X(t,d,.4,.9,1.4,te);i.head()}),
K(t,3,-19,l[0]+(l[1]-l[0])*o,()=>{ye(t,s,3.4,"M0 0h6"),K(t,7.5,0,0,i.hand),z(t,7.5,0,2.3,2.3,r)})})}var Vp={radius:11.5,top:44,background:"#5f7fb8",paint:(t,e)=>Qt(
t,e,{boots:"#8b96a8",arm:[.3,1.5],front(){C(t,Rt,"M-12-22h13v7q0 7-6.5 10q-6.5-3-6.5-10z"),Q(t,e.team,"M-10.5-20.5h10v5.5q0 5.5-5 8.2q-5-2.7-5-8.2z"),N(t,Qe,1.6,
"M-5.5-19v9.5M-9-16h7")},head(){C(t,e.team,"M1-8q-1-8-8-7q-6 1-7 9q4-4 7-2z"),C(t,Rt,"M-8 6v-7q0-8 8-8q8.5 0 8.5 8v7q-8 3-16.5 0z"),Q(t,Ce,"M-8 6v-7q0-7 6-8q-4 \
5-2 16z"),N(t,te,1.8,"M0-.5h8M4.5-.5v5")},hand(){C(t,"#f1f5fa","M-1.8-3v-17l1.8-4l1.8 4v17z"),ye(t,Qe,1.5,"M-4-3h8M0-3v6")}})},Up={radius:10.5,top:40,background:"\
#4f9a6a",paint:(t,e)=>Qt(t,e,{arm:[.05,-.2],behind(){N(t,"#fff",1.6,"M-10-25l-3-5M-8-26l-1.5-5"),ye(t,qt,4,"M-9-24l3 12")},head(){C(t,"#e8873a","M-2-5q6-2 9 2q-\
5 0-9 2z"),C(t,b(e.team,-.15),"M8-3q-2-7-10-6l-10-2q3 3 3 8q-1 8 6 11q-3-12 11-11z")},hand(){N(t,"#f4f1e8",.6,e.attack>.2?"M-3-13v26":"M-3-13l-6 13l6 13"),ye(t,
"#c98f4a",1.6,"M-3-13q9 13 0 26"),e.attack<=.2&&N(t,"#fff",1,"M-9 0h17l-2.5-1.5v3l2.5-1.5")}})},Kp={radius:10,top:42,background:"#b0527a",paint:(t,e)=>Qt(t,e,{skin:"\
#a878e0",boots:"#7a4fb0",arm:[.5,1.4],behind(){ye(t,"#a878e0",1.4,"M-6-10q-10 1-9-9"),C(t,"#a878e0","M-18-18l3-6l3 6z")},head(){C(t,"#fff3d0","M-5-5q-4-4-2-9q1 \
5 6 7zM2-7q4-2 4-7q3 5 0 9z"),C(t,"#a878e0","M-5-2l-9-2l8 7z"),Q(t,"#ffe24a","M-.5-2l4 1.5l-1 2.5h-2.5zM7.3-2l-3 1.5l.5 2.5h2z"),C(t,"#fff","M0 3.3h6q-3 3.5-6 0\
z")},hand:()=>C(t,Rt,"M-1.5-2q-2-7 3-12q1 7 .5 12z")})};function La(t,e,n,o){K(t,e,n,0,()=>{N(t,"#e8d5a8",1.2,"M1-5q1-4 4-4"),z(t,0,0,5.5,5.5,"#2b2f3a"),w(t,-1.8,
-1.8,1.6,Jt),w(t,5,-9,2+Math.sin(o*40)*.7,"#ffb338")})}var Yp={radius:10.5,top:40,background:"#c08a3e",paint:(t,e)=>Qt(t,e,{arm:[.1,-1.2],behind(){z(t,-10,-23,3.8,
3.8,"#2b2f3a"),C(t,"#b99a62","M-15-22h10v12q-5 2-10 0z")},head(){C(t,Ue,"M-7.8 5q-2-14 8-13.5q6 0 7.5 6h-10v7z");for(let n of[1.4,6])z(t,n,-.5,2.7,2.7,"#aef0ff");
C(t,"#e8e4da","M3.5 3q-4-1-6 3q4 1 6-1q2 2 5 0q-1-3-5-2z")},hand(){e.attack<.2&&La(t,4,-5,e.seconds)}})},Jp={radius:11,top:45,background:"#3f8f9a",paint:(t,e)=>Qt(
t,e,{coat:"#3b4658",arm:[0,-.3],behind:()=>C(t,e.team,"M0-24h-6q-6 8-10 19q7 2 14-2z"),front:()=>N(t,e.team,3,"M-4-22l9 9"),head(){C(t,Ue,"M-7-3q-3 7-1 11q5-2 5\
-10z"),C(t,"#fff","M-3-8q-4-9-12-8q2 7 12 8z"),C(t,e.team,"M-13-3q5-3 7-3q0-6 6-6t6 6q4 0 8 2q-13 4-27 1z")},hand(){ye(t,oo,1.8,"M-2-2.5h21"),C(t,qt,"M-13 2l1-5\
h21v2.5h-13z"),e.attack>.6&&Q(t,"#fff3b0","M20-2.5l5-5v3.5l8 1.5l-8 1.5v3.5z")}})},Qp={radius:9.5,top:40,background:"#a9a040",paint:(t,e)=>Qt(t,e,{arm:[.4,1.5],
head:()=>C(t,"#eccb6a","M-12-2l12-10l12 10q-12 2-24 0z"),hand(){ye(t,qt,1.2,"M0 9v-24"),ye(t,Rt,.9,"M-3.5-22v4q0 3 3.5 3t3.5-3v-4M0-15v-8")}})},Zp={radius:10.5,
top:44,background:"#b8583a",paint:(t,e)=>Qt(t,e,{arm:[.2,-.6],behind:()=>K(t,-11,-24,.25,()=>{N(t,"#e8d5a8",1.2,"M0-11q0-5-5-6"),w(t,-5,-17,2.4+Math.sin(e.seconds*
40)*.8,"#ffb338"),C(t,qt,"M-7-11h14q4 11 0 22h-14q-4-11 0-22z"),N(t,oo,1.8,"M-8-6h16M-8 6h16"),N(t,"#fff",1.3,"M-5-2.5l5 5m0-5l-5 5")}),head(){C(t,"#2b2f3a","M-\
7.5-1.5q0-7 7.5-7t7.5 7z"),C(t,e.team,"M-7 2.5h14.5q-1 5-5 8q-6-2-9.5-8z")},hand(){ye(t,qt,1.4,"M0 2v-9"),C(t,"#ffb338","M0-7q-5-3 0-9q5 6 0 9z")}})},Xp={radius:11,
top:42,background:"#4aa892",paint:(t,e)=>Qt(t,e,{coat:"#f7f4ea",arm:[.1,.7],front(){C(t,"#f7f4ea","M-7.5-12h15l2.5 10q-10 3-20 0z"),C(t,e.team,"M-3-22h6l1.5 21h\
-9z")},head(){C(t,e.team,"M7.5-3q-1-6-8-6q-10 1-11 18q6 1 8-3q-2-10 11-9z"),C(t,"#fff","M-4-5l-1-7h12l-1 8z"),N(t,"#2fae5a",1.5,"M1-10.5v4.5M-1.2-8.3h4.4")},hand(){
ye(t,Qe,1.4,"M0 17v-32"),w(t,0,-18,6.5+Math.sin(e.seconds*5),"#8dffa650"),z(t,0,-18,3.6,3.6,"#8dffa6")}})},eu={radius:19,top:64,background:"#c9793f",paint(t,{team:e,
stride:n,attack:o}){let i=(r,s)=>K(t,r,-42,s,()=>{ye(t,or,8,"M0 0v17"),V(t,0,15,11,4,Ue),z(t,0,23,7,6.5,or)});i(13,-.2+n*.3-o*1.5);for(let r of[-1,1])K(t,r*7,-16,
r*n*.35,()=>C(t,Ue,"M-5 0h10v10q5 1 5 6h-15z"));Se(t,o*3,-Math.abs(n)*1.5,1,1,()=>{C(t,e,"M-15-46q14-9 28 0q8 16 3 33q-16 5-32 0q-4-17 1-33z"),Q(t,Ce,"M-15-46l6\
-3q-5 18-1 38l-6-2q-4-17 1-33z"),N(t,Ue,4,"M-15-20q16 4 31 0"),V(t,5,-18.5,7,6,Qe),z(t,5,-53,9.5,10,or),C(t,"#d9692a","M-4-54q3 5 10 4q6 0 9-3q2 14-8 16q-11-2-1\
1-17z"),z(t,11,-52,2.8,2.4,"#e8a47c");for(let r of[6,12])w(t,r,-56,1,te);N(t,"#d9692a",1.8,"M3-59l5 1M11-58l4-1")}),i(-12,.15-n*.3)}},ei={knight:Vp,archer:Up,imp:Kp,
bomber:Yp,ranger:Jp,peasant:Qp,sapper:Zp,medic:Xp,giant:eu};var xn="#cbc4b4",tc="#8f8878";function nc(t,e,n,{team:o,seconds:i}){K(t,e,n,0,()=>{ye(t,Ue,1.2,"M0 0v-30"),t.transform(1,Math.sin(i*4)*.14,0,1,0,0),C(t,o,"M1-30\
q6-2 10 0t11 0l-5 6l5 6q-7 2-11 0t-10 0z")})}var tu={radius:26,top:80,background:"#5f7fb8",paint(t,e){C(t,xn,"M-21-40h42l5 42q-4 15-26 15t-26-15z"),N(t,tc,.8,"M\
-23-19q23 15 46 0M-24-7q24 17 48 0M-12-13v12M12-13v12M-16-3v15M0 2v14M16-3v15"),Q(t,Ce,"M21-40l5 42q-3 11-15 14q4-26 0-56z"),C(t,e.team,"M-8-30h16v24l-8 7l-8-7z"),
Q(t,Qe,"M0-21l4 6l-4 6l-4-6z"),C(t,xn,"M-26-47v-7h8v-4h9v4h5v-6h8v6h5v-4h9v4h8v7z"),z(t,0,-44,25,9,"#7d7668"),Se(t,0,-40,.95,.95,()=>ei.archer.paint(t,e)),C(t,xn,
"M-27-49l8 4v6l7 2v-6l9 1v6h6v-6l9-1v6l7-2v-6l8-4v14q-27 17-54 0z"),Q(t,Ce,"M19-45l8-4v14q-6 4-14 6v-8l6-2z")}},nu={radius:42,top:84,background:"#5f7fb8",paint(t,e){
nc(t,-34,-40,e),C(t,xn,"M-38-32h76l5 35q-6 25-43 25t-43-25z"),N(t,tc,.8,"M-40-12q40 28 80 0M-42 0q42 30 84 0M-30-6v12M-19-2v13M19-2v13M30-6v12M-25 9v14M25 9v14"),
Q(t,Ce,"M38-32l5 35q-4 16-22 22q5-30 2-57z"),C(t,Ue,"M-11 27v-17q0-11 11-11t11 11v17q-11 2-22 0z"),N(t,oo,1.4,"M-10 9h20M-10 20h20M0 0v27");for(let n of[-27,27])
K(t,n,-17,0,()=>C(t,e.team,"M-5 0h10v20l-5 5l-5-5z"));z(t,0,-33,41,19,xn),X(t,0,-33,34,14,"#7d7668"),K(t,14-e.attack*7,-43,-.12,()=>{C(t,oo,"M0-7l27 1.5v11l-27 \
1.5z"),V(t,28,0,5,15,"#2b2f3a",2),N(t,Jt,1.4,"M8-4l16 1")}),C(t,e.team,"M-25-32q0-30 24-30t24 30q-24 14-48 0z"),Q(t,Ce,"M6-61q17 5 17 29q-6 4-13 5q4-20-4-34z"),
N(t,Jt,2.5,"M-18-40q2-12 10-16"),C(t,Qe,"M-9-60l-2-12l6 5l4-8l4 8l6-5l-2 12q-8 2-16 0z"),C(t,xn,"M-42-38l9 6v7l9 3v-7l11 3v7l8 1v-7h10v7l8-1v-7l11-3v7l9-3v-7l9-\
6v14q-42 30-84 0z")}},ou={radius:18,top:38,background:"#7f8f5a",paint(t,{team:e,attack:n}){C(t,qt,"M-19-4l19-8l19 8v6l-19 9l-19-9z"),C(t,e,"M-19-4l19 9l19-9v6l-\
19 9l-19-9z"),ye(t,Ue,3.5,"M-8-3l8-16l8 16"),K(t,-n*4,-21,-.2,()=>{N(t,"#f4f1e8",.9,n>.2?"M4-16v32":"M4-16l-19 16l19 16"),V(t,-1,1,36,5,qt),ye(t,b(e,-.15),3,"M4\
-16q18 16 0 32"),!(n>.2)&&(ye(t,"#e8d5a8",1.4,"M-15-2h34"),C(t,Rt,"M18-5.5l9 3.5l-9 3.5z"))})}},iu={radius:20,top:54,background:"#5a8f4a",paint(t,e){Se(t,0,-36,
.6,.6,()=>nc(t,0,0,e)),z(t,0,1,22,11,e.team);for(let[n,o]of[20,19.5,17,13,7.5].entries())z(t,0,-5-n*8,o,9.5-n,n%2?"#e0a030":"#f2c04e");Q(t,Ce,"M6-40q15 14 14 36\
q-3 5-9 7q4-24-5-43z"),z(t,3,-6,5,5.5,"#3a2410");for(let n of[0,2,4]){let o=e.seconds*3+n;z(t,Math.cos(o)*22,-26+Math.sin(o*1.7)*12,2,1.4,"#ffd23a"),w(t,Math.cos(
o)*22,-26+Math.sin(o*1.7)*12,.7,te)}}},ru={radius:20,top:28,background:"#7f8f5a",paint(t){C(t,"#9a9ca0","M-21 2l3-16l12-11l15 2l10 12l2 14l-11 9l-19 0z"),Q(t,Jt,
"M-18-14l12-11l15 2l-4 9l-13 4z"),Q(t,Ce,"M9-23l10 12l2 14l-11 9l-5-26z"),Q(t,"#6aa84f","M-20 2l7-3l6 5l5 7h-7z")}},su={radius:26,top:20,background:"#7f8f5a",paint(t){
X(t,0,2,30,19,"#2a201860"),C(t,"#a39c8c","M-24 2l1-18l8 3l3-8l8 9l9-2l5 6l9-6l4 16q-23 22-47 0z"),z(t,0,-3,15,6,"#4f493f"),C(t,xn,"M-27 10l7-4l5 6l-7 4zM8 13l9-\
3l3 6l-9 3zM-6-2l8-4l5 6l-8 4zM24 4l6-1l2 5l-6 2z")}},Da={tower:tu,bunker:nu,ballista:ou,hive:iu,boulder:ru,rubble:su};var ti=64,oc=new Map;function ic(t,e,n,o,i){let r=oc.get(e);if(!r){let s=ce(ti*2);s.setTransform(ti,0,0,ti,ti,ti),i(s),r=s.canvas,oc.set(e,r)}t.imageSmoothingEnabled=
!1,t.drawImage(r,n.x-o,n.y-o,o*2,o*2),t.imageSmoothingEnabled=!0}function rc(t,{x:e,y:n},o,i){let r=t.createRadialGradient(e-o*.1,n-o*.12,0,e,n,o);for(let[s,a]of i)
r.addColorStop(s,a);w(t,e,n,o,r)}function Y(t,e,n,o){ic(t,`glow ${o}`,e,n,i=>rc(i,E,1,[[0,o],[.45,`${o}a0`],[1,`${o}00`]]))}function sc(t,e,n,o,i){ic(t,`billow ${o}\
 ${i}`,e,n,r=>{let s=re(i,7),a=b(o,-.18),l=14;for(let d=0;d<l;d++){let c=B(E,d*x*.382+s(),.66*Math.sqrt(1-d/l));rc(r,c,.22+s()*.12+d*.012,[[0,b(o,.16)],[.7,`${o}\
d8`],[1,`${a}00`]])}})}var au={radius:14,top:48,background:"#7a2f3a",paint:(t,{seconds:e})=>K(t,7,-13,.85,()=>{Y(t,E,24,"#ff7a22"),t.scale(1+Math.sin(e*30)*.06,1),C(t,"#f0561c","M0-13\
a13 13 0 0 1 0 26q-14 0-30-5l10-3l-22-5l20-4l-9-6q18-3 31-3z"),Q(t,"#ffb338","M0-9a9 9 0 0 1 0 18q-9 0-19-4l6-2l-13-3l14-3l-5-4z"),w(t,2,0,5.5,"#fff3c0")})},lu={
radius:14,top:44,background:"#2f5a9a",paint:(t,{seconds:e})=>K(t,0,-22,e*2,()=>{Y(t,E,24,"#5cc8ff");for(let n=0;n<6;n++)t.rotate(x/6),N(t,"#f0fcff",2.2,"M0 0h20\
M16-5l-5 5l5 5");C(t,"#bff0ff","M7 0l-3.5 6h-7l-3.5-6l3.5-6h7z")})},Ba={fireball:au,frost:lu};function ac(t,e,n,o){e==="arrow"?(N(t,"#5d3d27",1.6,"M-10 0h16"),Q(
t,"#fff","M-12-2.5l5 2.5l-5 2.5z"),C(t,Rt,"M5-2l5 2l-5 2z")):e==="ball"?z(t,0,0,5,5,"#2b2f3a"):e==="bomb"?K(t,0,0,o*12,()=>La(t,0,0,o)):e==="flame"?(Y(t,E,11,n),
w(t,1,0,3.5,"#fffbe8")):N(t,n,2.2,"M-9 0h12")}var du={...ei,...Ea,...Da,...Ba};function io(t){return du[At(t)]??cu(t)}function cu(t){return t.spell?Ba.fireball:t.body?.altitude?Ea.wasp:t.marches?ei.peasant:
Da.tower}var lc=t=>t.body?D(t.body)/io(t).radius:1,Aa=t=>io(t).top*lc(t)+(t.body?.altitude??0);function $t(t,e,{x:n,y:o},i,r){let s=lc(e),a=e.body?.altitude??0,
l=a&&a+Math.sin(r.seconds*4)*2;Se(t,n,o-l,s*i,s,()=>io(e).paint(t,r))}var mu="#d45cf0",ir=60,rr=74,ro=4,fu=["#c08a55","#d5dde8",Qe],dc=[[[0,0]],[[-11,-6],[7,2]],[[-14,-9],[14,-7],[0,3]]];function sr(t){let{title:e="",cost:n=0,count:o=1,
level:i=1}=t.card??{},r=ce(ir*ro,rr*ro);r.setTransform(ro,0,0,ro,ir*ro/2,rr*ro/2),r.lineJoin="round",r.lineCap="round",y(r,0,0,ir-2,rr-2,fu[i-1]??Qe,6),k(r,te,1),
r.save(),y(r,0,0,ir-7,rr-7,io(t).background,4),k(r,te,1.4),r.clip(),hu(r,t,o),r.restore(),Se(r,-20.5,-25,1,1,()=>{C(r,mu,"M0-11q8.5 8 8.5 13a8.5 8.5 0 0 1-17 0q\
0-5 8.5-13z"),Se(r,0,6.2,1.35,1.35,()=>fe(r,String(n),E,"#fff"))}),o>1&&fe(r,`\xD7${o}`,{x:17,y:-23},"#fff");let s=Math.min(i,5);for(let a=0;a<s;a++)K(r,(a-(s-1)/
2)*9,31.5,0,()=>C(r,Qe,"M0-4.5l1.4 2.8l3 .4l-2.2 2.2l.5 3l-2.7-1.4l-2.7 1.4l.5-3l-2.2-2.2l3-.4z"));return Object.assign(r.canvas,{className:"playing-card",role:"\
img",ariaLabel:`${e}, level ${i}, costs ${n}`})}function hu(t,e,n){let o=io(e);for(let s=0;s<10;s++)K(t,0,0,s*x/10,()=>Q(t,"#ffffff1c","M0 0l60-9v18z"));e.body&&
!e.body.altitude&&X(t,0,34,48,20,b(o.background,-.4));let i=dc[Math.min(n,dc.length)-1]??[],r=Math.min(52/o.top,1.25)*(n>1?.78:1)*(e.marches&&o.radius>o.top/3?.8:
1);for(let[s=0,a=0]of i){let l=Math.min(24,3+o.top*r/2);Se(t,s,l+a,r,r,()=>o.paint(t,Ct($e)))}}var ni=32,cc={length:96,width:56},Ra=2e3,qa=({traits:t})=>["water","bridge"].includes(At(t));function ar(t,e,{roads:n,scenery:o},i){t.fillStyle="#3d6b3a",t.fillRect(
i.left-1,i.top-1,i.right-i.left+2,i.bottom-i.top+2),e.withMapTransform(t,()=>pu(t,e.map)),uu(t,e.half);let r=o.filter(qa),s=r.map(l=>gu(l,e.map));e.withMapTransform(
t,()=>{for(let{x:l,y:d}of n)w(t,l,d,14+He(l,d)*2,"#a89a5c");for(let{x:l,y:d}of n)w(t,l,d,12+He(l,d)*1.5,"#d6bd84");for(let{x:l,y:d}of n)w(t,l+He(d,l)*14-7,d+He(
l,d)*14-7,1.3,"#b89c66");yu(t,s);for(let l of r)At(l.traits)==="bridge"&&R(t,l,l.heading,()=>bu(t))});let a=s.filter(({length:l})=>l>Ra).map(l=>e.toStage(l).x);
wu(t,e.half,a,i)}function pu(t,{width:e,height:n}){y(t,e/2,n/2,e+22,n+22,"#2c4a2c",14),y(t,e/2,n/2,e+14,n+14,"#a39c8c",10),t.setLineDash([1.5,22]),t.lineCap="bu\
tt",t.strokeStyle="#6f695c",t.lineWidth=7,t.strokeRect(-3.5,-3.5,e+7,n+7),y(t,e/2,n/2,e,n,"#7fb85a"),t.setLineDash([]),t.lineCap="round",t.fillStyle="#88c062";for(let o=0;o<
n;o+=ni)for(let i=o%(ni*2);i<e;i+=ni*2)t.fillRect(i,o,Math.min(ni,e-i),Math.min(ni,n-o))}function uu(t,e){let n=re(3,5);for(let o=0;o<e.x*e.y/500;o++)K(t,(n()*2-
1)*(e.x-6),(n()*2-1)*(e.y-6),0,()=>{N(t,"#68a24a",1,"M-2 0l-1.5-3M0 0v-4.5M2 0l1.5-3"),o%6===0&&w(t,0,-5,1.5,o%12?"#fff8e0":"#ffd95a")})}function gu(t,e){let{x:n,
y:o,heading:i,traits:r}=t;if(!r.body)return{x:n,y:o,heading:i,length:cc.length,width:40,corner:0};let s=D(r.body);if(!nt(r.body))return{x:n,y:o,heading:i,length:s*
2,width:s*2,corner:s};let{length:a,width:l}=Z(r.body),d=0;return n-a/2<=0?d=-1:n+a/2>=e.width&&(d=1),{x:n+d*Ra/2,y:o,heading:i,length:a+Math.abs(d)*Ra,width:l,corner:0}}
function yu(t,e){let n=[[10,"#c9b47a"],[3,"#2c6a94"],[-2,"#3f95c8"],[-16,"#54ace0"]];for(let[o,i]of n)for(let{length:r,width:s,corner:a,...l}of e){let d=r+(a?o:
1);R(t,l,l.heading,()=>y(t,0,0,d,s+o,i,a&&a+o))}for(let o of e){let i=re(o.x,o.y),r=o.corner?.6:.8;R(t,o,o.heading,()=>{for(let s=0;s<o.length*o.width/700;s++){
let a=(i()-.5)*o.length*r,l=(i()-.5)*o.width*r;K(t,a,l,0,()=>N(t,"#d8f2ff80",1.4,"M0-4v8M3.5-1v5"))}})}}function bu(t){let{length:e,width:n}=cc;y(t,0,0,e+14,n-14,
Ce);for(let o=0;o<7;o++)V(t,0,(o-3)*(n/7),e,n/7,b("#b9834a",He(o,1)*.2-.08));for(let o of[-1,1]){V(t,o*e/2,0,6,n+4,Ue,2);for(let i of[-1,1])z(t,o*e/2,i*n/2,6,4.5,
"#8a5a30")}}function wu(t,e,n,o){for(let r=Math.floor(o.top/44/at);r*44*at<o.bottom+80;r++)for(let s=Math.floor(o.left/44)-1;s*44<o.right+44;s++){let a=re(s,r),
l=(s+a()*.8)*44,d=(r+a()*.8)*44*at,c=Math.max(Math.abs(l)-e.x-34,-d-e.y-16,d-e.y-66);if(c<0||n.some(p=>Math.abs(l-p)<46))continue;let f=.85+a()*.35,h=b("#3f8a48",
a()*.12-Math.min(.55,.08+c/330));Se(t,l,d,f,f,()=>vu(t,h,a()<.55))}}function vu(t,e,n){X(t,3,0,20,9,Ce),V(t,0,-5,6,12,Ue),n?(C(t,b(e,-.12),"M0-56l12 18h-5l11 15\
h-5l9 14q-22 7-44 0l9-14h-5l11-15h-5z"),Q(t,Ce,"M0-56l12 18h-5l11 15h-5l9 14q-9 3-18 3.5z")):(C(t,e,"M-14-11q-12-5-7-16q-2-13 10-15q9-10 20-1q13 1 12 15q6 12-7 \
17q-14 6-28 0z"),Q(t,Ce,"M21-28q6 12-7 17q-14 6-28 0q26 0 35-17z"),Q(t,"#ffffff18","M-17-29q0-10 9-10q7-8 14-2q-15 1-23 12z"))}function lr(t,{x:e,y:n,traits:o},i){let r=D(o.body);Mt(t,e+(o.marches?0:4),n+(o.marches?0:2),r*1.08,"#10200c48"),i&&o.marches&&k(t,i,1.5)}function mc(t,e,n,o){for(let r of o)
lr(t,r);for(let r of n)lr(t,r,r.team);let i=({y:r,traits:s})=>r+(s.body?.altitude?1e4:0);for(let r of[...o,...n].sort((s,a)=>i(s)-i(a)))ku(r)?Cu(t,e,r):$t(t,r.traits,
r,1,Ct(te));for(let r of n)Mu(t,r)}var ku=t=>"entity"in t;function Cu(t,e,n){let{entity:o,traits:i,x:r,y:s,facing:a,flinch:l}=n,d=e.secondsUntil(o.get("fighter.\
wakes_at")),c=i.fighter?.wakes??0,f=d>0?O(1-(c-d)/.2):0,h={x:r-a*l*1.5,y:s-f**2*60};if(F(t,d>0?.75-f/2:1,()=>$t(t,i,h,a,n)),!n.frozen)return;let p=i.body?.altitude??
0;Se(t,r,s-p,D(i.body)/10,(Aa(i)-p)/30,()=>{F(t,.55,()=>C(t,"#9fe6ff","M-11 1l-1-18l5-11l9-3l9 9l1 22l-11 5z")),N(t,"#ffffffc0",.8,"M-8-16l3-8l5-2")})}function Mu(t,{
entity:e,traits:n,team:o,x:i,y:r,flinch:s}){let a=Ve(e);if(a===1&&!n.prize)return;let[l,d]=n.prize?[D(n.body)+34,11]:[D(n.body)*1.4+8,3],c=r-Aa(n)-d/2-2;y(t,i,c,
l+2.5,d+2.5,te,3),y(t,i-l*(1-a)/2,c,l*a,d,s>.5?"#fff":o,2),n.prize&&Se(t,i,c+4,1.15,1.15,()=>fe(t,String(e.get("health.points")),{x:0,y:0},"#fff"))}var oi={width:640,height:896},fc=[140,500],xu=[["tower",26,-282,-128,1],["tower",26,282,-128,-1],["archer",10,-110,-140,1],["giant",20,-10,-126,1],["knight",13,
70,-122,-1],["archer",10,-90,-112,1],["bunker",42,-368,0,1],["bunker",42,368,0,-1],["hive",21,190,10,-1],["ballista",19,-170,30,1],["ranger",12,-120,120,1],["to\
wer",26,-282,128,1],["tower",26,282,128,-1],["golem",24,60,132,-1],["ram",16,-40,138,1]];function hc(t){let e=We(t.canvas,{alpha:!1}),n=new no(oi,{x:oi.width/2,
y:oi.height}),o=oi.height/2,i=[{x:oi.width/2,y:o,heading:0,traits:{look:{shape:"water"},body:{length:4e3,width:40}}},...fc.map(s=>({x:s,y:o,heading:0,traits:{look:{
shape:"bridge"}}}))],r=fc.flatMap(s=>Array.from({length:80},(a,l)=>({x:s+(l%2?8:-8),y:130+l*8})));t.fit(),Object.assign(t,{x:0,y:0}).applyTransform(e),e.lineJoin=
"round",e.lineCap="round",ar(e,n,{roads:r,scenery:i},t.bounds);for(let[s,a,l,d,c]of xu){let f={look:{shape:s},body:{circles:[{radius:a}]}};lr(e,{x:l,y:d,traits:f}),
$t(e,f,{x:l,y:d},c,Ct(c>0?$e:"#f2604a"))}}var pc=new _("help"),Pu=3e4,Tu=[["Tab","scores"],["Enter","chat; with Shift, to the team"]],Zt=class{constructor(e){this.tips=e}tips;element=m("dl","help panel");#e=performance.
now();#t=pc.value;#n="";toggle(){this.#t=this.#o?"closed":"open",pc.value=this.#t}get#o(){return this.#t?this.#t==="open":performance.now()-this.#e<Pu}update(){
let e=this.#o?[...this.tips(),...Tu,["H","hide this"]]:[["H","help"]];e.join()!==this.#n&&(this.#n=e.join(),this.element.replaceChildren(...e.flatMap(([n,o])=>[
m("dt","",n),m("dd","",o)])))}};var ii=4,Su={1:"That card is not in your hand",2:"Not enough energy",3:"You can only play that on your own ground",4:"There is no room there",5:"The field is fu\
ll",6:"The battle is over"},dr=class extends rt{constructor(n,o){super();this.battle=n;this.view=o;n.view.on("event",({name:i,values:{reason:r=0}})=>{i==="play_\
refused"&&(this.picked??=this.#e,this.emit("refused",Su[r]??"That cannot be played"))})}battle;view;picked;#e;get deck(){return this.view.having("deck.energy").
find(({seat:n})=>n===this.battle.seat)}get energy(){return this.deck?.get("deck.energy")??0}cardAt(n){return this.battle.kinds[this.deck?.get(`deck.cards.${n}`,
-1)??-1]}affordability(n){return this.energy/(Ie(n).card?.cost??1)}pick(n){this.picked=n,n!==void 0&&this.emit("picked")}play(n){let o=this.cardAt(this.picked);
o?A(n,this.battle.terrain.nearest(n))>0?this.emit("refused","That is off the field"):this.battle.controls.command("play",{card:this.battle.kinds.indexOf(o),...n})?
(this.#e=this.picked,this.picked=void 0):this.emit("refused","There is no connection"):this.emit("refused","Pick a card first")}};var Ou=1.6,Eu=24,Xt=class{#e=[];add({x:e,y:n},o,i){this.#e.push({x:e,y:n,text:o,color:i,age:0}),this.#e.length>Eu&&this.#e.shift()}draw(e,n){for(let o of this.#e){
let{x:i,y:r,text:s,color:a,age:l}=o;F(e,(1-l)*3,()=>fe(e,s,{x:i,y:r-34-Math.sqrt(l)*22},a)),o.age+=n/Ou}this.#e=this.#e.filter(({age:o})=>o<1)}};var Lu=500,Du=[[0,0],[.16,.3],[.22,.1],[.5,.13],[1,0]],uc={x:7,y:-4},Bu=[["chip","wave","puff"],["light","flame","spark"]],so=class{#e=[];add(e){this.#e.push({...e,
age:0}),this.#e.length>Lu&&this.#e.shift()}update(e){let n=1-_e(4.5,e);for(let o of this.#e){let{angle:i=0,speed:r=0}=o,s=o.form==="puff"?1:0;o.x+=(Math.cos(i)*
r+uc.x*s)*e,o.y+=(Math.sin(i)*r+uc.y*s)*e,o.speed=r*n,o.age+=e/o.seconds}this.#e=this.#e.filter(o=>o.age<1)}draw(e){e.save();for(let n of Bu){for(let o of this.#e)
n.includes(o.form)&&Au(e,o,o.age);e.globalCompositeOperation="lighter"}e.restore()}};function Au(t,e,n){let{x:o,y:i,color:r,angle:s=0,speed:a=0,opacity:l=1}=e,d=ie(
...e.size,1-(1-n)**2);switch(t.globalAlpha=l*(1-n**(e.form==="chip"?4:1.4)),e.form){case"puff":sc(t,e,d,r,Math.floor(Math.abs(s)*100)%3);break;case"light":Y(t,e,
d,r);break;case"wave":G(t,e,d,r,3*(1-n));break;case"spark":{let c=1+a*.035;j(t,e,{x:o-Math.cos(s)*c,y:i-Math.sin(s)*c},r,d);break}case"chip":R(t,e,s+a/12,()=>{t.
fillStyle=r,t.fillRect(-d,-d/2,d*2,d)});break;case"flame":R(t,e,s,()=>{U(t,ke(d,d,Du),r)});break}}var S=(t,e,n,o,i,r=0)=>({wave:t,frequency:[e,n],seconds:o,volume:i,delay:r}),Ru=900,qu=24,cr=class{muted=!1;listener={x:0,y:0};#e;#t;#n=0;unlock(){if(this.#e)return;
let e=new AudioContext,n=new DynamicsCompressorNode(e);n.connect(e.destination);let o=new AudioBuffer({length:e.sampleRate*2,sampleRate:e.sampleRate});o.getChannelData(
0).set(Float32Array.from({length:o.length},()=>W(-1,1))),this.#e={context:e,output:n,noise:o}}chime(...e){for(let[n,o]of e.entries())this.play({wave:"triangle",
frequency:[o,o],seconds:.3,volume:.15,delay:n*.08})}buzz(){this.play({wave:"square",frequency:[140,110],seconds:.18,volume:.08})}hum(e,n,o){if(this.#e?.context.
state!=="running"||this.muted)return;let{context:i,output:r}=this.#e;if(!this.#t){this.#t={tone:new OscillatorNode(i),level:new GainNode(i,{gain:0})};let d=new BiquadFilterNode(
i,{frequency:420});this.#t.tone.connect(d).connect(this.#t.level).connect(r),this.#t.tone.start()}let{tone:s,level:a}=this.#t,l=i.currentTime;s.type=e,s.frequency.
setTargetAtTime(n,l,.1),a.gain.cancelScheduledValues(l).setTargetAtTime(o,l,.1),a.gain.setTargetAtTime(0,l+.3,.1)}play({wave:e,frequency:n,seconds:o,volume:i,delay:r=0},s=this.
listener){let a=i*O(1-A(s,this.listener)/Ru)**2;if(!this.#e||this.muted||document.hidden||a<.005||this.#n>=qu)return;let{context:l,output:d,noise:c}=this.#e,f=l.
currentTime+r,h=(q,$,pe)=>q.setValueAtTime($,f).exponentialRampToValueAtTime(pe,f+o),p=e==="noise"?new AudioBufferSourceNode(l,{buffer:c,playbackRate:W(.8,1.2)}):
new OscillatorNode(l,{type:e}),u=new BiquadFilterNode(l,{frequency:6e3}),v=new GainNode(l),L=new StereoPannerNode(l,{pan:O((s.x-this.listener.x)/500,-1,1)});h(p instanceof
OscillatorNode?p.frequency:u.frequency,...n),h(v.gain,a,.001),p.connect(u).connect(v).connect(L).connect(d),this.#n++,p.onended=()=>this.#n--,p.start(f),p.stop(
f+o)}};var gc=[S("triangle",620,240,.09,.1),S("noise",5e3,1800,.08,.06)],yc=[S("sine",130,40,.22,.4),S("noise",700,120,.12,.2)],$u=[S("noise",4200,1400,.04,.07)],ao=(t,e,n,...o)=>o.
map((i,r)=>S(t,i,i,e*2.5,n,r*e)),Iu={knight:[S("square",1900,1500,.07,.04),S("triangle",2850,2700,.2,.07)],archer:gc,tower:gc,ballista:[S("triangle",260,90,.16,
.2),S("noise",2600,600,.1,.1)],giant:yc,golem:[S("sine",85,28,.4,.5),S("noise",1100,90,.3,.28)],ram:[...yc,S("square",330,180,.05,.07)],bomber:[S("sine",420,980,
.2,.07)],ranger:[S("noise",6e3,300,.2,.26),S("sine",190,60,.1,.16)],bunker:[S("noise",1800,90,.35,.32),S("sine",100,36,.3,.35)],wasp:[S("sawtooth",210,290,.12,.04)],
drake:[S("noise",500,2600,.35,.18)],medic:[S("sine",1300,1900,.12,.06)]},zu={pick:[S("noise",2500,7e3,.06,.1),S("triangle",660,880,.06,.07)],play:[S("noise",6e3,
900,.12,.16),S("sine",220,70,.18,.3,.16)],cast:[S("noise",400,4200,.7,.14)],fall:[S("sine",520,130,.14,.1),S("noise",1400,300,.1,.08)],freeze:[S("noise",9e3,3e3,
.5,.14),...ao("sine",.05,.07,2637,2093,3136,2349)],mend:ao("sine",.07,.03,784,1175),full:ao("sine",.06,.06,880,1319),rush:ao("square",.1,.06,392,523,659,784,1047),
taken:ao("sawtooth",.14,.08,392,523,659,784),lost:ao("sawtooth",.2,.08,330,262,196)},lo=class{constructor(e){this.sound=e}sound;play(e,n){for(let o of zu[e])this.
sound.play(o,n)}attack(e,n){let o=W(.9,1.1);for(let i of Iu[e]??$u)this.sound.play({...i,frequency:[i.frequency[0]*o,i.frequency[1]*o]},n)}blast(e,n){let o=O(e/
90,.3);this.sound.play(S("noise",1700,60,.25+o*.7,o*.6),n),this.sound.play(S("sine",95,28,.2+o*.4,o*.6),n)}};var mr=class{constructor(e,n,o){this.context=e;this.board=n;this.troops=o;this.#n=new lo(e.sound),e.view.on("event",i=>this.#i(i)),e.view.on("remove",i=>{e.view.
cut||this.#l(i)})}context;board;troops;#e=new so;#t=new Xt;#n;#o=[];update(e){this.#e.update(e);for(let n of this.#o)n.age+=e/n.seconds;this.#o=this.#o.filter(({
age:n})=>n<1);for(let n of this.troops.all){if(n.justAttacked&&this.#n.attack(At(n.traits),n),n.flinch<1)continue;let{height:o=0,altitude:i=0}=n.traits.body??{},
r={x:n.x,y:n.y-i-o/2};this.#a(r,3,120,{form:"spark",color:"#fff3b0",seconds:.25,size:[1.4,.6]})}}drawGround(e){for(let{x:n,y:o,radius:i,color:r,age:s}of this.#o)
F(e,(1-s)*2,()=>{Mt(e,n,o,i,`${r}48`),k(e,`${r}90`,1.5)})}drawAir(e,n){this.#e.draw(e),this.#t.draw(e,n)}#i({name:e,values:{x:n=0,y:o=0,seat:i=0,card:r=-1,kind:s=-1,
radius:a=0}}){let{battle:l}=this.context,d=this.board.toStage({x:n,y:o});if(e==="burst"&&this.#r(Ie(l.kinds[s]),d,a),e!=="played")return;let c=Ie(l.kinds[r]),f=Xn(
l,i),{title:h="",level:p=1}=c.card??{};this.#t.add(d,p>1?`${h} \xB7 level ${p}`:h,"#fff"),this.#n.play(c.spell?"cast":"play",d),!c.spell&&(this.#o.push({...d,radius:D(
c.body)+14,color:f,seconds:.9,age:0}),this.#a(d,8,110,{form:"puff",color:"#e8dcb8",seconds:.7,size:[3,9],opacity:.7}))}#r({spell:e,mends:n,look:o},i,r){if(!e?.freeze&&
!n){this.#s(i,r);return}let s=o?.color||"#9fe6ff";this.#o.push({...i,radius:r,color:s,seconds:e?.freeze||.5,age:0}),this.#a(i,n?6:24,r*4,{form:"light",color:s,seconds:.8,
size:[5,1]}),this.#n.play(n?"mend":"freeze",i)}#s(e,n){this.#o.push({...e,radius:n*.8,color:"#3a2a18",seconds:2.5,age:0}),this.#a(e,5,n*3,{form:"puff",color:"#4\
a4540",seconds:1.1,size:[n*.2,n*.45],opacity:.5}),this.#a(e,6,n*3,{form:"puff",color:"#f0561c",seconds:.55,size:[n*.25,n*.45]}),this.#a(e,4,n*1.6,{form:"puff",color:"\
#ffc04a",seconds:.45,size:[n*.25,n*.4]}),this.#a(e,10,n*8,{form:"spark",color:"#ffc060",seconds:.5,size:[1.6,.6]}),this.#n.blast(n,e)}#l(e){let n=this.troops.find(
e);if(!n)return;let{traits:o,team:i}=n,r=D(o.body),s={x:n.x,y:n.y-(o.body?.altitude??0)-10};if(this.#a(s,5,r*6,{form:"puff",color:"#f4f1e8",seconds:.6,size:[r*.4,
r*.8],opacity:.8}),this.#a(s,5,r*12,{form:"chip",color:i,seconds:.7,size:[2.2,1.4]}),this.#n.play("fall",s),!o.prize)return;this.#s(n,r*2.4),this.#a(s,24,r*16,{
form:"chip",color:"#a39c8c",seconds:2,size:[4,2.5]});let{battle:a}=this.context;if(xe(a))return;let l=e.team===a.team;Re(l?"Tower lost: they gain ground":"Tower\
 taken: you gain ground"),this.#n.play(l?"lost":"taken")}#a({x:e,y:n},o,i,r){for(let s=0;s<o;s++)this.#e.add({...r,x:e,y:n,angle:W(0,x),speed:i*W(.3,1)})}};var bc="#f2604a",Fu=x*.382;function wc(t,{half:e},n){if(!(n>=e.x)){t.save(),t.beginPath(),t.rect(n,-e.y,e.x-n,e.y*2),t.fillStyle="#14102840",t.fill(),t.clip(),t.
beginPath();for(let o=-e.x;o<e.x+e.y*2;o+=28)t.moveTo(o,-e.y),t.lineTo(o-e.y*2,e.y);k(t,`${bc}70`,2),t.restore(),me(t,[9,8],()=>j(t,{x:n,y:-e.y},{x:n,y:e.y},"#f\
ff",2))}}function vc(t,{body:e},n,o,i){let r=e?D(e):0;if(Math.abs(n.x)>t.half.x-r||Math.abs(n.y)>t.half.y-r*at)return!1;if(!e)return!0;let s=t.toMap(n),a=Array.
from({length:16},(d,c)=>B(s,c*x/16,r)),l=d=>[s,...a].some(c=>Yt(d,c));return n.x<=o&&(!!e.altitude||!i.some(l))}function kc(t,e,n,o,i){let{spell:r,fighter:s,card:a,
body:l}=e,d=o?"#ffffff":bc,c=D(l),f=a?.count??1,h=r?.radius??Math.max(c*Math.sqrt(f*2)+4,c+(s?.range??0));Mt(t,n.x,n.y,h,`${d}${o?28:50}`),k(t,`${d}c0`,1.5);let p=Array.
from({length:f},(u,v)=>B({x:0,y:0},x/4+v*Fu,f>1?c*Math.sqrt(2*v+1):0));F(t,o?.75:.4,()=>{for(let{x:u,y:v}of p.sort((L,q)=>L.y-q.y))$t(t,e,{x:n.x+u,y:n.y+v*at},1,
{...Ct($e),seconds:i})})}var fr=class{constructor(e,n,o){this.battle=e;this.view=n;this.board=o}battle;view;board;#e=new WeakMap;drawTargets(e){for(let n of this.view.having("spell.x")){
let{at:o,remaining:i,radius:r}=this.#t(n),s=Pe(this.battle,n.team);Mt(e,o.x,o.y,r*(1-i),`${s}38`),Mt(e,o.x,o.y,r,`${s}20`),me(e,[7,6],()=>k(e,s,2))}}draw(e,n){for(let o of this.
view.having("bolt.x"))this.#n(e,o,n);for(let o of this.view.having("spell.x")){let{at:i,remaining:r}=this.#t(o),s=o.team===Kt(this.battle)?1:-1,a={x:i.x-s*r*280,
y:i.y-r*320};$t(e,o.kind.traits,a,s,{...Ct(""),seconds:n})}}#t(e){let{delay:n=0,radius:o=0}=Ie(e.kind).spell??{},i=n&&O(this.view.secondsUntil(e.get("spell.fall\
s_at"))/n);return{at:this.board.toStage({x:e.get("spell.x"),y:e.get("spell.y")}),remaining:i,radius:o}}#n(e,n,o){let i=n.get("bolt.x"),r=n.get("bolt.y"),{traits:s}=n.
kind,a=this.board.toStage({x:i,y:r}),l={x:a.x,y:a.y-n.get("bolt.z")+this.battle.terrain.heightAt(i,r)},d=this.#e.get(n),c=d&&A(d,l)>.5?be(d,l):d?.angle;this.#e.
set(n,{...l,angle:c}),c!==void 0&&(Mt(e,a.x,a.y,3,"#10200c40"),R(e,l,c,()=>ac(e,At(s),s.look?.color||"#fff3b0",o)))}};var Nu=.3,$a=class{constructor(e,n,o){this.entity=e;this.board=o;this.traits=Ie(e.kind),this.team=Pe(n,e.team),Object.assign(this,o.toStage(tt(e))),this.facing=
e.team===Kt(n)?1:-1,this.#e=Math.random()*20,this.seconds=this.#e,this.#n=e.get("strikes.blows"),this.#o=e.get("health.points")}entity;board;traits;team;x=0;y=0;facing;stride=0;attack=0;seconds;flinch=0;frozen=!1;justAttacked=!1;#e=0;#t=0;#n;#o;update(e,n,o){
let{entity:i}=this,r=i.get("strikes.blows"),s=i.get("health.points"),a=tt(i),l=this.board.toStage(a),d=A(this,l);if(Object.assign(this,l),this.justAttacked=r!==
this.#n,this.flinch=s<this.#o&&!this.traits.decays?1:Math.max(0,this.flinch-o/.15),this.#n=r,this.#o=s,this.frozen=i.get("fighter.thaws_at")>e.tick,this.frozen)
return;this.seconds+=o,this.attack=this.justAttacked?1:Math.max(0,this.attack-o/Nu),this.#e+=d,this.#t=ie(this.#t,d>o*6?1:0,_e(12,o)),this.stride=Math.sin(this.#e*
2.6/D(this.traits.body))*this.#t;let c=0;i.get("fighter.engaged")?c=this.#i(n):this.traits.marches&&(c=this.board.rightward(a.heading)),Math.abs(c)>.25&&!this.traits.
prize&&(this.facing=Math.sign(c))}#i(e){let n;for(let o of e)o.team!==this.team&&(!n||A(this,o)<A(this,n))&&(n=o);return n?(n.x-this.x)/A(this,n):0}},hr=class{constructor(e,n,o){
this.battle=e;this.view=n;this.board=o;n.on("tick",()=>{n.cut&&(this.all=[])})}battle;view;board;all=[];find(e){return this.all.find(n=>n.entity===e)}update(e){
let{battle:n,view:o,board:i}=this;this.all=o.having("body.x").map(r=>this.find(r)??new $a(r,n,i));for(let r of this.all)r.update(o,this.all,e)}};var Hu=4,ju=11,_u=6.6,Cc=12,pr=class t{constructor(e,n,o){this.context=e;this.hand=n;this.board=o;let{battle:i,view:r,camera:s,sound:a}=e;this.#e=We(s.canvas,{alpha:!1}),
this.#t={roads:Gu(i.terrain),scenery:i.scenery.map(eo)},this.#n=this.#t.scenery.filter(l=>!qa(l)).map(l=>({...o.toStage(l),traits:Ie(l)})),this.#i=new hr(i,r,o),
this.#r=new fr(i,r,o),this.#s=new mr(e,o,this.#i),a.listener=E}context;hand;board;#e;#t;#n;#o=new Map;#i;#r;#s;#l;#a=0;static create(e,n){let{battle:o,view:i}=e,
r=i.having("body.x").find(({kind:s,team:a})=>s.traits.prize&&a===Kt(o));return r&&new t(e,n,new no(o.terrain,tt(r)))}frame(e,n){let{hand:o}=this,{board:i}=this,
r=this.#e;this.#a+=e,this.#i.update(e),this.#s.update(e),this.#d();let s=o.cardAt(o.picked),a=o.deck?.get("deck.front")??0;s?.traits.body&&wc(r,i,a),this.#s.drawGround(
r),this.#r.drawTargets(r),mc(r,this.context.view,this.#i.all,[...this.#n,...this.#f()]),this.#r.draw(r,this.#a),this.#s.drawAir(r,e);let l=n();!s||!l||kc(r,Ie(s),
l,vc(i,Ie(s),l,a,this.#c()),this.#a)}#d(){let{camera:e}=this.context,n=this.#e,{width:o,height:i}=e.canvas;(this.#l?.image.width!==o||this.#l.image.height!==i)&&
(this.#l=this.#m(o,i)),Object.assign(e,{x:0,y:this.#l.y,scale:this.#l.scale}),n.resetTransform(),n.drawImage(this.#l.image,0,0),e.applyTransform(n),n.lineJoin="\
round",n.lineCap="round"}#m(e,n){let{battle:o,camera:i}=this.context,{half:r}=this.board,s=(et(o)?ju:0)+(o.watched?_u:0),a=n/innerHeight,l=Number.parseFloat(getComputedStyle(
document.documentElement).fontSize)*a,d=g("scores").offsetTop*a+Hu*l,c=s*l,f=Math.max(n/3,n-d-c),h=Math.min(e/2/(r.x+Cc),f/2/(r.y+Cc)),p=(c-d)/2/h,u=ce(e,n,{alpha:!1});
return Object.assign(i,{x:0,y:p,scale:h}).applyTransform(u),u.lineJoin="round",u.lineCap="round",ar(u,this.board,this.#t,i.bounds),{image:u.canvas,scale:h,y:p}}#f(){
let e=new Set;for(let{x:n,y:o,traits:i}of this.#i.all.filter(({traits:r})=>r.prize))e.add(`${n} ${o}`),this.#o.set(`${n} ${o}`,{x:n,y:o,traits:{body:i.body,look:{
shape:"rubble"}}});return[...this.#o].flatMap(([n,o])=>e.has(n)?[]:[o])}#c(){let e=this.#i.all.filter(({traits:n})=>!n.marches).map(({entity:n})=>tt(n));return[
...this.#t.scenery.filter(({traits:n})=>n.body),...e]}};function Gu(t){let{columns:e,rows:n,cell:o}=t;return Array.from({length:e*n},(i,r)=>({x:(r%e+.5)*o,y:(Math.
floor(r/e)+.5)*o})).filter(({x:i,y:r})=>t.textureAt(i,r)==="road")}var Wu=2600,ur=class{constructor(e){this.element=e;e.append(this.#t,this.#e)}element;#e=m("span","");#t=m("div","face");#n;show(e){e!==this.#n&&(this.#n=e,this.
element.dataset.card=e?.name,this.#t.replaceChildren(sr(Ie(e))),M(this.#e,Ie(e).card?.title??""))}},gr=class{constructor(e,n,o){this.context=e;this.hand=n;this.
drop=o;this.#s=new lo(e.sound);let i=m("div","hand",...this.#e.map(r=>r.element));this.element=m("div","tray",this.#r,this.#t.element,i,this.#i),e.view.on("tick",
()=>{e.view.cut&&(this.#l=!0,this.#a=void 0)}),n.on("picked",()=>this.#s.play("pick")),n.on("refused",r=>{M(this.#r,r),this.#r.animate({opacity:[1,1,0],offset:[
0,.8,1]},Wu),e.sound.buzz()})}context;hand;drop;element;dragged;#e=Array.from({length:ii},(e,n)=>this.#d(n));#t=new ur(m("div","upcoming",m("span","caption","Ne\
xt")));#n=m("b","");#o=m("div","bar");#i=m("div","energy",this.#n,this.#o);#r=Object.assign(m("p","why panel"),{role:"alert"});#s;#l=!1;#a;update(){let{hand:e}=this,
{deck:n,energy:o}=e;if(this.element.hidden=!n,!n)return;for(let[a,l]of this.#e.entries()){let d=e.cardAt(a);l.show(d),l.element.ariaPressed=String(a===e.picked),
l.element.classList.toggle("unaffordable",e.affordability(d)<1),ae(l.element,O(e.affordability(d)))}this.#t.show(e.cardAt(ii));let i=Ie(n.kind).deck?.most??1,r=o>=
i,s=this.context.view.tick>=n.get("deck.rush_at");M(this.#n,String(Math.floor(o))),this.#o.style.setProperty("--fill",(o/i).toFixed(3)),this.#o.style.setProperty(
"--most",String(i)),this.#i.classList.toggle("rushed",s),r&&!this.#l&&this.#s.play("full"),s&&this.#a===!1&&(Re("Double energy"),this.#s.play("rush")),this.#l=r,
this.#a=s}#d(e){let n=Object.assign(m("button","",m("kbd","",String(e+1))),{type:"button"}),o=({clientX:i,clientY:r})=>document.elementFromPoint(i,r)===this.context.
camera.canvas?{x:i,y:r}:void 0;return n.onpointerdown=i=>{i.button===0&&(n.setPointerCapture(i.pointerId),this.hand.pick(e))},n.onpointermove=i=>{n.hasPointerCapture(
i.pointerId)&&(this.dragged=o(i))},n.onpointerup=i=>{let r=o(i);r&&this.hand.picked===e&&this.drop(r)},n.onlostpointercapture=()=>{this.dragged=void 0},new ur(n)}};var Vu=[["1 \u2026 4","pick a card"],["Click","play it there"],["Drag","do both"],["Right click","put it back"]];function Mc(t){let{battle:e,view:n,camera:o,input:i,
panels:r}=t,s,a=new dr(e,n),l=p=>s&&a.play(s.board.toMap(p)),d=new gr(t,a,p=>l(o.toMap(p))),c=new Zt(()=>Vu);r.append(d.element,et(e)?c.element:"");let f=new Map(
[["Mouse0",()=>l(i.pointer)],["Mouse2",()=>a.pick(void 0)],["Escape",()=>a.pick(void 0)],["KeyH",()=>c.toggle()]]);for(let p=0;p<ii;p++)for(let u of["Digit","Nu\
mpad"])f.set(u+(p+1),()=>a.pick(p));let h=()=>d.dragged?o.toMap(d.dragged):o.canvas.matches(":hover")?i.pointer:void 0;return{bindings:{held:{Tab:"scoreboard"},
actionFor:p=>et(e)?f.get(p):void 0},frame(p){s??=pr.create(t,a),s?.frame(p,h),d.update(),c.update()}}}var za=(t,e)=>t[e]??{};function Ia(t,e){let{health:n,strikes:o,spell:i,fighter:r,marches:s,mends:a,decays:l}=za(e,t),d={Health:n?.points,Damage:o?.damage??i?.damage,
Heals:a?.points,Range:o&&r?.range,Radius:i?.radius,Speed:s?.speed,Seconds:l?.lasts??i?.freeze};return Object.fromEntries(Object.entries(d).flatMap(([c,f])=>f?[[
c,f]]:[]))}var xc={drawBackdrop:hc,statsOf:Ia,open:Mc,hasExpendableUnits:!0,tieBreak:"health decides",modeDescriptions:{duel:"Your deck against another, to the \
bunker's fall.",doubles:"Two decks a side, and slower energy.",ranked:"One against one on the bridges, for rating."},summarizeDeck(t,e){return`A card costs ${(t.
reduce((o,i)=>o+(za(e,i).card?.cost??0),0)/Math.max(1,t.length)).toFixed(1)} energy on average.`},portraitOf:(t,e)=>sr(za(e,t)),statsPanelOf:(t,e,n)=>Qn(Ia(t,n),
e.map(o=>Ia(o,n)))};var yr={KeyW:"forward",ArrowUp:"forward",KeyS:"back",ArrowDown:"back",KeyA:"left",ArrowLeft:"left",KeyD:"right",ArrowRight:"right"},co=class{constructor(e,n,o,i){
this.client=e;this.camera=n;this.minimap=o;let r=Kn(i);r("keydown",s=>{if(this.shift=s.shiftKey,s.ctrlKey||s.metaKey||s.altKey)return;this.#r(s.code)&&s.preventDefault()}),
r("keyup",s=>{this.shift=s.shiftKey,this.#s(s.code)}),r("mousemove",s=>this.#o(s)),r("mousedown",s=>{s.preventDefault(),this.#o(s),s.target===n.canvas&&this.#r(
`Mouse${s.button}`),s.target===o&&this.#i(s)}),r("mouseup",s=>{this.#o(s),this.#s(`Mouse${s.button}`)}),r("wheel",({deltaY:s})=>{s&&this.bindings?.actionFor(s<0?
"WheelUp":"WheelDown")?.()}),r("contextmenu",s=>s.preventDefault()),r("blur",()=>{this.shift=!1,this.#s(...this.#n.keys())})}client;camera;minimap;bindings;shift=!1;#e={
x:innerWidth/2,y:innerHeight/3};#t;#n=new Map;get held(){return[...this.#n.values()].flatMap(e=>e??[])}get pointer(){return this.#t??this.camera.toMap(this.#e)}aim(){
let{x:e,y:n}=this.pointer;this.client.battle?.controls.aim(e,n)}#o(e){this.#e={x:e.clientX,y:e.clientY},this.shift=e.shiftKey,this.aim()}#i({offsetX:e,offsetY:n,
button:o}){let{width:i=0,height:r=0}=this.client.battle?.terrain??{};this.#t={x:e/this.minimap.clientWidth*i,y:n/this.minimap.clientHeight*r},this.bindings?.actionFor(
`Minimap${o}`)?.(),this.#t=void 0}#r(e){if(this.#n.has(e))return!0;let n=this.bindings?.actionFor(e),o=n?void 0:this.bindings?.held[e];return!n&&!o?!1:(this.#n.
set(e,o),this.client.battle?.controls.hold(...this.held),n?.(),!0)}#s(...e){for(let n of e)this.#n.delete(n)&&this.bindings?.release?.(n);this.client.battle?.controls.
hold(...this.held)}};var xt="#aab2bd",mo="#4a505c",ri="#96602f",Pc="#d9a441",br=(t,e,n=ri)=>he(t,n,[e-1,0],[e+2,0],[e+1,5],[e-2,5]),Tc=t=>he(t,ri,[-11,-.5],[-2,-1.5],[-2,1.8],[-11,4]),
si={grenade(t){V(t,0,-4.4,3,2.4,xt),z(t,0,0,3.8,4.4,"#6f9040");for(let e of[-1.4,1.4])y(t,0,e,6.6,.6,"#30451c");y(t,0,0,.6,8,"#30451c")},bomb(t){j(t,{x:2,y:-6},
{x:5,y:-9},"#e3cf9c",1.2),V(t,1.5,-5.6,3.6,2.6,xt),z(t,0,.5,6.4,6.4,"#3a3d4d"),X(t,-2.2,-1.8,1.9,1.4,"#a9b0c8")},remote_bomb(t){j(t,{x:2,y:-2},{x:4,y:-9},xt,.9);
for(let e of[-2.8,0,2.8])V(t,0,e,13,2.8,"#d4482f",1.2);V(t,0,0,4.6,9.4,mo)},mine(t){for(let e of[-5.5,0,5.5])he(t,xt,[e-1.3,0],[e*1.25,e?-4:-6],[e+1.3,0]);z(t,0,
1.2,7.5,4.2,"#3d434c"),z(t,0,0,5.4,2.8,"#6b7480")}},Sc={pistol(t){br(t,-3),V(t,1,-.6,11,3,xt),y(t,5,-2.5,1,1,xt)},rifle(t){Tc(t),V(t,8,-.5,9,1.6,xt,0),he(t,mo,[
.5,1],[3.5,1],[5,6],[2,6.5]),V(t,1,-.3,11,3.4,mo)},shotgun(t){Tc(t),he(t,Pc,[-3,-1.5],[7,-1.5],[12,-3.8],[12,3.4],[7,1.2],[-3,1.2]),V(t,2,1.8,6,2,ri)},rocket_launcher(t){
br(t,0,mo),he(t,"#e8552f",[8,-3.4],[13,-1],[8,1.4]),V(t,-1,-1,19,4.8,"#62793f");for(let e of[-10,7.5])V(t,e,-1,2.2,6.2,mo)},phase_gun(t){br(t,-5,mo),V(t,4,-.6,12,
1.6,xt),z(t,-3,-.8,5,3.2,"#8a55d6");for(let e of[3.5,6.5])V(t,e,-.6,1.5,7.5-e/2,"#dcb8ff");z(t,10.4,-.6,1.8,1.8,"#f3e2ff")},louse_launcher(t){br(t,-5),he(t,Pc,[
3,-2],[11,-3.4],[11,2.4],[3,1]),V(t,-2,-1.2,11,7,"#7fc23c",3),X(t,-2,-1,3.2,1.9,"#efffc4")},anti_louse_gun(t){V(t,-9,-.6,5,1.2,ri),V(t,-11,-.6,1.6,5,ri),V(t,1,-.6,
16,3.2,"#55c4d8"),z(t,6,3,3.2,3,xt),he(t,xt,[9,-1.8],[12.5,-.6],[9,.6])}};function wr(t,e=""){(Sc[e]??si[e]??Sc.pistol)?.(t)}var Pn={cross(t,e){y(t,0,0,9,3.2,e,
.5),y(t,0,0,3.2,9,e,.5)},bullet(t){for(let e of[-3.2,0,3.2])he(t,"#ffe9a8",[e-1.3,4],[e-1.3,-2],[e,-4.6],[e+1.3,-2],[e+1.3,4])},rocket:t=>he(t,"#fff1dc",[0,-5.4],
[2,-2],[2,2],[4,4.8],[-4,4.8],[-2,2],[-2,-2]),haste:(t,e)=>he(t,e,[2,-5.4],[-3.6,1],[-.4,1],[-2,5.4],[3.6,-1.2],[.4,-1.2]),regeneration:(t,e)=>he(t,e,[0,4.8],[-4.8,
-.4],[-4.2,-3.4],[-2,-4.2],[0,-2.2],[2,-4.2],[4.2,-3.4],[4.8,-.4]),quad_damage:(t,e)=>Oc(t,"\xD74",e),mystery:(t,e)=>Oc(t,"?",e),poison(t,e){V(t,0,3,4.6,3.6,e),
z(t,0,-1,4.4,3.8,e);for(let n of[-1.7,1.7])w(t,n,-.6,1.15,"#15101a")},gadget(t,e){let n=Array.from({length:16},(o,i)=>{let r=i*Math.PI/8,s=i%2?3.4:5.2;return[Math.
cos(r)*s,Math.sin(r)*s]});he(t,e,...n),w(t,0,0,1.5,"#15101a")}};function Oc(t,e,n){Object.assign(t,{font:"900 10px sans-serif",textAlign:"center",strokeStyle:"#\
15101a",lineWidth:1.8,fillStyle:n}),t.strokeText(e,0,3.6,11),t.fillText(e,0,3.6,11)}var Ec=["#7dbb4a","#62ad5c","#9bbd48","#6fb878"],Lc=x/8;function en(t,e){let{heading:n,walked:o=0,pace:i=E,wincing:r}=e,s=D(e.traits.body)/10,a=Math.round(n/Lc)*
Lc,l={x:Math.cos(a),y:Math.round(Math.sin(a)*100)/100},d=r?"#ffffff":Ec[e.seat%Ec.length]??"#7dbb4a",c=r?"#ffd9d0":e.color,f=Math.sin(o/7),h=Math.min(1,Math.hypot(
i.x,i.y));t.save(),t.lineJoin="round",t.scale(1.1*s**1.6,1.1*s**1.2),X(t,0,9.5,9.5,3.8,Qo);for(let p of[-1,1]){let u=f*p,v={x:p*(1.6+Math.abs(l.y)*1.8)+u*i.x*4.5,
y:9+u*i.y*2.6-Math.max(0,u)*h*1.5};j(t,{x:p*2,y:4},v,b(d,-.45),2.4),z(t,v.x+l.x*1.2,v.y,3.1,1.9,"#5d3c22")}t.translate(0,-Math.abs(f)*h*1.3),l.y<0&&Dc(t,e,d),he(
t,c,[-4.6,-4],[4.6,-4],[6.4,6],[3,4.8],[0,6.6],[-3,4.8],[-6.4,6]),y(t,0,2.2,10.8,1.8,"#3b2616"),l.y>=0&&y(t,l.x*3.4,2.2,2.2,2.2,"#ffd75e"),R(t,{x:l.x*1.2,y:-8.4},
0,()=>Uu(t,l,d,c,s)),l.y>=0&&Dc(t,e,d),t.restore()}function Dc(t,{heading:e,weapon:n,recoil:o=0},i){R(t,{x:0,y:.5},e,()=>{Math.cos(e)<0&&t.scale(1,-1),t.translate(
10-o,0),t.scale(.85,.85),n!==void 0&&wr(t,n),z(t,-3.5,2.4,2.2,2.2,i)})}function Uu(t,e,n,o,i){let r=.45+Math.abs(e.y)*.55,s=l=>{let d=l*5.5*r-e.x*2,c=l*14.5*r/i-
e.x*6;he(t,n,[d,-2.8],[c,-4.6],[d,2.6]),e.y>=0&&j(t,{x:d,y:0},{x:d+(c-d)*.6,y:-2.6},"#c9776b",1.1)},a=()=>he(t,b(n,.15),[e.x*5-1.3,0],[e.x*11.5,2.2+e.y*1.6],[e.
x*5+1.3,e.x?3:0]);for(let l of[-1,1])s(l);if(e.y<0&&Math.abs(e.x)>.1&&a(),z(t,0,0,7,6,n),e.y>=0){for(let l of e.y>0?[-1,1]:[0]){let d=e.x*3.2+l*2.9*e.y;X(t,d,-.4,
1.9,1.5,"#ffe95c"),w(t,d+e.x*.7,-.2,.85,te),j(t,{x:d+(l||-e.x)*2,y:-2.4},{x:d-(l||-e.x)*1.8,y:-1.3},te,.9)}y(t,e.x*2.6,3.7,3.5+e.y*3,1,te,.5);for(let l of[-1,1])
y(t,e.x*2.6+l*(1+e.y),3.3,1,1.6,"#fffbe8",.4);Math.abs(e.x)>.1?a():z(t,0,1.4,1.2,1.6,b(n,.15))}Ku(t,e,o,i)}function Ku(t,e,n,o){let i=e.y<0?-.8:-3.2;if(o>1.05){
for(let r of[-1,1])he(t,"#f1e8cf",[r*3,-6],[r*8.4,-11.5],[r*6.4,-4]);t.beginPath(),t.ellipse(0,i,6.8,8.2+i,0,x/2,x),t.fillStyle="#9aa3b0",t.fill(),Zo(t)}else{let r=-e.
x*6||2;he(t,n,[-6.2,i],[-3.6+r*.2,-8],[r*1.2,-12],[3.6+r*.2,-8],[6.2,i])}V(t,0,i-.6,13.6,2.2,b(n,-.25),1)}var vr=(t,e)=>Xo(25,n=>{n.translate(-2,5),en(n,{traits:e[t]??{},color:$e,seat:0,heading:.5,weapon:"pistol"})});var Yu=/^\w[\w/.-]*\.(svg|png|webp|jpe?g)$/i,kr=new Map,Bc=0,Fa=()=>Bc;function Ac({look:t}){let e=t?.shape??"";if(Yu.test(e)&&!kr.has(e)){let n=Object.assign(new Image,
{src:e}),o=n.decode().then(()=>{kr.set(e,{image:n,settled:o}),Bc++},()=>console.warn(`The picture ${e} cannot be loaded. Is it in the folder of --web?`));kr.set(
e,{settled:o})}return kr.get(e)}var Cr=t=>Ac(t)?.image;function Rc(t,e){Ac(t)?.settled.then(e)}var tn={x:.26,y:.32},Pt="#0c142052";function fo(t,e){let{body:n}=e.traits,o=kt(n)||8,i=Math.ceil(o/6);t.beginPath();for(let r=1;r<=i;r++){let s=kn(e.traits)+o*r/
i;R(t,{x:e.x+s*tn.x,y:e.y+s*tn.y},e.heading,()=>{if(nt(n)){let{length:a,width:l}=Z(n);t.roundRect(-a/2,-l/2,a,l,2);return}for(let{x:a,y:l,radius:d}of Mn(n))t.moveTo(
a+d,l),t.arc(a,l,d,0,x)})}t.fillStyle=Pt,t.fill()}var ze=128,Ju=4e3,Qu=2,Zu=8,Tt=class{constructor(e,n,o){this.landscape=e;this.terrain=n;this.scenery=o}landscape;terrain;scenery;#e=new Map;#t=[];#n=0;#o=0;#i=0;#r=!1;fillInGradually(){
this.#r=this.landscape.colorAt!==void 0}addDecal(e){this.#t.push({...e,createdAt:this.#i}),this.#t.length>Ju&&this.#t.shift();for(let n of this.#e.values())Ha(n,
e,e.reach)&&$c(n,e,1)}draw(e,n,o){this.#i+=o,(n.scale!==this.#n||Fa()!==this.#o)&&this.#e.clear(),this.#o=Fa(),this.#n=n.scale;let{origin:i}=n,r=qc(n,8),s=this.#l(
r,n),a=r.flatMap(f=>this.#e.get(Mr(f))??[]);e.resetTransform();let l=ze*this.#n;for(let f of s)e.fillStyle=this.#s(Na(f)),e.fillRect(i.x+f.x*this.#n,i.y+f.y*this.#n,
l,l);for(let f of a)e.drawImage(f.ctx.canvas,i.x+f.x*this.#n,i.y+f.y*this.#n);if(n.applyTransform(e),this.#r){this.#r=s.length>0;return}let d=qc(n,ze).find(f=>!this.#e.
has(Mr(f))),c=a.find(f=>f.hasDecals&&this.#i-f.paintedAt>Qu);d?this.#a(d):c&&this.#d(c);for(let[f,h]of this.#e)n.isVisible(h,ze*3)||this.#e.delete(f)}#s(e){return A(
e,this.terrain.nearest(e))===0&&this.landscape.colorAt?.(this.terrain,e)||"#2a2f30"}#l(e,n){let o=e.filter(r=>!this.#e.has(Mr(r)));o.sort((r,s)=>A(Na(r),n)-A(Na(
s),n));let i=this.#r?performance.now()+Zu:Number.POSITIVE_INFINITY;for(let[r,s]of o.entries())if(this.#a(s),performance.now()>i)return o.slice(r+1);return[]}#a(e){
let n=ce(ze*this.#n,ze*this.#n,{alpha:!1});n.setTransform(this.#n,0,0,this.#n,-e.x*this.#n,-e.y*this.#n);let o={...e,ctx:n,paintedAt:0,hasDecals:!1};this.#e.set(
Mr(e),o),this.#d(o)}#d(e){let{ctx:n}=e;e.paintedAt=this.#i,e.hasDecals=!1,this.landscape.paintGround(n,this.terrain,e,ze),this.#t=this.#t.filter(i=>this.#i-i.createdAt<
i.seconds);for(let i of this.#t)Ha(e,i,i.reach)&&$c(e,i,1-(this.#i-i.createdAt)/i.seconds);let o=this.scenery.filter(i=>{let{body:r}=i.traits;return Ha(e,i,D(r)*
1.2+8+kt(r)/2)});for(let i of o)fo(n,i);for(let i of o)R(n,i,i.heading,()=>this.landscape.paintScenery(n,i));this.#m(e)}#m({ctx:e,x:n,y:o}){let{width:i,height:r}=this.
terrain;n>0&&o>0&&n+ze<i&&o+ze<r||(e.save(),e.beginPath(),e.rect(n,o,ze,ze),e.rect(0,0,i,r),e.fillStyle=this.landscape.walled?"#0e0c14":"#0d1520d8",e.fill("even\
odd"),e.setLineDash([12,12]),e.strokeStyle="#ffc85770",e.lineWidth=2,this.landscape.walled||e.strokeRect(-1,-1,i+2,r+2),e.restore())}},Mr=({x:t,y:e})=>`${t} ${e}`,
Na=({x:t,y:e})=>({x:t+ze/2,y:e+ze/2});function Ha(t,e,n){let o=ze/2;return Math.abs(e.x-t.x-o)<o+n&&Math.abs(e.y-t.y-o)<o+n}function qc({bounds:t},e){let n=i=>Math.
floor((i-e)/ze)*ze,o=[];for(let i=n(t.top);i<t.bottom+e;i+=ze)for(let r=n(t.left);r<t.right+e;r+=ze)o.push({x:r,y:i});return o}function $c(t,e,n){t.hasDecals=!0,
R(t.ctx,e,e.angle,()=>{t.ctx.globalAlpha=n,e.paint(t.ctx)})}var Xu={bomb:{x:5,y:-9},grenade:{x:0,y:-5}},ai=({look:t},e)=>t?.color||e;function Ic(t,e){let{traits:n}=e,o=ai(n,"#3a3238");R(t,e,0,()=>{n.area_effect?eg(t,e,n.
area_effect.radius,o):n.teleporter?(w(t,0,0,n.teleporter.radius+5,"#8a8798"),k(t,te,1.2),me(t,[1,7],()=>G(t,E,n.teleporter?.radius??0,te,10)),w(t,0,0,n.teleporter.
radius,b(o,-.8))):n.look&&(y(t,0,2,30,28,"#211c24c0",5),me(t,[7,4],()=>k(t,`${o}a0`,1.4)))})}function eg(t,{x:e,y:n},o,i){for(let[r,s]of[[1.5,-.7],[0,-.3],[-4,-.05]]){
let a=re(e,n);for(let l=0;l<9;l++){let d=B(E,l/9*x,o*(.3+a()*.25));w(t,d.x,d.y,Math.max(1,o*(.36+a()*.14)+r),b(i,s))}}}function xr(t,e,n){let o=ai(e,"#b6ff5c");
if(e.teleporter){let{radius:r}=e.teleporter;F(t,.55+Math.sin(n*3)*.15,()=>Y(t,E,r*1.9,o));for(let s=0;s<5;s++){let a=1-(n*.6+s/5)%1;R(t,E,n*3+s*2.4,()=>G(t,E,r*
a,b(o,.7),.4+a*1.4,.45))}}if(!e.area_effect)return;let{radius:i}=e.area_effect;e.lifetime&&F(t,.5,()=>Y(t,E,i*1.25,o));for(let r=0;r<7;r++){let s=n*.8+r/7,a=re(
Math.floor(s),r),l=B(E,a()*x,a()*i*.7);F(t,1-(s%1)**3,()=>G(t,l,.5+s%1*3,b(o,.6),.9))}}function tg({pickup:t,explodes:e,releases:n},o){let i=t?.modifiers?.[0]??
t?.gives?.[0]?.kind;if(i){let r=o[i]?.look?.shape??"";return r in Pn?r:"gadget"}return t?.repair?"cross":e||n?"poison":"mystery"}function Pr(t,e,n,o){let i=ai(e,
"#c9a24a"),r=tg(e,n);F(t,.3+Math.sin(o*4)*.1,()=>Y(t,E,24,i)),X(t,0,10,10,3.2,Qo),t.translate(0,Math.sin(o*3)*1.3-1),V(t,0,-7.5,18,6,b(i,.25),1.2),V(t,0,1.5,18,
15,b(i,-.18),1.2);for(let s of[-1,1])y(t,s*7.4,-.6,2.2,18.6,"#2b2130a0");t.translate(0,1.5),Pn[r]?.(t,r==="cross"&&!e.pickup?.up_to?"#e0362c":"#fffbe8")}function Tr(t,e,n){
let o=ai(e,"#b6ff5c");F(t,.55,()=>Y(t,E,e.sight?34:18,o));for(let i=0;i<6;i++){let r=((i>>1)-1)*3.2,s=i%2?1:-1;j(t,{x:r,y:0},{x:r*1.5+Math.sin(n/3+i*2.1)*2,y:s*
7.4},te,1.1)}for(let i of[-1,1])j(t,{x:6,y:i},{x:11,y:i*3.6},b(o,.5),.7);z(t,5.2,0,2.8,2.8,b(o,-.45)),z(t,-1,0,6.2,4.6,o);for(let i of[-4,-1.4,1.2])y(t,i,0,.6,7.4,
b(o,-.4));X(t,-1,-.8,3.6,1.5,"#ffffffb0")}function Sr(t,e,n,o){let i=D(e.body),r=e.look?.shape??"";X(t,0,i*.7,i,i*.45,Qo);let s=si[r];if(s){s(t);let l=Xu[r]??E,
d=e.lifetime?.quietly?n:"#ffb338";o&&Y(t,l,7,d),w(t,l.x,l.y,1.5,o?"#ffffff":d);return}let a=ai(e,"#8a5a2b");t.scale(i/11,i/11),V(t,0,-1,20,22,a,6);for(let l of[
-5,0,5])y(t,l,0,.6,19,b(a,-.45));for(let l of[-4.5,6])y(t,0,l,19.6,2,"#3d414c");z(t,0,-10,8.4,3.4,b(a,.25)),e.explodes&&(t.translate(0,1),t.scale(.8,.8),Pn.poison?.(
t,"#ff6a4d"))}var St=24,ng=20,li=130,og="#6d6a7c",ig={dirt:"#6e5d4c",rock:"#66707e",mud:"#4f5f58",sand:"#8d7852"},Fc=(t,e,n)=>ig[t.textureAt(e,n)??""]??"#625c58",zc=(t,e)=>`${Math.
round(t)} ${Math.round(e)}`,ho=class{walled=!0;torches;solids;#e;#t;constructor(e){let n=e.filter(({traits:o})=>o.opaque);this.#t=new Set(n.map(({x:o,y:i})=>zc(
o,i))),this.#e=e.filter(({traits:o})=>!o.body),this.solids=e.filter(({traits:o})=>o.body).map(({x:o,y:i,heading:r,traits:s})=>{let a={...s.body,height:Math.min(
18,kt(s.body))};return{x:o,y:i,heading:s.opaque?0:r,traits:{...s,body:a}}}),this.torches=n.filter(o=>this.#n(o,0,1)&&Math.round((o.x+o.y*2)/48)%4===0).map(({x:o,
y:i,traits:r})=>({x:o,y:i+Z(r.body).width/2-13}))}paintGround(e,n,o,i){let r=a=>Math.floor(a/St)-1,s=({x:a,y:l},d)=>Math.max(Math.abs(a-o.x-i/2),Math.abs(l-o.y-
i/2))<i/2+d;e.fillStyle="#2a2429",e.fillRect(o.x,o.y,i,i);for(let a=r(o.y);a*St<o.y+i+St;a++)for(let l=r(o.x);l*St<o.x+i+St;l++)rg(e,n,(l+.5)*St,(a+.5)*St);for(let a of this.#e)
s(a,128)&&Ic(e,a);e.globalCompositeOperation="lighter";for(let{x:a,y:l}of this.torches.filter(d=>s(d,li+24))){let d=e.createRadialGradient(a,l+20,0,a,l+20,li);for(let[
c,f]of["#ff8a3058","#ff7a2020","#ff7a2008","#ff7a2000"].entries())d.addColorStop(c/3,f);e.fillStyle=d,e.fillRect(a-li,l,li*2,li+20)}e.globalCompositeOperation="\
source-over"}paintScenery(e,n){let{length:o,width:i}=Z(n.traits.body),r=re(n.x,n.y),s=n.traits.look?.color||og;if(!n.traits.opaque){y(e,0,0,o-2,i-2,b(s,-.55),3),
k(e,"#14111a",1.2),ja(e,{x:0,y:-3},o-5,i-11,3,b(s,.08),r);return}let a=this.#n(n,0,1)?ng:0;if(y(e,0,0,o+.5,i+.5,b(s,-.85)),ja(e,{x:0,y:-a/2},o,i-a,a?2:3,b(s,-.7),
r),a){ja(e,{x:0,y:(i-a)/2},o,a,3,b(s,-.08),r),y(e,0,i/2-2.5,o,5,"#0c0a1040");for(let d=0;d<3;d++)X(e,(r()-.5)*36,i/2-2,2+r()*5,2,"#55783a70")}let l=(d,c,f,h)=>{
y(e,d,c,f+1,h+1,"#14111a"),y(e,d,c,f,h,b(s,.12))};for(let d of[-1,1])this.#n(n,d,0)&&l(d*(o/2-2),-a/2,4,i-a);this.#n(n,0,-1)&&l(0,2-i/2,o,4),a&&l(0,i/2-a-1,o,4)}paintOverview(e,n){
let{cell:o,width:i,height:r}=n;for(let s=0;s<r;s+=o)for(let a=0;a<i;a+=o)y(e,a+o/2,s+o/2,o*1.5,o*1.5,b(Fc(n,a,s),.2));for(let{x:s,y:a,traits:l}of this.solids){let{
length:d,width:c}=Z(l.body);y(e,s,a,d+2,c+2,l.opaque?"#1b1822":"#4c4858")}for(let{x:s,y:a,traits:l}of this.#e)l.look?.color&&w(e,s,a,l.dispenser?9:20,l.look.color)}#n({
x:e,y:n,traits:o},i,r){let{length:s,width:a}=Z(o.body);return!this.#t.has(zc(e+i*s,n+r*a))}};function Nc(t,{x:e,y:n},o){let i=ve(o*7,e+n);j(t,{x:e,y:n+7},{x:e,y:n},
"#2a1a10",2.6),y(t,e,n+1,5.5,2.4,"#17141c",1),F(t,.3+i*.2,()=>Y(t,{x:e,y:n-3},17,"#ff9a38")),X(t,e+i-.5,n-4-i,3,4.6+i*1.6,"#ff7a22"),X(t,e,n-2.6,1.7,2.8+i,"#ffe\
9a0")}function ja(t,e,n,o,i,r,s){let a=o/i;for(let l=0;l<i;l++){let d=l%2?[0,.16666666666666666,.5,.8333333333333334,1]:[0,.3333333333333333,.6666666666666666,1];
for(let[c,f]of d.slice(1).entries()){let h=d[c]??0,p=e.x+(h+f-1)/2*n,u=e.y+(l+.5-i/2)*a;y(t,p,u,(f-h)*n-1,a-1,b(r,s()*.12-.08),1)}}}function rg(t,e,n,o){let i=re(
n,o),r=Math.max(0,ve(n/110,o/110)-.6)*1.3,s=b(Ut(Fc(e,n,o),"#46602f",r),i()*.13-.1-ve(n/70+9,o/70)*.1),a=He(o,n)<.14?[-.25,.25].flatMap(p=>[-.25,.25].map(u=>[p,
u])):[[0,0]],l=St/Math.sqrt(a.length)-1.1;for(let[p,u]of a){let v=n+p*St,L=o+u*St;y(t,v,L,l,l,b(s,.07),2),y(t,v+.4,L+.5,l-.8,l-1,s,2)}let d=()=>({x:n+(i()-.5)*19,
y:o+(i()-.5)*19});for(let p=0;p<4;p++){let u=d();w(t,u.x,u.y,.4+i()*.9,p%2?"#00000020":"#ffffff10")}let c=i(),f=d(),h=d();if(c<.13)j(t,f,h,"#1c171c70",.7),j(t,h,
{x:n+11,y:h.y+3},"#1c171c50",.6);else if(c<.142){let p={x:f.x+7,y:f.y+(h.y-f.y)/3};j(t,f,p,"#b9b09a",1.5);for(let u of[f,p])for(let v of[-1,1])w(t,u.x,u.y+v,1.2,
"#b9b09a")}}var po=class{constructor(e){this.battle=e;let{terrain:n,scene:o,team:i}=e,r=o.map.places?.find(s=>s.use==="spawn"&&s.team===i);this.at=r??{x:n.width/2,y:n.height/
2}}battle;at;#e;update(e,n){let{battle:o}=this,i=et(o)?[]:n.filter(({entity:s})=>s.kind.traits.controls&&(xe(o)||s.team===o.team)),r=e??i.find(({entity:s})=>s===
this.#e)??i[0];this.#e=r?.entity,this.at=r??this.at}};var Or="#b9a47c",_a="#3a3734",Er="#c9c6bd",Ga="#ff7a22",Lr="#ffe3a0",nn=class{constructor(e,n){this.ground=e;this.camera=n}ground;camera;particles=new so;muzzleFlash(e,n,o){
this.emit(e,{form:"flame",color:Lr,seconds:.1,size:[o*6,o*8],angle:n}),this.emit(e,{form:"light",color:Ga,seconds:.14,size:[o*6,o*8],opacity:.7});for(let i=1.5;i<
o*1.2;i++){let r={angle:n+W(-.5,.5),speed:W(20,110),opacity:.4};this.emit(e,{form:"puff",color:Er,seconds:W(.5,1),size:[o,o*3.5],...r})}}ricochet(e,n){n?(this.emit(
e,{form:"light",color:Lr,seconds:.12,size:[6,10]}),this.burst(e,6,190,{form:"spark",color:Lr,seconds:.3,size:[1.1,.5]})):(this.burst(e,3,35,{form:"puff",color:Or,
seconds:.7,size:[3,9],opacity:.7}),this.scorch(e,3,8))}explosion(e,n){let o=n;this.emit(e,{form:"wave",color:"#fff4dc",seconds:.35,size:[o*.3,o*1.25],opacity:.6}),
this.burst(e,6,o*4.5,{form:"puff",color:Or,seconds:.9,size:[o*.15,o*.4],opacity:.5}),this.burst(e,6,o*2.8,{form:"puff",color:_a,seconds:1.5,size:[o*.3,o*.55],opacity:.6}),
this.burst(e,5,o*2.6,{form:"puff",color:"#f0561c",seconds:.6,size:[o*.3,o*.5]}),this.burst(e,4,o*1.7,{form:"puff",color:"#ffb338",seconds:.45,size:[o*.25,o*.42]}),
this.emit(e,{form:"light",color:Ga,seconds:.3,size:[o*.8,o*1.1],opacity:.55}),this.emit(e,{form:"light",color:Lr,seconds:.15,size:[o*.4,o*.7]}),this.burst(e,12,
o*10,{form:"spark",color:"#ffc060",seconds:.6,size:[1.4,.6]}),this.scorch(e,o*.55,24)}wreck(e,n){this.explosion(e,n*1.3),this.burst(e,14,n*9,{form:"chip",color:"\
#24272b",seconds:2.5,size:[2.4,1.6]}),this.burst(e,4,50,{form:"puff",color:_a,seconds:3.5,size:[n*.25,n*.7],opacity:.45}),this.burst(e,4,40,{form:"light",color:Ga,
seconds:2.5,size:[n*.25,2],opacity:.8})}smoulder(e){this.burst(e,1,25,{form:"puff",color:_a,seconds:1.5,size:[3,11],opacity:.6})}exhaust(e){this.burst(e,1,10,{form:"\
puff",color:Er,seconds:.7,size:[2.2,6.5],opacity:.5})}backblast(e,n){for(let o=0;o<3;o++){let i={angle:n+x/2+W(-.4,.4),speed:W(40,150),opacity:.5};this.emit(e,{
form:"puff",color:Er,seconds:W(.5,.9),size:[3,10],...i})}}beamImpact(e,n,o){this.emit(e,{form:"light",color:n,seconds:.35,size:[8+o*14,14+o*20]}),this.burst(e,4+
o*8,240,{form:"spark",color:n,seconds:.45,size:[1.3,.5]})}sparkle(e,n){this.emit(e,{form:"wave",color:n,seconds:.5,size:[8,38]}),this.burst(e,8,110,{form:"light",
color:n,seconds:.6,size:[4,1]})}downwash(e,n){let o=W(0,x),i={form:"puff",color:Or,seconds:.7,opacity:.25,angle:o,speed:70};this.emit(B(e,o,n),{...i,size:[4,10]})}shellSmoke(e,n){
this.emit(e,{form:"puff",color:Er,seconds:.55,size:[n*.8,n*2],opacity:.28})}trackMarks(e){if(!this.camera.isVisible(e,300))return;let{length:n,width:o}=Z(e.traits.
body),i=s=>{s.fillStyle="#2b211244";let[a,l]=e.traits.wheels?[4.5,o*.13]:[2.6,o*.23];for(let d of[-.39,.39])s.fillRect(-a/2,d*o-l/2,a,l)};if(this.ground.addDecal(
{x:e.x,y:e.y,angle:e.heading,reach:o,seconds:14,paint:i}),Math.random()>.35)return;let r=B(e,e.heading,-n/2,o*(Math.random()<.5?-.38:.38));this.burst(r,1,14,{form:"\
puff",color:Or,seconds:.9,size:[4,11],opacity:.3})}scorch({x:e,y:n},o,i){let r=s=>{let a=re(e,n),l={x:0,y:0};for(let d of[1.15,.85,.6]){let c=Array.from({length:26},
(f,h)=>B(l,(h+a())/26*x,o*d*(h%2?.55:.65+a()*.35)));U(s,c,"#24190f30")}w(s,o*.05,o*.06,o*.3,"#a8906440"),w(s,0,0,o*.27,"#17100a70")};this.ground.addDecal({x:e,y:n,
angle:0,reach:o*1.2,seconds:i,paint:r})}burst(e,n,o,i){for(let r=0;r<n;r++){let s=i.seconds*W(.6,1);this.emit(e,{...i,seconds:s,angle:W(0,x),speed:o*W(.3,1)})}}emit(e,n){
this.camera.isVisible(e,120)&&this.particles.add({...n,x:e.x,y:e.y})}};var sg=30,uo=class{constructor(e,n){this.map=e;this.view=n;this.#e=ce(Math.ceil(e.width/e.mark_size),Math.ceil(e.height/e.mark_size))}map;view;#e;#t="";draw(e){
let n=this.view.having("chart.explored").map(s=>[s.get("chart.first"),s.get("chart.explored")]);if(n.length===0)return;let o=this.#e,{width:i,height:r}=o.canvas;
if(n.join()!==this.#t){this.#t=n.join(),o.fillStyle="#070b12",o.fillRect(0,0,i,r);for(let[s,a]of n)for(let l=0;l<sg;l++)a>>l&1&&o.clearRect((s+l)%i,Math.floor((s+
l)/i),1,1)}e.drawImage(o.canvas,0,0,i*this.map.mark_size,r*this.map.mark_size)}};var ag=10,lg=256,Dr=class{constructor(e,n){this.terrain=e;let o=Math.max(8,Math.ceil(Math.max(e.width,e.height)/lg)),i=Math.ceil(e.width/o);this.cell=o,this.columns=
i,this.rows=Math.ceil(e.height/o),this.seen=new Float32Array(i*this.rows),this.#e=this.seen.map((r,s)=>e.heightAt((s%i+.5)*o,(Math.floor(s/i)+.5)*o)),this.#t=this.#e.
slice(),this.#n=this.#e.slice();for(let r of n)this.#o(this.#t,r)}terrain;cell;columns;rows;seen;#e;#t;#n;update(e,n){this.seen.fill(0),this.#n.set(this.#t);for(let o of n)
this.#o(this.#n,o);for(let o of e){let i=(o.traits.sight?.range??0)/this.cell,r=Cn(o,this.terrain)+(o.traits.sight?.mast??0),s=Math.ceil(i*x*1.3);for(let a=0;a<
s;a++)this.#i(o.x/this.cell,o.y/this.cell,r,a/s*x,i)}}#o(e,n){if(!n.traits.opaque)return;let{cell:o,columns:i}=this,r=o*Math.SQRT2,s=D(n.traits.body)+o,a=Cn(n,this.
terrain),l=d=>Math.max(0,Math.floor((d-s)/o));for(let d=l(n.y);d<this.rows&&d*o<n.y+s;d++)for(let c=l(n.x);c<i&&c*o<n.x+s;c++){let f=d*i+c,h={x:(c+.5)*o,y:(d+.5)*
o};Yt(n,h,r)&&(e[f]=Math.max(e[f]??0,a))}}#i(e,n,o,i,r){let{seen:s,columns:a,rows:l}=this,d=Math.cos(i),c=Math.sin(i),f=Number.NEGATIVE_INFINITY,h=1;for(let p=.5;p<
r+2;p++){let u=Math.floor(e+d*p),v=Math.floor(n+c*p);if(u<0||v<0||u>=a||v>=l)return;let L=v*a+u,q=this.#e[L]??0,$=this.#n[L]??0;$===q&&(h=je(-4,4,q+ag-o-f*p)),s[L]=
Math.max(s[L]??0,p<r-3?h:h*je(r+2,r-3,p)),f=Math.max(f,($-o)/p)}}};var dg=t=>Math.max(.1,t*.015),cg=178,on=class{#e;#t;#n;#o;#i;#r=Number.POSITIVE_INFINITY;constructor(e,n){this.#e=new Dr(e,n);let{columns:o,rows:i,cell:r,seen:s}=this.#e;
this.#t=ce(o,i),this.#n=new ImageData(o,i),this.#o=s.slice(),this.#i=s.slice();let a=this.#n.data;for(let l=0;l<s.length;l++){let d=l%o*r,c=Math.floor(l/o)*r,f=ve(
(d+c)/260,(c-d)/170)*.65+ve(d/70,c/50)*.35;a[l*4]=8+f*30,a[l*4+1]=14+f*36,a[l*4+2]=30+f*44}}update(e,n,o){let{seen:i,columns:r}=this.#e;this.#r+=o,this.#r>=dg(e.
length)&&(this.#r=0,this.#e.update(e,n),Hc(i,this.#i,1,r),Hc(this.#i,i,r,i.length));let s=_e(9,o),a=this.#o,l=this.#n.data;for(let d=0;d<i.length;d++){let c=a[d]??
0,f=(i[d]??0)-c,h=c+(Math.abs(f)<.004?f:f*s);a[d]=h,l[d*4+3]=(1-h)*cg}this.#t.putImageData(this.#n,0,0)}draw(e){let{columns:n,rows:o,cell:i}=this.#e;e.drawImage(
this.#t.canvas,0,0,n*i,o*i)}};function Hc(t,e,n,o){for(let i=0;i<t.length;i+=o){let r=i+o;for(let s=i;s<r;s++){let a=t[s-n<i?s:s-n]??0,l=t[s+n>=r?s:s+n]??0;e[s]=
(a+(t[s]??0)+l)/3}}}var Tn="#5fe3ff",_c="#141a22",jc=3,Wa=({scene:t},e)=>t.world?.zones?.find(n=>n.name===e)?.title??e;function Gc({scene:t,zone:e}){let n=t.world?.zones??[],o=new Set(
n.slice(0,1));for(let i of o){let r=e?.gates?.find(({to:s})=>s===i.name);if(r||i===e)return r;for(let s of n.filter(({name:a})=>i.gates?.some(({to:l})=>l===a)))
o.add(s)}}var Wc=(t,e)=>(t.zone?.gates??[]).filter(n=>e.isVisible(n,n.radius*3));function Vc(t,e,n,o){for(let i of Wc(e,n))R(t,i,i.heading/360*x,()=>{mg(t,i,o),
fg(t,i,o),hg(t,i,o)})}function Uc(t,e,n){for(let o of Wc(e,n))fe(t,`To ${Wa(e,o.to)}`,{x:o.x,y:o.y-o.radius-34},Tn)}function mg(t,{radius:e},n){y(t,e*1.3,0,e*1.7,
e*1.1,"#2b323cd0",4);for(let o=0;o<3;o++){let i=e*(1.2+o*.3),r=e*.32,s=[{x:i,y:0},{x:i+12,y:-r},{x:i+19,y:-r},{x:i+7,y:0},{x:i+19,y:r},{x:i+12,y:r}];F(t,.6+Math.
sin(n*5+o)*.35,()=>U(t,s,"#ffc857"))}}function fg(t,{radius:e},n){w(t,0,0,e+7,"#6d7480"),k(t,_c,1.2),w(t,0,0,e,"#0d2c44"),k(t,Tn,2),F(t,.8,()=>Y(t,E,e,Tn));for(let o=0;o<
jc;o++){let i=(n*.5+o/jc)%1;F(t,i,()=>G(t,E,e*(1-i),"#d9f9ff",1.6))}}function hg(t,{radius:e},n){let o=e+10;F(t,.55+Math.sin(n*7)*.15,()=>y(t,0,0,7,o*2,"#d9f9ff"));
for(let i of[-o,o])y(t,6,i+6,40,26,Pt,4),y(t,0,i,40,26,"#8f97a3",4),k(t,_c,1.2),y(t,0,i,26,14,"#4c5460",3),Y(t,{x:0,y:i},20,Tn),w(t,0,i,4.5,"#ffffff")}var Br="#ff6a4d",Va="#ffd75e",pg=6,ug=.4,go=class{constructor(e){this.view=e;e.on("markCreate",n=>this.#e.set(n.id,this.#e.get(n.id)??{...n,strength:0}))}view;#e=new Map;#t=new Map;#n=0;addBeacon(e,{
x:n,y:o}){this.#t.set(e,{x:n,y:o,until:this.#n+pg})}update(e){this.#n+=e;for(let[n,o]of this.#e){let i=this.view.marks.has(n);o.strength=O(o.strength+(i?e:-e)/ug),
!i&&o.strength===0&&this.#e.delete(n)}for(let[n,{until:o}]of this.#t)o<this.#n&&this.#t.delete(n)}draw(e,n=1){let o=this.#n*.8%1,i=(r,s,a,l)=>{e.globalAlpha=l*.3,
Y(e,r,s,a),e.globalAlpha=l*(1-o),G(e,r,s*(.2+o*.8),a,1.4*n),e.globalAlpha=l,w(e,r.x,r.y,2.6*n,a)};for(let r of this.#e.values())i(r,Math.max(r.size/2,10*n),Br,r.
strength);for(let r of this.#t.values())i(r,22+14*n,Va,O(r.until-this.#n)),G(e,r,7*n,Va,1.4*n);e.globalAlpha=1}drawEdgeArrows(e,n,o){let{left:i,right:r,top:s,bottom:a}=n.
bounds,l=[...this.#t.values()].map(d=>({...d,team:Va}));for(let d of[...o,...l]){if(n.isVisible(d,10))continue;let c={x:O(d.x,i+12,r-12),y:O(d.y,s+12,a-12)};R(e,
c,be(n,d),()=>{U(e,ke(7,7,Zn),d.team??Br),k(e,"#0b1018c0",1)})}}};var Ar=320,Ua="#0b1018",yo=class{constructor(e,n,o,i){this.landscape=n;this.terrain=o;this.scenery=i;this.#n=Math.max(o.width,o.height)/Ar,Object.assign(e,{width:o.
width/this.#n,height:o.height/this.#n}),this.#e=We(e,{alpha:!1}),this.#e.scale(1/this.#n,1/this.#n)}landscape;terrain;scenery;#e;#t;#n;#o(){let e=ce(Ar);return e.
scale(1/this.#n,1/this.#n),this.landscape.paintOverview(e,this.terrain,this.scenery,this.#n*2),e.canvas}draw({camera:e,fog:n,exploration:o,signals:i,units:r,own:s,
outposts:a,crowds:l,gates:d=[]}){let c=this.#e,f=this.#n;this.#t??=this.#o(),c.drawImage(this.#t,0,0,Ar*f,Ar*f),c.globalAlpha=.75,n.draw(c),c.globalAlpha=1,o.draw(
c);let{left:h,right:p,top:u,bottom:v}=e.bounds;y(c,e.x,e.y,p-h,v-u,"#ffffff10"),k(c,"#ffffff70",f*1.5);for(let{x:L,y:q,radius:$,color:pe}of a)w(c,L,q,$,`${pe}50`),
k(c,pe,f*1.5);for(let{x:L,y:q}of d)w(c,L,q,f*9,Ua),k(c,Tn,f*3),w(c,L,q,f*3.5,Tn);for(let{x:L,y:q,size:$,friends:pe,others:mt}of l){let Ht=jt=>$*Math.min(.3,.16*
Math.sqrt(jt));pe&&w(c,L-$/6,q,Ht(pe),$e),mt&&w(c,L+$/6,q,Ht(mt),Br)}i.draw(c,f*1.3);for(let{x:L,y:q,team:$,entity:pe,traits:mt}of r){if(pe===s?.entity)continue;
if(!$){y(c,L,q,f*3,f*3,pe.remembered?"#8794a3":"#ecd9a8");continue}let Ht=pe.remembered?b($,-.4):$,jt=Math.max(f*7,D(mt.body)*2.2);mt.orders||mt.walker?w(c,L,q,
f*4.5,Ht):y(c,L,q,jt,jt,Ht),k(c,s&&pe.seat===s.entity.seat?"#ffffff":Ua,f*1.5)}s&&R(c,s,s.heading,()=>{U(c,ke(10*f,10*f,Zn),"#ffffff"),k(c,Ua,f*1.5)})}};var Kc=[..."1234567890-="],gg=[...Kc.slice(0,10).map(t=>`Digit${t}`),"Minus","Equal"],yg=90,wo=t=>t.kind.traits.arsenal?.weapons[t.get("arsenal.selected")]??"",
bo=class{constructor(e,n,o=T){this.battle=e;this.iconOf=o;n.on("event",({name:i,values:{slot:r=0}})=>{i==="empty"&&this.#t[r]?.card.animate({boxShadow:["0 0 0 0\
.25rem #f2604a","none"]},300)})}battle;iconOf;element=m("div","arsenal");#e=m("b","");#t=[];#n;#o=0;actionFor(e){if(this.element.hidden)return;let{controls:n}=this.
battle,o=gg.indexOf(e);if(this.#t[o])return()=>n.command("select",{weapon:o});if(!(e!=="WheelUp"&&e!=="WheelDown"))return()=>{performance.now()-this.#o<yg||(this.#o=
performance.now(),n.command("cycle",{step:e==="WheelUp"?-1:1}))}}update(e){if(this.element.hidden=!e?.kind.traits.arsenal,!e?.kind.traits.arsenal)return;let{traits:n}=e.
kind;n!==this.#n&&this.#i(n),M(this.#e,T(wo(e)));for(let[o,{card:i,count:r,bar:s,item:a}]of this.#t.entries()){let l=e.get(`inventory.${a}.count`),d=n.inventory?.
items[a]?.most;i.ariaPressed=String(o===e.get("arsenal.selected")),i.classList.toggle("spent",d!==void 0&&l===0),M(r,d?String(l):"\u221E"),ae(s,d?O(l/d):1)}}#i(e){
let{catalog:n,controls:o}=this.battle;this.#n=e,this.#t=(e.arsenal?.weapons??[]).map((i,r)=>{let s=m("b","ammo"),a=m("div","bar"),d=P("card",()=>o.command("sele\
ct",{weapon:r}),m("kbd","",Kc[r]??""),this.iconOf(i),s,a);d.title=T(i),d.dataset.kind=i;let c=e.inventory?.items.findIndex(({kind:f})=>f===n[i]?.hand_weapon?.ammunition);
return{card:d,count:s,bar:a,item:c??-1}}),this.element.replaceChildren(this.#e,m("div","cards panel",...this.#t.map(({card:i})=>i)))}};var bg=140,wg=60,rn=({traits:t})=>!!t.controls,Rr=class{constructor(e,n){this.battle=e;this.view=n;n.on("remove",o=>{let i=this.#e.get(o);i&&this.removed.push(i),
this.#e.delete(o)}),n.on("tick",()=>{n.cut&&this.#e.clear()})}battle;view;#e=new Map;removed=[];get all(){return[...this.#e.values()]}get own(){return this.all.
find(({entity:e})=>e.get("controls.driven"))}get steered(){return this.all.find(({entity:e,traits:n})=>n.leash&&e.seat===this.battle.seat)}move(e){this.removed=
[];for(let n of this.view.entities.values()){let o=n.kind.traits.shot?void 0:Ho(this.view,n,this.battle.terrain);if(!o)continue;let i=this.#e.get(n)??this.#t(n,
o),r=A(i,o);if(e>0&&r<wg){let s=a=>ie(i.pace[a],(o[a]-i[a])/e/bg,_e(14,e));i.pace={x:s("x"),y:s("y")},i.walked+=r}i.recoil*=1-_e(12,e),i.secondsSinceHurt+=e,Object.
assign(i,{x:o.x,y:o.y,heading:ge(n.get("body.heading"))})}}#t(e,n){let o=e.team<0?void 0:Pe(this.battle,e.team),i={health:e.get("health.points"),shots:e.get("ar\
senal.shots"),held:wo(e)},r={heading:0,walked:0,pace:E,recoil:0,secondsSinceHurt:Number.POSITIVE_INFINITY},s={...n,...r,...i,entity:e,team:o,traits:e.kind.traits};
return this.#e.set(e,s),s}};var di=t=>t.kind.traits.modifiable?.by.filter((e,n)=>t.get("modifiable.active")>>n&1)??[],vo=class{constructor(e,n,o=()=>m("i","")){this.battle=e;this.view=n;this.
iconOf=o}battle;view;iconOf;element=m("div","modifiers");#e=new Map;update(e){let n=e?di(e):[];for(let[o,{chip:i}]of this.#e)i.hidden=!n.includes(o);for(let o of n){
let{timeLeft:i,bar:r}=this.#e.get(o)??this.#t(o),s=e?.get(`modifiable.${e.kind.traits.modifiable?.by.indexOf(o)}.until`)??0,a=Math.max(0,this.view.secondsUntil(
s));M(i,String(Math.ceil(a))),ae(r,a/(this.battle.catalog[o]?.modifier?.lasts??1))}}#t(e){let n=m("span",""),o=m("div","bar"),i=m("div","panel",this.iconOf(e),m(
"b","",T(e)),n,o);return this.element.append(ht(i,this.battle.catalog[e]?.look?.color||"#ffc857")),this.#e.set(e,{chip:i,timeLeft:n,bar:o}),{timeLeft:n,bar:o}}};var qr=class{constructor(e,n){this.context=e;this.tracker=n}context;tracker;draw(e,n){let o=({y:r,traits:s})=>s.area_effect?-1:r,{own:i}=this.tracker;e.lineJoin=
"round",i&&(X(e,i.x,i.y+10,14,6.5,"#ffffff14"),k(e,"#ffffffa0",1));for(let r of this.#n().sort((s,a)=>o(s)-o(a)))R(e,r,r.traits.louse?r.heading:0,()=>{r.entity.
remembered&&(e.globalAlpha=.5),this.#e(e,r,n)})}drawLabels(e){for(let{entity:n,traits:o,x:i,y:r,health:s,team:a="#e6dfc8"}of this.#n().filter(rn)){let l=(d,c)=>y(
e,i-13*(1-d),r-28,26*d,2.2,c,1);y(e,i,r-28,28,4,"#0b1018d0",2),l(Ve(n),a),l(O(s/(o.health?.points??s)-1),"#ffffff"),!(n.seat<0||n.get("controls.driven"))&&fe(e,
Te(this.context.battle,n.seat),{x:i,y:r-33},b(a,.4),80)}}drawCrosshair(e,n,o){let{view:i,battle:r}=this.context,s=r.catalog[n.held]?.hand_weapon;if(!s)return;let a=i.
secondsUntil(n.entity.get("arsenal.ready_at"));if(G(e,o,8,a>0?"#ffc857":"#ffffffb0",1.4,O(1-a/s.cooldown)),!s.throw)return;let l=B(n,be(n,o),Math.min(s.range,A(
n,o))),d=r.catalog[s.ammunition]?.explodes?.radius??10;me(e,[4,6],()=>G(e,l,d,"#ffffff48",1))}#e(e,n,o){let{entity:i,traits:r,team:s="#ff5c4d"}=n,{catalog:a}=this.
context.battle,l=this.#t(i);if(rn(n)){for(let c of di(i))F(e,.5+Math.sin(o*9)*.15,()=>Y(e,E,27,a[c]?.look?.color||"#ffffff"));let d=a[n.held]?.look?.shape;en(e,
{...n,color:s,seat:Math.max(0,i.seat),weapon:d,wincing:n.secondsSinceHurt<.09})}else if(r.louse)Tr(e,r,n.walked),n.team&&l!==void 0&&R(e,E,-n.heading,()=>G(e,E,
14,s,1.5,l));else if(r.pickup)Pr(e,r,a,o+i.id);else if(!r.body)F(e,(l??1)*3,()=>xr(e,r,o));else{if(l!==void 0&&r.explodes){let{radius:c}=r.explodes;F(e,(1-l)*.7,
()=>me(e,[5,5],()=>G(e,E,c,"#ff6a4d",1.2)))}let d=l===void 0?o*1.2:(1-l)**2*9;Sr(e,r,s,d%1<.35)}}#t(e){if(e.has("lifetime.ends_at"))return O(this.context.view.secondsUntil(
e.get("lifetime.ends_at"))/(e.kind.traits.lifetime?.after??1))}#n(){return this.tracker.all.filter(e=>this.context.camera.isVisible(e,60))}};var Yc=[S("noise",500,2200,.16,.16),S("triangle",1900,1700,.04,.08)],Jc=[S("sine",190,70,.12,.3)],Ka={pistol:[S("noise",6500,500,.11,.28),S("square",520,110,.06,
.08)],rifle:[S("noise",4800,700,.07,.22),S("sawtooth",260,90,.05,.09)],shotgun:[S("noise",5200,140,.36,.5),S("sine",150,45,.2,.35),S("square",380,170,.04,.06,.42)],
rocket_launcher:[S("noise",500,3800,.5,.32),S("sine",120,50,.18,.3)],grenade:Yc,remote_bomb:[...Yc,S("sine",1560,1560,.06,.1,.2)],bomb:[...Jc,S("noise",9e3,6e3,
1.4,.07)],mine:[...Jc,S("square",1250,1250,.04,.05,.7)],phase_gun:[S("sine",280,2300,.24,.2),S("triangle",1700,210,.3,.13)],louse_launcher:[S("sine",140,620,.12,
.3),S("square",2100,3e3,.05,.04,.12)],anti_louse_gun:[S("noise",3e3,9e3,.13,.2)],ricochet:[S("triangle",2700,1300,.06,.04)],leave:[S("sine",1400,160,.3,.16)],arrive:[
S("sine",200,1500,.26,.16),S("triangle",1500,2200,.2,.07,.16)],crate:[S("noise",1700,300,.08,.22),S("triangle",240,150,.08,.15)],boon:[523,784,1047].map((t,e)=>S(
"square",t,t,.12,.05,e*.06)),bane:[330,262,185].map((t,e)=>S("sawtooth",t,t*.9,.2,.09,e*.12)),wild:[0,.07,.14].map(t=>S("sawtooth",1700,3300,.07,.09,t)),skitter:[
S("square",3400,2300,.018,.035)],step:[S("noise",700,160,.05,.06)],draw:[S("square",700,320,.03,.05),S("square",1e3,520,.03,.04,.05)],hit:[S("triangle",1250,1050,
.06,.13)],empty:[S("square",1400,500,.03,.1)]},$r=class{constructor(e){this.sound=e}sound;play(e,n){this.#e(Ka[e],n)}shot(e,n){this.#e(Ka[e]??Ka.pistol,n)}blast(e,n){
let o=O(e/130,.3),i=(r,s)=>S("noise",1500,50,.3+o,o*r,s);this.#e([i(.8,0),i(.25,.17),S("sine",85,26,.25+o*.5,o*.7)],n)}yelp(e){let n=W(520,760);this.#e([S("sawt\
ooth",n,n*.55,.12,.09)],e)}death(e){let n=W(800,1150);this.#e([S("sawtooth",n,130,.5,.13),S("noise",1100,120,.22,.35)],e)}#e(e,n){for(let o of e)this.sound.play(
o,n)}};var ci="#6fae2e",Qc="#c38bff",vg=44,Ir=class{constructor(e,n,o,i){this.context=e;this.tracker=n;this.effects=o;this.ground=i;this.#e=new $r(e.sound),e.view.on("\
event",r=>this.#n(r))}context;tracker;effects;ground;floatingText=new Xt;#e;#t=0;update(e){let{own:n,all:o}=this.tracker,i=s=>Math.random()<e*s;for(let s of o){
let{entity:a,traits:l}=s,d=a.get("health.points"),c=a.get("arsenal.shots");c!==s.shots&&this.#i(s,s===n),d<s.health&&this.#r(s),s===n&&wo(a)!==s.held&&this.#e.play(
"draw"),Object.assign(s,{health:d,shots:c,held:wo(a)});let f=l.louse?[l]:di(a).map(h=>this.context.battle.catalog[h]);for(let h of f.map(p=>p?.look?.color||"#ff\
ffff").filter(()=>i(22))){let p=B(s,W(0,x),W(0,l.louse?3:11));this.effects.emit(p,{form:"light",color:h,seconds:.6,size:[3.5,1],angle:-x/4,speed:l.louse?0:70})}
l.louse&&i(9)&&this.#e.play("skitter",s)}if(!n)return;let r=Math.floor(n.walked/vg);r>this.#t&&this.#e.play("step",n),this.#t=r}#n({name:e,values:n}){let{effects:o}=this,
{camera:i,sound:r,battle:s}=this.context,a=this.#e,{x:l=0,y:d=0,radius:c=0,amount:f=0,arrived:h=0,kind:p=-1}=n,u={x:l,y:d};switch(e){case"impact":c>0?(o.explosion(
u,c*.7),a.blast(c,u),i.shake(c/16*(1-A(u,r.listener)/400))):(o.ricochet(u,!0),a.play("ricochet",u));break;case"destroyed":this.#s(u);break;case"teleported":o.emit(
u,{form:"wave",color:Qc,seconds:.45,size:h?[4,40]:[40,2]}),o.emit(u,{form:"light",color:Qc,seconds:.5,size:[34,10]}),o.burst(u,12,170,{form:"spark",color:"#f3e2\
ff",seconds:.5,size:[1.4,.5]}),a.play(h?"arrive":"leave",u);break;case"went_wild":o.sparkle(u,"#ff5c4d"),a.play("wild",u);break;case"collected":o.burst(u,9,150,
{form:"chip",color:"#b98a4c",seconds:.8,size:[2.4,1.6]}),a.play("crate",u);break;case"picked_up":this.#o(s.kinds[p]);break;case"hurt":i.shake(1+f/20);break;case"\
hit":case"empty":a.play(e);break}}#o(e){if(!e)return;let{pickup:n,explodes:o,releases:i,look:r}=e.traits,s=n?.modifiers?.some(d=>this.context.battle.catalog[d]?.
modifier?.each?.damage),a=!!(o||i||s),l=T(e.name.replace(/_crate$/,""))+(a?"!":"");this.floatingText.add(this.context.sound.listener,l,a?"#ff8d7a":b(r?.color||"\
#ffc857",.45)),this.#e.play(a?"bane":"boon")}#i(e,n){let{catalog:o}=this.context.battle,i=o[e.held]??{},r=i.look?.shape??"",s=o[i.hand_weapon?.ammunition??""],a=B(
e,e.heading,21),l=Math.min(1,i.hand_weapon?.cooldown??0);this.#e.shot(r,e),e.recoil=r in si?-4:2+l*3,s?.shot?.damage?(this.effects.muzzleFlash(a,e.heading,1.5+l*
1.5),n&&this.context.camera.shake(l*2.5)):s?.look?.color&&this.effects.emit(a,{form:"light",color:s.look.color,seconds:.2,size:[8,16]})}#r(e){e.secondsSinceHurt=
0,rn(e)&&(this.effects.burst(e,5,130,{form:"chip",color:ci,seconds:.5,size:[1.7,1]}),this.#l(e,7),this.#e.yelp(e))}#s(e){let n=this.tracker.removed.find(i=>rn(i)&&
A(i,e)<30),o=n?[ci,ci,n.team??ci,"#f1e8cf"]:["#8a5a2b","#3d414c"];for(let i of o)this.effects.burst(e,6,260,{form:"chip",color:i,seconds:1.8,size:[2.8,2]});n&&(this.
effects.burst(e,5,70,{form:"puff",color:ci,seconds:.6,size:[6,16],opacity:.6}),this.#l(e,22),this.#e.death(e))}#l({x:e,y:n},o){let i=r=>{let s=re(e,n);for(let a=0;a<
o;a++){let l=s(),d=B(E,s()*x,l*o);w(r,d.x,d.y,.6+(1-l)*o*.3,"#4a7d1c90")}};this.ground.addDecal({x:e,y:n+6,angle:0,reach:o*1.4,seconds:30,paint:i})}};function Zc(t,e,n,o,i){let{shape:r,color:s}=n.kind.traits.look??{},a=s||"#ffe9a8",l=ft(e,n),d=Math.atan2(n.get("projectile.vy"),n.get("projectile.vx")),c=(f,h,p)=>F(
t,h,()=>j(t,ft(e,n,f),l,a,p));if(r==="rocket")i>0&&o.exhaust(ft(e,n,.03)),R(t,l,d,()=>{Y(t,{x:-9,y:0},W(9,13),a),j(t,E,{x:-W(13,19),y:0},"#ffe9a0",2.4),he(t,"#e\
8552f",[-7,-4.4],[-2,0],[-7,4.4]),V(t,-1,0,10,4.2,"#e9e4d6"),he(t,"#e8552f",[4,-2.1],[8.5,0],[4,2.1])});else if(r==="phase_bullet"){c(.09,.3,4),Y(t,l,13,a);for(let f of[
0,.025,.05])F(t,1-f*15,()=>G(t,ft(e,n,f),4+f*70,"#f3e2ff",1));w(t,l.x,l.y,2,"#ffffff")}else if(r==="dart")c(.06,.35,1),R(t,l,d,()=>he(t,a,[6,0],[-4,1],[-7,3],[-7,
-3],[-4,-1]));else{let f=r==="pellet"?1.1:1.7;c(.05,.25,f),c(.018,.9,f*1.2),w(t,l.x,l.y,f,"#ffffff")}}var kg=.1,zr=class{constructor(e){this.context=e;let{battle:n,view:o,camera:i}=e;this.tracker=new Rr(n,o),this.#e=We(i.canvas,{alpha:!1}),this.#t=n.scenery.map(
eo),this.#n=new ho(this.#t),this.#o=new Tt(this.#n,n.terrain,this.#n.solids),this.#i=new on(n.terrain,this.#t),this.#r=new nn(this.#o,i),this.#s=new Ir(e,this.tracker,
this.#r,this.#o),this.#l=new qr(e,this.tracker),this.#a=new po(n),this.#d=new go(o),this.#m=new uo(n.scene.map,o),this.#f=new yo(g("minimap"),this.#n,n.terrain,
this.#t)}context;tracker;#e;#t;#n;#o;#i;#r;#s;#l;#a;#d;#m;#f;#c=0;#h=0;update(e){let{battle:n,camera:o,sound:i,input:r}=this.context;this.#c+=e,this.tracker.move(
e);let{own:s,steered:a,all:l}=this.tracker;this.#a.update(a??s,l),i.listener=this.#a.at,o.follow(this.#a.at,r.pointer,s&&!a?.3:0,n.terrain,e),s&&!a&&!n.watched&&
(s.heading=be(s,r.pointer)),this.#r.particles.update(e),this.#s.update(e),this.#d.update(e);let d=l.filter(({entity:c,traits:f})=>f.sight&&c.team===n.team);xe(n)||
this.#i.update(d,[],e)}draw(e){let{camera:n,input:o,view:i}=this.context,{own:r,steered:s,all:a}=this.tracker,l=this.#e;this.#o.draw(l,n,e),Ya(l,n,this.#n,this.#t,
this.#c),this.#i.draw(l),this.#d.draw(l),this.#l.draw(l,this.#c),this.#r.particles.draw(l);for(let f of i.having("projectile.x"))Zc(l,i,f,this.#r,e);this.#l.drawLabels(
l),this.#s.floatingText.draw(l,e);let d=a.filter(rn);if(r&&this.#d.drawEdgeArrows(l,n,d),r&&!s&&!this.context.battle.watched&&this.#l.drawCrosshair(l,r,o.pointer),
this.#c<this.#h)return;this.#h=this.#c+kg;let c={fog:this.#i,exploration:this.#m,signals:this.#d};this.#f.draw({camera:n,...c,units:d,own:s??r,outposts:[],crowds:i.
crowds})}};function Ya(t,e,n,o,i){for(let r of n.torches)e.isVisible(r,20)&&Nc(t,r,i);for(let r of o)!r.traits.body&&e.isVisible(r,60)&&R(t,r,0,()=>xr(t,r.traits,
i))}var sn=48,Ja=`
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
  ########################`.trim().split(/\s+/),Fr=t=>({body:{circles:[{radius:t}]}}),Xc={"#":{body:{length:sn,width:sn,height:sn},opaque:{}},T:{look:{color:"#5\
cc8ff"},teleporter:{radius:16}},"~":{look:{color:"#6fbf3a"},area_effect:{radius:30}}};function em(t){let e=We(t.canvas,{alpha:!1}),n=Ja.flatMap((a,l)=>[...a].map(
(d,c)=>({symbol:d,x:(c+.5)*sn,y:(l+.5)*sn}))),o=n.flatMap(({symbol:a,x:l,y:d})=>Xc[a]?[{x:l,y:d,heading:0,traits:Xc[a]}]:[]),i=new Lt((Ja[0]?.length??0)*sn,Ja.length*
sn,16,new Uint8Array,["dirt"]),r=new ho(o);t.fit(),t.x=i.width/2+sn,t.y=i.height/2,new Tt(r,i,r.solids).draw(e,t,0),Ya(e,t,r,o,1);let s={1:()=>en(e,{traits:Fr(10),
color:"#4fa8f5",seat:0,heading:.5,weapon:"louse_launcher"}),2:()=>en(e,{traits:Fr(11),color:"#f2604a",seat:1,heading:2.6,weapon:"shotgun"}),3:()=>en(e,{traits:Fr(
9),color:"#f0b43c",seat:2,heading:-.7,weapon:"rocket_launcher"}),l:()=>Tr(e,{sight:{range:0}},0),k:()=>Sr(e,{...Fr(11),explodes:{radius:0,damage:0}},"",!1),c:()=>Pr(
e,{look:{color:"#3fc7b4"}},{},0)};for(let a of n)R(e,a,0,()=>s[a.symbol]?.())}var Nr=class{constructor(e,n){this.battle=e;this.view=n;this.element.hidden=!0}battle;view;element=m("div","breeds panel");#e="";#t;get hasChoice(){return this.#i.
length>1}cycle(){let e=this.#i,n=e[(e.indexOf(this.#r??"")+1)%e.length];n&&this.#s(n)}update(e){this.#t=e?.kind.name??this.#t;let n=this.#i,o=this.#r,i=[o,...n].
join();if(i===this.#e)return;this.#e=i;let r=n.map(s=>{let a=P("card",()=>this.#s(s),vr(s,this.battle.catalog),T(s));return a.dataset.kind=s,a.ariaPressed=String(
s===o),a});this.element.replaceChildren(m("span","caption","Next life \xB7 B"),m("div","cards",...r)),this.element.hidden=!this.hasChoice}get#n(){return this.view.
having("spawner.chosen")[0]}get#o(){return this.#n?.kind.traits.spawner?.units??[]}get#i(){let e=this.#n?.get("spawner.locked")??0;return this.#o.filter((n,o)=>!(e>>
o&1))}get#r(){let e=this.#o[(this.#n?.get("spawner.chosen")??0)-1];return e&&this.#i.includes(e)?e:this.#t}#s(e){this.battle.controls.command("choose",{vehicle:this.#o.
indexOf(e)})}};var tm=[["W A S D","walk"],["Click","fire, throw or lay"],["1 \u2026 9 0 -","choose a weapon"],["Wheel, Q E","the next weapon"],["Right click","set off remote b\
ombs"]],Cg=["B","the breed of your next life"],Hr=class{constructor(e,n){this.context=e;this.tracker=n;let{battle:o,view:i,panels:r}=e,s=l=>o.catalog[l]?.look??
{};this.arsenal=new bo(o,i,l=>Xo(14,d=>wr(d,s(l).shape),.7)),this.#e=new vo(o,i,l=>{let{shape:d="",color:c}=s(l);return Xo(6.5,f=>(Pn[d]??Pn.gadget)?.(f,c||"#ff\
c857"))}),this.breedPicker=new Nr(o,i);let a=m("div","corner",this.#e.element,this.#i,this.breedPicker.element);et(o)&&r.append(this.help.element,a,this.arsenal.
element,this.#r)}context;tracker;help=new Zt(()=>this.breedPicker.hasChoice?[...tm,Cg]:tm);breedPicker;arsenal;#e;#t=m("span","caption");#n=m("b","");#o=m("div",
"bar");#i=m("div","vitals panel",this.#t,this.#n,this.#o);#r=m("p","hint panel");update(){let{own:e,steered:n,all:o}=this.tracker;this.breedPicker.update(e?.entity),
this.help.update(),this.arsenal.update(e?.entity),this.#e.update(e?.entity);let i=o.some(({entity:a,traits:l})=>l.remote&&a.seat===this.context.battle.seat),r="";
if(n?r="Steer the louse with the mouse, or W A S D":e&&i&&(r="Right click to set off your remote bombs"),M(this.#r,r),this.#r.hidden=!r,this.#i.hidden=!e,!e)return;
let s=Ve(e.entity);M(this.#t,T(e.entity.kind.name)),M(this.#n,String(e.health)),ae(this.#o,s),e.health>(e.traits.health?.points??0)?this.#o.dataset.state="boost\
ed":this.#o.dataset.state=s<.35?"low":"sound"}};var Mg={...yr,Mouse0:"fire",Mouse2:"alt_fire",Space:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"},xg={KeyQ:-1,KeyE:1},Pg=["Snaggle","Grub","Mudwart","Nettle","Bo\
grot","Skiv","Toadspit","Gristle","Wormtooth","Fleabit","Crag","Mildew","Ratchet","Gnash","Scab","Puddock"];function Qa(t,e){let{health:n,walker:o,body:i}=e[t]??
{};return{Health:n?.points??0,Speed:o?.speed??0,Weight:i?.mass??0}}var nm={drawBackdrop:em,statsOf:Qa,killVerb:"fragged",zoom:1.3,modeDescriptions:{brawl:"Every\
 goblin for itself, to the frag limit.",duel:"Two goblins in a pit.",rumble:"Six goblins in the crypt, for rating."},portraitOf:vr,statsPanelOf:(t,e,n)=>Qn(Qa(t,
n),e.map(o=>Qa(o,n))),open(t){let{scene:e,controls:n}=t.battle;Xd(e.game,Pg);let o=new zr(t),i=new Hr(t,o.tracker);return{bindings:{held:Mg,actionFor:s=>{let a=xg[s];
return a?()=>n.command("cycle",{step:a}):s==="KeyB"?()=>i.breedPicker.cycle():s==="KeyH"?()=>i.help.toggle():i.arsenal.actionFor(s)}},frame(s){o.update(s),o.draw(
s),i.update()}}}};var Sn=t=>t.look?.color||"#ffc060",ko=({shot:t,projectile:e,missile:n})=>!!(t&&!e&&!n);function ot(t,e){let n=to(t.body);return(t.weapons?.slots??[]).flatMap((o,i)=>{
let{weapon:r,look:s}=e[o.weapon]??{},a=r&&e[r.ammunition];if(!r||!a)return[];let l={x:o.x*n,y:o.y*n,facing:ge(o.facing),arc:ge(o.arc)},d={name:o.weapon,shape:s?.
shape??"cannon",color:Sn(a)};return[{index:i,trigger:o.trigger,weapon:r,ammunition:a,...l,...d}]})}var Ot=(t,{x:e,y:n})=>B(t,t.heading,e,n),On=({weapon:t,shape:e})=>O(
1.6+t.cooldown*2+(t.high_arc?2:0),1.6,5.5)*(e==="shotgun"?1.15:1);function jr(t,e,{index:n,weapon:o}){let i=l=>e.get(`weapons.${n}.${l}`),r=t.secondsUntil(i("re\
ady_at")),s="ready";i("charging")?s="charging":i("reloading")?s="reloading":r>0&&(s="cooling");let a={charging:o.charge,reloading:o.reload,cooling:o.cooldown,ready:0}[s];
return{ammo:i("ammo"),state:s,progress:a?O(1-r/a):1}}var H="#0d1218",_r=x*.64;function mi(t,{traits:e,heading:n},o){for(let i of Mn(e.body))R(t,i,-n,()=>o(i.radius))}function Tg({weapon:{barrels:t,spacing:e}}){return Array.from({length:t},(n,o)=>(o-(t-1)/2)*e)}function om(t,e){let n=e.weapon.barrel,o=On(e);for(let i of Tg(e)){
if(e.shape==="launcher"){for(let r of[-1,1])w(t,n-2,i+r*o*.45,o*.45,"#e8523a");y(t,n*.2-1,i,n*1.6-2,o*2,"#56616a",1.2),k(t,H,.7),y(t,n*.6,i,1.4,o*2,"#e9d27a");continue}
if(y(t,n/2,i,n,o,"#465059"),k(t,H,.7),e.shape==="laser"){y(t,n/2,i,n,o*.35,e.color);for(let r of[.55,.72,.89])y(t,n*r,i,1.6,o+2.4,"#cfd8de",.6);continue}y(t,n/2,
i,n,o*.3,"#8e9aa3"),e.shape!=="machine_gun"&&(y(t,n-2,i,4,o+1.3,"#2d343b",.8),k(t,H,.6))}}var Sg=[[1.05,.42],[.45,.95],[-.6,.95],[-1.2,.55]],Og=[[.95,.7],[.7,1],
[-1.25,1]],Eg=[[1.25,.25],[-.3,.9],[-1,.5]],Lg=new Map([["cannon",Sg],["howitzer",Og],["laser",Eg]]);function im(t,e,n,o){let i=Math.hypot(e.x,e.y)>D(n.body)*.45,
r=Z(n.body).width*(i?.12:.31),s=Lg.get(e.shape);e.shape==="launcher"?(y(t,0,0,r*1.3,e.weapon.spacing*(e.weapon.barrels-1)+3,o,1.5),k(t,H,.7)):i||!s?(w(t,0,0,r*.95,
b(o,-.22)),k(t,H,.8),w(t,0,0,r*.66,b(o,.14)),y(t,r*.3,0,r*.25,r*.7,b(o,-.55),.4)):(y(t,r*1.1,0,r*.6,On(e)+3,b(o,-.45),1),k(t,H,.7),U(t,ke(r,r,s),b(o,-.22)),k(t,
H,.8),U(t,ke(r*.76,r*.72,s),b(o,.14)),w(t,-r*.28,-r*.1,r*.34,e.shape==="laser"?e.color:b(o,-.12)),k(t,b(o,-.6),.6))}var Za="#16303f",rm="#fff3c0",fi=3.6,hi=t=>Ut(t,"#4c5a58",.3);function sm(t,{traits:e,rolled:n},o){let{length:i,width:r}=Z(e.body),s=hi(o);for(let d of[-1,1]){let c=d*
r*.38;y(t,0,c,i,r*.24,"#20252b",2),k(t,H,.8);for(let f=n-i/2+.8;f<i/2-.8;f+=fi)y(t,f,c,1.2,r*.21,"#5c636a");y(t,-i*.02,d*r*.33,i*.66,r*.16,b(s,-.35),1)}U(t,ke(i,
r,[[.48,.2],[.38,.31],[-.43,.31],[-.47,.24]]),b(s,-.12)),k(t,H,.8),U(t,ke(i,r,[[.46,.19],[.3,.27]]),b(s,.2)),y(t,-i*.35,0,i*.17,r*.44,b(s,-.62),1);for(let d of[
-.4,-.35,-.3])y(t,i*d,0,.7,r*.38,b(s,-.15));for(let d of[-1,1])w(t,i*.42,d*r*.17,1.1,rm)}function am(t,e,n,o,i,r){y(t,e,n,o,i,"#1a1e23",1.5),k(t,H,.7);for(let s=r-
o/2+.6;s<o/2-.4;s+=fi)y(t,e+s,n,.9,i*.8,"#50575e")}function lm(t,{traits:e,rolled:n},o){let{length:i,width:r}=Z(e.body);for(let a of[-.32,.32]){y(t,a*i,0,1.8,r*
.9,"#2d343b");for(let l of[-1,1])am(t,a*i,l*r*.44,i*.3,r*.27,n)}U(t,ke(i,r,[[.52,.13],[.12,.3],[-.16,.34],[-.42,.24]]),hi(o)),k(t,H,.8),y(t,i*.36,0,i*.28,r*.12,
b(o,.6)),y(t,i*.15,0,i*.11,r*.44,Za,1),y(t,-i*.47,0,i*.1,r*.72,b(o,-.3),.8),k(t,H,.7)}function dm(t,{traits:e,rolled:n},o){let{length:i,width:r}=Z(e.body),s=hi(
o);for(let a of[-.35,-.11,.3])for(let l of[-1,1])am(t,a*i,l*r*.44,i*.2,r*.22,n);y(t,-i*.16,0,i*.68,r*.8,b(s,-.4),1.5),k(t,H,.8),y(t,i*.34,0,i*.32,r*.84,s,3),k(t,
H,.8),y(t,i*.28,0,i*.15,r*.66,b(s,.25),1),y(t,i*.4,0,i*.08,r*.68,Za,1);for(let a of[-1,1])w(t,i*.48,a*r*.28,1.1,rm)}function cm(t,{traits:e,rolled:n},o){let{length:i,
width:r}=Z(e.body);y(t,0,0,i*1.04,r,"#262c34",r*.4),k(t,H,.9),y(t,0,0,i*.92,r*.84,"#39424c",r*.34),k(t,"#7df0ff90",.8),U(t,ke(i,r,[[.47,.08],[.24,.32],[-.36,.34]]),
hi(o)),k(t,H,.7);for(let a of[-1,1]){let l=-i*.34,d=a*r*.25,c=r*.19;w(t,l,d,c,H),k(t,b(o,.3),1.1);let f=Math.cos(n)*c*.8,h=Math.sin(n)*c*.8;j(t,{x:l-f,y:d-h},{x:l+
f,y:d+h},"#aab4bc",1.4)}}function mm(t,{traits:e},n){let{length:o,width:i}=Z(e.body),r=hi(n);y(t,-o*.62,0,o*.1,i*.6,b(r,-.2),1),k(t,H,.7),U(t,ke(o,i,[[.52,.08],
[.38,.24],[.05,.31],[-.2,.22],[-.32,.09],[-.76,.04]]),r),k(t,H,.8),y(t,o*.3,0,o*.26,i*.3,Za,3),y(t,o*.32,-i*.05,o*.14,i*.06,"#9fd8f0",1);for(let a of[-1,1])y(t,
-o*.05,a*i*.2,o*.26,3,b(r,-.45),1.5);y(t,-o*.72,i*.1,o*.24,.9,"#c9d1d6")}function fm(t,e){w(t,0,0,e,"#dfe8ee1c");for(let n=0;n<x;n+=x/4)t.beginPath(),t.lineTo(0,0),t.arc(0,0,e,n-.5,n),t.fillStyle="#10161c2c",t.fill(),j(t,E,B(E,n,e),"\
#161c22c0",1.4);w(t,0,0,2,H)}function hm(t,{traits:e,team:n},o){let i=e.look?.color?o:n??o;if(!e.body)return;if(nt(e.body)){let{length:l,width:d}=Z(e.body);y(t,0,0,l,d,n??b(i,-.3),2),k(t,b(
i,-.75),1),y(t,0,0,l*.8,d*.75,i,1.5),w(t,l*.28,0,Math.min(l,d)*.1,b(i,.7));return}let r=Mn(e.body).sort((l,d)=>l.x-d.x),s=(l,d,c)=>{for(let{x:f,y:h,radius:p}of r)
w(t,f,h,Math.max(0,p*d+c),l)};s(H,1,1),s(n??b(i,-.22),1,0),s(i,1,n?-2.6:-1.4),s(b(i,.14),.55,0);let a=r.at(-1);if(!(!a||!(e.controls||r.length>1))){a.radius<Math.
max(...r.map(({radius:l})=>l))*.7&&w(t,a.x,a.y,a.radius,b(i,-.62));for(let l of[-1,1]){let d=a.x+a.radius*.42,c=a.y+l*a.radius*.42,f=Math.max(1.8,a.radius*.24);
w(t,d,c,f,"#ffffff"),k(t,H,.6),w(t,d+f*.3,c,f*.55,H)}}}function pm(t,{traits:e,team:n},o){let i=D(e.body)*2,{length:r,width:s}=nt(e.body)?Z(e.body):{length:i,width:i},
a=Math.min(r/o.naturalWidth,s/o.naturalHeight),l=o.naturalWidth*a,d=o.naturalHeight*a;n&&(y(t,0,0,l+4,d+4,`${n}70`,nt(e.body)?3:i),k(t,n,1.4)),t.drawImage(o,-l/
2,-d/2,l,d)}function um(t,e,n){let{random:o}=e;mi(t,e,i=>{let r=7+Math.floor(o()*3),s=o()*x,a=Array.from({length:r},(c,f)=>{let h=s+(f+o()*.5)/r*x,p=B({x:-i*.08,y:-i*.1},h,
i*(.42+o()*.25));return{angle:h,top:p,foot:B(E,h,i*(1+o()*.12))}}),l=a.map(({foot:c})=>c),d=a.map(({top:c})=>c);U(t,l,b(n,-.3)),k(t,b(n,-.7),1.2);for(let[c,f]of a.
entries()){let h=a[(c+1)%r]??f,p=Math.cos(f.angle+x/r/2-_r)*.36-.14;U(t,[f.foot,h.foot,h.top,f.top],b(n,p))}U(t,d,b(n,.05+o()*.1));for(let c=0;c<i/2;c++){let{x:f,
y:h}=B(E,o()*x,o()*i*.8);w(t,f,h,.4+o()*1.3,c%3?"#10182018":"#6f8f4550")}})}function gm(t,e,n){let{random:o}=e,i=Ut(n,"#9aa83a",o()*.3);mi(t,e,r=>{let s=r+4;w(t,
0,0,s*.85,b(i,-.55));for(let a=0;a<4;a++){let l=B(E,_r,s*a*.09),d=11-a*2;for(let c=0;c<d;c++){let{x:f,y:h}=B(l,(c+o())/d*x,s*(.72-a*.16)),p=s*(.3-a*.04+o()*.08);
w(t,f+.5,h+.7,p,"#06140c40"),w(t,f,h,p,b(i,a*.17-.34+o()*.08))}}})}function ym(t,{traits:e},n){let{length:o,width:i}=Z(e.body),r=o/2-2.4,s=i/2-2.4;y(t,0,0,o,i,b(
n,.12),1),k(t,b(n,-.75),.9),y(t,0,0,r*2,s*2,b(n,-.25)),k(t,b(n,-.55),.6);for(let a of[-.5,0,.5])y(t,0,s*a,r*2,.5,b(n,-.55));for(let a of[-1,1]){j(t,{x:-r,y:s*a},
{x:r,y:-s*a},b(n,-.5),3.2),j(t,{x:-r,y:s*a},{x:r,y:-s*a},b(n,.12),2.2);for(let l of[-1,1])y(t,(r+.8)*l,(s+.8)*a,3,3,"#454b52",.5)}}function bm(t,e,n){mi(t,e,o=>{
w(t,0,0,o,b(n,.2)),k(t,b(n,-.75),.9),w(t,0,0,o*.8,b(n,-.1)),k(t,b(n,-.5),.8);let i=[0,1,2].map(r=>B(E,r/3*x,o*.5));U(t,i,"#f7cf4a"),w(t,0,0,o*.12,"#20252b"),w(t,
-o*.55,0,o*.13,"#d9dde0")})}function wm(t,e,n){let{traits:o,random:i}=e;if(!nt(o.body)){mi(t,e,l=>{w(t,0,0,l,b(n,-.35)),k(t,b(n,-.7),.9),w(t,-l*.08,-l*.1,l*.76,
b(n,i()*.2-.05))});return}let{length:r,width:s}=Z(o.body);y(t,0,0,r,s,b(n,-.5),1.5),k(t,b(n,-.75),.9);let a=Math.max(1,Math.round(s/7));for(let l=0;l<a;l++){let d=Math.
max(1,Math.round(r/12))+l%2,c=(r-1)/d,f=(s-1)/a;for(let h=0;h<d;h++){let p=(h+.5-d/2)*c,u=(l+.5-a/2)*f;y(t,p,u,c-.8,f-.8,b(n,i()*.28-.14),1)}}}function vm(t,{traits:e,
heading:n,random:o},i){let{length:r,width:s}=Z(e.body),a=Ut(i,"#6d6f78",o()*.55);y(t,0,0,r+2,s+2,b(a,-.7),1.5);for(let l of[-1,1]){let d=b(a,Math.cos(n+l*x/4-_r)*
.22-.1),c=Math.ceil(s/11),f=Math.ceil(r/7);y(t,0,l*s/4,r,s/2,b(d,-.35));for(let h=0;h<c*f;h++){let p=((h%f+.5)/f-.5)*r,u=(Math.floor(h/f)+.5)/c/2*s*l;y(t,p,u,r/
f-.5,s/c/2-.8,b(d,o()*.12-.06),.8)}}y(t,0,0,r,3,b(a,.2),1),k(t,b(a,-.6),.6),y(t,r*.27,-s*.2,10,10,"#9c958a",1),k(t,b(a,-.7),.8),y(t,r*.27,-s*.2,5.5,5.5,"#1c1a19")}var Gr=(t,e)=>Array.from({length:t},(n,o)=>B(E,(o+.5)/t*x,e));function km(t,{traits:e,team:n},o){let{length:i,width:r}=Z(e.body),s=Math.min(i,r);y(t,0,0,i,r,b(o,
-.38),s*.16),k(t,b(o,-.78),1);for(let a of[-1,1])y(t,a*i*.44,0,i*.05,r*.4,"#12161b",1),y(t,0,a*r*.44,i*.4,r*.05,"#12161b",1);y(t,0,0,i*.76,r*.76,o,s*.1),k(t,b(o,
.25),.8);for(let a of[-1,1])y(t,-i*.28,a*r*.22,i*.1,r*.22,n??o,1);w(t,0,0,s*.22,b(n??o,-.15)),k(t,b(o,-.6),1),y(t,0,0,s*.2,s*.05,b(o,-.6),1)}function Cm(t,{traits:e,
team:n},o){let i=D(e.body);U(t,Gr(8,i*1.06),b(o,-.35)),k(t,H,.9),U(t,Gr(8,i*.88),o);for(let{x:r,y:s}of Gr(4,i*.8))w(t,r,s,i*.13,n??H);w(t,0,0,i*.62,b(o,-.6))}function Mm(t,{
traits:e,team:n},o){let i=D(e.body);w(t,0,0,i,b(o,-.3)),k(t,H,.9);for(let r of Gr(3,i*1.1))j(t,E,r,"#2d343b",2.4),w(t,r.x,r.y,2,n??o);w(t,0,0,i*.45,n??o)}function xm(t,e){
t.beginPath(),t.ellipse(3,0,6,e,0,x/4,-x/4),t.closePath(),t.fillStyle="#e4e8ea",t.fill(),k(t,H,.8),j(t,E,{x:8,y:0},H,1.2)}function Pm(t,{traits:e,team:n},o){let{
length:i,width:r}=Z(e.body),s=Math.max(1,Math.round(r/16));for(let a=0;a<s;a++){let l=((a+.5)/s-.5)*r;y(t,0,l,i,r/s,b(o,-.3),1.5),k(t,H,.8),y(t,0,l,i*.5,r/s-2,b(
o,.2),1),y(t,0,l,i*.5,r/s/3,n??o)}}var Dg=(t,e,n)=>(e.team?Pm:wm)(t,e,n),pi=t=>({paint:(e,n,o)=>t(e,n,n.team??o),color:"#7d8a62"}),Bg=new Map([["tank",pi(sm)],["buggy",pi(lm)],["truck",pi(dm)],["\
hovercraft",pi(cm)],["helicopter",pi(mm)],["rock",{paint:um,color:"#94938c"}],["tree",{paint:gm,color:"#3f7d3a"}],["house",{paint:vm,color:"#b5593c"}],["crate",
{paint:ym,color:"#bd8a4a"}],["barrel",{paint:bm,color:"#c8452f"}],["wall",{paint:Dg,color:"#aaa291"}],["bunker",{paint:km,color:"#9a9d98"}],["turret",{paint:Cm,
color:"#9a9d98"}],["mast",{paint:Mm,color:"#9a9d98"}]]),Tm=t=>Bg.get(t.look?.shape??"")??{paint:hm,color:"#b5b09f"},ui=t=>t.look?.color||Tm(t).color;function gi(t,e){
t.lineJoin="round";let n=Cr(e.traits);n?pm(t,e,n):Tm(e.traits).paint(t,e,ui(e.traits))}var Sm=3,Om=new WeakMap;function Wr(t){let e=Om.get(t)??JSON.stringify(t);return Om.set(t,e),e}var Ag=32,yi={catalog:"",byScale:new Map};function Vr(t,e){(yi.catalog!==
Wr(e)||yi.byScale.size>Ag)&&(yi={catalog:Wr(e),byScale:new Map});let n=yi.byScale.get(t)??new bi(t,e);return yi.byScale.set(t,n),n}var bi=class{#e=new Map;#t;#n;constructor(e,n){
this.#n=Math.max(0,...Object.values(n).map(({weapon:o})=>o?.barrel??0)),this.#t=e*1.5}draw(e,n,o){this.#o(e,n,o,o.tint??""),o.flash&&F(e,o.flash,()=>this.#o(e,n,
o,"#ffffff"));let i=n.traits.look?.shape,r=o.age??.1,s=D(n.traits.body);i==="helicopter"&&R(e,n,r*23,()=>fm(e,s*1.3)),i==="mast"&&R(e,n,r*2,()=>xm(e,s*1.3))}drawShadow(e,n){
this.#i(e,n.traits,"shadow","",n,n.heading,o=>{gi(o,{traits:n.traits,heading:0,rolled:0,random:re(1,1)}),Xa(o,Pt,"source-in")})}#o(e,n,{team:o,guns:i,driven:r=0},s){
let{traits:a}=n,l=(h,p,u,v)=>this.#i(e,a,`${h} ${o}`,s,p,u,v),d=r/fi,c=Math.floor((d-Math.floor(d))*Sm),f=()=>l(`body ${c}`,n,n.heading,h=>{gi(h,{traits:a,team:o,
heading:0,rolled:c/Sm*fi,random:re(1,1)})});a.flight||f();for(let{mount:h,bearing:p,recoil:u=0}of[...i].reverse()){let v=Ot(n,h),L=$=>om($,h),q=$=>im($,h,a,o??ui(
a));!s&&!a.flight&&l(`shade ${h.index}`,{x:v.x+1.6,y:v.y+2},p,$=>{L($),q($),Xa($,Pt,"source-in")}),l(`barrels ${h.index}`,B(v,p,-u),p,L),l(`housing ${h.index}`,
v,p,q)}a.flight&&f()}#i(e,n,o,i,r,s,a){let{image:l,x:d,y:c}=this.#r(n,`${o} ${i} ${!!Cr(n)}`,i,a);R(e,r,s,()=>{e.scale(1/this.#t,1/this.#t),e.drawImage(l,d,c)})}#r(e,n,o,i){
let r=this.#e.get(Wr(e))??new Map,s=r.get(n);if(s)return s;let a=Math.ceil(Math.max(D(e.body)*1.4+5,this.#n+4)*this.#t),l=ce(a*2,a*2,{willReadFrequently:!0});l.
setTransform(this.#t,0,0,this.#t,a,a),i(l),o&&Xa(l,o,"source-atop");let d=Rg(l);return this.#e.set(Wr(e),r.set(n,d)),d}};function Xa(t,e,n){t.resetTransform(),t.
globalCompositeOperation=n,t.fillStyle=e,t.fillRect(0,0,t.canvas.width,t.canvas.height)}function Rg(t){let e=t.canvas.width,{data:n}=t.getImageData(0,0,e,e),o=e/
2,i=e/2,r=e/2,s=e/2;for(let l=0;l<e*e;l++)n[l*4+3]&&(o=Math.min(o,l%e),r=Math.max(r,l%e),i=Math.min(i,Math.floor(l/e)),s=Math.max(s,Math.floor(l/e)));let a=ce(r-
o+3,s-i+3);return a.drawImage(t.canvas,1-o,1-i),{image:a.canvas,x:o-1-e/2,y:i-1-e/2}}var an=160,Em=-.6;function Co(t,e){let n=e[t]??{},o=an/2/Math.max(n.orders?27:20,D(n.body)*1.05),i=ce(an);i.setTransform(o,0,0,o,an/2,an/2);let r=ot(n,e).map(a=>({
mount:a,bearing:Em+a.facing})),s=()=>{i.clearRect(-an,-an,an*2,an*2),Vr(o,e).draw(i,{...E,heading:Em,traits:n},{team:$e,guns:r})};return s(),Rc(n,s),i.canvas}function Dm(t,e,n,o){let i=t*.8+e*.6,r=e*.8-t*.6,s=ve(i/7,r/7)*.45+ve(t/19,e/19)*.55;return{x:t,y:e,height:n,slope:o,fine:s,broad:ve(i/70,r/70)*.7+s*.3}}function ln(t,e,n){
return n===0?t:[ie(t[0],e[0],n),ie(t[1],e[1],n),ie(t[2],e[2],n)]}var qg=[84,132,68],$g=[132,158,80],Ig=[184,172,108],zg=[206,194,164],Fg=[62,108,62],Ng=[150,126,
88],Hg=[156,138,104],Bm={color({x:t,y:e,height:n,slope:o,fine:i,broad:r}){let s=n+(i-.5)*22,a=ln(qg,$g,je(5,65,s));return a=ln(a,Ig,je(60,120,s)),a=ln(a,zg,je(115,
175,s)),a=ln(a,Fg,je(.5,.85,r)*.4),a=ln(a,Ng,je(.68,.8,ve((t+e)/155+40,(e-t)/155)*.72+i*.28)*.5),ln(a,Hg,je(.75,1.15,o+(i-.5)*1.1)*.55)},grass:1,pebbles:.06};function Mo(t,e,n,o){
return{color:({broad:i})=>ln(t,e,je(.25,.8,i)),grass:n,pebbles:o}}var jg=new Map([["grass",Bm],["dirt",Mo([170,148,100],[140,128,82],.3,.16)],["rock",Mo([164,158,
144],[130,128,120],.03,.4)],["sand",Mo([218,194,138],[196,168,114],.04,.04)],["mud",Mo([118,96,66],[86,74,56],.12,.03)],["road",Mo([128,124,118],[112,110,106],0,
.12)],["snow",Mo([222,228,234],[198,208,222],0,.01)]]),Ur=t=>jg.get(t??"")??Bm;function Am(t,e){let{cell:n}=t,o=Math.floor(e.x/n),i=Math.floor(e.y/n),r=e.x/n-o,
s=e.y/n-i,a=t.textureAt(e.x,e.y),l=a,d=0;for(let h=-1;h<=1;h++)for(let p=-1;p<=1;p++){let u=t.textureAt(e.x+p*n,e.y+h*n);u!==a&&(l=u,d+=Lm(r,p)*Lm(s,h))}let c=Ur(
a).color(e);if(l===a)return c;let f=(e.fine-.5)*2.4*d*(1-d)*((l??"")<(a??"")?1:-1);return ln(c,Ur(l).color(e),je(.15,.85,d+f))}function Lm(t,e){return e<0?(1-t)**
2/2:e>0?t**2/2:.5+t*(1-t)}var Rm=16;function _g(t,e,n,o,i){let r=new Float32Array(i*i),s=[-.3,.3].map(a=>a*t.cell);for(let a=0;a<r.length;a++){let l=0;for(let d of s)for(let c of s)l+=t.
heightAt(e+a%i*o+d,n+Math.floor(a/i)*o+c);r[a]=l/4}return{x:e,y:n,step:o,count:i,at:(a,l)=>r[l*i+a]??0}}function $m(t,e,n,o,i,r){let s=Dm(e,n,o,Math.hypot(i,r)),
a=Am(t,s),l=Math.tanh((i*.63+r*.77)*1.7)+(s.fine-.5)*.2;return l<0?[a[0]*(1+l*.42),a[1]*(1+l*.38),a[2]*(1+l*.34)]:[a[0]*(1+l*.3),a[1]*(1+l*.24),a[2]*(1+l*.16)]}
var Kr;function qm(t,e,n,o,i){let r=Math.ceil(o/i)+5,s=_g(e,n.x-2*i,n.y-2*i,i,r),a=new ImageData(r,r);for(let l=1;l<r-1;l++)for(let d=1;d<r-1;d++){let c=(s.at(d+
1,l)-s.at(d-1,l))/(2*i),f=(s.at(d,l+1)-s.at(d,l-1))/(2*i),h=$m(e,s.x+d*i,s.y+l*i,s.at(d,l),c,f);a.data.set(h,(l*r+d)*4),a.data[(l*r+d)*4+3]=255}return Kr?.canvas.
width!==r&&(Kr=ce(r)),Kr.putImageData(a,0,0),t.drawImage(Kr.canvas,s.x-i/2,s.y-i/2,r*i,r*i),s}function Gg(t,{x:e,y:n,step:o,count:i,at:r}){let s=[[0,0,1,0],[1,0,
1,1],[1,1,0,1],[0,1,0,0]],a=(l,d)=>Math.floor((r(l,d)+.37)/Rm);t.beginPath();for(let l=0;l<i-1;l++)for(let d=0;d<i-1;d++){let c=0;for(let[f,h,p,u]of s){let v=a(
d+f,l+h),L=a(d+p,l+u);if(v===L)continue;let q=r(d+f,l+h),$=O((Math.max(v,L)*Rm-.37-q)/(r(d+p,l+u)-q)),pe=e+(d+ie(f,p,$))*o,mt=n+(l+ie(h,u,$))*o;c%2?t.lineTo(pe,
mt):t.moveTo(pe,mt),c++}}k(t,"#2a24103a",.75)}function Wg(t,e,n,o){let i=re(n.x,n.y);for(let r=0;r<o*o/150;r++){let s=n.x+2+i()*(o-4),a=n.y+3+i()*(o-4),l=i(),d=Ur(
e.textureAt(s,a));if(l<d.pebbles){let c=.4+i()*.8;w(t,s+.4,a+.5,c,"#141c2040"),w(t,s,a,c,"#d6d0bc90")}else i()<d.grass&&Vg(t,s,a,l,i)}}function Vg(t,e,n,o,i){if(o>
.9&&ve(e/60,n/60)>.68)w(t,e,n,.7,o>.95?"#fff6d8c0":"#f5d45cc0");else if(o>ve(e/45+9,n/45)){t.beginPath();for(let r of[-1,0,1])t.moveTo(e+r*.6,n),t.lineTo(e+r*1.6,
n-1.5-i()*1.5);k(t,i()<.67?"#1c3c1c48":"#e2f0a048",.6)}}var el=null;function Ug(t){if(!el){let e=new ImageData(128,128);for(let o=0;o<e.data.length;o+=4)e.data.
fill(Math.random()<.6?0:255,o,o+3),e.data[o+3]=Math.random()*13;let n=ce(128);n.putImageData(e,0,0),el=t.createPattern(n.canvas,"repeat")}t.save(),t.resetTransform(),
t.fillStyle=el??"transparent",t.fillRect(0,0,t.canvas.width,t.canvas.height),t.restore()}var wi={paintGround(t,e,n,o){Gg(t,qm(t,e,n,o,3.2)),Ug(t),Wg(t,e,n,o)},colorAt(t,{
x:e,y:n}){return`rgb(${$m(t,e,n,t.heightAt(e,n),0,0).join(" ")})`},paintScenery(t,e){gi(t,{...e,rolled:0,random:re(e.x,e.y)})},paintOverview(t,e,n,o){qm(t,e,E,Math.
max(e.width,e.height),o);for(let i of n){let{length:r,width:s}=Z(i.traits.body),a=nt(i.traits.body)?0:s/2;R(t,i,i.heading,()=>y(t,0,0,r,s,b(ui(i.traits),-.3),a))}}};var En=2048,Im=16,Yr={look:{shape:"tank"},body:{length:38,width:28,height:14},sight:{range:380,mast:8},weapons:{slots:[{weapon:"gun",x:0,y:0,facing:0,arc:360,trigger:"\
fire"}]}},Kg={gun:{weapon:{ammunition:"shell",barrel:28,barrels:1,spacing:0,cooldown:.7}},shell:{}},Jr=[{x:1370,y:1030,heading:-2.5,traits:Yr},{x:1350,y:1140,heading:-2.3,
traits:Yr},{x:1465,y:1010,heading:-2.6,traits:Yr}];function Yg(){let t=En/Im,e=Uint8Array.from({length:t*t},(n,o)=>{let i=o%t,r=Math.floor(o/t);return je(.25,1,
ve((i+r)/24,(r-i)/24+3)*.75+ve(i/8,r/8)*.25)*170});return new Lt(En,En,Im,e)}function Jg(){let t=re(3,5);return Array.from({length:900},(e,n)=>{let o={circles:[
{radius:10+t()*9}],height:34},i={look:{shape:n%6?"tree":"rock"},body:o,opaque:{}};return{x:t()*En,y:t()*En,heading:t()*x,traits:i}}).filter(e=>ve(e.x/170,e.y/170)>
.45&&Jr.every(n=>A(n,e)>80))}function zm(t,e){let n={...Kg,...e},o=We(t.canvas,{alpha:!1}),i=Yg(),r=Jg(),s=new Tt(wi,i,r),a=new on(i,r);t.fit(),t.x=En/2,t.y=En/
2;let l=new nn(s,t),d=Object.values(e).filter(u=>u.controls),c=d.filter(u=>u.tracks),f=c.length>0?c:d,h=f===c||f.length===0;for(let u of h?Jr:[])for(let v=0;v<260;v+=
4.5)l.trackMarks({...u,...B(u,u.heading,-v,(v/50)**2)});s.draw(o,t,0),a.update(Jr,[],1),a.draw(o);let p=new bi(t.scale,n);for(let[u,v]of Jr.entries()){let L={...v,
traits:f[u%f.length]??Yr},q=ot(L.traits,n).map($=>({mount:$,bearing:v.heading+(u-1)*.5}));fo(o,L),p.draw(o,L,{team:$e,guns:q})}}var Qg={...yr,KeyQ:"strafe_left",KeyE:"strafe_right",Space:"brake",Mouse0:"fire",Mouse1:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"};function Fm({battle:t,input:e,
sound:n},{orders:o,builder:i,abilities:r},s){let a=f=>{f&&n.play({wave:"triangle",frequency:[660,880],seconds:.07,volume:.12})},l=()=>{i.offer=void 0},d={Mouse2:()=>a(
o.attackOrMove(e.pointer)),Minimap2:()=>a(o.move(e.pointer)),Minimap0:()=>t.controls.command("beacon",{...t.terrain.nearest(e.pointer)}),KeyG:()=>t.controls.command(
"beacon",{...t.terrain.nearest(e.pointer)}),KeyR:()=>t.controls.command("reload"),KeyX:()=>a(o.stop()),KeyZ:()=>a(o.dismiss()),KeyC:()=>a(o.driveAnother()),KeyV:()=>s.
vehiclePicker.toggle(),KeyH:()=>s.help.toggle(),Escape:()=>o.select()},c={Mouse0:()=>i.place(e.pointer),Mouse2:l,Escape:l,WheelUp:()=>i.rotate(-1),WheelDown:()=>i.
rotate(1)};return{held:{...Qg,...r.held},actionFor(f){if(r.has(f))return r.actionFor(f,e.pointer);let h=s.vehiclePicker.isOpen||i.offer!==void 0?void 0:s.arsenal.
actionFor(f);if(h)return h;let p=/^Digit([1-9])$/.exec(f)?.[1];return p?()=>s.vehiclePicker.isOpen?s.vehiclePicker.choose(+p-1):i.toggle(+p-1):i.offer!==void 0&&
f in c?c[f]:f==="Mouse0"&&e.shift?()=>o.beginDrag(e.pointer):d[f]},release(f){f==="Mouse0"&&o.endDrag(e.pointer)}}}var Zg=new Map([["shotgun",[{wave:"noise",frequency:[7e3,300],seconds:.32,volume:.45},{wave:"square",frequency:[330,150],seconds:.04,volume:.06,delay:.3}]],["la\
ser",[{wave:"sawtooth",frequency:[2200,90],seconds:.35,volume:.18},{wave:"sine",frequency:[900,60],seconds:.4,volume:.25}]],["launcher",[{wave:"noise",frequency:[
700,4200],seconds:.5,volume:.3}]]]),Qr=class{constructor(e){this.sound=e}sound;shot(e,n){let o=On(e),i={seconds:(o-1.1)*.13,volume:o*.09},r=Zg.get(e.shape)??[{wave:"\
noise",frequency:[9e3/o,200],...i},{wave:"sine",frequency:[520/o,40],...i}];for(let s of r)this.sound.play(s,n)}charging(e,n){let o=220+e*700;this.sound.play({wave:"\
sine",frequency:[o,o*1.06],seconds:.16,volume:.06+e*.06},n)}blast(e,n){let o=O(e/70);this.sound.play({wave:"noise",frequency:[1800,60],seconds:.1+o*1.3,volume:.1+
o*.6},n),e!==0&&this.sound.play({wave:"sine",frequency:[95,28],seconds:.2+o*.6,volume:o*.7},n)}engine({wheels:e,hover:n,flight:o},i){o?this.sound.hum("square",11+
i/50,.07):n?this.sound.hum("triangle",130+i*.7,.035):this.sound.hum("sawtooth",e?48+i*.4:30+i*.2,.025+i/6e3)}hit(){this.sound.play({wave:"triangle",frequency:[1500,
1300],seconds:.07,volume:.14})}hurt(){this.sound.play({wave:"square",frequency:[190,70],seconds:.16,volume:.12})}empty(){this.sound.play({wave:"square",frequency:[
1400,500],seconds:.03,volume:.1})}cooling(){this.sound.play({wave:"triangle",frequency:[300,220],seconds:.05,volume:.1})}reloaded(){for(let e of[0,.08])this.sound.
play({wave:"square",frequency:[420,150],seconds:.04,volume:.07,delay:e})}placed(){this.sound.play({wave:"sine",frequency:[160,50],seconds:.25,volume:.4})}collected(e){
this.sound.play({wave:"triangle",frequency:[500,1400],seconds:.25,volume:.2},e)}};var tl=t=>new Set(t.trim().split(/\s+/)),dn={controls:tl(`
    forward back left right brake strafe_left strafe_right fire alt_fire
    choose place reload select cycle drive move attack stop dismiss beacon use_item drop_item`),events:tl(`
    impact beam destroyed hurt hit killed empty cooling collected picked_up placed place_refused order_refused beacon
    banked`),components:tl(`
    object fog body health controls orders weapons arsenal inventory modifiable teleportable lifetime projectile missile
    pickup explodes phases capture_point spawner builder match score record garrison waves
    chart workshop camp dispenser carrier loot bank`)};var Xg=[..."TBYNUJIKOLP"],Zr=class{constructor(e,n){this.battle=e;this.units=n;let{keys:o,commands:i}=e.scene.schema,r=[...(o??[]).map(a=>({name:a})),...(i??[]).
map(a=>({name:a.name,command:a}))].filter(({name:a})=>!dn.controls.has(a)).map(a=>({...a,letter:this.#e(a.name)})),s=new Set(Xg.filter(a=>r.every(l=>l.letter!==
a)));for(let a of r)a.letter||(a.letter=[...a.name.toUpperCase(),...s].find(l=>s.has(l))??"",s.delete(a.letter));this.all=r.filter(({letter:a})=>a)}battle;units;all;get tips(){
return this.all.map(({name:e,letter:n})=>[n,T(e).toLowerCase()])}get held(){return Object.fromEntries(this.all.filter(({command:e})=>!e).map(({name:e,letter:n})=>[
`Key${n}`,e]))}has(e){return this.all.some(({letter:n})=>e===`Key${n}`)}actionFor(e,n){let o=this.all.find(({letter:i})=>e===`Key${i}`)?.command;if(o)return()=>{
let i=this.units().find(({entity:s})=>s.get("controls.driven")),r=(o.fields??[]).map(s=>[s.name,this.#t(s,i,n)]);this.battle.controls.command(o.name,Object.fromEntries(
r),o.list&&i?[i.entity.id]:[])}}#e(e){return this.battle.kinds.map(({traits:o})=>String(o[e]?.key)).find(o=>/^[a-z]$/i.test(o))?.toUpperCase()??""}#t({name:e,unit:n,
min:o=0,per:i},r,s){return e==="x"||e==="y"?this.battle.terrain.nearest(s)[e]:n==="turn"?r?(be(r,s)/x+1)%1*360:0:e==="unit"?r?.entity.id??0:e!=="target"?Math.max(
0,o)/(i||1):this.units().find(a=>A(a,s)<D(a.traits.body)+8)?.entity.id??0}};function Xr(t,...e){return e.map(n=>t?.[n]).find(n=>typeof n=="number")}var Nm=new WeakMap;function Hm(t){let e=Nm.get(t);if(e)return e;let n=[...t.slots.keys()].
map(o=>({name:o,component:o.replace(/\..*/,""),field:o.replace(/^[^.]*\./,"")})).filter(({component:o,field:i})=>!dn.components.has(o)&&!/^(v?[xyz]|heading)$/.test(
i));return Nm.set(t,n),n}var jm=t=>Hm(t).length>0;function es(t,e){let n=Hm(e.kind).filter(({name:o})=>e.has(o));return n.map(({name:o,component:i,field:r})=>{let s=e.
get(o),a=e.kind.traits[i],l=n.every(v=>v.component!==i||v.name===o),d=T(l?i:`${i} ${r.replaceAll("."," ").replace(/_at$/,"")}`);if(e.kind.slots.get(o)?.field.unit!==
"tick"){let v=Xr(a,r,"max","most","points","capacity"),L=s.toLocaleString("en",{maximumFractionDigits:1});return{component:i,title:d,text:L,fraction:v?O(s/v):void 0,
idle:s===0}}let c=Math.max(0,t.secondsUntil(s)),f=r.startsWith("ready")?Xr(a,"cooldown"):void 0,h=c<10?1:0,p=r.startsWith("ready")?"Ready":"\u2013",u=c>0?`${c.toFixed(
h)} s`:p;return{component:i,title:d,text:u,fraction:f?O(1-c/f):void 0,idle:c===0}})}var _m="#ffe3a0",Gm=["#ffe3a0","#8fe6ff","#d9b0ff","#a8f5a0","#ffb0c8"],ts=class{constructor(e,n){this.context=e;this.effects=n;let{kinds:o,scenery:i}=e.battle,
r=o.filter(s=>Km(s)>0||Um(s)||jm(s));this.#t=new Map(r.map(s=>[s,Km(s)])),this.#n=i.filter(({kind:s})=>this.#t.has(s)).map(s=>({at:s,kind:s.kind,team:-1})),e.view.
on("event",s=>{Wm(s)&&Vm(s)&&this.#r(s)}),e.battle.view.on("event",s=>{Wm(s)&&!Vm(s)&&(this.#o=s)})}context;effects;#e=new Xt;#t;#n;#o;drawZones(e){for(let{at:n,
kind:o,team:i}of this.#i()){let r=i>=0?Pe(this.context.battle,i):o.traits.look?.color||_m,s=this.#t.get(o);s&&(w(e,n.x,n.y,s,`${r}22`),me(e,[10,7],()=>k(e,`${r}\
c0`,1.6))),Um(o)&&(w(e,n.x,n.y,6,r),k(e,b(r,-.7),1.2),fe(e,T(o.name),{x:n.x,y:n.y-11},b(r,.5)))}}drawLabels(e,n){this.#o&&this.#r(this.#o),this.#o=void 0;for(let{
at:o,kind:i,entity:r}of this.#i()){if(!r||r.get("controls.driven"))continue;let s=es(this.context.view,r).filter(({idle:a})=>!a);for(let[a,{title:l,text:d}]of s.
entries())fe(e,`${l} ${d}`,{x:o.x,y:o.y+D(i.traits.body)+12+a*11},"#dfe7ee")}this.#e.draw(e,n)}#i(){let{battle:e,view:n,camera:o}=this.context,i=[...n.entities.
values()].flatMap(r=>{let s=this.#t.has(r.kind)&&Ho(n,r,e.terrain);return s?[{at:s,kind:r.kind,team:r.team,entity:r}]:[]});return[...this.#n,...i].filter(({at:r,
kind:s})=>o.isVisible(r,60+(this.#t.get(s)??0)))}#r({name:e,values:{x:n,y:o,radius:i=36,...r}}){let{battle:s,sound:a}=this.context,l=[...e].reduce((u,v)=>He(u*2**
24,v.charCodeAt(0)),0),d=Gm[Math.floor(l*Gm.length)]??_m,c=260+l*420,f=Object.entries(r).map(([u,v])=>u==="seat"&&v>=0?Te(s,v):u==="team"&&v>=0?ut(s,v):`${T(u).
toLowerCase()} ${Math.round(v)}`),h=[T(e),...f].join(" \xB7 "),p=n===void 0||o===void 0?void 0:{x:n,y:o};if(a.play({wave:"triangle",frequency:[c*1.5,c],seconds:.2,
volume:.25},p),!p){Re(h);return}for(let u of[1,.7])this.effects.emit(p,{form:"wave",color:d,seconds:.6,size:[8,i*u]});this.effects.burst(p,10,i*4,{form:"light",
color:d,seconds:.6,size:[4,1]}),this.#e.add(p,h,d)}},Wm=({name:t})=>!dn.events.has(t),Vm=({values:t})=>"x"in t&&"y"in t;function Um({traits:t,placedBy:e}){return!t.
body&&!t.shot&&(e?!dn.components.has(e):!!t.look)}function Km({traits:t}){let e=t.controls?[]:Object.entries(t).filter(([n])=>!dn.components.has(n));return Math.
max(0,...e.map(([,n])=>Xr(n,"radius","reach")??0))}var Ym=["","Not on offer","Not enough funds","No more may stand","Too soon after the last","Too near the edge","Out of reach","Something is in the way","The bat\
tle is full"],nl=ge(15),ns=class{constructor(e,n,o,i){this.battle=e;this.view=n;this.scenery=o;this.units=i;e.view.on("event",({name:r})=>{r==="placed"&&(this.offer=
void 0)})}battle;view;scenery;units;offer;#e=0;get treasury(){return this.view.having("builder.funds")[0]}get offers(){return this.treasury?.kind.traits.builder?.
offers??[]}get full(){let{treasury:e}=this,n=e?.kind.traits.builder;return!n?.replace&&(e?.get("builder.standing")??0)>=(n?.limit??0)}get reach(){return this.treasury?.
kind.traits.builder?.reach??0}get anchors(){let{team:e,seat:n}=this.battle,o=this.treasury?.kind.traits.builder?.shared_reach;return this.units().filter(({entity:i})=>o?
i.team===e:i.seat===n)}toggle(e){this.offer=e===this.offer||!this.offers[e]?void 0:e,this.#e=0}rotate(e){this.#e+=e*nl}siteAt(e){let n=this.battle.catalog[this.
offers[this.offer??-1]?.kind??""],o=this.units().find(({entity:r})=>r.get("controls.driven")),i=Math.round((o?be(o,e):0)/nl)*nl+this.#e;return n&&{...this.battle.
terrain.nearest(e),heading:i,traits:n}}placementError(e){let{treasury:n,reach:o}=this,{width:i,height:r}=this.battle.terrain,s=D(e.traits.body),a=l=>!l.traits.flight&&
ec(e,l);return n?n.get("builder.funds")<(this.offers[this.offer??-1]?.cost??0)?"Not enough funds":this.full?"No more may stand":Math.min(e.x,e.y,i-e.x,r-e.y)<s?
"Too near the edge":o>0&&this.anchors.every(l=>A(l,e)>o)?"Out of reach":this.scenery.some(a)||this.units().some(a)?"Something is in the way":"":"Not on offer"}place(e){
let n=this.siteAt(e),{offer:o}=this;if(!n||o===void 0)return;let i=(Math.round(n.heading/x*360)%360+360)%360;this.battle.controls.command("place",{offer:o,x:n.x,
y:n.y,heading:i})}};var e0=["free","moving","attacking","holding"],ki=t=>e0[t.get("orders.task")],Qm=["","That unit is gone","That unit takes no such order","There is no unit to or\
der","The target is lost","That cannot be attacked"],vi="#8cf09a",t0="#ff6a4d",os=8,n0=60,is=class{constructor(e,n){this.battle=e;this.units=n}battle;units;#e=new Set;#t;get own(){
return this.units().filter(({entity:e,traits:n})=>n.orders&&e.seat===this.battle.seat)}get selected(){return this.own.filter(({entity:e})=>this.#e.has(e))}get recipients(){
let{own:e,selected:n}=this,o=e.filter(({entity:i})=>!i.get("controls.driven"));return[n,o].find(i=>i.length>0)??e}select(...e){this.#e=new Set(e)}beginDrag(e){this.#t=
e}endDrag(e){let n=this.#t;if(!n)return;this.#t=void 0;let o=(s,a,l)=>l>=Math.min(s,a)-os&&l<=Math.max(s,a)+os,i=this.own.filter(({x:s,y:a})=>o(n.x,e.x,s)&&o(n.
y,e.y,a)),r=A(n,e)<os?Jm(e,this.own).slice(0,1):i;this.select(...r.map(({entity:s})=>s))}attackOrMove(e){let n=this.units().filter(({entity:i,traits:r})=>r.health&&
i.team>=0&&i.team!==this.battle.team),[o]=Jm(e,n);return o?this.#n("attack",{target:o.entity.id}):this.move(e)}move(e){let{x:n,y:o}=this.battle.terrain.nearest(
e);return this.#n("move",{x:n,y:o})}stop(){return this.#n("stop")}dismiss(){return this.#n("dismiss")}driveAnother(){let{own:e,selected:n}=this,o=e.findIndex(({
entity:r})=>r.get("controls.driven")),i=n.find(r=>r!==e[o])??e[(o+1)%e.length];return this.select(),i!==void 0&&this.battle.controls.command("drive",{unit:i.entity.
id})}draw(e,n){for(let r of this.own){let{entity:s,traits:a}=r,l=D(a.body)+5;this.#e.has(s)?G(e,r,l,vi,1.8):s.get("controls.driven")||me(e,[3,4],()=>G(e,r,l,vi,
1.1));let d=ki(s);if(d!=="moving"&&d!=="attacking")continue;let c=this.units().find(p=>d==="attacking"&&p.entity.id===s.get("orders.target")),f=c??{x:s.get("ord\
ers.x"),y:s.get("orders.y")},h=d==="moving"?vi:t0;F(e,.6,()=>me(e,[6,5],()=>j(e,r,f,h,1.2))),G(e,f,c?D(c.traits.body)+6:7,h,1.8)}if(!this.#t)return;let{x:o,y:i}=this.#t;
y(e,(o+n.x)/2,(i+n.y)/2,Math.abs(n.x-o),Math.abs(n.y-i),`${vi}24`),k(e,vi,1)}#n(e,n={}){let o=this.recipients.slice(0,n0).map(({entity:i})=>i.id);return o.length>
0&&this.battle.controls.command(e,n,o)}};function Jm(t,e){return e.filter(n=>A(t,n)<D(n.traits.body)+os).sort((n,o)=>A(t,n)-A(t,o))}function rs(t,e){let n=o=>o<0?"#e6e2d4":Pe(t,o);return e.having("capture_point.x").map(o=>{let i=s=>o.get(`capture_point.${s}`),r=i("progress")*t.scene.tick_ms/
1e3;return{x:i("x"),y:i("y"),radius:i("radius"),holder:i("holder"),color:n(i("holder")),takerColor:n(i("taker")),progress:O(r/(o.kind.traits.capture_point?.takes??
1))}})}var Zm=3,o0=16,i0=24;function Xm(t,e,{mount:n,bearing:o},i,r){let{weapon:s,ammunition:a}=n,l={...Ot(e,n),z:Cn(e,t)},d=O(A(l,i),o0,s.range),c=B(l,o,d),f=s.high_arc?
void 0:r.find(Ze=>s0(c,Ze,d,n)),h=f?Cn(f,t)-kt(f.traits.body)/2:t.heightAt(c.x,c.y)+s.aim_above,{speed:p=1,gravity:u=0}=a.projectile??{},v=r0(p,u,d,h-l.z,s.high_arc),
L=O(v,-ge(s.depression),ge(s.elevation)),q=(Ze,{x:pn,y:Ro})=>a.missile?t.heightAt(pn,Ro)+a.missile.altitude:l.z+Ze*Math.tan(L)-u*(Ze/(p*Math.cos(L)))**2/2,$=s.range*
(a.missile?1:Math.cos(L)),pe=a.projectile?s.range*3:$,mt=r.filter(Ze=>Math.abs(B(E,-o,Ze.x-l.x,Ze.y-l.y).y)<D(Ze.traits.body)),Ht=[l],jt=l,ra;for(let Ze=Zm;Ze<=
pe&&!ra;Ze+=Zm){let pn=B(l,o,Ze),Ro={...pn,z:q(Ze,pn)},Kl=t.heightAt(pn.x,pn.y);if(jt={...pn,z:Math.max(Ro.z,Kl)},Ht.push(jt),ra=mt.find(ip=>a0(ip,Ro,t)),Ro.z<=
Kl)break}return{path:Ht,end:jt,aimPoint:c,scatter:s.scatter*d/s.range,struck:ra}}function r0(t,e,n,o,i){if(e===0)return Math.atan2(o,n);let r=Math.sqrt(Math.max(
0,t**4-e*(e*n*n+2*o*t*t)));return Math.atan2(t*t+(i?r:-r),e*n)}function s0(t,e,n,{ammunition:o}){if(!e.course)return!1;let i=n/(o.projectile?.speed??o.missile?.
speed??Number.POSITIVE_INFINITY),r=B(E,-be(E,e.course),t.x-e.x,t.y-e.y),s=r.x-O(r.x,0,A(E,e.course)*i);return Math.hypot(s,r.y)-D(e.traits.body)<i0}function a0(t,e,n){
if(!Yt(t,e))return!1;let o=Cn(t,n)-e.z;return o>=0&&(kn(t.traits)===0||o<=kt(t.traits.body))}var l0=[{seconds:.11,opacity:.18,width:.7},{seconds:.06,opacity:.4,width:1},{seconds:.022,opacity:1,width:1.3}],d0=[[1,0],[.55,.5],[-.55,.5],[-1,1.1]],ef=({kind:t})=>O(
1.2+(t.traits.explodes?.radius??0)/50,1,2.6);function ol({x:t,y:e,z:n},o){return{x:t,y:e-(n-o.heightAt(t,e))*.4}}var ss=class{constructor(e,n,o){this.battle=e;this.
view=n;this.effects=o;this.#e=new Set(e.kinds.flatMap(({traits:{weapon:i}})=>i?.high_arc?i.ammunition:[]))}battle;view;effects;#e;draw(e,n){e.lineCap="round";for(let o of this.
view.having("projectile.x"))this.#t(e,o,n);for(let o of this.view.having("missile.x")){let i={x:o.get("missile.x"),y:o.get("missile.y")};tf(e,i,o.get("missile.l\
ift"),2.4),this.#o(e,o,i,ge(o.get("missile.heading")),n)}e.lineCap="butt"}#t(e,n,o){let{view:i}=this,{terrain:r}=this.battle,{traits:s,name:a}=n.kind,l=ft(i,n),
d=l.z-r.heightAt(l.x,l.y);if(d<0)return;let c=this.#e.has(a),f=u=>c?ol(u,r):u,h=f(l);if(tf(e,l,c?0:d,ef(n)+.6),c&&this.#n(e,n),s.look?.shape==="missile"){this.#o(
e,n,h,Math.atan2(n.get("projectile.vy"),n.get("projectile.vx")),o);return}let p=ef(n)*(1+Math.min(d,400)/400);s.explodes&&Math.random()<o*40&&this.effects.shellSmoke(
h,p);for(let{seconds:u,opacity:v,width:L}of l0)e.globalAlpha=v,j(e,f(ft(i,n,u)),h,Sn(s),p*L);e.globalAlpha=.45,Y(e,h,p*4,Sn(s)),e.globalAlpha=1,w(e,h.x,h.y,p*.75,
"#fffbe8")}#n(e,n){let o=n.kind.traits.explodes?.radius??10,i=ha(this.view,n,this.battle.terrain);i&&F(e,1.2-i.seconds*.6,()=>{w(e,i.x,i.y,o*O(1-i.seconds/1.6),
"#ff5a3028"),G(e,i,o,"#ff6a4db0",1.2)})}#o(e,n,o,i,r){let{missile:s,projectile:a}=n.kind.traits,l=Math.min(40,(s?.speed??a?.speed??0)*r);for(let d=W(0,11);d<l;d+=
11)this.effects.exhaust(B(o,i,-7-d));j(e,o,B(o,i,-W(11,17)),"#ffb338",2.4),F(e,.7,()=>Y(e,B(o,i,-7),8,Sn(n.kind.traits))),R(e,o,i,()=>{U(e,ke(6,3,d0),"#eef0ec"),
k(e,"#0d1218",.6)})}};function tf(t,e,n,o){w(t,e.x+n*tn.x,e.y+n*tn.y,o,Pt)}var nf=1,of=.22,c0="#ffffffe0",il="#ffc857",m0="#ff6a4d",as=class{constructor(e,n,o){this.battle=e;this.view=n;this.scenery=o;n.on("event",({name:i})=>{i==="hit"&&
(this.#t=0)})}battle;view;scenery;#e=new WeakMap;#t=of;turnTurrets(e,n,o){this.#t+=o;for(let i of e.guns){let{facing:r,arc:s,weapon:a}=i.mount,l=ge(a.traverse),
d=e.heading+r,c=this.#e.get(i)??i.bearing,f=be(Ot(e,i.mount),n),h=v=>O(Vt(d,v),-s/2,s/2),p=s<x?h(f)-h(c):Vt(c,f),u=d+h(c)+O(p,-l*o,l*o);i.bearing+=O(Vt(i.bearing,
u),-l*nf,l*nf),this.#e.set(i,i.bearing)}}draw(e,n,o,i){let[r]=n.guns;if(!r)return;let s=i.flatMap($=>$===n?[]:[this.#n($)]),a=[...this.scenery,...s],l=Xm(this.battle.
terrain,n,r,o,a),{end:d,aimPoint:c,struck:f}=l,p=A(n,d)<A(n,c)-14&&!f?.hostile,u=f?.hostile?m0:c0;this.#o(e,l,r);let{explodes:v}=r.mount.ammunition;v&&(w(e,d.x,
d.y,v.radius,"#ffffff12"),k(e,"#ffffff48",.8)),p?rf(e,d,0,5,il):w(e,d.x,d.y,2,u);let L=jr(this.view,n.entity,r.mount),q=Math.max(9,l.scatter);F(e,p?.5:1,()=>f0(
e,c,q,L,u,r.mount.color)),this.#t<of&&rf(e,c,q*.6,q+4,"#ffffff")}#n(e){let{x:n,y:o,heading:i,traits:r,entity:s,velocity:a}=e,l=s.team>=0&&s.team!==this.battle.team;
return{x:n,y:o,heading:i,traits:r,hostile:l,course:l&&r.flight?a:void 0}}#o(e,{path:n},{mount:o}){let{barrel:i,high_arc:r}=o.weapon;e.beginPath();for(let s of r?
n:n.slice(Math.ceil(i/3)+2)){let{x:a,y:l}=r?ol(s,this.battle.terrain):s;e.lineTo(a,l)}me(e,[2,7],()=>k(e,"#ffffff90",1.2))}};function f0(t,e,n,o,i,r){let{state:s,
progress:a}=o;G(t,e,n,"#0b101860",3),s==="charging"?G(t,e,n,a<1?r:"#ffffff",2+a*1.5,a):G(t,e,n,s==="reloading"?il:i,1.4,a),s==="reloading"&&fe(t,"Reloading",{x:e.
x,y:e.y+n+12},il)}function rf(t,e,n,o,i){for(let[r,s]of[["#0b101890",3.4],[i,1.8]])for(let a=x/8;a<x;a+=x/4)j(t,B(e,a,n),B(e,a,o),r,s)}var h0=.4,p0=220,u0=250,ls=class{constructor(e,n,o){this.effects=o;this.#o=Sn(Object.values(e.catalog).find(ko)??{}),n.on("event",({name:i,values:{x:r=0,y:s=0,heading:a=0,
damage:l=0}})=>{i==="beam"&&this.#t.push({x:r,y:s,heading:ge(a),strength:O(l/u0)})})}effects;#e=[];#t=[];#n=[];#o;fire(e,n,o){this.#e.push({...e,heading:n,mount:o})}update(e){
for(let n of this.#n)n.age+=e/h0;this.#n=this.#n.filter(n=>n.age<1);for(let n of this.#t.splice(0)){let o=this.#e.findIndex(l=>g0(l,n)),[i]=o<0?[]:this.#e.splice(
o,1),r=i?Math.min(i.mount.weapon.barrel,A(i,n)):-p0,s=B(i??n,n.heading,r),a=i?.mount.color??this.#o;this.#n.push({from:s,to:n,ends:[i?1:0,1],color:a,strength:n.
strength,age:0}),this.effects.beamImpact(n,a,n.strength)}for(let{heading:n,mount:o,...i}of this.#e.splice(0)){let r=B(i,n,o.weapon.barrel),s=B(i,n,o.weapon.range);
this.#n.push({from:r,to:s,ends:[1,0],color:o.color,strength:.5,age:0})}}draw(e){e.save(),e.lineCap="round";for(let{from:n,to:o,ends:i,color:r,strength:s,age:a}of this.#n)
for(let[l,d,c]of[[r,4.5,.25],[r,2,.8],["#ffffff",.8,1]]){let f=e.createLinearGradient(n.x,n.y,o.x,o.y);for(let[h,p]of i.entries())f.addColorStop(h,p?l:`${l}00`);
e.strokeStyle=f,e.globalAlpha=c*(1-a),e.lineWidth=d*(1+s*2)*(1-a*.6),e.beginPath(),e.lineTo(n.x,n.y),e.lineTo(o.x,o.y),e.stroke()}e.restore()}};function g0(t,e){
let n=A(t,e);return n<30||Math.abs(Vt(be(t,e),e.heading))<.05+20/n}var sf=.25,ds=(t,{index:e})=>t.get(`weapons.${e}.shots`),cs=class{constructor(e,n){this.battle=e;n.on("create",o=>{o.has("body.x")&&this.all.push(this.#e(o))}),
n.on("tick",()=>{n.cut&&this.#t()}),n.on("remove",o=>{let i=this.all.find(r=>r.entity===o);i&&(o.remembered||this.fading.set(i,1),this.all=this.all.filter(r=>r!==
i))})}battle;all=[];fading=new Map;get own(){return this.all.find(({entity:e})=>e.get("controls.driven"))}move(e){for(let[n,o]of this.fading)o>e/sf?this.fading.
set(n,o-e/sf):this.fading.delete(n);for(let n of this.all){let{entity:o}=n,i=tt(o),r=i.x-n.x,s=i.y-n.y,a=(l,d)=>e>0?ie(l,d/e,_e(8,e)):l;n.velocity={x:a(n.velocity.
x,r),y:a(n.velocity.y,s)},n.driven+=n.traits.hover?e*40:r*Math.cos(i.heading)+s*Math.sin(i.heading),n.sinceTrackMark+=A(n,i)+Math.abs(Vt(n.heading,i.heading))*10,
o.remembered||(n.age+=e);for(let l of n.guns)l.bearing=ge(o.get(`weapons.${l.mount.index}.bearing`));n.team=o.team<0?void 0:Pe(this.battle,o.team),Object.assign(
n,i)}}#e(e){let n=ot(e.kind.traits,this.battle.catalog).map(i=>({mount:i,bearing:0,recoil:0,charged:0,shots:ds(e,i)})),o={velocity:E,driven:0,age:0,secondsSinceHurt:Number.
POSITIVE_INFINITY,sinceTrackMark:0};return{...tt(e),...o,entity:e,guns:n,team:void 0,health:Ve(e)}}#t(){this.fading.clear();for(let e of this.all){Object.assign(
e,tt(e.entity),{health:Ve(e.entity)});for(let n of e.guns)n.shots=ds(e.entity,n.mount)}}};var af=4.5,lf=.1,ms=class{constructor(e,n,o,i){this.camera=e;this.effects=n;this.beams=o;this.sounds=i}camera;effects;beams;sounds;#e=new WeakSet;animate(e,n,o){
let{entity:i,traits:r}=e,s=Ve(i),a=!i.remembered&&!this.#e.has(e);i.remembered?this.#e.add(e):this.#e.delete(e),e.secondsSinceHurt=a&&s<e.health?0:e.secondsSinceHurt+
o,e.health=s;for(let c of e.guns){let f=ds(i,c.mount);c.recoil*=1-_e(9,o),a&&f!==c.shots&&this.#n(e,c,n),c.shots=f,this.#t(e,c,o)}if(!a||!e.team)return;let l=c=>Math.
random()<o*c,d=A(E,e.velocity);s<.4&&l(9)&&this.effects.smoulder(B(e,e.heading,-10)),(r.tracks||r.wheels)&&e.sinceTrackMark>=af&&this.effects.trackMarks(e),r.hover&&
l(4+d/12)&&this.effects.downwash(e,D(r.body)*.8),e.sinceTrackMark%=af,n&&this.sounds.engine(r,d)}onEvent({name:e,values:n},o){let{effects:i,sounds:r,camera:s}=this,
{x:a=0,y:l=0,radius:d=0,size:c=0,on:f=0,amount:h=0}=n,p={x:a,y:l},u=v=>{r.blast(v,p),s.shake(v/12*(1-A(p,o)/350))};switch(e){case"impact":d>0?i.explosion(p,Math.
max(14,d*.8)):i.ricochet(p,f>0),u(d);break;case"destroyed":i.wreck(p,O(c,14,60)),u(O(c,14,60)*2);break;case"collected":i.sparkle(p,"#6fe88a"),r.collected(p);break;case"\
placed":i.sparkle(p,"#ffe3a0"),r.placed();break;case"hurt":s.shake(1+h/40),r.hurt();break;case"hit":case"empty":case"cooling":r[e]();break}}#t(e,n,o){let{index:i,
weapon:r}=n.mount,s=n.charged;n.charged=e.entity.get(`weapons.${i}.charging`)&&!e.entity.remembered?s+o:0,Math.floor(n.charged/lf)>Math.floor(s/lf)&&n.charged<r.
charge&&this.sounds.charging(n.charged/r.charge,e)}#n(e,n,o){let{mount:i,bearing:r}=n,{barrel:s,barrels:a,spacing:l}=i.weapon,d=On(i),c=Ot(e,i),f=(n.shots%a-(a-
1)/2)*l,h=B(c,r,s,f);n.recoil=d*1.2,ko(i.ammunition)?this.beams.fire(c,r,i):i.shape==="launcher"?this.effects.backblast(B(c,r,-s/2,f),r):this.effects.muzzleFlash(
h,r,d),this.sounds.shot(i,h),o&&this.camera.shake(d-1.3)}};var cn="#ffb347",df=["#8f97a3","#b5703c","#6d7480"];function cf(t,e,n){let o=re(e.x,e.y);F(t,.5+Math.sin(n*3)*.15,()=>Y(t,e,30,cn));for(let i of[...df,...df]){let r={
x:e.x+(o()-.5)*18,y:e.y+(o()-.5)*18};R(t,r,o()*x,()=>{y(t,0,0,13,7,i,1),k(t,H,.8)})}w(t,e.x,e.y,4,cn),k(t,H,.8)}function mf(t,e,n){for(let o of n){let i=o.traits.
bank?.radius;i&&o.entity.team===e.team&&(me(t,[4,10],()=>G(t,o,i,cn,2)),fe(t,"Bank salvage here",{x:o.x,y:o.y+62},cn))}}var fs=78,y0=1,hs=class{constructor(e){this.
battle=e}battle;#e;#t;draw(e,n,o,i){let r=this.#n(),s=this.#e;n&&r?this.#e={at:{x:n.x,y:n.y},seconds:i}:!n&&!r&&s&&i-s.seconds<y0&&(this.#t=s.at),n&&this.#t&&A(
n,this.#t)<fs*2&&(this.#t=void 0);let a=this.#t;a&&(me(e,[4,6],()=>G(e,a,26,cn,2)),fe(e,"Your salvage fell here",{x:a.x,y:a.y+42},cn)),n&&r?this.#o(e,n,o):n&&a&&
rl(e,n,a,"Your salvage")}#n(){let{carried:e,kinds:n}=this.battle;return e?.items?.some(({name:o})=>n.some(({traits:i})=>i.bank?.item===o))??!1}#o(e,n,o){let{battle:i}=this,
r=o.find(({traits:a,entity:l})=>a.bank&&l.team===i.team),s=Gc(i);r?rl(e,n,r,"Bank"):s&&rl(e,n,s,Wa(i,s.to))}};function rl(t,e,n,o){if(A(e,n)<fs*2)return;let i=be(
e,n),r={x:e.x+Math.cos(i)*fs,y:e.y+Math.sin(i)*fs};R(t,r,i,()=>{U(t,ke(9,8,Zn),cn),k(t,H,1)}),fe(t,o,{x:r.x,y:r.y+(r.y<e.y?-18:22)},cn)}function ff(t,e,n){let{radius:o,color:i,takerColor:r,progress:s}=e;w(t,e.x,e.y,o,`${i}1c`),me(t,[10,7],()=>k(t,`${i}c0`,1.6)),s>0&&G(t,e,o-5,r,4,s),R(t,e,0,()=>{
j(t,E,{x:14,y:12},Pt,2),w(t,0,0,4,"#9a9d98"),k(t,H,.8);let a=l=>[0,1,2,3,4].map(d=>({x:d*5,y:l+Math.sin(d-n*6)*d*.5}));U(t,[...a(-30),...a(-18).reverse()],i),k(
t,H,.8),j(t,E,{x:0,y:-31},H,1.8)})}function hf(t,e,n){for(let o of e.having("pickup.x")){let i={x:o.get("pickup.x"),y:o.get("pickup.y")},{shape:r,color:s}=o.kind.
traits.look??{};if(r==="salvage"){cf(t,i,n);continue}let a=s||"#3fc463";F(t,.45+Math.sin(n*4)*.15,()=>Y(t,i,22,a)),R(t,i,Math.sin(n*2)*.15,()=>{y(t,0,0,16,14,"#\
f2f4ee",2.5),k(t,H,.9),y(t,0,0,10,3.4,a),r==="repair_kit"&&y(t,0,0,3.4,10,a)})}}var b0="#a9bfd690",ps=class{constructor(e,n,o){this.battle=e;this.camera=n;this.units=o}battle;camera;units;#e;drawGrounded(e){let n=this.#i().filter(({traits:r})=>!r.
flight);for(let r of n)r.entity.remembered||fo(e,r);let{own:o,fading:i}=this.units;o&&G(e,o,D(o.traits.body)+4,"#ffffff50",1);for(let[r,s]of i)F(e,s,()=>this.#n.
draw(e,r,r));for(let r of n)this.#t(e,r);for(let r of this.#o()){let s=kn(r.traits),a={x:r.x+s*tn.x,y:r.y+s*tn.y};this.#n.drawShadow(e,{...r,...a})}}drawAircraft(e){
for(let n of this.#o())this.#t(e,n)}drawPreview(e,n,o){let i=ot(n.traits,this.battle.catalog).map(r=>({mount:r,bearing:n.heading}));F(e,.85,()=>this.#n.draw(e,n,
{team:$e,guns:i,tint:o}))}drawLabels(e){let{battle:n}=this;for(let{entity:o,x:i,y:r,health:s,secondsSinceHurt:a,traits:l,team:d="#e6dfc8"}of this.#i()){if(o.remembered||
o.team<0&&a>1.5)continue;let c=D(l.body),f=r-c-8,h=O(c*1.3,28,70),p=!l.orders&&o.team>=0;if(l.health&&!(p&&s===1)&&(y(e,i,f,h+2,4.4,"#0b1018d0",2),y(e,i-h/2*(1-
s),f,h*s,2.4,d,1)),o.seat<0||l.controls?.escort)continue;let u=n.roster.has(o.seat)?"#ffffff":b(d,.45);fe(e,Te(n,o.seat),{x:i,y:f-5},u,90)}}#t(e,n){n.entity.remembered?
F(e,.55,()=>this.#n.draw(e,n,{...n,tint:b0})):this.#n.draw(e,n,{...n,flash:O(.4-n.secondsSinceHurt*5)});for(let{mount:o,bearing:i,charged:r}of n.guns){if(r===0)
continue;let s=B(Ot(n,o),i,o.weapon.barrel),a=3+O(r/o.weapon.charge)*8;Y(e,s,a*W(1.2,1.5),o.color),Y(e,s,a*.6,"#ffffff")}}get#n(){let{scale:e}=this.camera;return this.#e?.
scale!==e&&(this.#e={scale:e,sprites:Vr(e,this.battle.catalog)}),this.#e.sprites}#o(){return this.#i().filter(({traits:e})=>e.flight)}#i(){return this.units.all.
filter(e=>this.camera.isVisible(e,D(e.traits.body)+48))}};var w0=.07,v0=.15,us=class{constructor(e,n){this.context=e;let{battle:o,view:i,camera:r,sound:s}=e,{terrain:a}=o,l=o.scenery.map(eo);this.#t=o,this.#n=i,this.units=
new cs(o,i),this.orders=new is(o,()=>this.units.all),this.builder=new ns(o,i,l,()=>this.units.all),this.#o=We(r.canvas,{alpha:!1}),this.#i=new Tt(wi,a,l),o.zone&&
this.#i.fillInGradually(),this.#r=new on(a,l),this.#s=new uo(o.scene.map,i),this.#l=new nn(this.#i,r),this.abilities=new Zr(o,()=>this.units.all),this.#e=new ts(
e,this.#l),this.#a=new go(i),this.#d=new ls(o,i,this.#l),this.#m=new ss(o,i,this.#l),this.#f=new ms(r,this.#l,this.#d,n),this.#c=new ps(o,r,this.units),this.#h=
new as(o,i,l),this.#u=new yo(g("minimap"),wi,a,l),this.#g=new hs(o),this.#y=new po(o),i.on("event",d=>{if(this.#f.onEvent(d,this.#y.at),d.name!=="beacon")return;
let{seat:c=-1,x:f=0,y:h=0}=d.values;this.#a.addBeacon(c,{x:f,y:h}),s.chime(880,1320)})}context;units;orders;builder;abilities;#e;#t;#n;#o;#i;#r;#s;#l;#a;#d;#m;#f;#c;#h;#u;#g;#y;#p=0;#b=v0;update(e){
let{camera:n,sound:o,input:i}=this.context;this.#p+=e,this.units.move(e);let{own:r,all:s}=this.units;this.#y.update(r,s),o.listener=this.#y.at;let a=O((r?.guns[0]?.
mount.weapon.range??0)/1300,.25,.5);n.follow(this.#y.at,i.pointer,a,this.#t.terrain,e),r&&this.#w(r)&&this.#h.turnTurrets(r,i.pointer,e),this.#l.particles.update(
e);for(let d of s)this.#f.animate(d,d===r,e);this.#d.update(e);let l=s.filter(({entity:d,traits:c})=>c.sight&&d.team===this.#t.team);xe(this.#t)||this.#r.update(
l,s,e),this.#a.update(e)}draw(e){let{camera:n,input:o}=this.context,{own:i,all:r}=this.units,s=this.#o,a=rs(this.#t,this.#n);this.#i.draw(s,n,e),this.#r.draw(s);
for(let d of a)n.isVisible(d,d.radius)&&ff(s,d,this.#p);this.#e.drawZones(s),Vc(s,this.#t,n,this.#p),mf(s,this.#t,r),this.#a.draw(s),hf(s,this.#n,this.#p),this.
orders.draw(s,o.pointer),this.#c.drawGrounded(s),this.#l.particles.draw(s),this.#m.draw(s,e),this.#d.draw(s),this.#c.drawAircraft(s),this.#c.drawLabels(s),Uc(s,
this.#t,n),this.#g.draw(s,i,r,this.#p),this.#e.drawLabels(s,e);let l=r.filter(({entity:d,traits:c})=>(c.orders||c.walker)&&!xe(this.#t)&&d.team!==this.#t.team);
this.#a.drawEdgeArrows(s,n,l),this.builder.offer!==void 0?this.#v(s,o.pointer):i&&this.#w(i)&&!o.shift&&this.#h.draw(s,i,o.pointer,r),!(this.#p<this.#b)&&(this.#b=
this.#p+w0,this.#u.draw({crowds:this.#t.view.crowds,camera:n,fog:this.#r,exploration:this.#s,signals:this.#a,units:r,own:i,outposts:a,gates:this.#t.zone?.gates??
[]}))}#w(e){return this.#t.watched?!1:ki(e.entity)==="free"||this.context.input.held.some(n=>n!=="scoreboard")}#v(e,n){let{builder:o}=this,i=o.siteAt(n);if(!i)return;
e.beginPath();for(let{x:a,y:l}of o.anchors)e.moveTo(a+o.reach,l),e.arc(a,l,o.reach,0,x);e.fillStyle="#9fdcff24",e.fill();let r=o.placementError(i),s=ot(i.traits,
this.#t.catalog)[0]?.weapon.range??i.traits.sight?.range;s&&me(e,[8,8],()=>G(e,i,s,"#ffffff80",1.2)),this.#c.drawPreview(e,i,r?"#ff4a30a0":"#8cf09a60"),fe(e,r,{
x:i.x,y:i.y+D(i.traits.body)+14},"#ffb4a4")}};var gs=class{constructor(e,n,o){this.battle=e;this.view=n;this.abilities=o}battle;view;abilities;element=m("div","vitals gauges panel");#e=[];update(){let n=[...this.
view.entities.values()].filter(o=>this.#t(o)).flatMap(o=>es(this.view,o));this.element.hidden=n.length===0,n.length!==this.#e.length&&(this.#e=n.map(()=>[m("spa\
n","caption"),m("b",""),m("div","bar")]),this.element.replaceChildren(...this.#e.flat()));for(let[o,[i,r,s]]of this.#e.entries()){let{component:a,title:l="",text:d="",
fraction:c}=n[o]??{},f=this.abilities.all.find(({name:h})=>h===a)?.letter;M(i,f?`${l} (${f})`:l),M(r,d),ae(s,c??0),s.hidden=c===void 0}}#t(e){return e.kind.placedBy?
e.get("controls.driven")!==0:e.seat>=0?e.seat===this.battle.seat:e.team<0||e.team===this.battle.team}};function ys(t,e,n,o){let i=P("card",o,m("kbd","",t<9?String(t+1):""),e,T(n));return i.dataset.kind=n,i}var bs=class{constructor(e,n){this.battle=e;this.builder=n}battle;builder;element=m("div","shop panel");#e=m("b","");#t=m("span","");#n=[];update(e){let{treasury:n,
offers:o,offer:i,full:r}=this.builder;if(this.element.hidden=!e||o.length===0,!n||this.element.hidden)return;this.#n.length===0&&this.#o();let s=n.get("builder.\
funds"),a=n.get("builder.standing"),l=n.kind.traits.builder?.limit??0;M(this.#e,String(s)),M(this.#t,`${a} of ${l} built`);for(let[d,c]of this.#n.entries())c.ariaPressed!==
String(d===i)&&(c.ariaPressed=String(d===i)),c.classList.toggle("dear",s<(o[d]?.cost??0)||r)}#o(){this.#n=this.builder.offers.map(({kind:n,cost:o},i)=>{let r=ys(
i,Co(n,this.battle.catalog),n,()=>this.builder.toggle(i));return r.append(m("b","cost",String(o))),r});let e=m("div","purse",m("span","caption","Funds"),this.#e,
this.#t);this.element.append(e,m("div","cards",...this.#n))}};var ws=class{constructor(e){this.orders=e}orders;element=m("div","squad");#e=[];update(){let{own:e,selected:n}=this.orders,o=e.some(({entity:i})=>!i.get("contro\
ls.driven"))?e:[];(o.length!==this.#e.length||o.some((i,r)=>i!==this.#e[r]?.unit))&&this.#t(o);for(let{unit:i,row:r,task:s,bar:a}of this.#e){let l=ki(i.entity)??
"",d=i.entity.get("controls.driven")?"you":"on its own";M(s,l==="free"?d:l),ae(a,Ve(i.entity)),r.classList.toggle("selected",n.includes(i))}}#t(e){this.#e=e.map(
n=>{let o=m("span",""),i=m("div","bar"),r=P("panel",()=>this.orders.select(n.entity),T(n.entity.kind.name),o,i);return{unit:n,row:r,task:o,bar:i}}),this.element.
replaceChildren(...this.#e.map(({row:n})=>n))}};var pf=({units:t})=>t.own?.guns[0]?.mount.weapon.charge,ks=t=>(e,{kinds:n})=>n.some(({traits:o})=>o.controls&&o[t]),sl=ks("walker"),uf=ks("weapons"),gf=ks("arse\
nal"),k0=ks("orders"),vs=({orders:t})=>t.own.length>1,Ln=({builder:t})=>t.offer!==void 0,C0=[["W A S D","drive",(...t)=>!sl(...t)],["W A S D","walk",sl],["Q E",
"slide sideways",({units:t})=>t.own?.traits.hover?.strafe],["Space","brake",(...t)=>!sl(...t)],["Click","fire",(t,e)=>(uf(t,e)||gf(t,e))&&!pf(t)&&!Ln(t)],["Digi\
ts, wheel","choose a weapon",gf],["Hold click","charge, release to fire",t=>pf(t)&&!Ln(t)],["F","second weapon",({units:t})=>t.own?.guns.some(({mount:e})=>e.trigger===
"alt_fire")],["R","reload",uf],["Right click","order: move or attack",(t,e)=>k0(t,e)&&!Ln(t)],["X","order: stop",vs],["Z","order: as you were",vs],["Shift drag",
"select units",vs],["C","drive another unit",vs],["Digits","build",t=>t.builder.offers.length>0&&!Ln(t)],["Click","place",Ln],["Wheel","turn it",Ln],["Esc","put\
 it back",Ln],["V","change vehicle",(t,{kinds:e})=>e.some(({traits:n})=>(n.spawner?.units.length??0)>1)],["M","world map",(t,{zone:e})=>e],["G","beacon",(t,{kinds:e})=>e.
some(({traits:n})=>n.beacon)]];function yf(t,e){let{abilities:n}=e;return[...C0.filter(([i,,r])=>!n.has(`Key${i}`)&&(!r||r(e,t))).map(([i,r])=>[i,r]),...n.tips]}var bf={tracks:"Turns on the spot.",wheels:"Fast, but steers only while it rolls.",hover:"Slides sideways.",flight:"Flies over everything.",walker:"Walks in eig\
ht directions."},wf=t=>Object.keys(bf).find(e=>t[e]);function M0({weapon:t,ammunition:e}){return t.charge?"hold to charge, release to fire":t.high_arc?"lobs she\
lls over cover":e.missile?"follows the ground and homes":t.burst>1?`${t.burst} shots at a time`:ko(e)?"strikes at once":e.explodes?"explosive shells":"rapid fir\
e"}function x0({weapon:t,ammunition:{shot:e,explodes:n}}){let o=e?.damage??0,i=e?.up_to||(e?.damage??0),r=(t.charge?i:(o+i)/2)+(n?.damage??0),s=Math.ceil(t.magazine/
t.burst);return r*t.magazine/(s*t.charge+(s-1)*t.cooldown+t.reload||1)}function Cs(t,e){let n=e[t]??{},o=ot(n,e);return{Armour:n.health?.points??0,Speed:n[wf(n)??
"tracks"]?.speed??0,Range:o[0]?.weapon.range??0,Firepower:o.reduce((i,r)=>i+x0(r),0)}}function Ms(t,e,n){let o=n[t]??{},i=e.map(a=>Cs(a,n)),r=wf(o),s=ot(o,n).map(
a=>` ${T(a.name)}: ${M0(a)}.`);return Qn(Cs(t,n),i,r?bf[r]:"",...s)}var xs=class{constructor(e,n){this.battle=e;this.view=n;this.element.hidden=!0}battle;view;element=m("div","garage panel");#e=[];#t=m("div","");#n;#o=!1;get isOpen(){
return!this.element.hidden}toggle(){this.#o=!this.#o}choose(e){!this.#e[e]||this.#e[e].hidden||(this.battle.controls.command("choose",{vehicle:e}),this.#o=!1)}get chosen(){
let[e]=this.view.having("spawner.chosen");return e?.kind.traits.spawner?.units[e.get("spawner.chosen")-1]}update(e){let{catalog:n}=this.battle,o=this.view.having(
"spawner.chosen")[0]?.kind.traits.spawner?.units??[];if(this.element.hidden=o.length<2||!(this.#o||e),!this.isOpen)return;this.#e.length===0&&(this.#e=o.map((s,a)=>ys(
a,Co(s,n),s,()=>this.choose(a))),this.element.append(m("span","caption","Your next vehicle"),m("div","cards",...this.#e),this.#t));let i=this.view.having("spawn\
er.locked")[0]?.get("spawner.locked")??0;for(let[s,a]of this.#e.entries())a.hidden=!!(i>>s&1);let r=o.indexOf(this.chosen??"");if(r!==this.#n){this.#n=r;for(let[
s,a]of this.#e.entries())a.ariaPressed=String(s===r);this.#t.replaceChildren(this.chosen?Ms(this.chosen,o,n):"")}}};var vf=()=>({name:m("span","caption"),value:m("b",""),bar:m("div","bar")}),Ps=class{constructor(e,n){this.view=e;this.sounds=n;e.on("event",({name:o,values:{slot:i=0}})=>{
let r={empty:"#f2604a",cooling:"#ffffff"}[o];r&&this.#t[i]?.bar.animate({boxShadow:[`0 0 0 0.25rem ${r}`,"none"]},300)})}view;sounds;element=m("div","vitals pan\
el");#e=vf();#t=[];#n;update(e){if(this.element.hidden=!e||!e.traits.health&&e.guns.length===0,!!e){e!==this.#n&&this.#o(e),M(this.#e.value,String(e.entity.get(
"health.points"))),ae(this.#e.bar,e.health),this.#e.bar.dataset.state=e.health<.35?"low":"sound";for(let{mount:n,name:o,value:i,bar:r}of this.#t){let{ammo:s,state:a,
progress:l}=jr(this.view,e.entity,n),{magazine:d,burst:c}=n.weapon,f=a==="reloading"||a==="charging";r.dataset.state==="reloading"&&a!=="reloading"&&this.sounds.
reloaded(),r.dataset.state=a,M(o,f?a:`${T(n.name)}${n.trigger==="alt_fire"?" (F)":""}`),M(i,`${Math.ceil(s/c)} / ${Math.ceil(d/c)}`),ae(r,f?l:s/d)}}}#o(e){this.#n=
e,this.#t=e.guns.map(({mount:n})=>({...vf(),mount:n})),M(this.#e.name,T(e.entity.kind.name));for(let{mount:n,value:o,bar:i}of this.#t)o.className="ammo",i.style.
setProperty("--rounds",String(Math.ceil(n.weapon.magazine/n.weapon.burst)));this.element.replaceChildren(...[this.#e,...this.#t].flatMap(({name:n,value:o,bar:i})=>[
n,o,i]))}};var Ts=class{constructor({battle:e,view:n,panels:o},i,r){this.stage=i;this.vehiclePicker=new xs(e,n),this.help=new Zt(()=>yf(e,i)),this.arsenal=new bo(e,n),this.#e=
new vo(e,n),this.#t=new gs(e,n,i.abilities),this.#n=new Ps(n,r),this.#o=new ws(i.orders),this.#i=new bs(e,i.builder);let s=[this.#e.element,this.#t.element,this.#o.
element,this.#r],a=m("div","corner",...s,this.#n.element);et(e)&&o.append(this.help.element,a,this.arsenal.element,this.#i.element,this.vehiclePicker.element)}stage;vehiclePicker;help;arsenal;#e;#t;#n;#o;#i;#r=m(
"p","next panel");update(){let{own:e}=this.stage.units;this.vehiclePicker.update(!e),this.help.update(),this.#n.update(e),this.arsenal.update(e?.entity),this.#e.
update(e?.entity),this.#t.update(),this.#o.update(),this.#i.update(!this.vehiclePicker.isOpen);let{chosen:n}=this.vehiclePicker;this.#r.hidden=!e||!n||[e,...this.
stage.orders.own].some(({entity:o})=>o.kind.name===n),M(this.#r,`Next: ${T(n??"")}`)}};var al={drawBackdrop:zm,portraitOf:Co,statsPanelOf:Ms,statsOf:Cs,modeDescriptions:{deathmatch:"The first team to the kill limit wins.",assault:"Lead a squad pas\
t the turrets to the enemy bunker.",defence:"Build turrets together, and outlast every wave.",duel:"One against one, with only what you own.",skirmish:"Two bala\
nced teams, with only what you own.",raid:"Bring supplies, find more, and reach a landing zone alive.",frontier:"Four zones with no end. Haul salvage home. It k\
eeps your place."},open(t){let e=new Qr(t.sound),n=new us(t,e),o=new Ts(t,n,e);return{bindings:Fm(t,n,o),frame(i){n.update(i),n.draw(i),o.update()}}}};var P0=new Map([["tanks",al],["goblins",nm],["cards",xc]]),it=(t="")=>P0.get(t)??al;var kf=860,T0=170,S0=matchMedia("(prefers-reduced-motion: reduce)"),Ss=class{constructor(e){this.canvas=e;this.fit()}canvas;x=0;y=0;scale=1;pixelBudget=3840*2160;zoom=1;spectatorTarget;#e=0;#t={
x:0,y:0};fit(){let e=Math.max(1,innerWidth),n=Math.max(1,innerHeight),o=Math.min(devicePixelRatio,Math.max(1,Math.sqrt(this.pixelBudget/(e*n)))),i=Math.ceil(e*o),
r=Math.ceil(n*o);(i!==this.canvas.width||r!==this.canvas.height)&&Object.assign(this.canvas,{width:i,height:r}),this.scale=Math.max(.5,Math.round(Math.sqrt(i*r)/
kf*this.zoom*32)/32)}get bounds(){let e=this.canvas.width/this.scale/2,n=this.canvas.height/this.scale/2;return{left:this.x-e,right:this.x+e,top:this.y-n,bottom:this.
y+n}}get origin(){return{x:Math.round(this.canvas.width/2-(this.x+this.#t.x)*this.scale),y:Math.round(this.canvas.height/2-(this.y+this.#t.y)*this.scale)}}follow(e,n,o,i,r){
let{left:s,top:a}=this.bounds,l=(d,c,f)=>{let h=Math.min(f/2,this[d]-c-T0);return O(this.spectatorTarget?.[d]??e[d]+(n[d]-this[d])*o,h,f-h)};this.#n({x:l("x",s,
i.width),y:l("y",a,i.height)},r)}#n(e,n){let o=A(this,e)>kf?1:_e(7,n);this.x=ie(this.x,e.x,o),this.y=ie(this.y,e.y,o),this.#e*=1-_e(9,n),this.#t={x:W(-1,1)*this.#e,
y:W(-1,1)*this.#e}}shake(e){S0.matches||(this.#e=O(e,this.#e,6))}isVisible(e,n=0){let{left:o,right:i,top:r,bottom:s}=this.bounds;return e.x>o-n&&e.x<i+n&&e.y>r-
n&&e.y<s+n}toMap(e){let{left:n,right:o,top:i,bottom:r}=this.bounds;return{x:ie(n,o,e.x/innerWidth),y:ie(i,r,e.y/innerHeight)}}applyTransform(e){let{x:n,y:o}=this.
origin;e.setTransform(this.scale,0,0,this.scale,n,o)}};var se=new Ss(g("field")),Cf;function Ci(t=Cf){if(Cf=t,g("title").hidden&&g("hub").hidden)return;let e=it(t?.name??Ud());se.zoom=e.zoom??1,e.drawBackdrop(se,t?.
kinds??{})}addEventListener("resize",()=>Ci());var Mf={mouse:6,touch:24},dl=({target:t})=>t instanceof Element?t.closest("button, a"):null,xf=t=>dl(t)?.hasAttribute("data-repeatable")??!1;function Dn(t){return t.
toggleAttribute("data-repeatable",!0),t}function ll(t){t.preventDefault(),t.stopImmediatePropagation()}function Pf(){let t,e=!1,n=!1,o=!1,i=l=>{l.button===0&&(e=
t!==void 0&&O0(t.press,l),n=t?.onControl??!1,o=xf(l)&&(t?.onRepeatable??!1),t={press:l,onControl:dl(l)!==null,onRepeatable:xf(l)})},r=l=>{l.button===0&&(e||=l.detail>
1,e&&!o&&n&&ll(l))},s=l=>{e&&!o&&l.detail>0&&dl(l)&&ll(l)},a=l=>{l.key==="Enter"&&l.repeat&&ll(l)};addEventListener("pointerdown",i,{capture:!0}),addEventListener(
"mousedown",r,{capture:!0}),addEventListener("click",s,{capture:!0}),addEventListener("keydown",a,{capture:!0})}function O0(t,e){return Math.hypot(e.clientX-t.clientX,
e.clientY-t.clientY)<=(e.pointerType==="touch"?Mf.touch:Mf.mouse)&&e.timeStamp-t.timeStamp<500}var lt=new cr,Tf=yt("muted");function cl(t){Tf.value=t,lt.muted=t,M(g("mute"),t?"Sound off":"Sound on")}cl(Tf.value??!1);Dn(g("mute")).onclick=()=>cl(!lt.muted);
addEventListener("keydown",t=>{!g("hud").hidden&&t.key.toLowerCase()==="m"&&!t.repeat&&cl(!lt.muted)});for(let t of["pointerdown","keydown"])addEventListener(t,
()=>lt.unlock());var ml=yt("link");function fl(t){let e=new URLSearchParams(t.split("#")[1]),n=e.get("team")?.match(/^\d{1,4}$/)?.[0];return{code:e.get("join")??t.trim(),team:n?
Number(n):void 0}}function Sf(){location.hash.startsWith("#join=")&&(ml.value=fl(location.hash),history.replaceState(null,"",location.pathname+location.search))}
Sf();addEventListener("hashchange",Sf);function Of(t,e){let n=()=>{let o=ml.value,{standing:i}=t;!o||!i||(ml.value=void 0,i.code?.toLowerCase()!==o.code.toLowerCase()&&
t.request("enter",o).catch(le))};t.on("standing",n),addEventListener("hashchange",n,{signal:e})}function Os(t,e){let n=`${location.origin}${location.pathname}${location.
search}#join=${t}`,o=[xo("Into the smallest team",n)];e&&e.scene.teams>1&&o.push(xo("Into your team",`${n}&team=${e.team}`));let i=m("p","","Whoever opens a lin\
k takes a seat. The battle's code is ",m("b","",t),".");we("Invite to this battle",i,...o,m("div","actions",P("secondary",ne,"Done")))}function xo(t,e){let n=qe(
{value:e,readOnly:!0,onfocus:()=>n.select()}),o=I("secondary",async()=>{try{await navigator.clipboard.writeText(e)}catch{if(n.select(),!document.execCommand("co\
py"))throw new Be("copy the selected link yourself")}o.replaceChildren("Copied")},"Copy");return m("div","form",m("label","field",m("span","caption",t),n),o)}function Ef(t,e,n){let o=g("carried"),i=m("b","extracting"),r=e.kinds.flatMap(({traits:c})=>c.carrier??[]),s=new Set(r.flatMap(({uses:c=[]})=>c.map(({item:f})=>f))),
a=({name:c,title:f,number:h,count:p})=>{let u=(L,q)=>{let $=P("small",()=>e.controls.command(q,{item:h,count:1}),L);return $.ariaLabel=`${L} ${f}`,$.onmousedown=
pe=>pe.preventDefault(),$},v=m("li","",m("span","",f),m("b","",String(p)));return v.dataset.item=c,v.append(s.has(c)?u("Use","use_item"):m("span","")),v.append(
r.length>0?u("Drop","drop_item"):""),v},l="",d=()=>{let{carried:c}=e;if(l===JSON.stringify(c??null))return;l=JSON.stringify(c??null);let f=c?.items??[];o.hidden=
!c,o.replaceChildren(m("span","caption",c?.at_stake?"Carried, at stake":"Carried"),f.length>0?m("ul","",...f.map(a)):m("span","faint","Nothing"),i)};return d(),
t.on("carried",d,n),()=>{let c=Math.max(0,...e.view.having("carrier.extracts_at").map(h=>h.get("carrier.extracts_at"))),f=c>0?Math.ceil(e.view.secondsUntil(c)):
0;M(i,f>0?`Extracting in ${f} s`:"")}}function Lf({battle:t}){return!!!t?.scene.absence?.lapse_days&&!!(t?.carried?.at_stake&&t.carried.items?.length)}function Df(t,e){let n=()=>{let i=t.battle?.roster.get(t.battle.seat)?.at_stake??!1;g("leave").hidden=i,g("surrender").hidden=!i,g("share").hidden=!t.standing?.
code};n(),t.on("roster",n,e),t.on("standing",n,e),e.addEventListener("abort",ne);let o=()=>Lf(t)&&!t.standing?.code?" You lose all that you carry.":"";g("leave").
onclick=()=>Xe("Leave this battle?",`It goes on without you.${o()}`,"Leave",()=>t.leave()),g("share").onclick=()=>Os(t.standing?.code??"",t.battle),g("surrender").
onclick=()=>Xe("Surrender?",`It counts as a loss, and you earn nothing.${o()}`,"Surrender",()=>t.surrender())}var Bf=["Abusive chat","Offensive name","Spam","Cheating","Spoiling the game","Something else"],E0=Ee.chat-Math.max(...Bf.map(t=>`${t}: `.length));function Af(t,e){
let n,o=Bf.map(a=>{let d=P("",()=>{n=a,document.querySelector("#report .refusal")?.replaceChildren();for(let c of o)c.ariaPressed=String(c===d)},a);return Object.
assign(d,{ariaPressed:"false"})}),r=de({id:"report",label:"Send report",look:"secondary danger"},async({details:a=""})=>{if(!n)throw new Be("choose what happene\
d");let l=a.trim()?`${n}: ${a.trim()}`:n,{repeat:d}=await t.request("report",{player:e.id,reason:l});r.checkVisibility()&&L0(d)},Object.assign(m("div","tabs",...o),
{role:"group",ariaLabel:"What happened"}),Ge("Details, if any",{name:"details",maxLength:E0,autocomplete:"off"}));r.querySelector(":scope > button")?.before(P("\
secondary cancel",ne,"Cancel")),we(`Report ${Wt(e)}`,m("p","faint","Moderators also get this player's recent chat to you, and your last battle together."),r),o[0]?.
focus()}function L0(t){let e=t?"Your earlier report about this player is still waiting for a moderator.":"A moderator will look at it. The player is not told.",
n=P("secondary",ne,"Close");we(t?"Already reported":"Report sent",m("p","",e),m("div","actions",n)),n.focus()}var D0=[A0,R0];function It(t,e){if(!e.name||e.id===t.welcome?.player.id)return ee(e);let n=P("player-button",()=>B0(t,e),ee(e));return n.onmousedown=o=>{o.preventDefault(),
o.stopPropagation()},Object.assign(n,{ariaHasPopup:"dialog"})}function B0(t,e){let n=D0.map(i=>i(t,e)).map(({hint:i,control:r})=>m("div","player-action",m("p","\
faint",i),r)),o=P("secondary",ne,"Close");we(Wt(e),...n,m("div","actions",o)),o.focus()}function A0(t,e){let n=async o=>{try{await t.request(o,{player:e.id})}finally{
ne()}oe(o==="block"?"Blocked. You can undo that under Account.":"Unblocked.")};return t.blocks(e.id)?{hint:"You have blocked this player.",control:I("secondary \
unblock",()=>n("unblock"),"Unblock")}:{hint:"Their chat, requests and invitations stop reaching you, and any friendship ends. They are not told.",control:I("sec\
ondary danger block",()=>n("block"),"Block")}}function R0(t,e){return{hint:"Ask a moderator to look at what they have said or done.",control:P("secondary report",
()=>Af(t,e),"Report")}}var Rf=100,Po=class{constructor(e,n,o,i=[]){this.client=e;this.list=n;this.signal=o;this.labelled=i;o.addEventListener("abort",()=>n.replaceChildren()),e.on("bl\
ocked",()=>this.#n(),o)}client;list;signal;labelled;#e=new Map;#t=0;get lastId(){return[...this.#e.keys()].at(-1)}receive(e){if(!(e.id&&this.#e.has(e.id))){e.id&&
this.#e.set(e.id,e);for(let n of[...this.#e.keys()].slice(0,-Rf))this.#e.delete(n);this.#i(this.#o(e))}}clear(){this.#t++,this.#e.clear(),this.list.replaceChildren()}async loadHistory(e){
let n=this.#t,o=new Set(this.#e.keys()),{lines:i}=await this.client.request("chat_history",{channel:e});if(n===this.#t){let r=[...this.#e].filter(([s])=>!o.has(
s)).map(([,s])=>s);this.clear();for(let s of[...i,...r])this.receive(s)}return[...this.#e.values()]}async send(e,n,o){let i=n.value.trim();n.value="";try{if([...i].
length>Ee.chat)throw new Be(`a line may have at most ${Ee.chat} characters`);i&&await this.client.request("say",{channel:e,text:i,player:o})}catch(r){n.value||=
i,this.#i(m("li","refusal",wt(r)))}}#n(){for(let e of this.list.querySelectorAll("[data-from]"))this.client.blocks(e.dataset.from??"")&&e.remove();for(let[e,{from:n}]of this.#e)
this.client.blocks(n.id)&&this.#e.delete(e)}#o({channel:e,from:n,to:o,text:i,time:r}){let s=n.id===this.client.welcome?.player.id,a=this.labelled.includes(e)?m(
"span","caption",`${T(e)} `):"",l=s&&o?[m("span","faint","To "),It(this.client,o)]:[It(this.client,n)],d=m("li",`${e}${s?" own":""}`,a,...l," ",m("bdi","",i));return d.
dataset.from=n.id,Object.assign(d,{title:r?Ye(r):""})}#i(e){if(this.signal.aborted)return;let{list:n}=this,o=n.scrollHeight-n.scrollTop-n.clientHeight<30;n.append(
e),n.childElementCount>Rf&&n.firstElementChild?.remove(),o&&(n.scrollTop=n.scrollHeight)}};var hl="Tab: to others";function Es(t,e,n){let o=Object.assign(m("label","caption",e),{id:"battle-channel",htmlFor:"battle-line"});return{channel:t,label:o,box:qe(
{id:"battle-line",className:"",placeholder:n,autocomplete:"off"})}}function qf(t,e){let n=new Po(t,g("battle-lines"),e,["team","party","clan","whisper"]),o=g("b\
attle-say"),i=Es("battle","All","Tab: to your team"),r=Es("team","Team",hl),s=Es("party","Party",hl),a=Es("clan","Clan",hl),l=Object.assign(m("button",""),{hidden:!0}),
d=i,c=u=>{d=u,o.replaceChildren(d.label,d.box,l),o.hidden=!1,d.box.focus()},f=()=>{d.box.blur(),o.hidden=!0,o.replaceChildren()};e.addEventListener("abort",f);let h=u=>{
u.channel!=="lobby"&&n.receive(u)};t.on("chat",h,e);let p=u=>{!u.code.endsWith("Enter")||u.repeat||(u.preventDefault(),c(u.shiftKey?r:i))};addEventListener("key\
down",p,{signal:e}),addEventListener("mousedown",f,{signal:e}),o.onmousedown=u=>u.stopPropagation(),o.onkeydown=u=>{if(u.stopPropagation(),u.key==="Escape"&&f(),
u.key!=="Tab")return;u.preventDefault();let v=[i,r,...t.party?.id?[s]:[],...t.profile?.clan_tag?[a]:[]];c(v[v.indexOf(d)+1]??i)},o.onsubmit=u=>{u.preventDefault(),
n.send(d.channel,d.box),f()}}function dt(t,e,...n){M(g("problem"),t),M(g("problem-detail"),e),g("remedies").replaceChildren(...n.map(([o,i],r)=>P(r?"secondary":"primary",()=>i(),o))),Ae("pr\
oblem")}function $f(t,e,n){let{code:o,reason:i,refusal:r}=t;if(o===st.wrongProtocol)dt("This page is out of date","The server runs another version.",["Reload",()=>location.
reload()]);else if(o===st.replaced)dt("Playing elsewhere","Another window or device took over this player.",["Play here",e],["Play as somebody else",n]);else if(o===
st.banned){let s=Ma(r?.message??i,r?.retry_after);dt("This account is banned",s,["Try again",e],["Use another account",n])}else if(o===st.kicked)dt("Removed by \
an operator",i,["Come back",e]);else if(r){let s=r.code==="unavailable"?"The server is busy":"Not signed in";dt(s,Vn(r),["Try again",e])}else dt("Connection los\
t",wn(t),["Reconnect",e])}var If="http://www.w3.org/2000/svg",q0=350,$0={grass:"#5d8f45",dirt:"#8a6c45",sand:"#d2b673",rock:"#85857f",snow:"#e6edf3",mud:"#55502f"};function zf(t,e){let n=g(
"world-map"),o=()=>{n.hidden=!n.hidden||!t.battle?.zone},i,r=()=>{let{battle:s}=t;g("show-world").hidden=!s?.zone,n.replaceChildren(...s?.zone?I0(s,s.zone):[]),
s?.zone&&s.zone.name!==i&&(Re(s.zone.title),g("field").animate({opacity:[.1,1]},q0)),i=s?.zone?.name};r(),t.on("battle",r,e),t.on("gateRefused",({message:s})=>oe(
De(s)),e),g("show-world").onclick=o,n.onclick=o,Kn(e)("keydown",({code:s,repeat:a,ctrlKey:l,metaKey:d,altKey:c})=>{!(a||l||d||c)&&(s==="KeyM"||s==="Escape"&&!n.
hidden)&&o()}),e.addEventListener("abort",()=>{n.hidden=!0})}function I0(t,e){let n=t.scene.world?.zones??[],o=Math.max(...n.map(({column:s})=>s))+1,i=Math.max(
...n.map(({row:s})=>s))+1,r=m("div","chart",z0(n,e,o,i));return r.style.setProperty("--columns",String(o)),r.style.setProperty("--rows",String(i)),r.append(...n.
map(s=>F0(s,e))),[m("h3","","World map"),r]}function z0(t,e,n,o){let i=document.createElementNS(If,"svg");return i.setAttribute("viewBox",`-0.5 -0.5 ${n} ${o}`),
i.setAttribute("preserveAspectRatio","none"),t.forEach((r,s)=>{for(let a of t.slice(s+1).filter(l=>Ff(r,l))){let l=document.createElementNS(If,"path");l.setAttribute(
"d",`M${r.column} ${r.row}L${a.column} ${a.row}`),l.classList.toggle("near",r===e||a===e),i.append(l)}}),i}var Ff=(t,e)=>t.gates?.find(n=>n.to===e.name);function F0(t,e){
let n=m("div",t===e?"zone here":"zone",m("b","",t.title));return n.style.gridArea=`${t.row+1} / ${t.column+1}`,n.style.setProperty("--ground",$0[t.texture??""]??
"#85857f"),n.append(m("p","",t.description??"")),t===e?n.append(m("i","","You are here")):Ff(e,t)&&n.append(m("i","","Through a gate from here")),n}var zt="balance",Nf=(t,e)=>t&&Object.hasOwn(t,e)?t[e]:void 0,Mi=(t,e)=>Nf(t,e)??0,Fe=(t,e)=>{let n=Nf(t,e);return n&&n!==e?n:T(e)};function mn({currencies:t,items:e,
counted_items:n,bundles:o,loot:i}){let r=[t,e,n,o,i].flatMap(s=>s??[]);return Object.fromEntries(r.map(({name:s,title:a})=>[s,a]))}function Ft(t,e,n){return!e||
e===zt?ue(t):m("span","quantity",`${t.toLocaleString("en")} ${Fe(n,e)}`)}var Hf=t=>t.flatMap((e,n)=>n>0?[", ",e]:[e]),Bn=(t,e)=>Hf(Object.entries(t??{}).map(([n,
o])=>Ft(o,n,e)));function xi(t,e){let n=Object.entries(t).map(([o,i])=>m("span",i<0?"loss":"gain",`${Qi(i)} ${Fe(e,o)}`));return Hf(n)}function fn(t,e,n){let o=Bn(
e,n);return o.length>0?[t,...o]:[]}var Ls=t=>new URL(t,location.href).href.replace(/^http/,"ws");var pl=[25,50,100,200,400,800],jf=5,N0=250,H0="Drag or WASD: look round \xB7 Click a unit: follow \xB7 Wheel: zoom \xB7 Tab: scores";function ul(t,e,n){return Object.
assign(document.createElement(t),{id:e,ariaLabel:n})}var Ds=class{constructor(e,n,o,i){this.viewer=e;this.spectatorCamera=n;let{leave:r,linkTo:s}=o,a=P("small r\
eplay",()=>this.#P(s?.(e.showing?.battle??"")??""),"Share");a.hidden=!s,this.#o.append(...pl.map(l=>new Option(`${l/100}\xD7`,String(l)))),this.#l=m("div","pane\
l",m("div","replay",this.#e,this.#n,this.#t,this.#o),m("div","",m("b","live","Live"),this.#i,this.#r,a,m("small","",H0))),this.#l.id="watch-bar",g("hud").append(
this.#l,this.#s);for(let l of["share","surrender"])g(l).hidden=!0;Object.assign(g("leave"),{hidden:!r,onclick:r??null}),this.#h(i),e.on("showing",l=>this.#v(l)),
e.on("roster",()=>this.#k()),e.on("refused",()=>{this.#a=void 0}),e.on("paused",({paused:l,message:d=""})=>this.#C(l&&"Paused",De(d))),e.on("ended",l=>this.#x(l,
P("primary",o.replay,"Watch the replay"))),i.addEventListener("abort",()=>{clearTimeout(this.#d),ne(),this.#l.remove(),this.#s.remove(),delete g("hud").dataset.
watching})}viewer;spectatorCamera;#e=Object.assign(Dn(P("",()=>this.#y())),{id:"watch-toggle"});#t=Object.assign(m("span",""),{id:"watch-time"});#n=Object.assign(
ul("input","watch-seek","Time"),{type:"range"});#o=ul("select","watch-speed","Speed");#i=ul("select","watch-side","Watch as");#r=Object.assign(Dn(P("small",()=>this.
spectatorCamera.followNext())),{id:"watch-follow",title:"Follow the next player (N)"});#s=Object.assign(m("div","panel"),{id:"watch-verdict",hidden:!0});#l;#a;#d;#m=!1;#f=!1;#c="";get wantsScoreboard(){
return this.#f||this.#s.classList.contains("final")}update(e){let{showing:n,battle:o}=this.viewer;if(!n||!o)return;let i=this.#a??(e||n.tick),r=(a=0)=>Je(Math.floor(
(a-(n.first??0))*o.scene.tick_ms/1e3));this.#m||(this.#n.valueAsNumber=i),M(this.#t,`${r(i)} / ${r(n.last)}`);let{followed:s}=this.spectatorCamera;M(this.#r,s?`\
Following ${s}`:"Free camera")}#h(e){let{viewer:n}=this;this.#n.oninput=()=>this.#w(this.#n.valueAsNumber),this.#n.onpointerdown=()=>{this.#m=!0},this.#n.onlostpointercapture=
()=>{this.#m=!1},this.#o.onchange=()=>n.cue({speed:Number(this.#o.value)}),this.#i.onchange=()=>n.cue(JSON.parse(this.#i.value));for(let i of["change","pointeru\
p"])this.#l.addEventListener(i,({target:r})=>{r instanceof HTMLElement&&(i==="change"||r.tagName!=="SELECT")&&r.blur()});addEventListener("keydown",i=>this.#u(i),
{signal:e});let o=()=>{this.#f=!1};for(let i of["keyup","blur"])addEventListener(i,o,{signal:e})}#u(e){let o={Space:()=>{e.repeat||this.#y()},ArrowLeft:()=>this.#b(
-jf),ArrowRight:()=>this.#b(jf),ArrowUp:()=>{e.repeat||this.#p(1)},ArrowDown:()=>{e.repeat||this.#p(-1)},KeyN:()=>this.spectatorCamera.followNext(),Tab:()=>{this.#f=
!0}}[e.code];!o||e.target!==document.body||e.ctrlKey||e.metaKey||e.altKey||(e.preventDefault(),o())}get#g(){return this.viewer.showing?.live?void 0:this.viewer.
showing}#y(){let e=this.#g;e&&this.viewer.cue({paused:!e.paused,...e.tick===e.last&&{tick:e.first}})}#p(e){let n=this.#g&&pl[pl.indexOf(this.#g.speed)+e];n&&this.
viewer.cue({speed:n})}#b(e){let n=this.viewer.battle?.scene.tick_ms;!this.#g||!n||(this.#n.valueAsNumber+=Math.round(e*1e3/n),this.#w(this.#n.valueAsNumber))}#w(e){
this.#a=e,!this.#d&&(this.viewer.cue({tick:e}),this.#d=setTimeout(()=>{this.#d=void 0,this.#a!==void 0&&this.#a!==e&&this.#w(this.#a)},N0))}#v(e){let{live:n,first:o,
last:i,tick:r,paused:s,speed:a,seat:l,ending:d}=e;r===this.#a&&(this.#a=void 0),g("hud").dataset.watching=`${n?"live":"replay"} ${l<0?"team":"seat"}`,Object.assign(
this.#n,{min:o??0,max:i??0});let c=s?"Play":"Pause";this.#e.dataset.does=c,this.#e.title=c,this.#e.ariaLabel=c,this.#o.value=String(a),this.#k(),d&&r===i?this.#x(
d):n||this.#C(!1)}#k(){let{showing:e,battle:n}=this.viewer;if(!e||!n)return;let o=[...e.teams.map(i=>[_f(n,i),JSON.stringify({team:i})]),...(e.seats??[]).map(i=>[
`Seat of ${Te(n,i)}`,JSON.stringify({seat:i})])];o.join()!==this.#c&&this.#i.replaceChildren(...o.map(([i,r])=>new Option(i,r))),this.#c=o.join(),this.#i.value=
JSON.stringify(e.seat<0?{team:e.team}:{seat:e.seat}),this.#i.disabled=o.length<2}#x({result:e,message:n=""},...o){let{battle:i}=this.viewer,r=i&&e&&e.winner>=0&&
`${_f(i,e.winner)} won`,s=n?De(n):e?.explanation??"";this.#C(r||(e?"Draw":"Battle stopped"),s,...o),this.#s.classList.add("final")}#C(e,...n){this.#s.hidden=!e,
this.#s.classList.remove("final"),this.#s.replaceChildren(m("b","",e||""),...n)}#P(e){we("Share this replay",m("p","","Whoever opens the link and signs in can w\
atch it, as any side."),xo("Link",e),m("div","actions",P("secondary",ne,"Done")))}};function _f(t,e){if(e===-1)return"All-seeing";if(e>=t.scene.teams)return"The\
 attackers";if(pt(t.scene))return Te(t,e);let[n,...o]=[...t.roster.values()].filter(({seat:r})=>t.teamOf(r)===e);if(!n)return`Team ${e+1}`;let i=o.length>0?` +${o.
length}`:"";return`Team ${e+1} (${n.name}${i})`}var Pi=.1,j0=1;function Bs(t,e,n){Object.assign(window,{foglinePicture:t});let o=performance.now();function i(r){if(e.aborted)return;requestAnimationFrame(i);let s=(r-
o)/1e3;o=r,n(s>j0?s:O(s,0,Pi),r)}Ae("battle"),requestAnimationFrame(i)}var As=["kills","deaths","damage"],Gf="record.";function To(t){let e=[],n=[];for(let o of t.entities.values()){o.has("score.points")&&(e[o.team]=o.get("score.po\
ints"));let i=[...o.kind.slots.keys()].filter(r=>r.startsWith(Gf));i.length!==0&&(n[o.seat]=Object.fromEntries(i.map(r=>[r.slice(Gf.length),o.get(r)])))}return{
scores:e,seats:n}}var Ti=(t,e)=>1+(t??[]).filter(n=>n>(t?.[e]??0)).length,gl=(t,e,n)=>m("tr",e,...n.map(o=>m(t,"",o)));function Rs(t,{scores:e,seats:n,titles:o=[]},i){
let r=_0(n),s=(h,p="")=>n?.[h]?.[p]??0,a=t.scene.parameters?.bots!=="off"&&!t.scene.absence?.lapse_days,l=Array.from({length:t.scene.seats},(h,p)=>p).filter(h=>a||
t.roster.has(h)||s(h,"deaths")>0).sort((h,p)=>s(p,r[0])-s(h,r[0])),d=h=>{let p=t.roster.get(h),u=i&&p?.player&&p.name&&h!==t.seat?It(i,{id:p.player,name:p.name,
clan_tag:p.clan_tag}):Te(t,h);return p?.forfeited||s(h,"forfeited")?m("span","",u," (gave up)"):p?.away?m("span","",u," (away)"):u},c=[...r.map(T),...o.length>0?
["Titles"]:[]],f=(h,...p)=>{let u=o.filter($=>$.seat===h).map(({title:$,description:pe})=>Object.assign(m("span","tag",$),{title:pe??""})),v=r.map($=>String(s(h,
$))),L=t.roster.has(h)?"":"bot",q=h===t.seat?"own":L;return gl("td",q,[...p,...v,...o.length>0?[m("div","titles",...u)]:[]])};if(pt(t.scene)){let h=u=>e?.[u]??0,
p=l.sort((u,v)=>h(v)-h(u)).map(u=>{let v=ht(m("b","place",String(Ti(e,u))),Xn(t,u));return f(u,m("span","",v,d(u)),m("b","",String(h(u))))});return[m("table","e\
veryone",gl("th","",["Player","Score",...c]),...p)]}return vn(t).map(h=>{let p=l.filter(L=>t.teamOf(L)===h).map(L=>f(L,d(L))),u=m("caption","",ut(t,h),m("b","",
String(e?.[h]??0))),v=m("table","",u,gl("th","",["Player",...c]),...p);return ht(v,Pe(t,h))})}function _0(t){let e=new Set(t?.flatMap(o=>Object.keys(o??{})));e.
delete("forfeited");let n=o=>As.includes(o)?As.indexOf(o):As.length;return[...e].filter(o=>As.includes(o)||t?.some(i=>i?.[o])).sort((o,i)=>n(o)-n(i))}function Wf(t,{
titles:e=[]}){return e.filter(({seat:n})=>n===t.seat).map(({title:n,description:o=""})=>m("div","panel",m("b","",n),o))}var G0=12,qs=class{constructor(e,n,o){this.battle=e;this.view=n;this.sound=o;n.on("tick",()=>{n.cut&&(this.#n=void 0,this.#o=[],this.#i=0)});let i=Array.from({length:e.
scene.unseated_teams??0},(l,d)=>e.scene.teams+d),r=pt(e.scene)?vn(e).slice(0,2):[...vn(e),...i];this.#e=r.map(l=>({team:l,name:m("span","caption",ut(e,l)),value:m(
"b",""),bar:m("div","bar")}));let[s="",...a]=this.#e.map(({team:l,name:d,value:c,bar:f})=>ht(m("div","score",d,c,f),Pe(e,l)));g("scores").replaceChildren(s,g("c\
lock"),...a)}battle;view;sound;#e;#t="";#n;#o=[];#i=0;#r=Number.NEGATIVE_INFINITY;update(){let{view:e}=this,[n]=e.having("match.ends_at"),[o]=e.having("waves.wa\
ve"),i=n?.get("match.ends_at"),r=n?.get("match.score_limit");M(g("time"),i?Je(e.secondsUntil(i)):"\u221E"),pt(this.battle.scene)&&this.#l();for(let{team:d,name:c,
value:f,bar:h}of this.#e){let u=e.having("score.points").find(q=>q.team===d)?.get("score.points")??0,v=this.#a(d),L=d>=this.battle.scene.teams;h.parentElement?.
toggleAttribute("hidden",L&&!o),o&&L?(M(c,"Wave"),M(f,`${o.get("waves.wave")} / ${o.get("waves.total")}`),ae(h,o.get("waves.wave")/o.get("waves.total",1))):v!==
void 0?(M(c,`${this.#s(d)} base`),M(f,`${Math.ceil(v*100)}%`),ae(h,v)):(M(f,String(u)),ae(h,r?u/r:0))}let s=this.#a(this.battle.team),a="";o?a="Hold the base":s!==
void 0?a="Destroy their base":r&&(a=`First to ${r}`),a&&a!==this.#t&&Re(a),this.#t=a;let l=a;o?l=this.#m(o):s!==void 0&&(l=this.#d()),M(g("goal"),l),this.#f(),this.#c(
s??0)}#s(e){return xe(this.battle)?ut(this.battle,e):e===this.battle.team?"Our":"Their"}#l(){let{battle:e}=this,{scores:n}=To(this.view),o=vn(e).sort((r,s)=>(n?.[s]??
0)-(n?.[r]??0)),i=xe(e)?o:[e.team,...o.filter(r=>r!==e.team)];for(let[r,s]of this.#e.entries())s.team=i[r]??s.team,M(s.name,`${Gt(Ti(n,s.team))} \xB7 ${ut(e,s.team)}`),
s.name.parentElement&&ht(s.name.parentElement,Pe(e,s.team))}#a(e){let n=this.view.having("garrison.fallen").find(r=>r.team===e),o=n?.kind.traits.garrison?.base??
"";if(!n||!this.battle.catalog[o]?.health)return;if(n.get("garrison.fallen"))return 0;let i=this.view.having("health.points").find(r=>r.team===e&&r.kind.name===
o);return i?Ve(i):1}#d(){let e=this.view.having("score.points"),n=vn(this.battle).map(i=>e.find(r=>r.team===i)?.get("score.points")),o=new Set(n).size===1&&it(this.
battle.scene.game).tieBreak;return o?`${n.join(" : ")} \xB7 ${o}`:`Points ${n.join(" : ")}`}#m(e){let n=e.get("waves.wave"),o=e.get("waves.alive"),i=e.get("wave\
s.next_at");return n>(this.#n??n)&&(Re(n===e.get("waves.total")?"The last wave":`Wave ${n}`),this.sound.chime(392,311,262)),this.#n=n,o||!i?`${o} attacking`:`Ne\
xt wave in ${Je(this.view.secondsUntil(i))}`}#f(){let e=rs(this.battle,this.view),n=e.map(({holder:o})=>o);if(!(n.join()===this.#o.join()&&g("outposts").childElementCount===
n.length)){for(let[o,i]of this.#o.entries()){if(xe(this.battle)||i===n[o]||![i,n[o]].includes(this.battle.team))continue;let r=i!==this.battle.team;Re(r?"Outpos\
t taken":"Outpost lost"),this.sound.chime(...r?[440,660]:[440,330])}this.#o=n,g("outposts").replaceChildren(...e.map(({color:o})=>ht(m("i",""),o)))}}#c(e){e<this.#i&&
-this.view.secondsUntil(this.#r)>G0&&(this.#r=this.view.tick,Re("Our base is under attack"),this.sound.chime(622,440,622,440)),this.#i=e}};var W0=5,V0=7e3,So=class{constructor(e,n,o,i){this.battle=e;this.view=n;this.sound=o;this.client=i;this.#e=new qs(e,n,o),g("feed").replaceChildren(),M(g("fate"),
"Get ready"),n.on("event",r=>this.#o(r))}battle;view;sound;client;#e;#t="";update(e,n){let{view:o}=this;M(g("ping"),e===void 0?"":`${e} ms`),this.#e.update(),this.#n(
n);let i=o.having("controls.driven").some(s=>s.get("controls.driven")),r=o.having("spawner.respawn_at")[0]?.get("spawner.respawn_at");g("respawn").toggleAttribute(
"hidden",i||!r),M(g("countdown"),`Back in ${Math.max(1,Math.ceil(o.secondsUntil(r??0)))}`)}#n(e){if(g("scoreboard").toggleAttribute("hidden",!e),!e||g("scoreboa\
rd").querySelector(".player-button:hover"))return;let n=To(this.view),o=JSON.stringify([n,...this.battle.roster]);o!==this.#t&&g("scoreboard").replaceChildren(...Rs(
this.battle,n,this.client)),this.#t=o}#o({name:e,values:{killer:n=-1,victim:o=-1,reason:i=0,amount:r=0,count:s=0}}){(e==="hurt"||e==="killed")&&it(this.battle.scene.
game).hasExpendableUnits||(e==="hurt"&&g("wound").animate({opacity:[Math.min(1,.3+r/120),0]},450),e==="killed"&&o>=0&&this.#i(n,o),e==="banked"&&(Re(`${s} banke\
d`),this.sound.chime(523,659,784,1047)),!(e!=="place_refused"&&e!=="order_refused")&&(Re((e==="place_refused"?Ym:Qm)[i]??"Refused"),this.sound.buzz()))}#i(e,n){
let{battle:o}=this,i=e<0||e===n,r=c=>ht(m("b","",Te(o,c)),Xn(o,c)),{killVerb:s="destroyed"}=it(o.scene.game),a=i?[r(n),` was ${s}`]:[r(e),` ${s} `,r(n)],l=m("li",
e===o.seat||n===o.seat?"own":"",...a),d=g("feed");d.append(l),d.childElementCount>W0&&d.firstElementChild?.remove(),setTimeout(()=>l.remove(),V0),n===o.seat?M(g(
"fate"),T(s)+(i?"":` by ${Te(o,e)}`)):e===o.seat&&(Re(`${Te(o,n)} ${s}`),this.sound.chime(523,659,784))}};function Vf(t,e,n,o,i){let r=t.playback(e),s=g("panels");s.replaceChildren();let a=new co({battle:e},se,g("minimap"),AbortSignal.abort()),l=it(e.scene.game),d=()=>{
se.zoom=(l.zoom??1)*n.zoom};d();let c=l.open({battle:e,view:r,camera:se,sound:lt,input:a,panels:s}),f=new So(e,r,lt);n.attach(e,r),Bs(r,i,h=>{let p=t.showing?.paused?
1:(t.showing?.speed??100)/100;d(),se.fit(),lt.listener=se,r.advance(),n.update(),c.frame(Math.min(h*p,Math.max(h,Pi))),f.update(void 0,o.wantsScoreboard),o.update(
r.frame.tick)})}var Kf={KeyW:{x:0,y:-1},KeyA:{x:-1,y:0},KeyS:{x:0,y:1},KeyD:{x:1,y:0}},U0=110,K0=40,Y0=4,yl=[.5,.7,1,1.4],J0=150,$s=class{zoom=1;#e;#t;#n;#o;#i=new Set;#r;#s=0;constructor(e){
let n=Kn(e);n("keydown",({code:o,ctrlKey:i,metaKey:r,altKey:s})=>{o in Kf&&!i&&!r&&!s&&this.#i.add(o)}),n("keyup",({code:o})=>this.#i.delete(o)),n("blur",()=>this.#i.
clear()),n("pointerdown",o=>this.#f(o)),n("pointermove",o=>this.#c(o)),n("pointerup",o=>this.#h(o)),n("wheel",({deltaY:o,target:i})=>{i===se.canvas&&this.#u(-Math.
sign(o))}),e.addEventListener("abort",()=>{se.spectatorTarget=void 0})}get followed(){let e=this.#n??-2;return this.#e&&e>=0?Te(this.#e,e):this.#o&&T(this.#o.kind.
name)}attach(e,n){let o=this.#e;(e.team!==o?.team||e.seat!==o.seat)&&(this.#n=void 0,se.spectatorTarget=void 0),this.#e=e,this.#t=n,this.#o=void 0}update(){let e=[
...this.#i].flatMap(n=>Kf[n]??[]);if(e.length>0){let n=o=>se[o]+e.reduce((i,r)=>i+r[o]*U0,0);this.#m({x:n("x"),y:n("y")})}if(this.#n??=this.#d(),!this.#o||this.#t?.
entities.get(this.#o.id)!==this.#o){let n=this.#l.filter(({seat:o})=>o>=0&&o===this.#n);this.#o=n.find(o=>o.get("controls.driven"))??n.find(o=>o.kind.traits.controls)??
n[0]}this.#o&&(se.spectatorTarget=tt(this.#o))}followNext(){let e=this.#a;this.#n=e.find(n=>n>(this.#n??-2))??e[0],this.#o=void 0}get#l(){return this.#t?.having(
"body.x").filter(e=>!e.remembered)??[]}get#a(){return this.#l.flatMap(({seat:e})=>e<0?[]:e).sort((e,n)=>e-n)}#d(){let e=this.#e;if(!e)return;let n=({seat:i,team:r})=>et(
e)?i===e.seat:i>=0&&(xe(e)||r===e.team),o=this.#l.filter(i=>i.kind.traits.controls&&n(i)).map(({seat:i})=>i);return o.find(i=>e.roster.has(i))??o[0]}#m(e){this.#n=
-2,this.#o=void 0,se.spectatorTarget=e}#f({target:e,offsetX:n,offsetY:o,clientX:i,clientY:r}){let s=g("minimap"),a=this.#e?.terrain;e===se.canvas&&(this.#r={from:{
x:i,y:r},moved:!1}),!(e!==s||!a)&&this.#m({x:n/s.clientWidth*a.width,y:o/s.clientHeight*a.height})}#c({clientX:e,clientY:n}){let o=this.#r;if(!o||!o.moved&&A(o.
from,{x:e,y:n})<Y0)return;let i=se.toMap(o.from),r=se.toMap({x:e,y:n});se.x+=i.x-r.x,se.y+=i.y-r.y,this.#m({x:se.x,y:se.y}),this.#r={from:{x:e,y:n},moved:!0}}#h({
clientX:e,clientY:n}){let o=this.#r?.moved===!1;if(this.#r=void 0,!o)return;let i=s=>A(tt(s),se.toMap({x:e,y:n})),[r]=this.#l.sort((s,a)=>i(s)-i(a));r&&i(r)<K0&&
(this.#n=r.seat,this.#o=r)}#u(e){performance.now()-this.#s<J0||(this.#s=performance.now(),this.zoom=yl[O(yl.indexOf(this.zoom)+e,0,yl.length-1)]??1)}};var Q0=4,Z0=500;function bl(t,e){let n=new AbortController,o=0;e.addEventListener("abort",()=>n.abort());function i(l,d){n.abort();let c=t.leave?[["Back",t.leave]]:
[];dt("Cannot watch",l,...c,["Try again",()=>s(d)])}function r(l,d){let{refusal:c,code:f}=l;c||f!==1001&&f!==1006||o===Q0?i(wn(l),d):(setTimeout(()=>s(d),Z0*2**
o),o++)}async function s(l){if(e.aborted)return;n.abort(),n=new AbortController;let{signal:d}=n;Ae("opening");try{let c=await t.ticket();d.aborted||a(c,l,d)}catch(c){
if(!(c instanceof Le))throw c;d.aborted||i(wt(c),l)}}function a(l,d,c){let f=new Go({url:Ls("watch"),ticket:l,cue:d});Object.assign(window,{viewer:f});let h=new $s(
c),p=new Ds(f,h,{...t,replay:()=>s({})},c),u=new AbortController;c.addEventListener("abort",()=>{f.close(),u.abort()}),f.on("battle",v=>{o=0,u.abort(),u=new AbortController,
Vf(f,v,h,p,u.signal)}),f.on("refused",v=>le(new Le(v))),f.on("closed",v=>r(v,X0(f)??d))}s({})}function X0({showing:t,battle:e}){if(!t)return;let{live:n,team:o,seat:i,
speed:r,paused:s}=t;return n?{team:o}:{team:o,seat:i,speed:r,paused:s,tick:e?.view.frame.tick||t.tick}}var wl=yt("watch"),vl=(t,e)=>`#${t}=${encodeURIComponent(e)}`,zs=t=>new URLSearchParams(location.hash.slice(1)).get(t),Fs=(t,e)=>Object.assign(m("a","watch","Wa\
tch"),{href:vl(t,e)});function Yf(t){location.hash=vl("replay",t)}function Jf(){let t=["replay","friend"].find(zs);return t?(wl.value={way:t,id:zs(t)??""},history.
replaceState(null,"",location.pathname+location.search),!0):!1}var Is=zs("ticket"),Qf=new EventTarget;Jf();addEventListener("hashchange",()=>{if(zs("ticket")!==
Is){location.reload();return}Jf()&&Qf.dispatchEvent(new Event("link"))});function Zf(){return Is&&bl({ticket:async()=>Is},new AbortController().signal),!!Is}function Xf(t,e,n){
let o,i=()=>{o?.abort(),o=void 0,wl.value=void 0},r=()=>{let s=wl.value;if(!s||!t.standing)return;if(t.standing.state==="in_battle"){i(),oe("Leave your battle b\
efore you watch another.");return}let a=s.way==="friend"?{player:s.id}:{battle:s.id},l=async()=>{let{ticket:c,battle:f}=await t.request("watch",a);return a={battle:f},
c},d=()=>{i(),e()};o?.abort(),o=new AbortController,bl({ticket:l,leave:d,linkTo:c=>new URL(vl("replay",c),location.href).href},o.signal)};t.on("standing",()=>{o||
r()}),t.on("battle",i),Qf.addEventListener("link",r,{signal:n}),n.addEventListener("abort",()=>{o&&i()})}var An=(t,e,n)=>m("div","",m("span","caption",t),m("b","",e),m("span","faint",n)),Eo=t=>m("span",t<0?"loss":"gain",Qi(t));function eh(t,e={}){if(t.unpaid==="pri\
vate")return[Oo(nh)];let{amount:n,earnings:o=[],balance:i,quest:r,item:s}=t,a=o.map(d=>`${T(d.for)} ${d.amount}`).join(" \xB7 "),l=[An("Earned",ue(n),a),An("Bal\
ance",ue(i),"")];for(let[d,c]of Object.entries({...t.currencies,...t.items}))l.push(An(Fe(e.goods,d),Eo(c),""));if(t.brought||t.kept){let d=c=>ey(c,e.goods);l.push(
An("Brought home",d(t.kept),`You took in: ${d(t.brought).toLowerCase()}`))}return t.rated&&l.push(An("New rating",String(t.rating),Eo(t.rating_change??0))),r&&l.
push(An("Quest",t.completed?"Completed":"Not completed",e.quest??"")),s&&l.push(An("Prize",Fe(e.goods,s),"")),t.unpaid&&l.push(Oo(ty(t))),t.spared&&l.push(Oo("A\
 server fault kept your side from playing, so this costs you no rating.")),l}function ey(t,e){return Object.entries(t??{}).map(([o,i])=>`${Fe(e,o)} \xD7 ${i}`).
join(" \xB7 ")||"Nothing"}var th="Giving up earns nothing.",nh="A private battle pays nothing and changes no rating.",Oo=t=>m("p","unpaid",t);function ty({unpaid:t,
seconds:e,least_seconds:n=0}){let o=Yo(n),i=Yo(Math.min(e,n-1));return{forfeit:th,left:"You left before the end, which earns nothing and costs nothing.",no_opponent:"\
With bots off, a battle pays only if another person plays against you.",short_battle:`This battle was too short to pay. It must last at least ${o}.`,short_stay:`\
You played for ${i}, and it takes at least ${o} to be paid.`,idle:"You pressed no key and gave no order, so this battle pays nothing.",no_reward:"This mode pays\
 nothing for this outcome.",inventory_full:"You had no room for some of the items that you earned.",wallet_full:"Your wallet is full, so it could not take all t\
hat you earned."}[t??""]??"This battle pays nothing."}function oh({reason:t,result:e},n=!1){return n?[Oo(nh)]:t==="forfeited"?[Oo(th)]:e||t==="settled"?[]:[Oo("\
A battle that is stopped pays nothing and changes no rating.")]}function ih(t,e,n,{standing:o,reward:i,titles:r,isPrivate:s}){let{result:a,reason:l,message:d}=n,c=oy(e,n,i);M(g("verdict"),c),g("verdict").dataset.verdict=c;let h=a?
ry(e,a):l==="settled"?"The battle goes on without you":"";M(g("verdict-detail"),d?De(d):h),M(g("verdict-explanation"),a?.explanation??""),g("verdict-explanation").
hidden=!a?.explanation,g("replay").hidden=l!=="finished"&&l!=="stopped",g("replay").onclick=()=>Yf(e.id),g("honours").replaceChildren(...a?Wf(e,a):[]);let p=a??
o;g("results").replaceChildren(...p?Rs(e,p,t):[]),g("results").hidden=!p,g("reward").replaceChildren(...i?eh(i,r):oh(n,s)),Ae("result")}var ny={win:"Victory",draw:"\
Draw",loss:"Defeat"};function oy(t,{result:e,reason:n},o){return o?.outcome==="late"?"Battle over":n==="settled"?ny[o?.outcome??""]??"Out of the battle":e?iy(t,
e):n==="forfeited"?"Surrendered":"Battle stopped"}function iy(t,{winner:e,tied:n,scores:o}){if(xe(t))return e<0?"Draw":"Battle over";if(e===t.team)return"Victor\
y";if(e<0&&(n?.includes(t.team)??!0))return"Draw";let i=Ti(o,t.team);return pt(t.scene)&&i>1?`${Gt(i)} place`:"Defeat"}function ry(t,{winner:e,tied:n}){if(n)return`${new Intl.
ListFormat("en").format(n.map(i=>ut(t,i)))} tie for first`;if(e<0)return"";let o=ut(t,e);return pt(t.scene)?`${o} wins`:`${o} ${e<t.scene.teams?"hold":"take"} t\
he field`}var rh=new _("last-battle"),sh=()=>!g("verdict").closest("[data-screen]")?.hidden,Ns=class{constructor(e,n){this.client=e;e.on("battle",i=>this.#n(i)),e.on("ros\
ter",i=>this.#n(i)),e.on("standing",()=>{e.battle&&this.#n(e.battle)}),e.on("reward",i=>this.#o(i));let o=()=>{this.#e?.ended&&!sh()&&this.#t(void 0)};addEventListener(
"pagehide",o,{signal:n})}client;#e=rh.value;show(e,n){let o=this.#e;return o?.id!==e.battle||o.player!==this.client.welcome?.player.id?!1:(this.#t({...o,ended:e,
standing:n?To(n.view):o.standing}),this.#l(),(e.result||e.reason==="settled")&&!o.reward&&!o.isPrivate&&this.#s(o),o.reward&&!o.titles&&this.#r(o.reward),!0)}resume(){
return this.#e?.ended!==void 0&&this.show(this.#e.ended)}#t(e){this.#e=e,rh.value=e}#n({id:e,seat:n,team:o,scene:i,roster:r}){let{game:s,mode:a,teams:l,seats:d,
parameters:c,absence:f}=i,h=this.#e?.id===e?this.#e:void 0;this.#t({id:e,seat:n,team:o,scene:{game:s,mode:a,teams:l,seats:d,parameters:c,absence:f},player:this.
client.welcome?.player.id,occupants:r.size>0?[...r.values()]:h?.occupants??[],isPrivate:h?.isPrivate||!!this.client.standing?.code,reward:h?.reward})}#o(e){this.#i(
e.battle,{reward:e}),this.#e?.ended&&this.#r(e)}#i(e,n){this.#e?.id===e&&(this.#t({...this.#e,...n}),sh()&&this.#l())}#r({battle:e,game:n,quest:o,currencies:i,items:r,
brought:s,kept:a}){!o&&!i&&!r&&!s&&!a||this.client.request("catalog",{game:n}).then(l=>{let d={quest:l.quests?.find(({name:c})=>c===o)?.title,goods:mn(l)};this.#i(
e,{titles:d})},()=>{})}#s({id:e,scene:n}){this.client.request("history",{game:n.game}).then(({battles:o})=>{let i=o?.find(({battle:r})=>r===e);i&&this.#o(i)},()=>{})}#l(){
let e=this.#e;if(!e?.ended)return;let n=e.occupants.map(i=>i.seat===e.seat?{...i,away:!1}:i),o=new Map(n.map(i=>[i.seat,i]));ih(this.client,{...e,roster:o,teamOf:i=>Fo(
i,e.scene.teams)},e.ended,e)}};var Et=new _("wish"),Si=new _("awaits-seat");async function hn(t,e){Et.value=e,e.way==="queue"?await t.request("queue",{game:e.game,mode:e.mode,tags:e.tags}):e.
way==="attempt"?await t.request("attempt",{game:e.game,quest:e.quest}):(Si.value=!0,Ae("joining"),t.play(e.game,e.mode,e))}var sy=.026;function ah(t,e,n,o,i,r){let s=new gn(e.view),a=g("panels");a.replaceChildren();let l=it(e.scene.game);o.zoom=l.zoom??1;let d=l.open({battle:e,view:s,
camera:o,sound:i,input:n,panels:a}),c=new So(e,s,i,t),f=Ef(t,e,r);n.bindings=d.bindings;let h=0;Bs(s,r,(p,u)=>{if(h=ie(h,Math.min(p,Pi),.02),h>sy&&(o.pixelBudget=
o.canvas.width*o.canvas.height/2,h=0),s.advance(u),e.zone&&s.entities.size===0)return;o.fit(),d.frame(p);let{left:v,right:L,top:q,bottom:$}=o.bounds;e.controls.
look(o.x,o.y,L-v,$-q),n.aim(),f(),c.update(t.ping,n.held.includes("scoreboard"))})}var Hs=new _("battle"),lh=()=>Hs.value,js=class{constructor(e,n,o){this.client=e;this.showHub=n;this.#n=new Ns(e,o),e.on("battle",i=>this.#i(i)),e.on("ended",i=>this.#s(
i)),e.on("refused",i=>this.#l(i)),e.on("standing",({state:i,code:r})=>{(i==="inviting"||r)&&(Et.value=void 0)}),o.addEventListener("abort",()=>this.#r()),g("cha\
nge").onclick=n,g("again").onclick=()=>this.#o()}client;showHub;#e;#t;#n;begin(){if(Hs.value=void 0,g("again").hidden=!Et.value,Si.value){this.#o();return}this.#n.
resume()||this.showHub()}#o(){let e=Et.value;e?.way!=="play"&&this.showHub(),e&&hn(this.client,e).catch(le)}#i(e){let{client:n}=this,o=this.#t?.battle,i=o?.id!==
e.id&&!o?.leadsTo(e);if(o&&(i||o.team!==e.team)&&this.#r(),Hs.value=e.id,Si.value=void 0,!this.#e){let r=new AbortController;this.#e={input:new co(n,se,g("minim\
ap"),r.signal),stop:r},qf(n,r.signal),Df(n,r.signal),zf(n,r.signal)}this.#t?.stop.abort(),this.#t={battle:e,stop:new AbortController},ah(n,e,this.#e.input,se,lt,
this.#t.stop.signal)}#r(){let e=this.#t?.battle;return this.#t?.stop.abort(),this.#e?.stop.abort(),this.#t=void 0,this.#e=void 0,e}#s(e){Hs.value=void 0;let n=this.#r();
g("again").hidden=!Et.value,!(e.reason!=="left"&&this.#n.show(e,n))&&(this.showHub(),e.message&&oe(De(e.message)))}#l(e){if(Si.value=void 0,this.#e)return;let n=Vn(
e);if(e.code==="party_too_big")dt("The party is too big",n,["Choose again",this.showHub]);else if(/^(unknown|bad)_/.test(e.code))dt("No such battle",n,["Choose \
again",this.showHub]);else{let o=(this.client.party?.members.length??0)>1?"The party cannot go yet":"No seat";dt(o,n,["Try again",()=>this.#o()],["Back",this.showHub])}}};var ay=2**31-1;function dh(t,e){let n=Object.assign(m("p","refusal"),{id:"muted",role:"status"}),o,i=()=>{clearTimeout(o);let{until:r=0,reason:s=""}=t.profile?.
mute??{},a=r*1e3-Date.now();n.hidden=a<=0,M(n,n.hidden?"":`You are muted until ${Ye(r)}. ${De(s)}`),n.hidden||(o=setTimeout(i,Math.min(a,ay)))};return t.on("pro\
file",i,e),e.addEventListener("abort",()=>clearTimeout(o)),i(),n}var _s=class{constructor(e,n){this.client=e;this.box=n;Object.assign(this.element,{id:"whisper-to",ariaLabel:"Whisper to",required:!0}),this.element.append(new Option(
"Whisper to\u2026","")),this.element.onchange=()=>this.#i(this.element.value),n.addEventListener("focus",()=>{this.#o||=this.#n!==""}),this.element.onfocus=()=>this.
offerFriends()}client;box;element=m("select","entry");#e=new Map;#t=new Map;#n="";#o=!1;dropBlocked(){for(let[e,n]of this.#e)this.client.blocks(e)&&(e===this.#n&&
(this.#r(""),this.#o=!1),n.remove(),this.#e.delete(e))}offerFriends(){for(let e of this.client.friends?.friends??[])this.#s(e)}get chosen(){return this.#n}choose(e){
this.#s(e),this.#i(e.id)}note({from:e,to:n}){if(!n)return;let o=e.id===this.client.welcome?.player.id?n:e;this.client.blocks(o.id)||(this.#s(o),!this.#o&&document.
activeElement!==this.box&&this.box.value===""&&this.#r(o.id))}#i(e){this.#o=!0,this.#r(e)}#r(e){this.#n!==""&&(this.#t.set(this.#n,this.box.value),this.box.value=
this.#t.get(e)??""),this.#n=e,this.element.value=e}#s(e){let n=this.#e.get(e.id)??this.element.appendChild(new Option("",e.id));n.text=Wt(e),this.#e.set(e.id,n)}};var ly=5e3,kl=new _("chat-read",Ke),Lo=class{constructor(e,n,o,{client:i,signal:r,select:s}){this.channel=e;this.button=P("",()=>s(this),n,this.#e),this.button.
dataset.channel=e,this.list=Object.assign(m("ol","lines"),{id:`${e}-lines`,role:"log"}),this.log=new Po(i,this.list,r),this.box=qe({id:`${e}-line`,ariaLabel:"Yo\
ur message",placeholder:o,autocomplete:"off"}),this.form=m("form","form",this.box,m("button","small","Send")),this.pane=m("div","chat-pane",this.list,this.form)}channel;button;pane;list;log;box;form;#e=m(
"span","unread");#t=0;get unread(){return this.#t}set unread(e){this.#t=e,M(this.#e,e>0?String(Math.min(e,99)):"")}},Gs=class{constructor(e,n,o){this.client=e;this.
clan=n;this.signal=o;let i={client:e,signal:o,select:c=>this.#r(c)};this.#e={lobby:new Lo("lobby","Lobby","Say something",i),party:new Lo("party","Party","To yo\
ur party",i),clan:new Lo("clan","Clan","To your clan",i),whisper:new Lo("whisper","Whispers","Whisper",i)};let{lobby:r,party:s,clan:a,whisper:l}=this.#e,d=Object.
values(this.#e);this.#t=new _s(e,l.box),l.form.prepend(this.#t.element),a.pane.prepend(this.#n);for(let c of d)c.form.onsubmit=f=>{f.preventDefault(),c.log.send(
c.channel,c.box,c===l?this.#t.chosen:void 0)};g("chat").replaceChildren(m("div","tabs",...d.map(c=>c.button)),dh(e,o),...d.map(c=>c.pane)),this.#o=r,this.#r(r),
this.#a(s,e.party?.id!==void 0),this.#a(a,!1),e.on("chat",c=>this.#d(c)),e.on("party",({id:c})=>this.#a(s,c!==void 0)),e.on("blocked",()=>this.#t.dropBlocked()),
e.on("reconnected",()=>{this.#c(l),this.#c(a)}),n.onChange(()=>this.#f(),o),this.#c(l)}client;clan;signal;#e;#t;#n=Object.assign(m("bdi","clan-message"),{title:"\
Message of the day"});#o;#i;show(){this.#r(this.#o)}whisperTo(e){this.#t.choose(e),this.#r(this.#e.whisper),this.#e.whisper.box.focus()}#r(e){this.#o=e;for(let n of Object.
values(this.#e))n.button.ariaPressed=String(n===e),n.pane.hidden=n!==e;this.#t.offerFriends(),e.list.scrollTop=e.list.scrollHeight,this.#s(e)}#s(e){e.unread=0,e.
log.lastId&&(kl.value={...kl.value,[this.#l(e)]:e.log.lastId})}#l({channel:e}){return`${this.client.welcome?.player.id} ${e}`}#a(e,n){e.button.hidden=!n,!n&&(e.
log.clear(),e.box.value="",e.unread=0,e===this.#o&&this.#r(this.#e.lobby))}#d(e){let n=Object.values(this.#e).find(({channel:o})=>o===e.channel);n&&(n.log.receive(
e),this.#t.note(e),n===this.#o?this.#s(n):!this.#m(e)&&n!==this.#e.lobby&&n.unread++)}#m({from:e}){return e.id===this.client.welcome?.player.id}#f(){let e=this.
clan.status?.clan;M(this.#n,e?.message??""),e?.id!==this.#i&&(this.#i=e?.id,this.#a(this.#e.clan,!1),this.#a(this.#e.clan,e!==void 0),this.#c(this.#e.clan))}async#c(e){
if(e.button.hidden||this.signal.aborted)return;let n;try{n=await e.log.loadHistory(e.channel)}catch{setTimeout(()=>this.#c(e),ly);return}for(let i of n)this.#t.
note(i);if(e===this.#o){this.#s(e);return}let o=n.findIndex(({id:i})=>i===kl.value?.[this.#l(e)]);e.unread=n.slice(o+1).filter(i=>!this.#m(i)).length}};var ch=300,dy=5e3,Ws=class{constructor(e,n){this.client=e;this.signal=n;e.on("clan_changed",()=>this.invalidate()),e.on("reconnected",()=>this.invalidate()),e.on(
"profile",({clan_tag:o})=>{this.status&&o!==this.status.clan?.tag&&this.invalidate()})}client;signal;status;#e=new EventTarget;#t=!0;#n=!1;onChange(e,n){this.#e.
addEventListener("change",e,{signal:n})}set(e){this.status=e,this.#e.dispatchEvent(new Event("change"))}invalidate(){this.#t=!0,setTimeout(()=>this.refreshIfStale(),
ch)}async refreshIfStale(){if(!this.#t||this.#n||this.signal.aborted||g("hub").hidden)return;this.#t=!1,this.#n=!0;let e=ch;try{this.set(await this.client.request(
"clan_status"))}catch{this.#t=!0,e=dy}this.#n=!1,setTimeout(()=>this.refreshIfStale(),e)}};var cy={rating:0,wins:0,draws:0,losses:0,items:{},loadout:[],quests:{},next_grant:0},Vs=class{constructor(e,n,o,i,r,s){this.client=e;this.game=n;this.economy=o;
this.host=i;this.signal=r;this.profile=s;this.skin=it(n.name),this.kinds={...n.kinds,...o.kinds},this.items=o.items??[],this.titles=mn(o);let a=l=>{this.profile=
l};e.on("profile",a,r)}client;game;economy;host;signal;profile;skin;kinds;items;titles;get career(){return this.profile.careers?.[this.game.name]??cy}reactive(e,n){
let o=m("div",e,...n()),i=JSON.stringify(this.profile),r=()=>{i!==JSON.stringify(this.profile)&&o.replaceChildren(...n()),i=JSON.stringify(this.profile)};return this.
client.on("profile",r,this.signal),o}item(e){return this.items.find(n=>n.name===e)}levelOf(e){return this.career.items?.[e.name]??0}moneyIn(e){return e===zt?this.
profile.balance:Mi(this.profile.currencies,e)}countOf(e){return Mi(this.career.inventory,e.name)}stockOf(e){return`${this.countOf(e).toLocaleString("en")} of ${e.
stack.toLocaleString("en")}`}kindOf(e){return(e.levels[this.levelOf(e)-1]??e.levels[0])?.kind??e.name}portraitOf(e){return this.skin.portraitOf(this.kindOf(e),this.
kinds)}modeTitle(e){return this.game.modes?.find(n=>n.name===e)?.title??T(e)}questTitle(e){return this.economy.quests?.find(n=>n.name===e)?.title??T(e)}};var J=(t,e="")=>m("header","heading",m("h3","",t),m("p","faint",e));function Rn(t,e,n=""){return Object.assign(e,{disabled:t,title:t?n:""})}function Ne(t){let e=m(
"div","stack"),n=async()=>{e.replaceChildren(m("p","faint loading","Loading\u2026"));try{e.replaceChildren(...await t())}catch(o){e.replaceChildren(m("p","refus\
al",wt(o)),P("small",n,"Try again"))}};return n(),e}var ct=class{constructor(e){this.titles=e;let n=m("thead","",this.#t("th","",e.map(o=>o.replace(/^#/,""))));
this.element=m("div","panel list",m("table","",n,this.#e))}titles;element;#e=m("tbody","");add(e,n=""){this.#e.append(this.#t("td",n,e))}#t(e,n,o){let i=r=>this.
titles[r]?.startsWith("#")?"number":"";return m("tr",n,...o.map((r,s)=>m(e,i(s),r)))}};function Us(t,e,n){return Ne(async()=>{let o=new ct(t),i,r=async()=>{let l;
do{let d=await n(i);l=d.rows,i=d.next}while(l.length===0&&i);for(let d of l)o.add(d);return s.hidden=!i,l.length},s=I("small",r,"Show older");return await r()>0?
[o.element,s]:[m("p","faint",e)]})}var my=[["invite","Invite me to a duel, a party or a clan"],["whisper","Whisper to me"],["watch","Watch my team live, if they have a friend in it"],["presence",
"See that I am online"]],fy=[["everybody","Everybody"],["friends_and_clan","Friends and clan"],["nobody","Nobody"]];function mh(t){let{client:e}=t,n=my.map(([l,
d])=>new Cl(e,l,d)),o=Ne(async()=>{let[l]=await Promise.all([e.request("privacy"),e.request("blocked")]);for(let d of n)d.show(l);return[hy(t)]}),i=qe({name:"na\
me",ariaLabel:"Name to block",placeholder:"A registered name",required:!0}),r=({name:l=""})=>e.request("block",{name:l}),s=J("Privacy","Choose who may do what. \
A change is saved at once."),a=`Choose a name in the chat or the list of people to block it. You can block ${Ee.blocked} players.`;return m("div","stack",m("sec\
tion","panel box",s,...n.map(l=>l.element)),m("section","panel box",J("Blocked players",a),o,de({id:"block-name",label:"Block"},r,i)))}var Cl=class{constructor(e,n,o){
this.client=e;this.name=n;this.#e.append(...fy.map(([i,r])=>new Option(r,i))),Object.assign(this.#e,{className:"entry",name:n,value:"",disabled:!0}),this.#e.onchange=
()=>this.#n(),this.element=m("label","privacy-row",o,this.#e)}client;name;element;#e=document.createElement("select");#t="";show(e){this.#t=e[this.name]??"",this.#e.
value=this.#t,this.#e.disabled=!1}async#n(){try{let e=await this.client.request("set_privacy",{[this.name]:this.#e.value});this.#t=e[this.name]??""}catch(e){this.#e.
value=this.#t,le(e)}}};function hy({client:t,signal:e}){let n=Object.assign(m("div","stack"),{id:"blocked"}),o=()=>{let i=(t.blocked??[]).map(r=>{let s=I("small\
 unblock",()=>t.request("unblock",{player:r.id}),"Unblock");return m("div","privacy-row",It(t,r),s)});n.replaceChildren(...i.length>0?i.reverse():[m("p","faint",
"You block nobody.")])};return t.on("blocked",o,e),o(),n}var Ml={name:"account",title:"Account",open:t=>[Ne(async()=>{let e=await _o(location.href),n=mh(t);return[t.reactive("stack",()=>[...py(t,e),uy(t,e),yy(t),n,by(
t),gy(t,e)])]})]},Do=(t,e,...n)=>m("section","panel box",J(t,e),...n);function py({client:t,profile:e},n){let o=a=>e.methods?.includes(a),i=async a=>{let l=await Un(
a,"link");l&&(await t.request("link",l),oe("You can now sign in to this account from anywhere."))},r=n.filter(({name:a,start:l})=>l&&!o(a)).map(a=>I("secondary \
provider",()=>i(a),`Continue with ${a.title}`));if(!o("password")&&n.some(({name:a})=>a==="password")){let a=async({name:l="",password:d=""})=>{await t.request(
"link",{method:"password",name:l,password:d}),oe("You can now sign in with this name and password.")};r.unshift(de({id:"link",label:"Register"},a,Yn(e.name),Jo(
"Password")))}let s=[];if(r.length>0&&e.guest?s.push(Do("Keep your account","A guest lives in this browser alone. Register to play anywhere, with all that you o\
wn.",...r)):r.length>0&&s.push(Do("Add a way to sign in","",...r)),o("password")){let a=async({old:d="",password:c=""})=>{await t.request("change_password",{old:d,
new:c}),oe("Your password is changed.")},l=[Jn("Present password","old"),Jo("New password")];s.push(Do("Password","Changing it signs out your other devices.",de(
{id:"change-password",label:"Change"},a,...l)))}return s}function uy({client:t,profile:e,host:n},o){let i=e.methods??[],r=a=>o.find(l=>l.name===a),s=i.map(a=>{let l=r(
a)??{name:a,title:T(a)},d=!i.some(h=>h!==a&&r(h)),f=P("small",()=>Wd({client:t,signOut:n.session.signOut},e,o,l),"Remove");return f.dataset.unlink=a,m("div","li\
nked-login",l.title,Rn(d,f,"Add another way first."))});return s.length>0?Do("Your ways to sign in","The last one cannot be removed.",...s):""}function gy({client:t,
profile:e,host:n},o){let r=Object.assign(P("secondary danger",()=>Vd({client:t,signOut:n.session.signOut},e,o),"Delete account"),{id:"delete-account"});return Do(
"Delete your account","This erases it with all that it owns.",m("div","actions",r))}function yy({client:t,profile:e}){let n=async({name:i=""})=>{let r=await t.request(
"rename",{name:i});oe(`You are now ${r.name}.`)},o=e.methods?.includes("password")?"It is also the name that you sign in with.":"What other players see.";return Do(
"Name",o,de({id:"rename",label:"Rename"},n,Yn(e.name)))}function by({client:t,profile:e,host:n}){let{session:o}=n,i=()=>e.guest?Sa(e.name,()=>o.signOut()):o.signOut(),
r=async()=>{await t.request("sign_out_everywhere"),oe("Your other devices are signed out.")},s=Object.assign(P("secondary",i,"Sign out"),{id:"sign-out"}),a=e.guest?
Object.assign(P("secondary",()=>o.switchPlayer(),"Switch player"),{id:"switch-player"}):I("secondary",r,"Sign out other devices");return m("div","actions",s,a)}var fh={name:"arena",title:"Arena",appliesTo:({quests:t})=>!!t?.length,open:t=>[t.reactive("stack",()=>wy(t))]},xl=({career:t},e)=>(t.quests?.[e]?.completed??0)>
0;function wy(t){let e=t.economy.quests??[],n=e.filter(({name:i})=>xl(t,i)).length,o=m("div","bar progress");return ae(o,n/e.length),[J("Arena",`Set battles aga\
inst bots. You have completed ${n} of ${e.length}.`),o,m("div","wares",...e.map(i=>vy(t,i)))]}function vy(t,e){let n=t.career.quests?.[e.name],o=(e.needs??[]).filter(
d=>!xl(t,d)).map(d=>`\u201C${t.questTitle(d)}\u201D`),i=xl(t,e.name),r=[...e.win?[m("li","","Win the battle")]:[],...(e.goals??[]).map(d=>Cy(d,n))],s=()=>hn(t.client,
{way:"attempt",game:t.game.name,quest:e.name}),a="";i?a=m("span","tag gain","Completed"):n&&(a=m("span","tag",Me(n.attempts,"attempt")));let l=m("article",`pane\
l ware quest${o.length>0?" locked":""}`,m("header","",m("div","",m("b","",e.title),m("p","caption",t.modeTitle(e.mode))),a),m("div","stack tight",m("p","faint",
e.story),m("ul","",...r)),m("footer","",m("span","",...i?[ue(e.repeat)]:ky(t,e),...fn(" and ",i?e.repeat_gives:e.gives,t.titles)),o.length>0?m("span","faint",`A\
fter ${o.join(" and ")}`):I("small bright",s,i?"Again":"Start")));return l.dataset.quest=e.name,l}function ky(t,e){let n=t.item(e.item);if(n&&t.levelOf(n)===0)return[
ue(e.reward),` and ${n.title}`];if(!n?.price||n.starter)return[ue(e.reward)];let o=m("span","faint",` with the price of ${n.title}, which you own`);return n.currency?
[ue(e.reward)," and ",Ft(n.price,n.currency,t.titles),o]:[ue(e.reward+n.price),o]}function Cy({statistic:t,at_least:e,at_most:n},o){let i=[e?`at least ${e}`:"",
n===void 0?"":`at most ${n}`],r=o?.last?.[t],s=r!==void 0&&r>=(e??0)&&r<=(n??r),a=r===void 0?"":m("span",s?"gain":"loss",` \xB7 last time ${r}`);return m("li","",
`${T(t)}: ${i.filter(Boolean).join(", ")}`,a)}var hh={name:"bank",title:"Bank",appliesTo:({daily_grant:t,rewards:e,items:n,quests:o,counted_items:i,bundles:r,currencies:s=[]})=>t>0||s.length>1||[e,n,o,i,r].
some(a=>a?.length),open:t=>[...t.economy.daily_grant>0?[J("Bank"),My(t)]:[],J("Ledger","Everything that has changed your money or your items."),t.reactive("",()=>[
xy(t)])]};function My(t){let{client:e,game:n,economy:o,signal:i}=t,r=Object.assign(I("primary",()=>e.request("bank",{game:n.name}),"Claim"),{id:"claim"}),s=m("s\
pan","faint"),a=()=>{let c=t.career.next_grant-Date.now()/1e3;r.hidden=c>0,M(s,c>0?`Claimed. The next is due in ${bt(c)}.`:"Yours to take, once a day.")};a(),e.
on("profile",a,i);let l=setInterval(a,1e3);i.addEventListener("abort",()=>clearInterval(l));let d=m("div","",m("span","caption","Daily grant"),m("b","",ue(o.daily_grant)),
s);return m("div","panel figures grant",d,r)}function xy(t){return Us(["When","What","#Amount","#Balance"],"Nothing yet.",async e=>{let{lines:n,next:o}=await t.
client.request("ledger",{before:e});return{rows:(n??[]).map(r=>[Ye(r.time),Py(t,r),r.amount?Eo(r.amount):"",ue(r.balance)]),next:o}})}function Py(t,e){let n=e.game===
t.game.name?t.titles:void 0,o=xi(e.currencies??{},t.titles),i=xi(e.items??{},n),r=o.length>0&&i.length>0?", ":"",s=m("div","",...o,r,...i);return m("div","ledge\
r-line",m("bdi","",Ey(t,e)),s)}function Ty(t,{game:e,mode:n,quest:o}){let i=e===t.game.name;return o?`Quest: ${i?t.questTitle(o):T(o)}`:n?`Battle: ${t.client.welcome?.
games?.find(({name:s})=>s===e)?.modes?.find(({name:s})=>s===n)?.title??T(n)}`:"Battle"}var Sy=new Map([["buy","Bought"],["upgrade","Upgraded"],["sell","Sold"],[
"consume","Used"]]),Oy=new Map([["brought","Taken into battle"],["kept","Brought home"],["earned","Earned in battle"]]);function Ey(t,e){let{kind:n,detail:o="",
reason:i}=e;if(n==="bank")return"Daily grant";if(n==="battle")return Ty(t,e);let r=Sy.get(n);if(r){let[a,l=""]=o.split("/");return`${r}: ${Fe(a===t.game.name?t.
titles:void 0,l)}`}let s=Oy.get(n);return[s??T(n),i||(s?"":o)].filter(Boolean).join(": ")}async function Nt({client:t,host:e},n,...o){e.clan.set(await t.request(n,...o))}function gt(t,e,n,o,...i){return I(e,()=>Nt(t,o,...i),n)}function Bo({host:t},e,n,o){
let i=m("div","stack clan-part"),r,s=new AbortController,a=()=>{let{status:l}=t.clan;!l||o.aborted||r===JSON.stringify([e(l)])||(r=JSON.stringify([e(l)]),s.abort(),
s=new AbortController,i.replaceChildren(...n(l,s.signal)))};return a(),t.clan.onChange(a,o),o.addEventListener("abort",()=>s.abort()),i}var Ks=({name:t,tag:e})=>ee(
{name:t,clan_tag:e}),Ys=({size:t,open:e})=>`${t} of ${Ee.clanMembers} members. ${e?"Anybody can join.":"New members apply or are invited."}`,Oi=(t,e,...n)=>m("s\
ection","panel box",J(t,e),...n),Ei=(...t)=>m("div","row-actions",...t);var ph=["member","officer","leader"];function uh(t,e,n){let o=i=>Bo(t,({clan:r})=>r,({clan:r})=>r?i(r):[],n);return[o(i=>[m("header","heading",m("h3","",Ks(i)),
m("p","faint",Ys(i))),i.message?Object.assign(m("bdi","panel clan-message",i.message),{id:"clan-message"}):"",...Ly(t,i),Dy(t,i,e)]),e==="member"?"":Ay(t),o(i=>[
m("div","actions",...Ry(t,i,e))])]}function Js(t,e,n,o,i){return P(t,()=>Xe(n,o,e,()=>i().catch(le)),e)}function Ly(t,{applicants:e,invited:n}){let o=(i,r,s)=>{
let a=new ct(["Player","#"]);for(let l of r??[])a.add([ee(l),Ei(...s(l.id))]);return r?.length?[J(i),a.element]:[]};return[...o("Applicants",e,i=>[gt(t,"small b\
right accept","Accept","clan_invite",{player:i}),gt(t,"small refuse","Refuse","clan_remove",{player:i})]),...o("Invited",n,i=>[gt(t,"small","Withdraw","clan_rem\
ove",{player:i})])]}function Dy(t,{members:e},n){let o=new ct(["Member","Role","#"]);for(let i of e??[]){let r=i.id===t.profile.id,s=r?[]:By(t,i,n);o.add([ee({name:i.
name}),T(i.role),Ei(...s)],r?"own":"")}return Object.assign(o.element,{id:"clan-members"})}function By(t,e,n){let{id:o,name:i}=e,r=[P("small whisper",()=>t.host.
whisperTo(e),"Whisper")];if(n==="leader"&&e.role==="member"&&r.push(gt(t,"small promote","Promote","clan_promote",{player:o,role:"officer"})),n==="leader"&&e.role===
"officer"){let s=()=>Nt(t,"clan_promote",{player:o,role:"leader"});r.push(Js("small lead","Make leader","Pass the lead to this officer?",i,s),gt(t,"small demote",
"Demote","clan_promote",{player:o,role:"member"}))}if(ph.indexOf(n)>ph.indexOf(e.role)){let s=()=>Nt(t,"clan_remove",{player:o});r.push(Js("small remove","Remov\
e","Remove this member?",i,s))}return r}function Ay(t){let e=async({name:i=""})=>{let r=await t.client.request("online"),s=[...t.client.friends?.friends??[],...r.
players??[]],a=new Set(s.filter(l=>l.name===i.trim()).map(({id:l})=>l));await Nt(t,"clan_invite",{name:i}).catch(l=>{let[d]=a;if(l.code!=="not_found"||!d||a.size>
1)throw l;return Nt(t,"clan_invite",{player:d})})},n=async({message:i=""})=>{await Nt(t,"clan_edit",{message:i}),oe(i.trim()?"The message of the day is set.":"T\
he message of the day is removed.")},o=t.host.clan.status?.clan?.message??"";return Oi("For officers","",de({id:"invite-to-clan",label:"Invite"},e,Ge("Invite a \
player by name",{name:"name",required:!0,autocomplete:"off"})),de({id:"set-clan-message",label:"Set",keepsText:!0},n,Ge("Message of the day",{name:"message",value:o,
autocomplete:"off"})))}function Ry(t,e,n){let o=n==="leader",i="To return, you will have to join again.";e.size===1?i="You are its last member, so the clan will\
 end.":o&&(i="The officer, or else the member, who joined first will lead it.");let r=Js("secondary leave","Leave","Leave this clan?",i,()=>Nt(t,"clan_leave"));
if(!o)return[r];let s=e.open?"Ask for applications":"Let anybody join";return[gt(t,"secondary open",s,"clan_edit",{open:!e.open}),r,Js("secondary disband","Disb\
and","Disband this clan?","Its chat and its scores will be gone for good.",()=>Nt(t,"clan_disband"))]}var Qs={name:"clan",title:"Clan",open:t=>[Ne(async()=>{t.host.clan.set(await t.client.request("clan_status"));let e=({clan:n})=>n?.members?.find(({id:o})=>o===t.
profile.id)?.role;return[Bo(t,n=>[n.clan?.id,e(n)],(n,o)=>{let i=e(n);return i?uh(t,i,o):qy(t,o)},t.signal)]})]};function qy(t,e){return[J("Clan","A clan has it\
s own chat, a tag beside its members' names, and a place on the leaderboard."),Bo(t,n=>n,n=>$y(t,n),e),zy(t,e),Fy(t)]}function $y(t,{invitations:e,applications:n}){
let o=({id:s},a)=>gt(t,"small decline",a,"clan_decline",{clan:s}),i=({id:s})=>gt(t,"small bright join","Join","clan_join",{clan:s}),r=(s,a,l)=>a?.length?[J(s),gh(
t,a,l)]:[];return[...r("Invitations",e,s=>[i(s),o(s,"Decline")]),...r("Your applications",n,s=>[o(s,"Withdraw")])]}function gh(t,e,n){let o=new ct(["Clan","#Mem\
bers","#"]);for(let i of e){let r=P("clan-link",()=>Iy(t,i),Ks(i));o.add([r,String(i.size),Ei(...n(i))])}return o.element}function Iy({client:t},e){let n=Ne(async()=>{
let o=await t.request("clan",{clan:e.id}),i=(o.members??[]).map(r=>m("li","",ee(r)," ",m("span","faint",T(r.role))));return[m("p","faint",Ys(o)),m("ul","clan-ro\
ll",...i)]});we(e.name,n,m("div","actions",P("secondary",ne,"Close")))}function zy(t,e){let n=Object.assign(m("div","stack"),{id:"clans-found"}),o=new AbortController;
e.addEventListener("abort",()=>o.abort());let i=(l,{applications:d,invitations:c})=>{if(d?.some(({id:h})=>h===l.id))return m("span","faint","Applied");if(l.size>=
Ee.clanMembers)return m("span","faint","Full");let f=l.open||c?.some(({id:h})=>h===l.id)?"Join":"Apply";return gt(t,"small bright join",f,"clan_join",{clan:l.id})},
r=l=>{o.abort(),o=new AbortController;let{signal:d}=o,c=async()=>{let f=(await t.client.request("clan_search",{query:l})).clans??[];return f.length===0?[m("p","\
faint",l?"No clan's name or tag starts like that.":"There are no clans yet.")]:[Bo(t,p=>p,p=>[gh(t,f,u=>[i(u,p)])],d)]};n.replaceChildren(Ne(c))};r("");let s=Ge(
"Name or tag",{name:"query",maxLength:Ee.name,autocomplete:"off"}),a=de({id:"find-clan",label:"Search",keepsText:!0},async l=>r(l.query??""),s);return Oi("Find \
a clan","",a,n)}function Fy({client:t,host:e}){return Oi("Found a clan","You will be its leader.",de({id:"create-clan",label:"Found"},async({name:o="",tag:i=""})=>e.
clan.set(await t.request("clan_create",{name:o,tag:i})),Ge("Name",{name:"name",required:!0,autocomplete:"off"}),Ge(`Tag, ${Ee.leastClanTag} to ${Ee.clanTag} cha\
racters`,{name:"tag",required:!0,autocomplete:"off"})))}var yh=t=>t.toLocaleString("en",{maximumFractionDigits:t<10?1:0});function Li(t,e,{about:n,next:o,controls:i}){let r=f=>t.skin.statsOf(f,t.kinds),s=t.items.map(
({levels:f})=>r(f.at(-1)?.kind??"")),a=o?r(o):{},l=Object.entries(r(t.kindOf(e))).flatMap(([f,h])=>{let p=m("div","bar");ae(p,h/Math.max(1,h,...s.map(L=>L[f]??0)));
let u=yh(h),v=yh(a[f]??h);return[m("span","caption",f),p,m("span","",u,m("span","gain",u===v?"":` \u2192 ${v}`))]}),d=m("header","",t.portraitOf(e),m("div","",m(
"b","",e.title),n)),c=m("article","panel ware",d,m("div","measures",...l),m("footer","",...i));return c.dataset.item=e.name,c}var Di=t=>t.summarizeDeck?"deck":"loadout",Pl=(t,e)=>t.filter(n=>n===e).length;function bh(t,e,{max:n,copies:o},i="loadout"){return Pl(t,e)>=o?o===1?`It is in y\
our ${i}`:`At most ${o} of a kind`:t.length>=n?`Your ${i} is full`:void 0}var Tl=(t,e)=>t.filter((n,o)=>o!==e),wh=(t,e)=>[...t.slice(e,e+1),...Tl(t,e)];function Zs(t,e,n){let o=jn();return async(i=1)=>{let r={game:t.game.name,item:n.name,key:`${o}/${i}`},s=await t.client.request(e,i===1?r:{...r,count:i});return o=
jn(),s}}var Sl=(t,e)=>`${T(t)} ${e?"for ":""}`;function vh(t,{price:e,currency:n=zt}){let o=e-t.moneyIn(n),i=n===zt?"":` ${Fe(t.titles,n)}`;return o>0?`You need\
 ${o} more${i}`:""}function Bi(t,e,n,o){let i=Zs(t,e,n),r=t.economy.bundles?.some(({name:c})=>c===n.name),s=async()=>{let c=await i();r&&Mh(t,n,c)},a=Sl(e,o.currency),
l=Ft(o.price,o.currency,t.titles),d=vh(t,o);return Rn(!!d,I(`small bright ${e}`,s,a,l),d)}function Xs(t,e,n,{price:o,currency:i,most:r}){let s=Zs(t,e,n),a=qe({type:"\
number",min:"1",max:String(Math.max(r,1)),value:"1",required:!0});a.ariaLabel=`How many to ${e}: ${n.title}`,a.hidden=r<2;let l=m("span",""),c=I(e==="buy"?"smal\
l bright buy":"small sell",()=>s(a.valueAsNumber),Sl(e,i),l),f=p=>r<1?"You have no room for more":a.validity.valid?e==="buy"?vh(t,{price:p,currency:i}):"":`Ente\
r a number from 1 to ${r}`,h=()=>{let p=o*(a.validity.valid?a.valueAsNumber:1);l.replaceChildren(Ft(p,i,t.titles));let u=f(p);Rn(!!u,c,u)};return a.addEventListener(
"input",h),h(),m("span","counted-trade",a,c)}function kh(t,e,{price:n,currency:o}){let i=Zs(t,"sell",e),r=()=>i().catch(le);return P("small sell",()=>Xe(`Sell ${e.
title}?`,"Its upgrades go with it.","Sell",r),Sl("sell",o),Ft(n,o,t.titles))}function Ch(t,e,n){let o=Zs(t,"consume",e);return I("small bright consume",async()=>{
let r=await o();n&&Mh(t,e,r)},n?"Open":"Use")}function Mh(t,e,{amount:n,currencies:o,items:i}){let r=Object.entries({[zt]:n,...o,...i}),s=Bn(Object.fromEntries(
r.filter(([,l])=>l>0)),t.titles),a=s.length>0?m("p","gains","You got ",...s,"."):m("p","","It was empty.");we(e.title,a,m("div","actions",P("secondary",ne,"OK")))}var xh={name:"headquarters",title:"Headquarters",appliesTo:({items:t})=>!!t?.length,open:t=>[new Ol(t).element]},Ol=class{constructor(e){this.context=e;this.element=
e.reactive("stack",()=>this.#o())}context;element;#e;get#t(){return this.#e??this.context.career.loadout??[]}async#n(e){let{client:n,game:o,economy:i}=this.context;
if(this.#e=e,this.element.replaceChildren(...this.#o()),!(e.length<i.loadout.min))try{await n.request("equip",{game:o.name,loadout:e})}catch(r){le(r),this.#e===
e&&(this.#e=void 0),this.element.replaceChildren(...this.#o())}}#o(){let{context:e}=this;JSON.stringify(this.#e)===JSON.stringify(e.career.loadout)&&(this.#e=void 0);
let{min:n,max:o}=e.economy.loadout,{length:i}=this.#t,r=Di(e.skin),s=this.#t.flatMap(f=>e.item(f)??[]).map(f=>e.kindOf(f)),a=e.items.filter(f=>e.levelOf(f)>0),l=[
"You take these into battle.",e.skin.summarizeDeck?.(s,e.kinds),i>=o&&a.length>i&&"Remove one to make room for another.",this.#e&&"Saving\u2026"],d=i<n?m("span",
"loss",`Add ${n-i} more. Until then you keep the ${r} that you had.`):l.filter(Boolean).join(" "),c=Array.from({length:o},(f,h)=>this.#i(h));return[J(`${T(r)} \xB7\
 ${i} of ${o}`,d),Object.assign(m("div","cards slots",...c),{id:"loadout"}),J("What you own",`An upgrade counts in every battle that takes ${r}s.`),m("div","war\
es",...a.map(f=>this.#s(f)))]}#i(e){let n=this.#t,o=this.context.item(n[e]);if(!o)return m("div","card vacant");let i=P("small remove",()=>this.#n(Tl(n,e)),"\xD7");
Object.assign(i,{title:"Remove",ariaLabel:`Remove ${o.title}`});let r=this.#r(n,e),s=m("div","card still",this.context.portraitOf(o),o.title,r,i);return s.dataset.
item=o.name,s}#r(e,n){return this.context.skin.summarizeDeck?"":n===0?m("span","tag","First"):P("small lead",()=>this.#n(wh(e,n)),"Put first")}#s(e){let{context:n}=this,
o=this.#t,i=n.economy.loadout,r=n.levelOf(e),s=e.levels[r],a=Pl(o,e.name),l=a?"Equipped":"Equip",d=i.copies>1?`Add \xB7 ${a} of ${i.copies}`:l,c=bh(o,e.name,i,Di(
n.skin)),f=P("small equip",()=>this.#n([...o,e.name]),d),h=Rn(!!c,i.copies>1?Dn(f):f,c),p=s?Bi(n,"upgrade",e,s):m("span","faint",r>1?"Top level":""),u=e.levels.
length>1?m("p","caption",`Level ${r} of ${e.levels.length}`):"",v=m("div","",u,m("p","faint",e.description));return Li(n,e,{about:v,next:s?.kind,controls:[h,p]})}};var Ny=["When","Battle","Against","Outcome","#Length","#Earned","#Rating","#Replay"],Hy={win:"gain",loss:"loss",forfeit:"loss"},Ph={name:"history",title:"Histor\
y",open(t){let{wins:e,draws:n,losses:o}=t.career;return[J("Match history",`Rated battles: ${e} won, ${n} drawn, ${o} lost.`),Us(Ny,"You have finished no battle \
yet.",async i=>{let{battles:r,next:s}=await t.client.request("history",{game:t.game.name,before:i});return{rows:(r??[]).map(a=>jy(t,a)),next:s}})]}};function jy(t,e){
let{quest:n,opponents:o=[],outcome:i}=e,r=o.flatMap((l,d)=>[d>0?", ":"",ee(l)]),s=Object.entries(e.statistics??{}).map(([l,d])=>`${T(l)} ${d}`),a={...e.currencies,
...e.items};return[Ye(e.time),n?t.questTitle(n):t.modeTitle(e.mode)+(e.unpaid==="private"?" (private)":""),r.length>0?m("span","",...r):m("span","faint","Bots"),
Object.assign(m("span",Hy[i]??"",T(i)),{title:s.join(" \xB7 ")}),Je(e.seconds),m("span","",ue(e.amount),...fn(", ",a,t.titles)),e.rated?m("span","",`${e.rating}\
 `,Eo(e.rating_change??0)):"",Fs("replay",e.battle)]}var Dl={name:"inbox",title:"Inbox",open(t){let e=new Ll(t),n=()=>e.refresh().catch(le);t.client.on("notice",n,t.signal),t.client.on("reconnected",n,t.signal);let o=async()=>(await e.
refresh(),[e.element]);return[J("Inbox","Gifts are already in your account."),Ne(o)]}};function Th(t,e){let n=()=>t.request("inbox").then(El,()=>{});El({notices:[],
unread:0}),g("unread").onclick=e,t.on("welcome",n),t.on("reconnected",n),t.on("notice",({title:o})=>{oe(`New in your inbox: ${o}`),n()})}function El({unread:t}){
M(g("unread"),`${t} new`),g("unread").hidden=t===0}var Ll=class{constructor(e){this.context=e}context;element=m("div","stack");#e=new Set;async refresh(){let{client:e,
signal:n}=this.context,o=await e.request("inbox"),i=o.notices.filter(({read:r})=>!r).map(({id:r})=>r);for(let r of i)this.#e.add(r);this.#t(o),i.length>0&&!n.aborted&&
El(await e.request("read_notices",{ids:i}))}#t({notices:e}){let n=e.map(o=>this.#n(o));this.element.replaceChildren(...n.length>0?n:[m("p","faint","Your inbox i\
s empty.")])}#n(e){let{client:n,game:o,economy:i}=this.context,r=async()=>this.#t(await n.request("delete_notices",{ids:[e.id]})),s=m("header","",m("b","",m("bd\
i","",e.title)),this.#e.has(e.id)?m("span","tag","New"):"",m("span","faint",Ye(e.time)),I("small",r,"Delete")),a=e.text?Object.assign(m("p","",e.text),{dir:"aut\
o"}):"",l=!e.game||e.game===o.name?mn(i):void 0,d=xi({...e.currencies,...e.items},l);return m("article","panel letter",s,a,d.length>0?m("b","",...d):"")}};function Ai(t,e,n,o){let i=m("div","",m("b","",Fe(t.titles,e.name))),r=fn("Holds ",e.gives,t.titles),s=m("div","stack tight",e.description?m("p","faint",e.description):
"",r.length>0?m("p","",...r):"",..._y(t,e.gives).map(l=>Gy(t,l))),a=m("article","panel ware goods",m("header","",i,n?m("span","tag count",n):""),s,m("footer","",
...o));return a.dataset.item=e.name,a}function _y({economy:t},e){let n=[],o=new Set(Object.keys(e??{}));for(let i of o){let r=t.loot?.find(l=>l.name===i),s=t.bundles?.
find(l=>l.name===i);r&&n.push(r);let a=r?.drops??(s?[s]:[]);for(let l of a.flatMap(({gives:d})=>Object.keys(d??{})))o.add(l)}return n}function Gy({titles:t},{name:e,
rolls:n,drops:o}){let i=o.reduce((a,{weight:l})=>a+l,0),r=o.map(({weight:a,gives:l})=>{let d=(a/i).toLocaleString("en",{style:"percent",maximumSignificantDigits:3}),
c=Bn(l,t);return m("li","",`${d}: `,...c.length>0?c:["nothing"])}),s=m("summary","faint",`Odds of ${Fe(t,e)}, ${Me(n,"draw")}`);return m("details","",s,m("ul","",
...r))}var Sh={name:"inventory",title:"Inventory",appliesTo:({counted_items:t=[],currencies:e=[]})=>t.length>0||e.length>1,open:t=>[t.reactive("stack",()=>[J("Wallet"),
Wy(t),...Vy(t)])]};function Wy(t){let e=(t.economy.currencies??[]).map(({name:n})=>{let o=t.moneyIn(n),i=m("b","",n===zt?ue(o):o.toLocaleString("en")),r=m("div",
"",m("span","caption",Fe(t.titles,n)),i);return r.dataset.currency=n,r});return m("div","panel figures wallet",...e)}function Vy(t){let e=t.economy.counted_items??
[];if(e.length===0)return[];let n=e.filter(o=>t.countOf(o)>0);return[J("Items",n.length>0?"":"You have none yet."),m("div","wares",...n.map(o=>Uy(t,o)))]}function Uy(t,e){
let n=t.countOf(e),{sell:o,currency:i,consumable:r,gives:s}=e;return Ai(t,e,t.stockOf(e),[r?Ch(t,e,!!s):m("span",""),o?Xs(t,"sell",e,{price:o,currency:i,most:n}):
""])}var Oh=25,Ky=[{name:"top",title:"Top",query:{limit:Oh}},{name:"around",title:"Around me",query:{limit:11,around_me:!0}},{name:"friends",title:"Friends",query:{limit:100,
friends:!0}}];function Eh(t,e){let n=m("div","stack"),o=Jy(e),i={},r=()=>{let a={...i,game:t.game.name,board:e.name,ago:Number(o.value)};n.replaceChildren(Ne(()=>Qy(
t,e,a)))};o.onchange=r;let s=vt(Ky,void 0,({query:a})=>{i=a,r()});return[m("div","board-controls",s,e.keep?o:""),n]}var Yy={1:"day",7:"week"};function Jy({days:t=0,
keep:e=0}){let n=Yy[t]??"season",o=t===1?["Today","Yesterday"]:[`This ${n}`,`Last ${n}`],i=Object.assign(document.createElement("select"),{id:"season",ariaLabel:"\
Season"});for(let r=0;r<=e;r++)i.append(new Option(o[r]??`${Me(r,n)} ago`,String(r)));return i}async function Qy(t,e,n){let o=await t.client.request("scores",n),
i=new ct(["#Place",e.clans?"Clan":"Player","#Score"]),r=new Set,s=1,a=(f,h)=>{for(let p of f.filter(({id:u})=>!r.has(u))){r.add(p.id);let u=[String(p.place),ee(
p),Lh(p.score,e.unit)];i.add(u,p.id===o.own?.id?"own":"")}s=(f.at(-1)?.place??h)+1,d.hidden=!!n.friends||s>h},d=I("small",async()=>{let f=await t.client.request(
"scores",{...n,around_me:!1,from:s,limit:Oh});a(f.entries??[],f.count)},"Show more");a(o.entries??[],o.count);let c=n.friends?"Neither you nor your friends have\
 a score.":"Nobody has a score.";return[J(e.title,`${Zy(e,o)} ${Xy(o,n)}`),n.ago?"":eb(t,e),...r.size>0?[i.element,d]:[m("p","faint",c)]]}function Zy({clans:t,unit:e},{
own:n,count:o}){let i=t?"Your clan is":"You are";return n?`${i} number ${n.place} of ${o.toLocaleString("en")}, with ${Lh(n.score,e)}.`:`${i} not on this list.`}
function Xy({ends:t},{ago:e}){return t?e?`It ended on ${Ye(t)}.`:`It ends in ${bt(t-Date.now()/1e3)}.`:""}function eb({titles:t},e){let n=(e.prizes??[]).map(({from:i,
to:r,gives:s})=>{let a=i===r?Gt(i):`${Gt(i)} to ${Gt(r)}`;return m("span","",`${a}: `,...Bn(s??{},t))}),o=m("span","faint",e.clans?"Prizes for each member":"Pri\
zes");return n.length>0?m("p","board-prizes",o,...n):""}function Lh(t,e){return e==="seconds"&&t>=0?Je(t):e==="milliseconds"&&t>=0?`${Je(Math.floor(t/1e3))}.${String(
t%1e3).padStart(3,"0")}`:`${t.toLocaleString("en")} ${e??""}`.trim()}var Dh=new _("board"),Bh=({modes:t})=>t?.some(({ranked:e})=>e)??!1,Ah={name:"leaderboard",title:"Leaderboards",appliesTo:({leaderboards:t},e)=>Bh(e)||!!t?.length,
open:t=>{let e=(t.economy.leaderboards??[]).map(i=>({name:`board:${i.name}`,title:i.title,render:()=>Eh(t,i)}));Bh(t.game)&&e.unshift({name:"ratings",title:"Rat\
ings",render:()=>[Ne(()=>tb(t))]});let n=m("div","stack"),o=vt(e,Dh.value,({name:i,render:r})=>{Dh.value=i,n.replaceChildren(...r())});return o.classList.add("b\
oards"),e.length>1?[o,n]:[n]}};async function tb({client:t,game:e,profile:n}){let o=await t.request("leaderboard",{game:e.name,limit:100}),i=o.leaders??[];o.own&&
i.every(({id:a})=>a!==n.id)&&i.push(o.own);let r=new ct(["#Place","Player","#Rating","#Won","#Drawn","#Lost"]);for(let a of i){let l=[a.rating,a.wins,a.draws,a.
losses].map(String);r.add([String(a.place),ee(a),...l],a.id===n.id?"own":"")}let s=o.own?`You are number ${o.own.place} of ${Me(o.count,"rated player")}.`:"Figh\
t a ranked battle against a person to get a place.";return[J("Ratings",s),i.length>0?r.element:m("p","faint","Nobody has one yet.")]}var Bl=t=>Number.parseInt(t,10)*(t.endsWith("m")?60:1);function ea(t,e,n){let{name:o,type:i,choices:r,min:s=0,max:a=0}=t,l=m("b",""),d=document.createElement(r?
"select":"input");if(d instanceof HTMLSelectElement)d.append(...(r??[]).map(f=>new Option(T(f),f))),d.value=r?.includes(e)?e:t.default;else{let f=i==="time"?Bl(
e):Number(e),h=i==="time"&&(f-s)%30===0?30:1;Object.assign(d,{type:"range",min:s,max:a,step:h,value:f})}d.name=o;let c=()=>{n(i==="time"?`${d.value}s`:d.value),
r||M(l,i==="time"?Je(Number(d.value)):d.value)};return d.oninput=c,c(),m("label","",m("span","caption",t.title),l,d)}function Rh(t,e,n){let{bring:o}=e;if(!o)return[];let i=Object.entries(o.items??{}),r=()=>m("p","faint",nb(e,o,n));if(i.length===0)return[r()];let s=t.reactive("\
stack tight",()=>{let a=i.flatMap(([l,d])=>{let c=Math.min(d,t.career.inventory?.[l]??0);return c>0?[`${Fe(t.titles,l)} \xD7 ${c}`]:[]});return[m("span","captio\
n",o.at_stake&&!n?"You bring, at stake":"You bring"),m("b","",a.join(" \xB7 ")||"Nothing: you own none of the items that this mode takes"),r()]});return s.id="s\
take",[s]}function nb(t,{at_stake:e,lost_at_end:n},o){if(o)return"In a private battle you get back just what you brought.";if(!e)return"What you do not use up s\
tays yours, however the battle goes.";let i=["you are destroyed",...t.absence?.lapse_days?[]:["you leave"],...n?["the battle ends before you get out"]:[]];return`\
You lose all that you carry if ${new Intl.ListFormat("en",{type:"disjunction"}).format(i)}.`}function qh(t,e){let n=new _(`choice:${t.game.name}:${e.name}`),o=m("div","stack"),i=a=>{let l=n.value,d={},c={game:t.game.name,mode:a.name,parameters:d},f=(e.editable.
includes("parameters")?a.parameters??[]:[]).map(q=>{let $=l?.mode===a.name?l.parameters?.[q.name]:void 0;return ea(q,$??q.default,pe=>{d[q.name]=pe,n.value=c})}),
h=q=>{c.vehicle=q,n.value=c},p=e.editable.includes("vehicle")?ob(t,a):[],u=p.length>(a.kit==="only"?1:0),v=[];u?v=ib(t,a,p,l?.vehicle,h):a.kit&&(v=[rb(t)]),v.push(
...Rh(t,a,e.name==="private")),n.value=c,$h(r,q=>q.mode===a.name);let L=m("div","parameters",...f);o.replaceChildren(L,...v,...e.footer(a,c,L))},r=e.modes.map(a=>{
let l=t.skin.modeDescriptions[a.name]??e.describeMode?.(a)??"",d=P("card",()=>i(a),m("b","",a.title),l);return d.dataset.mode=a.name,d}),s=e.modes.find(({name:a})=>a===
n.value?.mode)??e.modes[0];return s&&i(s),[m("div","cards modes",...r),o]}function $h(t,e){for(let n of t)n.ariaPressed=String(e(n.dataset))}function ob(t,e){let n=e.
vehicles??[];if(e.kit!=="only")return n;let o=(t.career.loadout??[]).flatMap(i=>t.item(i)?.levels[0]?.kind??[]);return[...new Set(o)].filter(i=>n.includes(i))}function ib(t,e,n,o,i){
let r=h=>e.kit?t.items.find(({levels:p})=>p[0]?.kind===h):void 0,s=(h,p=r(h))=>p?t.kindOf(p):h,a=m("div",""),l=h=>{i(h),$h(d,p=>p.kind===h),a.replaceChildren(t.
skin.statsPanelOf(s(h),n.map(p=>s(p)),t.kinds))},d=n.map(h=>{let p=P("card",()=>l(h),t.skin.portraitOf(s(h),t.kinds),T(h));return p.dataset.kind=h,p}),c=e.kit?t.
item(t.career.loadout?.[0])?.levels[0]?.kind:o,f=n.find(h=>h===c)??n[0];return f&&l(f),n.length<2?[]:[m("div","cards vehicles",...d),a]}function rb(t){let e=(t.
career.loadout??[]).flatMap(r=>t.item(r)??[]),n=e.map(r=>m("div","card still",t.portraitOf(r),r.title)),o=P("small",()=>t.host.openPage("headquarters"),"Change"),
i=m("div","stack tight",m("span","caption",`Your ${Di(t.skin)}`),m("div","cards slots",...n,o));return i.hidden=e.length===0,i}function Ih(t,e,n,o={}){if(!t)return[];let i=d=>o[d]??n.parameters?.find(c=>c.name===d)?.default,r=Yo(t.least_seconds),s=Bl(i("time_limit")??"");if(s>0&&s<t.least_seconds)
return[`With a time limit under ${r}, it pays nothing.`];let a=[...t.least_seconds>0?[`you play for at least ${r}`]:[],...i("bots")==="off"&&!n.unseated_teams?[
"another person plays against you"]:[]],l=t.bonuses?.length?" and bonuses":"";return["A win pays ",ue(t.win),...fn(", ",t.win_gives,e),l,a.length>0?`, if ${a.join(
" and ")}.`:"."]}var zh=new _("way"),Nh={name:"play",title:"Play",open(t){let e=m("div","stack"),n=o=>{zh.value=o.name,e.replaceChildren(...qh(t,o))};return[vt(sb(t).filter(({modes:o})=>o.
length>0),zh.value,n),e]}};function sb(t){let{client:e,game:n}=t,o=n.modes??[],i=o.filter(a=>a.absence?.lapse_days),r=o.filter(a=>!i.includes(a)),s=r.filter(a=>!a.
ranked);return[{name:"quick",title:"Quick play",modes:s,editable:["parameters","vehicle"],footer:(a,l,d)=>[ta("Play",()=>hn(e,{way:"play",...l}),"Players who ch\
oose the same mode and settings share a battle. ",Fh(t,a,l,d))]},{name:"ranked",title:"Ranked",modes:r.filter(a=>a.ranked),editable:[],describeMode:({seats:a,teams:l})=>a===
l?Me(a,"player"):`${Me(l,"team")} of ${a/l}`,footer(a,l,d){let c={};return[ab(a,c),ta("Find a match",()=>hn(e,{way:"queue",game:n.name,mode:a.name,tags:c}),`You\
 wait at least ${bt((a.ranked?.wait_ms??0)/1e3)} for players of your rating. `,Fh(t,a,l,d))]}},{name:"private",title:"Private battle",modes:s,editable:["paramet\
ers"],footer(a,{mode:l,parameters:d}){let c=async()=>{let{code:h}=await e.request("open",{game:n.name,mode:l,parameters:d});e.battle||await e.next("battle"),Os(
h,e.battle)},f=qe({name:"code",ariaLabel:"A code or a link",placeholder:"Or enter a friend's code",required:!0});return[ta("Open",c,"It starts at once, and you \
get a link to share. It pays nothing and changes no rating."),de({id:"enter",label:"Enter"},({code:h=""})=>e.request("enter",fl(h)),f)]}},...i.map(a=>({name:`wo\
rld-${a.name}`,title:a.title,modes:[a],editable:["parameters","vehicle"],footer:(l,d)=>[ta("Enter",()=>hn(e,{way:"play",...d}),`Come and go at will. Your place \
is kept for at least ${Me(l.absence?.lapse_days??0,"day")}.`)]}))]}function ab(t,e){let n=(t.tags??[]).map(({name:o,title:i,choices:r})=>{let s=new _(`tag:${o}`),
a={name:o,title:i,choices:r,type:"choice",default:r[0]??""};return ea(a,s.value??"",l=>{e[o]=l,s.value=l})});return n.length>0?m("div","parameters",...n):""}function ta(t,e,...n){
return m("div","start",Object.assign(I("primary",e,t),{id:"play"}),m("p","faint",...n))}function Fh({economy:t,titles:e},n,o,i){let r=t.rewards?.find(l=>l.mode===
n.name),s=m("span","promise"),a=()=>s.replaceChildren(...Ih(r,e,n,o.parameters));return i.addEventListener("input",a),a(),s}var Rl=({price:t})=>t>0,Hh={name:"shop",title:"Shop",appliesTo:({items:t,counted_items:e,bundles:n})=>[t,e,n].some(o=>o?.some(Rl)),open:t=>[t.reactive("stack",()=>lb(
t))]};function lb(t){let{counted_items:e=[],bundles:n=[]}=t.economy,o=t.items.filter(({starter:s})=>!s).map(s=>mb(t,s)),i=e.filter(Rl).map(s=>db(t,s)),r=n.filter(
Rl).map(s=>cb(t,s));return[...Al("Shop","What you buy is yours to equip and upgrade at headquarters.",o),...Al("Supplies","These go into your inventory.",i),...Al(
"Bundles","",r)]}var Al=(t,e,n)=>n.length>0?[J(t,e),m("div","wares",...n)]:[];function db(t,e){let n=e.stack-t.countOf(e),o=Xs(t,"buy",e,{...e,most:n});return Ai(
t,e,t.stockOf(e),[m("span",""),o])}var cb=(t,e)=>Ai(t,e,"",[m("span",""),Bi(t,"buy",e,e)]);function mb(t,e){let n=t.economy.quests?.find(s=>s.item===e.name),o=m(
"p","faint",e.description);if(t.levelOf(e)>0){let s=P("small",()=>t.host.openPage("headquarters"),"Equip"),a=e.sell?kh(t,e,{price:e.sell,currency:e.currency}):"";
return Li(t,e,{about:o,controls:[m("span","gain","Owned"),a,s]})}let i=e.price?"":"Not for sale",r=m("span","faint",n?`Prize of \u201C${n.title}\u201D`:i);return Li(
t,e,{about:o,controls:[r,e.price?Bi(t,"buy",e,e):""]})}var ql="#party=",$l=yt("party-link");function jh(){location.hash.startsWith(ql)&&($l.value=location.hash.slice(ql.length),history.replaceState(null,"",location.
pathname+location.search))}jh();addEventListener("hashchange",jh);function _h(t,e){let n=()=>{let o=$l.value,{party:i}=t;if(!o||!i)return;$l.value=void 0;let r=()=>t.
request("party_join",{code:o}).catch(le);i.members.length<2?r():i.code!==o.toUpperCase()&&Xe("Follow this party link?","If it is another party's, you leave your\
 own.","Join",r)};t.on("party",n),addEventListener("hashchange",n,{signal:e})}async function Gh(t){let e=t.party?.code??(await t.request("party_link",{})).code,
n=async()=>{await t.request("party_link",{revoke:!0}),ne()};we("Invite to your party",m("p","","Whoever opens the link joins. It works until you revoke it or re\
move a member."),xo("Link",`${location.origin}${location.pathname}${location.search}${ql}${e}`),m("div","actions",I("secondary danger",n,"Revoke"),P("secondary",
ne,"Done")))}var hb={inviting:"Busy",queued:"In a queue",in_battle:"In battle",offline:"Offline"},Ao=({party:t,welcome:e})=>t?.id!==void 0&&t.leader===e?.player.id,Il=t=>t.party?.
id!==void 0&&!Ao(t);function Wh(t){let e;t.on("party",n=>{let o=e&&pb(e,n,t.welcome?.player.id);o&&oe(o),e=n,Il(t)&&(Et.value=void 0),g("party").replaceChildren(
...ub(t,n))})}function zl(t,{id:e,state:n}){let{members:o=[],invited:i=[]}=t.party??{};if([...o,...i].some(a=>a.id===e)||n==="offline"||Il(t)||o.length>=8)return"";
let s=I("small party-invite",()=>t.request("party_invite",{player:e}),"+ Party");return Object.assign(s,{title:"Invite to your party"})}function pb(t,e,n){if(t.
members.length>1&&e.id===void 0)return"You are no longer in a party.";if(e.id===t.id&&e.leader===n&&t.leader!==n)return"You now lead the party.";let i=t.proposal?.
agreed;return i&&t.members.some(({id:s,state:a})=>a!=="in_battle"&&!i.includes(s))&&!e.proposal?"Not everybody has agreed, so the party is not going.":void 0}function ub(t,e){
let n=e.id?`Party \xB7 ${e.members.length} of ${8}`:"Party",o=Il(t)?"":I("small party-link",()=>Gh(t),"Invite by link"),i=e.id?I("small party-leave",()=>t.request(
"party_leave"),"Leave"):"",r=[...e.members.map(s=>yb(t,e,s)),...e.invited.map(s=>bb(t,s))];return[m("header","",m("span","caption",n),o,i),r.length>0?m("ul","",
...r):"",m("p","faint",gb(t,e))]}function gb(t,e){return e.members.length<2?"Invite friends, and you all play in one team.":Ao(t)?"Your party follows you into b\
attle.":"Wait here: the leader takes you into battle."}function yb(t,e,n){let o={player:n.id},i=[];if(n.id===e.leader)i.push(m("span","tag","Leader"));else if(Ao(
t)){let r=I("small party-promote",()=>t.request("party_promote",o),"Make leader");i.push(n.state==="offline"?"":r,Vh(t,n,"Remove from the party"))}return Uh(n,n.
state,m("span","faint",hb[n.state]??""),...i)}function bb(t,e){let n=Ao(t)?Vh(t,e,"Withdraw the invitation"):"";return Uh(e,"",m("span","faint","Invited"),n)}function Vh(t,{
id:e},n){let o=I("small party-remove",()=>t.request("party_remove",{player:e}),"\xD7");return Object.assign(o,{title:n,ariaLabel:n})}function Uh(t,e,...n){let o=m(
"li","person",ee(t),...n);return Object.assign(o.dataset,{member:t.id,state:e}),o}var wb=3e3,vb={free:"",inviting:"Busy",queued:"In a queue"};function Yh(t,e,n){let o=new Fl(t,e),i=setInterval(()=>o.refresh(),wb);n.addEventListener("abort",()=>clearInterval(
i))}var Fl=class{constructor(e,n){this.client=e;this.host=n;e.on("friends",()=>this.#i()),e.on("presence",()=>this.#i()),e.on("party",()=>this.#i()),e.on("block\
ed",()=>this.#i()),e.on("standing",()=>{this.#i(),this.refresh()});let o=qe({name:"name",ariaLabel:"A friend's name",placeholder:"Add a friend by name",required:!0}),
i=({name:r=""})=>e.request("befriend",{name:r}).then(()=>this.#i());g("befriend").replaceChildren(de({id:"add-friend",label:"Add",look:"small"},i,o)),g("people").
replaceChildren()}client;host;#e={count:0,players:[]};#t=!1;#n="";#o=!1;async refresh(){if(!(this.#o||g("hub").hidden||document.hidden)){this.#o=!0;try{this.#e=
await this.client.request("online"),this.#t||(await Promise.all([this.client.request("friends"),this.client.request("blocked")]),this.#t=!0),this.#i()}catch{}this.#o=
!1}}#i(){let e=[...this.client.friends?.friends??[]],n=this.client.friends?.asked??[],o=this.client.friends?.asking??[],i=[...e,...this.client.blocked??[]],r=new Set(
[this.client.welcome?.player.id,...i.map(({id:p})=>p)]),s=(this.#e.players??[]).filter(({id:p})=>!r.has(p)).sort(Kh);e.sort(Kh);let{standing:a,party:l}=this.client,
d=JSON.stringify([e,n,o,s,this.#e.count,a?.state,l]);if(d===this.#n)return;this.#n=d;let c=new Set([...n,...o].map(({id:p})=>p)),f=(p,u)=>u.length>0?[m("li","ca\
ption",p),...u]:[],h=s.map(p=>this.#l(p,c.has(p.id)?"":this.#a("befriend",p,"Befriend")));g("people").replaceChildren(...f("Friend requests",o.map(p=>this.#r(p,
"",this.#a("befriend",p,"Accept"),this.#a("unfriend",p,"Refuse")))),...f("Friends",[...e.map(p=>this.#s(p)),...n.map(p=>this.#r(p,"",m("span","faint","Asked"),this.#a(
"unfriend",p,"Withdraw")))]),m("li","caption",`Online \xB7 ${this.#e.count||1}`),...h.length>0?h:[m("li","faint",e.length>0?"No strangers here.":"Nobody else is\
 here yet.")])}#r(e,n,...o){let i=m("div","row-actions",...o),r=m("li","person",It(this.client,e),i);return Object.assign(r.dataset,{player:e.id,state:n}),r}#s(e){
let n=P("small whisper",()=>this.host.whisperTo(e),"Whisper");if(e.state!=="in_battle")return this.#l(e,n,this.#d(e));let o=[Fs("friend",e.id),zl(this.client,e),
n];return this.#r(e,e.state,...o,this.#d(e))}#l(e,...n){let{client:o}=this,{game:i}=this.host,r=()=>o.request("invite",{player:e.id,game:i()?.name}),s=o.standing?.
state==="free"||o.standing?.state==="invited",l=e.state==="free"&&s&&i()?.modes?.some(d=>d.ranked)?I("small bright invite",r,"Duel"):m("span","faint",vb[e.state]??
T(e.state));return this.#r(e,e.state,l,zl(o,e),...n)}#a(e,{id:n},o){return I(`small ${e}`,()=>this.client.request(e,{player:n}).then(()=>this.#i()),o)}#d({id:e,
name:n}){let o=()=>this.client.request("unfriend",{player:e}).then(()=>this.#i(),le),i=P("small",()=>Xe("Remove this friend?",n,"Remove",o),"\xD7");return Object.
assign(i,{title:"Remove",ariaLabel:"Remove"})}},Kh=(t,e)=>+(t.state==="offline")-+(e.state==="offline")||t.name.localeCompare(e.name)||t.id.localeCompare(e.id);var kb=[Nh,fh,xh,Hh,Sh,hh,Qs,Ah,Ph,Dl,Ml],Cb=2,Jh=new _("page"),na=class{constructor(e,n,o){this.client=e;this.session=n;e.on("profile",()=>this.#l()),e.on("gam\
es",()=>{g("hub").hidden||this.show()}),e.on("battle",({scene:i})=>{nr(i.game,this.#i),this.#s()}),o.addEventListener("abort",()=>this.#s()),this.clan=new Ws(e,
o),this.clan.onChange(()=>this.#d(),o),this.#e=new Gs(e,this.clan,o),Yh(e,{game:()=>this.#r,whisperTo:i=>this.whisperTo(i)},o),Th(e,()=>this.openPage(Dl.name)),
g("player").onclick=()=>this.openPage(Ml.name)}client;session;clan;#e;#t=new AbortController;#n=0;#o;show(){let e=this.#r;e&&nr(e.name,this.#i),this.#s(),Ae("hu\
b"),Ci(e),this.#l(),this.#m(),g("pages").replaceChildren(),this.#e.show(),this.clan.refreshIfStale();let n=this.#n,o=async()=>{if(!e)throw new Be("no game is av\
ailable just now");let i=await this.client.request("catalog",{game:e.name});return this.client.profile||await this.client.next("profile"),n===this.#n&&(this.#o=
i,this.#a(),this.#f(e,i)),[]};g("page").replaceChildren(Ne(o))}openPage(e){g("pages").querySelector(`[data-tab=${e}]`)?.click()}whisperTo(e){this.#e.whisperTo(e)}get#i(){
return this.client.welcome?.games??[]}get#r(){return Kd(this.#i)}#s(){this.#n++,this.#t.abort()}#l(){let{profile:e,welcome:n}=this.client,o=e??n?.player;g("play\
er").replaceChildren(o?ee(o):"",e?.guest?m("span","tag","Guest"):""),g("balance").replaceChildren(e?ue(e.balance):""),this.#a(),g("rating").parentElement?.toggleAttribute(
"hidden",!this.#r?.modes?.some(({ranked:i})=>i)),M(g("rating"),String(e?.careers?.[this.#r?.name??""]?.rating??""))}#a(){let e=this.#o?.game===this.#r?.name?this.#o:
void 0,n=e&&mn(e),o=r=>Mi(this.client.profile?.currencies,r),i=(e?.currencies??[]).filter(({name:r})=>o(r)>0).slice(0,Cb);g("wallet").replaceChildren(...i.map(({
name:r})=>Ft(o(r),r,n)))}#d(){let{status:e}=this.clan,n=(e?.clan?.applicants??e?.invitations??[]).length,o=n>0?m("span","unread",String(n)):"";g("pages").querySelector(
`[data-tab=${Qs.name}]`)?.replaceChildren(Qs.title,o)}#m(){let e=o=>{o!==this.#r?.name&&(nr(o,this.#i),this.show(),g("games").querySelector("[aria-pressed=true]")?.
focus())},n=this.#i.map(({name:o,title:i})=>{let r=P("",()=>e(o),i);return r.dataset.game=o,r.ariaPressed=String(o===this.#r?.name),r});g("games").replaceChildren(
...n),g("games").hidden=n.length<2}#f(e,n){let o=r=>{let{client:s}=this;s.profile&&(g("page").dataset.page=r.name,Jh.value=r.name,this.#t.abort(),this.#t=new AbortController,
g("page").replaceChildren(...r.open(new Vs(s,e,n,this,this.#t.signal,s.profile))),g("page").scrollTop=0)},i=kb.filter(r=>r.appliesTo?.(n,e)??!0);g("pages").replaceChildren(
vt(i,Jh.value,o)),this.#d()}};var Mb={declined:"Your invitation was declined.",cancelled:"The invitation was withdrawn.",timeout:"The invitation has lapsed.",offline:"The other player has go\
ne offline.",no_battle:"The battle could not be started. Please try again."},xb={cancelled:"A member of your party has left the queue.",offline:"You have left t\
he queue, because you or a member of your party went offline.",not_ready:"You have left the queue, because you or a member of your party did not accept the matc\
h.",party_changed:"You have left the queue, because your party has changed."},Nl=new _("queued-at");function Qh(t,e){let n=g("standing"),o=m("b","waited"),i=m("\
span","faint accepted"),r,s=0,a=()=>{let d=r?.ready?s-Date.now():Date.now()-(Nl.value??Date.now());M(o,Je(Math.max(0,Math.floor(d/1e3))))},l=setInterval(a,500);
t.on("standing",d=>{let{state:c,cause:f,ready:h}=d;if(Nl.value=c==="queued"?Nl.value??Date.now():void 0,f&&!n.hidden){let u=r?.state==="queued"?xb[f]:void 0;oe(
u??Mb[f]??T(f))}(c==="invited"||h&&!r?.ready)&&lt.chime(660,880),s=Date.now()+(h?.left_ms??0);let p=h&&r?.ready&&h.answered===r.ready.answered;r=d,a(),M(i,h?`${h.
accepted} of ${h.players} have accepted.`:""),!p&&(n.dataset.state=h?"ready":c,n.replaceChildren(...Tb(t,d,o,i)),n.hidden=!n.hasChildNodes())}),e.addEventListener(
"abort",()=>{clearInterval(l),n.hidden=!0})}function Zh(t,e,n){let o=t.welcome?.games?.find(({name:i})=>i===e);return{game:o,mode:o?.modes?.find(({name:i})=>i===
n)}}function Hl(t,e,n){let{game:o,mode:i}=Zh(t,e,n),r=i?.title??T(n??"");return o&&(t.welcome?.games?.length??0)>1?`${o.title} \xB7 ${r}`:r}function Pb(t,{answered:e}){
let n=I("secondary cancel",()=>t.request("cancel"),e?"Leave the queue":"Decline"),o=e?"":I("primary ready",()=>t.request("ready"),"Accept");return m("div","acti\
ons",n,o)}function Tb(t,e,n,o){let{state:i,other:r,ready:s}=e,{mode:a}=Zh(t,e.game,e.mode),l=Hl(t,e.game,e.mode),d=(...f)=>m("div","",m("span","caption",l),m("p",
"",...f)),c=f=>I("secondary cancel",()=>t.request("cancel"),f);if(s){let f=s.answered?"Waiting for the others. ":"Your match is ready. ";return[n,d(f,o),Pb(t,s)]}
if(i==="queued"){let f=a?.ranked?`Bots fill in after ${bt(a.ranked.bots_after_ms/1e3)}.`:"";return[n,d("Looking for players of your rating. ",m("span","faint",f)),
c("Cancel")]}if(r&&i==="inviting")return[d("Waiting for ",ee(r)," to answer\u2026"),c("Withdraw")];if(r&&i==="invited"){let h=I("primary accept",async()=>{await t.
request("accept",{player:r.id}),Et.value=void 0},"Accept");return[d(ee(r)," invites you to a battle."),m("div","actions",c("Decline"),h)]}return[]}var Sb=2;function Xh(t){let e="";t.on("party",n=>{let o=JSON.stringify([n.id,n.invitations,n.proposal]);o!==e&&(e=o,g("party-questions").replaceChildren(...n.proposal?
[Eb(t,n,n.proposal)]:[],...n.invitations.slice(0,Sb).map(i=>Ob(t,n,i))))})}function jl(t,...e){return m("li","panel",m("p","",...t),m("div","actions",...e))}function Ob(t,e,n){
let o={player:n.id};return jl([ee(n)," invites you to a party.",e.members.length>1?" You would leave your own.":""],I("small party-decline",()=>t.request("party\
_decline",o),"Decline"),I("small bright party-accept",()=>t.request("party_accept",o),"Join"))}function Eb(t,e,{game:n,mode:o,agreed:i}){let r=m("b","",Hl(t,n,o)),
s=l=>I("small party-refuse",()=>t.request("party_agree",{game:n,mode:o,refuse:!0}),l);if(!i.includes(t.welcome?.player.id??""))return jl(["Your leader wants to \
play ",r,". You can lose the items that you bring."],s("Refuse"),I("small bright party-agree",()=>t.request("party_agree",{game:n,mode:o}),"Agree"));let a=`${i.
length} of ${e.members.length} have agreed.`;return i.length===e.members.length&&(a=Ao(t)?"Everybody has agreed, so start it again.":"Everybody has agreed."),jl(
["Items are at stake in ",r,`. ${a}`],s("Call it off"))}var Lb=3e3,Db=3e3,Bb=6e4,_l=t=>t.querySelector("meta[name=build]")?.content,Wl=yt("reloaded"),oa,Gl;function Vl(t){clearTimeout(Gl),oa=t===_l(document)?void 0:t,
t===_l(document)&&(Wl.value=void 0),oa&&ep(oa)}async function ep(t){let e=await Rb();t===oa&&(clearTimeout(Gl),e===t&&Date.now()-Ab()>Bb?(Wl.value=Date.now(),location.
reload()):Gl=setTimeout(()=>ep(t),Lb))}function Ab(){let[t]=performance.getEntriesByType("navigation");return Wl.value??(!yn.isDurable&&t?.type==="reload"?performance.
timeOrigin:0)}async function Rb(){try{let t=await fetch(location.href,{cache:"no-store",signal:AbortSignal.timeout(Db)});return _l(new DOMParser().parseFromString(
await t.text(),"text/html"))}catch{return}}var tp=new AbortController;function np(t,e){tp.abort();let n=new No({url:Ls("ws"),...t});Object.assign(window,{fogline:n});let o=new AbortController;tp=o,o.signal.
onabort=()=>{n.close(),ka(),Pa(void 0),Vl(void 0),ne(),zd(),Object.assign(window,{fogline:void 0,foglinePicture:void 0,viewer:void 0})};let i=d=>{o.abort(),Yi(void 0),
ia(d)},r=d=>{let c=n.welcome?.player??e;c&&Ji(c.id),i(d)},s=new na(n,{signOut:r,switchPlayer:i},o.signal),a=new js(n,()=>s.show(),o.signal);Qh(n,o.signal),Wh(n),
Xh(n),Of(n,o.signal),_h(n,o.signal),Xf(n,()=>s.show(),o.signal);let l=()=>Od(n);n.on("tokens",l),n.on("profile",l),n.next("profile").then(async({id:d,guest:c})=>{
if(!c)return;!await xd(d)&&!o.signal.aborted&&oe("This browser saves nothing here. Register under Account to keep what you earn.")}),n.on("announcement",Nd);for(let d of[
"welcome","reconnected"])n.on(d,({page:c})=>Vl(c));for(let d of["reconnecting","reconnected","paused","ended"])n.on(d,()=>Pa(n));return new Promise((d,c)=>{n.on(
"welcome",()=>{g("ways-in").replaceChildren(),t.battle||a.begin(),d({client:n,signOut:r})}),n.on("closed",f=>{o.abort();let h=Ui((n.welcome?.player??e)?.id);!n.
welcome&&!e&&f.code!==st.wrongProtocol?c(new Be(wn(f))):f.refusal?.code!=="bad_token"?$f(f,()=>Ul(h?.id),i):h?.guest?ia(`${wn(f)} ${h.name} is still kept in thi\
s browser.`):r("You have been signed out. Please sign in again.")})})}async function Ul(t){let e=Ui(t);if(!e){ia();return}Yi(e.id);let n=lh();return Ae(n?"retur\
ning":"connecting"),np({token:e.token,refreshToken:e.refresh_token,battle:n},e)}function op(t){return Yi(void 0),np(t)}function ia(t){er({notice:t,signIn:op,resume:Ul}),
Ci()}async function qb(){Wn().length===0&&await Gn();let t=Wn(),e=Sd()??(t.length===1?t[0]:void 0);return e&&!Ki(e)?e.id:void 0}async function $b(){let t=Id();if(t?.
purpose==="sign_in")Ae("connecting"),await t.login.then(e=>op({login:e})).catch(e=>{ia(),le(e)});else{let[e,n]=await Promise.all([qb().then(Ul),t?.login]);if(!e||
!t||!n)return;if(t.purpose!=="link"){await Xi(e,t.purpose,n);return}await e.client.request("link",n),oe("You can now sign in to this account from anywhere.")}}Pf();
Cd();var Ib=$d();Ib||Zf()||$b().catch(le);
