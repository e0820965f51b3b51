var Ao=class extends Error{};function Te(t){throw new Ao(t)}var Fl=t=>t<=4294967295?t:Te("a number is over 32 bits"),zl=t=>t>>>1^-(t&1),Zs=t=>!!t.recent&&!t.wrap,
In=(t,e)=>e<<-(t.wrap??0)>>>-(t.wrap??0)|0,qo=(t,e)=>e<<-(t.wrap??0)>>-(t.wrap??0),Rn=class{constructor(e){this.bytes=e}bytes;#e=0;get done(){return this.#e===this.
bytes.length}byte(){return this.bytes[this.#e++]??Te("the batch ends early")}uvarint(){for(let e=0,n=1;;n*=128){let o=this.byte();if(e=Fl(e+(o&127)*n),o<128)return e}}take(e){
return e>this.bytes.length-this.#e&&Te("a section is longer than the batch"),this.#e+=e,this.bytes.subarray(this.#e-e,this.#e)}},$n=class{constructor(e=new Uint8Array){
this.bytes=e}bytes;#e=0;bit(){return(this.bytes[this.#e>>3]??0)>>7-(this.#e++&7)&1}unsigned(e=0){let n=e;for(;!this.bit();)n++,n>32&&Te("a number is over 32 bit\
s");let o=1;for(let i=0;i<n;i++)o=o*2+this.bit();return Fl(o-2**e)}signed(e=0){return zl(this.unsigned(e))}step(){return-zl(this.unsigned()+1)|0}whole(e,n){let o=this.
signed(e.order);return In(e,Zs(e)?o+n:o)}};var Xs={skip:1,model:2,kind:3};function jl(t,e,n,o,i){let r=e.map(a=>a.slopes.some(Boolean)?t.bit()?Hl(t,Nl(a)):Nl(a):a);for(let a=e.length;t.bit();){a-=1+t.unsigned(
Xs.skip);let l=r[a]??Te("a change is before the first object");r[a]=t.bit()?void 0:Hl(t,l)}let s=r.filter(a=>a!==void 0);for(let a=e.at(-1)?.id??0;t.bit();)a=a+
t.signed(o)+1>>>0,s.push(ea(t,a,s,n,i));return s.sort((a,l)=>a.id-l.id),s.some((a,l)=>a.id===s[l-1]?.id)&&Te("an id was created while held"),s}function Nl(t){let{
fields:e,values:n,slopes:o}=t;return{...t,values:e.map((i,r)=>In(i,(n[r]??0)+(o[r]??0)))}}function Hl(t,e){let n=[...e.values],o=[...e.slopes],i=[];for(let[r,s]of e.
fields.entries())if(s.smooth){let a=t.signed();n[r]=In(s,(n[r]??0)+a),o[r]=qo(s,(o[r]??0)+a)}else i.push([r,s]);for(let r=i.length;t.bit();){r-=1+t.unsigned();let[
s,a]=i[r]??Te("a change is before the first field");n[s]=In(a,(n[s]??0)+t.step())}return{...e,values:n,slopes:o}}function ea(t,e,n,o,i){let r=t.bit()?n.at(-1-t.
unsigned(Xs.model))??Te("a model is not held"):void 0,s=r?.kind??t.unsigned(Xs.kind),a=o[s]??Te("a kind is not in the schema"),l=[],d=[];for(let[c,f]of a.entries()){
let h=!r||Zs(f);l.push(h?t.whole(f,i):In(f,(r.values[c]??0)+t.signed(f.near))),d.push(f.smooth?qo(f,(r?.slopes[c]??0)+t.signed()):0)}return{id:e,kind:s,fields:a,
values:l,slopes:d}}var Ro={objects:[],events:[],marks:new Set},ta={mark:5,regionId:8},na=128;function $o(t,e,n,o=0){let i=jl(t,e.objects,n.objects,o,n.tick),r=[...e.events];for(;t.
bit();)r.push(ea(t,0,r,n.events,n.tick));return{objects:i,events:r.slice(e.events.length),marks:zh(t,e.marks)}}function zh(t,e){let n=new Set(e);for(let o=0;t.bit();)
o=o+t.unsigned(ta.mark)>>>0,n.delete(o)||Te("a mark was removed while not held");for(let o=0;t.bit();)o=o+t.unsigned(ta.mark)>>>0,n.has(o)&&Te("a mark was creat\
ed while held"),n.add(o);return n}function _l(t){let[e=0,n=0,o=0,i=0]=t;return t.length===4&&e<=o&&n<=i&&Math.max(o,i)<=na?{left:e,top:n,right:o,bottom:i}:Te("a\
 window is not a block of regions")}function Gl(t,e,n,o){let i=new Rn(t),r=new Map;for(let s=e.top;s<e.bottom;s++)for(let a=s*na+e.left;a<s*na+e.right;a++){let l=new $n(
i.take(i.uvarint()));r.set(a,$o(l,n.get(a)??Ro,o,ta.regionId))}return i.done?r:Te("there are more regions than the window has")}var Vl=1,oa=2,Li=128,Ht={team:1,seat:2,overview:3,own:4,window:5,regions:6},Wl={team:Ro,seat:Ro,own:Ro,regions:new Map},hn={epoch:0,tick:0,objects:[],privateObjects:[],
marks:new Set,events:[],privateEvents:[],ack:0,window:{left:0,top:0,right:0,bottom:0},overview:[]},Ul=([t=0])=>t===Vl||t===oa||t>=Li,Bi=class{#e;#t;#n;#o;#i=hn;#r=Wl;#s=!1;constructor(e){
this.#e=e.kinds?.map(n=>n.fields??[])??[],this.#t=e.kinds?.map(n=>n.private??[])??[],this.#o=e.events??[],this.#n=this.#o.map(({fields:n})=>n?.map(o=>({...o,smooth:!1}))??
[])}apply(e){let n;try{n=this.#l(new Rn(e))}catch(o){if(!(o instanceof Ao))throw o;n="malformed"}return n!=="stale"&&(this.#s=typeof n=="object"),typeof n=="obj\
ect"&&(this.#i=n),n}#l(e){let n=e.byte();if(n>=Li){let r=this.#i.tick+1;return this.#s&&n===Li+r%Li?this.#a(e,this.#i.epoch,r):"gap"}let o=e.uvarint(),i=e.uvarint();
return n!==Vl&&n!==oa?"malformed":o<this.#i.epoch?"stale":n===oa?this.#a(e,o,i,hn,Wl):!this.#s||o>this.#i.epoch||i>this.#i.tick+1?"gap":i<=this.#i.tick?"stale":
this.#a(e,o,i)}#a(e,n,o,i=this.#i,r=this.#r){let s=Nh(e),a=I=>new $n(s.get(I)),l={objects:this.#e,events:this.#n,tick:o},d=a(Ht.seat),c=s.get(Ht.window),f=d.bit()?
i.ack+d.step()>>>0:i.ack,h=c?_l(c):i.window;this.#r={team:$o(a(Ht.team),r.team,l),seat:$o(d,r.seat,{...l,objects:this.#t}),own:$o(a(Ht.own),r.own,l),regions:Gl(
s.get(Ht.regions)??new Uint8Array,h,r.regions,l)};let{team:p,seat:u,own:v,regions:D}=this.#r,A=[p,v,...D.values()];return{epoch:n,tick:o,ack:f,window:h,objects:D.
size?Fh(A):p.objects,marks:new Set(A.flatMap(({marks:I})=>[...I])),events:A.flatMap(I=>this.#d(I)),privateObjects:u.objects,privateEvents:this.#d(u),overview:s.
has(Ht.overview)?Hh(a(Ht.overview)):i.overview}}#d({events:e}){return e.flatMap(({kind:n,values:o})=>{let i=this.#o[n];return i?[{kind:n,signal:i,values:o}]:[]})}},
Fh=t=>t.flatMap(({objects:e})=>e).sort((e,n)=>e.id-n.id).filter((e,n,o)=>e.id!==o[n-1]?.id);function Nh(t){let e=new Map;for(;!t.done;){let n=t.byte();e.has(n)&&
Object.values(Ht).includes(n)&&Te("a section appears twice"),e.set(n,t.take(t.uvarint()))}return e}function Hh(t){let e=[];for(let n=t.unsigned();n>0;n--)e.push(
[t.unsigned(),t.unsigned()]);return e}var jh=32,zn=class{constructor(e,n){this.requestKeyframe=n;this.#e=new Bi(e)}requestKeyframe;#e;#t=0;read(e){if(!Ul(e))return;let n=this.#e.apply(e);if(typeof n==
"object")return this.#t=0,n;n!=="stale"&&(this.#t%jh===0&&this.requestKeyframe(),this.#t++)}};var Kl="/signin";function Fn(t,e){let n=t.per||1;return t.unit==="px/tick"?n*e/1e3:t.unit==="turn"?n/360:n}var Di=class{name;traits;placedBy;slots=new Map;constructor(e,n){this.
name=e.name,this.traits=e.traits??{};let o=e.fields?.filter(({name:i,unit:r})=>r==="px"&&/^\w+\.x$/.test(i))??[];this.placedBy=(o.find(({name:i})=>i==="body.x")??
o[0])?.name.slice(0,-2);for(let i of[!1,!0])for(let[r,s]of((i?e.private:e.fields)??[]).entries()){let a=s.smooth||s.unit==="px"||s.unit==="turn";this.slots.set(
s.name,{field:s,index:r,isPrivate:i,continuous:a,steps:Fn(s,n)})}}};var Yl=(t,e,n,o)=>ia(16,[t,e],[n,o]),Jl=(t,e,n)=>ia(17,[t,e],n),Ql=(t,e,n,o)=>ia(18,[],[t,e,n,o]);function ia(t,e,n){let o=n.map(i=>i<<1^i>>31);return Uint8Array.
from([t,...[...e,...o].flatMap(Zl)])}function Zl(t){return t>>>7?[t&127|128,...Zl(t>>>7)]:[t]}var Xl=32,Ai=class{constructor(e,n){this.scene=e;this.send=n;this.#a=setInterval(()=>{this.#l+=e.tick_ms,(this.#i||this.#l+e.tick_ms>250)&&this.#f(),this.#r&&this.#s&&
(this.#s=!this.#c(Ql(...this.#r)))},e.tick_ms)}scene;send;#e=0;#t=0;#n=0;#o=0;#i=!1;#r;#s=!1;#l=0;#a;hold(...e){let n=this.#m(e);n!==this.#t&&(this.#t=n,this.#f())}aim(e,n){
this.#i||=Math.round(e)!==this.#n||Math.round(n)!==this.#o,this.#n=Math.round(e),this.#o=Math.round(n)}look(e,n,o,i){if(!this.scene.map.region)return;let r=a=>Math.
round(a/Xl)*Xl,s=[r(e),r(n),r(Math.abs(o)),r(Math.abs(i))];this.#s||=s.some((a,l)=>a!==this.#r?.[l]),this.#r=s}command(e,n={},o=[]){let i=this.scene.schema.commands??
[],r=i.findIndex(d=>d.name===e);if(r<0)return!1;let s=i[r]?.fields??[],a=s.map(d=>Math.round((n[d.name]??0)*Fn(d,this.scene.tick_ms))),l=i[r]?.list;return o.length>
(l?64-s.length:0)?!1:(l&&a.push(...o.map(d=>Math.round(d*Fn(l,this.scene.tick_ms)))),this.#e++,this.#c(Jl(this.#e,r,a)))}resume(e){this.#t=this.#m(e.#d),this.#e=
0,this.aim(e.#n,e.#o),this.#r=e.#r,this.#s=!0,this.#f()}carryOn(e){this.hold(...e.#d)}stop(){clearInterval(this.#a),this.#a=void 0}get#d(){return this.scene.schema.
keys?.filter((e,n)=>this.#t&1<<n)??[]}#m(e){return this.scene.schema.keys?.reduce((n,o,i)=>e.includes(o)?n|1<<i:n,0)??0}#f(){this.#i=!1,this.#l=0,this.#e++,this.#c(
Yl(this.#e,this.#t,this.#n,this.#o))}#c(e){return this.#a!==void 0&&this.send(e)}};function Io(t,e){return t%e}var Et=class t{constructor(e,n,o,i,r=[],s=new Uint8Array){this.width=e;this.height=n;this.cell=o;this.heights=i;this.textures=r;this.ground=s;this.columns=Math.
ceil(e/o),this.rows=Math.ceil(n/o)}width;height;cell;heights;textures;ground;columns;rows;static of(e){let n=o=>Uint8Array.from(atob(o??""),i=>i.charCodeAt(0));
return new t(e.width,e.height,e.cell,n(e.heights),e.textures,n(e.ground))}cellHeight(e,n){return this.heights[this.#e(e,n)]??0}textureAt(e,n){return this.textures[this.
ground[this.#e(Math.floor(e/this.cell),Math.floor(n/this.cell))]??0]}nearest({x:e,y:n}){return{x:Math.max(0,Math.min(this.width,e)),y:Math.max(0,Math.min(this.height,
n))}}clears(e,n){let o=Math.ceil(Math.hypot(n.x-e.x,n.y-e.y)/this.cell);for(let i=1;i<o;i++){let r=s=>e[s]+(n[s]-e[s])*i/o;if(r("z")<this.heightAt(r("x"),r("y")))
return!1}return!0}#e(e,n){let o=Math.max(0,Math.min(this.columns-1,e));return Math.max(0,Math.min(this.rows-1,n))*this.columns+o}heightAt(e,n){let o=e/this.cell-
.5,i=n/this.cell-.5,r=Math.floor(o),s=Math.floor(i),a=o-r,l=this.cellHeight(r,s)*(1-a)+this.cellHeight(r+1,s)*a,d=this.cellHeight(r,s+1)*(1-a)+this.cellHeight(r+
1,s+1)*a;return l+(d-l)*(i-s)}};var it=class{#e={};on(e,n,o){let i=this.#e[e]??new Set;this.#e[e]=i.add(n);let r=()=>i.delete(n);return o?.aborted&&r(),o?.addEventListener("abort",r),r}next(e){
return new Promise(n=>{let o=this.on(e,(...i)=>{o(),n(i[0])})})}emit(e,...n){for(let o of this.#e[e]??[])o(...n)}};var qi=class{constructor(e,n,o){this.id=e;this.kind=n;this.view=o}id;kind;view;shared=[];private;upcoming;has(e){let n=this.kind.slots.get(e);return n!==void 0&&
(!n.isPrivate||this.private!==void 0)}get(e,n=0){let o=this.kind.slots.get(e),i=o&&(o.isPrivate?this.private:this.shared)?.[o.index];if(!o||i===void 0)return n;
let r=o.continuous&&!o.isPrivate?this.upcoming?.[o.index]:void 0,s=r===void 0?0:qo(o.field,r-i);return(i+s*this.view.fraction)/o.steps}get team(){return this.get(
"object.team",-1)}get seat(){return this.get("object.seat",-1)}get remembered(){return this.get("fog.remembered")!==0}};var Nn=class extends it{constructor(n,o){super();this.scene=n;this.kinds=o}scene;kinds;entities=new Map;marks=new Map;frame=hn;fraction=0;cut=!1;get tick(){return this.
frame.tick+this.fraction}get crowds(){let{width:n,region:o=0}=this.scene.map,{left:i,top:r,right:s,bottom:a}=this.frame.window,l=o/2,d=Math.ceil(n/l);return this.
frame.overview.flatMap(([c,f],h)=>{let p=(h%d+.5)*l,u=(Math.floor(h/d)+.5)*l,v=p>i*o&&p<s*o&&u>r*o&&u<a*o;return c+f>0&&!v?[{x:p,y:u,size:l,friends:c,others:f}]:
[]})}secondsUntil(n){return(n-this.tick)*this.scene.tick_ms/1e3}having(n){return[...this.entities.values()].filter(o=>o.has(n))}apply(n){let{entities:o,marks:i}=this,
r=this.frame!==hn&&n.tick===this.frame.tick,s=this.#e(n);this.marks=new Map([...n.marks].map(a=>[a,i.get(a)??this.#t(a)])),this.cut=n.epoch!==this.frame.epoch||
n.tick>this.frame.tick+1,this.frame=n;for(let a of o.values())this.entities.get(a.id)!==a&&this.emit("remove",a);for(let a of s)this.emit(o.get(a.id)===a?"updat\
e":"create",a);for(let a of i.values())this.marks.has(a.id)||this.emit("markRemove",a);for(let a of this.marks.values())i.has(a.id)||this.emit("markCreate",a);if(!r)
for(let a of[...n.events,...n.privateEvents])this.emit("event",this.#n(a));this.emit("tick",n)}#e(n){let o=new Map(n.privateObjects.map(s=>[s.id,s.values])),i=new Map,
r=[];for(let{id:s,kind:a,values:l}of n.objects){let d=this.kinds[a];if(!d)continue;let c=this.entities.get(s),f=c?.kind===d?c:new qi(s,d,this),h=o.get(s);(f!==c||
!ed(f.shared,l)||!ed(f.private,h))&&r.push(f),f.shared=l,f.private=h,f.upcoming=void 0,i.set(s,f)}return this.entities=i,r}#t(n){let{width:o,mark_size:i}=this.scene.
map,r=Math.ceil(o/i);return{id:n,size:i,x:(n%r+.5)*i,y:(Math.floor(n/r)+.5)*i}}#n({signal:n,values:o}){let i=n.fields?.map((r,s)=>[r.name,(o[s]??0)/Fn(r,this.scene.
tick_ms)]);return{name:n.name,values:Object.fromEntries(i??[])}}};function ed(t,e){return t===e||t!==void 0&&e!==void 0&&t.every((n,o)=>n===e[o])}var Hn=class{id;seat;team;watched;scene;kinds;catalog;terrain;scenery;view;controls;roster=new Map;carried;constructor({id:e,seat:n,team:o,scene:i},r){this.watched=
!r,this.id=e,this.seat=n,this.team=o,this.scene=i,this.kinds=(i.schema.kinds??[]).map(s=>new Di(s,i.tick_ms)),this.catalog=Object.fromEntries(this.kinds.map(({name:s,
traits:a})=>[s,a])),this.terrain=Et.of(i.map),this.scenery=(i.map.scenery??[]).flatMap(s=>{let a=this.kinds[s.kind];return a?[{...s,kind:a}]:[]}),this.view=new Nn(
i,this.kinds),this.controls=new Ai(i,r??(()=>!1)),r||this.controls.stop()}continuesIn({id:e,seat:n,scene:o}){return e===this.id&&n===this.seat&&JSON.stringify(o)===
JSON.stringify(this.scene)}leadsTo({id:e,scene:n}){let o=n.game===this.scene.game&&n.mode===this.scene.mode;return e!==this.id&&o&&n.world!==void 0&&this.scene.
world!==void 0}get zone(){let{world:e}=this.scene;return e?.zones?.find(({name:n})=>n===e.zone)}teamOf(e){return Io(e,this.scene.teams)}};var rt={replaced:4e3,wrongProtocol:4001,tokenRefused:4002,kicked:4004,banned:4005},Ne={name:24,chat:280,leastPassword:8,password:128,leastClanTag:2,clanTag:5,clanMembers:200,
blocked:500};var Ri=class{constructor(e){this.original=e}original;gateways=[];#e=-1;#t=[];#n=[];reset(){this.#e=-1,this.#n=[]}prefer(e){this.gateways=[...new Set([...e,...this.
gateways])]}markLost(e){this.#n=[...this.#n.filter(n=>n!==e),e],this.#t=[]}next(){let e=0;if(this.#t.length===0){let o=new Set([...this.gateways.flatMap(r=>this.#o(
r)),this.original]);this.#t=[...[...o].filter(r=>!this.#n.includes(r)),...this.#n];let i=Math.min(250*2**this.#e,2e3);this.#e++,this.#e>0&&(e=i*(1+Math.random())/
2)}let n=Math.min(1500*2**this.#e,6e3);return{url:this.#t.shift()??this.original,pauseMs:e,timeoutMs:n}}#o(e){return(/^(wss|https):/.test(this.original)?/^https:\/\//:
/^https?:\/\//).test(e)?[`${e.replace(/^http/,"ws").replace(/\/$/,"")}/ws`]:[]}};var td=[...Object.values(rt),1002,1007,1008,1009],Gh=["banned","bad_token"],$i={code:1006,reason:"the server does not answer"},Wh=500,Vh={beforePing:2,afterPing:3},
Uh={beforePing:4,afterPing:10},Kh=4,Yh=2,nd=1e4,Jh=6e3,Ii=class extends it{constructor(n,o){super();this.options=n;this.isUrgent=o;if(this.#e=new Ri(n.url),this.#t=
n.reconnectMs??12e4,!(this.#t>=0))throw new RangeError(`reconnectMs must be 0 or more, not ${n.reconnectMs}`);this.#n=n.login,this.#i=n.token,this.#r=n.refreshToken,
this.battle=n.battle,this.#a=n.battle!==void 0&&this.#t>0,this.#m=!this.#a,this.#b(n.url,nd)}options;isUrgent;followsFriends;ping;online=!1;battle;#e;#t;#n;#o=Math.
random().toString(36).slice(2);#i;#r;#s;#l="";#a;#d=!1;#m;#f=!1;#c;#h;#p;#u=0;#y=0;#g=0;send(n){return!this.online||this.#s?.readyState!==this.#s?.OPEN?!1:(this.#s?.
send(n instanceof Uint8Array?n:JSON.stringify(n)),!0)}storeTokens({token:n,refresh_token:o}){this.#n=void 0,this.#i=n,this.#r=o,this.emit("tokens",{token:n,refresh_token:o})}close(){
clearTimeout(this.#p),this.#S()}#b(n,o){let{WebSocket:i=WebSocket}=this.options,r=new i(n);this.#s=r,this.#l=n,this.#h=setTimeout(()=>this.#w($i),o),this.#f=!1,
r.binaryType="arraybuffer",r.onopen=()=>this.#v(r),r.onerror=()=>{};let s;r.onclose=({code:a,reason:l})=>this.#w({code:a,reason:l,...s&&{refusal:s}}),r.onmessage=
({data:a})=>{if(this.#y=0,this.#g=0,typeof a!="string")return this.emit("binary",new Uint8Array(a));let l=JSON.parse(a);l.type==="error"&&(!this.online||Gh.includes(
l.code))?s=l:this.#x(l)}}#v(n){this.#f=!0,this.#m&&(clearTimeout(this.#h),this.#h=setTimeout(()=>this.#w($i),nd));let o={type:"hello",protocol:1,name:this.options.
name,login:this.#n,token:this.#i,refresh_token:this.#r,battle:this.battle,responsive:!0,instance:this.#o,follow_friends:this.followsFriends};n.send(JSON.stringify(
o))}#x(n){switch(n.type){case"welcome":this.online=!0,this.#m&&this.#C(),this.#m=!1,this.#e.gateways=n.gateways??[],this.#a=this.#t>0,this.#u=0,this.#k();break;case"\
gateways":this.online?this.#e.gateways=n.urls??[]:(this.#e.prefer(n.urls??[]),this.#f=!1);break;case"pong":this.ping=od()-n.id>>>0;break}this.emit("message",n),
(n.type==="welcome"||n.type==="tokens")&&this.storeTokens(n)}#k(){clearTimeout(this.#h),this.#h=setTimeout(()=>{this.#u++,this.#y++,this.#k()},Wh),this.#u===Yh&&
this.#C();let n=this.#a&&this.isUrgent()?Vh:Uh,o=this.#y>=n.beforePing;o&&this.#g++,o&&this.#g>n.afterPing?this.#w($i):(this.#g===1||this.#u%Kh===0)&&this.send(
{type:"ping",id:od()})}#C(){clearTimeout(this.#p),this.#p=void 0,this.#d=!1,this.#c=void 0,this.#e.reset()}#w(n){let o=this.online;if(this.#S(),this.#m){this.#P(
n);return}if(!this.#a||this.#d||td.includes(n.code)){this.#M(n);return}n.refusal&&(this.#c=n),this.#p??=setTimeout(()=>this.#O(n),Math.min(this.#t,2**31-1)),o&&
this.#e.markLost(this.#l),this.#T(),o&&this.emit("lost",n)}#P(n){let o=n===$i&&this.#p===void 0;if(this.#f||o||td.includes(n.code)){this.#M(n);return}if(n.refusal&&
(this.#c=n),this.#d){this.#M(this.#c??n);return}this.#p??=setTimeout(()=>{this.#d=!0,this.#f||this.#M(this.#c??n)},Jh),this.#T()}#T(){let{url:n,pauseMs:o,timeoutMs:i}=this.#e.
next();this.#h=setTimeout(()=>{try{this.#b(n,i)}catch{this.#T()}},o)}#O({code:n}){this.#d=!0;let o={code:n,reason:`no gateway answered for ${this.#t/1e3} s`};this.
online||this.#M(this.#c??o)}#M(n){this.close(),this.emit("closed",n)}#S(){clearTimeout(this.#h);let n=this.#s;this.online=!1,this.#s=void 0,this.ping=void 0,n&&
(n.onopen=null,n.onmessage=null,n.onclose=null,n.close(1e3))}},od=()=>performance.now()>>>0;var id=["friends","befriend","unfriend"];function rd(t,e){if(t?.friends?.some(({id:n})=>n===e.id))return{...t,friends:t.friends.map(n=>n.id===e.id?e:n)}}var Se=class extends Error{name="RequestError";code;retryAfter;constructor({code:e,message:n,retry_after:o}){super(n),this.code=e,this.retryAfter=o}},zi=class{constructor(e){
this.send=e}send;#e=new Map;#t=0;#n=!1;make(e,n){return new Promise((o,i)=>{let r=++this.#t,s={type:"request",id:r,op:e,args:n};if(this.#n)throw sd();let[a,l]=e===
"save"?[32768,"too_large"]:[4096,"bad_request"];if(new TextEncoder().encode(JSON.stringify(s)).length>a)throw new Se({code:l,message:`that is too long to send; \
the most is ${a} bytes`});let d={message:s,sent:!1,resolve:o,reject:i};this.#e.set(r,d),d.sent=this.send(s)})}flush(){for(let e of this.#e.values())e.sent||=this.
send(e.message)}answer({id:e,result:n,error:o}){let i=this.#e.get(e);this.#e.delete(e),o?i?.reject(new Se(o)):i?.resolve(n??{})}failSent(){let e={code:"unavaila\
ble",message:"the connection was lost before the answer came"};for(let[n,{sent:o}]of this.#e)o&&this.answer({id:n,error:e})}close(){this.#n=!0;for(let{reject:e}of this.#e.
values())e(sd());this.#e.clear()}},sd=()=>new Se({code:"closed",message:"the client is closed"});function jn(){return crypto.getRandomValues(new Uint32Array(4)).
join("-")}var zo=class extends it{welcome;tokens;profile;standing;party;friends;blocked;battle;pause;#e;#t=new zi(e=>this.#e.send(e));#n;#o=!1;#i=!1;#r;#s;#l=!1;constructor(e){
super();let n=new Ii(e,()=>this.battle!==void 0||this.#r!==void 0);n.on("message",o=>this.#d(o)),n.on("binary",o=>this.#u(o)),n.on("tokens",o=>{this.tokens=o,this.
emit("tokens",o)}),n.on("lost",o=>{this.#t.failSent(),this.#o=!1,this.#i=!0,this.emit("reconnecting",o)}),n.on("closed",o=>{this.close(),this.emit("closed",o)}),
this.#e=n}get ping(){return this.#e.ping}get reconnecting(){return this.#i}play(e,n,{parameters:o,vehicle:i}={}){this.#r={type:"play",game:e,mode:n,parameters:o,
vehicle:i},this.#l=!1,this.#g(this.#r)}leave(){this.#a("leave")}surrender(){this.#a("surrender")}async request(e,...[n]){e==="friends"&&(this.#e.followsFriends=
!0);let o=await this.#t.make(e,n);return id.includes(e)&&(this.friends=o),(e==="block"||e==="unblock"||e==="blocked")&&(this.blocked=o.players,this.emit("blocke\
d",this.blocked)),(e==="change_password"||e==="sign_out_everywhere"||e==="unlink")&&this.#e.storeTokens(o),o}blocks(e){return this.blocked?.some(n=>n.id===e)??!1}close(){
this.#o=!1,this.#i=!1,this.#y(),this.#e.close(),this.#t.close()}#a(e){this.#r=void 0,this.#s=this.#e.battle===void 0?void 0:e,this.#g({type:e})}#d(e){switch(e.type){case"\
welcome":this.#m(e);break;case"reply":this.#t.answer(e);break;case"profile":this.profile=e,this.emit("profile",e);break;case"standing":this.standing=e,this.emit(
"standing",e);break;case"party":this.party=e,this.emit("party",e);break;case"games":this.welcome&&(this.welcome.games=e.games),this.emit("games");break;case"fri\
ends":this.friends=e,this.emit("friends",e);break;case"presence":{let n=rd(this.friends,e);n&&(this.friends=n,this.emit("presence",e));break}case"clan_changed":
this.emit("clan_changed",e);break;case"chat":this.emit("chat",e);break;case"notice":this.emit("notice",e);break;case"reward":this.emit("reward",e);break;case"ba\
ttle":this.#f(e);break;case"roster":this.#c(e.seats??[]);break;case"roster_change":{let n=new Set(e.freed),o=[...this.battle?.roster.values()??[]].filter(({seat:i})=>!n.
has(i));this.#c([...o,...e.seats??[]]);break}case"carried":this.battle?.id===e.battle&&(this.battle.carried=e,this.emit("carried",e));break;case"paused":this.#h(
e);break;case"gate_refused":this.emit("gateRefused",e);break;case"announcement":this.emit("announcement",e.message);break;case"ended":this.#y(),this.#p(),this.emit(
"ended",e);break;case"error":{let n=this.#l&&e.code==="in_battle";if(this.#l=!1,n)break;this.#r=void 0,this.emit("refused",e);break}}this.#i&&this.#o&&this.welcome&&
(this.#i=!1,this.emit("reconnected",this.welcome))}#m(e){let n=!this.welcome;this.welcome=e,this.#e.battle===void 0&&(this.#l=this.#r!==void 0,this.#p()),this.#t.
flush(),n&&this.emit("welcome",e)}#f(e){let n=this.battle,o=this.#e.battle===e.id,i=!o&&n?.leadsTo(e)===!0;!o&&!i&&(this.#r=void 0,this.#s=void 0),this.#e.battle=
e.id,this.#n=new zn(e.scene.schema,()=>this.#g({type:"resync"}));let r=n?.continuesIn(e)?n:new Hn(e,s=>this.#g(s));this.battle=r,r!==n&&n?.controls.stop(),this.#p(),
n&&o&&(r.roster=n.roster,r.controls.resume(n.controls)),n&&i&&r.controls.carryOn(n.controls),this.pause&&this.#h({paused:!1}),r!==n&&this.emit("battle",r)}#c(e){
this.battle&&(e.sort((n,o)=>n.seat-o.seat),this.battle.roster=new Map(e.map(n=>[n.seat,n])),this.emit("roster",this.battle))}#h(e){this.pause=e.paused?e:void 0,
this.emit("paused",e)}#p(){this.#o||(this.#o=!0,this.#s&&this.#g({type:this.#s}),this.#r&&this.#g(this.#r))}#u(e){let n=this.#n?.read(e);n&&this.battle?.view.apply(
n)}#y(){this.battle?.controls.stop(),this.battle=void 0,this.pause=void 0,this.#n=void 0,this.#e.battle=void 0,this.#s=void 0}#g(e){return this.#o&&this.#e.send(
e),this.#o}};function mt(t,e,n=0){let o=Math.max(0,-t.secondsUntil(e.get("fog.since"))-n),i=e.kind.traits.projectile?.gravity??0,r=s=>e.get(`projectile.${s}`)+e.get(`project\
ile.v${s}`)*o;return{x:r("x"),y:r("y"),z:r("z")-i*o*o/2}}var Qh=.008;function ra(t,e,n,o=3){for(let i=0;i<=o;i+=Qh){let r=mt(t,e,-i),s=n.heightAt(r.x,r.y);if(r.
z<=s)return{...r,z:s,seconds:i}}}function Fo(t,e,n){let{placedBy:o,traits:i}=e.kind;if(o===void 0)return;if(o==="projectile")return mt(t,e);let r=e.get(`${o}.x`),
s=e.get(`${o}.y`),a=i.flight?.altitude??i.body?.altitude??0,l=e.get(`${o}.z`,n.heightAt(r,s)+e.get(`${o}.lift`,a));return{x:r,y:s,z:l}}var No=class{constructor(e){this.tickMs=e}tickMs;#e=[];#t=[];#n={tick:0,at:Number.NEGATIVE_INFINITY,origin:0};#o={tick:Number.NEGATIVE_INFINITY,at:0,drift:0};#i;get fellBehind(){
return this.#r>1e3&&this.#o.drift<=1e3}get catchingUp(){return this.#r<-this.tickMs}isBetweenBursts(e){return this.#i?this.#n.origin-this.#i.originBefore>1e3&&e-
this.#i.improvedAt<500:!1}get#r(){return this.#n.origin-(this.#o.origin??this.#n.origin)}noteArrival(e,n){let o=n-e*this.tickMs;n-this.#n.at>this.tickMs/4&&(this.#e=
[...this.#e.slice(-127),o]),Number.isFinite(this.#n.at)&&this.#s(o,n),this.#n={tick:e,at:n,origin:o}}tickAt(e){let{tickMs:n}=this,o=Math.max(0,e-this.#o.at),i=this.#o.
tick+o/n,r=(e-this.#l())/n-1,s=r-i,a=Math.abs(s)*n>1e3?r:i+s*Math.min(1,o/500),l=Math.min(Math.max(a,this.#o.tick),this.#n.tick);return this.#o={tick:l,at:e,origin:this.#n.
origin,drift:this.#r},this.#t=this.#e,l}jumpToTarget(){this.#o.tick=Number.NEGATIVE_INFINITY}discardNewSamples(){this.#e=this.#t}#s(e,n){let o=this.#n.origin;e-
o>1e3?this.#i={originBefore:o,earliestOrigin:e,improvedAt:Number.NEGATIVE_INFINITY}:this.#i&&e<this.#i.earliestOrigin-this.tickMs&&(this.#i={...this.#i,earliestOrigin:e,
improvedAt:n})}#l(){let{origin:e}=this.#n,n=this.#e.filter(o=>Math.abs(o-e)<=300).sort((o,i)=>o-i);return n[Math.floor(n.length*.98)]??e}};var pn=class extends Nn{constructor(n,o=()=>performance.now()){super(n.scene,n.kinds);this.now=o;this.#t=new No(n.scene.tick_ms),n.on("tick",i=>this.#s(i)),n.frame!==
hn&&this.#s(n.frame)}now;#e=[];#t;#n=-1;#o=!1;advance(n=this.now()){let{fellBehind:o,catchingUp:i}=this.#t;this.#o||=o;let r=this.#o&&(o||i||this.#t.isBetweenBursts(
n));r&&this.#t.discardNewSamples(),this.#o&&this.#t.jumpToTarget();let s=this.#t.tickAt(n);if(r)return;for(this.#o&&this.#l(s);this.#e[0]&&this.#i(this.#e[0],s);)
this.#a(this.#e.shift());let a=this.#e[0];if(a?.tick===this.frame.tick+1){this.fraction=Math.max(this.fraction,s-this.frame.tick);for(let{id:l,kind:d,values:c}of a.
objects){let f=this.entities.get(l);f&&f.kind===this.kinds[d]&&!ep(f,c)&&(f.upcoming=c)}}}#i(n,o){return this.#r(n,o)||n.epoch!==this.frame.epoch}#r(n,o){return n.
tick<=o||n.epoch!==this.#n}#s(n){n.epoch!==this.#n&&(this.#t=new No(this.scene.tick_ms)),this.#n=n.epoch,this.#t.noteArrival(n.tick,this.now()),this.#e.push(n),
!(this.#e.length*this.scene.tick_ms<=1e3)&&(this.#e.shift(),this.#o=!0)}#l(n){for(;this.#e[1]&&this.#r(this.#e[1],n);)this.#e.shift();this.#o=!1;let o=this.#e.shift();
this.#a(o&&{...o,events:[],privateEvents:[]})}#a(n){this.fraction=0,n&&this.apply(n)}},Xh=96;function ep({kind:t,shared:e},n){return["x","y"].some(o=>{let i=t.slots.
get(`${t.placedBy}.${o}`);return i!==void 0&&Math.abs((n[i.index]??0)-(e[i.index]??0))>Xh*i.steps})}async function Ho(t){return(await ld(ad(t,Kl))).methods??[]}function sa(t,e,n){let o=ad(t,e);return o.searchParams.set("return",n),ld(o)}function ad(t,e){let n=new URL(
t);return n.pathname=n.pathname.replace(/\/([^/]*\.html|ws)?$/,"").concat("/"),new URL(e.replace(/^\//,""),n)}async function ld(t){let e=await fetch(t);if(e.ok)
return e.json();let n={code:"unavailable",message:`the server cannot be reached (status ${e.status})`};throw new Se(await e.json().catch(()=>n))}var dd=2e3,np=8,jo=class extends it{showing;battle;#e;#t;#n=new Map;#o;#i;#r=0;#s={battleMs:0,realMs:0};constructor({url:e,ticket:n,cue:o,WebSocket:i=WebSocket}){
super();let r=new i(e);this.#e=r,r.binaryType="arraybuffer",r.onopen=()=>this.#c({...o,type:"watch",protocol:1,ticket:n}),r.onerror=()=>{},r.onclose=({code:s,reason:a})=>this.#h(
{code:s,reason:a,...this.#i&&{refusal:this.#i}}),r.onmessage=({data:s})=>{this.#r=0,this.#i=void 0,typeof s=="string"?this.#d(JSON.parse(s)):this.#f(new Uint8Array(
s))},this.#t=setTimeout(()=>this.#l(),dd)}cue(e){this.showing&&this.#c({...e,type:"cue"})}playback(e){return new pn(e.view,()=>this.#a())}close(){clearTimeout(this.#t),
this.#e.onopen=null,this.#e.onmessage=null,this.#e.onclose=null,this.#e.close(1e3)}#l(){if(this.#r++,this.#r>np){this.#h({code:1006,reason:"the server does not \
answer"});return}this.#t=setTimeout(()=>this.#l(),dd),this.#r>1&&this.#c({type:"ping",id:0})}#a(){return this.#s.battleMs+(performance.now()-this.#s.realMs)*(this.
showing?.speed??100)/100}#d(e){switch(e.type){case"showing":this.#m(e);break;case"roster":if(this.#n=new Map(e.seats?.map(n=>[n.seat,n])),!this.battle)break;this.
battle.roster=this.#n,this.emit("roster",this.battle);break;case"paused":this.emit("paused",e);break;case"ended":this.close(),this.emit("ended",e);break;case"er\
ror":this.#i=e,this.showing&&this.emit("refused",e);break}}#m(e){let{battle:n,epoch:o,team:i,seat:r,cut:s,scene:a=this.battle?.scene}=e;a&&(this.#s={battleMs:this.#a(),
realMs:performance.now()},this.showing=e,this.#o=new zn(a.schema,()=>this.#c({type:"resync"})),(s||!this.battle)&&(this.battle=new Hn({id:n,epoch:o,seat:r,team:i,
scene:a}),this.battle.roster=this.#n,this.emit("battle",this.battle)),this.emit("showing",e))}#f(e){let n=this.#o?.read(e);n&&this.battle?.view.apply(n)}#c(e){this.#e.
readyState===this.#e.OPEN&&this.#e.send(JSON.stringify(e))}#h(e){this.close(),this.emit("closed",e)}};var _n=window.parent!==window;function cd(){_n&&(addEventListener("pointerdown",()=>window.focus(),{capture:!0}),addEventListener("wheel",op,{passive:!1}),addEventListener(
"click",ip))}function op(t){t.target instanceof HTMLCanvasElement&&t.preventDefault()}function ip(t){let e=t.target instanceof Element?t.target.closest("button"):
null;e?.type!=="submit"||!e.form||(t.preventDefault(),e.form.reportValidity()&&e.form.dispatchEvent(new SubmitEvent("submit",{cancelable:!0})))}var Fi=class{constructor(e){this.name=e}name;#e=new Map;get(e){return this.#e.get(e)??this.#t(n=>n.getItem(e))??void 0}set(e,n){this.#e.set(e,n),this.#t(o=>{o.setItem(
e,n),this.#e.delete(e)})}remove(e){this.#e.delete(e),this.#t(n=>n.removeItem(e))}keys(){return[...new Set([...this.#t(Object.keys)??[],...this.#e.keys()])]}get isDurable(){
return this.#e.size===0&&this.#t(e=>e.length)!==void 0}#t(e){try{return e(window[this.name])}catch{return}}},Ve=new Fi("localStorage"),un=new Fi("sessionStorage"),
_=class{constructor(e,n=un){this.key=e;this.store=n}key;store;get value(){try{return JSON.parse(this.store.get(this.key)??"null")??void 0}catch{return}}set value(e){
e===void 0?this.store.remove(this.key):this.store.set(this.key,JSON.stringify(e))}},md=new Set;function gt(t){return md.add(t),new _(t)}function aa(){for(let t of un.
keys())md.has(t)||un.remove(t)}var la="guest:",_o=t=>new _(la+t,Ve),gn=new _("forgotten-guests",Ve),rp=100,sp=5e3,Ni=Promise.resolve();function da(){return Ve.keys().filter(t=>t.startsWith(la)).
flatMap(t=>_o(t.slice(la.length)).value??[]).filter(({name:t,refresh_token:e})=>typeof t=="string"&&typeof e=="string").sort((t,e)=>t.name.localeCompare(e.name)||
t.id.localeCompare(e.id))}var Go=t=>_o(t).value;function ca(t){let e=Go(t.id)?.refresh_token!==t.refresh_token;_o(t.id).value=t,gn.value?.includes(t.id)&&(gn.value=
gn.value.filter(n=>n!==t.id)),e&&Gn()}function ma(t){Go(t)&&(_o(t).value=void 0,gn.value=[...gn.value??[],t].slice(-rp),Gn())}async function fd(t){return Ve.isDurable?
!0:(await Ni,(await hd([]).catch(()=>[])).some(e=>e.id===t))}function Gn(){return Ni=Ni.then(async()=>{let t=da().map(e=>e.refresh_token);for(let e of await hd(
t).catch(()=>[]))Go(e.id)||gn.value?.includes(e.id)||(_o(e.id).value={...e,token:"",guest:!0})}),Ni}async function hd(t){return window.origin==="null"?[]:(await(await fetch(
"signin/guests/sync",{method:"PUT",headers:{"Content-Type":"application/json"},body:JSON.stringify({refresh_tokens:t,forgotten:gn.value,secure:location.protocol===
"https:"||_n&&isSecureContext,framed:_n}),keepalive:!0,signal:AbortSignal.timeout(sp)})).json()).guests??[]}var Lt=new _("player",Ve),Vo=new _("player"),pd=new _("player-id"),Hi=t=>new _(`open:${t}`,Ve),ji=jn(),Wo;function Wn(){let e=[...[Lt.value,Vo.value].flatMap(n=>n?.
guest===!1?n:[]),...da()];return e.filter((n,o)=>e.findIndex(({id:i})=>i===n.id)===o)}var _i=t=>Wn().find(e=>e.id===t),fa=()=>pd.value??Vo.value?.id,ud=()=>_i(fa()),
Gi=({id:t})=>(Hi(t).value??ji)!==ji;function gd({welcome:t,profile:e,tokens:n}){if(!t||!n)return;let{id:o,name:i}=e??t.player,r={id:o,name:i,...n,guest:e?.guest??
yd(n.refresh_token)};if(Wo=o,Hi(o).value=ji,pd.value=o,Vo.value=void 0,r.guest)ca(r),Lt.value?.id===o&&(Lt.value=void 0);else{let a=Ve.isDurable&&(Lt.value?.id??
o)===o?Lt:Vo;a.value=r,ma(o)}}function ha(){Wo&&Hi(Wo).value===ji&&(Hi(Wo).value=void 0),Wo=void 0}function Wi(t){(t===void 0||(fa()??t)!==t)&&aa()}function Vi(t){
ma(t),Lt.value?.id===t&&(Lt.value=void 0),fa()===t&&aa()}function yd(t){try{let e=t.split(".")[1]??"";return JSON.parse(atob(e.replaceAll("-","+").replaceAll("_",
"/"))).exp===void 0}catch{return!0}}function bd(t){let e=t.value;if(!e?.id||e.guest!==void 0)return;let n={...e,guest:yd(e.refresh_token)};n.guest&&!Go(n.id)&&ca(
n),Ve.isDurable&&(t.value=n.guest&&t===Lt?void 0:n)}bd(Lt);bd(Vo);addEventListener("pagehide",ha);var He=t=>t.replace(/^./u,e=>e.toUpperCase()).replace(/[^.!?…]$/u,"$&."),ve=(t,e)=>`${t.toLocaleString("en")} ${e}${t===1?"":"s"}`,Ui=t=>`${t<0?"\u2212":"+"}${Math.
abs(t).toLocaleString("en")}`,ap=new Intl.PluralRules("en",{type:"ordinal"}),lp={one:"st",two:"nd",few:"rd"},jt=t=>`${t}${lp[ap.select(t)]??"th"}`;function yt(t){
return t<100?ve(Math.max(1,Math.round(t)),"second"):t<6e3?ve(Math.round(t/60),"minute"):t<48*3600?ve(Math.round(t/3600),"hour"):ve(Math.round(t/86400),"day")}var Uo=t=>t>=
60&&t%60===0?ve(t/60,"minute"):ve(t,"second"),bt=t=>new Date(t*1e3).toLocaleString(void 0,{month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}),P=t=>t.
replaceAll(/[_-]/g," ").replace(/^./u,e=>e.toUpperCase());function Ue(t){let e=Math.max(0,Math.ceil(t));return`${Math.floor(e/60)}:${String(e%60).padStart(2,"0")}`}
function Vn({name:t,clan_tag:e}){let n=t.replaceAll("[","(").replaceAll("]",")");return e?`[${e}] ${n}`:n}function ua(t,e){let n=e?`The ban ends in ${yt(e)}.`:"The ban has no end.";return t?`Reason: ${He(t)} ${n}`:n}var vd="The server cannot be reached.",pa="This pa\
ge is out of date. Please reload it.",wd={unknown_game:"That game is no longer on offer.",unknown_mode:"That mode is no longer on offer.",unknown_vehicle:"That \
vehicle is no longer on offer.",unknown_item:"That item is no longer on offer.",too_little_money:"You cannot afford that.",too_few_items:"You do not have enough\
 of that item.",inventory_full:"You have no room for that. Use or sell some items first.",unknown_quest:"That quest is no longer on offer.",unknown_method:"That\
 way to sign in is no longer on offer.",bad_parameter:"Those settings are no longer on offer.",unknown_message:pa,key_reused:pa,closed:vd},je=class extends Error{};
function Un({code:t,message:e,retry_after:n}){return t==="banned"?`This account is banned. ${ua(e,n)}`:wd[t]?(console.warn(t,e),wd[t]):He(e)}function yn({code:t,
reason:e,refusal:n}){return n?Un(n):(e&&console.warn(t,e),t===rt.wrongProtocol?pa:t===1009?"What you entered is too long.":t===1013?"The server is busy. Try aga\
in in a moment.":t===1001||t===1006?vd:"The server closed the connection.")}function wt(t){return t instanceof je?He(t.message):t instanceof Se?Un({code:t.code,
message:t.message,retry_after:t.retryAfter}):(console.warn(t),"That did not work. Check your connection, and try again.")}var Ki=new _("visit"),dp=500;async function kd({name:t,start:e=""}){return{method:t,...await sa(location.href,e,location.origin+location.pathname)}}async function Yi(t,e){
if(_n||!un.isDurable)return cp(t);let{url:n,...o}=await kd(t);Ki.value={...o,purpose:e},location.assign(n)}async function cp(t){if(window.origin==="null")throw new je(
`${t.title} cannot be used on this site`);let e=open("","_blank","popup,width=520,height=680");if(!e)throw new je("allow pop-up windows for this site, and try a\
gain");try{let n=await kd(t);return e.location.replace(n.url),Cd(await mp(e),n)}finally{e.close()}}function mp(t){return new Promise(e=>{let n=r=>{clearInterval(
i),removeEventListener("message",o),e(r)},o=({source:r,origin:s,data:a})=>{r===t&&s===location.origin&&n(String(a))},i=setInterval(()=>t.closed&&n(""),dp);addEventListener(
"message",o)})}var ga=t=>Object.fromEntries(new URLSearchParams(t.slice(1)));function Cd(t,{method:e,verifier:n}){let{code:o,state:i,error:r}=ga(t);if(o)return{
method:e,code:o,state:i,verifier:n};throw r&&console.warn("the provider answered",r),new je("the sign-in was cancelled or refused")}var Md=()=>"code"in ga(location.
hash)||"error"in ga(location.hash);function xd(){return!Md()||!window.opener||Ki.value?!1:(window.opener.postMessage(location.hash,location.origin),!0)}function Pd(){
if(!Md())return;let t=location.hash;history.replaceState(null,"",location.pathname);let e=Ki.value;return Ki.value=void 0,e&&{purpose:e.purpose,login:Promise.resolve().
then(()=>Cd(t,e))}}function g(t){let e=document.getElementById(t);if(!e)throw new Error(`the page has no #${t}`);return e}function m(t,e,...n){let o=Object.assign(document.createElement(
t),{className:e});return o.append(...n),o}function S(t,e,...n){let o=Object.assign(document.createElement("button"),{className:t,type:"button",onclick:e});return o.
append(...n),o}function ee({name:t,clan_tag:e}){return t?m("bdi","name",...e?[m("bdi","clan-tag",e)," "]:[],t):m("span","faint","Deleted player")}var he=t=>m("s\
pan","coins",t.toLocaleString("en"));function Kn(t){return(e,n)=>addEventListener(e,n,{signal:t})}function ft(t,e){return t.style.setProperty("--team",e),t}function M(t,e){
t.textContent!==e&&(t.textContent=e)}function se(t,e){t.style.setProperty("--fill",e.toFixed(2))}function Oe(t){for(let e of document.querySelectorAll("[data-sc\
reen]"))e.hidden=e.dataset.screen!==t}function Td(){for(let t of document.querySelectorAll("[data-personal]"))t.replaceChildren()}var Bt=g("question");for(let t of["keydown","mousedown","contextmenu"])Bt.addEventListener(t,e=>e.stopPropagation());Bt.addEventListener("mousedown",({target:t,
clientX:e,clientY:n})=>{let{left:o,right:i,top:r,bottom:s}=Bt.getBoundingClientRect(),a=e>=o&&e<=i&&n>=r&&n<=s;t===Bt&&!a&&Bt.close()});var le=()=>Bt.close();function $e(t,...e){
Bt.replaceChildren(m("h3","",t),...e),Bt.open||Bt.showModal()}function Qe(t,e,n,o){let i=()=>{le(),o()},r=[S("secondary",le,"Cancel"),S("secondary danger",i,n)];
$e(t,m("p","",e),m("div","actions",...r))}var fp={operator:"Paused by an operator",storage:"Paused until the server can save again",recovering:"Recovering the battle\u2026"},hp=3,pp=12e3,Sd=6e3;function ya(t){
let e=t?.pause,n=t?.reconnecting,o="";n?o="Reconnecting\u2026":e&&(o=fp[e.reason??""]??"Paused"),M(g("banner-title"),o),M(g("banner-detail"),n?"":He(e?.message??
"")),g("banner").toggleAttribute("hidden",o==="")}var Od=t=>ba(m("li","panel",m("b","","Announcement"),t),pp),ne=t=>ba(m("li","panel",t),Sd);function ae(t){t instanceof
Se&&t.code==="closed"||ba(m("li","panel refusal",wt(t)),Sd)}function ba(t,e){let n=g("announcements");n.append(t),n.childElementCount>hp&&n.firstElementChild?.remove(),
setTimeout(()=>t.remove(),e)}function Ee(t){M(g("toast"),t),g("toast").animate({opacity:[0,1,1,0],offset:[0,.05,.8,1]},2400)}function R(t,e,...n){let i=S(t,async()=>{i.disabled=!0,await e().catch(ae),i.disabled=!1},...n);return i}function Le(t){let e=document.createElement("input");return Object.
assign(e,{className:"entry",...t}),e}function Ze(t,e){return m("label","field",m("span","caption",t),Le(e))}function me({id:t,label:e,look:n="secondary",keepsText:o},i,...r){
let s=Object.assign(document.createElement("form"),{id:t,className:"form"}),a=Object.assign(document.createElement("button"),{className:n,textContent:e}),l=Object.
assign(m("p","refusal"),{role:"alert"});return s.append(...r,a,l),s.onsubmit=async d=>{d.preventDefault(),a.disabled=!0,M(l,"");try{await i(Object.fromEntries([
...s.querySelectorAll("input")].map(({name:c,value:f})=>[c,f]))),o||s.reset()}catch(c){M(l,wt(c))}a.disabled=!1},s}function vt(t,e,n){let o=t.map(i=>{let s=S("",
()=>{for(let a of o)a.ariaPressed=String(a===s);n(i)},i.title);return s.dataset.tab=i.name,s});return(o.find(({dataset:i})=>i.tab===e)??o[0])?.click(),m("div","\
tabs",...o)}var Yn=(t="")=>Ze("Name",{name:"name",required:!0,autocomplete:"username",spellcheck:!1,defaultValue:t}),bn=(t,e="password")=>Ze(t,{name:e,type:"password",required:!0,
autocomplete:"current-password"}),Ko=t=>Ze(t,{name:"password",type:"password",required:!0,autocomplete:"new-password",placeholder:`${Ne.leastPassword} character\
s or more`});async function Ji(t){let e=g("ways-in");e.replaceChildren(),Oe("title");try{let[n]=await Promise.all([Ho(location.href),Gn()]);e.replaceChildren(...up(t,n)),e.querySelector(
"input")?.focus({preventScroll:!0})}catch(n){console.warn(n);let o=S("secondary",()=>Ji(t),"Try again");e.replaceChildren(m("p","refusal","The server cannot be \
reached."),o)}}function up(t,e){let n=s=>e.some(a=>a.name===s),o=[],i=Wn();n("guest")&&o.push(yp(t,i.length>0?"Play as another guest":"Play as a guest")),n("pas\
sword")&&o.push(wp(t));for(let s of e.filter(({start:a})=>a))o.push(bp(t,s));o.length===0&&o.push(m("p","","This server lets players in only through its own lau\
ncher."));let r=i.map(s=>gp(t,s));return r.length>0&&o.unshift(Object.assign(m("ul","panel",...r),{id:"kept"})),t.notice&&o.unshift(m("p","panel note",t.notice)),
o}function gp(t,e){let n=Gi(e),o=e.guest?"is a guest here":"is signed in here",i=n?"is open in another window":o,r=S("small bright resume",()=>t.resume(e.id),n?
"Play here instead":"Continue"),s=()=>{Vi(e.id),Ji({...t,notice:void 0})},a=e.guest?S("small forget",()=>wa(e.name,s),"Forget"):S("small forget",s,"Sign out");a.
hidden=n;let l=m("li","",m("span","",ee(e),` ${i}.`),r,a);return l.dataset.player=e.id,l}function wa(t,e){Qe(`Give up ${t}?`,"A guest cannot sign in again. Ever\
ything that this one owns will be lost.","Give up",e)}function yp({signIn:t},e){let n=Le({id:"name",name:"name",ariaLabel:"Your name",placeholder:"Your name",spellcheck:!1});
return me({id:"guest",label:e,look:"primary"},({name:o})=>t({name:o}),n)}function bp({signIn:t},e){return R("secondary provider",async()=>{let o=await Yi(e,"sig\
n_in");o&&await t({login:o})},`Continue with ${e.title}`)}function wp({signIn:t}){let e=r=>({name:s,password:a})=>t({login:{method:"password",name:s,password:a,
register:r}}),n={"Sign in":me({id:"sign-in",label:"Sign in"},e(!1),Yn(),bn("Password")),"New account":me({id:"register",label:"Register"},e(!0),Yn(),Ko("Passwor\
d"))},o=m("div",""),i=Object.entries(n).map(([r,s])=>({name:s.id,title:r,form:s}));return m("section","panel box",vt(i,"sign-in",({form:r})=>o.replaceChildren(r)),
o)}var va=new _("game",Ve),Qi=new URLSearchParams(location.search).get("game")??va.value,Ed=()=>Qi,Ld=t=>t.find(({name:e})=>e===Qi)??t[0];function Zi(t,e){Qi=t,va.
value=t;let n=new URL(location.href);e.length>1?n.searchParams.set("game",t):n.searchParams.delete("game"),history.replaceState(null,"",n)}va.value=Qi;function Jn(t,e,...n){let o=Object.entries(t).filter(([i])=>e.some(r=>r[i])).map(([i,r])=>{let s=m("div","bar");return se(s,r/Math.max(1,...e.map(a=>a[i]??0))),
m("div","",m("span","caption",i),s)});return m("div","facts",...o,m("p","",...n))}var E={x:0,y:0},x=Math.PI*2,ge=t=>t/360*x,O=(t,e=0,n=1)=>Math.max(e,Math.min(n,t)),oe=(t,e,n)=>t+(e-t)*n,$=(t,e)=>Math.hypot(e.x-t.x,e.y-t.y),ke=(t,e)=>Math.atan2(
e.y-t.y,e.x-t.x),G=(t,e)=>oe(t,e,Math.random()),_t=(t,e)=>Math.atan2(Math.sin(e-t),Math.cos(e-t)),Fe=(t,e)=>1-Math.exp(-t*e);function ze(t,e,n){let o=O((n-t)/(e-
t));return o*o*(3-2*o)}function B(t,e,n,o=0){let i=Math.cos(e),r=Math.sin(e);return{x:t.x+n*i-o*r,y:t.y+n*r+o*i}}function Ie(t,e){let n=Math.imul(t,668265261)^Math.
imul(e+40503,374761393);return n=Math.imul(n^n>>>15,2246822507),n=Math.imul(n^n>>>13,3266489909),(n>>>8)/2**24}function ie(t,e){let n=Ie(t,e)*16777216;return()=>Ie(
n++,e)}function be(t,e){let n=Math.floor(t),o=Math.floor(e),i=ze(0,1,t-n),r=oe(Ie(n,o),Ie(n+1,o),i),s=oe(Ie(n,o+1),Ie(n+1,o+1),i);return oe(r,s,ze(0,1,e-o))}var vp='"Segoe UI", system-ui, "Liberation Sans", sans-serif';function _e(t,e){let n=t.getContext("2d",e);if(!n)throw new Error("this browser has no 2D canvas");
return n}function de(t,e=t,n){return _e(Object.assign(document.createElement("canvas"),{width:t,height:e}),n)}function Gt(t,e,n){let o=(r,s)=>Number.parseInt(r.
slice(s,s+2),16);return`#${[1,3,5].map(r=>Math.round(o(t,r)*(1-n)+o(e,r)*n)).map(r=>r.toString(16).padStart(2,"0")).join("")}`}var b=(t,e)=>Gt(t,e>0?"#fff8e0":"\
#0a1018",Math.abs(e));function w(t,e,n,o,i){t.beginPath(),t.arc(e,n,o,0,x),t.fillStyle=i,t.fill()}function W(t,e,n,o,i,r=1){t.beginPath(),t.arc(e.x,e.y,n,-x/4,(r-
.25)*x),k(t,o,i)}function y(t,e,n,o,i,r,s=0){t.beginPath(),t.roundRect(e-o/2,n-i/2,o,i,s),t.fillStyle=r,t.fill()}function Y(t,e,n){t.beginPath();for(let{x:o,y:i}of e)
t.lineTo(o,i);t.closePath(),t.fillStyle=n,t.fill()}var Xi=[[1,0],[-.7,.75],[-.3,0]];function Be(t,e,n){let o=n.map(([i,r])=>({x:i*t,y:r*e}));return[...o,...o.map(
({x:i,y:r})=>({x:i,y:-r})).reverse()]}function H(t,e,n,o,i){t.beginPath(),t.moveTo(e.x,e.y),t.lineTo(n.x,n.y),k(t,o,i)}function k(t,e,n){t.strokeStyle=e,t.lineWidth=
n,t.stroke()}function q(t,e,n,o){t.save(),t.translate(e.x,e.y),t.rotate(n),o(),t.restore()}function fe(t,e,n){t.setLineDash(e),n(),t.setLineDash([])}function F(t,e,n){
let o=t.globalAlpha;t.globalAlpha=o*O(e),n(),t.globalAlpha=o}function pe(t,e,{x:n,y:o},i,r){t.font=`700 9.5px ${vp}`,t.textAlign="center",t.lineJoin="round",t.strokeStyle=
"#0b1018c0",t.lineWidth=2.2,t.strokeText(e,n,o,r),t.fillStyle=i,t.fillText(e,n,o,r)}var te="#15101a",Yo="#08060c60",Jo=t=>k(t,te,.9);function X(t,e,n,o,i,r){t.beginPath(),t.ellipse(e,n,o,i,0,0,x),t.fillStyle=r,t.fill()}function z(t,e,n,o,i,r){X(
t,e,n,o,i,r),Jo(t)}function V(t,e,n,o,i,r,s=.8){y(t,e,n,o,i,r,s),Jo(t)}function ce(t,e,...n){Y(t,n.map(([o,i])=>({x:o,y:i})),e),Jo(t)}var Bd=new Map;function Dd(t){
let e=Bd.get(t)??new Path2D(t);return Bd.set(t,e),e}function Q(t,e,n){t.fillStyle=e,t.fill(Dd(n))}function N(t,e,n,o){t.strokeStyle=e,t.lineWidth=n,t.stroke(Dd(
o))}function C(t,e,n){Q(t,e,n),N(t,te,.9,n)}function ye(t,e,n,o){N(t,te,n+1.8,o),N(t,e,n,o)}function Qo(t,e,n=1){let i=de(160,160*n);return i.setTransform(160/2/
t,0,0,160/2/t,160/2,160*n/2),i.lineJoin="round",e(i),i.canvas}var De="#4fa8f5",Ad=["#f2604a","#f0b43c","#c47cf0","#5fd69b","#f07cb8","#d8dc6a","#f4f1e8","#3fd8e0","#ff8a2a","#8a7bff","#c9976a","#e03fd0","#8fe03a","#9aa7b5",
"#d63a68"],Xe=t=>t.seat>=0,Ce=t=>t.team<0,ht=({teams:t,seats:e})=>t===e&&t>2,Wt=t=>Math.max(0,t.team);function Me(t,e){return e===Wt(t)?De:Ad[(e<t.team?e:e-1)%Ad.
length]??"#c9ccd1"}function pt(t,e){return e>=t.scene.teams?"Attackers":ht(t.scene)?xe(t,e):e===t.team?"Allies":t.scene.teams===2&&!Ce(t)?"Enemies":`Team ${e+1}`}
function wn(t){return Array.from({length:t.scene.teams},(e,n)=>(Wt(t)+n)%t.scene.teams)}var qd=new Map,Rd=(t,e)=>qd.set(t,e),Qn=(t,e)=>Me(t,t.teamOf(e));function xe(t,e){
let n=t.roster.get(e);return n?Vn(n):qd.get(t.scene.game)?.[e]??`Bot ${e+1}`}function et(t){let e=ge(t.get("body.heading"));return{x:t.get("body.x"),y:t.get("body.y"),heading:e,traits:t.kind.traits}}function Zn({x:t,y:e,heading:n,kind:o}){
return{x:t,y:e,heading:ge(n),traits:o.traits}}function L(t){let e=t?.circles?.map(({x:n=0,y:o=0,radius:i})=>Math.hypot(n,o)+i)??[];return Math.max(4,Math.hypot(
t?.length??0,t?.width??0)/2,...e)*Xn(t)}var Xn=t=>t?.scale??1,kt=t=>(t?.height??0)*Xn(t),tt=t=>!!(t?.length&&t.width),vn=t=>t.flight?.altitude??0;function kn(t,e){
return e.heightAt(t.x,t.y)+vn(t.traits)+kt(t.traits.body)}function Z(t){let e=L(t)*1.6,n=Xn(t);return{length:(t?.length??0)*n||e,width:(t?.width??0)*n||e}}function Cn(t){
let e=Xn(t);return t?.circles?.length?t.circles.map(({x:n=0,y:o=0,radius:i})=>({x:n*e,y:o*e,radius:i*e})):[{x:0,y:0,radius:L(t)*.8}]}function Vt(t,e,n=0){let{body:o}=t.
traits,{x:i,y:r}=B({x:0,y:0},-t.heading,e.x-t.x,e.y-t.y);if(!tt(o))return Cn(o).some(l=>Math.hypot(i-l.x,r-l.y)<=l.radius);let{length:s,width:a}=Z(o);return Math.
abs(i)<=Math.max(s,n)/2&&Math.abs(r)<=Math.max(a,n)/2}function $d(t,e){let n=L(t.traits.body);if($(t,e)>n+L(e.traits.body))return!1;for(let o=t.y-n;o<=t.y+n;o+=
2)for(let i=t.x-n;i<=t.x+n;i+=2)if(Vt(e,{x:i,y:o})&&Vt(t,{x:i,y:o}))return!0;return!1}function Ge(t){let e=t.kind.traits.health?.points;return e?O(t.get("health\
.points",e)/e):1}var Ae=t=>t?.traits??{},Dt=t=>t.look?.shape??"";var st=.72,eo=class{constructor(e,n){this.map=e;this.#e={x:e.width/2,y:e.height/2};let o=Math.round(Math.atan2(this.#e.y-n.y,this.#e.x-n.x)/(x/4));this.#t=o*x/4;
let i=this.toStage(E);this.half={x:Math.abs(i.x),y:Math.abs(i.y)}}map;half;#e;#t;toStage(e){let{x:n,y:o}=B(E,-this.#t,e.x-this.#e.x,e.y-this.#e.y);return{x:n,y:o*
st}}toMap({x:e,y:n}){return B(this.#e,this.#t,e,n/st)}rightward(e){return Math.cos(e-this.#t)}withMapTransform(e,n){e.save(),e.scale(1,st),e.rotate(-this.#t),e.
translate(-this.#e.x,-this.#e.y),n(),e.restore()}};var Ct=t=>({team:t,stride:0,attack:0,seconds:.2}),At="#cfd8e3",to="#4a5160",qt="#9a6636",We="#5d3d27",Ke="#ffc857",we="#10081830",Ut="#ffffff50",U=(t,e,n,o,i)=>q(
t,{x:e,y:n},o,i);function Pe(t,e,n,o,i,r){t.save(),t.transform(o,0,0,i,e,n),r(),t.restore()}var Mt=(t,e,n,o,i)=>X(t,e,n,o,o*st,i);var kp={radius:8,top:25,background:"#6f8f3a",paint(t,{team:e,attack:n,seconds:o}){let i=Math.sin(o*55)*.35;for(let r of[.25,-.5])U(t,1,-11,r+i,()=>z(t,0,-7,3.2,
7,"#e8f8ffc0"));N(t,te,.9,"M0-5l-1 5M3-5l1 5M8-13q1-5 5-5"),U(t,-1,-8,-.45-n*1.2,()=>{C(t,"#fff","M-12-1.5l-5 1.5l5 1.5z"),z(t,-6.5,0,7,4.8,e),N(t,"#ffd23a",1.7,
"M-5-4q-1.5 4 0 8M-9-3.7q-1.5 3.7 0 7.4")}),z(t,1.5,-8.5,4.4,4.2,e),z(t,7.5,-10,3.8,3.8,"#ffd23a"),X(t,8.8,-10.5,1.6,2.1,te)}},Cp={radius:16,top:44,background:"\
#7a58b0",paint(t,{team:e,attack:n,seconds:o}){let i="#58b868",r=(s,a)=>Pe(t,s,-18,1,.65+Math.cos(o*9-1.8)*.4,()=>{C(t,a,"M3 0l-3-26q-14 1-25 12q7-1 9 5q5-2 8 3q\
4 0 5 6z"),N(t,we,1,"M0-26l-16 17M0-26l-8 20")});r(8,b(e,-.3)),C(t,i,"M-8-17q-10 8-20 0q4 15 22 12z"),C(t,e,"M-25-14l-7 1l1-9l7 4z"),ye(t,i,3.5,"M-4-7l-2 6h3M6-\
7l1 5h3"),z(t,0,-12,13,9,i),Q(t,"#f4e3a0","M-6-4.5q13-1 18-10q1 11-18 10z"),U(t,13+n*3,-22,n*.3,()=>{C(t,"#fff3d0","M-4-4l-6-8l10 5zM0-6l-2-8l7 7z"),C(t,i,"M-6 \
0q0-8 8-7q4 0 6 3q8 0 8 5q0 5-8 5q-14 4-14-6z"),z(t,4,-2,2.2,2.4,"#ffe24a"),w(t,4.6,-2,1,te),N(t,te,.9,"M6 3h9M13-1h.5"),n>.3&&Q(t,"#ffb338","M14 3l12-4l-3 4l4 \
5z")}),r(0,e)}},Mp={radius:15,top:36,background:"#8a7a62",paint(t,{team:e,stride:n,attack:o}){for(let[i,r]of[-12,-7,6,11].entries())U(t,r,-11,(i%2?.7:-.7)*n,()=>ye(
t,"#4a3c38",3,"M0 0v9.5"));U(t,o*7,-Math.abs(n)*2,o*.12,()=>{C(t,"#f4eee0","M-17-13q-6-4-2-9q-1-7 7-7q4-5 10-2q7-3 11 2q8 2 6 10q2 8-6 9q-5 4-10 1q-6 3-10-1q-5 \
1-6-3z"),C(t,e,"M-11-29q8-4 15-1v16q-7 3-15 0z"),N(t,Ke,1.3,"M-10-16q7 2 13 0"),C(t,"#5a4a44","M11-28q9-5 13 4l4 7q-1 5-7 4q-10-3-10-15z"),ye(t,"#e0b860",4,"M19\
-29q-6-7-12-1q-4 7 3 10q5 0 4-5"),w(t,21.5,-22,1.5,"#ffe24a")})}},xp={radius:23,top:68,background:"#4a5a78",paint(t,{team:e,stride:n,attack:o}){let i="#9a9ca6",
r="#747784",s=b(e,.25),a=(l,d,c)=>U(t,l,-50,d,()=>{C(t,r,"M-5 4h10l1 16h-12z"),C(t,c,"M-10-4l7-7l11 3l3 11l-9 6l-11-3z"),C(t,c,"M-8 18l14-2l6 13l-3 12h-16l-4-11\
z"),N(t,s,2,"M-5 26l5 4l6-5")});a(19,-.15+n*.2-o*1.3,r);for(let l of[-1,1])U(t,l*9,-18,l*n*.25,()=>C(t,r,"M-7 0h13l1 10l4 8h-19z"));U(t,o*3,-Math.abs(n)*1.5,o*.06,
()=>{C(t,i,"M-22-52l12-13l20 1l12 14l-4 22l-7 14h-22l-8-16z"),Q(t,Ut,"M-22-52l12-13l20 1l-18 5z"),Q(t,"#6aa84f","M-17-57l7-8l12 .5l-4 5l-5-1l-4 5z"),N(t,we,1.4,
"M-12-22l7-6l-3-8M17-32l-6 3l-1 7"),C(t,s,"M4-42l7 8l-7 9l-7-9z"),C(t,"#b2b4bc","M1-60l14-2l5 7l-2 10h-15l-4-7z"),N(t,s,2.4,"M6-54l3 1M14-53l3-1")}),a(-19,.1-n*
.2,i)}},ka={wasp:kp,drake:Cp,ram:Mp,golem:xp};var er="#f2c094";function Kt(t,{team:e,stride:n,attack:o},i){let{skin:r=er,coat:s=e,boots:a=We,arm:l}=i;for(let d of[-1,1])U(t,d*2.6,-10,d*n*.6,()=>C(t,a,"M-2.2\
 0h4.4v6.5q3 .6 3 3.5h-7.4z"));U(t,o*2,-Math.abs(n)*1.2,o*.08,()=>{i.behind?.(),C(t,s,"M-5.5-23h11q2.5 7 2.5 15q-8 2.5-16 0q0-8 2.5-15z"),Q(t,we,"M-5.5-23h3q-2 \
8-1.5 16l-4-1q0-8 2.5-15z"),N(t,We,2,"M-6.5-12.5q6.5 1.5 13 0"),i.front?.(),U(t,1,-29,0,()=>{z(t,0,0,7.4,7,r);for(let d of[1.6,5])X(t,d,.4,.9,1.4,te);i.head()}),
U(t,3,-19,l[0]+(l[1]-l[0])*o,()=>{ye(t,s,3.4,"M0 0h6"),U(t,7.5,0,0,i.hand),z(t,7.5,0,2.3,2.3,r)})})}var Pp={radius:11.5,top:44,background:"#5f7fb8",paint:(t,e)=>Kt(
t,e,{boots:"#8b96a8",arm:[.3,1.5],front(){C(t,At,"M-12-22h13v7q0 7-6.5 10q-6.5-3-6.5-10z"),Q(t,e.team,"M-10.5-20.5h10v5.5q0 5.5-5 8.2q-5-2.7-5-8.2z"),N(t,Ke,1.6,
"M-5.5-19v9.5M-9-16h7")},head(){C(t,e.team,"M1-8q-1-8-8-7q-6 1-7 9q4-4 7-2z"),C(t,At,"M-8 6v-7q0-8 8-8q8.5 0 8.5 8v7q-8 3-16.5 0z"),Q(t,we,"M-8 6v-7q0-7 6-8q-4 \
5-2 16z"),N(t,te,1.8,"M0-.5h8M4.5-.5v5")},hand(){C(t,"#f1f5fa","M-1.8-3v-17l1.8-4l1.8 4v17z"),ye(t,Ke,1.5,"M-4-3h8M0-3v6")}})},Tp={radius:10.5,top:40,background:"\
#4f9a6a",paint:(t,e)=>Kt(t,e,{arm:[.05,-.2],behind(){N(t,"#fff",1.6,"M-10-25l-3-5M-8-26l-1.5-5"),ye(t,qt,4,"M-9-24l3 12")},head(){C(t,"#e8873a","M-2-5q6-2 9 2q-\
5 0-9 2z"),C(t,b(e.team,-.15),"M8-3q-2-7-10-6l-10-2q3 3 3 8q-1 8 6 11q-3-12 11-11z")},hand(){N(t,"#f4f1e8",.6,e.attack>.2?"M-3-13v26":"M-3-13l-6 13l6 13"),ye(t,
"#c98f4a",1.6,"M-3-13q9 13 0 26"),e.attack<=.2&&N(t,"#fff",1,"M-9 0h17l-2.5-1.5v3l2.5-1.5")}})},Sp={radius:10,top:42,background:"#b0527a",paint:(t,e)=>Kt(t,e,{skin:"\
#a878e0",boots:"#7a4fb0",arm:[.5,1.4],behind(){ye(t,"#a878e0",1.4,"M-6-10q-10 1-9-9"),C(t,"#a878e0","M-18-18l3-6l3 6z")},head(){C(t,"#fff3d0","M-5-5q-4-4-2-9q1 \
5 6 7zM2-7q4-2 4-7q3 5 0 9z"),C(t,"#a878e0","M-5-2l-9-2l8 7z"),Q(t,"#ffe24a","M-.5-2l4 1.5l-1 2.5h-2.5zM7.3-2l-3 1.5l.5 2.5h2z"),C(t,"#fff","M0 3.3h6q-3 3.5-6 0\
z")},hand:()=>C(t,At,"M-1.5-2q-2-7 3-12q1 7 .5 12z")})};function Ca(t,e,n,o){U(t,e,n,0,()=>{N(t,"#e8d5a8",1.2,"M1-5q1-4 4-4"),z(t,0,0,5.5,5.5,"#2b2f3a"),w(t,-1.8,
-1.8,1.6,Ut),w(t,5,-9,2+Math.sin(o*40)*.7,"#ffb338")})}var Op={radius:10.5,top:40,background:"#c08a3e",paint:(t,e)=>Kt(t,e,{arm:[.1,-1.2],behind(){z(t,-10,-23,3.8,
3.8,"#2b2f3a"),C(t,"#b99a62","M-15-22h10v12q-5 2-10 0z")},head(){C(t,We,"M-7.8 5q-2-14 8-13.5q6 0 7.5 6h-10v7z");for(let n of[1.4,6])z(t,n,-.5,2.7,2.7,"#aef0ff");
C(t,"#e8e4da","M3.5 3q-4-1-6 3q4 1 6-1q2 2 5 0q-1-3-5-2z")},hand(){e.attack<.2&&Ca(t,4,-5,e.seconds)}})},Ep={radius:11,top:45,background:"#3f8f9a",paint:(t,e)=>Kt(
t,e,{coat:"#3b4658",arm:[0,-.3],behind:()=>C(t,e.team,"M0-24h-6q-6 8-10 19q7 2 14-2z"),front:()=>N(t,e.team,3,"M-4-22l9 9"),head(){C(t,We,"M-7-3q-3 7-1 11q5-2 5\
-10z"),C(t,"#fff","M-3-8q-4-9-12-8q2 7 12 8z"),C(t,e.team,"M-13-3q5-3 7-3q0-6 6-6t6 6q4 0 8 2q-13 4-27 1z")},hand(){ye(t,to,1.8,"M-2-2.5h21"),C(t,qt,"M-13 2l1-5\
h21v2.5h-13z"),e.attack>.6&&Q(t,"#fff3b0","M20-2.5l5-5v3.5l8 1.5l-8 1.5v3.5z")}})},Lp={radius:9.5,top:40,background:"#a9a040",paint:(t,e)=>Kt(t,e,{arm:[.4,1.5],
head:()=>C(t,"#eccb6a","M-12-2l12-10l12 10q-12 2-24 0z"),hand(){ye(t,qt,1.2,"M0 9v-24"),ye(t,At,.9,"M-3.5-22v4q0 3 3.5 3t3.5-3v-4M0-15v-8")}})},Bp={radius:10.5,
top:44,background:"#b8583a",paint:(t,e)=>Kt(t,e,{arm:[.2,-.6],behind:()=>U(t,-11,-24,.25,()=>{N(t,"#e8d5a8",1.2,"M0-11q0-5-5-6"),w(t,-5,-17,2.4+Math.sin(e.seconds*
40)*.8,"#ffb338"),C(t,qt,"M-7-11h14q4 11 0 22h-14q-4-11 0-22z"),N(t,to,1.8,"M-8-6h16M-8 6h16"),N(t,"#fff",1.3,"M-5-2.5l5 5m0-5l-5 5")}),head(){C(t,"#2b2f3a","M-\
7.5-1.5q0-7 7.5-7t7.5 7z"),C(t,e.team,"M-7 2.5h14.5q-1 5-5 8q-6-2-9.5-8z")},hand(){ye(t,qt,1.4,"M0 2v-9"),C(t,"#ffb338","M0-7q-5-3 0-9q5 6 0 9z")}})},Dp={radius:11,
top:42,background:"#4aa892",paint:(t,e)=>Kt(t,e,{coat:"#f7f4ea",arm:[.1,.7],front(){C(t,"#f7f4ea","M-7.5-12h15l2.5 10q-10 3-20 0z"),C(t,e.team,"M-3-22h6l1.5 21h\
-9z")},head(){C(t,e.team,"M7.5-3q-1-6-8-6q-10 1-11 18q6 1 8-3q-2-10 11-9z"),C(t,"#fff","M-4-5l-1-7h12l-1 8z"),N(t,"#2fae5a",1.5,"M1-10.5v4.5M-1.2-8.3h4.4")},hand(){
ye(t,Ke,1.4,"M0 17v-32"),w(t,0,-18,6.5+Math.sin(e.seconds*5),"#8dffa650"),z(t,0,-18,3.6,3.6,"#8dffa6")}})},Ap={radius:19,top:64,background:"#c9793f",paint(t,{team:e,
stride:n,attack:o}){let i=(r,s)=>U(t,r,-42,s,()=>{ye(t,er,8,"M0 0v17"),V(t,0,15,11,4,We),z(t,0,23,7,6.5,er)});i(13,-.2+n*.3-o*1.5);for(let r of[-1,1])U(t,r*7,-16,
r*n*.35,()=>C(t,We,"M-5 0h10v10q5 1 5 6h-15z"));Pe(t,o*3,-Math.abs(n)*1.5,1,1,()=>{C(t,e,"M-15-46q14-9 28 0q8 16 3 33q-16 5-32 0q-4-17 1-33z"),Q(t,we,"M-15-46l6\
-3q-5 18-1 38l-6-2q-4-17 1-33z"),N(t,We,4,"M-15-20q16 4 31 0"),V(t,5,-18.5,7,6,Ke),z(t,5,-53,9.5,10,er),C(t,"#d9692a","M-4-54q3 5 10 4q6 0 9-3q2 14-8 16q-11-2-1\
1-17z"),z(t,11,-52,2.8,2.4,"#e8a47c");for(let r of[6,12])w(t,r,-56,1,te);N(t,"#d9692a",1.8,"M3-59l5 1M11-58l4-1")}),i(-12,.15-n*.3)}},Zo={knight:Pp,archer:Tp,imp:Sp,
bomber:Op,ranger:Ep,peasant:Lp,sapper:Bp,medic:Dp,giant:Ap};var Mn="#cbc4b4",Id="#8f8878";function zd(t,e,n,{team:o,seconds:i}){U(t,e,n,0,()=>{ye(t,We,1.2,"M0 0v-30"),t.transform(1,Math.sin(i*4)*.14,0,1,0,0),C(t,o,"M1-30\
q6-2 10 0t11 0l-5 6l5 6q-7 2-11 0t-10 0z")})}var qp={radius:26,top:80,background:"#5f7fb8",paint(t,e){C(t,Mn,"M-21-40h42l5 42q-4 15-26 15t-26-15z"),N(t,Id,.8,"M\
-23-19q23 15 46 0M-24-7q24 17 48 0M-12-13v12M12-13v12M-16-3v15M0 2v14M16-3v15"),Q(t,we,"M21-40l5 42q-3 11-15 14q4-26 0-56z"),C(t,e.team,"M-8-30h16v24l-8 7l-8-7z"),
Q(t,Ke,"M0-21l4 6l-4 6l-4-6z"),C(t,Mn,"M-26-47v-7h8v-4h9v4h5v-6h8v6h5v-4h9v4h8v7z"),z(t,0,-44,25,9,"#7d7668"),Pe(t,0,-40,.95,.95,()=>Zo.archer.paint(t,e)),C(t,Mn,
"M-27-49l8 4v6l7 2v-6l9 1v6h6v-6l9-1v6l7-2v-6l8-4v14q-27 17-54 0z"),Q(t,we,"M19-45l8-4v14q-6 4-14 6v-8l6-2z")}},Rp={radius:42,top:84,background:"#5f7fb8",paint(t,e){
zd(t,-34,-40,e),C(t,Mn,"M-38-32h76l5 35q-6 25-43 25t-43-25z"),N(t,Id,.8,"M-40-12q40 28 80 0M-42 0q42 30 84 0M-30-6v12M-19-2v13M19-2v13M30-6v12M-25 9v14M25 9v14"),
Q(t,we,"M38-32l5 35q-4 16-22 22q5-30 2-57z"),C(t,We,"M-11 27v-17q0-11 11-11t11 11v17q-11 2-22 0z"),N(t,to,1.4,"M-10 9h20M-10 20h20M0 0v27");for(let n of[-27,27])
U(t,n,-17,0,()=>C(t,e.team,"M-5 0h10v20l-5 5l-5-5z"));z(t,0,-33,41,19,Mn),X(t,0,-33,34,14,"#7d7668"),U(t,14-e.attack*7,-43,-.12,()=>{C(t,to,"M0-7l27 1.5v11l-27 \
1.5z"),V(t,28,0,5,15,"#2b2f3a",2),N(t,Ut,1.4,"M8-4l16 1")}),C(t,e.team,"M-25-32q0-30 24-30t24 30q-24 14-48 0z"),Q(t,we,"M6-61q17 5 17 29q-6 4-13 5q4-20-4-34z"),
N(t,Ut,2.5,"M-18-40q2-12 10-16"),C(t,Ke,"M-9-60l-2-12l6 5l4-8l4 8l6-5l-2 12q-8 2-16 0z"),C(t,Mn,"M-42-38l9 6v7l9 3v-7l11 3v7l8 1v-7h10v7l8-1v-7l11-3v7l9-3v-7l9-\
6v14q-42 30-84 0z")}},$p={radius:18,top:38,background:"#7f8f5a",paint(t,{team:e,attack:n}){C(t,qt,"M-19-4l19-8l19 8v6l-19 9l-19-9z"),C(t,e,"M-19-4l19 9l19-9v6l-\
19 9l-19-9z"),ye(t,We,3.5,"M-8-3l8-16l8 16"),U(t,-n*4,-21,-.2,()=>{N(t,"#f4f1e8",.9,n>.2?"M4-16v32":"M4-16l-19 16l19 16"),V(t,-1,1,36,5,qt),ye(t,b(e,-.15),3,"M4\
-16q18 16 0 32"),!(n>.2)&&(ye(t,"#e8d5a8",1.4,"M-15-2h34"),C(t,At,"M18-5.5l9 3.5l-9 3.5z"))})}},Ip={radius:20,top:54,background:"#5a8f4a",paint(t,e){Pe(t,0,-36,
.6,.6,()=>zd(t,0,0,e)),z(t,0,1,22,11,e.team);for(let[n,o]of[20,19.5,17,13,7.5].entries())z(t,0,-5-n*8,o,9.5-n,n%2?"#e0a030":"#f2c04e");Q(t,we,"M6-40q15 14 14 36\
q-3 5-9 7q4-24-5-43z"),z(t,3,-6,5,5.5,"#3a2410");for(let n of[0,2,4]){let o=e.seconds*3+n;z(t,Math.cos(o)*22,-26+Math.sin(o*1.7)*12,2,1.4,"#ffd23a"),w(t,Math.cos(
o)*22,-26+Math.sin(o*1.7)*12,.7,te)}}},zp={radius:20,top:28,background:"#7f8f5a",paint(t){C(t,"#9a9ca0","M-21 2l3-16l12-11l15 2l10 12l2 14l-11 9l-19 0z"),Q(t,Ut,
"M-18-14l12-11l15 2l-4 9l-13 4z"),Q(t,we,"M9-23l10 12l2 14l-11 9l-5-26z"),Q(t,"#6aa84f","M-20 2l7-3l6 5l5 7h-7z")}},Fp={radius:26,top:20,background:"#7f8f5a",paint(t){
X(t,0,2,30,19,"#2a201860"),C(t,"#a39c8c","M-24 2l1-18l8 3l3-8l8 9l9-2l5 6l9-6l4 16q-23 22-47 0z"),z(t,0,-3,15,6,"#4f493f"),C(t,Mn,"M-27 10l7-4l5 6l-7 4zM8 13l9-\
3l3 6l-9 3zM-6-2l8-4l5 6l-8 4zM24 4l6-1l2 5l-6 2z")}},Ma={tower:qp,bunker:Rp,ballista:$p,hive:Ip,boulder:zp,rubble:Fp};var Xo=64,Fd=new Map;function Nd(t,e,n,o,i){let r=Fd.get(e);if(!r){let s=de(Xo*2);s.setTransform(Xo,0,0,Xo,Xo,Xo),i(s),r=s.canvas,Fd.set(e,r)}t.imageSmoothingEnabled=
!1,t.drawImage(r,n.x-o,n.y-o,o*2,o*2),t.imageSmoothingEnabled=!0}function Hd(t,{x:e,y:n},o,i){let r=t.createRadialGradient(e-o*.1,n-o*.12,0,e,n,o);for(let[s,a]of i)
r.addColorStop(s,a);w(t,e,n,o,r)}function K(t,e,n,o){Nd(t,`glow ${o}`,e,n,i=>Hd(i,E,1,[[0,o],[.45,`${o}a0`],[1,`${o}00`]]))}function jd(t,e,n,o,i){Nd(t,`billow ${o}\
 ${i}`,e,n,r=>{let s=ie(i,7),a=b(o,-.18),l=14;for(let d=0;d<l;d++){let c=B(E,d*x*.382+s(),.66*Math.sqrt(1-d/l));Hd(r,c,.22+s()*.12+d*.012,[[0,b(o,.16)],[.7,`${o}\
d8`],[1,`${a}00`]])}})}var Np={radius:14,top:48,background:"#7a2f3a",paint:(t,{seconds:e})=>U(t,7,-13,.85,()=>{K(t,E,24,"#ff7a22"),t.scale(1+Math.sin(e*30)*.06,1),C(t,"#f0561c","M0-13\
a13 13 0 0 1 0 26q-14 0-30-5l10-3l-22-5l20-4l-9-6q18-3 31-3z"),Q(t,"#ffb338","M0-9a9 9 0 0 1 0 18q-9 0-19-4l6-2l-13-3l14-3l-5-4z"),w(t,2,0,5.5,"#fff3c0")})},Hp={
radius:14,top:44,background:"#2f5a9a",paint:(t,{seconds:e})=>U(t,0,-22,e*2,()=>{K(t,E,24,"#5cc8ff");for(let n=0;n<6;n++)t.rotate(x/6),N(t,"#f0fcff",2.2,"M0 0h20\
M16-5l-5 5l5 5");C(t,"#bff0ff","M7 0l-3.5 6h-7l-3.5-6l3.5-6h7z")})},xa={fireball:Np,frost:Hp};function _d(t,e,n,o){e==="arrow"?(N(t,"#5d3d27",1.6,"M-10 0h16"),Q(
t,"#fff","M-12-2.5l5 2.5l-5 2.5z"),C(t,At,"M5-2l5 2l-5 2z")):e==="ball"?z(t,0,0,5,5,"#2b2f3a"):e==="bomb"?U(t,0,0,o*12,()=>Ca(t,0,0,o)):e==="flame"?(K(t,E,11,n),
w(t,1,0,3.5,"#fffbe8")):N(t,n,2.2,"M-9 0h12")}var jp={...Zo,...ka,...Ma,...xa};function no(t){return jp[Dt(t)]??_p(t)}function _p(t){return t.spell?xa.fireball:t.body?.altitude?ka.wasp:t.marches?Zo.peasant:
Ma.tower}var Gd=t=>t.body?L(t.body)/no(t).radius:1,Pa=t=>no(t).top*Gd(t)+(t.body?.altitude??0);function Rt(t,e,{x:n,y:o},i,r){let s=Gd(e),a=e.body?.altitude??0,
l=a&&a+Math.sin(r.seconds*4)*2;Pe(t,n,o-l,s*i,s,()=>no(e).paint(t,r))}var Gp="#d45cf0",tr=60,nr=74,oo=4,Wp=["#c08a55","#d5dde8",Ke],Wd=[[[0,0]],[[-11,-6],[7,2]],[[-14,-9],[14,-7],[0,3]]];function or(t){let{title:e="",cost:n=0,count:o=1,
level:i=1}=t.card??{},r=de(tr*oo,nr*oo);r.setTransform(oo,0,0,oo,tr*oo/2,nr*oo/2),r.lineJoin="round",r.lineCap="round",y(r,0,0,tr-2,nr-2,Wp[i-1]??Ke,6),k(r,te,1),
r.save(),y(r,0,0,tr-7,nr-7,no(t).background,4),k(r,te,1.4),r.clip(),Vp(r,t,o),r.restore(),Pe(r,-20.5,-25,1,1,()=>{C(r,Gp,"M0-11q8.5 8 8.5 13a8.5 8.5 0 0 1-17 0q\
0-5 8.5-13z"),Pe(r,0,6.2,1.35,1.35,()=>pe(r,String(n),E,"#fff"))}),o>1&&pe(r,`\xD7${o}`,{x:17,y:-23},"#fff");let s=Math.min(i,5);for(let a=0;a<s;a++)U(r,(a-(s-1)/
2)*9,31.5,0,()=>C(r,Ke,"M0-4.5l1.4 2.8l3 .4l-2.2 2.2l.5 3l-2.7-1.4l-2.7 1.4l.5-3l-2.2-2.2l3-.4z"));return Object.assign(r.canvas,{className:"playing-card",role:"\
img",ariaLabel:`${e}, level ${i}, costs ${n}`})}function Vp(t,e,n){let o=no(e);for(let s=0;s<10;s++)U(t,0,0,s*x/10,()=>Q(t,"#ffffff1c","M0 0l60-9v18z"));e.body&&
!e.body.altitude&&X(t,0,34,48,20,b(o.background,-.4));let i=Wd[Math.min(n,Wd.length)-1]??[],r=Math.min(52/o.top,1.25)*(n>1?.78:1)*(e.marches&&o.radius>o.top/3?.8:
1);for(let[s=0,a=0]of i){let l=Math.min(24,3+o.top*r/2);Pe(t,s,l+a,r,r,()=>o.paint(t,Ct(De)))}}var ei=32,Vd={length:96,width:56},Ta=2e3,Sa=({traits:t})=>["water","bridge"].includes(Dt(t));function ir(t,e,{roads:n,scenery:o},i){t.fillStyle="#3d6b3a",t.fillRect(
i.left-1,i.top-1,i.right-i.left+2,i.bottom-i.top+2),e.withMapTransform(t,()=>Up(t,e.map)),Kp(t,e.half);let r=o.filter(Sa),s=r.map(l=>Yp(l,e.map));e.withMapTransform(
t,()=>{for(let{x:l,y:d}of n)w(t,l,d,14+Ie(l,d)*2,"#a89a5c");for(let{x:l,y:d}of n)w(t,l,d,12+Ie(l,d)*1.5,"#d6bd84");for(let{x:l,y:d}of n)w(t,l+Ie(d,l)*14-7,d+Ie(
l,d)*14-7,1.3,"#b89c66");Jp(t,s);for(let l of r)Dt(l.traits)==="bridge"&&q(t,l,l.heading,()=>Qp(t))});let a=s.filter(({length:l})=>l>Ta).map(l=>e.toStage(l).x);
Zp(t,e.half,a,i)}function Up(t,{width:e,height:n}){y(t,e/2,n/2,e+22,n+22,"#2c4a2c",14),y(t,e/2,n/2,e+14,n+14,"#a39c8c",10),t.setLineDash([1.5,22]),t.lineCap="bu\
tt",t.strokeStyle="#6f695c",t.lineWidth=7,t.strokeRect(-3.5,-3.5,e+7,n+7),y(t,e/2,n/2,e,n,"#7fb85a"),t.setLineDash([]),t.lineCap="round",t.fillStyle="#88c062";for(let o=0;o<
n;o+=ei)for(let i=o%(ei*2);i<e;i+=ei*2)t.fillRect(i,o,Math.min(ei,e-i),Math.min(ei,n-o))}function Kp(t,e){let n=ie(3,5);for(let o=0;o<e.x*e.y/500;o++)U(t,(n()*2-
1)*(e.x-6),(n()*2-1)*(e.y-6),0,()=>{N(t,"#68a24a",1,"M-2 0l-1.5-3M0 0v-4.5M2 0l1.5-3"),o%6===0&&w(t,0,-5,1.5,o%12?"#fff8e0":"#ffd95a")})}function Yp(t,e){let{x:n,
y:o,heading:i,traits:r}=t;if(!r.body)return{x:n,y:o,heading:i,length:Vd.length,width:40,corner:0};let s=L(r.body);if(!tt(r.body))return{x:n,y:o,heading:i,length:s*
2,width:s*2,corner:s};let{length:a,width:l}=Z(r.body),d=0;return n-a/2<=0?d=-1:n+a/2>=e.width&&(d=1),{x:n+d*Ta/2,y:o,heading:i,length:a+Math.abs(d)*Ta,width:l,corner:0}}
function Jp(t,e){let n=[[10,"#c9b47a"],[3,"#2c6a94"],[-2,"#3f95c8"],[-16,"#54ace0"]];for(let[o,i]of n)for(let{length:r,width:s,corner:a,...l}of e){let d=r+(a?o:
1);q(t,l,l.heading,()=>y(t,0,0,d,s+o,i,a&&a+o))}for(let o of e){let i=ie(o.x,o.y),r=o.corner?.6:.8;q(t,o,o.heading,()=>{for(let s=0;s<o.length*o.width/700;s++){
let a=(i()-.5)*o.length*r,l=(i()-.5)*o.width*r;U(t,a,l,0,()=>N(t,"#d8f2ff80",1.4,"M0-4v8M3.5-1v5"))}})}}function Qp(t){let{length:e,width:n}=Vd;y(t,0,0,e+14,n-14,
we);for(let o=0;o<7;o++)V(t,0,(o-3)*(n/7),e,n/7,b("#b9834a",Ie(o,1)*.2-.08));for(let o of[-1,1]){V(t,o*e/2,0,6,n+4,We,2);for(let i of[-1,1])z(t,o*e/2,i*n/2,6,4.5,
"#8a5a30")}}function Zp(t,e,n,o){for(let r=Math.floor(o.top/44/st);r*44*st<o.bottom+80;r++)for(let s=Math.floor(o.left/44)-1;s*44<o.right+44;s++){let a=ie(s,r),
l=(s+a()*.8)*44,d=(r+a()*.8)*44*st,c=Math.max(Math.abs(l)-e.x-34,-d-e.y-16,d-e.y-66);if(c<0||n.some(p=>Math.abs(l-p)<46))continue;let f=.85+a()*.35,h=b("#3f8a48",
a()*.12-Math.min(.55,.08+c/330));Pe(t,l,d,f,f,()=>Xp(t,h,a()<.55))}}function Xp(t,e,n){X(t,3,0,20,9,we),V(t,0,-5,6,12,We),n?(C(t,b(e,-.12),"M0-56l12 18h-5l11 15\
h-5l9 14q-22 7-44 0l9-14h-5l11-15h-5z"),Q(t,we,"M0-56l12 18h-5l11 15h-5l9 14q-9 3-18 3.5z")):(C(t,e,"M-14-11q-12-5-7-16q-2-13 10-15q9-10 20-1q13 1 12 15q6 12-7 \
17q-14 6-28 0z"),Q(t,we,"M21-28q6 12-7 17q-14 6-28 0q26 0 35-17z"),Q(t,"#ffffff18","M-17-29q0-10 9-10q7-8 14-2q-15 1-23 12z"))}function rr(t,{x:e,y:n,traits:o},i){let r=L(o.body);Mt(t,e+(o.marches?0:4),n+(o.marches?0:2),r*1.08,"#10200c48"),i&&o.marches&&k(t,i,1.5)}function Ud(t,e,n,o){for(let r of o)
rr(t,r);for(let r of n)rr(t,r,r.team);let i=({y:r,traits:s})=>r+(s.body?.altitude?1e4:0);for(let r of[...o,...n].sort((s,a)=>i(s)-i(a)))eu(r)?tu(t,e,r):Rt(t,r.traits,
r,1,Ct(te));for(let r of n)nu(t,r)}var eu=t=>"entity"in t;function tu(t,e,n){let{entity:o,traits:i,x:r,y:s,facing:a,flinch:l}=n,d=e.secondsUntil(o.get("fighter.\
wakes_at")),c=i.fighter?.wakes??0,f=d>0?O(1-(c-d)/.2):0,h={x:r-a*l*1.5,y:s-f**2*60};if(F(t,d>0?.75-f/2:1,()=>Rt(t,i,h,a,n)),!n.frozen)return;let p=i.body?.altitude??
0;Pe(t,r,s-p,L(i.body)/10,(Pa(i)-p)/30,()=>{F(t,.55,()=>C(t,"#9fe6ff","M-11 1l-1-18l5-11l9-3l9 9l1 22l-11 5z")),N(t,"#ffffffc0",.8,"M-8-16l3-8l5-2")})}function nu(t,{
entity:e,traits:n,team:o,x:i,y:r,flinch:s}){let a=Ge(e);if(a===1&&!n.prize)return;let[l,d]=n.prize?[L(n.body)+34,11]:[L(n.body)*1.4+8,3],c=r-Pa(n)-d/2-2;y(t,i,c,
l+2.5,d+2.5,te,3),y(t,i-l*(1-a)/2,c,l*a,d,s>.5?"#fff":o,2),n.prize&&Pe(t,i,c+4,1.15,1.15,()=>pe(t,String(e.get("health.points")),{x:0,y:0},"#fff"))}var ti={width:640,height:896},Kd=[140,500],ou=[["tower",26,-282,-128,1],["tower",26,282,-128,-1],["archer",10,-110,-140,1],["giant",20,-10,-126,1],["knight",13,
70,-122,-1],["archer",10,-90,-112,1],["bunker",42,-368,0,1],["bunker",42,368,0,-1],["hive",21,190,10,-1],["ballista",19,-170,30,1],["ranger",12,-120,120,1],["to\
wer",26,-282,128,1],["tower",26,282,128,-1],["golem",24,60,132,-1],["ram",16,-40,138,1]];function Yd(t){let e=_e(t.canvas,{alpha:!1}),n=new eo(ti,{x:ti.width/2,
y:ti.height}),o=ti.height/2,i=[{x:ti.width/2,y:o,heading:0,traits:{look:{shape:"water"},body:{length:4e3,width:40}}},...Kd.map(s=>({x:s,y:o,heading:0,traits:{look:{
shape:"bridge"}}}))],r=Kd.flatMap(s=>Array.from({length:80},(a,l)=>({x:s+(l%2?8:-8),y:130+l*8})));t.fit(),Object.assign(t,{x:0,y:0}).applyTransform(e),e.lineJoin=
"round",e.lineCap="round",ir(e,n,{roads:r,scenery:i},t.bounds);for(let[s,a,l,d,c]of ou){let f={look:{shape:s},body:{circles:[{radius:a}]}};rr(e,{x:l,y:d,traits:f}),
Rt(e,f,{x:l,y:d},c,Ct(c>0?De:"#f2604a"))}}var Jd=new _("help"),iu=3e4,ru=[["Tab","scores"],["Enter","chat; with Shift, to the team"]],Yt=class{constructor(e){this.tips=e}tips;element=m("dl","help panel");#e=performance.
now();#t=Jd.value;#n="";toggle(){this.#t=this.#o?"closed":"open",Jd.value=this.#t}get#o(){return this.#t?this.#t==="open":performance.now()-this.#e<iu}update(){
let e=this.#o?[...this.tips(),...ru,["H","hide this"]]:[["H","help"]];e.join()!==this.#n&&(this.#n=e.join(),this.element.replaceChildren(...e.flatMap(([n,o])=>[
m("dt","",n),m("dd","",o)])))}};var ni=4,su={1:"That card is not in your hand",2:"Not enough energy",3:"You can only play that on your own ground",4:"There is no room there",5:"The field is fu\
ll",6:"The battle is over"},sr=class extends it{constructor(n,o){super();this.battle=n;this.view=o;n.view.on("event",({name:i,values:{reason:r=0}})=>{i==="play_\
refused"&&(this.picked??=this.#e,this.emit("refused",su[r]??"That cannot be played"))})}battle;view;picked;#e;get deck(){return this.view.having("deck.energy").
find(({seat:n})=>n===this.battle.seat)}get energy(){return this.deck?.get("deck.energy")??0}cardAt(n){return this.battle.kinds[this.deck?.get(`deck.cards.${n}`,
-1)??-1]}affordability(n){return this.energy/(Ae(n).card?.cost??1)}pick(n){this.picked=n,n!==void 0&&this.emit("picked")}play(n){let o=this.cardAt(this.picked);
o?$(n,this.battle.terrain.nearest(n))>0?this.emit("refused","That is off the field"):this.battle.controls.command("play",{card:this.battle.kinds.indexOf(o),...n})?
(this.#e=this.picked,this.picked=void 0):this.emit("refused","There is no connection"):this.emit("refused","Pick a card first")}};var au=1.6,lu=24,Jt=class{#e=[];add({x:e,y:n},o,i){this.#e.push({x:e,y:n,text:o,color:i,age:0}),this.#e.length>lu&&this.#e.shift()}draw(e,n){for(let o of this.#e){
let{x:i,y:r,text:s,color:a,age:l}=o;F(e,(1-l)*3,()=>pe(e,s,{x:i,y:r-34-Math.sqrt(l)*22},a)),o.age+=n/au}this.#e=this.#e.filter(({age:o})=>o<1)}};var du=500,cu=[[0,0],[.16,.3],[.22,.1],[.5,.13],[1,0]],Qd={x:7,y:-4},mu=[["chip","wave","puff"],["light","flame","spark"]],io=class{#e=[];add(e){this.#e.push({...e,
age:0}),this.#e.length>du&&this.#e.shift()}update(e){let n=1-Fe(4.5,e);for(let o of this.#e){let{angle:i=0,speed:r=0}=o,s=o.form==="puff"?1:0;o.x+=(Math.cos(i)*
r+Qd.x*s)*e,o.y+=(Math.sin(i)*r+Qd.y*s)*e,o.speed=r*n,o.age+=e/o.seconds}this.#e=this.#e.filter(o=>o.age<1)}draw(e){e.save();for(let n of mu){for(let o of this.#e)
n.includes(o.form)&&fu(e,o,o.age);e.globalCompositeOperation="lighter"}e.restore()}};function fu(t,e,n){let{x:o,y:i,color:r,angle:s=0,speed:a=0,opacity:l=1}=e,d=oe(
...e.size,1-(1-n)**2);switch(t.globalAlpha=l*(1-n**(e.form==="chip"?4:1.4)),e.form){case"puff":jd(t,e,d,r,Math.floor(Math.abs(s)*100)%3);break;case"light":K(t,e,
d,r);break;case"wave":W(t,e,d,r,3*(1-n));break;case"spark":{let c=1+a*.035;H(t,e,{x:o-Math.cos(s)*c,y:i-Math.sin(s)*c},r,d);break}case"chip":q(t,e,s+a/12,()=>{t.
fillStyle=r,t.fillRect(-d,-d/2,d*2,d)});break;case"flame":q(t,e,s,()=>{Y(t,Be(d,d,cu),r)});break}}var T=(t,e,n,o,i,r=0)=>({wave:t,frequency:[e,n],seconds:o,volume:i,delay:r}),hu=900,pu=24,ar=class{muted=!1;listener={x:0,y:0};#e;#t;#n=0;unlock(){if(this.#e)return;
let e=new AudioContext,n=new DynamicsCompressorNode(e);n.connect(e.destination);let o=new AudioBuffer({length:e.sampleRate*2,sampleRate:e.sampleRate});o.getChannelData(
0).set(Float32Array.from({length:o.length},()=>G(-1,1))),this.#e={context:e,output:n,noise:o}}chime(...e){for(let[n,o]of e.entries())this.play({wave:"triangle",
frequency:[o,o],seconds:.3,volume:.15,delay:n*.08})}buzz(){this.play({wave:"square",frequency:[140,110],seconds:.18,volume:.08})}hum(e,n,o){if(this.#e?.context.
state!=="running"||this.muted)return;let{context:i,output:r}=this.#e;if(!this.#t){this.#t={tone:new OscillatorNode(i),level:new GainNode(i,{gain:0})};let d=new BiquadFilterNode(
i,{frequency:420});this.#t.tone.connect(d).connect(this.#t.level).connect(r),this.#t.tone.start()}let{tone:s,level:a}=this.#t,l=i.currentTime;s.type=e,s.frequency.
setTargetAtTime(n,l,.1),a.gain.cancelScheduledValues(l).setTargetAtTime(o,l,.1),a.gain.setTargetAtTime(0,l+.3,.1)}play({wave:e,frequency:n,seconds:o,volume:i,delay:r=0},s=this.
listener){let a=i*O(1-$(s,this.listener)/hu)**2;if(!this.#e||this.muted||document.hidden||a<.005||this.#n>=pu)return;let{context:l,output:d,noise:c}=this.#e,f=l.
currentTime+r,h=(A,I,ue)=>A.setValueAtTime(I,f).exponentialRampToValueAtTime(ue,f+o),p=e==="noise"?new AudioBufferSourceNode(l,{buffer:c,playbackRate:G(.8,1.2)}):
new OscillatorNode(l,{type:e}),u=new BiquadFilterNode(l,{frequency:6e3}),v=new GainNode(l),D=new StereoPannerNode(l,{pan:O((s.x-this.listener.x)/500,-1,1)});h(p instanceof
OscillatorNode?p.frequency:u.frequency,...n),h(v.gain,a,.001),p.connect(u).connect(v).connect(D).connect(d),this.#n++,p.onended=()=>this.#n--,p.start(f),p.stop(
f+o)}};var Zd=[T("triangle",620,240,.09,.1),T("noise",5e3,1800,.08,.06)],Xd=[T("sine",130,40,.22,.4),T("noise",700,120,.12,.2)],uu=[T("noise",4200,1400,.04,.07)],ro=(t,e,n,...o)=>o.
map((i,r)=>T(t,i,i,e*2.5,n,r*e)),gu={knight:[T("square",1900,1500,.07,.04),T("triangle",2850,2700,.2,.07)],archer:Zd,tower:Zd,ballista:[T("triangle",260,90,.16,
.2),T("noise",2600,600,.1,.1)],giant:Xd,golem:[T("sine",85,28,.4,.5),T("noise",1100,90,.3,.28)],ram:[...Xd,T("square",330,180,.05,.07)],bomber:[T("sine",420,980,
.2,.07)],ranger:[T("noise",6e3,300,.2,.26),T("sine",190,60,.1,.16)],bunker:[T("noise",1800,90,.35,.32),T("sine",100,36,.3,.35)],wasp:[T("sawtooth",210,290,.12,.04)],
drake:[T("noise",500,2600,.35,.18)],medic:[T("sine",1300,1900,.12,.06)]},yu={pick:[T("noise",2500,7e3,.06,.1),T("triangle",660,880,.06,.07)],play:[T("noise",6e3,
900,.12,.16),T("sine",220,70,.18,.3,.16)],cast:[T("noise",400,4200,.7,.14)],fall:[T("sine",520,130,.14,.1),T("noise",1400,300,.1,.08)],freeze:[T("noise",9e3,3e3,
.5,.14),...ro("sine",.05,.07,2637,2093,3136,2349)],mend:ro("sine",.07,.03,784,1175),full:ro("sine",.06,.06,880,1319),rush:ro("square",.1,.06,392,523,659,784,1047),
taken:ro("sawtooth",.14,.08,392,523,659,784),lost:ro("sawtooth",.2,.08,330,262,196)},so=class{constructor(e){this.sound=e}sound;play(e,n){for(let o of yu[e])this.
sound.play(o,n)}attack(e,n){let o=G(.9,1.1);for(let i of gu[e]??uu)this.sound.play({...i,frequency:[i.frequency[0]*o,i.frequency[1]*o]},n)}blast(e,n){let o=O(e/
90,.3);this.sound.play(T("noise",1700,60,.25+o*.7,o*.6),n),this.sound.play(T("sine",95,28,.2+o*.4,o*.6),n)}};var lr=class{constructor(e,n,o){this.context=e;this.board=n;this.troops=o;this.#n=new so(e.sound),e.view.on("event",i=>this.#i(i)),e.view.on("remove",i=>{e.view.
cut||this.#l(i)})}context;board;troops;#e=new io;#t=new Jt;#n;#o=[];update(e){this.#e.update(e);for(let n of this.#o)n.age+=e/n.seconds;this.#o=this.#o.filter(({
age:n})=>n<1);for(let n of this.troops.all){if(n.justAttacked&&this.#n.attack(Dt(n.traits),n),n.flinch<1)continue;let{height:o=0,altitude:i=0}=n.traits.body??{},
r={x:n.x,y:n.y-i-o/2};this.#a(r,3,120,{form:"spark",color:"#fff3b0",seconds:.25,size:[1.4,.6]})}}drawGround(e){for(let{x:n,y:o,radius:i,color:r,age:s}of this.#o)
F(e,(1-s)*2,()=>{Mt(e,n,o,i,`${r}48`),k(e,`${r}90`,1.5)})}drawAir(e,n){this.#e.draw(e),this.#t.draw(e,n)}#i({name:e,values:{x:n=0,y:o=0,seat:i=0,card:r=-1,kind:s=-1,
radius:a=0}}){let{battle:l}=this.context,d=this.board.toStage({x:n,y:o});if(e==="burst"&&this.#r(Ae(l.kinds[s]),d,a),e!=="played")return;let c=Ae(l.kinds[r]),f=Qn(
l,i),{title:h="",level:p=1}=c.card??{};this.#t.add(d,p>1?`${h} \xB7 level ${p}`:h,"#fff"),this.#n.play(c.spell?"cast":"play",d),!c.spell&&(this.#o.push({...d,radius:L(
c.body)+14,color:f,seconds:.9,age:0}),this.#a(d,8,110,{form:"puff",color:"#e8dcb8",seconds:.7,size:[3,9],opacity:.7}))}#r({spell:e,mends:n,look:o},i,r){if(!e?.freeze&&
!n){this.#s(i,r);return}let s=o?.color||"#9fe6ff";this.#o.push({...i,radius:r,color:s,seconds:e?.freeze||.5,age:0}),this.#a(i,n?6:24,r*4,{form:"light",color:s,seconds:.8,
size:[5,1]}),this.#n.play(n?"mend":"freeze",i)}#s(e,n){this.#o.push({...e,radius:n*.8,color:"#3a2a18",seconds:2.5,age:0}),this.#a(e,5,n*3,{form:"puff",color:"#4\
a4540",seconds:1.1,size:[n*.2,n*.45],opacity:.5}),this.#a(e,6,n*3,{form:"puff",color:"#f0561c",seconds:.55,size:[n*.25,n*.45]}),this.#a(e,4,n*1.6,{form:"puff",color:"\
#ffc04a",seconds:.45,size:[n*.25,n*.4]}),this.#a(e,10,n*8,{form:"spark",color:"#ffc060",seconds:.5,size:[1.6,.6]}),this.#n.blast(n,e)}#l(e){let n=this.troops.find(
e);if(!n)return;let{traits:o,team:i}=n,r=L(o.body),s={x:n.x,y:n.y-(o.body?.altitude??0)-10};if(this.#a(s,5,r*6,{form:"puff",color:"#f4f1e8",seconds:.6,size:[r*.4,
r*.8],opacity:.8}),this.#a(s,5,r*12,{form:"chip",color:i,seconds:.7,size:[2.2,1.4]}),this.#n.play("fall",s),!o.prize)return;this.#s(n,r*2.4),this.#a(s,24,r*16,{
form:"chip",color:"#a39c8c",seconds:2,size:[4,2.5]});let{battle:a}=this.context;if(Ce(a))return;let l=e.team===a.team;Ee(l?"Tower lost: they gain ground":"Tower\
 taken: you gain ground"),this.#n.play(l?"lost":"taken")}#a({x:e,y:n},o,i,r){for(let s=0;s<o;s++)this.#e.add({...r,x:e,y:n,angle:G(0,x),speed:i*G(.3,1)})}};var ec="#f2604a",bu=x*.382;function tc(t,{half:e},n){if(!(n>=e.x)){t.save(),t.beginPath(),t.rect(n,-e.y,e.x-n,e.y*2),t.fillStyle="#14102840",t.fill(),t.clip(),t.
beginPath();for(let o=-e.x;o<e.x+e.y*2;o+=28)t.moveTo(o,-e.y),t.lineTo(o-e.y*2,e.y);k(t,`${ec}70`,2),t.restore(),fe(t,[9,8],()=>H(t,{x:n,y:-e.y},{x:n,y:e.y},"#f\
ff",2))}}function nc(t,{body:e},n,o,i){let r=e?L(e):0;if(Math.abs(n.x)>t.half.x-r||Math.abs(n.y)>t.half.y-r*st)return!1;if(!e)return!0;let s=t.toMap(n),a=Array.
from({length:16},(d,c)=>B(s,c*x/16,r)),l=d=>[s,...a].some(c=>Vt(d,c));return n.x<=o&&(!!e.altitude||!i.some(l))}function oc(t,e,n,o,i){let{spell:r,fighter:s,card:a,
body:l}=e,d=o?"#ffffff":ec,c=L(l),f=a?.count??1,h=r?.radius??Math.max(c*Math.sqrt(f*2)+4,c+(s?.range??0));Mt(t,n.x,n.y,h,`${d}${o?28:50}`),k(t,`${d}c0`,1.5);let p=Array.
from({length:f},(u,v)=>B({x:0,y:0},x/4+v*bu,f>1?c*Math.sqrt(2*v+1):0));F(t,o?.75:.4,()=>{for(let{x:u,y:v}of p.sort((D,A)=>D.y-A.y))Rt(t,e,{x:n.x+u,y:n.y+v*st},1,
{...Ct(De),seconds:i})})}var dr=class{constructor(e,n,o){this.battle=e;this.view=n;this.board=o}battle;view;board;#e=new WeakMap;drawTargets(e){for(let n of this.view.having("spell.x")){
let{at:o,remaining:i,radius:r}=this.#t(n),s=Me(this.battle,n.team);Mt(e,o.x,o.y,r*(1-i),`${s}38`),Mt(e,o.x,o.y,r,`${s}20`),fe(e,[7,6],()=>k(e,s,2))}}draw(e,n){for(let o of this.
view.having("bolt.x"))this.#n(e,o,n);for(let o of this.view.having("spell.x")){let{at:i,remaining:r}=this.#t(o),s=o.team===Wt(this.battle)?1:-1,a={x:i.x-s*r*280,
y:i.y-r*320};Rt(e,o.kind.traits,a,s,{...Ct(""),seconds:n})}}#t(e){let{delay:n=0,radius:o=0}=Ae(e.kind).spell??{},i=n&&O(this.view.secondsUntil(e.get("spell.fall\
s_at"))/n);return{at:this.board.toStage({x:e.get("spell.x"),y:e.get("spell.y")}),remaining:i,radius:o}}#n(e,n,o){let i=n.get("bolt.x"),r=n.get("bolt.y"),{traits:s}=n.
kind,a=this.board.toStage({x:i,y:r}),l={x:a.x,y:a.y-n.get("bolt.z")+this.battle.terrain.heightAt(i,r)},d=this.#e.get(n),c=d&&$(d,l)>.5?ke(d,l):d?.angle;this.#e.
set(n,{...l,angle:c}),c!==void 0&&(Mt(e,a.x,a.y,3,"#10200c40"),q(e,l,c,()=>_d(e,Dt(s),s.look?.color||"#fff3b0",o)))}};var wu=.3,Oa=class{constructor(e,n,o){this.entity=e;this.board=o;this.traits=Ae(e.kind),this.team=Me(n,e.team),Object.assign(this,o.toStage(et(e))),this.facing=
e.team===Wt(n)?1:-1,this.#e=Math.random()*20,this.seconds=this.#e,this.#n=e.get("strikes.blows"),this.#o=e.get("health.points")}entity;board;traits;team;x=0;y=0;facing;stride=0;attack=0;seconds;flinch=0;frozen=!1;justAttacked=!1;#e=0;#t=0;#n;#o;update(e,n,o){
let{entity:i}=this,r=i.get("strikes.blows"),s=i.get("health.points"),a=et(i),l=this.board.toStage(a),d=$(this,l);if(Object.assign(this,l),this.justAttacked=r!==
this.#n,this.flinch=s<this.#o&&!this.traits.decays?1:Math.max(0,this.flinch-o/.15),this.#n=r,this.#o=s,this.frozen=i.get("fighter.thaws_at")>e.tick,this.frozen)
return;this.seconds+=o,this.attack=this.justAttacked?1:Math.max(0,this.attack-o/wu),this.#e+=d,this.#t=oe(this.#t,d>o*6?1:0,Fe(12,o)),this.stride=Math.sin(this.#e*
2.6/L(this.traits.body))*this.#t;let c=0;i.get("fighter.engaged")?c=this.#i(n):this.traits.marches&&(c=this.board.rightward(a.heading)),Math.abs(c)>.25&&!this.traits.
prize&&(this.facing=Math.sign(c))}#i(e){let n;for(let o of e)o.team!==this.team&&(!n||$(this,o)<$(this,n))&&(n=o);return n?(n.x-this.x)/$(this,n):0}},cr=class{constructor(e,n,o){
this.battle=e;this.view=n;this.board=o;n.on("tick",()=>{n.cut&&(this.all=[])})}battle;view;board;all=[];find(e){return this.all.find(n=>n.entity===e)}update(e){
let{battle:n,view:o,board:i}=this;this.all=o.having("body.x").map(r=>this.find(r)??new Oa(r,n,i));for(let r of this.all)r.update(o,this.all,e)}};var vu=4,ku=11,Cu=6.6,ic=12,mr=class t{constructor(e,n,o){this.context=e;this.hand=n;this.board=o;let{battle:i,view:r,camera:s,sound:a}=e;this.#e=_e(s.canvas,{alpha:!1}),
this.#t={roads:Mu(i.terrain),scenery:i.scenery.map(Zn)},this.#n=this.#t.scenery.filter(l=>!Sa(l)).map(l=>({...o.toStage(l),traits:Ae(l)})),this.#i=new cr(i,r,o),
this.#r=new dr(i,r,o),this.#s=new lr(e,o,this.#i),a.listener=E}context;hand;board;#e;#t;#n;#o=new Map;#i;#r;#s;#l;#a=0;static create(e,n){let{battle:o,view:i}=e,
r=i.having("body.x").find(({kind:s,team:a})=>s.traits.prize&&a===Wt(o));return r&&new t(e,n,new eo(o.terrain,et(r)))}frame(e,n){let{hand:o}=this,{board:i}=this,
r=this.#e;this.#a+=e,this.#i.update(e),this.#s.update(e),this.#d();let s=o.cardAt(o.picked),a=o.deck?.get("deck.front")??0;s?.traits.body&&tc(r,i,a),this.#s.drawGround(
r),this.#r.drawTargets(r),Ud(r,this.context.view,this.#i.all,[...this.#n,...this.#f()]),this.#r.draw(r,this.#a),this.#s.drawAir(r,e);let l=n();!s||!l||oc(r,Ae(s),
l,nc(i,Ae(s),l,a,this.#c()),this.#a)}#d(){let{camera:e}=this.context,n=this.#e,{width:o,height:i}=e.canvas;(this.#l?.image.width!==o||this.#l.image.height!==i)&&
(this.#l=this.#m(o,i)),Object.assign(e,{x:0,y:this.#l.y,scale:this.#l.scale}),n.resetTransform(),n.drawImage(this.#l.image,0,0),e.applyTransform(n),n.lineJoin="\
round",n.lineCap="round"}#m(e,n){let{battle:o,camera:i}=this.context,{half:r}=this.board,s=(Xe(o)?ku:0)+(o.watched?Cu:0),a=n/innerHeight,l=Number.parseFloat(getComputedStyle(
document.documentElement).fontSize)*a,d=g("scores").offsetTop*a+vu*l,c=s*l,f=Math.max(n/3,n-d-c),h=Math.min(e/2/(r.x+ic),f/2/(r.y+ic)),p=(c-d)/2/h,u=de(e,n,{alpha:!1});
return Object.assign(i,{x:0,y:p,scale:h}).applyTransform(u),u.lineJoin="round",u.lineCap="round",ir(u,this.board,this.#t,i.bounds),{image:u.canvas,scale:h,y:p}}#f(){
let e=new Set;for(let{x:n,y:o,traits:i}of this.#i.all.filter(({traits:r})=>r.prize))e.add(`${n} ${o}`),this.#o.set(`${n} ${o}`,{x:n,y:o,traits:{body:i.body,look:{
shape:"rubble"}}});return[...this.#o].flatMap(([n,o])=>e.has(n)?[]:[o])}#c(){let e=this.#i.all.filter(({traits:n})=>!n.marches).map(({entity:n})=>et(n));return[
...this.#t.scenery.filter(({traits:n})=>n.body),...e]}};function Mu(t){let{columns:e,rows:n,cell:o}=t;return Array.from({length:e*n},(i,r)=>({x:(r%e+.5)*o,y:(Math.
floor(r/e)+.5)*o})).filter(({x:i,y:r})=>t.textureAt(i,r)==="road")}var xu=2600,fr=class{constructor(e){this.element=e;e.append(this.#t,this.#e)}element;#e=m("span","");#t=m("div","face");#n;show(e){e!==this.#n&&(this.#n=e,this.
element.dataset.card=e?.name,this.#t.replaceChildren(or(Ae(e))),M(this.#e,Ae(e).card?.title??""))}},hr=class{constructor(e,n,o){this.context=e;this.hand=n;this.
drop=o;this.#s=new so(e.sound);let i=m("div","hand",...this.#e.map(r=>r.element));this.element=m("div","tray",this.#r,this.#t.element,i,this.#i),e.view.on("tick",
()=>{e.view.cut&&(this.#l=!0,this.#a=void 0)}),n.on("picked",()=>this.#s.play("pick")),n.on("refused",r=>{M(this.#r,r),this.#r.animate({opacity:[1,1,0],offset:[
0,.8,1]},xu),e.sound.buzz()})}context;hand;drop;element;dragged;#e=Array.from({length:ni},(e,n)=>this.#d(n));#t=new fr(m("div","upcoming",m("span","caption","Ne\
xt")));#n=m("b","");#o=m("div","bar");#i=m("div","energy",this.#n,this.#o);#r=Object.assign(m("p","why panel"),{role:"alert"});#s;#l=!1;#a;update(){let{hand:e}=this,
{deck:n,energy:o}=e;if(this.element.hidden=!n,!n)return;for(let[a,l]of this.#e.entries()){let d=e.cardAt(a);l.show(d),l.element.ariaPressed=String(a===e.picked),
l.element.classList.toggle("unaffordable",e.affordability(d)<1),se(l.element,O(e.affordability(d)))}this.#t.show(e.cardAt(ni));let i=Ae(n.kind).deck?.most??1,r=o>=
i,s=this.context.view.tick>=n.get("deck.rush_at");M(this.#n,String(Math.floor(o))),this.#o.style.setProperty("--fill",(o/i).toFixed(3)),this.#o.style.setProperty(
"--most",String(i)),this.#i.classList.toggle("rushed",s),r&&!this.#l&&this.#s.play("full"),s&&this.#a===!1&&(Ee("Double energy"),this.#s.play("rush")),this.#l=r,
this.#a=s}#d(e){let n=Object.assign(m("button","",m("kbd","",String(e+1))),{type:"button"}),o=({clientX:i,clientY:r})=>document.elementFromPoint(i,r)===this.context.
camera.canvas?{x:i,y:r}:void 0;return n.onpointerdown=i=>{i.button===0&&(n.setPointerCapture(i.pointerId),this.hand.pick(e))},n.onpointermove=i=>{n.hasPointerCapture(
i.pointerId)&&(this.dragged=o(i))},n.onpointerup=i=>{let r=o(i);r&&this.hand.picked===e&&this.drop(r)},n.onlostpointercapture=()=>{this.dragged=void 0},new fr(n)}};var Pu=[["1 \u2026 4","pick a card"],["Click","play it there"],["Drag","do both"],["Right click","put it back"]];function rc(t){let{battle:e,view:n,camera:o,input:i,
panels:r}=t,s,a=new sr(e,n),l=p=>s&&a.play(s.board.toMap(p)),d=new hr(t,a,p=>l(o.toMap(p))),c=new Yt(()=>Pu);r.append(d.element,Xe(e)?c.element:"");let f=new Map(
[["Mouse0",()=>l(i.pointer)],["Mouse2",()=>a.pick(void 0)],["Escape",()=>a.pick(void 0)],["KeyH",()=>c.toggle()]]);for(let p=0;p<ni;p++)for(let u of["Digit","Nu\
mpad"])f.set(u+(p+1),()=>a.pick(p));let h=()=>d.dragged?o.toMap(d.dragged):o.canvas.matches(":hover")?i.pointer:void 0;return{bindings:{held:{Tab:"scoreboard"},
actionFor:p=>Xe(e)?f.get(p):void 0},frame(p){s??=mr.create(t,a),s?.frame(p,h),d.update(),c.update()}}}var La=(t,e)=>t[e]??{};function Ea(t,e){let{health:n,strikes:o,spell:i,fighter:r,marches:s,mends:a,decays:l}=La(e,t),d={Health:n?.points,Damage:o?.damage??i?.damage,
Heals:a?.points,Range:o&&r?.range,Radius:i?.radius,Speed:s?.speed,Seconds:l?.lasts??i?.freeze};return Object.fromEntries(Object.entries(d).flatMap(([c,f])=>f?[[
c,f]]:[]))}var sc={drawBackdrop:Yd,statsOf:Ea,open:rc,hasExpendableUnits:!0,tieBreak:"health decides",modeDescriptions:{duel:"Your deck against another, to the \
bunker's fall.",doubles:"Two decks a side, and slower energy.",ranked:"One against one on the bridges, for rating."},summarizeDeck(t,e){return`A card costs ${(t.
reduce((o,i)=>o+(La(e,i).card?.cost??0),0)/Math.max(1,t.length)).toFixed(1)} energy on average.`},portraitOf:(t,e)=>or(La(e,t)),statsPanelOf:(t,e,n)=>Jn(Ea(t,n),
e.map(o=>Ea(o,n)))};var pr={KeyW:"forward",ArrowUp:"forward",KeyS:"back",ArrowDown:"back",KeyA:"left",ArrowLeft:"left",KeyD:"right",ArrowRight:"right"},ao=class{constructor(e,n,o,i){
this.client=e;this.camera=n;this.minimap=o;let r=Kn(i);r("keydown",s=>{if(this.shift=s.shiftKey,s.ctrlKey||s.metaKey||s.altKey)return;this.#r(s.code)&&s.preventDefault()}),
r("keyup",s=>{this.shift=s.shiftKey,this.#s(s.code)}),r("mousemove",s=>this.#o(s)),r("mousedown",s=>{s.preventDefault(),this.#o(s),s.target===n.canvas&&this.#r(
`Mouse${s.button}`),s.target===o&&this.#i(s)}),r("mouseup",s=>{this.#o(s),this.#s(`Mouse${s.button}`)}),r("wheel",({deltaY:s})=>{s&&this.bindings?.actionFor(s<0?
"WheelUp":"WheelDown")?.()}),r("contextmenu",s=>s.preventDefault()),r("blur",()=>{this.shift=!1,this.#s(...this.#n.keys())})}client;camera;minimap;bindings;shift=!1;#e={
x:innerWidth/2,y:innerHeight/3};#t;#n=new Map;get held(){return[...this.#n.values()].flatMap(e=>e??[])}get pointer(){return this.#t??this.camera.toMap(this.#e)}aim(){
let{x:e,y:n}=this.pointer;this.client.battle?.controls.aim(e,n)}#o(e){this.#e={x:e.clientX,y:e.clientY},this.shift=e.shiftKey,this.aim()}#i({offsetX:e,offsetY:n,
button:o}){let{width:i=0,height:r=0}=this.client.battle?.terrain??{};this.#t={x:e/this.minimap.clientWidth*i,y:n/this.minimap.clientHeight*r},this.bindings?.actionFor(
`Minimap${o}`)?.(),this.#t=void 0}#r(e){if(this.#n.has(e))return!0;let n=this.bindings?.actionFor(e),o=n?void 0:this.bindings?.held[e];return!n&&!o?!1:(this.#n.
set(e,o),this.client.battle?.controls.hold(...this.held),n?.(),!0)}#s(...e){for(let n of e)this.#n.delete(n)&&this.bindings?.release?.(n);this.client.battle?.controls.
hold(...this.held)}};var xt="#aab2bd",lo="#4a505c",oi="#96602f",ac="#d9a441",ur=(t,e,n=oi)=>ce(t,n,[e-1,0],[e+2,0],[e+1,5],[e-2,5]),lc=t=>ce(t,oi,[-11,-.5],[-2,-1.5],[-2,1.8],[-11,4]),
ii={grenade(t){V(t,0,-4.4,3,2.4,xt),z(t,0,0,3.8,4.4,"#6f9040");for(let e of[-1.4,1.4])y(t,0,e,6.6,.6,"#30451c");y(t,0,0,.6,8,"#30451c")},bomb(t){H(t,{x:2,y:-6},
{x:5,y:-9},"#e3cf9c",1.2),V(t,1.5,-5.6,3.6,2.6,xt),z(t,0,.5,6.4,6.4,"#3a3d4d"),X(t,-2.2,-1.8,1.9,1.4,"#a9b0c8")},remote_bomb(t){H(t,{x:2,y:-2},{x:4,y:-9},xt,.9);
for(let e of[-2.8,0,2.8])V(t,0,e,13,2.8,"#d4482f",1.2);V(t,0,0,4.6,9.4,lo)},mine(t){for(let e of[-5.5,0,5.5])ce(t,xt,[e-1.3,0],[e*1.25,e?-4:-6],[e+1.3,0]);z(t,0,
1.2,7.5,4.2,"#3d434c"),z(t,0,0,5.4,2.8,"#6b7480")}},dc={pistol(t){ur(t,-3),V(t,1,-.6,11,3,xt),y(t,5,-2.5,1,1,xt)},rifle(t){lc(t),V(t,8,-.5,9,1.6,xt,0),ce(t,lo,[
.5,1],[3.5,1],[5,6],[2,6.5]),V(t,1,-.3,11,3.4,lo)},shotgun(t){lc(t),ce(t,ac,[-3,-1.5],[7,-1.5],[12,-3.8],[12,3.4],[7,1.2],[-3,1.2]),V(t,2,1.8,6,2,oi)},rocket_launcher(t){
ur(t,0,lo),ce(t,"#e8552f",[8,-3.4],[13,-1],[8,1.4]),V(t,-1,-1,19,4.8,"#62793f");for(let e of[-10,7.5])V(t,e,-1,2.2,6.2,lo)},phase_gun(t){ur(t,-5,lo),V(t,4,-.6,12,
1.6,xt),z(t,-3,-.8,5,3.2,"#8a55d6");for(let e of[3.5,6.5])V(t,e,-.6,1.5,7.5-e/2,"#dcb8ff");z(t,10.4,-.6,1.8,1.8,"#f3e2ff")},louse_launcher(t){ur(t,-5),ce(t,ac,[
3,-2],[11,-3.4],[11,2.4],[3,1]),V(t,-2,-1.2,11,7,"#7fc23c",3),X(t,-2,-1,3.2,1.9,"#efffc4")},anti_louse_gun(t){V(t,-9,-.6,5,1.2,oi),V(t,-11,-.6,1.6,5,oi),V(t,1,-.6,
16,3.2,"#55c4d8"),z(t,6,3,3.2,3,xt),ce(t,xt,[9,-1.8],[12.5,-.6],[9,.6])}};function gr(t,e=""){(dc[e]??ii[e]??dc.pistol)?.(t)}var xn={cross(t,e){y(t,0,0,9,3.2,e,
.5),y(t,0,0,3.2,9,e,.5)},bullet(t){for(let e of[-3.2,0,3.2])ce(t,"#ffe9a8",[e-1.3,4],[e-1.3,-2],[e,-4.6],[e+1.3,-2],[e+1.3,4])},rocket:t=>ce(t,"#fff1dc",[0,-5.4],
[2,-2],[2,2],[4,4.8],[-4,4.8],[-2,2],[-2,-2]),haste:(t,e)=>ce(t,e,[2,-5.4],[-3.6,1],[-.4,1],[-2,5.4],[3.6,-1.2],[.4,-1.2]),regeneration:(t,e)=>ce(t,e,[0,4.8],[-4.8,
-.4],[-4.2,-3.4],[-2,-4.2],[0,-2.2],[2,-4.2],[4.2,-3.4],[4.8,-.4]),quad_damage:(t,e)=>cc(t,"\xD74",e),mystery:(t,e)=>cc(t,"?",e),poison(t,e){V(t,0,3,4.6,3.6,e),
z(t,0,-1,4.4,3.8,e);for(let n of[-1.7,1.7])w(t,n,-.6,1.15,"#15101a")},gadget(t,e){let n=Array.from({length:16},(o,i)=>{let r=i*Math.PI/8,s=i%2?3.4:5.2;return[Math.
cos(r)*s,Math.sin(r)*s]});ce(t,e,...n),w(t,0,0,1.5,"#15101a")}};function cc(t,e,n){Object.assign(t,{font:"900 10px sans-serif",textAlign:"center",strokeStyle:"#\
15101a",lineWidth:1.8,fillStyle:n}),t.strokeText(e,0,3.6,11),t.fillText(e,0,3.6,11)}var mc=["#7dbb4a","#62ad5c","#9bbd48","#6fb878"],fc=x/8;function Qt(t,e){let{heading:n,walked:o=0,pace:i=E,wincing:r}=e,s=L(e.traits.body)/10,a=Math.round(n/fc)*
fc,l={x:Math.cos(a),y:Math.round(Math.sin(a)*100)/100},d=r?"#ffffff":mc[e.seat%mc.length]??"#7dbb4a",c=r?"#ffd9d0":e.color,f=Math.sin(o/7),h=Math.min(1,Math.hypot(
i.x,i.y));t.save(),t.lineJoin="round",t.scale(1.1*s**1.6,1.1*s**1.2),X(t,0,9.5,9.5,3.8,Yo);for(let p of[-1,1]){let u=f*p,v={x:p*(1.6+Math.abs(l.y)*1.8)+u*i.x*4.5,
y:9+u*i.y*2.6-Math.max(0,u)*h*1.5};H(t,{x:p*2,y:4},v,b(d,-.45),2.4),z(t,v.x+l.x*1.2,v.y,3.1,1.9,"#5d3c22")}t.translate(0,-Math.abs(f)*h*1.3),l.y<0&&hc(t,e,d),ce(
t,c,[-4.6,-4],[4.6,-4],[6.4,6],[3,4.8],[0,6.6],[-3,4.8],[-6.4,6]),y(t,0,2.2,10.8,1.8,"#3b2616"),l.y>=0&&y(t,l.x*3.4,2.2,2.2,2.2,"#ffd75e"),q(t,{x:l.x*1.2,y:-8.4},
0,()=>Tu(t,l,d,c,s)),l.y>=0&&hc(t,e,d),t.restore()}function hc(t,{heading:e,weapon:n,recoil:o=0},i){q(t,{x:0,y:.5},e,()=>{Math.cos(e)<0&&t.scale(1,-1),t.translate(
10-o,0),t.scale(.85,.85),n!==void 0&&gr(t,n),z(t,-3.5,2.4,2.2,2.2,i)})}function Tu(t,e,n,o,i){let r=.45+Math.abs(e.y)*.55,s=l=>{let d=l*5.5*r-e.x*2,c=l*14.5*r/i-
e.x*6;ce(t,n,[d,-2.8],[c,-4.6],[d,2.6]),e.y>=0&&H(t,{x:d,y:0},{x:d+(c-d)*.6,y:-2.6},"#c9776b",1.1)},a=()=>ce(t,b(n,.15),[e.x*5-1.3,0],[e.x*11.5,2.2+e.y*1.6],[e.
x*5+1.3,e.x?3:0]);for(let l of[-1,1])s(l);if(e.y<0&&Math.abs(e.x)>.1&&a(),z(t,0,0,7,6,n),e.y>=0){for(let l of e.y>0?[-1,1]:[0]){let d=e.x*3.2+l*2.9*e.y;X(t,d,-.4,
1.9,1.5,"#ffe95c"),w(t,d+e.x*.7,-.2,.85,te),H(t,{x:d+(l||-e.x)*2,y:-2.4},{x:d-(l||-e.x)*1.8,y:-1.3},te,.9)}y(t,e.x*2.6,3.7,3.5+e.y*3,1,te,.5);for(let l of[-1,1])
y(t,e.x*2.6+l*(1+e.y),3.3,1,1.6,"#fffbe8",.4);Math.abs(e.x)>.1?a():z(t,0,1.4,1.2,1.6,b(n,.15))}Su(t,e,o,i)}function Su(t,e,n,o){let i=e.y<0?-.8:-3.2;if(o>1.05){
for(let r of[-1,1])ce(t,"#f1e8cf",[r*3,-6],[r*8.4,-11.5],[r*6.4,-4]);t.beginPath(),t.ellipse(0,i,6.8,8.2+i,0,x/2,x),t.fillStyle="#9aa3b0",t.fill(),Jo(t)}else{let r=-e.
x*6||2;ce(t,n,[-6.2,i],[-3.6+r*.2,-8],[r*1.2,-12],[3.6+r*.2,-8],[6.2,i])}V(t,0,i-.6,13.6,2.2,b(n,-.25),1)}var yr=(t,e)=>Qo(25,n=>{n.translate(-2,5),Qt(n,{traits:e[t]??{},color:De,seat:0,heading:.5,weapon:"pistol"})});var Ou=/^\w[\w/.-]*\.(svg|png|webp|jpe?g)$/i,br=new Map,pc=0,Ba=()=>pc;function uc({look:t}){let e=t?.shape??"";if(Ou.test(e)&&!br.has(e)){let n=Object.assign(new Image,
{src:e}),o=n.decode().then(()=>{br.set(e,{image:n,settled:o}),pc++},()=>console.warn(`The picture ${e} cannot be loaded. Is it in the folder of --web?`));br.set(
e,{settled:o})}return br.get(e)}var wr=t=>uc(t)?.image;function gc(t,e){uc(t)?.settled.then(e)}var Zt={x:.26,y:.32},Pt="#0c142052";function co(t,e){let{body:n}=e.traits,o=kt(n)||8,i=Math.ceil(o/6);t.beginPath();for(let r=1;r<=i;r++){let s=vn(e.traits)+o*r/
i;q(t,{x:e.x+s*Zt.x,y:e.y+s*Zt.y},e.heading,()=>{if(tt(n)){let{length:a,width:l}=Z(n);t.roundRect(-a/2,-l/2,a,l,2);return}for(let{x:a,y:l,radius:d}of Cn(n))t.moveTo(
a+d,l),t.arc(a,l,d,0,x)})}t.fillStyle=Pt,t.fill()}var Ye=128,Eu=4e3,Lu=2,Tt=class{constructor(e,n,o){this.landscape=e;this.terrain=n;this.scenery=o}landscape;terrain;scenery;#e=new Map;#t=[];#n=0;#o=0;#i=0;addDecal(e){
this.#t.push({...e,createdAt:this.#i}),this.#t.length>Eu&&this.#t.shift();for(let n of this.#e.values())Aa(n,e,e.reach)&&bc(n,e,1)}draw(e,n,o){this.#i+=o,(n.scale!==
this.#n||Ba()!==this.#o)&&this.#e.clear(),this.#o=Ba(),this.#n=n.scale;let{origin:i}=n,r=yc(n,8).map(l=>this.#e.get(Da(l))??this.#r(l));e.resetTransform();for(let l of r)
e.drawImage(l.ctx.canvas,i.x+l.x*this.#n,i.y+l.y*this.#n);n.applyTransform(e);let s=yc(n,Ye).find(l=>!this.#e.has(Da(l))),a=r.find(l=>l.hasDecals&&this.#i-l.paintedAt>
Lu);s?this.#r(s):a&&this.#s(a);for(let[l,d]of this.#e)n.isVisible(d,Ye*3)||this.#e.delete(l)}#r(e){let n=de(Ye*this.#n,Ye*this.#n,{alpha:!1});n.setTransform(this.#n,
0,0,this.#n,-e.x*this.#n,-e.y*this.#n);let o={...e,ctx:n,paintedAt:0,hasDecals:!1};return this.#e.set(Da(e),o),this.#s(o),o}#s(e){let{ctx:n}=e;e.paintedAt=this.#i,
e.hasDecals=!1,this.landscape.paintGround(n,this.terrain,e,Ye),this.#t=this.#t.filter(i=>this.#i-i.createdAt<i.seconds);for(let i of this.#t)Aa(e,i,i.reach)&&bc(
e,i,1-(this.#i-i.createdAt)/i.seconds);let o=this.scenery.filter(i=>{let{body:r}=i.traits;return Aa(e,i,L(r)*1.2+8+kt(r)/2)});for(let i of o)co(n,i);for(let i of o)
q(n,i,i.heading,()=>this.landscape.paintScenery(n,i));this.#l(e)}#l({ctx:e,x:n,y:o}){let{width:i,height:r}=this.terrain;n>0&&o>0&&n+Ye<i&&o+Ye<r||(e.save(),e.beginPath(),
e.rect(n,o,Ye,Ye),e.rect(0,0,i,r),e.fillStyle=this.landscape.walled?"#0e0c14":"#0d1520d8",e.fill("evenodd"),e.setLineDash([12,12]),e.strokeStyle="#ffc85770",e.lineWidth=
2,this.landscape.walled||e.strokeRect(-1,-1,i+2,r+2),e.restore())}},Da=({x:t,y:e})=>`${t} ${e}`;function Aa(t,e,n){let o=Ye/2;return Math.abs(e.x-t.x-o)<o+n&&Math.
abs(e.y-t.y-o)<o+n}function yc({bounds:t},e){let n=i=>Math.floor((i-e)/Ye)*Ye,o=[];for(let i=n(t.top);i<t.bottom+e;i+=Ye)for(let r=n(t.left);r<t.right+e;r+=Ye)o.
push({x:r,y:i});return o}function bc(t,e,n){t.hasDecals=!0,q(t.ctx,e,e.angle,()=>{t.ctx.globalAlpha=n,e.paint(t.ctx)})}var Bu={bomb:{x:5,y:-9},grenade:{x:0,y:-5}},ri=({look:t},e)=>t?.color||e;function wc(t,e){let{traits:n}=e,o=ri(n,"#3a3238");q(t,e,0,()=>{n.area_effect?Du(t,e,n.
area_effect.radius,o):n.teleporter?(w(t,0,0,n.teleporter.radius+5,"#8a8798"),k(t,te,1.2),fe(t,[1,7],()=>W(t,E,n.teleporter?.radius??0,te,10)),w(t,0,0,n.teleporter.
radius,b(o,-.8))):n.look&&(y(t,0,2,30,28,"#211c24c0",5),fe(t,[7,4],()=>k(t,`${o}a0`,1.4)))})}function Du(t,{x:e,y:n},o,i){for(let[r,s]of[[1.5,-.7],[0,-.3],[-4,-.05]]){
let a=ie(e,n);for(let l=0;l<9;l++){let d=B(E,l/9*x,o*(.3+a()*.25));w(t,d.x,d.y,Math.max(1,o*(.36+a()*.14)+r),b(i,s))}}}function vr(t,e,n){let o=ri(e,"#b6ff5c");
if(e.teleporter){let{radius:r}=e.teleporter;F(t,.55+Math.sin(n*3)*.15,()=>K(t,E,r*1.9,o));for(let s=0;s<5;s++){let a=1-(n*.6+s/5)%1;q(t,E,n*3+s*2.4,()=>W(t,E,r*
a,b(o,.7),.4+a*1.4,.45))}}if(!e.area_effect)return;let{radius:i}=e.area_effect;e.lifetime&&F(t,.5,()=>K(t,E,i*1.25,o));for(let r=0;r<7;r++){let s=n*.8+r/7,a=ie(
Math.floor(s),r),l=B(E,a()*x,a()*i*.7);F(t,1-(s%1)**3,()=>W(t,l,.5+s%1*3,b(o,.6),.9))}}function Au({pickup:t,explodes:e,releases:n},o){let i=t?.modifiers?.[0]??
t?.gives?.[0]?.kind;if(i){let r=o[i]?.look?.shape??"";return r in xn?r:"gadget"}return t?.repair?"cross":e||n?"poison":"mystery"}function kr(t,e,n,o){let i=ri(e,
"#c9a24a"),r=Au(e,n);F(t,.3+Math.sin(o*4)*.1,()=>K(t,E,24,i)),X(t,0,10,10,3.2,Yo),t.translate(0,Math.sin(o*3)*1.3-1),V(t,0,-7.5,18,6,b(i,.25),1.2),V(t,0,1.5,18,
15,b(i,-.18),1.2);for(let s of[-1,1])y(t,s*7.4,-.6,2.2,18.6,"#2b2130a0");t.translate(0,1.5),xn[r]?.(t,r==="cross"&&!e.pickup?.up_to?"#e0362c":"#fffbe8")}function Cr(t,e,n){
let o=ri(e,"#b6ff5c");F(t,.55,()=>K(t,E,e.sight?34:18,o));for(let i=0;i<6;i++){let r=((i>>1)-1)*3.2,s=i%2?1:-1;H(t,{x:r,y:0},{x:r*1.5+Math.sin(n/3+i*2.1)*2,y:s*
7.4},te,1.1)}for(let i of[-1,1])H(t,{x:6,y:i},{x:11,y:i*3.6},b(o,.5),.7);z(t,5.2,0,2.8,2.8,b(o,-.45)),z(t,-1,0,6.2,4.6,o);for(let i of[-4,-1.4,1.2])y(t,i,0,.6,7.4,
b(o,-.4));X(t,-1,-.8,3.6,1.5,"#ffffffb0")}function Mr(t,e,n,o){let i=L(e.body),r=e.look?.shape??"";X(t,0,i*.7,i,i*.45,Yo);let s=ii[r];if(s){s(t);let l=Bu[r]??E,
d=e.lifetime?.quietly?n:"#ffb338";o&&K(t,l,7,d),w(t,l.x,l.y,1.5,o?"#ffffff":d);return}let a=ri(e,"#8a5a2b");t.scale(i/11,i/11),V(t,0,-1,20,22,a,6);for(let l of[
-5,0,5])y(t,l,0,.6,19,b(a,-.45));for(let l of[-4.5,6])y(t,0,l,19.6,2,"#3d414c");z(t,0,-10,8.4,3.4,b(a,.25)),e.explodes&&(t.translate(0,1),t.scale(.8,.8),xn.poison?.(
t,"#ff6a4d"))}var St=24,qu=20,si=130,Ru="#6d6a7c",$u={dirt:"#6e5d4c",rock:"#66707e",mud:"#4f5f58",sand:"#8d7852"},kc=(t,e,n)=>$u[t.textureAt(e,n)??""]??"#625c58",vc=(t,e)=>`${Math.
round(t)} ${Math.round(e)}`,mo=class{walled=!0;torches;solids;#e;#t;constructor(e){let n=e.filter(({traits:o})=>o.opaque);this.#t=new Set(n.map(({x:o,y:i})=>vc(
o,i))),this.#e=e.filter(({traits:o})=>!o.body),this.solids=e.filter(({traits:o})=>o.body).map(({x:o,y:i,heading:r,traits:s})=>{let a={...s.body,height:Math.min(
18,kt(s.body))};return{x:o,y:i,heading:s.opaque?0:r,traits:{...s,body:a}}}),this.torches=n.filter(o=>this.#n(o,0,1)&&Math.round((o.x+o.y*2)/48)%4===0).map(({x:o,
y:i,traits:r})=>({x:o,y:i+Z(r.body).width/2-13}))}paintGround(e,n,o,i){let r=a=>Math.floor(a/St)-1,s=({x:a,y:l},d)=>Math.max(Math.abs(a-o.x-i/2),Math.abs(l-o.y-
i/2))<i/2+d;e.fillStyle="#2a2429",e.fillRect(o.x,o.y,i,i);for(let a=r(o.y);a*St<o.y+i+St;a++)for(let l=r(o.x);l*St<o.x+i+St;l++)Iu(e,n,(l+.5)*St,(a+.5)*St);for(let a of this.#e)
s(a,128)&&wc(e,a);e.globalCompositeOperation="lighter";for(let{x:a,y:l}of this.torches.filter(d=>s(d,si+24))){let d=e.createRadialGradient(a,l+20,0,a,l+20,si);for(let[
c,f]of["#ff8a3058","#ff7a2020","#ff7a2008","#ff7a2000"].entries())d.addColorStop(c/3,f);e.fillStyle=d,e.fillRect(a-si,l,si*2,si+20)}e.globalCompositeOperation="\
source-over"}paintScenery(e,n){let{length:o,width:i}=Z(n.traits.body),r=ie(n.x,n.y),s=n.traits.look?.color||Ru;if(!n.traits.opaque){y(e,0,0,o-2,i-2,b(s,-.55),3),
k(e,"#14111a",1.2),qa(e,{x:0,y:-3},o-5,i-11,3,b(s,.08),r);return}let a=this.#n(n,0,1)?qu:0;if(y(e,0,0,o+.5,i+.5,b(s,-.85)),qa(e,{x:0,y:-a/2},o,i-a,a?2:3,b(s,-.7),
r),a){qa(e,{x:0,y:(i-a)/2},o,a,3,b(s,-.08),r),y(e,0,i/2-2.5,o,5,"#0c0a1040");for(let d=0;d<3;d++)X(e,(r()-.5)*36,i/2-2,2+r()*5,2,"#55783a70")}let l=(d,c,f,h)=>{
y(e,d,c,f+1,h+1,"#14111a"),y(e,d,c,f,h,b(s,.12))};for(let d of[-1,1])this.#n(n,d,0)&&l(d*(o/2-2),-a/2,4,i-a);this.#n(n,0,-1)&&l(0,2-i/2,o,4),a&&l(0,i/2-a-1,o,4)}paintOverview(e,n){
let{cell:o,width:i,height:r}=n;for(let s=0;s<r;s+=o)for(let a=0;a<i;a+=o)y(e,a+o/2,s+o/2,o*1.5,o*1.5,b(kc(n,a,s),.2));for(let{x:s,y:a,traits:l}of this.solids){let{
length:d,width:c}=Z(l.body);y(e,s,a,d+2,c+2,l.opaque?"#1b1822":"#4c4858")}for(let{x:s,y:a,traits:l}of this.#e)l.look?.color&&w(e,s,a,l.dispenser?9:20,l.look.color)}#n({
x:e,y:n,traits:o},i,r){let{length:s,width:a}=Z(o.body);return!this.#t.has(vc(e+i*s,n+r*a))}};function Cc(t,{x:e,y:n},o){let i=be(o*7,e+n);H(t,{x:e,y:n+7},{x:e,y:n},
"#2a1a10",2.6),y(t,e,n+1,5.5,2.4,"#17141c",1),F(t,.3+i*.2,()=>K(t,{x:e,y:n-3},17,"#ff9a38")),X(t,e+i-.5,n-4-i,3,4.6+i*1.6,"#ff7a22"),X(t,e,n-2.6,1.7,2.8+i,"#ffe\
9a0")}function qa(t,e,n,o,i,r,s){let a=o/i;for(let l=0;l<i;l++){let d=l%2?[0,.16666666666666666,.5,.8333333333333334,1]:[0,.3333333333333333,.6666666666666666,1];
for(let[c,f]of d.slice(1).entries()){let h=d[c]??0,p=e.x+(h+f-1)/2*n,u=e.y+(l+.5-i/2)*a;y(t,p,u,(f-h)*n-1,a-1,b(r,s()*.12-.08),1)}}}function Iu(t,e,n,o){let i=ie(
n,o),r=Math.max(0,be(n/110,o/110)-.6)*1.3,s=b(Gt(kc(e,n,o),"#46602f",r),i()*.13-.1-be(n/70+9,o/70)*.1),a=Ie(o,n)<.14?[-.25,.25].flatMap(p=>[-.25,.25].map(u=>[p,
u])):[[0,0]],l=St/Math.sqrt(a.length)-1.1;for(let[p,u]of a){let v=n+p*St,D=o+u*St;y(t,v,D,l,l,b(s,.07),2),y(t,v+.4,D+.5,l-.8,l-1,s,2)}let d=()=>({x:n+(i()-.5)*19,
y:o+(i()-.5)*19});for(let p=0;p<4;p++){let u=d();w(t,u.x,u.y,.4+i()*.9,p%2?"#00000020":"#ffffff10")}let c=i(),f=d(),h=d();if(c<.13)H(t,f,h,"#1c171c70",.7),H(t,h,
{x:n+11,y:h.y+3},"#1c171c50",.6);else if(c<.142){let p={x:f.x+7,y:f.y+(h.y-f.y)/3};H(t,f,p,"#b9b09a",1.5);for(let u of[f,p])for(let v of[-1,1])w(t,u.x,u.y+v,1.2,
"#b9b09a")}}var fo=class{constructor(e){this.battle=e;let{terrain:n,scene:o,team:i}=e,r=o.map.places?.find(s=>s.use==="spawn"&&s.team===i);this.at=r??{x:n.width/2,y:n.height/
2}}battle;at;#e;update(e,n){let{battle:o}=this,i=Xe(o)?[]:n.filter(({entity:s})=>s.kind.traits.controls&&(Ce(o)||s.team===o.team)),r=e??i.find(({entity:s})=>s===
this.#e)??i[0];this.#e=r?.entity,this.at=r??this.at}};var xr="#b9a47c",Ra="#3a3734",Pr="#c9c6bd",$a="#ff7a22",Tr="#ffe3a0",Xt=class{constructor(e,n){this.ground=e;this.camera=n}ground;camera;particles=new io;muzzleFlash(e,n,o){
this.emit(e,{form:"flame",color:Tr,seconds:.1,size:[o*6,o*8],angle:n}),this.emit(e,{form:"light",color:$a,seconds:.14,size:[o*6,o*8],opacity:.7});for(let i=1.5;i<
o*1.2;i++){let r={angle:n+G(-.5,.5),speed:G(20,110),opacity:.4};this.emit(e,{form:"puff",color:Pr,seconds:G(.5,1),size:[o,o*3.5],...r})}}ricochet(e,n){n?(this.emit(
e,{form:"light",color:Tr,seconds:.12,size:[6,10]}),this.burst(e,6,190,{form:"spark",color:Tr,seconds:.3,size:[1.1,.5]})):(this.burst(e,3,35,{form:"puff",color:xr,
seconds:.7,size:[3,9],opacity:.7}),this.scorch(e,3,8))}explosion(e,n){let o=n;this.emit(e,{form:"wave",color:"#fff4dc",seconds:.35,size:[o*.3,o*1.25],opacity:.6}),
this.burst(e,6,o*4.5,{form:"puff",color:xr,seconds:.9,size:[o*.15,o*.4],opacity:.5}),this.burst(e,6,o*2.8,{form:"puff",color:Ra,seconds:1.5,size:[o*.3,o*.55],opacity:.6}),
this.burst(e,5,o*2.6,{form:"puff",color:"#f0561c",seconds:.6,size:[o*.3,o*.5]}),this.burst(e,4,o*1.7,{form:"puff",color:"#ffb338",seconds:.45,size:[o*.25,o*.42]}),
this.emit(e,{form:"light",color:$a,seconds:.3,size:[o*.8,o*1.1],opacity:.55}),this.emit(e,{form:"light",color:Tr,seconds:.15,size:[o*.4,o*.7]}),this.burst(e,12,
o*10,{form:"spark",color:"#ffc060",seconds:.6,size:[1.4,.6]}),this.scorch(e,o*.55,24)}wreck(e,n){this.explosion(e,n*1.3),this.burst(e,14,n*9,{form:"chip",color:"\
#24272b",seconds:2.5,size:[2.4,1.6]}),this.burst(e,4,50,{form:"puff",color:Ra,seconds:3.5,size:[n*.25,n*.7],opacity:.45}),this.burst(e,4,40,{form:"light",color:$a,
seconds:2.5,size:[n*.25,2],opacity:.8})}smoulder(e){this.burst(e,1,25,{form:"puff",color:Ra,seconds:1.5,size:[3,11],opacity:.6})}exhaust(e){this.burst(e,1,10,{form:"\
puff",color:Pr,seconds:.7,size:[2.2,6.5],opacity:.5})}backblast(e,n){for(let o=0;o<3;o++){let i={angle:n+x/2+G(-.4,.4),speed:G(40,150),opacity:.5};this.emit(e,{
form:"puff",color:Pr,seconds:G(.5,.9),size:[3,10],...i})}}beamImpact(e,n,o){this.emit(e,{form:"light",color:n,seconds:.35,size:[8+o*14,14+o*20]}),this.burst(e,4+
o*8,240,{form:"spark",color:n,seconds:.45,size:[1.3,.5]})}sparkle(e,n){this.emit(e,{form:"wave",color:n,seconds:.5,size:[8,38]}),this.burst(e,8,110,{form:"light",
color:n,seconds:.6,size:[4,1]})}downwash(e,n){let o=G(0,x),i={form:"puff",color:xr,seconds:.7,opacity:.25,angle:o,speed:70};this.emit(B(e,o,n),{...i,size:[4,10]})}shellSmoke(e,n){
this.emit(e,{form:"puff",color:Pr,seconds:.55,size:[n*.8,n*2],opacity:.28})}trackMarks(e){if(!this.camera.isVisible(e,300))return;let{length:n,width:o}=Z(e.traits.
body),i=s=>{s.fillStyle="#2b211244";let[a,l]=e.traits.wheels?[4.5,o*.13]:[2.6,o*.23];for(let d of[-.39,.39])s.fillRect(-a/2,d*o-l/2,a,l)};if(this.ground.addDecal(
{x:e.x,y:e.y,angle:e.heading,reach:o,seconds:14,paint:i}),Math.random()>.35)return;let r=B(e,e.heading,-n/2,o*(Math.random()<.5?-.38:.38));this.burst(r,1,14,{form:"\
puff",color:xr,seconds:.9,size:[4,11],opacity:.3})}scorch({x:e,y:n},o,i){let r=s=>{let a=ie(e,n),l={x:0,y:0};for(let d of[1.15,.85,.6]){let c=Array.from({length:26},
(f,h)=>B(l,(h+a())/26*x,o*d*(h%2?.55:.65+a()*.35)));Y(s,c,"#24190f30")}w(s,o*.05,o*.06,o*.3,"#a8906440"),w(s,0,0,o*.27,"#17100a70")};this.ground.addDecal({x:e,y:n,
angle:0,reach:o*1.2,seconds:i,paint:r})}burst(e,n,o,i){for(let r=0;r<n;r++){let s=i.seconds*G(.6,1);this.emit(e,{...i,seconds:s,angle:G(0,x),speed:o*G(.3,1)})}}emit(e,n){
this.camera.isVisible(e,120)&&this.particles.add({...n,x:e.x,y:e.y})}};var zu=30,ho=class{constructor(e,n){this.map=e;this.view=n;this.#e=de(Math.ceil(e.width/e.mark_size),Math.ceil(e.height/e.mark_size))}map;view;#e;#t="";draw(e){
let n=this.view.having("chart.explored").map(s=>[s.get("chart.first"),s.get("chart.explored")]);if(n.length===0)return;let o=this.#e,{width:i,height:r}=o.canvas;
if(n.join()!==this.#t){this.#t=n.join(),o.fillStyle="#070b12",o.fillRect(0,0,i,r);for(let[s,a]of n)for(let l=0;l<zu;l++)a>>l&1&&o.clearRect((s+l)%i,Math.floor((s+
l)/i),1,1)}e.drawImage(o.canvas,0,0,i*this.map.mark_size,r*this.map.mark_size)}};var Fu=10,Nu=256,Sr=class{constructor(e,n){this.terrain=e;let o=Math.max(8,Math.ceil(Math.max(e.width,e.height)/Nu)),i=Math.ceil(e.width/o);this.cell=o,this.columns=
i,this.rows=Math.ceil(e.height/o),this.seen=new Float32Array(i*this.rows),this.#e=this.seen.map((r,s)=>e.heightAt((s%i+.5)*o,(Math.floor(s/i)+.5)*o)),this.#t=this.#e.
slice(),this.#n=this.#e.slice();for(let r of n)this.#o(this.#t,r)}terrain;cell;columns;rows;seen;#e;#t;#n;update(e,n){this.seen.fill(0),this.#n.set(this.#t);for(let o of n)
this.#o(this.#n,o);for(let o of e){let i=(o.traits.sight?.range??0)/this.cell,r=kn(o,this.terrain)+(o.traits.sight?.mast??0),s=Math.ceil(i*x*1.3);for(let a=0;a<
s;a++)this.#i(o.x/this.cell,o.y/this.cell,r,a/s*x,i)}}#o(e,n){if(!n.traits.opaque)return;let{cell:o,columns:i}=this,r=o*Math.SQRT2,s=L(n.traits.body)+o,a=kn(n,this.
terrain),l=d=>Math.max(0,Math.floor((d-s)/o));for(let d=l(n.y);d<this.rows&&d*o<n.y+s;d++)for(let c=l(n.x);c<i&&c*o<n.x+s;c++){let f=d*i+c,h={x:(c+.5)*o,y:(d+.5)*
o};Vt(n,h,r)&&(e[f]=Math.max(e[f]??0,a))}}#i(e,n,o,i,r){let{seen:s,columns:a,rows:l}=this,d=Math.cos(i),c=Math.sin(i),f=Number.NEGATIVE_INFINITY,h=1;for(let p=.5;p<
r+2;p++){let u=Math.floor(e+d*p),v=Math.floor(n+c*p);if(u<0||v<0||u>=a||v>=l)return;let D=v*a+u,A=this.#e[D]??0,I=this.#n[D]??0;I===A&&(h=ze(-4,4,A+Fu-o-f*p)),s[D]=
Math.max(s[D]??0,p<r-3?h:h*ze(r+2,r-3,p)),f=Math.max(f,(I-o)/p)}}};var Hu=t=>Math.max(.1,t*.015),ju=178,en=class{#e;#t;#n;#o;#i;#r=Number.POSITIVE_INFINITY;constructor(e,n){this.#e=new Sr(e,n);let{columns:o,rows:i,cell:r,seen:s}=this.#e;
this.#t=de(o,i),this.#n=new ImageData(o,i),this.#o=s.slice(),this.#i=s.slice();for(let a=0;a<s.length;a++){let l=a%o*r,d=Math.floor(a/o)*r,c=be((l+d)/260,(d-l)/
170)*.65+be(l/70,d/50)*.35;this.#n.data.set([8+c*30,14+c*36,30+c*44],a*4)}}update(e,n,o){let{seen:i,columns:r}=this.#e;this.#r+=o,this.#r>=Hu(e.length)&&(this.#r=
0,this.#e.update(e,n),Mc(i,this.#i,1,r),Mc(this.#i,i,r,i.length));let s=Fe(9,o),a=this.#o,l=this.#n.data;for(let d=0;d<i.length;d++){let c=a[d]??0,f=(i[d]??0)-c,
h=c+(Math.abs(f)<.004?f:f*s);a[d]=h,l[d*4+3]=(1-h)*ju}this.#t.putImageData(this.#n,0,0)}draw(e){let{columns:n,rows:o,cell:i}=this.#e;e.drawImage(this.#t.canvas,
0,0,n*i,o*i)}};function Mc(t,e,n,o){for(let i=0;i<t.length;i+=o){let r=i+o;for(let s=i;s<r;s++){let a=t[s-n<i?s:s-n]??0,l=t[s+n>=r?s:s+n]??0;e[s]=(a+(t[s]??0)+l)/
3}}}var Pn="#5fe3ff",Pc="#141a22",xc=3,_u=({scene:t},e)=>t.world?.zones?.find(n=>n.name===e)?.title??e,Tc=(t,e)=>(t.zone?.gates??[]).filter(n=>e.isVisible(n,n.radius*
3));function Sc(t,e,n,o){for(let i of Tc(e,n))q(t,i,i.heading/360*x,()=>{Gu(t,i,o),Wu(t,i,o),Vu(t,i,o)})}function Oc(t,e,n){for(let o of Tc(e,n))pe(t,`To ${_u(e,
o.to)}`,{x:o.x,y:o.y-o.radius-34},Pn)}function Gu(t,{radius:e},n){y(t,e*1.3,0,e*1.7,e*1.1,"#2b323cd0",4);for(let o=0;o<3;o++){let i=e*(1.2+o*.3),r=e*.32,s=[{x:i,
y:0},{x:i+12,y:-r},{x:i+19,y:-r},{x:i+7,y:0},{x:i+19,y:r},{x:i+12,y:r}];F(t,.6+Math.sin(n*5+o)*.35,()=>Y(t,s,"#ffc857"))}}function Wu(t,{radius:e},n){w(t,0,0,e+
7,"#6d7480"),k(t,Pc,1.2),w(t,0,0,e,"#0d2c44"),k(t,Pn,2),F(t,.8,()=>K(t,E,e,Pn));for(let o=0;o<xc;o++){let i=(n*.5+o/xc)%1;F(t,i,()=>W(t,E,e*(1-i),"#d9f9ff",1.6))}}
function Vu(t,{radius:e},n){let o=e+10;F(t,.55+Math.sin(n*7)*.15,()=>y(t,0,0,7,o*2,"#d9f9ff"));for(let i of[-o,o])y(t,6,i+6,40,26,Pt,4),y(t,0,i,40,26,"#8f97a3",
4),k(t,Pc,1.2),y(t,0,i,26,14,"#4c5460",3),K(t,{x:0,y:i},20,Pn),w(t,0,i,4.5,"#ffffff")}var Or="#ff6a4d",Ia="#ffd75e",Uu=6,Ku=.4,po=class{constructor(e){this.view=e;e.on("markCreate",n=>this.#e.set(n.id,this.#e.get(n.id)??{...n,strength:0}))}view;#e=new Map;#t=new Map;#n=0;addBeacon(e,{
x:n,y:o}){this.#t.set(e,{x:n,y:o,until:this.#n+Uu})}update(e){this.#n+=e;for(let[n,o]of this.#e){let i=this.view.marks.has(n);o.strength=O(o.strength+(i?e:-e)/Ku),
!i&&o.strength===0&&this.#e.delete(n)}for(let[n,{until:o}]of this.#t)o<this.#n&&this.#t.delete(n)}draw(e,n=1){let o=this.#n*.8%1,i=(r,s,a,l)=>{e.globalAlpha=l*.3,
K(e,r,s,a),e.globalAlpha=l*(1-o),W(e,r,s*(.2+o*.8),a,1.4*n),e.globalAlpha=l,w(e,r.x,r.y,2.6*n,a)};for(let r of this.#e.values())i(r,Math.max(r.size/2,10*n),Or,r.
strength);for(let r of this.#t.values())i(r,22+14*n,Ia,O(r.until-this.#n)),W(e,r,7*n,Ia,1.4*n);e.globalAlpha=1}drawEdgeArrows(e,n,o){let{left:i,right:r,top:s,bottom:a}=n.
bounds,l=[...this.#t.values()].map(d=>({...d,team:Ia}));for(let d of[...o,...l]){if(n.isVisible(d,10))continue;let c={x:O(d.x,i+12,r-12),y:O(d.y,s+12,a-12)};q(e,
c,ke(n,d),()=>{Y(e,Be(7,7,Xi),d.team??Or),k(e,"#0b1018c0",1)})}}};var Er=320,za="#0b1018",uo=class{#e;#t=de(Er);#n;constructor(e,n,o,i){this.#n=Math.max(o.width,o.height)/Er,Object.assign(e,{width:o.width/this.#n,height:o.height/
this.#n}),this.#e=_e(e,{alpha:!1}),this.#e.scale(1/this.#n,1/this.#n),this.#t.scale(1/this.#n,1/this.#n),n.paintOverview(this.#t,o,i,this.#n*2)}draw({camera:e,fog:n,
exploration:o,signals:i,units:r,own:s,outposts:a,crowds:l,gates:d=[]}){let c=this.#e,f=this.#n;c.drawImage(this.#t.canvas,0,0,Er*f,Er*f),c.globalAlpha=.75,n.draw(
c),c.globalAlpha=1,o.draw(c);let{left:h,right:p,top:u,bottom:v}=e.bounds;y(c,e.x,e.y,p-h,v-u,"#ffffff10"),k(c,"#ffffff70",f*1.5);for(let{x:D,y:A,radius:I,color:ue}of a)
w(c,D,A,I,`${ue}50`),k(c,ue,f*1.5);for(let{x:D,y:A}of d)w(c,D,A,f*9,za),k(c,Pn,f*3),w(c,D,A,f*3.5,Pn);for(let{x:D,y:A,size:I,friends:ue,others:ct}of l){let Ft=Nt=>I*
Math.min(.3,.16*Math.sqrt(Nt));ue&&w(c,D-I/6,A,Ft(ue),De),ct&&w(c,D+I/6,A,Ft(ct),Or)}i.draw(c,f*1.3);for(let{x:D,y:A,team:I,entity:ue,traits:ct}of r){if(ue===s?.
entity)continue;if(!I){y(c,D,A,f*3,f*3,ue.remembered?"#8794a3":"#ecd9a8");continue}let Ft=ue.remembered?b(I,-.4):I,Nt=Math.max(f*7,L(ct.body)*2.2);ct.orders||ct.
walker?w(c,D,A,f*4.5,Ft):y(c,D,A,Nt,Nt,Ft),k(c,s&&ue.seat===s.entity.seat?"#ffffff":za,f*1.5)}s&&q(c,s,s.heading,()=>{Y(c,Be(10*f,10*f,Xi),"#ffffff"),k(c,za,f*1.5)})}};var Ec=[..."1234567890-="],Yu=[...Ec.slice(0,10).map(t=>`Digit${t}`),"Minus","Equal"],Ju=90,yo=t=>t.kind.traits.arsenal?.weapons[t.get("arsenal.selected")]??"",
go=class{constructor(e,n,o=P){this.battle=e;this.iconOf=o;n.on("event",({name:i,values:{slot:r=0}})=>{i==="empty"&&this.#t[r]?.card.animate({boxShadow:["0 0 0 0\
.25rem #f2604a","none"]},300)})}battle;iconOf;element=m("div","arsenal");#e=m("b","");#t=[];#n;#o=0;actionFor(e){if(this.element.hidden)return;let{controls:n}=this.
battle,o=Yu.indexOf(e);if(this.#t[o])return()=>n.command("select",{weapon:o});if(!(e!=="WheelUp"&&e!=="WheelDown"))return()=>{performance.now()-this.#o<Ju||(this.#o=
performance.now(),n.command("cycle",{step:e==="WheelUp"?-1:1}))}}update(e){if(this.element.hidden=!e?.kind.traits.arsenal,!e?.kind.traits.arsenal)return;let{traits:n}=e.
kind;n!==this.#n&&this.#i(n),M(this.#e,P(yo(e)));for(let[o,{card:i,count:r,bar:s,item:a}]of this.#t.entries()){let l=e.get(`inventory.${a}.count`),d=n.inventory?.
items[a]?.most;i.ariaPressed=String(o===e.get("arsenal.selected")),i.classList.toggle("spent",d!==void 0&&l===0),M(r,d?String(l):"\u221E"),se(s,d?O(l/d):1)}}#i(e){
let{catalog:n,controls:o}=this.battle;this.#n=e,this.#t=(e.arsenal?.weapons??[]).map((i,r)=>{let s=m("b","ammo"),a=m("div","bar"),d=S("card",()=>o.command("sele\
ct",{weapon:r}),m("kbd","",Ec[r]??""),this.iconOf(i),s,a);d.title=P(i),d.dataset.kind=i;let c=e.inventory?.items.findIndex(({kind:f})=>f===n[i]?.hand_weapon?.ammunition);
return{card:d,count:s,bar:a,item:c??-1}}),this.element.replaceChildren(this.#e,m("div","cards panel",...this.#t.map(({card:i})=>i)))}};var Qu=140,Zu=60,tn=({traits:t})=>!!t.controls,Lr=class{constructor(e,n){this.battle=e;this.view=n;n.on("remove",o=>{let i=this.#e.get(o);i&&this.removed.push(i),
this.#e.delete(o)}),n.on("tick",()=>{n.cut&&this.#e.clear()})}battle;view;#e=new Map;removed=[];get all(){return[...this.#e.values()]}get own(){return this.all.
find(({entity:e})=>e.get("controls.driven"))}get steered(){return this.all.find(({entity:e,traits:n})=>n.leash&&e.seat===this.battle.seat)}move(e){this.removed=
[];for(let n of this.view.entities.values()){let o=n.kind.traits.shot?void 0:Fo(this.view,n,this.battle.terrain);if(!o)continue;let i=this.#e.get(n)??this.#t(n,
o),r=$(i,o);if(e>0&&r<Zu){let s=a=>oe(i.pace[a],(o[a]-i[a])/e/Qu,Fe(14,e));i.pace={x:s("x"),y:s("y")},i.walked+=r}i.recoil*=1-Fe(12,e),i.secondsSinceHurt+=e,Object.
assign(i,{x:o.x,y:o.y,heading:ge(n.get("body.heading"))})}}#t(e,n){let o=e.team<0?void 0:Me(this.battle,e.team),i={health:e.get("health.points"),shots:e.get("ar\
senal.shots"),held:yo(e)},r={heading:0,walked:0,pace:E,recoil:0,secondsSinceHurt:Number.POSITIVE_INFINITY},s={...n,...r,...i,entity:e,team:o,traits:e.kind.traits};
return this.#e.set(e,s),s}};var ai=t=>t.kind.traits.modifiable?.by.filter((e,n)=>t.get("modifiable.active")>>n&1)??[],bo=class{constructor(e,n,o=()=>m("i","")){this.battle=e;this.view=n;this.
iconOf=o}battle;view;iconOf;element=m("div","modifiers");#e=new Map;update(e){let n=e?ai(e):[];for(let[o,{chip:i}]of this.#e)i.hidden=!n.includes(o);for(let o of n){
let{timeLeft:i,bar:r}=this.#e.get(o)??this.#t(o),s=e?.get(`modifiable.${e.kind.traits.modifiable?.by.indexOf(o)}.until`)??0,a=Math.max(0,this.view.secondsUntil(
s));M(i,String(Math.ceil(a))),se(r,a/(this.battle.catalog[o]?.modifier?.lasts??1))}}#t(e){let n=m("span",""),o=m("div","bar"),i=m("div","panel",this.iconOf(e),m(
"b","",P(e)),n,o);return this.element.append(ft(i,this.battle.catalog[e]?.look?.color||"#ffc857")),this.#e.set(e,{chip:i,timeLeft:n,bar:o}),{timeLeft:n,bar:o}}};var Br=class{constructor(e,n){this.context=e;this.tracker=n}context;tracker;draw(e,n){let o=({y:r,traits:s})=>s.area_effect?-1:r,{own:i}=this.tracker;e.lineJoin=
"round",i&&(X(e,i.x,i.y+10,14,6.5,"#ffffff14"),k(e,"#ffffffa0",1));for(let r of this.#n().sort((s,a)=>o(s)-o(a)))q(e,r,r.traits.louse?r.heading:0,()=>{r.entity.
remembered&&(e.globalAlpha=.5),this.#e(e,r,n)})}drawLabels(e){for(let{entity:n,traits:o,x:i,y:r,health:s,team:a="#e6dfc8"}of this.#n().filter(tn)){let l=(d,c)=>y(
e,i-13*(1-d),r-28,26*d,2.2,c,1);y(e,i,r-28,28,4,"#0b1018d0",2),l(Ge(n),a),l(O(s/(o.health?.points??s)-1),"#ffffff"),!(n.seat<0||n.get("controls.driven"))&&pe(e,
xe(this.context.battle,n.seat),{x:i,y:r-33},b(a,.4),80)}}drawCrosshair(e,n,o){let{view:i,battle:r}=this.context,s=r.catalog[n.held]?.hand_weapon;if(!s)return;let a=i.
secondsUntil(n.entity.get("arsenal.ready_at"));if(W(e,o,8,a>0?"#ffc857":"#ffffffb0",1.4,O(1-a/s.cooldown)),!s.throw)return;let l=B(n,ke(n,o),Math.min(s.range,$(
n,o))),d=r.catalog[s.ammunition]?.explodes?.radius??10;fe(e,[4,6],()=>W(e,l,d,"#ffffff48",1))}#e(e,n,o){let{entity:i,traits:r,team:s="#ff5c4d"}=n,{catalog:a}=this.
context.battle,l=this.#t(i);if(tn(n)){for(let c of ai(i))F(e,.5+Math.sin(o*9)*.15,()=>K(e,E,27,a[c]?.look?.color||"#ffffff"));let d=a[n.held]?.look?.shape;Qt(e,
{...n,color:s,seat:Math.max(0,i.seat),weapon:d,wincing:n.secondsSinceHurt<.09})}else if(r.louse)Cr(e,r,n.walked),n.team&&l!==void 0&&q(e,E,-n.heading,()=>W(e,E,
14,s,1.5,l));else if(r.pickup)kr(e,r,a,o+i.id);else if(!r.body)F(e,(l??1)*3,()=>vr(e,r,o));else{if(l!==void 0&&r.explodes){let{radius:c}=r.explodes;F(e,(1-l)*.7,
()=>fe(e,[5,5],()=>W(e,E,c,"#ff6a4d",1.2)))}let d=l===void 0?o*1.2:(1-l)**2*9;Mr(e,r,s,d%1<.35)}}#t(e){if(e.has("lifetime.ends_at"))return O(this.context.view.secondsUntil(
e.get("lifetime.ends_at"))/(e.kind.traits.lifetime?.after??1))}#n(){return this.tracker.all.filter(e=>this.context.camera.isVisible(e,60))}};var Lc=[T("noise",500,2200,.16,.16),T("triangle",1900,1700,.04,.08)],Bc=[T("sine",190,70,.12,.3)],Fa={pistol:[T("noise",6500,500,.11,.28),T("square",520,110,.06,
.08)],rifle:[T("noise",4800,700,.07,.22),T("sawtooth",260,90,.05,.09)],shotgun:[T("noise",5200,140,.36,.5),T("sine",150,45,.2,.35),T("square",380,170,.04,.06,.42)],
rocket_launcher:[T("noise",500,3800,.5,.32),T("sine",120,50,.18,.3)],grenade:Lc,remote_bomb:[...Lc,T("sine",1560,1560,.06,.1,.2)],bomb:[...Bc,T("noise",9e3,6e3,
1.4,.07)],mine:[...Bc,T("square",1250,1250,.04,.05,.7)],phase_gun:[T("sine",280,2300,.24,.2),T("triangle",1700,210,.3,.13)],louse_launcher:[T("sine",140,620,.12,
.3),T("square",2100,3e3,.05,.04,.12)],anti_louse_gun:[T("noise",3e3,9e3,.13,.2)],ricochet:[T("triangle",2700,1300,.06,.04)],leave:[T("sine",1400,160,.3,.16)],arrive:[
T("sine",200,1500,.26,.16),T("triangle",1500,2200,.2,.07,.16)],crate:[T("noise",1700,300,.08,.22),T("triangle",240,150,.08,.15)],boon:[523,784,1047].map((t,e)=>T(
"square",t,t,.12,.05,e*.06)),bane:[330,262,185].map((t,e)=>T("sawtooth",t,t*.9,.2,.09,e*.12)),wild:[0,.07,.14].map(t=>T("sawtooth",1700,3300,.07,.09,t)),skitter:[
T("square",3400,2300,.018,.035)],step:[T("noise",700,160,.05,.06)],draw:[T("square",700,320,.03,.05),T("square",1e3,520,.03,.04,.05)],hit:[T("triangle",1250,1050,
.06,.13)],empty:[T("square",1400,500,.03,.1)]},Dr=class{constructor(e){this.sound=e}sound;play(e,n){this.#e(Fa[e],n)}shot(e,n){this.#e(Fa[e]??Fa.pistol,n)}blast(e,n){
let o=O(e/130,.3),i=(r,s)=>T("noise",1500,50,.3+o,o*r,s);this.#e([i(.8,0),i(.25,.17),T("sine",85,26,.25+o*.5,o*.7)],n)}yelp(e){let n=G(520,760);this.#e([T("sawt\
ooth",n,n*.55,.12,.09)],e)}death(e){let n=G(800,1150);this.#e([T("sawtooth",n,130,.5,.13),T("noise",1100,120,.22,.35)],e)}#e(e,n){for(let o of e)this.sound.play(
o,n)}};var li="#6fae2e",Dc="#c38bff",Xu=44,Ar=class{constructor(e,n,o,i){this.context=e;this.tracker=n;this.effects=o;this.ground=i;this.#e=new Dr(e.sound),e.view.on("\
event",r=>this.#n(r))}context;tracker;effects;ground;floatingText=new Jt;#e;#t=0;update(e){let{own:n,all:o}=this.tracker,i=s=>Math.random()<e*s;for(let s of o){
let{entity:a,traits:l}=s,d=a.get("health.points"),c=a.get("arsenal.shots");c!==s.shots&&this.#i(s,s===n),d<s.health&&this.#r(s),s===n&&yo(a)!==s.held&&this.#e.play(
"draw"),Object.assign(s,{health:d,shots:c,held:yo(a)});let f=l.louse?[l]:ai(a).map(h=>this.context.battle.catalog[h]);for(let h of f.map(p=>p?.look?.color||"#ff\
ffff").filter(()=>i(22))){let p=B(s,G(0,x),G(0,l.louse?3:11));this.effects.emit(p,{form:"light",color:h,seconds:.6,size:[3.5,1],angle:-x/4,speed:l.louse?0:70})}
l.louse&&i(9)&&this.#e.play("skitter",s)}if(!n)return;let r=Math.floor(n.walked/Xu);r>this.#t&&this.#e.play("step",n),this.#t=r}#n({name:e,values:n}){let{effects:o}=this,
{camera:i,sound:r,battle:s}=this.context,a=this.#e,{x:l=0,y:d=0,radius:c=0,amount:f=0,arrived:h=0,kind:p=-1}=n,u={x:l,y:d};switch(e){case"impact":c>0?(o.explosion(
u,c*.7),a.blast(c,u),i.shake(c/16*(1-$(u,r.listener)/400))):(o.ricochet(u,!0),a.play("ricochet",u));break;case"destroyed":this.#s(u);break;case"teleported":o.emit(
u,{form:"wave",color:Dc,seconds:.45,size:h?[4,40]:[40,2]}),o.emit(u,{form:"light",color:Dc,seconds:.5,size:[34,10]}),o.burst(u,12,170,{form:"spark",color:"#f3e2\
ff",seconds:.5,size:[1.4,.5]}),a.play(h?"arrive":"leave",u);break;case"went_wild":o.sparkle(u,"#ff5c4d"),a.play("wild",u);break;case"collected":o.burst(u,9,150,
{form:"chip",color:"#b98a4c",seconds:.8,size:[2.4,1.6]}),a.play("crate",u);break;case"picked_up":this.#o(s.kinds[p]);break;case"hurt":i.shake(1+f/20);break;case"\
hit":case"empty":a.play(e);break}}#o(e){if(!e)return;let{pickup:n,explodes:o,releases:i,look:r}=e.traits,s=n?.modifiers?.some(d=>this.context.battle.catalog[d]?.
modifier?.each?.damage),a=!!(o||i||s),l=P(e.name.replace(/_crate$/,""))+(a?"!":"");this.floatingText.add(this.context.sound.listener,l,a?"#ff8d7a":b(r?.color||"\
#ffc857",.45)),this.#e.play(a?"bane":"boon")}#i(e,n){let{catalog:o}=this.context.battle,i=o[e.held]??{},r=i.look?.shape??"",s=o[i.hand_weapon?.ammunition??""],a=B(
e,e.heading,21),l=Math.min(1,i.hand_weapon?.cooldown??0);this.#e.shot(r,e),e.recoil=r in ii?-4:2+l*3,s?.shot?.damage?(this.effects.muzzleFlash(a,e.heading,1.5+l*
1.5),n&&this.context.camera.shake(l*2.5)):s?.look?.color&&this.effects.emit(a,{form:"light",color:s.look.color,seconds:.2,size:[8,16]})}#r(e){e.secondsSinceHurt=
0,tn(e)&&(this.effects.burst(e,5,130,{form:"chip",color:li,seconds:.5,size:[1.7,1]}),this.#l(e,7),this.#e.yelp(e))}#s(e){let n=this.tracker.removed.find(i=>tn(i)&&
$(i,e)<30),o=n?[li,li,n.team??li,"#f1e8cf"]:["#8a5a2b","#3d414c"];for(let i of o)this.effects.burst(e,6,260,{form:"chip",color:i,seconds:1.8,size:[2.8,2]});n&&(this.
effects.burst(e,5,70,{form:"puff",color:li,seconds:.6,size:[6,16],opacity:.6}),this.#l(e,22),this.#e.death(e))}#l({x:e,y:n},o){let i=r=>{let s=ie(e,n);for(let a=0;a<
o;a++){let l=s(),d=B(E,s()*x,l*o);w(r,d.x,d.y,.6+(1-l)*o*.3,"#4a7d1c90")}};this.ground.addDecal({x:e,y:n+6,angle:0,reach:o*1.4,seconds:30,paint:i})}};function Ac(t,e,n,o,i){let{shape:r,color:s}=n.kind.traits.look??{},a=s||"#ffe9a8",l=mt(e,n),d=Math.atan2(n.get("projectile.vy"),n.get("projectile.vx")),c=(f,h,p)=>F(
t,h,()=>H(t,mt(e,n,f),l,a,p));if(r==="rocket")i>0&&o.exhaust(mt(e,n,.03)),q(t,l,d,()=>{K(t,{x:-9,y:0},G(9,13),a),H(t,E,{x:-G(13,19),y:0},"#ffe9a0",2.4),ce(t,"#e\
8552f",[-7,-4.4],[-2,0],[-7,4.4]),V(t,-1,0,10,4.2,"#e9e4d6"),ce(t,"#e8552f",[4,-2.1],[8.5,0],[4,2.1])});else if(r==="phase_bullet"){c(.09,.3,4),K(t,l,13,a);for(let f of[
0,.025,.05])F(t,1-f*15,()=>W(t,mt(e,n,f),4+f*70,"#f3e2ff",1));w(t,l.x,l.y,2,"#ffffff")}else if(r==="dart")c(.06,.35,1),q(t,l,d,()=>ce(t,a,[6,0],[-4,1],[-7,3],[-7,
-3],[-4,-1]));else{let f=r==="pellet"?1.1:1.7;c(.05,.25,f),c(.018,.9,f*1.2),w(t,l.x,l.y,f,"#ffffff")}}var eg=.1,qr=class{constructor(e){this.context=e;let{battle:n,view:o,camera:i}=e;this.tracker=new Lr(n,o),this.#e=_e(i.canvas,{alpha:!1}),this.#t=n.scenery.map(
Zn),this.#n=new mo(this.#t),this.#o=new Tt(this.#n,n.terrain,this.#n.solids),this.#i=new en(n.terrain,this.#t),this.#r=new Xt(this.#o,i),this.#s=new Ar(e,this.tracker,
this.#r,this.#o),this.#l=new Br(e,this.tracker),this.#a=new fo(n),this.#d=new po(o),this.#m=new ho(n.scene.map,o),this.#f=new uo(g("minimap"),this.#n,n.terrain,
this.#t)}context;tracker;#e;#t;#n;#o;#i;#r;#s;#l;#a;#d;#m;#f;#c=0;#h=0;update(e){let{battle:n,camera:o,sound:i,input:r}=this.context;this.#c+=e,this.tracker.move(
e);let{own:s,steered:a,all:l}=this.tracker;this.#a.update(a??s,l),i.listener=this.#a.at,o.follow(this.#a.at,r.pointer,s&&!a?.3:0,n.terrain,e),s&&!a&&!n.watched&&
(s.heading=ke(s,r.pointer)),this.#r.particles.update(e),this.#s.update(e),this.#d.update(e);let d=l.filter(({entity:c,traits:f})=>f.sight&&c.team===n.team);Ce(n)||
this.#i.update(d,[],e)}draw(e){let{camera:n,input:o,view:i}=this.context,{own:r,steered:s,all:a}=this.tracker,l=this.#e;this.#o.draw(l,n,e),Na(l,n,this.#n,this.#t,
this.#c),this.#i.draw(l),this.#d.draw(l),this.#l.draw(l,this.#c),this.#r.particles.draw(l);for(let f of i.having("projectile.x"))Ac(l,i,f,this.#r,e);this.#l.drawLabels(
l),this.#s.floatingText.draw(l,e);let d=a.filter(tn);if(r&&this.#d.drawEdgeArrows(l,n,d),r&&!s&&!this.context.battle.watched&&this.#l.drawCrosshair(l,r,o.pointer),
this.#c<this.#h)return;this.#h=this.#c+eg;let c={fog:this.#i,exploration:this.#m,signals:this.#d};this.#f.draw({camera:n,...c,units:d,own:s??r,outposts:[],crowds:i.
crowds})}};function Na(t,e,n,o,i){for(let r of n.torches)e.isVisible(r,20)&&Cc(t,r,i);for(let r of o)!r.traits.body&&e.isVisible(r,60)&&q(t,r,0,()=>vr(t,r.traits,
i))}var nn=48,Ha=`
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
  ########################`.trim().split(/\s+/),Rr=t=>({body:{circles:[{radius:t}]}}),qc={"#":{body:{length:nn,width:nn,height:nn},opaque:{}},T:{look:{color:"#5\
cc8ff"},teleporter:{radius:16}},"~":{look:{color:"#6fbf3a"},area_effect:{radius:30}}};function Rc(t){let e=_e(t.canvas,{alpha:!1}),n=Ha.flatMap((a,l)=>[...a].map(
(d,c)=>({symbol:d,x:(c+.5)*nn,y:(l+.5)*nn}))),o=n.flatMap(({symbol:a,x:l,y:d})=>qc[a]?[{x:l,y:d,heading:0,traits:qc[a]}]:[]),i=new Et((Ha[0]?.length??0)*nn,Ha.length*
nn,16,new Uint8Array,["dirt"]),r=new mo(o);t.fit(),t.x=i.width/2+nn,t.y=i.height/2,new Tt(r,i,r.solids).draw(e,t,0),Na(e,t,r,o,1);let s={1:()=>Qt(e,{traits:Rr(10),
color:"#4fa8f5",seat:0,heading:.5,weapon:"louse_launcher"}),2:()=>Qt(e,{traits:Rr(11),color:"#f2604a",seat:1,heading:2.6,weapon:"shotgun"}),3:()=>Qt(e,{traits:Rr(
9),color:"#f0b43c",seat:2,heading:-.7,weapon:"rocket_launcher"}),l:()=>Cr(e,{sight:{range:0}},0),k:()=>Mr(e,{...Rr(11),explodes:{radius:0,damage:0}},"",!1),c:()=>kr(
e,{look:{color:"#3fc7b4"}},{},0)};for(let a of n)q(e,a,0,()=>s[a.symbol]?.())}var $r=class{constructor(e,n){this.battle=e;this.view=n;this.element.hidden=!0}battle;view;element=m("div","breeds panel");#e="";#t;get hasChoice(){return this.#i.
length>1}cycle(){let e=this.#i,n=e[(e.indexOf(this.#r??"")+1)%e.length];n&&this.#s(n)}update(e){this.#t=e?.kind.name??this.#t;let n=this.#i,o=this.#r,i=[o,...n].
join();if(i===this.#e)return;this.#e=i;let r=n.map(s=>{let a=S("card",()=>this.#s(s),yr(s,this.battle.catalog),P(s));return a.dataset.kind=s,a.ariaPressed=String(
s===o),a});this.element.replaceChildren(m("span","caption","Next life \xB7 B"),m("div","cards",...r)),this.element.hidden=!this.hasChoice}get#n(){return this.view.
having("spawner.chosen")[0]}get#o(){return this.#n?.kind.traits.spawner?.units??[]}get#i(){let e=this.#n?.get("spawner.locked")??0;return this.#o.filter((n,o)=>!(e>>
o&1))}get#r(){let e=this.#o[(this.#n?.get("spawner.chosen")??0)-1];return e&&this.#i.includes(e)?e:this.#t}#s(e){this.battle.controls.command("choose",{vehicle:this.#o.
indexOf(e)})}};var $c=[["W A S D","walk"],["Click","fire, throw or lay"],["1 \u2026 9 0 -","choose a weapon"],["Wheel, Q E","the next weapon"],["Right click","set off remote b\
ombs"]],tg=["B","the breed of your next life"],Ir=class{constructor(e,n){this.context=e;this.tracker=n;let{battle:o,view:i,panels:r}=e,s=l=>o.catalog[l]?.look??
{};this.arsenal=new go(o,i,l=>Qo(14,d=>gr(d,s(l).shape),.7)),this.#e=new bo(o,i,l=>{let{shape:d="",color:c}=s(l);return Qo(6.5,f=>(xn[d]??xn.gadget)?.(f,c||"#ff\
c857"))}),this.breedPicker=new $r(o,i);let a=m("div","corner",this.#e.element,this.#i,this.breedPicker.element);Xe(o)&&r.append(this.help.element,a,this.arsenal.
element,this.#r)}context;tracker;help=new Yt(()=>this.breedPicker.hasChoice?[...$c,tg]:$c);breedPicker;arsenal;#e;#t=m("span","caption");#n=m("b","");#o=m("div",
"bar");#i=m("div","vitals panel",this.#t,this.#n,this.#o);#r=m("p","hint panel");update(){let{own:e,steered:n,all:o}=this.tracker;this.breedPicker.update(e?.entity),
this.help.update(),this.arsenal.update(e?.entity),this.#e.update(e?.entity);let i=o.some(({entity:a,traits:l})=>l.remote&&a.seat===this.context.battle.seat),r="";
if(n?r="Steer the louse with the mouse, or W A S D":e&&i&&(r="Right click to set off your remote bombs"),M(this.#r,r),this.#r.hidden=!r,this.#i.hidden=!e,!e)return;
let s=Ge(e.entity);M(this.#t,P(e.entity.kind.name)),M(this.#n,String(e.health)),se(this.#o,s),e.health>(e.traits.health?.points??0)?this.#o.dataset.state="boost\
ed":this.#o.dataset.state=s<.35?"low":"sound"}};var ng={...pr,Mouse0:"fire",Mouse2:"alt_fire",Space:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"},og={KeyQ:-1,KeyE:1},ig=["Snaggle","Grub","Mudwart","Nettle","Bo\
grot","Skiv","Toadspit","Gristle","Wormtooth","Fleabit","Crag","Mildew","Ratchet","Gnash","Scab","Puddock"];function ja(t,e){let{health:n,walker:o,body:i}=e[t]??
{};return{Health:n?.points??0,Speed:o?.speed??0,Weight:i?.mass??0}}var Ic={drawBackdrop:Rc,statsOf:ja,killVerb:"fragged",zoom:1.3,modeDescriptions:{brawl:"Every\
 goblin for itself, to the frag limit.",duel:"Two goblins in a pit.",rumble:"Six goblins in the crypt, for rating."},portraitOf:yr,statsPanelOf:(t,e,n)=>Jn(ja(t,
n),e.map(o=>ja(o,n))),open(t){let{scene:e,controls:n}=t.battle;Rd(e.game,ig);let o=new qr(t),i=new Ir(t,o.tracker);return{bindings:{held:ng,actionFor:s=>{let a=og[s];
return a?()=>n.command("cycle",{step:a}):s==="KeyB"?()=>i.breedPicker.cycle():s==="KeyH"?()=>i.help.toggle():i.arsenal.actionFor(s)}},frame(s){o.update(s),o.draw(
s),i.update()}}}};var Tn=t=>t.look?.color||"#ffc060",wo=({shot:t,projectile:e,missile:n})=>!!(t&&!e&&!n);function nt(t,e){let n=Xn(t.body);return(t.weapons?.slots??[]).flatMap((o,i)=>{
let{weapon:r,look:s}=e[o.weapon]??{},a=r&&e[r.ammunition];if(!r||!a)return[];let l={x:o.x*n,y:o.y*n,facing:ge(o.facing),arc:ge(o.arc)},d={name:o.weapon,shape:s?.
shape??"cannon",color:Tn(a)};return[{index:i,trigger:o.trigger,weapon:r,ammunition:a,...l,...d}]})}var Ot=(t,{x:e,y:n})=>B(t,t.heading,e,n),Sn=({weapon:t,shape:e})=>O(
1.6+t.cooldown*2+(t.high_arc?2:0),1.6,5.5)*(e==="shotgun"?1.15:1);function zr(t,e,{index:n,weapon:o}){let i=l=>e.get(`weapons.${n}.${l}`),r=t.secondsUntil(i("re\
ady_at")),s="ready";i("charging")?s="charging":i("reloading")?s="reloading":r>0&&(s="cooling");let a={charging:o.charge,reloading:o.reload,cooling:o.cooldown,ready:0}[s];
return{ammo:i("ammo"),state:s,progress:a?O(1-r/a):1}}var j="#0d1218",Fr=x*.64;function di(t,{traits:e,heading:n},o){for(let i of Cn(e.body))q(t,i,-n,()=>o(i.radius))}function rg({weapon:{barrels:t,spacing:e}}){return Array.from({length:t},(n,o)=>(o-(t-1)/2)*e)}function zc(t,e){let n=e.weapon.barrel,o=Sn(e);for(let i of rg(e)){
if(e.shape==="launcher"){for(let r of[-1,1])w(t,n-2,i+r*o*.45,o*.45,"#e8523a");y(t,n*.2-1,i,n*1.6-2,o*2,"#56616a",1.2),k(t,j,.7),y(t,n*.6,i,1.4,o*2,"#e9d27a");continue}
if(y(t,n/2,i,n,o,"#465059"),k(t,j,.7),e.shape==="laser"){y(t,n/2,i,n,o*.35,e.color);for(let r of[.55,.72,.89])y(t,n*r,i,1.6,o+2.4,"#cfd8de",.6);continue}y(t,n/2,
i,n,o*.3,"#8e9aa3"),e.shape!=="machine_gun"&&(y(t,n-2,i,4,o+1.3,"#2d343b",.8),k(t,j,.6))}}var sg=[[1.05,.42],[.45,.95],[-.6,.95],[-1.2,.55]],ag=[[.95,.7],[.7,1],
[-1.25,1]],lg=[[1.25,.25],[-.3,.9],[-1,.5]],dg=new Map([["cannon",sg],["howitzer",ag],["laser",lg]]);function Fc(t,e,n,o){let i=Math.hypot(e.x,e.y)>L(n.body)*.45,
r=Z(n.body).width*(i?.12:.31),s=dg.get(e.shape);e.shape==="launcher"?(y(t,0,0,r*1.3,e.weapon.spacing*(e.weapon.barrels-1)+3,o,1.5),k(t,j,.7)):i||!s?(w(t,0,0,r*.95,
b(o,-.22)),k(t,j,.8),w(t,0,0,r*.66,b(o,.14)),y(t,r*.3,0,r*.25,r*.7,b(o,-.55),.4)):(y(t,r*1.1,0,r*.6,Sn(e)+3,b(o,-.45),1),k(t,j,.7),Y(t,Be(r,r,s),b(o,-.22)),k(t,
j,.8),Y(t,Be(r*.76,r*.72,s),b(o,.14)),w(t,-r*.28,-r*.1,r*.34,e.shape==="laser"?e.color:b(o,-.12)),k(t,b(o,-.6),.6))}var _a="#16303f",Nc="#fff3c0",ci=3.6,mi=t=>Gt(t,"#4c5a58",.3);function Hc(t,{traits:e,rolled:n},o){let{length:i,width:r}=Z(e.body),s=mi(o);for(let d of[-1,1]){let c=d*
r*.38;y(t,0,c,i,r*.24,"#20252b",2),k(t,j,.8);for(let f=n-i/2+.8;f<i/2-.8;f+=ci)y(t,f,c,1.2,r*.21,"#5c636a");y(t,-i*.02,d*r*.33,i*.66,r*.16,b(s,-.35),1)}Y(t,Be(i,
r,[[.48,.2],[.38,.31],[-.43,.31],[-.47,.24]]),b(s,-.12)),k(t,j,.8),Y(t,Be(i,r,[[.46,.19],[.3,.27]]),b(s,.2)),y(t,-i*.35,0,i*.17,r*.44,b(s,-.62),1);for(let d of[
-.4,-.35,-.3])y(t,i*d,0,.7,r*.38,b(s,-.15));for(let d of[-1,1])w(t,i*.42,d*r*.17,1.1,Nc)}function jc(t,e,n,o,i,r){y(t,e,n,o,i,"#1a1e23",1.5),k(t,j,.7);for(let s=r-
o/2+.6;s<o/2-.4;s+=ci)y(t,e+s,n,.9,i*.8,"#50575e")}function _c(t,{traits:e,rolled:n},o){let{length:i,width:r}=Z(e.body);for(let a of[-.32,.32]){y(t,a*i,0,1.8,r*
.9,"#2d343b");for(let l of[-1,1])jc(t,a*i,l*r*.44,i*.3,r*.27,n)}Y(t,Be(i,r,[[.52,.13],[.12,.3],[-.16,.34],[-.42,.24]]),mi(o)),k(t,j,.8),y(t,i*.36,0,i*.28,r*.12,
b(o,.6)),y(t,i*.15,0,i*.11,r*.44,_a,1),y(t,-i*.47,0,i*.1,r*.72,b(o,-.3),.8),k(t,j,.7)}function Gc(t,{traits:e,rolled:n},o){let{length:i,width:r}=Z(e.body),s=mi(
o);for(let a of[-.35,-.11,.3])for(let l of[-1,1])jc(t,a*i,l*r*.44,i*.2,r*.22,n);y(t,-i*.16,0,i*.68,r*.8,b(s,-.4),1.5),k(t,j,.8),y(t,i*.34,0,i*.32,r*.84,s,3),k(t,
j,.8),y(t,i*.28,0,i*.15,r*.66,b(s,.25),1),y(t,i*.4,0,i*.08,r*.68,_a,1);for(let a of[-1,1])w(t,i*.48,a*r*.28,1.1,Nc)}function Wc(t,{traits:e,rolled:n},o){let{length:i,
width:r}=Z(e.body);y(t,0,0,i*1.04,r,"#262c34",r*.4),k(t,j,.9),y(t,0,0,i*.92,r*.84,"#39424c",r*.34),k(t,"#7df0ff90",.8),Y(t,Be(i,r,[[.47,.08],[.24,.32],[-.36,.34]]),
mi(o)),k(t,j,.7);for(let a of[-1,1]){let l=-i*.34,d=a*r*.25,c=r*.19;w(t,l,d,c,j),k(t,b(o,.3),1.1);let f=Math.cos(n)*c*.8,h=Math.sin(n)*c*.8;H(t,{x:l-f,y:d-h},{x:l+
f,y:d+h},"#aab4bc",1.4)}}function Vc(t,{traits:e},n){let{length:o,width:i}=Z(e.body),r=mi(n);y(t,-o*.62,0,o*.1,i*.6,b(r,-.2),1),k(t,j,.7),Y(t,Be(o,i,[[.52,.08],
[.38,.24],[.05,.31],[-.2,.22],[-.32,.09],[-.76,.04]]),r),k(t,j,.8),y(t,o*.3,0,o*.26,i*.3,_a,3),y(t,o*.32,-i*.05,o*.14,i*.06,"#9fd8f0",1);for(let a of[-1,1])y(t,
-o*.05,a*i*.2,o*.26,3,b(r,-.45),1.5);y(t,-o*.72,i*.1,o*.24,.9,"#c9d1d6")}function Uc(t,e){w(t,0,0,e,"#dfe8ee1c");for(let n=0;n<x;n+=x/4)t.beginPath(),t.lineTo(0,0),t.arc(0,0,e,n-.5,n),t.fillStyle="#10161c2c",t.fill(),H(t,E,B(E,n,e),"\
#161c22c0",1.4);w(t,0,0,2,j)}function Kc(t,{traits:e,team:n},o){let i=e.look?.color?o:n??o;if(!e.body)return;if(tt(e.body)){let{length:l,width:d}=Z(e.body);y(t,0,0,l,d,n??b(i,-.3),2),k(t,b(
i,-.75),1),y(t,0,0,l*.8,d*.75,i,1.5),w(t,l*.28,0,Math.min(l,d)*.1,b(i,.7));return}let r=Cn(e.body).sort((l,d)=>l.x-d.x),s=(l,d,c)=>{for(let{x:f,y:h,radius:p}of r)
w(t,f,h,Math.max(0,p*d+c),l)};s(j,1,1),s(n??b(i,-.22),1,0),s(i,1,n?-2.6:-1.4),s(b(i,.14),.55,0);let a=r.at(-1);if(!(!a||!(e.controls||r.length>1))){a.radius<Math.
max(...r.map(({radius:l})=>l))*.7&&w(t,a.x,a.y,a.radius,b(i,-.62));for(let l of[-1,1]){let d=a.x+a.radius*.42,c=a.y+l*a.radius*.42,f=Math.max(1.8,a.radius*.24);
w(t,d,c,f,"#ffffff"),k(t,j,.6),w(t,d+f*.3,c,f*.55,j)}}}function Yc(t,{traits:e,team:n},o){let i=L(e.body)*2,{length:r,width:s}=tt(e.body)?Z(e.body):{length:i,width:i},
a=Math.min(r/o.naturalWidth,s/o.naturalHeight),l=o.naturalWidth*a,d=o.naturalHeight*a;n&&(y(t,0,0,l+4,d+4,`${n}70`,tt(e.body)?3:i),k(t,n,1.4)),t.drawImage(o,-l/
2,-d/2,l,d)}function Jc(t,e,n){let{random:o}=e;di(t,e,i=>{let r=7+Math.floor(o()*3),s=o()*x,a=Array.from({length:r},(c,f)=>{let h=s+(f+o()*.5)/r*x,p=B({x:-i*.08,y:-i*.1},h,
i*(.42+o()*.25));return{angle:h,top:p,foot:B(E,h,i*(1+o()*.12))}}),l=a.map(({foot:c})=>c),d=a.map(({top:c})=>c);Y(t,l,b(n,-.3)),k(t,b(n,-.7),1.2);for(let[c,f]of a.
entries()){let h=a[(c+1)%r]??f,p=Math.cos(f.angle+x/r/2-Fr)*.36-.14;Y(t,[f.foot,h.foot,h.top,f.top],b(n,p))}Y(t,d,b(n,.05+o()*.1));for(let c=0;c<i/2;c++){let{x:f,
y:h}=B(E,o()*x,o()*i*.8);w(t,f,h,.4+o()*1.3,c%3?"#10182018":"#6f8f4550")}})}function Qc(t,e,n){let{random:o}=e,i=Gt(n,"#9aa83a",o()*.3);di(t,e,r=>{let s=r+4;w(t,
0,0,s*.85,b(i,-.55));for(let a=0;a<4;a++){let l=B(E,Fr,s*a*.09),d=11-a*2;for(let c=0;c<d;c++){let{x:f,y:h}=B(l,(c+o())/d*x,s*(.72-a*.16)),p=s*(.3-a*.04+o()*.08);
w(t,f+.5,h+.7,p,"#06140c40"),w(t,f,h,p,b(i,a*.17-.34+o()*.08))}}})}function Zc(t,{traits:e},n){let{length:o,width:i}=Z(e.body),r=o/2-2.4,s=i/2-2.4;y(t,0,0,o,i,b(
n,.12),1),k(t,b(n,-.75),.9),y(t,0,0,r*2,s*2,b(n,-.25)),k(t,b(n,-.55),.6);for(let a of[-.5,0,.5])y(t,0,s*a,r*2,.5,b(n,-.55));for(let a of[-1,1]){H(t,{x:-r,y:s*a},
{x:r,y:-s*a},b(n,-.5),3.2),H(t,{x:-r,y:s*a},{x:r,y:-s*a},b(n,.12),2.2);for(let l of[-1,1])y(t,(r+.8)*l,(s+.8)*a,3,3,"#454b52",.5)}}function Xc(t,e,n){di(t,e,o=>{
w(t,0,0,o,b(n,.2)),k(t,b(n,-.75),.9),w(t,0,0,o*.8,b(n,-.1)),k(t,b(n,-.5),.8);let i=[0,1,2].map(r=>B(E,r/3*x,o*.5));Y(t,i,"#f7cf4a"),w(t,0,0,o*.12,"#20252b"),w(t,
-o*.55,0,o*.13,"#d9dde0")})}function em(t,e,n){let{traits:o,random:i}=e;if(!tt(o.body)){di(t,e,l=>{w(t,0,0,l,b(n,-.35)),k(t,b(n,-.7),.9),w(t,-l*.08,-l*.1,l*.76,
b(n,i()*.2-.05))});return}let{length:r,width:s}=Z(o.body);y(t,0,0,r,s,b(n,-.5),1.5),k(t,b(n,-.75),.9);let a=Math.max(1,Math.round(s/7));for(let l=0;l<a;l++){let d=Math.
max(1,Math.round(r/12))+l%2,c=(r-1)/d,f=(s-1)/a;for(let h=0;h<d;h++){let p=(h+.5-d/2)*c,u=(l+.5-a/2)*f;y(t,p,u,c-.8,f-.8,b(n,i()*.28-.14),1)}}}function tm(t,{traits:e,
heading:n,random:o},i){let{length:r,width:s}=Z(e.body),a=Gt(i,"#6d6f78",o()*.55);y(t,0,0,r+2,s+2,b(a,-.7),1.5);for(let l of[-1,1]){let d=b(a,Math.cos(n+l*x/4-Fr)*
.22-.1),c=Math.ceil(s/11),f=Math.ceil(r/7);y(t,0,l*s/4,r,s/2,b(d,-.35));for(let h=0;h<c*f;h++){let p=((h%f+.5)/f-.5)*r,u=(Math.floor(h/f)+.5)/c/2*s*l;y(t,p,u,r/
f-.5,s/c/2-.8,b(d,o()*.12-.06),.8)}}y(t,0,0,r,3,b(a,.2),1),k(t,b(a,-.6),.6),y(t,r*.27,-s*.2,10,10,"#9c958a",1),k(t,b(a,-.7),.8),y(t,r*.27,-s*.2,5.5,5.5,"#1c1a19")}var Nr=(t,e)=>Array.from({length:t},(n,o)=>B(E,(o+.5)/t*x,e));function nm(t,{traits:e,team:n},o){let{length:i,width:r}=Z(e.body),s=Math.min(i,r);y(t,0,0,i,r,b(o,
-.38),s*.16),k(t,b(o,-.78),1);for(let a of[-1,1])y(t,a*i*.44,0,i*.05,r*.4,"#12161b",1),y(t,0,a*r*.44,i*.4,r*.05,"#12161b",1);y(t,0,0,i*.76,r*.76,o,s*.1),k(t,b(o,
.25),.8);for(let a of[-1,1])y(t,-i*.28,a*r*.22,i*.1,r*.22,n??o,1);w(t,0,0,s*.22,b(n??o,-.15)),k(t,b(o,-.6),1),y(t,0,0,s*.2,s*.05,b(o,-.6),1)}function om(t,{traits:e,
team:n},o){let i=L(e.body);Y(t,Nr(8,i*1.06),b(o,-.35)),k(t,j,.9),Y(t,Nr(8,i*.88),o);for(let{x:r,y:s}of Nr(4,i*.8))w(t,r,s,i*.13,n??j);w(t,0,0,i*.62,b(o,-.6))}function im(t,{
traits:e,team:n},o){let i=L(e.body);w(t,0,0,i,b(o,-.3)),k(t,j,.9);for(let r of Nr(3,i*1.1))H(t,E,r,"#2d343b",2.4),w(t,r.x,r.y,2,n??o);w(t,0,0,i*.45,n??o)}function rm(t,e){
t.beginPath(),t.ellipse(3,0,6,e,0,x/4,-x/4),t.closePath(),t.fillStyle="#e4e8ea",t.fill(),k(t,j,.8),H(t,E,{x:8,y:0},j,1.2)}function sm(t,{traits:e,team:n},o){let{
length:i,width:r}=Z(e.body),s=Math.max(1,Math.round(r/16));for(let a=0;a<s;a++){let l=((a+.5)/s-.5)*r;y(t,0,l,i,r/s,b(o,-.3),1.5),k(t,j,.8),y(t,0,l,i*.5,r/s-2,b(
o,.2),1),y(t,0,l,i*.5,r/s/3,n??o)}}var cg=(t,e,n)=>(e.team?sm:em)(t,e,n),fi=t=>({paint:(e,n,o)=>t(e,n,n.team??o),color:"#7d8a62"}),mg=new Map([["tank",fi(Hc)],["buggy",fi(_c)],["truck",fi(Gc)],["\
hovercraft",fi(Wc)],["helicopter",fi(Vc)],["rock",{paint:Jc,color:"#94938c"}],["tree",{paint:Qc,color:"#3f7d3a"}],["house",{paint:tm,color:"#b5593c"}],["crate",
{paint:Zc,color:"#bd8a4a"}],["barrel",{paint:Xc,color:"#c8452f"}],["wall",{paint:cg,color:"#aaa291"}],["bunker",{paint:nm,color:"#9a9d98"}],["turret",{paint:om,
color:"#9a9d98"}],["mast",{paint:im,color:"#9a9d98"}]]),am=t=>mg.get(t.look?.shape??"")??{paint:Kc,color:"#b5b09f"},hi=t=>t.look?.color||am(t).color;function pi(t,e){
t.lineJoin="round";let n=wr(e.traits);n?Yc(t,e,n):am(e.traits).paint(t,e,hi(e.traits))}var lm=3,on=class{#e=new Map;#t;#n;constructor(e,n){this.#n=Math.max(0,...Object.values(n).map(({weapon:o})=>o?.barrel??0)),this.#t=e*1.5}draw(e,n,o){this.#o(e,
n,o,o.tint??""),o.flash&&F(e,o.flash,()=>this.#o(e,n,o,"#ffffff"));let i=n.traits.look?.shape,r=o.age??.1,s=L(n.traits.body);i==="helicopter"&&q(e,n,r*23,()=>Uc(
e,s*1.3)),i==="mast"&&q(e,n,r*2,()=>rm(e,s*1.3))}drawShadow(e,n){this.#i(e,n.traits,"shadow","",n,n.heading,o=>{pi(o,{traits:n.traits,heading:0,rolled:0,random:ie(
1,1)}),Ga(o,Pt,"source-in")})}#o(e,n,{team:o,guns:i,driven:r=0},s){let{traits:a}=n,l=(h,p,u,v)=>this.#i(e,a,`${h} ${o}`,s,p,u,v),d=r/ci,c=Math.floor((d-Math.floor(
d))*lm),f=()=>l(`body ${c}`,n,n.heading,h=>{pi(h,{traits:a,team:o,heading:0,rolled:c/lm*ci,random:ie(1,1)})});a.flight||f();for(let{mount:h,bearing:p,recoil:u=0}of[
...i].reverse()){let v=Ot(n,h),D=I=>zc(I,h),A=I=>Fc(I,h,a,o??hi(a));!s&&!a.flight&&l(`shade ${h.index}`,{x:v.x+1.6,y:v.y+2},p,I=>{D(I),A(I),Ga(I,Pt,"source-in")}),
l(`barrels ${h.index}`,B(v,p,-u),p,D),l(`housing ${h.index}`,v,p,A)}a.flight&&f()}#i(e,n,o,i,r,s,a){let{image:l,x:d,y:c}=this.#r(n,`${o} ${i} ${!!wr(n)}`,i,a);q(
e,r,s,()=>{e.scale(1/this.#t,1/this.#t),e.drawImage(l,d,c)})}#r(e,n,o,i){let r=this.#e.get(e)??new Map,s=r.get(n);if(s)return s;let a=Math.ceil(Math.max(L(e.body)*
1.4+5,this.#n+4)*this.#t),l=de(a*2,a*2,{willReadFrequently:!0});l.setTransform(this.#t,0,0,this.#t,a,a),i(l),o&&Ga(l,o,"source-atop");let d=fg(l);return this.#e.
set(e,r.set(n,d)),d}};function Ga(t,e,n){t.resetTransform(),t.globalCompositeOperation=n,t.fillStyle=e,t.fillRect(0,0,t.canvas.width,t.canvas.height)}function fg(t){
let e=t.canvas.width,{data:n}=t.getImageData(0,0,e,e),o=e/2,i=e/2,r=e/2,s=e/2;for(let l=0;l<e*e;l++)n[l*4+3]&&(o=Math.min(o,l%e),r=Math.max(r,l%e),i=Math.min(i,
Math.floor(l/e)),s=Math.max(s,Math.floor(l/e)));let a=de(r-o+3,s-i+3);return a.drawImage(t.canvas,1-o,1-i),{image:a.canvas,x:o-1-e/2,y:i-1-e/2}}var rn=160,dm=-.6;function vo(t,e){let n=e[t]??{},o=rn/2/Math.max(n.orders?27:20,L(n.body)*1.05),i=de(rn);i.setTransform(o,0,0,o,rn/2,rn/2);let r=nt(n,e).map(a=>({
mount:a,bearing:dm+a.facing})),s=()=>{i.clearRect(-rn,-rn,rn*2,rn*2),new on(o,e).draw(i,{...E,heading:dm,traits:n},{team:De,guns:r})};return s(),gc(n,s),i.canvas}function mm(t,e,n,o){let i=t*.8+e*.6,r=e*.8-t*.6,s=be(i/7,r/7)*.45+be(t/19,e/19)*.55;return{x:t,y:e,height:n,slope:o,fine:s,broad:be(i/70,r/70)*.7+s*.3}}function sn(t,e,n){
return n===0?t:[oe(t[0],e[0],n),oe(t[1],e[1],n),oe(t[2],e[2],n)]}var hg=[84,132,68],pg=[132,158,80],ug=[184,172,108],gg=[206,194,164],yg=[62,108,62],bg=[150,126,
88],wg=[156,138,104],fm={color({x:t,y:e,height:n,slope:o,fine:i,broad:r}){let s=n+(i-.5)*22,a=sn(hg,pg,ze(5,65,s));return a=sn(a,ug,ze(60,120,s)),a=sn(a,gg,ze(115,
175,s)),a=sn(a,yg,ze(.5,.85,r)*.4),a=sn(a,bg,ze(.68,.8,be((t+e)/155+40,(e-t)/155)*.72+i*.28)*.5),sn(a,wg,ze(.75,1.15,o+(i-.5)*1.1)*.55)},grass:1,pebbles:.06};function ko(t,e,n,o){
return{color:({broad:i})=>sn(t,e,ze(.25,.8,i)),grass:n,pebbles:o}}var vg=new Map([["grass",fm],["dirt",ko([170,148,100],[140,128,82],.3,.16)],["rock",ko([164,158,
144],[130,128,120],.03,.4)],["sand",ko([218,194,138],[196,168,114],.04,.04)],["mud",ko([118,96,66],[86,74,56],.12,.03)],["road",ko([128,124,118],[112,110,106],0,
.12)],["snow",ko([222,228,234],[198,208,222],0,.01)]]),Hr=t=>vg.get(t??"")??fm;function hm(t,e){let{cell:n}=t,o=Math.floor(e.x/n),i=Math.floor(e.y/n),r=e.x/n-o,
s=e.y/n-i,a=t.textureAt(e.x,e.y),l=a,d=0;for(let h=-1;h<=1;h++)for(let p=-1;p<=1;p++){let u=t.textureAt(e.x+p*n,e.y+h*n);u!==a&&(l=u,d+=cm(r,p)*cm(s,h))}let c=Hr(
a).color(e);if(l===a)return c;let f=(e.fine-.5)*2.4*d*(1-d)*((l??"")<(a??"")?1:-1);return sn(c,Hr(l).color(e),ze(.15,.85,d+f))}function cm(t,e){return e<0?(1-t)**
2/2:e>0?t**2/2:.5+t*(1-t)}var pm=16;function kg(t,e,n,o,i){let r=new Float32Array(i*i),s=[-.3,.3].map(a=>a*t.cell);for(let a=0;a<r.length;a++){let l=0;for(let d of s)for(let c of s)l+=t.
heightAt(e+a%i*o+d,n+Math.floor(a/i)*o+c);r[a]=l/4}return{x:e,y:n,step:o,count:i,at:(a,l)=>r[l*i+a]??0}}function Cg(t,e,n,o,i,r){let s=mm(e,n,o,Math.hypot(i,r)),
a=hm(t,s),l=Math.tanh((i*.63+r*.77)*1.7)+(s.fine-.5)*.2;return l<0?[a[0]*(1+l*.42),a[1]*(1+l*.38),a[2]*(1+l*.34)]:[a[0]*(1+l*.3),a[1]*(1+l*.24),a[2]*(1+l*.16)]}
function um(t,e,n,o,i){let r=Math.ceil(o/i)+5,s=kg(e,n.x-2*i,n.y-2*i,i,r),a=new ImageData(r,r);for(let d=1;d<r-1;d++)for(let c=1;c<r-1;c++){let f=(s.at(c+1,d)-s.
at(c-1,d))/(2*i),h=(s.at(c,d+1)-s.at(c,d-1))/(2*i),p=Cg(e,s.x+c*i,s.y+d*i,s.at(c,d),f,h);a.data.set(p,(d*r+c)*4),a.data[(d*r+c)*4+3]=255}let l=de(r);return l.putImageData(
a,0,0),t.drawImage(l.canvas,s.x-i/2,s.y-i/2,r*i,r*i),s}function Mg(t,{x:e,y:n,step:o,count:i,at:r}){let s=[[0,0,1,0],[1,0,1,1],[1,1,0,1],[0,1,0,0]],a=(l,d)=>Math.
floor((r(l,d)+.37)/pm);t.beginPath();for(let l=0;l<i-1;l++)for(let d=0;d<i-1;d++){let c=0;for(let[f,h,p,u]of s){let v=a(d+f,l+h),D=a(d+p,l+u);if(v===D)continue;
let A=r(d+f,l+h),I=O((Math.max(v,D)*pm-.37-A)/(r(d+p,l+u)-A)),ue=e+(d+oe(f,p,I))*o,ct=n+(l+oe(h,u,I))*o;c%2?t.lineTo(ue,ct):t.moveTo(ue,ct),c++}}k(t,"#2a24103a",
.75)}function xg(t,e,n,o){let i=ie(n.x,n.y);for(let r=0;r<o*o/150;r++){let s=n.x+2+i()*(o-4),a=n.y+3+i()*(o-4),l=i(),d=Hr(e.textureAt(s,a));if(l<d.pebbles){let c=.4+
i()*.8;w(t,s+.4,a+.5,c,"#141c2040"),w(t,s,a,c,"#d6d0bc90")}else i()<d.grass&&Pg(t,s,a,l,i)}}function Pg(t,e,n,o,i){if(o>.9&&be(e/60,n/60)>.68)w(t,e,n,.7,o>.95?"\
#fff6d8c0":"#f5d45cc0");else if(o>be(e/45+9,n/45)){t.beginPath();for(let r of[-1,0,1])t.moveTo(e+r*.6,n),t.lineTo(e+r*1.6,n-1.5-i()*1.5);k(t,i()<.67?"#1c3c1c48":
"#e2f0a048",.6)}}var Wa=null;function Tg(t){if(!Wa){let e=new ImageData(128,128);for(let o=0;o<e.data.length;o+=4)e.data.fill(Math.random()<.6?0:255,o,o+3),e.data[o+
3]=Math.random()*13;let n=de(128);n.putImageData(e,0,0),Wa=t.createPattern(n.canvas,"repeat")}t.save(),t.resetTransform(),t.fillStyle=Wa??"transparent",t.fillRect(
0,0,t.canvas.width,t.canvas.height),t.restore()}var ui={paintGround(t,e,n,o){Mg(t,um(t,e,n,o,3.2)),Tg(t),xg(t,e,n,o)},paintScenery(t,e){pi(t,{...e,rolled:0,random:ie(
e.x,e.y)})},paintOverview(t,e,n,o){um(t,e,E,Math.max(e.width,e.height),o);for(let i of n){let{length:r,width:s}=Z(i.traits.body),a=tt(i.traits.body)?0:s/2;q(t,i,
i.heading,()=>y(t,0,0,r,s,b(hi(i.traits),-.3),a))}}};var On=2048,gm=16,jr={look:{shape:"tank"},body:{length:38,width:28,height:14},sight:{range:380,mast:8},weapons:{slots:[{weapon:"gun",x:0,y:0,facing:0,arc:360,trigger:"\
fire"}]}},Sg={gun:{weapon:{ammunition:"shell",barrel:28,barrels:1,spacing:0,cooldown:.7}},shell:{}},_r=[{x:1370,y:1030,heading:-2.5,traits:jr},{x:1350,y:1140,heading:-2.3,
traits:jr},{x:1465,y:1010,heading:-2.6,traits:jr}];function Og(){let t=On/gm,e=Uint8Array.from({length:t*t},(n,o)=>{let i=o%t,r=Math.floor(o/t);return ze(.25,1,
be((i+r)/24,(r-i)/24+3)*.75+be(i/8,r/8)*.25)*170});return new Et(On,On,gm,e)}function Eg(){let t=ie(3,5);return Array.from({length:900},(e,n)=>{let o={circles:[
{radius:10+t()*9}],height:34},i={look:{shape:n%6?"tree":"rock"},body:o,opaque:{}};return{x:t()*On,y:t()*On,heading:t()*x,traits:i}}).filter(e=>be(e.x/170,e.y/170)>
.45&&_r.every(n=>$(n,e)>80))}function ym(t,e){let n={...Sg,...e},o=_e(t.canvas,{alpha:!1}),i=Og(),r=Eg(),s=new Tt(ui,i,r),a=new en(i,r);t.fit(),t.x=On/2,t.y=On/
2;let l=new Xt(s,t),d=Object.values(e).filter(u=>u.controls),c=d.filter(u=>u.tracks),f=c.length>0?c:d,h=f===c||f.length===0;for(let u of h?_r:[])for(let v=0;v<260;v+=
4.5)l.trackMarks({...u,...B(u,u.heading,-v,(v/50)**2)});s.draw(o,t,0),a.update(_r,[],1),a.draw(o);let p=new on(t.scale,n);for(let[u,v]of _r.entries()){let D={...v,
traits:f[u%f.length]??jr},A=nt(D.traits,n).map(I=>({mount:I,bearing:v.heading+(u-1)*.5}));co(o,D),p.draw(o,D,{team:De,guns:A})}}var Lg={...pr,KeyQ:"strafe_left",KeyE:"strafe_right",Space:"brake",Mouse0:"fire",Mouse1:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"};function bm({battle:t,input:e,
sound:n},{orders:o,builder:i,abilities:r},s){let a=f=>{f&&n.play({wave:"triangle",frequency:[660,880],seconds:.07,volume:.12})},l=()=>{i.offer=void 0},d={Mouse2:()=>a(
o.attackOrMove(e.pointer)),Minimap2:()=>a(o.move(e.pointer)),Minimap0:()=>t.controls.command("beacon",{...t.terrain.nearest(e.pointer)}),KeyG:()=>t.controls.command(
"beacon",{...t.terrain.nearest(e.pointer)}),KeyR:()=>t.controls.command("reload"),KeyX:()=>a(o.stop()),KeyZ:()=>a(o.dismiss()),KeyC:()=>a(o.driveAnother()),KeyV:()=>s.
vehiclePicker.toggle(),KeyH:()=>s.help.toggle(),Escape:()=>o.select()},c={Mouse0:()=>i.place(e.pointer),Mouse2:l,Escape:l,WheelUp:()=>i.rotate(-1),WheelDown:()=>i.
rotate(1)};return{held:{...Lg,...r.held},actionFor(f){if(r.has(f))return r.actionFor(f,e.pointer);let h=s.vehiclePicker.isOpen||i.offer!==void 0?void 0:s.arsenal.
actionFor(f);if(h)return h;let p=/^Digit([1-9])$/.exec(f)?.[1];return p?()=>s.vehiclePicker.isOpen?s.vehiclePicker.choose(+p-1):i.toggle(+p-1):i.offer!==void 0&&
f in c?c[f]:f==="Mouse0"&&e.shift?()=>o.beginDrag(e.pointer):d[f]},release(f){f==="Mouse0"&&o.endDrag(e.pointer)}}}var Bg=new Map([["shotgun",[{wave:"noise",frequency:[7e3,300],seconds:.32,volume:.45},{wave:"square",frequency:[330,150],seconds:.04,volume:.06,delay:.3}]],["la\
ser",[{wave:"sawtooth",frequency:[2200,90],seconds:.35,volume:.18},{wave:"sine",frequency:[900,60],seconds:.4,volume:.25}]],["launcher",[{wave:"noise",frequency:[
700,4200],seconds:.5,volume:.3}]]]),Gr=class{constructor(e){this.sound=e}sound;shot(e,n){let o=Sn(e),i={seconds:(o-1.1)*.13,volume:o*.09},r=Bg.get(e.shape)??[{wave:"\
noise",frequency:[9e3/o,200],...i},{wave:"sine",frequency:[520/o,40],...i}];for(let s of r)this.sound.play(s,n)}charging(e,n){let o=220+e*700;this.sound.play({wave:"\
sine",frequency:[o,o*1.06],seconds:.16,volume:.06+e*.06},n)}blast(e,n){let o=O(e/70);this.sound.play({wave:"noise",frequency:[1800,60],seconds:.1+o*1.3,volume:.1+
o*.6},n),e!==0&&this.sound.play({wave:"sine",frequency:[95,28],seconds:.2+o*.6,volume:o*.7},n)}engine({wheels:e,hover:n,flight:o},i){o?this.sound.hum("square",11+
i/50,.07):n?this.sound.hum("triangle",130+i*.7,.035):this.sound.hum("sawtooth",e?48+i*.4:30+i*.2,.025+i/6e3)}hit(){this.sound.play({wave:"triangle",frequency:[1500,
1300],seconds:.07,volume:.14})}hurt(){this.sound.play({wave:"square",frequency:[190,70],seconds:.16,volume:.12})}empty(){this.sound.play({wave:"square",frequency:[
1400,500],seconds:.03,volume:.1})}cooling(){this.sound.play({wave:"triangle",frequency:[300,220],seconds:.05,volume:.1})}reloaded(){for(let e of[0,.08])this.sound.
play({wave:"square",frequency:[420,150],seconds:.04,volume:.07,delay:e})}placed(){this.sound.play({wave:"sine",frequency:[160,50],seconds:.25,volume:.4})}collected(e){
this.sound.play({wave:"triangle",frequency:[500,1400],seconds:.25,volume:.2},e)}};var Va=t=>new Set(t.trim().split(/\s+/)),an={controls:Va(`
    forward back left right brake strafe_left strafe_right fire alt_fire
    choose place reload select cycle drive move attack stop dismiss beacon use_item drop_item`),events:Va(`
    impact beam destroyed hurt hit killed empty cooling collected picked_up placed place_refused order_refused beacon
    banked`),components:Va(`
    object fog body health controls orders weapons arsenal inventory modifiable teleportable lifetime projectile missile
    pickup explodes phases capture_point spawner builder match score record garrison waves
    chart workshop camp dispenser carrier loot bank`)};var Dg=[..."TBYNUJIKOLP"],Wr=class{constructor(e,n){this.battle=e;this.units=n;let{keys:o,commands:i}=e.scene.schema,r=[...(o??[]).map(a=>({name:a})),...(i??[]).
map(a=>({name:a.name,command:a}))].filter(({name:a})=>!an.controls.has(a)).map(a=>({...a,letter:this.#e(a.name)})),s=new Set(Dg.filter(a=>r.every(l=>l.letter!==
a)));for(let a of r)a.letter||(a.letter=[...a.name.toUpperCase(),...s].find(l=>s.has(l))??"",s.delete(a.letter));this.all=r.filter(({letter:a})=>a)}battle;units;all;get tips(){
return this.all.map(({name:e,letter:n})=>[n,P(e).toLowerCase()])}get held(){return Object.fromEntries(this.all.filter(({command:e})=>!e).map(({name:e,letter:n})=>[
`Key${n}`,e]))}has(e){return this.all.some(({letter:n})=>e===`Key${n}`)}actionFor(e,n){let o=this.all.find(({letter:i})=>e===`Key${i}`)?.command;if(o)return()=>{
let i=this.units().find(({entity:s})=>s.get("controls.driven")),r=(o.fields??[]).map(s=>[s.name,this.#t(s,i,n)]);this.battle.controls.command(o.name,Object.fromEntries(
r),o.list&&i?[i.entity.id]:[])}}#e(e){return this.battle.kinds.map(({traits:o})=>String(o[e]?.key)).find(o=>/^[a-z]$/i.test(o))?.toUpperCase()??""}#t({name:e,unit:n,
min:o=0,per:i},r,s){return e==="x"||e==="y"?this.battle.terrain.nearest(s)[e]:n==="turn"?r?(ke(r,s)/x+1)%1*360:0:e==="unit"?r?.entity.id??0:e!=="target"?Math.max(
0,o)/(i||1):this.units().find(a=>$(a,s)<L(a.traits.body)+8)?.entity.id??0}};function Vr(t,...e){return e.map(n=>t?.[n]).find(n=>typeof n=="number")}var wm=new WeakMap;function vm(t){let e=wm.get(t);if(e)return e;let n=[...t.slots.keys()].
map(o=>({name:o,component:o.replace(/\..*/,""),field:o.replace(/^[^.]*\./,"")})).filter(({component:o,field:i})=>!an.components.has(o)&&!/^(v?[xyz]|heading)$/.test(
i));return wm.set(t,n),n}var km=t=>vm(t).length>0;function Ur(t,e){let n=vm(e.kind).filter(({name:o})=>e.has(o));return n.map(({name:o,component:i,field:r})=>{let s=e.
get(o),a=e.kind.traits[i],l=n.every(v=>v.component!==i||v.name===o),d=P(l?i:`${i} ${r.replaceAll("."," ").replace(/_at$/,"")}`);if(e.kind.slots.get(o)?.field.unit!==
"tick"){let v=Vr(a,r,"max","most","points","capacity"),D=s.toLocaleString("en",{maximumFractionDigits:1});return{component:i,title:d,text:D,fraction:v?O(s/v):void 0,
idle:s===0}}let c=Math.max(0,t.secondsUntil(s)),f=r.startsWith("ready")?Vr(a,"cooldown"):void 0,h=c<10?1:0,p=r.startsWith("ready")?"Ready":"\u2013",u=c>0?`${c.toFixed(
h)} s`:p;return{component:i,title:d,text:u,fraction:f?O(1-c/f):void 0,idle:c===0}})}var Cm="#ffe3a0",Mm=["#ffe3a0","#8fe6ff","#d9b0ff","#a8f5a0","#ffb0c8"],Kr=class{constructor(e,n){this.context=e;this.effects=n;let{kinds:o,scenery:i}=e.battle,
r=o.filter(s=>Sm(s)>0||Tm(s)||km(s));this.#t=new Map(r.map(s=>[s,Sm(s)])),this.#n=i.filter(({kind:s})=>this.#t.has(s)).map(s=>({at:s,kind:s.kind,team:-1})),e.view.
on("event",s=>{xm(s)&&Pm(s)&&this.#r(s)}),e.battle.view.on("event",s=>{xm(s)&&!Pm(s)&&(this.#o=s)})}context;effects;#e=new Jt;#t;#n;#o;drawZones(e){for(let{at:n,
kind:o,team:i}of this.#i()){let r=i>=0?Me(this.context.battle,i):o.traits.look?.color||Cm,s=this.#t.get(o);s&&(w(e,n.x,n.y,s,`${r}22`),fe(e,[10,7],()=>k(e,`${r}\
c0`,1.6))),Tm(o)&&(w(e,n.x,n.y,6,r),k(e,b(r,-.7),1.2),pe(e,P(o.name),{x:n.x,y:n.y-11},b(r,.5)))}}drawLabels(e,n){this.#o&&this.#r(this.#o),this.#o=void 0;for(let{
at:o,kind:i,entity:r}of this.#i()){if(!r||r.get("controls.driven"))continue;let s=Ur(this.context.view,r).filter(({idle:a})=>!a);for(let[a,{title:l,text:d}]of s.
entries())pe(e,`${l} ${d}`,{x:o.x,y:o.y+L(i.traits.body)+12+a*11},"#dfe7ee")}this.#e.draw(e,n)}#i(){let{battle:e,view:n,camera:o}=this.context,i=[...n.entities.
values()].flatMap(r=>{let s=this.#t.has(r.kind)&&Fo(n,r,e.terrain);return s?[{at:s,kind:r.kind,team:r.team,entity:r}]:[]});return[...this.#n,...i].filter(({at:r,
kind:s})=>o.isVisible(r,60+(this.#t.get(s)??0)))}#r({name:e,values:{x:n,y:o,radius:i=36,...r}}){let{battle:s,sound:a}=this.context,l=[...e].reduce((u,v)=>Ie(u*2**
24,v.charCodeAt(0)),0),d=Mm[Math.floor(l*Mm.length)]??Cm,c=260+l*420,f=Object.entries(r).map(([u,v])=>u==="seat"&&v>=0?xe(s,v):u==="team"&&v>=0?pt(s,v):`${P(u).
toLowerCase()} ${Math.round(v)}`),h=[P(e),...f].join(" \xB7 "),p=n===void 0||o===void 0?void 0:{x:n,y:o};if(a.play({wave:"triangle",frequency:[c*1.5,c],seconds:.2,
volume:.25},p),!p){Ee(h);return}for(let u of[1,.7])this.effects.emit(p,{form:"wave",color:d,seconds:.6,size:[8,i*u]});this.effects.burst(p,10,i*4,{form:"light",
color:d,seconds:.6,size:[4,1]}),this.#e.add(p,h,d)}},xm=({name:t})=>!an.events.has(t),Pm=({values:t})=>"x"in t&&"y"in t;function Tm({traits:t,placedBy:e}){return!t.
body&&!t.shot&&(e?!an.components.has(e):!!t.look)}function Sm({traits:t}){let e=t.controls?[]:Object.entries(t).filter(([n])=>!an.components.has(n));return Math.
max(0,...e.map(([,n])=>Vr(n,"radius","reach")??0))}var Om=["","Not on offer","Not enough funds","No more may stand","Too soon after the last","Too near the edge","Out of reach","Something is in the way","The bat\
tle is full"],Ua=ge(15),Yr=class{constructor(e,n,o,i){this.battle=e;this.view=n;this.scenery=o;this.units=i;e.view.on("event",({name:r})=>{r==="placed"&&(this.offer=
void 0)})}battle;view;scenery;units;offer;#e=0;get treasury(){return this.view.having("builder.funds")[0]}get offers(){return this.treasury?.kind.traits.builder?.
offers??[]}get full(){let{treasury:e}=this,n=e?.kind.traits.builder;return!n?.replace&&(e?.get("builder.standing")??0)>=(n?.limit??0)}get reach(){return this.treasury?.
kind.traits.builder?.reach??0}get anchors(){let{team:e,seat:n}=this.battle,o=this.treasury?.kind.traits.builder?.shared_reach;return this.units().filter(({entity:i})=>o?
i.team===e:i.seat===n)}toggle(e){this.offer=e===this.offer||!this.offers[e]?void 0:e,this.#e=0}rotate(e){this.#e+=e*Ua}siteAt(e){let n=this.battle.catalog[this.
offers[this.offer??-1]?.kind??""],o=this.units().find(({entity:r})=>r.get("controls.driven")),i=Math.round((o?ke(o,e):0)/Ua)*Ua+this.#e;return n&&{...this.battle.
terrain.nearest(e),heading:i,traits:n}}placementError(e){let{treasury:n,reach:o}=this,{width:i,height:r}=this.battle.terrain,s=L(e.traits.body),a=l=>!l.traits.flight&&
$d(e,l);return n?n.get("builder.funds")<(this.offers[this.offer??-1]?.cost??0)?"Not enough funds":this.full?"No more may stand":Math.min(e.x,e.y,i-e.x,r-e.y)<s?
"Too near the edge":o>0&&this.anchors.every(l=>$(l,e)>o)?"Out of reach":this.scenery.some(a)||this.units().some(a)?"Something is in the way":"":"Not on offer"}place(e){
let n=this.siteAt(e),{offer:o}=this;if(!n||o===void 0)return;let i=(Math.round(n.heading/x*360)%360+360)%360;this.battle.controls.command("place",{offer:o,x:n.x,
y:n.y,heading:i})}};var Ag=["free","moving","attacking","holding"],yi=t=>Ag[t.get("orders.task")],Lm=["","That unit is gone","That unit takes no such order","There is no unit to or\
der","The target is lost","That cannot be attacked"],gi="#8cf09a",qg="#ff6a4d",Jr=8,Rg=60,Qr=class{constructor(e,n){this.battle=e;this.units=n}battle;units;#e=new Set;#t;get own(){
return this.units().filter(({entity:e,traits:n})=>n.orders&&e.seat===this.battle.seat)}get selected(){return this.own.filter(({entity:e})=>this.#e.has(e))}get recipients(){
let{own:e,selected:n}=this,o=e.filter(({entity:i})=>!i.get("controls.driven"));return[n,o].find(i=>i.length>0)??e}select(...e){this.#e=new Set(e)}beginDrag(e){this.#t=
e}endDrag(e){let n=this.#t;if(!n)return;this.#t=void 0;let o=(s,a,l)=>l>=Math.min(s,a)-Jr&&l<=Math.max(s,a)+Jr,i=this.own.filter(({x:s,y:a})=>o(n.x,e.x,s)&&o(n.
y,e.y,a)),r=$(n,e)<Jr?Em(e,this.own).slice(0,1):i;this.select(...r.map(({entity:s})=>s))}attackOrMove(e){let n=this.units().filter(({entity:i,traits:r})=>r.health&&
i.team>=0&&i.team!==this.battle.team),[o]=Em(e,n);return o?this.#n("attack",{target:o.entity.id}):this.move(e)}move(e){let{x:n,y:o}=this.battle.terrain.nearest(
e);return this.#n("move",{x:n,y:o})}stop(){return this.#n("stop")}dismiss(){return this.#n("dismiss")}driveAnother(){let{own:e,selected:n}=this,o=e.findIndex(({
entity:r})=>r.get("controls.driven")),i=n.find(r=>r!==e[o])??e[(o+1)%e.length];return this.select(),i!==void 0&&this.battle.controls.command("drive",{unit:i.entity.
id})}draw(e,n){for(let r of this.own){let{entity:s,traits:a}=r,l=L(a.body)+5;this.#e.has(s)?W(e,r,l,gi,1.8):s.get("controls.driven")||fe(e,[3,4],()=>W(e,r,l,gi,
1.1));let d=yi(s);if(d!=="moving"&&d!=="attacking")continue;let c=this.units().find(p=>d==="attacking"&&p.entity.id===s.get("orders.target")),f=c??{x:s.get("ord\
ers.x"),y:s.get("orders.y")},h=d==="moving"?gi:qg;F(e,.6,()=>fe(e,[6,5],()=>H(e,r,f,h,1.2))),W(e,f,c?L(c.traits.body)+6:7,h,1.8)}if(!this.#t)return;let{x:o,y:i}=this.#t;
y(e,(o+n.x)/2,(i+n.y)/2,Math.abs(n.x-o),Math.abs(n.y-i),`${gi}24`),k(e,gi,1)}#n(e,n={}){let o=this.recipients.slice(0,Rg).map(({entity:i})=>i.id);return o.length>
0&&this.battle.controls.command(e,n,o)}};function Em(t,e){return e.filter(n=>$(t,n)<L(n.traits.body)+Jr).sort((n,o)=>$(t,n)-$(t,o))}function Zr(t,e){let n=o=>o<0?"#e6e2d4":Me(t,o);return e.having("capture_point.x").map(o=>{let i=s=>o.get(`capture_point.${s}`),r=i("progress")*t.scene.tick_ms/
1e3;return{x:i("x"),y:i("y"),radius:i("radius"),holder:i("holder"),color:n(i("holder")),takerColor:n(i("taker")),progress:O(r/(o.kind.traits.capture_point?.takes??
1))}})}var Bm=3,$g=16,Ig=24;function Dm(t,e,{mount:n,bearing:o},i,r){let{weapon:s,ammunition:a}=n,l={...Ot(e,n),z:kn(e,t)},d=O($(l,i),$g,s.range),c=B(l,o,d),f=s.high_arc?
void 0:r.find(Je=>Fg(c,Je,d,n)),h=f?kn(f,t)-kt(f.traits.body)/2:t.heightAt(c.x,c.y)+s.aim_above,{speed:p=1,gravity:u=0}=a.projectile??{},v=zg(p,u,d,h-l.z,s.high_arc),
D=O(v,-ge(s.depression),ge(s.elevation)),A=(Je,{x:fn,y:Do})=>a.missile?t.heightAt(fn,Do)+a.missile.altitude:l.z+Je*Math.tan(D)-u*(Je/(p*Math.cos(D)))**2/2,I=s.range*
(a.missile?1:Math.cos(D)),ue=a.projectile?s.range*3:I,ct=r.filter(Je=>Math.abs(B(E,-o,Je.x-l.x,Je.y-l.y).y)<L(Je.traits.body)),Ft=[l],Nt=l,Qs;for(let Je=Bm;Je<=
ue&&!Qs;Je+=Bm){let fn=B(l,o,Je),Do={...fn,z:A(Je,fn)},Il=t.heightAt(fn.x,fn.y);if(Nt={...fn,z:Math.max(Do.z,Il)},Ft.push(Nt),Qs=ct.find(Ih=>Ng(Ih,Do,t)),Do.z<=
Il)break}return{path:Ft,end:Nt,aimPoint:c,scatter:s.scatter*d/s.range,struck:Qs}}function zg(t,e,n,o,i){if(e===0)return Math.atan2(o,n);let r=Math.sqrt(Math.max(
0,t**4-e*(e*n*n+2*o*t*t)));return Math.atan2(t*t+(i?r:-r),e*n)}function Fg(t,e,n,{ammunition:o}){if(!e.course)return!1;let i=n/(o.projectile?.speed??o.missile?.
speed??Number.POSITIVE_INFINITY),r=B(E,-ke(E,e.course),t.x-e.x,t.y-e.y),s=r.x-O(r.x,0,$(E,e.course)*i);return Math.hypot(s,r.y)-L(e.traits.body)<Ig}function Ng(t,e,n){
if(!Vt(t,e))return!1;let o=kn(t,n)-e.z;return o>=0&&(vn(t.traits)===0||o<=kt(t.traits.body))}var Hg=[{seconds:.11,opacity:.18,width:.7},{seconds:.06,opacity:.4,width:1},{seconds:.022,opacity:1,width:1.3}],jg=[[1,0],[.55,.5],[-.55,.5],[-1,1.1]],Am=({kind:t})=>O(
1.2+(t.traits.explodes?.radius??0)/50,1,2.6);function Ka({x:t,y:e,z:n},o){return{x:t,y:e-(n-o.heightAt(t,e))*.4}}var Xr=class{constructor(e,n,o){this.battle=e;this.
view=n;this.effects=o;this.#e=new Set(e.kinds.flatMap(({traits:{weapon:i}})=>i?.high_arc?i.ammunition:[]))}battle;view;effects;#e;draw(e,n){e.lineCap="round";for(let o of this.
view.having("projectile.x"))this.#t(e,o,n);for(let o of this.view.having("missile.x")){let i={x:o.get("missile.x"),y:o.get("missile.y")};qm(e,i,o.get("missile.l\
ift"),2.4),this.#o(e,o,i,ge(o.get("missile.heading")),n)}e.lineCap="butt"}#t(e,n,o){let{view:i}=this,{terrain:r}=this.battle,{traits:s,name:a}=n.kind,l=mt(i,n),
d=l.z-r.heightAt(l.x,l.y);if(d<0)return;let c=this.#e.has(a),f=u=>c?Ka(u,r):u,h=f(l);if(qm(e,l,c?0:d,Am(n)+.6),c&&this.#n(e,n),s.look?.shape==="missile"){this.#o(
e,n,h,Math.atan2(n.get("projectile.vy"),n.get("projectile.vx")),o);return}let p=Am(n)*(1+Math.min(d,400)/400);s.explodes&&Math.random()<o*40&&this.effects.shellSmoke(
h,p);for(let{seconds:u,opacity:v,width:D}of Hg)e.globalAlpha=v,H(e,f(mt(i,n,u)),h,Tn(s),p*D);e.globalAlpha=.45,K(e,h,p*4,Tn(s)),e.globalAlpha=1,w(e,h.x,h.y,p*.75,
"#fffbe8")}#n(e,n){let o=n.kind.traits.explodes?.radius??10,i=ra(this.view,n,this.battle.terrain);i&&F(e,1.2-i.seconds*.6,()=>{w(e,i.x,i.y,o*O(1-i.seconds/1.6),
"#ff5a3028"),W(e,i,o,"#ff6a4db0",1.2)})}#o(e,n,o,i,r){let{missile:s,projectile:a}=n.kind.traits,l=Math.min(40,(s?.speed??a?.speed??0)*r);for(let d=G(0,11);d<l;d+=
11)this.effects.exhaust(B(o,i,-7-d));H(e,o,B(o,i,-G(11,17)),"#ffb338",2.4),F(e,.7,()=>K(e,B(o,i,-7),8,Tn(n.kind.traits))),q(e,o,i,()=>{Y(e,Be(6,3,jg),"#eef0ec"),
k(e,"#0d1218",.6)})}};function qm(t,e,n,o){w(t,e.x+n*Zt.x,e.y+n*Zt.y,o,Pt)}var Rm=1,$m=.22,_g="#ffffffe0",Ya="#ffc857",Gg="#ff6a4d",es=class{constructor(e,n,o){this.battle=e;this.view=n;this.scenery=o;n.on("event",({name:i})=>{i==="hit"&&
(this.#t=0)})}battle;view;scenery;#e=new WeakMap;#t=$m;turnTurrets(e,n,o){this.#t+=o;for(let i of e.guns){let{facing:r,arc:s,weapon:a}=i.mount,l=ge(a.traverse),
d=e.heading+r,c=this.#e.get(i)??i.bearing,f=ke(Ot(e,i.mount),n),h=v=>O(_t(d,v),-s/2,s/2),p=s<x?h(f)-h(c):_t(c,f),u=d+h(c)+O(p,-l*o,l*o);i.bearing+=O(_t(i.bearing,
u),-l*Rm,l*Rm),this.#e.set(i,i.bearing)}}draw(e,n,o,i){let[r]=n.guns;if(!r)return;let s=i.flatMap(I=>I===n?[]:[this.#n(I)]),a=[...this.scenery,...s],l=Dm(this.battle.
terrain,n,r,o,a),{end:d,aimPoint:c,struck:f}=l,p=$(n,d)<$(n,c)-14&&!f?.hostile,u=f?.hostile?Gg:_g;this.#o(e,l,r);let{explodes:v}=r.mount.ammunition;v&&(w(e,d.x,
d.y,v.radius,"#ffffff12"),k(e,"#ffffff48",.8)),p?Im(e,d,0,5,Ya):w(e,d.x,d.y,2,u);let D=zr(this.view,n.entity,r.mount),A=Math.max(9,l.scatter);F(e,p?.5:1,()=>Wg(
e,c,A,D,u,r.mount.color)),this.#t<$m&&Im(e,c,A*.6,A+4,"#ffffff")}#n(e){let{x:n,y:o,heading:i,traits:r,entity:s,velocity:a}=e,l=s.team>=0&&s.team!==this.battle.team;
return{x:n,y:o,heading:i,traits:r,hostile:l,course:l&&r.flight?a:void 0}}#o(e,{path:n},{mount:o}){let{barrel:i,high_arc:r}=o.weapon;e.beginPath();for(let s of r?
n:n.slice(Math.ceil(i/3)+2)){let{x:a,y:l}=r?Ka(s,this.battle.terrain):s;e.lineTo(a,l)}fe(e,[2,7],()=>k(e,"#ffffff90",1.2))}};function Wg(t,e,n,o,i,r){let{state:s,
progress:a}=o;W(t,e,n,"#0b101860",3),s==="charging"?W(t,e,n,a<1?r:"#ffffff",2+a*1.5,a):W(t,e,n,s==="reloading"?Ya:i,1.4,a),s==="reloading"&&pe(t,"Reloading",{x:e.
x,y:e.y+n+12},Ya)}function Im(t,e,n,o,i){for(let[r,s]of[["#0b101890",3.4],[i,1.8]])for(let a=x/8;a<x;a+=x/4)H(t,B(e,a,n),B(e,a,o),r,s)}var Vg=.4,Ug=220,Kg=250,ts=class{constructor(e,n,o){this.effects=o;this.#o=Tn(Object.values(e.catalog).find(wo)??{}),n.on("event",({name:i,values:{x:r=0,y:s=0,heading:a=0,
damage:l=0}})=>{i==="beam"&&this.#t.push({x:r,y:s,heading:ge(a),strength:O(l/Kg)})})}effects;#e=[];#t=[];#n=[];#o;fire(e,n,o){this.#e.push({...e,heading:n,mount:o})}update(e){
for(let n of this.#n)n.age+=e/Vg;this.#n=this.#n.filter(n=>n.age<1);for(let n of this.#t.splice(0)){let o=this.#e.findIndex(l=>Yg(l,n)),[i]=o<0?[]:this.#e.splice(
o,1),r=i?Math.min(i.mount.weapon.barrel,$(i,n)):-Ug,s=B(i??n,n.heading,r),a=i?.mount.color??this.#o;this.#n.push({from:s,to:n,ends:[i?1:0,1],color:a,strength:n.
strength,age:0}),this.effects.beamImpact(n,a,n.strength)}for(let{heading:n,mount:o,...i}of this.#e.splice(0)){let r=B(i,n,o.weapon.barrel),s=B(i,n,o.weapon.range);
this.#n.push({from:r,to:s,ends:[1,0],color:o.color,strength:.5,age:0})}}draw(e){e.save(),e.lineCap="round";for(let{from:n,to:o,ends:i,color:r,strength:s,age:a}of this.#n)
for(let[l,d,c]of[[r,4.5,.25],[r,2,.8],["#ffffff",.8,1]]){let f=e.createLinearGradient(n.x,n.y,o.x,o.y);for(let[h,p]of i.entries())f.addColorStop(h,p?l:`${l}00`);
e.strokeStyle=f,e.globalAlpha=c*(1-a),e.lineWidth=d*(1+s*2)*(1-a*.6),e.beginPath(),e.lineTo(n.x,n.y),e.lineTo(o.x,o.y),e.stroke()}e.restore()}};function Yg(t,e){
let n=$(t,e);return n<30||Math.abs(_t(ke(t,e),e.heading))<.05+20/n}var zm=.25,ns=(t,{index:e})=>t.get(`weapons.${e}.shots`),os=class{constructor(e,n){this.battle=e;n.on("create",o=>{o.has("body.x")&&this.all.push(this.#e(o))}),
n.on("tick",()=>{n.cut&&this.#t()}),n.on("remove",o=>{let i=this.all.find(r=>r.entity===o);i&&(o.remembered||this.fading.set(i,1),this.all=this.all.filter(r=>r!==
i))})}battle;all=[];fading=new Map;get own(){return this.all.find(({entity:e})=>e.get("controls.driven"))}move(e){for(let[n,o]of this.fading)o>e/zm?this.fading.
set(n,o-e/zm):this.fading.delete(n);for(let n of this.all){let{entity:o}=n,i=et(o),r=i.x-n.x,s=i.y-n.y,a=(l,d)=>e>0?oe(l,d/e,Fe(8,e)):l;n.velocity={x:a(n.velocity.
x,r),y:a(n.velocity.y,s)},n.driven+=n.traits.hover?e*40:r*Math.cos(i.heading)+s*Math.sin(i.heading),n.sinceTrackMark+=$(n,i)+Math.abs(_t(n.heading,i.heading))*10,
o.remembered||(n.age+=e);for(let l of n.guns)l.bearing=ge(o.get(`weapons.${l.mount.index}.bearing`));n.team=o.team<0?void 0:Me(this.battle,o.team),Object.assign(
n,i)}}#e(e){let n=nt(e.kind.traits,this.battle.catalog).map(i=>({mount:i,bearing:0,recoil:0,charged:0,shots:ns(e,i)})),o={velocity:E,driven:0,age:0,secondsSinceHurt:Number.
POSITIVE_INFINITY,sinceTrackMark:0};return{...et(e),...o,entity:e,guns:n,team:void 0,health:Ge(e)}}#t(){this.fading.clear();for(let e of this.all){Object.assign(
e,et(e.entity),{health:Ge(e.entity)});for(let n of e.guns)n.shots=ns(e.entity,n.mount)}}};var Fm=4.5,Nm=.1,is=class{constructor(e,n,o,i){this.camera=e;this.effects=n;this.beams=o;this.sounds=i}camera;effects;beams;sounds;#e=new WeakSet;animate(e,n,o){
let{entity:i,traits:r}=e,s=Ge(i),a=!i.remembered&&!this.#e.has(e);i.remembered?this.#e.add(e):this.#e.delete(e),e.secondsSinceHurt=a&&s<e.health?0:e.secondsSinceHurt+
o,e.health=s;for(let c of e.guns){let f=ns(i,c.mount);c.recoil*=1-Fe(9,o),a&&f!==c.shots&&this.#n(e,c,n),c.shots=f,this.#t(e,c,o)}if(!a||!e.team)return;let l=c=>Math.
random()<o*c,d=$(E,e.velocity);s<.4&&l(9)&&this.effects.smoulder(B(e,e.heading,-10)),(r.tracks||r.wheels)&&e.sinceTrackMark>=Fm&&this.effects.trackMarks(e),r.hover&&
l(4+d/12)&&this.effects.downwash(e,L(r.body)*.8),e.sinceTrackMark%=Fm,n&&this.sounds.engine(r,d)}onEvent({name:e,values:n},o){let{effects:i,sounds:r,camera:s}=this,
{x:a=0,y:l=0,radius:d=0,size:c=0,on:f=0,amount:h=0}=n,p={x:a,y:l},u=v=>{r.blast(v,p),s.shake(v/12*(1-$(p,o)/350))};switch(e){case"impact":d>0?i.explosion(p,Math.
max(14,d*.8)):i.ricochet(p,f>0),u(d);break;case"destroyed":i.wreck(p,O(c,14,60)),u(O(c,14,60)*2);break;case"collected":i.sparkle(p,"#6fe88a"),r.collected(p);break;case"\
placed":i.sparkle(p,"#ffe3a0"),r.placed();break;case"hurt":s.shake(1+h/40),r.hurt();break;case"hit":case"empty":case"cooling":r[e]();break}}#t(e,n,o){let{index:i,
weapon:r}=n.mount,s=n.charged;n.charged=e.entity.get(`weapons.${i}.charging`)&&!e.entity.remembered?s+o:0,Math.floor(n.charged/Nm)>Math.floor(s/Nm)&&n.charged<r.
charge&&this.sounds.charging(n.charged/r.charge,e)}#n(e,n,o){let{mount:i,bearing:r}=n,{barrel:s,barrels:a,spacing:l}=i.weapon,d=Sn(i),c=Ot(e,i),f=(n.shots%a-(a-
1)/2)*l,h=B(c,r,s,f);n.recoil=d*1.2,wo(i.ammunition)?this.beams.fire(c,r,i):i.shape==="launcher"?this.effects.backblast(B(c,r,-s/2,f),r):this.effects.muzzleFlash(
h,r,d),this.sounds.shot(i,h),o&&this.camera.shake(d-1.3)}};var rs="#ffb347",Hm=["#8f97a3","#b5703c","#6d7480"];function jm(t,e,n){let o=ie(e.x,e.y);F(t,.5+Math.sin(n*3)*.15,()=>K(t,e,30,rs));for(let i of[...Hm,...Hm]){let r={
x:e.x+(o()-.5)*18,y:e.y+(o()-.5)*18};q(t,r,o()*x,()=>{y(t,0,0,13,7,i,1),k(t,j,.8)})}w(t,e.x,e.y,4,rs),k(t,j,.8)}function _m(t,e,n){for(let o of n){let i=o.traits.
bank?.radius;i&&o.entity.team===e.team&&(fe(t,[4,10],()=>W(t,o,i,rs,2)),pe(t,"Bank salvage here",{x:o.x,y:o.y+62},rs))}}function Gm(t,e,n){let{radius:o,color:i,takerColor:r,progress:s}=e;w(t,e.x,e.y,o,`${i}1c`),fe(t,[10,7],()=>k(t,`${i}c0`,1.6)),s>0&&W(t,e,o-5,r,4,s),q(t,e,0,()=>{
H(t,E,{x:14,y:12},Pt,2),w(t,0,0,4,"#9a9d98"),k(t,j,.8);let a=l=>[0,1,2,3,4].map(d=>({x:d*5,y:l+Math.sin(d-n*6)*d*.5}));Y(t,[...a(-30),...a(-18).reverse()],i),k(
t,j,.8),H(t,E,{x:0,y:-31},j,1.8)})}function Wm(t,e,n){for(let o of e.having("pickup.x")){let i={x:o.get("pickup.x"),y:o.get("pickup.y")},{shape:r,color:s}=o.kind.
traits.look??{};if(r==="salvage"){jm(t,i,n);continue}let a=s||"#3fc463";F(t,.45+Math.sin(n*4)*.15,()=>K(t,i,22,a)),q(t,i,Math.sin(n*2)*.15,()=>{y(t,0,0,16,14,"#\
f2f4ee",2.5),k(t,j,.9),y(t,0,0,10,3.4,a),r==="repair_kit"&&y(t,0,0,3.4,10,a)})}}var Jg="#a9bfd690",ss=class{constructor(e,n,o){this.battle=e;this.camera=n;this.units=o}battle;camera;units;#e;drawGrounded(e){let n=this.#i().filter(({traits:r})=>!r.
flight);for(let r of n)r.entity.remembered||co(e,r);let{own:o,fading:i}=this.units;o&&W(e,o,L(o.traits.body)+4,"#ffffff50",1);for(let[r,s]of i)F(e,s,()=>this.#n.
draw(e,r,r));for(let r of n)this.#t(e,r);for(let r of this.#o()){let s=vn(r.traits),a={x:r.x+s*Zt.x,y:r.y+s*Zt.y};this.#n.drawShadow(e,{...r,...a})}}drawAircraft(e){
for(let n of this.#o())this.#t(e,n)}drawPreview(e,n,o){let i=nt(n.traits,this.battle.catalog).map(r=>({mount:r,bearing:n.heading}));F(e,.85,()=>this.#n.draw(e,n,
{team:De,guns:i,tint:o}))}drawLabels(e){let{battle:n}=this;for(let{entity:o,x:i,y:r,health:s,secondsSinceHurt:a,traits:l,team:d="#e6dfc8"}of this.#i()){if(o.remembered||
o.team<0&&a>1.5)continue;let c=L(l.body),f=r-c-8,h=O(c*1.3,28,70),p=!l.orders&&o.team>=0;if(l.health&&!(p&&s===1)&&(y(e,i,f,h+2,4.4,"#0b1018d0",2),y(e,i-h/2*(1-
s),f,h*s,2.4,d,1)),o.seat<0||l.controls?.escort)continue;let u=n.roster.has(o.seat)?"#ffffff":b(d,.45);pe(e,xe(n,o.seat),{x:i,y:f-5},u,90)}}#t(e,n){n.entity.remembered?
F(e,.55,()=>this.#n.draw(e,n,{...n,tint:Jg})):this.#n.draw(e,n,{...n,flash:O(.4-n.secondsSinceHurt*5)});for(let{mount:o,bearing:i,charged:r}of n.guns){if(r===0)
continue;let s=B(Ot(n,o),i,o.weapon.barrel),a=3+O(r/o.weapon.charge)*8;K(e,s,a*G(1.2,1.5),o.color),K(e,s,a*.6,"#ffffff")}}get#n(){let{scale:e}=this.camera;return this.#e?.
scale!==e&&(this.#e={scale:e,sprites:new on(e,this.battle.catalog)}),this.#e.sprites}#o(){return this.#i().filter(({traits:e})=>e.flight)}#i(){return this.units.
all.filter(e=>this.camera.isVisible(e,L(e.traits.body)+48))}};var Qg=.07,as=class{constructor(e,n){this.context=e;let{battle:o,view:i,camera:r,sound:s}=e,{terrain:a}=o,l=o.scenery.map(Zn);this.#t=o,this.#n=i,this.units=new os(
o,i),this.orders=new Qr(o,()=>this.units.all),this.builder=new Yr(o,i,l,()=>this.units.all),this.#o=_e(r.canvas,{alpha:!1}),this.#i=new Tt(ui,a,l),this.#r=new en(
a,l),this.#s=new ho(o.scene.map,i),this.#l=new Xt(this.#i,r),this.abilities=new Wr(o,()=>this.units.all),this.#e=new Kr(e,this.#l),this.#a=new po(i),this.#d=new ts(
o,i,this.#l),this.#m=new Xr(o,i,this.#l),this.#f=new is(r,this.#l,this.#d,n),this.#c=new ss(o,r,this.units),this.#h=new es(o,i,l),this.#p=new uo(g("minimap"),ui,
a,l),this.#u=new fo(o),i.on("event",d=>{if(this.#f.onEvent(d,this.#u.at),d.name!=="beacon")return;let{seat:c=-1,x:f=0,y:h=0}=d.values;this.#a.addBeacon(c,{x:f,y:h}),
s.chime(880,1320)})}context;units;orders;builder;abilities;#e;#t;#n;#o;#i;#r;#s;#l;#a;#d;#m;#f;#c;#h;#p;#u;#y=0;#g=0;update(e){let{camera:n,sound:o,input:i}=this.
context;this.#y+=e,this.units.move(e);let{own:r,all:s}=this.units;this.#u.update(r,s),o.listener=this.#u.at;let a=O((r?.guns[0]?.mount.weapon.range??0)/1300,.25,
.5);n.follow(this.#u.at,i.pointer,a,this.#t.terrain,e),r&&this.#b(r)&&this.#h.turnTurrets(r,i.pointer,e),this.#l.particles.update(e);for(let d of s)this.#f.animate(
d,d===r,e);this.#d.update(e);let l=s.filter(({entity:d,traits:c})=>c.sight&&d.team===this.#t.team);Ce(this.#t)||this.#r.update(l,s,e),this.#a.update(e)}draw(e){
let{camera:n,input:o}=this.context,{own:i,all:r}=this.units,s=this.#o,a=Zr(this.#t,this.#n);this.#i.draw(s,n,e),this.#r.draw(s);for(let d of a)n.isVisible(d,d.radius)&&
Gm(s,d,this.#y);this.#e.drawZones(s),Sc(s,this.#t,n,this.#y),_m(s,this.#t,r),this.#a.draw(s),Wm(s,this.#n,this.#y),this.orders.draw(s,o.pointer),this.#c.drawGrounded(
s),this.#l.particles.draw(s),this.#m.draw(s,e),this.#d.draw(s),this.#c.drawAircraft(s),this.#c.drawLabels(s),Oc(s,this.#t,n),this.#e.drawLabels(s,e);let l=r.filter(
({entity:d,traits:c})=>(c.orders||c.walker)&&!Ce(this.#t)&&d.team!==this.#t.team);this.#a.drawEdgeArrows(s,n,l),this.builder.offer!==void 0?this.#v(s,o.pointer):
i&&this.#b(i)&&!o.shift&&this.#h.draw(s,i,o.pointer,r),!(this.#y<this.#g)&&(this.#g=this.#y+Qg,this.#p.draw({crowds:this.#t.view.crowds,camera:n,fog:this.#r,exploration:this.#s,
signals:this.#a,units:r,own:i,outposts:a,gates:this.#t.zone?.gates??[]}))}#b(e){return this.#t.watched?!1:yi(e.entity)==="free"||this.context.input.held.some(n=>n!==
"scoreboard")}#v(e,n){let{builder:o}=this,i=o.siteAt(n);if(!i)return;e.beginPath();for(let{x:a,y:l}of o.anchors)e.moveTo(a+o.reach,l),e.arc(a,l,o.reach,0,x);e.fillStyle=
"#9fdcff24",e.fill();let r=o.placementError(i),s=nt(i.traits,this.#t.catalog)[0]?.weapon.range??i.traits.sight?.range;s&&fe(e,[8,8],()=>W(e,i,s,"#ffffff80",1.2)),
this.#c.drawPreview(e,i,r?"#ff4a30a0":"#8cf09a60"),pe(e,r,{x:i.x,y:i.y+L(i.traits.body)+14},"#ffb4a4")}};var ls=class{constructor(e,n,o){this.battle=e;this.view=n;this.abilities=o}battle;view;abilities;element=m("div","vitals gauges panel");#e=[];update(){let n=[...this.
view.entities.values()].filter(o=>this.#t(o)).flatMap(o=>Ur(this.view,o));this.element.hidden=n.length===0,n.length!==this.#e.length&&(this.#e=n.map(()=>[m("spa\
n","caption"),m("b",""),m("div","bar")]),this.element.replaceChildren(...this.#e.flat()));for(let[o,[i,r,s]]of this.#e.entries()){let{component:a,title:l="",text:d="",
fraction:c}=n[o]??{},f=this.abilities.all.find(({name:h})=>h===a)?.letter;M(i,f?`${l} (${f})`:l),M(r,d),se(s,c??0),s.hidden=c===void 0}}#t(e){return e.kind.placedBy?
e.get("controls.driven")!==0:e.seat>=0?e.seat===this.battle.seat:e.team<0||e.team===this.battle.team}};function ds(t,e,n,o){let i=S("card",o,m("kbd","",t<9?String(t+1):""),e,P(n));return i.dataset.kind=n,i}var cs=class{constructor(e,n){this.battle=e;this.builder=n}battle;builder;element=m("div","shop panel");#e=m("b","");#t=m("span","");#n=[];update(e){let{treasury:n,
offers:o,offer:i,full:r}=this.builder;if(this.element.hidden=!e||o.length===0,!n||this.element.hidden)return;this.#n.length===0&&this.#o();let s=n.get("builder.\
funds"),a=n.get("builder.standing"),l=n.kind.traits.builder?.limit??0;M(this.#e,String(s)),M(this.#t,`${a} of ${l} built`);for(let[d,c]of this.#n.entries())c.ariaPressed!==
String(d===i)&&(c.ariaPressed=String(d===i)),c.classList.toggle("dear",s<(o[d]?.cost??0)||r)}#o(){this.#n=this.builder.offers.map(({kind:n,cost:o},i)=>{let r=ds(
i,vo(n,this.battle.catalog),n,()=>this.builder.toggle(i));return r.append(m("b","cost",String(o))),r});let e=m("div","purse",m("span","caption","Funds"),this.#e,
this.#t);this.element.append(e,m("div","cards",...this.#n))}};var ms=class{constructor(e){this.orders=e}orders;element=m("div","squad");#e=[];update(){let{own:e,selected:n}=this.orders,o=e.some(({entity:i})=>!i.get("contro\
ls.driven"))?e:[];(o.length!==this.#e.length||o.some((i,r)=>i!==this.#e[r]?.unit))&&this.#t(o);for(let{unit:i,row:r,task:s,bar:a}of this.#e){let l=yi(i.entity)??
"",d=i.entity.get("controls.driven")?"you":"on its own";M(s,l==="free"?d:l),se(a,Ge(i.entity)),r.classList.toggle("selected",n.includes(i))}}#t(e){this.#e=e.map(
n=>{let o=m("span",""),i=m("div","bar"),r=S("panel",()=>this.orders.select(n.entity),P(n.entity.kind.name),o,i);return{unit:n,row:r,task:o,bar:i}}),this.element.
replaceChildren(...this.#e.map(({row:n})=>n))}};var Vm=({units:t})=>t.own?.guns[0]?.mount.weapon.charge,hs=t=>(e,{kinds:n})=>n.some(({traits:o})=>o.controls&&o[t]),Ja=hs("walker"),Um=hs("weapons"),Km=hs("arse\
nal"),Zg=hs("orders"),fs=({orders:t})=>t.own.length>1,En=({builder:t})=>t.offer!==void 0,Xg=[["W A S D","drive",(...t)=>!Ja(...t)],["W A S D","walk",Ja],["Q E",
"slide sideways",({units:t})=>t.own?.traits.hover?.strafe],["Space","brake",(...t)=>!Ja(...t)],["Click","fire",(t,e)=>(Um(t,e)||Km(t,e))&&!Vm(t)&&!En(t)],["Digi\
ts, wheel","choose a weapon",Km],["Hold click","charge, release to fire",t=>Vm(t)&&!En(t)],["F","second weapon",({units:t})=>t.own?.guns.some(({mount:e})=>e.trigger===
"alt_fire")],["R","reload",Um],["Right click","order: move or attack",(t,e)=>Zg(t,e)&&!En(t)],["X","order: stop",fs],["Z","order: as you were",fs],["Shift drag",
"select units",fs],["C","drive another unit",fs],["Digits","build",t=>t.builder.offers.length>0&&!En(t)],["Click","place",En],["Wheel","turn it",En],["Esc","put\
 it back",En],["V","change vehicle",(t,{kinds:e})=>e.some(({traits:n})=>(n.spawner?.units.length??0)>1)],["M","world map",(t,{zone:e})=>e],["G","beacon",(t,{kinds:e})=>e.
some(({traits:n})=>n.beacon)]];function Ym(t,e){let{abilities:n}=e;return[...Xg.filter(([i,,r])=>!n.has(`Key${i}`)&&(!r||r(e,t))).map(([i,r])=>[i,r]),...n.tips]}var Jm={tracks:"Turns on the spot.",wheels:"Fast, but steers only while it rolls.",hover:"Slides sideways.",flight:"Flies over everything.",walker:"Walks in eig\
ht directions."},Qm=t=>Object.keys(Jm).find(e=>t[e]);function e0({weapon:t,ammunition:e}){return t.charge?"hold to charge, release to fire":t.high_arc?"lobs she\
lls over cover":e.missile?"follows the ground and homes":t.burst>1?`${t.burst} shots at a time`:wo(e)?"strikes at once":e.explodes?"explosive shells":"rapid fir\
e"}function t0({weapon:t,ammunition:{shot:e,explodes:n}}){let o=e?.damage??0,i=e?.up_to||(e?.damage??0),r=(t.charge?i:(o+i)/2)+(n?.damage??0),s=Math.ceil(t.magazine/
t.burst);return r*t.magazine/(s*t.charge+(s-1)*t.cooldown+t.reload||1)}function ps(t,e){let n=e[t]??{},o=nt(n,e);return{Armour:n.health?.points??0,Speed:n[Qm(n)??
"tracks"]?.speed??0,Range:o[0]?.weapon.range??0,Firepower:o.reduce((i,r)=>i+t0(r),0)}}function us(t,e,n){let o=n[t]??{},i=e.map(a=>ps(a,n)),r=Qm(o),s=nt(o,n).map(
a=>` ${P(a.name)}: ${e0(a)}.`);return Jn(ps(t,n),i,r?Jm[r]:"",...s)}var gs=class{constructor(e,n){this.battle=e;this.view=n;this.element.hidden=!0}battle;view;element=m("div","garage panel");#e=[];#t=m("div","");#n;#o=!1;get isOpen(){
return!this.element.hidden}toggle(){this.#o=!this.#o}choose(e){!this.#e[e]||this.#e[e].hidden||(this.battle.controls.command("choose",{vehicle:e}),this.#o=!1)}get chosen(){
let[e]=this.view.having("spawner.chosen");return e?.kind.traits.spawner?.units[e.get("spawner.chosen")-1]}update(e){let{catalog:n}=this.battle,o=this.view.having(
"spawner.chosen")[0]?.kind.traits.spawner?.units??[];if(this.element.hidden=o.length<2||!(this.#o||e),!this.isOpen)return;this.#e.length===0&&(this.#e=o.map((s,a)=>ds(
a,vo(s,n),s,()=>this.choose(a))),this.element.append(m("span","caption","Your next vehicle"),m("div","cards",...this.#e),this.#t));let i=this.view.having("spawn\
er.locked")[0]?.get("spawner.locked")??0;for(let[s,a]of this.#e.entries())a.hidden=!!(i>>s&1);let r=o.indexOf(this.chosen??"");if(r!==this.#n){this.#n=r;for(let[
s,a]of this.#e.entries())a.ariaPressed=String(s===r);this.#t.replaceChildren(this.chosen?us(this.chosen,o,n):"")}}};var Zm=()=>({name:m("span","caption"),value:m("b",""),bar:m("div","bar")}),ys=class{constructor(e,n){this.view=e;this.sounds=n;e.on("event",({name:o,values:{slot:i=0}})=>{
let r={empty:"#f2604a",cooling:"#ffffff"}[o];r&&this.#t[i]?.bar.animate({boxShadow:[`0 0 0 0.25rem ${r}`,"none"]},300)})}view;sounds;element=m("div","vitals pan\
el");#e=Zm();#t=[];#n;update(e){if(this.element.hidden=!e||!e.traits.health&&e.guns.length===0,!!e){e!==this.#n&&this.#o(e),M(this.#e.value,String(e.entity.get(
"health.points"))),se(this.#e.bar,e.health),this.#e.bar.dataset.state=e.health<.35?"low":"sound";for(let{mount:n,name:o,value:i,bar:r}of this.#t){let{ammo:s,state:a,
progress:l}=zr(this.view,e.entity,n),{magazine:d,burst:c}=n.weapon,f=a==="reloading"||a==="charging";r.dataset.state==="reloading"&&a!=="reloading"&&this.sounds.
reloaded(),r.dataset.state=a,M(o,f?a:`${P(n.name)}${n.trigger==="alt_fire"?" (F)":""}`),M(i,`${Math.ceil(s/c)} / ${Math.ceil(d/c)}`),se(r,f?l:s/d)}}}#o(e){this.#n=
e,this.#t=e.guns.map(({mount:n})=>({...Zm(),mount:n})),M(this.#e.name,P(e.entity.kind.name));for(let{mount:n,value:o,bar:i}of this.#t)o.className="ammo",i.style.
setProperty("--rounds",String(Math.ceil(n.weapon.magazine/n.weapon.burst)));this.element.replaceChildren(...[this.#e,...this.#t].flatMap(({name:n,value:o,bar:i})=>[
n,o,i]))}};var bs=class{constructor({battle:e,view:n,panels:o},i,r){this.stage=i;this.vehiclePicker=new gs(e,n),this.help=new Yt(()=>Ym(e,i)),this.arsenal=new go(e,n),this.#e=
new bo(e,n),this.#t=new ls(e,n,i.abilities),this.#n=new ys(n,r),this.#o=new ms(i.orders),this.#i=new cs(e,i.builder);let s=[this.#e.element,this.#t.element,this.#o.
element,this.#r],a=m("div","corner",...s,this.#n.element);Xe(e)&&o.append(this.help.element,a,this.arsenal.element,this.#i.element,this.vehiclePicker.element)}stage;vehiclePicker;help;arsenal;#e;#t;#n;#o;#i;#r=m(
"p","next panel");update(){let{own:e}=this.stage.units;this.vehiclePicker.update(!e),this.help.update(),this.#n.update(e),this.arsenal.update(e?.entity),this.#e.
update(e?.entity),this.#t.update(),this.#o.update(),this.#i.update(!this.vehiclePicker.isOpen);let{chosen:n}=this.vehiclePicker;this.#r.hidden=!e||!n||[e,...this.
stage.orders.own].some(({entity:o})=>o.kind.name===n),M(this.#r,`Next: ${P(n??"")}`)}};var Qa={drawBackdrop:ym,portraitOf:vo,statsPanelOf:us,statsOf:ps,modeDescriptions:{deathmatch:"The first team to the kill limit wins.",assault:"Lead a squad pas\
t the turrets to the enemy bunker.",defence:"Build turrets together, and outlast every wave.",duel:"One against one, with only what you own.",skirmish:"Two bala\
nced teams, with only what you own.",raid:"Bring supplies, find more, and reach a landing zone alive.",frontier:"Four zones with no end. Haul salvage home. It k\
eeps your place."},open(t){let e=new Gr(t.sound),n=new as(t,e),o=new bs(t,n,e);return{bindings:bm(t,n,o),frame(i){n.update(i),n.draw(i),o.update()}}}};var n0=new Map([["tanks",Qa],["goblins",Ic],["cards",sc]]),ot=(t="")=>n0.get(t)??Qa;var Xm=860,o0=170,i0=matchMedia("(prefers-reduced-motion: reduce)"),ws=class{constructor(e){this.canvas=e;this.fit()}canvas;x=0;y=0;scale=1;pixelBudget=3840*2160;zoom=1;spectatorTarget;#e=0;#t={
x:0,y:0};fit(){let e=Math.max(1,innerWidth),n=Math.max(1,innerHeight),o=Math.min(devicePixelRatio,Math.max(1,Math.sqrt(this.pixelBudget/(e*n)))),i=Math.ceil(e*o),
r=Math.ceil(n*o);(i!==this.canvas.width||r!==this.canvas.height)&&Object.assign(this.canvas,{width:i,height:r}),this.scale=Math.max(.5,Math.round(Math.sqrt(i*r)/
Xm*this.zoom*32)/32)}get bounds(){let e=this.canvas.width/this.scale/2,n=this.canvas.height/this.scale/2;return{left:this.x-e,right:this.x+e,top:this.y-n,bottom:this.
y+n}}get origin(){return{x:Math.round(this.canvas.width/2-(this.x+this.#t.x)*this.scale),y:Math.round(this.canvas.height/2-(this.y+this.#t.y)*this.scale)}}follow(e,n,o,i,r){
let{left:s,top:a}=this.bounds,l=(d,c,f)=>{let h=Math.min(f/2,this[d]-c-o0);return O(this.spectatorTarget?.[d]??e[d]+(n[d]-this[d])*o,h,f-h)};this.#n({x:l("x",s,
i.width),y:l("y",a,i.height)},r)}#n(e,n){let o=$(this,e)>Xm?1:Fe(7,n);this.x=oe(this.x,e.x,o),this.y=oe(this.y,e.y,o),this.#e*=1-Fe(9,n),this.#t={x:G(-1,1)*this.#e,
y:G(-1,1)*this.#e}}shake(e){i0.matches||(this.#e=O(e,this.#e,6))}isVisible(e,n=0){let{left:o,right:i,top:r,bottom:s}=this.bounds;return e.x>o-n&&e.x<i+n&&e.y>r-
n&&e.y<s+n}toMap(e){let{left:n,right:o,top:i,bottom:r}=this.bounds;return{x:oe(n,o,e.x/innerWidth),y:oe(i,r,e.y/innerHeight)}}applyTransform(e){let{x:n,y:o}=this.
origin;e.setTransform(this.scale,0,0,this.scale,n,o)}};var re=new ws(g("field")),ef;function bi(t=ef){if(ef=t,g("title").hidden&&g("hub").hidden)return;let e=ot(t?.name??Ed());re.zoom=e.zoom??1,e.drawBackdrop(re,t?.
kinds??{})}addEventListener("resize",()=>bi());var tf={mouse:6,touch:24},Xa=({target:t})=>t instanceof Element?t.closest("button, a"):null,nf=t=>Xa(t)?.hasAttribute("data-repeatable")??!1;function Ln(t){return t.
toggleAttribute("data-repeatable",!0),t}function Za(t){t.preventDefault(),t.stopImmediatePropagation()}function of(){let t,e=!1,n=!1,o=!1,i=l=>{l.button===0&&(e=
t!==void 0&&r0(t.press,l),n=t?.onControl??!1,o=nf(l)&&(t?.onRepeatable??!1),t={press:l,onControl:Xa(l)!==null,onRepeatable:nf(l)})},r=l=>{l.button===0&&(e||=l.detail>
1,e&&!o&&n&&Za(l))},s=l=>{e&&!o&&l.detail>0&&Xa(l)&&Za(l)},a=l=>{l.key==="Enter"&&l.repeat&&Za(l)};addEventListener("pointerdown",i,{capture:!0}),addEventListener(
"mousedown",r,{capture:!0}),addEventListener("click",s,{capture:!0}),addEventListener("keydown",a,{capture:!0})}function r0(t,e){return Math.hypot(e.clientX-t.clientX,
e.clientY-t.clientY)<=(e.pointerType==="touch"?tf.touch:tf.mouse)&&e.timeStamp-t.timeStamp<500}var at=new ar,rf=gt("muted");function el(t){rf.value=t,at.muted=t,M(g("mute"),t?"Sound off":"Sound on")}el(rf.value??!1);Ln(g("mute")).onclick=()=>el(!at.muted);
addEventListener("keydown",t=>{!g("hud").hidden&&t.key.toLowerCase()==="m"&&!t.repeat&&el(!at.muted)});for(let t of["pointerdown","keydown"])addEventListener(t,
()=>at.unlock());var tl=gt("link");function nl(t){let e=new URLSearchParams(t.split("#")[1]),n=e.get("team")?.match(/^\d{1,4}$/)?.[0];return{code:e.get("join")??t.trim(),team:n?
Number(n):void 0}}function sf(){location.hash.startsWith("#join=")&&(tl.value=nl(location.hash),history.replaceState(null,"",location.pathname+location.search))}
sf();addEventListener("hashchange",sf);function af(t,e){let n=()=>{let o=tl.value,{standing:i}=t;!o||!i||(tl.value=void 0,i.code?.toLowerCase()!==o.code.toLowerCase()&&
t.request("enter",o).catch(ae))};t.on("standing",n),addEventListener("hashchange",n,{signal:e})}function vs(t,e){let n=`${location.origin}${location.pathname}${location.
search}#join=${t}`,o=[Co("Into the smallest team",n)];e&&e.scene.teams>1&&o.push(Co("Into your team",`${n}&team=${e.team}`));let i=m("p","","Whoever opens a lin\
k takes a seat. The battle's code is ",m("b","",t),".");$e("Invite to this battle",i,...o,m("div","actions",S("secondary",le,"Done")))}function Co(t,e){let n=Le(
{value:e,readOnly:!0,onfocus:()=>n.select()}),o=R("secondary",async()=>{try{await navigator.clipboard.writeText(e)}catch{if(n.select(),!document.execCommand("co\
py"))throw new je("copy the selected link yourself")}o.replaceChildren("Copied")},"Copy");return m("div","form",m("label","field",m("span","caption",t),n),o)}function lf(t,e,n){let o=g("carried"),i=m("b","extracting"),r=e.kinds.flatMap(({traits:c})=>c.carrier??[]),s=new Set(r.flatMap(({uses:c=[]})=>c.map(({item:f})=>f))),
a=({name:c,title:f,number:h,count:p})=>{let u=(D,A)=>{let I=S("small",()=>e.controls.command(A,{item:h,count:1}),D);return I.ariaLabel=`${D} ${f}`,I.onmousedown=
ue=>ue.preventDefault(),I},v=m("li","",m("span","",f),m("b","",String(p)));return v.dataset.item=c,v.append(s.has(c)?u("Use","use_item"):m("span","")),v.append(
r.length>0?u("Drop","drop_item"):""),v},l="",d=()=>{let{carried:c}=e;if(l===JSON.stringify(c??null))return;l=JSON.stringify(c??null);let f=c?.items??[];o.hidden=
!c,o.replaceChildren(m("span","caption",c?.at_stake?"Carried, at stake":"Carried"),f.length>0?m("ul","",...f.map(a)):m("span","faint","Nothing"),i)};return d(),
t.on("carried",d,n),()=>{let c=Math.max(0,...e.view.having("carrier.extracts_at").map(h=>h.get("carrier.extracts_at"))),f=c>0?Math.ceil(e.view.secondsUntil(c)):
0;M(i,f>0?`Extracting in ${f} s`:"")}}function df({battle:t}){return!!!t?.scene.absence?.lapse_days&&!!(t?.carried?.at_stake&&t.carried.items?.length)}function cf(t,e){let n=()=>{let i=t.battle?.roster.get(t.battle.seat)?.at_stake??!1;g("leave").hidden=i,g("surrender").hidden=!i,g("share").hidden=!t.standing?.
code};n(),t.on("roster",n,e),t.on("standing",n,e),e.addEventListener("abort",le);let o=()=>df(t)&&!t.standing?.code?" You lose all that you carry.":"";g("leave").
onclick=()=>Qe("Leave this battle?",`It goes on without you.${o()}`,"Leave",()=>t.leave()),g("share").onclick=()=>vs(t.standing?.code??"",t.battle),g("surrender").
onclick=()=>Qe("Surrender?",`It counts as a loss, and you earn nothing.${o()}`,"Surrender",()=>t.surrender())}var s0=[l0];function Bn(t,e){if(!e.name||e.id===t.welcome?.player.id)return ee(e);let n=S("player-button",()=>a0(t,e),ee(e));return n.onmousedown=o=>{o.preventDefault(),
o.stopPropagation()},Object.assign(n,{ariaHasPopup:"dialog"})}function a0(t,e){let n=s0.map(i=>i(t,e)).map(({hint:i,control:r})=>m("div","player-action",m("p","\
faint",i),r)),o=S("secondary",le,"Close");$e(Vn(e),...n,m("div","actions",o)),o.focus()}function l0(t,e){let n=async o=>{try{await t.request(o,{player:e.id})}finally{
le()}ne(o==="block"?"Blocked. You can undo that under Privacy.":"Unblocked.")};return t.blocks(e.id)?{hint:"You have blocked this player.",control:R("secondary \
unblock",()=>n("unblock"),"Unblock")}:{hint:"Their chat, requests and invitations stop reaching you, and any friendship ends. They are not told.",control:R("sec\
ondary danger block",()=>n("block"),"Block")}}var mf=100,Mo=class{constructor(e,n,o,i=[]){this.client=e;this.list=n;this.signal=o;this.labelled=i;o.addEventListener("abort",()=>n.replaceChildren()),e.on("bl\
ocked",()=>this.#n(),o)}client;list;signal;labelled;#e=new Map;#t=0;get lastId(){return[...this.#e.keys()].at(-1)}receive(e){if(!(e.id&&this.#e.has(e.id))){e.id&&
this.#e.set(e.id,e);for(let n of[...this.#e.keys()].slice(0,-mf))this.#e.delete(n);this.#i(this.#o(e))}}clear(){this.#t++,this.#e.clear(),this.list.replaceChildren()}async loadHistory(e){
let n=this.#t,o=new Set(this.#e.keys()),{lines:i}=await this.client.request("chat_history",{channel:e});if(n===this.#t){let r=[...this.#e].filter(([s])=>!o.has(
s)).map(([,s])=>s);this.clear();for(let s of[...i,...r])this.receive(s)}return[...this.#e.values()]}async send(e,n,o){let i=n.value.trim();n.value="";try{if([...i].
length>Ne.chat)throw new je(`a line may have at most ${Ne.chat} characters`);i&&await this.client.request("say",{channel:e,text:i,player:o})}catch(r){n.value||=
i,this.#i(m("li","refusal",wt(r)))}}#n(){for(let e of this.list.querySelectorAll("[data-from]"))this.client.blocks(e.dataset.from??"")&&e.remove();for(let[e,{from:n}]of this.#e)
this.client.blocks(n.id)&&this.#e.delete(e)}#o({channel:e,from:n,to:o,text:i,time:r}){let s=n.id===this.client.welcome?.player.id,a=this.labelled.includes(e)?m(
"span","caption",`${P(e)} `):"",l=s&&o?[m("span","faint","To "),Bn(this.client,o)]:[Bn(this.client,n)],d=m("li",`${e}${s?" own":""}`,a,...l," ",m("bdi","",i));return d.
dataset.from=n.id,Object.assign(d,{title:r?bt(r):""})}#i(e){if(this.signal.aborted)return;let{list:n}=this,o=n.scrollHeight-n.scrollTop-n.clientHeight<30;n.append(
e),n.childElementCount>mf&&n.firstElementChild?.remove(),o&&(n.scrollTop=n.scrollHeight)}};var ol="Tab: to others";function ks(t,e,n){let o=Object.assign(m("label","caption",e),{id:"battle-channel",htmlFor:"battle-line"});return{channel:t,label:o,box:Le(
{id:"battle-line",className:"",placeholder:n,autocomplete:"off"})}}function ff(t,e){let n=new Mo(t,g("battle-lines"),e,["team","party","clan","whisper"]),o=g("b\
attle-say"),i=ks("battle","All","Tab: to your team"),r=ks("team","Team",ol),s=ks("party","Party",ol),a=ks("clan","Clan",ol),l=Object.assign(m("button",""),{hidden:!0}),
d=i,c=u=>{d=u,o.replaceChildren(d.label,d.box,l),o.hidden=!1,d.box.focus()},f=()=>{d.box.blur(),o.hidden=!0,o.replaceChildren()};e.addEventListener("abort",f);let h=u=>{
u.channel!=="lobby"&&n.receive(u)};t.on("chat",h,e);let p=u=>{!u.code.endsWith("Enter")||u.repeat||(u.preventDefault(),c(u.shiftKey?r:i))};addEventListener("key\
down",p,{signal:e}),addEventListener("mousedown",f,{signal:e}),o.onmousedown=u=>u.stopPropagation(),o.onkeydown=u=>{if(u.stopPropagation(),u.key==="Escape"&&f(),
u.key!=="Tab")return;u.preventDefault();let v=[i,r,...t.party?.id?[s]:[],...t.profile?.clan_tag?[a]:[]];c(v[v.indexOf(d)+1]??i)},o.onsubmit=u=>{u.preventDefault(),
n.send(d.channel,d.box),f()}}function lt(t,e,...n){M(g("problem"),t),M(g("problem-detail"),e),g("remedies").replaceChildren(...n.map(([o,i],r)=>S(r?"secondary":"primary",()=>i(),o))),Oe("pr\
oblem")}function hf(t,e,n){let{code:o,reason:i,refusal:r}=t;if(o===rt.wrongProtocol)lt("This page is out of date","The server runs another version.",["Reload",()=>location.
reload()]);else if(o===rt.replaced)lt("Playing elsewhere","Another window or device took over this player.",["Play here",e],["Play as somebody else",n]);else if(o===
rt.banned){let s=ua(r?.message??i,r?.retry_after);lt("This account is banned",s,["Try again",e],["Use another account",n])}else if(o===rt.kicked)lt("Removed by \
an operator",i,["Come back",e]);else if(r){let s=r.code==="unavailable"?"The server is busy":"Not signed in";lt(s,Un(r),["Try again",e])}else lt("Connection los\
t",yn(t),["Reconnect",e])}var pf="http://www.w3.org/2000/svg",d0={grass:"#5d8f45",dirt:"#8a6c45",sand:"#d2b673",rock:"#85857f",snow:"#e6edf3",mud:"#55502f"};function uf(t,e){let n=g("wor\
ld-map"),o=()=>{n.hidden=!n.hidden||!t.battle?.zone},i,r=()=>{let{battle:s}=t;g("show-world").hidden=!s?.zone,n.replaceChildren(...s?.zone?c0(s,s.zone):[]),s?.zone&&
s.zone.name!==i&&Ee(s.zone.title),i=s?.zone?.name};r(),t.on("battle",r,e),t.on("gateRefused",({message:s})=>ne(He(s)),e),g("show-world").onclick=o,n.onclick=o,Kn(
e)("keydown",({code:s,repeat:a,ctrlKey:l,metaKey:d,altKey:c})=>{!(a||l||d||c)&&(s==="KeyM"||s==="Escape"&&!n.hidden)&&o()}),e.addEventListener("abort",()=>{n.hidden=
!0})}function c0(t,e){let n=t.scene.world?.zones??[],o=Math.max(...n.map(({column:s})=>s))+1,i=Math.max(...n.map(({row:s})=>s))+1,r=m("div","chart",m0(n,e,o,i));
return r.style.setProperty("--columns",String(o)),r.style.setProperty("--rows",String(i)),r.append(...n.map(s=>f0(s,e))),[m("h3","","World map"),r]}function m0(t,e,n,o){
let i=document.createElementNS(pf,"svg");return i.setAttribute("viewBox",`-0.5 -0.5 ${n} ${o}`),i.setAttribute("preserveAspectRatio","none"),t.forEach((r,s)=>{for(let a of t.
slice(s+1).filter(l=>gf(r,l))){let l=document.createElementNS(pf,"path");l.setAttribute("d",`M${r.column} ${r.row}L${a.column} ${a.row}`),l.classList.toggle("ne\
ar",r===e||a===e),i.append(l)}}),i}var gf=(t,e)=>t.gates?.find(n=>n.to===e.name);function f0(t,e){let n=m("div",t===e?"zone here":"zone",m("b","",t.title));return n.
style.gridArea=`${t.row+1} / ${t.column+1}`,n.style.setProperty("--ground",d0[t.texture??""]??"#85857f"),n.append(m("p","",t.description??"")),t===e?n.append(m(
"i","","You are here")):gf(e,t)&&n.append(m("i","","Through a gate from here")),n}var $t="balance",yf=(t,e)=>t&&Object.hasOwn(t,e)?t[e]:void 0,wi=(t,e)=>yf(t,e)??0,qe=(t,e)=>{let n=yf(t,e);return n&&n!==e?n:P(e)};function ln({currencies:t,items:e,
counted_items:n,bundles:o,loot:i}){let r=[t,e,n,o,i].flatMap(s=>s??[]);return Object.fromEntries(r.map(({name:s,title:a})=>[s,a]))}function It(t,e,n){return!e||
e===$t?he(t):m("span","quantity",`${t.toLocaleString("en")} ${qe(n,e)}`)}var bf=t=>t.flatMap((e,n)=>n>0?[", ",e]:[e]),Dn=(t,e)=>bf(Object.entries(t??{}).map(([n,
o])=>It(o,n,e)));function vi(t,e){let n=Object.entries(t).map(([o,i])=>m("span",i<0?"loss":"gain",`${Ui(i)} ${qe(e,o)}`));return bf(n)}function dn(t,e,n){let o=Dn(
e,n);return o.length>0?[t,...o]:[]}var Cs=t=>new URL(t,location.href).href.replace(/^http/,"ws");var il=[25,50,100,200,400,800],wf=5,h0=250,p0="Drag or WASD: look round \xB7 Click a unit: follow \xB7 Wheel: zoom \xB7 Tab: scores";function rl(t,e,n){return Object.
assign(document.createElement(t),{id:e,ariaLabel:n})}var Ms=class{constructor(e,n,o,i){this.viewer=e;this.spectatorCamera=n;let{leave:r,linkTo:s}=o,a=S("small r\
eplay",()=>this.#P(s?.(e.showing?.battle??"")??""),"Share");a.hidden=!s,this.#o.append(...il.map(l=>new Option(`${l/100}\xD7`,String(l)))),this.#l=m("div","pane\
l",m("div","replay",this.#e,this.#n,this.#t,this.#o),m("div","",m("b","live","Live"),this.#i,this.#r,a,m("small","",p0))),this.#l.id="watch-bar",g("hud").append(
this.#l,this.#s);for(let l of["share","surrender"])g(l).hidden=!0;Object.assign(g("leave"),{hidden:!r,onclick:r??null}),this.#h(i),e.on("showing",l=>this.#x(l)),
e.on("roster",()=>this.#k()),e.on("refused",()=>{this.#a=void 0}),e.on("paused",({paused:l,message:d=""})=>this.#w(l&&"Paused",He(d))),e.on("ended",l=>this.#C(l,
S("primary",o.replay,"Watch the replay"))),i.addEventListener("abort",()=>{clearTimeout(this.#d),le(),this.#l.remove(),this.#s.remove(),delete g("hud").dataset.
watching})}viewer;spectatorCamera;#e=Object.assign(Ln(S("",()=>this.#y())),{id:"watch-toggle"});#t=Object.assign(m("span",""),{id:"watch-time"});#n=Object.assign(
rl("input","watch-seek","Time"),{type:"range"});#o=rl("select","watch-speed","Speed");#i=rl("select","watch-side","Watch as");#r=Object.assign(Ln(S("small",()=>this.
spectatorCamera.followNext())),{id:"watch-follow",title:"Follow the next player (N)"});#s=Object.assign(m("div","panel"),{id:"watch-verdict",hidden:!0});#l;#a;#d;#m=!1;#f=!1;#c="";get wantsScoreboard(){
return this.#f||this.#s.classList.contains("final")}update(e){let{showing:n,battle:o}=this.viewer;if(!n||!o)return;let i=this.#a??(e||n.tick),r=(a=0)=>Ue(Math.floor(
(a-(n.first??0))*o.scene.tick_ms/1e3));this.#m||(this.#n.valueAsNumber=i),M(this.#t,`${r(i)} / ${r(n.last)}`);let{followed:s}=this.spectatorCamera;M(this.#r,s?`\
Following ${s}`:"Free camera")}#h(e){let{viewer:n}=this;this.#n.oninput=()=>this.#v(this.#n.valueAsNumber),this.#n.onpointerdown=()=>{this.#m=!0},this.#n.onlostpointercapture=
()=>{this.#m=!1},this.#o.onchange=()=>n.cue({speed:Number(this.#o.value)}),this.#i.onchange=()=>n.cue(JSON.parse(this.#i.value));for(let i of["change","pointeru\
p"])this.#l.addEventListener(i,({target:r})=>{r instanceof HTMLElement&&(i==="change"||r.tagName!=="SELECT")&&r.blur()});addEventListener("keydown",i=>this.#p(i),
{signal:e});let o=()=>{this.#f=!1};for(let i of["keyup","blur"])addEventListener(i,o,{signal:e})}#p(e){let o={Space:()=>{e.repeat||this.#y()},ArrowLeft:()=>this.#b(
-wf),ArrowRight:()=>this.#b(wf),ArrowUp:()=>{e.repeat||this.#g(1)},ArrowDown:()=>{e.repeat||this.#g(-1)},KeyN:()=>this.spectatorCamera.followNext(),Tab:()=>{this.#f=
!0}}[e.code];!o||e.target!==document.body||e.ctrlKey||e.metaKey||e.altKey||(e.preventDefault(),o())}get#u(){return this.viewer.showing?.live?void 0:this.viewer.
showing}#y(){let e=this.#u;e&&this.viewer.cue({paused:!e.paused,...e.tick===e.last&&{tick:e.first}})}#g(e){let n=this.#u&&il[il.indexOf(this.#u.speed)+e];n&&this.
viewer.cue({speed:n})}#b(e){let n=this.viewer.battle?.scene.tick_ms;!this.#u||!n||(this.#n.valueAsNumber+=Math.round(e*1e3/n),this.#v(this.#n.valueAsNumber))}#v(e){
this.#a=e,!this.#d&&(this.viewer.cue({tick:e}),this.#d=setTimeout(()=>{this.#d=void 0,this.#a!==void 0&&this.#a!==e&&this.#v(this.#a)},h0))}#x(e){let{live:n,first:o,
last:i,tick:r,paused:s,speed:a,seat:l,ending:d}=e;r===this.#a&&(this.#a=void 0),g("hud").dataset.watching=`${n?"live":"replay"} ${l<0?"team":"seat"}`,Object.assign(
this.#n,{min:o??0,max:i??0});let c=s?"Play":"Pause";this.#e.dataset.does=c,this.#e.title=c,this.#e.ariaLabel=c,this.#o.value=String(a),this.#k(),d&&r===i?this.#C(
d):n||this.#w(!1)}#k(){let{showing:e,battle:n}=this.viewer;if(!e||!n)return;let o=[...e.teams.map(i=>[vf(n,i),JSON.stringify({team:i})]),...(e.seats??[]).map(i=>[
`Seat of ${xe(n,i)}`,JSON.stringify({seat:i})])];o.join()!==this.#c&&this.#i.replaceChildren(...o.map(([i,r])=>new Option(i,r))),this.#c=o.join(),this.#i.value=
JSON.stringify(e.seat<0?{team:e.team}:{seat:e.seat}),this.#i.disabled=o.length<2}#C({result:e,message:n=""},...o){let{battle:i}=this.viewer,r=i&&e&&e.winner>=0&&
`${vf(i,e.winner)} won`,s=n?He(n):e?.explanation??"";this.#w(r||(e?"Draw":"Battle stopped"),s,...o),this.#s.classList.add("final")}#w(e,...n){this.#s.hidden=!e,
this.#s.classList.remove("final"),this.#s.replaceChildren(m("b","",e||""),...n)}#P(e){$e("Share this replay",m("p","","Whoever opens the link and signs in can w\
atch it, as any side."),Co("Link",e),m("div","actions",S("secondary",le,"Done")))}};function vf(t,e){if(e===-1)return"All-seeing";if(e>=t.scene.teams)return"The\
 attackers";if(ht(t.scene))return xe(t,e);let[n,...o]=[...t.roster.values()].filter(({seat:r})=>t.teamOf(r)===e);if(!n)return`Team ${e+1}`;let i=o.length>0?` +${o.
length}`:"";return`Team ${e+1} (${n.name}${i})`}var ki=.1,u0=1;function xs(t,e,n){Object.assign(window,{foglinePicture:t});let o=performance.now();function i(r){if(e.aborted)return;requestAnimationFrame(i);let s=(r-
o)/1e3;o=r,n(s>u0?s:O(s,0,ki),r)}Oe("battle"),requestAnimationFrame(i)}var Ps=["kills","deaths","damage"],kf="record.";function xo(t){let e=[],n=[];for(let o of t.entities.values()){o.has("score.points")&&(e[o.team]=o.get("score.po\
ints"));let i=[...o.kind.slots.keys()].filter(r=>r.startsWith(kf));i.length!==0&&(n[o.seat]=Object.fromEntries(i.map(r=>[r.slice(kf.length),o.get(r)])))}return{
scores:e,seats:n}}var Ci=(t,e)=>1+(t??[]).filter(n=>n>(t?.[e]??0)).length,sl=(t,e,n)=>m("tr",e,...n.map(o=>m(t,"",o)));function Ts(t,{scores:e,seats:n,titles:o=[]}){
let i=g0(n),r=(f,h="")=>n?.[f]?.[h]??0,s=t.scene.parameters?.bots!=="off"&&!t.scene.absence?.lapse_days,a=Array.from({length:t.scene.seats},(f,h)=>h).filter(f=>s||
t.roster.has(f)||r(f,"deaths")>0).sort((f,h)=>r(h,i[0])-r(f,i[0])),l=f=>{let h=t.roster.get(f),p=xe(t,f);return h?.forfeited||r(f,"forfeited")?`${p} (gave up)`:
h?.away?`${p} (away)`:p},d=[...i.map(P),...o.length>0?["Titles"]:[]],c=(f,...h)=>{let p=o.filter(A=>A.seat===f).map(({title:A,description:I})=>Object.assign(m("\
span","tag",A),{title:I??""})),u=i.map(A=>String(r(f,A))),v=t.roster.has(f)?"":"bot",D=f===t.seat?"own":v;return sl("td",D,[...h,...u,...o.length>0?[m("div","ti\
tles",...p)]:[]])};if(ht(t.scene)){let f=p=>e?.[p]??0,h=a.sort((p,u)=>f(u)-f(p)).map(p=>{let u=ft(m("b","place",String(Ci(e,p))),Qn(t,p));return c(p,m("span","",
u,l(p)),m("b","",String(f(p))))});return[m("table","everyone",sl("th","",["Player","Score",...d]),...h)]}return wn(t).map(f=>{let h=a.filter(v=>t.teamOf(v)===f).
map(v=>c(v,l(v))),p=m("caption","",pt(t,f),m("b","",String(e?.[f]??0))),u=m("table","",p,sl("th","",["Player",...d]),...h);return ft(u,Me(t,f))})}function g0(t){
let e=new Set(t?.flatMap(o=>Object.keys(o??{})));e.delete("forfeited");let n=o=>Ps.includes(o)?Ps.indexOf(o):Ps.length;return[...e].filter(o=>Ps.includes(o)||t?.
some(i=>i?.[o])).sort((o,i)=>n(o)-n(i))}function Cf(t,{titles:e=[]}){return e.filter(({seat:n})=>n===t.seat).map(({title:n,description:o=""})=>m("div","panel",m(
"b","",n),o))}var y0=12,Ss=class{constructor(e,n,o){this.battle=e;this.view=n;this.sound=o;n.on("tick",()=>{n.cut&&(this.#n=void 0,this.#o=[],this.#i=0)});let i=Array.from({length:e.
scene.unseated_teams??0},(l,d)=>e.scene.teams+d),r=ht(e.scene)?wn(e).slice(0,2):[...wn(e),...i];this.#e=r.map(l=>({team:l,name:m("span","caption",pt(e,l)),value:m(
"b",""),bar:m("div","bar")}));let[s="",...a]=this.#e.map(({team:l,name:d,value:c,bar:f})=>ft(m("div","score",d,c,f),Me(e,l)));g("scores").replaceChildren(s,g("c\
lock"),...a)}battle;view;sound;#e;#t="";#n;#o=[];#i=0;#r=Number.NEGATIVE_INFINITY;update(){let{view:e}=this,[n]=e.having("match.ends_at"),[o]=e.having("waves.wa\
ve"),i=n?.get("match.ends_at"),r=n?.get("match.score_limit");M(g("time"),i?Ue(e.secondsUntil(i)):"\u221E"),ht(this.battle.scene)&&this.#l();for(let{team:d,name:c,
value:f,bar:h}of this.#e){let u=e.having("score.points").find(A=>A.team===d)?.get("score.points")??0,v=this.#a(d),D=d>=this.battle.scene.teams;h.parentElement?.
toggleAttribute("hidden",D&&!o),o&&D?(M(c,"Wave"),M(f,`${o.get("waves.wave")} / ${o.get("waves.total")}`),se(h,o.get("waves.wave")/o.get("waves.total",1))):v!==
void 0?(M(c,`${this.#s(d)} base`),M(f,`${Math.ceil(v*100)}%`),se(h,v)):(M(f,String(u)),se(h,r?u/r:0))}let s=this.#a(this.battle.team),a="";o?a="Hold the base":s!==
void 0?a="Destroy their base":r&&(a=`First to ${r}`),a&&a!==this.#t&&Ee(a),this.#t=a;let l=a;o?l=this.#m(o):s!==void 0&&(l=this.#d()),M(g("goal"),l),this.#f(),this.#c(
s??0)}#s(e){return Ce(this.battle)?pt(this.battle,e):e===this.battle.team?"Our":"Their"}#l(){let{battle:e}=this,{scores:n}=xo(this.view),o=wn(e).sort((r,s)=>(n?.[s]??
0)-(n?.[r]??0)),i=Ce(e)?o:[e.team,...o.filter(r=>r!==e.team)];for(let[r,s]of this.#e.entries())s.team=i[r]??s.team,M(s.name,`${jt(Ci(n,s.team))} \xB7 ${pt(e,s.team)}`),
s.name.parentElement&&ft(s.name.parentElement,Me(e,s.team))}#a(e){let n=this.view.having("garrison.fallen").find(r=>r.team===e),o=n?.kind.traits.garrison?.base??
"";if(!n||!this.battle.catalog[o]?.health)return;if(n.get("garrison.fallen"))return 0;let i=this.view.having("health.points").find(r=>r.team===e&&r.kind.name===
o);return i?Ge(i):1}#d(){let e=this.view.having("score.points"),n=wn(this.battle).map(i=>e.find(r=>r.team===i)?.get("score.points")),o=new Set(n).size===1&&ot(this.
battle.scene.game).tieBreak;return o?`${n.join(" : ")} \xB7 ${o}`:`Points ${n.join(" : ")}`}#m(e){let n=e.get("waves.wave"),o=e.get("waves.alive"),i=e.get("wave\
s.next_at");return n>(this.#n??n)&&(Ee(n===e.get("waves.total")?"The last wave":`Wave ${n}`),this.sound.chime(392,311,262)),this.#n=n,o||!i?`${o} attacking`:`Ne\
xt wave in ${Ue(this.view.secondsUntil(i))}`}#f(){let e=Zr(this.battle,this.view),n=e.map(({holder:o})=>o);if(!(n.join()===this.#o.join()&&g("outposts").childElementCount===
n.length)){for(let[o,i]of this.#o.entries()){if(Ce(this.battle)||i===n[o]||![i,n[o]].includes(this.battle.team))continue;let r=i!==this.battle.team;Ee(r?"Outpos\
t taken":"Outpost lost"),this.sound.chime(...r?[440,660]:[440,330])}this.#o=n,g("outposts").replaceChildren(...e.map(({color:o})=>ft(m("i",""),o)))}}#c(e){e<this.#i&&
-this.view.secondsUntil(this.#r)>y0&&(this.#r=this.view.tick,Ee("Our base is under attack"),this.sound.chime(622,440,622,440)),this.#i=e}};var b0=5,w0=7e3,Po=class{constructor(e,n,o){this.battle=e;this.view=n;this.sound=o;this.#e=new Ss(e,n,o),g("feed").replaceChildren(),M(g("fate"),"Get ready"),n.
on("event",i=>this.#o(i))}battle;view;sound;#e;#t="";update(e,n){let{view:o}=this;M(g("ping"),e===void 0?"":`${e} ms`),this.#e.update(),this.#n(n);let i=o.having(
"controls.driven").some(s=>s.get("controls.driven")),r=o.having("spawner.respawn_at")[0]?.get("spawner.respawn_at");g("respawn").toggleAttribute("hidden",i||!r),
M(g("countdown"),`Back in ${Math.max(1,Math.ceil(o.secondsUntil(r??0)))}`)}#n(e){if(g("scoreboard").toggleAttribute("hidden",!e),!e)return;let n=xo(this.view),o=JSON.
stringify([n,...this.battle.roster]);o!==this.#t&&g("scoreboard").replaceChildren(...Ts(this.battle,n)),this.#t=o}#o({name:e,values:{killer:n=-1,victim:o=-1,reason:i=0,
amount:r=0,count:s=0}}){(e==="hurt"||e==="killed")&&ot(this.battle.scene.game).hasExpendableUnits||(e==="hurt"&&g("wound").animate({opacity:[Math.min(1,.3+r/120),
0]},450),e==="killed"&&o>=0&&this.#i(n,o),e==="banked"&&(Ee(`${s} banked`),this.sound.chime(523,659,784,1047)),!(e!=="place_refused"&&e!=="order_refused")&&(Ee(
(e==="place_refused"?Om:Lm)[i]??"Refused"),this.sound.buzz()))}#i(e,n){let{battle:o}=this,i=e<0||e===n,r=c=>ft(m("b","",xe(o,c)),Qn(o,c)),{killVerb:s="destroyed"}=ot(
o.scene.game),a=i?[r(n),` was ${s}`]:[r(e),` ${s} `,r(n)],l=m("li",e===o.seat||n===o.seat?"own":"",...a),d=g("feed");d.append(l),d.childElementCount>b0&&d.firstElementChild?.
remove(),setTimeout(()=>l.remove(),w0),n===o.seat?M(g("fate"),P(s)+(i?"":` by ${xe(o,e)}`)):e===o.seat&&(Ee(`${xe(o,n)} ${s}`),this.sound.chime(523,659,784))}};function Mf(t,e,n,o,i){let r=t.playback(e),s=g("panels");s.replaceChildren();let a=new ao({battle:e},re,g("minimap"),AbortSignal.abort()),l=ot(e.scene.game),d=()=>{
re.zoom=(l.zoom??1)*n.zoom};d();let c=l.open({battle:e,view:r,camera:re,sound:at,input:a,panels:s}),f=new Po(e,r,at);n.attach(e,r),xs(r,i,h=>{let p=t.showing?.paused?
1:(t.showing?.speed??100)/100;d(),re.fit(),at.listener=re,r.advance(),n.update(),c.frame(Math.min(h*p,Math.max(h,ki))),f.update(void 0,o.wantsScoreboard),o.update(
r.frame.tick)})}var Pf={KeyW:{x:0,y:-1},KeyA:{x:-1,y:0},KeyS:{x:0,y:1},KeyD:{x:1,y:0}},v0=110,k0=40,C0=4,al=[.5,.7,1,1.4],M0=150,Os=class{zoom=1;#e;#t;#n;#o;#i=new Set;#r;#s=0;constructor(e){
let n=Kn(e);n("keydown",({code:o,ctrlKey:i,metaKey:r,altKey:s})=>{o in Pf&&!i&&!r&&!s&&this.#i.add(o)}),n("keyup",({code:o})=>this.#i.delete(o)),n("blur",()=>this.#i.
clear()),n("pointerdown",o=>this.#f(o)),n("pointermove",o=>this.#c(o)),n("pointerup",o=>this.#h(o)),n("wheel",({deltaY:o,target:i})=>{i===re.canvas&&this.#p(-Math.
sign(o))}),e.addEventListener("abort",()=>{re.spectatorTarget=void 0})}get followed(){let e=this.#n??-2;return this.#e&&e>=0?xe(this.#e,e):this.#o&&P(this.#o.kind.
name)}attach(e,n){let o=this.#e;(e.team!==o?.team||e.seat!==o.seat)&&(this.#n=void 0,re.spectatorTarget=void 0),this.#e=e,this.#t=n,this.#o=void 0}update(){let e=[
...this.#i].flatMap(n=>Pf[n]??[]);if(e.length>0){let n=o=>re[o]+e.reduce((i,r)=>i+r[o]*v0,0);this.#m({x:n("x"),y:n("y")})}if(this.#n??=this.#d(),!this.#o||this.#t?.
entities.get(this.#o.id)!==this.#o){let n=this.#l.filter(({seat:o})=>o>=0&&o===this.#n);this.#o=n.find(o=>o.get("controls.driven"))??n.find(o=>o.kind.traits.controls)??
n[0]}this.#o&&(re.spectatorTarget=et(this.#o))}followNext(){let e=this.#a;this.#n=e.find(n=>n>(this.#n??-2))??e[0],this.#o=void 0}get#l(){return this.#t?.having(
"body.x").filter(e=>!e.remembered)??[]}get#a(){return this.#l.flatMap(({seat:e})=>e<0?[]:e).sort((e,n)=>e-n)}#d(){let e=this.#e;if(!e)return;let n=({seat:i,team:r})=>Xe(
e)?i===e.seat:i>=0&&(Ce(e)||r===e.team),o=this.#l.filter(i=>i.kind.traits.controls&&n(i)).map(({seat:i})=>i);return o.find(i=>e.roster.has(i))??o[0]}#m(e){this.#n=
-2,this.#o=void 0,re.spectatorTarget=e}#f({target:e,offsetX:n,offsetY:o,clientX:i,clientY:r}){let s=g("minimap"),a=this.#e?.terrain;e===re.canvas&&(this.#r={from:{
x:i,y:r},moved:!1}),!(e!==s||!a)&&this.#m({x:n/s.clientWidth*a.width,y:o/s.clientHeight*a.height})}#c({clientX:e,clientY:n}){let o=this.#r;if(!o||!o.moved&&$(o.
from,{x:e,y:n})<C0)return;let i=re.toMap(o.from),r=re.toMap({x:e,y:n});re.x+=i.x-r.x,re.y+=i.y-r.y,this.#m({x:re.x,y:re.y}),this.#r={from:{x:e,y:n},moved:!0}}#h({
clientX:e,clientY:n}){let o=this.#r?.moved===!1;if(this.#r=void 0,!o)return;let i=s=>$(et(s),re.toMap({x:e,y:n})),[r]=this.#l.sort((s,a)=>i(s)-i(a));r&&i(r)<k0&&
(this.#n=r.seat,this.#o=r)}#p(e){performance.now()-this.#s<M0||(this.#s=performance.now(),this.zoom=al[O(al.indexOf(this.zoom)+e,0,al.length-1)]??1)}};var x0=4,P0=500;function ll(t,e){let n=new AbortController,o=0;e.addEventListener("abort",()=>n.abort());function i(l,d){n.abort();let c=t.leave?[["Back",t.leave]]:
[];lt("Cannot watch",l,...c,["Try again",()=>s(d)])}function r(l,d){let{refusal:c,code:f}=l;c||f!==1001&&f!==1006||o===x0?i(yn(l),d):(setTimeout(()=>s(d),P0*2**
o),o++)}async function s(l){if(e.aborted)return;n.abort(),n=new AbortController;let{signal:d}=n;Oe("opening");try{let c=await t.ticket();d.aborted||a(c,l,d)}catch(c){
if(!(c instanceof Se))throw c;d.aborted||i(wt(c),l)}}function a(l,d,c){let f=new jo({url:Cs("watch"),ticket:l,cue:d});Object.assign(window,{viewer:f});let h=new Os(
c),p=new Ms(f,h,{...t,replay:()=>s({})},c),u=new AbortController;c.addEventListener("abort",()=>{f.close(),u.abort()}),f.on("battle",v=>{o=0,u.abort(),u=new AbortController,
Mf(f,v,h,p,u.signal)}),f.on("refused",v=>ae(new Se(v))),f.on("closed",v=>r(v,T0(f)??d))}s({})}function T0({showing:t,battle:e}){if(!t)return;let{live:n,team:o,seat:i,
speed:r,paused:s}=t;return n?{team:o}:{team:o,seat:i,speed:r,paused:s,tick:e?.view.frame.tick||t.tick}}var dl=gt("watch"),cl=(t,e)=>`#${t}=${encodeURIComponent(e)}`,Ls=t=>new URLSearchParams(location.hash.slice(1)).get(t),Bs=(t,e)=>Object.assign(m("a","watch","Wa\
tch"),{href:cl(t,e)});function Tf(t){location.hash=cl("replay",t)}function Sf(){let t=["replay","friend"].find(Ls);return t?(dl.value={way:t,id:Ls(t)??""},history.
replaceState(null,"",location.pathname+location.search),!0):!1}var Es=Ls("ticket"),Of=new EventTarget;Sf();addEventListener("hashchange",()=>{if(Ls("ticket")!==
Es){location.reload();return}Sf()&&Of.dispatchEvent(new Event("link"))});function Ef(){return Es&&ll({ticket:async()=>Es},new AbortController().signal),!!Es}function Lf(t,e,n){
let o,i=()=>{o?.abort(),o=void 0,dl.value=void 0},r=()=>{let s=dl.value;if(!s||!t.standing)return;if(t.standing.state==="in_battle"){i(),ne("Leave your battle b\
efore you watch another.");return}let a=s.way==="friend"?{player:s.id}:{battle:s.id},l=async()=>{let{ticket:c,battle:f}=await t.request("watch",a);return a={battle:f},
c},d=()=>{i(),e()};o?.abort(),o=new AbortController,ll({ticket:l,leave:d,linkTo:c=>new URL(cl("replay",c),location.href).href},o.signal)};t.on("standing",()=>{o||
r()}),t.on("battle",i),Of.addEventListener("link",r,{signal:n}),n.addEventListener("abort",()=>{o&&i()})}var An=(t,e,n)=>m("div","",m("span","caption",t),m("b","",e),m("span","faint",n)),So=t=>m("span",t<0?"loss":"gain",Ui(t));function Bf(t,e={}){if(t.unpaid==="pri\
vate")return[To(Af)];let{amount:n,earnings:o=[],balance:i,quest:r,item:s}=t,a=o.map(d=>`${P(d.for)} ${d.amount}`).join(" \xB7 "),l=[An("Earned",he(n),a),An("Bal\
ance",he(i),"")];for(let[d,c]of Object.entries({...t.currencies,...t.items}))l.push(An(qe(e.goods,d),So(c),""));if(t.brought||t.kept){let d=c=>S0(c,e.goods);l.push(
An("Brought home",d(t.kept),`You took in: ${d(t.brought).toLowerCase()}`))}return t.rated&&l.push(An("New rating",String(t.rating),So(t.rating_change??0))),r&&l.
push(An("Quest",t.completed?"Completed":"Not completed",e.quest??"")),s&&l.push(An("Prize",qe(e.goods,s),"")),t.unpaid&&l.push(To(O0(t))),t.spared&&l.push(To("A\
 server fault kept your side from playing, so this costs you no rating.")),l}function S0(t,e){return Object.entries(t??{}).map(([o,i])=>`${qe(e,o)} \xD7 ${i}`).
join(" \xB7 ")||"Nothing"}var Df="Giving up earns nothing.",Af="A private battle pays nothing and changes no rating.",To=t=>m("p","unpaid",t);function O0({unpaid:t,
seconds:e,least_seconds:n=0}){let o=Uo(n),i=Uo(Math.min(e,n-1));return{forfeit:Df,left:"You left before the end, which earns nothing and costs nothing.",no_opponent:"\
With bots off, a battle pays only if another person plays against you.",short_battle:`This battle was too short to pay. It must last at least ${o}.`,short_stay:`\
You played for ${i}, and it takes at least ${o} to be paid.`,idle:"You pressed no key and gave no order, so this battle pays nothing.",no_reward:"This mode pays\
 nothing for this outcome.",inventory_full:"You had no room for some of the items that you earned.",wallet_full:"Your wallet is full, so it could not take all t\
hat you earned."}[t??""]??"This battle pays nothing."}function qf({reason:t,result:e},n=!1){return n?[To(Af)]:t==="forfeited"?[To(Df)]:e||t==="settled"?[]:[To("\
A battle that is stopped pays nothing and changes no rating.")]}function Rf(t,e,{standing:n,reward:o,titles:i,isPrivate:r}){let{result:s,reason:a,message:l}=e,d=L0(t,e,o);M(g("verdict"),d),g("verdict").dataset.verdict=d;let f=s?
D0(t,s):a==="settled"?"The battle goes on without you":"";M(g("verdict-detail"),l?He(l):f),M(g("verdict-explanation"),s?.explanation??""),g("verdict-explanation").
hidden=!s?.explanation,g("replay").hidden=a!=="finished"&&a!=="stopped",g("replay").onclick=()=>Tf(t.id),g("honours").replaceChildren(...s?Cf(t,s):[]);let h=s??
n;g("results").replaceChildren(...h?Ts(t,h):[]),g("results").hidden=!h,g("reward").replaceChildren(...o?Bf(o,i):qf(e,r)),Oe("result")}var E0={win:"Victory",draw:"\
Draw",loss:"Defeat"};function L0(t,{result:e,reason:n},o){return o?.outcome==="late"?"Battle over":n==="settled"?E0[o?.outcome??""]??"Out of the battle":e?B0(t,
e):n==="forfeited"?"Surrendered":"Battle stopped"}function B0(t,{winner:e,tied:n,scores:o}){if(Ce(t))return e<0?"Draw":"Battle over";if(e===t.team)return"Victor\
y";if(e<0&&(n?.includes(t.team)??!0))return"Draw";let i=Ci(o,t.team);return ht(t.scene)&&i>1?`${jt(i)} place`:"Defeat"}function D0(t,{winner:e,tied:n}){if(n)return`${new Intl.
ListFormat("en").format(n.map(i=>pt(t,i)))} tie for first`;if(e<0)return"";let o=pt(t,e);return ht(t.scene)?`${o} wins`:`${o} ${e<t.scene.teams?"hold":"take"} t\
he field`}var $f=new _("last-battle"),If=()=>!g("verdict").closest("[data-screen]")?.hidden,Ds=class{constructor(e,n){this.client=e;e.on("battle",i=>this.#n(i)),e.on("ros\
ter",i=>this.#n(i)),e.on("standing",()=>{e.battle&&this.#n(e.battle)}),e.on("reward",i=>this.#o(i));let o=()=>{this.#e?.ended&&!If()&&this.#t(void 0)};addEventListener(
"pagehide",o,{signal:n})}client;#e=$f.value;show(e,n){let o=this.#e;return o?.id!==e.battle||o.player!==this.client.welcome?.player.id?!1:(this.#t({...o,ended:e,
standing:n?xo(n.view):o.standing}),this.#l(),(e.result||e.reason==="settled")&&!o.reward&&!o.isPrivate&&this.#s(o),o.reward&&!o.titles&&this.#r(o.reward),!0)}resume(){
return this.#e?.ended!==void 0&&this.show(this.#e.ended)}#t(e){this.#e=e,$f.value=e}#n({id:e,seat:n,team:o,scene:i,roster:r}){let{game:s,mode:a,teams:l,seats:d,
parameters:c,absence:f}=i,h=this.#e?.id===e?this.#e:void 0;this.#t({id:e,seat:n,team:o,scene:{game:s,mode:a,teams:l,seats:d,parameters:c,absence:f},player:this.
client.welcome?.player.id,occupants:r.size>0?[...r.values()]:h?.occupants??[],isPrivate:h?.isPrivate||!!this.client.standing?.code,reward:h?.reward})}#o(e){this.#i(
e.battle,{reward:e}),this.#e?.ended&&this.#r(e)}#i(e,n){this.#e?.id===e&&(this.#t({...this.#e,...n}),If()&&this.#l())}#r({battle:e,game:n,quest:o,currencies:i,items:r,
brought:s,kept:a}){!o&&!i&&!r&&!s&&!a||this.client.request("catalog",{game:n}).then(l=>{let d={quest:l.quests?.find(({name:c})=>c===o)?.title,goods:ln(l)};this.#i(
e,{titles:d})},()=>{})}#s({id:e,scene:n}){this.client.request("history",{game:n.game}).then(({battles:o})=>{let i=o?.find(({battle:r})=>r===e);i&&this.#o(i)},()=>{})}#l(){
let e=this.#e;if(!e?.ended)return;let n=e.occupants.map(i=>i.seat===e.seat?{...i,away:!1}:i),o=new Map(n.map(i=>[i.seat,i]));Rf({...e,roster:o,teamOf:i=>Io(i,e.
scene.teams)},e.ended,e)}};var cn=new _("wish"),Mi=new _("awaits-seat");async function mn(t,e){cn.value=e,e.way==="queue"?await t.request("queue",{game:e.game,mode:e.mode,tags:e.tags}):e.
way==="attempt"?await t.request("attempt",{game:e.game,quest:e.quest}):(Mi.value=!0,Oe("joining"),t.play(e.game,e.mode,e))}var A0=.026;function zf(t,e,n,o,i,r){let s=new pn(e.view),a=g("panels");a.replaceChildren();let l=ot(e.scene.game);o.zoom=l.zoom??1;let d=l.open({battle:e,view:s,
camera:o,sound:i,input:n,panels:a}),c=new Po(e,s,i),f=lf(t,e,r);n.bindings=d.bindings;let h=0;xs(s,r,(p,u)=>{h=oe(h,Math.min(p,ki),.02),h>A0&&(o.pixelBudget=o.canvas.
width*o.canvas.height/2,h=0),o.fit(),s.advance(u),d.frame(p);let{left:v,right:D,top:A,bottom:I}=o.bounds;e.controls.look(o.x,o.y,D-v,I-A),n.aim(),f(),c.update(t.
ping,n.held.includes("scoreboard"))})}var As=new _("battle"),Ff=()=>As.value,qs=class{constructor(e,n,o){this.client=e;this.showHub=n;this.#n=new Ds(e,o),e.on("battle",i=>this.#i(i)),e.on("ended",i=>this.#s(
i)),e.on("refused",i=>this.#l(i)),e.on("standing",({other:i,code:r})=>{(i||r)&&(cn.value=void 0)}),o.addEventListener("abort",()=>this.#r()),g("change").onclick=
n,g("again").onclick=()=>this.#o()}client;showHub;#e;#t;#n;begin(){if(As.value=void 0,g("again").hidden=!cn.value,Mi.value){this.#o();return}this.#n.resume()||this.
showHub()}#o(){let e=cn.value;e?.way!=="play"&&this.showHub(),e&&mn(this.client,e).catch(ae)}#i(e){let{client:n}=this,o=this.#t?.battle,i=o?.id!==e.id&&!o?.leadsTo(
e);if(o&&(i||o.team!==e.team)&&this.#r(),As.value=e.id,Mi.value=void 0,!this.#e){let r=new AbortController;this.#e={input:new ao(n,re,g("minimap"),r.signal),stop:r},
ff(n,r.signal),cf(n,r.signal),uf(n,r.signal)}this.#t?.stop.abort(),this.#t={battle:e,stop:new AbortController},zf(n,e,this.#e.input,re,at,this.#t.stop.signal)}#r(){
let e=this.#t?.battle;return this.#t?.stop.abort(),this.#e?.stop.abort(),this.#t=void 0,this.#e=void 0,e}#s(e){As.value=void 0;let n=this.#r();g("again").hidden=
!cn.value,!(e.reason!=="left"&&this.#n.show(e,n))&&(this.showHub(),e.message&&ne(He(e.message)))}#l(e){if(Mi.value=void 0,this.#e)return;let n=Un(e);if(e.code===
"party_too_big")lt("The party is too big",n,["Choose again",this.showHub]);else if(/^(unknown|bad)_/.test(e.code))lt("No such battle",n,["Choose again",this.showHub]);else{
let o=(this.client.party?.members.length??0)>1?"The party cannot go yet":"No seat";lt(o,n,["Try again",()=>this.#o()],["Back",this.showHub])}}};var Rs=class{constructor(e,n){this.client=e;this.box=n;Object.assign(this.element,{id:"whisper-to",ariaLabel:"Whisper to",required:!0}),this.element.append(new Option(
"Whisper to\u2026","")),this.element.onchange=()=>this.#i(this.element.value),n.addEventListener("focus",()=>{this.#o||=this.#n!==""}),this.element.onfocus=()=>this.
offerFriends()}client;box;element=m("select","entry");#e=new Map;#t=new Map;#n="";#o=!1;dropBlocked(){for(let[e,n]of this.#e)this.client.blocks(e)&&(e===this.#n&&
(this.#r(""),this.#o=!1),n.remove(),this.#e.delete(e))}offerFriends(){for(let e of this.client.friends?.friends??[])this.#s(e)}get chosen(){return this.#n}choose(e){
this.#s(e),this.#i(e.id)}note({from:e,to:n}){if(!n)return;let o=e.id===this.client.welcome?.player.id?n:e;this.client.blocks(o.id)||(this.#s(o),!this.#o&&document.
activeElement!==this.box&&this.box.value===""&&this.#r(o.id))}#i(e){this.#o=!0,this.#r(e)}#r(e){this.#n!==""&&(this.#t.set(this.#n,this.box.value),this.box.value=
this.#t.get(e)??""),this.#n=e,this.element.value=e}#s(e){let n=this.#e.get(e.id)??this.element.appendChild(new Option("",e.id));n.text=Vn(e),this.#e.set(e.id,n)}};var q0=5e3,ml=new _("chat-read",Ve),Oo=class{constructor(e,n,o,{client:i,signal:r,select:s}){this.channel=e;this.button=S("",()=>s(this),n,this.#e),this.button.
dataset.channel=e,this.list=Object.assign(m("ol","lines"),{id:`${e}-lines`,role:"log"}),this.log=new Mo(i,this.list,r),this.box=Le({id:`${e}-line`,ariaLabel:"Yo\
ur message",placeholder:o,autocomplete:"off"}),this.form=m("form","form",this.box,m("button","small","Send")),this.pane=m("div","chat-pane",this.list,this.form)}channel;button;pane;list;log;box;form;#e=m(
"span","unread");#t=0;get unread(){return this.#t}set unread(e){this.#t=e,M(this.#e,e>0?String(Math.min(e,99)):"")}},$s=class{constructor(e,n,o){this.client=e;this.
clan=n;this.signal=o;let i={client:e,signal:o,select:c=>this.#r(c)};this.#e={lobby:new Oo("lobby","Lobby","Say something",i),party:new Oo("party","Party","To yo\
ur party",i),clan:new Oo("clan","Clan","To your clan",i),whisper:new Oo("whisper","Whispers","Whisper",i)};let{lobby:r,party:s,clan:a,whisper:l}=this.#e,d=Object.
values(this.#e);this.#t=new Rs(e,l.box),l.form.prepend(this.#t.element),a.pane.prepend(this.#n);for(let c of d)c.form.onsubmit=f=>{f.preventDefault(),c.log.send(
c.channel,c.box,c===l?this.#t.chosen:void 0)};g("chat").replaceChildren(m("div","tabs",...d.map(c=>c.button)),...d.map(c=>c.pane)),this.#o=r,this.#r(r),this.#a(
s,e.party?.id!==void 0),this.#a(a,!1),e.on("chat",c=>this.#d(c)),e.on("party",({id:c})=>this.#a(s,c!==void 0)),e.on("blocked",()=>this.#t.dropBlocked()),e.on("r\
econnected",()=>{this.#c(l),this.#c(a)}),n.onChange(()=>this.#f(),o),this.#c(l)}client;clan;signal;#e;#t;#n=Object.assign(m("bdi","clan-message"),{title:"Messag\
e of the day"});#o;#i;show(){this.#r(this.#o)}whisperTo(e){this.#t.choose(e),this.#r(this.#e.whisper),this.#e.whisper.box.focus()}#r(e){this.#o=e;for(let n of Object.
values(this.#e))n.button.ariaPressed=String(n===e),n.pane.hidden=n!==e;this.#t.offerFriends(),e.list.scrollTop=e.list.scrollHeight,this.#s(e)}#s(e){e.unread=0,e.
log.lastId&&(ml.value={...ml.value,[this.#l(e)]:e.log.lastId})}#l({channel:e}){return`${this.client.welcome?.player.id} ${e}`}#a(e,n){e.button.hidden=!n,!n&&(e.
log.clear(),e.box.value="",e.unread=0,e===this.#o&&this.#r(this.#e.lobby))}#d(e){let n=Object.values(this.#e).find(({channel:o})=>o===e.channel);n&&(n.log.receive(
e),this.#t.note(e),n===this.#o?this.#s(n):!this.#m(e)&&n!==this.#e.lobby&&n.unread++)}#m({from:e}){return e.id===this.client.welcome?.player.id}#f(){let e=this.
clan.status?.clan;M(this.#n,e?.message??""),e?.id!==this.#i&&(this.#i=e?.id,this.#a(this.#e.clan,!1),this.#a(this.#e.clan,e!==void 0),this.#c(this.#e.clan))}async#c(e){
if(e.button.hidden||this.signal.aborted)return;let n;try{n=await e.log.loadHistory(e.channel)}catch{setTimeout(()=>this.#c(e),q0);return}for(let i of n)this.#t.
note(i);if(e===this.#o){this.#s(e);return}let o=n.findIndex(({id:i})=>i===ml.value?.[this.#l(e)]);e.unread=n.slice(o+1).filter(i=>!this.#m(i)).length}};var Nf=300,R0=5e3,Is=class{constructor(e,n){this.client=e;this.signal=n;e.on("clan_changed",()=>this.invalidate()),e.on("reconnected",()=>this.invalidate()),e.on(
"profile",({clan_tag:o})=>{this.status&&o!==this.status.clan?.tag&&this.invalidate()})}client;signal;status;#e=new EventTarget;#t=!0;#n=!1;onChange(e,n){this.#e.
addEventListener("change",e,{signal:n})}set(e){this.status=e,this.#e.dispatchEvent(new Event("change"))}invalidate(){this.#t=!0,setTimeout(()=>this.refreshIfStale(),
Nf)}async refreshIfStale(){if(!this.#t||this.#n||this.signal.aborted||g("hub").hidden)return;this.#t=!1,this.#n=!0;let e=Nf;try{this.set(await this.client.request(
"clan_status"))}catch{this.#t=!0,e=R0}this.#n=!1,setTimeout(()=>this.refreshIfStale(),e)}};var $0={rating:0,wins:0,draws:0,losses:0,items:{},loadout:[],quests:{},next_grant:0},zs=class{constructor(e,n,o,i,r,s){this.client=e;this.game=n;this.economy=o;
this.host=i;this.signal=r;this.profile=s;this.skin=ot(n.name),this.kinds={...n.kinds,...o.kinds},this.items=o.items??[],this.titles=ln(o);let a=l=>{this.profile=
l};e.on("profile",a,r)}client;game;economy;host;signal;profile;skin;kinds;items;titles;get career(){return this.profile.careers?.[this.game.name]??$0}reactive(e,n){
let o=m("div",e,...n()),i=JSON.stringify(this.profile),r=()=>{i!==JSON.stringify(this.profile)&&o.replaceChildren(...n()),i=JSON.stringify(this.profile)};return this.
client.on("profile",r,this.signal),o}item(e){return this.items.find(n=>n.name===e)}levelOf(e){return this.career.items?.[e.name]??0}moneyIn(e){return e===$t?this.
profile.balance:wi(this.profile.currencies,e)}countOf(e){return wi(this.career.inventory,e.name)}stockOf(e){return`${this.countOf(e).toLocaleString("en")} of ${e.
stack.toLocaleString("en")}`}kindOf(e){return(e.levels[this.levelOf(e)-1]??e.levels[0])?.kind??e.name}portraitOf(e){return this.skin.portraitOf(this.kindOf(e),this.
kinds)}modeTitle(e){return this.game.modes?.find(n=>n.name===e)?.title??P(e)}questTitle(e){return this.economy.quests?.find(n=>n.name===e)?.title??P(e)}};var Hf=()=>S("secondary",le,"Cancel");function jf(t,{name:e,title:n}){let o=async({password:r=""})=>{await t.request("unlink",{method:e,password:r}),le(),ne("Th\
at way to sign in is removed.")},i=e==="password"?[bn("Password")]:[];$e(`Remove ${n}?`,m("p","","It will no longer sign in to this account, and your other devi\
ces will be signed out."),me({id:"unlink",label:"Remove",look:"secondary danger"},o,...i),Hf())}function _f(t,e,n){let o=async({name:s="",password:a=""})=>{let l=t.
next("closed");try{await t.request("delete_account",{name:s,password:a})}catch(d){if(!(d instanceof Se&&d.code==="closed")||(await l).refusal?.code!=="bad_token")
throw d}n()},i=[Ze("Type your name",{name:"name",required:!0,autocomplete:"off",spellcheck:!1})];e.methods?.includes("password")&&i.push(bn("Password"));let r=[
ee({name:e.name})," and all that it owns will be erased. Nobody can undo this."];$e("Delete your account?",m("p","","The account ",...r),me({id:"confirm-deletio\
n",label:"Delete for good",look:"secondary danger"},o,...i),Hf())}var J=(t,e="")=>m("header","heading",m("h3","",t),m("p","faint",e));function qn(t,e,n=""){return Object.assign(e,{disabled:t,title:t?n:""})}function Re(t){let e=m(
"div","stack"),n=async()=>{e.replaceChildren(m("p","faint loading","Loading\u2026"));try{e.replaceChildren(...await t())}catch(o){e.replaceChildren(m("p","refus\
al",wt(o)),S("small",n,"Try again"))}};return n(),e}var dt=class{constructor(e){this.titles=e;let n=m("thead","",this.#t("th","",e.map(o=>o.replace(/^#/,""))));
this.element=m("div","panel list",m("table","",n,this.#e))}titles;element;#e=m("tbody","");add(e,n=""){this.#e.append(this.#t("td",n,e))}#t(e,n,o){let i=r=>this.
titles[r]?.startsWith("#")?"number":"";return m("tr",n,...o.map((r,s)=>m(e,i(s),r)))}};function Fs(t,e,n){return Re(async()=>{let o=new dt(t),i,r=async()=>{let l;
do{let d=await n(i);l=d.rows,i=d.next}while(l.length===0&&i);for(let d of l)o.add(d);return s.hidden=!i,l.length},s=R("small",r,"Show older");return await r()>0?
[o.element,s]:[m("p","faint",e)]})}var fl={name:"account",title:"Account",open:t=>[Re(async()=>{let e=await Ho(location.href);return[t.reactive("stack",()=>[...I0(t,e),z0(t,e),N0(t),H0(t),F0(t)])]})]},
Eo=(t,e,...n)=>m("section","panel box",J(t,e),...n);function I0({client:t,profile:e},n){let o=a=>e.methods?.includes(a),i=async a=>{let l=await Yi(a,"link");l&&
(await t.request("link",l),ne("You can now sign in to this account from anywhere."))},r=n.filter(({name:a,start:l})=>l&&!o(a)).map(a=>R("secondary provider",()=>i(
a),`Continue with ${a.title}`));if(!o("password")&&n.some(({name:a})=>a==="password")){let a=async({name:l="",password:d=""})=>{await t.request("link",{method:"\
password",name:l,password:d}),ne("You can now sign in with this name and password.")};r.unshift(me({id:"link",label:"Register"},a,Yn(e.name),Ko("Password")))}let s=[];
if(r.length>0&&e.guest?s.push(Eo("Keep your account","A guest lives in this browser alone. Register to play anywhere, with all that you own.",...r)):r.length>0&&
s.push(Eo("Add a way to sign in","",...r)),o("password")){let a=async({old:d="",password:c=""})=>{await t.request("change_password",{old:d,new:c}),ne("Your pass\
word is changed.")},l=[bn("Present password","old"),Ko("New password")];s.push(Eo("Password","Changing it signs out your other devices.",me({id:"change-password",
label:"Change"},a,...l)))}return s}function z0({client:t,profile:e},n){let o=e.methods??[],i=s=>n.find(a=>a.name===s),r=o.map(s=>{let a=i(s)??{name:s,title:P(s)},
l=!o.some(c=>c!==s&&i(c)),d=S("small",()=>jf(t,a),"Remove");return d.dataset.unlink=s,m("div","linked-login",a.title,qn(l,d,"Add another way first."))});return r.
length>0?Eo("Your ways to sign in","The last one cannot be removed.",...r):""}function F0({client:t,profile:e,host:n}){let i=Object.assign(S("secondary danger",
()=>_f(t,e,()=>n.session.signOut("Your account is deleted.")),"Delete account"),{id:"delete-account"});return Eo("Delete your account","This erases it with all \
that it owns.",m("div","actions",i))}function N0({client:t,profile:e}){let n=async({name:i=""})=>{let r=await t.request("rename",{name:i});ne(`You are now ${r.name}\
.`)},o=e.methods?.includes("password")?"It is also the name that you sign in with.":"What other players see.";return Eo("Name",o,me({id:"rename",label:"Rename"},
n,Yn(e.name)))}function H0({client:t,profile:e,host:n}){let{session:o}=n,i=()=>e.guest?wa(e.name,()=>o.signOut()):o.signOut(),r=async()=>{await t.request("sign_\
out_everywhere"),ne("Your other devices are signed out.")},s=Object.assign(S("secondary",i,"Sign out"),{id:"sign-out"}),a=e.guest?Object.assign(S("secondary",()=>o.
switchPlayer(),"Switch player"),{id:"switch-player"}):R("secondary",r,"Sign out other devices");return m("div","actions",s,a)}var Gf={name:"arena",title:"Arena",appliesTo:({quests:t})=>!!t?.length,open:t=>[t.reactive("stack",()=>j0(t))]},hl=({career:t},e)=>(t.quests?.[e]?.completed??0)>
0;function j0(t){let e=t.economy.quests??[],n=e.filter(({name:i})=>hl(t,i)).length,o=m("div","bar progress");return se(o,n/e.length),[J("Arena",`Set battles aga\
inst bots. You have completed ${n} of ${e.length}.`),o,m("div","wares",...e.map(i=>_0(t,i)))]}function _0(t,e){let n=t.career.quests?.[e.name],o=(e.needs??[]).filter(
d=>!hl(t,d)).map(d=>`\u201C${t.questTitle(d)}\u201D`),i=hl(t,e.name),r=[...e.win?[m("li","","Win the battle")]:[],...(e.goals??[]).map(d=>W0(d,n))],s=()=>mn(t.client,
{way:"attempt",game:t.game.name,quest:e.name}),a="";i?a=m("span","tag gain","Completed"):n&&(a=m("span","tag",ve(n.attempts,"attempt")));let l=m("article",`pane\
l ware quest${o.length>0?" locked":""}`,m("header","",m("div","",m("b","",e.title),m("p","caption",t.modeTitle(e.mode))),a),m("div","stack tight",m("p","faint",
e.story),m("ul","",...r)),m("footer","",m("span","",...i?[he(e.repeat)]:G0(t,e),...dn(" and ",i?e.repeat_gives:e.gives,t.titles)),o.length>0?m("span","faint",`A\
fter ${o.join(" and ")}`):R("small bright",s,i?"Again":"Start")));return l.dataset.quest=e.name,l}function G0(t,e){let n=t.item(e.item);if(n&&t.levelOf(n)===0)return[
he(e.reward),` and ${n.title}`];if(!n?.price||n.starter)return[he(e.reward)];let o=m("span","faint",` with the price of ${n.title}, which you own`);return n.currency?
[he(e.reward)," and ",It(n.price,n.currency,t.titles),o]:[he(e.reward+n.price),o]}function W0({statistic:t,at_least:e,at_most:n},o){let i=[e?`at least ${e}`:"",
n===void 0?"":`at most ${n}`],r=o?.last?.[t],s=r!==void 0&&r>=(e??0)&&r<=(n??r),a=r===void 0?"":m("span",s?"gain":"loss",` \xB7 last time ${r}`);return m("li","",
`${P(t)}: ${i.filter(Boolean).join(", ")}`,a)}var Wf={name:"bank",title:"Bank",appliesTo:({daily_grant:t,rewards:e,items:n,quests:o,counted_items:i,bundles:r,currencies:s=[]})=>t>0||s.length>1||[e,n,o,i,r].
some(a=>a?.length),open:t=>[...t.economy.daily_grant>0?[J("Bank"),V0(t)]:[],J("Ledger","Everything that has changed your money or your items."),t.reactive("",()=>[
U0(t)])]};function V0(t){let{client:e,game:n,economy:o,signal:i}=t,r=Object.assign(R("primary",()=>e.request("bank",{game:n.name}),"Claim"),{id:"claim"}),s=m("s\
pan","faint"),a=()=>{let c=t.career.next_grant-Date.now()/1e3;r.hidden=c>0,M(s,c>0?`Claimed. The next is due in ${yt(c)}.`:"Yours to take, once a day.")};a(),e.
on("profile",a,i);let l=setInterval(a,1e3);i.addEventListener("abort",()=>clearInterval(l));let d=m("div","",m("span","caption","Daily grant"),m("b","",he(o.daily_grant)),
s);return m("div","panel figures grant",d,r)}function U0(t){return Fs(["When","What","#Amount","#Balance"],"Nothing yet.",async e=>{let{lines:n,next:o}=await t.
client.request("ledger",{before:e});return{rows:(n??[]).map(r=>[bt(r.time),K0(t,r),r.amount?So(r.amount):"",he(r.balance)]),next:o}})}function K0(t,e){let n=e.game===
t.game.name?t.titles:void 0,o=vi(e.currencies??{},t.titles),i=vi(e.items??{},n),r=o.length>0&&i.length>0?", ":"",s=m("div","",...o,r,...i);return m("div","ledge\
r-line",m("bdi","",Z0(t,e)),s)}function Y0(t,{game:e,mode:n,quest:o}){let i=e===t.game.name;return o?`Quest: ${i?t.questTitle(o):P(o)}`:n?`Battle: ${t.client.welcome?.
games?.find(({name:s})=>s===e)?.modes?.find(({name:s})=>s===n)?.title??P(n)}`:"Battle"}var J0=new Map([["buy","Bought"],["upgrade","Upgraded"],["sell","Sold"],[
"consume","Used"]]),Q0=new Map([["brought","Taken into battle"],["kept","Brought home"],["earned","Earned in battle"]]);function Z0(t,e){let{kind:n,detail:o="",
reason:i}=e;if(n==="bank")return"Daily grant";if(n==="battle")return Y0(t,e);let r=J0.get(n);if(r){let[a,l=""]=o.split("/");return`${r}: ${qe(a===t.game.name?t.
titles:void 0,l)}`}let s=Q0.get(n);return[s??P(n),i||(s?"":o)].filter(Boolean).join(": ")}async function zt({client:t,host:e},n,...o){e.clan.set(await t.request(n,...o))}function ut(t,e,n,o,...i){return R(e,()=>zt(t,o,...i),n)}function Lo({host:t},e,n,o){
let i=m("div","stack clan-part"),r,s=new AbortController,a=()=>{let{status:l}=t.clan;!l||o.aborted||r===JSON.stringify([e(l)])||(r=JSON.stringify([e(l)]),s.abort(),
s=new AbortController,i.replaceChildren(...n(l,s.signal)))};return a(),t.clan.onChange(a,o),o.addEventListener("abort",()=>s.abort()),i}var Ns=({name:t,tag:e})=>ee(
{name:t,clan_tag:e}),Hs=({size:t,open:e})=>`${t} of ${Ne.clanMembers} members. ${e?"Anybody can join.":"New members apply or are invited."}`,xi=(t,e,...n)=>m("s\
ection","panel box",J(t,e),...n),Pi=(...t)=>m("div","row-actions",...t);var Vf=["member","officer","leader"];function Uf(t,e,n){let o=i=>Lo(t,({clan:r})=>r,({clan:r})=>r?i(r):[],n);return[o(i=>[m("header","heading",m("h3","",Ns(i)),
m("p","faint",Hs(i))),i.message?Object.assign(m("bdi","panel clan-message",i.message),{id:"clan-message"}):"",...X0(t,i),ey(t,i,e)]),e==="member"?"":ny(t),o(i=>[
m("div","actions",...oy(t,i,e))])]}function js(t,e,n,o,i){return S(t,()=>Qe(n,o,e,()=>i().catch(ae)),e)}function X0(t,{applicants:e,invited:n}){let o=(i,r,s)=>{
let a=new dt(["Player","#"]);for(let l of r??[])a.add([ee(l),Pi(...s(l.id))]);return r?.length?[J(i),a.element]:[]};return[...o("Applicants",e,i=>[ut(t,"small b\
right accept","Accept","clan_invite",{player:i}),ut(t,"small refuse","Refuse","clan_remove",{player:i})]),...o("Invited",n,i=>[ut(t,"small","Withdraw","clan_rem\
ove",{player:i})])]}function ey(t,{members:e},n){let o=new dt(["Member","Role","#"]);for(let i of e??[]){let r=i.id===t.profile.id,s=r?[]:ty(t,i,n);o.add([ee({name:i.
name}),P(i.role),Pi(...s)],r?"own":"")}return Object.assign(o.element,{id:"clan-members"})}function ty(t,e,n){let{id:o,name:i}=e,r=[S("small whisper",()=>t.host.
whisperTo(e),"Whisper")];if(n==="leader"&&e.role==="member"&&r.push(ut(t,"small promote","Promote","clan_promote",{player:o,role:"officer"})),n==="leader"&&e.role===
"officer"){let s=()=>zt(t,"clan_promote",{player:o,role:"leader"});r.push(js("small lead","Make leader","Pass the lead to this officer?",i,s),ut(t,"small demote",
"Demote","clan_promote",{player:o,role:"member"}))}if(Vf.indexOf(n)>Vf.indexOf(e.role)){let s=()=>zt(t,"clan_remove",{player:o});r.push(js("small remove","Remov\
e","Remove this member?",i,s))}return r}function ny(t){let e=async({name:i=""})=>{let r=await t.client.request("online"),s=[...t.client.friends?.friends??[],...r.
players??[]],a=new Set(s.filter(l=>l.name===i.trim()).map(({id:l})=>l));await zt(t,"clan_invite",{name:i}).catch(l=>{let[d]=a;if(l.code!=="not_found"||!d||a.size>
1)throw l;return zt(t,"clan_invite",{player:d})})},n=async({message:i=""})=>{await zt(t,"clan_edit",{message:i}),ne(i.trim()?"The message of the day is set.":"T\
he message of the day is removed.")},o=t.host.clan.status?.clan?.message??"";return xi("For officers","",me({id:"invite-to-clan",label:"Invite"},e,Ze("Invite a \
player by name",{name:"name",required:!0,autocomplete:"off"})),me({id:"set-clan-message",label:"Set",keepsText:!0},n,Ze("Message of the day",{name:"message",value:o,
autocomplete:"off"})))}function oy(t,e,n){let o=n==="leader",i="To return, you will have to join again.";e.size===1?i="You are its last member, so the clan will\
 end.":o&&(i="The officer, or else the member, who joined first will lead it.");let r=js("secondary leave","Leave","Leave this clan?",i,()=>zt(t,"clan_leave"));
if(!o)return[r];let s=e.open?"Ask for applications":"Let anybody join";return[ut(t,"secondary open",s,"clan_edit",{open:!e.open}),r,js("secondary disband","Disb\
and","Disband this clan?","Its chat and its scores will be gone for good.",()=>zt(t,"clan_disband"))]}var _s={name:"clan",title:"Clan",open:t=>[Re(async()=>{t.host.clan.set(await t.client.request("clan_status"));let e=({clan:n})=>n?.members?.find(({id:o})=>o===t.
profile.id)?.role;return[Lo(t,n=>[n.clan?.id,e(n)],(n,o)=>{let i=e(n);return i?Uf(t,i,o):iy(t,o)},t.signal)]})]};function iy(t,e){return[J("Clan","A clan has it\
s own chat, a tag beside its members' names, and a place on the leaderboard."),Lo(t,n=>n,n=>ry(t,n),e),ay(t,e),ly(t)]}function ry(t,{invitations:e,applications:n}){
let o=({id:s},a)=>ut(t,"small decline",a,"clan_decline",{clan:s}),i=({id:s})=>ut(t,"small bright join","Join","clan_join",{clan:s}),r=(s,a,l)=>a?.length?[J(s),Kf(
t,a,l)]:[];return[...r("Invitations",e,s=>[i(s),o(s,"Decline")]),...r("Your applications",n,s=>[o(s,"Withdraw")])]}function Kf(t,e,n){let o=new dt(["Clan","#Mem\
bers","#"]);for(let i of e){let r=S("clan-link",()=>sy(t,i),Ns(i));o.add([r,String(i.size),Pi(...n(i))])}return o.element}function sy({client:t},e){let n=Re(async()=>{
let o=await t.request("clan",{clan:e.id}),i=(o.members??[]).map(r=>m("li","",ee(r)," ",m("span","faint",P(r.role))));return[m("p","faint",Hs(o)),m("ul","clan-ro\
ll",...i)]});$e(e.name,n,m("div","actions",S("secondary",le,"Close")))}function ay(t,e){let n=Object.assign(m("div","stack"),{id:"clans-found"}),o=new AbortController;
e.addEventListener("abort",()=>o.abort());let i=(l,{applications:d,invitations:c})=>{if(d?.some(({id:h})=>h===l.id))return m("span","faint","Applied");if(l.size>=
Ne.clanMembers)return m("span","faint","Full");let f=l.open||c?.some(({id:h})=>h===l.id)?"Join":"Apply";return ut(t,"small bright join",f,"clan_join",{clan:l.id})},
r=l=>{o.abort(),o=new AbortController;let{signal:d}=o,c=async()=>{let f=(await t.client.request("clan_search",{query:l})).clans??[];return f.length===0?[m("p","\
faint",l?"No clan's name or tag starts like that.":"There are no clans yet.")]:[Lo(t,p=>p,p=>[Kf(t,f,u=>[i(u,p)])],d)]};n.replaceChildren(Re(c))};r("");let s=Ze(
"Name or tag",{name:"query",maxLength:Ne.name,autocomplete:"off"}),a=me({id:"find-clan",label:"Search",keepsText:!0},async l=>r(l.query??""),s);return xi("Find \
a clan","",a,n)}function ly({client:t,host:e}){return xi("Found a clan","You will be its leader.",me({id:"create-clan",label:"Found"},async({name:o="",tag:i=""})=>e.
clan.set(await t.request("clan_create",{name:o,tag:i})),Ze("Name",{name:"name",required:!0,autocomplete:"off"}),Ze(`Tag, ${Ne.leastClanTag} to ${Ne.clanTag} cha\
racters`,{name:"tag",required:!0,autocomplete:"off"})))}var Yf=t=>t.toLocaleString("en",{maximumFractionDigits:t<10?1:0});function Ti(t,e,{about:n,next:o,controls:i}){let r=f=>t.skin.statsOf(f,t.kinds),s=t.items.map(
({levels:f})=>r(f.at(-1)?.kind??"")),a=o?r(o):{},l=Object.entries(r(t.kindOf(e))).flatMap(([f,h])=>{let p=m("div","bar");se(p,h/Math.max(1,h,...s.map(D=>D[f]??0)));
let u=Yf(h),v=Yf(a[f]??h);return[m("span","caption",f),p,m("span","",u,m("span","gain",u===v?"":` \u2192 ${v}`))]}),d=m("header","",t.portraitOf(e),m("div","",m(
"b","",e.title),n)),c=m("article","panel ware",d,m("div","measures",...l),m("footer","",...i));return c.dataset.item=e.name,c}var Si=t=>t.summarizeDeck?"deck":"loadout",pl=(t,e)=>t.filter(n=>n===e).length;function Jf(t,e,{max:n,copies:o},i="loadout"){return pl(t,e)>=o?o===1?`It is in y\
our ${i}`:`At most ${o} of a kind`:t.length>=n?`Your ${i} is full`:void 0}var ul=(t,e)=>t.filter((n,o)=>o!==e),Qf=(t,e)=>[...t.slice(e,e+1),...ul(t,e)];function Gs(t,e,n){let o=jn();return async(i=1)=>{let r={game:t.game.name,item:n.name,key:`${o}/${i}`},s=await t.client.request(e,i===1?r:{...r,count:i});return o=
jn(),s}}var gl=(t,e)=>`${P(t)} ${e?"for ":""}`;function Zf(t,{price:e,currency:n=$t}){let o=e-t.moneyIn(n),i=n===$t?"":` ${qe(t.titles,n)}`;return o>0?`You need\
 ${o} more${i}`:""}function Oi(t,e,n,o){let i=Gs(t,e,n),r=t.economy.bundles?.some(({name:c})=>c===n.name),s=async()=>{let c=await i();r&&th(t,n,c)},a=gl(e,o.currency),
l=It(o.price,o.currency,t.titles),d=Zf(t,o);return qn(!!d,R(`small bright ${e}`,s,a,l),d)}function Ws(t,e,n,{price:o,currency:i,most:r}){let s=Gs(t,e,n),a=Le({type:"\
number",min:"1",max:String(Math.max(r,1)),value:"1",required:!0});a.ariaLabel=`How many to ${e}: ${n.title}`,a.hidden=r<2;let l=m("span",""),c=R(e==="buy"?"smal\
l bright buy":"small sell",()=>s(a.valueAsNumber),gl(e,i),l),f=p=>r<1?"You have no room for more":a.validity.valid?e==="buy"?Zf(t,{price:p,currency:i}):"":`Ente\
r a number from 1 to ${r}`,h=()=>{let p=o*(a.validity.valid?a.valueAsNumber:1);l.replaceChildren(It(p,i,t.titles));let u=f(p);qn(!!u,c,u)};return a.addEventListener(
"input",h),h(),m("span","counted-trade",a,c)}function Xf(t,e,{price:n,currency:o}){let i=Gs(t,"sell",e),r=()=>i().catch(ae);return S("small sell",()=>Qe(`Sell ${e.
title}?`,"Its upgrades go with it.","Sell",r),gl("sell",o),It(n,o,t.titles))}function eh(t,e,n){let o=Gs(t,"consume",e);return R("small bright consume",async()=>{
let r=await o();n&&th(t,e,r)},n?"Open":"Use")}function th(t,e,{amount:n,currencies:o,items:i}){let r=Object.entries({[$t]:n,...o,...i}),s=Dn(Object.fromEntries(
r.filter(([,l])=>l>0)),t.titles),a=s.length>0?m("p","gains","You got ",...s,"."):m("p","","It was empty.");$e(e.title,a,m("div","actions",S("secondary",le,"OK")))}var nh={name:"headquarters",title:"Headquarters",appliesTo:({items:t})=>!!t?.length,open:t=>[new yl(t).element]},yl=class{constructor(e){this.context=e;this.element=
e.reactive("stack",()=>this.#o())}context;element;#e;get#t(){return this.#e??this.context.career.loadout??[]}async#n(e){let{client:n,game:o,economy:i}=this.context;
if(this.#e=e,this.element.replaceChildren(...this.#o()),!(e.length<i.loadout.min))try{await n.request("equip",{game:o.name,loadout:e})}catch(r){ae(r),this.#e===
e&&(this.#e=void 0),this.element.replaceChildren(...this.#o())}}#o(){let{context:e}=this;JSON.stringify(this.#e)===JSON.stringify(e.career.loadout)&&(this.#e=void 0);
let{min:n,max:o}=e.economy.loadout,{length:i}=this.#t,r=Si(e.skin),s=this.#t.flatMap(f=>e.item(f)??[]).map(f=>e.kindOf(f)),a=e.items.filter(f=>e.levelOf(f)>0),l=[
"You take these into battle.",e.skin.summarizeDeck?.(s,e.kinds),i>=o&&a.length>i&&"Remove one to make room for another.",this.#e&&"Saving\u2026"],d=i<n?m("span",
"loss",`Add ${n-i} more. Until then you keep the ${r} that you had.`):l.filter(Boolean).join(" "),c=Array.from({length:o},(f,h)=>this.#i(h));return[J(`${P(r)} \xB7\
 ${i} of ${o}`,d),Object.assign(m("div","cards slots",...c),{id:"loadout"}),J("What you own",`An upgrade counts in every battle that takes ${r}s.`),m("div","war\
es",...a.map(f=>this.#s(f)))]}#i(e){let n=this.#t,o=this.context.item(n[e]);if(!o)return m("div","card vacant");let i=S("small remove",()=>this.#n(ul(n,e)),"\xD7");
Object.assign(i,{title:"Remove",ariaLabel:`Remove ${o.title}`});let r=this.#r(n,e),s=m("div","card still",this.context.portraitOf(o),o.title,r,i);return s.dataset.
item=o.name,s}#r(e,n){return this.context.skin.summarizeDeck?"":n===0?m("span","tag","First"):S("small lead",()=>this.#n(Qf(e,n)),"Put first")}#s(e){let{context:n}=this,
o=this.#t,i=n.economy.loadout,r=n.levelOf(e),s=e.levels[r],a=pl(o,e.name),l=a?"Equipped":"Equip",d=i.copies>1?`Add \xB7 ${a} of ${i.copies}`:l,c=Jf(o,e.name,i,Si(
n.skin)),f=S("small equip",()=>this.#n([...o,e.name]),d),h=qn(!!c,i.copies>1?Ln(f):f,c),p=s?Oi(n,"upgrade",e,s):m("span","faint",r>1?"Top level":""),u=e.levels.
length>1?m("p","caption",`Level ${r} of ${e.levels.length}`):"",v=m("div","",u,m("p","faint",e.description));return Ti(n,e,{about:v,next:s?.kind,controls:[h,p]})}};var dy=["When","Battle","Against","Outcome","#Length","#Earned","#Rating","#Replay"],cy={win:"gain",loss:"loss",forfeit:"loss"},oh={name:"history",title:"Histor\
y",open(t){let{wins:e,draws:n,losses:o}=t.career;return[J("Match history",`Rated battles: ${e} won, ${n} drawn, ${o} lost.`),Fs(dy,"You have finished no battle \
yet.",async i=>{let{battles:r,next:s}=await t.client.request("history",{game:t.game.name,before:i});return{rows:(r??[]).map(a=>my(t,a)),next:s}})]}};function my(t,e){
let{quest:n,opponents:o=[],outcome:i}=e,r=o.flatMap((l,d)=>[d>0?", ":"",ee(l)]),s=Object.entries(e.statistics??{}).map(([l,d])=>`${P(l)} ${d}`),a={...e.currencies,
...e.items};return[bt(e.time),n?t.questTitle(n):t.modeTitle(e.mode)+(e.unpaid==="private"?" (private)":""),r.length>0?m("span","",...r):m("span","faint","Bots"),
Object.assign(m("span",cy[i]??"",P(i)),{title:s.join(" \xB7 ")}),Ue(e.seconds),m("span","",he(e.amount),...dn(", ",a,t.titles)),e.rated?m("span","",`${e.rating}\
 `,So(e.rating_change??0)):"",Bs("replay",e.battle)]}var vl={name:"inbox",title:"Inbox",open(t){let e=new wl(t),n=()=>e.refresh().catch(ae);t.client.on("notice",n,t.signal),t.client.on("reconnected",n,t.signal);let o=async()=>(await e.
refresh(),[e.element]);return[J("Inbox","Gifts are already in your account."),Re(o)]}};function ih(t,e){let n=()=>t.request("inbox").then(bl,()=>{});bl({notices:[],
unread:0}),g("unread").onclick=e,t.on("welcome",n),t.on("reconnected",n),t.on("notice",({title:o})=>{ne(`New in your inbox: ${o}`),n()})}function bl({unread:t}){
M(g("unread"),`${t} new`),g("unread").hidden=t===0}var wl=class{constructor(e){this.context=e}context;element=m("div","stack");#e=new Set;async refresh(){let{client:e,
signal:n}=this.context,o=await e.request("inbox"),i=o.notices.filter(({read:r})=>!r).map(({id:r})=>r);for(let r of i)this.#e.add(r);this.#t(o),i.length>0&&!n.aborted&&
bl(await e.request("read_notices",{ids:i}))}#t({notices:e}){let n=e.map(o=>this.#n(o));this.element.replaceChildren(...n.length>0?n:[m("p","faint","Your inbox i\
s empty.")])}#n(e){let{client:n,game:o,economy:i}=this.context,r=async()=>this.#t(await n.request("delete_notices",{ids:[e.id]})),s=m("header","",m("b","",m("bd\
i","",e.title)),this.#e.has(e.id)?m("span","tag","New"):"",m("span","faint",bt(e.time)),R("small",r,"Delete")),a=e.text?Object.assign(m("p","",e.text),{dir:"aut\
o"}):"",l=!e.game||e.game===o.name?ln(i):void 0,d=vi({...e.currencies,...e.items},l);return m("article","panel letter",s,a,d.length>0?m("b","",...d):"")}};function Ei(t,e,n,o){let i=m("div","",m("b","",qe(t.titles,e.name))),r=dn("Holds ",e.gives,t.titles),s=m("div","stack tight",e.description?m("p","faint",e.description):
"",r.length>0?m("p","",...r):"",...fy(t,e.gives).map(l=>hy(t,l))),a=m("article","panel ware goods",m("header","",i,n?m("span","tag count",n):""),s,m("footer","",
...o));return a.dataset.item=e.name,a}function fy({economy:t},e){let n=[],o=new Set(Object.keys(e??{}));for(let i of o){let r=t.loot?.find(l=>l.name===i),s=t.bundles?.
find(l=>l.name===i);r&&n.push(r);let a=r?.drops??(s?[s]:[]);for(let l of a.flatMap(({gives:d})=>Object.keys(d??{})))o.add(l)}return n}function hy({titles:t},{name:e,
rolls:n,drops:o}){let i=o.reduce((a,{weight:l})=>a+l,0),r=o.map(({weight:a,gives:l})=>{let d=(a/i).toLocaleString("en",{style:"percent",maximumSignificantDigits:3}),
c=Dn(l,t);return m("li","",`${d}: `,...c.length>0?c:["nothing"])}),s=m("summary","faint",`Odds of ${qe(t,e)}, ${ve(n,"draw")}`);return m("details","",s,m("ul","",
...r))}var rh={name:"inventory",title:"Inventory",appliesTo:({counted_items:t=[],currencies:e=[]})=>t.length>0||e.length>1,open:t=>[t.reactive("stack",()=>[J("Wallet"),
py(t),...uy(t)])]};function py(t){let e=(t.economy.currencies??[]).map(({name:n})=>{let o=t.moneyIn(n),i=m("b","",n===$t?he(o):o.toLocaleString("en")),r=m("div",
"",m("span","caption",qe(t.titles,n)),i);return r.dataset.currency=n,r});return m("div","panel figures wallet",...e)}function uy(t){let e=t.economy.counted_items??
[];if(e.length===0)return[];let n=e.filter(o=>t.countOf(o)>0);return[J("Items",n.length>0?"":"You have none yet."),m("div","wares",...n.map(o=>gy(t,o)))]}function gy(t,e){
let n=t.countOf(e),{sell:o,currency:i,consumable:r,gives:s}=e;return Ei(t,e,t.stockOf(e),[r?eh(t,e,!!s):m("span",""),o?Ws(t,"sell",e,{price:o,currency:i,most:n}):
""])}var sh=25,yy=[{name:"top",title:"Top",query:{limit:sh}},{name:"around",title:"Around me",query:{limit:11,around_me:!0}},{name:"friends",title:"Friends",query:{limit:100,
friends:!0}}];function ah(t,e){let n=m("div","stack"),o=wy(e),i={},r=()=>{let a={...i,game:t.game.name,board:e.name,ago:Number(o.value)};n.replaceChildren(Re(()=>vy(
t,e,a)))};o.onchange=r;let s=vt(yy,void 0,({query:a})=>{i=a,r()});return[m("div","board-controls",s,e.keep?o:""),n]}var by={1:"day",7:"week"};function wy({days:t=0,
keep:e=0}){let n=by[t]??"season",o=t===1?["Today","Yesterday"]:[`This ${n}`,`Last ${n}`],i=Object.assign(document.createElement("select"),{id:"season",ariaLabel:"\
Season"});for(let r=0;r<=e;r++)i.append(new Option(o[r]??`${ve(r,n)} ago`,String(r)));return i}async function vy(t,e,n){let o=await t.client.request("scores",n),
i=new dt(["#Place",e.clans?"Clan":"Player","#Score"]),r=new Set,s=1,a=(f,h)=>{for(let p of f.filter(({id:u})=>!r.has(u))){r.add(p.id);let u=[String(p.place),ee(
p),lh(p.score,e.unit)];i.add(u,p.id===o.own?.id?"own":"")}s=(f.at(-1)?.place??h)+1,d.hidden=!!n.friends||s>h},d=R("small",async()=>{let f=await t.client.request(
"scores",{...n,around_me:!1,from:s,limit:sh});a(f.entries??[],f.count)},"Show more");a(o.entries??[],o.count);let c=n.friends?"Neither you nor your friends have\
 a score.":"Nobody has a score.";return[J(e.title,`${ky(e,o)} ${Cy(o,n)}`),n.ago?"":My(t,e),...r.size>0?[i.element,d]:[m("p","faint",c)]]}function ky({clans:t,unit:e},{
own:n,count:o}){let i=t?"Your clan is":"You are";return n?`${i} number ${n.place} of ${o.toLocaleString("en")}, with ${lh(n.score,e)}.`:`${i} not on this list.`}
function Cy({ends:t},{ago:e}){return t?e?`It ended on ${bt(t)}.`:`It ends in ${yt(t-Date.now()/1e3)}.`:""}function My({titles:t},e){let n=(e.prizes??[]).map(({from:i,
to:r,gives:s})=>{let a=i===r?jt(i):`${jt(i)} to ${jt(r)}`;return m("span","",`${a}: `,...Dn(s??{},t))}),o=m("span","faint",e.clans?"Prizes for each member":"Pri\
zes");return n.length>0?m("p","board-prizes",o,...n):""}function lh(t,e){return e==="seconds"&&t>=0?Ue(t):e==="milliseconds"&&t>=0?`${Ue(Math.floor(t/1e3))}.${String(
t%1e3).padStart(3,"0")}`:`${t.toLocaleString("en")} ${e??""}`.trim()}var dh=new _("board"),ch=({modes:t})=>t?.some(({ranked:e})=>e)??!1,mh={name:"leaderboard",title:"Leaderboards",appliesTo:({leaderboards:t},e)=>ch(e)||!!t?.length,
open:t=>{let e=(t.economy.leaderboards??[]).map(i=>({name:`board:${i.name}`,title:i.title,render:()=>ah(t,i)}));ch(t.game)&&e.unshift({name:"ratings",title:"Rat\
ings",render:()=>[Re(()=>xy(t))]});let n=m("div","stack"),o=vt(e,dh.value,({name:i,render:r})=>{dh.value=i,n.replaceChildren(...r())});return o.classList.add("b\
oards"),e.length>1?[o,n]:[n]}};async function xy({client:t,game:e,profile:n}){let o=await t.request("leaderboard",{game:e.name,limit:100}),i=o.leaders??[];o.own&&
i.every(({id:a})=>a!==n.id)&&i.push(o.own);let r=new dt(["#Place","Player","#Rating","#Won","#Drawn","#Lost"]);for(let a of i){let l=[a.rating,a.wins,a.draws,a.
losses].map(String);r.add([String(a.place),ee(a),...l],a.id===n.id?"own":"")}let s=o.own?`You are number ${o.own.place} of ${ve(o.count,"rated player")}.`:"Figh\
t a ranked battle against a person to get a place.";return[J("Ratings",s),i.length>0?r.element:m("p","faint","Nobody has one yet.")]}var kl=t=>Number.parseInt(t,10)*(t.endsWith("m")?60:1);function Vs(t,e,n){let{name:o,type:i,choices:r,min:s=0,max:a=0}=t,l=m("b",""),d=document.createElement(r?
"select":"input");if(d instanceof HTMLSelectElement)d.append(...(r??[]).map(f=>new Option(P(f),f))),d.value=r?.includes(e)?e:t.default;else{let f=i==="time"?kl(
e):Number(e),h=i==="time"&&(f-s)%30===0?30:1;Object.assign(d,{type:"range",min:s,max:a,step:h,value:f})}d.name=o;let c=()=>{n(i==="time"?`${d.value}s`:d.value),
r||M(l,i==="time"?Ue(Number(d.value)):d.value)};return d.oninput=c,c(),m("label","",m("span","caption",t.title),l,d)}function fh(t,e,n){let{bring:o}=e;if(!o)return[];let i=Object.entries(o.items??{}),r=()=>m("p","faint",Py(e,o,n));if(i.length===0)return[r()];let s=t.reactive("\
stack tight",()=>{let a=i.flatMap(([l,d])=>{let c=Math.min(d,t.career.inventory?.[l]??0);return c>0?[`${qe(t.titles,l)} \xD7 ${c}`]:[]});return[m("span","captio\
n",o.at_stake&&!n?"You bring, at stake":"You bring"),m("b","",a.join(" \xB7 ")||"Nothing: you own none of the items that this mode takes"),r()]});return s.id="s\
take",[s]}function Py(t,{at_stake:e,lost_at_end:n},o){if(o)return"In a private battle you get back just what you brought.";if(!e)return"What you do not use up s\
tays yours, however the battle goes.";let i=["you are destroyed",...t.absence?.lapse_days?[]:["you leave"],...n?["the battle ends before you get out"]:[]];return`\
You lose all that you carry if ${new Intl.ListFormat("en",{type:"disjunction"}).format(i)}.`}function hh(t,e){let n=new _(`choice:${t.game.name}:${e.name}`),o=m("div","stack"),i=a=>{let l=n.value,d={},c={game:t.game.name,mode:a.name,parameters:d},f=(e.editable.
includes("parameters")?a.parameters??[]:[]).map(A=>{let I=l?.mode===a.name?l.parameters?.[A.name]:void 0;return Vs(A,I??A.default,ue=>{d[A.name]=ue,n.value=c})}),
h=A=>{c.vehicle=A,n.value=c},p=e.editable.includes("vehicle")?Ty(t,a):[],u=p.length>(a.kit==="only"?1:0),v=[];u?v=Sy(t,a,p,l?.vehicle,h):a.kit&&(v=[Oy(t)]),v.push(
...fh(t,a,e.name==="private")),n.value=c,ph(r,A=>A.mode===a.name);let D=m("div","parameters",...f);o.replaceChildren(D,...v,...e.footer(a,c,D))},r=e.modes.map(a=>{
let l=t.skin.modeDescriptions[a.name]??e.describeMode?.(a)??"",d=S("card",()=>i(a),m("b","",a.title),l);return d.dataset.mode=a.name,d}),s=e.modes.find(({name:a})=>a===
n.value?.mode)??e.modes[0];return s&&i(s),[m("div","cards modes",...r),o]}function ph(t,e){for(let n of t)n.ariaPressed=String(e(n.dataset))}function Ty(t,e){let n=e.
vehicles??[];if(e.kit!=="only")return n;let o=(t.career.loadout??[]).flatMap(i=>t.item(i)?.levels[0]?.kind??[]);return[...new Set(o)].filter(i=>n.includes(i))}function Sy(t,e,n,o,i){
let r=h=>e.kit?t.items.find(({levels:p})=>p[0]?.kind===h):void 0,s=(h,p=r(h))=>p?t.kindOf(p):h,a=m("div",""),l=h=>{i(h),ph(d,p=>p.kind===h),a.replaceChildren(t.
skin.statsPanelOf(s(h),n.map(p=>s(p)),t.kinds))},d=n.map(h=>{let p=S("card",()=>l(h),t.skin.portraitOf(s(h),t.kinds),P(h));return p.dataset.kind=h,p}),c=e.kit?t.
item(t.career.loadout?.[0])?.levels[0]?.kind:o,f=n.find(h=>h===c)??n[0];return f&&l(f),n.length<2?[]:[m("div","cards vehicles",...d),a]}function Oy(t){let e=(t.
career.loadout??[]).flatMap(r=>t.item(r)??[]),n=e.map(r=>m("div","card still",t.portraitOf(r),r.title)),o=S("small",()=>t.host.openPage("headquarters"),"Change"),
i=m("div","stack tight",m("span","caption",`Your ${Si(t.skin)}`),m("div","cards slots",...n,o));return i.hidden=e.length===0,i}function uh(t,e,n,o={}){if(!t)return[];let i=d=>o[d]??n.parameters?.find(c=>c.name===d)?.default,r=Uo(t.least_seconds),s=kl(i("time_limit")??"");if(s>0&&s<t.least_seconds)
return[`With a time limit under ${r}, it pays nothing.`];let a=[...t.least_seconds>0?[`you play for at least ${r}`]:[],...i("bots")==="off"&&!n.unseated_teams?[
"another person plays against you"]:[]],l=t.bonuses?.length?" and bonuses":"";return["A win pays ",he(t.win),...dn(", ",t.win_gives,e),l,a.length>0?`, if ${a.join(
" and ")}.`:"."]}var gh=new _("way"),bh={name:"play",title:"Play",open(t){let e=m("div","stack"),n=o=>{gh.value=o.name,e.replaceChildren(...hh(t,o))};return[vt(Ey(t).filter(({modes:o})=>o.
length>0),gh.value,n),e]}};function Ey(t){let{client:e,game:n}=t,o=n.modes??[],i=o.filter(a=>a.absence?.lapse_days),r=o.filter(a=>!i.includes(a)),s=r.filter(a=>!a.
ranked);return[{name:"quick",title:"Quick play",modes:s,editable:["parameters","vehicle"],footer:(a,l,d)=>[Us("Play",()=>mn(e,{way:"play",...l}),"Players who ch\
oose the same mode and settings share a battle. ",yh(t,a,l,d))]},{name:"ranked",title:"Ranked",modes:r.filter(a=>a.ranked),editable:[],describeMode:({seats:a,teams:l})=>a===
l?ve(a,"player"):`${ve(l,"team")} of ${a/l}`,footer(a,l,d){let c={};return[Ly(a,c),Us("Find a match",()=>mn(e,{way:"queue",game:n.name,mode:a.name,tags:c}),`You\
 wait at least ${yt((a.ranked?.wait_ms??0)/1e3)} for players of your rating. `,yh(t,a,l,d))]}},{name:"private",title:"Private battle",modes:s,editable:["paramet\
ers"],footer(a,{mode:l,parameters:d}){let c=async()=>{let{code:h}=await e.request("open",{game:n.name,mode:l,parameters:d});e.battle||await e.next("battle"),vs(
h,e.battle)},f=Le({name:"code",ariaLabel:"A code or a link",placeholder:"Or enter a friend's code",required:!0});return[Us("Open",c,"It starts at once, and you \
get a link to share. It pays nothing and changes no rating."),me({id:"enter",label:"Enter"},({code:h=""})=>e.request("enter",nl(h)),f)]}},...i.map(a=>({name:`wo\
rld-${a.name}`,title:a.title,modes:[a],editable:["parameters","vehicle"],footer:(l,d)=>[Us("Enter",()=>mn(e,{way:"play",...d}),`Come and go at will. Your place \
is kept for at least ${ve(l.absence?.lapse_days??0,"day")}.`)]}))]}function Ly(t,e){let n=(t.tags??[]).map(({name:o,title:i,choices:r})=>{let s=new _(`tag:${o}`),
a={name:o,title:i,choices:r,type:"choice",default:r[0]??""};return Vs(a,s.value??"",l=>{e[o]=l,s.value=l})});return n.length>0?m("div","parameters",...n):""}function Us(t,e,...n){
return m("div","start",Object.assign(R("primary",e,t),{id:"play"}),m("p","faint",...n))}function yh({economy:t,titles:e},n,o,i){let r=t.rewards?.find(l=>l.mode===
n.name),s=m("span","promise"),a=()=>s.replaceChildren(...uh(r,e,n,o.parameters));return i.addEventListener("input",a),a(),s}var By=[["invite","Invite me to a duel, a party or a clan"],["whisper","Whisper to me"],["watch","Watch my team live, if they have a friend in it"],["presence",
"See that I am online"]],Dy=[["everybody","Everybody"],["friends_and_clan","Friends and clan"],["nobody","Nobody"]],wh={name:"privacy",title:"Privacy",open:t=>[
Re(async()=>{let{client:e}=t,[n]=await Promise.all([e.request("privacy"),e.request("blocked")]),o=By.map(([i,r])=>Ay(e,i,r,n[i]??""));return[m("section","panel \
box",J("Who may","A change is saved at once."),...o),qy(t)]})]};function Ay(t,e,n,o){let i=Object.assign(document.createElement("select"),{className:"entry",name:e});
i.append(...Dy.map(([s,a])=>new Option(a,s)));let r=o;return i.value=r,i.onchange=async()=>{try{r=(await t.request("set_privacy",{[e]:i.value}))[e]??r}catch(s){
i.value=r,ae(s)}},m("label","privacy-row",n,i)}function qy({client:t,signal:e}){let n=Object.assign(m("div","stack"),{id:"blocked"}),o=()=>{let a=(t.blocked??[]).
map(l=>{let d=R("small unblock",()=>t.request("unblock",{player:l.id}),"Unblock");return m("div","privacy-row",Bn(t,l),d)});n.replaceChildren(...a.length>0?a.reverse():
[m("p","faint","You block nobody.")])};t.on("blocked",o,e),o();let i=Le({name:"name",ariaLabel:"A registered name",placeholder:"A registered name",required:!0}),
r=me({id:"block-name",label:"Block"},({name:a})=>t.request("block",{name:a??""}),i),s=`Choose a name in the chat or the list of people to block it. You can bloc\
k ${Ne.blocked} players.`;return m("section","panel box",J("Blocked players",s),n,r)}var Ml=({price:t})=>t>0,vh={name:"shop",title:"Shop",appliesTo:({items:t,counted_items:e,bundles:n})=>[t,e,n].some(o=>o?.some(Ml)),open:t=>[t.reactive("stack",()=>Ry(
t))]};function Ry(t){let{counted_items:e=[],bundles:n=[]}=t.economy,o=t.items.filter(({starter:s})=>!s).map(s=>zy(t,s)),i=e.filter(Ml).map(s=>$y(t,s)),r=n.filter(
Ml).map(s=>Iy(t,s));return[...Cl("Shop","What you buy is yours to equip and upgrade at headquarters.",o),...Cl("Supplies","These go into your inventory.",i),...Cl(
"Bundles","",r)]}var Cl=(t,e,n)=>n.length>0?[J(t,e),m("div","wares",...n)]:[];function $y(t,e){let n=e.stack-t.countOf(e),o=Ws(t,"buy",e,{...e,most:n});return Ei(
t,e,t.stockOf(e),[m("span",""),o])}var Iy=(t,e)=>Ei(t,e,"",[m("span",""),Oi(t,"buy",e,e)]);function zy(t,e){let n=t.economy.quests?.find(s=>s.item===e.name),o=m(
"p","faint",e.description);if(t.levelOf(e)>0){let s=S("small",()=>t.host.openPage("headquarters"),"Equip"),a=e.sell?Xf(t,e,{price:e.sell,currency:e.currency}):"";
return Ti(t,e,{about:o,controls:[m("span","gain","Owned"),a,s]})}let i=e.price?"":"Not for sale",r=m("span","faint",n?`Prize of \u201C${n.title}\u201D`:i);return Ti(
t,e,{about:o,controls:[r,e.price?Oi(t,"buy",e,e):""]})}var xl="#party=",Pl=gt("party-link");function kh(){location.hash.startsWith(xl)&&(Pl.value=location.hash.slice(xl.length),history.replaceState(null,"",location.
pathname+location.search))}kh();addEventListener("hashchange",kh);function Ch(t,e){let n=()=>{let o=Pl.value,{party:i}=t;if(!o||!i)return;Pl.value=void 0;let r=()=>t.
request("party_join",{code:o}).catch(ae);i.members.length<2?r():i.code!==o.toUpperCase()&&Qe("Follow this party link?","If it is another party's, you leave your\
 own.","Join",r)};t.on("party",n),addEventListener("hashchange",n,{signal:e})}async function Mh(t){let e=t.party?.code??(await t.request("party_link",{})).code,
n=async()=>{await t.request("party_link",{revoke:!0}),le()};$e("Invite to your party",m("p","","Whoever opens the link joins. It works until you revoke it or re\
move a member."),Co("Link",`${location.origin}${location.pathname}${location.search}${xl}${e}`),m("div","actions",R("secondary danger",n,"Revoke"),S("secondary",
le,"Done")))}var Ny={inviting:"Busy",queued:"In a queue",in_battle:"In battle",offline:"Offline"},Bo=({party:t,welcome:e})=>t?.id!==void 0&&t.leader===e?.player.id,Tl=t=>t.party?.
id!==void 0&&!Bo(t);function xh(t){let e;t.on("party",n=>{let o=e&&Hy(e,n,t.welcome?.player.id);o&&ne(o),e=n,Tl(t)&&(cn.value=void 0),g("party").replaceChildren(
...jy(t,n))})}function Sl(t,{id:e,state:n}){let{members:o=[],invited:i=[]}=t.party??{};if([...o,...i].some(a=>a.id===e)||n==="offline"||Tl(t)||o.length>=8)return"";
let s=R("small party-invite",()=>t.request("party_invite",{player:e}),"+ Party");return Object.assign(s,{title:"Invite to your party"})}function Hy(t,e,n){return t.
members.length>1&&e.id===void 0?"You are no longer in a party.":e.id===t.id&&e.leader===n&&t.leader!==n?"You now lead the party.":void 0}function jy(t,e){let n=e.
id?`Party \xB7 ${e.members.length} of ${8}`:"Party",o=Tl(t)?"":R("small party-link",()=>Mh(t),"Invite by link"),i=e.id?R("small party-leave",()=>t.request("part\
y_leave"),"Leave"):"",r=[...e.members.map(s=>Gy(t,e,s)),...e.invited.map(s=>Wy(t,s))];return[m("header","",m("span","caption",n),o,i),r.length>0?m("ul","",...r):
"",m("p","faint",_y(t,e))]}function _y(t,e){return e.members.length<2?"Invite friends, and you all play in one team.":Bo(t)?"Your party follows you into battle.":
"Wait here: the leader takes you into battle."}function Gy(t,e,n){let o={player:n.id},i=[];if(n.id===e.leader)i.push(m("span","tag","Leader"));else if(Bo(t)){let r=R(
"small party-promote",()=>t.request("party_promote",o),"Make leader");i.push(n.state==="offline"?"":r,Ph(t,n,"Remove from the party"))}return Th(n,n.state,m("sp\
an","faint",Ny[n.state]??""),...i)}function Wy(t,e){let n=Bo(t)?Ph(t,e,"Withdraw the invitation"):"";return Th(e,"",m("span","faint","Invited"),n)}function Ph(t,{
id:e},n){let o=R("small party-remove",()=>t.request("party_remove",{player:e}),"\xD7");return Object.assign(o,{title:n,ariaLabel:n})}function Th(t,e,...n){let o=m(
"li","person",ee(t),...n);return Object.assign(o.dataset,{member:t.id,state:e}),o}var Vy=3e3,Uy={free:"",inviting:"Busy",queued:"In a queue"};function Oh(t,e,n){let o=new Ol(t,e),i=setInterval(()=>o.refresh(),Vy);n.addEventListener("abort",()=>clearInterval(
i))}var Ol=class{constructor(e,n){this.client=e;this.host=n;e.on("friends",()=>this.#i()),e.on("presence",()=>this.#i()),e.on("party",()=>this.#i()),e.on("block\
ed",()=>this.#i()),e.on("standing",()=>{this.#i(),this.refresh()});let o=Le({name:"name",ariaLabel:"A friend's name",placeholder:"Add a friend by name",required:!0}),
i=({name:r=""})=>e.request("befriend",{name:r}).then(()=>this.#i());g("befriend").replaceChildren(me({id:"add-friend",label:"Add",look:"small"},i,o)),g("people").
replaceChildren()}client;host;#e={count:0,players:[]};#t=!1;#n="";#o=!1;async refresh(){if(!(this.#o||g("hub").hidden||document.hidden)){this.#o=!0;try{this.#e=
await this.client.request("online"),this.#t||(await Promise.all([this.client.request("friends"),this.client.request("blocked")]),this.#t=!0),this.#i()}catch{}this.#o=
!1}}#i(){let e=[...this.client.friends?.friends??[]],n=this.client.friends?.asked??[],o=this.client.friends?.asking??[],i=[...e,...this.client.blocked??[]],r=new Set(
[this.client.welcome?.player.id,...i.map(({id:p})=>p)]),s=(this.#e.players??[]).filter(({id:p})=>!r.has(p)).sort(Sh);e.sort(Sh);let{standing:a,party:l}=this.client,
d=JSON.stringify([e,n,o,s,this.#e.count,a?.state,l]);if(d===this.#n)return;this.#n=d;let c=new Set([...n,...o].map(({id:p})=>p)),f=(p,u)=>u.length>0?[m("li","ca\
ption",p),...u]:[],h=s.map(p=>this.#l(p,c.has(p.id)?"":this.#a("befriend",p,"Befriend")));g("people").replaceChildren(...f("Friend requests",o.map(p=>this.#r(p,
"",this.#a("befriend",p,"Accept"),this.#a("unfriend",p,"Refuse")))),...f("Friends",[...e.map(p=>this.#s(p)),...n.map(p=>this.#r(p,"",m("span","faint","Asked"),this.#a(
"unfriend",p,"Withdraw")))]),m("li","caption",`Online \xB7 ${this.#e.count||1}`),...h.length>0?h:[m("li","faint",e.length>0?"No strangers here.":"Nobody else is\
 here yet.")])}#r(e,n,...o){let i=m("li","person",Bn(this.client,e),...o);return Object.assign(i.dataset,{player:e.id,state:n}),i}#s(e){let n=S("small whisper",
()=>this.host.whisperTo(e),"Whisper");if(e.state!=="in_battle")return this.#l(e,n,this.#d(e));let o=[Bs("friend",e.id),Sl(this.client,e),n];return this.#r(e,e.state,
...o,this.#d(e))}#l(e,...n){let{client:o}=this,{game:i}=this.host,r=()=>o.request("invite",{player:e.id,game:i()?.name}),s=o.standing?.state==="free"||o.standing?.
state==="invited",l=e.state==="free"&&s&&i()?.modes?.some(d=>d.ranked)?R("small bright invite",r,"Invite"):m("span","faint",Uy[e.state]??P(e.state));return this.#r(
e,e.state,l,Sl(o,e),...n)}#a(e,{id:n},o){return R(`small ${e}`,()=>this.client.request(e,{player:n}).then(()=>this.#i()),o)}#d({id:e,name:n}){let o=()=>this.client.
request("unfriend",{player:e}).then(()=>this.#i(),ae),i=S("small",()=>Qe("Remove this friend?",n,"Remove",o),"\xD7");return Object.assign(i,{title:"Remove",ariaLabel:"\
Remove"})}},Sh=(t,e)=>+(t.state==="offline")-+(e.state==="offline")||t.name.localeCompare(e.name)||t.id.localeCompare(e.id);var Ky=[bh,Gf,nh,vh,rh,Wf,_s,mh,oh,vl,wh,fl],Yy=2,Eh=new _("page"),Ks=class{constructor(e,n,o){this.client=e;this.session=n;e.on("profile",()=>this.#l()),e.on("\
games",()=>{g("hub").hidden||this.show()}),e.on("battle",({scene:i})=>{Zi(i.game,this.#i),this.#s()}),o.addEventListener("abort",()=>this.#s()),this.clan=new Is(
e,o),this.clan.onChange(()=>this.#d(),o),this.#e=new $s(e,this.clan,o),Oh(e,{game:()=>this.#r,whisperTo:i=>this.whisperTo(i)},o),ih(e,()=>this.openPage(vl.name)),
g("player").onclick=()=>this.openPage(fl.name)}client;session;clan;#e;#t=new AbortController;#n=0;#o;show(){let e=this.#r;e&&Zi(e.name,this.#i),this.#s(),Oe("hu\
b"),bi(e),this.#l(),this.#m(),g("pages").replaceChildren(),this.#e.show(),this.clan.refreshIfStale();let n=this.#n,o=async()=>{if(!e)throw new je("no game is av\
ailable just now");let i=await this.client.request("catalog",{game:e.name});return this.client.profile||await this.client.next("profile"),n===this.#n&&(this.#o=
i,this.#a(),this.#f(e,i)),[]};g("page").replaceChildren(Re(o))}openPage(e){g("pages").querySelector(`[data-tab=${e}]`)?.click()}whisperTo(e){this.#e.whisperTo(e)}get#i(){
return this.client.welcome?.games??[]}get#r(){return Ld(this.#i)}#s(){this.#n++,this.#t.abort()}#l(){let{profile:e,welcome:n}=this.client,o=e??n?.player;g("play\
er").replaceChildren(o?ee(o):"",e?.guest?m("span","tag","Guest"):""),g("balance").replaceChildren(e?he(e.balance):""),this.#a(),g("rating").parentElement?.toggleAttribute(
"hidden",!this.#r?.modes?.some(({ranked:i})=>i)),M(g("rating"),String(e?.careers?.[this.#r?.name??""]?.rating??""))}#a(){let e=this.#o?.game===this.#r?.name?this.#o:
void 0,n=e&&ln(e),o=r=>wi(this.client.profile?.currencies,r),i=(e?.currencies??[]).filter(({name:r})=>o(r)>0).slice(0,Yy);g("wallet").replaceChildren(...i.map(({
name:r})=>It(o(r),r,n)))}#d(){let{status:e}=this.clan,n=(e?.clan?.applicants??e?.invitations??[]).length,o=n>0?m("span","unread",String(n)):"";g("pages").querySelector(
`[data-tab=${_s.name}]`)?.replaceChildren(_s.title,o)}#m(){let e=o=>{o!==this.#r?.name&&(Zi(o,this.#i),this.show(),g("games").querySelector("[aria-pressed=true]")?.
focus())},n=this.#i.map(({name:o,title:i})=>{let r=S("",()=>e(o),i);return r.dataset.game=o,r.ariaPressed=String(o===this.#r?.name),r});g("games").replaceChildren(
...n),g("games").hidden=n.length<2}#f(e,n){let o=r=>{let{client:s}=this;s.profile&&(g("page").dataset.page=r.name,Eh.value=r.name,this.#t.abort(),this.#t=new AbortController,
g("page").replaceChildren(...r.open(new zs(s,e,n,this,this.#t.signal,s.profile))),g("page").scrollTop=0)},i=Ky.filter(r=>r.appliesTo?.(n,e)??!0);g("pages").replaceChildren(
vt(i,Eh.value,o)),this.#d()}};var Jy={declined:"Your invitation was declined.",cancelled:"The invitation was withdrawn.",timeout:"The invitation has lapsed.",offline:"The other player has go\
ne offline.",no_battle:"The battle could not be started. Please try again."},Qy={cancelled:"A member of your party has left the queue.",offline:"You have left t\
he queue, because you or a member of your party went offline.",not_ready:"You have left the queue, because you or a member of your party did not accept the matc\
h.",party_changed:"You have left the queue, because your party has changed."},El=new _("queued-at");function Lh(t,e){let n=g("standing"),o=m("b","waited"),i=m("\
span","faint accepted"),r,s=0,a=()=>{let d=r?.ready?s-Date.now():Date.now()-(El.value??Date.now());M(o,Ue(Math.max(0,Math.floor(d/1e3))))},l=setInterval(a,500);
t.on("standing",d=>{let{state:c,cause:f,ready:h}=d;if(El.value=c==="queued"?El.value??Date.now():void 0,f&&!n.hidden){let u=r?.state==="queued"?Qy[f]:void 0;ne(
u??Jy[f]??P(f))}(c==="invited"||h&&!r?.ready)&&at.chime(660,880),s=Date.now()+(h?.left_ms??0);let p=h&&r?.ready&&h.answered===r.ready.answered;r=d,a(),M(i,h?`${h.
accepted} of ${h.players} have accepted.`:""),!p&&(n.dataset.state=h?"ready":c,n.replaceChildren(...Xy(t,d,o,i)),n.hidden=!n.hasChildNodes())}),e.addEventListener(
"abort",()=>{clearInterval(l),n.hidden=!0})}function Bh(t,e,n){let o=t.welcome?.games?.find(({name:i})=>i===e);return{game:o,mode:o?.modes?.find(({name:i})=>i===
n)}}function Ll(t,e,n){let{game:o,mode:i}=Bh(t,e,n),r=i?.title??P(n??"");return o&&(t.welcome?.games?.length??0)>1?`${o.title} \xB7 ${r}`:r}function Zy(t,{answered:e}){
let n=R("secondary cancel",()=>t.request("cancel"),e?"Leave the queue":"Decline"),o=e?"":R("primary ready",()=>t.request("ready"),"Accept");return m("div","acti\
ons",n,o)}function Xy(t,e,n,o){let{state:i,other:r,ready:s}=e,{mode:a}=Bh(t,e.game,e.mode),l=Ll(t,e.game,e.mode),d=(...f)=>m("div","",m("span","caption",l),m("p",
"",...f)),c=f=>R("secondary cancel",()=>t.request("cancel"),f);if(s){let f=s.answered?"Waiting for the others. ":"Your match is ready. ";return[n,d(f,o),Zy(t,s)]}
if(i==="queued"){let f=a?.ranked?`Bots fill in after ${yt(a.ranked.bots_after_ms/1e3)}.`:"";return[n,d("Looking for players of your rating. ",m("span","faint",f)),
c("Cancel")]}if(r&&i==="inviting")return[d("Waiting for ",ee(r)," to answer\u2026"),c("Withdraw")];if(r&&i==="invited"){let f=R("primary accept",()=>t.request("\
accept",{player:r.id}),"Accept");return[d(ee(r)," invites you to a battle."),m("div","actions",c("Decline"),f)]}return[]}var eb=2;function Dh(t){let e="";t.on("party",n=>{let o=JSON.stringify([n.id,n.invitations,n.proposal]);o!==e&&(e=o,g("party-questions").replaceChildren(...n.proposal?
[nb(t,n,n.proposal)]:[],...n.invitations.slice(0,eb).map(i=>tb(t,n,i))))})}function Bl(t,...e){return m("li","panel",m("p","",...t),m("div","actions",...e))}function tb(t,e,n){
let o={player:n.id};return Bl([ee(n)," invites you to a party.",e.members.length>1?" You would leave your own.":""],R("small party-decline",()=>t.request("party\
_decline",o),"Decline"),R("small bright party-accept",()=>t.request("party_accept",o),"Join"))}function nb(t,e,{game:n,mode:o,agreed:i}){let r=m("b","",Ll(t,n,o)),
s=l=>R("small party-refuse",()=>t.request("party_agree",{game:n,mode:o,refuse:!0}),l);if(!i.includes(t.welcome?.player.id??""))return Bl(["Your leader wants to \
play ",r,". You can lose the items that you bring."],s("Refuse"),R("small bright party-agree",()=>t.request("party_agree",{game:n,mode:o}),"Agree"));let a=`${i.
length} of ${e.members.length} have agreed.`;return i.length===e.members.length&&(a=Bo(t)?"Everybody has agreed, so start it again.":"Everybody has agreed."),Bl(
["Items are at stake in ",r,`. ${a}`],s("Call it off"))}var ob=3e3,ib=3e3,rb=6e4,Dl=t=>t.querySelector("meta[name=build]")?.content,ql=gt("reloaded"),Ys,Al;function Rl(t){clearTimeout(Al),Ys=t===Dl(document)?void 0:t,
t===Dl(document)&&(ql.value=void 0),Ys&&Ah(Ys)}async function Ah(t){let e=await ab();t===Ys&&(clearTimeout(Al),e===t&&Date.now()-sb()>rb?(ql.value=Date.now(),location.
reload()):Al=setTimeout(()=>Ah(t),ob))}function sb(){let[t]=performance.getEntriesByType("navigation");return ql.value??(!un.isDurable&&t?.type==="reload"?performance.
timeOrigin:0)}async function ab(){try{let t=await fetch(location.href,{cache:"no-store",signal:AbortSignal.timeout(ib)});return Dl(new DOMParser().parseFromString(
await t.text(),"text/html"))}catch{return}}var qh=new AbortController;function Rh(t,e){qh.abort();let n=new zo({url:Cs("ws"),...t});Object.assign(window,{fogline:n});let o=new AbortController;qh=o,o.signal.
onabort=()=>{n.close(),ha(),ya(void 0),Rl(void 0),le(),Td(),Object.assign(window,{fogline:void 0,foglinePicture:void 0,viewer:void 0})};let i=d=>{o.abort(),Wi(void 0),
Js(d)},r=d=>{let c=n.welcome?.player??e;c&&Vi(c.id),i(d)},s=new Ks(n,{signOut:r,switchPlayer:i},o.signal),a=new qs(n,()=>s.show(),o.signal);Lh(n,o.signal),xh(n),
Dh(n),af(n,o.signal),Ch(n,o.signal),Lf(n,()=>s.show(),o.signal);let l=()=>gd(n);n.on("tokens",l),n.on("profile",l),n.next("profile").then(async({id:d,guest:c})=>{
if(!c)return;!await fd(d)&&!o.signal.aborted&&ne("This browser saves nothing here. Register under Account to keep what you earn.")}),n.on("announcement",Od);for(let d of[
"welcome","reconnected"])n.on(d,({page:c})=>Rl(c));for(let d of["reconnecting","reconnected","paused","ended"])n.on(d,()=>ya(n));return new Promise((d,c)=>{n.on(
"welcome",()=>{g("ways-in").replaceChildren(),t.battle||a.begin(),d(n)}),n.on("closed",f=>{o.abort();let h=_i((n.welcome?.player??e)?.id);!n.welcome&&!e&&f.code!==
rt.wrongProtocol?c(new je(yn(f))):f.refusal?.code!=="bad_token"?hf(f,()=>$l(h?.id),i):h?.guest?Js(`${yn(f)} ${h.name} is still kept in this browser.`):r("You ha\
ve been signed out. Please sign in again.")})})}async function $l(t){let e=_i(t);if(!e){Js();return}Wi(e.id);let n=Ff();return Oe(n?"returning":"connecting"),Rh(
{token:e.token,refreshToken:e.refresh_token,battle:n},e)}function $h(t){return Wi(void 0),Rh(t)}function Js(t){Ji({notice:t,signIn:$h,resume:$l}),bi()}async function lb(){
Wn().length===0&&await Gn();let t=Wn(),e=ud()??(t.length===1?t[0]:void 0);return e&&!Gi(e)?e.id:void 0}async function db(){let t=Pd();if(t?.purpose==="sign_in")
Oe("connecting"),await t.login.then(e=>$h({login:e})).catch(e=>{Js(),ae(e)});else{let[e,n]=await Promise.all([lb().then($l),t?.login]);if(!e||!n)return;await e.
request("link",n),ne("You can now sign in to this account from anywhere.")}}of();cd();var cb=xd();cb||Ef()||db().catch(ae);
