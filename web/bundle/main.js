function so(e,t){let o=e.per||1;return e.unit==="px/tick"?o*t/1e3:e.unit==="turn"?o/360:o}var Un=class{name;traits;placedBy;slots=new Map;constructor(t,o){this.
name=t.name,this.traits=t.traits??{};let n=t.fields?.filter(({name:i,unit:r})=>r==="px"&&/^\w+\.x$/.test(i))??[];this.placedBy=(n.find(({name:i})=>i==="body.x")??
n[0])?.name.slice(0,-2);for(let i of[!1,!0])for(let[r,s]of((i?t.private:t.fields)??[]).entries()){let a=s.smooth||s.unit==="px"||s.unit==="turn";this.slots.set(
s.name,{field:s,index:r,isPrivate:i,continuous:a,steps:so(s,o)})}}};var Ca=(e,t,o,n)=>ss(16,[e,t],[o,n]),Ea=(e,t,o)=>ss(17,[e,t],o),Aa=(e,t,o,n)=>ss(18,[],[e,t,o,n]);function ss(e,t,o){let n=o.map(i=>i<<1^i>>31);return Uint8Array.
from([e,...[...t,...n].flatMap(qa)])}function qa(e){return e>>>7?[e&127|128,...qa(e>>>7)]:[e]}var Mf=250,Pf=64,za=32,Kn=class{constructor(t,o){this.scene=t;this.send=o;this.#c=setInterval(()=>{this.#a+=t.tick_ms,(this.#i||this.#a+t.tick_ms>Mf)&&this.#f(),
this.#r&&this.#s&&(this.#s=!this.#d(Aa(...this.#r)))},t.tick_ms)}scene;send;#t=0;#e=0;#o=0;#n=0;#i=!1;#r;#s=!1;#a=0;#c;hold(...t){let o=this.#l(t);o!==this.#e&&
(this.#e=o,this.#f())}aim(t,o){this.#i||=Math.round(t)!==this.#o||Math.round(o)!==this.#n,this.#o=Math.round(t),this.#n=Math.round(o)}look(t,o,n,i){if(!this.scene.
map.region)return;let r=a=>Math.round(a/za)*za,s=[r(t),r(o),r(Math.abs(n)),r(Math.abs(i))];this.#s||=s.some((a,c)=>a!==this.#r?.[c]),this.#r=s}command(t,o={},n=[]){
let i=this.scene.schema.commands??[],r=i.findIndex(l=>l.name===t);if(r<0)return!1;let s=i[r]?.fields??[],a=s.map(l=>Math.round((o[l.name]??0)*so(l,this.scene.tick_ms))),
c=i[r]?.list;return n.length>(c?Pf-s.length:0)?!1:(c&&a.push(...n.map(l=>Math.round(l*so(c,this.scene.tick_ms)))),this.#d(Ea(++this.#t,r,a)))}resume(t){this.#e=
this.#l(t.scene.schema.keys?.filter((o,n)=>t.#e&1<<n)??[]),this.#t=0,this.aim(t.#o,t.#n),this.#r=t.#r,this.#s=!0,this.#f()}stop(){clearInterval(this.#c),this.#c=
void 0}#l(t){return this.scene.schema.keys?.reduce((o,n,i)=>t.includes(n)?o|1<<i:o,0)??0}#f(){this.#i=!1,this.#a=0,this.#d(Ca(++this.#t,this.#e,this.#o,this.#n))}#d(t){
return this.#c!==void 0&&this.send(t)}};var ue=class e{constructor(t,o,n,i,r=[],s=new Uint8Array){this.width=t;this.height=o;this.cell=n;this.heights=i;this.textures=r;this.ground=s;this.columns=Math.
ceil(t/n),this.rows=Math.ceil(o/n)}width;height;cell;heights;textures;ground;columns;rows;static of(t){let o=n=>Uint8Array.from(atob(n??""),i=>i.charCodeAt(0));
return new e(t.width,t.height,t.cell,o(t.heights),t.textures,o(t.ground))}cellHeight(t,o){return this.heights[this.#t(t,o)]??0}textureAt(t,o){return this.textures[this.
ground[this.#t(Math.floor(t/this.cell),Math.floor(o/this.cell))]??0]}nearest({x:t,y:o}){return{x:Math.max(0,Math.min(this.width,t)),y:Math.max(0,Math.min(this.height,
o))}}clears(t,o){let n=Math.ceil(Math.hypot(o.x-t.x,o.y-t.y)/this.cell);for(let i=1;i<n;i++){let r=s=>t[s]+(o[s]-t[s])*i/n;if(r("z")<this.heightAt(r("x"),r("y")))
return!1}return!0}#t(t,o){let n=Math.max(0,Math.min(this.columns-1,t));return Math.max(0,Math.min(this.rows-1,o))*this.columns+n}heightAt(t,o){let n=t/this.cell-
.5,i=o/this.cell-.5,r=Math.floor(n),s=Math.floor(i),a=n-r,c=this.cellHeight(r,s)*(1-a)+this.cellHeight(r+1,s)*a,l=this.cellHeight(r,s+1)*(1-a)+this.cellHeight(r+
1,s+1)*a;return c+(l-c)*(i-s)}};var Vt=class{#t={};on(t,o,n){let i=this.#t[t]??new Set;this.#t[t]=i.add(o);let r=()=>i.delete(o);return n?.aborted&&r(),n?.addEventListener("abort",r),r}next(t){
return new Promise(o=>{let n=this.on(t,(...i)=>{n(),o(i[0])})})}emit(t,...o){for(let n of this.#t[t]??[])n(...o)}};var Jo=class extends Error{};function bt(e){throw new Jo(e)}var Ba=e=>e<=4294967295?e:bt("a number is over 32 bits"),Ra=e=>e>>>1^-(e&1),as=e=>!!e.recent&&!e.wrap,
lo=(e,t)=>t<<-(e.wrap??0)>>>-(e.wrap??0)|0,Qo=(e,t)=>t<<-(e.wrap??0)>>-(e.wrap??0),ao=class{constructor(t){this.bytes=t}bytes;#t=0;get done(){return this.#t===this.
bytes.length}byte(){return this.bytes[this.#t++]??bt("the batch ends early")}uvarint(){for(let t=0,o=1;;o*=128){let n=this.byte();if(t=Ba(t+(n&127)*o),n<128)return t}}take(t){
return t>this.bytes.length-this.#t&&bt("a section is longer than the batch"),this.#t+=t,this.bytes.subarray(this.#t-t,this.#t)}},co=class{constructor(t=new Uint8Array){
this.bytes=t}bytes;#t=0;bit(){return(this.bytes[this.#t>>3]??0)>>7-(this.#t++&7)&1}unsigned(t=0){let o=t;for(;!this.bit();)++o>32&&bt("a number is over 32 bits");
let n=1;for(;o-- >0;)n=n*2+this.bit();return Ba(n-2**t)}signed(t=0){return Ra(this.unsigned(t))}step(){return-Ra(this.unsigned()+1)|0}whole(t,o){let n=this.signed(
t.order);return lo(t,as(t)?n+o:n)}};var Yn=class{constructor(t,o,n){this.id=t;this.kind=o;this.view=n}id;kind;view;shared=[];private;upcoming;has(t){let o=this.kind.slots.get(t);return o!==void 0&&
(!o.isPrivate||this.private!==void 0)}get(t,o=0){let n=this.kind.slots.get(t),i=n&&(n.isPrivate?this.private:this.shared)?.[n.index];if(!n||i===void 0)return o;
let r=n.continuous&&!n.isPrivate?this.upcoming?.[n.index]:void 0,s=r===void 0?0:Qo(n.field,r-i);return(i+s*this.view.fraction)/n.steps}get team(){return this.get(
"object.team",-1)}get seat(){return this.get("object.seat",-1)}get remembered(){return this.get("fog.remembered")!==0}};var cs={skip:1,model:2,kind:3};function $a(e,t,o,n,i){let r=t.map(a=>a.slopes.some(Boolean)?e.bit()?Fa(e,La(a)):La(a):a);for(let a=t.length;e.bit();){a-=1+e.unsigned(
cs.skip);let c=r[a]??bt("a change is before the first object");r[a]=e.bit()?void 0:Fa(e,c)}let s=r.filter(a=>a!==void 0);for(let a=t.at(-1)?.id??0;e.bit();)a=a+
e.signed(n)+1>>>0,s.push(ls(e,a,s,o,i));return s.sort((a,c)=>a.id-c.id),s.some((a,c)=>a.id===s[c-1]?.id)&&bt("an id was created while held"),s}function La(e){let{
fields:t,values:o,slopes:n}=e;return{...e,values:t.map((i,r)=>lo(i,(o[r]??0)+(n[r]??0)))}}function Fa(e,t){let o=[...t.values],n=[...t.slopes],i=[];for(let[r,s]of t.
fields.entries())if(s.smooth){let a=e.signed();o[r]=lo(s,(o[r]??0)+a),n[r]=Qo(s,(n[r]??0)+a)}else i.push([r,s]);for(let r=i.length;e.bit();){r-=1+e.unsigned();let[
s,a]=i[r]??bt("a change is before the first field");o[s]=lo(a,(o[s]??0)+e.step())}return{...t,values:o,slopes:n}}function ls(e,t,o,n,i){let r=e.bit()?o.at(-1-e.
unsigned(cs.model))??bt("a model is not held"):void 0,s=r?.kind??e.unsigned(cs.kind),a=n[s]??bt("a kind is not in the schema"),c=[],l=[];for(let[d,f]of a.entries()){
let h=!r||as(f);c.push(h?e.whole(f,i):lo(f,(r.values[d]??0)+e.signed(f.near))),l.push(f.smooth?Qo(f,(r?.slopes[d]??0)+e.signed()):0)}return{id:t,kind:s,fields:a,
values:c,slopes:l}}var Xo={objects:[],events:[],marks:new Set},ds={mark:5,regionId:8},fs=128;function Zo(e,t,o,n=0){let i=$a(e,t.objects,o.objects,n,o.tick),r=[...t.events];for(;e.
bit();)r.push(ls(e,0,r,o.events,o.tick));return{objects:i,events:r.slice(t.events.length),marks:Tf(e,t.marks)}}function Tf(e,t){let o=new Set(t);for(let n=0;e.bit();)
n=n+e.unsigned(ds.mark)>>>0,o.delete(n)||bt("a mark was removed while not held");for(let n=0;e.bit();)n=n+e.unsigned(ds.mark)>>>0,o.has(n)&&bt("a mark was creat\
ed while held"),o.add(n);return o}function Ia(e){let[t=0,o=0,n=0,i=0]=e;return e.length===4&&t<=n&&o<=i&&Math.max(n,i)<=fs?{left:t,top:o,right:n,bottom:i}:bt("a\
 window is no block of regions")}function ja(e,t,o,n){let i=new ao(e),r=new Map;for(let s=t.top;s<t.bottom;s++)for(let a=s*fs+t.left;a<s*fs+t.right;a++){let c=new co(
i.take(i.uvarint()));r.set(a,Zo(c,o.get(a)??Xo,n,ds.regionId))}return i.done?r:bt("there are more regions than the window has")}var _a=1,ms=2,Jn=128,Me={team:1,seat:2,overview:3,own:4,window:5,regions:6},Na={team:Xo,seat:Xo,own:Xo,regions:new Map},Ge={epoch:0,tick:0,objects:[],privateObjects:[],
marks:new Set,events:[],privateEvents:[],ack:0,window:{left:0,top:0,right:0,bottom:0},overview:[]},Qn=([e=0])=>e===_a||e===ms||e>=Jn,fo=class{#t;#e;#o;#n;#i=Ge;#r=Na;#s=!1;constructor(t){
this.#t=t.kinds?.map(o=>o.fields??[])??[],this.#e=t.kinds?.map(o=>o.private??[])??[],this.#n=t.events??[],this.#o=this.#n.map(({fields:o})=>o?.map(n=>({...n,smooth:!1}))??
[])}apply(t){let o;try{o=this.#a(new ao(t))}catch(n){if(!(n instanceof Jo))throw n;o="malformed"}return o!=="stale"&&(this.#s=typeof o=="object"),typeof o=="obj\
ect"&&(this.#i=o),o}#a(t){let o=t.byte();if(o>=Jn){let r=this.#i.tick+1;return this.#s&&o===Jn+r%Jn?this.#c(t,this.#i.epoch,r):"gap"}let[n,i]=[t.uvarint(),t.uvarint()];
return o!==_a&&o!==ms?"malformed":n<this.#i.epoch?"stale":o===ms?this.#c(t,n,i,Ge,Na):!this.#s||n>this.#i.epoch||i>this.#i.tick+1?"gap":i<=this.#i.tick?"stale":
this.#c(t,n,i)}#c(t,o,n,i=this.#i,r=this.#r){let s=Of(t),a=_=>new co(s.get(_)),c={objects:this.#t,events:this.#o,tick:n},[l,d]=[a(Me.seat),s.get(Me.window)],f=l.
bit()?i.ack+l.step()>>>0:i.ack,h=d?Ia(d):i.window;this.#r={team:Zo(a(Me.team),r.team,c),seat:Zo(l,r.seat,{...c,objects:this.#e}),own:Zo(a(Me.own),r.own,c),regions:ja(
s.get(Me.regions)??new Uint8Array,h,r.regions,c)};let{team:u,seat:p,own:w,regions:q}=this.#r,I=[u,w,...q.values()];return{epoch:o,tick:n,ack:f,window:h,objects:q.
size?Sf(I):u.objects,marks:new Set(I.flatMap(({marks:_})=>[..._])),events:I.flatMap(_=>this.#l(_)),privateObjects:p.objects,privateEvents:this.#l(p),overview:s.
has(Me.overview)?Cf(a(Me.overview)):i.overview}}#l({events:t}){return t.flatMap(({kind:o,values:n})=>{let i=this.#n[o];return i?[{kind:o,signal:i,values:n}]:[]})}},
Sf=e=>e.flatMap(({objects:t})=>t).sort((t,o)=>t.id-o.id).filter((t,o,n)=>t.id!==n[o-1]?.id);function Of(e){let t=new Map;for(;!e.done;){let o=e.byte();t.has(o)&&
Object.values(Me).includes(o)&&bt("a section appears twice"),t.set(o,e.take(e.uvarint()))}return t}function Cf(e){let t=[];for(let o=e.unsigned();o>0;o--)t.push(
[e.unsigned(),e.unsigned()]);return t}var mo=class extends Vt{constructor(o,n){super();this.scene=o;this.kinds=n}scene;kinds;entities=new Map;marks=new Map;frame=Ge;fraction=0;cut=!1;get tick(){return this.
frame.tick+this.fraction}get crowds(){let{width:o,region:n=0}=this.scene.map,{left:i,top:r,right:s,bottom:a}=this.frame.window,c=n/2,l=Math.ceil(o/c);return this.
frame.overview.flatMap(([d,f],h)=>{let[u,p]=[(h%l+.5)*c,(Math.floor(h/l)+.5)*c],w=u>i*n&&u<s*n&&p>r*n&&p<a*n;return d+f>0&&!w?[{x:u,y:p,size:c,friends:d,others:f}]:
[]})}secondsUntil(o){return(o-this.tick)*this.scene.tick_ms/1e3}having(o){return[...this.entities.values()].filter(n=>n.has(o))}apply(o){let{entities:n,marks:i}=this,
r=this.frame!==Ge&&o.tick===this.frame.tick,s=this.#t(o);this.marks=new Map([...o.marks].map(a=>[a,i.get(a)??this.#e(a)])),this.cut=o.epoch!==this.frame.epoch||
o.tick>this.frame.tick+1,this.frame=o;for(let a of n.values())this.entities.get(a.id)!==a&&this.emit("remove",a);for(let a of s)this.emit(n.get(a.id)===a?"updat\
e":"create",a);for(let a of i.values())this.marks.has(a.id)||this.emit("markRemove",a);for(let a of this.marks.values())i.has(a.id)||this.emit("markCreate",a);if(!r)
for(let a of[...o.events,...o.privateEvents])this.emit("event",this.#o(a));this.emit("tick",o)}#t(o){let n=new Map(o.privateObjects.map(s=>[s.id,s.values])),i=new Map,
r=[];for(let{id:s,kind:a,values:c}of o.objects){let l=this.kinds[a];if(!l)continue;let d=this.entities.get(s),f=d?.kind===l?d:new Yn(s,l,this),h=n.get(s);(f!==d||
!Ha(f.shared,c)||!Ha(f.private,h))&&r.push(f),f.shared=c,f.private=h,f.upcoming=void 0,i.set(s,f)}return this.entities=i,r}#e(o){let{width:n,mark_size:i}=this.scene.
map,r=Math.ceil(n/i);return{id:o,size:i,x:(o%r+.5)*i,y:(Math.floor(o/r)+.5)*i}}#o({signal:o,values:n}){let i=o.fields?.map((r,s)=>[r.name,(n[s]??0)/so(r,this.scene.
tick_ms)]);return{name:o.name,values:Object.fromEntries(i??[])}}};function Ha(e,t){return e===t||e!==void 0&&t!==void 0&&e.every((o,n)=>o===t[n])}var ho=class{id;seat;team;watched;scene;kinds;catalog;terrain;scenery;view;controls;roster=new Map;constructor({id:t,seat:o,team:n,scene:i},r){this.watched=!r,this.
id=t,this.seat=o,this.team=n,this.scene=i,this.kinds=(i.schema.kinds??[]).map(s=>new Un(s,i.tick_ms)),this.catalog=Object.fromEntries(this.kinds.map(({name:s,traits:a})=>[
s,a])),this.terrain=ue.of(i.map),this.scenery=(i.map.scenery??[]).flatMap(s=>{let a=this.kinds[s.kind];return a?[{...s,kind:a}]:[]}),this.view=new mo(i,this.kinds),
this.controls=new Kn(i,r??(()=>!1)),r||this.controls.stop()}continuesIn({id:t,seat:o,scene:n}){return t===this.id&&o===this.seat&&JSON.stringify(n)===JSON.stringify(
this.scene)}teamOf(t){return t%this.scene.teams}};var se={replaced:4e3,wrongProtocol:4001,tokenRefused:4002,kicked:4004,banned:4005},uo={name:24,chat:280,leastPassword:8,password:128};var Xn=class{constructor(t){this.first=t}first;gateways=[];#t=-1;#e=[];#o=[];reset(){this.#t=-1,this.#o=[]}prefer(t){this.gateways=[...new Set([...t,...this.gateways])]}lose(t){
this.#o=[...this.#o.filter(o=>o!==t),t],this.#e=[]}next(){let t=0;if(this.#e.length===0){let n=new Set([...this.gateways.flatMap(r=>this.#n(r)),this.first]);this.#e=
[...[...n].filter(r=>!this.#o.includes(r)),...this.#o];let i=Math.min(250*2**this.#t,2e3);++this.#t>0&&(t=i*(1+Math.random())/2)}let o=Math.min(1500*2**this.#t,
6e3);return{url:this.#e.shift()??this.first,pauseMs:t,patienceMs:o}}#n(t){return(/^(wss|https):/.test(this.first)?/^https:\/\//:/^https?:\/\//).test(t)?[`${t.replace(
/^http/,"ws").replace(/\/$/,"")}/ws`]:[]}};var Wa=[...Object.values(se),1002,1007,1008,1009],Ef=["banned","bad_token"],Zn={code:1006,reason:"the server does not answer"},Af=500,qf={ping:2,answer:3},zf={ping:4,
answer:10},Rf=4,Bf=2,Va=1e4,Lf=6e3,ti=class extends Vt{constructor(o,n){super();this.options=o;this.expecting=n;if(this.#t=new Xn(o.url),this.#e=o.reconnectMs??
12e4,!(this.#e>=0))throw new RangeError(`reconnectMs must be 0 or more, not ${o.reconnectMs}`);this.#o=o.login,this.#n=o.token,this.#i=o.refreshToken,this.battle=
o.battle,this.#a=o.battle!==void 0&&this.#e>0,this.#l=!this.#a,this.#b(o.url,Va)}options;expecting;ping;online=!1;battle;#t;#e;#o;#n;#i;#r;#s="";#a;#c=!1;#l;#f=!1;#d;#m;#h;#p=0;#u=0;#g=0;send(o){
return!this.online||this.#r?.readyState!==this.#r?.OPEN?!1:(this.#r?.send(o instanceof Uint8Array?o:JSON.stringify(o)),!0)}adopt({token:o,refresh_token:n}){this.#o=
void 0,this.#n=o,this.#i=n,this.emit("tokens",{token:o,refresh_token:n})}close(){clearTimeout(this.#h),this.#S()}#b(o,n){let{name:i,WebSocket:r=WebSocket}=this.
options,s=new r(o);this.#r=s,this.#s=o,this.#m=setTimeout(()=>this.#w(Zn),n),this.#f=!1,s.binaryType="arraybuffer",s.onopen=()=>{this.#f=!0,this.#l&&(clearTimeout(
this.#m),this.#m=setTimeout(()=>this.#w(Zn),Va));let c={type:"hello",protocol:1,name:i,login:this.#o,token:this.#n,refresh_token:this.#i,battle:this.battle};s.send(
JSON.stringify(c))},s.onerror=()=>{};let a;s.onclose=({code:c,reason:l})=>this.#w({code:c,reason:l,...a&&{refusal:a}}),s.onmessage=({data:c})=>{if(this.#u=this.#g=
0,typeof c!="string")return this.emit("binary",new Uint8Array(c));let l=JSON.parse(c);l.type==="error"&&(!this.online||Ef.includes(l.code))?a=l:this.#y(l)}}#y(o){
switch(o.type){case"welcome":this.online=!0,this.#l&&this.#M(),this.#l=!1,this.#t.gateways=o.gateways??[],this.#a=this.#e>0,this.#p=0,this.#v();break;case"gatew\
ays":this.online?this.#t.gateways=o.urls??[]:(this.#t.prefer(o.urls??[]),this.#f=!1);break;case"pong":this.ping=Da()-o.id>>>0;break}this.emit("message",o),(o.type===
"welcome"||o.type==="tokens")&&this.adopt(o)}#v(){clearTimeout(this.#m),this.#m=setTimeout(()=>{this.#p++,this.#u++,this.#v()},Af),this.#p===Bf&&this.#M();let o=this.#a&&
this.expecting()?qf:zf;this.#u>=o.ping&&this.#g++>=o.answer?this.#w(Zn):(this.#g===1||this.#p%Rf===0)&&this.send({type:"ping",id:Da()})}#M(){clearTimeout(this.#h),
this.#h=void 0,this.#c=!1,this.#d=void 0,this.#t.reset()}#w(o){let n=this.online;if(this.#S(),this.#l){this.#P(o);return}if(!this.#a||this.#c||Wa.includes(o.code)){
this.#k(o);return}o.refusal&&(this.#d=o),this.#h??=setTimeout(()=>this.#T(o),Math.min(this.#e,2**31-1)),n&&this.#t.lose(this.#s),this.#x(),n&&this.emit("lost",o)}#P(o){
let n=o===Zn&&this.#h===void 0;if(this.#f||n||Wa.includes(o.code)){this.#k(o);return}if(o.refusal&&(this.#d=o),this.#c){this.#k(this.#d??o);return}this.#h??=setTimeout(
()=>{this.#c=!0,this.#f||this.#k(this.#d??o)},Lf),this.#x()}#x(){let{url:o,pauseMs:n,patienceMs:i}=this.#t.next();this.#m=setTimeout(()=>{try{this.#b(o,i)}catch{
this.#x()}},n)}#T({code:o}){this.#c=!0;let n={code:o,reason:`no gateway answered for ${this.#e/1e3} s`};this.online||this.#k(this.#d??n)}#k(o){this.close(),this.
emit("closed",o)}#S(){clearTimeout(this.#m);let o=this.#r;this.online=!1,this.#r=this.ping=void 0,o&&(o.onopen=o.onmessage=o.onclose=null,o.close(1e3))}},Da=()=>performance.
now()>>>0;var lt=class extends Error{name="RequestError";code;retryAfter;constructor({code:t,message:o,retry_after:n}){super(o),this.code=t,this.retryAfter=n}},ei=class{constructor(t){
this.send=t}send;#t=new Map;#e=0;#o=!1;make(t,o){return new Promise((n,i)=>{let r=++this.#e,s={type:"request",id:r,op:t,args:o};if(this.#o)throw Ga();if(new TextEncoder().
encode(JSON.stringify(s)).length>4096)throw new lt({code:"bad_request",message:"a request may have at most 4096 bytes"});let a={message:s,sent:!1,resolve:n,reject:i};
this.#t.set(r,a),a.sent=this.send(s)})}flush(){for(let t of this.#t.values())t.sent||=this.send(t.message)}answer({id:t,result:o,error:n}){let i=this.#t.get(t);
this.#t.delete(t),n?i?.reject(new lt(n)):i?.resolve(o??{})}lose(){let t={code:"unavailable",message:"the connection was lost before the answer came"};for(let[o,
{sent:n}]of this.#t)n&&this.answer({id:o,error:t})}close(){this.#o=!0;for(let{reject:t}of this.#t.values())t(Ga());this.#t.clear()}},Ga=()=>new lt({code:"closed",
message:"the client is closed"});function tn(){return crypto.getRandomValues(new Uint32Array(4)).join("-")}var Ff=32,en=class extends Vt{welcome;tokens;profile;standing;battle;pause;#t;#e=new ei(t=>this.#t.send(t));#o;#n=0;#i=!1;#r=!1;#s;#a;#c=!1;constructor(t){super();
let o=new ti(t,()=>this.battle!==void 0||this.#s!==void 0);o.on("message",n=>this.#f(n)),o.on("binary",n=>this.#g(n)),o.on("tokens",n=>{this.tokens=n,this.emit(
"tokens",n)}),o.on("lost",n=>{this.#e.lose(),this.#i=!1,this.#r=!0,this.emit("reconnecting",n)}),o.on("closed",n=>{this.close(),this.emit("closed",n)}),this.#t=
o}get ping(){return this.#t.ping}get reconnecting(){return this.#r}play(t,o,{parameters:n,vehicle:i}={}){this.#s={type:"play",game:t,mode:o,parameters:n,vehicle:i},
this.#c=!1,this.#y(this.#s)}leave(){this.#l("leave")}surrender(){this.#l("surrender")}async request(t,...[o]){let n=await this.#e.make(t,o);return(t==="change_p\
assword"||t==="sign_out_everywhere")&&this.#t.adopt(n),n}close(){this.#i=this.#r=!1,this.#b(),this.#t.close(),this.#e.close()}#l(t){this.#s=void 0,this.#a=this.#t.
battle===void 0?void 0:t,this.#y({type:t})}#f(t){switch(t.type){case"welcome":this.#d(t);break;case"reply":this.#e.answer(t);break;case"profile":this.profile=t,
this.emit("profile",t);break;case"standing":this.standing=t,this.emit("standing",t);break;case"games":this.welcome&&(this.welcome.games=t.games),this.emit("game\
s");break;case"friends":this.emit("friends",t);break;case"chat":this.emit("chat",t);break;case"reward":this.emit("reward",t);break;case"battle":this.#m(t);break;case"\
roster":this.#h(t.seats??[]);break;case"roster_change":{let o=new Set(t.freed),n=[...this.battle?.roster.values()??[]].filter(({seat:i})=>!o.has(i));this.#h([...n,
...t.seats??[]]);break}case"paused":this.#p(t);break;case"announcement":this.emit("announcement",t.message);break;case"ended":this.#b(),this.#u(),this.emit("end\
ed",t);break;case"error":{let o=this.#c&&t.code==="in_battle";if(this.#c=!1,o)break;this.#s=void 0,this.emit("refused",t);break}}this.#r&&this.#i&&this.welcome&&
(this.#r=!1,this.emit("reconnected",this.welcome))}#d(t){let o=!this.welcome;this.welcome=t,this.#t.battle===void 0&&(this.#c=this.#s!==void 0,this.#u()),this.#e.
flush(),o&&this.emit("welcome",t)}#m(t){let o=this.battle,n=this.#t.battle===t.id;n||(this.#s=void 0,this.#a=void 0),this.#t.battle=t.id,this.#o=new fo(t.scene.
schema),this.#n=0;let i=o?.continuesIn(t)?o:new ho(t,r=>this.#y(r));this.battle=i,i!==o&&o?.controls.stop(),this.#u(),o&&n&&(i.roster=o.roster,i.controls.resume(
o.controls)),this.pause&&this.#p({paused:!1}),i!==o&&this.emit("battle",i)}#h(t){this.battle&&(t.sort((o,n)=>o.seat-n.seat),this.battle.roster=new Map(t.map(o=>[
o.seat,o])),this.emit("roster",this.battle))}#p(t){this.pause=t.paused?t:void 0,this.emit("paused",t)}#u(){this.#i||(this.#i=!0,this.#a&&this.#y({type:this.#a}),
this.#s&&this.#y(this.#s))}#g(t){if(!this.#o||!Qn(t))return;let o=this.#o.apply(t);typeof o=="object"?(this.#n=0,this.battle?.view.apply(o)):o!=="stale"&&this.#n++%
Ff===0&&this.#y({type:"resync"})}#b(){this.battle?.controls.stop(),this.battle=this.#o=this.pause=this.#t.battle=void 0,this.#a=void 0}#y(t){return this.#i&&this.#t.
send(t),this.#i}};function Jt(e,t,o=0){let n=Math.max(0,-e.secondsUntil(t.get("fog.since"))-o),i=t.kind.traits.projectile?.gravity??0,r=s=>t.get(`projectile.${s}`)+t.get(`project\
ile.v${s}`)*n;return{x:r("x"),y:r("y"),z:r("z")-i*n*n/2}}var $f=.008;function us(e,t,o,n=3){for(let i=0;i<=n;i+=$f){let r=Jt(e,t,-i),s=o.heightAt(r.x,r.y);if(r.
z<=s)return{...r,z:s,seconds:i}}}function on(e,t,o){let{placedBy:n,traits:i}=t.kind;if(n===void 0)return;if(n==="projectile")return Jt(e,t);let[r,s]=[t.get(`${n}\
.x`),t.get(`${n}.y`)],a=i.flight?.altitude??i.body?.altitude??0,c=t.get(`${n}.z`,o.heightAt(r,s)+t.get(`${n}.lift`,a));return{x:r,y:s,z:c}}var nn=class{constructor(t){this.tickMs=t}tickMs;#t=[];#e=[];#o={tick:0,at:Number.NEGATIVE_INFINITY,origin:0};#n={tick:Number.NEGATIVE_INFINITY,at:0,drift:0};#i;get fellBehind(){
return this.#r>1e3&&this.#n.drift<=1e3}get catchingUp(){return this.#r<-this.tickMs}overdueAt(t){let o=this.#i;return o!==void 0&&this.#o.origin-o.before>1e3&&t-
o.at<500}get#r(){return this.#o.origin-(this.#n.origin??this.#o.origin)}arrived(t,o){let n=o-t*this.tickMs;o-this.#o.at>this.tickMs/4&&(this.#t=[...this.#t.slice(
-127),n]),Number.isFinite(this.#o.at)&&this.#s(n,o),this.#o={tick:t,at:o,origin:n}}tickAt(t){let{tickMs:o}=this,n=Math.max(0,t-this.#n.at),i=this.#n.tick+n/o,r=(t-
this.#a())/o-1,s=r-i,a=Math.abs(s)*o>1e3?r:i+s*Math.min(1,n/500),c=Math.min(Math.max(a,this.#n.tick),this.#o.tick);return this.#n={tick:c,at:t,origin:this.#o.origin,
drift:this.#r},this.#e=this.#t,c}leap(){this.#n.tick=Number.NEGATIVE_INFINITY}forget(){this.#t=this.#e}#s(t,o){let[n,i]=[this.#i,this.#o.origin];t-i>1e3?this.#i=
{before:i,least:t,at:Number.NEGATIVE_INFINITY}:n&&t<n.least-this.tickMs&&(this.#i={...n,least:t,at:o})}#a(){let{origin:t}=this.#o,o=this.#t.filter(n=>Math.abs(n-
t)<=300).sort((n,i)=>n-i);return o[Math.floor(o.length*.98)]??t}};var Ue=class extends mo{constructor(o,n=()=>performance.now()){super(o.scene,o.kinds);this.now=n;this.#e=new nn(o.scene.tick_ms),o.on("tick",i=>this.#s(i)),o.frame!==
Ge&&this.#s(o.frame)}now;#t=[];#e;#o=-1;#n=!1;advance(o=this.now()){let{fellBehind:n,catchingUp:i}=this.#e;this.#n||=n;let r=this.#n&&(n||i||this.#e.overdueAt(o));
r&&this.#e.forget(),this.#n&&this.#e.leap();let s=this.#e.tickAt(o);if(r)return;for(this.#n&&this.#a(s);this.#t[0]&&this.#i(this.#t[0],s);)this.#c(this.#t.shift());
let a=this.#t[0];if(a?.tick===this.frame.tick+1){this.fraction=Math.max(this.fraction,s-this.frame.tick);for(let{id:c,kind:l,values:d}of a.objects){let f=this.entities.
get(c);f&&f.kind===this.kinds[l]&&!Nf(f,d)&&(f.upcoming=d)}}}#i(o,n){return this.#r(o,n)||o.epoch!==this.frame.epoch}#r(o,n){return o.tick<=n||o.epoch!==this.#o}#s(o){
o.epoch!==this.#o&&(this.#e=new nn(this.scene.tick_ms)),this.#o=o.epoch,this.#e.arrived(o.tick,this.now()),!(this.#t.push(o)*this.scene.tick_ms<=1e3)&&(this.#t.
shift(),this.#n=!0)}#a(o){for(;this.#t[1]&&this.#r(this.#t[1],o);)this.#t.shift();this.#n=!1;let n=this.#t.shift();this.#c(n&&{...n,events:[],privateEvents:[]})}#c(o){
this.fraction=0,o&&this.apply(o)}},jf=96;function Nf({kind:e,shared:t},o){return["x","y"].some(n=>{let i=e.slots.get(`${e.placedBy}.${n}`);return i!==void 0&&Math.
abs((o[i.index]??0)-(t[i.index]??0))>jf*i.steps})}async function rn(e){return(await Ka(Ua(e,"/signin"))).methods??[]}function ps(e,t,o){let n=Ua(e,t);return n.searchParams.set("return",o),Ka(n)}function Ua(e,t){
let o=new URL(e);return o.pathname=o.pathname.replace(/\/([^/]*\.html|ws)?$/,"").concat("/"),new URL(t.replace(/^\//,""),o)}async function Ka(e){let t=await fetch(
e);if(t.ok)return t.json();let o={code:"unavailable",message:`the server answered with status ${t.status}`};throw new lt(await t.json().catch(()=>o))}var gs=-1,an=-2,Ya=2e3,_f=8,Hf=32,sn=class extends Vt{showing;battle;#t;#e;#o=new Map;#n;#i;#r=0;#s=0;#a={own:0,real:0};constructor({url:t,ticket:o,cue:n,WebSocket:i=WebSocket}){
super();let r=new i(t);this.#t=r,r.binaryType="arraybuffer",r.onopen=()=>this.#h({...n,type:"watch",protocol:1,ticket:o}),r.onerror=()=>{},r.onclose=({code:s,reason:a})=>this.#p(
{code:s,reason:a,...this.#i&&{refusal:this.#i}}),r.onmessage=({data:s})=>{this.#s=0,this.#i=void 0,typeof s=="string"?this.#f(JSON.parse(s)):this.#m(new Uint8Array(
s))},this.#e=setTimeout(()=>this.#c(),Ya)}cue(t){this.showing&&this.#h({...t,type:"cue"})}playback(t){return new Ue(t.view,()=>this.#l())}close(){clearTimeout(this.#e),
this.#t.onopen=this.#t.onmessage=this.#t.onclose=null,this.#t.close(1e3)}#c(){if(++this.#s>_f){this.#p({code:1006,reason:"the server does not answer"});return}this.#e=
setTimeout(()=>this.#c(),Ya),this.#s>1&&this.#h({type:"ping",id:0})}#l(){return this.#a.own+(performance.now()-this.#a.real)*(this.showing?.speed??100)/100}#f(t){
switch(t.type){case"showing":this.#d(t);break;case"roster":if(this.#o=new Map(t.seats?.map(o=>[o.seat,o])),!this.battle)break;this.battle.roster=this.#o,this.emit(
"roster",this.battle);break;case"paused":this.emit("paused",t);break;case"ended":this.close(),this.emit("ended",t);break;case"error":this.#i=t,this.showing&&this.
emit("refused",t);break}}#d(t){let{battle:o,epoch:n,team:i,seat:r,cut:s,scene:a=this.battle?.scene}=t;a&&(this.#a={own:this.#l(),real:performance.now()},this.showing=
t,this.#n=new fo(a.schema),(s||!this.battle)&&(this.battle=new ho({id:o,epoch:n,seat:r,team:i,scene:a}),this.battle.roster=this.#o,this.emit("battle",this.battle)),
this.emit("showing",t))}#m(t){if(!this.#n||!Qn(t))return;let o=this.#n.apply(t);typeof o=="object"?(this.#r=0,this.battle?.view.apply(o)):o!=="stale"&&this.#r++%
Hf===0&&this.#h({type:"resync"})}#h(t){this.#t.readyState===this.#t.OPEN&&this.#t.send(JSON.stringify(t))}#p(t){this.close(),this.emit("closed",t)}};function b(e){let t=document.getElementById(e);if(!t)throw new Error(`the page has no #${e}`);return t}function m(e,t,...o){let n=Object.assign(document.createElement(
e),{className:t});return n.append(...o),n}function L(e,t,...o){let n=Object.assign(document.createElement("button"),{className:e,type:"button",onclick:t});return n.
append(...o),n}var Ct=({name:e})=>e?m("bdi","name",e):m("span","faint","Deleted player"),kt=e=>m("span","coins",e.toLocaleString("en"));function Qt(e,t){return e.
style.setProperty("--team",t),e}function S(e,t){e.textContent!==t&&(e.textContent=t)}function et(e,t){e.style.setProperty("--fill",t.toFixed(2))}function Mt(e){
for(let t of document.querySelectorAll("[data-screen]"))t.hidden=t.dataset.screen!==e}function Ja(){for(let e of document.querySelectorAll("[data-personal]"))e.
replaceChildren()}var E=e=>e.replaceAll(/[_-]/g," ").replace(/^./u,t=>t.toUpperCase());function Xt(e){let t=Math.max(0,Math.ceil(e));return`${Math.floor(t/60)}:${String(
t%60).padStart(2,"0")}`}var Rt=e=>e.replace(/^./u,t=>t.toUpperCase()).replace(/[^.!?…]$/u,"$&."),Dt=(e,t)=>`${e.toLocaleString("en")} ${t}${e===1?"":"s"}`,Qa=e=>`${e<0?"\u2212":"+"}${Math.
abs(e).toLocaleString("en")}`,Wf=new Intl.PluralRules("en",{type:"ordinal"}),Vf={one:"st",two:"nd",few:"rd"},oi=e=>`${e}${Vf[Wf.select(e)]??"th"}`;function Pe(e){
return e<100?Dt(Math.max(1,Math.round(e)),"second"):e<6e3?Dt(Math.round(e/60),"minute"):e<48*3600?Dt(Math.round(e/3600),"hour"):Dt(Math.round(e/86400),"day")}var ni=e=>new Date(
e*1e3).toLocaleString(void 0,{month:"short",day:"numeric",hour:"numeric",minute:"2-digit"});function ys(e,t){let o=t?`The ban ends in ${Pe(t)}.`:"The ban has no\
 end.";return e?`Reason: ${Rt(e)} ${o}`:o}function Gt(e){let t=e instanceof Error?e.message:String(e);return e instanceof lt?e.code==="banned"?`This account is \
banned. ${ys(t,e.retryAfter)}`:Rt(t)+(e.retryAfter?` Wait ${Pe(e.retryAfter)}.`:""):Rt(t)}var Df={operator:"Paused by an operator",storage:"Paused until the server can save again",recovering:"Recovering the battle\u2026"},Gf=3,Uf=12e3,Xa=6e3;function bs(e){
let t=e?.pause,o=e?.reconnecting,n=o?"Reconnecting\u2026":t?Df[t.reason??""]??"Paused":"";S(b("banner-title"),n),S(b("banner-detail"),o?"":t?.message??""),b("ba\
nner").toggleAttribute("hidden",n==="")}var Za=e=>vs(m("li","panel",m("b","","Announcement"),e),Uf),Bt=e=>vs(m("li","panel",e),Xa);function Et(e){e instanceof lt&&
e.code==="closed"||vs(m("li","panel refusal",Gt(e)),Xa)}function vs(e,t){let o=b("announcements");o.append(e),o.childElementCount>Gf&&o.firstElementChild?.remove(),
setTimeout(()=>e.remove(),t)}function Lt(e){S(b("toast"),e),b("toast").animate({opacity:[0,1,1,0],offset:[0,.05,.8,1]},2400)}function rt(e,t,...o){let i=L(e,async()=>{i.disabled=!0,await t().catch(Et),i.disabled=!1},...o);return i}function jt(e){let t=document.createElement("input");return Object.
assign(t,{className:"entry",...e}),t}function ii(e,t){return m("label","field",m("span","caption",e),jt(t))}function Ut({id:e,label:t,look:o="secondary"},n,...i){
let r=Object.assign(document.createElement("form"),{id:e,className:"form"}),s=Object.assign(document.createElement("button"),{className:o,textContent:t}),a=Object.
assign(m("p","refusal"),{role:"alert"});return r.append(...i,s,a),r.onsubmit=async c=>{c.preventDefault(),s.disabled=!0,S(a,"");try{await n(Object.fromEntries([
...r.querySelectorAll("input")].map(({name:l,value:d})=>[l,d]))),r.reset()}catch(l){S(a,Gt(l))}s.disabled=!1},r}function po(e,t,o){let n=e.map(i=>{let s=L("",()=>{
for(let a of n)a.ariaPressed=String(a===s);o(i)},i.title);return s.dataset.tab=i.name,s});return(n.find(({dataset:i})=>i.tab===t)??n[0])?.click(),m("div","tabs",
...n)}var pe=b("question");for(let e of["keydown","mousedown","contextmenu"])pe.addEventListener(e,t=>t.stopPropagation());pe.addEventListener("mousedown",({target:e,
clientX:t,clientY:o})=>{let{left:n,right:i,top:r,bottom:s}=pe.getBoundingClientRect(),a=t>=n&&t<=i&&o>=r&&o<=s;e===pe&&!a&&pe.close()});var Zt=()=>pe.close();function cn(e,...t){
pe.replaceChildren(m("h3","",e),...t),pe.open||pe.showModal()}function Ke(e,t,o,n){let i=()=>{Zt(),n()},r=[L("secondary",Zt,"Cancel"),L("secondary danger",i,o)];
cn(e,m("p","",t),m("div","actions",...r))}var go=(e="")=>ii("Name",{name:"name",required:!0,autocomplete:"username",spellcheck:!1,defaultValue:e}),ri=(e,t="password")=>ii(e,{name:t,type:"password",required:!0,
autocomplete:"current-password"}),ln=e=>ii(e,{name:"password",type:"password",required:!0,autocomplete:"new-password",placeholder:`${uo.leastPassword} character\
s or more`});var si=class{constructor(t){this.name=t}name;#t=new Map;get(t){return this.#t.get(t)??this.#e(o=>o.getItem(t))??void 0}set(t,o){this.#t.set(t,o),this.#e(n=>{n.setItem(
t,o),this.#t.delete(t)})}remove(t){this.#t.delete(t),this.#e(o=>o.removeItem(t))}keys(){return[...new Set([...this.#e(Object.keys)??[],...this.#t.keys()])]}get isDurable(){
return this.#t.size===0&&this.#e(t=>t.length)!==void 0}#e(t){try{return t(window[this.name])}catch{return}}},te=new si("localStorage"),dn=new si("sessionStorage"),
J=class{constructor(t,o=dn){this.key=t;this.store=o}key;store;get value(){try{return JSON.parse(this.store.get(this.key)??"null")??void 0}catch{return}}set value(t){
t===void 0?this.store.remove(this.key):this.store.set(this.key,JSON.stringify(t))}},tc=new Set;function Te(e){return tc.add(e),new J(e)}function ws(){for(let e of dn.
keys())tc.has(e)||dn.remove(e)}var xs="guest:",fn=e=>new J(xs+e,te),Ye=new J("forgotten-guests",te),Kf=100,Yf=5e3,ai=Promise.resolve();function ks(){return te.keys().filter(e=>e.startsWith(xs)).
flatMap(e=>fn(e.slice(xs.length)).value??[]).filter(({name:e,refresh_token:t})=>typeof e=="string"&&typeof t=="string").sort((e,t)=>e.name.localeCompare(t.name)||
e.id.localeCompare(t.id))}var mn=e=>fn(e).value;function Ms(e){let t=mn(e.id)?.refresh_token!==e.refresh_token;fn(e.id).value=e,Ye.value?.includes(e.id)&&(Ye.value=
Ye.value.filter(o=>o!==e.id)),t&&yo()}function Ps(e){mn(e)&&(fn(e).value=void 0,Ye.value=[...Ye.value??[],e].slice(-Kf),yo())}async function ec(e){return te.isDurable?
!0:(await ai,(await oc([]).catch(()=>[])).some(t=>t.id===e))}function yo(){return ai=ai.then(async()=>{let e=ks().map(t=>t.refresh_token);for(let t of await oc(
e).catch(()=>[]))mn(t.id)||Ye.value?.includes(t.id)||(fn(t.id).value={...t,token:"",guest:!0})}),ai}async function oc(e){if(window.origin==="null")return[];let t=window.
parent!==window;return(await(await fetch("signin/guests/sync",{method:"POST",headers:{"Content-Type":"application/json"},body:JSON.stringify({refresh_tokens:e,forgotten:Ye.
value,secure:location.protocol==="https:"||t&&isSecureContext,framed:t}),keepalive:!0,signal:AbortSignal.timeout(Yf)})).json()).guests??[]}var ge=new J("player",te),bo=new J("player"),ci=e=>new J(`open:${e}`,te),li=tn(),hn;function vo(){let t=[...[ge.value,bo.value].flatMap(o=>o?.guest===!1?o:[]),...ks()];
return t.filter((o,n)=>t.findIndex(({id:i})=>i===o.id)===n)}var di=e=>vo().find(t=>t.id===e),nc=()=>di(bo.value?.id),fi=({id:e})=>(ci(e).value??li)!==li;function ic({
welcome:e,profile:t,tokens:o}){if(!e||!o)return;let{id:n,name:i}=t??e.player,r={id:n,name:i,...o,guest:t?.guest??rc(o.refresh_token)};hn=n,ci(n).value=li,bo.value=
r,r.guest?(Ms(r),ge.value?.id===n&&(ge.value=void 0)):((ge.value?.id??n)===n&&(ge.value=r),Ps(n))}function Ts(){hn&&ci(hn).value===li&&(ci(hn).value=void 0),hn=
void 0}function mi(e){(e===void 0||(bo.value?.id??e)!==e)&&ws()}function hi(e){Ps(e),ge.value?.id===e&&(ge.value=void 0),bo.value?.id===e&&ws()}function rc(e){try{
let t=e.split(".")[1]??"";return JSON.parse(atob(t.replaceAll("-","+").replaceAll("_","/"))).exp===void 0}catch{return!0}}function sc(e){let t=e.value;if(!t?.id||
t.guest!==void 0)return;let o={...t,guest:rc(t.refresh_token)};o.guest&&!mn(o.id)&&Ms(o),te.isDurable&&(e.value=o.guest&&e===ge?void 0:o)}sc(ge);sc(bo);addEventListener(
"pagehide",Ts);var Ss=new J("visit");async function ui({name:e,start:t=""},o){let{url:n,verifier:i}=await ps(location.href,t,location.origin+location.pathname);Ss.value={method:e,
verifier:i,purpose:o},location.assign(n)}function ac(){let{code:e,state:t,error:o}=Object.fromEntries(new URLSearchParams(location.hash.slice(1)));if(e===void 0&&
o===void 0)return;history.replaceState(null,"",location.pathname);let n=Ss.value;if(Ss.value=void 0,!n)return;let{method:i,verifier:r,purpose:s}=n,a=new Error(`\
the provider did not sign you in (${o||"no reason given"})`);return{purpose:s,login:e?Promise.resolve({method:i,code:e,state:t,verifier:r}):Promise.reject(a)}}async function pi(e){let t=b("ways-in");t.replaceChildren(),Mt("title");try{let[o]=await Promise.all([rn(location.href),yo()]);t.replaceChildren(...Jf(e,o)),t.querySelector(
"input")?.focus({preventScroll:!0})}catch(o){let n=L("secondary",()=>pi(e),"Try again");t.replaceChildren(m("p","refusal",`The server cannot be reached. ${Gt(o)}`),
n)}}function Jf(e,t){let o=s=>t.some(a=>a.name===s),n=[],i=vo();o("guest")&&n.push(Xf(e,i.length>0?"Play as another guest":"Play as a guest")),o("password")&&n.
push(Zf(e));for(let s of t.filter(({start:a})=>a))n.push(rt("secondary provider",()=>ui(s,"sign_in"),`Continue with ${s.title}`));n.length===0&&n.push(m("p","",
"This server lets players in only through its own launcher."));let r=i.map(s=>Qf(e,s));return r.length>0&&n.unshift(Object.assign(m("ul","panel",...r),{id:"kept"})),
e.notice&&n.unshift(m("p","panel note",e.notice)),n}function Qf(e,t){let o=fi(t),n=o?"is open in another window":t.guest?"is a guest here":"is signed in here",i=L(
"small bright resume",()=>e.resume(t.id),o?"Play here instead":"Continue"),r=()=>{hi(t.id),pi({...e,notice:void 0})},s=t.guest?L("small forget",()=>Os(t.name,r),
"Forget"):L("small forget",r,"Sign out");s.hidden=o;let a=m("li","",m("span","",Ct(t),` ${n}.`),i,s);return a.dataset.player=t.id,a}function Os(e,t){Ke(`Give up\
 ${e}?`,"A guest cannot sign in again. Everything that this one owns will be lost.","Give up",t)}function Xf({signIn:e},t){let o=jt({id:"name",name:"name",ariaLabel:"\
Your name",placeholder:"Your name",spellcheck:!1});return Ut({id:"guest",label:t,look:"primary"},({name:n})=>e({name:n}),o)}function Zf({signIn:e}){let t=r=>({name:s,
password:a})=>e({login:{method:"password",name:s,password:a,register:r}}),o={"Sign in":Ut({id:"sign-in",label:"Sign in"},t(!1),go(),ri("Password")),"New account":Ut(
{id:"register",label:"Register"},t(!0),go(),ln("Password"))},n=m("div",""),i=Object.entries(o).map(([r,s])=>({name:s.id,title:r,form:s}));return m("section","pa\
nel box",po(i,"sign-in",({form:r})=>n.replaceChildren(r)),n)}var Cs=new J("game",te),gi=new URLSearchParams(location.search).get("game")??Cs.value,cc=()=>gi,lc=e=>e.find(({name:t})=>t===gi)??e[0];function yi(e,t){gi=Cs.value=
e;let o=new URL(location.href);t.length>1?o.searchParams.set("game",e):o.searchParams.delete("game"),history.replaceState(null,"",o)}Cs.value=gi;function wo(e,t,...o){let n=Object.entries(e).filter(([i])=>t.some(r=>r[i])).map(([i,r])=>{let s=m("div","bar");return et(s,r/Math.max(1,...t.map(a=>a[i]??0))),
m("div","",m("span","caption",i),s)});return m("div","facts",...n,m("p","",...o))}var O={x:0,y:0},M=Math.PI*2,st=e=>e/360*M,T=(e,t=0,o=1)=>Math.max(t,Math.min(o,e)),Z=(e,t,o)=>e+(t-e)*o,z=(e,t)=>Math.hypot(t.x-e.x,t.y-e.y),mt=(e,t)=>Math.atan2(
t.y-e.y,t.x-e.x),H=(e,t)=>Z(e,t,Math.random()),Se=(e,t)=>Math.atan2(Math.sin(t-e),Math.cos(t-e)),St=(e,t)=>1-Math.exp(-e*t);function Tt(e,t,o){let n=T((o-e)/(t-
e));return n*n*(3-2*n)}function A(e,t,o,n=0){let[i,r]=[Math.cos(t),Math.sin(t)];return{x:e.x+o*i-n*r,y:e.y+o*r+n*i}}function Pt(e,t){let o=Math.imul(e,668265261)^
Math.imul(t+40503,374761393);return o=Math.imul(o^o>>>15,2246822507),o=Math.imul(o^o>>>13,3266489909),(o>>>8)/2**24}function ot(e,t){let o=Pt(e,t)*16777216;return()=>Pt(
o++,t)}function dt(e,t){let o=Math.floor(e),n=Math.floor(t),i=Tt(0,1,e-o),r=Z(Pt(o,n),Pt(o+1,n),i),s=Z(Pt(o,n+1),Pt(o+1,n+1),i);return Z(r,s,Tt(0,1,t-n))}var tm='"Segoe UI", system-ui, "Liberation Sans", sans-serif';function At(e,t){let o=e.getContext("2d",t);if(!o)throw new Error("this browser has no 2D canvas");
return o}function nt(e,t=e,o){return At(Object.assign(document.createElement("canvas"),{width:e,height:t}),o)}function Oe(e,t,o){let n=(r,s)=>Number.parseInt(r.
slice(s,s+2),16);return`#${[1,3,5].map(r=>Math.round(n(e,r)*(1-o)+n(t,r)*o)).map(r=>r.toString(16).padStart(2,"0")).join("")}`}var g=(e,t)=>Oe(e,t>0?"#fff8e0":"\
#0a1018",Math.abs(t));function v(e,t,o,n,i){e.beginPath(),e.arc(t,o,n,0,M),e.fillStyle=i,e.fill()}function D(e,t,o,n,i,r=1){e.beginPath(),e.arc(t.x,t.y,o,-M/4,(r-
.25)*M),x(e,n,i)}function y(e,t,o,n,i,r,s=0){e.beginPath(),e.roundRect(t-n/2,o-i/2,n,i,s),e.fillStyle=r,e.fill()}function K(e,t,o){e.beginPath();for(let{x:n,y:i}of t)
e.lineTo(n,i);e.closePath(),e.fillStyle=o,e.fill()}var bi=[[1,0],[-.7,.75],[-.3,0]];function vt(e,t,o){let n=o.map(([i,r])=>({x:i*e,y:r*t}));return[...n,...n.map(
({x:i,y:r})=>({x:i,y:-r})).reverse()]}function $(e,t,o,n,i){e.beginPath(),e.moveTo(t.x,t.y),e.lineTo(o.x,o.y),x(e,n,i)}function x(e,t,o){e.strokeStyle=t,e.lineWidth=
o,e.stroke()}function R(e,t,o,n){e.save(),e.translate(t.x,t.y),e.rotate(o),n(),e.restore()}function at(e,t,o){e.setLineDash(t),o(),e.setLineDash([])}function j(e,t,o){
let n=e.globalAlpha;e.globalAlpha=n*T(t),o(),e.globalAlpha=n}function ht(e,t,{x:o,y:n},i,r){e.font=`700 9.5px ${tm}`,e.textAlign="center",e.lineJoin="round",e.strokeStyle=
"#0b1018c0",e.lineWidth=2.2,e.strokeText(t,o,n,r),e.fillStyle=i,e.fillText(t,o,n,r)}var X="#15101a",un="#08060c60",pn=e=>x(e,X,.9);function Y(e,t,o,n,i,r){e.beginPath(),e.ellipse(t,o,n,i,0,0,M),e.fillStyle=r,e.fill()}function B(e,t,o,n,i,r){Y(e,
t,o,n,i,r),pn(e)}function W(e,t,o,n,i,r,s=.8){y(e,t,o,n,i,r,s),pn(e)}function it(e,t,...o){K(e,o.map(([n,i])=>({x:n,y:i})),t),pn(e)}var dc=new Map;function fc(e){
let t=dc.get(e)??new Path2D(e);return dc.set(e,t),t}function G(e,t,o){e.fillStyle=t,e.fill(fc(o))}function F(e,t,o,n){e.strokeStyle=t,e.lineWidth=o,e.stroke(fc(
n))}function k(e,t,o){G(e,t,o),F(e,X,.9,o)}function ct(e,t,o,n){F(e,X,o+1.8,n),F(e,t,o,n)}function gn(e,t,o=1){let i=nt(160,160*o);return i.setTransform(160/2/e,
0,0,160/2/e,160/2,160*o/2),i.lineJoin="round",t(i),i.canvas}var wt="#4fa8f5",mc=["#f2604a","#f0b43c","#c47cf0","#5fd69b","#f07cb8","#d8dc6a","#f4f1e8","#3fd8e0","#ff8a2a","#8a7bff","#c9976a","#e03fd0","#8fe03a","#9aa7b5",
"#d63a68"],Nt=e=>e.seat>=0,ut=e=>e.team<0,ee=({teams:e,seats:t})=>e===t&&e>2,hc=e=>Math.max(0,e.team);function pt(e,t){return t===hc(e)?wt:mc[(t<e.team?t:t-1)%mc.
length]??"#c9ccd1"}function oe(e,t){return t>=e.scene.teams?"Attackers":ee(e.scene)?gt(e,t):t===e.team?"Allies":e.scene.teams===2&&!ut(e)?"Enemies":`Team ${t+1}`}
function Je(e){return Array.from({length:e.scene.teams},(t,o)=>(hc(e)+o)%e.scene.teams)}var uc=new Map,pc=(e,t)=>uc.set(e,t),xo=(e,t)=>pt(e,e.teamOf(t)),gt=(e,t)=>e.
roster.get(t)?.name??uc.get(e.scene.game)?.[t]??`Bot ${t+1}`;function _t(e){let t=st(e.get("body.heading"));return{x:e.get("body.x"),y:e.get("body.y"),heading:t,traits:e.kind.traits}}function ko({x:e,y:t,heading:o,kind:n}){
return{x:e,y:t,heading:st(o),traits:n.traits}}function C(e){let t=e?.circles?.map(({x:o=0,y:n=0,radius:i})=>Math.hypot(o,n)+i)??[];return Math.max(4,Math.hypot(
e?.length??0,e?.width??0)/2,...t)*Mo(e)}var Mo=e=>e?.scale??1,ae=e=>(e?.height??0)*Mo(e),Ht=e=>!!(e?.length&&e.width),Qe=e=>e.flight?.altitude??0;function Xe(e,t){
return t.heightAt(e.x,e.y)+Qe(e.traits)+ae(e.traits.body)}function U(e){let[t,o]=[C(e)*1.6,Mo(e)];return{length:(e?.length??0)*o||t,width:(e?.width??0)*o||t}}function Ze(e){
let t=Mo(e);return e?.circles?.length?e.circles.map(({x:o=0,y:n=0,radius:i})=>({x:o*t,y:n*t,radius:i*t})):[{x:0,y:0,radius:C(e)*.8}]}function Ce(e,t){let{body:o}=e.
traits,{x:n,y:i}=A({x:0,y:0},-e.heading,t.x-e.x,t.y-e.y);if(!Ht(o))return Ze(o).some(a=>Math.hypot(n-a.x,i-a.y)<=a.radius);let{length:r,width:s}=U(o);return Math.
abs(n)<=r/2&&Math.abs(i)<=s/2}function gc(e,t){let o=C(e.traits.body);if(z(e,t)>o+C(t.traits.body))return!1;for(let n=e.y-o;n<=e.y+o;n+=2)for(let i=e.x-o;i<=e.x+
o;i+=2)if(Ce(t,{x:i,y:n})&&Ce(e,{x:i,y:n}))return!0;return!1}function qt(e){let t=e.kind.traits.health?.points;return t?T(e.get("health.points",t)/t):1}var xt=e=>e?.traits??{},ye=e=>e.look?.shape??"";var Kt=.72,Po=class{constructor(t,o){this.map=t;this.#t={x:t.width/2,y:t.height/2};let n=Math.round(Math.atan2(this.#t.y-o.y,this.#t.x-o.x)/(M/4));this.#e=n*M/4;
let i=this.toStage(O);this.half={x:Math.abs(i.x),y:Math.abs(i.y)}}map;half;#t;#e;toStage(t){let{x:o,y:n}=A(O,-this.#e,t.x-this.#t.x,t.y-this.#t.y);return{x:o,y:n*
Kt}}toMap({x:t,y:o}){return A(this.#t,this.#e,t,o/Kt)}rightward(t){return Math.cos(t-this.#e)}flat(t,o){t.save(),t.scale(1,Kt),t.rotate(-this.#e),t.translate(-this.#t.
x,-this.#t.y),o(),t.restore()}};var ce=e=>({team:e,stride:0,blow:0,seconds:.2}),be="#cfd8e3",To="#4a5160",ve="#9a6636",zt="#5d3d27",Ft="#ffc857",ft="#10081830",Ee="#ffffff50",V=(e,t,o,n,i)=>R(
e,{x:t,y:o},n,i);function yt(e,t,o,n,i,r){e.save(),e.transform(n,0,0,i,t,o),r(),e.restore()}var le=(e,t,o,n,i)=>Y(e,t,o,n,n*Kt,i);var em={radius:8,top:25,sky:"#6f8f3a",paint(e,{team:t,blow:o,seconds:n}){let i=Math.sin(n*55)*.35;for(let r of[.25,-.5])V(e,1,-11,r+i,()=>B(e,0,-7,3.2,7,"#e8f8f\
fc0"));F(e,X,.9,"M0-5l-1 5M3-5l1 5M8-13q1-5 5-5"),V(e,-1,-8,-.45-o*1.2,()=>{k(e,"#fff","M-12-1.5l-5 1.5l5 1.5z"),B(e,-6.5,0,7,4.8,t),F(e,"#ffd23a",1.7,"M-5-4q-1\
.5 4 0 8M-9-3.7q-1.5 3.7 0 7.4")}),B(e,1.5,-8.5,4.4,4.2,t),B(e,7.5,-10,3.8,3.8,"#ffd23a"),Y(e,8.8,-10.5,1.6,2.1,X)}},om={radius:16,top:44,sky:"#7a58b0",paint(e,{
team:t,blow:o,seconds:n}){let i="#58b868",r=(s,a)=>yt(e,s,-18,1,.65+Math.cos(n*9-1.8)*.4,()=>{k(e,a,"M3 0l-3-26q-14 1-25 12q7-1 9 5q5-2 8 3q4 0 5 6z"),F(e,ft,1,
"M0-26l-16 17M0-26l-8 20")});r(8,g(t,-.3)),k(e,i,"M-8-17q-10 8-20 0q4 15 22 12z"),k(e,t,"M-25-14l-7 1l1-9l7 4z"),ct(e,i,3.5,"M-4-7l-2 6h3M6-7l1 5h3"),B(e,0,-12,
13,9,i),G(e,"#f4e3a0","M-6-4.5q13-1 18-10q1 11-18 10z"),V(e,13+o*3,-22,o*.3,()=>{k(e,"#fff3d0","M-4-4l-6-8l10 5zM0-6l-2-8l7 7z"),k(e,i,"M-6 0q0-8 8-7q4 0 6 3q8 \
0 8 5q0 5-8 5q-14 4-14-6z"),B(e,4,-2,2.2,2.4,"#ffe24a"),v(e,4.6,-2,1,X),F(e,X,.9,"M6 3h9M13-1h.5"),o>.3&&G(e,"#ffb338","M14 3l12-4l-3 4l4 5z")}),r(0,t)}},nm={radius:15,
top:36,sky:"#8a7a62",paint(e,{team:t,stride:o,blow:n}){for(let[i,r]of[-12,-7,6,11].entries())V(e,r,-11,(i%2?.7:-.7)*o,()=>ct(e,"#4a3c38",3,"M0 0v9.5"));V(e,n*7,
-Math.abs(o)*2,n*.12,()=>{k(e,"#f4eee0","M-17-13q-6-4-2-9q-1-7 7-7q4-5 10-2q7-3 11 2q8 2 6 10q2 8-6 9q-5 4-10 1q-6 3-10-1q-5 1-6-3z"),k(e,t,"M-11-29q8-4 15-1v16\
q-7 3-15 0z"),F(e,Ft,1.3,"M-10-16q7 2 13 0"),k(e,"#5a4a44","M11-28q9-5 13 4l4 7q-1 5-7 4q-10-3-10-15z"),ct(e,"#e0b860",4,"M19-29q-6-7-12-1q-4 7 3 10q5 0 4-5"),v(
e,21.5,-22,1.5,"#ffe24a")})}},im={radius:23,top:68,sky:"#4a5a78",paint(e,{team:t,stride:o,blow:n}){let[i,r,s]=["#9a9ca6","#747784",g(t,.25)],a=(c,l,d)=>V(e,c,-50,
l,()=>{k(e,r,"M-5 4h10l1 16h-12z"),k(e,d,"M-10-4l7-7l11 3l3 11l-9 6l-11-3z"),k(e,d,"M-8 18l14-2l6 13l-3 12h-16l-4-11z"),F(e,s,2,"M-5 26l5 4l6-5")});a(19,-.15+o*
.2-n*1.3,r);for(let c of[-1,1])V(e,c*9,-18,c*o*.25,()=>k(e,r,"M-7 0h13l1 10l4 8h-19z"));V(e,n*3,-Math.abs(o)*1.5,n*.06,()=>{k(e,i,"M-22-52l12-13l20 1l12 14l-4 2\
2l-7 14h-22l-8-16z"),G(e,Ee,"M-22-52l12-13l20 1l-18 5z"),G(e,"#6aa84f","M-17-57l7-8l12 .5l-4 5l-5-1l-4 5z"),F(e,ft,1.4,"M-12-22l7-6l-3-8M17-32l-6 3l-1 7"),k(e,s,
"M4-42l7 8l-7 9l-7-9z"),k(e,"#b2b4bc","M1-60l14-2l5 7l-2 10h-15l-4-7z"),F(e,s,2.4,"M6-54l3 1M14-53l3-1")}),a(-19,.1-o*.2,i)}},Es={wasp:em,drake:om,ram:nm,golem:im};var vi="#f2c094";function Ae(e,{team:t,stride:o,blow:n},i){let{skin:r=vi,coat:s=t,boots:a=zt,arm:c}=i;for(let l of[-1,1])V(e,l*2.6,-10,l*o*.6,()=>k(e,a,"M-2.2 0\
h4.4v6.5q3 .6 3 3.5h-7.4z"));V(e,n*2,-Math.abs(o)*1.2,n*.08,()=>{i.behind?.(),k(e,s,"M-5.5-23h11q2.5 7 2.5 15q-8 2.5-16 0q0-8 2.5-15z"),G(e,ft,"M-5.5-23h3q-2 8-\
1.5 16l-4-1q0-8 2.5-15z"),F(e,zt,2,"M-6.5-12.5q6.5 1.5 13 0"),i.front?.(),V(e,1,-29,0,()=>{B(e,0,0,7.4,7,r);for(let l of[1.6,5])Y(e,l,.4,.9,1.4,X);i.head()}),V(
e,3,-19,c[0]+(c[1]-c[0])*n,()=>{ct(e,s,3.4,"M0 0h6"),V(e,7.5,0,0,i.hand),B(e,7.5,0,2.3,2.3,r)})})}var rm={radius:11.5,top:44,sky:"#5f7fb8",paint:(e,t)=>Ae(e,t,{
boots:"#8b96a8",arm:[.3,1.5],front(){k(e,be,"M-12-22h13v7q0 7-6.5 10q-6.5-3-6.5-10z"),G(e,t.team,"M-10.5-20.5h10v5.5q0 5.5-5 8.2q-5-2.7-5-8.2z"),F(e,Ft,1.6,"M-5\
.5-19v9.5M-9-16h7")},head(){k(e,t.team,"M1-8q-1-8-8-7q-6 1-7 9q4-4 7-2z"),k(e,be,"M-8 6v-7q0-8 8-8q8.5 0 8.5 8v7q-8 3-16.5 0z"),G(e,ft,"M-8 6v-7q0-7 6-8q-4 5-2 \
16z"),F(e,X,1.8,"M0-.5h8M4.5-.5v5")},hand(){k(e,"#f1f5fa","M-1.8-3v-17l1.8-4l1.8 4v17z"),ct(e,Ft,1.5,"M-4-3h8M0-3v6")}})},sm={radius:10.5,top:40,sky:"#4f9a6a",paint:(e,t)=>Ae(
e,t,{arm:[.05,-.2],behind(){F(e,"#fff",1.6,"M-10-25l-3-5M-8-26l-1.5-5"),ct(e,ve,4,"M-9-24l3 12")},head(){k(e,"#e8873a","M-2-5q6-2 9 2q-5 0-9 2z"),k(e,g(t.team,-.15),
"M8-3q-2-7-10-6l-10-2q3 3 3 8q-1 8 6 11q-3-12 11-11z")},hand(){F(e,"#f4f1e8",.6,t.blow>.2?"M-3-13v26":"M-3-13l-6 13l6 13"),ct(e,"#c98f4a",1.6,"M-3-13q9 13 0 26"),
t.blow<=.2&&F(e,"#fff",1,"M-9 0h17l-2.5-1.5v3l2.5-1.5")}})},am={radius:10,top:42,sky:"#b0527a",paint:(e,t)=>Ae(e,t,{skin:"#a878e0",boots:"#7a4fb0",arm:[.5,1.4],
behind(){ct(e,"#a878e0",1.4,"M-6-10q-10 1-9-9"),k(e,"#a878e0","M-18-18l3-6l3 6z")},head(){k(e,"#fff3d0","M-5-5q-4-4-2-9q1 5 6 7zM2-7q4-2 4-7q3 5 0 9z"),k(e,"#a8\
78e0","M-5-2l-9-2l8 7z"),G(e,"#ffe24a","M-.5-2l4 1.5l-1 2.5h-2.5zM7.3-2l-3 1.5l.5 2.5h2z"),k(e,"#fff","M0 3.3h6q-3 3.5-6 0z")},hand:()=>k(e,be,"M-1.5-2q-2-7 3-1\
2q1 7 .5 12z")})};function As(e,t,o,n){V(e,t,o,0,()=>{F(e,"#e8d5a8",1.2,"M1-5q1-4 4-4"),B(e,0,0,5.5,5.5,"#2b2f3a"),v(e,-1.8,-1.8,1.6,Ee),v(e,5,-9,2+Math.sin(n*40)*
.7,"#ffb338")})}var cm={radius:10.5,top:40,sky:"#c08a3e",paint:(e,t)=>Ae(e,t,{arm:[.1,-1.2],behind(){B(e,-10,-23,3.8,3.8,"#2b2f3a"),k(e,"#b99a62","M-15-22h10v12\
q-5 2-10 0z")},head(){k(e,zt,"M-7.8 5q-2-14 8-13.5q6 0 7.5 6h-10v7z");for(let o of[1.4,6])B(e,o,-.5,2.7,2.7,"#aef0ff");k(e,"#e8e4da","M3.5 3q-4-1-6 3q4 1 6-1q2 \
2 5 0q-1-3-5-2z")},hand:()=>t.blow<.2&&As(e,4,-5,t.seconds)})},lm={radius:11,top:45,sky:"#3f8f9a",paint:(e,t)=>Ae(e,t,{coat:"#3b4658",arm:[0,-.3],behind:()=>k(e,
t.team,"M0-24h-6q-6 8-10 19q7 2 14-2z"),front:()=>F(e,t.team,3,"M-4-22l9 9"),head(){k(e,zt,"M-7-3q-3 7-1 11q5-2 5-10z"),k(e,"#fff","M-3-8q-4-9-12-8q2 7 12 8z"),
k(e,t.team,"M-13-3q5-3 7-3q0-6 6-6t6 6q4 0 8 2q-13 4-27 1z")},hand(){ct(e,To,1.8,"M-2-2.5h21"),k(e,ve,"M-13 2l1-5h21v2.5h-13z"),t.blow>.6&&G(e,"#fff3b0","M20-2.\
5l5-5v3.5l8 1.5l-8 1.5v3.5z")}})},dm={radius:9.5,top:40,sky:"#a9a040",paint:(e,t)=>Ae(e,t,{arm:[.4,1.5],head:()=>k(e,"#eccb6a","M-12-2l12-10l12 10q-12 2-24 0z"),
hand(){ct(e,ve,1.2,"M0 9v-24"),ct(e,be,.9,"M-3.5-22v4q0 3 3.5 3t3.5-3v-4M0-15v-8")}})},fm={radius:10.5,top:44,sky:"#b8583a",paint:(e,t)=>Ae(e,t,{arm:[.2,-.6],behind:()=>V(
e,-11,-24,.25,()=>{F(e,"#e8d5a8",1.2,"M0-11q0-5-5-6"),v(e,-5,-17,2.4+Math.sin(t.seconds*40)*.8,"#ffb338"),k(e,ve,"M-7-11h14q4 11 0 22h-14q-4-11 0-22z"),F(e,To,1.8,
"M-8-6h16M-8 6h16"),F(e,"#fff",1.3,"M-5-2.5l5 5m0-5l-5 5")}),head(){k(e,"#2b2f3a","M-7.5-1.5q0-7 7.5-7t7.5 7z"),k(e,t.team,"M-7 2.5h14.5q-1 5-5 8q-6-2-9.5-8z")},
hand(){ct(e,ve,1.4,"M0 2v-9"),k(e,"#ffb338","M0-7q-5-3 0-9q5 6 0 9z")}})},mm={radius:11,top:42,sky:"#4aa892",paint:(e,t)=>Ae(e,t,{coat:"#f7f4ea",arm:[.1,.7],front(){
k(e,"#f7f4ea","M-7.5-12h15l2.5 10q-10 3-20 0z"),k(e,t.team,"M-3-22h6l1.5 21h-9z")},head(){k(e,t.team,"M7.5-3q-1-6-8-6q-10 1-11 18q6 1 8-3q-2-10 11-9z"),k(e,"#ff\
f","M-4-5l-1-7h12l-1 8z"),F(e,"#2fae5a",1.5,"M1-10.5v4.5M-1.2-8.3h4.4")},hand(){ct(e,Ft,1.4,"M0 17v-32"),v(e,0,-18,6.5+Math.sin(t.seconds*5),"#8dffa650"),B(e,0,
-18,3.6,3.6,"#8dffa6")}})},hm={radius:19,top:64,sky:"#c9793f",paint(e,{team:t,stride:o,blow:n}){let i=(r,s)=>V(e,r,-42,s,()=>{ct(e,vi,8,"M0 0v17"),W(e,0,15,11,4,
zt),B(e,0,23,7,6.5,vi)});i(13,-.2+o*.3-n*1.5);for(let r of[-1,1])V(e,r*7,-16,r*o*.35,()=>k(e,zt,"M-5 0h10v10q5 1 5 6h-15z"));yt(e,n*3,-Math.abs(o)*1.5,1,1,()=>{
k(e,t,"M-15-46q14-9 28 0q8 16 3 33q-16 5-32 0q-4-17 1-33z"),G(e,ft,"M-15-46l6-3q-5 18-1 38l-6-2q-4-17 1-33z"),F(e,zt,4,"M-15-20q16 4 31 0"),W(e,5,-18.5,7,6,Ft),
B(e,5,-53,9.5,10,vi),k(e,"#d9692a","M-4-54q3 5 10 4q6 0 9-3q2 14-8 16q-11-2-11-17z"),B(e,11,-52,2.8,2.4,"#e8a47c");for(let r of[6,12])v(e,r,-56,1,X);F(e,"#d9692\
a",1.8,"M3-59l5 1M11-58l4-1")}),i(-12,.15-o*.3)}},yn={knight:rm,archer:sm,imp:am,bomber:cm,ranger:lm,peasant:dm,sapper:fm,medic:mm,giant:hm};var[to,yc]=["#cbc4b4","#8f8878"];function bc(e,t,o,{team:n,seconds:i}){V(e,t,o,0,()=>{ct(e,zt,1.2,"M0 0v-30"),e.transform(1,Math.sin(i*4)*.14,0,1,0,0),k(e,n,"M1\
-30q6-2 10 0t11 0l-5 6l5 6q-7 2-11 0t-10 0z")})}var um={radius:26,top:80,sky:"#5f7fb8",paint(e,t){k(e,to,"M-21-40h42l5 42q-4 15-26 15t-26-15z"),F(e,yc,.8,"M-23-\
19q23 15 46 0M-24-7q24 17 48 0M-12-13v12M12-13v12M-16-3v15M0 2v14M16-3v15"),G(e,ft,"M21-40l5 42q-3 11-15 14q4-26 0-56z"),k(e,t.team,"M-8-30h16v24l-8 7l-8-7z"),G(
e,Ft,"M0-21l4 6l-4 6l-4-6z"),k(e,to,"M-26-47v-7h8v-4h9v4h5v-6h8v6h5v-4h9v4h8v7z"),B(e,0,-44,25,9,"#7d7668"),yt(e,0,-40,.95,.95,()=>yn.archer.paint(e,t)),k(e,to,
"M-27-49l8 4v6l7 2v-6l9 1v6h6v-6l9-1v6l7-2v-6l8-4v14q-27 17-54 0z"),G(e,ft,"M19-45l8-4v14q-6 4-14 6v-8l6-2z")}},pm={radius:42,top:84,sky:"#5f7fb8",paint(e,t){bc(
e,-34,-40,t),k(e,to,"M-38-32h76l5 35q-6 25-43 25t-43-25z"),F(e,yc,.8,"M-40-12q40 28 80 0M-42 0q42 30 84 0M-30-6v12M-19-2v13M19-2v13M30-6v12M-25 9v14M25 9v14"),G(
e,ft,"M38-32l5 35q-4 16-22 22q5-30 2-57z"),k(e,zt,"M-11 27v-17q0-11 11-11t11 11v17q-11 2-22 0z"),F(e,To,1.4,"M-10 9h20M-10 20h20M0 0v27");for(let o of[-27,27])V(
e,o,-17,0,()=>k(e,t.team,"M-5 0h10v20l-5 5l-5-5z"));B(e,0,-33,41,19,to),Y(e,0,-33,34,14,"#7d7668"),V(e,14-t.blow*7,-43,-.12,()=>{k(e,To,"M0-7l27 1.5v11l-27 1.5z"),
W(e,28,0,5,15,"#2b2f3a",2),F(e,Ee,1.4,"M8-4l16 1")}),k(e,t.team,"M-25-32q0-30 24-30t24 30q-24 14-48 0z"),G(e,ft,"M6-61q17 5 17 29q-6 4-13 5q4-20-4-34z"),F(e,Ee,
2.5,"M-18-40q2-12 10-16"),k(e,Ft,"M-9-60l-2-12l6 5l4-8l4 8l6-5l-2 12q-8 2-16 0z"),k(e,to,"M-42-38l9 6v7l9 3v-7l11 3v7l8 1v-7h10v7l8-1v-7l11-3v7l9-3v-7l9-6v14q-4\
2 30-84 0z")}},gm={radius:18,top:38,sky:"#7f8f5a",paint(e,{team:t,blow:o}){k(e,ve,"M-19-4l19-8l19 8v6l-19 9l-19-9z"),k(e,t,"M-19-4l19 9l19-9v6l-19 9l-19-9z"),ct(
e,zt,3.5,"M-8-3l8-16l8 16"),V(e,-o*4,-21,-.2,()=>{F(e,"#f4f1e8",.9,o>.2?"M4-16v32":"M4-16l-19 16l19 16"),W(e,-1,1,36,5,ve),ct(e,g(t,-.15),3,"M4-16q18 16 0 32"),
!(o>.2)&&(ct(e,"#e8d5a8",1.4,"M-15-2h34"),k(e,be,"M18-5.5l9 3.5l-9 3.5z"))})}},ym={radius:20,top:54,sky:"#5a8f4a",paint(e,t){yt(e,0,-36,.6,.6,()=>bc(e,0,0,t)),B(
e,0,1,22,11,t.team);for(let[o,n]of[20,19.5,17,13,7.5].entries())B(e,0,-5-o*8,n,9.5-o,o%2?"#e0a030":"#f2c04e");G(e,ft,"M6-40q15 14 14 36q-3 5-9 7q4-24-5-43z"),B(
e,3,-6,5,5.5,"#3a2410");for(let o of[0,2,4]){let n=t.seconds*3+o;B(e,Math.cos(n)*22,-26+Math.sin(n*1.7)*12,2,1.4,"#ffd23a"),v(e,Math.cos(n)*22,-26+Math.sin(n*1.7)*
12,.7,X)}}},bm={radius:20,top:28,sky:"#7f8f5a",paint(e){k(e,"#9a9ca0","M-21 2l3-16l12-11l15 2l10 12l2 14l-11 9l-19 0z"),G(e,Ee,"M-18-14l12-11l15 2l-4 9l-13 4z"),
G(e,ft,"M9-23l10 12l2 14l-11 9l-5-26z"),G(e,"#6aa84f","M-20 2l7-3l6 5l5 7h-7z")}},vm={radius:26,top:20,sky:"#7f8f5a",paint(e){Y(e,0,2,30,19,"#2a201860"),k(e,"#a\
39c8c","M-24 2l1-18l8 3l3-8l8 9l9-2l5 6l9-6l4 16q-23 22-47 0z"),B(e,0,-3,15,6,"#4f493f"),k(e,to,"M-27 10l7-4l5 6l-7 4zM8 13l9-3l3 6l-9 3zM-6-2l8-4l5 6l-8 4zM24 \
4l6-1l2 5l-6 2z")}},qs={tower:um,bunker:pm,ballista:gm,hive:ym,boulder:bm,rubble:vm};var bn=64,vc=new Map;function wc(e,t,o,n,i){let r=vc.get(t);if(!r){let s=nt(bn*2);s.setTransform(bn,0,0,bn,bn,bn),i(s),r=s.canvas,vc.set(t,r)}e.imageSmoothingEnabled=
!1,e.drawImage(r,o.x-n,o.y-n,n*2,n*2),e.imageSmoothingEnabled=!0}function xc(e,{x:t,y:o},n,i){let r=e.createRadialGradient(t-n*.1,o-n*.12,0,t,o,n);for(let[s,a]of i)
r.addColorStop(s,a);v(e,t,o,n,r)}function Q(e,t,o,n){wc(e,`glow ${n}`,t,o,i=>xc(i,O,1,[[0,n],[.45,`${n}a0`],[1,`${n}00`]]))}function kc(e,t,o,n,i){wc(e,`billow ${n}\
 ${i}`,t,o,r=>{let s=ot(i,7),a=g(n,-.18);for(let c=14,l=0;l<c;l++){let d=A(O,l*M*.382+s(),.66*Math.sqrt(1-l/c));xc(r,d,.22+s()*.12+l*.012,[[0,g(n,.16)],[.7,`${n}\
d8`],[1,`${a}00`]])}})}var wm={radius:14,top:48,sky:"#7a2f3a",paint:(e,{seconds:t})=>V(e,7,-13,.85,()=>{Q(e,O,24,"#ff7a22"),e.scale(1+Math.sin(t*30)*.06,1),k(e,"#f0561c","M0-13a13 13 \
0 0 1 0 26q-14 0-30-5l10-3l-22-5l20-4l-9-6q18-3 31-3z"),G(e,"#ffb338","M0-9a9 9 0 0 1 0 18q-9 0-19-4l6-2l-13-3l14-3l-5-4z"),v(e,2,0,5.5,"#fff3c0")})},xm={radius:14,
top:44,sky:"#2f5a9a",paint:(e,{seconds:t})=>V(e,0,-22,t*2,()=>{Q(e,O,24,"#5cc8ff");for(let o=0;o<6;o++)e.rotate(M/6),F(e,"#f0fcff",2.2,"M0 0h20M16-5l-5 5l5 5");
k(e,"#bff0ff","M7 0l-3.5 6h-7l-3.5-6l3.5-6h7z")})},zs={fireball:wm,frost:xm};function Mc(e,t,o,n){t==="arrow"?(F(e,"#5d3d27",1.6,"M-10 0h16"),G(e,"#fff","M-12-2\
.5l5 2.5l-5 2.5z"),k(e,be,"M5-2l5 2l-5 2z")):t==="ball"?B(e,0,0,5,5,"#2b2f3a"):t==="bomb"?V(e,0,0,n*12,()=>As(e,0,0,n)):t==="flame"?(Q(e,O,11,o),v(e,1,0,3.5,"#f\
ffbe8")):F(e,o,2.2,"M-9 0h12")}var km={...yn,...Es,...qs,...zs};function So(e){let t=e.spell?zs.fireball:e.body?.altitude?Es.wasp:e.marches?yn.peasant:qs.tower;return km[ye(e)]??t}var Pc=e=>e.
body?C(e.body)/So(e).radius:1,Rs=e=>So(e).top*Pc(e)+(e.body?.altitude??0);function we(e,t,{x:o,y:n},i,r){let[s,a]=[Pc(t),t.body?.altitude??0],c=a&&a+Math.sin(r.
seconds*4)*2;yt(e,o,n-c,s*i,s,()=>So(t).paint(e,r))}var Mm="#d45cf0",[wi,xi,Oo]=[60,74,4],Pm=["#c08a55","#d5dde8",Ft],Tc=[[[0,0]],[[-11,-6],[7,2]],[[-14,-9],[14,-7],[0,3]]];function ki(e){let{title:t="",cost:o=0,
count:n=1,level:i=1}=e.card??{},r=nt(wi*Oo,xi*Oo);r.setTransform(Oo,0,0,Oo,wi*Oo/2,xi*Oo/2),r.lineJoin=r.lineCap="round",y(r,0,0,wi-2,xi-2,Pm[i-1]??Ft,6),x(r,X,
1),r.save(),y(r,0,0,wi-7,xi-7,So(e).sky,4),x(r,X,1.4),r.clip(),Tm(r,e,n),r.restore(),yt(r,-20.5,-25,1,1,()=>{k(r,Mm,"M0-11q8.5 8 8.5 13a8.5 8.5 0 0 1-17 0q0-5 8\
.5-13z"),yt(r,0,6.2,1.35,1.35,()=>ht(r,String(o),O,"#fff"))}),n>1&&ht(r,`\xD7${n}`,{x:17,y:-23},"#fff");let s=Math.min(i,5);for(let a=0;a<s;a++)V(r,(a-(s-1)/2)*
9,31.5,0,()=>k(r,Ft,"M0-4.5l1.4 2.8l3 .4l-2.2 2.2l.5 3l-2.7-1.4l-2.7 1.4l.5-3l-2.2-2.2l3-.4z"));return Object.assign(r.canvas,{className:"playing-card",role:"im\
g",ariaLabel:`${t}, level ${i}, costs ${o}`})}function Tm(e,t,o){let n=So(t);for(let s=0;s<10;s++)V(e,0,0,s*M/10,()=>G(e,"#ffffff1c","M0 0l60-9v18z"));t.body&&!t.
body.altitude&&Y(e,0,34,48,20,g(n.sky,-.4));let i=Tc[Math.min(o,Tc.length)-1]??[],r=Math.min(52/n.top,1.25)*(o>1?.78:1)*(t.marches&&n.radius>n.top/3?.8:1);for(let[
s=0,a=0]of i){let c=Math.min(24,3+n.top*r/2);yt(e,s,c+a,r,r,()=>n.paint(e,ce(wt)))}}var vn=32,Sc={length:96,width:56},Bs=2e3,Ls=({traits:e})=>["water","bridge"].includes(ye(e));function Mi(e,t,{roads:o,scenery:n},i){e.fillStyle="#3d6b3a",e.fillRect(
i.left-1,i.top-1,i.right-i.left+2,i.bottom-i.top+2),t.flat(e,()=>Sm(e,t.map)),Om(e,t.half);let r=n.filter(Ls),s=r.map(c=>Cm(c,t.map));t.flat(e,()=>{for(let{x:c,
y:l}of o)v(e,c,l,14+Pt(c,l)*2,"#a89a5c");for(let{x:c,y:l}of o)v(e,c,l,12+Pt(c,l)*1.5,"#d6bd84");for(let{x:c,y:l}of o)v(e,c+Pt(l,c)*14-7,l+Pt(c,l)*14-7,1.3,"#b89\
c66");Em(e,s);for(let c of r)ye(c.traits)==="bridge"&&R(e,c,c.heading,()=>Am(e))});let a=s.filter(({length:c})=>c>Bs).map(c=>t.toStage(c).x);qm(e,t.half,a,i)}function Sm(e,{
width:t,height:o}){y(e,t/2,o/2,t+22,o+22,"#2c4a2c",14),y(e,t/2,o/2,t+14,o+14,"#a39c8c",10),e.setLineDash([1.5,22]),e.lineCap="butt",e.strokeStyle="#6f695c",e.lineWidth=
7,e.strokeRect(-3.5,-3.5,t+7,o+7),y(e,t/2,o/2,t,o,"#7fb85a"),e.setLineDash([]),e.lineCap="round",e.fillStyle="#88c062";for(let n=0;n<o;n+=vn)for(let i=n%(vn*2);i<
t;i+=vn*2)e.fillRect(i,n,Math.min(vn,t-i),Math.min(vn,o-n))}function Om(e,t){let o=ot(3,5);for(let n=0;n<t.x*t.y/500;n++)V(e,(o()*2-1)*(t.x-6),(o()*2-1)*(t.y-6),
0,()=>{F(e,"#68a24a",1,"M-2 0l-1.5-3M0 0v-4.5M2 0l1.5-3"),n%6===0&&v(e,0,-5,1.5,n%12?"#fff8e0":"#ffd95a")})}function Cm(e,t){let{x:o,y:n,heading:i,traits:r}=e;if(!r.
body)return{x:o,y:n,heading:i,length:Sc.length,width:40,corner:0};let s=C(r.body);if(!Ht(r.body))return{x:o,y:n,heading:i,length:s*2,width:s*2,corner:s};let{length:a,
width:c}=U(r.body),l=o-a/2<=0?-1:o+a/2>=t.width?1:0;return{x:o+l*Bs/2,y:n,heading:i,length:a+Math.abs(l)*Bs,width:c,corner:0}}function Em(e,t){let o=[[10,"#c9b4\
7a"],[3,"#2c6a94"],[-2,"#3f95c8"],[-16,"#54ace0"]];for(let[n,i]of o)for(let{length:r,width:s,corner:a,...c}of t){let l=r+(a?n:1);R(e,c,c.heading,()=>y(e,0,0,l,s+
n,i,a&&a+n))}for(let n of t){let i=ot(n.x,n.y),r=n.corner?.6:.8;R(e,n,n.heading,()=>{for(let s=0;s<n.length*n.width/700;s++){let[a,c]=[(i()-.5)*n.length*r,(i()-
.5)*n.width*r];V(e,a,c,0,()=>F(e,"#d8f2ff80",1.4,"M0-4v8M3.5-1v5"))}})}}function Am(e){let{length:t,width:o}=Sc;y(e,0,0,t+14,o-14,ft);for(let n=0;n<7;n++)W(e,0,
(n-3)*(o/7),t,o/7,g("#b9834a",Pt(n,1)*.2-.08));for(let n of[-1,1]){W(e,n*t/2,0,6,o+4,zt,2);for(let i of[-1,1])B(e,n*t/2,i*o/2,6,4.5,"#8a5a30")}}function qm(e,t,o,n){
for(let r=Math.floor(n.top/44/Kt);r*44*Kt<n.bottom+80;r++)for(let s=Math.floor(n.left/44)-1;s*44<n.right+44;s++){let a=ot(s,r),[c,l]=[(s+a()*.8)*44,(r+a()*.8)*44*
Kt],d=Math.max(Math.abs(c)-t.x-34,-l-t.y-16,l-t.y-66);if(d<0||o.some(u=>Math.abs(c-u)<46))continue;let[f,h]=[.85+a()*.35,g("#3f8a48",a()*.12-Math.min(.55,.08+d/
330))];yt(e,c,l,f,f,()=>zm(e,h,a()<.55))}}function zm(e,t,o){Y(e,3,0,20,9,ft),W(e,0,-5,6,12,zt),o?(k(e,g(t,-.12),"M0-56l12 18h-5l11 15h-5l9 14q-22 7-44 0l9-14h-\
5l11-15h-5z"),G(e,ft,"M0-56l12 18h-5l11 15h-5l9 14q-9 3-18 3.5z")):(k(e,t,"M-14-11q-12-5-7-16q-2-13 10-15q9-10 20-1q13 1 12 15q6 12-7 17q-14 6-28 0z"),G(e,ft,"M\
21-28q6 12-7 17q-14 6-28 0q26 0 35-17z"),G(e,"#ffffff18","M-17-29q0-10 9-10q7-8 14-2q-15 1-23 12z"))}function Pi(e,{x:t,y:o,traits:n},i){let r=C(n.body);le(e,t+(n.marches?0:4),o+(n.marches?0:2),r*1.08,"#10200c48"),i&&n.marches&&x(e,i,1.5)}function Oc(e,t,o,n){for(let r of n)
Pi(e,r);for(let r of o)Pi(e,r,r.team);let i=({y:r,traits:s})=>r+(s.body?.altitude?1e4:0);for(let r of[...n,...o].sort((s,a)=>i(s)-i(a)))Rm(r)?Bm(e,t,r):we(e,r.traits,
r,1,ce(X));for(let r of o)Lm(e,r)}var Rm=e=>"entity"in e;function Bm(e,t,o){let{entity:n,traits:i,x:r,y:s,facing:a,flinch:c}=o,[l,d]=[t.secondsUntil(n.get("figh\
ter.wakes_at")),i.fighter?.wakes??0],f=l>0?T(1-(d-l)/.2):0,h={x:r-a*c*1.5,y:s-f**2*60};if(j(e,l>0?.75-f/2:1,()=>we(e,i,h,a,o)),!o.frozen)return;let u=i.body?.altitude??
0;yt(e,r,s-u,C(i.body)/10,(Rs(i)-u)/30,()=>{j(e,.55,()=>k(e,"#9fe6ff","M-11 1l-1-18l5-11l9-3l9 9l1 22l-11 5z")),F(e,"#ffffffc0",.8,"M-8-16l3-8l5-2")})}function Lm(e,{
entity:t,traits:o,team:n,x:i,y:r,flinch:s}){let a=qt(t);if(a===1&&!o.prize)return;let[c,l]=o.prize?[C(o.body)+34,11]:[C(o.body)*1.4+8,3],d=r-Rs(o)-l/2-2;y(e,i,d,
c+2.5,l+2.5,X,3),y(e,i-c*(1-a)/2,d,c*a,l,s>.5?"#fff":n,2),o.prize&&yt(e,i,d+4,1.15,1.15,()=>ht(e,String(t.get("health.points")),{x:0,y:0},"#fff"))}var wn={width:640,height:896},Cc=[140,500],Fm=[["tower",26,-282,-128,1],["tower",26,282,-128,-1],["archer",10,-110,-140,1],["giant",20,-10,-126,1],["knight",13,
70,-122,-1],["archer",10,-90,-112,1],["bunker",42,-368,0,1],["bunker",42,368,0,-1],["hive",21,190,10,-1],["ballista",19,-170,30,1],["ranger",12,-120,120,1],["to\
wer",26,-282,128,1],["tower",26,282,128,-1],["golem",24,60,132,-1],["ram",16,-40,138,1]];function Ec(e){let t=At(e.canvas,{alpha:!1}),o=new Po(wn,{x:wn.width/2,
y:wn.height}),n=wn.height/2,i=[{x:wn.width/2,y:n,heading:0,traits:{look:{shape:"water"},body:{length:4e3,width:40}}},...Cc.map(s=>({x:s,y:n,heading:0,traits:{look:{
shape:"bridge"}}}))],r=Cc.flatMap(s=>Array.from({length:80},(a,c)=>({x:s+(c%2?8:-8),y:130+c*8})));e.fit(),Object.assign(e,{x:0,y:0}).frame(t),t.lineJoin=t.lineCap=
"round",Mi(t,o,{roads:r,scenery:i},e.bounds);for(let[s,a,c,l,d]of Fm){let f={look:{shape:s},body:{circles:[{radius:a}]}};Pi(t,{x:c,y:l,traits:f}),we(t,f,{x:c,y:l},
d,ce(d>0?wt:"#f2604a"))}}var Ac=new J("help"),$m=3e4,Im=[["Tab","scores"],["Enter","chat; with Shift, to the team"]],qe=class{constructor(t){this.tips=t}tips;element=m("dl","help panel");#t=performance.
now();#e=Ac.value;#o="";toggle(){this.#e=this.#n?"closed":"open",Ac.value=this.#e}get#n(){return this.#e?this.#e==="open":performance.now()-this.#t<$m}update(){
let t=this.#n?[...this.tips(),...Im,["H","hide this"]]:[["H","help"]];t.join()!==this.#o&&(this.#o=t.join(),this.element.replaceChildren(...t.flatMap(([o,n])=>[
m("dt","",o),m("dd","",n)])))}};var xn=4,jm={1:"That card is not in your hand",2:"Not enough energy",3:"You can only play that on your own ground",4:"There is no room there",5:"The field is fu\
ll",6:"The battle is over"},Ti=class extends Vt{constructor(o,n){super();this.battle=o;this.view=n;o.view.on("event",({name:i,values:{reason:r=0}})=>{i==="play_\
refused"&&(this.picked??=this.#t,this.emit("refused",jm[r]??"That cannot be played"))})}battle;view;picked;#t;get deck(){return this.view.having("deck.energy").
find(({seat:o})=>o===this.battle.seat)}get energy(){return this.deck?.get("deck.energy")??0}cardAt(o){return this.battle.kinds[this.deck?.get(`deck.cards.${o}`,
-1)??-1]}afforded(o){return this.energy/(xt(o).card?.cost??1)}pick(o){this.picked=o,o!==void 0&&this.emit("picked")}play(o){let n=this.cardAt(this.picked);n?z(o,
this.battle.terrain.nearest(o))>0?this.emit("refused","That is off the field"):this.battle.controls.command("play",{card:this.battle.kinds.indexOf(n),...o})?[this.#t,
this.picked]=[this.picked,void 0]:this.emit("refused","There is no connection"):this.emit("refused","Pick a card first")}};var Nm=1.6,_m=24,ze=class{#t=[];add({x:t,y:o},n,i){this.#t.push({x:t,y:o,text:n,color:i,age:0})>_m&&this.#t.shift()}draw(t,o){for(let n of this.#t){let{x:i,y:r,
text:s,color:a,age:c}=n;j(t,(1-c)*3,()=>ht(t,s,{x:i,y:r-34-Math.sqrt(c)*22},a)),n.age+=o/Nm}this.#t=this.#t.filter(({age:n})=>n<1)}};var Hm=500,Wm=[[0,0],[.16,.3],[.22,.1],[.5,.13],[1,0]],qc={x:7,y:-4},Vm=[["chip","wave","puff"],["light","flame","spark"]],Co=class{#t=[];add(t){this.#t.push({...t,
age:0})>Hm&&this.#t.shift()}update(t){let o=1-St(4.5,t);for(let n of this.#t){let{angle:i=0,speed:r=0}=n,s=n.form==="puff"?1:0;n.x+=(Math.cos(i)*r+qc.x*s)*t,n.y+=
(Math.sin(i)*r+qc.y*s)*t,n.speed=r*o,n.age+=t/n.seconds}this.#t=this.#t.filter(n=>n.age<1)}draw(t){t.save();for(let o of Vm){for(let n of this.#t)o.includes(n.form)&&
Dm(t,n,n.age);t.globalCompositeOperation="lighter"}t.restore()}};function Dm(e,t,o){let{x:n,y:i,color:r,angle:s=0,speed:a=0,opacity:c=1}=t,l=Z(...t.size,1-(1-o)**
2);switch(e.globalAlpha=c*(1-o**(t.form==="chip"?4:1.4)),t.form){case"puff":kc(e,t,l,r,Math.floor(Math.abs(s)*100)%3);break;case"light":Q(e,t,l,r);break;case"wa\
ve":D(e,t,l,r,3*(1-o));break;case"spark":{let d=1+a*.035;$(e,t,{x:n-Math.cos(s)*d,y:i-Math.sin(s)*d},r,l);break}case"chip":R(e,t,s+a/12,()=>{e.fillStyle=r,e.fillRect(
-l,-l/2,l*2,l)});break;case"flame":R(e,t,s,()=>{K(e,vt(l,l,Wm),r)});break}}var P=(e,t,o,n,i,r=0)=>({wave:e,hertz:[t,o],seconds:n,volume:i,delay:r}),Gm=900,Um=24,Si=class{muted=!1;listener={x:0,y:0};#t;#e;#o=0;unlock(){if(this.#t)return;
let t=new AudioContext,o=new DynamicsCompressorNode(t);o.connect(t.destination);let n=new AudioBuffer({length:t.sampleRate*2,sampleRate:t.sampleRate});n.getChannelData(
0).set(Float32Array.from({length:n.length},()=>H(-1,1))),this.#t={context:t,output:o,noise:n}}chime(...t){for(let[o,n]of t.entries())this.play({wave:"triangle",
hertz:[n,n],seconds:.3,volume:.15,delay:o*.08})}buzz(){this.play({wave:"square",hertz:[140,110],seconds:.18,volume:.08})}hum(t,o,n){if(this.#t?.context.state!==
"running"||this.muted)return;let{context:i,output:r}=this.#t;if(!this.#e){this.#e={tone:new OscillatorNode(i),level:new GainNode(i,{gain:0})};let l=new BiquadFilterNode(
i,{frequency:420});this.#e.tone.connect(l).connect(this.#e.level).connect(r),this.#e.tone.start()}let[{tone:s,level:a},c]=[this.#e,i.currentTime];s.type=t,s.frequency.
setTargetAtTime(o,c,.1),a.gain.cancelScheduledValues(c).setTargetAtTime(n,c,.1),a.gain.setTargetAtTime(0,c+.3,.1)}play({wave:t,hertz:o,seconds:n,volume:i,delay:r=0},s=this.
listener){let a=i*T(1-z(s,this.listener)/Gm)**2;if(!this.#t||this.muted||document.hidden||a<.005||this.#o>=Um)return;let{context:c,output:l,noise:d}=this.#t,f=c.
currentTime+r,h=(I,_,re)=>I.setValueAtTime(_,f).exponentialRampToValueAtTime(re,f+n),u=t==="noise"?new AudioBufferSourceNode(c,{buffer:d,playbackRate:H(.8,1.2)}):
new OscillatorNode(c,{type:t}),p=new BiquadFilterNode(c,{frequency:6e3}),w=new GainNode(c),q=new StereoPannerNode(c,{pan:T((s.x-this.listener.x)/500,-1,1)});h(u instanceof
OscillatorNode?u.frequency:p.frequency,...o),h(w.gain,a,.001),u.connect(p).connect(w).connect(q).connect(l),this.#o++,u.onended=()=>this.#o--,u.start(f),u.stop(
f+n)}};var zc=[P("triangle",620,240,.09,.1),P("noise",5e3,1800,.08,.06)],Rc=[P("sine",130,40,.22,.4),P("noise",700,120,.12,.2)],Km=[P("noise",4200,1400,.04,.07)],Eo=(e,t,o,...n)=>n.
map((i,r)=>P(e,i,i,t*2.5,o,r*t)),Ym={knight:[P("square",1900,1500,.07,.04),P("triangle",2850,2700,.2,.07)],archer:zc,tower:zc,ballista:[P("triangle",260,90,.16,
.2),P("noise",2600,600,.1,.1)],giant:Rc,golem:[P("sine",85,28,.4,.5),P("noise",1100,90,.3,.28)],ram:[...Rc,P("square",330,180,.05,.07)],bomber:[P("sine",420,980,
.2,.07)],ranger:[P("noise",6e3,300,.2,.26),P("sine",190,60,.1,.16)],bunker:[P("noise",1800,90,.35,.32),P("sine",100,36,.3,.35)],wasp:[P("sawtooth",210,290,.12,.04)],
drake:[P("noise",500,2600,.35,.18)],medic:[P("sine",1300,1900,.12,.06)]},Jm={pick:[P("noise",2500,7e3,.06,.1),P("triangle",660,880,.06,.07)],play:[P("noise",6e3,
900,.12,.16),P("sine",220,70,.18,.3,.16)],cast:[P("noise",400,4200,.7,.14)],fall:[P("sine",520,130,.14,.1),P("noise",1400,300,.1,.08)],freeze:[P("noise",9e3,3e3,
.5,.14),...Eo("sine",.05,.07,2637,2093,3136,2349)],mend:Eo("sine",.07,.03,784,1175),full:Eo("sine",.06,.06,880,1319),rush:Eo("square",.1,.06,392,523,659,784,1047),
taken:Eo("sawtooth",.14,.08,392,523,659,784),lost:Eo("sawtooth",.2,.08,330,262,196)},Ao=class{constructor(t){this.sound=t}sound;play(t,o){for(let n of Jm[t])this.
sound.play(n,o)}blow(t,o){let n=H(.9,1.1);for(let i of Ym[t]??Km)this.sound.play({...i,hertz:[i.hertz[0]*n,i.hertz[1]*n]},o)}blast(t,o){let n=T(t/90,.3);this.sound.
play(P("noise",1700,60,.25+n*.7,n*.6),o),this.sound.play(P("sine",95,28,.2+n*.4,n*.6),o)}};var Oi=class{constructor(t,o,n){this.seat=t;this.board=o;this.troops=n;this.#o=new Ao(t.sound),t.view.on("event",i=>this.#i(i)),t.view.on("remove",i=>t.view.cut||
this.#a(i))}seat;board;troops;#t=new Co;#e=new ze;#o;#n=[];update(t){this.#t.update(t);for(let o of this.#n)o.age+=t/o.seconds;this.#n=this.#n.filter(({age:o})=>o<
1);for(let o of this.troops.all){if(o.struck&&this.#o.blow(ye(o.traits),o),o.flinch<1)continue;let{height:n=0,altitude:i=0}=o.traits.body??{},r={x:o.x,y:o.y-i-n/
2};this.#c(r,3,120,{form:"spark",color:"#fff3b0",seconds:.25,size:[1.4,.6]})}}drawGround(t){for(let{x:o,y:n,radius:i,color:r,age:s}of this.#n)j(t,(1-s)*2,()=>{le(
t,o,n,i,`${r}48`),x(t,`${r}90`,1.5)})}drawAir(t,o){this.#t.draw(t),this.#e.draw(t,o)}#i({name:t,values:{x:o=0,y:n=0,seat:i=0,card:r=-1,kind:s=-1,radius:a=0}}){let{
battle:c}=this.seat,l=this.board.toStage({x:o,y:n});if(t==="burst"&&this.#r(xt(c.kinds[s]),l,a),t!=="played")return;let[d,f]=[xt(c.kinds[r]),xo(c,i)],{title:h="",
level:u=1}=d.card??{};this.#e.add(l,u>1?`${h} \xB7 level ${u}`:h,"#fff"),this.#o.play(d.spell?"cast":"play",l),!d.spell&&(this.#n.push({...l,radius:C(d.body)+14,
color:f,seconds:.9,age:0}),this.#c(l,8,110,{form:"puff",color:"#e8dcb8",seconds:.7,size:[3,9],opacity:.7}))}#r({spell:t,mends:o,look:n},i,r){if(!t?.freeze&&!o){
this.#s(i,r);return}let s=n?.color||"#9fe6ff";this.#n.push({...i,radius:r,color:s,seconds:t?.freeze||.5,age:0}),this.#c(i,o?6:24,r*4,{form:"light",color:s,seconds:.8,
size:[5,1]}),this.#o.play(o?"mend":"freeze",i)}#s(t,o){this.#n.push({...t,radius:o*.8,color:"#3a2a18",seconds:2.5,age:0}),this.#c(t,5,o*3,{form:"puff",color:"#4\
a4540",seconds:1.1,size:[o*.2,o*.45],opacity:.5}),this.#c(t,6,o*3,{form:"puff",color:"#f0561c",seconds:.55,size:[o*.25,o*.45]}),this.#c(t,4,o*1.6,{form:"puff",color:"\
#ffc04a",seconds:.45,size:[o*.25,o*.4]}),this.#c(t,10,o*8,{form:"spark",color:"#ffc060",seconds:.5,size:[1.6,.6]}),this.#o.blast(o,t)}#a(t){let o=this.troops.of(
t);if(!o)return;let{traits:n,team:i}=o,[r,s]=[C(n.body),{x:o.x,y:o.y-(n.body?.altitude??0)-10}];if(this.#c(s,5,r*6,{form:"puff",color:"#f4f1e8",seconds:.6,size:[
r*.4,r*.8],opacity:.8}),this.#c(s,5,r*12,{form:"chip",color:i,seconds:.7,size:[2.2,1.4]}),this.#o.play("fall",s),!n.prize)return;this.#s(o,r*2.4),this.#c(s,24,r*
16,{form:"chip",color:"#a39c8c",seconds:2,size:[4,2.5]});let{battle:a}=this.seat;if(ut(a))return;let c=t.team===a.team;Lt(c?"Tower lost: they gain ground":"Towe\
r taken: you gain ground"),this.#o.play(c?"lost":"taken")}#c({x:t,y:o},n,i,r){for(let s=0;s<n;s++)this.#t.add({...r,x:t,y:o,angle:H(0,M),speed:i*H(.3,1)})}};var Ci=class{constructor(t,o,n){this.battle=t;this.view=o;this.board=n}battle;view;board;#t=new WeakMap;drawTargets(t){for(let o of this.view.having("spell.x")){
let{at:n,left:i,radius:r}=this.#e(o),s=pt(this.battle,o.team);le(t,n.x,n.y,r*(1-i),`${s}38`),le(t,n.x,n.y,r,`${s}20`),at(t,[7,6],()=>x(t,s,2))}}draw(t,o){for(let n of this.
view.having("bolt.x"))this.#o(t,n,o);for(let n of this.view.having("spell.x")){let{at:i,left:r}=this.#e(n),s=n.team===Math.max(0,this.battle.team)?1:-1,a={x:i.x-
s*r*280,y:i.y-r*320};we(t,n.kind.traits,a,s,{...ce(""),seconds:o})}}#e(t){let{delay:o=0,radius:n=0}=xt(t.kind).spell??{},i=o&&T(this.view.secondsUntil(t.get("sp\
ell.falls_at"))/o);return{at:this.board.toStage({x:t.get("spell.x"),y:t.get("spell.y")}),left:i,radius:n}}#o(t,o,n){let[i,r,{traits:s}]=[o.get("bolt.x"),o.get("\
bolt.y"),o.kind],a=this.board.toStage({x:i,y:r}),c={x:a.x,y:a.y-o.get("bolt.z")+this.battle.terrain.heightAt(i,r)},l=this.#t.get(o),d=l&&z(l,c)>.5?mt(l,c):l?.angle;
this.#t.set(o,{...c,angle:d}),d!==void 0&&(le(t,a.x,a.y,3,"#10200c40"),R(t,c,d,()=>Mc(t,ye(s),s.look?.color||"#fff3b0",n)))}};var Bc="#f2604a",Qm=M*.382;function Lc(e,{half:t},o){if(!(o>=t.x)){e.save(),e.beginPath(),e.rect(o,-t.y,t.x-o,t.y*2),e.fillStyle="#14102840",e.fill(),e.clip(),e.
beginPath();for(let n=-t.x;n<t.x+t.y*2;n+=28)e.moveTo(n,-t.y),e.lineTo(n-t.y*2,t.y);x(e,`${Bc}70`,2),e.restore(),at(e,[9,8],()=>$(e,{x:o,y:-t.y},{x:o,y:t.y},"#f\
ff",2))}}function Fc(e,{body:t},o,n,i){let r=t?C(t):0;if(Math.abs(o.x)>e.half.x-r||Math.abs(o.y)>e.half.y-r*Kt)return!1;if(!t)return!0;let s=e.toMap(o),a=Array.
from({length:16},(l,d)=>A(s,d*M/16,r)),c=l=>[s,...a].some(d=>Ce(l,d));return o.x<=n&&(!!t.altitude||!i.some(c))}function $c(e,t,o,n,i){let{spell:r,fighter:s,card:a,
body:c}=t,[l,d,f]=[n?"#ffffff":Bc,C(c),a?.count??1],h=r?.radius??Math.max(d*Math.sqrt(f*2)+4,d+(s?.range??0));le(e,o.x,o.y,h,`${l}${n?28:50}`),x(e,`${l}c0`,1.5);
let u=Array.from({length:f},(p,w)=>A({x:0,y:0},M/4+w*Qm,f>1?d*Math.sqrt(2*w+1):0));j(e,n?.75:.4,()=>{for(let{x:p,y:w}of u.sort((q,I)=>q.y-I.y))we(e,t,{x:o.x+p,y:o.
y+w*Kt},1,{...ce(wt),seconds:i})})}var Xm=.3,Fs=class{constructor(t,o,n){this.entity=t;this.board=n;this.traits=xt(t.kind),this.team=pt(o,t.team),Object.assign(this,n.toStage(_t(t))),this.facing=
t.team===Math.max(0,o.team)?1:-1,this.seconds=this.#t=Math.random()*20,this.#o=t.get("strikes.blows"),this.#n=t.get("health.points")}entity;board;traits;team;x=0;y=0;facing;stride=0;blow=0;seconds;flinch=0;frozen=!1;struck=!1;#t=0;#e=0;#o;#n;update(t,o,n){
let{entity:i}=this,[r,s,a]=[i.get("strikes.blows"),i.get("health.points"),_t(i)],c=this.board.toStage(a),l=z(this,c);if(Object.assign(this,c),this.struck=r!==this.#o,
this.flinch=s<this.#n&&!this.traits.decays?1:Math.max(0,this.flinch-n/.15),[this.#o,this.#n]=[r,s],this.frozen=i.get("fighter.thaws_at")>t.tick,this.frozen)return;
this.seconds+=n,this.blow=this.struck?1:Math.max(0,this.blow-n/Xm),this.#t+=l,this.#e=Z(this.#e,l>n*6?1:0,St(12,n)),this.stride=Math.sin(this.#t*2.6/C(this.traits.
body))*this.#e;let d=i.get("fighter.engaged")?this.#i(o):this.traits.marches?this.board.rightward(a.heading):0;Math.abs(d)>.25&&!this.traits.prize&&(this.facing=
Math.sign(d))}#i(t){let o;for(let n of t)n.team!==this.team&&(!o||z(this,n)<z(this,o))&&(o=n);return o?(o.x-this.x)/z(this,o):0}},Ei=class{constructor(t,o,n){this.
battle=t;this.view=o;this.board=n;o.on("tick",()=>{o.cut&&(this.all=[])})}battle;view;board;all=[];of(t){return this.all.find(o=>o.entity===t)}update(t){let{battle:o,
view:n,board:i}=this;this.all=n.having("body.x").map(r=>this.of(r)??new Fs(r,o,i));for(let r of this.all)r.update(n,this.all,t)}};var[Zm,th,eh]=[4,11,6.6],Ic=12,Ai=class e{constructor(t,o,n){this.seat=t;this.hand=o;this.board=n;let{battle:i,view:r,camera:s,sound:a}=t;this.#t=At(s.canvas,{alpha:!1}),
this.#e={roads:oh(i.terrain),scenery:i.scenery.map(ko)},this.#o=this.#e.scenery.filter(c=>!Ls(c)).map(c=>({...n.toStage(c),traits:xt(c)})),this.#i=new Ei(i,r,n),
this.#r=new Ci(i,r,n),this.#s=new Oi(t,n,this.#i),a.listener=O}seat;hand;board;#t;#e;#o;#n=new Map;#i;#r;#s;#a;#c=0;static of(t,o){let{battle:n,view:i}=t,r=i.having(
"body.x").find(({kind:s,team:a})=>s.traits.prize&&a===Math.max(0,n.team));return r&&new e(t,o,new Po(n.terrain,_t(r)))}frame(t,o){let[n,i,r]=[this.hand,this.board,
this.#t];this.#c+=t,this.#i.update(t),this.#s.update(t),this.#l();let[s,a]=[n.cardAt(n.picked),n.deck?.get("deck.front")??0];s?.traits.body&&Lc(r,i,a),this.#s.drawGround(
r),this.#r.drawTargets(r),Oc(r,this.seat.view,this.#i.all,[...this.#o,...this.#d()]),this.#r.draw(r,this.#c),this.#s.drawAir(r,t);let c=o();!s||!c||$c(r,xt(s),c,
Fc(i,xt(s),c,a,this.#m()),this.#c)}#l(){let[{camera:t},o]=[this.seat,this.#t],{width:n,height:i}=t.canvas;(this.#a?.image.width!==n||this.#a.image.height!==i)&&
(this.#a=this.#f(n,i)),Object.assign(t,{x:0,y:this.#a.y,scale:this.#a.scale}),o.resetTransform(),o.drawImage(this.#a.image,0,0),t.frame(o),o.lineJoin=o.lineCap=
"round"}#f(t,o){let[{battle:n,camera:i},{half:r}]=[this.seat,this.board],s=(Nt(n)?th:0)+(n.watched?eh:0),a=o/innerHeight,c=Number.parseFloat(getComputedStyle(document.
documentElement).fontSize)*a,[l,d]=[b("scores").offsetTop*a+Zm*c,s*c],f=Math.max(o/3,o-l-d),h=Math.min(t/2/(r.x+Ic),f/2/(r.y+Ic)),u=(d-l)/2/h,p=nt(t,o,{alpha:!1});
return Object.assign(i,{x:0,y:u,scale:h}).frame(p),p.lineJoin=p.lineCap="round",Mi(p,this.board,this.#e,i.bounds),{image:p.canvas,scale:h,y:u}}#d(){let t=new Set;
for(let{x:o,y:n,traits:i}of this.#i.all.filter(({traits:r})=>r.prize))t.add(`${o} ${n}`),this.#n.set(`${o} ${n}`,{x:o,y:n,traits:{body:i.body,look:{shape:"rubbl\
e"}}});return[...this.#n].flatMap(([o,n])=>t.has(o)?[]:[n])}#m(){let t=this.#i.all.filter(({traits:o})=>!o.marches).map(({entity:o})=>_t(o));return[...this.#e.scenery.
filter(({traits:o})=>o.body),...t]}};function oh(e){let{columns:t,rows:o,cell:n}=e;return Array.from({length:t*o},(i,r)=>({x:(r%t+.5)*n,y:(Math.floor(r/t)+.5)*n})).
filter(({x:i,y:r})=>e.textureAt(i,r)==="road")}var nh=2600,qi=class{constructor(t){this.element=t;t.append(this.#e,this.#t)}element;#t=m("span","");#e=m("div","face");#o;show(t){t!==this.#o&&(this.#o=t,this.
element.dataset.card=t?.name,this.#e.replaceChildren(ki(xt(t))),S(this.#t,xt(t).card?.title??""))}},zi=class{constructor(t,o,n){this.seat=t;this.hand=o;this.drop=
n;this.#s=new Ao(t.sound);let i=m("div","hand",...this.#t.map(r=>r.element));this.element=m("div","tray",this.#r,this.#e.element,i,this.#i),t.view.on("tick",()=>{
t.view.cut&&([this.#a,this.#c]=[!0,void 0])}),o.on("picked",()=>this.#s.play("pick")),o.on("refused",r=>{S(this.#r,r),this.#r.animate({opacity:[1,1,0],offset:[0,
.8,1]},nh),t.sound.buzz()})}seat;hand;drop;element;dragged;#t=Array.from({length:xn},(t,o)=>this.#l(o));#e=new qi(m("div","upcoming",m("span","caption","Next")));#o=m(
"b","");#n=m("div","bar");#i=m("div","energy",this.#o,this.#n);#r=Object.assign(m("p","why panel"),{role:"alert"});#s;#a=!1;#c;update(){let{hand:t}=this,{deck:o,
energy:n}=t;if(this.element.hidden=!o,!o)return;for(let[a,c]of this.#t.entries()){let l=t.cardAt(a);c.show(l),c.element.ariaPressed=String(a===t.picked),c.element.
classList.toggle("unaffordable",t.afforded(l)<1),et(c.element,T(t.afforded(l)))}this.#e.show(t.cardAt(xn));let i=xt(o.kind).deck?.most??1,[r,s]=[n>=i,this.seat.
view.tick>=o.get("deck.rush_at")];S(this.#o,String(Math.floor(n))),this.#n.style.setProperty("--fill",(n/i).toFixed(3)),this.#n.style.setProperty("--most",String(
i)),this.#i.classList.toggle("rushed",s),r&&!this.#a&&this.#s.play("full"),s&&this.#c===!1&&(Lt("Double energy"),this.#s.play("rush")),[this.#a,this.#c]=[r,s]}#l(t){
let o=Object.assign(m("button","",m("kbd","",String(t+1))),{type:"button"}),n=({clientX:i,clientY:r})=>document.elementFromPoint(i,r)===this.seat.camera.canvas?
{x:i,y:r}:void 0;return o.onpointerdown=i=>{i.button===0&&(o.setPointerCapture(i.pointerId),this.hand.pick(t))},o.onpointermove=i=>{o.hasPointerCapture(i.pointerId)&&
(this.dragged=n(i))},o.onpointerup=i=>{let r=n(i);r&&this.hand.picked===t&&this.drop(r)},o.onlostpointercapture=()=>{this.dragged=void 0},new qi(o)}};var ih=[["1 \u2026 4","pick a card"],["Click","play it there"],["Drag","do both"],["Right click","put it back"]];function jc(e){let{battle:t,view:o,camera:n,input:i,
panels:r}=e,s,a=new Ti(t,o),c=u=>s&&a.play(s.board.toMap(u)),l=new zi(e,a,u=>c(n.toMap(u))),d=new qe(()=>ih);r.append(l.element,Nt(t)?d.element:"");let f=new Map(
[["Mouse0",()=>c(i.pointer)],["Mouse2",()=>a.pick(void 0)],["Escape",()=>a.pick(void 0)],["KeyH",()=>d.toggle()]]);for(let u=0;u<xn;u++)for(let p of["Digit","Nu\
mpad"])f.set(p+(u+1),()=>a.pick(u));let h=()=>l.dragged?n.toMap(l.dragged):n.canvas.matches(":hover")?i.pointer:void 0;return{bindings:{held:{Tab:"scoreboard"},
actionFor:u=>Nt(t)?f.get(u):void 0},frame(u){s??=Ai.of(e,a),s?.frame(u,h),l.update(),d.update()}}}var Is=(e,t)=>e[t]??{};function $s(e,t){let{health:o,strikes:n,spell:i,fighter:r,marches:s,mends:a,decays:c}=Is(t,e),l={Health:o?.points,Damage:n?.damage??i?.damage,
Heals:a?.points,Range:n&&r?.range,Radius:i?.radius,Speed:s?.speed,Seconds:c?.lasts??i?.freeze};return Object.fromEntries(Object.entries(l).flatMap(([d,f])=>f?[[
d,f]]:[]))}var Nc={drawBackdrop:Ec,measuresOf:$s,open:jc,impersonal:!0,blurbs:{duel:"Your deck against another, to the bunker's fall.",doubles:"Two decks a side\
, and slower energy.",ranked:"One against one on the bridges, for rating."},sumUpDeck(e,t){return`A card costs ${(e.reduce((n,i)=>n+(Is(t,i).card?.cost??0),0)/Math.
max(1,e.length)).toFixed(1)} energy on average.`},portraitOf:(e,t)=>ki(Is(t,e)),factsOf:(e,t,o)=>wo($s(e,o),t.map(n=>$s(n,o)))};var Ri={KeyW:"forward",ArrowUp:"forward",KeyS:"back",ArrowDown:"back",KeyA:"left",ArrowLeft:"left",KeyD:"right",ArrowRight:"right"},qo=class{constructor(t,o,n,i){
this.client=t;this.camera=o;this.minimap=n;let r=(s,a)=>addEventListener(s,a,{signal:i});r("keydown",s=>{this.shift=s.shiftKey,!s.ctrlKey&&!s.metaKey&&!s.altKey&&
this.#r(s.code)&&s.preventDefault()}),r("keyup",s=>{this.shift=s.shiftKey,this.#s(s.code)}),r("mousemove",s=>this.#n(s)),r("mousedown",s=>{s.preventDefault(),this.#n(
s),s.target===o.canvas&&this.#r(`Mouse${s.button}`),s.target===n&&this.#i(s)}),r("mouseup",s=>{this.#n(s),this.#s(`Mouse${s.button}`)}),r("wheel",({deltaY:s})=>s&&
this.bindings?.actionFor(s<0?"WheelUp":"WheelDown")?.()),r("contextmenu",s=>s.preventDefault()),r("blur",()=>{this.shift=!1,this.#s(...this.#o.keys())})}client;camera;minimap;bindings;shift=!1;#t={
x:innerWidth/2,y:innerHeight/3};#e;#o=new Map;get held(){return[...this.#o.values()].flatMap(t=>t??[])}get pointer(){return this.#e??this.camera.toMap(this.#t)}aim(){
let{x:t,y:o}=this.pointer;this.client.battle?.controls.aim(t,o)}#n(t){this.#t={x:t.clientX,y:t.clientY},this.shift=t.shiftKey,this.aim()}#i({offsetX:t,offsetY:o,
button:n}){let{width:i=0,height:r=0}=this.client.battle?.terrain??{};this.#e={x:t/this.minimap.clientWidth*i,y:o/this.minimap.clientHeight*r},this.bindings?.actionFor(
`Minimap${n}`)?.(),this.#e=void 0}#r(t){if(this.#o.has(t))return!0;let o=this.bindings?.actionFor(t),n=o?void 0:this.bindings?.held[t];return!o&&!n?!1:(this.#o.
set(t,n),this.client.battle?.controls.hold(...this.held),o?.(),!0)}#s(...t){for(let o of t)this.#o.delete(o)&&this.bindings?.release?.(o);this.client.battle?.controls.
hold(...this.held)}};var[de,zo,kn,_c]=["#aab2bd","#4a505c","#96602f","#d9a441"],Bi=(e,t,o=kn)=>it(e,o,[t-1,0],[t+2,0],[t+1,5],[t-2,5]),Hc=e=>it(e,kn,[-11,-.5],[-2,-1.5],[-2,1.8],[-11,
4]),Mn={grenade(e){W(e,0,-4.4,3,2.4,de),B(e,0,0,3.8,4.4,"#6f9040");for(let t of[-1.4,1.4])y(e,0,t,6.6,.6,"#30451c");y(e,0,0,.6,8,"#30451c")},bomb(e){$(e,{x:2,y:-6},
{x:5,y:-9},"#e3cf9c",1.2),W(e,1.5,-5.6,3.6,2.6,de),B(e,0,.5,6.4,6.4,"#3a3d4d"),Y(e,-2.2,-1.8,1.9,1.4,"#a9b0c8")},remote_bomb(e){$(e,{x:2,y:-2},{x:4,y:-9},de,.9);
for(let t of[-2.8,0,2.8])W(e,0,t,13,2.8,"#d4482f",1.2);W(e,0,0,4.6,9.4,zo)},mine(e){for(let t of[-5.5,0,5.5])it(e,de,[t-1.3,0],[t*1.25,t?-4:-6],[t+1.3,0]);B(e,0,
1.2,7.5,4.2,"#3d434c"),B(e,0,0,5.4,2.8,"#6b7480")}},Wc={pistol(e){Bi(e,-3),W(e,1,-.6,11,3,de),y(e,5,-2.5,1,1,de)},rifle(e){Hc(e),W(e,8,-.5,9,1.6,de,0),it(e,zo,[
.5,1],[3.5,1],[5,6],[2,6.5]),W(e,1,-.3,11,3.4,zo)},shotgun(e){Hc(e),it(e,_c,[-3,-1.5],[7,-1.5],[12,-3.8],[12,3.4],[7,1.2],[-3,1.2]),W(e,2,1.8,6,2,kn)},rocket_launcher(e){
Bi(e,0,zo),it(e,"#e8552f",[8,-3.4],[13,-1],[8,1.4]),W(e,-1,-1,19,4.8,"#62793f");for(let t of[-10,7.5])W(e,t,-1,2.2,6.2,zo)},phase_gun(e){Bi(e,-5,zo),W(e,4,-.6,12,
1.6,de),B(e,-3,-.8,5,3.2,"#8a55d6");for(let t of[3.5,6.5])W(e,t,-.6,1.5,7.5-t/2,"#dcb8ff");B(e,10.4,-.6,1.8,1.8,"#f3e2ff")},louse_launcher(e){Bi(e,-5),it(e,_c,[
3,-2],[11,-3.4],[11,2.4],[3,1]),W(e,-2,-1.2,11,7,"#7fc23c",3),Y(e,-2,-1,3.2,1.9,"#efffc4")},anti_louse_gun(e){W(e,-9,-.6,5,1.2,kn),W(e,-11,-.6,1.6,5,kn),W(e,1,-.6,
16,3.2,"#55c4d8"),B(e,6,3,3.2,3,de),it(e,de,[9,-1.8],[12.5,-.6],[9,.6])}};function Li(e,t=""){(Wc[t]??Mn[t]??Wc.pistol)?.(e)}var eo={cross(e,t){y(e,0,0,9,3.2,t,
.5),y(e,0,0,3.2,9,t,.5)},bullet(e){for(let t of[-3.2,0,3.2])it(e,"#ffe9a8",[t-1.3,4],[t-1.3,-2],[t,-4.6],[t+1.3,-2],[t+1.3,4])},rocket:e=>it(e,"#fff1dc",[0,-5.4],
[2,-2],[2,2],[4,4.8],[-4,4.8],[-2,2],[-2,-2]),haste:(e,t)=>it(e,t,[2,-5.4],[-3.6,1],[-.4,1],[-2,5.4],[3.6,-1.2],[.4,-1.2]),regeneration:(e,t)=>it(e,t,[0,4.8],[-4.8,
-.4],[-4.2,-3.4],[-2,-4.2],[0,-2.2],[2,-4.2],[4.2,-3.4],[4.8,-.4]),quad_damage:(e,t)=>Vc(e,"\xD74",t),mystery:(e,t)=>Vc(e,"?",t),poison(e,t){W(e,0,3,4.6,3.6,t),
B(e,0,-1,4.4,3.8,t);for(let o of[-1.7,1.7])v(e,o,-.6,1.15,"#15101a")},gadget(e,t){let o=Array.from({length:16},(n,i)=>{let[r,s]=[i*Math.PI/8,i%2?3.4:5.2];return[
Math.cos(r)*s,Math.sin(r)*s]});it(e,t,...o),v(e,0,0,1.5,"#15101a")}};function Vc(e,t,o){Object.assign(e,{font:"900 10px sans-serif",textAlign:"center",strokeStyle:"\
#15101a",lineWidth:1.8,fillStyle:o}),e.strokeText(t,0,3.6,11),e.fillText(t,0,3.6,11)}var Dc=["#7dbb4a","#62ad5c","#9bbd48","#6fb878"],Gc=M/8;function Re(e,t){let{heading:o,walked:n=0,pace:i=O,wincing:r}=t,s=C(t.traits.body)/10,a=Math.round(o/Gc)*
Gc,c={x:Math.cos(a),y:Math.round(Math.sin(a)*100)/100},l=r?"#ffffff":Dc[t.seat%Dc.length]??"#7dbb4a",d=r?"#ffd9d0":t.color,[f,h]=[Math.sin(n/7),Math.min(1,Math.
hypot(i.x,i.y))];e.save(),e.lineJoin="round",e.scale(1.1*s**1.6,1.1*s**1.2),Y(e,0,9.5,9.5,3.8,un);for(let u of[-1,1]){let p=f*u,w={x:u*(1.6+Math.abs(c.y)*1.8)+p*
i.x*4.5,y:9+p*i.y*2.6-Math.max(0,p)*h*1.5};$(e,{x:u*2,y:4},w,g(l,-.45),2.4),B(e,w.x+c.x*1.2,w.y,3.1,1.9,"#5d3c22")}e.translate(0,-Math.abs(f)*h*1.3),c.y<0&&Uc(e,
t,l),it(e,d,[-4.6,-4],[4.6,-4],[6.4,6],[3,4.8],[0,6.6],[-3,4.8],[-6.4,6]),y(e,0,2.2,10.8,1.8,"#3b2616"),c.y>=0&&y(e,c.x*3.4,2.2,2.2,2.2,"#ffd75e"),R(e,{x:c.x*1.2,
y:-8.4},0,()=>rh(e,c,l,d,s)),c.y>=0&&Uc(e,t,l),e.restore()}function Uc(e,{heading:t,weapon:o,recoil:n=0},i){R(e,{x:0,y:.5},t,()=>{Math.cos(t)<0&&e.scale(1,-1),e.
translate(10-n,0),e.scale(.85,.85),o!==void 0&&Li(e,o),B(e,-3.5,2.4,2.2,2.2,i)})}function rh(e,t,o,n,i){let r=.45+Math.abs(t.y)*.55,s=c=>{let[l,d]=[c*5.5*r-t.x*
2,c*14.5*r/i-t.x*6];it(e,o,[l,-2.8],[d,-4.6],[l,2.6]),t.y>=0&&$(e,{x:l,y:0},{x:l+(d-l)*.6,y:-2.6},"#c9776b",1.1)},a=()=>it(e,g(o,.15),[t.x*5-1.3,0],[t.x*11.5,2.2+
t.y*1.6],[t.x*5+1.3,t.x?3:0]);for(let c of[-1,1])s(c);if(t.y<0&&Math.abs(t.x)>.1&&a(),B(e,0,0,7,6,o),t.y>=0){for(let c of t.y>0?[-1,1]:[0]){let l=t.x*3.2+c*2.9*
t.y;Y(e,l,-.4,1.9,1.5,"#ffe95c"),v(e,l+t.x*.7,-.2,.85,X),$(e,{x:l+(c||-t.x)*2,y:-2.4},{x:l-(c||-t.x)*1.8,y:-1.3},X,.9)}y(e,t.x*2.6,3.7,3.5+t.y*3,1,X,.5);for(let c of[
-1,1])y(e,t.x*2.6+c*(1+t.y),3.3,1,1.6,"#fffbe8",.4);Math.abs(t.x)>.1?a():B(e,0,1.4,1.2,1.6,g(o,.15))}sh(e,t,n,i)}function sh(e,t,o,n){let i=t.y<0?-.8:-3.2;if(n>
1.05){for(let r of[-1,1])it(e,"#f1e8cf",[r*3,-6],[r*8.4,-11.5],[r*6.4,-4]);e.beginPath(),e.ellipse(0,i,6.8,8.2+i,0,M/2,M),e.fillStyle="#9aa3b0",e.fill(),pn(e)}else{
let r=-t.x*6||2;it(e,o,[-6.2,i],[-3.6+r*.2,-8],[r*1.2,-12],[3.6+r*.2,-8],[6.2,i])}W(e,0,i-.6,13.6,2.2,g(o,-.25),1)}var ah=/^\w[\w/.-]*\.(svg|png|webp|jpe?g)$/i,Fi=new Map,Kc=0,js=()=>Kc;function Yc({look:e}){let t=e?.shape??"";if(ah.test(t)&&!Fi.has(t)){let o=Object.assign(new Image,
{src:t}),n=o.decode().then(()=>{Fi.set(t,{image:o,settled:n}),Kc++},()=>console.warn(`The picture ${t} cannot be loaded. Is it in the folder of --web?`));Fi.set(
t,{settled:n})}return Fi.get(t)}var $i=e=>Yc(e)?.image,Jc=(e,t)=>{Yc(e)?.settled.then(t)};var Be={x:.26,y:.32},Le="#0c142052";function Ro(e,t){let{body:o}=t.traits,n=ae(o)||8,i=Math.ceil(n/6);e.beginPath();for(let r=1;r<=i;r++){let s=Qe(t.traits)+n*r/
i;R(e,{x:t.x+s*Be.x,y:t.y+s*Be.y},t.heading,()=>{if(Ht(o)){let{length:a,width:c}=U(o);e.roundRect(-a/2,-c/2,a,c,2);return}for(let{x:a,y:c,radius:l}of Ze(o))e.moveTo(
a+l,c),e.arc(a,c,l,0,M)})}e.fillStyle=Le,e.fill()}var $t=128,ch=4e3,lh=2,fe=class{constructor(t,o,n){this.landscape=t;this.terrain=o;this.scenery=n}landscape;terrain;scenery;#t=new Map;#e=[];#o=0;#n=0;#i=0;stain(t){
this.#e.push({...t,madeAt:this.#i})>ch&&this.#e.shift();for(let o of this.#t.values())_s(o,t,t.reach)&&Xc(o,t,1)}draw(t,o,n){this.#i+=n,(o.scale!==this.#o||js()!==
this.#n)&&this.#t.clear(),this.#n=js(),this.#o=o.scale;let{origin:i}=o,r=Qc(o,8).map(c=>this.#t.get(Ns(c))??this.#r(c));t.resetTransform();for(let c of r)t.drawImage(
c.pen.canvas,i.x+c.x*this.#o,i.y+c.y*this.#o);o.frame(t);let s=Qc(o,$t).find(c=>!this.#t.has(Ns(c))),a=r.find(c=>c.stained&&this.#i-c.paintedAt>lh);s?this.#r(s):
a&&this.#s(a);for(let[c,l]of this.#t)o.shows(l,$t*3)||this.#t.delete(c)}#r(t){let o=nt($t*this.#o,$t*this.#o,{alpha:!1});o.setTransform(this.#o,0,0,this.#o,-t.x*
this.#o,-t.y*this.#o);let n={...t,pen:o,paintedAt:0,stained:!1};return this.#t.set(Ns(t),n),this.#s(n),n}#s(t){let{pen:o}=t;t.paintedAt=this.#i,t.stained=!1,this.
landscape.paintGround(o,this.terrain,t,$t),this.#e=this.#e.filter(i=>this.#i-i.madeAt<i.seconds);for(let i of this.#e)_s(t,i,i.reach)&&Xc(t,i,1-(this.#i-i.madeAt)/
i.seconds);let n=this.scenery.filter(i=>{let{body:r}=i.traits;return _s(t,i,C(r)*1.2+8+ae(r)/2)});for(let i of n)Ro(o,i);for(let i of n)R(o,i,i.heading,()=>this.
landscape.paintScenery(o,i));this.#a(t)}#a({pen:t,x:o,y:n}){let{width:i,height:r}=this.terrain;o>0&&n>0&&o+$t<i&&n+$t<r||(t.save(),t.beginPath(),t.rect(o,n,$t,$t),
t.rect(0,0,i,r),t.fillStyle=this.landscape.walled?"#0e0c14":"#0d1520d8",t.fill("evenodd"),t.setLineDash([12,12]),t.strokeStyle="#ffc85770",t.lineWidth=2,this.landscape.
walled||t.strokeRect(-1,-1,i+2,r+2),t.restore())}},Ns=({x:e,y:t})=>`${e} ${t}`;function _s(e,t,o){let n=$t/2;return Math.abs(t.x-e.x-n)<n+o&&Math.abs(t.y-e.y-n)<
n+o}function Qc({bounds:e},t){let o=i=>Math.floor((i-t)/$t)*$t,n=[];for(let i=o(e.top);i<e.bottom+t;i+=$t)for(let r=o(e.left);r<e.right+t;r+=$t)n.push({x:r,y:i});
return n}function Xc(e,t,o){e.stained=!0,R(e.pen,t,t.angle,()=>{e.pen.globalAlpha=o,t.paint(e.pen)})}var Pn=({look:e},t)=>e?.color||t;function Zc(e,t){let{traits:o}=t,n=Pn(o,"#3a3238");R(e,t,0,()=>{o.area_effect?dh(e,t,o.area_effect.radius,n):o.teleporter?(v(e,
0,0,o.teleporter.radius+5,"#8a8798"),x(e,X,1.2),at(e,[1,7],()=>D(e,O,o.teleporter?.radius??0,X,10)),v(e,0,0,o.teleporter.radius,g(n,-.8))):o.look&&(y(e,0,2,30,28,
"#211c24c0",5),at(e,[7,4],()=>x(e,`${n}a0`,1.4)))})}function dh(e,{x:t,y:o},n,i){for(let[r,s]of[[1.5,-.7],[0,-.3],[-4,-.05]]){let a=ot(t,o);for(let c=0;c<9;c++){
let l=A(O,c/9*M,n*(.3+a()*.25));v(e,l.x,l.y,Math.max(1,n*(.36+a()*.14)+r),g(i,s))}}}function Ii(e,t,o){let n=Pn(t,"#b6ff5c");if(t.teleporter){let{radius:r}=t.teleporter;
j(e,.55+Math.sin(o*3)*.15,()=>Q(e,O,r*1.9,n));for(let s=0;s<5;s++){let a=1-(o*.6+s/5)%1;R(e,O,o*3+s*2.4,()=>D(e,O,r*a,g(n,.7),.4+a*1.4,.45))}}if(!t.area_effect)
return;let{radius:i}=t.area_effect;t.lifetime&&j(e,.5,()=>Q(e,O,i*1.25,n));for(let r=0;r<7;r++){let s=o*.8+r/7,a=ot(Math.floor(s),r),c=A(O,a()*M,a()*i*.7);j(e,1-
(s%1)**3,()=>D(e,c,.5+s%1*3,g(n,.6),.9))}}function fh({pickup:e,explodes:t,releases:o},n){let i=e?.modifiers?.[0]??e?.gives?.[0]?.kind;return i?[n[i]?.look?.shape??
""].find(r=>r in eo)??"gadget":e?.repair?"cross":t||o?"poison":"mystery"}function ji(e,t,o,n){let[i,r]=[Pn(t,"#c9a24a"),fh(t,o)];j(e,.3+Math.sin(n*4)*.1,()=>Q(e,
O,24,i)),Y(e,0,10,10,3.2,un),e.translate(0,Math.sin(n*3)*1.3-1),W(e,0,-7.5,18,6,g(i,.25),1.2),W(e,0,1.5,18,15,g(i,-.18),1.2);for(let s of[-1,1])y(e,s*7.4,-.6,2.2,
18.6,"#2b2130a0");e.translate(0,1.5),eo[r]?.(e,r==="cross"&&!t.pickup?.up_to?"#e0362c":"#fffbe8")}function Ni(e,t,o){let n=Pn(t,"#b6ff5c");j(e,.55,()=>Q(e,O,t.sight?
34:18,n));for(let i=0;i<6;i++){let[r,s]=[((i>>1)-1)*3.2,i%2?1:-1];$(e,{x:r,y:0},{x:r*1.5+Math.sin(o/3+i*2.1)*2,y:s*7.4},X,1.1)}for(let i of[-1,1])$(e,{x:6,y:i},
{x:11,y:i*3.6},g(n,.5),.7);B(e,5.2,0,2.8,2.8,g(n,-.45)),B(e,-1,0,6.2,4.6,n);for(let i of[-4,-1.4,1.2])y(e,i,0,.6,7.4,g(n,-.4));Y(e,-1,-.8,3.6,1.5,"#ffffffb0")}function _i(e,t,o,n){
let[i,r]=[C(t.body),t.look?.shape??""];Y(e,0,i*.7,i,i*.45,un);let s=Mn[r];if(s){s(e);let c=r==="bomb"?{x:5,y:-9}:r==="grenade"?{x:0,y:-5}:O,l=t.lifetime?.quietly?
o:"#ffb338";n&&Q(e,c,7,l),v(e,c.x,c.y,1.5,n?"#ffffff":l);return}let a=Pn(t,"#8a5a2b");e.scale(i/11,i/11),W(e,0,-1,20,22,a,6);for(let c of[-5,0,5])y(e,c,0,.6,19,
g(a,-.45));for(let c of[-4.5,6])y(e,0,c,19.6,2,"#3d414c");B(e,0,-10,8.4,3.4,g(a,.25)),t.explodes&&(e.translate(0,1),e.scale(.8,.8),eo.poison?.(e,"#ff6a4d"))}var me=24,mh=20,Tn=130,hh="#6d6a7c",uh={dirt:"#6e5d4c",rock:"#66707e",mud:"#4f5f58",sand:"#8d7852"},el=(e,t,o)=>uh[e.textureAt(t,o)??""]??"#625c58",tl=(e,t)=>`${Math.
round(e)} ${Math.round(t)}`,Bo=class{walled=!0;torches;masonry;#t;#e;constructor(t){let o=t.filter(({traits:n})=>n.opaque);this.#e=new Set(o.map(({x:n,y:i})=>tl(
n,i))),this.#t=t.filter(({traits:n})=>!n.body),this.masonry=t.filter(({traits:n})=>n.body).map(({x:n,y:i,heading:r,traits:s})=>{let a={...s.body,height:Math.min(
18,ae(s.body))};return{x:n,y:i,heading:s.opaque?0:r,traits:{...s,body:a}}}),this.torches=o.filter(n=>this.#o(n,0,1)&&Math.round((n.x+n.y*2)/48)%4===0).map(({x:n,
y:i,traits:r})=>({x:n,y:i+U(r.body).width/2-13}))}paintGround(t,o,n,i){let r=a=>Math.floor(a/me)-1,s=({x:a,y:c},l)=>Math.max(Math.abs(a-n.x-i/2),Math.abs(c-n.y-
i/2))<i/2+l;t.fillStyle="#2a2429",t.fillRect(n.x,n.y,i,i);for(let a=r(n.y);a*me<n.y+i+me;a++)for(let c=r(n.x);c*me<n.x+i+me;c++)ph(t,o,(c+.5)*me,(a+.5)*me);for(let a of this.#t)
s(a,128)&&Zc(t,a);t.globalCompositeOperation="lighter";for(let{x:a,y:c}of this.torches.filter(l=>s(l,Tn+24))){let l=t.createRadialGradient(a,c+20,0,a,c+20,Tn);for(let[
d,f]of["#ff8a3058","#ff7a2020","#ff7a2008","#ff7a2000"].entries())l.addColorStop(d/3,f);t.fillStyle=l,t.fillRect(a-Tn,c,Tn*2,Tn+20)}t.globalCompositeOperation="\
source-over"}paintScenery(t,o){let{length:n,width:i}=U(o.traits.body),[r,s]=[ot(o.x,o.y),o.traits.look?.color||hh];if(!o.traits.opaque){y(t,0,0,n-2,i-2,g(s,-.55),
3),x(t,"#14111a",1.2),Hs(t,{x:0,y:-3},n-5,i-11,3,g(s,.08),r);return}let a=this.#o(o,0,1)?mh:0;if(y(t,0,0,n+.5,i+.5,g(s,-.85)),Hs(t,{x:0,y:-a/2},n,i-a,a?2:3,g(s,
-.7),r),a){Hs(t,{x:0,y:(i-a)/2},n,a,3,g(s,-.08),r),y(t,0,i/2-2.5,n,5,"#0c0a1040");for(let l=0;l<3;l++)Y(t,(r()-.5)*36,i/2-2,2+r()*5,2,"#55783a70")}let c=(l,d,f,h)=>{
y(t,l,d,f+1,h+1,"#14111a"),y(t,l,d,f,h,g(s,.12))};for(let l of[-1,1])this.#o(o,l,0)&&c(l*(n/2-2),-a/2,4,i-a);this.#o(o,0,-1)&&c(0,2-i/2,n,4),a&&c(0,i/2-a-1,n,4)}paintOverview(t,o){
let{cell:n,width:i,height:r}=o;for(let s=0;s<r;s+=n)for(let a=0;a<i;a+=n)y(t,a+n/2,s+n/2,n*1.5,n*1.5,g(el(o,a,s),.2));for(let{x:s,y:a,traits:c}of this.masonry){
let{length:l,width:d}=U(c.body);y(t,s,a,l+2,d+2,c.opaque?"#1b1822":"#4c4858")}for(let{x:s,y:a,traits:c}of this.#t)c.look?.color&&v(t,s,a,c.dispenser?9:20,c.look.
color)}#o({x:t,y:o,traits:n},i,r){let{length:s,width:a}=U(n.body);return!this.#e.has(tl(t+i*s,o+r*a))}};function ol(e,{x:t,y:o},n){let i=dt(n*7,t+o);$(e,{x:t,y:o+
7},{x:t,y:o},"#2a1a10",2.6),y(e,t,o+1,5.5,2.4,"#17141c",1),j(e,.3+i*.2,()=>Q(e,{x:t,y:o-3},17,"#ff9a38")),Y(e,t+i-.5,o-4-i,3,4.6+i*1.6,"#ff7a22"),Y(e,t,o-2.6,1.7,
2.8+i,"#ffe9a0")}function Hs(e,t,o,n,i,r,s){let a=n/i;for(let c=0;c<i;c++){let l=c%2?[0,.16666666666666666,.5,.8333333333333334,1]:[0,.3333333333333333,.6666666666666666,
1];for(let[d,f]of l.slice(1).entries()){let h=l[d]??0,[u,p]=[t.x+(h+f-1)/2*o,t.y+(c+.5-i/2)*a];y(e,u,p,(f-h)*o-1,a-1,g(r,s()*.12-.08),1)}}}function ph(e,t,o,n){
let i=ot(o,n),r=Math.max(0,dt(o/110,n/110)-.6)*1.3,s=g(Oe(el(t,o,n),"#46602f",r),i()*.13-.1-dt(o/70+9,n/70)*.1),a=Pt(n,o)<.14?[-.25,.25].flatMap(u=>[-.25,.25].map(
p=>[u,p])):[[0,0]],c=me/Math.sqrt(a.length)-1.1;for(let[u,p]of a){let[w,q]=[o+u*me,n+p*me];y(e,w,q,c,c,g(s,.07),2),y(e,w+.4,q+.5,c-.8,c-1,s,2)}let l=()=>({x:o+(i()-
.5)*19,y:n+(i()-.5)*19});for(let u=0;u<4;u++){let p=l();v(e,p.x,p.y,.4+i()*.9,u%2?"#00000020":"#ffffff10")}let[d,f,h]=[i(),l(),l()];if(d<.13)$(e,f,h,"#1c171c70",
.7),$(e,h,{x:o+11,y:h.y+3},"#1c171c50",.6);else if(d<.142){let u={x:f.x+7,y:f.y+(h.y-f.y)/3};$(e,f,u,"#b9b09a",1.5);for(let p of[f,u])for(let w of[-1,1])v(e,p.x,
p.y+w,1.2,"#b9b09a")}}var gh=30,Lo=class{constructor(t,o){this.map=t;this.view=o;this.#t=nt(Math.ceil(t.width/t.mark_size),Math.ceil(t.height/t.mark_size))}map;view;#t;#e="";draw(t){
let o=this.view.having("chart.explored").map(s=>[s.get("chart.first"),s.get("chart.explored")]);if(o.length===0)return;let n=this.#t,{width:i,height:r}=n.canvas;
if(o.join()!==this.#e){this.#e=o.join(),n.fillStyle="#070b12",n.fillRect(0,0,i,r);for(let[s,a]of o)for(let c=0;c<gh;c++)a>>c&1&&n.clearRect((s+c)%i,Math.floor((s+
c)/i),1,1)}t.drawImage(n.canvas,0,0,i*this.map.mark_size,r*this.map.mark_size)}};var Hi="#b9a47c",Ws="#3a3734",Wi="#c9c6bd",Vs="#ff7a22",Vi="#ffe3a0",Fe=class{constructor(t,o){this.ground=t;this.camera=o}ground;camera;particles=new Co;muzzleFlash(t,o,n){
this.emit(t,{form:"flame",color:Vi,seconds:.1,size:[n*6,n*8],angle:o}),this.emit(t,{form:"light",color:Vs,seconds:.14,size:[n*6,n*8],opacity:.7});for(let i=1.5;i<
n*1.2;i++){let r={angle:o+H(-.5,.5),speed:H(20,110),opacity:.4};this.emit(t,{form:"puff",color:Wi,seconds:H(.5,1),size:[n,n*3.5],...r})}}ricochet(t,o){o?(this.emit(
t,{form:"light",color:Vi,seconds:.12,size:[6,10]}),this.burst(t,6,190,{form:"spark",color:Vi,seconds:.3,size:[1.1,.5]})):(this.burst(t,3,35,{form:"puff",color:Hi,
seconds:.7,size:[3,9],opacity:.7}),this.scorch(t,3,8))}explosion(t,o){let n=o;this.emit(t,{form:"wave",color:"#fff4dc",seconds:.35,size:[n*.3,n*1.25],opacity:.6}),
this.burst(t,6,n*4.5,{form:"puff",color:Hi,seconds:.9,size:[n*.15,n*.4],opacity:.5}),this.burst(t,6,n*2.8,{form:"puff",color:Ws,seconds:1.5,size:[n*.3,n*.55],opacity:.6}),
this.burst(t,5,n*2.6,{form:"puff",color:"#f0561c",seconds:.6,size:[n*.3,n*.5]}),this.burst(t,4,n*1.7,{form:"puff",color:"#ffb338",seconds:.45,size:[n*.25,n*.42]}),
this.emit(t,{form:"light",color:Vs,seconds:.3,size:[n*.8,n*1.1],opacity:.55}),this.emit(t,{form:"light",color:Vi,seconds:.15,size:[n*.4,n*.7]}),this.burst(t,12,
n*10,{form:"spark",color:"#ffc060",seconds:.6,size:[1.4,.6]}),this.scorch(t,n*.55,24)}wreck(t,o){this.explosion(t,o*1.3),this.burst(t,14,o*9,{form:"chip",color:"\
#24272b",seconds:2.5,size:[2.4,1.6]}),this.burst(t,4,50,{form:"puff",color:Ws,seconds:3.5,size:[o*.25,o*.7],opacity:.45}),this.burst(t,4,40,{form:"light",color:Vs,
seconds:2.5,size:[o*.25,2],opacity:.8})}smoulder(t){this.burst(t,1,25,{form:"puff",color:Ws,seconds:1.5,size:[3,11],opacity:.6})}exhaust(t){this.burst(t,1,10,{form:"\
puff",color:Wi,seconds:.7,size:[2.2,6.5],opacity:.5})}backblast(t,o){for(let n=0;n<3;n++){let i={angle:o+M/2+H(-.4,.4),speed:H(40,150),opacity:.5};this.emit(t,{
form:"puff",color:Wi,seconds:H(.5,.9),size:[3,10],...i})}}sear(t,o,n){this.emit(t,{form:"light",color:o,seconds:.35,size:[8+n*14,14+n*20]}),this.burst(t,4+n*8,240,
{form:"spark",color:o,seconds:.45,size:[1.3,.5]})}flourish(t,o){this.emit(t,{form:"wave",color:o,seconds:.5,size:[8,38]}),this.burst(t,8,110,{form:"light",color:o,
seconds:.6,size:[4,1]})}downwash(t,o){let n=H(0,M),i={form:"puff",color:Hi,seconds:.7,opacity:.25,angle:n,speed:70};this.emit(A(t,n,o),{...i,size:[4,10]})}shellSmoke(t,o){
this.emit(t,{form:"puff",color:Wi,seconds:.55,size:[o*.8,o*2],opacity:.28})}trackMarks(t){if(!this.camera.shows(t,300))return;let{length:o,width:n}=U(t.traits.body),
i=s=>{s.fillStyle="#2b211244";let[a,c]=t.traits.wheels?[4.5,n*.13]:[2.6,n*.23];for(let l of[-.39,.39])s.fillRect(-a/2,l*n-c/2,a,c)};if(this.ground.stain({x:t.x,
y:t.y,angle:t.heading,reach:n,seconds:14,paint:i}),Math.random()>.35)return;let r=A(t,t.heading,-o/2,n*(Math.random()<.5?-.38:.38));this.burst(r,1,14,{form:"puf\
f",color:Hi,seconds:.9,size:[4,11],opacity:.3})}scorch({x:t,y:o},n,i){let r=s=>{let a=ot(t,o),c={x:0,y:0};for(let l of[1.15,.85,.6]){let d=Array.from({length:26},
(f,h)=>A(c,(h+a())/26*M,n*l*(h%2?.55:.65+a()*.35)));K(s,d,"#24190f30")}v(s,n*.05,n*.06,n*.3,"#a8906440"),v(s,0,0,n*.27,"#17100a70")};this.ground.stain({x:t,y:o,
angle:0,reach:n*1.2,seconds:i,paint:r})}burst(t,o,n,i){for(let r=0;r<o;r++){let s=i.seconds*H(.6,1);this.emit(t,{...i,seconds:s,angle:H(0,M),speed:n*H(.3,1)})}}emit(t,o){
this.camera.shows(t,120)&&this.particles.add({...o,x:t.x,y:t.y})}};var yh=10,bh=256,Di=class{constructor(t,o){this.terrain=t;let n=Math.max(8,Math.ceil(Math.max(t.width,t.height)/bh)),i=Math.ceil(t.width/n);this.cell=n,this.columns=
i,this.rows=Math.ceil(t.height/n),this.seen=new Float32Array(i*this.rows),this.#t=this.seen.map((r,s)=>t.heightAt((s%i+.5)*n,(Math.floor(s/i)+.5)*n)),this.#e=this.#t.
slice(),this.#o=this.#t.slice();for(let r of o)this.#n(this.#e,r)}terrain;cell;columns;rows;seen;#t;#e;#o;survey(t,o){this.seen.fill(0),this.#o.set(this.#e);for(let n of o)
this.#n(this.#o,n);for(let n of t){let i=(n.traits.sight?.range??0)/this.cell,r=Xe(n,this.terrain)+(n.traits.sight?.mast??0),s=Math.ceil(i*M*1.3);for(let a=0;a<
s;a++)this.#i(n.x/this.cell,n.y/this.cell,r,a/s*M,i)}}#n(t,o){if(!o.traits.opaque)return;let{cell:n,columns:i}=this,[r,s]=[C(o.traits.body),Xe(o,this.terrain)],
a=c=>Math.max(0,Math.floor((c-r)/n));for(let c=a(o.y);c<this.rows&&c*n<o.y+r;c++)for(let l=a(o.x);l<i&&l*n<o.x+r;l++){let d=c*i+l;Ce(o,{x:(l+.5)*n,y:(c+.5)*n})&&
(t[d]=Math.max(t[d]??0,s))}}#i(t,o,n,i,r){let{seen:s,columns:a,rows:c}=this,l=Math.cos(i),d=Math.sin(i),f=Number.NEGATIVE_INFINITY,h=1;for(let u=.5;u<r+2;u++){let p=Math.
floor(t+l*u),w=Math.floor(o+d*u);if(p<0||w<0||p>=a||w>=c)return;let q=w*a+p,I=this.#t[q]??0,_=this.#o[q]??0;_===I&&(h=Tt(-4,4,I+yh-n-f*u)),s[q]=Math.max(s[q]??0,
u<r-3?h:h*Tt(r+2,r-3,u)),f=Math.max(f,(_-n)/u)}}};var vh=e=>Math.max(.1,e*.015),wh=178,$e=class{#t;#e;#o;#n;#i;#r=Number.POSITIVE_INFINITY;constructor(t,o){this.#t=new Di(t,o);let{columns:n,rows:i,cell:r,seen:s}=this.#t;
this.#e=nt(n,i),this.#o=new ImageData(n,i),this.#n=s.slice(),this.#i=s.slice();for(let a=0;a<s.length;a++){let[c,l]=[a%n*r,Math.floor(a/n)*r],d=dt((c+l)/260,(l-
c)/170)*.65+dt(c/70,l/50)*.35;this.#o.data.set([8+d*30,14+d*36,30+d*44],a*4)}}update(t,o,n){let{seen:i,columns:r}=this.#t;this.#r+=n,this.#r>=vh(t.length)&&(this.#r=
0,this.#t.survey(t,o),nl(i,this.#i,1,r),nl(this.#i,i,r,i.length));let s=St(9,n),a=this.#n,c=this.#o.data;for(let l=0;l<i.length;l++){let d=a[l]??0,f=(i[l]??0)-d,
h=d+(Math.abs(f)<.004?f:f*s);a[l]=h,c[l*4+3]=(1-h)*wh}this.#e.putImageData(this.#o,0,0)}draw(t){let{columns:o,rows:n,cell:i}=this.#t;t.drawImage(this.#e.canvas,
0,0,o*i,n*i)}};function nl(e,t,o,n){for(let i=0;i<e.length;i+=n)for(let r=i,s=i+n;r<s;r++){let a=e[r-o<i?r:r-o]??0,c=e[r+o>=s?r:r+o]??0;t[r]=(a+(e[r]??0)+c)/3}}var Gi="#ff6a4d",Ds="#ffd75e",xh=6,kh=.4,Fo=class{constructor(t){this.view=t;t.on("markCreate",o=>this.#t.set(o.id,this.#t.get(o.id)??{...o,strength:0}))}view;#t=new Map;#e=new Map;#o=0;light(t,{
x:o,y:n}){this.#e.set(t,{x:o,y:n,until:this.#o+xh})}update(t){this.#o+=t;for(let[o,n]of this.#t){let i=this.view.marks.has(o);n.strength=T(n.strength+(i?t:-t)/kh),
!i&&n.strength===0&&this.#t.delete(o)}for(let[o,{until:n}]of this.#e)n<this.#o&&this.#e.delete(o)}draw(t,o=1){let n=this.#o*.8%1,i=(r,s,a,c)=>{t.globalAlpha=c*.3,
Q(t,r,s,a),t.globalAlpha=c*(1-n),D(t,r,s*(.2+n*.8),a,1.4*o),t.globalAlpha=c,v(t,r.x,r.y,2.6*o,a)};for(let r of this.#t.values())i(r,Math.max(r.size/2,10*o),Gi,r.
strength);for(let r of this.#e.values())i(r,22+14*o,Ds,T(r.until-this.#o)),D(t,r,7*o,Ds,1.4*o);t.globalAlpha=1}drawPointers(t,o,n){let{left:i,right:r,top:s,bottom:a}=o.
bounds,c=[...this.#e.values()].map(l=>({...l,team:Ds}));for(let l of[...n,...c]){if(o.shows(l,10))continue;let d={x:T(l.x,i+12,r-12),y:T(l.y,s+12,a-12)};R(t,d,mt(
o,l),()=>{K(t,vt(7,7,bi),l.team??Gi),x(t,"#0b1018c0",1)})}}};var Ui=320,il="#0b1018",$o=class{#t;#e=nt(Ui);#o;constructor(t,o,n,i){this.#o=Math.max(n.width,n.height)/Ui,Object.assign(t,{width:n.width/this.#o,height:n.height/
this.#o}),this.#t=At(t,{alpha:!1}),this.#t.scale(1/this.#o,1/this.#o),this.#e.scale(1/this.#o,1/this.#o),o.paintOverview(this.#e,n,i,this.#o*2)}draw({camera:t,fog:o,
chart:n,signals:i,pieces:r,own:s,outposts:a,crowds:c}){let[l,d]=[this.#t,this.#o];l.drawImage(this.#e.canvas,0,0,Ui*d,Ui*d),l.globalAlpha=.75,o.draw(l),l.globalAlpha=
1,n.draw(l);let{left:f,right:h,top:u,bottom:p}=t.bounds;y(l,t.x,t.y,h-f,p-u,"#ffffff10"),x(l,"#ffffff70",d*1.5);for(let{x:w,y:q,radius:I,color:_}of a)v(l,w,q,I,
`${_}50`),x(l,_,d*1.5);for(let{x:w,y:q,size:I,friends:_,others:re}of c){let xe=ke=>I*Math.min(.3,.16*Math.sqrt(ke));_&&v(l,w-I/6,q,xe(_),wt),re&&v(l,w+I/6,q,xe(
re),Gi)}i.draw(l,d*1.3);for(let{x:w,y:q,team:I,entity:_,traits:re}of r){if(_===s?.entity)continue;if(!I){y(l,w,q,d*3,d*3,_.remembered?"#8794a3":"#ecd9a8");continue}
let xe=_.remembered?g(I,-.4):I,ke=Math.max(d*7,C(re.body)*2.2);re.orders||re.walker?v(l,w,q,d*4.5,xe):y(l,w,q,ke,ke,xe),x(l,s&&_.seat===s.entity.seat?"#ffffff":
il,d*1.5)}s&&R(l,s,s.heading,()=>{K(l,vt(10*d,10*d,bi),"#ffffff"),x(l,il,d*1.5)})}};var Io=class{constructor(t){this.battle=t;let{terrain:o,scene:n,team:i}=t,r=n.map.places?.find(s=>s.use==="spawn"&&s.team===i);this.at=r??{x:o.width/2,y:o.height/
2}}battle;at;#t;update(t,o){let{battle:n}=this,i=Nt(n)?[]:o.filter(({entity:s})=>s.kind.traits.controls&&(ut(n)||s.team===n.team)),r=t??i.find(({entity:s})=>s===
this.#t)??i[0];this.#t=r?.entity,this.at=r??this.at}};var rl=[..."1234567890-="],Mh=[...rl.slice(0,10).map(e=>`Digit${e}`),"Minus","Equal"],Ph=90,No=e=>e.kind.traits.arsenal?.weapons[e.get("arsenal.selected")]??"",
jo=class{constructor(t,o,n=E){this.battle=t;this.iconOf=n;o.on("event",({name:i,values:{slot:r=0}})=>{i==="empty"&&this.#e[r]?.card.animate({boxShadow:["0 0 0 0\
.25rem #f2604a","none"]},300)})}battle;iconOf;element=m("div","arsenal");#t=m("b","");#e=[];#o;#n=0;actionFor(t){if(this.element.hidden)return;let{controls:o}=this.
battle,n=Mh.indexOf(t);if(this.#e[n])return()=>o.command("select",{weapon:n});if(!(t!=="WheelUp"&&t!=="WheelDown"))return()=>{performance.now()-this.#n<Ph||(this.#n=
performance.now(),o.command("cycle",{step:t==="WheelUp"?-1:1}))}}update(t){if(this.element.hidden=!t?.kind.traits.arsenal,!t?.kind.traits.arsenal)return;let{traits:o}=t.
kind;o!==this.#o&&this.#i(o),S(this.#t,E(No(t)));for(let[n,{card:i,count:r,bar:s,item:a}]of this.#e.entries()){let[c,l]=[t.get(`inventory.${a}.count`),o.inventory?.
items[a]?.most];i.ariaPressed=String(n===t.get("arsenal.selected")),i.classList.toggle("spent",l!==void 0&&c===0),S(r,l?String(c):"\u221E"),et(s,l?T(c/l):1)}}#i(t){
let{catalog:o,controls:n}=this.battle;this.#o=t,this.#e=(t.arsenal?.weapons??[]).map((i,r)=>{let[s,a]=[m("b","ammo"),m("div","bar")],l=L("card",()=>n.command("s\
elect",{weapon:r}),m("kbd","",rl[r]??""),this.iconOf(i),s,a);l.title=E(i),l.dataset.kind=i;let d=t.inventory?.items.findIndex(({kind:f})=>f===o[i]?.hand_weapon?.
ammunition);return{card:l,count:s,bar:a,item:d??-1}}),this.element.replaceChildren(this.#t,m("div","cards panel",...this.#e.map(({card:i})=>i)))}};var Sn=e=>e.kind.traits.modifiable?.by.filter((t,o)=>e.get("modifiable.active")>>o&1)??[],_o=class{constructor(t,o,n=()=>m("i","")){this.battle=t;this.view=o;this.
iconOf=n}battle;view;iconOf;element=m("div","modifiers");#t=new Map;update(t){let o=t?Sn(t):[];for(let[n,{chip:i}]of this.#t)i.hidden=!o.includes(n);for(let n of o){
let{left:i,bar:r}=this.#t.get(n)??this.#e(n),s=t?.get(`modifiable.${t.kind.traits.modifiable?.by.indexOf(n)}.until`)??0,a=Math.max(0,this.view.secondsUntil(s));
S(i,String(Math.ceil(a))),et(r,a/(this.battle.catalog[n]?.modifier?.lasts??1))}}#e(t){let[o,n]=[m("span",""),m("div","bar")],i=m("div","panel",this.iconOf(t),m(
"b","",E(t)),o,n);return this.element.append(Qt(i,this.battle.catalog[t]?.look?.color||"#ffc857")),this.#t.set(t,{chip:i,left:o,bar:n}),{left:o,bar:n}}};var Th=140,Sh=60,Ie=({traits:e})=>!!e.controls,Ki=class{constructor(t,o){this.battle=t;this.view=o;o.on("remove",n=>{let i=this.#t.get(n);i&&this.gone.push(i),this.#t.
delete(n)}),o.on("tick",()=>o.cut&&this.#t.clear())}battle;view;#t=new Map;gone=[];get all(){return[...this.#t.values()]}get own(){return this.all.find(({entity:t})=>t.
get("controls.driven"))}get steered(){return this.all.find(({entity:t,traits:o})=>o.leash&&t.seat===this.battle.seat)}move(t){this.gone=[];for(let o of this.view.
entities.values()){let n=o.kind.traits.shot?void 0:on(this.view,o,this.battle.terrain);if(!n)continue;let i=this.#t.get(o)??this.#e(o,n),r=z(i,n);if(t>0&&r<Sh){
let s=a=>Z(i.pace[a],(n[a]-i[a])/t/Th,St(14,t));i.pace={x:s("x"),y:s("y")},i.walked+=r}i.recoil*=1-St(12,t),i.unhurt+=t,Object.assign(i,{x:n.x,y:n.y,heading:st(
o.get("body.heading"))})}}#e(t,o){let n=t.team<0?void 0:pt(this.battle,t.team),i={health:t.get("health.points"),shots:t.get("arsenal.shots"),held:No(t)},r={heading:0,
walked:0,pace:O,recoil:0,unhurt:Number.POSITIVE_INFINITY},s={...o,...r,...i,entity:t,team:n,traits:t.kind.traits};return this.#t.set(t,s),s}};var sl=[P("noise",500,2200,.16,.16),P("triangle",1900,1700,.04,.08)],al=[P("sine",190,70,.12,.3)],Gs={pistol:[P("noise",6500,500,.11,.28),P("square",520,110,.06,
.08)],rifle:[P("noise",4800,700,.07,.22),P("sawtooth",260,90,.05,.09)],shotgun:[P("noise",5200,140,.36,.5),P("sine",150,45,.2,.35),P("square",380,170,.04,.06,.42)],
rocket_launcher:[P("noise",500,3800,.5,.32),P("sine",120,50,.18,.3)],grenade:sl,remote_bomb:[...sl,P("sine",1560,1560,.06,.1,.2)],bomb:[...al,P("noise",9e3,6e3,
1.4,.07)],mine:[...al,P("square",1250,1250,.04,.05,.7)],phase_gun:[P("sine",280,2300,.24,.2),P("triangle",1700,210,.3,.13)],louse_launcher:[P("sine",140,620,.12,
.3),P("square",2100,3e3,.05,.04,.12)],anti_louse_gun:[P("noise",3e3,9e3,.13,.2)],ricochet:[P("triangle",2700,1300,.06,.04)],leave:[P("sine",1400,160,.3,.16)],arrive:[
P("sine",200,1500,.26,.16),P("triangle",1500,2200,.2,.07,.16)],crate:[P("noise",1700,300,.08,.22),P("triangle",240,150,.08,.15)],boon:[523,784,1047].map((e,t)=>P(
"square",e,e,.12,.05,t*.06)),bane:[330,262,185].map((e,t)=>P("sawtooth",e,e*.9,.2,.09,t*.12)),wild:[0,.07,.14].map(e=>P("sawtooth",1700,3300,.07,.09,e)),skitter:[
P("square",3400,2300,.018,.035)],step:[P("noise",700,160,.05,.06)],draw:[P("square",700,320,.03,.05),P("square",1e3,520,.03,.04,.05)],hit:[P("triangle",1250,1050,
.06,.13)],empty:[P("square",1400,500,.03,.1)]},Yi=class{constructor(t){this.sound=t}sound;play(t,o){this.#t(Gs[t],o)}shot(t,o){this.#t(Gs[t]??Gs.pistol,o)}blast(t,o){
let n=T(t/130,.3),i=(r,s)=>P("noise",1500,50,.3+n,n*r,s);this.#t([i(.8,0),i(.25,.17),P("sine",85,26,.25+n*.5,n*.7)],o)}yelp(t){let o=H(520,760);this.#t([P("sawt\
ooth",o,o*.55,.12,.09)],t)}death(t){let o=H(800,1150);this.#t([P("sawtooth",o,130,.5,.13),P("noise",1100,120,.22,.35)],t)}#t(t,o){for(let n of t)this.sound.play(
n,o)}};var On="#6fae2e",cl="#c38bff",Oh=44,Ji=class{constructor(t,o,n,i){this.seat=t;this.cast=o;this.effects=n;this.ground=i;this.#t=new Yi(t.sound),t.view.on("event",
r=>this.#o(r))}seat;cast;effects;ground;floaters=new ze;#t;#e=0;update(t){let{own:o,all:n}=this.cast,i=s=>Math.random()<t*s;for(let s of n){let{entity:a,traits:c}=s,
[l,d]=[a.get("health.points"),a.get("arsenal.shots")];d!==s.shots&&this.#i(s,s===o),l<s.health&&this.#r(s),s===o&&No(a)!==s.held&&this.#t.play("draw"),Object.assign(
s,{health:l,shots:d,held:No(a)});let f=c.louse?[c]:Sn(a).map(h=>this.seat.battle.catalog[h]);for(let h of f.map(u=>u?.look?.color||"#ffffff").filter(()=>i(22))){
let u=A(s,H(0,M),H(0,c.louse?3:11));this.effects.emit(u,{form:"light",color:h,seconds:.6,size:[3.5,1],angle:-M/4,speed:c.louse?0:70})}c.louse&&i(9)&&this.#t.play(
"skitter",s)}if(!o)return;let r=Math.floor(o.walked/Oh);r>this.#e&&this.#t.play("step",o),this.#e=r}#o({name:t,values:o}){let[{effects:n},{camera:i,sound:r,battle:s},
a]=[this,this.seat,this.#t],{x:c=0,y:l=0,radius:d=0,amount:f=0,arrived:h=0,kind:u=-1}=o,p={x:c,y:l};switch(t){case"impact":d>0?(n.explosion(p,d*.7),a.blast(d,p),
i.shake(d/16*(1-z(p,r.listener)/400))):(n.ricochet(p,!0),a.play("ricochet",p));break;case"destroyed":this.#s(p);break;case"teleported":n.emit(p,{form:"wave",color:cl,
seconds:.45,size:h?[4,40]:[40,2]}),n.emit(p,{form:"light",color:cl,seconds:.5,size:[34,10]}),n.burst(p,12,170,{form:"spark",color:"#f3e2ff",seconds:.5,size:[1.4,
.5]}),a.play(h?"arrive":"leave",p);break;case"went_wild":n.flourish(p,"#ff5c4d"),a.play("wild",p);break;case"collected":n.burst(p,9,150,{form:"chip",color:"#b98\
a4c",seconds:.8,size:[2.4,1.6]}),a.play("crate",p);break;case"picked_up":this.#n(s.kinds[u]);break;case"hurt":i.shake(1+f/20);break;case"hit":case"empty":a.play(
t);break}}#n(t){if(!t)return;let{pickup:o,explodes:n,releases:i,look:r}=t.traits,s=o?.modifiers?.some(l=>this.seat.battle.catalog[l]?.modifier?.each?.damage),a=!!(n||
i||s),c=E(t.name.replace(/_crate$/,""))+(a?"!":"");this.floaters.add(this.seat.sound.listener,c,a?"#ff8d7a":g(r?.color||"#ffc857",.45)),this.#t.play(a?"bane":"b\
oon")}#i(t,o){let{catalog:n}=this.seat.battle,i=n[t.held]??{},[r,s]=[i.look?.shape??"",n[i.hand_weapon?.ammunition??""]],[a,c]=[A(t,t.heading,21),Math.min(1,i.hand_weapon?.
cooldown??0)];this.#t.shot(r,t),t.recoil=r in Mn?-4:2+c*3,s?.shot?.damage?(this.effects.muzzleFlash(a,t.heading,1.5+c*1.5),o&&this.seat.camera.shake(c*2.5)):s?.
look?.color&&this.effects.emit(a,{form:"light",color:s.look.color,seconds:.2,size:[8,16]})}#r(t){t.unhurt=0,Ie(t)&&(this.effects.burst(t,5,130,{form:"chip",color:On,
seconds:.5,size:[1.7,1]}),this.#a(t,7),this.#t.yelp(t))}#s(t){let o=this.cast.gone.find(i=>Ie(i)&&z(i,t)<30),n=o?[On,On,o.team??On,"#f1e8cf"]:["#8a5a2b","#3d414\
c"];for(let i of n)this.effects.burst(t,6,260,{form:"chip",color:i,seconds:1.8,size:[2.8,2]});o&&(this.effects.burst(t,5,70,{form:"puff",color:On,seconds:.6,size:[
6,16],opacity:.6}),this.#a(t,22),this.#t.death(t))}#a({x:t,y:o},n){let i=r=>{let s=ot(t,o);for(let a=0;a<n;a++){let c=s(),l=A(O,s()*M,c*n);v(r,l.x,l.y,.6+(1-c)*
n*.3,"#4a7d1c90")}};this.ground.stain({x:t,y:o+6,angle:0,reach:n*1.4,seconds:30,paint:i})}};var Qi=class{constructor(t,o){this.seat=t;this.cast=o}seat;cast;draw(t,o){let n=({y:r,traits:s})=>s.area_effect?-1:r,{own:i}=this.cast;t.lineJoin="round",i&&(Y(
t,i.x,i.y+10,14,6.5,"#ffffff14"),x(t,"#ffffffa0",1));for(let r of this.#o().sort((s,a)=>n(s)-n(a)))R(t,r,r.traits.louse?r.heading:0,()=>{r.entity.remembered&&(t.
globalAlpha=.5),this.#t(t,r,o)})}drawLabels(t){for(let{entity:o,traits:n,x:i,y:r,health:s,team:a="#e6dfc8"}of this.#o().filter(Ie)){let c=(l,d)=>y(t,i-13*(1-l),
r-28,26*l,2.2,d,1);y(t,i,r-28,28,4,"#0b1018d0",2),c(qt(o),a),c(T(s/(n.health?.points??s)-1),"#ffffff"),!(o.seat<0||o.get("controls.driven"))&&ht(t,gt(this.seat.
battle,o.seat),{x:i,y:r-33},g(a,.4),80)}}drawSights(t,o,n){let{view:i,battle:r}=this.seat,s=r.catalog[o.held]?.hand_weapon;if(!s)return;let a=i.secondsUntil(o.entity.
get("arsenal.ready_at"));if(D(t,n,8,a>0?"#ffc857":"#ffffffb0",1.4,T(1-a/s.cooldown)),!s.throw)return;let c=A(o,mt(o,n),Math.min(s.range,z(o,n))),l=r.catalog[s.ammunition]?.
explodes?.radius??10;at(t,[4,6],()=>D(t,c,l,"#ffffff48",1))}#t(t,o,n){let{entity:i,traits:r,team:s="#ff5c4d"}=o,{catalog:a}=this.seat.battle,c=this.#e(i);if(Ie(
o)){for(let d of Sn(i))j(t,.5+Math.sin(n*9)*.15,()=>Q(t,O,27,a[d]?.look?.color||"#ffffff"));let l=a[o.held]?.look?.shape;Re(t,{...o,color:s,seat:Math.max(0,i.seat),
weapon:l,wincing:o.unhurt<.09})}else if(r.louse)Ni(t,r,o.walked),o.team&&c!==void 0&&R(t,O,-o.heading,()=>D(t,O,14,s,1.5,c));else if(r.pickup)ji(t,r,a,n+i.id);else if(!r.
body)j(t,(c??1)*3,()=>Ii(t,r,n));else{if(c!==void 0&&r.explodes){let{radius:d}=r.explodes;j(t,(1-c)*.7,()=>at(t,[5,5],()=>D(t,O,d,"#ff6a4d",1.2)))}let l=c===void 0?
n*1.2:(1-c)**2*9;_i(t,r,s,l%1<.35)}}#e(t){if(t.has("lifetime.ends_at"))return T(this.seat.view.secondsUntil(t.get("lifetime.ends_at"))/(t.kind.traits.lifetime?.
after??1))}#o(){return this.cast.all.filter(t=>this.seat.camera.shows(t,60))}};function ll(e,t,o,n,i){let{shape:r,color:s}=o.kind.traits.look??{},a=s||"#ffe9a8",c=Jt(t,o),l=Math.atan2(o.get("projectile.vy"),o.get("projectile.vx")),d=(f,h,u)=>j(
e,h,()=>$(e,Jt(t,o,f),c,a,u));if(r==="rocket")i>0&&n.exhaust(Jt(t,o,.03)),R(e,c,l,()=>{Q(e,{x:-9,y:0},H(9,13),a),$(e,O,{x:-H(13,19),y:0},"#ffe9a0",2.4),it(e,"#e\
8552f",[-7,-4.4],[-2,0],[-7,4.4]),W(e,-1,0,10,4.2,"#e9e4d6"),it(e,"#e8552f",[4,-2.1],[8.5,0],[4,2.1])});else if(r==="phase_bullet"){d(.09,.3,4),Q(e,c,13,a);for(let f of[
0,.025,.05])j(e,1-f*15,()=>D(e,Jt(t,o,f),4+f*70,"#f3e2ff",1));v(e,c.x,c.y,2,"#ffffff")}else if(r==="dart")d(.06,.35,1),R(e,c,l,()=>it(e,a,[6,0],[-4,1],[-7,3],[-7,
-3],[-4,-1]));else{let f=r==="pellet"?1.1:1.7;d(.05,.25,f),d(.018,.9,f*1.2),v(e,c.x,c.y,f,"#ffffff")}}var Ch=.1,Xi=class{constructor(t){this.seat=t;let{battle:o,view:n,camera:i}=t;this.cast=new Ki(o,n),this.#t=At(i.canvas,{alpha:!1}),this.#e=o.scenery.map(ko),this.#o=
new Bo(this.#e),this.#n=new fe(this.#o,o.terrain,this.#o.masonry),this.#i=new $e(o.terrain,this.#e),this.#r=new Fe(this.#n,i),this.#s=new Ji(t,this.cast,this.#r,
this.#n),this.#a=new Qi(t,this.cast),this.#c=new Io(o),this.#l=new Fo(n),this.#f=new Lo(o.scene.map,n),this.#d=new $o(b("minimap"),this.#o,o.terrain,this.#e)}seat;cast;#t;#e;#o;#n;#i;#r;#s;#a;#c;#l;#f;#d;#m=0;#h=0;update(t){
let{battle:o,camera:n,sound:i,input:r}=this.seat;this.#m+=t,this.cast.move(t);let{own:s,steered:a,all:c}=this.cast;this.#c.update(a??s,c),i.listener=this.#c.at,
n.lead(this.#c.at,r.pointer,s&&!a?.3:0,o.terrain,t),s&&!a&&!o.watched&&(s.heading=mt(s,r.pointer)),this.#r.particles.update(t),this.#s.update(t),this.#l.update(
t);let l=c.filter(({entity:d,traits:f})=>f.sight&&d.team===o.team);ut(o)||this.#i.update(l,[],t)}draw(t){let[{camera:o,input:n,view:i},{own:r,steered:s,all:a},c]=[
this.seat,this.cast,this.#t];this.#n.draw(c,o,t),Us(c,o,this.#o,this.#e,this.#m),this.#i.draw(c),this.#l.draw(c),this.#a.draw(c,this.#m),this.#r.particles.draw(
c);for(let f of i.having("projectile.x"))ll(c,i,f,this.#r,t);this.#a.drawLabels(c),this.#s.floaters.draw(c,t);let l=a.filter(Ie);if(r&&this.#l.drawPointers(c,o,
l),r&&!s&&!this.seat.battle.watched&&this.#a.drawSights(c,r,n.pointer),this.#m<this.#h)return;this.#h=this.#m+Ch;let d={fog:this.#i,chart:this.#f,signals:this.#l};
this.#d.draw({camera:o,...d,pieces:l,own:s??r,outposts:[],crowds:i.crowds})}};function Us(e,t,o,n,i){for(let r of o.torches)t.shows(r,20)&&ol(e,r,i);for(let r of n)
!r.traits.body&&t.shows(r,60)&&R(e,r,0,()=>Ii(e,r.traits,i))}var je=48,Ks=`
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
  ########################`.trim().split(/\s+/),Zi=e=>({body:{circles:[{radius:e}]}}),dl={"#":{body:{length:je,width:je,height:je},opaque:{}},T:{look:{color:"#5\
cc8ff"},teleporter:{radius:16}},"~":{look:{color:"#6fbf3a"},area_effect:{radius:30}}};function fl(e){let t=At(e.canvas,{alpha:!1}),o=Ks.flatMap((a,c)=>[...a].map(
(l,d)=>({sign:l,x:(d+.5)*je,y:(c+.5)*je}))),n=o.flatMap(({sign:a,x:c,y:l})=>dl[a]?[{x:c,y:l,heading:0,traits:dl[a]}]:[]),i=new ue((Ks[0]?.length??0)*je,Ks.length*
je,16,new Uint8Array,["dirt"]),r=new Bo(n);e.fit(),e.x=i.width/2+je,e.y=i.height/2,new fe(r,i,r.masonry).draw(t,e,0),Us(t,e,r,n,1);let s={1:()=>Re(t,{traits:Zi(
10),color:"#4fa8f5",seat:0,heading:.5,weapon:"louse_launcher"}),2:()=>Re(t,{traits:Zi(11),color:"#f2604a",seat:1,heading:2.6,weapon:"shotgun"}),3:()=>Re(t,{traits:Zi(
9),color:"#f0b43c",seat:2,heading:-.7,weapon:"rocket_launcher"}),l:()=>Ni(t,{sight:{range:0}},0),k:()=>_i(t,{...Zi(11),explodes:{radius:0,damage:0}},"",!1),c:()=>ji(
t,{look:{color:"#3fc7b4"}},{},0)};for(let a of o)R(t,a,0,()=>s[a.sign]?.())}var Eh=[["W A S D","walk"],["Click","fire, throw or lay"],["1 \u2026 9 0 -","choose a weapon"],["Wheel, Q E","the next weapon"],["Right click","set off remote b\
ombs"]],tr=class{constructor(t,o){this.seat=t;this.cast=o;let{battle:n,view:i,panels:r}=t,s=c=>n.catalog[c]?.look??{};this.arsenal=new jo(n,i,c=>gn(14,l=>Li(l,s(
c).shape),.7)),this.#t=new _o(n,i,c=>{let{shape:l="",color:d}=s(c);return gn(6.5,f=>(eo[l]??eo.gadget)?.(f,d||"#ffc857"))});let a=m("div","corner",this.#t.element,
this.#i);Nt(n)&&r.append(this.help.element,a,this.arsenal.element,this.#r)}seat;cast;help=new qe(()=>Eh);arsenal;#t;#e=m("span","caption");#o=m("b","");#n=m("di\
v","bar");#i=m("div","vitals panel",this.#e,this.#o,this.#n);#r=m("p","hint panel");update(){let{own:t,steered:o,all:n}=this.cast;this.help.update(),this.arsenal.
update(t?.entity),this.#t.update(t?.entity);let i=n.some(({entity:a,traits:c})=>c.remote&&a.seat===this.seat.battle.seat),r=o?"Steer the louse with the mouse, o\
r W A S D":t&&i?"Right click to set off your remote bombs":"";if(S(this.#r,r),this.#r.hidden=!r,this.#i.hidden=!t,!t)return;let s=qt(t.entity);S(this.#e,E(t.entity.
kind.name)),S(this.#o,String(t.health)),et(this.#n,s),this.#n.dataset.state=t.health>(t.traits.health?.points??0)?"boosted":s<.35?"low":"sound"}};var Ah={...Ri,Mouse0:"fire",Mouse2:"alt_fire",Space:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"},qh={KeyQ:-1,KeyE:1},zh=["Snaggle","Grub","Mudwart","Nettle","Bo\
grot","Skiv","Toadspit","Gristle","Wormtooth","Fleabit","Crag","Mildew","Ratchet","Gnash","Scab","Puddock"];function Ys(e,t){let{health:o,walker:n,body:i}=t[e]??
{};return{Health:o?.points??0,Speed:n?.speed??0,Weight:i?.mass??0}}var ml={drawBackdrop:fl,measuresOf:Ys,killed:"fragged",zoom:1.3,blurbs:{brawl:"Every goblin f\
or itself, to the frag limit.",duel:"Two goblins in a pit.",rumble:"Six goblins in the crypt, for rating."},portraitOf:(e,t)=>gn(25,o=>{o.translate(-2,5),Re(o,{
traits:t[e]??{},color:wt,seat:0,heading:.5,weapon:"pistol"})}),factsOf:(e,t,o)=>wo(Ys(e,o),t.map(n=>Ys(n,o))),open(e){let{scene:t,controls:o}=e.battle;pc(t.game,
zh);let n=new Xi(e),i=new tr(e,n.cast);return{bindings:{held:Ah,actionFor:s=>{let a=qh[s];return a?()=>o.command("cycle",{step:a}):s==="KeyH"?()=>i.help.toggle():
i.arsenal.actionFor(s)}},frame(s){n.update(s),n.draw(s),i.update()}}}};var oo=e=>e.look?.color||"#ffc060",Ho=({shot:e,projectile:t,missile:o})=>!!(e&&!t&&!o);function Wt(e,t){let o=Mo(e.body);return(e.weapons?.slots??[]).flatMap((n,i)=>{
let{weapon:r,look:s}=t[n.weapon]??{},a=r&&t[r.ammunition];if(!r||!a)return[];let c={x:n.x*o,y:n.y*o,facing:st(n.facing),arc:st(n.arc)},l={name:n.weapon,shape:s?.
shape??"cannon",color:oo(a)};return[{index:i,trigger:n.trigger,weapon:r,ammunition:a,...c,...l}]})}var he=(e,{x:t,y:o})=>A(e,e.heading,t,o),no=({weapon:e,shape:t})=>T(
1.6+e.cooldown*2+(e.high_arc?2:0),1.6,5.5)*(t==="shotgun"?1.15:1);function er(e,t,{index:o,weapon:n}){let i=c=>t.get(`weapons.${o}.${c}`),r=e.secondsUntil(i("re\
ady_at")),s=i("charging")?"charging":i("reloading")?"reloading":r>0?"cooling":"ready",a={charging:n.charge,reloading:n.reload,cooling:n.cooldown,ready:0}[s];return{
ammo:i("ammo"),state:s,progress:a?T(1-r/a):1}}var N="#0d1218",or=M*.64;function Cn(e,{traits:t,heading:o},n){for(let i of Ze(t.body))R(e,i,-o,()=>n(i.radius))}function Rh({weapon:{barrels:e,spacing:t}}){return Array.from({length:e},(o,n)=>(n-(e-1)/2)*t)}function hl(e,t){let[o,n]=[t.weapon.barrel,no(t)];for(let i of Rh(
t)){if(t.shape==="launcher"){for(let r of[-1,1])v(e,o-2,i+r*n*.45,n*.45,"#e8523a");y(e,o*.2-1,i,o*1.6-2,n*2,"#56616a",1.2),x(e,N,.7),y(e,o*.6,i,1.4,n*2,"#e9d27a");
continue}if(y(e,o/2,i,o,n,"#465059"),x(e,N,.7),t.shape==="laser"){y(e,o/2,i,o,n*.35,t.color);for(let r of[.55,.72,.89])y(e,o*r,i,1.6,n+2.4,"#cfd8de",.6);continue}
y(e,o/2,i,o,n*.3,"#8e9aa3"),t.shape!=="machine_gun"&&(y(e,o-2,i,4,n+1.3,"#2d343b",.8),x(e,N,.6))}}var Bh=[[1.05,.42],[.45,.95],[-.6,.95],[-1.2,.55]],Lh=[[.95,.7],
[.7,1],[-1.25,1]],Fh=[[1.25,.25],[-.3,.9],[-1,.5]],$h=new Map([["cannon",Bh],["howitzer",Lh],["laser",Fh]]);function ul(e,t,o,n){let i=Math.hypot(t.x,t.y)>C(o.body)*
.45,r=U(o.body).width*(i?.12:.31),s=$h.get(t.shape);t.shape==="launcher"?(y(e,0,0,r*1.3,t.weapon.spacing*(t.weapon.barrels-1)+3,n,1.5),x(e,N,.7)):i||!s?(v(e,0,0,
r*.95,g(n,-.22)),x(e,N,.8),v(e,0,0,r*.66,g(n,.14)),y(e,r*.3,0,r*.25,r*.7,g(n,-.55),.4)):(y(e,r*1.1,0,r*.6,no(t)+3,g(n,-.45),1),x(e,N,.7),K(e,vt(r,r,s),g(n,-.22)),
x(e,N,.8),K(e,vt(r*.76,r*.72,s),g(n,.14)),v(e,-r*.28,-r*.1,r*.34,t.shape==="laser"?t.color:g(n,-.12)),x(e,g(n,-.6),.6))}var Js="#16303f",pl="#fff3c0",En=3.6,An=e=>Oe(e,"#4c5a58",.3);function gl(e,{traits:t,rolled:o},n){let{length:i,width:r}=U(t.body),s=An(n);for(let l of[-1,1]){let d=l*
r*.38;y(e,0,d,i,r*.24,"#20252b",2),x(e,N,.8);for(let f=o-i/2+.8;f<i/2-.8;f+=En)y(e,f,d,1.2,r*.21,"#5c636a");y(e,-i*.02,l*r*.33,i*.66,r*.16,g(s,-.35),1)}K(e,vt(i,
r,[[.48,.2],[.38,.31],[-.43,.31],[-.47,.24]]),g(s,-.12)),x(e,N,.8),K(e,vt(i,r,[[.46,.19],[.3,.27]]),g(s,.2)),y(e,-i*.35,0,i*.17,r*.44,g(s,-.62),1);for(let l of[
-.4,-.35,-.3])y(e,i*l,0,.7,r*.38,g(s,-.15));for(let l of[-1,1])v(e,i*.42,l*r*.17,1.1,pl)}function yl(e,t,o,n,i,r){y(e,t,o,n,i,"#1a1e23",1.5),x(e,N,.7);for(let s=r-
n/2+.6;s<n/2-.4;s+=En)y(e,t+s,o,.9,i*.8,"#50575e")}function bl(e,{traits:t,rolled:o},n){let{length:i,width:r}=U(t.body);for(let a of[-.32,.32]){y(e,a*i,0,1.8,r*
.9,"#2d343b");for(let c of[-1,1])yl(e,a*i,c*r*.44,i*.3,r*.27,o)}K(e,vt(i,r,[[.52,.13],[.12,.3],[-.16,.34],[-.42,.24]]),An(n)),x(e,N,.8),y(e,i*.36,0,i*.28,r*.12,
g(n,.6)),y(e,i*.15,0,i*.11,r*.44,Js,1),y(e,-i*.47,0,i*.1,r*.72,g(n,-.3),.8),x(e,N,.7)}function vl(e,{traits:t,rolled:o},n){let{length:i,width:r}=U(t.body),s=An(
n);for(let a of[-.35,-.11,.3])for(let c of[-1,1])yl(e,a*i,c*r*.44,i*.2,r*.22,o);y(e,-i*.16,0,i*.68,r*.8,g(s,-.4),1.5),x(e,N,.8),y(e,i*.34,0,i*.32,r*.84,s,3),x(e,
N,.8),y(e,i*.28,0,i*.15,r*.66,g(s,.25),1),y(e,i*.4,0,i*.08,r*.68,Js,1);for(let a of[-1,1])v(e,i*.48,a*r*.28,1.1,pl)}function wl(e,{traits:t,rolled:o},n){let{length:i,
width:r}=U(t.body);y(e,0,0,i*1.04,r,"#262c34",r*.4),x(e,N,.9),y(e,0,0,i*.92,r*.84,"#39424c",r*.34),x(e,"#7df0ff90",.8),K(e,vt(i,r,[[.47,.08],[.24,.32],[-.36,.34]]),
An(n)),x(e,N,.7);for(let a of[-1,1]){let[c,l,d]=[-i*.34,a*r*.25,r*.19];v(e,c,l,d,N),x(e,g(n,.3),1.1);let[f,h]=[Math.cos(o)*d*.8,Math.sin(o)*d*.8];$(e,{x:c-f,y:l-
h},{x:c+f,y:l+h},"#aab4bc",1.4)}}function xl(e,{traits:t},o){let{length:n,width:i}=U(t.body),r=An(o);y(e,-n*.62,0,n*.1,i*.6,g(r,-.2),1),x(e,N,.7),K(e,vt(n,i,[[.52,
.08],[.38,.24],[.05,.31],[-.2,.22],[-.32,.09],[-.76,.04]]),r),x(e,N,.8),y(e,n*.3,0,n*.26,i*.3,Js,3),y(e,n*.32,-i*.05,n*.14,i*.06,"#9fd8f0",1);for(let a of[-1,1])
y(e,-n*.05,a*i*.2,n*.26,3,g(r,-.45),1.5);y(e,-n*.72,i*.1,n*.24,.9,"#c9d1d6")}function kl(e,t){v(e,0,0,t,"#dfe8ee1c");for(let o=0;o<M;o+=M/4)e.beginPath(),e.lineTo(0,0),e.arc(0,0,t,o-.5,o),e.fillStyle="#10161c2c",e.fill(),$(e,O,A(O,o,t),"\
#161c22c0",1.4);v(e,0,0,2,N)}function Ml(e,{traits:t,team:o},n){let i=t.look?.color?n:o??n;if(!t.body)return;if(Ht(t.body)){let{length:c,width:l}=U(t.body);y(e,0,0,c,l,o??g(i,-.3),2),x(e,g(
i,-.75),1),y(e,0,0,c*.8,l*.75,i,1.5),v(e,c*.28,0,Math.min(c,l)*.1,g(i,.7));return}let r=Ze(t.body).sort((c,l)=>c.x-l.x),s=(c,l,d)=>{for(let{x:f,y:h,radius:u}of r)
v(e,f,h,Math.max(0,u*l+d),c)};s(N,1,1),s(o??g(i,-.22),1,0),s(i,1,o?-2.6:-1.4),s(g(i,.14),.55,0);let a=r.at(-1);if(!(!a||!(t.controls||r.length>1))){a.radius<Math.
max(...r.map(({radius:c})=>c))*.7&&v(e,a.x,a.y,a.radius,g(i,-.62));for(let c of[-1,1]){let[l,d,f]=[a.x+a.radius*.42,a.y+c*a.radius*.42,Math.max(1.8,a.radius*.24)];
v(e,l,d,f,"#ffffff"),x(e,N,.6),v(e,l+f*.3,d,f*.55,N)}}}function Pl(e,{traits:t,team:o},n){let i=C(t.body)*2,{length:r,width:s}=Ht(t.body)?U(t.body):{length:i,width:i},
a=Math.min(r/n.naturalWidth,s/n.naturalHeight),[c,l]=[n.naturalWidth*a,n.naturalHeight*a];o&&(y(e,0,0,c+4,l+4,`${o}70`,Ht(t.body)?3:i),x(e,o,1.4)),e.drawImage(n,
-c/2,-l/2,c,l)}function Tl(e,t,o){let{random:n}=t;Cn(e,t,i=>{let r=7+Math.floor(n()*3),s=n()*M,a=Array.from({length:r},(d,f)=>{let h=s+(f+n()*.5)/r*M,u=A({x:-i*.08,y:-i*.1},h,
i*(.42+n()*.25));return{angle:h,top:u,foot:A(O,h,i*(1+n()*.12))}}),[c,l]=[a.map(({foot:d})=>d),a.map(({top:d})=>d)];K(e,c,g(o,-.3)),x(e,g(o,-.7),1.2);for(let[d,
f]of a.entries()){let h=a[(d+1)%r]??f,u=Math.cos(f.angle+M/r/2-or)*.36-.14;K(e,[f.foot,h.foot,h.top,f.top],g(o,u))}K(e,l,g(o,.05+n()*.1));for(let d=0;d<i/2;d++){
let{x:f,y:h}=A(O,n()*M,n()*i*.8);v(e,f,h,.4+n()*1.3,d%3?"#10182018":"#6f8f4550")}})}function Sl(e,t,o){let{random:n}=t,i=Oe(o,"#9aa83a",n()*.3);Cn(e,t,r=>{let s=r+
4;v(e,0,0,s*.85,g(i,-.55));for(let a=0;a<4;a++){let c=A(O,or,s*a*.09),l=11-a*2;for(let d=0;d<l;d++){let{x:f,y:h}=A(c,(d+n())/l*M,s*(.72-a*.16)),u=s*(.3-a*.04+n()*
.08);v(e,f+.5,h+.7,u,"#06140c40"),v(e,f,h,u,g(i,a*.17-.34+n()*.08))}}})}function Ol(e,{traits:t},o){let{length:n,width:i}=U(t.body),[r,s]=[n/2-2.4,i/2-2.4];y(e,
0,0,n,i,g(o,.12),1),x(e,g(o,-.75),.9),y(e,0,0,r*2,s*2,g(o,-.25)),x(e,g(o,-.55),.6);for(let a of[-.5,0,.5])y(e,0,s*a,r*2,.5,g(o,-.55));for(let a of[-1,1]){$(e,{x:-r,
y:s*a},{x:r,y:-s*a},g(o,-.5),3.2),$(e,{x:-r,y:s*a},{x:r,y:-s*a},g(o,.12),2.2);for(let c of[-1,1])y(e,(r+.8)*c,(s+.8)*a,3,3,"#454b52",.5)}}function Cl(e,t,o){Cn(
e,t,n=>{v(e,0,0,n,g(o,.2)),x(e,g(o,-.75),.9),v(e,0,0,n*.8,g(o,-.1)),x(e,g(o,-.5),.8);let i=[0,1,2].map(r=>A(O,r/3*M,n*.5));K(e,i,"#f7cf4a"),v(e,0,0,n*.12,"#2025\
2b"),v(e,-n*.55,0,n*.13,"#d9dde0")})}function El(e,t,o){let{traits:n,random:i}=t;if(!Ht(n.body)){Cn(e,t,c=>{v(e,0,0,c,g(o,-.35)),x(e,g(o,-.7),.9),v(e,-c*.08,-c*
.1,c*.76,g(o,i()*.2-.05))});return}let{length:r,width:s}=U(n.body);y(e,0,0,r,s,g(o,-.5),1.5),x(e,g(o,-.75),.9);let a=Math.max(1,Math.round(s/7));for(let c=0;c<a;c++){
let l=Math.max(1,Math.round(r/12))+c%2,[d,f]=[(r-1)/l,(s-1)/a];for(let h=0;h<l;h++){let[u,p]=[(h+.5-l/2)*d,(c+.5-a/2)*f];y(e,u,p,d-.8,f-.8,g(o,i()*.28-.14),1)}}}
function Al(e,{traits:t,heading:o,random:n},i){let{length:r,width:s}=U(t.body),a=Oe(i,"#6d6f78",n()*.55);y(e,0,0,r+2,s+2,g(a,-.7),1.5);for(let c of[-1,1]){let l=g(
a,Math.cos(o+c*M/4-or)*.22-.1),[d,f]=[Math.ceil(s/11),Math.ceil(r/7)];y(e,0,c*s/4,r,s/2,g(l,-.35));for(let h=0;h<d*f;h++){let u=((h%f+.5)/f-.5)*r,p=(Math.floor(
h/f)+.5)/d/2*s*c;y(e,u,p,r/f-.5,s/d/2-.8,g(l,n()*.12-.06),.8)}}y(e,0,0,r,3,g(a,.2),1),x(e,g(a,-.6),.6),y(e,r*.27,-s*.2,10,10,"#9c958a",1),x(e,g(a,-.7),.8),y(e,r*
.27,-s*.2,5.5,5.5,"#1c1a19")}var nr=(e,t)=>Array.from({length:e},(o,n)=>A(O,(n+.5)/e*M,t));function ql(e,{traits:t,team:o},n){let{length:i,width:r}=U(t.body),s=Math.min(i,r);y(e,0,0,i,r,g(n,
-.38),s*.16),x(e,g(n,-.78),1);for(let a of[-1,1])y(e,a*i*.44,0,i*.05,r*.4,"#12161b",1),y(e,0,a*r*.44,i*.4,r*.05,"#12161b",1);y(e,0,0,i*.76,r*.76,n,s*.1),x(e,g(n,
.25),.8);for(let a of[-1,1])y(e,-i*.28,a*r*.22,i*.1,r*.22,o??n,1);v(e,0,0,s*.22,g(o??n,-.15)),x(e,g(n,-.6),1),y(e,0,0,s*.2,s*.05,g(n,-.6),1)}function zl(e,{traits:t,
team:o},n){let i=C(t.body);K(e,nr(8,i*1.06),g(n,-.35)),x(e,N,.9),K(e,nr(8,i*.88),n);for(let{x:r,y:s}of nr(4,i*.8))v(e,r,s,i*.13,o??N);v(e,0,0,i*.62,g(n,-.6))}function Rl(e,{
traits:t,team:o},n){let i=C(t.body);v(e,0,0,i,g(n,-.3)),x(e,N,.9);for(let r of nr(3,i*1.1))$(e,O,r,"#2d343b",2.4),v(e,r.x,r.y,2,o??n);v(e,0,0,i*.45,o??n)}function Bl(e,t){
e.beginPath(),e.ellipse(3,0,6,t,0,M/4,-M/4),e.closePath(),e.fillStyle="#e4e8ea",e.fill(),x(e,N,.8),$(e,O,{x:8,y:0},N,1.2)}function Ll(e,{traits:t,team:o},n){let{
length:i,width:r}=U(t.body),s=Math.max(1,Math.round(r/16));for(let a=0;a<s;a++){let c=((a+.5)/s-.5)*r;y(e,0,c,i,r/s,g(n,-.3),1.5),x(e,N,.8),y(e,0,c,i*.5,r/s-2,g(
n,.2),1),y(e,0,c,i*.5,r/s/3,o??n)}}var Ih=(e,t,o)=>(t.team?Ll:El)(e,t,o),qn=e=>({paint:(t,o,n)=>e(t,o,o.team??n),color:"#7d8a62"}),jh=new Map([["tank",qn(gl)],["buggy",qn(bl)],["truck",qn(vl)],["\
hovercraft",qn(wl)],["helicopter",qn(xl)],["rock",{paint:Tl,color:"#94938c"}],["tree",{paint:Sl,color:"#3f7d3a"}],["house",{paint:Al,color:"#b5593c"}],["crate",
{paint:Ol,color:"#bd8a4a"}],["barrel",{paint:Cl,color:"#c8452f"}],["wall",{paint:Ih,color:"#aaa291"}],["bunker",{paint:ql,color:"#9a9d98"}],["turret",{paint:zl,
color:"#9a9d98"}],["mast",{paint:Rl,color:"#9a9d98"}]]),Fl=e=>jh.get(e.look?.shape??"")??{paint:Ml,color:"#b5b09f"},zn=e=>e.look?.color||Fl(e).color;function Rn(e,t){
e.lineJoin="round";let o=$i(t.traits);o?Pl(e,t,o):Fl(t.traits).paint(e,t,zn(t.traits))}var $l=3,Ne=class{#t=new Map;#e;#o;constructor(t,o){this.#o=Math.max(0,...Object.values(o).map(({weapon:n})=>n?.barrel??0)),this.#e=t*1.5}draw(t,o,n){this.#n(t,
o,n,n.tint??""),n.flash&&j(t,n.flash,()=>this.#n(t,o,n,"#ffffff"));let[i,r,s]=[o.traits.look?.shape,n.age??.1,C(o.traits.body)];i==="helicopter"&&R(t,o,r*23,()=>kl(
t,s*1.3)),i==="mast"&&R(t,o,r*2,()=>Bl(t,s*1.3))}drawShadow(t,o){this.#i(t,o.traits,"shadow","",o,o.heading,n=>{Rn(n,{traits:o.traits,heading:0,rolled:0,random:ot(
1,1)}),Qs(n,Le,"source-in")})}#n(t,o,{team:n,guns:i,driven:r=0},s){let{traits:a}=o,c=(h,u,p,w)=>this.#i(t,a,`${h} ${n}`,s,u,p,w),l=r/En,d=Math.floor((l-Math.floor(
l))*$l),f=()=>c(`body ${d}`,o,o.heading,h=>{Rn(h,{traits:a,team:n,heading:0,rolled:d/$l*En,random:ot(1,1)})});a.flight||f();for(let{mount:h,bearing:u,recoil:p=0}of[
...i].reverse()){let w=he(o,h),q=_=>hl(_,h),I=_=>ul(_,h,a,n??zn(a));!s&&!a.flight&&c(`shade ${h.index}`,{x:w.x+1.6,y:w.y+2},u,_=>{q(_),I(_),Qs(_,Le,"source-in")}),
c(`barrels ${h.index}`,A(w,u,-p),u,q),c(`housing ${h.index}`,w,u,I)}a.flight&&f()}#i(t,o,n,i,r,s,a){let{image:c,x:l,y:d}=this.#r(o,`${n} ${i} ${!!$i(o)}`,i,a);R(
t,r,s,()=>{t.scale(1/this.#e,1/this.#e),t.drawImage(c,l,d)})}#r(t,o,n,i){let r=this.#t.get(t)??new Map,s=r.get(o);if(s)return s;let a=Math.ceil(Math.max(C(t.body)*
1.4+5,this.#o+4)*this.#e),c=nt(a*2,a*2,{willReadFrequently:!0});c.setTransform(this.#e,0,0,this.#e,a,a),i(c),n&&Qs(c,n,"source-atop");let l=Nh(c);return this.#t.
set(t,r.set(o,l)),l}};function Qs(e,t,o){e.resetTransform(),e.globalCompositeOperation=o,e.fillStyle=t,e.fillRect(0,0,e.canvas.width,e.canvas.height)}function Nh(e){
let t=e.canvas.width,{data:o}=e.getImageData(0,0,t,t),[n,i,r,s]=[t/2,t/2,t/2,t/2];for(let c=0;c<t*t;c++)o[c*4+3]&&(n=Math.min(n,c%t),r=Math.max(r,c%t),i=Math.min(
i,Math.floor(c/t)),s=Math.max(s,Math.floor(c/t)));let a=nt(r-n+3,s-i+3);return a.drawImage(e.canvas,1-n,1-i),{image:a.canvas,x:n-1-t/2,y:i-1-t/2}}var _e=160,Il=-.6;function Wo(e,t){let o=t[e]??{},n=_e/2/Math.max(o.orders?27:20,C(o.body)*1.05),i=nt(_e);i.setTransform(n,0,0,n,_e/2,_e/2);let r=Wt(o,t).map(a=>({
mount:a,bearing:Il+a.facing})),s=()=>{i.clearRect(-_e,-_e,_e*2,_e*2),new Ne(n,t).draw(i,{...O,heading:Il,traits:o},{team:wt,guns:r})};return s(),Jc(o,s),i.canvas}function Nl(e,t,o,n){let[i,r]=[e*.8+t*.6,t*.8-e*.6],s=dt(i/7,r/7)*.45+dt(e/19,t/19)*.55;return{x:e,y:t,height:o,slope:n,fine:s,broad:dt(i/70,r/70)*.7+s*.3}}function He(e,t,o){
return o===0?e:[Z(e[0],t[0],o),Z(e[1],t[1],o),Z(e[2],t[2],o)]}var _h=[84,132,68],Hh=[132,158,80],Wh=[184,172,108],Vh=[206,194,164],Dh=[62,108,62],Gh=[150,126,88],
Uh=[156,138,104],_l={color({x:e,y:t,height:o,slope:n,fine:i,broad:r}){let s=o+(i-.5)*22,a=He(_h,Hh,Tt(5,65,s));return a=He(a,Wh,Tt(60,120,s)),a=He(a,Vh,Tt(115,175,
s)),a=He(a,Dh,Tt(.5,.85,r)*.4),a=He(a,Gh,Tt(.68,.8,dt((e+t)/155+40,(t-e)/155)*.72+i*.28)*.5),He(a,Uh,Tt(.75,1.15,n+(i-.5)*1.1)*.55)},grass:1,pebbles:.06};function Vo(e,t,o,n){
return{color:({broad:i})=>He(e,t,Tt(.25,.8,i)),grass:o,pebbles:n}}var Kh=new Map([["grass",_l],["dirt",Vo([170,148,100],[140,128,82],.3,.16)],["rock",Vo([164,158,
144],[130,128,120],.03,.4)],["sand",Vo([218,194,138],[196,168,114],.04,.04)],["mud",Vo([118,96,66],[86,74,56],.12,.03)],["road",Vo([128,124,118],[112,110,106],0,
.12)],["snow",Vo([222,228,234],[198,208,222],0,.01)]]),ir=e=>Kh.get(e??"")??_l;function Hl(e,t){let{cell:o}=e,[n,i]=[Math.floor(t.x/o),Math.floor(t.y/o)],[r,s]=[
t.x/o-n,t.y/o-i],a=e.textureAt(t.x,t.y),[c,l]=[a,0];for(let h=-1;h<=1;h++)for(let u=-1;u<=1;u++){let p=e.textureAt(t.x+u*o,t.y+h*o);p!==a&&(c=p,l+=jl(r,u)*jl(s,
h))}let d=ir(a).color(t);if(c===a)return d;let f=(t.fine-.5)*2.4*l*(1-l)*((c??"")<(a??"")?1:-1);return He(d,ir(c).color(t),Tt(.15,.85,l+f))}function jl(e,t){return t<
0?(1-e)**2/2:t>0?e**2/2:.5+e*(1-e)}var Wl=16;function Yh(e,t,o,n,i){let r=new Float32Array(i*i),s=[-.3,.3].map(a=>a*e.cell);for(let a=0;a<r.length;a++){let c=0;for(let l of s)for(let d of s)c+=e.
heightAt(t+a%i*n+l,o+Math.floor(a/i)*n+d);r[a]=c/4}return{x:t,y:o,step:n,count:i,at:(a,c)=>r[c*i+a]??0}}function Jh(e,t,o,n,i,r){let s=Nl(t,o,n,Math.hypot(i,r)),
a=Hl(e,s),c=Math.tanh((i*.63+r*.77)*1.7)+(s.fine-.5)*.2;return c<0?[a[0]*(1+c*.42),a[1]*(1+c*.38),a[2]*(1+c*.34)]:[a[0]*(1+c*.3),a[1]*(1+c*.24),a[2]*(1+c*.16)]}
function Vl(e,t,o,n,i){let r=Math.ceil(n/i)+5,s=Yh(t,o.x-2*i,o.y-2*i,i,r),a=new ImageData(r,r);for(let l=1;l<r-1;l++)for(let d=1;d<r-1;d++){let f=(s.at(d+1,l)-s.
at(d-1,l))/(2*i),h=(s.at(d,l+1)-s.at(d,l-1))/(2*i),u=Jh(t,s.x+d*i,s.y+l*i,s.at(d,l),f,h);a.data.set(u,(l*r+d)*4),a.data[(l*r+d)*4+3]=255}let c=nt(r);return c.putImageData(
a,0,0),e.drawImage(c.canvas,s.x-i/2,s.y-i/2,r*i,r*i),s}function Qh(e,{x:t,y:o,step:n,count:i,at:r}){let s=[[0,0,1,0],[1,0,1,1],[1,1,0,1],[0,1,0,0]],a=(c,l)=>Math.
floor((r(c,l)+.37)/Wl);e.beginPath();for(let c=0;c<i-1;c++)for(let l=0;l<i-1;l++){let d=0;for(let[f,h,u,p]of s){let w=a(l+f,c+h),q=a(l+u,c+p);if(w===q)continue;
let I=r(l+f,c+h),_=T((Math.max(w,q)*Wl-.37-I)/(r(l+u,c+p)-I));e[d++%2?"lineTo":"moveTo"](t+(l+Z(f,u,_))*n,o+(c+Z(h,p,_))*n)}}x(e,"#2a24103a",.75)}function Xh(e,t,o,n){
let i=ot(o.x,o.y);for(let r=0;r<n*n/150;r++){let s=o.x+2+i()*(n-4),a=o.y+3+i()*(n-4),c=i(),l=ir(t.textureAt(s,a));if(c<l.pebbles){let d=.4+i()*.8;v(e,s+.4,a+.5,
d,"#141c2040"),v(e,s,a,d,"#d6d0bc90")}else i()<l.grass&&Zh(e,s,a,c,i)}}function Zh(e,t,o,n,i){if(n>.9&&dt(t/60,o/60)>.68)v(e,t,o,.7,n>.95?"#fff6d8c0":"#f5d45cc0");else if(n>
dt(t/45+9,o/45)){e.beginPath();for(let r of[-1,0,1])e.moveTo(t+r*.6,o),e.lineTo(t+r*1.6,o-1.5-i()*1.5);x(e,i()<.67?"#1c3c1c48":"#e2f0a048",.6)}}var Xs=null;function tu(e){
if(!Xs){let t=new ImageData(128,128);for(let n=0;n<t.data.length;n+=4)t.data.fill(Math.random()<.6?0:255,n,n+3),t.data[n+3]=Math.random()*13;let o=nt(128);o.putImageData(
t,0,0),Xs=e.createPattern(o.canvas,"repeat")}e.save(),e.resetTransform(),e.fillStyle=Xs??"transparent",e.fillRect(0,0,e.canvas.width,e.canvas.height),e.restore()}
var Bn={paintGround(e,t,o,n){Qh(e,Vl(e,t,o,n,3.2)),tu(e),Xh(e,t,o,n)},paintScenery(e,t){Rn(e,{...t,rolled:0,random:ot(t.x,t.y)})},paintOverview(e,t,o,n){Vl(e,t,
O,Math.max(t.width,t.height),n);for(let i of o){let{length:r,width:s}=U(i.traits.body),a=Ht(i.traits.body)?0:s/2;R(e,i,i.heading,()=>y(e,0,0,r,s,g(zn(i.traits),
-.3),a))}}};var Do=2048,Dl=16,rr={look:{shape:"tank"},body:{length:38,width:28,height:14},sight:{range:380,mast:8},weapons:{slots:[{weapon:"gun",x:0,y:0,facing:0,arc:360,trigger:"\
fire"}]}},eu={gun:{weapon:{ammunition:"shell",barrel:28,barrels:1,spacing:0,cooldown:.7}},shell:{}},sr=[{x:1370,y:1030,heading:-2.5,traits:rr},{x:1350,y:1140,heading:-2.3,
traits:rr},{x:1465,y:1010,heading:-2.6,traits:rr}];function ou(){let e=Do/Dl,t=Uint8Array.from({length:e*e},(o,n)=>{let[i,r]=[n%e,Math.floor(n/e)];return Tt(.25,
1,dt((i+r)/24,(r-i)/24+3)*.75+dt(i/8,r/8)*.25)*170});return new ue(Do,Do,Dl,t)}function nu(){let e=ot(3,5);return Array.from({length:900},(t,o)=>{let n={circles:[
{radius:10+e()*9}],height:34},i={look:{shape:o%6?"tree":"rock"},body:n,opaque:{}};return{x:e()*Do,y:e()*Do,heading:e()*M,traits:i}}).filter(t=>dt(t.x/170,t.y/170)>
.45&&sr.every(o=>z(o,t)>80))}function Gl(e,t){let o={...eu,...t},n=At(e.canvas,{alpha:!1}),[i,r]=[ou(),nu()],[s,a]=[new fe(Bn,i,r),new $e(i,r)];e.fit(),e.x=e.y=
Do/2;let c=new Fe(s,e),l=Object.values(t).filter(u=>u.controls),d=l.filter(u=>u.tracks),f=d.length>0?d:l;for(let u of f===d||f.length===0?sr:[])for(let p=0;p<260;p+=
4.5)c.trackMarks({...u,...A(u,u.heading,-p,(p/50)**2)});s.draw(n,e,0),a.update(sr,[],1),a.draw(n);let h=new Ne(e.scale,o);for(let[u,p]of sr.entries()){let w={...p,
traits:f[u%f.length]??rr},q=Wt(w.traits,o).map(I=>({mount:I,bearing:p.heading+(u-1)*.5}));Ro(n,w),h.draw(n,w,{team:wt,guns:q})}}var iu={...Ri,KeyQ:"strafe_left",KeyE:"strafe_right",Space:"brake",Mouse0:"fire",Mouse1:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"};function Ul({battle:e,input:t,
sound:o},{orders:n,builder:i,abilities:r},s){let a=f=>{f&&o.play({wave:"triangle",hertz:[660,880],seconds:.07,volume:.12})},c=()=>{i.offer=void 0},l={Mouse2:()=>a(
n.send(t.pointer)),Minimap2:()=>a(n.move(t.pointer)),Minimap0:()=>e.controls.command("beacon",{...e.terrain.nearest(t.pointer)}),KeyG:()=>e.controls.command("be\
acon",{...e.terrain.nearest(t.pointer)}),KeyR:()=>e.controls.command("reload"),KeyX:()=>a(n.stop()),KeyZ:()=>a(n.dismiss()),KeyC:()=>a(n.driveAnother()),KeyV:()=>s.
garage.toggle(),KeyH:()=>s.help.toggle(),Escape:()=>n.select()},d={Mouse0:()=>i.place(t.pointer),Mouse2:c,Escape:c,WheelUp:()=>i.rotate(-1),WheelDown:()=>i.rotate(
1)};return{held:{...iu,...r.held},actionFor(f){if(r.has(f))return r.actionFor(f,t.pointer);let h=s.garage.shown||i.offer!==void 0?void 0:s.arsenal.actionFor(f);
if(h)return h;let u=/^Digit([1-9])$/.exec(f)?.[1];return u?()=>s.garage.shown?s.garage.choose(+u-1):i.toggle(+u-1):i.offer!==void 0&&f in d?d[f]:f==="Mouse0"&&t.
shift?()=>n.beginDrag(t.pointer):l[f]},release(f){f==="Mouse0"&&n.endDrag(t.pointer)}}}var ru=new Map([["shotgun",[{wave:"noise",hertz:[7e3,300],seconds:.32,volume:.45},{wave:"square",hertz:[330,150],seconds:.04,volume:.06,delay:.3}]],["laser",[{wave:"\
sawtooth",hertz:[2200,90],seconds:.35,volume:.18},{wave:"sine",hertz:[900,60],seconds:.4,volume:.25}]],["launcher",[{wave:"noise",hertz:[700,4200],seconds:.5,volume:.3}]]]),
ar=class{constructor(t){this.sound=t}sound;shot(t,o){let n=no(t),i={seconds:(n-1.1)*.13,volume:n*.09},r=ru.get(t.shape)??[{wave:"noise",hertz:[9e3/n,200],...i},
{wave:"sine",hertz:[520/n,40],...i}];for(let s of r)this.sound.play(s,o)}charging(t,o){let n=220+t*700;this.sound.play({wave:"sine",hertz:[n,n*1.06],seconds:.16,
volume:.06+t*.06},o)}blast(t,o){let n=T(t/70);this.sound.play({wave:"noise",hertz:[1800,60],seconds:.1+n*1.3,volume:.1+n*.6},o),t!==0&&this.sound.play({wave:"si\
ne",hertz:[95,28],seconds:.2+n*.6,volume:n*.7},o)}engine({wheels:t,hover:o,flight:n},i){n?this.sound.hum("square",11+i/50,.07):o?this.sound.hum("triangle",130+i*
.7,.035):this.sound.hum("sawtooth",t?48+i*.4:30+i*.2,.025+i/6e3)}hit(){this.sound.play({wave:"triangle",hertz:[1500,1300],seconds:.07,volume:.14})}hurt(){this.sound.
play({wave:"square",hertz:[190,70],seconds:.16,volume:.12})}empty(){this.sound.play({wave:"square",hertz:[1400,500],seconds:.03,volume:.1})}cooling(){this.sound.
play({wave:"triangle",hertz:[300,220],seconds:.05,volume:.1})}reloaded(){for(let t of[0,.08])this.sound.play({wave:"square",hertz:[420,150],seconds:.04,volume:.07,
delay:t})}placed(){this.sound.play({wave:"sine",hertz:[160,50],seconds:.25,volume:.4})}collected(t){this.sound.play({wave:"triangle",hertz:[500,1400],seconds:.25,
volume:.2},t)}};var Zs=e=>new Set(e.trim().split(/\s+/)),We={controls:Zs(`
    forward back left right brake strafe_left strafe_right fire alt_fire
    choose place reload select cycle drive move attack stop dismiss beacon`),events:Zs(`
    impact beam destroyed hurt hit killed empty cooling collected picked_up placed place_refused order_refused beacon`),components:Zs(`
    object fog body health controls orders weapons arsenal inventory modifiable teleportable lifetime projectile missile
    pickup explodes phases capture_point spawner builder match score record garrison waves chart workshop camp dispenser`)};var su=[..."TBYNUJIKOLP"],cr=class{constructor(t,o){this.battle=t;this.pieces=o;let{keys:n,commands:i}=t.scene.schema,r=[...(n??[]).map(a=>({name:a})),...(i??[]).
map(a=>({name:a.name,command:a}))].filter(({name:a})=>!We.controls.has(a)).map(a=>({...a,letter:this.#t(a.name)})),s=new Set(su.filter(a=>r.every(c=>c.letter!==
a)));for(let a of r)a.letter||=[...a.name.toUpperCase(),...s].find(c=>s.delete(c))??"";this.all=r.filter(({letter:a})=>a)}battle;pieces;all;get tips(){return this.
all.map(({name:t,letter:o})=>[o,E(t).toLowerCase()])}get held(){return Object.fromEntries(this.all.filter(({command:t})=>!t).map(({name:t,letter:o})=>[`Key${o}`,
t]))}has(t){return this.all.some(({letter:o})=>t===`Key${o}`)}actionFor(t,o){let n=this.all.find(({letter:i})=>t===`Key${i}`)?.command;if(n)return()=>{let i=this.
pieces().find(({entity:s})=>s.get("controls.driven")),r=(n.fields??[]).map(s=>[s.name,this.#e(s,i,o)]);this.battle.controls.command(n.name,Object.fromEntries(r),
n.list&&i?[i.entity.id]:[])}}#t(t){return this.battle.kinds.map(({traits:n})=>String(n[t]?.key)).find(n=>/^[a-z]$/i.test(n))?.toUpperCase()??""}#e({name:t,unit:o,
min:n=0,per:i},r,s){return t==="x"||t==="y"?this.battle.terrain.nearest(s)[t]:o==="turn"?r?(mt(r,s)/M+1)%1*360:0:t==="unit"?r?.entity.id??0:t!=="target"?Math.max(
0,n)/(i||1):this.pieces().find(a=>z(a,s)<C(a.traits.body)+8)?.entity.id??0}};function lr(e,...t){return t.map(o=>e?.[o]).find(o=>typeof o=="number")}var Kl=new WeakMap;function Yl(e){let t=Kl.get(e);if(t)return t;let o=[...e.slots.keys()].
map(n=>({name:n,component:n.replace(/\..*/,""),field:n.replace(/^[^.]*\./,"")})).filter(({component:n,field:i})=>!We.components.has(n)&&!/^(v?[xyz]|heading)$/.test(
i));return Kl.set(e,o),o}var Jl=e=>Yl(e).length>0;function dr(e,t){let o=Yl(t.kind).filter(({name:n})=>t.has(n));return o.map(({name:n,component:i,field:r})=>{let[
s,a]=[t.get(n),t.kind.traits[i]],c=o.every(u=>u.component!==i||u.name===n),l=E(c?i:`${i} ${r.replaceAll("."," ").replace(/_at$/,"")}`);if(t.kind.slots.get(n)?.field.
unit!=="tick"){let u=lr(a,r,"max","most","points","capacity"),p=s.toLocaleString("en",{maximumFractionDigits:1});return{component:i,title:l,text:p,share:u?T(s/u):
void 0,idle:s===0}}let d=Math.max(0,e.secondsUntil(s)),f=r.startsWith("ready")?lr(a,"cooldown"):void 0,h=d>0?`${d.toFixed(d<10?1:0)} s`:r.startsWith("ready")?"R\
eady":"\u2013";return{component:i,title:l,text:h,share:f?T(1-d/f):void 0,idle:d===0}})}var Ql="#ffe3a0",Xl=["#ffe3a0","#8fe6ff","#d9b0ff","#a8f5a0","#ffb0c8"],fr=class{constructor(t,o){this.seat=t;this.effects=o;let{kinds:n,scenery:i}=t.battle,r=n.
filter(s=>od(s)>0||ed(s)||Jl(s));this.#e=new Map(r.map(s=>[s,od(s)])),this.#o=i.filter(({kind:s})=>this.#e.has(s)).map(s=>({at:s,kind:s.kind,team:-1})),t.view.on(
"event",s=>Zl(s)&&td(s)&&this.#r(s)),t.battle.view.on("event",s=>{Zl(s)&&!td(s)&&(this.#n=s)})}seat;effects;#t=new ze;#e;#o;#n;drawZones(t){for(let{at:o,kind:n,
team:i}of this.#i()){let r=i>=0?pt(this.seat.battle,i):n.traits.look?.color||Ql,s=this.#e.get(n);s&&(v(t,o.x,o.y,s,`${r}22`),at(t,[10,7],()=>x(t,`${r}c0`,1.6))),
ed(n)&&(v(t,o.x,o.y,6,r),x(t,g(r,-.7),1.2),ht(t,E(n.name),{x:o.x,y:o.y-11},g(r,.5)))}}drawWords(t,o){this.#n&&this.#r(this.#n),this.#n=void 0;for(let{at:n,kind:i,
entity:r}of this.#i())if(!(!r||r.get("controls.driven")))for(let[s,{title:a,text:c}]of dr(this.seat.view,r).filter(({idle:l})=>!l).entries())ht(t,`${a} ${c}`,{x:n.
x,y:n.y+C(i.traits.body)+12+s*11},"#dfe7ee");this.#t.draw(t,o)}#i(){let{battle:t,view:o,camera:n}=this.seat,i=[...o.entities.values()].flatMap(r=>{let s=this.#e.
has(r.kind)&&on(o,r,t.terrain);return s?[{at:s,kind:r.kind,team:r.team,entity:r}]:[]});return[...this.#o,...i].filter(({at:r,kind:s})=>n.shows(r,60+(this.#e.get(
s)??0)))}#r({name:t,values:{x:o,y:n,radius:i=36,...r}}){let{battle:s,sound:a}=this.seat,c=[...t].reduce((p,w)=>Pt(p*2**24,w.charCodeAt(0)),0),[l=Ql,d]=[Xl[Math.
floor(c*Xl.length)],260+c*420],f=Object.entries(r).map(([p,w])=>p==="seat"&&w>=0?gt(s,w):p==="team"&&w>=0?oe(s,w):`${E(p).toLowerCase()} ${Math.round(w)}`),h=[E(
t),...f].join(" \xB7 "),u=o===void 0||n===void 0?void 0:{x:o,y:n};if(a.play({wave:"triangle",hertz:[d*1.5,d],seconds:.2,volume:.25},u),!u){Lt(h);return}for(let p of[
1,.7])this.effects.emit(u,{form:"wave",color:l,seconds:.6,size:[8,i*p]});this.effects.burst(u,10,i*4,{form:"light",color:l,seconds:.6,size:[4,1]}),this.#t.add(u,
h,l)}},Zl=({name:e})=>!We.events.has(e),td=({values:e})=>"x"in e&&"y"in e;function ed({traits:e,placedBy:t}){return!e.body&&!e.shot&&(t?!We.components.has(t):!!e.
look)}function od({traits:e}){let t=e.controls?[]:Object.entries(e).filter(([o])=>!We.components.has(o));return Math.max(0,...t.map(([,o])=>lr(o,"radius","reach")??
0))}var nd=["","Not on offer","Not enough funds","No more may stand","Too soon after the last","Too near the edge","Out of reach","Something is in the way","The bat\
tle is full"],ta=st(15),mr=class{constructor(t,o,n,i){this.battle=t;this.view=o;this.scenery=n;this.pieces=i;t.view.on("event",({name:r})=>{r==="placed"&&(this.
offer=void 0)})}battle;view;scenery;pieces;offer;#t=0;get purse(){return this.view.having("builder.funds")[0]}get offers(){return this.purse?.kind.traits.builder?.
offers??[]}get full(){let{purse:t}=this,o=t?.kind.traits.builder;return!o?.replace&&(t?.get("builder.standing")??0)>=(o?.limit??0)}get reach(){return this.purse?.
kind.traits.builder?.reach??0}get anchors(){let[{team:t,seat:o},n]=[this.battle,this.purse?.kind.traits.builder?.shared_reach];return this.pieces().filter(({entity:i})=>n?
i.team===t:i.seat===o)}toggle(t){this.offer=t===this.offer||!this.offers[t]?void 0:t,this.#t=0}rotate(t){this.#t+=t*ta}siteAt(t){let o=this.battle.catalog[this.
offers[this.offer??-1]?.kind??""],n=this.pieces().find(({entity:r})=>r.get("controls.driven")),i=Math.round((n?mt(n,t):0)/ta)*ta+this.#t;return o&&{...this.battle.
terrain.nearest(t),heading:i,traits:o}}refusalOf(t){let{purse:o,reach:n}=this,[{width:i,height:r},s]=[this.battle.terrain,C(t.traits.body)],a=c=>!c.traits.flight&&
gc(t,c);return o?o.get("builder.funds")<(this.offers[this.offer??-1]?.cost??0)?"Not enough funds":this.full?"No more may stand":Math.min(t.x,t.y,i-t.x,r-t.y)<s?
"Too near the edge":n>0&&this.anchors.every(c=>z(c,t)>n)?"Out of reach":this.scenery.some(a)||this.pieces().some(a)?"Something is in the way":"":"Not on offer"}place(t){
let[o,n]=[this.siteAt(t),this.offer];if(!o||n===void 0)return;let i=(Math.round(o.heading/M*360)%360+360)%360;this.battle.controls.command("place",{offer:n,x:o.
x,y:o.y,heading:i})}};var au=["free","moving","attacking","holding"],Fn=e=>au[e.get("orders.task")],rd=["","That unit is gone","That unit takes no such order","There is no unit to or\
der","The target is lost","That cannot be attacked"],[Ln,cu]=["#8cf09a","#ff6a4d"],hr=8,lu=60,ur=class{constructor(t,o){this.battle=t;this.pieces=o}battle;pieces;#t=new Set;#e;get own(){
return this.pieces().filter(({entity:t,traits:o})=>o.orders&&t.seat===this.battle.seat)}get selected(){return this.own.filter(({entity:t})=>this.#t.has(t))}get addressed(){
let{own:t,selected:o}=this,n=t.filter(({entity:i})=>!i.get("controls.driven"));return[o,n].find(i=>i.length>0)??t}select(...t){this.#t=new Set(t)}beginDrag(t){this.#e=
t}endDrag(t){let o=this.#e;if(!o)return;this.#e=void 0;let n=(s,a,c)=>c>=Math.min(s,a)-hr&&c<=Math.max(s,a)+hr,i=this.own.filter(({x:s,y:a})=>n(o.x,t.x,s)&&n(o.
y,t.y,a)),r=z(o,t)<hr?id(t,this.own).slice(0,1):i;this.select(...r.map(({entity:s})=>s))}send(t){let o=this.pieces().filter(({entity:i,traits:r})=>r.health&&i.team>=
0&&i.team!==this.battle.team),[n]=id(t,o);return n?this.#o("attack",{target:n.entity.id}):this.move(t)}move(t){let{x:o,y:n}=this.battle.terrain.nearest(t);return this.#o(
"move",{x:o,y:n})}stop(){return this.#o("stop")}dismiss(){return this.#o("dismiss")}driveAnother(){let{own:t,selected:o}=this,n=t.findIndex(({entity:r})=>r.get(
"controls.driven")),i=o.find(r=>r!==t[n])??t[(n+1)%t.length];return this.select(),i!==void 0&&this.battle.controls.command("drive",{unit:i.entity.id})}draw(t,o){
for(let r of this.own){let{entity:s,traits:a}=r,c=C(a.body)+5;this.#t.has(s)?D(t,r,c,Ln,1.8):s.get("controls.driven")||at(t,[3,4],()=>D(t,r,c,Ln,1.1));let l=Fn(
s);if(l!=="moving"&&l!=="attacking")continue;let d=this.pieces().find(u=>l==="attacking"&&u.entity.id===s.get("orders.target")),f=d??{x:s.get("orders.x"),y:s.get(
"orders.y")},h=l==="moving"?Ln:cu;j(t,.6,()=>at(t,[6,5],()=>$(t,r,f,h,1.2))),D(t,f,d?C(d.traits.body)+6:7,h,1.8)}if(!this.#e)return;let{x:n,y:i}=this.#e;y(t,(n+
o.x)/2,(i+o.y)/2,Math.abs(o.x-n),Math.abs(o.y-i),`${Ln}24`),x(t,Ln,1)}#o(t,o={}){let n=this.addressed.slice(0,lu).map(({entity:i})=>i.id);return n.length>0&&this.
battle.controls.command(t,o,n)}};function id(e,t){return t.filter(o=>z(e,o)<C(o.traits.body)+hr).sort((o,n)=>z(e,o)-z(e,n))}function pr(e,t){let o=n=>n<0?"#e6e2d4":pt(e,n);return t.having("capture_point.x").map(n=>{let i=s=>n.get(`capture_point.${s}`),r=i("progress")*e.scene.tick_ms/
1e3;return{x:i("x"),y:i("y"),radius:i("radius"),holder:i("holder"),color:o(i("holder")),takerColor:o(i("taker")),progress:T(r/(n.kind.traits.capture_point?.takes??
1))}})}var sd=.25,gr=(e,{index:t})=>e.get(`weapons.${t}.shots`),yr=class{constructor(t,o){this.battle=t;o.on("create",n=>{n.has("body.x")&&this.all.push(this.#t(n))}),
o.on("tick",()=>o.cut&&this.#e()),o.on("remove",n=>{let i=this.all.find(r=>r.entity===n);i&&(n.remembered||this.fading.set(i,1),this.all=this.all.filter(r=>r!==
i))})}battle;all=[];fading=new Map;get own(){return this.all.find(({entity:t})=>t.get("controls.driven"))}move(t){for(let[o,n]of this.fading)n>t/sd?this.fading.
set(o,n-t/sd):this.fading.delete(o);for(let o of this.all){let{entity:n}=o,i=_t(n),[r,s]=[i.x-o.x,i.y-o.y],a=(c,l)=>t>0?Z(c,l/t,St(8,t)):c;o.velocity={x:a(o.velocity.
x,r),y:a(o.velocity.y,s)},o.driven+=o.traits.hover?t*40:r*Math.cos(i.heading)+s*Math.sin(i.heading),o.unprinted+=z(o,i)+Math.abs(Se(o.heading,i.heading))*10,n.remembered||
(o.age+=t);for(let c of o.guns)c.bearing=st(n.get(`weapons.${c.mount.index}.bearing`));o.team=n.team<0?void 0:pt(this.battle,n.team),Object.assign(o,i)}}#t(t){let o=Wt(
t.kind.traits,this.battle.catalog).map(i=>({mount:i,bearing:0,recoil:0,charged:0,shots:gr(t,i)})),n={velocity:O,driven:0,age:0,unhurt:Number.POSITIVE_INFINITY,unprinted:0};
return{..._t(t),...n,entity:t,guns:o,team:void 0,health:qt(t)}}#e(){this.fading.clear();for(let t of this.all){Object.assign(t,_t(t.entity),{health:qt(t.entity)});
for(let o of t.guns)o.shots=gr(t.entity,o.mount)}}};var ad=4.5,cd=.1,br=class{constructor(t,o,n,i){this.camera=t;this.effects=o;this.beams=n;this.sounds=i}camera;effects;beams;sounds;#t=new WeakSet;animate(t,o,n){
let{entity:i,traits:r}=t,s=qt(i),a=!i.remembered&&!this.#t.delete(t);i.remembered&&this.#t.add(t),t.unhurt=a&&s<t.health?0:t.unhurt+n,t.health=s;for(let d of t.
guns){let f=gr(i,d.mount);d.recoil*=1-St(9,n),a&&f!==d.shots&&this.#o(t,d,o),d.shots=f,this.#e(t,d,n)}if(!a||!t.team)return;let c=d=>Math.random()<n*d,l=z(O,t.velocity);
s<.4&&c(9)&&this.effects.smoulder(A(t,t.heading,-10)),(r.tracks||r.wheels)&&t.unprinted>=ad&&this.effects.trackMarks(t),r.hover&&c(4+l/12)&&this.effects.downwash(
t,C(r.body)*.8),t.unprinted%=ad,o&&this.sounds.engine(r,l)}show({name:t,values:o},n){let{effects:i,sounds:r,camera:s}=this,{x:a=0,y:c=0,radius:l=0,size:d=0,on:f=0,
amount:h=0}=o,u={x:a,y:c},p=w=>{r.blast(w,u),s.shake(w/12*(1-z(u,n)/350))};switch(t){case"impact":l>0?i.explosion(u,Math.max(14,l*.8)):i.ricochet(u,f>0),p(l);break;case"\
destroyed":i.wreck(u,T(d,14,60)),p(T(d,14,60)*2);break;case"collected":i.flourish(u,"#6fe88a"),r.collected(u);break;case"placed":i.flourish(u,"#ffe3a0"),r.placed();
break;case"hurt":s.shake(1+h/40),r.hurt();break;case"hit":case"empty":case"cooling":r[t]();break}}#e(t,o,n){let{index:i,weapon:r}=o.mount,s=o.charged;o.charged=
t.entity.get(`weapons.${i}.charging`)&&!t.entity.remembered?s+n:0,Math.floor(o.charged/cd)>Math.floor(s/cd)&&o.charged<r.charge&&this.sounds.charging(o.charged/
r.charge,t)}#o(t,o,n){let{mount:i,bearing:r}=o,{barrel:s,barrels:a,spacing:c}=i.weapon,[l,d]=[no(i),he(t,i)],f=(o.shots%a-(a-1)/2)*c,h=A(d,r,s,f);o.recoil=l*1.2,
Ho(i.ammunition)?this.beams.fire(d,r,i):i.shape==="launcher"?this.effects.backblast(A(d,r,-s/2,f),r):this.effects.muzzleFlash(h,r,l),this.sounds.shot(i,h),n&&this.
camera.shake(l-1.3)}};var du=.4,fu=220,mu=250,vr=class{constructor(t,o,n){this.effects=n;this.#n=oo(Object.values(t.catalog).find(Ho)??{}),o.on("event",({name:i,values:{x:r=0,y:s=0,heading:a=0,
damage:c=0}})=>{i==="beam"&&this.#e.push({x:r,y:s,heading:st(a),might:T(c/mu)})})}effects;#t=[];#e=[];#o=[];#n;fire(t,o,n){this.#t.push({...t,heading:o,mount:n})}update(t){
this.#o=this.#o.filter(o=>(o.age+=t/du,o.age<1));for(let o of this.#e.splice(0)){let n=this.#t.findIndex(c=>hu(c,o)),[i]=n<0?[]:this.#t.splice(n,1),r=i?Math.min(
i.mount.weapon.barrel,z(i,o)):-fu,[s,a]=[A(i??o,o.heading,r),i?.mount.color??this.#n];this.#o.push({from:s,to:o,ends:[i?1:0,1],color:a,might:o.might,age:0}),this.
effects.sear(o,a,o.might)}for(let{heading:o,mount:n,...i}of this.#t.splice(0)){let[r,s]=[A(i,o,n.weapon.barrel),A(i,o,n.weapon.range)];this.#o.push({from:r,to:s,
ends:[1,0],color:n.color,might:.5,age:0})}}draw(t){t.save(),t.lineCap="round";for(let{from:o,to:n,ends:i,color:r,might:s,age:a}of this.#o)for(let[c,l,d]of[[r,4.5,
.25],[r,2,.8],["#ffffff",.8,1]]){let f=t.createLinearGradient(o.x,o.y,n.x,n.y);for(let[h,u]of i.entries())f.addColorStop(h,u?c:`${c}00`);t.strokeStyle=f,t.globalAlpha=
d*(1-a),t.lineWidth=l*(1+s*2)*(1-a*.6),t.beginPath(),t.lineTo(o.x,o.y),t.lineTo(n.x,n.y),t.stroke()}t.restore()}};function hu(e,t){let o=z(e,t);return o<30||Math.
abs(Se(mt(e,t),t.heading))<.05+20/o}var uu="#a9bfd690",wr=class{constructor(t,o,n){this.battle=t;this.camera=o;this.units=n}battle;camera;units;#t;drawGrounded(t){let o=this.#i().filter(({traits:r})=>!r.
flight);for(let r of o)r.entity.remembered||Ro(t,r);let{own:n,fading:i}=this.units;n&&D(t,n,C(n.traits.body)+4,"#ffffff50",1);for(let[r,s]of i)j(t,s,()=>this.#o.
draw(t,r,r));for(let r of o)this.#e(t,r);for(let r of this.#n()){let s=Qe(r.traits),a={x:r.x+s*Be.x,y:r.y+s*Be.y};this.#o.drawShadow(t,{...r,...a})}}drawAloft(t){
for(let o of this.#n())this.#e(t,o)}drawPlan(t,o,n){let i=Wt(o.traits,this.battle.catalog).map(r=>({mount:r,bearing:o.heading}));j(t,.85,()=>this.#o.draw(t,o,{team:wt,
guns:i,tint:n}))}drawLabels(t){let{battle:o}=this;for(let{entity:n,x:i,y:r,health:s,unhurt:a,traits:c,team:l="#e6dfc8"}of this.#i()){if(n.remembered||n.team<0&&
a>1.5)continue;let d=C(c.body),[f,h]=[r-d-8,T(d*1.3,28,70)],u=!c.orders&&n.team>=0;if(c.health&&!(u&&s===1)&&(y(t,i,f,h+2,4.4,"#0b1018d0",2),y(t,i-h/2*(1-s),f,h*
s,2.4,l,1)),n.seat<0||c.controls?.escort)continue;let p=o.roster.has(n.seat)?"#ffffff":g(l,.45);ht(t,gt(o,n.seat),{x:i,y:f-5},p,90)}}#e(t,o){o.entity.remembered?
j(t,.55,()=>this.#o.draw(t,o,{...o,tint:uu})):this.#o.draw(t,o,{...o,flash:T(.4-o.unhurt*5)});for(let{mount:n,bearing:i,charged:r}of o.guns){if(r===0)continue;let s=A(
he(o,n),i,n.weapon.barrel),a=3+T(r/n.weapon.charge)*8;Q(t,s,a*H(1.2,1.5),n.color),Q(t,s,a*.6,"#ffffff")}}get#o(){let{scale:t}=this.camera;return this.#t?.scale!==
t&&(this.#t={scale:t,sprites:new Ne(t,this.battle.catalog)}),this.#t.sprites}#n(){return this.#i().filter(({traits:t})=>t.flight)}#i(){return this.units.all.filter(
t=>this.camera.shows(t,C(t.traits.body)+48))}};var ld=3,pu=16,gu=24;function dd(e,t,{mount:o,bearing:n},i,r){let{weapon:s,ammunition:a}=o,c={...he(t,o),z:Xe(t,e)},l=T(z(c,i),pu,s.range),d=A(c,n,l),f=s.high_arc?
void 0:r.find(It=>bu(d,It,l,o)),h=f?Xe(f,e)-ae(f.traits.body)/2:e.heightAt(d.x,d.y)+s.aim_above,{speed:u=1,gravity:p=0}=a.projectile??{},w=yu(u,p,l,h-c.z,s.high_arc),
q=T(w,-st(s.depression),st(s.elevation)),I=(It,{x:De,y:Yo})=>a.missile?e.heightAt(De,Yo)+a.missile.altitude:c.z+It*Math.tan(q)-p*(It/(u*Math.cos(q)))**2/2,_=a.projectile?
s.range*3:s.range*(a.missile?1:Math.cos(q)),re=r.filter(It=>Math.abs(A(O,-n,It.x-c.x,It.y-c.y).y)<C(It.traits.body)),xe=[c],[ke,rs]=[c,void 0];for(let It=ld;It<=
_&&!rs;It+=ld){let De=A(c,n,It),Yo={...De,z:I(It,De)},Oa=e.heightAt(De.x,De.y);if(ke={...De,z:Math.max(Yo.z,Oa)},xe.push(ke),rs=re.find(kf=>vu(kf,Yo,e)),Yo.z<=Oa)
break}return{path:xe,end:ke,laidOn:d,scatter:s.scatter*l/s.range,struck:rs}}function yu(e,t,o,n,i){if(t===0)return Math.atan2(n,o);let r=Math.sqrt(Math.max(0,e**
4-t*(t*o*o+2*n*e*e)));return Math.atan2(e*e+(i?r:-r),t*o)}function bu(e,t,o,{ammunition:n}){if(!t.course)return!1;let i=o/(n.projectile?.speed??n.missile?.speed??
Number.POSITIVE_INFINITY),r=A(O,-mt(O,t.course),e.x-t.x,e.y-t.y),s=r.x-T(r.x,0,z(O,t.course)*i);return Math.hypot(s,r.y)-C(t.traits.body)<gu}function vu(e,t,o){
if(!Ce(e,t))return!1;let n=Xe(e,o)-t.z;return n>=0&&(Qe(e.traits)===0||n<=ae(e.traits.body))}var wu=[{seconds:.11,opacity:.18,width:.7},{seconds:.06,opacity:.4,width:1},{seconds:.022,opacity:1,width:1.3}],xu=[[1,0],[.55,.5],[-.55,.5],[-1,1.1]],fd=({kind:e})=>T(
1.2+(e.traits.explodes?.radius??0)/50,1,2.6);function ea({x:e,y:t,z:o},n){return{x:e,y:t-(o-n.heightAt(e,t))*.4}}var xr=class{constructor(t,o,n){this.battle=t;this.
view=o;this.effects=n;this.#t=new Set(t.kinds.flatMap(({traits:{weapon:i}})=>i?.high_arc?i.ammunition:[]))}battle;view;effects;#t;draw(t,o){t.lineCap="round";for(let n of this.
view.having("projectile.x"))this.#e(t,n,o);for(let n of this.view.having("missile.x")){let i={x:n.get("missile.x"),y:n.get("missile.y")};md(t,i,n.get("missile.l\
ift"),2.4),this.#n(t,n,i,st(n.get("missile.heading")),o)}t.lineCap="butt"}#e(t,o,n){let[{view:i},{terrain:r},{traits:s,name:a}]=[this,this.battle,o.kind],c=Jt(i,
o),l=c.z-r.heightAt(c.x,c.y);if(l<0)return;let d=this.#t.has(a),f=p=>d?ea(p,r):p,h=f(c);if(md(t,c,d?0:l,fd(o)+.6),d&&this.#o(t,o),s.look?.shape==="missile"){this.#n(
t,o,h,Math.atan2(o.get("projectile.vy"),o.get("projectile.vx")),n);return}let u=fd(o)*(1+Math.min(l,400)/400);s.explodes&&Math.random()<n*40&&this.effects.shellSmoke(
h,u);for(let{seconds:p,opacity:w,width:q}of wu)t.globalAlpha=w,$(t,f(Jt(i,o,p)),h,oo(s),u*q);t.globalAlpha=.45,Q(t,h,u*4,oo(s)),t.globalAlpha=1,v(t,h.x,h.y,u*.75,
"#fffbe8")}#o(t,o){let n=o.kind.traits.explodes?.radius??10,i=us(this.view,o,this.battle.terrain);i&&j(t,1.2-i.seconds*.6,()=>{v(t,i.x,i.y,n*T(1-i.seconds/1.6),
"#ff5a3028"),D(t,i,n,"#ff6a4db0",1.2)})}#n(t,o,n,i,r){let{missile:s,projectile:a}=o.kind.traits,c=Math.min(40,(s?.speed??a?.speed??0)*r);for(let l=H(0,11);l<c;l+=
11)this.effects.exhaust(A(n,i,-7-l));$(t,n,A(n,i,-H(11,17)),"#ffb338",2.4),j(t,.7,()=>Q(t,A(n,i,-7),8,oo(o.kind.traits))),R(t,n,i,()=>{K(t,vt(6,3,xu),"#eef0ec"),
x(t,"#0d1218",.6)})}};function md(e,t,o,n){v(e,t.x+o*Be.x,t.y+o*Be.y,n,Le)}var hd=1,ud=.22,[ku,oa,Mu]=["#ffffffe0","#ffc857","#ff6a4d"],kr=class{constructor(t,o,n){this.battle=t;this.view=o;this.scenery=n;o.on("event",({name:i})=>{i===
"hit"&&(this.#e=0)})}battle;view;scenery;#t=new WeakMap;#e=ud;traverse(t,o,n){this.#e+=n;for(let i of t.guns){let{facing:r,arc:s,weapon:a}=i.mount,[c,l]=[st(a.traverse),
t.heading+r],[d,f]=[this.#t.get(i)??i.bearing,mt(he(t,i.mount),o)],h=w=>T(Se(l,w),-s/2,s/2),u=s<M?h(f)-h(d):Se(d,f),p=l+h(d)+T(u,-c*n,c*n);i.bearing+=T(Se(i.bearing,
p),-c*hd,c*hd),this.#t.set(i,i.bearing)}}draw(t,o,n,i){let[r]=o.guns;if(!r)return;let s=i.flatMap(_=>_===o?[]:[this.#o(_)]),a=[...this.scenery,...s],c=dd(this.battle.
terrain,o,r,n,a),{end:l,laidOn:d,struck:f}=c,u=z(o,l)<z(o,d)-14&&!f?.hostile,p=f?.hostile?Mu:ku;this.#n(t,c,r);let{explodes:w}=r.mount.ammunition;w&&(v(t,l.x,l.
y,w.radius,"#ffffff12"),x(t,"#ffffff48",.8)),u?pd(t,l,0,5,oa):v(t,l.x,l.y,2,p);let q=er(this.view,o.entity,r.mount),I=Math.max(9,c.scatter);j(t,u?.5:1,()=>Pu(t,
d,I,q,p,r.mount.color)),this.#e<ud&&pd(t,d,I*.6,I+4,"#ffffff")}#o(t){let{x:o,y:n,heading:i,traits:r,entity:s,velocity:a}=t,c=s.team>=0&&s.team!==this.battle.team;
return{x:o,y:n,heading:i,traits:r,hostile:c,course:c&&r.flight?a:void 0}}#n(t,{path:o},{mount:n}){let{barrel:i,high_arc:r}=n.weapon;t.beginPath();for(let s of r?
o:o.slice(Math.ceil(i/3)+2)){let{x:a,y:c}=r?ea(s,this.battle.terrain):s;t.lineTo(a,c)}at(t,[2,7],()=>x(t,"#ffffff90",1.2))}};function Pu(e,t,o,n,i,r){let{state:s,
progress:a}=n;D(e,t,o,"#0b101860",3),s==="charging"?D(e,t,o,a<1?r:"#ffffff",2+a*1.5,a):D(e,t,o,s==="reloading"?oa:i,1.4,a),s==="reloading"&&ht(e,"Reloading",{x:t.
x,y:t.y+o+12},oa)}function pd(e,t,o,n,i){for(let[r,s]of[["#0b101890",3.4],[i,1.8]])for(let a=M/8;a<M;a+=M/4)$(e,A(t,a,o),A(t,a,n),r,s)}function gd(e,t,o){let{radius:n,color:i,takerColor:r,progress:s}=t;v(e,t.x,t.y,n,`${i}1c`),at(e,[10,7],()=>x(e,`${i}c0`,1.6)),s>0&&D(e,t,n-5,r,4,s),R(e,t,0,()=>{
$(e,O,{x:14,y:12},Le,2),v(e,0,0,4,"#9a9d98"),x(e,N,.8);let a=c=>[0,1,2,3,4].map(l=>({x:l*5,y:c+Math.sin(l-o*6)*l*.5}));K(e,[...a(-30),...a(-18).reverse()],i),x(
e,N,.8),$(e,O,{x:0,y:-31},N,1.8)})}function yd(e,t,o){for(let n of t.having("pickup.x")){let i={x:n.get("pickup.x"),y:n.get("pickup.y")},{shape:r,color:s}=n.kind.
traits.look??{},a=s||"#3fc463";j(e,.45+Math.sin(o*4)*.15,()=>Q(e,i,22,a)),R(e,i,Math.sin(o*2)*.15,()=>{y(e,0,0,16,14,"#f2f4ee",2.5),x(e,N,.9),y(e,0,0,10,3.4,a),
r==="repair_kit"&&y(e,0,0,3.4,10,a)})}}var Tu=.07,Mr=class{constructor(t,o){this.seat=t;let{battle:n,view:i,camera:r,sound:s}=t,{terrain:a}=n,c=n.scenery.map(ko);this.#e=n,this.#o=i,this.units=new yr(
n,i),this.orders=new ur(n,()=>this.units.all),this.builder=new mr(n,i,c,()=>this.units.all),this.#n=At(r.canvas,{alpha:!1}),this.#i=new fe(Bn,a,c),this.#r=new $e(
a,c),this.#s=new Lo(n.scene.map,i),this.#a=new Fe(this.#i,r),this.abilities=new cr(n,()=>this.units.all),this.#t=new fr(t,this.#a),this.#c=new Fo(i),this.#l=new vr(
n,i,this.#a),this.#f=new xr(n,i,this.#a),this.#d=new br(r,this.#a,this.#l,o),this.#m=new wr(n,r,this.units),this.#h=new kr(n,i,c),this.#p=new $o(b("minimap"),Bn,
a,c),this.#u=new Io(n),i.on("event",l=>{if(this.#d.show(l,this.#u.at),l.name!=="beacon")return;let{seat:d=-1,x:f=0,y:h=0}=l.values;this.#c.light(d,{x:f,y:h}),s.
chime(880,1320)})}seat;units;orders;builder;abilities;#t;#e;#o;#n;#i;#r;#s;#a;#c;#l;#f;#d;#m;#h;#p;#u;#g=0;#b=0;update(t){let{camera:o,sound:n,input:i}=this.seat;
this.#g+=t,this.units.move(t);let{own:r,all:s}=this.units;this.#u.update(r,s),n.listener=this.#u.at;let a=T((r?.guns[0]?.mount.weapon.range??0)/1300,.25,.5);o.lead(
this.#u.at,i.pointer,a,this.#e.terrain,t),r&&this.#y(r)&&this.#h.traverse(r,i.pointer,t),this.#a.particles.update(t);for(let l of s)this.#d.animate(l,l===r,t);this.#l.
update(t);let c=s.filter(({entity:l,traits:d})=>d.sight&&l.team===this.#e.team);ut(this.#e)||this.#r.update(c,s,t),this.#c.update(t)}draw(t){let[{camera:o,input:n},
{own:i,all:r},s]=[this.seat,this.units,this.#n],a=pr(this.#e,this.#o);this.#i.draw(s,o,t),this.#r.draw(s);for(let l of a)o.shows(l,l.radius)&&gd(s,l,this.#g);this.#t.
drawZones(s),this.#c.draw(s),yd(s,this.#o,this.#g),this.orders.draw(s,n.pointer),this.#m.drawGrounded(s),this.#a.particles.draw(s),this.#f.draw(s,t),this.#l.draw(
s),this.#m.drawAloft(s),this.#m.drawLabels(s),this.#t.drawWords(s,t);let c=r.filter(({entity:l,traits:d})=>(d.orders||d.walker)&&!ut(this.#e)&&l.team!==this.#e.
team);this.#c.drawPointers(s,o,c),this.builder.offer!==void 0?this.#v(s,n.pointer):i&&this.#y(i)&&!n.shift&&this.#h.draw(s,i,n.pointer,r),!(this.#g<this.#b)&&(this.#b=
this.#g+Tu,this.#p.draw({crowds:this.#e.view.crowds,camera:o,fog:this.#r,chart:this.#s,signals:this.#c,pieces:r,own:i,outposts:a}))}#y(t){return this.#e.watched?
!1:Fn(t.entity)==="free"||this.seat.input.held.some(o=>o!=="scoreboard")}#v(t,o){let{builder:n}=this,i=n.siteAt(o);if(!i)return;t.beginPath();for(let{x:a,y:c}of n.
anchors)t.moveTo(a+n.reach,c),t.arc(a,c,n.reach,0,M);t.fillStyle="#9fdcff24",t.fill();let r=n.refusalOf(i),s=Wt(i.traits,this.#e.catalog)[0]?.weapon.range??i.traits.
sight?.range;s&&at(t,[8,8],()=>D(t,i,s,"#ffffff80",1.2)),this.#m.drawPlan(t,i,r?"#ff4a30a0":"#8cf09a60"),ht(t,r,{x:i.x,y:i.y+C(i.traits.body)+14},"#ffb4a4")}};var bd={tracks:"Turns on the spot.",wheels:"Fast, but steers only while it rolls.",hover:"Slides sideways.",flight:"Flies over everything.",walker:"Walks in eig\
ht directions."},vd=e=>Object.keys(bd).find(t=>e[t]);function Su({weapon:e,ammunition:t}){return e.charge?"hold to charge, release to fire":e.high_arc?"lobs she\
lls over cover":t.missile?"follows the ground and homes":e.burst>1?`${e.burst} shots at a time`:Ho(t)?"strikes at once":t.explodes?"explosive shells":"rapid fir\
e"}function Ou({weapon:e,ammunition:{shot:t,explodes:o}}){let[n,i]=[t?.damage??0,t?.up_to||(t?.damage??0)],r=(e.charge?i:(n+i)/2)+(o?.damage??0),s=Math.ceil(e.magazine/
e.burst);return r*e.magazine/(s*e.charge+(s-1)*e.cooldown+e.reload||1)}function Pr(e,t){let o=t[e]??{},n=Wt(o,t);return{Armour:o.health?.points??0,Speed:o[vd(o)??
"tracks"]?.speed??0,Range:n[0]?.weapon.range??0,Firepower:n.reduce((i,r)=>i+Ou(r),0)}}function Tr(e,t,o){let n=o[e]??{},i=t.map(a=>Pr(a,o)),r=vd(n),s=Wt(n,o).map(
a=>` ${E(a.name)}: ${Su(a)}.`);return wo(Pr(e,o),i,r?bd[r]:"",...s)}var Sr=class{constructor(t,o,n){this.battle=t;this.view=o;this.abilities=n}battle;view;abilities;element=m("div","vitals gauges panel");#t=[];update(){let o=[...this.
view.entities.values()].filter(n=>this.#e(n)).flatMap(n=>dr(this.view,n));this.element.hidden=o.length===0,o.length!==this.#t.length&&(this.#t=o.map(()=>[m("spa\
n","caption"),m("b",""),m("div","bar")]),this.element.replaceChildren(...this.#t.flat()));for(let[n,[i,r,s]]of this.#t.entries()){let{component:a,title:c="",text:l="",
share:d}=o[n]??{},f=this.abilities.all.find(({name:h})=>h===a)?.letter;S(i,f?`${c} (${f})`:c),S(r,l),et(s,d??0),s.hidden=d===void 0}}#e(t){return t.kind.placedBy?
t.get("controls.driven")!==0:t.seat>=0?t.seat===this.battle.seat:t.team<0||t.team===this.battle.team}};function Or(e,t,o,n){let i=L("card",n,m("kbd","",e<9?String(e+1):""),t,E(o));return i.dataset.kind=o,i}var Cr=class{constructor(t,o){this.battle=t;this.view=o;this.element.hidden=!0}battle;view;element=m("div","garage panel");#t=[];#e=m("div","");#o;#n=!1;get shown(){
return!this.element.hidden}toggle(){this.#n=!this.#n}choose(t){!this.#t[t]||this.#t[t].hidden||(this.battle.controls.command("choose",{vehicle:t}),this.#n=!1)}get chosen(){
let[t]=this.view.having("spawner.chosen");return t?.kind.traits.spawner?.units[t.get("spawner.chosen")-1]}update(t){let{catalog:o}=this.battle,n=this.view.having(
"spawner.chosen")[0]?.kind.traits.spawner?.units??[];if(this.element.hidden=n.length<2||!(this.#n||t),!this.shown)return;this.#t.length===0&&(this.#t=n.map((s,a)=>Or(
a,Wo(s,o),s,()=>this.choose(a))),this.element.append(m("span","caption","Your next vehicle"),m("div","cards",...this.#t),this.#e));let i=this.view.having("spawn\
er.locked")[0]?.get("spawner.locked")??0;for(let[s,a]of this.#t.entries())a.hidden=!!(i>>s&1);let r=n.indexOf(this.chosen??"");if(r!==this.#o){this.#o=r;for(let[
s,a]of this.#t.entries())a.ariaPressed=String(s===r);this.#e.replaceChildren(this.chosen?Tr(this.chosen,n,o):"")}}};var Er=class{constructor(t,o){this.battle=t;this.builder=o}battle;builder;element=m("div","shop panel");#t=m("b","");#e=m("span","");#o=[];update(t){let{purse:o,
offers:n,offer:i,full:r}=this.builder;if(this.element.hidden=!t||n.length===0,!o||this.element.hidden)return;this.#o.length===0&&this.#n();let[s,a]=[o.get("buil\
der.funds"),o.get("builder.standing")],c=o.kind.traits.builder?.limit??0;S(this.#t,String(s)),S(this.#e,`${a} of ${c} built`);for(let[l,d]of this.#o.entries())d.
ariaPressed!==String(l===i)&&(d.ariaPressed=String(l===i)),d.classList.toggle("dear",s<(n[l]?.cost??0)||r)}#n(){this.#o=this.builder.offers.map(({kind:o,cost:n},i)=>{
let r=Or(i,Wo(o,this.battle.catalog),o,()=>this.builder.toggle(i));return r.append(m("b","cost",String(n))),r});let t=m("div","purse",m("span","caption","Funds"),
this.#t,this.#e);this.element.append(t,m("div","cards",...this.#o))}};var Ar=class{constructor(t){this.orders=t}orders;element=m("div","squad");#t=[];update(){let{own:t,selected:o}=this.orders,n=t.some(({entity:i})=>!i.get("contro\
ls.driven"))?t:[];(n.length!==this.#t.length||n.some((i,r)=>i!==this.#t[r]?.piece))&&this.#e(n);for(let{piece:i,row:r,task:s,bar:a}of this.#t){let[c,l]=[Fn(i.entity),
i.entity.get("controls.driven")];S(s,c!=="free"?c??"":l?"you":"on its own"),et(a,qt(i.entity)),r.classList.toggle("selected",o.includes(i))}}#e(t){this.#t=t.map(
o=>{let[n,i]=[m("span",""),m("div","bar")],r=L("panel",()=>this.orders.select(o.entity),E(o.entity.kind.name),n,i);return{piece:o,row:r,task:n,bar:i}}),this.element.
replaceChildren(...this.#t.map(({row:o})=>o))}};var wd=({units:e})=>e.own?.guns[0]?.mount.weapon.charge,qr=e=>(t,{kinds:o})=>o.some(({traits:n})=>n.controls&&n[e]),[na,xd,kd,Cu]=[qr("walker"),qr("weapons"),qr(
"arsenal"),qr("orders")],zr=({orders:e})=>e.own.length>1,io=({builder:e})=>e.offer!==void 0,Eu=[["W A S D","drive",(...e)=>!na(...e)],["W A S D","walk",na],["Q \
E","slide sideways",({units:e})=>e.own?.traits.hover?.strafe],["Space","brake",(...e)=>!na(...e)],["Click","fire",(e,t)=>(xd(e,t)||kd(e,t))&&!wd(e)&&!io(e)],["D\
igits, wheel","choose a weapon",kd],["Hold click","charge, release to fire",e=>wd(e)&&!io(e)],["F","second weapon",({units:e})=>e.own?.guns.some(({mount:t})=>t.
trigger==="alt_fire")],["R","reload",xd],["Right click","order: move or attack",(e,t)=>Cu(e,t)&&!io(e)],["X","order: stop",zr],["Z","order: as you were",zr],["S\
hift drag","select units",zr],["C","drive another unit",zr],["Digits","build",e=>e.builder.offers.length>0&&!io(e)],["Click","place",io],["Wheel","turn it",io],
["Esc","put it back",io],["V","change vehicle",(e,{kinds:t})=>t.some(({traits:o})=>(o.spawner?.units.length??0)>1)],["G","beacon",(e,{kinds:t})=>t.some(({traits:o})=>o.
beacon)]];function Md(e,t){let{abilities:o}=t;return[...Eu.filter(([i,,r])=>!o.has(`Key${i}`)&&(!r||r(t,e))).map(([i,r])=>[i,r]),...o.tips]}var Pd=()=>({name:m("span","caption"),value:m("b",""),bar:m("div","bar")}),Rr=class{constructor(t,o){this.view=t;this.sounds=o;t.on("event",({name:n,values:{slot:i=0}})=>{
let r={empty:"#f2604a",cooling:"#ffffff"}[n];r&&this.#e[i]?.bar.animate({boxShadow:[`0 0 0 0.25rem ${r}`,"none"]},300)})}view;sounds;element=m("div","vitals pan\
el");#t=Pd();#e=[];#o;update(t){if(this.element.hidden=!t||!t.traits.health&&t.guns.length===0,!!t){t!==this.#o&&this.#n(t),S(this.#t.value,String(t.entity.get(
"health.points"))),et(this.#t.bar,t.health),this.#t.bar.dataset.state=t.health<.35?"low":"sound";for(let{mount:o,name:n,value:i,bar:r}of this.#e){let{ammo:s,state:a,
progress:c}=er(this.view,t.entity,o),{magazine:l,burst:d}=o.weapon,f=a==="reloading"||a==="charging";r.dataset.state==="reloading"&&a!=="reloading"&&this.sounds.
reloaded(),r.dataset.state=a,S(n,f?a:`${E(o.name)}${o.trigger==="alt_fire"?" (F)":""}`),S(i,`${Math.ceil(s/d)} / ${Math.ceil(l/d)}`),et(r,f?c:s/l)}}}#n(t){this.#o=
t,this.#e=t.guns.map(({mount:o})=>({...Pd(),mount:o})),S(this.#t.name,E(t.entity.kind.name));for(let{mount:o,value:n,bar:i}of this.#e)n.className="ammo",i.style.
setProperty("--rounds",String(Math.ceil(o.weapon.magazine/o.weapon.burst)));this.element.replaceChildren(...[this.#t,...this.#e].flatMap(({name:o,value:n,bar:i})=>[
o,n,i]))}};var Br=class{constructor({battle:t,view:o,panels:n},i,r){this.stage=i;this.garage=new Cr(t,o),this.help=new qe(()=>Md(t,i)),this.arsenal=new jo(t,o),this.#t=new _o(
t,o),this.#e=new Sr(t,o,i.abilities),this.#o=new Rr(o,r),this.#n=new Ar(i.orders),this.#i=new Er(t,i.builder);let s=[this.#t.element,this.#e.element,this.#n.element,
this.#r],a=m("div","corner",...s,this.#o.element);Nt(t)&&n.append(this.help.element,a,this.arsenal.element,this.#i.element,this.garage.element)}stage;garage;help;arsenal;#t;#e;#o;#n;#i;#r=m(
"p","next panel");update(){let{own:t}=this.stage.units;this.garage.update(!t),this.help.update(),this.#o.update(t),this.arsenal.update(t?.entity),this.#t.update(
t?.entity),this.#e.update(),this.#n.update(),this.#i.update(!this.garage.shown);let{chosen:o}=this.garage;this.#r.hidden=!t||!o||[t,...this.stage.orders.own].some(
({entity:n})=>n.kind.name===o),S(this.#r,`Next: ${E(o??"")}`)}};var ia={drawBackdrop:Gl,portraitOf:Wo,factsOf:Tr,measuresOf:Pr,blurbs:{deathmatch:"The first team to the kill limit wins.",assault:"Lead a squad past the turret\
s to the enemy bunker.",defence:"Build turrets together, and outlast every wave.",duel:"One against one, with only what you own.",skirmish:"Two balanced teams, \
with only what you own.",frontier:"One battle with no end. It keeps your place."},open(e){let t=new ar(e.sound),o=new Mr(e,t),n=new Br(e,o,t);return{bindings:Ul(
e,o,n),frame(i){o.update(i),o.draw(i),n.update()}}}};var Au=new Map([["tanks",ia],["goblins",ml],["cards",Nc]]),ne=(e="")=>Au.get(e)??ia;var Td=860,qu=170,zu=matchMedia("(prefers-reduced-motion: reduce)"),Lr=class{constructor(t){this.canvas=t;this.fit()}canvas;x=0;y=0;scale=1;pixelBudget=3840*2160;zoom=1;subject;#t=0;#e={
x:0,y:0};fit(){let[t,o]=[Math.max(1,innerWidth),Math.max(1,innerHeight)],n=Math.min(devicePixelRatio,Math.max(1,Math.sqrt(this.pixelBudget/(t*o)))),[i,r]=[Math.
ceil(t*n),Math.ceil(o*n)];(i!==this.canvas.width||r!==this.canvas.height)&&Object.assign(this.canvas,{width:i,height:r}),this.scale=Math.max(.5,Math.round(Math.
sqrt(i*r)/Td*this.zoom*32)/32)}get bounds(){let[t,o]=[this.canvas.width/this.scale/2,this.canvas.height/this.scale/2];return{left:this.x-t,right:this.x+t,top:this.
y-o,bottom:this.y+o}}get origin(){return{x:Math.round(this.canvas.width/2-(this.x+this.#e.x)*this.scale),y:Math.round(this.canvas.height/2-(this.y+this.#e.y)*this.
scale)}}lead(t,o,n,i,r){let{left:s,top:a}=this.bounds,c=(l,d,f)=>{let h=Math.min(f/2,this[l]-d-qu);return T(this.subject?.[l]??t[l]+(o[l]-this[l])*n,h,f-h)};this.#o(
{x:c("x",s,i.width),y:c("y",a,i.height)},r)}#o(t,o){let n=z(this,t)>Td?1:St(7,o);this.x=Z(this.x,t.x,n),this.y=Z(this.y,t.y,n),this.#t*=1-St(9,o),this.#e={x:H(-1,
1)*this.#t,y:H(-1,1)*this.#t}}shake(t){zu.matches||(this.#t=T(t,this.#t,6))}shows(t,o=0){let{left:n,right:i,top:r,bottom:s}=this.bounds;return t.x>n-o&&t.x<i+o&&
t.y>r-o&&t.y<s+o}toMap(t){let{left:o,right:n,top:i,bottom:r}=this.bounds;return{x:Z(o,n,t.x/innerWidth),y:Z(i,r,t.y/innerHeight)}}frame(t){let{x:o,y:n}=this.origin;
t.setTransform(this.scale,0,0,this.scale,o,n)}};var tt=new Lr(b("field")),Sd;function $n(e=Sd){if(Sd=e,b("title").hidden&&b("hub").hidden)return;let t=ne(e?.name??cc());tt.zoom=t.zoom??1,t.drawBackdrop(tt,e?.
kinds??{})}addEventListener("resize",()=>$n());var Ru=100,Go=class{constructor(t,o,n){this.client=t;this.list=o;this.signal=n;n.addEventListener("abort",()=>o.replaceChildren())}client;list;signal;hear({channel:t,
from:o,text:n}){let i=o.id===this.client.welcome?.player.id,r=t==="team"?m("span","caption","Team "):"";this.#t(m("li",`${t}${i?" own":""}`,r,Ct(o)," ",m("bdi",
"",n)))}async say(t,o){let n=o.value.trim();o.value="";try{if([...n].length>uo.chat)throw new Error(`a line may have at most ${uo.chat} characters`);n&&await this.
client.request("say",{channel:t,text:n})}catch(i){o.value||=n,this.#t(m("li","refusal",Gt(i)))}}#t(t){if(this.signal.aborted)return;let{list:o}=this,n=o.scrollHeight-
o.scrollTop-o.clientHeight<30;o.append(t),o.childElementCount>Ru&&o.firstElementChild?.remove(),n&&(o.scrollTop=o.scrollHeight)}};var Ot=(e,t="")=>m("header","heading",m("h3","",e),m("p","faint",t));function Fr(e,t,o=""){return Object.assign(t,{disabled:e,title:e?o:""})}function ro(e){let t=m(
"div","stack"),o=async()=>{t.replaceChildren(m("p","faint loading","Loading\u2026"));try{t.replaceChildren(...await e())}catch(n){t.replaceChildren(m("p","refus\
al",Gt(n)),L("small",o,"Try again"))}};return o(),t}var In=class{constructor(t){this.titles=t;let o=m("thead","",this.#e("th","",t.map(n=>n.replace(/^#/,""))));
this.element=m("div","panel list",m("table","",o,this.#t))}titles;element;#t=m("tbody","");add(t,o=""){this.#t.append(this.#e("td",o,t))}#e(t,o,n){let i=r=>this.
titles[r]?.startsWith("#")?"number":"";return m("tr",o,...n.map((r,s)=>m(t,i(s),r)))}};function $r(e,t,o){return ro(async()=>{let n=new In(e),i,r=async()=>{let a;
do({rows:a,next:i}=await o(i));while(a.length===0&&i);for(let c of a)n.add(c);return s.hidden=!i,a.length},s=rt("small",r,"Show older");return await r()>0?[n.element,
s]:[m("p","faint",t)]})}var ra={name:"account",title:"Account",open:e=>[ro(async()=>{let t=await rn(location.href);return[e.live("stack",()=>[...Bu(e,t),Lu(e),Fu(e)])]})]},Ir=(e,t,...o)=>m(
"section","panel box",Ot(e,t),...o);function Bu({client:e,profile:t},o){let n=s=>t.methods?.includes(s),i=o.filter(({name:s,start:a})=>a&&!n(s)).map(s=>rt("seco\
ndary provider",()=>ui(s,"link"),`Continue with ${s.title}`));if(!n("password")&&o.some(({name:s})=>s==="password")){let s=async({name:a="",password:c=""})=>{await e.
request("link",{method:"password",name:a,password:c}),Bt("You can now sign in with this name and password.")};i.unshift(Ut({id:"link",label:"Register"},s,go(t.name),
ln("Password")))}let r=[];if(i.length>0&&t.guest?r.push(Ir("Keep your account","A guest lives in this browser alone. Register to play anywhere, with all that yo\
u own.",...i)):i.length>0&&r.push(Ir("Add a way to sign in","",...i)),n("password")){let s=async({old:c="",password:l=""})=>{await e.request("change_password",{
old:c,new:l}),Bt("Your password is changed.")},a=[ri("Present password","old"),ln("New password")];r.push(Ir("Password","Changing it signs out your other device\
s.",Ut({id:"change-password",label:"Change"},s,...a)))}return r}function Lu({client:e,profile:t}){let o=async({name:i=""})=>Bt(`You are now ${(await e.request("\
rename",{name:i})).name}.`),n=t.methods?.includes("password")?"It is also the name that you sign in with.":"What other players see.";return Ir("Name",n,Ut({id:"\
rename",label:"Rename"},o,go(t.name)))}function Fu({client:e,profile:t,host:o}){let{session:n}=o,i=()=>t.guest?Os(t.name,()=>n.signOut()):n.signOut(),r=async()=>{
await e.request("sign_out_everywhere"),Bt("Your other devices are signed out.")},s=Object.assign(L("secondary",i,"Sign out"),{id:"sign-out"}),a=t.guest?Object.assign(
L("secondary",()=>n.switchPlayer(),"Switch player"),{id:"switch-player"}):rt("secondary",r,"Sign out other devices");return m("div","actions",s,a)}var jn=new J("wish"),Nn=new J("awaits-seat");async function Ve(e,t){jn.value=t,t.way==="queue"?await e.request("queue",{game:t.game,mode:t.mode}):t.way==="attem\
pt"?await e.request("attempt",{game:t.game,quest:t.quest}):(Nn.value=!0,Mt("joining"),e.play(t.game,t.mode,t))}var Od={name:"arena",title:"Arena",suits:({quests:e})=>!!e?.length,open:e=>[e.live("stack",()=>$u(e))]},sa=({career:e},t)=>(e.quests?.[t]?.completed??0)>0;function $u(e){
let t=e.economy.quests??[],o=t.filter(({name:i})=>sa(e,i)).length,n=m("div","bar progress");return et(n,o/t.length),[Ot("Arena",`Set battles against bots. You h\
ave completed ${o} of ${t.length}.`),n,m("div","wares",...t.map(i=>Iu(e,i)))]}function Iu(e,t){let o=e.career.quests?.[t.name],n=(t.needs??[]).filter(d=>!sa(e,d)).
map(d=>`\u201C${e.questTitle(d)}\u201D`),i=sa(e,t.name),r=[...t.win?[m("li","","Win the battle")]:[],...(t.goals??[]).map(d=>ju(d,o))],s=!i&&t.item?` and ${e.item(
t.item)?.title??E(t.item)}`:"",a=()=>Ve(e.client,{way:"attempt",game:e.game.name,quest:t.name}),c=i?m("span","tag gain","Completed"):o?m("span","tag",Dt(o.attempts,
"attempt")):"",l=m("article",`panel ware quest${n.length>0?" locked":""}`,m("header","",m("div","",m("b","",t.title),m("p","caption",e.modeTitle(t.mode))),c),m(
"div","stack tight",m("p","faint",t.story),m("ul","",...r)),m("footer","",m("span","",kt(i?t.repeat:t.reward),s),n.length>0?m("span","faint",`After ${n.join(" a\
nd ")}`):rt("small bright",a,i?"Again":"Start")));return l.dataset.quest=t.name,l}function ju({statistic:e,at_least:t,at_most:o},n){let i=[t?`at least ${t}`:"",
o===void 0?"":`at most ${o}`],r=n?.last?.[e],s=r!==void 0&&r>=(t??0)&&r<=(o??r),a=r===void 0?"":m("span",s?"gain":"loss",` \xB7 last time ${r}`);return m("li","",
`${E(e)}: ${i.filter(Boolean).join(", ")}`,a)}var _n=(e,t,o)=>m("div","",m("span","caption",e),m("b","",t),m("span","faint",o)),Hn=e=>m("span",e<0?"loss":"gain",Qa(e));function Cd(e){let{amount:t,earnings:o=[],
balance:n,quest:i,item:r}=e,s=o.map(c=>`${E(c.for)} ${c.amount}`).join(" \xB7 "),a=[_n("Earned",kt(t),s),_n("Balance",kt(n),"")];return e.rated&&a.push(_n("New \
rating",String(e.rating),Hn(e.rating_change??0))),i&&a.push(_n("Quest",e.completed?"Completed":"Not completed",E(i))),r&&a.push(_n("Prize",E(r),"")),a}var Ed={name:"bank",title:"Bank",suits:({daily_grant:e,rewards:t,items:o,quests:n})=>!!(e||t?.length||o?.length||n?.length),open:e=>[...e.economy.daily_grant>0?
[Ot("Bank"),Nu(e)]:[],Ot("Ledger","Everything that has changed your balance."),e.live("",()=>[_u(e)])]};function Nu(e){let{client:t,game:o,economy:n,signal:i}=e,
r=Object.assign(rt("primary",()=>t.request("bank",{game:o.name}),"Claim"),{id:"claim"}),s=m("span","faint"),a=()=>{let d=e.career.next_grant-Date.now()/1e3;r.hidden=
d>0,S(s,d>0?`Claimed. The next is due in ${Pe(d)}.`:"Yours to take, once a day.")};a(),t.on("profile",a,i);let c=setInterval(a,1e3);i.addEventListener("abort",()=>clearInterval(
c));let l=m("div","",m("span","caption","Daily grant"),m("b","",kt(n.daily_grant)),s);return m("div","panel figures grant",l,r)}function _u(e){return $r(["When",
"What","#Amount","#Balance"],"Nothing yet.",async t=>{let{lines:o,next:n}=await e.client.request("ledger",{before:t});return{rows:(o??[]).map(r=>[ni(r.time),Hu(
e,r),Hn(r.amount),kt(r.balance)]),next:n}})}function Hu(e,{kind:t,detail:o=""}){if(t==="bank")return"Daily grant";if(t==="battle")return"Battle";if(t!=="buy"&&t!==
"upgrade")return o?`${E(t)}: ${o}`:E(t);let[n,i=""]=o.split("/"),r=n===e.game.name&&e.item(i)?.title||E(i);return`${t==="buy"?"Bought":"Upgraded"}: ${r}`}var Ad=e=>e.toLocaleString("en",{maximumFractionDigits:e<10?1:0});function Wn(e,t,{about:o,next:n,controls:i}){let r=f=>e.skin.measuresOf(f,e.kinds),s=e.items.map(
({levels:f})=>r(f.at(-1)?.kind??"")),a=n?r(n):{},c=Object.entries(r(e.kindOf(t))).flatMap(([f,h])=>{let u=m("div","bar");et(u,h/Math.max(1,h,...s.map(q=>q[f]??0)));
let[p,w]=[Ad(h),Ad(a[f]??h)];return[m("span","caption",f),u,m("span","",p,m("span","gain",p===w?"":` \u2192 ${w}`))]}),l=m("header","",e.portraitOf(t),m("div","",
m("b","",t.title),o)),d=m("article","panel ware",l,m("div","measures",...c),m("footer","",...i));return d.dataset.item=t.name,d}var Vn=e=>e.sumUpDeck?"deck":"loadout",aa=(e,t)=>e.filter(o=>o===t).length;function qd(e,t,{max:o,copies:n},i="loadout"){return aa(e,t)>=n?n===1?`It is in your ${i}`:
`At most ${n} of a kind`:e.length>=o?`Your ${i} is full`:void 0}var ca=(e,t)=>e.filter((o,n)=>n!==t),zd=(e,t)=>[...e.slice(t,t+1),...ca(e,t)];function jr(e,t,o,n){let i={game:e.game.name,item:o.name,key:tn()},r=t==="buy"?"Buy ":"Upgrade ",s=rt(`small bright ${t}`,()=>e.client.request(t,i),r,kt(n)),a=n-
e.profile.balance;return Fr(a>0,s,`You need ${a} more`)}var Rd={name:"headquarters",title:"Headquarters",suits:({items:e})=>!!e?.length,open:e=>[new la(e).element]},la=class{constructor(t){this.visit=t;this.element=t.
live("stack",()=>this.#n())}visit;element;#t;get#e(){return this.#t??this.visit.career.loadout??[]}async#o(t){let{client:o,game:n,economy:i}=this.visit;if(this.#t=
t,this.element.replaceChildren(...this.#n()),!(t.length<i.loadout.min))try{await o.request("equip",{game:n.name,loadout:t})}catch(r){Et(r),this.#t===t&&(this.#t=
void 0),this.element.replaceChildren(...this.#n())}}#n(){let{visit:t}=this;JSON.stringify(this.#t)===JSON.stringify(t.career.loadout)&&(this.#t=void 0);let{min:o,
max:n}=t.economy.loadout,{length:i}=this.#e,r=Vn(t.skin),s=this.#e.flatMap(f=>t.item(f)??[]).map(f=>t.kindOf(f)),a=t.items.filter(f=>t.levelOf(f)>0),c=["You tak\
e these into battle.",t.skin.sumUpDeck?.(s,t.kinds),i>=n&&a.length>i&&"Remove one to make room for another.",this.#t&&"Saving\u2026"],l=i<o?m("span","loss",`Add\
 ${o-i} more. Until then you keep the ${r} that you had.`):c.filter(Boolean).join(" "),d=Array.from({length:n},(f,h)=>this.#i(h));return[Ot(`${E(r)} \xB7 ${i} o\
f ${n}`,l),Object.assign(m("div","cards slots",...d),{id:"loadout"}),Ot("What you own",`An upgrade counts in every battle that takes ${r}s.`),m("div","wares",...a.
map(f=>this.#r(f)))]}#i(t){let o=this.#e,n=this.visit.item(o[t]);if(!n)return m("div","card vacant");let i=L("small remove",()=>this.#o(ca(o,t)),"\xD7");Object.
assign(i,{title:"Remove",ariaLabel:`Remove ${n.title}`});let r=this.visit.skin.sumUpDeck?"":t===0?m("span","tag","First"):L("small lead",()=>this.#o(zd(o,t)),"P\
ut first"),s=m("div","card still",this.visit.portraitOf(n),n.title,r,i);return s.dataset.item=n.name,s}#r(t){let{visit:o}=this,[n,i,r]=[this.#e,o.economy.loadout,
o.levelOf(t)],s=t.levels[r],a=aa(n,t.name),c=i.copies>1?`Add \xB7 ${a} of ${i.copies}`:a?"Equipped":"Equip",l=qd(n,t.name,i,Vn(o.skin)),d=Fr(!!l,L("small equip",
()=>this.#o([...n,t.name]),c),l),f=s?jr(o,"upgrade",t,s.price):m("span","faint",r>1?"Top level":""),h=t.levels.length>1?m("p","caption",`Level ${r} of ${t.levels.
length}`):"",u=m("div","",h,m("p","faint",t.description));return Wn(o,t,{about:u,next:s?.kind,controls:[d,f]})}};var Nr=["kills","deaths","damage"],Bd="record.";function Uo(e){let t=[],o=[];for(let n of e.entities.values()){n.has("score.points")&&(t[n.team]=n.get("score.po\
ints"));let i=[...n.kind.slots.keys()].filter(r=>r.startsWith(Bd));i.length!==0&&(o[n.seat]=Object.fromEntries(i.map(r=>[r.slice(Bd.length),n.get(r)])))}return{
scores:t,seats:o}}var Dn=(e,t)=>1+(e??[]).filter(o=>o>(e?.[t]??0)).length,da=(e,t,o)=>m("tr",t,...o.map(n=>m(e,"",n)));function _r(e,{scores:t,seats:o,titles:n=[]}){
let i=Wu(o),r=(f,h="")=>o?.[f]?.[h]??0,s=e.scene.parameters?.bots!=="off"&&!e.scene.absence?.lapse_days,a=Array.from({length:e.scene.seats},(f,h)=>h).filter(f=>s||
e.roster.has(f)||r(f,"deaths")>0).sort((f,h)=>r(h,i[0])-r(f,i[0])),c=f=>{let h=e.roster.get(f),u=h?.forfeited||r(f,"forfeited")?" (gave up)":h?.away?" (away)":"";
return gt(e,f)+u},l=[...i.map(E),...n.length>0?["Titles"]:[]],d=(f,...h)=>{let u=n.filter(q=>q.seat===f).map(({title:q,description:I})=>Object.assign(m("span","\
tag",q),{title:I??""})),p=i.map(q=>String(r(f,q))),w=f===e.seat?"own":e.roster.has(f)?"":"bot";return da("td",w,[...h,...p,...n.length>0?[m("div","titles",...u)]:
[]])};if(ee(e.scene)){let f=u=>t?.[u]??0,h=a.sort((u,p)=>f(p)-f(u)).map(u=>{let p=Qt(m("b","place",String(Dn(t,u))),xo(e,u));return d(u,m("span","",p,c(u)),m("b",
"",String(f(u))))});return[m("table","everyone",da("th","",["Player","Score",...l]),...h)]}return Je(e).map(f=>{let h=a.filter(w=>e.teamOf(w)===f).map(w=>d(w,c(
w))),u=m("caption","",oe(e,f),m("b","",String(t?.[f]??0))),p=m("table","",u,da("th","",["Player",...l]),...h);return Qt(p,pt(e,f))})}function Wu(e){let t=new Set(
e?.flatMap(n=>Object.keys(n??{})));t.delete("forfeited");let o=n=>Nr.includes(n)?Nr.indexOf(n):Nr.length;return[...t].filter(n=>Nr.includes(n)||e?.some(i=>i?.[n])).
sort((n,i)=>o(n)-o(i))}function Ld(e,{titles:t=[]}){return t.filter(({seat:o})=>o===e.seat).map(({title:o,description:n=""})=>m("div","panel",m("b","",o),n))}function Fd(e,{result:t,reason:o,message:n}){let r=t?Vu(e,t):o==="forfeited"?"Surrendered":"Battle stopped";S(b("verdict"),r),b("verdict").dataset.verdict=r,S(b(
"verdict-detail"),n??(t?Du(e,t):"")),b("honours").replaceChildren(...t?Ld(e,t):[]),b("results").replaceChildren(..._r(e,t??Uo(e.view))),Mt("result")}function Vu(e,{
winner:t,tied:o,scores:n}){if(ut(e))return t<0?"Draw":"Battle over";if(t===e.team)return"Victory";if(t<0&&(o?.includes(e.team)??!0))return"Draw";let i=Dn(n,e.team);
return ee(e.scene)&&i>1?`${oi(i)} place`:"Defeat"}function Du(e,{winner:t,tied:o}){if(o)return`${new Intl.ListFormat("en").format(o.map(i=>oe(e,i)))} tie for fi\
rst`;if(t<0)return"";let n=ee(e.scene)?"wins":`${t<e.scene.teams?"hold":"take"} the field`;return`${oe(e,t)} ${n}`}function ie(e,t,...o){S(b("problem"),e),S(b("\
problem-detail"),t),b("remedies").replaceChildren(...o.map(([n,i],r)=>L(r?"secondary":"primary",()=>i(),n))),Mt("problem")}function $d({code:e,reason:t,refusal:o},n,i){
if(e===se.wrongProtocol)ie("This page is out of date","The server runs another version.",["Reload",()=>location.reload()]);else if(e===se.replaced)ie("Playing e\
lsewhere","Another window or device took over this player.",["Play here",n],["Play as somebody else",i]);else if(e===se.banned){let r=ys(o?.message??t,o?.retry_after);
ie("This account is banned",r,["Try again",n],["Use another account",i])}else if(e===se.kicked)ie("Removed by an operator",t,["Come back",n]);else if(o){let r=o.
code==="unavailable"?"The server is busy":"Not signed in";ie(r,Gt(new lt(o)),["Try again",n])}else{let r=t?`The connection closed: ${t}.`:"The server cannot be \
reached.";ie("Connection lost",r,["Reconnect",n])}}var fa=Te("link");function ma(e){let t=new URLSearchParams(e.split("#")[1]),o=t.get("team");return{code:t.get("join")??e.trim(),team:o?Number(o):void 0}}function Id(){
location.hash.startsWith("#join=")&&(fa.value=ma(location.hash),history.replaceState(null,"",location.pathname+location.search))}Id();addEventListener("hashchan\
ge",Id);function jd(e,t){let o=()=>{let[n,{standing:i}]=[fa.value,e];!n||!i||(fa.value=void 0,i.code?.toLowerCase()!==n.code.toLowerCase()&&e.request("enter",n).
catch(Et))};e.on("standing",o),addEventListener("hashchange",o,{signal:t})}function Wr(e,t){let o=`${location.origin}${location.pathname}${location.search}#join\
=${e}`,n=[Hr("Into the smallest team",o)];t&&t.scene.teams>1&&n.push(Hr("Into your team",`${o}&team=${t.team}`));let i=m("p","","Whoever opens a link takes a se\
at. The battle's code is ",m("b","",e),".");cn("Invite to this battle",i,...n,m("div","actions",L("secondary",Zt,"Done")))}function Hr(e,t){let o=jt({value:t,readOnly:!0,
onfocus:()=>o.select()}),n=rt("secondary",()=>navigator.clipboard.writeText(t).then(()=>n.replaceChildren("Copied")),"Copy");return n.hidden=!isSecureContext,m(
"div","form",m("label","field",m("span","caption",e),o),n)}var ha=[25,50,100,200,400,800],Nd=5,Gu=250,Uu="Drag or WASD: look round \xB7 Click a unit: follow \xB7 Wheel: zoom \xB7 Tab: scores";function ua(e,t,o){return Object.
assign(document.createElement(e),{id:t,ariaLabel:o})}var Vr=class{constructor(t,o,n,i){this.viewer=t;this.director=o;let{leave:r,linkTo:s}=n,a=L("small replay",
()=>this.#T(s?.(t.showing?.battle??"")??""),"Share");a.hidden=!s,this.#n.append(...ha.map(c=>new Option(`${c/100}\xD7`,String(c)))),this.#a=m("div","panel",m("d\
iv","replay",this.#t,this.#o,this.#e,this.#n),m("div","",m("b","live","Live"),this.#i,this.#r,a,m("small","",Uu))),this.#a.id="watch-bar",b("hud").append(this.#a,
this.#s);for(let c of["share","surrender"])b(c).hidden=!0;Object.assign(b("leave"),{hidden:!r,onclick:r??null}),this.#h(i),t.on("showing",c=>this.#M(c)),t.on("r\
oster",()=>this.#w()),t.on("refused",()=>{this.#c=void 0}),t.on("paused",({paused:c,message:l=""})=>this.#x(c&&"Paused",Rt(l))),t.on("ended",c=>this.#P(c,L("pri\
mary",n.replay,"Watch the replay"))),i.addEventListener("abort",()=>{clearTimeout(this.#l),Zt(),this.#a.remove(),this.#s.remove(),delete b("hud").dataset.watching})}viewer;director;#t=Object.
assign(L("",()=>this.#g()),{id:"watch-toggle"});#e=Object.assign(m("span",""),{id:"watch-time"});#o=Object.assign(ua("input","watch-seek","Time"),{type:"range"});#n=ua(
"select","watch-speed","Speed");#i=ua("select","watch-side","Watch as");#r=Object.assign(L("small",()=>this.director.next()),{id:"watch-follow",title:"Follow th\
e next player (N)"});#s=Object.assign(m("div","panel"),{id:"watch-verdict",hidden:!0});#a;#c;#l;#f=!1;#d=!1;#m="";get wantsScoreboard(){return this.#d||this.#s.
classList.contains("final")}update(t){let{showing:o,battle:n}=this.viewer;if(!o||!n)return;let i=this.#c??(t||o.tick),r=(a=0)=>Xt(Math.floor((a-(o.first??0))*n.
scene.tick_ms/1e3));this.#f||(this.#o.valueAsNumber=i),S(this.#e,`${r(i)} / ${r(o.last)}`);let{followed:s}=this.director;S(this.#r,s?`Following ${s}`:"Free came\
ra")}#h(t){let{viewer:o}=this;this.#o.oninput=()=>this.#v(this.#o.valueAsNumber),this.#o.onpointerdown=this.#o.onlostpointercapture=({type:i})=>{this.#f=i==="po\
interdown"},this.#n.onchange=()=>o.cue({speed:Number(this.#n.value)}),this.#i.onchange=()=>o.cue(JSON.parse(this.#i.value));for(let i of["change","pointerup"])this.#a.
addEventListener(i,({target:r})=>{r instanceof HTMLElement&&(i==="change"||r.tagName!=="SELECT")&&r.blur()});addEventListener("keydown",i=>this.#p(i),{signal:t});
let n=()=>{this.#d=!1};for(let i of["keyup","blur"])addEventListener(i,n,{signal:t})}#p(t){let n={Space:()=>t.repeat||this.#g(),ArrowLeft:()=>this.#y(-Nd),ArrowRight:()=>this.#y(
Nd),ArrowUp:()=>t.repeat||this.#b(1),ArrowDown:()=>t.repeat||this.#b(-1),KeyN:()=>this.director.next(),Tab:()=>{this.#d=!0}}[t.code];!n||t.target!==document.body||
t.ctrlKey||t.metaKey||t.altKey||(t.preventDefault(),n())}get#u(){return this.viewer.showing?.live?void 0:this.viewer.showing}#g(){let t=this.#u;t&&this.viewer.cue(
{paused:!t.paused,...t.tick===t.last&&{tick:t.first}})}#b(t){let o=this.#u&&ha[ha.indexOf(this.#u.speed)+t];o&&this.viewer.cue({speed:o})}#y(t){let o=this.viewer.
battle?.scene.tick_ms;!this.#u||!o||(this.#o.valueAsNumber+=Math.round(t*1e3/o),this.#v(this.#o.valueAsNumber))}#v(t){this.#c=t,!this.#l&&(this.viewer.cue({tick:t}),
this.#l=setTimeout(()=>{this.#l=void 0,this.#c!==void 0&&this.#c!==t&&this.#v(this.#c)},Gu))}#M(t){let{live:o,first:n,last:i,tick:r,paused:s,speed:a,seat:c,ending:l}=t;
r===this.#c&&(this.#c=void 0),b("hud").dataset.watching=`${o?"live":"replay"} ${c<0?"team":"seat"}`,Object.assign(this.#o,{min:n??0,max:i??0}),this.#t.ariaLabel=
this.#t.title=this.#t.dataset.does=s?"Play":"Pause",this.#n.value=String(a),this.#w(),l&&r===i?this.#P(l):o||this.#x(!1)}#w(){let{showing:t,battle:o}=this.viewer;
if(!t||!o)return;let n=[...t.teams.map(i=>[_d(o,i),JSON.stringify({team:i})]),...(t.seats??[]).map(i=>[`Seat of ${gt(o,i)}`,JSON.stringify({seat:i})])];n.join()!==
this.#m&&this.#i.replaceChildren(...n.map(([i,r])=>new Option(i,r))),this.#m=n.join(),this.#i.value=JSON.stringify(t.seat<0?{team:t.team}:{seat:t.seat}),this.#i.
disabled=n.length<2}#P({result:t,message:o=""},...n){let{battle:i}=this.viewer,r=i&&t&&t.winner>=0&&`${_d(i,t.winner)} won`;this.#x(r||(t?"Draw":"Battle stopped"),
o&&Rt(o),...n),this.#s.classList.add("final")}#x(t,...o){this.#s.hidden=!t,this.#s.classList.remove("final"),this.#s.replaceChildren(m("b","",t||""),...o)}#T(t){
cn("Share this replay",m("p","","Whoever opens the link and signs in can watch it, as any side."),Hr("Link",t),m("div","actions",L("secondary",Zt,"Done")))}};function _d(e,t){
if(t===gs)return"All-seeing";if(t>=e.scene.teams)return"The attackers";if(ee(e.scene))return gt(e,t);let[o,...n]=[...e.roster.values()].filter(({seat:i})=>e.teamOf(
i)===t);return`Team ${t+1}${o?` (${o.name}${n.length>0?` +${n.length}`:""})`:""}`}var Hd={KeyW:{x:0,y:-1},KeyA:{x:-1,y:0},KeyS:{x:0,y:1},KeyD:{x:1,y:0}},Ku=110,Yu=40,Ju=4,pa=[.5,.7,1,1.4],Qu=150,Dr=class{zoom=1;#t;#e;#o;#n;#i=new Set;#r;#s=0;constructor(t){
let o=(n,i)=>addEventListener(n,i,{signal:t});o("keydown",({code:n,ctrlKey:i,metaKey:r,altKey:s})=>{n in Hd&&!i&&!r&&!s&&this.#i.add(n)}),o("keyup",({code:n})=>this.#i.
delete(n)),o("blur",()=>this.#i.clear()),o("pointerdown",n=>this.#d(n)),o("pointermove",n=>this.#m(n)),o("pointerup",n=>this.#h(n)),o("wheel",({deltaY:n,target:i})=>i===
tt.canvas&&this.#p(-Math.sign(n))),t.addEventListener("abort",()=>{tt.subject=void 0})}get followed(){let t=this.#o??an;return this.#t&&t>=0?gt(this.#t,t):this.#n&&
E(this.#n.kind.name)}attach(t,o){let n=this.#t;(t.team!==n?.team||t.seat!==n.seat)&&(this.#o=tt.subject=void 0),[this.#t,this.#e,this.#n]=[t,o,void 0]}update(){
let t=[...this.#i].flatMap(o=>Hd[o]??[]);if(t.length>0){let o=n=>tt[n]+t.reduce((i,r)=>i+r[n]*Ku,0);this.#f({x:o("x"),y:o("y")})}if(this.#o??=this.#l(),!this.#n||
this.#e?.entities.get(this.#n.id)!==this.#n){let o=this.#a.filter(({seat:n})=>n>=0&&n===this.#o);this.#n=o.find(n=>n.get("controls.driven"))??o.find(n=>n.kind.traits.
controls)??o[0]}this.#n&&(tt.subject=_t(this.#n))}next(){let t=this.#c;this.#o=t.find(o=>o>(this.#o??an))??t[0],this.#n=void 0}get#a(){return this.#e?.having("b\
ody.x").filter(t=>!t.remembered)??[]}get#c(){return this.#a.flatMap(({seat:t})=>t<0?[]:t).sort((t,o)=>t-o)}#l(){let t=this.#t;if(!t)return;let o=({seat:i,team:r})=>Nt(
t)?i===t.seat:i>=0&&(ut(t)||r===t.team),n=this.#a.filter(i=>i.kind.traits.controls&&o(i)).map(({seat:i})=>i);return n.find(i=>t.roster.has(i))??n[0]}#f(t){[this.#o,
this.#n,tt.subject]=[an,void 0,t]}#d({target:t,offsetX:o,offsetY:n,clientX:i,clientY:r}){let[s,a]=[b("minimap"),this.#t?.terrain];t===tt.canvas&&(this.#r={from:{
x:i,y:r},moved:!1}),!(t!==s||!a)&&this.#f({x:o/s.clientWidth*a.width,y:n/s.clientHeight*a.height})}#m({clientX:t,clientY:o}){let n=this.#r;if(!n||!n.moved&&z(n.
from,{x:t,y:o})<Ju)return;let[i,r]=[tt.toMap(n.from),tt.toMap({x:t,y:o})];tt.x+=i.x-r.x,tt.y+=i.y-r.y,this.#f({x:tt.x,y:tt.y}),this.#r={from:{x:t,y:o},moved:!0}}#h({
clientX:t,clientY:o}){let n=this.#r?.moved===!1;if(this.#r=void 0,!n)return;let i=s=>z(_t(s),tt.toMap({x:t,y:o})),[r]=this.#a.sort((s,a)=>i(s)-i(a));r&&i(r)<Yu&&
([this.#o,this.#n]=[r.seat,r])}#p(t){performance.now()-this.#s<Qu||(this.#s=performance.now(),this.zoom=pa[T(pa.indexOf(this.zoom)+t,0,pa.length-1)]??1)}};var Gn=.1,Xu=1;function Gr(e,t,o){Object.assign(window,{foglinePicture:e});let n=performance.now();function i(r){if(t.aborted)return;requestAnimationFrame(i);let s=(r-
n)/1e3;n=r,o(s>Xu?s:T(s,0,Gn),r)}Mt("battle"),requestAnimationFrame(i)}var Yt=new Si,Wd=Te("muted");function ga(e){Yt.muted=Wd.value=e,S(b("mute"),e?"Sound off":"Sound on")}ga(Wd.value??!1);b("mute").onclick=()=>ga(!Yt.muted);addEventListener(
"keydown",e=>{!b("hud").hidden&&e.key.toLowerCase()==="m"&&!e.repeat&&ga(!Yt.muted)});for(let e of["pointerdown","keydown"])addEventListener(e,()=>Yt.unlock());var Zu=12,Ur=class{constructor(t,o,n){this.battle=t;this.view=o;this.sound=n;o.on("tick",()=>{o.cut&&([this.#o,this.#n,this.#i]=[void 0,[],0])});let i=Array.from(
{length:t.scene.unseated_teams??0},(c,l)=>t.scene.teams+l),r=ee(t.scene)?Je(t).slice(0,2):[...Je(t),...i];this.#t=r.map(c=>({team:c,name:m("span","caption",oe(t,
c)),value:m("b",""),bar:m("div","bar")}));let[s="",...a]=this.#t.map(({team:c,name:l,value:d,bar:f})=>Qt(m("div","score",l,d,f),pt(t,c)));b("scores").replaceChildren(
s,b("clock"),...a)}battle;view;sound;#t;#e="";#o;#n=[];#i=0;#r=Number.NEGATIVE_INFINITY;update(){let{view:t}=this,[[o],[n]]=[t.having("match.ends_at"),t.having(
"waves.wave")],[i,r]=[o?.get("match.ends_at"),o?.get("match.score_limit")];S(b("time"),i?Xt(t.secondsUntil(i)):"\u221E"),ee(this.battle.scene)&&this.#s();for(let{
team:c,name:l,value:d,bar:f}of this.#t){let h=t.having("score.points").find(w=>w.team===c)?.get("score.points")??0,u=this.#a(c),p=c>=this.battle.scene.teams;if(f.
parentElement?.toggleAttribute("hidden",p&&!n),n&&p)S(l,"Wave"),S(d,`${n.get("waves.wave")} / ${n.get("waves.total")}`),et(f,n.get("waves.wave")/n.get("waves.to\
tal",1));else if(u!==void 0){let w=ut(this.battle)?oe(this.battle,c):c===this.battle.team?"Our":"Their";S(l,`${w} base`),S(d,`${Math.ceil(u*100)}%`),et(f,u)}else
S(d,String(h)),et(f,r?h/r:0)}let s=this.#a(this.battle.team),a=n?"Hold the base":s!==void 0?"Destroy their base":r?`First to ${r}`:"";a&&a!==this.#e&&Lt(a),this.#e=
a,S(b("goal"),n?this.#l(n):s!==void 0?this.#c():a),this.#f(),this.#d(s??0)}#s(){let{battle:t}=this,{scores:o}=Uo(this.view),n=Je(t).sort((r,s)=>(o?.[s]??0)-(o?.[r]??
0)),i=ut(t)?n:[t.team,...n.filter(r=>r!==t.team)];for(let[r,s]of this.#t.entries())s.team=i[r]??s.team,S(s.name,`${oi(Dn(o,s.team))} \xB7 ${oe(t,s.team)}`),s.name.
parentElement&&Qt(s.name.parentElement,pt(t,s.team))}#a(t){let o=this.view.having("garrison.fallen").find(r=>r.team===t),n=o?.kind.traits.garrison?.base??"";if(!o||
!this.battle.catalog[n]?.health)return;let i=this.view.having("health.points").find(r=>r.team===t&&r.kind.name===n);return o.get("garrison.fallen")?0:i?qt(i):1}#c(){
let t=this.view.having("score.points");return`Points ${Je(this.battle).map(n=>t.find(i=>i.team===n)?.get("score.points")).join(" : ")}`}#l(t){let[o,n,i]=[t.get(
"waves.wave"),t.get("waves.alive"),t.get("waves.next_at")];return o>(this.#o??o)&&(Lt(o===t.get("waves.total")?"The last wave":`Wave ${o}`),this.sound.chime(392,
311,262)),this.#o=o,n||!i?`${n} attacking`:`Next wave in ${Xt(this.view.secondsUntil(i))}`}#f(){let t=pr(this.battle,this.view),o=t.map(({holder:n})=>n);if(!(o.
join()===this.#n.join()&&b("outposts").childElementCount===o.length)){for(let[n,i]of this.#n.entries()){if(ut(this.battle)||i===o[n]||![i,o[n]].includes(this.battle.
team))continue;let r=i!==this.battle.team;Lt(r?"Outpost taken":"Outpost lost"),this.sound.chime(...r?[440,660]:[440,330])}this.#n=o,b("outposts").replaceChildren(
...t.map(({color:n})=>Qt(m("i",""),n)))}}#d(t){t<this.#i&&-this.view.secondsUntil(this.#r)>Zu&&(this.#r=this.view.tick,Lt("Our base is under attack"),this.sound.
chime(622,440,622,440)),this.#i=t}};var tp=5,ep=7e3,Ko=class{constructor(t,o,n){this.battle=t;this.view=o;this.sound=n;this.#t=new Ur(t,o,n),b("feed").replaceChildren(),S(b("fate"),"Get ready"),o.
on("event",i=>this.#n(i))}battle;view;sound;#t;#e="";update(t,o){let{view:n}=this;S(b("ping"),t===void 0?"":`${t} ms`),this.#t.update(),this.#o(o);let i=n.having(
"controls.driven").some(s=>s.get("controls.driven")),r=n.having("spawner.respawn_at")[0]?.get("spawner.respawn_at");b("respawn").toggleAttribute("hidden",i||!r),
S(b("countdown"),`Back in ${Math.max(1,Math.ceil(n.secondsUntil(r??0)))}`)}#o(t){if(b("scoreboard").toggleAttribute("hidden",!t),!t)return;let o=Uo(this.view),n=JSON.
stringify([o,...this.battle.roster]);n!==this.#e&&b("scoreboard").replaceChildren(..._r(this.battle,o)),this.#e=n}#n({name:t,values:{killer:o=-1,victim:n=-1,reason:i=0,
amount:r=0}}){(t==="hurt"||t==="killed")&&ne(this.battle.scene.game).impersonal||(t==="hurt"&&b("wound").animate({opacity:[Math.min(1,.3+r/120),0]},450),t==="ki\
lled"&&n>=0&&this.#i(o,n),!(t!=="place_refused"&&t!=="order_refused")&&(Lt((t==="place_refused"?nd:rd)[i]??"Refused"),this.sound.buzz()))}#i(t,o){let{battle:n}=this,
i=t<0||t===o,r=d=>Qt(m("b","",gt(n,d)),xo(n,d)),{killed:s="destroyed"}=ne(n.scene.game),a=i?[r(o),` was ${s}`]:[r(t),` ${s} `,r(o)],c=m("li",t===n.seat||o===n.seat?
"own":"",...a),l=b("feed");l.append(c),l.childElementCount>tp&&l.firstElementChild?.remove(),setTimeout(()=>c.remove(),ep),o===n.seat?S(b("fate"),E(s)+(i?"":` b\
y ${gt(n,t)}`)):t===n.seat&&(Lt(`${gt(n,o)} ${s}`),this.sound.chime(523,659,784))}};function Vd(e,t,o,n,i){let r=e.playback(t),s=b("panels");s.replaceChildren();let a=new qo({battle:t},tt,b("minimap"),AbortSignal.abort()),c=ne(t.scene.game),l=()=>{
tt.zoom=(c.zoom??1)*o.zoom};l();let d=c.open({battle:t,view:r,camera:tt,sound:Yt,input:a,panels:s}),f=new Ko(t,r,Yt);o.attach(t,r),Gr(r,i,h=>{let u=e.showing?.paused?
1:(e.showing?.speed??100)/100;l(),tt.fit(),Yt.listener=tt,r.advance(),o.update(),d.frame(Math.min(h*u,Math.max(h,Gn))),f.update(void 0,n.wantsScoreboard),n.update(
r.frame.tick)})}var op=4,np=500;function ya(e,t){let o=new AbortController,n=0;t.addEventListener("abort",()=>o.abort());function i(c,l){o.abort();let d=e.leave?[["Back",e.leave]]:
[];ie("Cannot watch",Rt(c),...d,["Try again",()=>s(l)])}function r({refusal:c,reason:l,code:d},f){c||d!==1001&&d!==1006||n===op?i(c?.message??(l||"the server ca\
nnot be reached"),f):setTimeout(()=>s(f),np*2**n++)}async function s(c){if(t.aborted)return;o.abort(),o=new AbortController;let{signal:l}=o;Mt("opening");try{let d=await e.
ticket();l.aborted||a(d,c,l)}catch(d){if(!(d instanceof lt))throw d;l.aborted||i(d.message,c)}}function a(c,l,d){let f=new sn({url:new URL("watch",location.href).
href.replace(/^http/,"ws"),ticket:c,cue:l});Object.assign(window,{viewer:f});let h=new Dr(d),u=new Vr(f,h,{...e,replay:()=>s({})},d),p=new AbortController;d.addEventListener(
"abort",()=>{f.close(),p.abort()}),f.on("battle",w=>{n=0,p.abort(),p=new AbortController,Vd(f,w,h,u,p.signal)}),f.on("refused",w=>Et(new lt(w))),f.on("closed",w=>r(
w,ip(f)??l))}s({})}function ip({showing:e,battle:t}){if(!e)return;let{live:o,team:n,seat:i,speed:r,paused:s}=e;return o?{team:n}:{team:n,seat:i,speed:r,paused:s,
tick:t?.view.frame.tick||e.tick}}var ba=Te("watch"),Dd=(e,t)=>`#${e}=${encodeURIComponent(t)}`,Yr=e=>new URLSearchParams(location.hash.slice(1)).get(e),Jr=(e,t)=>Object.assign(m("a","watch","Wa\
tch"),{href:Dd(e,t)});function Gd(){let e=["replay","friend"].find(Yr);return e?(ba.value={way:e,id:Yr(e)??""},history.replaceState(null,"",location.pathname+location.
search),!0):!1}var Kr=Yr("ticket"),Ud=new EventTarget;Gd();addEventListener("hashchange",()=>{Yr("ticket")!==Kr?location.reload():Gd()&&Ud.dispatchEvent(new Event(
"link"))});function Kd(){return Kr&&ya({ticket:async()=>Kr},new AbortController().signal),!!Kr}function Yd(e,t,o){let n,i=()=>{n?.abort(),n=ba.value=void 0},r=()=>{
let s=ba.value;if(!s||!e.standing)return;if(e.standing.state==="in_battle"){i(),Bt("Leave your battle before you watch another.");return}let a=s.way==="friend"?
{player:s.id}:{battle:s.id},c=async()=>{let{ticket:d,battle:f}=await e.request("watch",a);return a={battle:f},d},l=()=>{i(),t()};n?.abort(),n=new AbortController,
ya({ticket:c,leave:l,linkTo:d=>new URL(Dd("replay",d),location.href).href},n.signal)};e.on("standing",()=>n||r()),e.on("battle",i),Ud.addEventListener("link",r,
{signal:o}),o.addEventListener("abort",()=>n&&i())}var rp=["When","Battle","Against","Outcome","#Length","#Earned","#Rating","#Replay"],sp={win:"gain",loss:"loss",forfeit:"loss"},Jd={name:"history",title:"Histor\
y",open(e){let{wins:t,draws:o,losses:n}=e.career;return[Ot("Match history",`Rated battles: ${t} won, ${o} drawn, ${n} lost.`),$r(rp,"You have finished no battle\
 yet.",async i=>{let{battles:r,next:s}=await e.client.request("history",{game:e.game.name,before:i});return{rows:(r??[]).map(a=>ap(e,a)),next:s}})]}};function ap(e,t){
let{quest:o,opponents:n=[],outcome:i}=t,r=n.flatMap((a,c)=>[c>0?", ":"",Ct(a)]),s=Object.entries(t.statistics??{}).map(([a,c])=>`${E(a)} ${c}`);return[ni(t.time),
o?e.questTitle(o):e.modeTitle(t.mode),r.length>0?m("span","",...r):m("span","faint","Bots"),Object.assign(m("span",sp[i]??"",E(i)),{title:s.join(" \xB7 ")}),Xt(
t.seconds),kt(t.amount),t.rated?m("span","",`${t.rating} `,Hn(t.rating_change??0)):"",Jr("replay",t.battle)]}var Qd={name:"leaderboard",title:"Leaderboard",suits:(e,{modes:t})=>t?.some(({ranked:o})=>o)??!1,open:({client:e,game:t,profile:o})=>[ro(async()=>{let n=await e.
request("leaderboard",{game:t.name,limit:100}),i=n.leaders??[];n.own&&i.every(({id:a})=>a!==o.id)&&i.push(n.own);let r=new In(["#Place","Player","#Rating","#Won",
"#Drawn","#Lost"]);for(let a of i){let c=[a.rating,a.wins,a.draws,a.losses].map(String);r.add([String(a.place),Ct(a),...c],a.id===o.id?"own":"")}let s=n.own?`Yo\
u are number ${n.own.place} of ${Dt(n.count,"rated player")}.`:"Fight a ranked battle against a person to get a place.";return[Ot("Leaderboard",s),i.length>0?r.
element:m("p","faint","Nobody has one yet.")]})]};var cp=e=>Number.parseInt(e,10)*(e.endsWith("m")?60:1);function Xd(e,t,o){let{name:n,type:i,choices:r,min:s=0,max:a=0}=e,c=m("b",""),l=document.createElement(r?
"select":"input");if(l instanceof HTMLSelectElement)l.append(...(r??[]).map(f=>new Option(E(f),f))),l.value=r?.includes(t)?t:e.default;else{let f=i==="time"?cp(
t):Number(t),h=i==="time"&&(f-s)%30===0?30:1;Object.assign(l,{type:"range",min:s,max:a,step:h,value:f})}l.name=n;let d=()=>{o(i==="time"?`${l.value}s`:l.value),
r||S(c,i==="time"?Xt(Number(l.value)):l.value)};return l.oninput=d,d(),m("label","",m("span","caption",e.title),c,l)}function Zd(e,t){let o=new J(`choice:${e.game.name}:${t.name}`),n=m("div","stack"),i=a=>{let c=o.value,l={},d={game:e.game.name,mode:a.name,parameters:l},f=(t.sets.
includes("parameters")?a.parameters??[]:[]).map(w=>{let q=c?.mode===a.name?c.parameters?.[w.name]:void 0;return Xd(w,q??w.default,I=>{l[w.name]=I,o.value=d})}),
h=w=>{d.vehicle=w,o.value=d},p=t.sets.includes("vehicle")&&a.kit!=="only"?lp(e,a,c?.vehicle,h):a.kit?[dp(e)]:[];o.value=d,tf(r,w=>w.mode===a.name),n.replaceChildren(
m("div","parameters",...f),...p,...t.finish(a,d))},r=t.modes.map(a=>{let c=e.skin.blurbs[a.name]??t.blurbOf?.(a)??"",l=L("card",()=>i(a),m("b","",a.title),c);return l.
dataset.mode=a.name,l}),s=t.modes.find(({name:a})=>a===o.value?.mode)??t.modes[0];return s&&i(s),[m("div","cards modes",...r),n]}function tf(e,t){for(let o of e)
o.ariaPressed=String(t(o.dataset))}function lp(e,t,o,n){let i=t.vehicles??[],r=h=>t.kit?e.items.find(({levels:u})=>u[0]?.kind===h):void 0,s=(h,u=r(h))=>u?e.kindOf(
u):h,a=m("div",""),c=h=>{n(h),tf(l,u=>u.kind===h),a.replaceChildren(e.skin.factsOf(s(h),i.map(u=>s(u)),e.kinds))},l=i.map(h=>{let u=L("card",()=>c(h),e.skin.portraitOf(
s(h),e.kinds),E(h));return u.dataset.kind=h,u}),d=t.kit?e.item(e.career.loadout?.[0])?.levels[0]?.kind:o,f=i.find(h=>h===d)??i[0];return f&&c(f),i.length<2?[]:[
m("div","cards vehicles",...l),a]}function dp(e){let t=(e.career.loadout??[]).flatMap(r=>e.item(r)??[]),o=t.map(r=>m("div","card still",e.portraitOf(r),r.title)),
n=L("small",()=>e.host.go("headquarters"),"Change"),i=m("div","stack tight",m("span","caption",`Your ${Vn(e.skin)}`),m("div","cards slots",...o,n));return i.hidden=
t.length===0,i}var ef=new J("way"),nf={name:"play",title:"Play",open(e){let t=m("div","stack"),o=n=>{ef.value=n.name,t.replaceChildren(...Zd(e,n))};return[po(fp(e).filter(({modes:n})=>n.
length>0),ef.value,o),t]}};function fp(e){let{client:t,game:o}=e,n=o.modes??[],i=n.filter(a=>a.absence?.lapse_days),r=n.filter(a=>!i.includes(a)),s=r.filter(a=>!a.
ranked);return[{name:"quick",title:"Quick play",modes:s,sets:["parameters","vehicle"],finish:(a,c)=>[Qr("Play",()=>Ve(t,{way:"play",...c}),"Players who choose t\
he same mode and settings share a battle. ",...of(e,a))]},{name:"ranked",title:"Ranked",modes:r.filter(a=>a.ranked),sets:[],blurbOf:({seats:a,teams:c})=>a===c?Dt(
a,"player"):`${Dt(c,"team")} of ${a/c}`,finish:a=>[Qr("Find a match",()=>Ve(t,{way:"queue",game:o.name,mode:a.name}),`You wait at least ${Pe((a.ranked?.wait_ms??
0)/1e3)} for players of your rating. `,...of(e,a))]},{name:"private",title:"Private battle",modes:s,sets:["parameters"],finish(a,{mode:c,parameters:l}){let d=async()=>{
let{code:h}=await t.request("open",{game:o.name,mode:c,parameters:l});t.battle||await t.next("battle"),Wr(h,t.battle)},f=jt({name:"code",ariaLabel:"A code or a \
link",placeholder:"Or enter a friend's code",required:!0});return[Qr("Open",d,"It starts at once, and you get a link to share. It pays nothing and changes no ra\
ting."),Ut({id:"enter",label:"Enter"},({code:h=""})=>t.request("enter",ma(h)),f)]}},...i.map(a=>({name:`world-${a.name}`,title:a.title,modes:[a],sets:["paramete\
rs","vehicle"],finish:(c,l)=>[Qr("Enter",()=>Ve(t,{way:"play",...l}),`Come and go at will. Your place is kept for at least ${Dt(c.absence?.lapse_days??0,"day")}\
.`)]}))]}function Qr(e,t,...o){return m("div","start",Object.assign(rt("primary",t,e),{id:"play"}),m("p","faint",...o))}function of({economy:e},{name:t}){let o=e.
rewards?.find(({mode:n})=>n===t);return o?["A win pays ",kt(o.win),o.bonuses?.length?" and bonuses.":"."]:[]}var rf={name:"shop",title:"Shop",suits:({items:e})=>e?.some(({price:t})=>t>0)??!1,open:e=>[Ot("Shop","What you buy is yours to equip and upgrade at headquarters\
."),e.live("wares",()=>e.items.filter(({starter:t})=>!t).map(t=>mp(e,t)))]};function mp(e,t){let o=e.economy.quests?.find(r=>r.item===t.name),n=m("p","faint",t.
description);if(e.levelOf(t)>0){let r=L("small",()=>e.host.go("headquarters"),"Equip");return Wn(e,t,{about:n,controls:[m("span","gain","Owned"),r]})}let i=m("s\
pan","faint",o?`Prize of \u201C${o.title}\u201D`:t.price?"":"Not for sale");return Wn(e,t,{about:n,controls:[i,t.price?jr(e,"buy",t,t.price):""]})}var hp=3e3,up={free:"",inviting:"Busy",invited:"Busy",queued:"In a queue"};function af(e,t,o){let n=new va(e,t),i=setInterval(()=>n.refresh(),hp);o.addEventListener(
"abort",()=>clearInterval(i))}var va=class{constructor(t,o){this.client=t;this.game=o;t.on("friends",r=>this.#i(r)),t.on("standing",()=>{this.#r(),this.refresh()});
let n=jt({name:"name",ariaLabel:"A friend's name",placeholder:"Add a friend by name",required:!0}),i=async({name:r=""})=>this.#i(await t.request("befriend",{name:r}));
b("befriend").replaceChildren(Ut({id:"add-friend",label:"Add",look:"small"},i,n)),b("people").replaceChildren()}client;game;#t={count:0,players:[]};#e={friends:[],
asked:[],asking:[]};#o="";#n=!1;async refresh(){if(!(this.#n||b("hub").hidden||document.hidden)){this.#n=!0;try{this.#t=await this.client.request("online"),this.#i(
await this.client.request("friends"))}catch{}this.#n=!1}}#i(t){this.#e=t,this.#r()}#r(){let[t,o,n]=[this.#e.friends??[],this.#e.asked??[],this.#e.asking??[]],i=new Set(
[this.client.welcome?.player.id,...t.map(({id:d})=>d)]),r=(this.#t.players??[]).filter(({id:d})=>!i.has(d)).sort(sf);t.sort(sf);let s=JSON.stringify([t,o,n,r,this.#t.
count,this.client.standing?.state]);if(s===this.#o)return;this.#o=s;let a=new Set([...o,...n].map(({id:d})=>d)),c=(d,f)=>f.length>0?[m("li","caption",d),...f]:[],
l=r.map(d=>this.#a(d,a.has(d.id)?"":this.#c("befriend",d,"Befriend")));b("people").replaceChildren(...c("Friend requests",n.map(d=>Xr(d,"",this.#c("befriend",d,
"Accept"),this.#c("unfriend",d,"Refuse")))),...c("Friends",[...t.map(d=>this.#s(d)),...o.map(d=>Xr(d,"",m("span","faint","Asked"),this.#c("unfriend",d,"Withdraw")))]),
m("li","caption",`Online \xB7 ${this.#t.count||1}`),...l.length>0?l:[m("li","faint",t.length>0?"No strangers here.":"Nobody else is here yet.")])}#s(t){return t.
state!=="in_battle"?this.#a(t,this.#l(t)):Xr(t,t.state,Jr("friend",t.id),this.#l(t))}#a(t,o){let{client:n,game:i}=this,r=()=>n.request("invite",{player:t.id,game:i()?.
name}),a=t.state==="free"&&n.standing?.state==="free"&&i()?.modes?.some(c=>c.ranked)?rt("small bright invite",r,"Invite"):m("span","faint",up[t.state]??E(t.state));
return Xr(t,t.state,a,o)}#c(t,{id:o},n){return rt(`small ${t}`,async()=>this.#i(await this.client.request(t,{player:o})),n)}#l({id:t,name:o}){let n=()=>this.client.
request("unfriend",{player:t}).then(r=>this.#i(r),Et),i=L("small",()=>Ke("Remove this friend?",o,"Remove",n),"\xD7");return Object.assign(i,{title:"Remove",ariaLabel:"\
Remove"})}},sf=(e,t)=>+(e.state==="offline")-+(t.state==="offline")||e.name.localeCompare(t.name)||e.id.localeCompare(t.id);function Xr(e,t,...o){let n=m("li","\
person",Ct(e),...o);return Object.assign(n.dataset,{player:e.id,state:t}),n}var pp={rating:0,wins:0,draws:0,losses:0,items:{},loadout:[],quests:{},next_grant:0},Zr=class{constructor(t,o,n,i,r,s){this.client=t;this.game=o;this.economy=n;
this.host=i;this.signal=r;this.profile=s;this.skin=ne(o.name),this.kinds={...o.kinds,...n.kinds},this.items=n.items??[],t.on("profile",a=>Object.assign(this,{profile:a}),
r)}client;game;economy;host;signal;profile;skin;kinds;items;get career(){return this.profile.careers?.[this.game.name]??pp}live(t,o){let n=m("div",t,...o()),i=JSON.
stringify(this.profile),r=()=>{i!==JSON.stringify(this.profile)&&n.replaceChildren(...o()),i=JSON.stringify(this.profile)};return this.client.on("profile",r,this.
signal),n}item(t){return this.items.find(o=>o.name===t)}levelOf(t){return this.career.items?.[t.name]??0}kindOf(t){return(t.levels[this.levelOf(t)-1]??t.levels[0])?.
kind??t.name}portraitOf(t){return this.skin.portraitOf(this.kindOf(t),this.kinds)}modeTitle(t){return this.game.modes?.find(o=>o.name===t)?.title??E(t)}questTitle(t){
return this.economy.quests?.find(o=>o.name===t)?.title??E(t)}};var gp=[nf,Od,Rd,rf,Ed,Qd,Jd,ra],cf=new J("page"),ts=class{constructor(t,o,n){this.client=t;this.session=o;t.on("profile",()=>this.#r()),t.on("games",()=>!b("hu\
b").hidden&&this.show()),t.on("battle",({scene:s})=>{yi(s.game,this.#o),this.#i()}),n.addEventListener("abort",()=>this.#i()),af(t,()=>this.#n,n);let i=new Go(t,
b("lobby-lines"),n);t.on("chat",s=>s.channel==="lobby"&&i.hear(s));let r=jt({id:"lobby-line",ariaLabel:"Your message",placeholder:"Say something",autocomplete:"\
off"});b("lobby-say").replaceChildren(r,m("button","small","Send")),b("lobby-say").onsubmit=s=>{s.preventDefault(),i.say("lobby",r)},b("player").onclick=()=>this.
go(ra.name)}client;session;#t=new AbortController;#e=0;show(){let t=this.#n;t&&yi(t.name,this.#o),this.#i(),Mt("hub"),$n(t),this.#r(),this.#s(),b("pages").replaceChildren(),
b("lobby-lines").scrollTop=b("lobby-lines").scrollHeight;let o=this.#e,n=async()=>{if(!t)throw new Error("this server lists no game");let i=await this.client.request(
"catalog",{game:t.name});return this.client.profile||await this.client.next("profile"),o===this.#e&&this.#a(t,i),[]};b("page").replaceChildren(ro(n))}go(t){b("p\
ages").querySelector(`[data-tab=${t}]`)?.click()}get#o(){return this.client.welcome?.games??[]}get#n(){return lc(this.#o)}#i(){this.#e++,this.#t.abort()}#r(){let{
profile:t,welcome:o}=this.client,n=t??o?.player;b("player").replaceChildren(n?Ct(n):"",t?.guest?m("span","tag","Guest"):""),b("balance").replaceChildren(t?kt(t.
balance):""),b("rating").parentElement?.toggleAttribute("hidden",!this.#n?.modes?.some(({ranked:i})=>i)),S(b("rating"),String(t?.careers?.[this.#n?.name??""]?.rating??
""))}#s(){let t=n=>{n!==this.#n?.name&&(yi(n,this.#o),this.show(),b("games").querySelector("[aria-pressed=true]")?.focus())},o=this.#o.map(({name:n,title:i})=>{
let r=L("",()=>t(n),i);return r.dataset.game=n,r.ariaPressed=String(n===this.#n?.name),r});b("games").replaceChildren(...o),b("games").hidden=o.length<2}#a(t,o){
let n=r=>{let{client:s}=this;s.profile&&(cf.value=b("page").dataset.page=r.name,this.#t.abort(),this.#t=new AbortController,b("page").replaceChildren(...r.open(
new Zr(s,t,o,this,this.#t.signal,s.profile))),b("page").scrollTop=0)},i=gp.filter(r=>r.suits?.(o,t)??!0);b("pages").replaceChildren(po(i,cf.value,n))}};var yp={declined:"Your invitation was declined.",cancelled:"The invitation was withdrawn.",timeout:"The invitation has lapsed.",offline:"The other player has go\
ne offline.",no_battle:"The battle could not be started. Please try again."},wa=new J("queued-at");function lf(e,t){let o=b("standing"),n=m("b","waited"),i=()=>S(
n,Xt(Math.floor((Date.now()-(wa.value??Date.now()))/1e3))),r=setInterval(i,500);e.on("standing",s=>{let{state:a,cause:c}=s;wa.value=a==="queued"?wa.value??Date.
now():void 0,i(),c&&!o.hidden&&Bt(yp[c]??E(c)),a==="invited"&&Yt.chime(660,880),o.dataset.state=a,o.replaceChildren(...bp(e,s,n)),o.hidden=!o.hasChildNodes()}),
t.addEventListener("abort",()=>{clearInterval(r),o.hidden=!0})}function bp(e,{state:t,other:o,...n},i){let r=e.welcome?.games??[],s=r.find(({name:h})=>h===n.game),
a=s?.modes?.find(({name:h})=>h===n.mode),c=a?.title??E(n.mode??""),l=s&&r.length>1?`${s.title} \xB7 ${c}`:c,d=(...h)=>m("div","",m("span","caption",l),m("p","",
...h)),f=h=>rt("secondary cancel",()=>e.request("cancel"),h);if(t==="queued"){let h=a?.ranked?`Bots fill in after ${Pe(a.ranked.bots_after_ms/1e3)}.`:"";return[
i,d("Looking for players of your rating. ",m("span","faint",h)),f("Cancel")]}if(o&&t==="inviting")return[d("Waiting for ",Ct(o)," to answer\u2026"),f("Withdraw")];
if(o&&t==="invited"){let h=rt("primary accept",()=>e.request("accept",{player:o.id}),"Accept");return[d(Ct(o)," invites you to a battle."),m("div","actions",f("\
Decline"),h)]}return[]}var vp=.026;function df(e,t,o,n,i,r){let s=new Ue(t.view),a=b("panels");a.replaceChildren();let c=ne(t.scene.game);n.zoom=c.zoom??1;let l=c.open({battle:t,view:s,
camera:n,sound:i,input:o,panels:a}),d=new Ko(t,s,i);o.bindings=l.bindings;let f=0;Gr(s,r,(h,u)=>{f=Z(f,Math.min(h,Gn),.02),f>vp&&(n.pixelBudget=n.canvas.width*n.
canvas.height/2,f=0),n.fit(),s.advance(u),l.frame(h);let{left:p,right:w,top:q,bottom:I}=n.bounds;t.controls.look(n.x,n.y,w-p,I-q),o.aim(),d.update(e.ping,o.held.
includes("scoreboard"))})}function ff(e,t,o){let n=Object.assign(m("label","caption",t),{id:"battle-channel",htmlFor:"battle-line"});return{channel:e,label:n,box:jt({id:"battle-line",className:"",
placeholder:o,autocomplete:"off"})}}function mf(e,t){let o=new Go(e,b("battle-lines"),t),n=b("battle-say"),i=ff("battle","All","Tab: to your team"),r=ff("team",
"Team","Tab: to all"),s=i,a=d=>{s=d,n.replaceChildren(s.label,s.box),n.hidden=!1,s.box.focus()},c=()=>{s.box.blur(),n.hidden=!0,n.replaceChildren()};t.addEventListener(
"abort",c),e.on("chat",d=>d.channel!=="lobby"&&o.hear(d),t);let l=d=>{!d.code.endsWith("Enter")||d.repeat||(d.preventDefault(),a(d.shiftKey?r:i))};addEventListener(
"keydown",l,{signal:t}),addEventListener("mousedown",c,{signal:t}),n.onmousedown=d=>d.stopPropagation(),n.onkeydown=d=>{d.stopPropagation(),d.key==="Escape"&&c(),
d.key==="Tab"&&(d.preventDefault(),a(s===r?i:r))},n.onsubmit=d=>{d.preventDefault(),o.say(s.channel,s.box),c()}}function hf(e,t){let o=()=>{let n=e.battle?.roster.get(e.battle.seat)?.at_stake??!1;b("leave").hidden=n,b("surrender").hidden=!n,b("share").hidden=!e.standing?.
code};o(),e.on("roster",o,t),e.on("standing",o,t),t.addEventListener("abort",Zt),b("leave").onclick=()=>Ke("Leave this battle?","It goes on without you.","Leave",
()=>e.leave()),b("share").onclick=()=>Wr(e.standing?.code??"",e.battle),b("surrender").onclick=()=>Ke("Surrender?","It counts as a loss, and you earn nothing.",
"Surrender",()=>e.surrender())}var es=new J("battle"),uf=()=>es.value,os=class{constructor(t,o,n){this.client=t;this.showHub=o;t.on("battle",i=>this.#i(i)),t.on("ended",i=>this.#s(i)),t.on("r\
efused",i=>this.#a(i)),t.on("reward",i=>this.#c(i)),t.on("standing",({other:i,code:r})=>{(i||r)&&(jn.value=void 0)}),n.addEventListener("abort",()=>this.#r()),b(
"change").onclick=o,b("again").onclick=()=>this.#n()}client;showHub;#t;#e;#o;begin(){es.value=void 0,Nn.value?this.#n():this.showHub()}#n(){let t=jn.value;t?.way!==
"play"&&this.showHub(),t&&Ve(this.client,t).catch(Et)}#i(t){let{client:o}=this;t.id!==this.#o&&b("reward").replaceChildren();let n=this.#e?.battle;if(n&&(n.id!==
t.id||n.team!==t.team)&&this.#r(),es.value=this.#o=t.id,Nn.value=void 0,!this.#t){let i=new AbortController;this.#t={input:new qo(o,tt,b("minimap"),i.signal),stop:i},
mf(o,i.signal),hf(o,i.signal)}this.#e?.stop.abort(),this.#e={battle:t,stop:new AbortController},df(o,t,this.#t.input,tt,Yt,this.#e.stop.signal)}#r(){let t=this.#e?.
battle;return this.#e?.stop.abort(),this.#t?.stop.abort(),this.#e=this.#t=void 0,t}#s(t){es.value=void 0;let o=this.#r();if(b("again").hidden=!jn.value,o&&t.reason!==
"left"){Fd(o,t);return}this.showHub(),t.message&&Bt(Rt(t.message))}#a({code:t,message:o}){Nn.value=void 0,!this.#t&&(/^(unknown|bad)_/.test(t)?ie("No such battl\
e",Rt(o),["Choose again",this.showHub]):ie("No seat",Rt(o),["Try again",()=>this.#n()],["Back",this.showHub]))}#c(t){t.battle===this.#o&&b("reward").replaceChildren(
...Cd(t))}};var pf={mouse:6,touch:24},gf=({target:e})=>e instanceof Element?e.closest("button, a"):null;function xa(e){e.preventDefault(),e.stopImmediatePropagation()}function yf(){
let e,t=!1,o=!1,n=a=>{a.button===0&&(t=e!==void 0&&wp(e.press,a),o=e?.onControl??!1,e={press:a,onControl:gf(a)!==null})},i=a=>{a.button===0&&(t||=a.detail>1,t&&
o&&xa(a))},r=a=>{t&&a.detail>0&&gf(a)&&xa(a)},s=a=>{a.key==="Enter"&&a.repeat&&xa(a)};addEventListener("pointerdown",n,{capture:!0}),addEventListener("mousedown",
i,{capture:!0}),addEventListener("click",r,{capture:!0}),addEventListener("keydown",s,{capture:!0})}function wp(e,t){return Math.hypot(t.clientX-e.clientX,t.clientY-
e.clientY)<=(t.pointerType==="touch"?pf.touch:pf.mouse)&&t.timeStamp-e.timeStamp<500}var xp=3e3,kp=3e3,Mp=6e4,ka=e=>e.querySelector("meta[name=build]")?.content,Pa=Te("reloaded"),ns,Ma;function Ta(e){clearTimeout(Ma),ns=e===ka(document)?void 0:e,
e===ka(document)&&(Pa.value=void 0),ns&&bf(ns)}async function bf(e){let t=await Tp();e===ns&&(clearTimeout(Ma),t===e&&Date.now()-Pp()>Mp?(Pa.value=Date.now(),location.
reload()):Ma=setTimeout(()=>bf(e),xp))}function Pp(){let[e]=performance.getEntriesByType("navigation");return Pa.value??(!dn.isDurable&&e?.type==="reload"?performance.
timeOrigin:0)}async function Tp(){try{let e=await fetch(location.href,{cache:"no-store",signal:AbortSignal.timeout(kp)});return ka(new DOMParser().parseFromString(
await e.text(),"text/html"))}catch{return}}var vf=new AbortController;function wf(e,t){vf.abort();let o=new URL("ws",location.href).href.replace(/^http/,"ws"),n=new en({url:o,...e});Object.assign(window,
{fogline:n});let i=new AbortController;vf=i,i.signal.onabort=()=>{n.close(),Ts(),bs(void 0),Ta(void 0),Zt(),Ja(),Object.assign(window,{fogline:void 0,foglinePicture:void 0,
viewer:void 0})};let r=d=>{i.abort(),mi(void 0),is(d)},s=d=>{let f=n.welcome?.player??t;f&&hi(f.id),r(d)},a=new ts(n,{signOut:s,switchPlayer:r},i.signal),c=new os(
n,()=>a.show(),i.signal);lf(n,i.signal),jd(n,i.signal),Yd(n,()=>a.show(),i.signal);let l=()=>ic(n);n.on("tokens",l),n.on("profile",l),n.next("profile").then(async({
id:d,guest:f})=>{f&&!await ec(d)&&!i.signal.aborted&&Bt("This browser saves nothing here. Register under Account to keep what you earn.")}),n.on("announcement",
Za);for(let d of["welcome","reconnected"])n.on(d,({page:f})=>Ta(f));for(let d of["reconnecting","reconnected","paused","ended"])n.on(d,()=>bs(n));return new Promise(
(d,f)=>{n.on("welcome",()=>{b("ways-in").replaceChildren(),e.battle||c.begin(),d(n)}),n.on("closed",h=>{i.abort();let u=di((n.welcome?.player??t)?.id);!n.welcome&&
!t&&h.code!==se.wrongProtocol?f(Sp(h)):h.refusal?.code!=="bad_token"?$d(h,()=>Sa(u?.id),r):u?.guest?is(`${Rt(h.refusal.message)} ${u.name} is still kept in this\
 browser.`):s("You have been signed out. Please sign in again.")})})}var Sp=({refusal:e,reason:t})=>new lt(e??{code:"unavailable",message:t||"the server cannot \
be reached"});async function Sa(e){let t=di(e);if(!t)return void is();mi(t.id);let o=uf();return Mt(o?"returning":"connecting"),wf({token:t.token,refreshToken:t.
refresh_token,battle:o},t)}function xf(e){return mi(void 0),wf(e)}function is(e){pi({notice:e,signIn:xf,resume:Sa}),$n()}async function Op(){vo().length===0&&await yo();
let e=vo(),t=nc()??(e.length===1?e[0]:void 0);return t&&!fi(t)?t.id:void 0}async function Cp(){let e=ac();if(e?.purpose==="sign_in")Mt("connecting"),await e.login.
then(t=>xf({login:t})).catch(t=>{is(),Et(t)});else{let[t,o]=await Promise.all([Op().then(Sa),e?.login]);if(!t||!o)return;await t.request("link",o),Bt("You can n\
ow sign in to this account from anywhere.")}}yf();Kd()||Cp().catch(Et);
