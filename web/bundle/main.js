var ko=class extends Error{};function xe(t){throw new ko(t)}var Sl=t=>t<=4294967295?t:xe("a number is over 32 bits"),Tl=t=>t>>>1^-(t&1),Ks=t=>!!t.recent&&!t.wrap,
On=(t,e)=>e<<-(t.wrap??0)>>>-(t.wrap??0)|0,Co=(t,e)=>e<<-(t.wrap??0)>>-(t.wrap??0),Tn=class{constructor(e){this.bytes=e}bytes;#e=0;get done(){return this.#e===this.
bytes.length}byte(){return this.bytes[this.#e++]??xe("the batch ends early")}uvarint(){for(let e=0,n=1;;n*=128){let o=this.byte();if(e=Sl(e+(o&127)*n),o<128)return e}}take(e){
return e>this.bytes.length-this.#e&&xe("a section is longer than the batch"),this.#e+=e,this.bytes.subarray(this.#e-e,this.#e)}},Sn=class{constructor(e=new Uint8Array){
this.bytes=e}bytes;#e=0;bit(){return(this.bytes[this.#e>>3]??0)>>7-(this.#e++&7)&1}unsigned(e=0){let n=e;for(;!this.bit();)n++,n>32&&xe("a number is over 32 bit\
s");let o=1;for(let i=0;i<n;i++)o=o*2+this.bit();return Sl(o-2**e)}signed(e=0){return Tl(this.unsigned(e))}step(){return-Tl(this.unsigned()+1)|0}whole(e,n){let o=this.
signed(e.order);return On(e,Ks(e)?o+n:o)}};var Ys={skip:1,model:2,kind:3};function Dl(t,e,n,o,i){let r=e.map(a=>a.slopes.some(Boolean)?t.bit()?El(t,Ol(a)):Ol(a):a);for(let a=e.length;t.bit();){a-=1+t.unsigned(
Ys.skip);let l=r[a]??xe("a change is before the first object");r[a]=t.bit()?void 0:El(t,l)}let s=r.filter(a=>a!==void 0);for(let a=e.at(-1)?.id??0;t.bit();)a=a+
t.signed(o)+1>>>0,s.push(Js(t,a,s,n,i));return s.sort((a,l)=>a.id-l.id),s.some((a,l)=>a.id===s[l-1]?.id)&&xe("an id was created while held"),s}function Ol(t){let{
fields:e,values:n,slopes:o}=t;return{...t,values:e.map((i,r)=>On(i,(n[r]??0)+(o[r]??0)))}}function El(t,e){let n=[...e.values],o=[...e.slopes],i=[];for(let[r,s]of e.
fields.entries())if(s.smooth){let a=t.signed();n[r]=On(s,(n[r]??0)+a),o[r]=Co(s,(o[r]??0)+a)}else i.push([r,s]);for(let r=i.length;t.bit();){r-=1+t.unsigned();let[
s,a]=i[r]??xe("a change is before the first field");n[s]=On(a,(n[s]??0)+t.step())}return{...e,values:n,slopes:o}}function Js(t,e,n,o,i){let r=t.bit()?n.at(-1-t.
unsigned(Ys.model))??xe("a model is not held"):void 0,s=r?.kind??t.unsigned(Ys.kind),a=o[s]??xe("a kind is not in the schema"),l=[],d=[];for(let[c,f]of a.entries()){
let h=!r||Ks(f);l.push(h?t.whole(f,i):On(f,(r.values[c]??0)+t.signed(f.near))),d.push(f.smooth?Co(f,(r?.slopes[c]??0)+t.signed()):0)}return{id:e,kind:s,fields:a,
values:l,slopes:d}}var Mo={objects:[],events:[],marks:new Set},Qs={mark:5,regionId:8},Xs=128;function xo(t,e,n,o=0){let i=Dl(t,e.objects,n.objects,o,n.tick),r=[...e.events];for(;t.
bit();)r.push(Js(t,0,r,n.events,n.tick));return{objects:i,events:r.slice(e.events.length),marks:eh(t,e.marks)}}function eh(t,e){let n=new Set(e);for(let o=0;t.bit();)
o=o+t.unsigned(Qs.mark)>>>0,n.delete(o)||xe("a mark was removed while not held");for(let o=0;t.bit();)o=o+t.unsigned(Qs.mark)>>>0,n.has(o)&&xe("a mark was creat\
ed while held"),n.add(o);return n}function Ll(t){let[e=0,n=0,o=0,i=0]=t;return t.length===4&&e<=o&&n<=i&&Math.max(o,i)<=Xs?{left:e,top:n,right:o,bottom:i}:xe("a\
 window is not a block of regions")}function Bl(t,e,n,o){let i=new Tn(t),r=new Map;for(let s=e.top;s<e.bottom;s++)for(let a=s*Xs+e.left;a<s*Xs+e.right;a++){let l=new Sn(
i.take(i.uvarint()));r.set(a,xo(l,n.get(a)??Mo,o,Qs.regionId))}return i.done?r:xe("there are more regions than the window has")}var Rl=1,Zs=2,vi=128,Rt={team:1,seat:2,overview:3,own:4,window:5,regions:6},Al={team:Mo,seat:Mo,own:Mo,regions:new Map},dn={epoch:0,tick:0,objects:[],privateObjects:[],
marks:new Set,events:[],privateEvents:[],ack:0,window:{left:0,top:0,right:0,bottom:0},overview:[]},ql=([t=0])=>t===Rl||t===Zs||t>=vi,ki=class{#e;#t;#n;#o;#i=dn;#r=Al;#s=!1;constructor(e){
this.#e=e.kinds?.map(n=>n.fields??[])??[],this.#t=e.kinds?.map(n=>n.private??[])??[],this.#o=e.events??[],this.#n=this.#o.map(({fields:n})=>n?.map(o=>({...o,smooth:!1}))??
[])}apply(e){let n;try{n=this.#a(new Tn(e))}catch(o){if(!(o instanceof ko))throw o;n="malformed"}return n!=="stale"&&(this.#s=typeof n=="object"),typeof n=="obj\
ect"&&(this.#i=n),n}#a(e){let n=e.byte();if(n>=vi){let r=this.#i.tick+1;return this.#s&&n===vi+r%vi?this.#l(e,this.#i.epoch,r):"gap"}let o=e.uvarint(),i=e.uvarint();
return n!==Rl&&n!==Zs?"malformed":o<this.#i.epoch?"stale":n===Zs?this.#l(e,o,i,dn,Al):!this.#s||o>this.#i.epoch||i>this.#i.tick+1?"gap":i<=this.#i.tick?"stale":
this.#l(e,o,i)}#l(e,n,o,i=this.#i,r=this.#r){let s=nh(e),a=q=>new Sn(s.get(q)),l={objects:this.#e,events:this.#n,tick:o},d=a(Rt.seat),c=s.get(Rt.window),f=d.bit()?
i.ack+d.step()>>>0:i.ack,h=c?Ll(c):i.window;this.#r={team:xo(a(Rt.team),r.team,l),seat:xo(d,r.seat,{...l,objects:this.#t}),own:xo(a(Rt.own),r.own,l),regions:Bl(
s.get(Rt.regions)??new Uint8Array,h,r.regions,l)};let{team:p,seat:u,own:w,regions:B}=this.#r,A=[p,w,...B.values()];return{epoch:n,tick:o,ack:f,window:h,objects:B.
size?th(A):p.objects,marks:new Set(A.flatMap(({marks:q})=>[...q])),events:A.flatMap(q=>this.#d(q)),privateObjects:u.objects,privateEvents:this.#d(u),overview:s.
has(Rt.overview)?oh(a(Rt.overview)):i.overview}}#d({events:e}){return e.flatMap(({kind:n,values:o})=>{let i=this.#o[n];return i?[{kind:n,signal:i,values:o}]:[]})}},
th=t=>t.flatMap(({objects:e})=>e).sort((e,n)=>e.id-n.id).filter((e,n,o)=>e.id!==o[n-1]?.id);function nh(t){let e=new Map;for(;!t.done;){let n=t.byte();e.has(n)&&
Object.values(Rt).includes(n)&&xe("a section appears twice"),e.set(n,t.take(t.uvarint()))}return e}function oh(t){let e=[];for(let n=t.unsigned();n>0;n--)e.push(
[t.unsigned(),t.unsigned()]);return e}var ih=32,En=class{constructor(e,n){this.requestKeyframe=n;this.#e=new ki(e)}requestKeyframe;#e;#t=0;read(e){if(!ql(e))return;let n=this.#e.apply(e);if(typeof n==
"object")return this.#t=0,n;n!=="stale"&&(this.#t%ih===0&&this.requestKeyframe(),this.#t++)}};var Il="/signin";function Dn(t,e){let n=t.per||1;return t.unit==="px/tick"?n*e/1e3:t.unit==="turn"?n/360:n}var Ci=class{name;traits;placedBy;slots=new Map;constructor(e,n){this.
name=e.name,this.traits=e.traits??{};let o=e.fields?.filter(({name:i,unit:r})=>r==="px"&&/^\w+\.x$/.test(i))??[];this.placedBy=(o.find(({name:i})=>i==="body.x")??
o[0])?.name.slice(0,-2);for(let i of[!1,!0])for(let[r,s]of((i?e.private:e.fields)??[]).entries()){let a=s.smooth||s.unit==="px"||s.unit==="turn";this.slots.set(
s.name,{field:s,index:r,isPrivate:i,continuous:a,steps:Dn(s,n)})}}};var zl=(t,e,n,o)=>ea(16,[t,e],[n,o]),Fl=(t,e,n)=>ea(17,[t,e],n),$l=(t,e,n,o)=>ea(18,[],[t,e,n,o]);function ea(t,e,n){let o=n.map(i=>i<<1^i>>31);return Uint8Array.
from([t,...[...e,...o].flatMap(Nl)])}function Nl(t){return t>>>7?[t&127|128,...Nl(t>>>7)]:[t]}var jl=32,Mi=class{constructor(e,n){this.scene=e;this.send=n;this.#l=setInterval(()=>{this.#a+=e.tick_ms,(this.#i||this.#a+e.tick_ms>250)&&this.#m(),this.#r&&this.#s&&
(this.#s=!this.#f($l(...this.#r)))},e.tick_ms)}scene;send;#e=0;#t=0;#n=0;#o=0;#i=!1;#r;#s=!1;#a=0;#l;hold(...e){let n=this.#d(e);n!==this.#t&&(this.#t=n,this.#m())}aim(e,n){
this.#i||=Math.round(e)!==this.#n||Math.round(n)!==this.#o,this.#n=Math.round(e),this.#o=Math.round(n)}look(e,n,o,i){if(!this.scene.map.region)return;let r=a=>Math.
round(a/jl)*jl,s=[r(e),r(n),r(Math.abs(o)),r(Math.abs(i))];this.#s||=s.some((a,l)=>a!==this.#r?.[l]),this.#r=s}command(e,n={},o=[]){let i=this.scene.schema.commands??
[],r=i.findIndex(d=>d.name===e);if(r<0)return!1;let s=i[r]?.fields??[],a=s.map(d=>Math.round((n[d.name]??0)*Dn(d,this.scene.tick_ms))),l=i[r]?.list;return o.length>
(l?64-s.length:0)?!1:(l&&a.push(...o.map(d=>Math.round(d*Dn(l,this.scene.tick_ms)))),this.#e++,this.#f(Fl(this.#e,r,a)))}resume(e){this.#t=this.#d(e.scene.schema.
keys?.filter((n,o)=>e.#t&1<<o)??[]),this.#e=0,this.aim(e.#n,e.#o),this.#r=e.#r,this.#s=!0,this.#m()}stop(){clearInterval(this.#l),this.#l=void 0}#d(e){return this.
scene.schema.keys?.reduce((n,o,i)=>e.includes(o)?n|1<<i:n,0)??0}#m(){this.#i=!1,this.#a=0,this.#e++,this.#f(zl(this.#e,this.#t,this.#n,this.#o))}#f(e){return this.#l!==
void 0&&this.send(e)}};function Po(t,e){return t%e}var Mt=class t{constructor(e,n,o,i,r=[],s=new Uint8Array){this.width=e;this.height=n;this.cell=o;this.heights=i;this.textures=r;this.ground=s;this.columns=Math.
ceil(e/o),this.rows=Math.ceil(n/o)}width;height;cell;heights;textures;ground;columns;rows;static of(e){let n=o=>Uint8Array.from(atob(o??""),i=>i.charCodeAt(0));
return new t(e.width,e.height,e.cell,n(e.heights),e.textures,n(e.ground))}cellHeight(e,n){return this.heights[this.#e(e,n)]??0}textureAt(e,n){return this.textures[this.
ground[this.#e(Math.floor(e/this.cell),Math.floor(n/this.cell))]??0]}nearest({x:e,y:n}){return{x:Math.max(0,Math.min(this.width,e)),y:Math.max(0,Math.min(this.height,
n))}}clears(e,n){let o=Math.ceil(Math.hypot(n.x-e.x,n.y-e.y)/this.cell);for(let i=1;i<o;i++){let r=s=>e[s]+(n[s]-e[s])*i/o;if(r("z")<this.heightAt(r("x"),r("y")))
return!1}return!0}#e(e,n){let o=Math.max(0,Math.min(this.columns-1,e));return Math.max(0,Math.min(this.rows-1,n))*this.columns+o}heightAt(e,n){let o=e/this.cell-
.5,i=n/this.cell-.5,r=Math.floor(o),s=Math.floor(i),a=o-r,l=this.cellHeight(r,s)*(1-a)+this.cellHeight(r+1,s)*a,d=this.cellHeight(r,s+1)*(1-a)+this.cellHeight(r+
1,s+1)*a;return l+(d-l)*(i-s)}};var et=class{#e={};on(e,n,o){let i=this.#e[e]??new Set;this.#e[e]=i.add(n);let r=()=>i.delete(n);return o?.aborted&&r(),o?.addEventListener("abort",r),r}next(e){
return new Promise(n=>{let o=this.on(e,(...i)=>{o(),n(i[0])})})}emit(e,...n){for(let o of this.#e[e]??[])o(...n)}};var xi=class{constructor(e,n,o){this.id=e;this.kind=n;this.view=o}id;kind;view;shared=[];private;upcoming;has(e){let n=this.kind.slots.get(e);return n!==void 0&&
(!n.isPrivate||this.private!==void 0)}get(e,n=0){let o=this.kind.slots.get(e),i=o&&(o.isPrivate?this.private:this.shared)?.[o.index];if(!o||i===void 0)return n;
let r=o.continuous&&!o.isPrivate?this.upcoming?.[o.index]:void 0,s=r===void 0?0:Co(o.field,r-i);return(i+s*this.view.fraction)/o.steps}get team(){return this.get(
"object.team",-1)}get seat(){return this.get("object.seat",-1)}get remembered(){return this.get("fog.remembered")!==0}};var Ln=class extends et{constructor(n,o){super();this.scene=n;this.kinds=o}scene;kinds;entities=new Map;marks=new Map;frame=dn;fraction=0;cut=!1;get tick(){return this.
frame.tick+this.fraction}get crowds(){let{width:n,region:o=0}=this.scene.map,{left:i,top:r,right:s,bottom:a}=this.frame.window,l=o/2,d=Math.ceil(n/l);return this.
frame.overview.flatMap(([c,f],h)=>{let p=(h%d+.5)*l,u=(Math.floor(h/d)+.5)*l,w=p>i*o&&p<s*o&&u>r*o&&u<a*o;return c+f>0&&!w?[{x:p,y:u,size:l,friends:c,others:f}]:
[]})}secondsUntil(n){return(n-this.tick)*this.scene.tick_ms/1e3}having(n){return[...this.entities.values()].filter(o=>o.has(n))}apply(n){let{entities:o,marks:i}=this,
r=this.frame!==dn&&n.tick===this.frame.tick,s=this.#e(n);this.marks=new Map([...n.marks].map(a=>[a,i.get(a)??this.#t(a)])),this.cut=n.epoch!==this.frame.epoch||
n.tick>this.frame.tick+1,this.frame=n;for(let a of o.values())this.entities.get(a.id)!==a&&this.emit("remove",a);for(let a of s)this.emit(o.get(a.id)===a?"updat\
e":"create",a);for(let a of i.values())this.marks.has(a.id)||this.emit("markRemove",a);for(let a of this.marks.values())i.has(a.id)||this.emit("markCreate",a);if(!r)
for(let a of[...n.events,...n.privateEvents])this.emit("event",this.#n(a));this.emit("tick",n)}#e(n){let o=new Map(n.privateObjects.map(s=>[s.id,s.values])),i=new Map,
r=[];for(let{id:s,kind:a,values:l}of n.objects){let d=this.kinds[a];if(!d)continue;let c=this.entities.get(s),f=c?.kind===d?c:new xi(s,d,this),h=o.get(s);(f!==c||
!Hl(f.shared,l)||!Hl(f.private,h))&&r.push(f),f.shared=l,f.private=h,f.upcoming=void 0,i.set(s,f)}return this.entities=i,r}#t(n){let{width:o,mark_size:i}=this.scene.
map,r=Math.ceil(o/i);return{id:n,size:i,x:(n%r+.5)*i,y:(Math.floor(n/r)+.5)*i}}#n({signal:n,values:o}){let i=n.fields?.map((r,s)=>[r.name,(o[s]??0)/Dn(r,this.scene.
tick_ms)]);return{name:n.name,values:Object.fromEntries(i??[])}}};function Hl(t,e){return t===e||t!==void 0&&e!==void 0&&t.every((n,o)=>n===e[o])}var Bn=class{id;seat;team;watched;scene;kinds;catalog;terrain;scenery;view;controls;roster=new Map;carried;constructor({id:e,seat:n,team:o,scene:i},r){this.watched=
!r,this.id=e,this.seat=n,this.team=o,this.scene=i,this.kinds=(i.schema.kinds??[]).map(s=>new Ci(s,i.tick_ms)),this.catalog=Object.fromEntries(this.kinds.map(({name:s,
traits:a})=>[s,a])),this.terrain=Mt.of(i.map),this.scenery=(i.map.scenery??[]).flatMap(s=>{let a=this.kinds[s.kind];return a?[{...s,kind:a}]:[]}),this.view=new Ln(
i,this.kinds),this.controls=new Mi(i,r??(()=>!1)),r||this.controls.stop()}continuesIn({id:e,seat:n,scene:o}){return e===this.id&&n===this.seat&&JSON.stringify(o)===
JSON.stringify(this.scene)}teamOf(e){return Po(e,this.scene.teams)}};var tt={replaced:4e3,wrongProtocol:4001,tokenRefused:4002,kicked:4004,banned:4005},Ve={name:24,chat:280,leastPassword:8,password:128,leastClanTag:2,clanTag:5,clanMembers:200};var Pi=class{constructor(e){this.original=e}original;gateways=[];#e=-1;#t=[];#n=[];reset(){this.#e=-1,this.#n=[]}prefer(e){this.gateways=[...new Set([...e,...this.
gateways])]}markLost(e){this.#n=[...this.#n.filter(n=>n!==e),e],this.#t=[]}next(){let e=0;if(this.#t.length===0){let o=new Set([...this.gateways.flatMap(r=>this.#o(
r)),this.original]);this.#t=[...[...o].filter(r=>!this.#n.includes(r)),...this.#n];let i=Math.min(250*2**this.#e,2e3);this.#e++,this.#e>0&&(e=i*(1+Math.random())/
2)}let n=Math.min(1500*2**this.#e,6e3);return{url:this.#t.shift()??this.original,pauseMs:e,timeoutMs:n}}#o(e){return(/^(wss|https):/.test(this.original)?/^https:\/\//:
/^https?:\/\//).test(e)?[`${e.replace(/^http/,"ws").replace(/\/$/,"")}/ws`]:[]}};var _l=[...Object.values(tt),1002,1007,1008,1009],sh=["banned","bad_token"],Ti={code:1006,reason:"the server does not answer"},ah=500,lh={beforePing:2,afterPing:3},
dh={beforePing:4,afterPing:10},ch=4,mh=2,Gl=1e4,fh=6e3,Si=class extends et{constructor(n,o){super();this.options=n;this.isUrgent=o;if(this.#e=new Pi(n.url),this.#t=
n.reconnectMs??12e4,!(this.#t>=0))throw new RangeError(`reconnectMs must be 0 or more, not ${n.reconnectMs}`);this.#n=n.login,this.#i=n.token,this.#r=n.refreshToken,
this.battle=n.battle,this.#l=n.battle!==void 0&&this.#t>0,this.#m=!this.#l,this.#b(n.url,Gl)}options;isUrgent;followsFriends;ping;online=!1;battle;#e;#t;#n;#o=Math.
random().toString(36).slice(2);#i;#r;#s;#a="";#l;#d=!1;#m;#f=!1;#c;#h;#p;#u=0;#y=0;#g=0;send(n){return!this.online||this.#s?.readyState!==this.#s?.OPEN?!1:(this.#s?.
send(n instanceof Uint8Array?n:JSON.stringify(n)),!0)}storeTokens({token:n,refresh_token:o}){this.#n=void 0,this.#i=n,this.#r=o,this.emit("tokens",{token:n,refresh_token:o})}close(){
clearTimeout(this.#p),this.#S()}#b(n,o){let{WebSocket:i=WebSocket}=this.options,r=new i(n);this.#s=r,this.#a=n,this.#h=setTimeout(()=>this.#w(Ti),o),this.#f=!1,
r.binaryType="arraybuffer",r.onopen=()=>this.#v(r),r.onerror=()=>{};let s;r.onclose=({code:a,reason:l})=>this.#w({code:a,reason:l,...s&&{refusal:s}}),r.onmessage=
({data:a})=>{if(this.#y=0,this.#g=0,typeof a!="string")return this.emit("binary",new Uint8Array(a));let l=JSON.parse(a);l.type==="error"&&(!this.online||sh.includes(
l.code))?s=l:this.#x(l)}}#v(n){this.#f=!0,this.#m&&(clearTimeout(this.#h),this.#h=setTimeout(()=>this.#w(Ti),Gl));let o={type:"hello",protocol:1,name:this.options.
name,login:this.#n,token:this.#i,refresh_token:this.#r,battle:this.battle,responsive:!0,instance:this.#o,follow_friends:this.followsFriends};n.send(JSON.stringify(
o))}#x(n){switch(n.type){case"welcome":this.online=!0,this.#m&&this.#C(),this.#m=!1,this.#e.gateways=n.gateways??[],this.#l=this.#t>0,this.#u=0,this.#k();break;case"\
gateways":this.online?this.#e.gateways=n.urls??[]:(this.#e.prefer(n.urls??[]),this.#f=!1);break;case"pong":this.ping=Wl()-n.id>>>0;break}this.emit("message",n),
(n.type==="welcome"||n.type==="tokens")&&this.storeTokens(n)}#k(){clearTimeout(this.#h),this.#h=setTimeout(()=>{this.#u++,this.#y++,this.#k()},ah),this.#u===mh&&
this.#C();let n=this.#l&&this.isUrgent()?lh:dh,o=this.#y>=n.beforePing;o&&this.#g++,o&&this.#g>n.afterPing?this.#w(Ti):(this.#g===1||this.#u%ch===0)&&this.send(
{type:"ping",id:Wl()})}#C(){clearTimeout(this.#p),this.#p=void 0,this.#d=!1,this.#c=void 0,this.#e.reset()}#w(n){let o=this.online;if(this.#S(),this.#m){this.#P(
n);return}if(!this.#l||this.#d||_l.includes(n.code)){this.#M(n);return}n.refusal&&(this.#c=n),this.#p??=setTimeout(()=>this.#O(n),Math.min(this.#t,2**31-1)),o&&
this.#e.markLost(this.#a),this.#T(),o&&this.emit("lost",n)}#P(n){let o=n===Ti&&this.#p===void 0;if(this.#f||o||_l.includes(n.code)){this.#M(n);return}if(n.refusal&&
(this.#c=n),this.#d){this.#M(this.#c??n);return}this.#p??=setTimeout(()=>{this.#d=!0,this.#f||this.#M(this.#c??n)},fh),this.#T()}#T(){let{url:n,pauseMs:o,timeoutMs:i}=this.#e.
next();this.#h=setTimeout(()=>{try{this.#b(n,i)}catch{this.#T()}},o)}#O({code:n}){this.#d=!0;let o={code:n,reason:`no gateway answered for ${this.#t/1e3} s`};this.
online||this.#M(this.#c??o)}#M(n){this.close(),this.emit("closed",n)}#S(){clearTimeout(this.#h);let n=this.#s;this.online=!1,this.#s=void 0,this.ping=void 0,n&&
(n.onopen=null,n.onmessage=null,n.onclose=null,n.close(1e3))}},Wl=()=>performance.now()>>>0;var Vl=["friends","befriend","unfriend"];function Ul(t,e){if(t?.friends?.some(({id:n})=>n===e.id))return{...t,friends:t.friends.map(n=>n.id===e.id?e:n)}}var Re=class extends Error{name="RequestError";code;retryAfter;constructor({code:e,message:n,retry_after:o}){super(n),this.code=e,this.retryAfter=o}},Oi=class{constructor(e){
this.send=e}send;#e=new Map;#t=0;#n=!1;make(e,n){return new Promise((o,i)=>{let r=++this.#t,s={type:"request",id:r,op:e,args:n};if(this.#n)throw Kl();let[a,l]=e===
"save"?[32768,"too_large"]:[4096,"bad_request"];if(new TextEncoder().encode(JSON.stringify(s)).length>a)throw new Re({code:l,message:`that is too long to send; \
the most is ${a} bytes`});let d={message:s,sent:!1,resolve:o,reject:i};this.#e.set(r,d),d.sent=this.send(s)})}flush(){for(let e of this.#e.values())e.sent||=this.
send(e.message)}answer({id:e,result:n,error:o}){let i=this.#e.get(e);this.#e.delete(e),o?i?.reject(new Re(o)):i?.resolve(n??{})}failSent(){let e={code:"unavaila\
ble",message:"the connection was lost before the answer came"};for(let[n,{sent:o}]of this.#e)o&&this.answer({id:n,error:e})}close(){this.#n=!0;for(let{reject:e}of this.#e.
values())e(Kl());this.#e.clear()}},Kl=()=>new Re({code:"closed",message:"the client is closed"});function An(){return crypto.getRandomValues(new Uint32Array(4)).
join("-")}var To=class extends et{welcome;tokens;profile;standing;party;friends;battle;pause;#e;#t=new Oi(e=>this.#e.send(e));#n;#o=!1;#i=!1;#r;#s;#a=!1;constructor(e){super();
let n=new Si(e,()=>this.battle!==void 0||this.#r!==void 0);n.on("message",o=>this.#d(o)),n.on("binary",o=>this.#u(o)),n.on("tokens",o=>{this.tokens=o,this.emit(
"tokens",o)}),n.on("lost",o=>{this.#t.failSent(),this.#o=!1,this.#i=!0,this.emit("reconnecting",o)}),n.on("closed",o=>{this.close(),this.emit("closed",o)}),this.#e=
n}get ping(){return this.#e.ping}get reconnecting(){return this.#i}play(e,n,{parameters:o,vehicle:i}={}){this.#r={type:"play",game:e,mode:n,parameters:o,vehicle:i},
this.#a=!1,this.#g(this.#r)}leave(){this.#l("leave")}surrender(){this.#l("surrender")}async request(e,...[n]){e==="friends"&&(this.#e.followsFriends=!0);let o=await this.#t.
make(e,n);return Vl.includes(e)&&(this.friends=o),(e==="change_password"||e==="sign_out_everywhere")&&this.#e.storeTokens(o),o}close(){this.#o=!1,this.#i=!1,this.#y(),
this.#e.close(),this.#t.close()}#l(e){this.#r=void 0,this.#s=this.#e.battle===void 0?void 0:e,this.#g({type:e})}#d(e){switch(e.type){case"welcome":this.#m(e);break;case"\
reply":this.#t.answer(e);break;case"profile":this.profile=e,this.emit("profile",e);break;case"standing":this.standing=e,this.emit("standing",e);break;case"party":
this.party=e,this.emit("party",e);break;case"games":this.welcome&&(this.welcome.games=e.games),this.emit("games");break;case"friends":this.friends=e,this.emit("\
friends",e);break;case"presence":{let n=Ul(this.friends,e);n&&(this.friends=n,this.emit("presence",e));break}case"clan_changed":this.emit("clan_changed",e);break;case"\
chat":this.emit("chat",e);break;case"notice":this.emit("notice",e);break;case"reward":this.emit("reward",e);break;case"battle":this.#f(e);break;case"roster":this.#c(
e.seats??[]);break;case"roster_change":{let n=new Set(e.freed),o=[...this.battle?.roster.values()??[]].filter(({seat:i})=>!n.has(i));this.#c([...o,...e.seats??[]]);
break}case"carried":this.battle?.id===e.battle&&(this.battle.carried=e,this.emit("carried",e));break;case"paused":this.#h(e);break;case"announcement":this.emit(
"announcement",e.message);break;case"ended":this.#y(),this.#p(),this.emit("ended",e);break;case"error":{let n=this.#a&&e.code==="in_battle";if(this.#a=!1,n)break;
this.#r=void 0,this.emit("refused",e);break}}this.#i&&this.#o&&this.welcome&&(this.#i=!1,this.emit("reconnected",this.welcome))}#m(e){let n=!this.welcome;this.welcome=
e,this.#e.battle===void 0&&(this.#a=this.#r!==void 0,this.#p()),this.#t.flush(),n&&this.emit("welcome",e)}#f(e){let n=this.battle,o=this.#e.battle===e.id;o||(this.#r=
void 0,this.#s=void 0),this.#e.battle=e.id,this.#n=new En(e.scene.schema,()=>this.#g({type:"resync"}));let i=n?.continuesIn(e)?n:new Bn(e,r=>this.#g(r));this.battle=
i,i!==n&&n?.controls.stop(),this.#p(),n&&o&&(i.roster=n.roster,i.controls.resume(n.controls)),this.pause&&this.#h({paused:!1}),i!==n&&this.emit("battle",i)}#c(e){
this.battle&&(e.sort((n,o)=>n.seat-o.seat),this.battle.roster=new Map(e.map(n=>[n.seat,n])),this.emit("roster",this.battle))}#h(e){this.pause=e.paused?e:void 0,
this.emit("paused",e)}#p(){this.#o||(this.#o=!0,this.#s&&this.#g({type:this.#s}),this.#r&&this.#g(this.#r))}#u(e){let n=this.#n?.read(e);n&&this.battle?.view.apply(
n)}#y(){this.battle?.controls.stop(),this.battle=void 0,this.pause=void 0,this.#n=void 0,this.#e.battle=void 0,this.#s=void 0}#g(e){return this.#o&&this.#e.send(
e),this.#o}};function it(t,e,n=0){let o=Math.max(0,-t.secondsUntil(e.get("fog.since"))-n),i=e.kind.traits.projectile?.gravity??0,r=s=>e.get(`projectile.${s}`)+e.get(`project\
ile.v${s}`)*o;return{x:r("x"),y:r("y"),z:r("z")-i*o*o/2}}var hh=.008;function ta(t,e,n,o=3){for(let i=0;i<=o;i+=hh){let r=it(t,e,-i),s=n.heightAt(r.x,r.y);if(r.
z<=s)return{...r,z:s,seconds:i}}}function So(t,e,n){let{placedBy:o,traits:i}=e.kind;if(o===void 0)return;if(o==="projectile")return it(t,e);let r=e.get(`${o}.x`),
s=e.get(`${o}.y`),a=i.flight?.altitude??i.body?.altitude??0,l=e.get(`${o}.z`,n.heightAt(r,s)+e.get(`${o}.lift`,a));return{x:r,y:s,z:l}}var Oo=class{constructor(e){this.tickMs=e}tickMs;#e=[];#t=[];#n={tick:0,at:Number.NEGATIVE_INFINITY,origin:0};#o={tick:Number.NEGATIVE_INFINITY,at:0,drift:0};#i;get fellBehind(){
return this.#r>1e3&&this.#o.drift<=1e3}get catchingUp(){return this.#r<-this.tickMs}isBetweenBursts(e){return this.#i?this.#n.origin-this.#i.originBefore>1e3&&e-
this.#i.improvedAt<500:!1}get#r(){return this.#n.origin-(this.#o.origin??this.#n.origin)}noteArrival(e,n){let o=n-e*this.tickMs;n-this.#n.at>this.tickMs/4&&(this.#e=
[...this.#e.slice(-127),o]),Number.isFinite(this.#n.at)&&this.#s(o,n),this.#n={tick:e,at:n,origin:o}}tickAt(e){let{tickMs:n}=this,o=Math.max(0,e-this.#o.at),i=this.#o.
tick+o/n,r=(e-this.#a())/n-1,s=r-i,a=Math.abs(s)*n>1e3?r:i+s*Math.min(1,o/500),l=Math.min(Math.max(a,this.#o.tick),this.#n.tick);return this.#o={tick:l,at:e,origin:this.#n.
origin,drift:this.#r},this.#t=this.#e,l}jumpToTarget(){this.#o.tick=Number.NEGATIVE_INFINITY}discardNewSamples(){this.#e=this.#t}#s(e,n){let o=this.#n.origin;e-
o>1e3?this.#i={originBefore:o,earliestOrigin:e,improvedAt:Number.NEGATIVE_INFINITY}:this.#i&&e<this.#i.earliestOrigin-this.tickMs&&(this.#i={...this.#i,earliestOrigin:e,
improvedAt:n})}#a(){let{origin:e}=this.#n,n=this.#e.filter(o=>Math.abs(o-e)<=300).sort((o,i)=>o-i);return n[Math.floor(n.length*.98)]??e}};var cn=class extends Ln{constructor(n,o=()=>performance.now()){super(n.scene,n.kinds);this.now=o;this.#t=new Oo(n.scene.tick_ms),n.on("tick",i=>this.#s(i)),n.frame!==
dn&&this.#s(n.frame)}now;#e=[];#t;#n=-1;#o=!1;advance(n=this.now()){let{fellBehind:o,catchingUp:i}=this.#t;this.#o||=o;let r=this.#o&&(o||i||this.#t.isBetweenBursts(
n));r&&this.#t.discardNewSamples(),this.#o&&this.#t.jumpToTarget();let s=this.#t.tickAt(n);if(r)return;for(this.#o&&this.#a(s);this.#e[0]&&this.#i(this.#e[0],s);)
this.#l(this.#e.shift());let a=this.#e[0];if(a?.tick===this.frame.tick+1){this.fraction=Math.max(this.fraction,s-this.frame.tick);for(let{id:l,kind:d,values:c}of a.
objects){let f=this.entities.get(l);f&&f.kind===this.kinds[d]&&!gh(f,c)&&(f.upcoming=c)}}}#i(n,o){return this.#r(n,o)||n.epoch!==this.frame.epoch}#r(n,o){return n.
tick<=o||n.epoch!==this.#n}#s(n){n.epoch!==this.#n&&(this.#t=new Oo(this.scene.tick_ms)),this.#n=n.epoch,this.#t.noteArrival(n.tick,this.now()),this.#e.push(n),
!(this.#e.length*this.scene.tick_ms<=1e3)&&(this.#e.shift(),this.#o=!0)}#a(n){for(;this.#e[1]&&this.#r(this.#e[1],n);)this.#e.shift();this.#o=!1;let o=this.#e.shift();
this.#l(o&&{...o,events:[],privateEvents:[]})}#l(n){this.fraction=0,n&&this.apply(n)}},uh=96;function gh({kind:t,shared:e},n){return["x","y"].some(o=>{let i=t.slots.
get(`${t.placedBy}.${o}`);return i!==void 0&&Math.abs((n[i.index]??0)-(e[i.index]??0))>uh*i.steps})}async function Eo(t){return(await Jl(Yl(t,Il))).methods??[]}function na(t,e,n){let o=Yl(t,e);return o.searchParams.set("return",n),Jl(o)}function Yl(t,e){let n=new URL(
t);return n.pathname=n.pathname.replace(/\/([^/]*\.html|ws)?$/,"").concat("/"),new URL(e.replace(/^\//,""),n)}async function Jl(t){let e=await fetch(t);if(e.ok)
return e.json();let n={code:"unavailable",message:`the server cannot be reached (status ${e.status})`};throw new Re(await e.json().catch(()=>n))}var Ql=2e3,bh=8,Do=class extends et{showing;battle;#e;#t;#n=new Map;#o;#i;#r=0;#s={battleMs:0,realMs:0};constructor({url:e,ticket:n,cue:o,WebSocket:i=WebSocket}){
super();let r=new i(e);this.#e=r,r.binaryType="arraybuffer",r.onopen=()=>this.#c({...o,type:"watch",protocol:1,ticket:n}),r.onerror=()=>{},r.onclose=({code:s,reason:a})=>this.#h(
{code:s,reason:a,...this.#i&&{refusal:this.#i}}),r.onmessage=({data:s})=>{this.#r=0,this.#i=void 0,typeof s=="string"?this.#d(JSON.parse(s)):this.#f(new Uint8Array(
s))},this.#t=setTimeout(()=>this.#a(),Ql)}cue(e){this.showing&&this.#c({...e,type:"cue"})}playback(e){return new cn(e.view,()=>this.#l())}close(){clearTimeout(this.#t),
this.#e.onopen=null,this.#e.onmessage=null,this.#e.onclose=null,this.#e.close(1e3)}#a(){if(this.#r++,this.#r>bh){this.#h({code:1006,reason:"the server does not \
answer"});return}this.#t=setTimeout(()=>this.#a(),Ql),this.#r>1&&this.#c({type:"ping",id:0})}#l(){return this.#s.battleMs+(performance.now()-this.#s.realMs)*(this.
showing?.speed??100)/100}#d(e){switch(e.type){case"showing":this.#m(e);break;case"roster":if(this.#n=new Map(e.seats?.map(n=>[n.seat,n])),!this.battle)break;this.
battle.roster=this.#n,this.emit("roster",this.battle);break;case"paused":this.emit("paused",e);break;case"ended":this.close(),this.emit("ended",e);break;case"er\
ror":this.#i=e,this.showing&&this.emit("refused",e);break}}#m(e){let{battle:n,epoch:o,team:i,seat:r,cut:s,scene:a=this.battle?.scene}=e;a&&(this.#s={battleMs:this.#l(),
realMs:performance.now()},this.showing=e,this.#o=new En(a.schema,()=>this.#c({type:"resync"})),(s||!this.battle)&&(this.battle=new Bn({id:n,epoch:o,seat:r,team:i,
scene:a}),this.battle.roster=this.#n,this.emit("battle",this.battle)),this.emit("showing",e))}#f(e){let n=this.#o?.read(e);n&&this.battle?.view.apply(n)}#c(e){this.#e.
readyState===this.#e.OPEN&&this.#e.send(JSON.stringify(e))}#h(e){this.close(),this.emit("closed",e)}};var Rn=window.parent!==window;function Xl(){Rn&&(addEventListener("pointerdown",()=>window.focus(),{capture:!0}),addEventListener("wheel",wh,{passive:!1}),addEventListener(
"click",vh))}function wh(t){t.target instanceof HTMLCanvasElement&&t.preventDefault()}function vh(t){let e=t.target instanceof Element?t.target.closest("button"):
null;e?.type!=="submit"||!e.form||(t.preventDefault(),e.form.reportValidity()&&e.form.dispatchEvent(new SubmitEvent("submit",{cancelable:!0})))}var Ei=class{constructor(e){this.name=e}name;#e=new Map;get(e){return this.#e.get(e)??this.#t(n=>n.getItem(e))??void 0}set(e,n){this.#e.set(e,n),this.#t(o=>{o.setItem(
e,n),this.#e.delete(e)})}remove(e){this.#e.delete(e),this.#t(n=>n.removeItem(e))}keys(){return[...new Set([...this.#t(Object.keys)??[],...this.#e.keys()])]}get isDurable(){
return this.#e.size===0&&this.#t(e=>e.length)!==void 0}#t(e){try{return e(window[this.name])}catch{return}}},je=new Ei("localStorage"),mn=new Ei("sessionStorage"),
G=class{constructor(e,n=mn){this.key=e;this.store=n}key;store;get value(){try{return JSON.parse(this.store.get(this.key)??"null")??void 0}catch{return}}set value(e){
e===void 0?this.store.remove(this.key):this.store.set(this.key,JSON.stringify(e))}},Zl=new Set;function qt(t){return Zl.add(t),new G(t)}function oa(){for(let t of mn.
keys())Zl.has(t)||mn.remove(t)}var ia="guest:",Lo=t=>new G(ia+t,je),fn=new G("forgotten-guests",je),kh=100,Ch=5e3,Di=Promise.resolve();function ra(){return je.keys().filter(t=>t.startsWith(ia)).
flatMap(t=>Lo(t.slice(ia.length)).value??[]).filter(({name:t,refresh_token:e})=>typeof t=="string"&&typeof e=="string").sort((t,e)=>t.name.localeCompare(e.name)||
t.id.localeCompare(e.id))}var Bo=t=>Lo(t).value;function sa(t){let e=Bo(t.id)?.refresh_token!==t.refresh_token;Lo(t.id).value=t,fn.value?.includes(t.id)&&(fn.value=
fn.value.filter(n=>n!==t.id)),e&&qn()}function aa(t){Bo(t)&&(Lo(t).value=void 0,fn.value=[...fn.value??[],t].slice(-kh),qn())}async function ed(t){return je.isDurable?
!0:(await Di,(await td([]).catch(()=>[])).some(e=>e.id===t))}function qn(){return Di=Di.then(async()=>{let t=ra().map(e=>e.refresh_token);for(let e of await td(
t).catch(()=>[]))Bo(e.id)||fn.value?.includes(e.id)||(Lo(e.id).value={...e,token:"",guest:!0})}),Di}async function td(t){return window.origin==="null"?[]:(await(await fetch(
"signin/guests/sync",{method:"PUT",headers:{"Content-Type":"application/json"},body:JSON.stringify({refresh_tokens:t,forgotten:fn.value,secure:location.protocol===
"https:"||Rn&&isSecureContext,framed:Rn}),keepalive:!0,signal:AbortSignal.timeout(Ch)})).json()).guests??[]}var xt=new G("player",je),Ro=new G("player"),nd=new G("player-id"),Li=t=>new G(`open:${t}`,je),Bi=An(),Ao;function In(){let e=[...[xt.value,Ro.value].flatMap(n=>n?.
guest===!1?n:[]),...ra()];return e.filter((n,o)=>e.findIndex(({id:i})=>i===n.id)===o)}var Ai=t=>In().find(e=>e.id===t),la=()=>nd.value??Ro.value?.id,od=()=>Ai(la()),
Ri=({id:t})=>(Li(t).value??Bi)!==Bi;function id({welcome:t,profile:e,tokens:n}){if(!t||!n)return;let{id:o,name:i}=e??t.player,r={id:o,name:i,...n,guest:e?.guest??
rd(n.refresh_token)};if(Ao=o,Li(o).value=Bi,nd.value=o,Ro.value=void 0,r.guest)sa(r),xt.value?.id===o&&(xt.value=void 0);else{let a=je.isDurable&&(xt.value?.id??
o)===o?xt:Ro;a.value=r,aa(o)}}function da(){Ao&&Li(Ao).value===Bi&&(Li(Ao).value=void 0),Ao=void 0}function qi(t){(t===void 0||(la()??t)!==t)&&oa()}function Ii(t){
aa(t),xt.value?.id===t&&(xt.value=void 0),la()===t&&oa()}function rd(t){try{let e=t.split(".")[1]??"";return JSON.parse(atob(e.replaceAll("-","+").replaceAll("_",
"/"))).exp===void 0}catch{return!0}}function sd(t){let e=t.value;if(!e?.id||e.guest!==void 0)return;let n={...e,guest:rd(e.refresh_token)};n.guest&&!Bo(n.id)&&sa(
n),je.isDurable&&(t.value=n.guest&&t===xt?void 0:n)}sd(xt);sd(Ro);addEventListener("pagehide",da);var Ue=t=>t.replace(/^./u,e=>e.toUpperCase()).replace(/[^.!?…]$/u,"$&."),De=(t,e)=>`${t.toLocaleString("en")} ${e}${t===1?"":"s"}`,zi=t=>`${t<0?"\u2212":"+"}${Math.
abs(t).toLocaleString("en")}`,Mh=new Intl.PluralRules("en",{type:"ordinal"}),xh={one:"st",two:"nd",few:"rd"},Fi=t=>`${t}${xh[Mh.select(t)]??"th"}`;function It(t){
return t<100?De(Math.max(1,Math.round(t)),"second"):t<6e3?De(Math.round(t/60),"minute"):t<48*3600?De(Math.round(t/3600),"hour"):De(Math.round(t/86400),"day")}var qo=t=>t>=
60&&t%60===0?De(t/60,"minute"):De(t,"second"),zt=t=>new Date(t*1e3).toLocaleString(void 0,{month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}),T=t=>t.
replaceAll(/[_-]/g," ").replace(/^./u,e=>e.toUpperCase());function rt(t){let e=Math.max(0,Math.ceil(t));return`${Math.floor(e/60)}:${String(e%60).padStart(2,"0")}`}
var $i=({name:t,clan_tag:e})=>e?`[${e}] ${t}`:t;function ma(t,e){let n=e?`The ban ends in ${It(e)}.`:"The ban has no end.";return t?`Reason: ${Ue(t)} ${n}`:n}var ld="The server cannot be reached.",ca="This pa\
ge is out of date. Please reload it.",ad={unknown_game:"That game is no longer on offer.",unknown_mode:"That mode is no longer on offer.",unknown_vehicle:"That \
vehicle is no longer on offer.",unknown_item:"That item is no longer on offer.",too_little_money:"You cannot afford that.",too_few_items:"You do not have enough\
 of that item.",inventory_full:"You have no room for that. Use or sell some items first.",unknown_quest:"That quest is no longer on offer.",unknown_method:"That\
 way to sign in is no longer on offer.",bad_parameter:"Those settings are no longer on offer.",unknown_message:ca,key_reused:ca,closed:ld},qe=class extends Error{};
function zn({code:t,message:e,retry_after:n}){return t==="banned"?`This account is banned. ${ma(e,n)}`:ad[t]?(console.warn(t,e),ad[t]):Ue(e)}function hn({code:t,
reason:e,refusal:n}){return n?zn(n):(e&&console.warn(t,e),t===tt.wrongProtocol?ca:t===1009?"What you entered is too long.":t===1013?"The server is busy. Try aga\
in in a moment.":t===1001||t===1006?ld:"The server closed the connection.")}function pt(t){return t instanceof qe?Ue(t.message):t instanceof Re?zn({code:t.code,
message:t.message,retry_after:t.retryAfter}):(console.warn(t),"That did not work. Check your connection, and try again.")}var Ni=new G("visit"),Ph=500;async function dd({name:t,start:e=""}){return{method:t,...await na(location.href,e,location.origin+location.pathname)}}async function ji(t,e){
if(Rn||!mn.isDurable)return Th(t);let{url:n,...o}=await dd(t);Ni.value={...o,purpose:e},location.assign(n)}async function Th(t){if(window.origin==="null")throw new qe(
`${t.title} cannot be used on this site`);let e=open("","_blank","popup,width=520,height=680");if(!e)throw new qe("allow pop-up windows for this site, and try a\
gain");try{let n=await dd(t);return e.location.replace(n.url),cd(await Sh(e),n)}finally{e.close()}}function Sh(t){return new Promise(e=>{let n=r=>{clearInterval(
i),removeEventListener("message",o),e(r)},o=({source:r,origin:s,data:a})=>{r===t&&s===location.origin&&n(String(a))},i=setInterval(()=>t.closed&&n(""),Ph);addEventListener(
"message",o)})}var fa=t=>Object.fromEntries(new URLSearchParams(t.slice(1)));function cd(t,{method:e,verifier:n}){let{code:o,state:i,error:r}=fa(t);if(o)return{
method:e,code:o,state:i,verifier:n};throw r&&console.warn("the provider answered",r),new qe("the sign-in was cancelled or refused")}var md=()=>"code"in fa(location.
hash)||"error"in fa(location.hash);function fd(){return!md()||!window.opener||Ni.value?!1:(window.opener.postMessage(location.hash,location.origin),!0)}function hd(){
if(!md())return;let t=location.hash;history.replaceState(null,"",location.pathname);let e=Ni.value;return Ni.value=void 0,e&&{purpose:e.purpose,login:Promise.resolve().
then(()=>cd(t,e))}}function y(t){let e=document.getElementById(t);if(!e)throw new Error(`the page has no #${t}`);return e}function m(t,e,...n){let o=Object.assign(document.createElement(
t),{className:e});return o.append(...n),o}function D(t,e,...n){let o=Object.assign(document.createElement("button"),{className:t,type:"button",onclick:e});return o.
append(...n),o}function ae({name:t,clan_tag:e}){return t?m("bdi","name",...e?[m("bdi","clan-tag",e)," "]:[],t):m("span","faint","Deleted player")}var le=t=>m("s\
pan","coins",t.toLocaleString("en"));function Hi(t){return(e,n)=>addEventListener(e,n,{signal:t})}function st(t,e){return t.style.setProperty("--team",e),t}function M(t,e){
t.textContent!==e&&(t.textContent=e)}function oe(t,e){t.style.setProperty("--fill",e.toFixed(2))}function Pe(t){for(let e of document.querySelectorAll("[data-sc\
reen]"))e.hidden=e.dataset.screen!==t}function pd(){for(let t of document.querySelectorAll("[data-personal]"))t.replaceChildren()}var Pt=y("question");for(let t of["keydown","mousedown","contextmenu"])Pt.addEventListener(t,e=>e.stopPropagation());Pt.addEventListener("mousedown",({target:t,
clientX:e,clientY:n})=>{let{left:o,right:i,top:r,bottom:s}=Pt.getBoundingClientRect(),a=e>=o&&e<=i&&n>=r&&n<=s;t===Pt&&!a&&Pt.close()});var Ie=()=>Pt.close();function Tt(t,...e){
Pt.replaceChildren(m("h3","",t),...e),Pt.open||Pt.showModal()}function at(t,e,n,o){let i=()=>{Ie(),o()},r=[D("secondary",Ie,"Cancel"),D("secondary danger",i,n)];
Tt(t,m("p","",e),m("div","actions",...r))}var Oh={operator:"Paused by an operator",storage:"Paused until the server can save again",recovering:"Recovering the battle\u2026"},Eh=3,Dh=12e3,ud=6e3;function ha(t){
let e=t?.pause,n=t?.reconnecting,o="";n?o="Reconnecting\u2026":e&&(o=Oh[e.reason??""]??"Paused"),M(y("banner-title"),o),M(y("banner-detail"),n?"":Ue(e?.message??
"")),y("banner").toggleAttribute("hidden",o==="")}var gd=t=>pa(m("li","panel",m("b","","Announcement"),t),Dh),he=t=>pa(m("li","panel",t),ud);function de(t){t instanceof
Re&&t.code==="closed"||pa(m("li","panel refusal",pt(t)),ud)}function pa(t,e){let n=y("announcements");n.append(t),n.childElementCount>Eh&&n.firstElementChild?.remove(),
setTimeout(()=>t.remove(),e)}function He(t){M(y("toast"),t),y("toast").animate({opacity:[0,1,1,0],offset:[0,.05,.8,1]},2400)}function Q(t,e,...n){let i=D(t,async()=>{i.disabled=!0,await e().catch(de),i.disabled=!1},...n);return i}function ze(t){let e=document.createElement("input");return Object.
assign(e,{className:"entry",...t}),e}function lt(t,e){return m("label","field",m("span","caption",t),ze(e))}function ge({id:t,label:e,look:n="secondary",keepsText:o},i,...r){
let s=Object.assign(document.createElement("form"),{id:t,className:"form"}),a=Object.assign(document.createElement("button"),{className:n,textContent:e}),l=Object.
assign(m("p","refusal"),{role:"alert"});return s.append(...r,a,l),s.onsubmit=async d=>{d.preventDefault(),a.disabled=!0,M(l,"");try{await i(Object.fromEntries([
...s.querySelectorAll("input")].map(({name:c,value:f})=>[c,f]))),o||s.reset()}catch(c){M(l,pt(c))}a.disabled=!1},s}function Fn(t,e,n){let o=t.map(i=>{let s=D("",
()=>{for(let a of o)a.ariaPressed=String(a===s);n(i)},i.title);return s.dataset.tab=i.name,s});return(o.find(({dataset:i})=>i.tab===e)??o[0])?.click(),m("div","\
tabs",...o)}var $n=(t="")=>lt("Name",{name:"name",required:!0,autocomplete:"username",spellcheck:!1,defaultValue:t}),_i=(t,e="password")=>lt(t,{name:e,type:"password",required:!0,
autocomplete:"current-password"}),Io=t=>lt(t,{name:"password",type:"password",required:!0,autocomplete:"new-password",placeholder:`${Ve.leastPassword} character\
s or more`});async function Gi(t){let e=y("ways-in");e.replaceChildren(),Pe("title");try{let[n]=await Promise.all([Eo(location.href),qn()]);e.replaceChildren(...Lh(t,n)),e.querySelector(
"input")?.focus({preventScroll:!0})}catch(n){console.warn(n);let o=D("secondary",()=>Gi(t),"Try again");e.replaceChildren(m("p","refusal","The server cannot be \
reached."),o)}}function Lh(t,e){let n=s=>e.some(a=>a.name===s),o=[],i=In();n("guest")&&o.push(Ah(t,i.length>0?"Play as another guest":"Play as a guest")),n("pas\
sword")&&o.push(qh(t));for(let s of e.filter(({start:a})=>a))o.push(Rh(t,s));o.length===0&&o.push(m("p","","This server lets players in only through its own lau\
ncher."));let r=i.map(s=>Bh(t,s));return r.length>0&&o.unshift(Object.assign(m("ul","panel",...r),{id:"kept"})),t.notice&&o.unshift(m("p","panel note",t.notice)),
o}function Bh(t,e){let n=Ri(e),o=e.guest?"is a guest here":"is signed in here",i=n?"is open in another window":o,r=D("small bright resume",()=>t.resume(e.id),n?
"Play here instead":"Continue"),s=()=>{Ii(e.id),Gi({...t,notice:void 0})},a=e.guest?D("small forget",()=>ua(e.name,s),"Forget"):D("small forget",s,"Sign out");a.
hidden=n;let l=m("li","",m("span","",ae(e),` ${i}.`),r,a);return l.dataset.player=e.id,l}function ua(t,e){at(`Give up ${t}?`,"A guest cannot sign in again. Ever\
ything that this one owns will be lost.","Give up",e)}function Ah({signIn:t},e){let n=ze({id:"name",name:"name",ariaLabel:"Your name",placeholder:"Your name",spellcheck:!1});
return ge({id:"guest",label:e,look:"primary"},({name:o})=>t({name:o}),n)}function Rh({signIn:t},e){return Q("secondary provider",async()=>{let o=await ji(e,"sig\
n_in");o&&await t({login:o})},`Continue with ${e.title}`)}function qh({signIn:t}){let e=r=>({name:s,password:a})=>t({login:{method:"password",name:s,password:a,
register:r}}),n={"Sign in":ge({id:"sign-in",label:"Sign in"},e(!1),$n(),_i("Password")),"New account":ge({id:"register",label:"Register"},e(!0),$n(),Io("Passwor\
d"))},o=m("div",""),i=Object.entries(n).map(([r,s])=>({name:s.id,title:r,form:s}));return m("section","panel box",Fn(i,"sign-in",({form:r})=>o.replaceChildren(r)),
o)}var ga=new G("game",je),Wi=new URLSearchParams(location.search).get("game")??ga.value,yd=()=>Wi,bd=t=>t.find(({name:e})=>e===Wi)??t[0];function Vi(t,e){Wi=t,ga.
value=t;let n=new URL(location.href);e.length>1?n.searchParams.set("game",t):n.searchParams.delete("game"),history.replaceState(null,"",n)}ga.value=Wi;function Nn(t,e,...n){let o=Object.entries(t).filter(([i])=>e.some(r=>r[i])).map(([i,r])=>{let s=m("div","bar");return oe(s,r/Math.max(1,...e.map(a=>a[i]??0))),
m("div","",m("span","caption",i),s)});return m("div","facts",...o,m("p","",...n))}var O={x:0,y:0},x=Math.PI*2,ce=t=>t/360*x,S=(t,e=0,n=1)=>Math.max(e,Math.min(n,t)),te=(t,e,n)=>t+(e-t)*n,R=(t,e)=>Math.hypot(e.x-t.x,e.y-t.y),ye=(t,e)=>Math.atan2(
e.y-t.y,e.x-t.x),H=(t,e)=>te(t,e,Math.random()),Ft=(t,e)=>Math.atan2(Math.sin(e-t),Math.cos(e-t)),Ae=(t,e)=>1-Math.exp(-t*e);function Be(t,e,n){let o=S((n-t)/(e-
t));return o*o*(3-2*o)}function L(t,e,n,o=0){let i=Math.cos(e),r=Math.sin(e);return{x:t.x+n*i-o*r,y:t.y+n*r+o*i}}function Le(t,e){let n=Math.imul(t,668265261)^Math.
imul(e+40503,374761393);return n=Math.imul(n^n>>>15,2246822507),n=Math.imul(n^n>>>13,3266489909),(n>>>8)/2**24}function ie(t,e){let n=Le(t,e)*16777216;return()=>Le(
n++,e)}function pe(t,e){let n=Math.floor(t),o=Math.floor(e),i=Be(0,1,t-n),r=te(Le(n,o),Le(n+1,o),i),s=te(Le(n,o+1),Le(n+1,o+1),i);return te(r,s,Be(0,1,e-o))}var Ih='"Segoe UI", system-ui, "Liberation Sans", sans-serif';function Fe(t,e){let n=t.getContext("2d",e);if(!n)throw new Error("this browser has no 2D canvas");
return n}function re(t,e=t,n){return Fe(Object.assign(document.createElement("canvas"),{width:t,height:e}),n)}function $t(t,e,n){let o=(r,s)=>Number.parseInt(r.
slice(s,s+2),16);return`#${[1,3,5].map(r=>Math.round(o(t,r)*(1-n)+o(e,r)*n)).map(r=>r.toString(16).padStart(2,"0")).join("")}`}var g=(t,e)=>$t(t,e>0?"#fff8e0":"\
#0a1018",Math.abs(e));function v(t,e,n,o,i){t.beginPath(),t.arc(e,n,o,0,x),t.fillStyle=i,t.fill()}function V(t,e,n,o,i,r=1){t.beginPath(),t.arc(e.x,e.y,n,-x/4,(r-
.25)*x),k(t,o,i)}function b(t,e,n,o,i,r,s=0){t.beginPath(),t.roundRect(e-o/2,n-i/2,o,i,s),t.fillStyle=r,t.fill()}function Y(t,e,n){t.beginPath();for(let{x:o,y:i}of e)
t.lineTo(o,i);t.closePath(),t.fillStyle=n,t.fill()}var Ui=[[1,0],[-.7,.75],[-.3,0]];function Te(t,e,n){let o=n.map(([i,r])=>({x:i*t,y:r*e}));return[...o,...o.map(
({x:i,y:r})=>({x:i,y:-r})).reverse()]}function $(t,e,n,o,i){t.beginPath(),t.moveTo(e.x,e.y),t.lineTo(n.x,n.y),k(t,o,i)}function k(t,e,n){t.strokeStyle=e,t.lineWidth=
n,t.stroke()}function I(t,e,n,o){t.save(),t.translate(e.x,e.y),t.rotate(n),o(),t.restore()}function me(t,e,n){t.setLineDash(e),n(),t.setLineDash([])}function N(t,e,n){
let o=t.globalAlpha;t.globalAlpha=o*S(e),n(),t.globalAlpha=o}function be(t,e,{x:n,y:o},i,r){t.font=`700 9.5px ${Ih}`,t.textAlign="center",t.lineJoin="round",t.strokeStyle=
"#0b1018c0",t.lineWidth=2.2,t.strokeText(e,n,o,r),t.fillStyle=i,t.fillText(e,n,o,r)}var Z="#15101a",zo="#08060c60",Fo=t=>k(t,Z,.9);function J(t,e,n,o,i,r){t.beginPath(),t.ellipse(e,n,o,i,0,0,x),t.fillStyle=r,t.fill()}function z(t,e,n,o,i,r){J(t,
e,n,o,i,r),Fo(t)}function _(t,e,n,o,i,r,s=.8){b(t,e,n,o,i,r,s),Fo(t)}function se(t,e,...n){Y(t,n.map(([o,i])=>({x:o,y:i})),e),Fo(t)}var wd=new Map;function vd(t){
let e=wd.get(t)??new Path2D(t);return wd.set(t,e),e}function U(t,e,n){t.fillStyle=e,t.fill(vd(n))}function F(t,e,n,o){t.strokeStyle=e,t.lineWidth=n,t.stroke(vd(
o))}function C(t,e,n){U(t,e,n),F(t,Z,.9,n)}function fe(t,e,n,o){F(t,Z,n+1.8,o),F(t,e,n,o)}function $o(t,e,n=1){let i=re(160,160*n);return i.setTransform(160/2/t,
0,0,160/2/t,160/2,160*n/2),i.lineJoin="round",e(i),i.canvas}var Se="#4fa8f5",kd=["#f2604a","#f0b43c","#c47cf0","#5fd69b","#f07cb8","#d8dc6a","#f4f1e8","#3fd8e0","#ff8a2a","#8a7bff","#c9976a","#e03fd0","#8fe03a","#9aa7b5",
"#d63a68"],Ke=t=>t.seat>=0,we=t=>t.team<0,dt=({teams:t,seats:e})=>t===e&&t>2,Nt=t=>Math.max(0,t.team);function ve(t,e){return e===Nt(t)?Se:kd[(e<t.team?e:e-1)%kd.
length]??"#c9ccd1"}function ct(t,e){return e>=t.scene.teams?"Attackers":dt(t.scene)?ke(t,e):e===t.team?"Allies":t.scene.teams===2&&!we(t)?"Enemies":`Team ${e+1}`}
function pn(t){return Array.from({length:t.scene.teams},(e,n)=>(Nt(t)+n)%t.scene.teams)}var Cd=new Map,Md=(t,e)=>Cd.set(t,e),jn=(t,e)=>ve(t,t.teamOf(e));function ke(t,e){
let n=t.roster.get(e);return n?$i(n):Cd.get(t.scene.game)?.[e]??`Bot ${e+1}`}function Ye(t){let e=ce(t.get("body.heading"));return{x:t.get("body.x"),y:t.get("body.y"),heading:e,traits:t.kind.traits}}function Hn({x:t,y:e,heading:n,kind:o}){
return{x:t,y:e,heading:ce(n),traits:o.traits}}function E(t){let e=t?.circles?.map(({x:n=0,y:o=0,radius:i})=>Math.hypot(n,o)+i)??[];return Math.max(4,Math.hypot(
t?.length??0,t?.width??0)/2,...e)*_n(t)}var _n=t=>t?.scale??1,ut=t=>(t?.height??0)*_n(t),Je=t=>!!(t?.length&&t.width),un=t=>t.flight?.altitude??0;function gn(t,e){
return e.heightAt(t.x,t.y)+un(t.traits)+ut(t.traits.body)}function K(t){let e=E(t)*1.6,n=_n(t);return{length:(t?.length??0)*n||e,width:(t?.width??0)*n||e}}function yn(t){
let e=_n(t);return t?.circles?.length?t.circles.map(({x:n=0,y:o=0,radius:i})=>({x:n*e,y:o*e,radius:i*e})):[{x:0,y:0,radius:E(t)*.8}]}function jt(t,e,n=0){let{body:o}=t.
traits,{x:i,y:r}=L({x:0,y:0},-t.heading,e.x-t.x,e.y-t.y);if(!Je(o))return yn(o).some(l=>Math.hypot(i-l.x,r-l.y)<=l.radius);let{length:s,width:a}=K(o);return Math.
abs(i)<=Math.max(s,n)/2&&Math.abs(r)<=Math.max(a,n)/2}function xd(t,e){let n=E(t.traits.body);if(R(t,e)>n+E(e.traits.body))return!1;for(let o=t.y-n;o<=t.y+n;o+=
2)for(let i=t.x-n;i<=t.x+n;i+=2)if(jt(e,{x:i,y:o})&&jt(t,{x:i,y:o}))return!0;return!1}function $e(t){let e=t.kind.traits.health?.points;return e?S(t.get("health\
.points",e)/e):1}var Oe=t=>t?.traits??{},St=t=>t.look?.shape??"";var nt=.72,Gn=class{constructor(e,n){this.map=e;this.#e={x:e.width/2,y:e.height/2};let o=Math.round(Math.atan2(this.#e.y-n.y,this.#e.x-n.x)/(x/4));this.#t=o*x/4;
let i=this.toStage(O);this.half={x:Math.abs(i.x),y:Math.abs(i.y)}}map;half;#e;#t;toStage(e){let{x:n,y:o}=L(O,-this.#t,e.x-this.#e.x,e.y-this.#e.y);return{x:n,y:o*
nt}}toMap({x:e,y:n}){return L(this.#e,this.#t,e,n/nt)}rightward(e){return Math.cos(e-this.#t)}withMapTransform(e,n){e.save(),e.scale(1,nt),e.rotate(-this.#t),e.
translate(-this.#e.x,-this.#e.y),n(),e.restore()}};var gt=t=>({team:t,stride:0,attack:0,seconds:.2}),Ot="#cfd8e3",Wn="#4a5160",Et="#9a6636",Ne="#5d3d27",_e="#ffc857",ue="#10081830",Ht="#ffffff50",W=(t,e,n,o,i)=>I(
t,{x:e,y:n},o,i);function Ce(t,e,n,o,i,r){t.save(),t.transform(o,0,0,i,e,n),r(),t.restore()}var yt=(t,e,n,o,i)=>J(t,e,n,o,o*nt,i);var zh={radius:8,top:25,background:"#6f8f3a",paint(t,{team:e,attack:n,seconds:o}){let i=Math.sin(o*55)*.35;for(let r of[.25,-.5])W(t,1,-11,r+i,()=>z(t,0,-7,3.2,
7,"#e8f8ffc0"));F(t,Z,.9,"M0-5l-1 5M3-5l1 5M8-13q1-5 5-5"),W(t,-1,-8,-.45-n*1.2,()=>{C(t,"#fff","M-12-1.5l-5 1.5l5 1.5z"),z(t,-6.5,0,7,4.8,e),F(t,"#ffd23a",1.7,
"M-5-4q-1.5 4 0 8M-9-3.7q-1.5 3.7 0 7.4")}),z(t,1.5,-8.5,4.4,4.2,e),z(t,7.5,-10,3.8,3.8,"#ffd23a"),J(t,8.8,-10.5,1.6,2.1,Z)}},Fh={radius:16,top:44,background:"#\
7a58b0",paint(t,{team:e,attack:n,seconds:o}){let i="#58b868",r=(s,a)=>Ce(t,s,-18,1,.65+Math.cos(o*9-1.8)*.4,()=>{C(t,a,"M3 0l-3-26q-14 1-25 12q7-1 9 5q5-2 8 3q4\
 0 5 6z"),F(t,ue,1,"M0-26l-16 17M0-26l-8 20")});r(8,g(e,-.3)),C(t,i,"M-8-17q-10 8-20 0q4 15 22 12z"),C(t,e,"M-25-14l-7 1l1-9l7 4z"),fe(t,i,3.5,"M-4-7l-2 6h3M6-7\
l1 5h3"),z(t,0,-12,13,9,i),U(t,"#f4e3a0","M-6-4.5q13-1 18-10q1 11-18 10z"),W(t,13+n*3,-22,n*.3,()=>{C(t,"#fff3d0","M-4-4l-6-8l10 5zM0-6l-2-8l7 7z"),C(t,i,"M-6 0\
q0-8 8-7q4 0 6 3q8 0 8 5q0 5-8 5q-14 4-14-6z"),z(t,4,-2,2.2,2.4,"#ffe24a"),v(t,4.6,-2,1,Z),F(t,Z,.9,"M6 3h9M13-1h.5"),n>.3&&U(t,"#ffb338","M14 3l12-4l-3 4l4 5z")}),
r(0,e)}},$h={radius:15,top:36,background:"#8a7a62",paint(t,{team:e,stride:n,attack:o}){for(let[i,r]of[-12,-7,6,11].entries())W(t,r,-11,(i%2?.7:-.7)*n,()=>fe(t,"\
#4a3c38",3,"M0 0v9.5"));W(t,o*7,-Math.abs(n)*2,o*.12,()=>{C(t,"#f4eee0","M-17-13q-6-4-2-9q-1-7 7-7q4-5 10-2q7-3 11 2q8 2 6 10q2 8-6 9q-5 4-10 1q-6 3-10-1q-5 1-6\
-3z"),C(t,e,"M-11-29q8-4 15-1v16q-7 3-15 0z"),F(t,_e,1.3,"M-10-16q7 2 13 0"),C(t,"#5a4a44","M11-28q9-5 13 4l4 7q-1 5-7 4q-10-3-10-15z"),fe(t,"#e0b860",4,"M19-29\
q-6-7-12-1q-4 7 3 10q5 0 4-5"),v(t,21.5,-22,1.5,"#ffe24a")})}},Nh={radius:23,top:68,background:"#4a5a78",paint(t,{team:e,stride:n,attack:o}){let i="#9a9ca6",r="\
#747784",s=g(e,.25),a=(l,d,c)=>W(t,l,-50,d,()=>{C(t,r,"M-5 4h10l1 16h-12z"),C(t,c,"M-10-4l7-7l11 3l3 11l-9 6l-11-3z"),C(t,c,"M-8 18l14-2l6 13l-3 12h-16l-4-11z"),
F(t,s,2,"M-5 26l5 4l6-5")});a(19,-.15+n*.2-o*1.3,r);for(let l of[-1,1])W(t,l*9,-18,l*n*.25,()=>C(t,r,"M-7 0h13l1 10l4 8h-19z"));W(t,o*3,-Math.abs(n)*1.5,o*.06,()=>{
C(t,i,"M-22-52l12-13l20 1l12 14l-4 22l-7 14h-22l-8-16z"),U(t,Ht,"M-22-52l12-13l20 1l-18 5z"),U(t,"#6aa84f","M-17-57l7-8l12 .5l-4 5l-5-1l-4 5z"),F(t,ue,1.4,"M-12\
-22l7-6l-3-8M17-32l-6 3l-1 7"),C(t,s,"M4-42l7 8l-7 9l-7-9z"),C(t,"#b2b4bc","M1-60l14-2l5 7l-2 10h-15l-4-7z"),F(t,s,2.4,"M6-54l3 1M14-53l3-1")}),a(-19,.1-n*.2,i)}},
ya={wasp:zh,drake:Fh,ram:$h,golem:Nh};var Ki="#f2c094";function _t(t,{team:e,stride:n,attack:o},i){let{skin:r=Ki,coat:s=e,boots:a=Ne,arm:l}=i;for(let d of[-1,1])W(t,d*2.6,-10,d*n*.6,()=>C(t,a,"M-2.2\
 0h4.4v6.5q3 .6 3 3.5h-7.4z"));W(t,o*2,-Math.abs(n)*1.2,o*.08,()=>{i.behind?.(),C(t,s,"M-5.5-23h11q2.5 7 2.5 15q-8 2.5-16 0q0-8 2.5-15z"),U(t,ue,"M-5.5-23h3q-2 \
8-1.5 16l-4-1q0-8 2.5-15z"),F(t,Ne,2,"M-6.5-12.5q6.5 1.5 13 0"),i.front?.(),W(t,1,-29,0,()=>{z(t,0,0,7.4,7,r);for(let d of[1.6,5])J(t,d,.4,.9,1.4,Z);i.head()}),
W(t,3,-19,l[0]+(l[1]-l[0])*o,()=>{fe(t,s,3.4,"M0 0h6"),W(t,7.5,0,0,i.hand),z(t,7.5,0,2.3,2.3,r)})})}var jh={radius:11.5,top:44,background:"#5f7fb8",paint:(t,e)=>_t(
t,e,{boots:"#8b96a8",arm:[.3,1.5],front(){C(t,Ot,"M-12-22h13v7q0 7-6.5 10q-6.5-3-6.5-10z"),U(t,e.team,"M-10.5-20.5h10v5.5q0 5.5-5 8.2q-5-2.7-5-8.2z"),F(t,_e,1.6,
"M-5.5-19v9.5M-9-16h7")},head(){C(t,e.team,"M1-8q-1-8-8-7q-6 1-7 9q4-4 7-2z"),C(t,Ot,"M-8 6v-7q0-8 8-8q8.5 0 8.5 8v7q-8 3-16.5 0z"),U(t,ue,"M-8 6v-7q0-7 6-8q-4 \
5-2 16z"),F(t,Z,1.8,"M0-.5h8M4.5-.5v5")},hand(){C(t,"#f1f5fa","M-1.8-3v-17l1.8-4l1.8 4v17z"),fe(t,_e,1.5,"M-4-3h8M0-3v6")}})},Hh={radius:10.5,top:40,background:"\
#4f9a6a",paint:(t,e)=>_t(t,e,{arm:[.05,-.2],behind(){F(t,"#fff",1.6,"M-10-25l-3-5M-8-26l-1.5-5"),fe(t,Et,4,"M-9-24l3 12")},head(){C(t,"#e8873a","M-2-5q6-2 9 2q-\
5 0-9 2z"),C(t,g(e.team,-.15),"M8-3q-2-7-10-6l-10-2q3 3 3 8q-1 8 6 11q-3-12 11-11z")},hand(){F(t,"#f4f1e8",.6,e.attack>.2?"M-3-13v26":"M-3-13l-6 13l6 13"),fe(t,
"#c98f4a",1.6,"M-3-13q9 13 0 26"),e.attack<=.2&&F(t,"#fff",1,"M-9 0h17l-2.5-1.5v3l2.5-1.5")}})},_h={radius:10,top:42,background:"#b0527a",paint:(t,e)=>_t(t,e,{skin:"\
#a878e0",boots:"#7a4fb0",arm:[.5,1.4],behind(){fe(t,"#a878e0",1.4,"M-6-10q-10 1-9-9"),C(t,"#a878e0","M-18-18l3-6l3 6z")},head(){C(t,"#fff3d0","M-5-5q-4-4-2-9q1 \
5 6 7zM2-7q4-2 4-7q3 5 0 9z"),C(t,"#a878e0","M-5-2l-9-2l8 7z"),U(t,"#ffe24a","M-.5-2l4 1.5l-1 2.5h-2.5zM7.3-2l-3 1.5l.5 2.5h2z"),C(t,"#fff","M0 3.3h6q-3 3.5-6 0\
z")},hand:()=>C(t,Ot,"M-1.5-2q-2-7 3-12q1 7 .5 12z")})};function ba(t,e,n,o){W(t,e,n,0,()=>{F(t,"#e8d5a8",1.2,"M1-5q1-4 4-4"),z(t,0,0,5.5,5.5,"#2b2f3a"),v(t,-1.8,
-1.8,1.6,Ht),v(t,5,-9,2+Math.sin(o*40)*.7,"#ffb338")})}var Gh={radius:10.5,top:40,background:"#c08a3e",paint:(t,e)=>_t(t,e,{arm:[.1,-1.2],behind(){z(t,-10,-23,3.8,
3.8,"#2b2f3a"),C(t,"#b99a62","M-15-22h10v12q-5 2-10 0z")},head(){C(t,Ne,"M-7.8 5q-2-14 8-13.5q6 0 7.5 6h-10v7z");for(let n of[1.4,6])z(t,n,-.5,2.7,2.7,"#aef0ff");
C(t,"#e8e4da","M3.5 3q-4-1-6 3q4 1 6-1q2 2 5 0q-1-3-5-2z")},hand(){e.attack<.2&&ba(t,4,-5,e.seconds)}})},Wh={radius:11,top:45,background:"#3f8f9a",paint:(t,e)=>_t(
t,e,{coat:"#3b4658",arm:[0,-.3],behind:()=>C(t,e.team,"M0-24h-6q-6 8-10 19q7 2 14-2z"),front:()=>F(t,e.team,3,"M-4-22l9 9"),head(){C(t,Ne,"M-7-3q-3 7-1 11q5-2 5\
-10z"),C(t,"#fff","M-3-8q-4-9-12-8q2 7 12 8z"),C(t,e.team,"M-13-3q5-3 7-3q0-6 6-6t6 6q4 0 8 2q-13 4-27 1z")},hand(){fe(t,Wn,1.8,"M-2-2.5h21"),C(t,Et,"M-13 2l1-5\
h21v2.5h-13z"),e.attack>.6&&U(t,"#fff3b0","M20-2.5l5-5v3.5l8 1.5l-8 1.5v3.5z")}})},Vh={radius:9.5,top:40,background:"#a9a040",paint:(t,e)=>_t(t,e,{arm:[.4,1.5],
head:()=>C(t,"#eccb6a","M-12-2l12-10l12 10q-12 2-24 0z"),hand(){fe(t,Et,1.2,"M0 9v-24"),fe(t,Ot,.9,"M-3.5-22v4q0 3 3.5 3t3.5-3v-4M0-15v-8")}})},Uh={radius:10.5,
top:44,background:"#b8583a",paint:(t,e)=>_t(t,e,{arm:[.2,-.6],behind:()=>W(t,-11,-24,.25,()=>{F(t,"#e8d5a8",1.2,"M0-11q0-5-5-6"),v(t,-5,-17,2.4+Math.sin(e.seconds*
40)*.8,"#ffb338"),C(t,Et,"M-7-11h14q4 11 0 22h-14q-4-11 0-22z"),F(t,Wn,1.8,"M-8-6h16M-8 6h16"),F(t,"#fff",1.3,"M-5-2.5l5 5m0-5l-5 5")}),head(){C(t,"#2b2f3a","M-\
7.5-1.5q0-7 7.5-7t7.5 7z"),C(t,e.team,"M-7 2.5h14.5q-1 5-5 8q-6-2-9.5-8z")},hand(){fe(t,Et,1.4,"M0 2v-9"),C(t,"#ffb338","M0-7q-5-3 0-9q5 6 0 9z")}})},Kh={radius:11,
top:42,background:"#4aa892",paint:(t,e)=>_t(t,e,{coat:"#f7f4ea",arm:[.1,.7],front(){C(t,"#f7f4ea","M-7.5-12h15l2.5 10q-10 3-20 0z"),C(t,e.team,"M-3-22h6l1.5 21h\
-9z")},head(){C(t,e.team,"M7.5-3q-1-6-8-6q-10 1-11 18q6 1 8-3q-2-10 11-9z"),C(t,"#fff","M-4-5l-1-7h12l-1 8z"),F(t,"#2fae5a",1.5,"M1-10.5v4.5M-1.2-8.3h4.4")},hand(){
fe(t,_e,1.4,"M0 17v-32"),v(t,0,-18,6.5+Math.sin(e.seconds*5),"#8dffa650"),z(t,0,-18,3.6,3.6,"#8dffa6")}})},Yh={radius:19,top:64,background:"#c9793f",paint(t,{team:e,
stride:n,attack:o}){let i=(r,s)=>W(t,r,-42,s,()=>{fe(t,Ki,8,"M0 0v17"),_(t,0,15,11,4,Ne),z(t,0,23,7,6.5,Ki)});i(13,-.2+n*.3-o*1.5);for(let r of[-1,1])W(t,r*7,-16,
r*n*.35,()=>C(t,Ne,"M-5 0h10v10q5 1 5 6h-15z"));Ce(t,o*3,-Math.abs(n)*1.5,1,1,()=>{C(t,e,"M-15-46q14-9 28 0q8 16 3 33q-16 5-32 0q-4-17 1-33z"),U(t,ue,"M-15-46l6\
-3q-5 18-1 38l-6-2q-4-17 1-33z"),F(t,Ne,4,"M-15-20q16 4 31 0"),_(t,5,-18.5,7,6,_e),z(t,5,-53,9.5,10,Ki),C(t,"#d9692a","M-4-54q3 5 10 4q6 0 9-3q2 14-8 16q-11-2-1\
1-17z"),z(t,11,-52,2.8,2.4,"#e8a47c");for(let r of[6,12])v(t,r,-56,1,Z);F(t,"#d9692a",1.8,"M3-59l5 1M11-58l4-1")}),i(-12,.15-n*.3)}},No={knight:jh,archer:Hh,imp:_h,
bomber:Gh,ranger:Wh,peasant:Vh,sapper:Uh,medic:Kh,giant:Yh};var bn="#cbc4b4",Pd="#8f8878";function Td(t,e,n,{team:o,seconds:i}){W(t,e,n,0,()=>{fe(t,Ne,1.2,"M0 0v-30"),t.transform(1,Math.sin(i*4)*.14,0,1,0,0),C(t,o,"M1-30\
q6-2 10 0t11 0l-5 6l5 6q-7 2-11 0t-10 0z")})}var Jh={radius:26,top:80,background:"#5f7fb8",paint(t,e){C(t,bn,"M-21-40h42l5 42q-4 15-26 15t-26-15z"),F(t,Pd,.8,"M\
-23-19q23 15 46 0M-24-7q24 17 48 0M-12-13v12M12-13v12M-16-3v15M0 2v14M16-3v15"),U(t,ue,"M21-40l5 42q-3 11-15 14q4-26 0-56z"),C(t,e.team,"M-8-30h16v24l-8 7l-8-7z"),
U(t,_e,"M0-21l4 6l-4 6l-4-6z"),C(t,bn,"M-26-47v-7h8v-4h9v4h5v-6h8v6h5v-4h9v4h8v7z"),z(t,0,-44,25,9,"#7d7668"),Ce(t,0,-40,.95,.95,()=>No.archer.paint(t,e)),C(t,bn,
"M-27-49l8 4v6l7 2v-6l9 1v6h6v-6l9-1v6l7-2v-6l8-4v14q-27 17-54 0z"),U(t,ue,"M19-45l8-4v14q-6 4-14 6v-8l6-2z")}},Qh={radius:42,top:84,background:"#5f7fb8",paint(t,e){
Td(t,-34,-40,e),C(t,bn,"M-38-32h76l5 35q-6 25-43 25t-43-25z"),F(t,Pd,.8,"M-40-12q40 28 80 0M-42 0q42 30 84 0M-30-6v12M-19-2v13M19-2v13M30-6v12M-25 9v14M25 9v14"),
U(t,ue,"M38-32l5 35q-4 16-22 22q5-30 2-57z"),C(t,Ne,"M-11 27v-17q0-11 11-11t11 11v17q-11 2-22 0z"),F(t,Wn,1.4,"M-10 9h20M-10 20h20M0 0v27");for(let n of[-27,27])
W(t,n,-17,0,()=>C(t,e.team,"M-5 0h10v20l-5 5l-5-5z"));z(t,0,-33,41,19,bn),J(t,0,-33,34,14,"#7d7668"),W(t,14-e.attack*7,-43,-.12,()=>{C(t,Wn,"M0-7l27 1.5v11l-27 \
1.5z"),_(t,28,0,5,15,"#2b2f3a",2),F(t,Ht,1.4,"M8-4l16 1")}),C(t,e.team,"M-25-32q0-30 24-30t24 30q-24 14-48 0z"),U(t,ue,"M6-61q17 5 17 29q-6 4-13 5q4-20-4-34z"),
F(t,Ht,2.5,"M-18-40q2-12 10-16"),C(t,_e,"M-9-60l-2-12l6 5l4-8l4 8l6-5l-2 12q-8 2-16 0z"),C(t,bn,"M-42-38l9 6v7l9 3v-7l11 3v7l8 1v-7h10v7l8-1v-7l11-3v7l9-3v-7l9-\
6v14q-42 30-84 0z")}},Xh={radius:18,top:38,background:"#7f8f5a",paint(t,{team:e,attack:n}){C(t,Et,"M-19-4l19-8l19 8v6l-19 9l-19-9z"),C(t,e,"M-19-4l19 9l19-9v6l-\
19 9l-19-9z"),fe(t,Ne,3.5,"M-8-3l8-16l8 16"),W(t,-n*4,-21,-.2,()=>{F(t,"#f4f1e8",.9,n>.2?"M4-16v32":"M4-16l-19 16l19 16"),_(t,-1,1,36,5,Et),fe(t,g(e,-.15),3,"M4\
-16q18 16 0 32"),!(n>.2)&&(fe(t,"#e8d5a8",1.4,"M-15-2h34"),C(t,Ot,"M18-5.5l9 3.5l-9 3.5z"))})}},Zh={radius:20,top:54,background:"#5a8f4a",paint(t,e){Ce(t,0,-36,
.6,.6,()=>Td(t,0,0,e)),z(t,0,1,22,11,e.team);for(let[n,o]of[20,19.5,17,13,7.5].entries())z(t,0,-5-n*8,o,9.5-n,n%2?"#e0a030":"#f2c04e");U(t,ue,"M6-40q15 14 14 36\
q-3 5-9 7q4-24-5-43z"),z(t,3,-6,5,5.5,"#3a2410");for(let n of[0,2,4]){let o=e.seconds*3+n;z(t,Math.cos(o)*22,-26+Math.sin(o*1.7)*12,2,1.4,"#ffd23a"),v(t,Math.cos(
o)*22,-26+Math.sin(o*1.7)*12,.7,Z)}}},ep={radius:20,top:28,background:"#7f8f5a",paint(t){C(t,"#9a9ca0","M-21 2l3-16l12-11l15 2l10 12l2 14l-11 9l-19 0z"),U(t,Ht,
"M-18-14l12-11l15 2l-4 9l-13 4z"),U(t,ue,"M9-23l10 12l2 14l-11 9l-5-26z"),U(t,"#6aa84f","M-20 2l7-3l6 5l5 7h-7z")}},tp={radius:26,top:20,background:"#7f8f5a",paint(t){
J(t,0,2,30,19,"#2a201860"),C(t,"#a39c8c","M-24 2l1-18l8 3l3-8l8 9l9-2l5 6l9-6l4 16q-23 22-47 0z"),z(t,0,-3,15,6,"#4f493f"),C(t,bn,"M-27 10l7-4l5 6l-7 4zM8 13l9-\
3l3 6l-9 3zM-6-2l8-4l5 6l-8 4zM24 4l6-1l2 5l-6 2z")}},wa={tower:Jh,bunker:Qh,ballista:Xh,hive:Zh,boulder:ep,rubble:tp};var jo=64,Sd=new Map;function Od(t,e,n,o,i){let r=Sd.get(e);if(!r){let s=re(jo*2);s.setTransform(jo,0,0,jo,jo,jo),i(s),r=s.canvas,Sd.set(e,r)}t.imageSmoothingEnabled=
!1,t.drawImage(r,n.x-o,n.y-o,o*2,o*2),t.imageSmoothingEnabled=!0}function Ed(t,{x:e,y:n},o,i){let r=t.createRadialGradient(e-o*.1,n-o*.12,0,e,n,o);for(let[s,a]of i)
r.addColorStop(s,a);v(t,e,n,o,r)}function X(t,e,n,o){Od(t,`glow ${o}`,e,n,i=>Ed(i,O,1,[[0,o],[.45,`${o}a0`],[1,`${o}00`]]))}function Dd(t,e,n,o,i){Od(t,`billow ${o}\
 ${i}`,e,n,r=>{let s=ie(i,7),a=g(o,-.18),l=14;for(let d=0;d<l;d++){let c=L(O,d*x*.382+s(),.66*Math.sqrt(1-d/l));Ed(r,c,.22+s()*.12+d*.012,[[0,g(o,.16)],[.7,`${o}\
d8`],[1,`${a}00`]])}})}var np={radius:14,top:48,background:"#7a2f3a",paint:(t,{seconds:e})=>W(t,7,-13,.85,()=>{X(t,O,24,"#ff7a22"),t.scale(1+Math.sin(e*30)*.06,1),C(t,"#f0561c","M0-13\
a13 13 0 0 1 0 26q-14 0-30-5l10-3l-22-5l20-4l-9-6q18-3 31-3z"),U(t,"#ffb338","M0-9a9 9 0 0 1 0 18q-9 0-19-4l6-2l-13-3l14-3l-5-4z"),v(t,2,0,5.5,"#fff3c0")})},op={
radius:14,top:44,background:"#2f5a9a",paint:(t,{seconds:e})=>W(t,0,-22,e*2,()=>{X(t,O,24,"#5cc8ff");for(let n=0;n<6;n++)t.rotate(x/6),F(t,"#f0fcff",2.2,"M0 0h20\
M16-5l-5 5l5 5");C(t,"#bff0ff","M7 0l-3.5 6h-7l-3.5-6l3.5-6h7z")})},va={fireball:np,frost:op};function Ld(t,e,n,o){e==="arrow"?(F(t,"#5d3d27",1.6,"M-10 0h16"),U(
t,"#fff","M-12-2.5l5 2.5l-5 2.5z"),C(t,Ot,"M5-2l5 2l-5 2z")):e==="ball"?z(t,0,0,5,5,"#2b2f3a"):e==="bomb"?W(t,0,0,o*12,()=>ba(t,0,0,o)):e==="flame"?(X(t,O,11,n),
v(t,1,0,3.5,"#fffbe8")):F(t,n,2.2,"M-9 0h12")}var ip={...No,...ya,...wa,...va};function Vn(t){return ip[St(t)]??rp(t)}function rp(t){return t.spell?va.fireball:t.body?.altitude?ya.wasp:t.marches?No.peasant:
wa.tower}var Bd=t=>t.body?E(t.body)/Vn(t).radius:1,ka=t=>Vn(t).top*Bd(t)+(t.body?.altitude??0);function Dt(t,e,{x:n,y:o},i,r){let s=Bd(e),a=e.body?.altitude??0,
l=a&&a+Math.sin(r.seconds*4)*2;Ce(t,n,o-l,s*i,s,()=>Vn(e).paint(t,r))}var sp="#d45cf0",Yi=60,Ji=74,Un=4,ap=["#c08a55","#d5dde8",_e],Ad=[[[0,0]],[[-11,-6],[7,2]],[[-14,-9],[14,-7],[0,3]]];function Qi(t){let{title:e="",cost:n=0,count:o=1,
level:i=1}=t.card??{},r=re(Yi*Un,Ji*Un);r.setTransform(Un,0,0,Un,Yi*Un/2,Ji*Un/2),r.lineJoin="round",r.lineCap="round",b(r,0,0,Yi-2,Ji-2,ap[i-1]??_e,6),k(r,Z,1),
r.save(),b(r,0,0,Yi-7,Ji-7,Vn(t).background,4),k(r,Z,1.4),r.clip(),lp(r,t,o),r.restore(),Ce(r,-20.5,-25,1,1,()=>{C(r,sp,"M0-11q8.5 8 8.5 13a8.5 8.5 0 0 1-17 0q0\
-5 8.5-13z"),Ce(r,0,6.2,1.35,1.35,()=>be(r,String(n),O,"#fff"))}),o>1&&be(r,`\xD7${o}`,{x:17,y:-23},"#fff");let s=Math.min(i,5);for(let a=0;a<s;a++)W(r,(a-(s-1)/
2)*9,31.5,0,()=>C(r,_e,"M0-4.5l1.4 2.8l3 .4l-2.2 2.2l.5 3l-2.7-1.4l-2.7 1.4l.5-3l-2.2-2.2l3-.4z"));return Object.assign(r.canvas,{className:"playing-card",role:"\
img",ariaLabel:`${e}, level ${i}, costs ${n}`})}function lp(t,e,n){let o=Vn(e);for(let s=0;s<10;s++)W(t,0,0,s*x/10,()=>U(t,"#ffffff1c","M0 0l60-9v18z"));e.body&&
!e.body.altitude&&J(t,0,34,48,20,g(o.background,-.4));let i=Ad[Math.min(n,Ad.length)-1]??[],r=Math.min(52/o.top,1.25)*(n>1?.78:1)*(e.marches&&o.radius>o.top/3?.8:
1);for(let[s=0,a=0]of i){let l=Math.min(24,3+o.top*r/2);Ce(t,s,l+a,r,r,()=>o.paint(t,gt(Se)))}}var Ho=32,Rd={length:96,width:56},Ca=2e3,Ma=({traits:t})=>["water","bridge"].includes(St(t));function Xi(t,e,{roads:n,scenery:o},i){t.fillStyle="#3d6b3a",t.fillRect(
i.left-1,i.top-1,i.right-i.left+2,i.bottom-i.top+2),e.withMapTransform(t,()=>dp(t,e.map)),cp(t,e.half);let r=o.filter(Ma),s=r.map(l=>mp(l,e.map));e.withMapTransform(
t,()=>{for(let{x:l,y:d}of n)v(t,l,d,14+Le(l,d)*2,"#a89a5c");for(let{x:l,y:d}of n)v(t,l,d,12+Le(l,d)*1.5,"#d6bd84");for(let{x:l,y:d}of n)v(t,l+Le(d,l)*14-7,d+Le(
l,d)*14-7,1.3,"#b89c66");fp(t,s);for(let l of r)St(l.traits)==="bridge"&&I(t,l,l.heading,()=>hp(t))});let a=s.filter(({length:l})=>l>Ca).map(l=>e.toStage(l).x);
pp(t,e.half,a,i)}function dp(t,{width:e,height:n}){b(t,e/2,n/2,e+22,n+22,"#2c4a2c",14),b(t,e/2,n/2,e+14,n+14,"#a39c8c",10),t.setLineDash([1.5,22]),t.lineCap="bu\
tt",t.strokeStyle="#6f695c",t.lineWidth=7,t.strokeRect(-3.5,-3.5,e+7,n+7),b(t,e/2,n/2,e,n,"#7fb85a"),t.setLineDash([]),t.lineCap="round",t.fillStyle="#88c062";for(let o=0;o<
n;o+=Ho)for(let i=o%(Ho*2);i<e;i+=Ho*2)t.fillRect(i,o,Math.min(Ho,e-i),Math.min(Ho,n-o))}function cp(t,e){let n=ie(3,5);for(let o=0;o<e.x*e.y/500;o++)W(t,(n()*2-
1)*(e.x-6),(n()*2-1)*(e.y-6),0,()=>{F(t,"#68a24a",1,"M-2 0l-1.5-3M0 0v-4.5M2 0l1.5-3"),o%6===0&&v(t,0,-5,1.5,o%12?"#fff8e0":"#ffd95a")})}function mp(t,e){let{x:n,
y:o,heading:i,traits:r}=t;if(!r.body)return{x:n,y:o,heading:i,length:Rd.length,width:40,corner:0};let s=E(r.body);if(!Je(r.body))return{x:n,y:o,heading:i,length:s*
2,width:s*2,corner:s};let{length:a,width:l}=K(r.body),d=0;return n-a/2<=0?d=-1:n+a/2>=e.width&&(d=1),{x:n+d*Ca/2,y:o,heading:i,length:a+Math.abs(d)*Ca,width:l,corner:0}}
function fp(t,e){let n=[[10,"#c9b47a"],[3,"#2c6a94"],[-2,"#3f95c8"],[-16,"#54ace0"]];for(let[o,i]of n)for(let{length:r,width:s,corner:a,...l}of e){let d=r+(a?o:
1);I(t,l,l.heading,()=>b(t,0,0,d,s+o,i,a&&a+o))}for(let o of e){let i=ie(o.x,o.y),r=o.corner?.6:.8;I(t,o,o.heading,()=>{for(let s=0;s<o.length*o.width/700;s++){
let a=(i()-.5)*o.length*r,l=(i()-.5)*o.width*r;W(t,a,l,0,()=>F(t,"#d8f2ff80",1.4,"M0-4v8M3.5-1v5"))}})}}function hp(t){let{length:e,width:n}=Rd;b(t,0,0,e+14,n-14,
ue);for(let o=0;o<7;o++)_(t,0,(o-3)*(n/7),e,n/7,g("#b9834a",Le(o,1)*.2-.08));for(let o of[-1,1]){_(t,o*e/2,0,6,n+4,Ne,2);for(let i of[-1,1])z(t,o*e/2,i*n/2,6,4.5,
"#8a5a30")}}function pp(t,e,n,o){for(let r=Math.floor(o.top/44/nt);r*44*nt<o.bottom+80;r++)for(let s=Math.floor(o.left/44)-1;s*44<o.right+44;s++){let a=ie(s,r),
l=(s+a()*.8)*44,d=(r+a()*.8)*44*nt,c=Math.max(Math.abs(l)-e.x-34,-d-e.y-16,d-e.y-66);if(c<0||n.some(p=>Math.abs(l-p)<46))continue;let f=.85+a()*.35,h=g("#3f8a48",
a()*.12-Math.min(.55,.08+c/330));Ce(t,l,d,f,f,()=>up(t,h,a()<.55))}}function up(t,e,n){J(t,3,0,20,9,ue),_(t,0,-5,6,12,Ne),n?(C(t,g(e,-.12),"M0-56l12 18h-5l11 15\
h-5l9 14q-22 7-44 0l9-14h-5l11-15h-5z"),U(t,ue,"M0-56l12 18h-5l11 15h-5l9 14q-9 3-18 3.5z")):(C(t,e,"M-14-11q-12-5-7-16q-2-13 10-15q9-10 20-1q13 1 12 15q6 12-7 \
17q-14 6-28 0z"),U(t,ue,"M21-28q6 12-7 17q-14 6-28 0q26 0 35-17z"),U(t,"#ffffff18","M-17-29q0-10 9-10q7-8 14-2q-15 1-23 12z"))}function Zi(t,{x:e,y:n,traits:o},i){let r=E(o.body);yt(t,e+(o.marches?0:4),n+(o.marches?0:2),r*1.08,"#10200c48"),i&&o.marches&&k(t,i,1.5)}function qd(t,e,n,o){for(let r of o)
Zi(t,r);for(let r of n)Zi(t,r,r.team);let i=({y:r,traits:s})=>r+(s.body?.altitude?1e4:0);for(let r of[...o,...n].sort((s,a)=>i(s)-i(a)))gp(r)?yp(t,e,r):Dt(t,r.traits,
r,1,gt(Z));for(let r of n)bp(t,r)}var gp=t=>"entity"in t;function yp(t,e,n){let{entity:o,traits:i,x:r,y:s,facing:a,flinch:l}=n,d=e.secondsUntil(o.get("fighter.w\
akes_at")),c=i.fighter?.wakes??0,f=d>0?S(1-(c-d)/.2):0,h={x:r-a*l*1.5,y:s-f**2*60};if(N(t,d>0?.75-f/2:1,()=>Dt(t,i,h,a,n)),!n.frozen)return;let p=i.body?.altitude??
0;Ce(t,r,s-p,E(i.body)/10,(ka(i)-p)/30,()=>{N(t,.55,()=>C(t,"#9fe6ff","M-11 1l-1-18l5-11l9-3l9 9l1 22l-11 5z")),F(t,"#ffffffc0",.8,"M-8-16l3-8l5-2")})}function bp(t,{
entity:e,traits:n,team:o,x:i,y:r,flinch:s}){let a=$e(e);if(a===1&&!n.prize)return;let[l,d]=n.prize?[E(n.body)+34,11]:[E(n.body)*1.4+8,3],c=r-ka(n)-d/2-2;b(t,i,c,
l+2.5,d+2.5,Z,3),b(t,i-l*(1-a)/2,c,l*a,d,s>.5?"#fff":o,2),n.prize&&Ce(t,i,c+4,1.15,1.15,()=>be(t,String(e.get("health.points")),{x:0,y:0},"#fff"))}var _o={width:640,height:896},Id=[140,500],wp=[["tower",26,-282,-128,1],["tower",26,282,-128,-1],["archer",10,-110,-140,1],["giant",20,-10,-126,1],["knight",13,
70,-122,-1],["archer",10,-90,-112,1],["bunker",42,-368,0,1],["bunker",42,368,0,-1],["hive",21,190,10,-1],["ballista",19,-170,30,1],["ranger",12,-120,120,1],["to\
wer",26,-282,128,1],["tower",26,282,128,-1],["golem",24,60,132,-1],["ram",16,-40,138,1]];function zd(t){let e=Fe(t.canvas,{alpha:!1}),n=new Gn(_o,{x:_o.width/2,
y:_o.height}),o=_o.height/2,i=[{x:_o.width/2,y:o,heading:0,traits:{look:{shape:"water"},body:{length:4e3,width:40}}},...Id.map(s=>({x:s,y:o,heading:0,traits:{look:{
shape:"bridge"}}}))],r=Id.flatMap(s=>Array.from({length:80},(a,l)=>({x:s+(l%2?8:-8),y:130+l*8})));t.fit(),Object.assign(t,{x:0,y:0}).applyTransform(e),e.lineJoin=
"round",e.lineCap="round",Xi(e,n,{roads:r,scenery:i},t.bounds);for(let[s,a,l,d,c]of wp){let f={look:{shape:s},body:{circles:[{radius:a}]}};Zi(e,{x:l,y:d,traits:f}),
Dt(e,f,{x:l,y:d},c,gt(c>0?Se:"#f2604a"))}}var Fd=new G("help"),vp=3e4,kp=[["Tab","scores"],["Enter","chat; with Shift, to the team"]],Gt=class{constructor(e){this.tips=e}tips;element=m("dl","help panel");#e=performance.
now();#t=Fd.value;#n="";toggle(){this.#t=this.#o?"closed":"open",Fd.value=this.#t}get#o(){return this.#t?this.#t==="open":performance.now()-this.#e<vp}update(){
let e=this.#o?[...this.tips(),...kp,["H","hide this"]]:[["H","help"]];e.join()!==this.#n&&(this.#n=e.join(),this.element.replaceChildren(...e.flatMap(([n,o])=>[
m("dt","",n),m("dd","",o)])))}};var Go=4,Cp={1:"That card is not in your hand",2:"Not enough energy",3:"You can only play that on your own ground",4:"There is no room there",5:"The field is fu\
ll",6:"The battle is over"},er=class extends et{constructor(n,o){super();this.battle=n;this.view=o;n.view.on("event",({name:i,values:{reason:r=0}})=>{i==="play_\
refused"&&(this.picked??=this.#e,this.emit("refused",Cp[r]??"That cannot be played"))})}battle;view;picked;#e;get deck(){return this.view.having("deck.energy").
find(({seat:n})=>n===this.battle.seat)}get energy(){return this.deck?.get("deck.energy")??0}cardAt(n){return this.battle.kinds[this.deck?.get(`deck.cards.${n}`,
-1)??-1]}affordability(n){return this.energy/(Oe(n).card?.cost??1)}pick(n){this.picked=n,n!==void 0&&this.emit("picked")}play(n){let o=this.cardAt(this.picked);
o?R(n,this.battle.terrain.nearest(n))>0?this.emit("refused","That is off the field"):this.battle.controls.command("play",{card:this.battle.kinds.indexOf(o),...n})?
(this.#e=this.picked,this.picked=void 0):this.emit("refused","There is no connection"):this.emit("refused","Pick a card first")}};var Mp=1.6,xp=24,Wt=class{#e=[];add({x:e,y:n},o,i){this.#e.push({x:e,y:n,text:o,color:i,age:0}),this.#e.length>xp&&this.#e.shift()}draw(e,n){for(let o of this.#e){
let{x:i,y:r,text:s,color:a,age:l}=o;N(e,(1-l)*3,()=>be(e,s,{x:i,y:r-34-Math.sqrt(l)*22},a)),o.age+=n/Mp}this.#e=this.#e.filter(({age:o})=>o<1)}};var Pp=500,Tp=[[0,0],[.16,.3],[.22,.1],[.5,.13],[1,0]],$d={x:7,y:-4},Sp=[["chip","wave","puff"],["light","flame","spark"]],Kn=class{#e=[];add(e){this.#e.push({...e,
age:0}),this.#e.length>Pp&&this.#e.shift()}update(e){let n=1-Ae(4.5,e);for(let o of this.#e){let{angle:i=0,speed:r=0}=o,s=o.form==="puff"?1:0;o.x+=(Math.cos(i)*
r+$d.x*s)*e,o.y+=(Math.sin(i)*r+$d.y*s)*e,o.speed=r*n,o.age+=e/o.seconds}this.#e=this.#e.filter(o=>o.age<1)}draw(e){e.save();for(let n of Sp){for(let o of this.#e)
n.includes(o.form)&&Op(e,o,o.age);e.globalCompositeOperation="lighter"}e.restore()}};function Op(t,e,n){let{x:o,y:i,color:r,angle:s=0,speed:a=0,opacity:l=1}=e,d=te(
...e.size,1-(1-n)**2);switch(t.globalAlpha=l*(1-n**(e.form==="chip"?4:1.4)),e.form){case"puff":Dd(t,e,d,r,Math.floor(Math.abs(s)*100)%3);break;case"light":X(t,e,
d,r);break;case"wave":V(t,e,d,r,3*(1-n));break;case"spark":{let c=1+a*.035;$(t,e,{x:o-Math.cos(s)*c,y:i-Math.sin(s)*c},r,d);break}case"chip":I(t,e,s+a/12,()=>{t.
fillStyle=r,t.fillRect(-d,-d/2,d*2,d)});break;case"flame":I(t,e,s,()=>{Y(t,Te(d,d,Tp),r)});break}}var P=(t,e,n,o,i,r=0)=>({wave:t,frequency:[e,n],seconds:o,volume:i,delay:r}),Ep=900,Dp=24,tr=class{muted=!1;listener={x:0,y:0};#e;#t;#n=0;unlock(){if(this.#e)return;
let e=new AudioContext,n=new DynamicsCompressorNode(e);n.connect(e.destination);let o=new AudioBuffer({length:e.sampleRate*2,sampleRate:e.sampleRate});o.getChannelData(
0).set(Float32Array.from({length:o.length},()=>H(-1,1))),this.#e={context:e,output:n,noise:o}}chime(...e){for(let[n,o]of e.entries())this.play({wave:"triangle",
frequency:[o,o],seconds:.3,volume:.15,delay:n*.08})}buzz(){this.play({wave:"square",frequency:[140,110],seconds:.18,volume:.08})}hum(e,n,o){if(this.#e?.context.
state!=="running"||this.muted)return;let{context:i,output:r}=this.#e;if(!this.#t){this.#t={tone:new OscillatorNode(i),level:new GainNode(i,{gain:0})};let d=new BiquadFilterNode(
i,{frequency:420});this.#t.tone.connect(d).connect(this.#t.level).connect(r),this.#t.tone.start()}let{tone:s,level:a}=this.#t,l=i.currentTime;s.type=e,s.frequency.
setTargetAtTime(n,l,.1),a.gain.cancelScheduledValues(l).setTargetAtTime(o,l,.1),a.gain.setTargetAtTime(0,l+.3,.1)}play({wave:e,frequency:n,seconds:o,volume:i,delay:r=0},s=this.
listener){let a=i*S(1-R(s,this.listener)/Ep)**2;if(!this.#e||this.muted||document.hidden||a<.005||this.#n>=Dp)return;let{context:l,output:d,noise:c}=this.#e,f=l.
currentTime+r,h=(A,q,Me)=>A.setValueAtTime(q,f).exponentialRampToValueAtTime(Me,f+o),p=e==="noise"?new AudioBufferSourceNode(l,{buffer:c,playbackRate:H(.8,1.2)}):
new OscillatorNode(l,{type:e}),u=new BiquadFilterNode(l,{frequency:6e3}),w=new GainNode(l),B=new StereoPannerNode(l,{pan:S((s.x-this.listener.x)/500,-1,1)});h(p instanceof
OscillatorNode?p.frequency:u.frequency,...n),h(w.gain,a,.001),p.connect(u).connect(w).connect(B).connect(d),this.#n++,p.onended=()=>this.#n--,p.start(f),p.stop(
f+o)}};var Nd=[P("triangle",620,240,.09,.1),P("noise",5e3,1800,.08,.06)],jd=[P("sine",130,40,.22,.4),P("noise",700,120,.12,.2)],Lp=[P("noise",4200,1400,.04,.07)],Yn=(t,e,n,...o)=>o.
map((i,r)=>P(t,i,i,e*2.5,n,r*e)),Bp={knight:[P("square",1900,1500,.07,.04),P("triangle",2850,2700,.2,.07)],archer:Nd,tower:Nd,ballista:[P("triangle",260,90,.16,
.2),P("noise",2600,600,.1,.1)],giant:jd,golem:[P("sine",85,28,.4,.5),P("noise",1100,90,.3,.28)],ram:[...jd,P("square",330,180,.05,.07)],bomber:[P("sine",420,980,
.2,.07)],ranger:[P("noise",6e3,300,.2,.26),P("sine",190,60,.1,.16)],bunker:[P("noise",1800,90,.35,.32),P("sine",100,36,.3,.35)],wasp:[P("sawtooth",210,290,.12,.04)],
drake:[P("noise",500,2600,.35,.18)],medic:[P("sine",1300,1900,.12,.06)]},Ap={pick:[P("noise",2500,7e3,.06,.1),P("triangle",660,880,.06,.07)],play:[P("noise",6e3,
900,.12,.16),P("sine",220,70,.18,.3,.16)],cast:[P("noise",400,4200,.7,.14)],fall:[P("sine",520,130,.14,.1),P("noise",1400,300,.1,.08)],freeze:[P("noise",9e3,3e3,
.5,.14),...Yn("sine",.05,.07,2637,2093,3136,2349)],mend:Yn("sine",.07,.03,784,1175),full:Yn("sine",.06,.06,880,1319),rush:Yn("square",.1,.06,392,523,659,784,1047),
taken:Yn("sawtooth",.14,.08,392,523,659,784),lost:Yn("sawtooth",.2,.08,330,262,196)},Jn=class{constructor(e){this.sound=e}sound;play(e,n){for(let o of Ap[e])this.
sound.play(o,n)}attack(e,n){let o=H(.9,1.1);for(let i of Bp[e]??Lp)this.sound.play({...i,frequency:[i.frequency[0]*o,i.frequency[1]*o]},n)}blast(e,n){let o=S(e/
90,.3);this.sound.play(P("noise",1700,60,.25+o*.7,o*.6),n),this.sound.play(P("sine",95,28,.2+o*.4,o*.6),n)}};var nr=class{constructor(e,n,o){this.context=e;this.board=n;this.troops=o;this.#n=new Jn(e.sound),e.view.on("event",i=>this.#i(i)),e.view.on("remove",i=>{e.view.
cut||this.#a(i)})}context;board;troops;#e=new Kn;#t=new Wt;#n;#o=[];update(e){this.#e.update(e);for(let n of this.#o)n.age+=e/n.seconds;this.#o=this.#o.filter(({
age:n})=>n<1);for(let n of this.troops.all){if(n.justAttacked&&this.#n.attack(St(n.traits),n),n.flinch<1)continue;let{height:o=0,altitude:i=0}=n.traits.body??{},
r={x:n.x,y:n.y-i-o/2};this.#l(r,3,120,{form:"spark",color:"#fff3b0",seconds:.25,size:[1.4,.6]})}}drawGround(e){for(let{x:n,y:o,radius:i,color:r,age:s}of this.#o)
N(e,(1-s)*2,()=>{yt(e,n,o,i,`${r}48`),k(e,`${r}90`,1.5)})}drawAir(e,n){this.#e.draw(e),this.#t.draw(e,n)}#i({name:e,values:{x:n=0,y:o=0,seat:i=0,card:r=-1,kind:s=-1,
radius:a=0}}){let{battle:l}=this.context,d=this.board.toStage({x:n,y:o});if(e==="burst"&&this.#r(Oe(l.kinds[s]),d,a),e!=="played")return;let c=Oe(l.kinds[r]),f=jn(
l,i),{title:h="",level:p=1}=c.card??{};this.#t.add(d,p>1?`${h} \xB7 level ${p}`:h,"#fff"),this.#n.play(c.spell?"cast":"play",d),!c.spell&&(this.#o.push({...d,radius:E(
c.body)+14,color:f,seconds:.9,age:0}),this.#l(d,8,110,{form:"puff",color:"#e8dcb8",seconds:.7,size:[3,9],opacity:.7}))}#r({spell:e,mends:n,look:o},i,r){if(!e?.freeze&&
!n){this.#s(i,r);return}let s=o?.color||"#9fe6ff";this.#o.push({...i,radius:r,color:s,seconds:e?.freeze||.5,age:0}),this.#l(i,n?6:24,r*4,{form:"light",color:s,seconds:.8,
size:[5,1]}),this.#n.play(n?"mend":"freeze",i)}#s(e,n){this.#o.push({...e,radius:n*.8,color:"#3a2a18",seconds:2.5,age:0}),this.#l(e,5,n*3,{form:"puff",color:"#4\
a4540",seconds:1.1,size:[n*.2,n*.45],opacity:.5}),this.#l(e,6,n*3,{form:"puff",color:"#f0561c",seconds:.55,size:[n*.25,n*.45]}),this.#l(e,4,n*1.6,{form:"puff",color:"\
#ffc04a",seconds:.45,size:[n*.25,n*.4]}),this.#l(e,10,n*8,{form:"spark",color:"#ffc060",seconds:.5,size:[1.6,.6]}),this.#n.blast(n,e)}#a(e){let n=this.troops.find(
e);if(!n)return;let{traits:o,team:i}=n,r=E(o.body),s={x:n.x,y:n.y-(o.body?.altitude??0)-10};if(this.#l(s,5,r*6,{form:"puff",color:"#f4f1e8",seconds:.6,size:[r*.4,
r*.8],opacity:.8}),this.#l(s,5,r*12,{form:"chip",color:i,seconds:.7,size:[2.2,1.4]}),this.#n.play("fall",s),!o.prize)return;this.#s(n,r*2.4),this.#l(s,24,r*16,{
form:"chip",color:"#a39c8c",seconds:2,size:[4,2.5]});let{battle:a}=this.context;if(we(a))return;let l=e.team===a.team;He(l?"Tower lost: they gain ground":"Tower\
 taken: you gain ground"),this.#n.play(l?"lost":"taken")}#l({x:e,y:n},o,i,r){for(let s=0;s<o;s++)this.#e.add({...r,x:e,y:n,angle:H(0,x),speed:i*H(.3,1)})}};var Hd="#f2604a",Rp=x*.382;function _d(t,{half:e},n){if(!(n>=e.x)){t.save(),t.beginPath(),t.rect(n,-e.y,e.x-n,e.y*2),t.fillStyle="#14102840",t.fill(),t.clip(),t.
beginPath();for(let o=-e.x;o<e.x+e.y*2;o+=28)t.moveTo(o,-e.y),t.lineTo(o-e.y*2,e.y);k(t,`${Hd}70`,2),t.restore(),me(t,[9,8],()=>$(t,{x:n,y:-e.y},{x:n,y:e.y},"#f\
ff",2))}}function Gd(t,{body:e},n,o,i){let r=e?E(e):0;if(Math.abs(n.x)>t.half.x-r||Math.abs(n.y)>t.half.y-r*nt)return!1;if(!e)return!0;let s=t.toMap(n),a=Array.
from({length:16},(d,c)=>L(s,c*x/16,r)),l=d=>[s,...a].some(c=>jt(d,c));return n.x<=o&&(!!e.altitude||!i.some(l))}function Wd(t,e,n,o,i){let{spell:r,fighter:s,card:a,
body:l}=e,d=o?"#ffffff":Hd,c=E(l),f=a?.count??1,h=r?.radius??Math.max(c*Math.sqrt(f*2)+4,c+(s?.range??0));yt(t,n.x,n.y,h,`${d}${o?28:50}`),k(t,`${d}c0`,1.5);let p=Array.
from({length:f},(u,w)=>L({x:0,y:0},x/4+w*Rp,f>1?c*Math.sqrt(2*w+1):0));N(t,o?.75:.4,()=>{for(let{x:u,y:w}of p.sort((B,A)=>B.y-A.y))Dt(t,e,{x:n.x+u,y:n.y+w*nt},1,
{...gt(Se),seconds:i})})}var or=class{constructor(e,n,o){this.battle=e;this.view=n;this.board=o}battle;view;board;#e=new WeakMap;drawTargets(e){for(let n of this.view.having("spell.x")){
let{at:o,remaining:i,radius:r}=this.#t(n),s=ve(this.battle,n.team);yt(e,o.x,o.y,r*(1-i),`${s}38`),yt(e,o.x,o.y,r,`${s}20`),me(e,[7,6],()=>k(e,s,2))}}draw(e,n){for(let o of this.
view.having("bolt.x"))this.#n(e,o,n);for(let o of this.view.having("spell.x")){let{at:i,remaining:r}=this.#t(o),s=o.team===Nt(this.battle)?1:-1,a={x:i.x-s*r*280,
y:i.y-r*320};Dt(e,o.kind.traits,a,s,{...gt(""),seconds:n})}}#t(e){let{delay:n=0,radius:o=0}=Oe(e.kind).spell??{},i=n&&S(this.view.secondsUntil(e.get("spell.fall\
s_at"))/n);return{at:this.board.toStage({x:e.get("spell.x"),y:e.get("spell.y")}),remaining:i,radius:o}}#n(e,n,o){let i=n.get("bolt.x"),r=n.get("bolt.y"),{traits:s}=n.
kind,a=this.board.toStage({x:i,y:r}),l={x:a.x,y:a.y-n.get("bolt.z")+this.battle.terrain.heightAt(i,r)},d=this.#e.get(n),c=d&&R(d,l)>.5?ye(d,l):d?.angle;this.#e.
set(n,{...l,angle:c}),c!==void 0&&(yt(e,a.x,a.y,3,"#10200c40"),I(e,l,c,()=>Ld(e,St(s),s.look?.color||"#fff3b0",o)))}};var qp=.3,xa=class{constructor(e,n,o){this.entity=e;this.board=o;this.traits=Oe(e.kind),this.team=ve(n,e.team),Object.assign(this,o.toStage(Ye(e))),this.facing=
e.team===Nt(n)?1:-1,this.#e=Math.random()*20,this.seconds=this.#e,this.#n=e.get("strikes.blows"),this.#o=e.get("health.points")}entity;board;traits;team;x=0;y=0;facing;stride=0;attack=0;seconds;flinch=0;frozen=!1;justAttacked=!1;#e=0;#t=0;#n;#o;update(e,n,o){
let{entity:i}=this,r=i.get("strikes.blows"),s=i.get("health.points"),a=Ye(i),l=this.board.toStage(a),d=R(this,l);if(Object.assign(this,l),this.justAttacked=r!==
this.#n,this.flinch=s<this.#o&&!this.traits.decays?1:Math.max(0,this.flinch-o/.15),this.#n=r,this.#o=s,this.frozen=i.get("fighter.thaws_at")>e.tick,this.frozen)
return;this.seconds+=o,this.attack=this.justAttacked?1:Math.max(0,this.attack-o/qp),this.#e+=d,this.#t=te(this.#t,d>o*6?1:0,Ae(12,o)),this.stride=Math.sin(this.#e*
2.6/E(this.traits.body))*this.#t;let c=0;i.get("fighter.engaged")?c=this.#i(n):this.traits.marches&&(c=this.board.rightward(a.heading)),Math.abs(c)>.25&&!this.traits.
prize&&(this.facing=Math.sign(c))}#i(e){let n;for(let o of e)o.team!==this.team&&(!n||R(this,o)<R(this,n))&&(n=o);return n?(n.x-this.x)/R(this,n):0}},ir=class{constructor(e,n,o){
this.battle=e;this.view=n;this.board=o;n.on("tick",()=>{n.cut&&(this.all=[])})}battle;view;board;all=[];find(e){return this.all.find(n=>n.entity===e)}update(e){
let{battle:n,view:o,board:i}=this;this.all=o.having("body.x").map(r=>this.find(r)??new xa(r,n,i));for(let r of this.all)r.update(o,this.all,e)}};var Ip=4,zp=11,Fp=6.6,Vd=12,rr=class t{constructor(e,n,o){this.context=e;this.hand=n;this.board=o;let{battle:i,view:r,camera:s,sound:a}=e;this.#e=Fe(s.canvas,{alpha:!1}),
this.#t={roads:$p(i.terrain),scenery:i.scenery.map(Hn)},this.#n=this.#t.scenery.filter(l=>!Ma(l)).map(l=>({...o.toStage(l),traits:Oe(l)})),this.#i=new ir(i,r,o),
this.#r=new or(i,r,o),this.#s=new nr(e,o,this.#i),a.listener=O}context;hand;board;#e;#t;#n;#o=new Map;#i;#r;#s;#a;#l=0;static create(e,n){let{battle:o,view:i}=e,
r=i.having("body.x").find(({kind:s,team:a})=>s.traits.prize&&a===Nt(o));return r&&new t(e,n,new Gn(o.terrain,Ye(r)))}frame(e,n){let{hand:o}=this,{board:i}=this,
r=this.#e;this.#l+=e,this.#i.update(e),this.#s.update(e),this.#d();let s=o.cardAt(o.picked),a=o.deck?.get("deck.front")??0;s?.traits.body&&_d(r,i,a),this.#s.drawGround(
r),this.#r.drawTargets(r),qd(r,this.context.view,this.#i.all,[...this.#n,...this.#f()]),this.#r.draw(r,this.#l),this.#s.drawAir(r,e);let l=n();!s||!l||Wd(r,Oe(s),
l,Gd(i,Oe(s),l,a,this.#c()),this.#l)}#d(){let{camera:e}=this.context,n=this.#e,{width:o,height:i}=e.canvas;(this.#a?.image.width!==o||this.#a.image.height!==i)&&
(this.#a=this.#m(o,i)),Object.assign(e,{x:0,y:this.#a.y,scale:this.#a.scale}),n.resetTransform(),n.drawImage(this.#a.image,0,0),e.applyTransform(n),n.lineJoin="\
round",n.lineCap="round"}#m(e,n){let{battle:o,camera:i}=this.context,{half:r}=this.board,s=(Ke(o)?zp:0)+(o.watched?Fp:0),a=n/innerHeight,l=Number.parseFloat(getComputedStyle(
document.documentElement).fontSize)*a,d=y("scores").offsetTop*a+Ip*l,c=s*l,f=Math.max(n/3,n-d-c),h=Math.min(e/2/(r.x+Vd),f/2/(r.y+Vd)),p=(c-d)/2/h,u=re(e,n,{alpha:!1});
return Object.assign(i,{x:0,y:p,scale:h}).applyTransform(u),u.lineJoin="round",u.lineCap="round",Xi(u,this.board,this.#t,i.bounds),{image:u.canvas,scale:h,y:p}}#f(){
let e=new Set;for(let{x:n,y:o,traits:i}of this.#i.all.filter(({traits:r})=>r.prize))e.add(`${n} ${o}`),this.#o.set(`${n} ${o}`,{x:n,y:o,traits:{body:i.body,look:{
shape:"rubble"}}});return[...this.#o].flatMap(([n,o])=>e.has(n)?[]:[o])}#c(){let e=this.#i.all.filter(({traits:n})=>!n.marches).map(({entity:n})=>Ye(n));return[
...this.#t.scenery.filter(({traits:n})=>n.body),...e]}};function $p(t){let{columns:e,rows:n,cell:o}=t;return Array.from({length:e*n},(i,r)=>({x:(r%e+.5)*o,y:(Math.
floor(r/e)+.5)*o})).filter(({x:i,y:r})=>t.textureAt(i,r)==="road")}var Np=2600,sr=class{constructor(e){this.element=e;e.append(this.#t,this.#e)}element;#e=m("span","");#t=m("div","face");#n;show(e){e!==this.#n&&(this.#n=e,this.
element.dataset.card=e?.name,this.#t.replaceChildren(Qi(Oe(e))),M(this.#e,Oe(e).card?.title??""))}},ar=class{constructor(e,n,o){this.context=e;this.hand=n;this.
drop=o;this.#s=new Jn(e.sound);let i=m("div","hand",...this.#e.map(r=>r.element));this.element=m("div","tray",this.#r,this.#t.element,i,this.#i),e.view.on("tick",
()=>{e.view.cut&&(this.#a=!0,this.#l=void 0)}),n.on("picked",()=>this.#s.play("pick")),n.on("refused",r=>{M(this.#r,r),this.#r.animate({opacity:[1,1,0],offset:[
0,.8,1]},Np),e.sound.buzz()})}context;hand;drop;element;dragged;#e=Array.from({length:Go},(e,n)=>this.#d(n));#t=new sr(m("div","upcoming",m("span","caption","Ne\
xt")));#n=m("b","");#o=m("div","bar");#i=m("div","energy",this.#n,this.#o);#r=Object.assign(m("p","why panel"),{role:"alert"});#s;#a=!1;#l;update(){let{hand:e}=this,
{deck:n,energy:o}=e;if(this.element.hidden=!n,!n)return;for(let[a,l]of this.#e.entries()){let d=e.cardAt(a);l.show(d),l.element.ariaPressed=String(a===e.picked),
l.element.classList.toggle("unaffordable",e.affordability(d)<1),oe(l.element,S(e.affordability(d)))}this.#t.show(e.cardAt(Go));let i=Oe(n.kind).deck?.most??1,r=o>=
i,s=this.context.view.tick>=n.get("deck.rush_at");M(this.#n,String(Math.floor(o))),this.#o.style.setProperty("--fill",(o/i).toFixed(3)),this.#o.style.setProperty(
"--most",String(i)),this.#i.classList.toggle("rushed",s),r&&!this.#a&&this.#s.play("full"),s&&this.#l===!1&&(He("Double energy"),this.#s.play("rush")),this.#a=r,
this.#l=s}#d(e){let n=Object.assign(m("button","",m("kbd","",String(e+1))),{type:"button"}),o=({clientX:i,clientY:r})=>document.elementFromPoint(i,r)===this.context.
camera.canvas?{x:i,y:r}:void 0;return n.onpointerdown=i=>{i.button===0&&(n.setPointerCapture(i.pointerId),this.hand.pick(e))},n.onpointermove=i=>{n.hasPointerCapture(
i.pointerId)&&(this.dragged=o(i))},n.onpointerup=i=>{let r=o(i);r&&this.hand.picked===e&&this.drop(r)},n.onlostpointercapture=()=>{this.dragged=void 0},new sr(n)}};var jp=[["1 \u2026 4","pick a card"],["Click","play it there"],["Drag","do both"],["Right click","put it back"]];function Ud(t){let{battle:e,view:n,camera:o,input:i,
panels:r}=t,s,a=new er(e,n),l=p=>s&&a.play(s.board.toMap(p)),d=new ar(t,a,p=>l(o.toMap(p))),c=new Gt(()=>jp);r.append(d.element,Ke(e)?c.element:"");let f=new Map(
[["Mouse0",()=>l(i.pointer)],["Mouse2",()=>a.pick(void 0)],["Escape",()=>a.pick(void 0)],["KeyH",()=>c.toggle()]]);for(let p=0;p<Go;p++)for(let u of["Digit","Nu\
mpad"])f.set(u+(p+1),()=>a.pick(p));let h=()=>d.dragged?o.toMap(d.dragged):o.canvas.matches(":hover")?i.pointer:void 0;return{bindings:{held:{Tab:"scoreboard"},
actionFor:p=>Ke(e)?f.get(p):void 0},frame(p){s??=rr.create(t,a),s?.frame(p,h),d.update(),c.update()}}}var Ta=(t,e)=>t[e]??{};function Pa(t,e){let{health:n,strikes:o,spell:i,fighter:r,marches:s,mends:a,decays:l}=Ta(e,t),d={Health:n?.points,Damage:o?.damage??i?.damage,
Heals:a?.points,Range:o&&r?.range,Radius:i?.radius,Speed:s?.speed,Seconds:l?.lasts??i?.freeze};return Object.fromEntries(Object.entries(d).flatMap(([c,f])=>f?[[
c,f]]:[]))}var Kd={drawBackdrop:zd,statsOf:Pa,open:Ud,hasExpendableUnits:!0,tieBreak:"health decides",modeDescriptions:{duel:"Your deck against another, to the \
bunker's fall.",doubles:"Two decks a side, and slower energy.",ranked:"One against one on the bridges, for rating."},summarizeDeck(t,e){return`A card costs ${(t.
reduce((o,i)=>o+(Ta(e,i).card?.cost??0),0)/Math.max(1,t.length)).toFixed(1)} energy on average.`},portraitOf:(t,e)=>Qi(Ta(e,t)),statsPanelOf:(t,e,n)=>Nn(Pa(t,n),
e.map(o=>Pa(o,n)))};var lr={KeyW:"forward",ArrowUp:"forward",KeyS:"back",ArrowDown:"back",KeyA:"left",ArrowLeft:"left",KeyD:"right",ArrowRight:"right"},Qn=class{constructor(e,n,o,i){
this.client=e;this.camera=n;this.minimap=o;let r=Hi(i);r("keydown",s=>{if(this.shift=s.shiftKey,s.ctrlKey||s.metaKey||s.altKey)return;this.#r(s.code)&&s.preventDefault()}),
r("keyup",s=>{this.shift=s.shiftKey,this.#s(s.code)}),r("mousemove",s=>this.#o(s)),r("mousedown",s=>{s.preventDefault(),this.#o(s),s.target===n.canvas&&this.#r(
`Mouse${s.button}`),s.target===o&&this.#i(s)}),r("mouseup",s=>{this.#o(s),this.#s(`Mouse${s.button}`)}),r("wheel",({deltaY:s})=>{s&&this.bindings?.actionFor(s<0?
"WheelUp":"WheelDown")?.()}),r("contextmenu",s=>s.preventDefault()),r("blur",()=>{this.shift=!1,this.#s(...this.#n.keys())})}client;camera;minimap;bindings;shift=!1;#e={
x:innerWidth/2,y:innerHeight/3};#t;#n=new Map;get held(){return[...this.#n.values()].flatMap(e=>e??[])}get pointer(){return this.#t??this.camera.toMap(this.#e)}aim(){
let{x:e,y:n}=this.pointer;this.client.battle?.controls.aim(e,n)}#o(e){this.#e={x:e.clientX,y:e.clientY},this.shift=e.shiftKey,this.aim()}#i({offsetX:e,offsetY:n,
button:o}){let{width:i=0,height:r=0}=this.client.battle?.terrain??{};this.#t={x:e/this.minimap.clientWidth*i,y:n/this.minimap.clientHeight*r},this.bindings?.actionFor(
`Minimap${o}`)?.(),this.#t=void 0}#r(e){if(this.#n.has(e))return!0;let n=this.bindings?.actionFor(e),o=n?void 0:this.bindings?.held[e];return!n&&!o?!1:(this.#n.
set(e,o),this.client.battle?.controls.hold(...this.held),n?.(),!0)}#s(...e){for(let n of e)this.#n.delete(n)&&this.bindings?.release?.(n);this.client.battle?.controls.
hold(...this.held)}};var bt="#aab2bd",Xn="#4a505c",Wo="#96602f",Yd="#d9a441",dr=(t,e,n=Wo)=>se(t,n,[e-1,0],[e+2,0],[e+1,5],[e-2,5]),Jd=t=>se(t,Wo,[-11,-.5],[-2,-1.5],[-2,1.8],[-11,4]),
Vo={grenade(t){_(t,0,-4.4,3,2.4,bt),z(t,0,0,3.8,4.4,"#6f9040");for(let e of[-1.4,1.4])b(t,0,e,6.6,.6,"#30451c");b(t,0,0,.6,8,"#30451c")},bomb(t){$(t,{x:2,y:-6},
{x:5,y:-9},"#e3cf9c",1.2),_(t,1.5,-5.6,3.6,2.6,bt),z(t,0,.5,6.4,6.4,"#3a3d4d"),J(t,-2.2,-1.8,1.9,1.4,"#a9b0c8")},remote_bomb(t){$(t,{x:2,y:-2},{x:4,y:-9},bt,.9);
for(let e of[-2.8,0,2.8])_(t,0,e,13,2.8,"#d4482f",1.2);_(t,0,0,4.6,9.4,Xn)},mine(t){for(let e of[-5.5,0,5.5])se(t,bt,[e-1.3,0],[e*1.25,e?-4:-6],[e+1.3,0]);z(t,0,
1.2,7.5,4.2,"#3d434c"),z(t,0,0,5.4,2.8,"#6b7480")}},Qd={pistol(t){dr(t,-3),_(t,1,-.6,11,3,bt),b(t,5,-2.5,1,1,bt)},rifle(t){Jd(t),_(t,8,-.5,9,1.6,bt,0),se(t,Xn,[
.5,1],[3.5,1],[5,6],[2,6.5]),_(t,1,-.3,11,3.4,Xn)},shotgun(t){Jd(t),se(t,Yd,[-3,-1.5],[7,-1.5],[12,-3.8],[12,3.4],[7,1.2],[-3,1.2]),_(t,2,1.8,6,2,Wo)},rocket_launcher(t){
dr(t,0,Xn),se(t,"#e8552f",[8,-3.4],[13,-1],[8,1.4]),_(t,-1,-1,19,4.8,"#62793f");for(let e of[-10,7.5])_(t,e,-1,2.2,6.2,Xn)},phase_gun(t){dr(t,-5,Xn),_(t,4,-.6,12,
1.6,bt),z(t,-3,-.8,5,3.2,"#8a55d6");for(let e of[3.5,6.5])_(t,e,-.6,1.5,7.5-e/2,"#dcb8ff");z(t,10.4,-.6,1.8,1.8,"#f3e2ff")},louse_launcher(t){dr(t,-5),se(t,Yd,[
3,-2],[11,-3.4],[11,2.4],[3,1]),_(t,-2,-1.2,11,7,"#7fc23c",3),J(t,-2,-1,3.2,1.9,"#efffc4")},anti_louse_gun(t){_(t,-9,-.6,5,1.2,Wo),_(t,-11,-.6,1.6,5,Wo),_(t,1,-.6,
16,3.2,"#55c4d8"),z(t,6,3,3.2,3,bt),se(t,bt,[9,-1.8],[12.5,-.6],[9,.6])}};function cr(t,e=""){(Qd[e]??Vo[e]??Qd.pistol)?.(t)}var wn={cross(t,e){b(t,0,0,9,3.2,e,
.5),b(t,0,0,3.2,9,e,.5)},bullet(t){for(let e of[-3.2,0,3.2])se(t,"#ffe9a8",[e-1.3,4],[e-1.3,-2],[e,-4.6],[e+1.3,-2],[e+1.3,4])},rocket:t=>se(t,"#fff1dc",[0,-5.4],
[2,-2],[2,2],[4,4.8],[-4,4.8],[-2,2],[-2,-2]),haste:(t,e)=>se(t,e,[2,-5.4],[-3.6,1],[-.4,1],[-2,5.4],[3.6,-1.2],[.4,-1.2]),regeneration:(t,e)=>se(t,e,[0,4.8],[-4.8,
-.4],[-4.2,-3.4],[-2,-4.2],[0,-2.2],[2,-4.2],[4.2,-3.4],[4.8,-.4]),quad_damage:(t,e)=>Xd(t,"\xD74",e),mystery:(t,e)=>Xd(t,"?",e),poison(t,e){_(t,0,3,4.6,3.6,e),
z(t,0,-1,4.4,3.8,e);for(let n of[-1.7,1.7])v(t,n,-.6,1.15,"#15101a")},gadget(t,e){let n=Array.from({length:16},(o,i)=>{let r=i*Math.PI/8,s=i%2?3.4:5.2;return[Math.
cos(r)*s,Math.sin(r)*s]});se(t,e,...n),v(t,0,0,1.5,"#15101a")}};function Xd(t,e,n){Object.assign(t,{font:"900 10px sans-serif",textAlign:"center",strokeStyle:"#\
15101a",lineWidth:1.8,fillStyle:n}),t.strokeText(e,0,3.6,11),t.fillText(e,0,3.6,11)}var Zd=["#7dbb4a","#62ad5c","#9bbd48","#6fb878"],ec=x/8;function Vt(t,e){let{heading:n,walked:o=0,pace:i=O,wincing:r}=e,s=E(e.traits.body)/10,a=Math.round(n/ec)*
ec,l={x:Math.cos(a),y:Math.round(Math.sin(a)*100)/100},d=r?"#ffffff":Zd[e.seat%Zd.length]??"#7dbb4a",c=r?"#ffd9d0":e.color,f=Math.sin(o/7),h=Math.min(1,Math.hypot(
i.x,i.y));t.save(),t.lineJoin="round",t.scale(1.1*s**1.6,1.1*s**1.2),J(t,0,9.5,9.5,3.8,zo);for(let p of[-1,1]){let u=f*p,w={x:p*(1.6+Math.abs(l.y)*1.8)+u*i.x*4.5,
y:9+u*i.y*2.6-Math.max(0,u)*h*1.5};$(t,{x:p*2,y:4},w,g(d,-.45),2.4),z(t,w.x+l.x*1.2,w.y,3.1,1.9,"#5d3c22")}t.translate(0,-Math.abs(f)*h*1.3),l.y<0&&tc(t,e,d),se(
t,c,[-4.6,-4],[4.6,-4],[6.4,6],[3,4.8],[0,6.6],[-3,4.8],[-6.4,6]),b(t,0,2.2,10.8,1.8,"#3b2616"),l.y>=0&&b(t,l.x*3.4,2.2,2.2,2.2,"#ffd75e"),I(t,{x:l.x*1.2,y:-8.4},
0,()=>Hp(t,l,d,c,s)),l.y>=0&&tc(t,e,d),t.restore()}function tc(t,{heading:e,weapon:n,recoil:o=0},i){I(t,{x:0,y:.5},e,()=>{Math.cos(e)<0&&t.scale(1,-1),t.translate(
10-o,0),t.scale(.85,.85),n!==void 0&&cr(t,n),z(t,-3.5,2.4,2.2,2.2,i)})}function Hp(t,e,n,o,i){let r=.45+Math.abs(e.y)*.55,s=l=>{let d=l*5.5*r-e.x*2,c=l*14.5*r/i-
e.x*6;se(t,n,[d,-2.8],[c,-4.6],[d,2.6]),e.y>=0&&$(t,{x:d,y:0},{x:d+(c-d)*.6,y:-2.6},"#c9776b",1.1)},a=()=>se(t,g(n,.15),[e.x*5-1.3,0],[e.x*11.5,2.2+e.y*1.6],[e.
x*5+1.3,e.x?3:0]);for(let l of[-1,1])s(l);if(e.y<0&&Math.abs(e.x)>.1&&a(),z(t,0,0,7,6,n),e.y>=0){for(let l of e.y>0?[-1,1]:[0]){let d=e.x*3.2+l*2.9*e.y;J(t,d,-.4,
1.9,1.5,"#ffe95c"),v(t,d+e.x*.7,-.2,.85,Z),$(t,{x:d+(l||-e.x)*2,y:-2.4},{x:d-(l||-e.x)*1.8,y:-1.3},Z,.9)}b(t,e.x*2.6,3.7,3.5+e.y*3,1,Z,.5);for(let l of[-1,1])b(
t,e.x*2.6+l*(1+e.y),3.3,1,1.6,"#fffbe8",.4);Math.abs(e.x)>.1?a():z(t,0,1.4,1.2,1.6,g(n,.15))}_p(t,e,o,i)}function _p(t,e,n,o){let i=e.y<0?-.8:-3.2;if(o>1.05){for(let r of[
-1,1])se(t,"#f1e8cf",[r*3,-6],[r*8.4,-11.5],[r*6.4,-4]);t.beginPath(),t.ellipse(0,i,6.8,8.2+i,0,x/2,x),t.fillStyle="#9aa3b0",t.fill(),Fo(t)}else{let r=-e.x*6||2;
se(t,n,[-6.2,i],[-3.6+r*.2,-8],[r*1.2,-12],[3.6+r*.2,-8],[6.2,i])}_(t,0,i-.6,13.6,2.2,g(n,-.25),1)}var mr=(t,e)=>$o(25,n=>{n.translate(-2,5),Vt(n,{traits:e[t]??{},color:Se,seat:0,heading:.5,weapon:"pistol"})});var Gp=/^\w[\w/.-]*\.(svg|png|webp|jpe?g)$/i,fr=new Map,nc=0,Sa=()=>nc;function oc({look:t}){let e=t?.shape??"";if(Gp.test(e)&&!fr.has(e)){let n=Object.assign(new Image,
{src:e}),o=n.decode().then(()=>{fr.set(e,{image:n,settled:o}),nc++},()=>console.warn(`The picture ${e} cannot be loaded. Is it in the folder of --web?`));fr.set(
e,{settled:o})}return fr.get(e)}var hr=t=>oc(t)?.image;function ic(t,e){oc(t)?.settled.then(e)}var Ut={x:.26,y:.32},Kt="#0c142052";function Zn(t,e){let{body:n}=e.traits,o=ut(n)||8,i=Math.ceil(o/6);t.beginPath();for(let r=1;r<=i;r++){let s=un(e.traits)+o*r/
i;I(t,{x:e.x+s*Ut.x,y:e.y+s*Ut.y},e.heading,()=>{if(Je(n)){let{length:a,width:l}=K(n);t.roundRect(-a/2,-l/2,a,l,2);return}for(let{x:a,y:l,radius:d}of yn(n))t.moveTo(
a+d,l),t.arc(a,l,d,0,x)})}t.fillStyle=Kt,t.fill()}var Ge=128,Wp=4e3,Vp=2,wt=class{constructor(e,n,o){this.landscape=e;this.terrain=n;this.scenery=o}landscape;terrain;scenery;#e=new Map;#t=[];#n=0;#o=0;#i=0;addDecal(e){
this.#t.push({...e,createdAt:this.#i}),this.#t.length>Wp&&this.#t.shift();for(let n of this.#e.values())Ea(n,e,e.reach)&&sc(n,e,1)}draw(e,n,o){this.#i+=o,(n.scale!==
this.#n||Sa()!==this.#o)&&this.#e.clear(),this.#o=Sa(),this.#n=n.scale;let{origin:i}=n,r=rc(n,8).map(l=>this.#e.get(Oa(l))??this.#r(l));e.resetTransform();for(let l of r)
e.drawImage(l.ctx.canvas,i.x+l.x*this.#n,i.y+l.y*this.#n);n.applyTransform(e);let s=rc(n,Ge).find(l=>!this.#e.has(Oa(l))),a=r.find(l=>l.hasDecals&&this.#i-l.paintedAt>
Vp);s?this.#r(s):a&&this.#s(a);for(let[l,d]of this.#e)n.isVisible(d,Ge*3)||this.#e.delete(l)}#r(e){let n=re(Ge*this.#n,Ge*this.#n,{alpha:!1});n.setTransform(this.#n,
0,0,this.#n,-e.x*this.#n,-e.y*this.#n);let o={...e,ctx:n,paintedAt:0,hasDecals:!1};return this.#e.set(Oa(e),o),this.#s(o),o}#s(e){let{ctx:n}=e;e.paintedAt=this.#i,
e.hasDecals=!1,this.landscape.paintGround(n,this.terrain,e,Ge),this.#t=this.#t.filter(i=>this.#i-i.createdAt<i.seconds);for(let i of this.#t)Ea(e,i,i.reach)&&sc(
e,i,1-(this.#i-i.createdAt)/i.seconds);let o=this.scenery.filter(i=>{let{body:r}=i.traits;return Ea(e,i,E(r)*1.2+8+ut(r)/2)});for(let i of o)Zn(n,i);for(let i of o)
I(n,i,i.heading,()=>this.landscape.paintScenery(n,i));this.#a(e)}#a({ctx:e,x:n,y:o}){let{width:i,height:r}=this.terrain;n>0&&o>0&&n+Ge<i&&o+Ge<r||(e.save(),e.beginPath(),
e.rect(n,o,Ge,Ge),e.rect(0,0,i,r),e.fillStyle=this.landscape.walled?"#0e0c14":"#0d1520d8",e.fill("evenodd"),e.setLineDash([12,12]),e.strokeStyle="#ffc85770",e.lineWidth=
2,this.landscape.walled||e.strokeRect(-1,-1,i+2,r+2),e.restore())}},Oa=({x:t,y:e})=>`${t} ${e}`;function Ea(t,e,n){let o=Ge/2;return Math.abs(e.x-t.x-o)<o+n&&Math.
abs(e.y-t.y-o)<o+n}function rc({bounds:t},e){let n=i=>Math.floor((i-e)/Ge)*Ge,o=[];for(let i=n(t.top);i<t.bottom+e;i+=Ge)for(let r=n(t.left);r<t.right+e;r+=Ge)o.
push({x:r,y:i});return o}function sc(t,e,n){t.hasDecals=!0,I(t.ctx,e,e.angle,()=>{t.ctx.globalAlpha=n,e.paint(t.ctx)})}var Up={bomb:{x:5,y:-9},grenade:{x:0,y:-5}},Uo=({look:t},e)=>t?.color||e;function ac(t,e){let{traits:n}=e,o=Uo(n,"#3a3238");I(t,e,0,()=>{n.area_effect?Kp(t,e,n.
area_effect.radius,o):n.teleporter?(v(t,0,0,n.teleporter.radius+5,"#8a8798"),k(t,Z,1.2),me(t,[1,7],()=>V(t,O,n.teleporter?.radius??0,Z,10)),v(t,0,0,n.teleporter.
radius,g(o,-.8))):n.look&&(b(t,0,2,30,28,"#211c24c0",5),me(t,[7,4],()=>k(t,`${o}a0`,1.4)))})}function Kp(t,{x:e,y:n},o,i){for(let[r,s]of[[1.5,-.7],[0,-.3],[-4,-.05]]){
let a=ie(e,n);for(let l=0;l<9;l++){let d=L(O,l/9*x,o*(.3+a()*.25));v(t,d.x,d.y,Math.max(1,o*(.36+a()*.14)+r),g(i,s))}}}function pr(t,e,n){let o=Uo(e,"#b6ff5c");
if(e.teleporter){let{radius:r}=e.teleporter;N(t,.55+Math.sin(n*3)*.15,()=>X(t,O,r*1.9,o));for(let s=0;s<5;s++){let a=1-(n*.6+s/5)%1;I(t,O,n*3+s*2.4,()=>V(t,O,r*
a,g(o,.7),.4+a*1.4,.45))}}if(!e.area_effect)return;let{radius:i}=e.area_effect;e.lifetime&&N(t,.5,()=>X(t,O,i*1.25,o));for(let r=0;r<7;r++){let s=n*.8+r/7,a=ie(
Math.floor(s),r),l=L(O,a()*x,a()*i*.7);N(t,1-(s%1)**3,()=>V(t,l,.5+s%1*3,g(o,.6),.9))}}function Yp({pickup:t,explodes:e,releases:n},o){let i=t?.modifiers?.[0]??
t?.gives?.[0]?.kind;if(i){let r=o[i]?.look?.shape??"";return r in wn?r:"gadget"}return t?.repair?"cross":e||n?"poison":"mystery"}function ur(t,e,n,o){let i=Uo(e,
"#c9a24a"),r=Yp(e,n);N(t,.3+Math.sin(o*4)*.1,()=>X(t,O,24,i)),J(t,0,10,10,3.2,zo),t.translate(0,Math.sin(o*3)*1.3-1),_(t,0,-7.5,18,6,g(i,.25),1.2),_(t,0,1.5,18,
15,g(i,-.18),1.2);for(let s of[-1,1])b(t,s*7.4,-.6,2.2,18.6,"#2b2130a0");t.translate(0,1.5),wn[r]?.(t,r==="cross"&&!e.pickup?.up_to?"#e0362c":"#fffbe8")}function gr(t,e,n){
let o=Uo(e,"#b6ff5c");N(t,.55,()=>X(t,O,e.sight?34:18,o));for(let i=0;i<6;i++){let r=((i>>1)-1)*3.2,s=i%2?1:-1;$(t,{x:r,y:0},{x:r*1.5+Math.sin(n/3+i*2.1)*2,y:s*
7.4},Z,1.1)}for(let i of[-1,1])$(t,{x:6,y:i},{x:11,y:i*3.6},g(o,.5),.7);z(t,5.2,0,2.8,2.8,g(o,-.45)),z(t,-1,0,6.2,4.6,o);for(let i of[-4,-1.4,1.2])b(t,i,0,.6,7.4,
g(o,-.4));J(t,-1,-.8,3.6,1.5,"#ffffffb0")}function yr(t,e,n,o){let i=E(e.body),r=e.look?.shape??"";J(t,0,i*.7,i,i*.45,zo);let s=Vo[r];if(s){s(t);let l=Up[r]??O,
d=e.lifetime?.quietly?n:"#ffb338";o&&X(t,l,7,d),v(t,l.x,l.y,1.5,o?"#ffffff":d);return}let a=Uo(e,"#8a5a2b");t.scale(i/11,i/11),_(t,0,-1,20,22,a,6);for(let l of[
-5,0,5])b(t,l,0,.6,19,g(a,-.45));for(let l of[-4.5,6])b(t,0,l,19.6,2,"#3d414c");z(t,0,-10,8.4,3.4,g(a,.25)),e.explodes&&(t.translate(0,1),t.scale(.8,.8),wn.poison?.(
t,"#ff6a4d"))}var vt=24,Jp=20,Ko=130,Qp="#6d6a7c",Xp={dirt:"#6e5d4c",rock:"#66707e",mud:"#4f5f58",sand:"#8d7852"},dc=(t,e,n)=>Xp[t.textureAt(e,n)??""]??"#625c58",lc=(t,e)=>`${Math.
round(t)} ${Math.round(e)}`,eo=class{walled=!0;torches;solids;#e;#t;constructor(e){let n=e.filter(({traits:o})=>o.opaque);this.#t=new Set(n.map(({x:o,y:i})=>lc(
o,i))),this.#e=e.filter(({traits:o})=>!o.body),this.solids=e.filter(({traits:o})=>o.body).map(({x:o,y:i,heading:r,traits:s})=>{let a={...s.body,height:Math.min(
18,ut(s.body))};return{x:o,y:i,heading:s.opaque?0:r,traits:{...s,body:a}}}),this.torches=n.filter(o=>this.#n(o,0,1)&&Math.round((o.x+o.y*2)/48)%4===0).map(({x:o,
y:i,traits:r})=>({x:o,y:i+K(r.body).width/2-13}))}paintGround(e,n,o,i){let r=a=>Math.floor(a/vt)-1,s=({x:a,y:l},d)=>Math.max(Math.abs(a-o.x-i/2),Math.abs(l-o.y-
i/2))<i/2+d;e.fillStyle="#2a2429",e.fillRect(o.x,o.y,i,i);for(let a=r(o.y);a*vt<o.y+i+vt;a++)for(let l=r(o.x);l*vt<o.x+i+vt;l++)Zp(e,n,(l+.5)*vt,(a+.5)*vt);for(let a of this.#e)
s(a,128)&&ac(e,a);e.globalCompositeOperation="lighter";for(let{x:a,y:l}of this.torches.filter(d=>s(d,Ko+24))){let d=e.createRadialGradient(a,l+20,0,a,l+20,Ko);for(let[
c,f]of["#ff8a3058","#ff7a2020","#ff7a2008","#ff7a2000"].entries())d.addColorStop(c/3,f);e.fillStyle=d,e.fillRect(a-Ko,l,Ko*2,Ko+20)}e.globalCompositeOperation="\
source-over"}paintScenery(e,n){let{length:o,width:i}=K(n.traits.body),r=ie(n.x,n.y),s=n.traits.look?.color||Qp;if(!n.traits.opaque){b(e,0,0,o-2,i-2,g(s,-.55),3),
k(e,"#14111a",1.2),Da(e,{x:0,y:-3},o-5,i-11,3,g(s,.08),r);return}let a=this.#n(n,0,1)?Jp:0;if(b(e,0,0,o+.5,i+.5,g(s,-.85)),Da(e,{x:0,y:-a/2},o,i-a,a?2:3,g(s,-.7),
r),a){Da(e,{x:0,y:(i-a)/2},o,a,3,g(s,-.08),r),b(e,0,i/2-2.5,o,5,"#0c0a1040");for(let d=0;d<3;d++)J(e,(r()-.5)*36,i/2-2,2+r()*5,2,"#55783a70")}let l=(d,c,f,h)=>{
b(e,d,c,f+1,h+1,"#14111a"),b(e,d,c,f,h,g(s,.12))};for(let d of[-1,1])this.#n(n,d,0)&&l(d*(o/2-2),-a/2,4,i-a);this.#n(n,0,-1)&&l(0,2-i/2,o,4),a&&l(0,i/2-a-1,o,4)}paintOverview(e,n){
let{cell:o,width:i,height:r}=n;for(let s=0;s<r;s+=o)for(let a=0;a<i;a+=o)b(e,a+o/2,s+o/2,o*1.5,o*1.5,g(dc(n,a,s),.2));for(let{x:s,y:a,traits:l}of this.solids){let{
length:d,width:c}=K(l.body);b(e,s,a,d+2,c+2,l.opaque?"#1b1822":"#4c4858")}for(let{x:s,y:a,traits:l}of this.#e)l.look?.color&&v(e,s,a,l.dispenser?9:20,l.look.color)}#n({
x:e,y:n,traits:o},i,r){let{length:s,width:a}=K(o.body);return!this.#t.has(lc(e+i*s,n+r*a))}};function cc(t,{x:e,y:n},o){let i=pe(o*7,e+n);$(t,{x:e,y:n+7},{x:e,y:n},
"#2a1a10",2.6),b(t,e,n+1,5.5,2.4,"#17141c",1),N(t,.3+i*.2,()=>X(t,{x:e,y:n-3},17,"#ff9a38")),J(t,e+i-.5,n-4-i,3,4.6+i*1.6,"#ff7a22"),J(t,e,n-2.6,1.7,2.8+i,"#ffe\
9a0")}function Da(t,e,n,o,i,r,s){let a=o/i;for(let l=0;l<i;l++){let d=l%2?[0,.16666666666666666,.5,.8333333333333334,1]:[0,.3333333333333333,.6666666666666666,1];
for(let[c,f]of d.slice(1).entries()){let h=d[c]??0,p=e.x+(h+f-1)/2*n,u=e.y+(l+.5-i/2)*a;b(t,p,u,(f-h)*n-1,a-1,g(r,s()*.12-.08),1)}}}function Zp(t,e,n,o){let i=ie(
n,o),r=Math.max(0,pe(n/110,o/110)-.6)*1.3,s=g($t(dc(e,n,o),"#46602f",r),i()*.13-.1-pe(n/70+9,o/70)*.1),a=Le(o,n)<.14?[-.25,.25].flatMap(p=>[-.25,.25].map(u=>[p,
u])):[[0,0]],l=vt/Math.sqrt(a.length)-1.1;for(let[p,u]of a){let w=n+p*vt,B=o+u*vt;b(t,w,B,l,l,g(s,.07),2),b(t,w+.4,B+.5,l-.8,l-1,s,2)}let d=()=>({x:n+(i()-.5)*19,
y:o+(i()-.5)*19});for(let p=0;p<4;p++){let u=d();v(t,u.x,u.y,.4+i()*.9,p%2?"#00000020":"#ffffff10")}let c=i(),f=d(),h=d();if(c<.13)$(t,f,h,"#1c171c70",.7),$(t,h,
{x:n+11,y:h.y+3},"#1c171c50",.6);else if(c<.142){let p={x:f.x+7,y:f.y+(h.y-f.y)/3};$(t,f,p,"#b9b09a",1.5);for(let u of[f,p])for(let w of[-1,1])v(t,u.x,u.y+w,1.2,
"#b9b09a")}}var to=class{constructor(e){this.battle=e;let{terrain:n,scene:o,team:i}=e,r=o.map.places?.find(s=>s.use==="spawn"&&s.team===i);this.at=r??{x:n.width/2,y:n.height/
2}}battle;at;#e;update(e,n){let{battle:o}=this,i=Ke(o)?[]:n.filter(({entity:s})=>s.kind.traits.controls&&(we(o)||s.team===o.team)),r=e??i.find(({entity:s})=>s===
this.#e)??i[0];this.#e=r?.entity,this.at=r??this.at}};var br="#b9a47c",La="#3a3734",wr="#c9c6bd",Ba="#ff7a22",vr="#ffe3a0",Yt=class{constructor(e,n){this.ground=e;this.camera=n}ground;camera;particles=new Kn;muzzleFlash(e,n,o){
this.emit(e,{form:"flame",color:vr,seconds:.1,size:[o*6,o*8],angle:n}),this.emit(e,{form:"light",color:Ba,seconds:.14,size:[o*6,o*8],opacity:.7});for(let i=1.5;i<
o*1.2;i++){let r={angle:n+H(-.5,.5),speed:H(20,110),opacity:.4};this.emit(e,{form:"puff",color:wr,seconds:H(.5,1),size:[o,o*3.5],...r})}}ricochet(e,n){n?(this.emit(
e,{form:"light",color:vr,seconds:.12,size:[6,10]}),this.burst(e,6,190,{form:"spark",color:vr,seconds:.3,size:[1.1,.5]})):(this.burst(e,3,35,{form:"puff",color:br,
seconds:.7,size:[3,9],opacity:.7}),this.scorch(e,3,8))}explosion(e,n){let o=n;this.emit(e,{form:"wave",color:"#fff4dc",seconds:.35,size:[o*.3,o*1.25],opacity:.6}),
this.burst(e,6,o*4.5,{form:"puff",color:br,seconds:.9,size:[o*.15,o*.4],opacity:.5}),this.burst(e,6,o*2.8,{form:"puff",color:La,seconds:1.5,size:[o*.3,o*.55],opacity:.6}),
this.burst(e,5,o*2.6,{form:"puff",color:"#f0561c",seconds:.6,size:[o*.3,o*.5]}),this.burst(e,4,o*1.7,{form:"puff",color:"#ffb338",seconds:.45,size:[o*.25,o*.42]}),
this.emit(e,{form:"light",color:Ba,seconds:.3,size:[o*.8,o*1.1],opacity:.55}),this.emit(e,{form:"light",color:vr,seconds:.15,size:[o*.4,o*.7]}),this.burst(e,12,
o*10,{form:"spark",color:"#ffc060",seconds:.6,size:[1.4,.6]}),this.scorch(e,o*.55,24)}wreck(e,n){this.explosion(e,n*1.3),this.burst(e,14,n*9,{form:"chip",color:"\
#24272b",seconds:2.5,size:[2.4,1.6]}),this.burst(e,4,50,{form:"puff",color:La,seconds:3.5,size:[n*.25,n*.7],opacity:.45}),this.burst(e,4,40,{form:"light",color:Ba,
seconds:2.5,size:[n*.25,2],opacity:.8})}smoulder(e){this.burst(e,1,25,{form:"puff",color:La,seconds:1.5,size:[3,11],opacity:.6})}exhaust(e){this.burst(e,1,10,{form:"\
puff",color:wr,seconds:.7,size:[2.2,6.5],opacity:.5})}backblast(e,n){for(let o=0;o<3;o++){let i={angle:n+x/2+H(-.4,.4),speed:H(40,150),opacity:.5};this.emit(e,{
form:"puff",color:wr,seconds:H(.5,.9),size:[3,10],...i})}}beamImpact(e,n,o){this.emit(e,{form:"light",color:n,seconds:.35,size:[8+o*14,14+o*20]}),this.burst(e,4+
o*8,240,{form:"spark",color:n,seconds:.45,size:[1.3,.5]})}sparkle(e,n){this.emit(e,{form:"wave",color:n,seconds:.5,size:[8,38]}),this.burst(e,8,110,{form:"light",
color:n,seconds:.6,size:[4,1]})}downwash(e,n){let o=H(0,x),i={form:"puff",color:br,seconds:.7,opacity:.25,angle:o,speed:70};this.emit(L(e,o,n),{...i,size:[4,10]})}shellSmoke(e,n){
this.emit(e,{form:"puff",color:wr,seconds:.55,size:[n*.8,n*2],opacity:.28})}trackMarks(e){if(!this.camera.isVisible(e,300))return;let{length:n,width:o}=K(e.traits.
body),i=s=>{s.fillStyle="#2b211244";let[a,l]=e.traits.wheels?[4.5,o*.13]:[2.6,o*.23];for(let d of[-.39,.39])s.fillRect(-a/2,d*o-l/2,a,l)};if(this.ground.addDecal(
{x:e.x,y:e.y,angle:e.heading,reach:o,seconds:14,paint:i}),Math.random()>.35)return;let r=L(e,e.heading,-n/2,o*(Math.random()<.5?-.38:.38));this.burst(r,1,14,{form:"\
puff",color:br,seconds:.9,size:[4,11],opacity:.3})}scorch({x:e,y:n},o,i){let r=s=>{let a=ie(e,n),l={x:0,y:0};for(let d of[1.15,.85,.6]){let c=Array.from({length:26},
(f,h)=>L(l,(h+a())/26*x,o*d*(h%2?.55:.65+a()*.35)));Y(s,c,"#24190f30")}v(s,o*.05,o*.06,o*.3,"#a8906440"),v(s,0,0,o*.27,"#17100a70")};this.ground.addDecal({x:e,y:n,
angle:0,reach:o*1.2,seconds:i,paint:r})}burst(e,n,o,i){for(let r=0;r<n;r++){let s=i.seconds*H(.6,1);this.emit(e,{...i,seconds:s,angle:H(0,x),speed:o*H(.3,1)})}}emit(e,n){
this.camera.isVisible(e,120)&&this.particles.add({...n,x:e.x,y:e.y})}};var eu=30,no=class{constructor(e,n){this.map=e;this.view=n;this.#e=re(Math.ceil(e.width/e.mark_size),Math.ceil(e.height/e.mark_size))}map;view;#e;#t="";draw(e){
let n=this.view.having("chart.explored").map(s=>[s.get("chart.first"),s.get("chart.explored")]);if(n.length===0)return;let o=this.#e,{width:i,height:r}=o.canvas;
if(n.join()!==this.#t){this.#t=n.join(),o.fillStyle="#070b12",o.fillRect(0,0,i,r);for(let[s,a]of n)for(let l=0;l<eu;l++)a>>l&1&&o.clearRect((s+l)%i,Math.floor((s+
l)/i),1,1)}e.drawImage(o.canvas,0,0,i*this.map.mark_size,r*this.map.mark_size)}};var tu=10,nu=256,kr=class{constructor(e,n){this.terrain=e;let o=Math.max(8,Math.ceil(Math.max(e.width,e.height)/nu)),i=Math.ceil(e.width/o);this.cell=o,this.columns=
i,this.rows=Math.ceil(e.height/o),this.seen=new Float32Array(i*this.rows),this.#e=this.seen.map((r,s)=>e.heightAt((s%i+.5)*o,(Math.floor(s/i)+.5)*o)),this.#t=this.#e.
slice(),this.#n=this.#e.slice();for(let r of n)this.#o(this.#t,r)}terrain;cell;columns;rows;seen;#e;#t;#n;update(e,n){this.seen.fill(0),this.#n.set(this.#t);for(let o of n)
this.#o(this.#n,o);for(let o of e){let i=(o.traits.sight?.range??0)/this.cell,r=gn(o,this.terrain)+(o.traits.sight?.mast??0),s=Math.ceil(i*x*1.3);for(let a=0;a<
s;a++)this.#i(o.x/this.cell,o.y/this.cell,r,a/s*x,i)}}#o(e,n){if(!n.traits.opaque)return;let{cell:o,columns:i}=this,r=o*Math.SQRT2,s=E(n.traits.body)+o,a=gn(n,this.
terrain),l=d=>Math.max(0,Math.floor((d-s)/o));for(let d=l(n.y);d<this.rows&&d*o<n.y+s;d++)for(let c=l(n.x);c<i&&c*o<n.x+s;c++){let f=d*i+c,h={x:(c+.5)*o,y:(d+.5)*
o};jt(n,h,r)&&(e[f]=Math.max(e[f]??0,a))}}#i(e,n,o,i,r){let{seen:s,columns:a,rows:l}=this,d=Math.cos(i),c=Math.sin(i),f=Number.NEGATIVE_INFINITY,h=1;for(let p=.5;p<
r+2;p++){let u=Math.floor(e+d*p),w=Math.floor(n+c*p);if(u<0||w<0||u>=a||w>=l)return;let B=w*a+u,A=this.#e[B]??0,q=this.#n[B]??0;q===A&&(h=Be(-4,4,A+tu-o-f*p)),s[B]=
Math.max(s[B]??0,p<r-3?h:h*Be(r+2,r-3,p)),f=Math.max(f,(q-o)/p)}}};var ou=t=>Math.max(.1,t*.015),iu=178,Jt=class{#e;#t;#n;#o;#i;#r=Number.POSITIVE_INFINITY;constructor(e,n){this.#e=new kr(e,n);let{columns:o,rows:i,cell:r,seen:s}=this.#e;
this.#t=re(o,i),this.#n=new ImageData(o,i),this.#o=s.slice(),this.#i=s.slice();for(let a=0;a<s.length;a++){let l=a%o*r,d=Math.floor(a/o)*r,c=pe((l+d)/260,(d-l)/
170)*.65+pe(l/70,d/50)*.35;this.#n.data.set([8+c*30,14+c*36,30+c*44],a*4)}}update(e,n,o){let{seen:i,columns:r}=this.#e;this.#r+=o,this.#r>=ou(e.length)&&(this.#r=
0,this.#e.update(e,n),mc(i,this.#i,1,r),mc(this.#i,i,r,i.length));let s=Ae(9,o),a=this.#o,l=this.#n.data;for(let d=0;d<i.length;d++){let c=a[d]??0,f=(i[d]??0)-c,
h=c+(Math.abs(f)<.004?f:f*s);a[d]=h,l[d*4+3]=(1-h)*iu}this.#t.putImageData(this.#n,0,0)}draw(e){let{columns:n,rows:o,cell:i}=this.#e;e.drawImage(this.#t.canvas,
0,0,n*i,o*i)}};function mc(t,e,n,o){for(let i=0;i<t.length;i+=o){let r=i+o;for(let s=i;s<r;s++){let a=t[s-n<i?s:s-n]??0,l=t[s+n>=r?s:s+n]??0;e[s]=(a+(t[s]??0)+l)/
3}}}var Cr="#ff6a4d",Aa="#ffd75e",ru=6,su=.4,oo=class{constructor(e){this.view=e;e.on("markCreate",n=>this.#e.set(n.id,this.#e.get(n.id)??{...n,strength:0}))}view;#e=new Map;#t=new Map;#n=0;addBeacon(e,{
x:n,y:o}){this.#t.set(e,{x:n,y:o,until:this.#n+ru})}update(e){this.#n+=e;for(let[n,o]of this.#e){let i=this.view.marks.has(n);o.strength=S(o.strength+(i?e:-e)/su),
!i&&o.strength===0&&this.#e.delete(n)}for(let[n,{until:o}]of this.#t)o<this.#n&&this.#t.delete(n)}draw(e,n=1){let o=this.#n*.8%1,i=(r,s,a,l)=>{e.globalAlpha=l*.3,
X(e,r,s,a),e.globalAlpha=l*(1-o),V(e,r,s*(.2+o*.8),a,1.4*n),e.globalAlpha=l,v(e,r.x,r.y,2.6*n,a)};for(let r of this.#e.values())i(r,Math.max(r.size/2,10*n),Cr,r.
strength);for(let r of this.#t.values())i(r,22+14*n,Aa,S(r.until-this.#n)),V(e,r,7*n,Aa,1.4*n);e.globalAlpha=1}drawEdgeArrows(e,n,o){let{left:i,right:r,top:s,bottom:a}=n.
bounds,l=[...this.#t.values()].map(d=>({...d,team:Aa}));for(let d of[...o,...l]){if(n.isVisible(d,10))continue;let c={x:S(d.x,i+12,r-12),y:S(d.y,s+12,a-12)};I(e,
c,ye(n,d),()=>{Y(e,Te(7,7,Ui),d.team??Cr),k(e,"#0b1018c0",1)})}}};var Mr=320,fc="#0b1018",io=class{#e;#t=re(Mr);#n;constructor(e,n,o,i){this.#n=Math.max(o.width,o.height)/Mr,Object.assign(e,{width:o.width/this.#n,height:o.height/
this.#n}),this.#e=Fe(e,{alpha:!1}),this.#e.scale(1/this.#n,1/this.#n),this.#t.scale(1/this.#n,1/this.#n),n.paintOverview(this.#t,o,i,this.#n*2)}draw({camera:e,fog:n,
exploration:o,signals:i,units:r,own:s,outposts:a,crowds:l}){let d=this.#e,c=this.#n;d.drawImage(this.#t.canvas,0,0,Mr*c,Mr*c),d.globalAlpha=.75,n.draw(d),d.globalAlpha=
1,o.draw(d);let{left:f,right:h,top:p,bottom:u}=e.bounds;b(d,e.x,e.y,h-f,u-p,"#ffffff10"),k(d,"#ffffff70",c*1.5);for(let{x:w,y:B,radius:A,color:q}of a)v(d,w,B,A,
`${q}50`),k(d,q,c*1.5);for(let{x:w,y:B,size:A,friends:q,others:Me}of l){let ht=an=>A*Math.min(.3,.16*Math.sqrt(an));q&&v(d,w-A/6,B,ht(q),Se),Me&&v(d,w+A/6,B,ht(
Me),Cr)}i.draw(d,c*1.3);for(let{x:w,y:B,team:A,entity:q,traits:Me}of r){if(q===s?.entity)continue;if(!A){b(d,w,B,c*3,c*3,q.remembered?"#8794a3":"#ecd9a8");continue}
let ht=q.remembered?g(A,-.4):A,an=Math.max(c*7,E(Me.body)*2.2);Me.orders||Me.walker?v(d,w,B,c*4.5,ht):b(d,w,B,an,an,ht),k(d,s&&q.seat===s.entity.seat?"#ffffff":
fc,c*1.5)}s&&I(d,s,s.heading,()=>{Y(d,Te(10*c,10*c,Ui),"#ffffff"),k(d,fc,c*1.5)})}};var hc=[..."1234567890-="],au=[...hc.slice(0,10).map(t=>`Digit${t}`),"Minus","Equal"],lu=90,so=t=>t.kind.traits.arsenal?.weapons[t.get("arsenal.selected")]??"",
ro=class{constructor(e,n,o=T){this.battle=e;this.iconOf=o;n.on("event",({name:i,values:{slot:r=0}})=>{i==="empty"&&this.#t[r]?.card.animate({boxShadow:["0 0 0 0\
.25rem #f2604a","none"]},300)})}battle;iconOf;element=m("div","arsenal");#e=m("b","");#t=[];#n;#o=0;actionFor(e){if(this.element.hidden)return;let{controls:n}=this.
battle,o=au.indexOf(e);if(this.#t[o])return()=>n.command("select",{weapon:o});if(!(e!=="WheelUp"&&e!=="WheelDown"))return()=>{performance.now()-this.#o<lu||(this.#o=
performance.now(),n.command("cycle",{step:e==="WheelUp"?-1:1}))}}update(e){if(this.element.hidden=!e?.kind.traits.arsenal,!e?.kind.traits.arsenal)return;let{traits:n}=e.
kind;n!==this.#n&&this.#i(n),M(this.#e,T(so(e)));for(let[o,{card:i,count:r,bar:s,item:a}]of this.#t.entries()){let l=e.get(`inventory.${a}.count`),d=n.inventory?.
items[a]?.most;i.ariaPressed=String(o===e.get("arsenal.selected")),i.classList.toggle("spent",d!==void 0&&l===0),M(r,d?String(l):"\u221E"),oe(s,d?S(l/d):1)}}#i(e){
let{catalog:n,controls:o}=this.battle;this.#n=e,this.#t=(e.arsenal?.weapons??[]).map((i,r)=>{let s=m("b","ammo"),a=m("div","bar"),d=D("card",()=>o.command("sele\
ct",{weapon:r}),m("kbd","",hc[r]??""),this.iconOf(i),s,a);d.title=T(i),d.dataset.kind=i;let c=e.inventory?.items.findIndex(({kind:f})=>f===n[i]?.hand_weapon?.ammunition);
return{card:d,count:s,bar:a,item:c??-1}}),this.element.replaceChildren(this.#e,m("div","cards panel",...this.#t.map(({card:i})=>i)))}};var du=140,cu=60,Qt=({traits:t})=>!!t.controls,xr=class{constructor(e,n){this.battle=e;this.view=n;n.on("remove",o=>{let i=this.#e.get(o);i&&this.removed.push(i),
this.#e.delete(o)}),n.on("tick",()=>{n.cut&&this.#e.clear()})}battle;view;#e=new Map;removed=[];get all(){return[...this.#e.values()]}get own(){return this.all.
find(({entity:e})=>e.get("controls.driven"))}get steered(){return this.all.find(({entity:e,traits:n})=>n.leash&&e.seat===this.battle.seat)}move(e){this.removed=
[];for(let n of this.view.entities.values()){let o=n.kind.traits.shot?void 0:So(this.view,n,this.battle.terrain);if(!o)continue;let i=this.#e.get(n)??this.#t(n,
o),r=R(i,o);if(e>0&&r<cu){let s=a=>te(i.pace[a],(o[a]-i[a])/e/du,Ae(14,e));i.pace={x:s("x"),y:s("y")},i.walked+=r}i.recoil*=1-Ae(12,e),i.secondsSinceHurt+=e,Object.
assign(i,{x:o.x,y:o.y,heading:ce(n.get("body.heading"))})}}#t(e,n){let o=e.team<0?void 0:ve(this.battle,e.team),i={health:e.get("health.points"),shots:e.get("ar\
senal.shots"),held:so(e)},r={heading:0,walked:0,pace:O,recoil:0,secondsSinceHurt:Number.POSITIVE_INFINITY},s={...n,...r,...i,entity:e,team:o,traits:e.kind.traits};
return this.#e.set(e,s),s}};var Yo=t=>t.kind.traits.modifiable?.by.filter((e,n)=>t.get("modifiable.active")>>n&1)??[],ao=class{constructor(e,n,o=()=>m("i","")){this.battle=e;this.view=n;this.
iconOf=o}battle;view;iconOf;element=m("div","modifiers");#e=new Map;update(e){let n=e?Yo(e):[];for(let[o,{chip:i}]of this.#e)i.hidden=!n.includes(o);for(let o of n){
let{timeLeft:i,bar:r}=this.#e.get(o)??this.#t(o),s=e?.get(`modifiable.${e.kind.traits.modifiable?.by.indexOf(o)}.until`)??0,a=Math.max(0,this.view.secondsUntil(
s));M(i,String(Math.ceil(a))),oe(r,a/(this.battle.catalog[o]?.modifier?.lasts??1))}}#t(e){let n=m("span",""),o=m("div","bar"),i=m("div","panel",this.iconOf(e),m(
"b","",T(e)),n,o);return this.element.append(st(i,this.battle.catalog[e]?.look?.color||"#ffc857")),this.#e.set(e,{chip:i,timeLeft:n,bar:o}),{timeLeft:n,bar:o}}};var Pr=class{constructor(e,n){this.context=e;this.tracker=n}context;tracker;draw(e,n){let o=({y:r,traits:s})=>s.area_effect?-1:r,{own:i}=this.tracker;e.lineJoin=
"round",i&&(J(e,i.x,i.y+10,14,6.5,"#ffffff14"),k(e,"#ffffffa0",1));for(let r of this.#n().sort((s,a)=>o(s)-o(a)))I(e,r,r.traits.louse?r.heading:0,()=>{r.entity.
remembered&&(e.globalAlpha=.5),this.#e(e,r,n)})}drawLabels(e){for(let{entity:n,traits:o,x:i,y:r,health:s,team:a="#e6dfc8"}of this.#n().filter(Qt)){let l=(d,c)=>b(
e,i-13*(1-d),r-28,26*d,2.2,c,1);b(e,i,r-28,28,4,"#0b1018d0",2),l($e(n),a),l(S(s/(o.health?.points??s)-1),"#ffffff"),!(n.seat<0||n.get("controls.driven"))&&be(e,
ke(this.context.battle,n.seat),{x:i,y:r-33},g(a,.4),80)}}drawCrosshair(e,n,o){let{view:i,battle:r}=this.context,s=r.catalog[n.held]?.hand_weapon;if(!s)return;let a=i.
secondsUntil(n.entity.get("arsenal.ready_at"));if(V(e,o,8,a>0?"#ffc857":"#ffffffb0",1.4,S(1-a/s.cooldown)),!s.throw)return;let l=L(n,ye(n,o),Math.min(s.range,R(
n,o))),d=r.catalog[s.ammunition]?.explodes?.radius??10;me(e,[4,6],()=>V(e,l,d,"#ffffff48",1))}#e(e,n,o){let{entity:i,traits:r,team:s="#ff5c4d"}=n,{catalog:a}=this.
context.battle,l=this.#t(i);if(Qt(n)){for(let c of Yo(i))N(e,.5+Math.sin(o*9)*.15,()=>X(e,O,27,a[c]?.look?.color||"#ffffff"));let d=a[n.held]?.look?.shape;Vt(e,
{...n,color:s,seat:Math.max(0,i.seat),weapon:d,wincing:n.secondsSinceHurt<.09})}else if(r.louse)gr(e,r,n.walked),n.team&&l!==void 0&&I(e,O,-n.heading,()=>V(e,O,
14,s,1.5,l));else if(r.pickup)ur(e,r,a,o+i.id);else if(!r.body)N(e,(l??1)*3,()=>pr(e,r,o));else{if(l!==void 0&&r.explodes){let{radius:c}=r.explodes;N(e,(1-l)*.7,
()=>me(e,[5,5],()=>V(e,O,c,"#ff6a4d",1.2)))}let d=l===void 0?o*1.2:(1-l)**2*9;yr(e,r,s,d%1<.35)}}#t(e){if(e.has("lifetime.ends_at"))return S(this.context.view.secondsUntil(
e.get("lifetime.ends_at"))/(e.kind.traits.lifetime?.after??1))}#n(){return this.tracker.all.filter(e=>this.context.camera.isVisible(e,60))}};var pc=[P("noise",500,2200,.16,.16),P("triangle",1900,1700,.04,.08)],uc=[P("sine",190,70,.12,.3)],Ra={pistol:[P("noise",6500,500,.11,.28),P("square",520,110,.06,
.08)],rifle:[P("noise",4800,700,.07,.22),P("sawtooth",260,90,.05,.09)],shotgun:[P("noise",5200,140,.36,.5),P("sine",150,45,.2,.35),P("square",380,170,.04,.06,.42)],
rocket_launcher:[P("noise",500,3800,.5,.32),P("sine",120,50,.18,.3)],grenade:pc,remote_bomb:[...pc,P("sine",1560,1560,.06,.1,.2)],bomb:[...uc,P("noise",9e3,6e3,
1.4,.07)],mine:[...uc,P("square",1250,1250,.04,.05,.7)],phase_gun:[P("sine",280,2300,.24,.2),P("triangle",1700,210,.3,.13)],louse_launcher:[P("sine",140,620,.12,
.3),P("square",2100,3e3,.05,.04,.12)],anti_louse_gun:[P("noise",3e3,9e3,.13,.2)],ricochet:[P("triangle",2700,1300,.06,.04)],leave:[P("sine",1400,160,.3,.16)],arrive:[
P("sine",200,1500,.26,.16),P("triangle",1500,2200,.2,.07,.16)],crate:[P("noise",1700,300,.08,.22),P("triangle",240,150,.08,.15)],boon:[523,784,1047].map((t,e)=>P(
"square",t,t,.12,.05,e*.06)),bane:[330,262,185].map((t,e)=>P("sawtooth",t,t*.9,.2,.09,e*.12)),wild:[0,.07,.14].map(t=>P("sawtooth",1700,3300,.07,.09,t)),skitter:[
P("square",3400,2300,.018,.035)],step:[P("noise",700,160,.05,.06)],draw:[P("square",700,320,.03,.05),P("square",1e3,520,.03,.04,.05)],hit:[P("triangle",1250,1050,
.06,.13)],empty:[P("square",1400,500,.03,.1)]},Tr=class{constructor(e){this.sound=e}sound;play(e,n){this.#e(Ra[e],n)}shot(e,n){this.#e(Ra[e]??Ra.pistol,n)}blast(e,n){
let o=S(e/130,.3),i=(r,s)=>P("noise",1500,50,.3+o,o*r,s);this.#e([i(.8,0),i(.25,.17),P("sine",85,26,.25+o*.5,o*.7)],n)}yelp(e){let n=H(520,760);this.#e([P("sawt\
ooth",n,n*.55,.12,.09)],e)}death(e){let n=H(800,1150);this.#e([P("sawtooth",n,130,.5,.13),P("noise",1100,120,.22,.35)],e)}#e(e,n){for(let o of e)this.sound.play(
o,n)}};var Jo="#6fae2e",gc="#c38bff",mu=44,Sr=class{constructor(e,n,o,i){this.context=e;this.tracker=n;this.effects=o;this.ground=i;this.#e=new Tr(e.sound),e.view.on("\
event",r=>this.#n(r))}context;tracker;effects;ground;floatingText=new Wt;#e;#t=0;update(e){let{own:n,all:o}=this.tracker,i=s=>Math.random()<e*s;for(let s of o){
let{entity:a,traits:l}=s,d=a.get("health.points"),c=a.get("arsenal.shots");c!==s.shots&&this.#i(s,s===n),d<s.health&&this.#r(s),s===n&&so(a)!==s.held&&this.#e.play(
"draw"),Object.assign(s,{health:d,shots:c,held:so(a)});let f=l.louse?[l]:Yo(a).map(h=>this.context.battle.catalog[h]);for(let h of f.map(p=>p?.look?.color||"#ff\
ffff").filter(()=>i(22))){let p=L(s,H(0,x),H(0,l.louse?3:11));this.effects.emit(p,{form:"light",color:h,seconds:.6,size:[3.5,1],angle:-x/4,speed:l.louse?0:70})}
l.louse&&i(9)&&this.#e.play("skitter",s)}if(!n)return;let r=Math.floor(n.walked/mu);r>this.#t&&this.#e.play("step",n),this.#t=r}#n({name:e,values:n}){let{effects:o}=this,
{camera:i,sound:r,battle:s}=this.context,a=this.#e,{x:l=0,y:d=0,radius:c=0,amount:f=0,arrived:h=0,kind:p=-1}=n,u={x:l,y:d};switch(e){case"impact":c>0?(o.explosion(
u,c*.7),a.blast(c,u),i.shake(c/16*(1-R(u,r.listener)/400))):(o.ricochet(u,!0),a.play("ricochet",u));break;case"destroyed":this.#s(u);break;case"teleported":o.emit(
u,{form:"wave",color:gc,seconds:.45,size:h?[4,40]:[40,2]}),o.emit(u,{form:"light",color:gc,seconds:.5,size:[34,10]}),o.burst(u,12,170,{form:"spark",color:"#f3e2\
ff",seconds:.5,size:[1.4,.5]}),a.play(h?"arrive":"leave",u);break;case"went_wild":o.sparkle(u,"#ff5c4d"),a.play("wild",u);break;case"collected":o.burst(u,9,150,
{form:"chip",color:"#b98a4c",seconds:.8,size:[2.4,1.6]}),a.play("crate",u);break;case"picked_up":this.#o(s.kinds[p]);break;case"hurt":i.shake(1+f/20);break;case"\
hit":case"empty":a.play(e);break}}#o(e){if(!e)return;let{pickup:n,explodes:o,releases:i,look:r}=e.traits,s=n?.modifiers?.some(d=>this.context.battle.catalog[d]?.
modifier?.each?.damage),a=!!(o||i||s),l=T(e.name.replace(/_crate$/,""))+(a?"!":"");this.floatingText.add(this.context.sound.listener,l,a?"#ff8d7a":g(r?.color||"\
#ffc857",.45)),this.#e.play(a?"bane":"boon")}#i(e,n){let{catalog:o}=this.context.battle,i=o[e.held]??{},r=i.look?.shape??"",s=o[i.hand_weapon?.ammunition??""],a=L(
e,e.heading,21),l=Math.min(1,i.hand_weapon?.cooldown??0);this.#e.shot(r,e),e.recoil=r in Vo?-4:2+l*3,s?.shot?.damage?(this.effects.muzzleFlash(a,e.heading,1.5+l*
1.5),n&&this.context.camera.shake(l*2.5)):s?.look?.color&&this.effects.emit(a,{form:"light",color:s.look.color,seconds:.2,size:[8,16]})}#r(e){e.secondsSinceHurt=
0,Qt(e)&&(this.effects.burst(e,5,130,{form:"chip",color:Jo,seconds:.5,size:[1.7,1]}),this.#a(e,7),this.#e.yelp(e))}#s(e){let n=this.tracker.removed.find(i=>Qt(i)&&
R(i,e)<30),o=n?[Jo,Jo,n.team??Jo,"#f1e8cf"]:["#8a5a2b","#3d414c"];for(let i of o)this.effects.burst(e,6,260,{form:"chip",color:i,seconds:1.8,size:[2.8,2]});n&&(this.
effects.burst(e,5,70,{form:"puff",color:Jo,seconds:.6,size:[6,16],opacity:.6}),this.#a(e,22),this.#e.death(e))}#a({x:e,y:n},o){let i=r=>{let s=ie(e,n);for(let a=0;a<
o;a++){let l=s(),d=L(O,s()*x,l*o);v(r,d.x,d.y,.6+(1-l)*o*.3,"#4a7d1c90")}};this.ground.addDecal({x:e,y:n+6,angle:0,reach:o*1.4,seconds:30,paint:i})}};function yc(t,e,n,o,i){let{shape:r,color:s}=n.kind.traits.look??{},a=s||"#ffe9a8",l=it(e,n),d=Math.atan2(n.get("projectile.vy"),n.get("projectile.vx")),c=(f,h,p)=>N(
t,h,()=>$(t,it(e,n,f),l,a,p));if(r==="rocket")i>0&&o.exhaust(it(e,n,.03)),I(t,l,d,()=>{X(t,{x:-9,y:0},H(9,13),a),$(t,O,{x:-H(13,19),y:0},"#ffe9a0",2.4),se(t,"#e\
8552f",[-7,-4.4],[-2,0],[-7,4.4]),_(t,-1,0,10,4.2,"#e9e4d6"),se(t,"#e8552f",[4,-2.1],[8.5,0],[4,2.1])});else if(r==="phase_bullet"){c(.09,.3,4),X(t,l,13,a);for(let f of[
0,.025,.05])N(t,1-f*15,()=>V(t,it(e,n,f),4+f*70,"#f3e2ff",1));v(t,l.x,l.y,2,"#ffffff")}else if(r==="dart")c(.06,.35,1),I(t,l,d,()=>se(t,a,[6,0],[-4,1],[-7,3],[-7,
-3],[-4,-1]));else{let f=r==="pellet"?1.1:1.7;c(.05,.25,f),c(.018,.9,f*1.2),v(t,l.x,l.y,f,"#ffffff")}}var fu=.1,Or=class{constructor(e){this.context=e;let{battle:n,view:o,camera:i}=e;this.tracker=new xr(n,o),this.#e=Fe(i.canvas,{alpha:!1}),this.#t=n.scenery.map(
Hn),this.#n=new eo(this.#t),this.#o=new wt(this.#n,n.terrain,this.#n.solids),this.#i=new Jt(n.terrain,this.#t),this.#r=new Yt(this.#o,i),this.#s=new Sr(e,this.tracker,
this.#r,this.#o),this.#a=new Pr(e,this.tracker),this.#l=new to(n),this.#d=new oo(o),this.#m=new no(n.scene.map,o),this.#f=new io(y("minimap"),this.#n,n.terrain,
this.#t)}context;tracker;#e;#t;#n;#o;#i;#r;#s;#a;#l;#d;#m;#f;#c=0;#h=0;update(e){let{battle:n,camera:o,sound:i,input:r}=this.context;this.#c+=e,this.tracker.move(
e);let{own:s,steered:a,all:l}=this.tracker;this.#l.update(a??s,l),i.listener=this.#l.at,o.follow(this.#l.at,r.pointer,s&&!a?.3:0,n.terrain,e),s&&!a&&!n.watched&&
(s.heading=ye(s,r.pointer)),this.#r.particles.update(e),this.#s.update(e),this.#d.update(e);let d=l.filter(({entity:c,traits:f})=>f.sight&&c.team===n.team);we(n)||
this.#i.update(d,[],e)}draw(e){let{camera:n,input:o,view:i}=this.context,{own:r,steered:s,all:a}=this.tracker,l=this.#e;this.#o.draw(l,n,e),qa(l,n,this.#n,this.#t,
this.#c),this.#i.draw(l),this.#d.draw(l),this.#a.draw(l,this.#c),this.#r.particles.draw(l);for(let f of i.having("projectile.x"))yc(l,i,f,this.#r,e);this.#a.drawLabels(
l),this.#s.floatingText.draw(l,e);let d=a.filter(Qt);if(r&&this.#d.drawEdgeArrows(l,n,d),r&&!s&&!this.context.battle.watched&&this.#a.drawCrosshair(l,r,o.pointer),
this.#c<this.#h)return;this.#h=this.#c+fu;let c={fog:this.#i,exploration:this.#m,signals:this.#d};this.#f.draw({camera:n,...c,units:d,own:s??r,outposts:[],crowds:i.
crowds})}};function qa(t,e,n,o,i){for(let r of n.torches)e.isVisible(r,20)&&cc(t,r,i);for(let r of o)!r.traits.body&&e.isVisible(r,60)&&I(t,r,0,()=>pr(t,r.traits,
i))}var Xt=48,Ia=`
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
  ########################`.trim().split(/\s+/),Er=t=>({body:{circles:[{radius:t}]}}),bc={"#":{body:{length:Xt,width:Xt,height:Xt},opaque:{}},T:{look:{color:"#5\
cc8ff"},teleporter:{radius:16}},"~":{look:{color:"#6fbf3a"},area_effect:{radius:30}}};function wc(t){let e=Fe(t.canvas,{alpha:!1}),n=Ia.flatMap((a,l)=>[...a].map(
(d,c)=>({symbol:d,x:(c+.5)*Xt,y:(l+.5)*Xt}))),o=n.flatMap(({symbol:a,x:l,y:d})=>bc[a]?[{x:l,y:d,heading:0,traits:bc[a]}]:[]),i=new Mt((Ia[0]?.length??0)*Xt,Ia.length*
Xt,16,new Uint8Array,["dirt"]),r=new eo(o);t.fit(),t.x=i.width/2+Xt,t.y=i.height/2,new wt(r,i,r.solids).draw(e,t,0),qa(e,t,r,o,1);let s={1:()=>Vt(e,{traits:Er(10),
color:"#4fa8f5",seat:0,heading:.5,weapon:"louse_launcher"}),2:()=>Vt(e,{traits:Er(11),color:"#f2604a",seat:1,heading:2.6,weapon:"shotgun"}),3:()=>Vt(e,{traits:Er(
9),color:"#f0b43c",seat:2,heading:-.7,weapon:"rocket_launcher"}),l:()=>gr(e,{sight:{range:0}},0),k:()=>yr(e,{...Er(11),explodes:{radius:0,damage:0}},"",!1),c:()=>ur(
e,{look:{color:"#3fc7b4"}},{},0)};for(let a of n)I(e,a,0,()=>s[a.symbol]?.())}var Dr=class{constructor(e,n){this.battle=e;this.view=n;this.element.hidden=!0}battle;view;element=m("div","breeds panel");#e="";#t;get hasChoice(){return this.#i.
length>1}cycle(){let e=this.#i,n=e[(e.indexOf(this.#r??"")+1)%e.length];n&&this.#s(n)}update(e){this.#t=e?.kind.name??this.#t;let n=this.#i,o=this.#r,i=[o,...n].
join();if(i===this.#e)return;this.#e=i;let r=n.map(s=>{let a=D("card",()=>this.#s(s),mr(s,this.battle.catalog),T(s));return a.dataset.kind=s,a.ariaPressed=String(
s===o),a});this.element.replaceChildren(m("span","caption","Next life \xB7 B"),m("div","cards",...r)),this.element.hidden=!this.hasChoice}get#n(){return this.view.
having("spawner.chosen")[0]}get#o(){return this.#n?.kind.traits.spawner?.units??[]}get#i(){let e=this.#n?.get("spawner.locked")??0;return this.#o.filter((n,o)=>!(e>>
o&1))}get#r(){let e=this.#o[(this.#n?.get("spawner.chosen")??0)-1];return e&&this.#i.includes(e)?e:this.#t}#s(e){this.battle.controls.command("choose",{vehicle:this.#o.
indexOf(e)})}};var vc=[["W A S D","walk"],["Click","fire, throw or lay"],["1 \u2026 9 0 -","choose a weapon"],["Wheel, Q E","the next weapon"],["Right click","set off remote b\
ombs"]],hu=["B","the breed of your next life"],Lr=class{constructor(e,n){this.context=e;this.tracker=n;let{battle:o,view:i,panels:r}=e,s=l=>o.catalog[l]?.look??
{};this.arsenal=new ro(o,i,l=>$o(14,d=>cr(d,s(l).shape),.7)),this.#e=new ao(o,i,l=>{let{shape:d="",color:c}=s(l);return $o(6.5,f=>(wn[d]??wn.gadget)?.(f,c||"#ff\
c857"))}),this.breedPicker=new Dr(o,i);let a=m("div","corner",this.#e.element,this.#i,this.breedPicker.element);Ke(o)&&r.append(this.help.element,a,this.arsenal.
element,this.#r)}context;tracker;help=new Gt(()=>this.breedPicker.hasChoice?[...vc,hu]:vc);breedPicker;arsenal;#e;#t=m("span","caption");#n=m("b","");#o=m("div",
"bar");#i=m("div","vitals panel",this.#t,this.#n,this.#o);#r=m("p","hint panel");update(){let{own:e,steered:n,all:o}=this.tracker;this.breedPicker.update(e?.entity),
this.help.update(),this.arsenal.update(e?.entity),this.#e.update(e?.entity);let i=o.some(({entity:a,traits:l})=>l.remote&&a.seat===this.context.battle.seat),r="";
if(n?r="Steer the louse with the mouse, or W A S D":e&&i&&(r="Right click to set off your remote bombs"),M(this.#r,r),this.#r.hidden=!r,this.#i.hidden=!e,!e)return;
let s=$e(e.entity);M(this.#t,T(e.entity.kind.name)),M(this.#n,String(e.health)),oe(this.#o,s),e.health>(e.traits.health?.points??0)?this.#o.dataset.state="boost\
ed":this.#o.dataset.state=s<.35?"low":"sound"}};var pu={...lr,Mouse0:"fire",Mouse2:"alt_fire",Space:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"},uu={KeyQ:-1,KeyE:1},gu=["Snaggle","Grub","Mudwart","Nettle","Bo\
grot","Skiv","Toadspit","Gristle","Wormtooth","Fleabit","Crag","Mildew","Ratchet","Gnash","Scab","Puddock"];function za(t,e){let{health:n,walker:o,body:i}=e[t]??
{};return{Health:n?.points??0,Speed:o?.speed??0,Weight:i?.mass??0}}var kc={drawBackdrop:wc,statsOf:za,killVerb:"fragged",zoom:1.3,modeDescriptions:{brawl:"Every\
 goblin for itself, to the frag limit.",duel:"Two goblins in a pit.",rumble:"Six goblins in the crypt, for rating."},portraitOf:mr,statsPanelOf:(t,e,n)=>Nn(za(t,
n),e.map(o=>za(o,n))),open(t){let{scene:e,controls:n}=t.battle;Md(e.game,gu);let o=new Or(t),i=new Lr(t,o.tracker);return{bindings:{held:pu,actionFor:s=>{let a=uu[s];
return a?()=>n.command("cycle",{step:a}):s==="KeyB"?()=>i.breedPicker.cycle():s==="KeyH"?()=>i.help.toggle():i.arsenal.actionFor(s)}},frame(s){o.update(s),o.draw(
s),i.update()}}}};var vn=t=>t.look?.color||"#ffc060",lo=({shot:t,projectile:e,missile:n})=>!!(t&&!e&&!n);function Qe(t,e){let n=_n(t.body);return(t.weapons?.slots??[]).flatMap((o,i)=>{
let{weapon:r,look:s}=e[o.weapon]??{},a=r&&e[r.ammunition];if(!r||!a)return[];let l={x:o.x*n,y:o.y*n,facing:ce(o.facing),arc:ce(o.arc)},d={name:o.weapon,shape:s?.
shape??"cannon",color:vn(a)};return[{index:i,trigger:o.trigger,weapon:r,ammunition:a,...l,...d}]})}var kt=(t,{x:e,y:n})=>L(t,t.heading,e,n),kn=({weapon:t,shape:e})=>S(
1.6+t.cooldown*2+(t.high_arc?2:0),1.6,5.5)*(e==="shotgun"?1.15:1);function Br(t,e,{index:n,weapon:o}){let i=l=>e.get(`weapons.${n}.${l}`),r=t.secondsUntil(i("re\
ady_at")),s="ready";i("charging")?s="charging":i("reloading")?s="reloading":r>0&&(s="cooling");let a={charging:o.charge,reloading:o.reload,cooling:o.cooldown,ready:0}[s];
return{ammo:i("ammo"),state:s,progress:a?S(1-r/a):1}}var j="#0d1218",Ar=x*.64;function Qo(t,{traits:e,heading:n},o){for(let i of yn(e.body))I(t,i,-n,()=>o(i.radius))}function yu({weapon:{barrels:t,spacing:e}}){return Array.from({length:t},(n,o)=>(o-(t-1)/2)*e)}function Cc(t,e){let n=e.weapon.barrel,o=kn(e);for(let i of yu(e)){
if(e.shape==="launcher"){for(let r of[-1,1])v(t,n-2,i+r*o*.45,o*.45,"#e8523a");b(t,n*.2-1,i,n*1.6-2,o*2,"#56616a",1.2),k(t,j,.7),b(t,n*.6,i,1.4,o*2,"#e9d27a");continue}
if(b(t,n/2,i,n,o,"#465059"),k(t,j,.7),e.shape==="laser"){b(t,n/2,i,n,o*.35,e.color);for(let r of[.55,.72,.89])b(t,n*r,i,1.6,o+2.4,"#cfd8de",.6);continue}b(t,n/2,
i,n,o*.3,"#8e9aa3"),e.shape!=="machine_gun"&&(b(t,n-2,i,4,o+1.3,"#2d343b",.8),k(t,j,.6))}}var bu=[[1.05,.42],[.45,.95],[-.6,.95],[-1.2,.55]],wu=[[.95,.7],[.7,1],
[-1.25,1]],vu=[[1.25,.25],[-.3,.9],[-1,.5]],ku=new Map([["cannon",bu],["howitzer",wu],["laser",vu]]);function Mc(t,e,n,o){let i=Math.hypot(e.x,e.y)>E(n.body)*.45,
r=K(n.body).width*(i?.12:.31),s=ku.get(e.shape);e.shape==="launcher"?(b(t,0,0,r*1.3,e.weapon.spacing*(e.weapon.barrels-1)+3,o,1.5),k(t,j,.7)):i||!s?(v(t,0,0,r*.95,
g(o,-.22)),k(t,j,.8),v(t,0,0,r*.66,g(o,.14)),b(t,r*.3,0,r*.25,r*.7,g(o,-.55),.4)):(b(t,r*1.1,0,r*.6,kn(e)+3,g(o,-.45),1),k(t,j,.7),Y(t,Te(r,r,s),g(o,-.22)),k(t,
j,.8),Y(t,Te(r*.76,r*.72,s),g(o,.14)),v(t,-r*.28,-r*.1,r*.34,e.shape==="laser"?e.color:g(o,-.12)),k(t,g(o,-.6),.6))}var Fa="#16303f",xc="#fff3c0",Xo=3.6,Zo=t=>$t(t,"#4c5a58",.3);function Pc(t,{traits:e,rolled:n},o){let{length:i,width:r}=K(e.body),s=Zo(o);for(let d of[-1,1]){let c=d*
r*.38;b(t,0,c,i,r*.24,"#20252b",2),k(t,j,.8);for(let f=n-i/2+.8;f<i/2-.8;f+=Xo)b(t,f,c,1.2,r*.21,"#5c636a");b(t,-i*.02,d*r*.33,i*.66,r*.16,g(s,-.35),1)}Y(t,Te(i,
r,[[.48,.2],[.38,.31],[-.43,.31],[-.47,.24]]),g(s,-.12)),k(t,j,.8),Y(t,Te(i,r,[[.46,.19],[.3,.27]]),g(s,.2)),b(t,-i*.35,0,i*.17,r*.44,g(s,-.62),1);for(let d of[
-.4,-.35,-.3])b(t,i*d,0,.7,r*.38,g(s,-.15));for(let d of[-1,1])v(t,i*.42,d*r*.17,1.1,xc)}function Tc(t,e,n,o,i,r){b(t,e,n,o,i,"#1a1e23",1.5),k(t,j,.7);for(let s=r-
o/2+.6;s<o/2-.4;s+=Xo)b(t,e+s,n,.9,i*.8,"#50575e")}function Sc(t,{traits:e,rolled:n},o){let{length:i,width:r}=K(e.body);for(let a of[-.32,.32]){b(t,a*i,0,1.8,r*
.9,"#2d343b");for(let l of[-1,1])Tc(t,a*i,l*r*.44,i*.3,r*.27,n)}Y(t,Te(i,r,[[.52,.13],[.12,.3],[-.16,.34],[-.42,.24]]),Zo(o)),k(t,j,.8),b(t,i*.36,0,i*.28,r*.12,
g(o,.6)),b(t,i*.15,0,i*.11,r*.44,Fa,1),b(t,-i*.47,0,i*.1,r*.72,g(o,-.3),.8),k(t,j,.7)}function Oc(t,{traits:e,rolled:n},o){let{length:i,width:r}=K(e.body),s=Zo(
o);for(let a of[-.35,-.11,.3])for(let l of[-1,1])Tc(t,a*i,l*r*.44,i*.2,r*.22,n);b(t,-i*.16,0,i*.68,r*.8,g(s,-.4),1.5),k(t,j,.8),b(t,i*.34,0,i*.32,r*.84,s,3),k(t,
j,.8),b(t,i*.28,0,i*.15,r*.66,g(s,.25),1),b(t,i*.4,0,i*.08,r*.68,Fa,1);for(let a of[-1,1])v(t,i*.48,a*r*.28,1.1,xc)}function Ec(t,{traits:e,rolled:n},o){let{length:i,
width:r}=K(e.body);b(t,0,0,i*1.04,r,"#262c34",r*.4),k(t,j,.9),b(t,0,0,i*.92,r*.84,"#39424c",r*.34),k(t,"#7df0ff90",.8),Y(t,Te(i,r,[[.47,.08],[.24,.32],[-.36,.34]]),
Zo(o)),k(t,j,.7);for(let a of[-1,1]){let l=-i*.34,d=a*r*.25,c=r*.19;v(t,l,d,c,j),k(t,g(o,.3),1.1);let f=Math.cos(n)*c*.8,h=Math.sin(n)*c*.8;$(t,{x:l-f,y:d-h},{x:l+
f,y:d+h},"#aab4bc",1.4)}}function Dc(t,{traits:e},n){let{length:o,width:i}=K(e.body),r=Zo(n);b(t,-o*.62,0,o*.1,i*.6,g(r,-.2),1),k(t,j,.7),Y(t,Te(o,i,[[.52,.08],
[.38,.24],[.05,.31],[-.2,.22],[-.32,.09],[-.76,.04]]),r),k(t,j,.8),b(t,o*.3,0,o*.26,i*.3,Fa,3),b(t,o*.32,-i*.05,o*.14,i*.06,"#9fd8f0",1);for(let a of[-1,1])b(t,
-o*.05,a*i*.2,o*.26,3,g(r,-.45),1.5);b(t,-o*.72,i*.1,o*.24,.9,"#c9d1d6")}function Lc(t,e){v(t,0,0,e,"#dfe8ee1c");for(let n=0;n<x;n+=x/4)t.beginPath(),t.lineTo(0,0),t.arc(0,0,e,n-.5,n),t.fillStyle="#10161c2c",t.fill(),$(t,O,L(O,n,e),"\
#161c22c0",1.4);v(t,0,0,2,j)}function Bc(t,{traits:e,team:n},o){let i=e.look?.color?o:n??o;if(!e.body)return;if(Je(e.body)){let{length:l,width:d}=K(e.body);b(t,0,0,l,d,n??g(i,-.3),2),k(t,g(
i,-.75),1),b(t,0,0,l*.8,d*.75,i,1.5),v(t,l*.28,0,Math.min(l,d)*.1,g(i,.7));return}let r=yn(e.body).sort((l,d)=>l.x-d.x),s=(l,d,c)=>{for(let{x:f,y:h,radius:p}of r)
v(t,f,h,Math.max(0,p*d+c),l)};s(j,1,1),s(n??g(i,-.22),1,0),s(i,1,n?-2.6:-1.4),s(g(i,.14),.55,0);let a=r.at(-1);if(!(!a||!(e.controls||r.length>1))){a.radius<Math.
max(...r.map(({radius:l})=>l))*.7&&v(t,a.x,a.y,a.radius,g(i,-.62));for(let l of[-1,1]){let d=a.x+a.radius*.42,c=a.y+l*a.radius*.42,f=Math.max(1.8,a.radius*.24);
v(t,d,c,f,"#ffffff"),k(t,j,.6),v(t,d+f*.3,c,f*.55,j)}}}function Ac(t,{traits:e,team:n},o){let i=E(e.body)*2,{length:r,width:s}=Je(e.body)?K(e.body):{length:i,width:i},
a=Math.min(r/o.naturalWidth,s/o.naturalHeight),l=o.naturalWidth*a,d=o.naturalHeight*a;n&&(b(t,0,0,l+4,d+4,`${n}70`,Je(e.body)?3:i),k(t,n,1.4)),t.drawImage(o,-l/
2,-d/2,l,d)}function Rc(t,e,n){let{random:o}=e;Qo(t,e,i=>{let r=7+Math.floor(o()*3),s=o()*x,a=Array.from({length:r},(c,f)=>{let h=s+(f+o()*.5)/r*x,p=L({x:-i*.08,y:-i*.1},h,
i*(.42+o()*.25));return{angle:h,top:p,foot:L(O,h,i*(1+o()*.12))}}),l=a.map(({foot:c})=>c),d=a.map(({top:c})=>c);Y(t,l,g(n,-.3)),k(t,g(n,-.7),1.2);for(let[c,f]of a.
entries()){let h=a[(c+1)%r]??f,p=Math.cos(f.angle+x/r/2-Ar)*.36-.14;Y(t,[f.foot,h.foot,h.top,f.top],g(n,p))}Y(t,d,g(n,.05+o()*.1));for(let c=0;c<i/2;c++){let{x:f,
y:h}=L(O,o()*x,o()*i*.8);v(t,f,h,.4+o()*1.3,c%3?"#10182018":"#6f8f4550")}})}function qc(t,e,n){let{random:o}=e,i=$t(n,"#9aa83a",o()*.3);Qo(t,e,r=>{let s=r+4;v(t,
0,0,s*.85,g(i,-.55));for(let a=0;a<4;a++){let l=L(O,Ar,s*a*.09),d=11-a*2;for(let c=0;c<d;c++){let{x:f,y:h}=L(l,(c+o())/d*x,s*(.72-a*.16)),p=s*(.3-a*.04+o()*.08);
v(t,f+.5,h+.7,p,"#06140c40"),v(t,f,h,p,g(i,a*.17-.34+o()*.08))}}})}function Ic(t,{traits:e},n){let{length:o,width:i}=K(e.body),r=o/2-2.4,s=i/2-2.4;b(t,0,0,o,i,g(
n,.12),1),k(t,g(n,-.75),.9),b(t,0,0,r*2,s*2,g(n,-.25)),k(t,g(n,-.55),.6);for(let a of[-.5,0,.5])b(t,0,s*a,r*2,.5,g(n,-.55));for(let a of[-1,1]){$(t,{x:-r,y:s*a},
{x:r,y:-s*a},g(n,-.5),3.2),$(t,{x:-r,y:s*a},{x:r,y:-s*a},g(n,.12),2.2);for(let l of[-1,1])b(t,(r+.8)*l,(s+.8)*a,3,3,"#454b52",.5)}}function zc(t,e,n){Qo(t,e,o=>{
v(t,0,0,o,g(n,.2)),k(t,g(n,-.75),.9),v(t,0,0,o*.8,g(n,-.1)),k(t,g(n,-.5),.8);let i=[0,1,2].map(r=>L(O,r/3*x,o*.5));Y(t,i,"#f7cf4a"),v(t,0,0,o*.12,"#20252b"),v(t,
-o*.55,0,o*.13,"#d9dde0")})}function Fc(t,e,n){let{traits:o,random:i}=e;if(!Je(o.body)){Qo(t,e,l=>{v(t,0,0,l,g(n,-.35)),k(t,g(n,-.7),.9),v(t,-l*.08,-l*.1,l*.76,
g(n,i()*.2-.05))});return}let{length:r,width:s}=K(o.body);b(t,0,0,r,s,g(n,-.5),1.5),k(t,g(n,-.75),.9);let a=Math.max(1,Math.round(s/7));for(let l=0;l<a;l++){let d=Math.
max(1,Math.round(r/12))+l%2,c=(r-1)/d,f=(s-1)/a;for(let h=0;h<d;h++){let p=(h+.5-d/2)*c,u=(l+.5-a/2)*f;b(t,p,u,c-.8,f-.8,g(n,i()*.28-.14),1)}}}function $c(t,{traits:e,
heading:n,random:o},i){let{length:r,width:s}=K(e.body),a=$t(i,"#6d6f78",o()*.55);b(t,0,0,r+2,s+2,g(a,-.7),1.5);for(let l of[-1,1]){let d=g(a,Math.cos(n+l*x/4-Ar)*
.22-.1),c=Math.ceil(s/11),f=Math.ceil(r/7);b(t,0,l*s/4,r,s/2,g(d,-.35));for(let h=0;h<c*f;h++){let p=((h%f+.5)/f-.5)*r,u=(Math.floor(h/f)+.5)/c/2*s*l;b(t,p,u,r/
f-.5,s/c/2-.8,g(d,o()*.12-.06),.8)}}b(t,0,0,r,3,g(a,.2),1),k(t,g(a,-.6),.6),b(t,r*.27,-s*.2,10,10,"#9c958a",1),k(t,g(a,-.7),.8),b(t,r*.27,-s*.2,5.5,5.5,"#1c1a19")}var Rr=(t,e)=>Array.from({length:t},(n,o)=>L(O,(o+.5)/t*x,e));function Nc(t,{traits:e,team:n},o){let{length:i,width:r}=K(e.body),s=Math.min(i,r);b(t,0,0,i,r,g(o,
-.38),s*.16),k(t,g(o,-.78),1);for(let a of[-1,1])b(t,a*i*.44,0,i*.05,r*.4,"#12161b",1),b(t,0,a*r*.44,i*.4,r*.05,"#12161b",1);b(t,0,0,i*.76,r*.76,o,s*.1),k(t,g(o,
.25),.8);for(let a of[-1,1])b(t,-i*.28,a*r*.22,i*.1,r*.22,n??o,1);v(t,0,0,s*.22,g(n??o,-.15)),k(t,g(o,-.6),1),b(t,0,0,s*.2,s*.05,g(o,-.6),1)}function jc(t,{traits:e,
team:n},o){let i=E(e.body);Y(t,Rr(8,i*1.06),g(o,-.35)),k(t,j,.9),Y(t,Rr(8,i*.88),o);for(let{x:r,y:s}of Rr(4,i*.8))v(t,r,s,i*.13,n??j);v(t,0,0,i*.62,g(o,-.6))}function Hc(t,{
traits:e,team:n},o){let i=E(e.body);v(t,0,0,i,g(o,-.3)),k(t,j,.9);for(let r of Rr(3,i*1.1))$(t,O,r,"#2d343b",2.4),v(t,r.x,r.y,2,n??o);v(t,0,0,i*.45,n??o)}function _c(t,e){
t.beginPath(),t.ellipse(3,0,6,e,0,x/4,-x/4),t.closePath(),t.fillStyle="#e4e8ea",t.fill(),k(t,j,.8),$(t,O,{x:8,y:0},j,1.2)}function Gc(t,{traits:e,team:n},o){let{
length:i,width:r}=K(e.body),s=Math.max(1,Math.round(r/16));for(let a=0;a<s;a++){let l=((a+.5)/s-.5)*r;b(t,0,l,i,r/s,g(o,-.3),1.5),k(t,j,.8),b(t,0,l,i*.5,r/s-2,g(
o,.2),1),b(t,0,l,i*.5,r/s/3,n??o)}}var Cu=(t,e,n)=>(e.team?Gc:Fc)(t,e,n),ei=t=>({paint:(e,n,o)=>t(e,n,n.team??o),color:"#7d8a62"}),Mu=new Map([["tank",ei(Pc)],["buggy",ei(Sc)],["truck",ei(Oc)],["\
hovercraft",ei(Ec)],["helicopter",ei(Dc)],["rock",{paint:Rc,color:"#94938c"}],["tree",{paint:qc,color:"#3f7d3a"}],["house",{paint:$c,color:"#b5593c"}],["crate",
{paint:Ic,color:"#bd8a4a"}],["barrel",{paint:zc,color:"#c8452f"}],["wall",{paint:Cu,color:"#aaa291"}],["bunker",{paint:Nc,color:"#9a9d98"}],["turret",{paint:jc,
color:"#9a9d98"}],["mast",{paint:Hc,color:"#9a9d98"}]]),Wc=t=>Mu.get(t.look?.shape??"")??{paint:Bc,color:"#b5b09f"},ti=t=>t.look?.color||Wc(t).color;function ni(t,e){
t.lineJoin="round";let n=hr(e.traits);n?Ac(t,e,n):Wc(e.traits).paint(t,e,ti(e.traits))}var Vc=3,Zt=class{#e=new Map;#t;#n;constructor(e,n){this.#n=Math.max(0,...Object.values(n).map(({weapon:o})=>o?.barrel??0)),this.#t=e*1.5}draw(e,n,o){this.#o(e,
n,o,o.tint??""),o.flash&&N(e,o.flash,()=>this.#o(e,n,o,"#ffffff"));let i=n.traits.look?.shape,r=o.age??.1,s=E(n.traits.body);i==="helicopter"&&I(e,n,r*23,()=>Lc(
e,s*1.3)),i==="mast"&&I(e,n,r*2,()=>_c(e,s*1.3))}drawShadow(e,n){this.#i(e,n.traits,"shadow","",n,n.heading,o=>{ni(o,{traits:n.traits,heading:0,rolled:0,random:ie(
1,1)}),$a(o,Kt,"source-in")})}#o(e,n,{team:o,guns:i,driven:r=0},s){let{traits:a}=n,l=(h,p,u,w)=>this.#i(e,a,`${h} ${o}`,s,p,u,w),d=r/Xo,c=Math.floor((d-Math.floor(
d))*Vc),f=()=>l(`body ${c}`,n,n.heading,h=>{ni(h,{traits:a,team:o,heading:0,rolled:c/Vc*Xo,random:ie(1,1)})});a.flight||f();for(let{mount:h,bearing:p,recoil:u=0}of[
...i].reverse()){let w=kt(n,h),B=q=>Cc(q,h),A=q=>Mc(q,h,a,o??ti(a));!s&&!a.flight&&l(`shade ${h.index}`,{x:w.x+1.6,y:w.y+2},p,q=>{B(q),A(q),$a(q,Kt,"source-in")}),
l(`barrels ${h.index}`,L(w,p,-u),p,B),l(`housing ${h.index}`,w,p,A)}a.flight&&f()}#i(e,n,o,i,r,s,a){let{image:l,x:d,y:c}=this.#r(n,`${o} ${i} ${!!hr(n)}`,i,a);I(
e,r,s,()=>{e.scale(1/this.#t,1/this.#t),e.drawImage(l,d,c)})}#r(e,n,o,i){let r=this.#e.get(e)??new Map,s=r.get(n);if(s)return s;let a=Math.ceil(Math.max(E(e.body)*
1.4+5,this.#n+4)*this.#t),l=re(a*2,a*2,{willReadFrequently:!0});l.setTransform(this.#t,0,0,this.#t,a,a),i(l),o&&$a(l,o,"source-atop");let d=xu(l);return this.#e.
set(e,r.set(n,d)),d}};function $a(t,e,n){t.resetTransform(),t.globalCompositeOperation=n,t.fillStyle=e,t.fillRect(0,0,t.canvas.width,t.canvas.height)}function xu(t){
let e=t.canvas.width,{data:n}=t.getImageData(0,0,e,e),o=e/2,i=e/2,r=e/2,s=e/2;for(let l=0;l<e*e;l++)n[l*4+3]&&(o=Math.min(o,l%e),r=Math.max(r,l%e),i=Math.min(i,
Math.floor(l/e)),s=Math.max(s,Math.floor(l/e)));let a=re(r-o+3,s-i+3);return a.drawImage(t.canvas,1-o,1-i),{image:a.canvas,x:o-1-e/2,y:i-1-e/2}}var en=160,Uc=-.6;function co(t,e){let n=e[t]??{},o=en/2/Math.max(n.orders?27:20,E(n.body)*1.05),i=re(en);i.setTransform(o,0,0,o,en/2,en/2);let r=Qe(n,e).map(a=>({
mount:a,bearing:Uc+a.facing})),s=()=>{i.clearRect(-en,-en,en*2,en*2),new Zt(o,e).draw(i,{...O,heading:Uc,traits:n},{team:Se,guns:r})};return s(),ic(n,s),i.canvas}function Yc(t,e,n,o){let i=t*.8+e*.6,r=e*.8-t*.6,s=pe(i/7,r/7)*.45+pe(t/19,e/19)*.55;return{x:t,y:e,height:n,slope:o,fine:s,broad:pe(i/70,r/70)*.7+s*.3}}function tn(t,e,n){
return n===0?t:[te(t[0],e[0],n),te(t[1],e[1],n),te(t[2],e[2],n)]}var Pu=[84,132,68],Tu=[132,158,80],Su=[184,172,108],Ou=[206,194,164],Eu=[62,108,62],Du=[150,126,
88],Lu=[156,138,104],Jc={color({x:t,y:e,height:n,slope:o,fine:i,broad:r}){let s=n+(i-.5)*22,a=tn(Pu,Tu,Be(5,65,s));return a=tn(a,Su,Be(60,120,s)),a=tn(a,Ou,Be(115,
175,s)),a=tn(a,Eu,Be(.5,.85,r)*.4),a=tn(a,Du,Be(.68,.8,pe((t+e)/155+40,(e-t)/155)*.72+i*.28)*.5),tn(a,Lu,Be(.75,1.15,o+(i-.5)*1.1)*.55)},grass:1,pebbles:.06};function mo(t,e,n,o){
return{color:({broad:i})=>tn(t,e,Be(.25,.8,i)),grass:n,pebbles:o}}var Bu=new Map([["grass",Jc],["dirt",mo([170,148,100],[140,128,82],.3,.16)],["rock",mo([164,158,
144],[130,128,120],.03,.4)],["sand",mo([218,194,138],[196,168,114],.04,.04)],["mud",mo([118,96,66],[86,74,56],.12,.03)],["road",mo([128,124,118],[112,110,106],0,
.12)],["snow",mo([222,228,234],[198,208,222],0,.01)]]),qr=t=>Bu.get(t??"")??Jc;function Qc(t,e){let{cell:n}=t,o=Math.floor(e.x/n),i=Math.floor(e.y/n),r=e.x/n-o,
s=e.y/n-i,a=t.textureAt(e.x,e.y),l=a,d=0;for(let h=-1;h<=1;h++)for(let p=-1;p<=1;p++){let u=t.textureAt(e.x+p*n,e.y+h*n);u!==a&&(l=u,d+=Kc(r,p)*Kc(s,h))}let c=qr(
a).color(e);if(l===a)return c;let f=(e.fine-.5)*2.4*d*(1-d)*((l??"")<(a??"")?1:-1);return tn(c,qr(l).color(e),Be(.15,.85,d+f))}function Kc(t,e){return e<0?(1-t)**
2/2:e>0?t**2/2:.5+t*(1-t)}var Xc=16;function Au(t,e,n,o,i){let r=new Float32Array(i*i),s=[-.3,.3].map(a=>a*t.cell);for(let a=0;a<r.length;a++){let l=0;for(let d of s)for(let c of s)l+=t.
heightAt(e+a%i*o+d,n+Math.floor(a/i)*o+c);r[a]=l/4}return{x:e,y:n,step:o,count:i,at:(a,l)=>r[l*i+a]??0}}function Ru(t,e,n,o,i,r){let s=Yc(e,n,o,Math.hypot(i,r)),
a=Qc(t,s),l=Math.tanh((i*.63+r*.77)*1.7)+(s.fine-.5)*.2;return l<0?[a[0]*(1+l*.42),a[1]*(1+l*.38),a[2]*(1+l*.34)]:[a[0]*(1+l*.3),a[1]*(1+l*.24),a[2]*(1+l*.16)]}
function Zc(t,e,n,o,i){let r=Math.ceil(o/i)+5,s=Au(e,n.x-2*i,n.y-2*i,i,r),a=new ImageData(r,r);for(let d=1;d<r-1;d++)for(let c=1;c<r-1;c++){let f=(s.at(c+1,d)-s.
at(c-1,d))/(2*i),h=(s.at(c,d+1)-s.at(c,d-1))/(2*i),p=Ru(e,s.x+c*i,s.y+d*i,s.at(c,d),f,h);a.data.set(p,(d*r+c)*4),a.data[(d*r+c)*4+3]=255}let l=re(r);return l.putImageData(
a,0,0),t.drawImage(l.canvas,s.x-i/2,s.y-i/2,r*i,r*i),s}function qu(t,{x:e,y:n,step:o,count:i,at:r}){let s=[[0,0,1,0],[1,0,1,1],[1,1,0,1],[0,1,0,0]],a=(l,d)=>Math.
floor((r(l,d)+.37)/Xc);t.beginPath();for(let l=0;l<i-1;l++)for(let d=0;d<i-1;d++){let c=0;for(let[f,h,p,u]of s){let w=a(d+f,l+h),B=a(d+p,l+u);if(w===B)continue;
let A=r(d+f,l+h),q=S((Math.max(w,B)*Xc-.37-A)/(r(d+p,l+u)-A)),Me=e+(d+te(f,p,q))*o,ht=n+(l+te(h,u,q))*o;c%2?t.lineTo(Me,ht):t.moveTo(Me,ht),c++}}k(t,"#2a24103a",
.75)}function Iu(t,e,n,o){let i=ie(n.x,n.y);for(let r=0;r<o*o/150;r++){let s=n.x+2+i()*(o-4),a=n.y+3+i()*(o-4),l=i(),d=qr(e.textureAt(s,a));if(l<d.pebbles){let c=.4+
i()*.8;v(t,s+.4,a+.5,c,"#141c2040"),v(t,s,a,c,"#d6d0bc90")}else i()<d.grass&&zu(t,s,a,l,i)}}function zu(t,e,n,o,i){if(o>.9&&pe(e/60,n/60)>.68)v(t,e,n,.7,o>.95?"\
#fff6d8c0":"#f5d45cc0");else if(o>pe(e/45+9,n/45)){t.beginPath();for(let r of[-1,0,1])t.moveTo(e+r*.6,n),t.lineTo(e+r*1.6,n-1.5-i()*1.5);k(t,i()<.67?"#1c3c1c48":
"#e2f0a048",.6)}}var Na=null;function Fu(t){if(!Na){let e=new ImageData(128,128);for(let o=0;o<e.data.length;o+=4)e.data.fill(Math.random()<.6?0:255,o,o+3),e.data[o+
3]=Math.random()*13;let n=re(128);n.putImageData(e,0,0),Na=t.createPattern(n.canvas,"repeat")}t.save(),t.resetTransform(),t.fillStyle=Na??"transparent",t.fillRect(
0,0,t.canvas.width,t.canvas.height),t.restore()}var oi={paintGround(t,e,n,o){qu(t,Zc(t,e,n,o,3.2)),Fu(t),Iu(t,e,n,o)},paintScenery(t,e){ni(t,{...e,rolled:0,random:ie(
e.x,e.y)})},paintOverview(t,e,n,o){Zc(t,e,O,Math.max(e.width,e.height),o);for(let i of n){let{length:r,width:s}=K(i.traits.body),a=Je(i.traits.body)?0:s/2;I(t,i,
i.heading,()=>b(t,0,0,r,s,g(ti(i.traits),-.3),a))}}};var Cn=2048,em=16,Ir={look:{shape:"tank"},body:{length:38,width:28,height:14},sight:{range:380,mast:8},weapons:{slots:[{weapon:"gun",x:0,y:0,facing:0,arc:360,trigger:"\
fire"}]}},$u={gun:{weapon:{ammunition:"shell",barrel:28,barrels:1,spacing:0,cooldown:.7}},shell:{}},zr=[{x:1370,y:1030,heading:-2.5,traits:Ir},{x:1350,y:1140,heading:-2.3,
traits:Ir},{x:1465,y:1010,heading:-2.6,traits:Ir}];function Nu(){let t=Cn/em,e=Uint8Array.from({length:t*t},(n,o)=>{let i=o%t,r=Math.floor(o/t);return Be(.25,1,
pe((i+r)/24,(r-i)/24+3)*.75+pe(i/8,r/8)*.25)*170});return new Mt(Cn,Cn,em,e)}function ju(){let t=ie(3,5);return Array.from({length:900},(e,n)=>{let o={circles:[
{radius:10+t()*9}],height:34},i={look:{shape:n%6?"tree":"rock"},body:o,opaque:{}};return{x:t()*Cn,y:t()*Cn,heading:t()*x,traits:i}}).filter(e=>pe(e.x/170,e.y/170)>
.45&&zr.every(n=>R(n,e)>80))}function tm(t,e){let n={...$u,...e},o=Fe(t.canvas,{alpha:!1}),i=Nu(),r=ju(),s=new wt(oi,i,r),a=new Jt(i,r);t.fit(),t.x=Cn/2,t.y=Cn/
2;let l=new Yt(s,t),d=Object.values(e).filter(u=>u.controls),c=d.filter(u=>u.tracks),f=c.length>0?c:d,h=f===c||f.length===0;for(let u of h?zr:[])for(let w=0;w<260;w+=
4.5)l.trackMarks({...u,...L(u,u.heading,-w,(w/50)**2)});s.draw(o,t,0),a.update(zr,[],1),a.draw(o);let p=new Zt(t.scale,n);for(let[u,w]of zr.entries()){let B={...w,
traits:f[u%f.length]??Ir},A=Qe(B.traits,n).map(q=>({mount:q,bearing:w.heading+(u-1)*.5}));Zn(o,B),p.draw(o,B,{team:Se,guns:A})}}var Hu={...lr,KeyQ:"strafe_left",KeyE:"strafe_right",Space:"brake",Mouse0:"fire",Mouse1:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"};function nm({battle:t,input:e,
sound:n},{orders:o,builder:i,abilities:r},s){let a=f=>{f&&n.play({wave:"triangle",frequency:[660,880],seconds:.07,volume:.12})},l=()=>{i.offer=void 0},d={Mouse2:()=>a(
o.attackOrMove(e.pointer)),Minimap2:()=>a(o.move(e.pointer)),Minimap0:()=>t.controls.command("beacon",{...t.terrain.nearest(e.pointer)}),KeyG:()=>t.controls.command(
"beacon",{...t.terrain.nearest(e.pointer)}),KeyR:()=>t.controls.command("reload"),KeyX:()=>a(o.stop()),KeyZ:()=>a(o.dismiss()),KeyC:()=>a(o.driveAnother()),KeyV:()=>s.
vehiclePicker.toggle(),KeyH:()=>s.help.toggle(),Escape:()=>o.select()},c={Mouse0:()=>i.place(e.pointer),Mouse2:l,Escape:l,WheelUp:()=>i.rotate(-1),WheelDown:()=>i.
rotate(1)};return{held:{...Hu,...r.held},actionFor(f){if(r.has(f))return r.actionFor(f,e.pointer);let h=s.vehiclePicker.isOpen||i.offer!==void 0?void 0:s.arsenal.
actionFor(f);if(h)return h;let p=/^Digit([1-9])$/.exec(f)?.[1];return p?()=>s.vehiclePicker.isOpen?s.vehiclePicker.choose(+p-1):i.toggle(+p-1):i.offer!==void 0&&
f in c?c[f]:f==="Mouse0"&&e.shift?()=>o.beginDrag(e.pointer):d[f]},release(f){f==="Mouse0"&&o.endDrag(e.pointer)}}}var _u=new Map([["shotgun",[{wave:"noise",frequency:[7e3,300],seconds:.32,volume:.45},{wave:"square",frequency:[330,150],seconds:.04,volume:.06,delay:.3}]],["la\
ser",[{wave:"sawtooth",frequency:[2200,90],seconds:.35,volume:.18},{wave:"sine",frequency:[900,60],seconds:.4,volume:.25}]],["launcher",[{wave:"noise",frequency:[
700,4200],seconds:.5,volume:.3}]]]),Fr=class{constructor(e){this.sound=e}sound;shot(e,n){let o=kn(e),i={seconds:(o-1.1)*.13,volume:o*.09},r=_u.get(e.shape)??[{wave:"\
noise",frequency:[9e3/o,200],...i},{wave:"sine",frequency:[520/o,40],...i}];for(let s of r)this.sound.play(s,n)}charging(e,n){let o=220+e*700;this.sound.play({wave:"\
sine",frequency:[o,o*1.06],seconds:.16,volume:.06+e*.06},n)}blast(e,n){let o=S(e/70);this.sound.play({wave:"noise",frequency:[1800,60],seconds:.1+o*1.3,volume:.1+
o*.6},n),e!==0&&this.sound.play({wave:"sine",frequency:[95,28],seconds:.2+o*.6,volume:o*.7},n)}engine({wheels:e,hover:n,flight:o},i){o?this.sound.hum("square",11+
i/50,.07):n?this.sound.hum("triangle",130+i*.7,.035):this.sound.hum("sawtooth",e?48+i*.4:30+i*.2,.025+i/6e3)}hit(){this.sound.play({wave:"triangle",frequency:[1500,
1300],seconds:.07,volume:.14})}hurt(){this.sound.play({wave:"square",frequency:[190,70],seconds:.16,volume:.12})}empty(){this.sound.play({wave:"square",frequency:[
1400,500],seconds:.03,volume:.1})}cooling(){this.sound.play({wave:"triangle",frequency:[300,220],seconds:.05,volume:.1})}reloaded(){for(let e of[0,.08])this.sound.
play({wave:"square",frequency:[420,150],seconds:.04,volume:.07,delay:e})}placed(){this.sound.play({wave:"sine",frequency:[160,50],seconds:.25,volume:.4})}collected(e){
this.sound.play({wave:"triangle",frequency:[500,1400],seconds:.25,volume:.2},e)}};var ja=t=>new Set(t.trim().split(/\s+/)),nn={controls:ja(`
    forward back left right brake strafe_left strafe_right fire alt_fire
    choose place reload select cycle drive move attack stop dismiss beacon use_item drop_item`),events:ja(`
    impact beam destroyed hurt hit killed empty cooling collected picked_up placed place_refused order_refused beacon`),components:ja(`
    object fog body health controls orders weapons arsenal inventory modifiable teleportable lifetime projectile missile
    pickup explodes phases capture_point spawner builder match score record garrison waves
    chart workshop camp dispenser carrier loot`)};var Gu=[..."TBYNUJIKOLP"],$r=class{constructor(e,n){this.battle=e;this.units=n;let{keys:o,commands:i}=e.scene.schema,r=[...(o??[]).map(a=>({name:a})),...(i??[]).
map(a=>({name:a.name,command:a}))].filter(({name:a})=>!nn.controls.has(a)).map(a=>({...a,letter:this.#e(a.name)})),s=new Set(Gu.filter(a=>r.every(l=>l.letter!==
a)));for(let a of r)a.letter||(a.letter=[...a.name.toUpperCase(),...s].find(l=>s.has(l))??"",s.delete(a.letter));this.all=r.filter(({letter:a})=>a)}battle;units;all;get tips(){
return this.all.map(({name:e,letter:n})=>[n,T(e).toLowerCase()])}get held(){return Object.fromEntries(this.all.filter(({command:e})=>!e).map(({name:e,letter:n})=>[
`Key${n}`,e]))}has(e){return this.all.some(({letter:n})=>e===`Key${n}`)}actionFor(e,n){let o=this.all.find(({letter:i})=>e===`Key${i}`)?.command;if(o)return()=>{
let i=this.units().find(({entity:s})=>s.get("controls.driven")),r=(o.fields??[]).map(s=>[s.name,this.#t(s,i,n)]);this.battle.controls.command(o.name,Object.fromEntries(
r),o.list&&i?[i.entity.id]:[])}}#e(e){return this.battle.kinds.map(({traits:o})=>String(o[e]?.key)).find(o=>/^[a-z]$/i.test(o))?.toUpperCase()??""}#t({name:e,unit:n,
min:o=0,per:i},r,s){return e==="x"||e==="y"?this.battle.terrain.nearest(s)[e]:n==="turn"?r?(ye(r,s)/x+1)%1*360:0:e==="unit"?r?.entity.id??0:e!=="target"?Math.max(
0,o)/(i||1):this.units().find(a=>R(a,s)<E(a.traits.body)+8)?.entity.id??0}};function Nr(t,...e){return e.map(n=>t?.[n]).find(n=>typeof n=="number")}var om=new WeakMap;function im(t){let e=om.get(t);if(e)return e;let n=[...t.slots.keys()].
map(o=>({name:o,component:o.replace(/\..*/,""),field:o.replace(/^[^.]*\./,"")})).filter(({component:o,field:i})=>!nn.components.has(o)&&!/^(v?[xyz]|heading)$/.test(
i));return om.set(t,n),n}var rm=t=>im(t).length>0;function jr(t,e){let n=im(e.kind).filter(({name:o})=>e.has(o));return n.map(({name:o,component:i,field:r})=>{let s=e.
get(o),a=e.kind.traits[i],l=n.every(w=>w.component!==i||w.name===o),d=T(l?i:`${i} ${r.replaceAll("."," ").replace(/_at$/,"")}`);if(e.kind.slots.get(o)?.field.unit!==
"tick"){let w=Nr(a,r,"max","most","points","capacity"),B=s.toLocaleString("en",{maximumFractionDigits:1});return{component:i,title:d,text:B,fraction:w?S(s/w):void 0,
idle:s===0}}let c=Math.max(0,t.secondsUntil(s)),f=r.startsWith("ready")?Nr(a,"cooldown"):void 0,h=c<10?1:0,p=r.startsWith("ready")?"Ready":"\u2013",u=c>0?`${c.toFixed(
h)} s`:p;return{component:i,title:d,text:u,fraction:f?S(1-c/f):void 0,idle:c===0}})}var sm="#ffe3a0",am=["#ffe3a0","#8fe6ff","#d9b0ff","#a8f5a0","#ffb0c8"],Hr=class{constructor(e,n){this.context=e;this.effects=n;let{kinds:o,scenery:i}=e.battle,
r=o.filter(s=>mm(s)>0||cm(s)||rm(s));this.#t=new Map(r.map(s=>[s,mm(s)])),this.#n=i.filter(({kind:s})=>this.#t.has(s)).map(s=>({at:s,kind:s.kind,team:-1})),e.view.
on("event",s=>{lm(s)&&dm(s)&&this.#r(s)}),e.battle.view.on("event",s=>{lm(s)&&!dm(s)&&(this.#o=s)})}context;effects;#e=new Wt;#t;#n;#o;drawZones(e){for(let{at:n,
kind:o,team:i}of this.#i()){let r=i>=0?ve(this.context.battle,i):o.traits.look?.color||sm,s=this.#t.get(o);s&&(v(e,n.x,n.y,s,`${r}22`),me(e,[10,7],()=>k(e,`${r}\
c0`,1.6))),cm(o)&&(v(e,n.x,n.y,6,r),k(e,g(r,-.7),1.2),be(e,T(o.name),{x:n.x,y:n.y-11},g(r,.5)))}}drawLabels(e,n){this.#o&&this.#r(this.#o),this.#o=void 0;for(let{
at:o,kind:i,entity:r}of this.#i()){if(!r||r.get("controls.driven"))continue;let s=jr(this.context.view,r).filter(({idle:a})=>!a);for(let[a,{title:l,text:d}]of s.
entries())be(e,`${l} ${d}`,{x:o.x,y:o.y+E(i.traits.body)+12+a*11},"#dfe7ee")}this.#e.draw(e,n)}#i(){let{battle:e,view:n,camera:o}=this.context,i=[...n.entities.
values()].flatMap(r=>{let s=this.#t.has(r.kind)&&So(n,r,e.terrain);return s?[{at:s,kind:r.kind,team:r.team,entity:r}]:[]});return[...this.#n,...i].filter(({at:r,
kind:s})=>o.isVisible(r,60+(this.#t.get(s)??0)))}#r({name:e,values:{x:n,y:o,radius:i=36,...r}}){let{battle:s,sound:a}=this.context,l=[...e].reduce((u,w)=>Le(u*2**
24,w.charCodeAt(0)),0),d=am[Math.floor(l*am.length)]??sm,c=260+l*420,f=Object.entries(r).map(([u,w])=>u==="seat"&&w>=0?ke(s,w):u==="team"&&w>=0?ct(s,w):`${T(u).
toLowerCase()} ${Math.round(w)}`),h=[T(e),...f].join(" \xB7 "),p=n===void 0||o===void 0?void 0:{x:n,y:o};if(a.play({wave:"triangle",frequency:[c*1.5,c],seconds:.2,
volume:.25},p),!p){He(h);return}for(let u of[1,.7])this.effects.emit(p,{form:"wave",color:d,seconds:.6,size:[8,i*u]});this.effects.burst(p,10,i*4,{form:"light",
color:d,seconds:.6,size:[4,1]}),this.#e.add(p,h,d)}},lm=({name:t})=>!nn.events.has(t),dm=({values:t})=>"x"in t&&"y"in t;function cm({traits:t,placedBy:e}){return!t.
body&&!t.shot&&(e?!nn.components.has(e):!!t.look)}function mm({traits:t}){let e=t.controls?[]:Object.entries(t).filter(([n])=>!nn.components.has(n));return Math.
max(0,...e.map(([,n])=>Nr(n,"radius","reach")??0))}var fm=["","Not on offer","Not enough funds","No more may stand","Too soon after the last","Too near the edge","Out of reach","Something is in the way","The bat\
tle is full"],Ha=ce(15),_r=class{constructor(e,n,o,i){this.battle=e;this.view=n;this.scenery=o;this.units=i;e.view.on("event",({name:r})=>{r==="placed"&&(this.offer=
void 0)})}battle;view;scenery;units;offer;#e=0;get treasury(){return this.view.having("builder.funds")[0]}get offers(){return this.treasury?.kind.traits.builder?.
offers??[]}get full(){let{treasury:e}=this,n=e?.kind.traits.builder;return!n?.replace&&(e?.get("builder.standing")??0)>=(n?.limit??0)}get reach(){return this.treasury?.
kind.traits.builder?.reach??0}get anchors(){let{team:e,seat:n}=this.battle,o=this.treasury?.kind.traits.builder?.shared_reach;return this.units().filter(({entity:i})=>o?
i.team===e:i.seat===n)}toggle(e){this.offer=e===this.offer||!this.offers[e]?void 0:e,this.#e=0}rotate(e){this.#e+=e*Ha}siteAt(e){let n=this.battle.catalog[this.
offers[this.offer??-1]?.kind??""],o=this.units().find(({entity:r})=>r.get("controls.driven")),i=Math.round((o?ye(o,e):0)/Ha)*Ha+this.#e;return n&&{...this.battle.
terrain.nearest(e),heading:i,traits:n}}placementError(e){let{treasury:n,reach:o}=this,{width:i,height:r}=this.battle.terrain,s=E(e.traits.body),a=l=>!l.traits.flight&&
xd(e,l);return n?n.get("builder.funds")<(this.offers[this.offer??-1]?.cost??0)?"Not enough funds":this.full?"No more may stand":Math.min(e.x,e.y,i-e.x,r-e.y)<s?
"Too near the edge":o>0&&this.anchors.every(l=>R(l,e)>o)?"Out of reach":this.scenery.some(a)||this.units().some(a)?"Something is in the way":"":"Not on offer"}place(e){
let n=this.siteAt(e),{offer:o}=this;if(!n||o===void 0)return;let i=(Math.round(n.heading/x*360)%360+360)%360;this.battle.controls.command("place",{offer:o,x:n.x,
y:n.y,heading:i})}};var Wu=["free","moving","attacking","holding"],ri=t=>Wu[t.get("orders.task")],pm=["","That unit is gone","That unit takes no such order","There is no unit to or\
der","The target is lost","That cannot be attacked"],ii="#8cf09a",Vu="#ff6a4d",Gr=8,Uu=60,Wr=class{constructor(e,n){this.battle=e;this.units=n}battle;units;#e=new Set;#t;get own(){
return this.units().filter(({entity:e,traits:n})=>n.orders&&e.seat===this.battle.seat)}get selected(){return this.own.filter(({entity:e})=>this.#e.has(e))}get recipients(){
let{own:e,selected:n}=this,o=e.filter(({entity:i})=>!i.get("controls.driven"));return[n,o].find(i=>i.length>0)??e}select(...e){this.#e=new Set(e)}beginDrag(e){this.#t=
e}endDrag(e){let n=this.#t;if(!n)return;this.#t=void 0;let o=(s,a,l)=>l>=Math.min(s,a)-Gr&&l<=Math.max(s,a)+Gr,i=this.own.filter(({x:s,y:a})=>o(n.x,e.x,s)&&o(n.
y,e.y,a)),r=R(n,e)<Gr?hm(e,this.own).slice(0,1):i;this.select(...r.map(({entity:s})=>s))}attackOrMove(e){let n=this.units().filter(({entity:i,traits:r})=>r.health&&
i.team>=0&&i.team!==this.battle.team),[o]=hm(e,n);return o?this.#n("attack",{target:o.entity.id}):this.move(e)}move(e){let{x:n,y:o}=this.battle.terrain.nearest(
e);return this.#n("move",{x:n,y:o})}stop(){return this.#n("stop")}dismiss(){return this.#n("dismiss")}driveAnother(){let{own:e,selected:n}=this,o=e.findIndex(({
entity:r})=>r.get("controls.driven")),i=n.find(r=>r!==e[o])??e[(o+1)%e.length];return this.select(),i!==void 0&&this.battle.controls.command("drive",{unit:i.entity.
id})}draw(e,n){for(let r of this.own){let{entity:s,traits:a}=r,l=E(a.body)+5;this.#e.has(s)?V(e,r,l,ii,1.8):s.get("controls.driven")||me(e,[3,4],()=>V(e,r,l,ii,
1.1));let d=ri(s);if(d!=="moving"&&d!=="attacking")continue;let c=this.units().find(p=>d==="attacking"&&p.entity.id===s.get("orders.target")),f=c??{x:s.get("ord\
ers.x"),y:s.get("orders.y")},h=d==="moving"?ii:Vu;N(e,.6,()=>me(e,[6,5],()=>$(e,r,f,h,1.2))),V(e,f,c?E(c.traits.body)+6:7,h,1.8)}if(!this.#t)return;let{x:o,y:i}=this.#t;
b(e,(o+n.x)/2,(i+n.y)/2,Math.abs(n.x-o),Math.abs(n.y-i),`${ii}24`),k(e,ii,1)}#n(e,n={}){let o=this.recipients.slice(0,Uu).map(({entity:i})=>i.id);return o.length>
0&&this.battle.controls.command(e,n,o)}};function hm(t,e){return e.filter(n=>R(t,n)<E(n.traits.body)+Gr).sort((n,o)=>R(t,n)-R(t,o))}function Vr(t,e){let n=o=>o<0?"#e6e2d4":ve(t,o);return e.having("capture_point.x").map(o=>{let i=s=>o.get(`capture_point.${s}`),r=i("progress")*t.scene.tick_ms/
1e3;return{x:i("x"),y:i("y"),radius:i("radius"),holder:i("holder"),color:n(i("holder")),takerColor:n(i("taker")),progress:S(r/(o.kind.traits.capture_point?.takes??
1))}})}var um=3,Ku=16,Yu=24;function gm(t,e,{mount:n,bearing:o},i,r){let{weapon:s,ammunition:a}=n,l={...kt(e,n),z:gn(e,t)},d=S(R(l,i),Ku,s.range),c=L(l,o,d),f=s.high_arc?
void 0:r.find(We=>Qu(c,We,d,n)),h=f?gn(f,t)-ut(f.traits.body)/2:t.heightAt(c.x,c.y)+s.aim_above,{speed:p=1,gravity:u=0}=a.projectile??{},w=Ju(p,u,d,h-l.z,s.high_arc),
B=S(w,-ce(s.depression),ce(s.elevation)),A=(We,{x:ln,y:vo})=>a.missile?t.heightAt(ln,vo)+a.missile.altitude:l.z+We*Math.tan(B)-u*(We/(p*Math.cos(B)))**2/2,q=s.range*
(a.missile?1:Math.cos(B)),Me=a.projectile?s.range*3:q,ht=r.filter(We=>Math.abs(L(O,-o,We.x-l.x,We.y-l.y).y)<E(We.traits.body)),an=[l],Vs=l,Us;for(let We=um;We<=
Me&&!Us;We+=um){let ln=L(l,o,We),vo={...ln,z:A(We,ln)},Pl=t.heightAt(ln.x,ln.y);if(Vs={...ln,z:Math.max(vo.z,Pl)},an.push(Vs),Us=ht.find(Zf=>Xu(Zf,vo,t)),vo.z<=
Pl)break}return{path:an,end:Vs,aimPoint:c,scatter:s.scatter*d/s.range,struck:Us}}function Ju(t,e,n,o,i){if(e===0)return Math.atan2(o,n);let r=Math.sqrt(Math.max(
0,t**4-e*(e*n*n+2*o*t*t)));return Math.atan2(t*t+(i?r:-r),e*n)}function Qu(t,e,n,{ammunition:o}){if(!e.course)return!1;let i=n/(o.projectile?.speed??o.missile?.
speed??Number.POSITIVE_INFINITY),r=L(O,-ye(O,e.course),t.x-e.x,t.y-e.y),s=r.x-S(r.x,0,R(O,e.course)*i);return Math.hypot(s,r.y)-E(e.traits.body)<Yu}function Xu(t,e,n){
if(!jt(t,e))return!1;let o=gn(t,n)-e.z;return o>=0&&(un(t.traits)===0||o<=ut(t.traits.body))}var Zu=[{seconds:.11,opacity:.18,width:.7},{seconds:.06,opacity:.4,width:1},{seconds:.022,opacity:1,width:1.3}],e0=[[1,0],[.55,.5],[-.55,.5],[-1,1.1]],ym=({kind:t})=>S(
1.2+(t.traits.explodes?.radius??0)/50,1,2.6);function _a({x:t,y:e,z:n},o){return{x:t,y:e-(n-o.heightAt(t,e))*.4}}var Ur=class{constructor(e,n,o){this.battle=e;this.
view=n;this.effects=o;this.#e=new Set(e.kinds.flatMap(({traits:{weapon:i}})=>i?.high_arc?i.ammunition:[]))}battle;view;effects;#e;draw(e,n){e.lineCap="round";for(let o of this.
view.having("projectile.x"))this.#t(e,o,n);for(let o of this.view.having("missile.x")){let i={x:o.get("missile.x"),y:o.get("missile.y")};bm(e,i,o.get("missile.l\
ift"),2.4),this.#o(e,o,i,ce(o.get("missile.heading")),n)}e.lineCap="butt"}#t(e,n,o){let{view:i}=this,{terrain:r}=this.battle,{traits:s,name:a}=n.kind,l=it(i,n),
d=l.z-r.heightAt(l.x,l.y);if(d<0)return;let c=this.#e.has(a),f=u=>c?_a(u,r):u,h=f(l);if(bm(e,l,c?0:d,ym(n)+.6),c&&this.#n(e,n),s.look?.shape==="missile"){this.#o(
e,n,h,Math.atan2(n.get("projectile.vy"),n.get("projectile.vx")),o);return}let p=ym(n)*(1+Math.min(d,400)/400);s.explodes&&Math.random()<o*40&&this.effects.shellSmoke(
h,p);for(let{seconds:u,opacity:w,width:B}of Zu)e.globalAlpha=w,$(e,f(it(i,n,u)),h,vn(s),p*B);e.globalAlpha=.45,X(e,h,p*4,vn(s)),e.globalAlpha=1,v(e,h.x,h.y,p*.75,
"#fffbe8")}#n(e,n){let o=n.kind.traits.explodes?.radius??10,i=ta(this.view,n,this.battle.terrain);i&&N(e,1.2-i.seconds*.6,()=>{v(e,i.x,i.y,o*S(1-i.seconds/1.6),
"#ff5a3028"),V(e,i,o,"#ff6a4db0",1.2)})}#o(e,n,o,i,r){let{missile:s,projectile:a}=n.kind.traits,l=Math.min(40,(s?.speed??a?.speed??0)*r);for(let d=H(0,11);d<l;d+=
11)this.effects.exhaust(L(o,i,-7-d));$(e,o,L(o,i,-H(11,17)),"#ffb338",2.4),N(e,.7,()=>X(e,L(o,i,-7),8,vn(n.kind.traits))),I(e,o,i,()=>{Y(e,Te(6,3,e0),"#eef0ec"),
k(e,"#0d1218",.6)})}};function bm(t,e,n,o){v(t,e.x+n*Ut.x,e.y+n*Ut.y,o,Kt)}var wm=1,vm=.22,t0="#ffffffe0",Ga="#ffc857",n0="#ff6a4d",Kr=class{constructor(e,n,o){this.battle=e;this.view=n;this.scenery=o;n.on("event",({name:i})=>{i==="hit"&&
(this.#t=0)})}battle;view;scenery;#e=new WeakMap;#t=vm;turnTurrets(e,n,o){this.#t+=o;for(let i of e.guns){let{facing:r,arc:s,weapon:a}=i.mount,l=ce(a.traverse),
d=e.heading+r,c=this.#e.get(i)??i.bearing,f=ye(kt(e,i.mount),n),h=w=>S(Ft(d,w),-s/2,s/2),p=s<x?h(f)-h(c):Ft(c,f),u=d+h(c)+S(p,-l*o,l*o);i.bearing+=S(Ft(i.bearing,
u),-l*wm,l*wm),this.#e.set(i,i.bearing)}}draw(e,n,o,i){let[r]=n.guns;if(!r)return;let s=i.flatMap(q=>q===n?[]:[this.#n(q)]),a=[...this.scenery,...s],l=gm(this.battle.
terrain,n,r,o,a),{end:d,aimPoint:c,struck:f}=l,p=R(n,d)<R(n,c)-14&&!f?.hostile,u=f?.hostile?n0:t0;this.#o(e,l,r);let{explodes:w}=r.mount.ammunition;w&&(v(e,d.x,
d.y,w.radius,"#ffffff12"),k(e,"#ffffff48",.8)),p?km(e,d,0,5,Ga):v(e,d.x,d.y,2,u);let B=Br(this.view,n.entity,r.mount),A=Math.max(9,l.scatter);N(e,p?.5:1,()=>o0(
e,c,A,B,u,r.mount.color)),this.#t<vm&&km(e,c,A*.6,A+4,"#ffffff")}#n(e){let{x:n,y:o,heading:i,traits:r,entity:s,velocity:a}=e,l=s.team>=0&&s.team!==this.battle.team;
return{x:n,y:o,heading:i,traits:r,hostile:l,course:l&&r.flight?a:void 0}}#o(e,{path:n},{mount:o}){let{barrel:i,high_arc:r}=o.weapon;e.beginPath();for(let s of r?
n:n.slice(Math.ceil(i/3)+2)){let{x:a,y:l}=r?_a(s,this.battle.terrain):s;e.lineTo(a,l)}me(e,[2,7],()=>k(e,"#ffffff90",1.2))}};function o0(t,e,n,o,i,r){let{state:s,
progress:a}=o;V(t,e,n,"#0b101860",3),s==="charging"?V(t,e,n,a<1?r:"#ffffff",2+a*1.5,a):V(t,e,n,s==="reloading"?Ga:i,1.4,a),s==="reloading"&&be(t,"Reloading",{x:e.
x,y:e.y+n+12},Ga)}function km(t,e,n,o,i){for(let[r,s]of[["#0b101890",3.4],[i,1.8]])for(let a=x/8;a<x;a+=x/4)$(t,L(e,a,n),L(e,a,o),r,s)}var i0=.4,r0=220,s0=250,Yr=class{constructor(e,n,o){this.effects=o;this.#o=vn(Object.values(e.catalog).find(lo)??{}),n.on("event",({name:i,values:{x:r=0,y:s=0,heading:a=0,
damage:l=0}})=>{i==="beam"&&this.#t.push({x:r,y:s,heading:ce(a),strength:S(l/s0)})})}effects;#e=[];#t=[];#n=[];#o;fire(e,n,o){this.#e.push({...e,heading:n,mount:o})}update(e){
for(let n of this.#n)n.age+=e/i0;this.#n=this.#n.filter(n=>n.age<1);for(let n of this.#t.splice(0)){let o=this.#e.findIndex(l=>a0(l,n)),[i]=o<0?[]:this.#e.splice(
o,1),r=i?Math.min(i.mount.weapon.barrel,R(i,n)):-r0,s=L(i??n,n.heading,r),a=i?.mount.color??this.#o;this.#n.push({from:s,to:n,ends:[i?1:0,1],color:a,strength:n.
strength,age:0}),this.effects.beamImpact(n,a,n.strength)}for(let{heading:n,mount:o,...i}of this.#e.splice(0)){let r=L(i,n,o.weapon.barrel),s=L(i,n,o.weapon.range);
this.#n.push({from:r,to:s,ends:[1,0],color:o.color,strength:.5,age:0})}}draw(e){e.save(),e.lineCap="round";for(let{from:n,to:o,ends:i,color:r,strength:s,age:a}of this.#n)
for(let[l,d,c]of[[r,4.5,.25],[r,2,.8],["#ffffff",.8,1]]){let f=e.createLinearGradient(n.x,n.y,o.x,o.y);for(let[h,p]of i.entries())f.addColorStop(h,p?l:`${l}00`);
e.strokeStyle=f,e.globalAlpha=c*(1-a),e.lineWidth=d*(1+s*2)*(1-a*.6),e.beginPath(),e.lineTo(n.x,n.y),e.lineTo(o.x,o.y),e.stroke()}e.restore()}};function a0(t,e){
let n=R(t,e);return n<30||Math.abs(Ft(ye(t,e),e.heading))<.05+20/n}var Cm=.25,Jr=(t,{index:e})=>t.get(`weapons.${e}.shots`),Qr=class{constructor(e,n){this.battle=e;n.on("create",o=>{o.has("body.x")&&this.all.push(this.#e(o))}),
n.on("tick",()=>{n.cut&&this.#t()}),n.on("remove",o=>{let i=this.all.find(r=>r.entity===o);i&&(o.remembered||this.fading.set(i,1),this.all=this.all.filter(r=>r!==
i))})}battle;all=[];fading=new Map;get own(){return this.all.find(({entity:e})=>e.get("controls.driven"))}move(e){for(let[n,o]of this.fading)o>e/Cm?this.fading.
set(n,o-e/Cm):this.fading.delete(n);for(let n of this.all){let{entity:o}=n,i=Ye(o),r=i.x-n.x,s=i.y-n.y,a=(l,d)=>e>0?te(l,d/e,Ae(8,e)):l;n.velocity={x:a(n.velocity.
x,r),y:a(n.velocity.y,s)},n.driven+=n.traits.hover?e*40:r*Math.cos(i.heading)+s*Math.sin(i.heading),n.sinceTrackMark+=R(n,i)+Math.abs(Ft(n.heading,i.heading))*10,
o.remembered||(n.age+=e);for(let l of n.guns)l.bearing=ce(o.get(`weapons.${l.mount.index}.bearing`));n.team=o.team<0?void 0:ve(this.battle,o.team),Object.assign(
n,i)}}#e(e){let n=Qe(e.kind.traits,this.battle.catalog).map(i=>({mount:i,bearing:0,recoil:0,charged:0,shots:Jr(e,i)})),o={velocity:O,driven:0,age:0,secondsSinceHurt:Number.
POSITIVE_INFINITY,sinceTrackMark:0};return{...Ye(e),...o,entity:e,guns:n,team:void 0,health:$e(e)}}#t(){this.fading.clear();for(let e of this.all){Object.assign(
e,Ye(e.entity),{health:$e(e.entity)});for(let n of e.guns)n.shots=Jr(e.entity,n.mount)}}};var Mm=4.5,xm=.1,Xr=class{constructor(e,n,o,i){this.camera=e;this.effects=n;this.beams=o;this.sounds=i}camera;effects;beams;sounds;#e=new WeakSet;animate(e,n,o){
let{entity:i,traits:r}=e,s=$e(i),a=!i.remembered&&!this.#e.has(e);i.remembered?this.#e.add(e):this.#e.delete(e),e.secondsSinceHurt=a&&s<e.health?0:e.secondsSinceHurt+
o,e.health=s;for(let c of e.guns){let f=Jr(i,c.mount);c.recoil*=1-Ae(9,o),a&&f!==c.shots&&this.#n(e,c,n),c.shots=f,this.#t(e,c,o)}if(!a||!e.team)return;let l=c=>Math.
random()<o*c,d=R(O,e.velocity);s<.4&&l(9)&&this.effects.smoulder(L(e,e.heading,-10)),(r.tracks||r.wheels)&&e.sinceTrackMark>=Mm&&this.effects.trackMarks(e),r.hover&&
l(4+d/12)&&this.effects.downwash(e,E(r.body)*.8),e.sinceTrackMark%=Mm,n&&this.sounds.engine(r,d)}onEvent({name:e,values:n},o){let{effects:i,sounds:r,camera:s}=this,
{x:a=0,y:l=0,radius:d=0,size:c=0,on:f=0,amount:h=0}=n,p={x:a,y:l},u=w=>{r.blast(w,p),s.shake(w/12*(1-R(p,o)/350))};switch(e){case"impact":d>0?i.explosion(p,Math.
max(14,d*.8)):i.ricochet(p,f>0),u(d);break;case"destroyed":i.wreck(p,S(c,14,60)),u(S(c,14,60)*2);break;case"collected":i.sparkle(p,"#6fe88a"),r.collected(p);break;case"\
placed":i.sparkle(p,"#ffe3a0"),r.placed();break;case"hurt":s.shake(1+h/40),r.hurt();break;case"hit":case"empty":case"cooling":r[e]();break}}#t(e,n,o){let{index:i,
weapon:r}=n.mount,s=n.charged;n.charged=e.entity.get(`weapons.${i}.charging`)&&!e.entity.remembered?s+o:0,Math.floor(n.charged/xm)>Math.floor(s/xm)&&n.charged<r.
charge&&this.sounds.charging(n.charged/r.charge,e)}#n(e,n,o){let{mount:i,bearing:r}=n,{barrel:s,barrels:a,spacing:l}=i.weapon,d=kn(i),c=kt(e,i),f=(n.shots%a-(a-
1)/2)*l,h=L(c,r,s,f);n.recoil=d*1.2,lo(i.ammunition)?this.beams.fire(c,r,i):i.shape==="launcher"?this.effects.backblast(L(c,r,-s/2,f),r):this.effects.muzzleFlash(
h,r,d),this.sounds.shot(i,h),o&&this.camera.shake(d-1.3)}};function Pm(t,e,n){let{radius:o,color:i,takerColor:r,progress:s}=e;v(t,e.x,e.y,o,`${i}1c`),me(t,[10,7],()=>k(t,`${i}c0`,1.6)),s>0&&V(t,e,o-5,r,4,s),I(t,e,0,()=>{
$(t,O,{x:14,y:12},Kt,2),v(t,0,0,4,"#9a9d98"),k(t,j,.8);let a=l=>[0,1,2,3,4].map(d=>({x:d*5,y:l+Math.sin(d-n*6)*d*.5}));Y(t,[...a(-30),...a(-18).reverse()],i),k(
t,j,.8),$(t,O,{x:0,y:-31},j,1.8)})}function Tm(t,e,n){for(let o of e.having("pickup.x")){let i={x:o.get("pickup.x"),y:o.get("pickup.y")},{shape:r,color:s}=o.kind.
traits.look??{},a=s||"#3fc463";N(t,.45+Math.sin(n*4)*.15,()=>X(t,i,22,a)),I(t,i,Math.sin(n*2)*.15,()=>{b(t,0,0,16,14,"#f2f4ee",2.5),k(t,j,.9),b(t,0,0,10,3.4,a),
r==="repair_kit"&&b(t,0,0,3.4,10,a)})}}var l0="#a9bfd690",Zr=class{constructor(e,n,o){this.battle=e;this.camera=n;this.units=o}battle;camera;units;#e;drawGrounded(e){let n=this.#i().filter(({traits:r})=>!r.
flight);for(let r of n)r.entity.remembered||Zn(e,r);let{own:o,fading:i}=this.units;o&&V(e,o,E(o.traits.body)+4,"#ffffff50",1);for(let[r,s]of i)N(e,s,()=>this.#n.
draw(e,r,r));for(let r of n)this.#t(e,r);for(let r of this.#o()){let s=un(r.traits),a={x:r.x+s*Ut.x,y:r.y+s*Ut.y};this.#n.drawShadow(e,{...r,...a})}}drawAircraft(e){
for(let n of this.#o())this.#t(e,n)}drawPreview(e,n,o){let i=Qe(n.traits,this.battle.catalog).map(r=>({mount:r,bearing:n.heading}));N(e,.85,()=>this.#n.draw(e,n,
{team:Se,guns:i,tint:o}))}drawLabels(e){let{battle:n}=this;for(let{entity:o,x:i,y:r,health:s,secondsSinceHurt:a,traits:l,team:d="#e6dfc8"}of this.#i()){if(o.remembered||
o.team<0&&a>1.5)continue;let c=E(l.body),f=r-c-8,h=S(c*1.3,28,70),p=!l.orders&&o.team>=0;if(l.health&&!(p&&s===1)&&(b(e,i,f,h+2,4.4,"#0b1018d0",2),b(e,i-h/2*(1-
s),f,h*s,2.4,d,1)),o.seat<0||l.controls?.escort)continue;let u=n.roster.has(o.seat)?"#ffffff":g(d,.45);be(e,ke(n,o.seat),{x:i,y:f-5},u,90)}}#t(e,n){n.entity.remembered?
N(e,.55,()=>this.#n.draw(e,n,{...n,tint:l0})):this.#n.draw(e,n,{...n,flash:S(.4-n.secondsSinceHurt*5)});for(let{mount:o,bearing:i,charged:r}of n.guns){if(r===0)
continue;let s=L(kt(n,o),i,o.weapon.barrel),a=3+S(r/o.weapon.charge)*8;X(e,s,a*H(1.2,1.5),o.color),X(e,s,a*.6,"#ffffff")}}get#n(){let{scale:e}=this.camera;return this.#e?.
scale!==e&&(this.#e={scale:e,sprites:new Zt(e,this.battle.catalog)}),this.#e.sprites}#o(){return this.#i().filter(({traits:e})=>e.flight)}#i(){return this.units.
all.filter(e=>this.camera.isVisible(e,E(e.traits.body)+48))}};var d0=.07,es=class{constructor(e,n){this.context=e;let{battle:o,view:i,camera:r,sound:s}=e,{terrain:a}=o,l=o.scenery.map(Hn);this.#t=o,this.#n=i,this.units=new Qr(
o,i),this.orders=new Wr(o,()=>this.units.all),this.builder=new _r(o,i,l,()=>this.units.all),this.#o=Fe(r.canvas,{alpha:!1}),this.#i=new wt(oi,a,l),this.#r=new Jt(
a,l),this.#s=new no(o.scene.map,i),this.#a=new Yt(this.#i,r),this.abilities=new $r(o,()=>this.units.all),this.#e=new Hr(e,this.#a),this.#l=new oo(i),this.#d=new Yr(
o,i,this.#a),this.#m=new Ur(o,i,this.#a),this.#f=new Xr(r,this.#a,this.#d,n),this.#c=new Zr(o,r,this.units),this.#h=new Kr(o,i,l),this.#p=new io(y("minimap"),oi,
a,l),this.#u=new to(o),i.on("event",d=>{if(this.#f.onEvent(d,this.#u.at),d.name!=="beacon")return;let{seat:c=-1,x:f=0,y:h=0}=d.values;this.#l.addBeacon(c,{x:f,y:h}),
s.chime(880,1320)})}context;units;orders;builder;abilities;#e;#t;#n;#o;#i;#r;#s;#a;#l;#d;#m;#f;#c;#h;#p;#u;#y=0;#g=0;update(e){let{camera:n,sound:o,input:i}=this.
context;this.#y+=e,this.units.move(e);let{own:r,all:s}=this.units;this.#u.update(r,s),o.listener=this.#u.at;let a=S((r?.guns[0]?.mount.weapon.range??0)/1300,.25,
.5);n.follow(this.#u.at,i.pointer,a,this.#t.terrain,e),r&&this.#b(r)&&this.#h.turnTurrets(r,i.pointer,e),this.#a.particles.update(e);for(let d of s)this.#f.animate(
d,d===r,e);this.#d.update(e);let l=s.filter(({entity:d,traits:c})=>c.sight&&d.team===this.#t.team);we(this.#t)||this.#r.update(l,s,e),this.#l.update(e)}draw(e){
let{camera:n,input:o}=this.context,{own:i,all:r}=this.units,s=this.#o,a=Vr(this.#t,this.#n);this.#i.draw(s,n,e),this.#r.draw(s);for(let d of a)n.isVisible(d,d.radius)&&
Pm(s,d,this.#y);this.#e.drawZones(s),this.#l.draw(s),Tm(s,this.#n,this.#y),this.orders.draw(s,o.pointer),this.#c.drawGrounded(s),this.#a.particles.draw(s),this.#m.
draw(s,e),this.#d.draw(s),this.#c.drawAircraft(s),this.#c.drawLabels(s),this.#e.drawLabels(s,e);let l=r.filter(({entity:d,traits:c})=>(c.orders||c.walker)&&!we(
this.#t)&&d.team!==this.#t.team);this.#l.drawEdgeArrows(s,n,l),this.builder.offer!==void 0?this.#v(s,o.pointer):i&&this.#b(i)&&!o.shift&&this.#h.draw(s,i,o.pointer,
r),!(this.#y<this.#g)&&(this.#g=this.#y+d0,this.#p.draw({crowds:this.#t.view.crowds,camera:n,fog:this.#r,exploration:this.#s,signals:this.#l,units:r,own:i,outposts:a}))}#b(e){
return this.#t.watched?!1:ri(e.entity)==="free"||this.context.input.held.some(n=>n!=="scoreboard")}#v(e,n){let{builder:o}=this,i=o.siteAt(n);if(!i)return;e.beginPath();
for(let{x:a,y:l}of o.anchors)e.moveTo(a+o.reach,l),e.arc(a,l,o.reach,0,x);e.fillStyle="#9fdcff24",e.fill();let r=o.placementError(i),s=Qe(i.traits,this.#t.catalog)[0]?.
weapon.range??i.traits.sight?.range;s&&me(e,[8,8],()=>V(e,i,s,"#ffffff80",1.2)),this.#c.drawPreview(e,i,r?"#ff4a30a0":"#8cf09a60"),be(e,r,{x:i.x,y:i.y+E(i.traits.
body)+14},"#ffb4a4")}};var ts=class{constructor(e,n,o){this.battle=e;this.view=n;this.abilities=o}battle;view;abilities;element=m("div","vitals gauges panel");#e=[];update(){let n=[...this.
view.entities.values()].filter(o=>this.#t(o)).flatMap(o=>jr(this.view,o));this.element.hidden=n.length===0,n.length!==this.#e.length&&(this.#e=n.map(()=>[m("spa\
n","caption"),m("b",""),m("div","bar")]),this.element.replaceChildren(...this.#e.flat()));for(let[o,[i,r,s]]of this.#e.entries()){let{component:a,title:l="",text:d="",
fraction:c}=n[o]??{},f=this.abilities.all.find(({name:h})=>h===a)?.letter;M(i,f?`${l} (${f})`:l),M(r,d),oe(s,c??0),s.hidden=c===void 0}}#t(e){return e.kind.placedBy?
e.get("controls.driven")!==0:e.seat>=0?e.seat===this.battle.seat:e.team<0||e.team===this.battle.team}};function ns(t,e,n,o){let i=D("card",o,m("kbd","",t<9?String(t+1):""),e,T(n));return i.dataset.kind=n,i}var os=class{constructor(e,n){this.battle=e;this.builder=n}battle;builder;element=m("div","shop panel");#e=m("b","");#t=m("span","");#n=[];update(e){let{treasury:n,
offers:o,offer:i,full:r}=this.builder;if(this.element.hidden=!e||o.length===0,!n||this.element.hidden)return;this.#n.length===0&&this.#o();let s=n.get("builder.\
funds"),a=n.get("builder.standing"),l=n.kind.traits.builder?.limit??0;M(this.#e,String(s)),M(this.#t,`${a} of ${l} built`);for(let[d,c]of this.#n.entries())c.ariaPressed!==
String(d===i)&&(c.ariaPressed=String(d===i)),c.classList.toggle("dear",s<(o[d]?.cost??0)||r)}#o(){this.#n=this.builder.offers.map(({kind:n,cost:o},i)=>{let r=ns(
i,co(n,this.battle.catalog),n,()=>this.builder.toggle(i));return r.append(m("b","cost",String(o))),r});let e=m("div","purse",m("span","caption","Funds"),this.#e,
this.#t);this.element.append(e,m("div","cards",...this.#n))}};var is=class{constructor(e){this.orders=e}orders;element=m("div","squad");#e=[];update(){let{own:e,selected:n}=this.orders,o=e.some(({entity:i})=>!i.get("contro\
ls.driven"))?e:[];(o.length!==this.#e.length||o.some((i,r)=>i!==this.#e[r]?.unit))&&this.#t(o);for(let{unit:i,row:r,task:s,bar:a}of this.#e){let l=ri(i.entity)??
"",d=i.entity.get("controls.driven")?"you":"on its own";M(s,l==="free"?d:l),oe(a,$e(i.entity)),r.classList.toggle("selected",n.includes(i))}}#t(e){this.#e=e.map(
n=>{let o=m("span",""),i=m("div","bar"),r=D("panel",()=>this.orders.select(n.entity),T(n.entity.kind.name),o,i);return{unit:n,row:r,task:o,bar:i}}),this.element.
replaceChildren(...this.#e.map(({row:n})=>n))}};var Sm=({units:t})=>t.own?.guns[0]?.mount.weapon.charge,ss=t=>(e,{kinds:n})=>n.some(({traits:o})=>o.controls&&o[t]),Wa=ss("walker"),Om=ss("weapons"),Em=ss("arse\
nal"),c0=ss("orders"),rs=({orders:t})=>t.own.length>1,Mn=({builder:t})=>t.offer!==void 0,m0=[["W A S D","drive",(...t)=>!Wa(...t)],["W A S D","walk",Wa],["Q E",
"slide sideways",({units:t})=>t.own?.traits.hover?.strafe],["Space","brake",(...t)=>!Wa(...t)],["Click","fire",(t,e)=>(Om(t,e)||Em(t,e))&&!Sm(t)&&!Mn(t)],["Digi\
ts, wheel","choose a weapon",Em],["Hold click","charge, release to fire",t=>Sm(t)&&!Mn(t)],["F","second weapon",({units:t})=>t.own?.guns.some(({mount:e})=>e.trigger===
"alt_fire")],["R","reload",Om],["Right click","order: move or attack",(t,e)=>c0(t,e)&&!Mn(t)],["X","order: stop",rs],["Z","order: as you were",rs],["Shift drag",
"select units",rs],["C","drive another unit",rs],["Digits","build",t=>t.builder.offers.length>0&&!Mn(t)],["Click","place",Mn],["Wheel","turn it",Mn],["Esc","put\
 it back",Mn],["V","change vehicle",(t,{kinds:e})=>e.some(({traits:n})=>(n.spawner?.units.length??0)>1)],["G","beacon",(t,{kinds:e})=>e.some(({traits:n})=>n.beacon)]];
function Dm(t,e){let{abilities:n}=e;return[...m0.filter(([i,,r])=>!n.has(`Key${i}`)&&(!r||r(e,t))).map(([i,r])=>[i,r]),...n.tips]}var Lm={tracks:"Turns on the spot.",wheels:"Fast, but steers only while it rolls.",hover:"Slides sideways.",flight:"Flies over everything.",walker:"Walks in eig\
ht directions."},Bm=t=>Object.keys(Lm).find(e=>t[e]);function f0({weapon:t,ammunition:e}){return t.charge?"hold to charge, release to fire":t.high_arc?"lobs she\
lls over cover":e.missile?"follows the ground and homes":t.burst>1?`${t.burst} shots at a time`:lo(e)?"strikes at once":e.explodes?"explosive shells":"rapid fir\
e"}function h0({weapon:t,ammunition:{shot:e,explodes:n}}){let o=e?.damage??0,i=e?.up_to||(e?.damage??0),r=(t.charge?i:(o+i)/2)+(n?.damage??0),s=Math.ceil(t.magazine/
t.burst);return r*t.magazine/(s*t.charge+(s-1)*t.cooldown+t.reload||1)}function as(t,e){let n=e[t]??{},o=Qe(n,e);return{Armour:n.health?.points??0,Speed:n[Bm(n)??
"tracks"]?.speed??0,Range:o[0]?.weapon.range??0,Firepower:o.reduce((i,r)=>i+h0(r),0)}}function ls(t,e,n){let o=n[t]??{},i=e.map(a=>as(a,n)),r=Bm(o),s=Qe(o,n).map(
a=>` ${T(a.name)}: ${f0(a)}.`);return Nn(as(t,n),i,r?Lm[r]:"",...s)}var ds=class{constructor(e,n){this.battle=e;this.view=n;this.element.hidden=!0}battle;view;element=m("div","garage panel");#e=[];#t=m("div","");#n;#o=!1;get isOpen(){
return!this.element.hidden}toggle(){this.#o=!this.#o}choose(e){!this.#e[e]||this.#e[e].hidden||(this.battle.controls.command("choose",{vehicle:e}),this.#o=!1)}get chosen(){
let[e]=this.view.having("spawner.chosen");return e?.kind.traits.spawner?.units[e.get("spawner.chosen")-1]}update(e){let{catalog:n}=this.battle,o=this.view.having(
"spawner.chosen")[0]?.kind.traits.spawner?.units??[];if(this.element.hidden=o.length<2||!(this.#o||e),!this.isOpen)return;this.#e.length===0&&(this.#e=o.map((s,a)=>ns(
a,co(s,n),s,()=>this.choose(a))),this.element.append(m("span","caption","Your next vehicle"),m("div","cards",...this.#e),this.#t));let i=this.view.having("spawn\
er.locked")[0]?.get("spawner.locked")??0;for(let[s,a]of this.#e.entries())a.hidden=!!(i>>s&1);let r=o.indexOf(this.chosen??"");if(r!==this.#n){this.#n=r;for(let[
s,a]of this.#e.entries())a.ariaPressed=String(s===r);this.#t.replaceChildren(this.chosen?ls(this.chosen,o,n):"")}}};var Am=()=>({name:m("span","caption"),value:m("b",""),bar:m("div","bar")}),cs=class{constructor(e,n){this.view=e;this.sounds=n;e.on("event",({name:o,values:{slot:i=0}})=>{
let r={empty:"#f2604a",cooling:"#ffffff"}[o];r&&this.#t[i]?.bar.animate({boxShadow:[`0 0 0 0.25rem ${r}`,"none"]},300)})}view;sounds;element=m("div","vitals pan\
el");#e=Am();#t=[];#n;update(e){if(this.element.hidden=!e||!e.traits.health&&e.guns.length===0,!!e){e!==this.#n&&this.#o(e),M(this.#e.value,String(e.entity.get(
"health.points"))),oe(this.#e.bar,e.health),this.#e.bar.dataset.state=e.health<.35?"low":"sound";for(let{mount:n,name:o,value:i,bar:r}of this.#t){let{ammo:s,state:a,
progress:l}=Br(this.view,e.entity,n),{magazine:d,burst:c}=n.weapon,f=a==="reloading"||a==="charging";r.dataset.state==="reloading"&&a!=="reloading"&&this.sounds.
reloaded(),r.dataset.state=a,M(o,f?a:`${T(n.name)}${n.trigger==="alt_fire"?" (F)":""}`),M(i,`${Math.ceil(s/c)} / ${Math.ceil(d/c)}`),oe(r,f?l:s/d)}}}#o(e){this.#n=
e,this.#t=e.guns.map(({mount:n})=>({...Am(),mount:n})),M(this.#e.name,T(e.entity.kind.name));for(let{mount:n,value:o,bar:i}of this.#t)o.className="ammo",i.style.
setProperty("--rounds",String(Math.ceil(n.weapon.magazine/n.weapon.burst)));this.element.replaceChildren(...[this.#e,...this.#t].flatMap(({name:n,value:o,bar:i})=>[
n,o,i]))}};var ms=class{constructor({battle:e,view:n,panels:o},i,r){this.stage=i;this.vehiclePicker=new ds(e,n),this.help=new Gt(()=>Dm(e,i)),this.arsenal=new ro(e,n),this.#e=
new ao(e,n),this.#t=new ts(e,n,i.abilities),this.#n=new cs(n,r),this.#o=new is(i.orders),this.#i=new os(e,i.builder);let s=[this.#e.element,this.#t.element,this.#o.
element,this.#r],a=m("div","corner",...s,this.#n.element);Ke(e)&&o.append(this.help.element,a,this.arsenal.element,this.#i.element,this.vehiclePicker.element)}stage;vehiclePicker;help;arsenal;#e;#t;#n;#o;#i;#r=m(
"p","next panel");update(){let{own:e}=this.stage.units;this.vehiclePicker.update(!e),this.help.update(),this.#n.update(e),this.arsenal.update(e?.entity),this.#e.
update(e?.entity),this.#t.update(),this.#o.update(),this.#i.update(!this.vehiclePicker.isOpen);let{chosen:n}=this.vehiclePicker;this.#r.hidden=!e||!n||[e,...this.
stage.orders.own].some(({entity:o})=>o.kind.name===n),M(this.#r,`Next: ${T(n??"")}`)}};var Va={drawBackdrop:tm,portraitOf:co,statsPanelOf:ls,statsOf:as,modeDescriptions:{deathmatch:"The first team to the kill limit wins.",assault:"Lead a squad pas\
t the turrets to the enemy bunker.",defence:"Build turrets together, and outlast every wave.",duel:"One against one, with only what you own.",skirmish:"Two bala\
nced teams, with only what you own.",raid:"Bring supplies, find more, and reach a landing zone alive.",frontier:"One battle with no end. It keeps your place."},
open(t){let e=new Fr(t.sound),n=new es(t,e),o=new ms(t,n,e);return{bindings:nm(t,n,o),frame(i){n.update(i),n.draw(i),o.update()}}}};var p0=new Map([["tanks",Va],["goblins",kc],["cards",Kd]]),Xe=(t="")=>p0.get(t)??Va;var Rm=860,u0=170,g0=matchMedia("(prefers-reduced-motion: reduce)"),fs=class{constructor(e){this.canvas=e;this.fit()}canvas;x=0;y=0;scale=1;pixelBudget=3840*2160;zoom=1;spectatorTarget;#e=0;#t={
x:0,y:0};fit(){let e=Math.max(1,innerWidth),n=Math.max(1,innerHeight),o=Math.min(devicePixelRatio,Math.max(1,Math.sqrt(this.pixelBudget/(e*n)))),i=Math.ceil(e*o),
r=Math.ceil(n*o);(i!==this.canvas.width||r!==this.canvas.height)&&Object.assign(this.canvas,{width:i,height:r}),this.scale=Math.max(.5,Math.round(Math.sqrt(i*r)/
Rm*this.zoom*32)/32)}get bounds(){let e=this.canvas.width/this.scale/2,n=this.canvas.height/this.scale/2;return{left:this.x-e,right:this.x+e,top:this.y-n,bottom:this.
y+n}}get origin(){return{x:Math.round(this.canvas.width/2-(this.x+this.#t.x)*this.scale),y:Math.round(this.canvas.height/2-(this.y+this.#t.y)*this.scale)}}follow(e,n,o,i,r){
let{left:s,top:a}=this.bounds,l=(d,c,f)=>{let h=Math.min(f/2,this[d]-c-u0);return S(this.spectatorTarget?.[d]??e[d]+(n[d]-this[d])*o,h,f-h)};this.#n({x:l("x",s,
i.width),y:l("y",a,i.height)},r)}#n(e,n){let o=R(this,e)>Rm?1:Ae(7,n);this.x=te(this.x,e.x,o),this.y=te(this.y,e.y,o),this.#e*=1-Ae(9,n),this.#t={x:H(-1,1)*this.#e,
y:H(-1,1)*this.#e}}shake(e){g0.matches||(this.#e=S(e,this.#e,6))}isVisible(e,n=0){let{left:o,right:i,top:r,bottom:s}=this.bounds;return e.x>o-n&&e.x<i+n&&e.y>r-
n&&e.y<s+n}toMap(e){let{left:n,right:o,top:i,bottom:r}=this.bounds;return{x:te(n,o,e.x/innerWidth),y:te(i,r,e.y/innerHeight)}}applyTransform(e){let{x:n,y:o}=this.
origin;e.setTransform(this.scale,0,0,this.scale,n,o)}};var ne=new fs(y("field")),qm;function si(t=qm){if(qm=t,y("title").hidden&&y("hub").hidden)return;let e=Xe(t?.name??yd());ne.zoom=e.zoom??1,e.drawBackdrop(ne,t?.
kinds??{})}addEventListener("resize",()=>si());var Im={mouse:6,touch:24},Ka=({target:t})=>t instanceof Element?t.closest("button, a"):null,zm=t=>Ka(t)?.hasAttribute("data-repeatable")??!1;function xn(t){return t.
toggleAttribute("data-repeatable",!0),t}function Ua(t){t.preventDefault(),t.stopImmediatePropagation()}function Fm(){let t,e=!1,n=!1,o=!1,i=l=>{l.button===0&&(e=
t!==void 0&&y0(t.press,l),n=t?.onControl??!1,o=zm(l)&&(t?.onRepeatable??!1),t={press:l,onControl:Ka(l)!==null,onRepeatable:zm(l)})},r=l=>{l.button===0&&(e||=l.detail>
1,e&&!o&&n&&Ua(l))},s=l=>{e&&!o&&l.detail>0&&Ka(l)&&Ua(l)},a=l=>{l.key==="Enter"&&l.repeat&&Ua(l)};addEventListener("pointerdown",i,{capture:!0}),addEventListener(
"mousedown",r,{capture:!0}),addEventListener("click",s,{capture:!0}),addEventListener("keydown",a,{capture:!0})}function y0(t,e){return Math.hypot(e.clientX-t.clientX,
e.clientY-t.clientY)<=(e.pointerType==="touch"?Im.touch:Im.mouse)&&e.timeStamp-t.timeStamp<500}var ot=new tr,$m=qt("muted");function Ya(t){$m.value=t,ot.muted=t,M(y("mute"),t?"Sound off":"Sound on")}Ya($m.value??!1);xn(y("mute")).onclick=()=>Ya(!ot.muted);
addEventListener("keydown",t=>{!y("hud").hidden&&t.key.toLowerCase()==="m"&&!t.repeat&&Ya(!ot.muted)});for(let t of["pointerdown","keydown"])addEventListener(t,
()=>ot.unlock());var Ja=qt("link");function Qa(t){let e=new URLSearchParams(t.split("#")[1]),n=e.get("team")?.match(/^\d{1,4}$/)?.[0];return{code:e.get("join")??t.trim(),team:n?
Number(n):void 0}}function Nm(){location.hash.startsWith("#join=")&&(Ja.value=Qa(location.hash),history.replaceState(null,"",location.pathname+location.search))}
Nm();addEventListener("hashchange",Nm);function jm(t,e){let n=()=>{let o=Ja.value,{standing:i}=t;!o||!i||(Ja.value=void 0,i.code?.toLowerCase()!==o.code.toLowerCase()&&
t.request("enter",o).catch(de))};t.on("standing",n),addEventListener("hashchange",n,{signal:e})}function ps(t,e){let n=`${location.origin}${location.pathname}${location.
search}#join=${t}`,o=[hs("Into the smallest team",n)];e&&e.scene.teams>1&&o.push(hs("Into your team",`${n}&team=${e.team}`));let i=m("p","","Whoever opens a lin\
k takes a seat. The battle's code is ",m("b","",t),".");Tt("Invite to this battle",i,...o,m("div","actions",D("secondary",Ie,"Done")))}function hs(t,e){let n=ze(
{value:e,readOnly:!0,onfocus:()=>n.select()}),o=Q("secondary",async()=>{try{await navigator.clipboard.writeText(e)}catch{if(n.select(),!document.execCommand("co\
py"))throw new qe("copy the selected link yourself")}o.replaceChildren("Copied")},"Copy");return m("div","form",m("label","field",m("span","caption",t),n),o)}function Hm(t,e,n){let o=y("carried"),i=m("b","extracting"),r=e.kinds.flatMap(({traits:c})=>c.carrier??[]),s=new Set(r.flatMap(({uses:c=[]})=>c.map(({item:f})=>f))),
a=({name:c,title:f,number:h,count:p})=>{let u=(B,A)=>{let q=D("small",()=>e.controls.command(A,{item:h,count:1}),B);return q.ariaLabel=`${B} ${f}`,q.onmousedown=
Me=>Me.preventDefault(),q},w=m("li","",m("span","",f),m("b","",String(p)));return w.dataset.item=c,w.append(s.has(c)?u("Use","use_item"):m("span","")),w.append(
r.length>0?u("Drop","drop_item"):""),w},l="",d=()=>{let{carried:c}=e;if(l===JSON.stringify(c??null))return;l=JSON.stringify(c??null);let f=c?.items??[];o.hidden=
!c,o.replaceChildren(m("span","caption",c?.at_stake?"Carried, at stake":"Carried"),f.length>0?m("ul","",...f.map(a)):m("span","faint","Nothing"),i)};return d(),
t.on("carried",d,n),()=>{let c=Math.max(0,...e.view.having("carrier.extracts_at").map(h=>h.get("carrier.extracts_at"))),f=c>0?Math.ceil(e.view.secondsUntil(c)):
0;M(i,f>0?`Extracting in ${f} s`:"")}}function _m({battle:t}){return!!!t?.scene.absence?.lapse_days&&!!(t?.carried?.at_stake&&t.carried.items?.length)}function Gm(t,e){let n=()=>{let i=t.battle?.roster.get(t.battle.seat)?.at_stake??!1;y("leave").hidden=i,y("surrender").hidden=!i,y("share").hidden=!t.standing?.
code};n(),t.on("roster",n,e),t.on("standing",n,e),e.addEventListener("abort",Ie);let o=()=>_m(t)&&!t.standing?.code?" You lose all that you carry.":"";y("leave").
onclick=()=>at("Leave this battle?",`It goes on without you.${o()}`,"Leave",()=>t.leave()),y("share").onclick=()=>ps(t.standing?.code??"",t.battle),y("surrender").
onclick=()=>at("Surrender?",`It counts as a loss, and you earn nothing.${o()}`,"Surrender",()=>t.surrender())}var Wm=100,fo=class{constructor(e,n,o,i=[]){this.client=e;this.list=n;this.signal=o;this.labelled=i;o.addEventListener("abort",()=>n.replaceChildren())}client;list;signal;labelled;#e=new Map;#t=0;get lastId(){
return[...this.#e.keys()].at(-1)}receive(e){if(!(e.id&&this.#e.has(e.id))){e.id&&this.#e.set(e.id,e);for(let n of[...this.#e.keys()].slice(0,-Wm))this.#e.delete(
n);this.#o(this.#n(e))}}clear(){this.#t++,this.#e.clear(),this.list.replaceChildren()}async loadHistory(e){let n=this.#t,o=new Set(this.#e.keys()),{lines:i}=await this.
client.request("chat_history",{channel:e});if(n===this.#t){let r=[...this.#e].filter(([s])=>!o.has(s)).map(([,s])=>s);this.clear();for(let s of[...i,...r])this.
receive(s)}return[...this.#e.values()]}async send(e,n,o){let i=n.value.trim();n.value="";try{if([...i].length>Ve.chat)throw new qe(`a line may have at most ${Ve.
chat} characters`);i&&await this.client.request("say",{channel:e,text:i,player:o})}catch(r){n.value||=i,this.#o(m("li","refusal",pt(r)))}}#n({channel:e,from:n,to:o,
text:i,time:r}){let s=n.id===this.client.welcome?.player.id,a=this.labelled.includes(e)?m("span","caption",`${T(e)} `):"",l=s&&o?[m("span","faint","To "),ae(o)]:
[ae(n)],d=m("li",`${e}${s?" own":""}`,a,...l," ",m("bdi","",i));return Object.assign(d,{title:r?zt(r):""})}#o(e){if(this.signal.aborted)return;let{list:n}=this,
o=n.scrollHeight-n.scrollTop-n.clientHeight<30;n.append(e),n.childElementCount>Wm&&n.firstElementChild?.remove(),o&&(n.scrollTop=n.scrollHeight)}};var Xa="Tab: to others";function us(t,e,n){let o=Object.assign(m("label","caption",e),{id:"battle-channel",htmlFor:"battle-line"});return{channel:t,label:o,box:ze(
{id:"battle-line",className:"",placeholder:n,autocomplete:"off"})}}function Vm(t,e){let n=new fo(t,y("battle-lines"),e,["team","party","clan","whisper"]),o=y("b\
attle-say"),i=us("battle","All","Tab: to your team"),r=us("team","Team",Xa),s=us("party","Party",Xa),a=us("clan","Clan",Xa),l=Object.assign(m("button",""),{hidden:!0}),
d=i,c=u=>{d=u,o.replaceChildren(d.label,d.box,l),o.hidden=!1,d.box.focus()},f=()=>{d.box.blur(),o.hidden=!0,o.replaceChildren()};e.addEventListener("abort",f);let h=u=>{
u.channel!=="lobby"&&n.receive(u)};t.on("chat",h,e);let p=u=>{!u.code.endsWith("Enter")||u.repeat||(u.preventDefault(),c(u.shiftKey?r:i))};addEventListener("key\
down",p,{signal:e}),addEventListener("mousedown",f,{signal:e}),o.onmousedown=u=>u.stopPropagation(),o.onkeydown=u=>{if(u.stopPropagation(),u.key==="Escape"&&f(),
u.key!=="Tab")return;u.preventDefault();let w=[i,r,...t.party?.id?[s]:[],...t.profile?.clan_tag?[a]:[]];c(w[w.indexOf(d)+1]??i)},o.onsubmit=u=>{u.preventDefault(),
n.send(d.channel,d.box),f()}}function mt(t,e,...n){M(y("problem"),t),M(y("problem-detail"),e),y("remedies").replaceChildren(...n.map(([o,i],r)=>D(r?"secondary":"primary",()=>i(),o))),Pe("pr\
oblem")}function Um(t,e,n){let{code:o,reason:i,refusal:r}=t;if(o===tt.wrongProtocol)mt("This page is out of date","The server runs another version.",["Reload",()=>location.
reload()]);else if(o===tt.replaced)mt("Playing elsewhere","Another window or device took over this player.",["Play here",e],["Play as somebody else",n]);else if(o===
tt.banned){let s=ma(r?.message??i,r?.retry_after);mt("This account is banned",s,["Try again",e],["Use another account",n])}else if(o===tt.kicked)mt("Removed by \
an operator",i,["Come back",e]);else if(r){let s=r.code==="unavailable"?"The server is busy":"Not signed in";mt(s,zn(r),["Try again",e])}else mt("Connection los\
t",hn(t),["Reconnect",e])}var Lt="balance",Km=(t,e)=>t&&Object.hasOwn(t,e)?t[e]:void 0,ai=(t,e)=>Km(t,e)??0,Ee=(t,e)=>{let n=Km(t,e);return n&&n!==e?n:T(e)};function on({currencies:t,items:e,
counted_items:n,bundles:o,loot:i}){let r=[t,e,n,o,i].flatMap(s=>s??[]);return Object.fromEntries(r.map(({name:s,title:a})=>[s,a]))}function Bt(t,e,n){return!e||
e===Lt?le(t):m("span","quantity",`${t.toLocaleString("en")} ${Ee(n,e)}`)}var Ym=t=>t.flatMap((e,n)=>n>0?[", ",e]:[e]),li=(t,e)=>Ym(Object.entries(t??{}).map(([n,
o])=>Bt(o,n,e)));function di(t,e){let n=Object.entries(t).map(([o,i])=>m("span",i<0?"loss":"gain",`${zi(i)} ${Ee(e,o)}`));return Ym(n)}function rn(t,e,n){let o=li(
e,n);return o.length>0?[t,...o]:[]}var gs=t=>new URL(t,location.href).href.replace(/^http/,"ws");var Za=[25,50,100,200,400,800],Jm=5,b0=250,w0="Drag or WASD: look round \xB7 Click a unit: follow \xB7 Wheel: zoom \xB7 Tab: scores";function el(t,e,n){return Object.
assign(document.createElement(t),{id:e,ariaLabel:n})}var ys=class{constructor(e,n,o,i){this.viewer=e;this.spectatorCamera=n;let{leave:r,linkTo:s}=o,a=D("small r\
eplay",()=>this.#P(s?.(e.showing?.battle??"")??""),"Share");a.hidden=!s,this.#o.append(...Za.map(l=>new Option(`${l/100}\xD7`,String(l)))),this.#a=m("div","pane\
l",m("div","replay",this.#e,this.#n,this.#t,this.#o),m("div","",m("b","live","Live"),this.#i,this.#r,a,m("small","",w0))),this.#a.id="watch-bar",y("hud").append(
this.#a,this.#s);for(let l of["share","surrender"])y(l).hidden=!0;Object.assign(y("leave"),{hidden:!r,onclick:r??null}),this.#h(i),e.on("showing",l=>this.#x(l)),
e.on("roster",()=>this.#k()),e.on("refused",()=>{this.#l=void 0}),e.on("paused",({paused:l,message:d=""})=>this.#w(l&&"Paused",Ue(d))),e.on("ended",l=>this.#C(l,
D("primary",o.replay,"Watch the replay"))),i.addEventListener("abort",()=>{clearTimeout(this.#d),Ie(),this.#a.remove(),this.#s.remove(),delete y("hud").dataset.
watching})}viewer;spectatorCamera;#e=Object.assign(xn(D("",()=>this.#y())),{id:"watch-toggle"});#t=Object.assign(m("span",""),{id:"watch-time"});#n=Object.assign(
el("input","watch-seek","Time"),{type:"range"});#o=el("select","watch-speed","Speed");#i=el("select","watch-side","Watch as");#r=Object.assign(xn(D("small",()=>this.
spectatorCamera.followNext())),{id:"watch-follow",title:"Follow the next player (N)"});#s=Object.assign(m("div","panel"),{id:"watch-verdict",hidden:!0});#a;#l;#d;#m=!1;#f=!1;#c="";get wantsScoreboard(){
return this.#f||this.#s.classList.contains("final")}update(e){let{showing:n,battle:o}=this.viewer;if(!n||!o)return;let i=this.#l??(e||n.tick),r=(a=0)=>rt(Math.floor(
(a-(n.first??0))*o.scene.tick_ms/1e3));this.#m||(this.#n.valueAsNumber=i),M(this.#t,`${r(i)} / ${r(n.last)}`);let{followed:s}=this.spectatorCamera;M(this.#r,s?`\
Following ${s}`:"Free camera")}#h(e){let{viewer:n}=this;this.#n.oninput=()=>this.#v(this.#n.valueAsNumber),this.#n.onpointerdown=()=>{this.#m=!0},this.#n.onlostpointercapture=
()=>{this.#m=!1},this.#o.onchange=()=>n.cue({speed:Number(this.#o.value)}),this.#i.onchange=()=>n.cue(JSON.parse(this.#i.value));for(let i of["change","pointeru\
p"])this.#a.addEventListener(i,({target:r})=>{r instanceof HTMLElement&&(i==="change"||r.tagName!=="SELECT")&&r.blur()});addEventListener("keydown",i=>this.#p(i),
{signal:e});let o=()=>{this.#f=!1};for(let i of["keyup","blur"])addEventListener(i,o,{signal:e})}#p(e){let o={Space:()=>{e.repeat||this.#y()},ArrowLeft:()=>this.#b(
-Jm),ArrowRight:()=>this.#b(Jm),ArrowUp:()=>{e.repeat||this.#g(1)},ArrowDown:()=>{e.repeat||this.#g(-1)},KeyN:()=>this.spectatorCamera.followNext(),Tab:()=>{this.#f=
!0}}[e.code];!o||e.target!==document.body||e.ctrlKey||e.metaKey||e.altKey||(e.preventDefault(),o())}get#u(){return this.viewer.showing?.live?void 0:this.viewer.
showing}#y(){let e=this.#u;e&&this.viewer.cue({paused:!e.paused,...e.tick===e.last&&{tick:e.first}})}#g(e){let n=this.#u&&Za[Za.indexOf(this.#u.speed)+e];n&&this.
viewer.cue({speed:n})}#b(e){let n=this.viewer.battle?.scene.tick_ms;!this.#u||!n||(this.#n.valueAsNumber+=Math.round(e*1e3/n),this.#v(this.#n.valueAsNumber))}#v(e){
this.#l=e,!this.#d&&(this.viewer.cue({tick:e}),this.#d=setTimeout(()=>{this.#d=void 0,this.#l!==void 0&&this.#l!==e&&this.#v(this.#l)},b0))}#x(e){let{live:n,first:o,
last:i,tick:r,paused:s,speed:a,seat:l,ending:d}=e;r===this.#l&&(this.#l=void 0),y("hud").dataset.watching=`${n?"live":"replay"} ${l<0?"team":"seat"}`,Object.assign(
this.#n,{min:o??0,max:i??0});let c=s?"Play":"Pause";this.#e.dataset.does=c,this.#e.title=c,this.#e.ariaLabel=c,this.#o.value=String(a),this.#k(),d&&r===i?this.#C(
d):n||this.#w(!1)}#k(){let{showing:e,battle:n}=this.viewer;if(!e||!n)return;let o=[...e.teams.map(i=>[Qm(n,i),JSON.stringify({team:i})]),...(e.seats??[]).map(i=>[
`Seat of ${ke(n,i)}`,JSON.stringify({seat:i})])];o.join()!==this.#c&&this.#i.replaceChildren(...o.map(([i,r])=>new Option(i,r))),this.#c=o.join(),this.#i.value=
JSON.stringify(e.seat<0?{team:e.team}:{seat:e.seat}),this.#i.disabled=o.length<2}#C({result:e,message:n=""},...o){let{battle:i}=this.viewer,r=i&&e&&e.winner>=0&&
`${Qm(i,e.winner)} won`,s=n?Ue(n):e?.explanation??"";this.#w(r||(e?"Draw":"Battle stopped"),s,...o),this.#s.classList.add("final")}#w(e,...n){this.#s.hidden=!e,
this.#s.classList.remove("final"),this.#s.replaceChildren(m("b","",e||""),...n)}#P(e){Tt("Share this replay",m("p","","Whoever opens the link and signs in can w\
atch it, as any side."),hs("Link",e),m("div","actions",D("secondary",Ie,"Done")))}};function Qm(t,e){if(e===-1)return"All-seeing";if(e>=t.scene.teams)return"The\
 attackers";if(dt(t.scene))return ke(t,e);let[n,...o]=[...t.roster.values()].filter(({seat:r})=>t.teamOf(r)===e);if(!n)return`Team ${e+1}`;let i=o.length>0?` +${o.
length}`:"";return`Team ${e+1} (${n.name}${i})`}var ci=.1,v0=1;function bs(t,e,n){Object.assign(window,{foglinePicture:t});let o=performance.now();function i(r){if(e.aborted)return;requestAnimationFrame(i);let s=(r-
o)/1e3;o=r,n(s>v0?s:S(s,0,ci),r)}Pe("battle"),requestAnimationFrame(i)}var ws=["kills","deaths","damage"],Xm="record.";function ho(t){let e=[],n=[];for(let o of t.entities.values()){o.has("score.points")&&(e[o.team]=o.get("score.po\
ints"));let i=[...o.kind.slots.keys()].filter(r=>r.startsWith(Xm));i.length!==0&&(n[o.seat]=Object.fromEntries(i.map(r=>[r.slice(Xm.length),o.get(r)])))}return{
scores:e,seats:n}}var mi=(t,e)=>1+(t??[]).filter(n=>n>(t?.[e]??0)).length,tl=(t,e,n)=>m("tr",e,...n.map(o=>m(t,"",o)));function vs(t,{scores:e,seats:n,titles:o=[]}){
let i=k0(n),r=(f,h="")=>n?.[f]?.[h]??0,s=t.scene.parameters?.bots!=="off"&&!t.scene.absence?.lapse_days,a=Array.from({length:t.scene.seats},(f,h)=>h).filter(f=>s||
t.roster.has(f)||r(f,"deaths")>0).sort((f,h)=>r(h,i[0])-r(f,i[0])),l=f=>{let h=t.roster.get(f),p=ke(t,f);return h?.forfeited||r(f,"forfeited")?`${p} (gave up)`:
h?.away?`${p} (away)`:p},d=[...i.map(T),...o.length>0?["Titles"]:[]],c=(f,...h)=>{let p=o.filter(A=>A.seat===f).map(({title:A,description:q})=>Object.assign(m("\
span","tag",A),{title:q??""})),u=i.map(A=>String(r(f,A))),w=t.roster.has(f)?"":"bot",B=f===t.seat?"own":w;return tl("td",B,[...h,...u,...o.length>0?[m("div","ti\
tles",...p)]:[]])};if(dt(t.scene)){let f=p=>e?.[p]??0,h=a.sort((p,u)=>f(u)-f(p)).map(p=>{let u=st(m("b","place",String(mi(e,p))),jn(t,p));return c(p,m("span","",
u,l(p)),m("b","",String(f(p))))});return[m("table","everyone",tl("th","",["Player","Score",...d]),...h)]}return pn(t).map(f=>{let h=a.filter(w=>t.teamOf(w)===f).
map(w=>c(w,l(w))),p=m("caption","",ct(t,f),m("b","",String(e?.[f]??0))),u=m("table","",p,tl("th","",["Player",...d]),...h);return st(u,ve(t,f))})}function k0(t){
let e=new Set(t?.flatMap(o=>Object.keys(o??{})));e.delete("forfeited");let n=o=>ws.includes(o)?ws.indexOf(o):ws.length;return[...e].filter(o=>ws.includes(o)||t?.
some(i=>i?.[o])).sort((o,i)=>n(o)-n(i))}function Zm(t,{titles:e=[]}){return e.filter(({seat:n})=>n===t.seat).map(({title:n,description:o=""})=>m("div","panel",m(
"b","",n),o))}var C0=12,ks=class{constructor(e,n,o){this.battle=e;this.view=n;this.sound=o;n.on("tick",()=>{n.cut&&(this.#n=void 0,this.#o=[],this.#i=0)});let i=Array.from({length:e.
scene.unseated_teams??0},(l,d)=>e.scene.teams+d),r=dt(e.scene)?pn(e).slice(0,2):[...pn(e),...i];this.#e=r.map(l=>({team:l,name:m("span","caption",ct(e,l)),value:m(
"b",""),bar:m("div","bar")}));let[s="",...a]=this.#e.map(({team:l,name:d,value:c,bar:f})=>st(m("div","score",d,c,f),ve(e,l)));y("scores").replaceChildren(s,y("c\
lock"),...a)}battle;view;sound;#e;#t="";#n;#o=[];#i=0;#r=Number.NEGATIVE_INFINITY;update(){let{view:e}=this,[n]=e.having("match.ends_at"),[o]=e.having("waves.wa\
ve"),i=n?.get("match.ends_at"),r=n?.get("match.score_limit");M(y("time"),i?rt(e.secondsUntil(i)):"\u221E"),dt(this.battle.scene)&&this.#a();for(let{team:d,name:c,
value:f,bar:h}of this.#e){let u=e.having("score.points").find(A=>A.team===d)?.get("score.points")??0,w=this.#l(d),B=d>=this.battle.scene.teams;h.parentElement?.
toggleAttribute("hidden",B&&!o),o&&B?(M(c,"Wave"),M(f,`${o.get("waves.wave")} / ${o.get("waves.total")}`),oe(h,o.get("waves.wave")/o.get("waves.total",1))):w!==
void 0?(M(c,`${this.#s(d)} base`),M(f,`${Math.ceil(w*100)}%`),oe(h,w)):(M(f,String(u)),oe(h,r?u/r:0))}let s=this.#l(this.battle.team),a="";o?a="Hold the base":s!==
void 0?a="Destroy their base":r&&(a=`First to ${r}`),a&&a!==this.#t&&He(a),this.#t=a;let l=a;o?l=this.#m(o):s!==void 0&&(l=this.#d()),M(y("goal"),l),this.#f(),this.#c(
s??0)}#s(e){return we(this.battle)?ct(this.battle,e):e===this.battle.team?"Our":"Their"}#a(){let{battle:e}=this,{scores:n}=ho(this.view),o=pn(e).sort((r,s)=>(n?.[s]??
0)-(n?.[r]??0)),i=we(e)?o:[e.team,...o.filter(r=>r!==e.team)];for(let[r,s]of this.#e.entries())s.team=i[r]??s.team,M(s.name,`${Fi(mi(n,s.team))} \xB7 ${ct(e,s.team)}`),
s.name.parentElement&&st(s.name.parentElement,ve(e,s.team))}#l(e){let n=this.view.having("garrison.fallen").find(r=>r.team===e),o=n?.kind.traits.garrison?.base??
"";if(!n||!this.battle.catalog[o]?.health)return;if(n.get("garrison.fallen"))return 0;let i=this.view.having("health.points").find(r=>r.team===e&&r.kind.name===
o);return i?$e(i):1}#d(){let e=this.view.having("score.points"),n=pn(this.battle).map(i=>e.find(r=>r.team===i)?.get("score.points")),o=new Set(n).size===1&&Xe(this.
battle.scene.game).tieBreak;return o?`${n.join(" : ")} \xB7 ${o}`:`Points ${n.join(" : ")}`}#m(e){let n=e.get("waves.wave"),o=e.get("waves.alive"),i=e.get("wave\
s.next_at");return n>(this.#n??n)&&(He(n===e.get("waves.total")?"The last wave":`Wave ${n}`),this.sound.chime(392,311,262)),this.#n=n,o||!i?`${o} attacking`:`Ne\
xt wave in ${rt(this.view.secondsUntil(i))}`}#f(){let e=Vr(this.battle,this.view),n=e.map(({holder:o})=>o);if(!(n.join()===this.#o.join()&&y("outposts").childElementCount===
n.length)){for(let[o,i]of this.#o.entries()){if(we(this.battle)||i===n[o]||![i,n[o]].includes(this.battle.team))continue;let r=i!==this.battle.team;He(r?"Outpos\
t taken":"Outpost lost"),this.sound.chime(...r?[440,660]:[440,330])}this.#o=n,y("outposts").replaceChildren(...e.map(({color:o})=>st(m("i",""),o)))}}#c(e){e<this.#i&&
-this.view.secondsUntil(this.#r)>C0&&(this.#r=this.view.tick,He("Our base is under attack"),this.sound.chime(622,440,622,440)),this.#i=e}};var M0=5,x0=7e3,po=class{constructor(e,n,o){this.battle=e;this.view=n;this.sound=o;this.#e=new ks(e,n,o),y("feed").replaceChildren(),M(y("fate"),"Get ready"),n.
on("event",i=>this.#o(i))}battle;view;sound;#e;#t="";update(e,n){let{view:o}=this;M(y("ping"),e===void 0?"":`${e} ms`),this.#e.update(),this.#n(n);let i=o.having(
"controls.driven").some(s=>s.get("controls.driven")),r=o.having("spawner.respawn_at")[0]?.get("spawner.respawn_at");y("respawn").toggleAttribute("hidden",i||!r),
M(y("countdown"),`Back in ${Math.max(1,Math.ceil(o.secondsUntil(r??0)))}`)}#n(e){if(y("scoreboard").toggleAttribute("hidden",!e),!e)return;let n=ho(this.view),o=JSON.
stringify([n,...this.battle.roster]);o!==this.#t&&y("scoreboard").replaceChildren(...vs(this.battle,n)),this.#t=o}#o({name:e,values:{killer:n=-1,victim:o=-1,reason:i=0,
amount:r=0}}){(e==="hurt"||e==="killed")&&Xe(this.battle.scene.game).hasExpendableUnits||(e==="hurt"&&y("wound").animate({opacity:[Math.min(1,.3+r/120),0]},450),
e==="killed"&&o>=0&&this.#i(n,o),!(e!=="place_refused"&&e!=="order_refused")&&(He((e==="place_refused"?fm:pm)[i]??"Refused"),this.sound.buzz()))}#i(e,n){let{battle:o}=this,
i=e<0||e===n,r=c=>st(m("b","",ke(o,c)),jn(o,c)),{killVerb:s="destroyed"}=Xe(o.scene.game),a=i?[r(n),` was ${s}`]:[r(e),` ${s} `,r(n)],l=m("li",e===o.seat||n===o.
seat?"own":"",...a),d=y("feed");d.append(l),d.childElementCount>M0&&d.firstElementChild?.remove(),setTimeout(()=>l.remove(),x0),n===o.seat?M(y("fate"),T(s)+(i?"":
` by ${ke(o,e)}`)):e===o.seat&&(He(`${ke(o,n)} ${s}`),this.sound.chime(523,659,784))}};function ef(t,e,n,o,i){let r=t.playback(e),s=y("panels");s.replaceChildren();let a=new Qn({battle:e},ne,y("minimap"),AbortSignal.abort()),l=Xe(e.scene.game),d=()=>{
ne.zoom=(l.zoom??1)*n.zoom};d();let c=l.open({battle:e,view:r,camera:ne,sound:ot,input:a,panels:s}),f=new po(e,r,ot);n.attach(e,r),bs(r,i,h=>{let p=t.showing?.paused?
1:(t.showing?.speed??100)/100;d(),ne.fit(),ot.listener=ne,r.advance(),n.update(),c.frame(Math.min(h*p,Math.max(h,ci))),f.update(void 0,o.wantsScoreboard),o.update(
r.frame.tick)})}var nf={KeyW:{x:0,y:-1},KeyA:{x:-1,y:0},KeyS:{x:0,y:1},KeyD:{x:1,y:0}},P0=110,T0=40,S0=4,nl=[.5,.7,1,1.4],O0=150,Cs=class{zoom=1;#e;#t;#n;#o;#i=new Set;#r;#s=0;constructor(e){
let n=Hi(e);n("keydown",({code:o,ctrlKey:i,metaKey:r,altKey:s})=>{o in nf&&!i&&!r&&!s&&this.#i.add(o)}),n("keyup",({code:o})=>this.#i.delete(o)),n("blur",()=>this.#i.
clear()),n("pointerdown",o=>this.#f(o)),n("pointermove",o=>this.#c(o)),n("pointerup",o=>this.#h(o)),n("wheel",({deltaY:o,target:i})=>{i===ne.canvas&&this.#p(-Math.
sign(o))}),e.addEventListener("abort",()=>{ne.spectatorTarget=void 0})}get followed(){let e=this.#n??-2;return this.#e&&e>=0?ke(this.#e,e):this.#o&&T(this.#o.kind.
name)}attach(e,n){let o=this.#e;(e.team!==o?.team||e.seat!==o.seat)&&(this.#n=void 0,ne.spectatorTarget=void 0),this.#e=e,this.#t=n,this.#o=void 0}update(){let e=[
...this.#i].flatMap(n=>nf[n]??[]);if(e.length>0){let n=o=>ne[o]+e.reduce((i,r)=>i+r[o]*P0,0);this.#m({x:n("x"),y:n("y")})}if(this.#n??=this.#d(),!this.#o||this.#t?.
entities.get(this.#o.id)!==this.#o){let n=this.#a.filter(({seat:o})=>o>=0&&o===this.#n);this.#o=n.find(o=>o.get("controls.driven"))??n.find(o=>o.kind.traits.controls)??
n[0]}this.#o&&(ne.spectatorTarget=Ye(this.#o))}followNext(){let e=this.#l;this.#n=e.find(n=>n>(this.#n??-2))??e[0],this.#o=void 0}get#a(){return this.#t?.having(
"body.x").filter(e=>!e.remembered)??[]}get#l(){return this.#a.flatMap(({seat:e})=>e<0?[]:e).sort((e,n)=>e-n)}#d(){let e=this.#e;if(!e)return;let n=({seat:i,team:r})=>Ke(
e)?i===e.seat:i>=0&&(we(e)||r===e.team),o=this.#a.filter(i=>i.kind.traits.controls&&n(i)).map(({seat:i})=>i);return o.find(i=>e.roster.has(i))??o[0]}#m(e){this.#n=
-2,this.#o=void 0,ne.spectatorTarget=e}#f({target:e,offsetX:n,offsetY:o,clientX:i,clientY:r}){let s=y("minimap"),a=this.#e?.terrain;e===ne.canvas&&(this.#r={from:{
x:i,y:r},moved:!1}),!(e!==s||!a)&&this.#m({x:n/s.clientWidth*a.width,y:o/s.clientHeight*a.height})}#c({clientX:e,clientY:n}){let o=this.#r;if(!o||!o.moved&&R(o.
from,{x:e,y:n})<S0)return;let i=ne.toMap(o.from),r=ne.toMap({x:e,y:n});ne.x+=i.x-r.x,ne.y+=i.y-r.y,this.#m({x:ne.x,y:ne.y}),this.#r={from:{x:e,y:n},moved:!0}}#h({
clientX:e,clientY:n}){let o=this.#r?.moved===!1;if(this.#r=void 0,!o)return;let i=s=>R(Ye(s),ne.toMap({x:e,y:n})),[r]=this.#a.sort((s,a)=>i(s)-i(a));r&&i(r)<T0&&
(this.#n=r.seat,this.#o=r)}#p(e){performance.now()-this.#s<O0||(this.#s=performance.now(),this.zoom=nl[S(nl.indexOf(this.zoom)+e,0,nl.length-1)]??1)}};var E0=4,D0=500;function ol(t,e){let n=new AbortController,o=0;e.addEventListener("abort",()=>n.abort());function i(l,d){n.abort();let c=t.leave?[["Back",t.leave]]:
[];mt("Cannot watch",l,...c,["Try again",()=>s(d)])}function r(l,d){let{refusal:c,code:f}=l;c||f!==1001&&f!==1006||o===E0?i(hn(l),d):(setTimeout(()=>s(d),D0*2**
o),o++)}async function s(l){if(e.aborted)return;n.abort(),n=new AbortController;let{signal:d}=n;Pe("opening");try{let c=await t.ticket();d.aborted||a(c,l,d)}catch(c){
if(!(c instanceof Re))throw c;d.aborted||i(pt(c),l)}}function a(l,d,c){let f=new Do({url:gs("watch"),ticket:l,cue:d});Object.assign(window,{viewer:f});let h=new Cs(
c),p=new ys(f,h,{...t,replay:()=>s({})},c),u=new AbortController;c.addEventListener("abort",()=>{f.close(),u.abort()}),f.on("battle",w=>{o=0,u.abort(),u=new AbortController,
ef(f,w,h,p,u.signal)}),f.on("refused",w=>de(new Re(w))),f.on("closed",w=>r(w,L0(f)??d))}s({})}function L0({showing:t,battle:e}){if(!t)return;let{live:n,team:o,seat:i,
speed:r,paused:s}=t;return n?{team:o}:{team:o,seat:i,speed:r,paused:s,tick:e?.view.frame.tick||t.tick}}var il=qt("watch"),rl=(t,e)=>`#${t}=${encodeURIComponent(e)}`,xs=t=>new URLSearchParams(location.hash.slice(1)).get(t),Ps=(t,e)=>Object.assign(m("a","watch","Wa\
tch"),{href:rl(t,e)});function of(t){location.hash=rl("replay",t)}function rf(){let t=["replay","friend"].find(xs);return t?(il.value={way:t,id:xs(t)??""},history.
replaceState(null,"",location.pathname+location.search),!0):!1}var Ms=xs("ticket"),sf=new EventTarget;rf();addEventListener("hashchange",()=>{if(xs("ticket")!==
Ms){location.reload();return}rf()&&sf.dispatchEvent(new Event("link"))});function af(){return Ms&&ol({ticket:async()=>Ms},new AbortController().signal),!!Ms}function lf(t,e,n){
let o,i=()=>{o?.abort(),o=void 0,il.value=void 0},r=()=>{let s=il.value;if(!s||!t.standing)return;if(t.standing.state==="in_battle"){i(),he("Leave your battle b\
efore you watch another.");return}let a=s.way==="friend"?{player:s.id}:{battle:s.id},l=async()=>{let{ticket:c,battle:f}=await t.request("watch",a);return a={battle:f},
c},d=()=>{i(),e()};o?.abort(),o=new AbortController,ol({ticket:l,leave:d,linkTo:c=>new URL(rl("replay",c),location.href).href},o.signal)};t.on("standing",()=>{o||
r()}),t.on("battle",i),sf.addEventListener("link",r,{signal:n}),n.addEventListener("abort",()=>{o&&i()})}var Pn=(t,e,n)=>m("div","",m("span","caption",t),m("b","",e),m("span","faint",n)),go=t=>m("span",t<0?"loss":"gain",zi(t));function df(t,e={}){if(t.unpaid==="pri\
vate")return[uo(mf)];let{amount:n,earnings:o=[],balance:i,quest:r,item:s}=t,a=o.map(d=>`${T(d.for)} ${d.amount}`).join(" \xB7 "),l=[Pn("Earned",le(n),a),Pn("Bal\
ance",le(i),"")];for(let[d,c]of Object.entries({...t.currencies,...t.items}))l.push(Pn(Ee(e.goods,d),go(c),""));if(t.brought||t.kept){let d=c=>B0(c,e.goods);l.push(
Pn("Brought home",d(t.kept),`You took in: ${d(t.brought).toLowerCase()}`))}return t.rated&&l.push(Pn("New rating",String(t.rating),go(t.rating_change??0))),r&&l.
push(Pn("Quest",t.completed?"Completed":"Not completed",e.quest??"")),s&&l.push(Pn("Prize",Ee(e.goods,s),"")),t.unpaid&&l.push(uo(A0(t))),t.spared&&l.push(uo("A\
 server fault kept your side from playing, so this costs you no rating.")),l}function B0(t,e){return Object.entries(t??{}).map(([o,i])=>`${Ee(e,o)} \xD7 ${i}`).
join(" \xB7 ")||"Nothing"}var cf="Giving up earns nothing.",mf="A private battle pays nothing and changes no rating.",uo=t=>m("p","unpaid",t);function A0({unpaid:t,
seconds:e,least_seconds:n=0}){let o=qo(n),i=qo(Math.min(e,n-1));return{forfeit:cf,left:"You left before the end, which earns nothing and costs nothing.",no_opponent:"\
With bots off, a battle pays only if another person plays against you.",short_battle:`This battle was too short to pay. It must last at least ${o}.`,short_stay:`\
You played for ${i}, and it takes at least ${o} to be paid.`,idle:"You pressed no key and gave no order, so this battle pays nothing.",no_reward:"This mode pays\
 nothing for this outcome.",inventory_full:"You had no room for some of the items that you earned.",wallet_full:"Your wallet is full, so it could not take all t\
hat you earned."}[t??""]??"This battle pays nothing."}function ff({reason:t,result:e},n=!1){return n?[uo(mf)]:t==="forfeited"?[uo(cf)]:e||t==="settled"?[]:[uo("\
A battle that is stopped pays nothing and changes no rating.")]}function hf(t,e,{standing:n,reward:o,titles:i,isPrivate:r}){let{result:s,reason:a,message:l}=e,d=q0(t,e,o);M(y("verdict"),d),y("verdict").dataset.verdict=d;let f=s?
z0(t,s):a==="settled"?"The battle goes on without you":"";M(y("verdict-detail"),l?Ue(l):f),M(y("verdict-explanation"),s?.explanation??""),y("verdict-explanation").
hidden=!s?.explanation,y("replay").hidden=a!=="finished"&&a!=="stopped",y("replay").onclick=()=>of(t.id),y("honours").replaceChildren(...s?Zm(t,s):[]);let h=s??
n;y("results").replaceChildren(...h?vs(t,h):[]),y("results").hidden=!h,y("reward").replaceChildren(...o?df(o,i):ff(e,r)),Pe("result")}var R0={win:"Victory",draw:"\
Draw",loss:"Defeat"};function q0(t,{result:e,reason:n},o){return o?.outcome==="late"?"Battle over":n==="settled"?R0[o?.outcome??""]??"Out of the battle":e?I0(t,
e):n==="forfeited"?"Surrendered":"Battle stopped"}function I0(t,{winner:e,tied:n,scores:o}){if(we(t))return e<0?"Draw":"Battle over";if(e===t.team)return"Victor\
y";if(e<0&&(n?.includes(t.team)??!0))return"Draw";let i=mi(o,t.team);return dt(t.scene)&&i>1?`${Fi(i)} place`:"Defeat"}function z0(t,{winner:e,tied:n}){if(n)return`${new Intl.
ListFormat("en").format(n.map(i=>ct(t,i)))} tie for first`;if(e<0)return"";let o=ct(t,e);return dt(t.scene)?`${o} wins`:`${o} ${e<t.scene.teams?"hold":"take"} t\
he field`}var pf=new G("last-battle"),uf=()=>!y("verdict").closest("[data-screen]")?.hidden,Ts=class{constructor(e,n){this.client=e;e.on("battle",i=>this.#n(i)),e.on("ros\
ter",i=>this.#n(i)),e.on("standing",()=>{e.battle&&this.#n(e.battle)}),e.on("reward",i=>this.#o(i));let o=()=>{this.#e?.ended&&!uf()&&this.#t(void 0)};addEventListener(
"pagehide",o,{signal:n})}client;#e=pf.value;show(e,n){let o=this.#e;return o?.id!==e.battle||o.player!==this.client.welcome?.player.id?!1:(this.#t({...o,ended:e,
standing:n?ho(n.view):o.standing}),this.#a(),(e.result||e.reason==="settled")&&!o.reward&&!o.isPrivate&&this.#s(o),o.reward&&!o.titles&&this.#r(o.reward),!0)}resume(){
return this.#e?.ended!==void 0&&this.show(this.#e.ended)}#t(e){this.#e=e,pf.value=e}#n({id:e,seat:n,team:o,scene:i,roster:r}){let{game:s,mode:a,teams:l,seats:d,
parameters:c,absence:f}=i,h=this.#e?.id===e?this.#e:void 0;this.#t({id:e,seat:n,team:o,scene:{game:s,mode:a,teams:l,seats:d,parameters:c,absence:f},player:this.
client.welcome?.player.id,occupants:r.size>0?[...r.values()]:h?.occupants??[],isPrivate:h?.isPrivate||!!this.client.standing?.code,reward:h?.reward})}#o(e){this.#i(
e.battle,{reward:e}),this.#e?.ended&&this.#r(e)}#i(e,n){this.#e?.id===e&&(this.#t({...this.#e,...n}),uf()&&this.#a())}#r({battle:e,game:n,quest:o,currencies:i,items:r,
brought:s,kept:a}){!o&&!i&&!r&&!s&&!a||this.client.request("catalog",{game:n}).then(l=>{let d={quest:l.quests?.find(({name:c})=>c===o)?.title,goods:on(l)};this.#i(
e,{titles:d})},()=>{})}#s({id:e,scene:n}){this.client.request("history",{game:n.game}).then(({battles:o})=>{let i=o?.find(({battle:r})=>r===e);i&&this.#o(i)},()=>{})}#a(){
let e=this.#e;if(!e?.ended)return;let n=e.occupants.map(i=>i.seat===e.seat?{...i,away:!1}:i),o=new Map(n.map(i=>[i.seat,i]));hf({...e,roster:o,teamOf:i=>Po(i,e.
scene.teams)},e.ended,e)}};var yo=new G("wish"),fi=new G("awaits-seat");async function sn(t,e){yo.value=e,e.way==="queue"?await t.request("queue",{game:e.game,mode:e.mode}):e.way==="attem\
pt"?await t.request("attempt",{game:e.game,quest:e.quest}):(fi.value=!0,Pe("joining"),t.play(e.game,e.mode,e))}var F0=.026;function gf(t,e,n,o,i,r){let s=new cn(e.view),a=y("panels");a.replaceChildren();let l=Xe(e.scene.game);o.zoom=l.zoom??1;let d=l.open({battle:e,view:s,
camera:o,sound:i,input:n,panels:a}),c=new po(e,s,i),f=Hm(t,e,r);n.bindings=d.bindings;let h=0;bs(s,r,(p,u)=>{h=te(h,Math.min(p,ci),.02),h>F0&&(o.pixelBudget=o.canvas.
width*o.canvas.height/2,h=0),o.fit(),s.advance(u),d.frame(p);let{left:w,right:B,top:A,bottom:q}=o.bounds;e.controls.look(o.x,o.y,B-w,q-A),n.aim(),f(),c.update(t.
ping,n.held.includes("scoreboard"))})}var Ss=new G("battle"),yf=()=>Ss.value,Os=class{constructor(e,n,o){this.client=e;this.showHub=n;this.#n=new Ts(e,o),e.on("battle",i=>this.#i(i)),e.on("ended",i=>this.#s(
i)),e.on("refused",i=>this.#a(i)),e.on("standing",({other:i,code:r})=>{(i||r)&&(yo.value=void 0)}),o.addEventListener("abort",()=>this.#r()),y("change").onclick=
n,y("again").onclick=()=>this.#o()}client;showHub;#e;#t;#n;begin(){if(Ss.value=void 0,y("again").hidden=!yo.value,fi.value){this.#o();return}this.#n.resume()||this.
showHub()}#o(){let e=yo.value;e?.way!=="play"&&this.showHub(),e&&sn(this.client,e).catch(de)}#i(e){let{client:n}=this,o=this.#t?.battle;if(o&&(o.id!==e.id||o.team!==
e.team)&&this.#r(),Ss.value=e.id,fi.value=void 0,!this.#e){let i=new AbortController;this.#e={input:new Qn(n,ne,y("minimap"),i.signal),stop:i},Vm(n,i.signal),Gm(
n,i.signal)}this.#t?.stop.abort(),this.#t={battle:e,stop:new AbortController},gf(n,e,this.#e.input,ne,ot,this.#t.stop.signal)}#r(){let e=this.#t?.battle;return this.#t?.
stop.abort(),this.#e?.stop.abort(),this.#t=void 0,this.#e=void 0,e}#s(e){Ss.value=void 0;let n=this.#r();y("again").hidden=!yo.value,!(e.reason!=="left"&&this.#n.
show(e,n))&&(this.showHub(),e.message&&he(Ue(e.message)))}#a(e){if(fi.value=void 0,this.#e)return;let n=zn(e);/^(unknown|bad)_/.test(e.code)?mt("No such battle",
n,["Choose again",this.showHub]):mt("No seat",n,["Try again",()=>this.#o()],["Back",this.showHub])}};var Es=class{constructor(e,n){this.client=e;this.box=n;Object.assign(this.element,{id:"whisper-to",ariaLabel:"Whisper to",required:!0}),this.element.append(new Option(
"Whisper to\u2026","")),this.element.onchange=()=>this.#i(this.element.value),n.addEventListener("focus",()=>{this.#o||=this.#n!==""}),this.element.onfocus=()=>this.
offerFriends()}client;box;element=m("select","entry");#e=new Map;#t=new Map;#n="";#o=!1;offerFriends(){for(let e of this.client.friends?.friends??[])this.#s(e)}get chosen(){
return this.#n}choose(e){this.#s(e),this.#i(e.id)}note({from:e,to:n}){if(!n)return;let o=e.id===this.client.welcome?.player.id?n:e;this.#s(o),!this.#o&&document.
activeElement!==this.box&&this.box.value===""&&this.#r(o.id)}#i(e){this.#o=!0,this.#r(e)}#r(e){this.#n!==""&&(this.#t.set(this.#n,this.box.value),this.box.value=
this.#t.get(e)??""),this.#n=e,this.element.value=e}#s(e){let n=this.#e.get(e.id)??this.element.appendChild(new Option("",e.id));n.text=$i(e),this.#e.set(e.id,n)}};var $0=5e3,sl=new G("chat-read",je),bo=class{constructor(e,n,o,{client:i,signal:r,select:s}){this.channel=e;this.button=D("",()=>s(this),n,this.#e),this.button.
dataset.channel=e,this.list=Object.assign(m("ol","lines"),{id:`${e}-lines`,role:"log"}),this.log=new fo(i,this.list,r),this.box=ze({id:`${e}-line`,ariaLabel:"Yo\
ur message",placeholder:o,autocomplete:"off"}),this.form=m("form","form",this.box,m("button","small","Send")),this.pane=m("div","chat-pane",this.list,this.form)}channel;button;pane;list;log;box;form;#e=m(
"span","unread");#t=0;get unread(){return this.#t}set unread(e){this.#t=e,M(this.#e,e>0?String(Math.min(e,99)):"")}},Ds=class{constructor(e,n,o){this.client=e;this.
clan=n;this.signal=o;let i={client:e,signal:o,select:c=>this.#r(c)};this.#e={lobby:new bo("lobby","Lobby","Say something",i),party:new bo("party","Party","To yo\
ur party",i),clan:new bo("clan","Clan","To your clan",i),whisper:new bo("whisper","Whispers","Whisper",i)};let{lobby:r,party:s,clan:a,whisper:l}=this.#e,d=Object.
values(this.#e);this.#t=new Es(e,l.box),l.form.prepend(this.#t.element),a.pane.prepend(this.#n);for(let c of d)c.form.onsubmit=f=>{f.preventDefault(),c.log.send(
c.channel,c.box,c===l?this.#t.chosen:void 0)};y("chat").replaceChildren(m("div","tabs",...d.map(c=>c.button)),...d.map(c=>c.pane)),this.#o=r,this.#r(r),this.#l(
s,e.party?.id!==void 0),this.#l(a,!1),e.on("chat",c=>this.#d(c)),e.on("party",({id:c})=>this.#l(s,c!==void 0)),e.on("reconnected",()=>{this.#c(l),this.#c(a)}),n.
onChange(()=>this.#f(),o),this.#c(l)}client;clan;signal;#e;#t;#n=Object.assign(m("bdi","clan-message"),{title:"Message of the day"});#o;#i;show(){this.#r(this.#o)}whisperTo(e){
this.#t.choose(e),this.#r(this.#e.whisper),this.#e.whisper.box.focus()}#r(e){this.#o=e;for(let n of Object.values(this.#e))n.button.ariaPressed=String(n===e),n.
pane.hidden=n!==e;this.#t.offerFriends(),e.list.scrollTop=e.list.scrollHeight,this.#s(e)}#s(e){e.unread=0,e.log.lastId&&(sl.value={...sl.value,[this.#a(e)]:e.log.
lastId})}#a({channel:e}){return`${this.client.welcome?.player.id} ${e}`}#l(e,n){e.button.hidden=!n,!n&&(e.log.clear(),e.box.value="",e.unread=0,e===this.#o&&this.#r(
this.#e.lobby))}#d(e){let n=Object.values(this.#e).find(({channel:o})=>o===e.channel);n&&(n.log.receive(e),this.#t.note(e),n===this.#o?this.#s(n):!this.#m(e)&&n!==
this.#e.lobby&&n.unread++)}#m({from:e}){return e.id===this.client.welcome?.player.id}#f(){let e=this.clan.status?.clan;M(this.#n,e?.message??""),e?.id!==this.#i&&
(this.#i=e?.id,this.#l(this.#e.clan,!1),this.#l(this.#e.clan,e!==void 0),this.#c(this.#e.clan))}async#c(e){if(e.button.hidden||this.signal.aborted)return;let n;
try{n=await e.log.loadHistory(e.channel)}catch{setTimeout(()=>this.#c(e),$0);return}for(let i of n)this.#t.note(i);if(e===this.#o){this.#s(e);return}let o=n.findIndex(
({id:i})=>i===sl.value?.[this.#a(e)]);e.unread=n.slice(o+1).filter(i=>!this.#m(i)).length}};var bf=300,N0=5e3,Ls=class{constructor(e,n){this.client=e;this.signal=n;e.on("clan_changed",()=>this.invalidate()),e.on("reconnected",()=>this.invalidate()),e.on(
"profile",({clan_tag:o})=>{this.status&&o!==this.status.clan?.tag&&this.invalidate()})}client;signal;status;#e=new EventTarget;#t=!0;#n=!1;onChange(e,n){this.#e.
addEventListener("change",e,{signal:n})}set(e){this.status=e,this.#e.dispatchEvent(new Event("change"))}invalidate(){this.#t=!0,setTimeout(()=>this.refreshIfStale(),
bf)}async refreshIfStale(){if(!this.#t||this.#n||this.signal.aborted||y("hub").hidden)return;this.#t=!1,this.#n=!0;let e=bf;try{this.set(await this.client.request(
"clan_status"))}catch{this.#t=!0,e=N0}this.#n=!1,setTimeout(()=>this.refreshIfStale(),e)}};var j0={rating:0,wins:0,draws:0,losses:0,items:{},loadout:[],quests:{},next_grant:0},Bs=class{constructor(e,n,o,i,r,s){this.client=e;this.game=n;this.economy=o;
this.host=i;this.signal=r;this.profile=s;this.skin=Xe(n.name),this.kinds={...n.kinds,...o.kinds},this.items=o.items??[],this.titles=on(o);let a=l=>{this.profile=
l};e.on("profile",a,r)}client;game;economy;host;signal;profile;skin;kinds;items;titles;get career(){return this.profile.careers?.[this.game.name]??j0}reactive(e,n){
let o=m("div",e,...n()),i=JSON.stringify(this.profile),r=()=>{i!==JSON.stringify(this.profile)&&o.replaceChildren(...n()),i=JSON.stringify(this.profile)};return this.
client.on("profile",r,this.signal),o}item(e){return this.items.find(n=>n.name===e)}levelOf(e){return this.career.items?.[e.name]??0}moneyIn(e){return e===Lt?this.
profile.balance:ai(this.profile.currencies,e)}countOf(e){return ai(this.career.inventory,e.name)}stockOf(e){return`${this.countOf(e).toLocaleString("en")} of ${e.
stack.toLocaleString("en")}`}kindOf(e){return(e.levels[this.levelOf(e)-1]??e.levels[0])?.kind??e.name}portraitOf(e){return this.skin.portraitOf(this.kindOf(e),this.
kinds)}modeTitle(e){return this.game.modes?.find(n=>n.name===e)?.title??T(e)}questTitle(e){return this.economy.quests?.find(n=>n.name===e)?.title??T(e)}};var ee=(t,e="")=>m("header","heading",m("h3","",t),m("p","faint",e));function hi(t,e,n=""){return Object.assign(e,{disabled:t,title:t?n:""})}function Ze(t){let e=m(
"div","stack"),n=async()=>{e.replaceChildren(m("p","faint loading","Loading\u2026"));try{e.replaceChildren(...await t())}catch(o){e.replaceChildren(m("p","refus\
al",pt(o)),D("small",n,"Try again"))}};return n(),e}var Ct=class{constructor(e){this.titles=e;let n=m("thead","",this.#t("th","",e.map(o=>o.replace(/^#/,""))));
this.element=m("div","panel list",m("table","",n,this.#e))}titles;element;#e=m("tbody","");add(e,n=""){this.#e.append(this.#t("td",n,e))}#t(e,n,o){let i=r=>this.
titles[r]?.startsWith("#")?"number":"";return m("tr",n,...o.map((r,s)=>m(e,i(s),r)))}};function As(t,e,n){return Ze(async()=>{let o=new Ct(t),i,r=async()=>{let l;
do{let d=await n(i);l=d.rows,i=d.next}while(l.length===0&&i);for(let d of l)o.add(d);return s.hidden=!i,l.length},s=Q("small",r,"Show older");return await r()>0?
[o.element,s]:[m("p","faint",e)]})}var al={name:"account",title:"Account",open:t=>[Ze(async()=>{let e=await Eo(location.href);return[t.reactive("stack",()=>[...H0(t,e),_0(t),G0(t)])]})]},Rs=(t,e,...n)=>m(
"section","panel box",ee(t,e),...n);function H0({client:t,profile:e},n){let o=a=>e.methods?.includes(a),i=async a=>{let l=await ji(a,"link");l&&(await t.request(
"link",l),he("You can now sign in to this account from anywhere."))},r=n.filter(({name:a,start:l})=>l&&!o(a)).map(a=>Q("secondary provider",()=>i(a),`Continue w\
ith ${a.title}`));if(!o("password")&&n.some(({name:a})=>a==="password")){let a=async({name:l="",password:d=""})=>{await t.request("link",{method:"password",name:l,
password:d}),he("You can now sign in with this name and password.")};r.unshift(ge({id:"link",label:"Register"},a,$n(e.name),Io("Password")))}let s=[];if(r.length>
0&&e.guest?s.push(Rs("Keep your account","A guest lives in this browser alone. Register to play anywhere, with all that you own.",...r)):r.length>0&&s.push(Rs("\
Add a way to sign in","",...r)),o("password")){let a=async({old:d="",password:c=""})=>{await t.request("change_password",{old:d,new:c}),he("Your password is cha\
nged.")},l=[_i("Present password","old"),Io("New password")];s.push(Rs("Password","Changing it signs out your other devices.",ge({id:"change-password",label:"Ch\
ange"},a,...l)))}return s}function _0({client:t,profile:e}){let n=async({name:i=""})=>{let r=await t.request("rename",{name:i});he(`You are now ${r.name}.`)},o=e.
methods?.includes("password")?"It is also the name that you sign in with.":"What other players see.";return Rs("Name",o,ge({id:"rename",label:"Rename"},n,$n(e.name)))}
function G0({client:t,profile:e,host:n}){let{session:o}=n,i=()=>e.guest?ua(e.name,()=>o.signOut()):o.signOut(),r=async()=>{await t.request("sign_out_everywhere"),
he("Your other devices are signed out.")},s=Object.assign(D("secondary",i,"Sign out"),{id:"sign-out"}),a=e.guest?Object.assign(D("secondary",()=>o.switchPlayer(),
"Switch player"),{id:"switch-player"}):Q("secondary",r,"Sign out other devices");return m("div","actions",s,a)}var wf={name:"arena",title:"Arena",appliesTo:({quests:t})=>!!t?.length,open:t=>[t.reactive("stack",()=>W0(t))]},ll=({career:t},e)=>(t.quests?.[e]?.completed??0)>
0;function W0(t){let e=t.economy.quests??[],n=e.filter(({name:i})=>ll(t,i)).length,o=m("div","bar progress");return oe(o,n/e.length),[ee("Arena",`Set battles ag\
ainst bots. You have completed ${n} of ${e.length}.`),o,m("div","wares",...e.map(i=>V0(t,i)))]}function V0(t,e){let n=t.career.quests?.[e.name],o=(e.needs??[]).
filter(d=>!ll(t,d)).map(d=>`\u201C${t.questTitle(d)}\u201D`),i=ll(t,e.name),r=[...e.win?[m("li","","Win the battle")]:[],...(e.goals??[]).map(d=>K0(d,n))],s=()=>sn(
t.client,{way:"attempt",game:t.game.name,quest:e.name}),a="";i?a=m("span","tag gain","Completed"):n&&(a=m("span","tag",De(n.attempts,"attempt")));let l=m("artic\
le",`panel ware quest${o.length>0?" locked":""}`,m("header","",m("div","",m("b","",e.title),m("p","caption",t.modeTitle(e.mode))),a),m("div","stack tight",m("p",
"faint",e.story),m("ul","",...r)),m("footer","",m("span","",...i?[le(e.repeat)]:U0(t,e),...rn(" and ",i?e.repeat_gives:e.gives,t.titles)),o.length>0?m("span","f\
aint",`After ${o.join(" and ")}`):Q("small bright",s,i?"Again":"Start")));return l.dataset.quest=e.name,l}function U0(t,e){let n=t.item(e.item);if(n&&t.levelOf(
n)===0)return[le(e.reward),` and ${n.title}`];if(!n?.price||n.starter)return[le(e.reward)];let o=m("span","faint",` with the price of ${n.title}, which you own`);
return n.currency?[le(e.reward)," and ",Bt(n.price,n.currency,t.titles),o]:[le(e.reward+n.price),o]}function K0({statistic:t,at_least:e,at_most:n},o){let i=[e?`\
at least ${e}`:"",n===void 0?"":`at most ${n}`],r=o?.last?.[t],s=r!==void 0&&r>=(e??0)&&r<=(n??r),a=r===void 0?"":m("span",s?"gain":"loss",` \xB7 last time ${r}`);
return m("li","",`${T(t)}: ${i.filter(Boolean).join(", ")}`,a)}var vf={name:"bank",title:"Bank",appliesTo:({daily_grant:t,rewards:e,items:n,quests:o,counted_items:i,bundles:r,currencies:s=[]})=>t>0||s.length>1||[e,n,o,i,r].
some(a=>a?.length),open:t=>[...t.economy.daily_grant>0?[ee("Bank"),Y0(t)]:[],ee("Ledger","Everything that has changed your money or your items."),t.reactive("",
()=>[J0(t)])]};function Y0(t){let{client:e,game:n,economy:o,signal:i}=t,r=Object.assign(Q("primary",()=>e.request("bank",{game:n.name}),"Claim"),{id:"claim"}),s=m(
"span","faint"),a=()=>{let c=t.career.next_grant-Date.now()/1e3;r.hidden=c>0,M(s,c>0?`Claimed. The next is due in ${It(c)}.`:"Yours to take, once a day.")};a(),
e.on("profile",a,i);let l=setInterval(a,1e3);i.addEventListener("abort",()=>clearInterval(l));let d=m("div","",m("span","caption","Daily grant"),m("b","",le(o.daily_grant)),
s);return m("div","panel figures grant",d,r)}function J0(t){return As(["When","What","#Amount","#Balance"],"Nothing yet.",async e=>{let{lines:n,next:o}=await t.
client.request("ledger",{before:e});return{rows:(n??[]).map(r=>[zt(r.time),Q0(t,r),r.amount?go(r.amount):"",le(r.balance)]),next:o}})}function Q0(t,e){let n=e.game===
t.game.name?t.titles:void 0,o=di(e.currencies??{},t.titles),i=di(e.items??{},n),r=o.length>0&&i.length>0?", ":"",s=m("div","",...o,r,...i);return m("div","ledge\
r-line",m("bdi","",tg(t,e)),s)}function X0(t,{game:e,mode:n,quest:o}){let i=e===t.game.name;return o?`Quest: ${i?t.questTitle(o):T(o)}`:n?`Battle: ${t.client.welcome?.
games?.find(({name:s})=>s===e)?.modes?.find(({name:s})=>s===n)?.title??T(n)}`:"Battle"}var Z0=new Map([["buy","Bought"],["upgrade","Upgraded"],["sell","Sold"],[
"consume","Used"]]),eg=new Map([["brought","Taken into battle"],["kept","Brought home"],["earned","Earned in battle"]]);function tg(t,e){let{kind:n,detail:o="",
reason:i}=e;if(n==="bank")return"Daily grant";if(n==="battle")return X0(t,e);let r=Z0.get(n);if(r){let[a,l=""]=o.split("/");return`${r}: ${Ee(a===t.game.name?t.
titles:void 0,l)}`}let s=eg.get(n);return[s??T(n),i||(s?"":o)].filter(Boolean).join(": ")}async function At({client:t,host:e},n,...o){e.clan.set(await t.request(n,...o))}function ft(t,e,n,o,...i){return Q(e,()=>At(t,o,...i),n)}function wo({host:t},e,n,o){
let i=m("div","stack clan-part"),r,s=new AbortController,a=()=>{let{status:l}=t.clan;!l||o.aborted||r===JSON.stringify([e(l)])||(r=JSON.stringify([e(l)]),s.abort(),
s=new AbortController,i.replaceChildren(...n(l,s.signal)))};return a(),t.clan.onChange(a,o),o.addEventListener("abort",()=>s.abort()),i}var qs=({name:t,tag:e})=>ae(
{name:t,clan_tag:e}),Is=({size:t,open:e})=>`${t} of ${Ve.clanMembers} members. ${e?"Anybody can join.":"New members apply or are invited."}`,pi=(t,e,...n)=>m("s\
ection","panel box",ee(t,e),...n),ui=(...t)=>m("div","row-actions",...t);var kf=["member","officer","leader"];function Cf(t,e,n){let o=i=>wo(t,({clan:r})=>r,({clan:r})=>r?i(r):[],n);return[o(i=>[m("header","heading",m("h3","",qs(i)),
m("p","faint",Is(i))),i.message?Object.assign(m("bdi","panel clan-message",i.message),{id:"clan-message"}):"",...ng(t,i),og(t,i,e)]),e==="member"?"":rg(t),o(i=>[
m("div","actions",...sg(t,i,e))])]}function zs(t,e,n,o,i){return D(t,()=>at(n,o,e,()=>i().catch(de)),e)}function ng(t,{applicants:e,invited:n}){let o=(i,r,s)=>{
let a=new Ct(["Player","#"]);for(let l of r??[])a.add([ae(l),ui(...s(l.id))]);return r?.length?[ee(i),a.element]:[]};return[...o("Applicants",e,i=>[ft(t,"small \
bright accept","Accept","clan_invite",{player:i}),ft(t,"small refuse","Refuse","clan_remove",{player:i})]),...o("Invited",n,i=>[ft(t,"small","Withdraw","clan_re\
move",{player:i})])]}function og(t,{members:e},n){let o=new Ct(["Member","Role","#"]);for(let i of e??[]){let r=i.id===t.profile.id,s=r?[]:ig(t,i,n);o.add([ae({
name:i.name}),T(i.role),ui(...s)],r?"own":"")}return Object.assign(o.element,{id:"clan-members"})}function ig(t,e,n){let{id:o,name:i}=e,r=[D("small whisper",()=>t.
host.whisperTo(e),"Whisper")];if(n==="leader"&&e.role==="member"&&r.push(ft(t,"small promote","Promote","clan_promote",{player:o,role:"officer"})),n==="leader"&&
e.role==="officer"){let s=()=>At(t,"clan_promote",{player:o,role:"leader"});r.push(zs("small lead","Make leader","Pass the lead to this officer?",i,s),ft(t,"sma\
ll demote","Demote","clan_promote",{player:o,role:"member"}))}if(kf.indexOf(n)>kf.indexOf(e.role)){let s=()=>At(t,"clan_remove",{player:o});r.push(zs("small rem\
ove","Remove","Remove this member?",i,s))}return r}function rg(t){let e=async({name:i=""})=>{let r=await t.client.request("online"),s=[...t.client.friends?.friends??
[],...r.players??[]],a=new Set(s.filter(l=>l.name===i.trim()).map(({id:l})=>l));await At(t,"clan_invite",{name:i}).catch(l=>{let[d]=a;if(l.code!=="not_found"||!d||
a.size>1)throw l;return At(t,"clan_invite",{player:d})})},n=async({message:i=""})=>{await At(t,"clan_edit",{message:i}),he(i.trim()?"The message of the day is s\
et.":"The message of the day is removed.")},o=t.host.clan.status?.clan?.message??"";return pi("For officers","",ge({id:"invite-to-clan",label:"Invite"},e,lt("In\
vite a player by name",{name:"name",required:!0,autocomplete:"off"})),ge({id:"set-clan-message",label:"Set",keepsText:!0},n,lt("Message of the day",{name:"messa\
ge",value:o,autocomplete:"off"})))}function sg(t,e,n){let o=n==="leader",i="To return, you will have to join again.";e.size===1?i="You are its last member, so t\
he clan will end.":o&&(i="The officer, or else the member, who joined first will lead it.");let r=zs("secondary leave","Leave","Leave this clan?",i,()=>At(t,"cl\
an_leave"));if(!o)return[r];let s=e.open?"Ask for applications":"Let anybody join";return[ft(t,"secondary open",s,"clan_edit",{open:!e.open}),r,zs("secondary di\
sband","Disband","Disband this clan?","Its chat and its scores will be gone for good.",()=>At(t,"clan_disband"))]}var Fs={name:"clan",title:"Clan",open:t=>[Ze(async()=>{t.host.clan.set(await t.client.request("clan_status"));let e=({clan:n})=>n?.members?.find(({id:o})=>o===t.
profile.id)?.role;return[wo(t,n=>[n.clan?.id,e(n)],(n,o)=>{let i=e(n);return i?Cf(t,i,o):ag(t,o)},t.signal)]})]};function ag(t,e){return[ee("Clan","A clan has i\
ts own chat, a tag beside its members' names, and a place on the leaderboard."),wo(t,n=>n,n=>lg(t,n),e),cg(t,e),mg(t)]}function lg(t,{invitations:e,applications:n}){
let o=({id:s},a)=>ft(t,"small decline",a,"clan_decline",{clan:s}),i=({id:s})=>ft(t,"small bright join","Join","clan_join",{clan:s}),r=(s,a,l)=>a?.length?[ee(s),
Mf(t,a,l)]:[];return[...r("Invitations",e,s=>[i(s),o(s,"Decline")]),...r("Your applications",n,s=>[o(s,"Withdraw")])]}function Mf(t,e,n){let o=new Ct(["Clan","#\
Members","#"]);for(let i of e){let r=D("clan-link",()=>dg(t,i),qs(i));o.add([r,String(i.size),ui(...n(i))])}return o.element}function dg({client:t},e){let n=Ze(
async()=>{let o=await t.request("clan",{clan:e.id}),i=(o.members??[]).map(r=>m("li","",ae(r)," ",m("span","faint",T(r.role))));return[m("p","faint",Is(o)),m("ul",
"clan-roll",...i)]});Tt(e.name,n,m("div","actions",D("secondary",Ie,"Close")))}function cg(t,e){let n=Object.assign(m("div","stack"),{id:"clans-found"}),o=new AbortController;
e.addEventListener("abort",()=>o.abort());let i=(l,{applications:d,invitations:c})=>{if(d?.some(({id:h})=>h===l.id))return m("span","faint","Applied");if(l.size>=
Ve.clanMembers)return m("span","faint","Full");let f=l.open||c?.some(({id:h})=>h===l.id)?"Join":"Apply";return ft(t,"small bright join",f,"clan_join",{clan:l.id})},
r=l=>{o.abort(),o=new AbortController;let{signal:d}=o,c=async()=>{let f=(await t.client.request("clan_search",{query:l})).clans??[];return f.length===0?[m("p","\
faint",l?"No clan's name or tag starts like that.":"There are no clans yet.")]:[wo(t,p=>p,p=>[Mf(t,f,u=>[i(u,p)])],d)]};n.replaceChildren(Ze(c))};r("");let s=lt(
"Name or tag",{name:"query",maxLength:Ve.name,autocomplete:"off"}),a=ge({id:"find-clan",label:"Search",keepsText:!0},async l=>r(l.query??""),s);return pi("Find \
a clan","",a,n)}function mg({client:t,host:e}){return pi("Found a clan","You will be its leader.",ge({id:"create-clan",label:"Found"},async({name:o="",tag:i=""})=>e.
clan.set(await t.request("clan_create",{name:o,tag:i})),lt("Name",{name:"name",required:!0,autocomplete:"off"}),lt(`Tag, ${Ve.leastClanTag} to ${Ve.clanTag} cha\
racters`,{name:"tag",required:!0,autocomplete:"off"})))}var xf=t=>t.toLocaleString("en",{maximumFractionDigits:t<10?1:0});function gi(t,e,{about:n,next:o,controls:i}){let r=f=>t.skin.statsOf(f,t.kinds),s=t.items.map(
({levels:f})=>r(f.at(-1)?.kind??"")),a=o?r(o):{},l=Object.entries(r(t.kindOf(e))).flatMap(([f,h])=>{let p=m("div","bar");oe(p,h/Math.max(1,h,...s.map(B=>B[f]??0)));
let u=xf(h),w=xf(a[f]??h);return[m("span","caption",f),p,m("span","",u,m("span","gain",u===w?"":` \u2192 ${w}`))]}),d=m("header","",t.portraitOf(e),m("div","",m(
"b","",e.title),n)),c=m("article","panel ware",d,m("div","measures",...l),m("footer","",...i));return c.dataset.item=e.name,c}var yi=t=>t.summarizeDeck?"deck":"loadout",dl=(t,e)=>t.filter(n=>n===e).length;function Pf(t,e,{max:n,copies:o},i="loadout"){return dl(t,e)>=o?o===1?`It is in y\
our ${i}`:`At most ${o} of a kind`:t.length>=n?`Your ${i} is full`:void 0}var cl=(t,e)=>t.filter((n,o)=>o!==e),Tf=(t,e)=>[...t.slice(e,e+1),...cl(t,e)];function $s(t,e,n){let o=An();return async(i=1)=>{let r={game:t.game.name,item:n.name,key:`${o}/${i}`},s=await t.client.request(e,i===1?r:{...r,count:i});return o=
An(),s}}function Sf(t,{price:e,currency:n=Lt}){let o=e-t.moneyIn(n),i=n===Lt?"":` ${Ee(t.titles,n)}`;return o>0?`You need ${o} more${i}`:""}function bi(t,e,n,o){
let i=$s(t,e,n),r=t.economy.bundles?.some(({name:c})=>c===n.name),s=async()=>{let c=await i();r&&Df(t,n,c)},a=e==="buy"?"Buy ":"Upgrade ",l=Bt(o.price,o.currency,
t.titles),d=Sf(t,o);return hi(!!d,Q(`small bright ${e}`,s,a,l),d)}function Ns(t,e,n,{price:o,currency:i,most:r}){let s=$s(t,e,n),a=ze({type:"number",min:"1",max:String(
Math.max(r,1)),value:"1",required:!0});a.ariaLabel=`How many to ${e}: ${n.title}`,a.hidden=r<2;let l=m("span",""),c=Q(e==="buy"?"small bright buy":"small sell",
()=>s(a.valueAsNumber),e==="buy"?"Buy ":"Sell ",l),f=p=>r<1?"You have no room for more":a.validity.valid?e==="buy"?Sf(t,{price:p,currency:i}):"":`Enter a number\
 from 1 to ${r}`,h=()=>{let p=o*(a.validity.valid?a.valueAsNumber:1);l.replaceChildren(Bt(p,i,t.titles));let u=f(p);hi(!!u,c,u)};return a.addEventListener("inpu\
t",h),h(),m("span","counted-trade",a,c)}function Of(t,e,{price:n,currency:o}){let i=$s(t,"sell",e),r=()=>i().catch(de);return D("small sell",()=>at(`Sell ${e.title}\
?`,"Its upgrades go with it.","Sell",r),"Sell ",Bt(n,o,t.titles))}function Ef(t,e,n){let o=$s(t,"consume",e);return Q("small bright consume",async()=>{let r=await o();
n&&Df(t,e,r)},n?"Open":"Use")}function Df(t,e,{amount:n,currencies:o,items:i}){let r=Object.entries({[Lt]:n,...o,...i}),s=li(Object.fromEntries(r.filter(([,l])=>l>
0)),t.titles),a=s.length>0?m("p","gains","You got ",...s,"."):m("p","","It was empty.");Tt(e.title,a,m("div","actions",D("secondary",Ie,"OK")))}var Lf={name:"headquarters",title:"Headquarters",appliesTo:({items:t})=>!!t?.length,open:t=>[new ml(t).element]},ml=class{constructor(e){this.context=e;this.element=
e.reactive("stack",()=>this.#o())}context;element;#e;get#t(){return this.#e??this.context.career.loadout??[]}async#n(e){let{client:n,game:o,economy:i}=this.context;
if(this.#e=e,this.element.replaceChildren(...this.#o()),!(e.length<i.loadout.min))try{await n.request("equip",{game:o.name,loadout:e})}catch(r){de(r),this.#e===
e&&(this.#e=void 0),this.element.replaceChildren(...this.#o())}}#o(){let{context:e}=this;JSON.stringify(this.#e)===JSON.stringify(e.career.loadout)&&(this.#e=void 0);
let{min:n,max:o}=e.economy.loadout,{length:i}=this.#t,r=yi(e.skin),s=this.#t.flatMap(f=>e.item(f)??[]).map(f=>e.kindOf(f)),a=e.items.filter(f=>e.levelOf(f)>0),l=[
"You take these into battle.",e.skin.summarizeDeck?.(s,e.kinds),i>=o&&a.length>i&&"Remove one to make room for another.",this.#e&&"Saving\u2026"],d=i<n?m("span",
"loss",`Add ${n-i} more. Until then you keep the ${r} that you had.`):l.filter(Boolean).join(" "),c=Array.from({length:o},(f,h)=>this.#i(h));return[ee(`${T(r)} \
\xB7 ${i} of ${o}`,d),Object.assign(m("div","cards slots",...c),{id:"loadout"}),ee("What you own",`An upgrade counts in every battle that takes ${r}s.`),m("div",
"wares",...a.map(f=>this.#s(f)))]}#i(e){let n=this.#t,o=this.context.item(n[e]);if(!o)return m("div","card vacant");let i=D("small remove",()=>this.#n(cl(n,e)),
"\xD7");Object.assign(i,{title:"Remove",ariaLabel:`Remove ${o.title}`});let r=this.#r(n,e),s=m("div","card still",this.context.portraitOf(o),o.title,r,i);return s.
dataset.item=o.name,s}#r(e,n){return this.context.skin.summarizeDeck?"":n===0?m("span","tag","First"):D("small lead",()=>this.#n(Tf(e,n)),"Put first")}#s(e){let{
context:n}=this,o=this.#t,i=n.economy.loadout,r=n.levelOf(e),s=e.levels[r],a=dl(o,e.name),l=a?"Equipped":"Equip",d=i.copies>1?`Add \xB7 ${a} of ${i.copies}`:l,c=Pf(
o,e.name,i,yi(n.skin)),f=D("small equip",()=>this.#n([...o,e.name]),d),h=hi(!!c,i.copies>1?xn(f):f,c),p=s?bi(n,"upgrade",e,s):m("span","faint",r>1?"Top level":""),
u=e.levels.length>1?m("p","caption",`Level ${r} of ${e.levels.length}`):"",w=m("div","",u,m("p","faint",e.description));return gi(n,e,{about:w,next:s?.kind,controls:[
h,p]})}};var fg=["When","Battle","Against","Outcome","#Length","#Earned","#Rating","#Replay"],hg={win:"gain",loss:"loss",forfeit:"loss"},Bf={name:"history",title:"Histor\
y",open(t){let{wins:e,draws:n,losses:o}=t.career;return[ee("Match history",`Rated battles: ${e} won, ${n} drawn, ${o} lost.`),As(fg,"You have finished no battle\
 yet.",async i=>{let{battles:r,next:s}=await t.client.request("history",{game:t.game.name,before:i});return{rows:(r??[]).map(a=>pg(t,a)),next:s}})]}};function pg(t,e){
let{quest:n,opponents:o=[],outcome:i}=e,r=o.flatMap((l,d)=>[d>0?", ":"",ae(l)]),s=Object.entries(e.statistics??{}).map(([l,d])=>`${T(l)} ${d}`),a={...e.currencies,
...e.items};return[zt(e.time),n?t.questTitle(n):t.modeTitle(e.mode)+(e.unpaid==="private"?" (private)":""),r.length>0?m("span","",...r):m("span","faint","Bots"),
Object.assign(m("span",hg[i]??"",T(i)),{title:s.join(" \xB7 ")}),rt(e.seconds),m("span","",le(e.amount),...rn(", ",a,t.titles)),e.rated?m("span","",`${e.rating}\
 `,go(e.rating_change??0)):"",Ps("replay",e.battle)]}var pl={name:"inbox",title:"Inbox",open(t){let e=new hl(t),n=()=>e.refresh().catch(de);t.client.on("notice",n,t.signal),t.client.on("reconnected",n,t.signal);let o=async()=>(await e.
refresh(),[e.element]);return[ee("Inbox","Gifts are already in your account."),Ze(o)]}};function Af(t,e){let n=()=>t.request("inbox").then(fl,()=>{});fl({notices:[],
unread:0}),y("unread").onclick=e,t.on("welcome",n),t.on("reconnected",n),t.on("notice",({title:o})=>{he(`New in your inbox: ${o}`),n()})}function fl({unread:t}){
M(y("unread"),`${t} new`),y("unread").hidden=t===0}var hl=class{constructor(e){this.context=e}context;element=m("div","stack");#e=new Set;async refresh(){let{client:e,
signal:n}=this.context,o=await e.request("inbox"),i=o.notices.filter(({read:r})=>!r).map(({id:r})=>r);for(let r of i)this.#e.add(r);this.#t(o),i.length>0&&!n.aborted&&
fl(await e.request("read_notices",{ids:i}))}#t({notices:e}){let n=e.map(o=>this.#n(o));this.element.replaceChildren(...n.length>0?n:[m("p","faint","Your inbox i\
s empty.")])}#n(e){let{client:n,game:o,economy:i}=this.context,r=async()=>this.#t(await n.request("delete_notices",{ids:[e.id]})),s=m("header","",m("b","",m("bd\
i","",e.title)),this.#e.has(e.id)?m("span","tag","New"):"",m("span","faint",zt(e.time)),Q("small",r,"Delete")),a=e.text?Object.assign(m("p","",e.text),{dir:"aut\
o"}):"",l=!e.game||e.game===o.name?on(i):void 0,d=di({...e.currencies,...e.items},l);return m("article","panel letter",s,a,d.length>0?m("b","",...d):"")}};function wi(t,e,n,o){let i=m("div","",m("b","",Ee(t.titles,e.name))),r=rn("Holds ",e.gives,t.titles),s=m("div","stack tight",e.description?m("p","faint",e.description):
"",r.length>0?m("p","",...r):"",...ug(t,e.gives).map(l=>gg(t,l))),a=m("article","panel ware goods",m("header","",i,n?m("span","tag count",n):""),s,m("footer","",
...o));return a.dataset.item=e.name,a}function ug({economy:t},e){let n=[],o=new Set(Object.keys(e??{}));for(let i of o){let r=t.loot?.find(l=>l.name===i),s=t.bundles?.
find(l=>l.name===i);r&&n.push(r);let a=r?.drops??(s?[s]:[]);for(let l of a.flatMap(({gives:d})=>Object.keys(d??{})))o.add(l)}return n}function gg({titles:t},{name:e,
rolls:n,drops:o}){let i=o.reduce((a,{weight:l})=>a+l,0),r=o.map(({weight:a,gives:l})=>{let d=(a/i).toLocaleString("en",{style:"percent",maximumSignificantDigits:3}),
c=li(l,t);return m("li","",`${d}: `,...c.length>0?c:["nothing"])}),s=m("summary","faint",`Odds of ${Ee(t,e)}, ${De(n,"draw")}`);return m("details","",s,m("ul","",
...r))}var Rf={name:"inventory",title:"Inventory",appliesTo:({counted_items:t=[],currencies:e=[]})=>t.length>0||e.length>1,open:t=>[t.reactive("stack",()=>[ee("Wallet"),
yg(t),...bg(t)])]};function yg(t){let e=(t.economy.currencies??[]).map(({name:n})=>{let o=t.moneyIn(n),i=m("b","",n===Lt?le(o):o.toLocaleString("en")),r=m("div",
"",m("span","caption",Ee(t.titles,n)),i);return r.dataset.currency=n,r});return m("div","panel figures wallet",...e)}function bg(t){let e=t.economy.counted_items??
[];if(e.length===0)return[];let n=e.filter(o=>t.countOf(o)>0);return[ee("Items",n.length>0?"":"You have none yet."),m("div","wares",...n.map(o=>wg(t,o)))]}function wg(t,e){
let n=t.countOf(e),{sell:o,currency:i,consumable:r,gives:s}=e;return wi(t,e,t.stockOf(e),[r?Ef(t,e,!!s):m("span",""),o?Ns(t,"sell",e,{price:o,currency:i,most:n}):
""])}var qf={name:"leaderboard",title:"Leaderboard",appliesTo:(t,{modes:e})=>e?.some(({ranked:n})=>n)??!1,open:({client:t,game:e,profile:n})=>[Ze(async()=>{let o=await t.
request("leaderboard",{game:e.name,limit:100}),i=o.leaders??[];o.own&&i.every(({id:a})=>a!==n.id)&&i.push(o.own);let r=new Ct(["#Place","Player","#Rating","#Won",
"#Drawn","#Lost"]);for(let a of i){let l=[a.rating,a.wins,a.draws,a.losses].map(String);r.add([String(a.place),ae(a),...l],a.id===n.id?"own":"")}let s=o.own?`Yo\
u are number ${o.own.place} of ${De(o.count,"rated player")}.`:"Fight a ranked battle against a person to get a place.";return[ee("Leaderboard",s),i.length>0?r.
element:m("p","faint","Nobody has one yet.")]})]};var ul=t=>Number.parseInt(t,10)*(t.endsWith("m")?60:1);function If(t,e,n){let{name:o,type:i,choices:r,min:s=0,max:a=0}=t,l=m("b",""),d=document.createElement(r?
"select":"input");if(d instanceof HTMLSelectElement)d.append(...(r??[]).map(f=>new Option(T(f),f))),d.value=r?.includes(e)?e:t.default;else{let f=i==="time"?ul(
e):Number(e),h=i==="time"&&(f-s)%30===0?30:1;Object.assign(d,{type:"range",min:s,max:a,step:h,value:f})}d.name=o;let c=()=>{n(i==="time"?`${d.value}s`:d.value),
r||M(l,i==="time"?rt(Number(d.value)):d.value)};return d.oninput=c,c(),m("label","",m("span","caption",t.title),l,d)}function zf(t,e,n){let{bring:o}=e;if(!o)return[];let i=Object.entries(o.items??{}),r=()=>m("p","faint",vg(e,o,n));if(i.length===0)return[r()];let s=t.reactive("\
stack tight",()=>{let a=i.flatMap(([l,d])=>{let c=Math.min(d,t.career.inventory?.[l]??0);return c>0?[`${Ee(t.titles,l)} \xD7 ${c}`]:[]});return[m("span","captio\
n",o.at_stake&&!n?"You bring, at stake":"You bring"),m("b","",a.join(" \xB7 ")||"Nothing: you own none of the items that this mode takes"),r()]});return s.id="s\
take",[s]}function vg(t,{at_stake:e,lost_at_end:n},o){if(o)return"In a private battle you get back just what you brought.";if(!e)return"What you do not use up s\
tays yours, however the battle goes.";let i=["you are destroyed",...t.absence?.lapse_days?[]:["you leave"],...n?["the battle ends before you get out"]:[]];return`\
You lose all that you carry if ${new Intl.ListFormat("en",{type:"disjunction"}).format(i)}.`}function Ff(t,e){let n=new G(`choice:${t.game.name}:${e.name}`),o=m("div","stack"),i=a=>{let l=n.value,d={},c={game:t.game.name,mode:a.name,parameters:d},f=(e.editable.
includes("parameters")?a.parameters??[]:[]).map(A=>{let q=l?.mode===a.name?l.parameters?.[A.name]:void 0;return If(A,q??A.default,Me=>{d[A.name]=Me,n.value=c})}),
h=A=>{c.vehicle=A,n.value=c},p=e.editable.includes("vehicle")?kg(t,a):[],u=p.length>(a.kit==="only"?1:0),w=[];u?w=Cg(t,a,p,l?.vehicle,h):a.kit&&(w=[Mg(t)]),w.push(
...zf(t,a,e.name==="private")),n.value=c,$f(r,A=>A.mode===a.name);let B=m("div","parameters",...f);o.replaceChildren(B,...w,...e.footer(a,c,B))},r=e.modes.map(a=>{
let l=t.skin.modeDescriptions[a.name]??e.describeMode?.(a)??"",d=D("card",()=>i(a),m("b","",a.title),l);return d.dataset.mode=a.name,d}),s=e.modes.find(({name:a})=>a===
n.value?.mode)??e.modes[0];return s&&i(s),[m("div","cards modes",...r),o]}function $f(t,e){for(let n of t)n.ariaPressed=String(e(n.dataset))}function kg(t,e){let n=e.
vehicles??[];if(e.kit!=="only")return n;let o=(t.career.loadout??[]).flatMap(i=>t.item(i)?.levels[0]?.kind??[]);return[...new Set(o)].filter(i=>n.includes(i))}function Cg(t,e,n,o,i){
let r=h=>e.kit?t.items.find(({levels:p})=>p[0]?.kind===h):void 0,s=(h,p=r(h))=>p?t.kindOf(p):h,a=m("div",""),l=h=>{i(h),$f(d,p=>p.kind===h),a.replaceChildren(t.
skin.statsPanelOf(s(h),n.map(p=>s(p)),t.kinds))},d=n.map(h=>{let p=D("card",()=>l(h),t.skin.portraitOf(s(h),t.kinds),T(h));return p.dataset.kind=h,p}),c=e.kit?t.
item(t.career.loadout?.[0])?.levels[0]?.kind:o,f=n.find(h=>h===c)??n[0];return f&&l(f),n.length<2?[]:[m("div","cards vehicles",...d),a]}function Mg(t){let e=(t.
career.loadout??[]).flatMap(r=>t.item(r)??[]),n=e.map(r=>m("div","card still",t.portraitOf(r),r.title)),o=D("small",()=>t.host.openPage("headquarters"),"Change"),
i=m("div","stack tight",m("span","caption",`Your ${yi(t.skin)}`),m("div","cards slots",...n,o));return i.hidden=e.length===0,i}function Nf(t,e,n,o={}){if(!t)return[];let i=d=>o[d]??n.parameters?.find(c=>c.name===d)?.default,r=qo(t.least_seconds),s=ul(i("time_limit")??"");if(s>0&&s<t.least_seconds)
return[`With a time limit under ${r}, it pays nothing.`];let a=[...t.least_seconds>0?[`you play for at least ${r}`]:[],...i("bots")==="off"&&!n.unseated_teams?[
"another person plays against you"]:[]],l=t.bonuses?.length?" and bonuses":"";return["A win pays ",le(t.win),...rn(", ",t.win_gives,e),l,a.length>0?`, if ${a.join(
" and ")}.`:"."]}var jf=new G("way"),_f={name:"play",title:"Play",open(t){let e=m("div","stack"),n=o=>{jf.value=o.name,e.replaceChildren(...Ff(t,o))};return[Fn(xg(t).filter(({modes:o})=>o.
length>0),jf.value,n),e]}};function xg(t){let{client:e,game:n}=t,o=n.modes??[],i=o.filter(a=>a.absence?.lapse_days),r=o.filter(a=>!i.includes(a)),s=r.filter(a=>!a.
ranked);return[{name:"quick",title:"Quick play",modes:s,editable:["parameters","vehicle"],footer:(a,l,d)=>[js("Play",()=>sn(e,{way:"play",...l}),"Players who ch\
oose the same mode and settings share a battle. ",Hf(t,a,l,d))]},{name:"ranked",title:"Ranked",modes:r.filter(a=>a.ranked),editable:[],describeMode:({seats:a,teams:l})=>a===
l?De(a,"player"):`${De(l,"team")} of ${a/l}`,footer:(a,l,d)=>[js("Find a match",()=>sn(e,{way:"queue",game:n.name,mode:a.name}),`You wait at least ${It((a.ranked?.
wait_ms??0)/1e3)} for players of your rating. `,Hf(t,a,l,d))]},{name:"private",title:"Private battle",modes:s,editable:["parameters"],footer(a,{mode:l,parameters:d}){
let c=async()=>{let{code:h}=await e.request("open",{game:n.name,mode:l,parameters:d});e.battle||await e.next("battle"),ps(h,e.battle)},f=ze({name:"code",ariaLabel:"\
A code or a link",placeholder:"Or enter a friend's code",required:!0});return[js("Open",c,"It starts at once, and you get a link to share. It pays nothing and c\
hanges no rating."),ge({id:"enter",label:"Enter"},({code:h=""})=>e.request("enter",Qa(h)),f)]}},...i.map(a=>({name:`world-${a.name}`,title:a.title,modes:[a],editable:[
"parameters","vehicle"],footer:(l,d)=>[js("Enter",()=>sn(e,{way:"play",...d}),`Come and go at will. Your place is kept for at least ${De(l.absence?.lapse_days??
0,"day")}.`)]}))]}function js(t,e,...n){return m("div","start",Object.assign(Q("primary",e,t),{id:"play"}),m("p","faint",...n))}function Hf({economy:t,titles:e},n,o,i){
let r=t.rewards?.find(l=>l.mode===n.name),s=m("span","promise"),a=()=>s.replaceChildren(...Nf(r,e,n,o.parameters));return i.addEventListener("input",a),a(),s}var yl=({price:t})=>t>0,Gf={name:"shop",title:"Shop",appliesTo:({items:t,counted_items:e,bundles:n})=>[t,e,n].some(o=>o?.some(yl)),open:t=>[t.reactive("stack",()=>Pg(
t))]};function Pg(t){let{counted_items:e=[],bundles:n=[]}=t.economy,o=t.items.filter(({starter:s})=>!s).map(s=>Og(t,s)),i=e.filter(yl).map(s=>Tg(t,s)),r=n.filter(
yl).map(s=>Sg(t,s));return[...gl("Shop","What you buy is yours to equip and upgrade at headquarters.",o),...gl("Supplies","These go into your inventory.",i),...gl(
"Bundles","",r)]}var gl=(t,e,n)=>n.length>0?[ee(t,e),m("div","wares",...n)]:[];function Tg(t,e){let n=e.stack-t.countOf(e),o=Ns(t,"buy",e,{...e,most:n});return wi(
t,e,t.stockOf(e),[m("span",""),o])}var Sg=(t,e)=>wi(t,e,"",[m("span",""),bi(t,"buy",e,e)]);function Og(t,e){let n=t.economy.quests?.find(s=>s.item===e.name),o=m(
"p","faint",e.description);if(t.levelOf(e)>0){let s=D("small",()=>t.host.openPage("headquarters"),"Equip"),a=e.sell?Of(t,e,{price:e.sell,currency:e.currency}):"";
return gi(t,e,{about:o,controls:[m("span","gain","Owned"),a,s]})}let i=e.price?"":"Not for sale",r=m("span","faint",n?`Prize of \u201C${n.title}\u201D`:i);return gi(
t,e,{about:o,controls:[r,e.price?bi(t,"buy",e,e):""]})}var Eg=3e3,Dg={free:"",inviting:"Busy",invited:"Busy",queued:"In a queue"};function Vf(t,e,n){let o=new bl(t,e),i=setInterval(()=>o.refresh(),Eg);n.addEventListener(
"abort",()=>clearInterval(i))}var bl=class{constructor(e,n){this.client=e;this.host=n;e.on("friends",()=>this.#i()),e.on("presence",()=>this.#i()),e.on("standin\
g",()=>{this.#i(),this.refresh()});let o=ze({name:"name",ariaLabel:"A friend's name",placeholder:"Add a friend by name",required:!0}),i=({name:r=""})=>e.request(
"befriend",{name:r}).then(()=>this.#i());y("befriend").replaceChildren(ge({id:"add-friend",label:"Add",look:"small"},i,o)),y("people").replaceChildren()}client;host;#e={
count:0,players:[]};#t=!1;#n="";#o=!1;async refresh(){if(!(this.#o||y("hub").hidden||document.hidden)){this.#o=!0;try{this.#e=await this.client.request("online"),
this.#t||(await this.client.request("friends"),this.#t=!0),this.#i()}catch{}this.#o=!1}}#i(){let e=[...this.client.friends?.friends??[]],n=this.client.friends?.
asked??[],o=this.client.friends?.asking??[],i=new Set([this.client.welcome?.player.id,...e.map(({id:c})=>c)]),r=(this.#e.players??[]).filter(({id:c})=>!i.has(c)).
sort(Wf);e.sort(Wf);let s=JSON.stringify([e,n,o,r,this.#e.count,this.client.standing?.state]);if(s===this.#n)return;this.#n=s;let a=new Set([...n,...o].map(({id:c})=>c)),
l=(c,f)=>f.length>0?[m("li","caption",c),...f]:[],d=r.map(c=>this.#s(c,a.has(c.id)?"":this.#a("befriend",c,"Befriend")));y("people").replaceChildren(...l("Frien\
d requests",o.map(c=>Hs(c,"",this.#a("befriend",c,"Accept"),this.#a("unfriend",c,"Refuse")))),...l("Friends",[...e.map(c=>this.#r(c)),...n.map(c=>Hs(c,"",m("spa\
n","faint","Asked"),this.#a("unfriend",c,"Withdraw")))]),m("li","caption",`Online \xB7 ${this.#e.count||1}`),...d.length>0?d:[m("li","faint",e.length>0?"No stra\
ngers here.":"Nobody else is here yet.")])}#r(e){let n=D("small whisper",()=>this.host.whisperTo(e),"Whisper");return e.state!=="in_battle"?this.#s(e,n,this.#l(
e)):Hs(e,e.state,Ps("friend",e.id),n,this.#l(e))}#s(e,...n){let{client:o}=this,{game:i}=this.host,r=()=>o.request("invite",{player:e.id,game:i()?.name}),a=e.state===
"free"&&o.standing?.state==="free"&&i()?.modes?.some(l=>l.ranked)?Q("small bright invite",r,"Invite"):m("span","faint",Dg[e.state]??T(e.state));return Hs(e,e.state,
a,...n)}#a(e,{id:n},o){return Q(`small ${e}`,()=>this.client.request(e,{player:n}).then(()=>this.#i()),o)}#l({id:e,name:n}){let o=()=>this.client.request("unfri\
end",{player:e}).then(()=>this.#i(),de),i=D("small",()=>at("Remove this friend?",n,"Remove",o),"\xD7");return Object.assign(i,{title:"Remove",ariaLabel:"Remove"})}},
Wf=(t,e)=>+(t.state==="offline")-+(e.state==="offline")||t.name.localeCompare(e.name)||t.id.localeCompare(e.id);function Hs(t,e,...n){let o=m("li","person",ae(t),
...n);return Object.assign(o.dataset,{player:t.id,state:e}),o}var Lg=[_f,wf,Lf,Gf,Rf,vf,Fs,qf,Bf,pl,al],Bg=2,Uf=new G("page"),_s=class{constructor(e,n,o){this.client=e;this.session=n;e.on("profile",()=>this.#a()),e.on("gam\
es",()=>{y("hub").hidden||this.show()}),e.on("battle",({scene:i})=>{Vi(i.game,this.#i),this.#s()}),o.addEventListener("abort",()=>this.#s()),this.clan=new Ls(e,
o),this.clan.onChange(()=>this.#d(),o),this.#e=new Ds(e,this.clan,o),Vf(e,{game:()=>this.#r,whisperTo:i=>this.whisperTo(i)},o),Af(e,()=>this.openPage(pl.name)),
y("player").onclick=()=>this.openPage(al.name)}client;session;clan;#e;#t=new AbortController;#n=0;#o;show(){let e=this.#r;e&&Vi(e.name,this.#i),this.#s(),Pe("hu\
b"),si(e),this.#a(),this.#m(),y("pages").replaceChildren(),this.#e.show(),this.clan.refreshIfStale();let n=this.#n,o=async()=>{if(!e)throw new qe("no game is av\
ailable just now");let i=await this.client.request("catalog",{game:e.name});return this.client.profile||await this.client.next("profile"),n===this.#n&&(this.#o=
i,this.#l(),this.#f(e,i)),[]};y("page").replaceChildren(Ze(o))}openPage(e){y("pages").querySelector(`[data-tab=${e}]`)?.click()}whisperTo(e){this.#e.whisperTo(e)}get#i(){
return this.client.welcome?.games??[]}get#r(){return bd(this.#i)}#s(){this.#n++,this.#t.abort()}#a(){let{profile:e,welcome:n}=this.client,o=e??n?.player;y("play\
er").replaceChildren(o?ae(o):"",e?.guest?m("span","tag","Guest"):""),y("balance").replaceChildren(e?le(e.balance):""),this.#l(),y("rating").parentElement?.toggleAttribute(
"hidden",!this.#r?.modes?.some(({ranked:i})=>i)),M(y("rating"),String(e?.careers?.[this.#r?.name??""]?.rating??""))}#l(){let e=this.#o?.game===this.#r?.name?this.#o:
void 0,n=e&&on(e),o=r=>ai(this.client.profile?.currencies,r),i=(e?.currencies??[]).filter(({name:r})=>o(r)>0).slice(0,Bg);y("wallet").replaceChildren(...i.map(({
name:r})=>Bt(o(r),r,n)))}#d(){let{status:e}=this.clan,n=(e?.clan?.applicants??e?.invitations??[]).length,o=n>0?m("span","unread",String(n)):"";y("pages").querySelector(
`[data-tab=${Fs.name}]`)?.replaceChildren(Fs.title,o)}#m(){let e=o=>{o!==this.#r?.name&&(Vi(o,this.#i),this.show(),y("games").querySelector("[aria-pressed=true]")?.
focus())},n=this.#i.map(({name:o,title:i})=>{let r=D("",()=>e(o),i);return r.dataset.game=o,r.ariaPressed=String(o===this.#r?.name),r});y("games").replaceChildren(
...n),y("games").hidden=n.length<2}#f(e,n){let o=r=>{let{client:s}=this;s.profile&&(y("page").dataset.page=r.name,Uf.value=r.name,this.#t.abort(),this.#t=new AbortController,
y("page").replaceChildren(...r.open(new Bs(s,e,n,this,this.#t.signal,s.profile))),y("page").scrollTop=0)},i=Lg.filter(r=>r.appliesTo?.(n,e)??!0);y("pages").replaceChildren(
Fn(i,Uf.value,o)),this.#d()}};var Ag={declined:"Your invitation was declined.",cancelled:"The invitation was withdrawn.",timeout:"The invitation has lapsed.",offline:"The other player has go\
ne offline.",no_battle:"The battle could not be started. Please try again."},wl=new G("queued-at");function Kf(t,e){let n=y("standing"),o=m("b","waited"),i=()=>M(
o,rt(Math.floor((Date.now()-(wl.value??Date.now()))/1e3))),r=setInterval(i,500);t.on("standing",s=>{let{state:a,cause:l}=s;wl.value=a==="queued"?wl.value??Date.
now():void 0,i(),l&&!n.hidden&&he(Ag[l]??T(l)),a==="invited"&&ot.chime(660,880),n.dataset.state=a,n.replaceChildren(...Rg(t,s,o)),n.hidden=!n.hasChildNodes()}),
e.addEventListener("abort",()=>{clearInterval(r),n.hidden=!0})}function Rg(t,{state:e,other:n,...o},i){let r=t.welcome?.games??[],s=r.find(({name:h})=>h===o.game),
a=s?.modes?.find(({name:h})=>h===o.mode),l=a?.title??T(o.mode??""),d=s&&r.length>1?`${s.title} \xB7 ${l}`:l,c=(...h)=>m("div","",m("span","caption",d),m("p","",
...h)),f=h=>Q("secondary cancel",()=>t.request("cancel"),h);if(e==="queued"){let h=a?.ranked?`Bots fill in after ${It(a.ranked.bots_after_ms/1e3)}.`:"";return[i,
c("Looking for players of your rating. ",m("span","faint",h)),f("Cancel")]}if(n&&e==="inviting")return[c("Waiting for ",ae(n)," to answer\u2026"),f("Withdraw")];
if(n&&e==="invited"){let h=Q("primary accept",()=>t.request("accept",{player:n.id}),"Accept");return[c(ae(n)," invites you to a battle."),m("div","actions",f("D\
ecline"),h)]}return[]}var qg=3e3,Ig=3e3,zg=6e4,vl=t=>t.querySelector("meta[name=build]")?.content,Cl=qt("reloaded"),Gs,kl;function Ml(t){clearTimeout(kl),Gs=t===vl(document)?void 0:t,
t===vl(document)&&(Cl.value=void 0),Gs&&Yf(Gs)}async function Yf(t){let e=await $g();t===Gs&&(clearTimeout(kl),e===t&&Date.now()-Fg()>zg?(Cl.value=Date.now(),location.
reload()):kl=setTimeout(()=>Yf(t),qg))}function Fg(){let[t]=performance.getEntriesByType("navigation");return Cl.value??(!mn.isDurable&&t?.type==="reload"?performance.
timeOrigin:0)}async function $g(){try{let t=await fetch(location.href,{cache:"no-store",signal:AbortSignal.timeout(Ig)});return vl(new DOMParser().parseFromString(
await t.text(),"text/html"))}catch{return}}var Jf=new AbortController;function Qf(t,e){Jf.abort();let n=new To({url:gs("ws"),...t});Object.assign(window,{fogline:n});let o=new AbortController;Jf=o,o.signal.
onabort=()=>{n.close(),da(),ha(void 0),Ml(void 0),Ie(),pd(),Object.assign(window,{fogline:void 0,foglinePicture:void 0,viewer:void 0})};let i=d=>{o.abort(),qi(void 0),
Ws(d)},r=d=>{let c=n.welcome?.player??e;c&&Ii(c.id),i(d)},s=new _s(n,{signOut:r,switchPlayer:i},o.signal),a=new Os(n,()=>s.show(),o.signal);Kf(n,o.signal),jm(n,
o.signal),lf(n,()=>s.show(),o.signal);let l=()=>id(n);n.on("tokens",l),n.on("profile",l),n.next("profile").then(async({id:d,guest:c})=>{if(!c)return;!await ed(d)&&
!o.signal.aborted&&he("This browser saves nothing here. Register under Account to keep what you earn.")}),n.on("announcement",gd);for(let d of["welcome","reconn\
ected"])n.on(d,({page:c})=>Ml(c));for(let d of["reconnecting","reconnected","paused","ended"])n.on(d,()=>ha(n));return new Promise((d,c)=>{n.on("welcome",()=>{y(
"ways-in").replaceChildren(),t.battle||a.begin(),d(n)}),n.on("closed",f=>{o.abort();let h=Ai((n.welcome?.player??e)?.id);!n.welcome&&!e&&f.code!==tt.wrongProtocol?
c(new qe(hn(f))):f.refusal?.code!=="bad_token"?Um(f,()=>xl(h?.id),i):h?.guest?Ws(`${hn(f)} ${h.name} is still kept in this browser.`):r("You have been signed ou\
t. Please sign in again.")})})}async function xl(t){let e=Ai(t);if(!e){Ws();return}qi(e.id);let n=yf();return Pe(n?"returning":"connecting"),Qf({token:e.token,refreshToken:e.
refresh_token,battle:n},e)}function Xf(t){return qi(void 0),Qf(t)}function Ws(t){Gi({notice:t,signIn:Xf,resume:xl}),si()}async function Ng(){In().length===0&&await qn();
let t=In(),e=od()??(t.length===1?t[0]:void 0);return e&&!Ri(e)?e.id:void 0}async function jg(){let t=hd();if(t?.purpose==="sign_in")Pe("connecting"),await t.login.
then(e=>Xf({login:e})).catch(e=>{Ws(),de(e)});else{let[e,n]=await Promise.all([Ng().then(xl),t?.login]);if(!e||!n)return;await e.request("link",n),he("You can n\
ow sign in to this account from anywhere.")}}Fm();Xl();var Hg=fd();Hg||af()||jg().catch(de);
