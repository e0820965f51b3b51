function Te(n,t){let e=n.per||1;return n.unit==="px/tick"?e*t/1e3:n.unit==="turn"?e/360:e}var Ze=class{name;traits;placedBy;slots=new Map;constructor(t,e){this.
name=t.name,this.traits=t.traits??{};let o=t.fields?.filter(({name:s,unit:r})=>r==="px"&&/^\w+\.x$/.test(s))??[];this.placedBy=(o.find(({name:s})=>s==="body.x")??
o[0])?.name.slice(0,-2);for(let s of[!1,!0])for(let[r,i]of((s?t.private:t.fields)??[]).entries()){let a=i.smooth||i.unit==="px"||i.unit==="turn";this.slots.set(
i.name,{field:i,index:r,isPrivate:s,continuous:a,steps:Te(i,e)})}}};var Lr=(n,t,e,o)=>Bs(16,[n,t],[e,o]),Br=(n,t,e)=>Bs(17,[n,t],e),$r=(n,t,e,o)=>Bs(18,[],[n,t,e,o]);function Bs(n,t,e){let o=e.map(s=>s<<1^s>>31);return Uint8Array.
from([n,...[...t,...o].flatMap(Ir)])}function Ir(n){return n>>>7?[n&127|128,...Ir(n>>>7)]:[n]}var vc=250,xc=64,Fr=32,Vn=class{constructor(t,e){this.scene=t;this.send=e;this.#c=setInterval(()=>{this.#a+=t.tick_ms,(this.#s||this.#a+t.tick_ms>vc)&&this.#m(),
this.#r&&this.#i&&(this.#i=!this.#d($r(...this.#r)))},t.tick_ms)}scene;send;#t=0;#e=0;#n=0;#o=0;#s=!1;#r;#i=!1;#a=0;#c;hold(...t){let e=this.#l(t);e!==this.#e&&
(this.#e=e,this.#m())}aim(t,e){this.#s||=Math.round(t)!==this.#n||Math.round(e)!==this.#o,this.#n=Math.round(t),this.#o=Math.round(e)}look(t,e,o,s){if(!this.scene.
map.region)return;let r=a=>Math.round(a/Fr)*Fr,i=[r(t),r(e),r(Math.abs(o)),r(Math.abs(s))];this.#i||=i.some((a,c)=>a!==this.#r?.[c]),this.#r=i}command(t,e={},o=[]){
let s=this.scene.schema.commands??[],r=s.findIndex(l=>l.name===t);if(r<0)return!1;let i=s[r]?.fields??[],a=i.map(l=>Math.round((e[l.name]??0)*Te(l,this.scene.tick_ms))),
c=s[r]?.list;return o.length>(c?xc-i.length:0)?!1:(c&&a.push(...o.map(l=>Math.round(l*Te(c,this.scene.tick_ms)))),this.#d(Br(++this.#t,r,a)))}resume(t){this.#e=
this.#l(t.scene.schema.keys?.filter((e,o)=>t.#e&1<<o)??[]),this.#t=0,this.aim(t.#n,t.#o),this.#r=t.#r,this.#i=!0,this.#m()}stop(){clearInterval(this.#c),this.#c=
void 0}#l(t){return this.scene.schema.keys?.reduce((e,o,s)=>t.includes(o)?e|1<<s:e,0)??0}#m(){this.#s=!1,this.#a=0,this.#d(Lr(++this.#t,this.#e,this.#n,this.#o))}#d(t){
return this.#c!==void 0&&this.send(t)}};var Ft=class n{constructor(t,e,o,s,r=[],i=new Uint8Array){this.width=t;this.height=e;this.cell=o;this.heights=s;this.textures=r;this.ground=i;this.columns=Math.
ceil(t/o),this.rows=Math.ceil(e/o)}width;height;cell;heights;textures;ground;columns;rows;static of(t){let e=o=>Uint8Array.from(atob(o??""),s=>s.charCodeAt(0));
return new n(t.width,t.height,t.cell,e(t.heights),t.textures,e(t.ground))}cellHeight(t,e){return this.heights[this.#t(t,e)]??0}textureAt(t,e){return this.textures[this.
ground[this.#t(Math.floor(t/this.cell),Math.floor(e/this.cell))]??0]}nearest({x:t,y:e}){return{x:Math.max(0,Math.min(this.width,t)),y:Math.max(0,Math.min(this.height,
e))}}clears(t,e){let o=Math.ceil(Math.hypot(e.x-t.x,e.y-t.y)/this.cell);for(let s=1;s<o;s++){let r=i=>t[i]+(e[i]-t[i])*s/o;if(r("z")<this.heightAt(r("x"),r("y")))
return!1}return!0}#t(t,e){let o=Math.max(0,Math.min(this.columns-1,t));return Math.max(0,Math.min(this.rows-1,e))*this.columns+o}heightAt(t,e){let o=t/this.cell-
.5,s=e/this.cell-.5,r=Math.floor(o),i=Math.floor(s),a=o-r,c=this.cellHeight(r,i)*(1-a)+this.cellHeight(r+1,i)*a,l=this.cellHeight(r,i+1)*(1-a)+this.cellHeight(r+
1,i+1)*a;return c+(l-c)*(s-i)}};var Ut=class{#t={};on(t,e,o){let s=this.#t[t]??new Set;this.#t[t]=s.add(e);let r=()=>s.delete(e);return o?.aborted&&r(),o?.addEventListener("abort",r),r}next(t){
return new Promise(e=>{let o=this.on(t,(...s)=>{o(),e(s[0])})})}emit(t,...e){for(let o of this.#t[t]??[])o(...e)}};var tn=class extends Error{};function et(n){throw new tn(n)}var Nr=n=>n<=4294967295?n:et("a number is over 32 bits"),_r=n=>n>>>1^-(n&1),$s=n=>!!n.recent&&!n.wrap,
Ce=(n,t)=>t<<-(n.wrap??0)>>>-(n.wrap??0)|0,en=(n,t)=>t<<-(n.wrap??0)>>-(n.wrap??0),Se=class{constructor(t){this.bytes=t}bytes;#t=0;get done(){return this.#t===this.
bytes.length}byte(){return this.bytes[this.#t++]??et("the batch ends early")}uvarint(){for(let t=0,e=1;;e*=128){let o=this.byte();if(t=Nr(t+(o&127)*e),o<128)return t}}take(t){
return t>this.bytes.length-this.#t&&et("a section is longer than the batch"),this.#t+=t,this.bytes.subarray(this.#t-t,this.#t)}},Oe=class{constructor(t=new Uint8Array){
this.bytes=t}bytes;#t=0;bit(){return(this.bytes[this.#t>>3]??0)>>7-(this.#t++&7)&1}unsigned(t=0){let e=t;for(;!this.bit();)++e>32&&et("a number is over 32 bits");
let o=1;for(;e-- >0;)o=o*2+this.bit();return Nr(o-2**t)}signed(t=0){return _r(this.unsigned(t))}step(){return-_r(this.unsigned()+1)|0}whole(t,e){let o=this.signed(
t.order);return Ce(t,$s(t)?o+e:o)}};var Gn=class{constructor(t,e,o){this.id=t;this.kind=e;this.view=o}id;kind;view;shared=[];private;upcoming;has(t){let e=this.kind.slots.get(t);return e!==void 0&&
(!e.isPrivate||this.private!==void 0)}get(t,e=0){let o=this.kind.slots.get(t),s=o&&(o.isPrivate?this.private:this.shared)?.[o.index];if(!o||s===void 0)return e;
let r=o.continuous&&!o.isPrivate?this.upcoming?.[o.index]:void 0,i=r===void 0?0:en(o.field,r-s);return(s+i*this.view.fraction)/o.steps}get team(){return this.get(
"object.team",-1)}get seat(){return this.get("object.seat",-1)}get remembered(){return this.get("fog.remembered")!==0}};var Is={skip:1,model:2,kind:3};function Hr(n,t,e,o,s){let r=t.map(a=>a.slopes.some(Boolean)?n.bit()?qr(n,jr(a)):jr(a):a);for(let a=t.length;n.bit();){a-=1+n.unsigned(
Is.skip);let c=r[a]??et("a change is before the first object");r[a]=n.bit()?void 0:qr(n,c)}let i=r.filter(a=>a!==void 0);for(let a=t.at(-1)?.id??0;n.bit();)a=a+
n.signed(o)+1>>>0,i.push(Fs(n,a,i,e,s));return i.sort((a,c)=>a.id-c.id),i.some((a,c)=>a.id===i[c-1]?.id)&&et("an id was created while held"),i}function jr(n){let{
fields:t,values:e,slopes:o}=n;return{...n,values:t.map((s,r)=>Ce(s,(e[r]??0)+(o[r]??0)))}}function qr(n,t){let e=[...t.values],o=[...t.slopes],s=[];for(let[r,i]of t.
fields.entries())if(i.smooth){let a=n.signed();e[r]=Ce(i,(e[r]??0)+a),o[r]=en(i,(o[r]??0)+a)}else s.push([r,i]);for(let r=s.length;n.bit();){r-=1+n.unsigned();let[
i,a]=s[r]??et("a change is before the first field");e[i]=Ce(a,(e[i]??0)+n.step())}return{...t,values:e,slopes:o}}function Fs(n,t,e,o,s){let r=n.bit()?e.at(-1-n.
unsigned(Is.model))??et("a model is not held"):void 0,i=r?.kind??n.unsigned(Is.kind),a=o[i]??et("a kind is not in the schema"),c=[],l=[];for(let[d,m]of a.entries()){
let h=!r||$s(m);c.push(h?n.whole(m,s):Ce(m,(r.values[d]??0)+n.signed(m.near))),l.push(m.smooth?en(m,(r?.slopes[d]??0)+n.signed()):0)}return{id:t,kind:i,fields:a,
values:c,slopes:l}}var nn={objects:[],events:[],marks:new Set},_s={mark:5,regionId:8},Ns=128;function on(n,t,e,o=0){let s=Hr(n,t.objects,e.objects,o,e.tick),r=[...t.events];for(;n.
bit();)r.push(Fs(n,0,r,e.events,e.tick));return{objects:s,events:r.slice(t.events.length),marks:kc(n,t.marks)}}function kc(n,t){let e=new Set(t);for(let o=0;n.bit();)
o=o+n.unsigned(_s.mark)>>>0,e.delete(o)||et("a mark was removed while not held");for(let o=0;n.bit();)o=o+n.unsigned(_s.mark)>>>0,e.has(o)&&et("a mark was creat\
ed while held"),e.add(o);return e}function zr(n){let[t=0,e=0,o=0,s=0]=n;return n.length===4&&t<=o&&e<=s&&Math.max(o,s)<=Ns?{left:t,top:e,right:o,bottom:s}:et("a\
 window is no block of regions")}function Wr(n,t,e,o){let s=new Se(n),r=new Map;for(let i=t.top;i<t.bottom;i++)for(let a=i*Ns+t.left;a<i*Ns+t.right;a++){let c=new Oe(
s.take(s.uvarint()));r.set(a,on(c,e.get(a)??nn,o,_s.regionId))}return s.done?r:et("there are more regions than the window has")}var Gr=1,js=2,Un=128,Dt={team:1,seat:2,overview:3,own:4,window:5,regions:6},Vr={team:nn,seat:nn,own:nn,regions:new Map},he={epoch:0,tick:0,objects:[],privateObjects:[],
marks:new Set,events:[],privateEvents:[],ack:0,window:{left:0,top:0,right:0,bottom:0},overview:[]},Ur=([n=0])=>n===Gr||n===js||n>=Un,sn=class{#t;#e;#n;#o;#s=he;#r=Vr;#i=!1;constructor(t){
this.#t=t.kinds?.map(e=>e.fields??[])??[],this.#e=t.kinds?.map(e=>e.private??[])??[],this.#o=t.events??[],this.#n=this.#o.map(({fields:e})=>e?.map(o=>({...o,smooth:!1}))??
[])}apply(t){let e;try{e=this.#a(new Se(t))}catch(o){if(!(o instanceof tn))throw o;e="malformed"}return e!=="stale"&&(this.#i=typeof e=="object"),typeof e=="obj\
ect"&&(this.#s=e),e}#a(t){let e=t.byte();if(e>=Un){let r=this.#s.tick+1;return this.#i&&e===Un+r%Un?this.#c(t,this.#s.epoch,r):"gap"}let[o,s]=[t.uvarint(),t.uvarint()];
return e!==Gr&&e!==js?"malformed":o<this.#s.epoch?"stale":e===js?this.#c(t,o,s,he,Vr):!this.#i||o>this.#s.epoch||s>this.#s.tick+1?"gap":s<=this.#s.tick?"stale":
this.#c(t,o,s)}#c(t,e,o,s=this.#s,r=this.#r){let i=Mc(t),a=B=>new Oe(i.get(B)),c={objects:this.#t,events:this.#n,tick:o},[l,d]=[a(Dt.seat),i.get(Dt.window)],m=l.
bit()?s.ack+l.step()>>>0:s.ack,h=d?zr(d):s.window;this.#r={team:on(a(Dt.team),r.team,c),seat:on(l,r.seat,{...c,objects:this.#e}),own:on(a(Dt.own),r.own,c),regions:Wr(
i.get(Dt.regions)??new Uint8Array,h,r.regions,c)};let{team:u,seat:y,own:v,regions:C}=this.#r,I=[u,v,...C.values()];return{epoch:e,tick:o,ack:m,window:h,objects:C.
size?Pc(I):u.objects,marks:new Set(I.flatMap(({marks:B})=>[...B])),events:I.flatMap(B=>this.#l(B)),privateObjects:y.objects,privateEvents:this.#l(y),overview:i.
has(Dt.overview)?Tc(a(Dt.overview)):s.overview}}#l({events:t}){return t.flatMap(({kind:e,values:o})=>{let s=this.#o[e];return s?[{kind:e,signal:s,values:o}]:[]})}},
Pc=n=>n.flatMap(({objects:t})=>t).sort((t,e)=>t.id-e.id).filter((t,e,o)=>t.id!==o[e-1]?.id);function Mc(n){let t=new Map;for(;!n.done;){let e=n.byte();t.has(e)&&
Object.values(Dt).includes(e)&&et("a section appears twice"),t.set(e,n.take(n.uvarint()))}return t}function Tc(n){let t=[];for(let e=n.unsigned();e>0;e--)t.push(
[n.unsigned(),n.unsigned()]);return t}var ue=class extends Ut{constructor(e,o){super();this.scene=e;this.kinds=o}scene;kinds;entities=new Map;marks=new Map;frame=he;fraction=0;get tick(){return this.
frame.tick+this.fraction}get crowds(){let{width:e,region:o=0}=this.scene.map,{left:s,top:r,right:i,bottom:a}=this.frame.window,c=o/2,l=Math.ceil(e/c);return this.
frame.overview.flatMap(([d,m],h)=>{let[u,y]=[(h%l+.5)*c,(Math.floor(h/l)+.5)*c],v=u>s*o&&u<i*o&&y>r*o&&y<a*o;return d+m>0&&!v?[{x:u,y,size:c,friends:d,others:m}]:
[]})}secondsUntil(e){return(e-this.tick)*this.scene.tick_ms/1e3}having(e){return[...this.entities.values()].filter(o=>o.has(e))}apply(e){let{entities:o,marks:s}=this,
r=this.frame!==he&&e.tick===this.frame.tick,i=this.#t(e);this.marks=new Map([...e.marks].map(a=>[a,s.get(a)??this.#e(a)])),this.frame=e;for(let a of o.values())
this.entities.get(a.id)!==a&&this.emit("remove",a);for(let a of i)this.emit(o.get(a.id)===a?"update":"create",a);for(let a of s.values())this.marks.has(a.id)||this.
emit("markRemove",a);for(let a of this.marks.values())s.has(a.id)||this.emit("markCreate",a);if(!r)for(let a of[...e.events,...e.privateEvents])this.emit("event",
this.#n(a));this.emit("tick",e)}#t(e){let o=new Map(e.privateObjects.map(i=>[i.id,i.values])),s=new Map,r=[];for(let{id:i,kind:a,values:c}of e.objects){let l=this.
kinds[a];if(!l)continue;let d=this.entities.get(i),m=d?.kind===l?d:new Gn(i,l,this),h=o.get(i);(m!==d||!Dr(m.shared,c)||!Dr(m.private,h))&&r.push(m),m.shared=c,
m.private=h,m.upcoming=void 0,s.set(i,m)}return this.entities=s,r}#e(e){let{width:o,mark_size:s}=this.scene.map,r=Math.ceil(o/s);return{id:e,size:s,x:(e%r+.5)*s,
y:(Math.floor(e/r)+.5)*s}}#n({signal:e,values:o}){let s=e.fields?.map((r,i)=>[r.name,(o[i]??0)/Te(r,this.scene.tick_ms)]);return{name:e.name,values:Object.fromEntries(
s??[])}}};function Dr(n,t){return n===t||n!==void 0&&t!==void 0&&n.every((e,o)=>e===t[o])}var Dn=class{id;seat;team;scene;kinds;catalog;terrain;scenery;view;controls;roster=new Map;constructor({id:t,seat:e,team:o,scene:s},r){this.id=t,this.seat=e,this.
team=o,this.scene=s,this.kinds=(s.schema.kinds??[]).map(i=>new Ze(i,s.tick_ms)),this.catalog=Object.fromEntries(this.kinds.map(({name:i,traits:a})=>[i,a])),this.
terrain=Ft.of(s.map),this.scenery=(s.map.scenery??[]).flatMap(i=>{let a=this.kinds[i.kind];return a?[{...i,kind:a}]:[]}),this.view=new ue(s,this.kinds),this.controls=
new Vn(s,r)}continuesIn({id:t,seat:e,scene:o}){return t===this.id&&e===this.seat&&JSON.stringify(o)===JSON.stringify(this.scene)}teamOf(t){return t%this.scene.teams}};var _t={replaced:4e3,wrongProtocol:4001,tokenRefused:4002,kicked:4004,banned:4005},rn={name:24,chat:280,leastPassword:8,password:128};var Kn=class{constructor(t){this.first=t}first;gateways=[];#t=-1;#e=[];#n=[];reset(){this.#t=-1,this.#n=[]}lose(t){this.#n=[...this.#n.filter(e=>e!==t),t],this.#e=
[]}next(){let t=0;if(this.#e.length===0){let o=new Set([...this.gateways.flatMap(r=>this.#o(r)),this.first]);this.#e=[...[...o].filter(r=>!this.#n.includes(r)),
...this.#n];let s=Math.min(250*2**this.#t,2e3);++this.#t>0&&(t=s*(1+Math.random())/2)}let e=Math.min(1500*2**this.#t,6e3);return{url:this.#e.shift()??this.first,
pauseMs:t,patienceMs:e}}#o(t){return(/^(wss|https):/.test(this.first)?/^https:\/\//:/^https?:\/\//).test(t)?[`${t.replace(/^http/,"ws").replace(/\/$/,"")}/ws`]:
[]}};var Oc=[...Object.values(_t),1002,1007,1008,1009],Cc=["banned","bad_token"],Kr={code:1006,reason:"the server does not answer"},Ec=500,Ac={ping:2,answer:3},Rc={ping:4,
answer:10},Lc=4,Bc=2,$c=1e4,Yn=class extends Ut{constructor(e,o){super();this.options=e;this.expecting=o;if(this.#t=new Kn(e.url),this.#e=e.reconnectMs??12e4,!(this.#e>=
0))throw new RangeError(`reconnectMs must be 0 or more, not ${e.reconnectMs}`);this.#n=e.login,this.#o=e.token,this.#s=e.refreshToken,this.battle=e.battle,this.#a=
e.battle!==void 0&&this.#e>0,this.#u(e.url,$c)}options;expecting;ping;online=!1;battle;#t;#e;#n;#o;#s;#r;#i="";#a;#c=!1;#l;#m;#d=0;#f=0;#h=0;send(e){return!this.
online||this.#r?.readyState!==this.#r?.OPEN?!1:(this.#r?.send(e instanceof Uint8Array?e:JSON.stringify(e)),!0)}adopt({token:e,refresh_token:o}){this.#n=void 0,this.#o=
e,this.#s=o,this.emit("tokens",{token:e,refresh_token:o})}close(){clearTimeout(this.#m),this.#x()}#u(e,o){let{name:s,WebSocket:r=WebSocket}=this.options,i=new r(
e);this.#r=i,this.#i=e,this.#l=setTimeout(()=>this.#b(Kr),o),i.binaryType="arraybuffer",i.onopen=()=>{let c={type:"hello",protocol:1,name:s,login:this.#n,token:this.#o,
refresh_token:this.#s,battle:this.battle};i.send(JSON.stringify(c))},i.onerror=()=>{};let a;i.onclose=({code:c,reason:l})=>this.#b({code:c,reason:l,...a&&{refusal:a}}),
i.onmessage=({data:c})=>{if(this.#f=this.#h=0,typeof c!="string")return this.emit("binary",new Uint8Array(c));let l=JSON.parse(c);l.type==="error"&&(!this.online||
Cc.includes(l.code))?a=l:this.#g(l)}}#g(e){switch(e.type){case"welcome":this.online=!0,this.#t.gateways=e.gateways??[],this.#a=this.#e>0,this.#d=0,this.#y();break;case"\
tokens":this.#o=e.token,this.#s=e.refresh_token;break;case"error":if(!this.online)return;break;case"gateways":this.#t.gateways=e.urls??[];break;case"pong":this.
ping=Yr()-e.id>>>0;break}this.emit("message",e),(e.type==="welcome"||e.type==="tokens")&&this.adopt(e)}#y(){clearTimeout(this.#l),this.#l=setTimeout(()=>{this.#d++,
this.#f++,this.#y()},Ec),this.#d===Bc&&this.#p();let e=this.#a&&this.expecting()?Ac:Rc;this.#f>=e.ping&&this.#h++>=e.answer?this.#b(Kr):(this.#h===1||this.#d%Lc===
0)&&this.send({type:"ping",id:Yr()})}#p(){clearTimeout(this.#m),this.#m=void 0,this.#c=!1,this.#t.reset()}#b(e){let o=this.online;if(this.#x(),!this.#a||this.#c||
Oc.includes(e.code)){this.#v(e);return}this.#m??=setTimeout(()=>this.#k(e),Math.min(this.#e,2**31-1)),o&&this.#t.lose(this.#i),this.#w(),o&&this.emit("lost",e)}#w(){
let{url:e,pauseMs:o,patienceMs:s}=this.#t.next();this.#l=setTimeout(()=>{try{this.#u(e,s)}catch{this.#w()}},o)}#k({code:e}){this.#c=!0,this.online||this.#v({code:e,
reason:`no gateway answered for ${this.#e/1e3} s`})}#v(e){this.close(),this.emit("closed",e)}#x(){clearTimeout(this.#l);let e=this.#r;this.online=!1,this.#r=this.
ping=void 0,e&&(e.onopen=e.onmessage=e.onclose=null,e.close(1e3))}},Yr=()=>performance.now()>>>0;var st=class extends Error{name="RequestError";code;retryAfter;constructor({code:t,message:e,retry_after:o}){super(e),this.code=t,this.retryAfter=o}},Jn=class{constructor(t){
this.send=t}send;#t=new Map;#e=0;#n=!1;make(t,e){return new Promise((o,s)=>{let r=++this.#e,i={type:"request",id:r,op:t,args:e};if(this.#n)throw Jr();if(new TextEncoder().
encode(JSON.stringify(i)).length>4096)throw new st({code:"bad_request",message:"a request may have at most 4096 bytes"});let a={message:i,sent:!1,resolve:o,reject:s};
this.#t.set(r,a),a.sent=this.send(i)})}flush(){for(let t of this.#t.values())t.sent||=this.send(t.message)}answer({id:t,result:e,error:o}){let s=this.#t.get(t);
this.#t.delete(t),o?s?.reject(new st(o)):s?.resolve(e??{})}lose(){let t={code:"unavailable",message:"the connection was lost before the answer came"};for(let[e,
{sent:o}]of this.#t)o&&this.answer({id:e,error:t})}close(){this.#n=!0;for(let{reject:t}of this.#t.values())t(Jr());this.#t.clear()}},Jr=()=>new st({code:"closed",
message:"the client is closed"});function an(){return crypto.getRandomValues(new Uint32Array(4)).join("-")}var Ic=32,cn=class extends Ut{welcome;tokens;profile;standing;battle;pause;#t;#e=new Jn(t=>this.#t.send(t));#n;#o=0;#s=!1;#r=!1;#i;#a;#c=!1;constructor(t){super();
let e=new Yn(t,()=>this.battle!==void 0||this.#i!==void 0);e.on("message",o=>this.#m(o)),e.on("binary",o=>this.#g(o)),e.on("tokens",o=>{this.tokens=o,this.emit(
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
battle===t.id;o||(this.#i=void 0,this.#a=void 0),this.#t.battle=t.id,this.#n=new sn(t.scene.schema),this.#o=0;let s=e?.continuesIn(t)?e:new Dn(t,r=>this.#p(r));
this.battle=s,s!==e&&e?.controls.stop(),this.#u(),e&&o&&(s.roster=e.roster,s.controls.resume(e.controls)),this.pause&&this.#h({paused:!1}),s!==e&&this.emit("bat\
tle",s)}#h(t){this.pause=t.paused?t:void 0,this.emit("paused",t)}#u(){this.#s||(this.#s=!0,this.#a&&this.#p({type:this.#a}),this.#i&&this.#p(this.#i))}#g(t){if(!this.#n||
!Ur(t))return;let e=this.#n.apply(t);typeof e=="object"?(this.#o=0,this.battle?.view.apply(e)):e!=="stale"&&this.#o++%Ic===0&&this.#p({type:"resync"})}#y(){this.
battle?.controls.stop(),this.battle=this.#n=this.pause=this.#t.battle=void 0,this.#a=void 0}#p(t){return this.#s&&this.#t.send(t),this.#s}};function Mt(n,t,e=0){let o=Math.max(0,-n.secondsUntil(t.get("fog.since"))-e),s=t.kind.traits.projectile?.gravity??0,r=i=>t.get(`projectile.${i}`)+t.get(`project\
ile.v${i}`)*o;return{x:r("x"),y:r("y"),z:r("z")-s*o*o/2}}var Fc=.008;function qs(n,t,e,o=3){for(let s=0;s<=o;s+=Fc){let r=Mt(n,t,-s),i=e.heightAt(r.x,r.y);if(r.
z<=i)return{...r,z:i,seconds:s}}}function Hs(n,t,e){let{placedBy:o,traits:s}=t.kind;if(o===void 0)return;if(o==="projectile")return Mt(n,t);let[r,i]=[t.get(`${o}\
.x`),t.get(`${o}.y`)];return{x:r,y:i,z:e.heightAt(r,i)+t.get(`${o}.lift`,s.flight?.altitude??0)}}var ln=class{constructor(t){this.tickMs=t}tickMs;#t=[];#e=0;#n=Number.NEGATIVE_INFINITY;#o=0;arrived(t,e){let o=e-t*this.tickMs,s=Math.abs(o-(this.#t.at(-1)??o))>
400;this.#t=s?[o]:[...this.#t.slice(-63),o];let r=[...this.#t].sort((i,a)=>i-a);this.#e=(r[Math.floor(r.length*.9)]??0)+this.tickMs}tickAt(t){let e=this.#e-this.#n,
o=Math.max(0,t-this.#o)*.1;return this.#n=Math.abs(e)>400?this.#e:this.#n+Math.max(-o,Math.min(o,e)),this.#o=t,(t-this.#n)/this.tickMs}};var _c=64,dn=class extends ue{constructor(e,o=()=>performance.now()){super(e.scene,e.kinds);this.now=o;this.#e=new ln(e.scene.tick_ms),e.on("tick",s=>this.#s(s)),
e.frame!==he&&this.#s(e.frame)}now;#t=[];#e;#n=-1;advance(e=this.now()){let o=this.#e.tickAt(e);for(;this.#t[0]&&this.#o(this.#t[0],o);)this.#r();let s=this.#t[0];
if(s?.tick===this.frame.tick+1){this.fraction=Math.max(this.fraction,o-this.frame.tick);for(let{id:r,kind:i,values:a}of s.objects){let c=this.entities.get(r);c&&
c.kind===this.kinds[i]&&!jc(c,a)&&(c.upcoming=a)}}}#o(e,o){return e.tick<=o||e.epoch!==this.frame.epoch||e.epoch!==this.#n}#s(e){e.epoch!==this.#n&&(this.#e=new ln(
this.scene.tick_ms)),this.#n=e.epoch,this.#e.arrived(e.tick,this.now()),this.#t.push(e)>_c&&this.#r()}#r(){let e=this.#t.shift();this.fraction=0,e&&this.apply(e)}},
Nc=96;function jc({kind:n,shared:t},e){return["x","y"].some(o=>{let s=n.slots.get(`${n.placedBy}.${o}`);return s!==void 0&&Math.abs((e[s.index]??0)-(t[s.index]??
0))>Nc*s.steps})}async function mn(n){return(await Qr(new URL("signin",n))).methods??[]}function zs(n,t,e){let o=new URL(t,n);return o.searchParams.set("return",e),Qr(o)}async function Qr(n){
let t=await fetch(n);if(t.ok)return t.json();let e={code:"unavailable",message:`the server answered with status ${t.status}`};throw new st(await t.json().catch(
()=>e))}function b(n){let t=document.getElementById(n);if(!t)throw new Error(`the page has no #${n}`);return t}function f(n,t,...e){let o=Object.assign(document.createElement(
n),{className:t});return o.append(...e),o}function $(n,t,...e){let o=Object.assign(document.createElement("button"),{className:n,type:"button",onclick:t});return o.
append(...e),o}var ct=({name:n})=>f("bdi","name",n),rt=n=>f("span","coins",n.toLocaleString("en"));function Tt(n,t){return n.style.setProperty("--team",t),n}function k(n,t){
n.textContent!==t&&(n.textContent=t)}function Y(n,t){n.style.setProperty("--fill",t.toFixed(2))}function dt(n){for(let t of document.querySelectorAll("[data-scr\
een]"))t.hidden=t.dataset.screen!==n}var O=n=>n.replaceAll(/[_-]/g," ").replace(/^./u,t=>t.toUpperCase());function Nt(n){let t=Math.max(0,Math.ceil(n));return`${Math.
floor(t/60)}:${String(t%60).padStart(2,"0")}`}var pe=n=>n.replace(/^./u,t=>t.toUpperCase()).replace(/[^.!?…]$/u,"$&."),wt=(n,t)=>`${n.toLocaleString("en")} ${t}${n===1?"":"s"}`,Xr=n=>`${n<0?"\u2212":"+"}${Math.
abs(n).toLocaleString("en")}`,qc=new Intl.PluralRules("en",{type:"ordinal"}),Hc={one:"st",two:"nd",few:"rd"},Qn=n=>`${n}${Hc[qc.select(n)]??"th"}`;function Kt(n){
return n<100?wt(Math.max(1,Math.round(n)),"second"):n<6e3?wt(Math.round(n/60),"minute"):n<48*3600?wt(Math.round(n/3600),"hour"):wt(Math.round(n/86400),"day")}var Xn=n=>new Date(
n*1e3).toLocaleString(void 0,{month:"short",day:"numeric",hour:"numeric",minute:"2-digit"});function Ws(n,t){let e=t?`The ban ends in ${Kt(t)}.`:"The ban has no\
 end.";return n?`Reason: ${pe(n)} ${e}`:e}function vt(n){let t=n instanceof Error?n.message:String(n);return n instanceof st?n.code==="banned"?`This account is \
banned. ${Ws(t,n.retryAfter)}`:pe(t)+(n.retryAfter?` Wait ${Kt(n.retryAfter)}.`:""):pe(t)}var zc={operator:"Paused by an operator",storage:"Paused until the server can save again",recovering:"Recovering the battle\u2026"},Wc=3,Vc=12e3,Zr=6e3;function Vs(n){
let t=n?.pause,e=n?.reconnecting,o=e?"Reconnecting\u2026":t?zc[t.reason??""]??"Paused":"";k(b("banner-title"),o),k(b("banner-detail"),e?"":t?.message??""),b("ba\
nner").toggleAttribute("hidden",o==="")}var ti=n=>Gs(f("li","panel",f("b","","Announcement"),n),Vc),St=n=>Gs(f("li","panel",n),Zr);function ut(n){n instanceof st&&
n.code==="closed"||Gs(f("li","panel refusal",vt(n)),Zr)}function Gs(n,t){let e=b("announcements");e.append(n),e.childElementCount>Wc&&e.firstElementChild?.remove(),
setTimeout(()=>n.remove(),t)}function Yt(n){k(b("toast"),n),b("toast").animate({opacity:[0,1,1,0],offset:[0,.05,.8,1]},2400)}function K(n,t,...e){let s=$(n,async()=>{s.disabled=!0,await t().catch(ut),s.disabled=!1},...e);return s}function jt(n){let t=document.createElement("input");return Object.
assign(t,{className:"entry",...n}),t}function Zn(n,t){return f("label","field",f("span","caption",n),jt(t))}function xt({id:n,label:t,look:e="secondary"},o,...s){
let r=Object.assign(document.createElement("form"),{id:n,className:"form"}),i=Object.assign(document.createElement("button"),{className:e,textContent:t}),a=Object.
assign(f("p","refusal"),{role:"alert"});return r.append(...s,i,a),r.onsubmit=async c=>{c.preventDefault(),i.disabled=!0,k(a,"");try{await o(Object.fromEntries([
...r.querySelectorAll("input")].map(({name:l,value:d})=>[l,d]))),r.reset()}catch(l){k(a,vt(l))}i.disabled=!1},r}function Ee(n,t,e){let o=n.map(s=>{let i=$("",()=>{
for(let a of o)a.ariaPressed=String(a===i);e(s)},s.title);return i.dataset.tab=s.name,i});return(o.find(({dataset:s})=>s.tab===t)??o[0])?.click(),f("div","tabs",
...o)}var Ae=(n="")=>Zn("Name",{name:"name",required:!0,autocomplete:"username",spellcheck:!1,defaultValue:n}),to=(n,t="password")=>Zn(n,{name:t,type:"password",required:!0,
autocomplete:"current-password"}),fn=n=>Zn(n,{name:"password",type:"password",required:!0,autocomplete:"new-password",placeholder:`${rn.leastPassword} character\
s or more`});var W=class{constructor(t,e=sessionStorage){this.key=t;this.storage=e}key;storage;get value(){try{return JSON.parse(this.storage.getItem(this.key)??"null")??void 0}catch{
return}}set value(t){t===void 0?this.storage.removeItem(this.key):this.storage.setItem(this.key,JSON.stringify(t))}};var eo=new W("player",localStorage),no=new W("player"),oo=n=>new W(`open:${n}`,localStorage),so=an(),Re,hn=()=>no.value??eo.value,ro=({id:n})=>(oo(n).value??so)!==
so;function ei({welcome:n,profile:t,tokens:e}){if(!n||!e)return;let{id:o,name:s}=t??n.player;Re=o,no.value=void 0,((eo.value?.id??o)===o?eo:no).value={id:o,name:s,
...e},oo(o).value=so}function Us(){Re&&oo(Re).value===so&&(oo(Re).value=void 0)}function ni(){let n=Re??hn()?.id;for(let t of[no,eo])t.value?.id===n&&(t.value=void 0);
Re=void 0}addEventListener("pagehide",Us);var Ds=new W("visit");async function io({name:n,start:t=""},e){let{url:o,verifier:s}=await zs(location.href,t,location.origin+location.pathname);Ds.value={method:n,
verifier:s,purpose:e},location.assign(o)}function oi(){let{code:n,state:t,error:e}=Object.fromEntries(new URLSearchParams(location.hash.slice(1)));if(n===void 0&&
e===void 0)return;history.replaceState(null,"",location.pathname);let o=Ds.value;if(Ds.value=void 0,!o)return;let{method:s,verifier:r,purpose:i}=o,a=new Error(`\
the provider did not sign you in (${e||"no reason given"})`);return{purpose:i,login:n?Promise.resolve({method:s,code:n,state:t,verifier:r}):Promise.reject(a)}}async function Ks(n){let t=b("ways-in");t.replaceChildren(),dt("title");try{t.replaceChildren(...Gc(n,await mn(location.href))),t.querySelector("input")?.focus()}catch(e){
let o=$("secondary",()=>Ks(n),"Try again");t.replaceChildren(f("p","refusal",`The server cannot be reached. ${vt(e)}`),o)}}function Gc(n,t){let e=s=>t.some(r=>r.
name===s),o=[];e("guest")&&o.push(Dc(n)),e("password")&&o.push(Kc(n));for(let s of t.filter(({start:r})=>r))o.push(K("secondary provider",()=>io(s,"sign_in"),`C\
ontinue with ${s.title}`));return o.length===0&&o.push(f("p","","This server lets players in only through its own launcher.")),n.kept&&o.unshift(Uc(n.kept,n.resume)),
n.notice&&o.unshift(f("p","panel note",n.notice)),o}function Uc(n,t){let[e,o]=ro(n)?["is open in another window","Play here instead"]:["is signed in on this dev\
ice","Continue"];return f("p","panel note",f("span","",ct(n),` ${e}.`),$("small",t,o))}function Dc({signIn:n,kept:t}){let e=jt({id:"name",name:"name",ariaLabel:"\
Your name",placeholder:"Your name",spellcheck:!1});return xt({id:"guest",label:t?"Play as another guest":"Play as a guest",look:"primary"},({name:s})=>n({name:s}),
e)}function Kc({signIn:n}){let t=r=>({name:i,password:a})=>n({login:{method:"password",name:i,password:a,register:r}}),e={"Sign in":xt({id:"sign-in",label:"Sign\
 in"},t(!1),Ae(),to("Password")),"New account":xt({id:"register",label:"Register"},t(!0),Ae(),fn("Password"))},o=f("div",""),s=Object.entries(e).map(([r,i])=>({
name:i.id,title:r,form:i}));return f("section","panel box",Ee(s,"sign-in",({form:r})=>o.replaceChildren(r)),o)}var Ys=new W("game",localStorage),ao=new URLSearchParams(location.search).get("game")??Ys.value,si=()=>ao,ri=n=>n.find(({name:t})=>t===ao)??n[0];function co(n,t){
ao=Ys.value=n;let e=new URL(location.href);t.length>1?e.searchParams.set("game",n):e.searchParams.delete("game"),history.replaceState(null,"",e)}Ys.value=ao;var mo={KeyW:"forward",ArrowUp:"forward",KeyS:"back",ArrowDown:"back",KeyA:"left",ArrowLeft:"left",KeyD:"right",ArrowRight:"right"},lo=class{constructor(t,e,o,s){
this.client=t;this.camera=e;this.minimap=o;let r=(i,a)=>addEventListener(i,a,{signal:s});r("keydown",i=>{this.shift=i.shiftKey,!i.ctrlKey&&!i.metaKey&&!i.altKey&&
this.#r(i.code)&&i.preventDefault()}),r("keyup",i=>{this.shift=i.shiftKey,this.#i(i.code)}),r("mousemove",i=>this.#o(i)),r("mousedown",i=>{i.preventDefault(),this.#o(
i),i.target===e.canvas&&this.#r(`Mouse${i.button}`),i.target===o&&this.#s(i)}),r("mouseup",i=>{this.#o(i),this.#i(`Mouse${i.button}`)}),r("wheel",({deltaY:i})=>i&&
this.bindings?.actionFor(i<0?"WheelUp":"WheelDown")?.()),r("contextmenu",i=>i.preventDefault()),r("blur",()=>{this.shift=!1,this.#i(...this.#n.keys())})}client;camera;minimap;bindings;shift=!1;#t={
x:innerWidth/2,y:innerHeight/3};#e;#n=new Map;get held(){return[...this.#n.values()].flatMap(t=>t??[])}get pointer(){return this.#e??this.camera.toMap(this.#t)}aim(){
let{x:t,y:e}=this.pointer;this.client.battle?.controls.aim(t,e)}#o(t){this.#t={x:t.clientX,y:t.clientY},this.shift=t.shiftKey,this.aim()}#s({offsetX:t,offsetY:e,
button:o}){let{width:s=0,height:r=0}=this.client.battle?.terrain??{};this.#e={x:t/this.minimap.clientWidth*s,y:e/this.minimap.clientHeight*r},this.bindings?.actionFor(
`Minimap${o}`)?.(),this.#e=void 0}#r(t){if(this.#n.has(t))return!0;let e=this.bindings?.actionFor(t),o=e?void 0:this.bindings?.held[t];return!e&&!o?!1:(this.#n.
set(t,o),this.client.battle?.controls.hold(...this.held),e?.(),!0)}#i(...t){for(let e of t)this.#n.delete(e)&&this.bindings?.release?.(e);this.client.battle?.controls.
hold(...this.held)}};var Ot="#4fa8f5",ii=["#f2604a","#f0b43c","#c47cf0","#5fd69b","#f07cb8","#d8dc6a","#f4f1e8","#3fd8e0","#ff8a2a","#8a7bff","#c9976a","#e03fd0","#8fe03a","#9aa7b5",
"#d63a68"],Le=n=>n.seat>=0,pt=n=>n.team<0,qt=({teams:n,seats:t})=>n===t&&n>2,ai=n=>Math.max(0,n.team);function kt(n,t){return t===ai(n)?Ot:ii[(t<n.team?t:t-1)%ii.
length]??"#c9ccd1"}function Jt(n,t){return t>=n.scene.teams?"Attackers":qt(n.scene)?Ct(n,t):t===n.team?"Allies":n.scene.teams===2&&!pt(n)?"Enemies":`Team ${t+1}`}
function ge(n){return Array.from({length:n.scene.teams},(t,e)=>(ai(n)+e)%n.scene.teams)}var ci=new Map,li=(n,t)=>ci.set(n,t),fo=(n,t)=>kt(n,n.teamOf(t)),Ct=(n,t)=>n.
roster.get(t)?.name??ci.get(n.scene.game)?.[t]??`Bot ${t+1}`;function ho(n,t,...e){let o=Object.entries(n).map(([s,r])=>{let i=f("div","bar");return Y(i,r/Math.max(1,...t.map(a=>a[s]??0))),f("div","",f("span","caption",s),
i)});return f("div","facts",...o,f("p","",...e))}var S={x:0,y:0},P=Math.PI*2,J=n=>n/360*P,M=(n,t=0,e=1)=>Math.max(t,Math.min(e,n)),U=(n,t,e)=>n+(t-n)*e,F=(n,t)=>Math.hypot(t.x-n.x,t.y-n.y),Pt=(n,t)=>Math.atan2(
t.y-n.y,t.x-n.x),q=(n,t)=>U(n,t,Math.random()),Xt=(n,t)=>Math.atan2(Math.sin(t-n),Math.cos(t-n)),mt=(n,t)=>1-Math.exp(-n*t);function it(n,t,e){let o=M((e-n)/(t-
n));return o*o*(3-2*o)}function T(n,t,e,o=0){let[s,r]=[Math.cos(t),Math.sin(t)];return{x:n.x+e*s-o*r,y:n.y+e*r+o*s}}function Qt(n,t){let e=Math.imul(n,668265261)^
Math.imul(t+40503,374761393);return e=Math.imul(e^e>>>15,2246822507),e=Math.imul(e^e>>>13,3266489909),(e>>>8)/2**24}function Q(n,t){let e=Qt(n,t)*16777216;return()=>Qt(
e++,t)}function Z(n,t){let e=Math.floor(n),o=Math.floor(t),s=it(0,1,n-e),r=U(Qt(e,o),Qt(e+1,o),s),i=U(Qt(e,o+1),Qt(e+1,o+1),s);return U(r,i,it(0,1,t-o))}var Yc='"Segoe UI", system-ui, "Liberation Sans", sans-serif';function Et(n,t){let e=n.getContext("2d",t);if(!e)throw new Error("this browser has no 2D canvas");
return e}function X(n,t=n,e){return Et(Object.assign(document.createElement("canvas"),{width:n,height:t}),e)}function Zt(n,t,e){let o=(r,i)=>Number.parseInt(r.slice(
i,i+2),16);return`#${[1,3,5].map(r=>Math.round(o(n,r)*(1-e)+o(t,r)*e)).map(r=>r.toString(16).padStart(2,"0")).join("")}`}var p=(n,t)=>Zt(n,t>0?"#fff8e0":"#0a101\
8",Math.abs(t));function w(n,t,e,o,s){n.beginPath(),n.arc(t,e,o,0,P),n.fillStyle=s,n.fill()}function N(n,t,e,o,s,r=1){n.beginPath(),n.arc(t.x,t.y,e,-P/4,(r-.25)*
P),x(n,o,s)}function g(n,t,e,o,s,r,i=0){n.beginPath(),n.roundRect(t-o/2,e-s/2,o,s,i),n.fillStyle=r,n.fill()}function H(n,t,e){n.beginPath();for(let{x:o,y:s}of t)
n.lineTo(o,s);n.closePath(),n.fillStyle=e,n.fill()}var uo=[[1,0],[-.7,.75],[-.3,0]];function nt(n,t,e){let o=e.map(([s,r])=>({x:s*n,y:r*t}));return[...o,...o.map(
({x:s,y:r})=>({x:s,y:-r})).reverse()]}function R(n,t,e,o,s){n.beginPath(),n.moveTo(t.x,t.y),n.lineTo(e.x,e.y),x(n,o,s)}function x(n,t,e){n.strokeStyle=t,n.lineWidth=
e,n.stroke()}function E(n,t,e,o){n.save(),n.translate(t.x,t.y),n.rotate(e),o(),n.restore()}function lt(n,t,e){n.setLineDash(t),e(),n.setLineDash([])}function j(n,t,e){
let o=n.globalAlpha;n.globalAlpha=o*M(t),e(),n.globalAlpha=o}function At(n,t,{x:e,y:o},s,r){n.font=`700 9.5px ${Yc}`,n.textAlign="center",n.lineJoin="round",n.strokeStyle=
"#0b1018c0",n.lineWidth=2.2,n.strokeText(t,e,o,r),n.fillStyle=s,n.fillText(t,e,o,r)}function po(n){let t=J(n.get("body.heading"));return{x:n.get("body.x"),y:n.get("body.y"),heading:t,traits:n.kind.traits}}function go({x:n,y:t,heading:e,kind:o}){
return{x:n,y:t,heading:J(e),traits:o.traits}}function A(n){let t=n?.circles?.map(({x:e=0,y:o=0,radius:s})=>Math.hypot(e,o)+s)??[];return Math.max(4,Math.hypot(n?.
length??0,n?.width??0)/2,...t)*$e(n)}var $e=n=>n?.scale??1,Rt=n=>(n?.height??0)*$e(n),Ht=n=>!!(n?.length&&n.width),ye=n=>n.flight?.altitude??0;function be(n,t){
return t.heightAt(n.x,n.y)+ye(n.traits)+Rt(n.traits.body)}function z(n){let[t,e]=[A(n)*1.6,$e(n)];return{length:(n?.length??0)*e||t,width:(n?.width??0)*e||t}}function un(n){
let t=$e(n);return n?.circles?.length?n.circles.map(({x:e=0,y:o=0,radius:s})=>({x:e*t,y:o*t,radius:s*t})):[{x:0,y:0,radius:A(n)*.8}]}function Be(n,t){let{body:e}=n.
traits,{x:o,y:s}=T({x:0,y:0},-n.heading,t.x-n.x,t.y-n.y);if(!Ht(e))return un(e).some(a=>Math.hypot(o-a.x,s-a.y)<=a.radius);let{length:r,width:i}=z(e);return Math.
abs(o)<=r/2&&Math.abs(s)<=i/2}function di(n,t){let e=A(n.traits.body);if(F(n,t)>e+A(t.traits.body))return!1;for(let o=n.y-e;o<=n.y+e;o+=2)for(let s=n.x-e;s<=n.x+
e;s+=2)if(Be(t,{x:s,y:o})&&Be(n,{x:s,y:o}))return!0;return!1}function gt(n){let t=n.kind.traits.health?.points;return t?M(n.get("health.points",t)/t):1}var zt="#15101a",pn="#08060c60",gn=n=>x(n,zt,.9);function ot(n,t,e,o,s,r){n.beginPath(),n.ellipse(t,e,o,s,0,0,P),n.fillStyle=r,n.fill()}function tt(n,t,e,o,s,r){
ot(n,t,e,o,s,r),gn(n)}function V(n,t,e,o,s,r,i=.8){g(n,t,e,o,s,r,i),gn(n)}function D(n,t,...e){H(n,e.map(([o,s])=>({x:o,y:s})),t),gn(n)}function yn(n,t,e=1){let s=X(
160,160*e);return s.setTransform(160/2/n,0,0,160/2/n,160/2,160*e/2),s.lineJoin="round",t(s),s.canvas}var[Lt,Ie,bn,mi]=["#aab2bd","#4a505c","#96602f","#d9a441"],yo=(n,t,e=bn)=>D(n,e,[t-1,0],[t+2,0],[t+1,5],[t-2,5]),fi=n=>D(n,bn,[-11,-.5],[-2,-1.5],[-2,1.8],[-11,
4]),wn={grenade(n){V(n,0,-4.4,3,2.4,Lt),tt(n,0,0,3.8,4.4,"#6f9040");for(let t of[-1.4,1.4])g(n,0,t,6.6,.6,"#30451c");g(n,0,0,.6,8,"#30451c")},bomb(n){R(n,{x:2,y:-6},
{x:5,y:-9},"#e3cf9c",1.2),V(n,1.5,-5.6,3.6,2.6,Lt),tt(n,0,.5,6.4,6.4,"#3a3d4d"),ot(n,-2.2,-1.8,1.9,1.4,"#a9b0c8")},remote_bomb(n){R(n,{x:2,y:-2},{x:4,y:-9},Lt,.9);
for(let t of[-2.8,0,2.8])V(n,0,t,13,2.8,"#d4482f",1.2);V(n,0,0,4.6,9.4,Ie)},mine(n){for(let t of[-5.5,0,5.5])D(n,Lt,[t-1.3,0],[t*1.25,t?-4:-6],[t+1.3,0]);tt(n,0,
1.2,7.5,4.2,"#3d434c"),tt(n,0,0,5.4,2.8,"#6b7480")}},hi={pistol(n){yo(n,-3),V(n,1,-.6,11,3,Lt),g(n,5,-2.5,1,1,Lt)},rifle(n){fi(n),V(n,8,-.5,9,1.6,Lt,0),D(n,Ie,[
.5,1],[3.5,1],[5,6],[2,6.5]),V(n,1,-.3,11,3.4,Ie)},shotgun(n){fi(n),D(n,mi,[-3,-1.5],[7,-1.5],[12,-3.8],[12,3.4],[7,1.2],[-3,1.2]),V(n,2,1.8,6,2,bn)},rocket_launcher(n){
yo(n,0,Ie),D(n,"#e8552f",[8,-3.4],[13,-1],[8,1.4]),V(n,-1,-1,19,4.8,"#62793f");for(let t of[-10,7.5])V(n,t,-1,2.2,6.2,Ie)},phase_gun(n){yo(n,-5,Ie),V(n,4,-.6,12,
1.6,Lt),tt(n,-3,-.8,5,3.2,"#8a55d6");for(let t of[3.5,6.5])V(n,t,-.6,1.5,7.5-t/2,"#dcb8ff");tt(n,10.4,-.6,1.8,1.8,"#f3e2ff")},louse_launcher(n){yo(n,-5),D(n,mi,
[3,-2],[11,-3.4],[11,2.4],[3,1]),V(n,-2,-1.2,11,7,"#7fc23c",3),ot(n,-2,-1,3.2,1.9,"#efffc4")},anti_louse_gun(n){V(n,-9,-.6,5,1.2,bn),V(n,-11,-.6,1.6,5,bn),V(n,1,
-.6,16,3.2,"#55c4d8"),tt(n,6,3,3.2,3,Lt),D(n,Lt,[9,-1.8],[12.5,-.6],[9,.6])}};function bo(n,t=""){(hi[t]??wn[t]??hi.pistol)?.(n)}var we={cross(n,t){g(n,0,0,9,3.2,
t,.5),g(n,0,0,3.2,9,t,.5)},bullet(n){for(let t of[-3.2,0,3.2])D(n,"#ffe9a8",[t-1.3,4],[t-1.3,-2],[t,-4.6],[t+1.3,-2],[t+1.3,4])},rocket:n=>D(n,"#fff1dc",[0,-5.4],
[2,-2],[2,2],[4,4.8],[-4,4.8],[-2,2],[-2,-2]),haste:(n,t)=>D(n,t,[2,-5.4],[-3.6,1],[-.4,1],[-2,5.4],[3.6,-1.2],[.4,-1.2]),regeneration:(n,t)=>D(n,t,[0,4.8],[-4.8,
-.4],[-4.2,-3.4],[-2,-4.2],[0,-2.2],[2,-4.2],[4.2,-3.4],[4.8,-.4]),quad_damage:(n,t)=>ui(n,"\xD74",t),mystery:(n,t)=>ui(n,"?",t),poison(n,t){V(n,0,3,4.6,3.6,t),
tt(n,0,-1,4.4,3.8,t);for(let e of[-1.7,1.7])w(n,e,-.6,1.15,"#15101a")},gadget(n,t){let e=Array.from({length:16},(o,s)=>{let[r,i]=[s*Math.PI/8,s%2?3.4:5.2];return[
Math.cos(r)*i,Math.sin(r)*i]});D(n,t,...e),w(n,0,0,1.5,"#15101a")}};function ui(n,t,e){Object.assign(n,{font:"900 10px sans-serif",textAlign:"center",strokeStyle:"\
#15101a",lineWidth:1.8,fillStyle:e}),n.strokeText(t,0,3.6,11),n.fillText(t,0,3.6,11)}var pi=["#7dbb4a","#62ad5c","#9bbd48","#6fb878"],gi=P/8;function te(n,t){let{heading:e,walked:o=0,pace:s=S,wincing:r}=t,i=A(t.traits.body)/10,a=Math.round(e/gi)*
gi,c={x:Math.cos(a),y:Math.round(Math.sin(a)*100)/100},l=r?"#ffffff":pi[t.seat%pi.length]??"#7dbb4a",d=r?"#ffd9d0":t.color,[m,h]=[Math.sin(o/7),Math.min(1,Math.
hypot(s.x,s.y))];n.save(),n.lineJoin="round",n.scale(1.1*i**1.6,1.1*i**1.2),ot(n,0,9.5,9.5,3.8,pn);for(let u of[-1,1]){let y=m*u,v={x:u*(1.6+Math.abs(c.y)*1.8)+
y*s.x*4.5,y:9+y*s.y*2.6-Math.max(0,y)*h*1.5};R(n,{x:u*2,y:4},v,p(l,-.45),2.4),tt(n,v.x+c.x*1.2,v.y,3.1,1.9,"#5d3c22")}n.translate(0,-Math.abs(m)*h*1.3),c.y<0&&yi(
n,t,l),D(n,d,[-4.6,-4],[4.6,-4],[6.4,6],[3,4.8],[0,6.6],[-3,4.8],[-6.4,6]),g(n,0,2.2,10.8,1.8,"#3b2616"),c.y>=0&&g(n,c.x*3.4,2.2,2.2,2.2,"#ffd75e"),E(n,{x:c.x*1.2,
y:-8.4},0,()=>Jc(n,c,l,d,i)),c.y>=0&&yi(n,t,l),n.restore()}function yi(n,{heading:t,weapon:e,recoil:o=0},s){E(n,{x:0,y:.5},t,()=>{Math.cos(t)<0&&n.scale(1,-1),n.
translate(10-o,0),n.scale(.85,.85),e!==void 0&&bo(n,e),tt(n,-3.5,2.4,2.2,2.2,s)})}function Jc(n,t,e,o,s){let r=.45+Math.abs(t.y)*.55,i=c=>{let[l,d]=[c*5.5*r-t.x*
2,c*14.5*r/s-t.x*6];D(n,e,[l,-2.8],[d,-4.6],[l,2.6]),t.y>=0&&R(n,{x:l,y:0},{x:l+(d-l)*.6,y:-2.6},"#c9776b",1.1)},a=()=>D(n,p(e,.15),[t.x*5-1.3,0],[t.x*11.5,2.2+
t.y*1.6],[t.x*5+1.3,t.x?3:0]);for(let c of[-1,1])i(c);if(t.y<0&&Math.abs(t.x)>.1&&a(),tt(n,0,0,7,6,e),t.y>=0){for(let c of t.y>0?[-1,1]:[0]){let l=t.x*3.2+c*2.9*
t.y;ot(n,l,-.4,1.9,1.5,"#ffe95c"),w(n,l+t.x*.7,-.2,.85,zt),R(n,{x:l+(c||-t.x)*2,y:-2.4},{x:l-(c||-t.x)*1.8,y:-1.3},zt,.9)}g(n,t.x*2.6,3.7,3.5+t.y*3,1,zt,.5);for(let c of[
-1,1])g(n,t.x*2.6+c*(1+t.y),3.3,1,1.6,"#fffbe8",.4);Math.abs(t.x)>.1?a():tt(n,0,1.4,1.2,1.6,p(e,.15))}Qc(n,t,o,s)}function Qc(n,t,e,o){let s=t.y<0?-.8:-3.2;if(o>
1.05){for(let r of[-1,1])D(n,"#f1e8cf",[r*3,-6],[r*8.4,-11.5],[r*6.4,-4]);n.beginPath(),n.ellipse(0,s,6.8,8.2+s,0,P/2,P),n.fillStyle="#9aa3b0",n.fill(),gn(n)}else{
let r=-t.x*6||2;D(n,e,[-6.2,s],[-3.6+r*.2,-8],[r*1.2,-12],[3.6+r*.2,-8],[6.2,s])}V(n,0,s-.6,13.6,2.2,p(e,-.25),1)}var ee={x:.26,y:.32},ne="#0c142052";function Fe(n,t){let{body:e}=t.traits,o=Rt(e)||8,s=Math.ceil(o/6);n.beginPath();for(let r=1;r<=s;r++){let i=ye(t.traits)+o*r/
s;E(n,{x:t.x+i*ee.x,y:t.y+i*ee.y},t.heading,()=>{if(Ht(e)){let{length:a,width:c}=z(e);n.roundRect(-a/2,-c/2,a,c,2);return}for(let{x:a,y:c,radius:l}of un(e))n.moveTo(
a+l,c),n.arc(a,c,l,0,P)})}n.fillStyle=ne,n.fill()}var ft=128,Xc=4e3,Zc=2,Bt=class{constructor(t,e,o){this.landscape=t;this.terrain=e;this.scenery=o}landscape;terrain;scenery;#t=new Map;#e=[];#n=0;#o=0;stain(t){
this.#e.push({...t,madeAt:this.#o})>Xc&&this.#e.shift();for(let e of this.#t.values())Qs(e,t,t.reach)&&wi(e,t,1)}draw(t,e,o){this.#o+=o,e.scale!==this.#n&&this.#t.
clear(),this.#n=e.scale;let{origin:s}=e,r=bi(e,8).map(c=>this.#t.get(Js(c))??this.#s(c));t.resetTransform();for(let c of r)t.drawImage(c.pen.canvas,s.x+c.x*this.#n,
s.y+c.y*this.#n);e.frame(t);let i=bi(e,ft).find(c=>!this.#t.has(Js(c))),a=r.find(c=>c.stained&&this.#o-c.paintedAt>Zc);i?this.#s(i):a&&this.#r(a);for(let[c,l]of this.#t)
e.shows(l,ft*3)||this.#t.delete(c)}#s(t){let e=X(ft*this.#n,ft*this.#n,{alpha:!1});e.setTransform(this.#n,0,0,this.#n,-t.x*this.#n,-t.y*this.#n);let o={...t,pen:e,
paintedAt:0,stained:!1};return this.#t.set(Js(t),o),this.#r(o),o}#r(t){let{pen:e}=t;t.paintedAt=this.#o,t.stained=!1,this.landscape.paintGround(e,this.terrain,t,
ft),this.#e=this.#e.filter(s=>this.#o-s.madeAt<s.seconds);for(let s of this.#e)Qs(t,s,s.reach)&&wi(t,s,1-(this.#o-s.madeAt)/s.seconds);let o=this.scenery.filter(
s=>{let{body:r}=s.traits;return Qs(t,s,A(r)*1.2+8+Rt(r)/2)});for(let s of o)Fe(e,s);for(let s of o)E(e,s,s.heading,()=>this.landscape.paintScenery(e,s));this.#i(
t)}#i({pen:t,x:e,y:o}){let{width:s,height:r}=this.terrain;e>0&&o>0&&e+ft<s&&o+ft<r||(t.save(),t.beginPath(),t.rect(e,o,ft,ft),t.rect(0,0,s,r),t.fillStyle=this.landscape.
walled?"#0e0c14":"#0d1520d8",t.fill("evenodd"),t.setLineDash([12,12]),t.strokeStyle="#ffc85770",t.lineWidth=2,this.landscape.walled||t.strokeRect(-1,-1,s+2,r+2),
t.restore())}},Js=({x:n,y:t})=>`${n} ${t}`;function Qs(n,t,e){let o=ft/2;return Math.abs(t.x-n.x-o)<o+e&&Math.abs(t.y-n.y-o)<o+e}function bi({bounds:n},t){let e=s=>Math.
floor((s-t)/ft)*ft,o=[];for(let s=e(n.top);s<n.bottom+t;s+=ft)for(let r=e(n.left);r<n.right+t;r+=ft)o.push({x:r,y:s});return o}function wi(n,t,e){n.stained=!0,E(
n.pen,t,t.angle,()=>{n.pen.globalAlpha=e,t.paint(n.pen)})}var vn=64,vi=new Map;function xi(n,t,e,o,s){let r=vi.get(t);if(!r){let i=X(vn*2);i.setTransform(vn,0,0,vn,vn,vn),s(i),r=i.canvas,vi.set(t,r)}n.imageSmoothingEnabled=
!1,n.drawImage(r,e.x-o,e.y-o,o*2,o*2),n.imageSmoothingEnabled=!0}function ki(n,{x:t,y:e},o,s){let r=n.createRadialGradient(t-o*.1,e-o*.12,0,t,e,o);for(let[i,a]of s)
r.addColorStop(i,a);w(n,t,e,o,r)}function G(n,t,e,o){xi(n,`glow ${o}`,t,e,s=>ki(s,S,1,[[0,o],[.45,`${o}a0`],[1,`${o}00`]]))}function Pi(n,t,e,o,s){xi(n,`billow ${o}\
 ${s}`,t,e,r=>{let i=Q(s,7),a=p(o,-.18);for(let c=14,l=0;l<c;l++){let d=T(S,l*P*.382+i(),.66*Math.sqrt(1-l/c));ki(r,d,.22+i()*.12+l*.012,[[0,p(o,.16)],[.7,`${o}\
d8`],[1,`${a}00`]])}})}var xn=({look:n},t)=>n?.color||t;function Mi(n,t){let{traits:e}=t,o=xn(e,"#3a3238");E(n,t,0,()=>{e.area_effect?tl(n,t,e.area_effect.radius,o):e.teleporter?(w(n,
0,0,e.teleporter.radius+5,"#8a8798"),x(n,zt,1.2),lt(n,[1,7],()=>N(n,S,e.teleporter?.radius??0,zt,10)),w(n,0,0,e.teleporter.radius,p(o,-.8))):e.look&&(g(n,0,2,30,
28,"#211c24c0",5),lt(n,[7,4],()=>x(n,`${o}a0`,1.4)))})}function tl(n,{x:t,y:e},o,s){for(let[r,i]of[[1.5,-.7],[0,-.3],[-4,-.05]]){let a=Q(t,e);for(let c=0;c<9;c++){
let l=T(S,c/9*P,o*(.3+a()*.25));w(n,l.x,l.y,Math.max(1,o*(.36+a()*.14)+r),p(s,i))}}}function wo(n,t,e){let o=xn(t,"#b6ff5c");if(t.teleporter){let{radius:r}=t.teleporter;
j(n,.55+Math.sin(e*3)*.15,()=>G(n,S,r*1.9,o));for(let i=0;i<5;i++){let a=1-(e*.6+i/5)%1;E(n,S,e*3+i*2.4,()=>N(n,S,r*a,p(o,.7),.4+a*1.4,.45))}}if(!t.area_effect)
return;let{radius:s}=t.area_effect;t.lifetime&&j(n,.5,()=>G(n,S,s*1.25,o));for(let r=0;r<7;r++){let i=e*.8+r/7,a=Q(Math.floor(i),r),c=T(S,a()*P,a()*s*.7);j(n,1-
(i%1)**3,()=>N(n,c,.5+i%1*3,p(o,.6),.9))}}function el({pickup:n,explodes:t,releases:e},o){let s=n?.modifiers?.[0]??n?.gives?.[0]?.kind;return s?[o[s]?.look?.shape??
""].find(r=>r in we)??"gadget":n?.repair?"cross":t||e?"poison":"mystery"}function vo(n,t,e,o){let[s,r]=[xn(t,"#c9a24a"),el(t,e)];j(n,.3+Math.sin(o*4)*.1,()=>G(n,
S,24,s)),ot(n,0,10,10,3.2,pn),n.translate(0,Math.sin(o*3)*1.3-1),V(n,0,-7.5,18,6,p(s,.25),1.2),V(n,0,1.5,18,15,p(s,-.18),1.2);for(let i of[-1,1])g(n,i*7.4,-.6,2.2,
18.6,"#2b2130a0");n.translate(0,1.5),we[r]?.(n,r==="cross"&&!t.pickup?.up_to?"#e0362c":"#fffbe8")}function xo(n,t,e){let o=xn(t,"#b6ff5c");j(n,.55,()=>G(n,S,t.sight?
34:18,o));for(let s=0;s<6;s++){let[r,i]=[((s>>1)-1)*3.2,s%2?1:-1];R(n,{x:r,y:0},{x:r*1.5+Math.sin(e/3+s*2.1)*2,y:i*7.4},zt,1.1)}for(let s of[-1,1])R(n,{x:6,y:s},
{x:11,y:s*3.6},p(o,.5),.7);tt(n,5.2,0,2.8,2.8,p(o,-.45)),tt(n,-1,0,6.2,4.6,o);for(let s of[-4,-1.4,1.2])g(n,s,0,.6,7.4,p(o,-.4));ot(n,-1,-.8,3.6,1.5,"#ffffffb0")}
function ko(n,t,e,o){let[s,r]=[A(t.body),t.look?.shape??""];ot(n,0,s*.7,s,s*.45,pn);let i=wn[r];if(i){i(n);let c=r==="bomb"?{x:5,y:-9}:r==="grenade"?{x:0,y:-5}:
S,l=t.lifetime?.quietly?e:"#ffb338";o&&G(n,c,7,l),w(n,c.x,c.y,1.5,o?"#ffffff":l);return}let a=xn(t,"#8a5a2b");n.scale(s/11,s/11),V(n,0,-1,20,22,a,6);for(let c of[
-5,0,5])g(n,c,0,.6,19,p(a,-.45));for(let c of[-4.5,6])g(n,0,c,19.6,2,"#3d414c");tt(n,0,-10,8.4,3.4,p(a,.25)),t.explodes&&(n.translate(0,1),n.scale(.8,.8),we.poison?.(
n,"#ff6a4d"))}var $t=24,nl=20,kn=130,ol="#6d6a7c",sl={dirt:"#6e5d4c",rock:"#66707e",mud:"#4f5f58",sand:"#8d7852"},Si=(n,t,e)=>sl[n.textureAt(t,e)??""]??"#625c58",Ti=(n,t)=>`${Math.
round(n)} ${Math.round(t)}`,_e=class{walled=!0;torches;masonry;#t;#e;constructor(t){let e=t.filter(({traits:o})=>o.opaque);this.#e=new Set(e.map(({x:o,y:s})=>Ti(
o,s))),this.#t=t.filter(({traits:o})=>!o.body),this.masonry=t.filter(({traits:o})=>o.body).map(({x:o,y:s,heading:r,traits:i})=>{let a={...i.body,height:Math.min(
18,Rt(i.body))};return{x:o,y:s,heading:i.opaque?0:r,traits:{...i,body:a}}}),this.torches=e.filter(o=>this.#n(o,0,1)&&Math.round((o.x+o.y*2)/48)%4===0).map(({x:o,
y:s,traits:r})=>({x:o,y:s+z(r.body).width/2-13}))}paintGround(t,e,o,s){let r=a=>Math.floor(a/$t)-1,i=({x:a,y:c},l)=>Math.max(Math.abs(a-o.x-s/2),Math.abs(c-o.y-
s/2))<s/2+l;t.fillStyle="#2a2429",t.fillRect(o.x,o.y,s,s);for(let a=r(o.y);a*$t<o.y+s+$t;a++)for(let c=r(o.x);c*$t<o.x+s+$t;c++)rl(t,e,(c+.5)*$t,(a+.5)*$t);for(let a of this.#t)
i(a,128)&&Mi(t,a);t.globalCompositeOperation="lighter";for(let{x:a,y:c}of this.torches.filter(l=>i(l,kn+24))){let l=t.createRadialGradient(a,c+20,0,a,c+20,kn);for(let[
d,m]of["#ff8a3058","#ff7a2020","#ff7a2008","#ff7a2000"].entries())l.addColorStop(d/3,m);t.fillStyle=l,t.fillRect(a-kn,c,kn*2,kn+20)}t.globalCompositeOperation="\
source-over"}paintScenery(t,e){let{length:o,width:s}=z(e.traits.body),[r,i]=[Q(e.x,e.y),e.traits.look?.color||ol];if(!e.traits.opaque){g(t,0,0,o-2,s-2,p(i,-.55),
3),x(t,"#14111a",1.2),Xs(t,{x:0,y:-3},o-5,s-11,3,p(i,.08),r);return}let a=this.#n(e,0,1)?nl:0;if(g(t,0,0,o+.5,s+.5,p(i,-.85)),Xs(t,{x:0,y:-a/2},o,s-a,a?2:3,p(i,
-.7),r),a){Xs(t,{x:0,y:(s-a)/2},o,a,3,p(i,-.08),r),g(t,0,s/2-2.5,o,5,"#0c0a1040");for(let l=0;l<3;l++)ot(t,(r()-.5)*36,s/2-2,2+r()*5,2,"#55783a70")}let c=(l,d,m,h)=>{
g(t,l,d,m+1,h+1,"#14111a"),g(t,l,d,m,h,p(i,.12))};for(let l of[-1,1])this.#n(e,l,0)&&c(l*(o/2-2),-a/2,4,s-a);this.#n(e,0,-1)&&c(0,2-s/2,o,4),a&&c(0,s/2-a-1,o,4)}paintOverview(t,e){
let{cell:o,width:s,height:r}=e;for(let i=0;i<r;i+=o)for(let a=0;a<s;a+=o)g(t,a+o/2,i+o/2,o*1.5,o*1.5,p(Si(e,a,i),.2));for(let{x:i,y:a,traits:c}of this.masonry){
let{length:l,width:d}=z(c.body);g(t,i,a,l+2,d+2,c.opaque?"#1b1822":"#4c4858")}for(let{x:i,y:a,traits:c}of this.#t)c.look?.color&&w(t,i,a,c.dispenser?9:20,c.look.
color)}#n({x:t,y:e,traits:o},s,r){let{length:i,width:a}=z(o.body);return!this.#e.has(Ti(t+s*i,e+r*a))}};function Oi(n,{x:t,y:e},o){let s=Z(o*7,t+e);R(n,{x:t,y:e+
7},{x:t,y:e},"#2a1a10",2.6),g(n,t,e+1,5.5,2.4,"#17141c",1),j(n,.3+s*.2,()=>G(n,{x:t,y:e-3},17,"#ff9a38")),ot(n,t+s-.5,e-4-s,3,4.6+s*1.6,"#ff7a22"),ot(n,t,e-2.6,
1.7,2.8+s,"#ffe9a0")}function Xs(n,t,e,o,s,r,i){let a=o/s;for(let c=0;c<s;c++){let l=c%2?[0,.16666666666666666,.5,.8333333333333334,1]:[0,.3333333333333333,.6666666666666666,
1];for(let[d,m]of l.slice(1).entries()){let h=l[d]??0,[u,y]=[t.x+(h+m-1)/2*e,t.y+(c+.5-s/2)*a];g(n,u,y,(m-h)*e-1,a-1,p(r,i()*.12-.08),1)}}}function rl(n,t,e,o){
let s=Q(e,o),r=Math.max(0,Z(e/110,o/110)-.6)*1.3,i=p(Zt(Si(t,e,o),"#46602f",r),s()*.13-.1-Z(e/70+9,o/70)*.1),a=Qt(o,e)<.14?[-.25,.25].flatMap(u=>[-.25,.25].map(
y=>[u,y])):[[0,0]],c=$t/Math.sqrt(a.length)-1.1;for(let[u,y]of a){let[v,C]=[e+u*$t,o+y*$t];g(n,v,C,c,c,p(i,.07),2),g(n,v+.4,C+.5,c-.8,c-1,i,2)}let l=()=>({x:e+(s()-
.5)*19,y:o+(s()-.5)*19});for(let u=0;u<4;u++){let y=l();w(n,y.x,y.y,.4+s()*.9,u%2?"#00000020":"#ffffff10")}let[d,m,h]=[s(),l(),l()];if(d<.13)R(n,m,h,"#1c171c70",
.7),R(n,h,{x:e+11,y:h.y+3},"#1c171c50",.6);else if(d<.142){let u={x:m.x+7,y:m.y+(h.y-m.y)/3};R(n,m,u,"#b9b09a",1.5);for(let y of[m,u])for(let v of[-1,1])w(n,y.x,
y.y+v,1.2,"#b9b09a")}}var il=30,Ne=class{constructor(t,e){this.map=t;this.view=e;this.#t=X(Math.ceil(t.width/t.mark_size),Math.ceil(t.height/t.mark_size))}map;view;#t;#e="";draw(t){let e=this.
view.having("chart.explored").map(i=>[i.get("chart.first"),i.get("chart.explored")]);if(e.length===0)return;let o=this.#t,{width:s,height:r}=o.canvas;if(e.join()!==
this.#e){this.#e=e.join(),o.fillStyle="#070b12",o.fillRect(0,0,s,r);for(let[i,a]of e)for(let c=0;c<il;c++)a>>c&1&&o.clearRect((i+c)%s,Math.floor((i+c)/s),1,1)}t.
drawImage(o.canvas,0,0,s*this.map.mark_size,r*this.map.mark_size)}};var al=500,cl=[[0,0],[.16,.3],[.22,.1],[.5,.13],[1,0]],Ci={x:7,y:-4},ll=[["chip","wave","puff"],["light","flame","spark"]],Po=class{#t=[];add(t){this.#t.push({...t,
age:0})>al&&this.#t.shift()}update(t){let e=1-mt(4.5,t);for(let o of this.#t){let{angle:s=0,speed:r=0}=o,i=o.form==="puff"?1:0;o.x+=(Math.cos(s)*r+Ci.x*i)*t,o.y+=
(Math.sin(s)*r+Ci.y*i)*t,o.speed=r*e,o.age+=t/o.seconds}this.#t=this.#t.filter(o=>o.age<1)}draw(t){t.save();for(let e of ll){for(let o of this.#t)e.includes(o.form)&&
dl(t,o,o.age);t.globalCompositeOperation="lighter"}t.restore()}};function dl(n,t,e){let{x:o,y:s,color:r,angle:i=0,speed:a=0,opacity:c=1}=t,l=U(...t.size,1-(1-e)**
2);switch(n.globalAlpha=c*(1-e**(t.form==="chip"?4:1.4)),t.form){case"puff":Pi(n,t,l,r,Math.floor(Math.abs(i)*100)%3);break;case"light":G(n,t,l,r);break;case"wa\
ve":N(n,t,l,r,3*(1-e));break;case"spark":{let d=1+a*.035;R(n,t,{x:o-Math.cos(i)*d,y:s-Math.sin(i)*d},r,l);break}case"chip":E(n,t,i+a/12,()=>{n.fillStyle=r,n.fillRect(
-l,-l/2,l*2,l)});break;case"flame":E(n,t,i,()=>{H(n,nt(l,l,cl),r)});break}}var Mo="#b9a47c",Zs="#3a3734",To="#c9c6bd",tr="#ff7a22",So="#ffe3a0",oe=class{constructor(t,e){this.ground=t;this.camera=e}ground;camera;particles=new Po;muzzleFlash(t,e,o){
this.emit(t,{form:"flame",color:So,seconds:.1,size:[o*6,o*8],angle:e}),this.emit(t,{form:"light",color:tr,seconds:.14,size:[o*6,o*8],opacity:.7});for(let s=1.5;s<
o*1.2;s++){let r={angle:e+q(-.5,.5),speed:q(20,110),opacity:.4};this.emit(t,{form:"puff",color:To,seconds:q(.5,1),size:[o,o*3.5],...r})}}ricochet(t,e){e?(this.emit(
t,{form:"light",color:So,seconds:.12,size:[6,10]}),this.burst(t,6,190,{form:"spark",color:So,seconds:.3,size:[1.1,.5]})):(this.burst(t,3,35,{form:"puff",color:Mo,
seconds:.7,size:[3,9],opacity:.7}),this.scorch(t,3,8))}explosion(t,e){let o=e;this.emit(t,{form:"wave",color:"#fff4dc",seconds:.35,size:[o*.3,o*1.25],opacity:.6}),
this.burst(t,6,o*4.5,{form:"puff",color:Mo,seconds:.9,size:[o*.15,o*.4],opacity:.5}),this.burst(t,6,o*2.8,{form:"puff",color:Zs,seconds:1.5,size:[o*.3,o*.55],opacity:.6}),
this.burst(t,5,o*2.6,{form:"puff",color:"#f0561c",seconds:.6,size:[o*.3,o*.5]}),this.burst(t,4,o*1.7,{form:"puff",color:"#ffb338",seconds:.45,size:[o*.25,o*.42]}),
this.emit(t,{form:"light",color:tr,seconds:.3,size:[o*.8,o*1.1],opacity:.55}),this.emit(t,{form:"light",color:So,seconds:.15,size:[o*.4,o*.7]}),this.burst(t,12,
o*10,{form:"spark",color:"#ffc060",seconds:.6,size:[1.4,.6]}),this.scorch(t,o*.55,24)}wreck(t,e){this.explosion(t,e*1.3),this.burst(t,14,e*9,{form:"chip",color:"\
#24272b",seconds:2.5,size:[2.4,1.6]}),this.burst(t,4,50,{form:"puff",color:Zs,seconds:3.5,size:[e*.25,e*.7],opacity:.45}),this.burst(t,4,40,{form:"light",color:tr,
seconds:2.5,size:[e*.25,2],opacity:.8})}smoulder(t){this.burst(t,1,25,{form:"puff",color:Zs,seconds:1.5,size:[3,11],opacity:.6})}exhaust(t){this.burst(t,1,10,{form:"\
puff",color:To,seconds:.7,size:[2.2,6.5],opacity:.5})}backblast(t,e){for(let o=0;o<3;o++){let s={angle:e+P/2+q(-.4,.4),speed:q(40,150),opacity:.5};this.emit(t,{
form:"puff",color:To,seconds:q(.5,.9),size:[3,10],...s})}}sear(t,e,o){this.emit(t,{form:"light",color:e,seconds:.35,size:[8+o*14,14+o*20]}),this.burst(t,4+o*8,240,
{form:"spark",color:e,seconds:.45,size:[1.3,.5]})}flourish(t,e){this.emit(t,{form:"wave",color:e,seconds:.5,size:[8,38]}),this.burst(t,8,110,{form:"light",color:e,
seconds:.6,size:[4,1]})}downwash(t,e){let o=q(0,P),s={form:"puff",color:Mo,seconds:.7,opacity:.25,angle:o,speed:70};this.emit(T(t,o,e),{...s,size:[4,10]})}shellSmoke(t,e){
this.emit(t,{form:"puff",color:To,seconds:.55,size:[e*.8,e*2],opacity:.28})}trackMarks(t){if(!this.camera.shows(t,300))return;let{length:e,width:o}=z(t.traits.body),
s=i=>{i.fillStyle="#2b211244";let[a,c]=t.traits.wheels?[4.5,o*.13]:[2.6,o*.23];for(let l of[-.39,.39])i.fillRect(-a/2,l*o-c/2,a,c)};if(this.ground.stain({x:t.x,
y:t.y,angle:t.heading,reach:o,seconds:14,paint:s}),Math.random()>.35)return;let r=T(t,t.heading,-e/2,o*(Math.random()<.5?-.38:.38));this.burst(r,1,14,{form:"puf\
f",color:Mo,seconds:.9,size:[4,11],opacity:.3})}scorch({x:t,y:e},o,s){let r=i=>{let a=Q(t,e),c={x:0,y:0};for(let l of[1.15,.85,.6]){let d=Array.from({length:26},
(m,h)=>T(c,(h+a())/26*P,o*l*(h%2?.55:.65+a()*.35)));H(i,d,"#24190f30")}w(i,o*.05,o*.06,o*.3,"#a8906440"),w(i,0,0,o*.27,"#17100a70")};this.ground.stain({x:t,y:e,
angle:0,reach:o*1.2,seconds:s,paint:r})}burst(t,e,o,s){for(let r=0;r<e;r++){let i=s.seconds*q(.6,1);this.emit(t,{...s,seconds:i,angle:q(0,P),speed:o*q(.3,1)})}}emit(t,e){
this.camera.shows(t,120)&&this.particles.add({...e,x:t.x,y:t.y})}};var ml=10,fl=256,Oo=class{constructor(t,e){this.terrain=t;let o=Math.max(8,Math.ceil(Math.max(t.width,t.height)/fl)),s=Math.ceil(t.width/o);this.cell=o,this.columns=
s,this.rows=Math.ceil(t.height/o),this.seen=new Float32Array(s*this.rows),this.#t=this.seen.map((r,i)=>t.heightAt((i%s+.5)*o,(Math.floor(i/s)+.5)*o)),this.#e=this.#t.
slice(),this.#n=this.#t.slice();for(let r of e)this.#o(this.#e,r)}terrain;cell;columns;rows;seen;#t;#e;#n;survey(t,e){this.seen.fill(0),this.#n.set(this.#e);for(let o of e)
this.#o(this.#n,o);for(let o of t){let s=(o.traits.sight?.range??0)/this.cell,r=be(o,this.terrain)+(o.traits.sight?.mast??0),i=Math.ceil(s*P*1.3);for(let a=0;a<
i;a++)this.#s(o.x/this.cell,o.y/this.cell,r,a/i*P,s)}}#o(t,e){if(!e.traits.opaque)return;let{cell:o,columns:s}=this,[r,i]=[A(e.traits.body),be(e,this.terrain)],
a=c=>Math.max(0,Math.floor((c-r)/o));for(let c=a(e.y);c<this.rows&&c*o<e.y+r;c++)for(let l=a(e.x);l<s&&l*o<e.x+r;l++){let d=c*s+l;Be(e,{x:(l+.5)*o,y:(c+.5)*o})&&
(t[d]=Math.max(t[d]??0,i))}}#s(t,e,o,s,r){let{seen:i,columns:a,rows:c}=this,l=Math.cos(s),d=Math.sin(s),m=Number.NEGATIVE_INFINITY,h=1;for(let u=.5;u<r+2;u++){let y=Math.
floor(t+l*u),v=Math.floor(e+d*u);if(y<0||v<0||y>=a||v>=c)return;let C=v*a+y,I=this.#t[C]??0,B=this.#n[C]??0;B===I&&(h=it(-4,4,I+ml-o-m*u)),i[C]=Math.max(i[C]??0,
u<r-3?h:h*it(r+2,r-3,u)),m=Math.max(m,(B-o)/u)}}};var hl=n=>Math.max(.1,n*.015),ul=178,se=class{#t;#e;#n;#o;#s;#r=Number.POSITIVE_INFINITY;constructor(t,e){this.#t=new Oo(t,e);let{columns:o,rows:s,cell:r,seen:i}=this.#t;
this.#e=X(o,s),this.#n=new ImageData(o,s),this.#o=i.slice(),this.#s=i.slice();for(let a=0;a<i.length;a++){let[c,l]=[a%o*r,Math.floor(a/o)*r],d=Z((c+l)/260,(l-c)/
170)*.65+Z(c/70,l/50)*.35;this.#n.data.set([8+d*30,14+d*36,30+d*44],a*4)}}update(t,e,o){let{seen:s,columns:r}=this.#t;this.#r+=o,this.#r>=hl(t.length)&&(this.#r=
0,this.#t.survey(t,e),Ei(s,this.#s,1,r),Ei(this.#s,s,r,s.length));let i=mt(9,o),a=this.#o,c=this.#n.data;for(let l=0;l<s.length;l++){let d=a[l]??0,m=(s[l]??0)-d,
h=d+(Math.abs(m)<.004?m:m*i);a[l]=h,c[l*4+3]=(1-h)*ul}this.#e.putImageData(this.#n,0,0)}draw(t){let{columns:e,rows:o,cell:s}=this.#t;t.drawImage(this.#e.canvas,
0,0,e*s,o*s)}};function Ei(n,t,e,o){for(let s=0;s<n.length;s+=o)for(let r=s,i=s+o;r<i;r++){let a=n[r-e<s?r:r-e]??0,c=n[r+e>=i?r:r+e]??0;t[r]=(a+(n[r]??0)+c)/3}}var Co="#ff6a4d",er="#ffd75e",pl=6,gl=.4,je=class{constructor(t){this.view=t;t.on("markCreate",e=>this.#t.set(e.id,this.#t.get(e.id)??{...e,strength:0}))}view;#t=new Map;#e=new Map;#n=0;light(t,{
x:e,y:o}){this.#e.set(t,{x:e,y:o,until:this.#n+pl})}update(t){this.#n+=t;for(let[e,o]of this.#t){let s=this.view.marks.has(e);o.strength=M(o.strength+(s?t:-t)/gl),
!s&&o.strength===0&&this.#t.delete(e)}for(let[e,{until:o}]of this.#e)o<this.#n&&this.#e.delete(e)}draw(t,e=1){let o=this.#n*.8%1,s=(r,i,a,c)=>{t.globalAlpha=c*.3,
G(t,r,i,a),t.globalAlpha=c*(1-o),N(t,r,i*(.2+o*.8),a,1.4*e),t.globalAlpha=c,w(t,r.x,r.y,2.6*e,a)};for(let r of this.#t.values())s(r,Math.max(r.size/2,10*e),Co,r.
strength);for(let r of this.#e.values())s(r,22+14*e,er,M(r.until-this.#n)),N(t,r,7*e,er,1.4*e);t.globalAlpha=1}drawPointers(t,e,o){let{left:s,right:r,top:i,bottom:a}=e.
bounds,c=[...this.#e.values()].map(l=>({...l,team:er}));for(let l of[...o,...c]){if(e.shows(l,10))continue;let d={x:M(l.x,s+12,r-12),y:M(l.y,i+12,a-12)};E(t,d,Pt(
e,l),()=>{H(t,nt(7,7,uo),l.team??Co),x(t,"#0b1018c0",1)})}}};var Eo=320,Ai="#0b1018",qe=class{#t;#e=X(Eo);#n;constructor(t,e,o,s){this.#n=Math.max(o.width,o.height)/Eo,Object.assign(t,{width:o.width/this.#n,height:o.height/
this.#n}),this.#t=Et(t,{alpha:!1}),this.#t.scale(1/this.#n,1/this.#n),this.#e.scale(1/this.#n,1/this.#n),e.paintOverview(this.#e,o,s,this.#n*2)}draw({camera:t,fog:e,
chart:o,signals:s,pieces:r,own:i,outposts:a,crowds:c}){let[l,d]=[this.#t,this.#n];l.drawImage(this.#e.canvas,0,0,Eo*d,Eo*d),l.globalAlpha=.75,e.draw(l),l.globalAlpha=
1,o.draw(l);let{left:m,right:h,top:u,bottom:y}=t.bounds;g(l,t.x,t.y,h-m,y-u,"#ffffff10"),x(l,"#ffffff70",d*1.5);for(let{x:v,y:C,radius:I,color:B}of a)w(l,v,C,I,
`${B}50`),x(l,B,d*1.5);for(let{x:v,y:C,size:I,friends:B,others:bt}of c){let Vt=Gt=>I*Math.min(.3,.16*Math.sqrt(Gt));B&&w(l,v-I/6,C,Vt(B),Ot),bt&&w(l,v+I/6,C,Vt(
bt),Co)}s.draw(l,d*1.3);for(let{x:v,y:C,team:I,entity:B,traits:bt}of r){if(B===i?.entity)continue;if(!I){g(l,v,C,d*3,d*3,B.remembered?"#8794a3":"#ecd9a8");continue}
let Vt=B.remembered?p(I,-.4):I,Gt=Math.max(d*7,A(bt.body)*2.2);bt.orders||bt.walker?w(l,v,C,d*4.5,Vt):g(l,v,C,Gt,Gt,Vt),x(l,i&&B.seat===i.entity.seat?"#ffffff":
Ai,d*1.5)}i&&E(l,i,i.heading,()=>{H(l,nt(10*d,10*d,uo),"#ffffff"),x(l,Ai,d*1.5)})}};var He=class{constructor(t){this.battle=t;let{terrain:e,scene:o,team:s}=t,r=o.map.places?.find(i=>i.use==="spawn"&&i.team===s);this.at=r??{x:e.width/2,y:e.height/
2}}battle;at;#t;update(t,e){let{battle:o}=this,s=Le(o)?[]:e.filter(({entity:i})=>i.kind.traits.controls&&(pt(o)||i.team===o.team)),r=t??s.find(({entity:i})=>i===
this.#t)??s[0];this.#t=r?.entity,this.at=r??this.at}};var yl=1.6,bl=24,Ao=class{#t=[];add({x:t,y:e},o,s){this.#t.push({x:t,y:e,text:o,color:s,age:0})>bl&&this.#t.shift()}draw(t,e){for(let o of this.#t){let{x:s,y:r,
text:i,color:a,age:c}=o;j(t,(1-c)*3,()=>At(t,i,{x:s,y:r-34-Math.sqrt(c)*22},a)),o.age+=e/yl}this.#t=this.#t.filter(({age:o})=>o<1)}};var Ri=[..."1234567890-="],wl=[...Ri.slice(0,10).map(n=>`Digit${n}`),"Minus","Equal"],vl=90,ze=n=>n.kind.traits.arsenal?.weapons[n.get("arsenal.selected")]??"",
Ro=class{constructor(t,e,o=O){this.battle=t;this.iconOf=o;e.on("event",({name:s,values:{slot:r=0}})=>{s==="empty"&&this.#e[r]?.card.animate({boxShadow:["0 0 0 0\
.25rem #f2604a","none"]},300)})}battle;iconOf;element=f("div","arsenal");#t=f("b","");#e=[];#n;#o=0;actionFor(t){if(this.element.hidden)return;let{controls:e}=this.
battle,o=wl.indexOf(t);if(this.#e[o])return()=>e.command("select",{weapon:o});if(!(t!=="WheelUp"&&t!=="WheelDown"))return()=>{performance.now()-this.#o<vl||(this.#o=
performance.now(),e.command("cycle",{step:t==="WheelUp"?-1:1}))}}update(t){if(this.element.hidden=!t?.kind.traits.arsenal,!t?.kind.traits.arsenal)return;let{traits:e}=t.
kind;e!==this.#n&&this.#s(e),k(this.#t,O(ze(t)));for(let[o,{card:s,count:r,bar:i,item:a}]of this.#e.entries()){let[c,l]=[t.get(`inventory.${a}.count`),e.inventory?.
items[a]?.most];s.ariaPressed=String(o===t.get("arsenal.selected")),s.classList.toggle("spent",l!==void 0&&c===0),k(r,l?String(c):"\u221E"),Y(i,l?M(c/l):1)}}#s(t){
let{catalog:e,controls:o}=this.battle;this.#n=t,this.#e=(t.arsenal?.weapons??[]).map((s,r)=>{let[i,a]=[f("b","ammo"),f("div","bar")],l=$("card",()=>o.command("s\
elect",{weapon:r}),f("kbd","",Ri[r]??""),this.iconOf(s),i,a);l.title=O(s),l.dataset.kind=s;let d=t.inventory?.items.findIndex(({kind:m})=>m===e[s]?.hand_weapon?.
ammunition);return{card:l,count:i,bar:a,item:d??-1}}),this.element.replaceChildren(this.#t,f("div","cards panel",...this.#e.map(({card:s})=>s)))}};var Pn=n=>n.kind.traits.modifiable?.by.filter((t,e)=>n.get("modifiable.active")>>e&1)??[],Lo=class{constructor(t,e,o=()=>f("i","")){this.battle=t;this.view=e;this.
iconOf=o}battle;view;iconOf;element=f("div","modifiers");#t=new Map;update(t){let e=t?Pn(t):[];for(let[o,{chip:s}]of this.#t)s.hidden=!e.includes(o);for(let o of e){
let{left:s,bar:r}=this.#t.get(o)??this.#e(o),i=t?.get(`modifiable.${t.kind.traits.modifiable?.by.indexOf(o)}.until`)??0,a=Math.max(0,this.view.secondsUntil(i));
k(s,String(Math.ceil(a))),Y(r,a/(this.battle.catalog[o]?.modifier?.lasts??1))}}#e(t){let[e,o]=[f("span",""),f("div","bar")],s=f("div","panel",this.iconOf(t),f("\
b","",O(t)),e,o);return this.element.append(Tt(s,this.battle.catalog[t]?.look?.color||"#ffc857")),this.#t.set(t,{chip:s,left:e,bar:o}),{left:e,bar:o}}};var xl=140,kl=60,re=({traits:n})=>!!n.controls,Bo=class{constructor(t,e){this.battle=t;this.view=e;e.on("remove",r=>{let i=this.#t.get(r);i&&this.gone.push(i),this.#t.
delete(r)});let{epoch:o,tick:s}=e.frame;e.on("tick",r=>{(r.epoch!==o||r.tick>s+1)&&this.#t.clear(),{epoch:o,tick:s}=r})}battle;view;#t=new Map;gone=[];get all(){
return[...this.#t.values()]}get own(){return this.all.find(({entity:t})=>t.get("controls.driven"))}get steered(){return this.all.find(({entity:t,traits:e})=>e.leash&&
t.seat===this.battle.seat)}move(t){this.gone=[];for(let e of this.view.entities.values()){let o=e.kind.traits.shot?void 0:Hs(this.view,e,this.battle.terrain);if(!o)
continue;let s=this.#t.get(e)??this.#e(e,o),r=F(s,o);if(t>0&&r<kl){let i=a=>U(s.pace[a],(o[a]-s[a])/t/xl,mt(14,t));s.pace={x:i("x"),y:i("y")},s.walked+=r}s.recoil*=
1-mt(12,t),s.unhurt+=t,Object.assign(s,{x:o.x,y:o.y,heading:J(e.get("body.heading"))})}}#e(t,e){let o=t.team<0?void 0:kt(this.battle,t.team),s={health:t.get("he\
alth.points"),shots:t.get("arsenal.shots"),held:ze(t)},r={heading:0,walked:0,pace:S,recoil:0,unhurt:Number.POSITIVE_INFINITY},i={...e,...r,...s,entity:t,team:o,
traits:t.kind.traits};return this.#t.set(t,i),i}};var L=(n,t,e,o,s,r=0)=>({wave:n,hertz:[t,e],seconds:o,volume:s,delay:r}),Li=[L("noise",500,2200,.16,.16),L("triangle",1900,1700,.04,.08)],Bi=[L("sine",190,70,.12,
.3)],nr={pistol:[L("noise",6500,500,.11,.28),L("square",520,110,.06,.08)],rifle:[L("noise",4800,700,.07,.22),L("sawtooth",260,90,.05,.09)],shotgun:[L("noise",5200,
140,.36,.5),L("sine",150,45,.2,.35),L("square",380,170,.04,.06,.42)],rocket_launcher:[L("noise",500,3800,.5,.32),L("sine",120,50,.18,.3)],grenade:Li,remote_bomb:[
...Li,L("sine",1560,1560,.06,.1,.2)],bomb:[...Bi,L("noise",9e3,6e3,1.4,.07)],mine:[...Bi,L("square",1250,1250,.04,.05,.7)],phase_gun:[L("sine",280,2300,.24,.2),
L("triangle",1700,210,.3,.13)],louse_launcher:[L("sine",140,620,.12,.3),L("square",2100,3e3,.05,.04,.12)],anti_louse_gun:[L("noise",3e3,9e3,.13,.2)],ricochet:[L(
"triangle",2700,1300,.06,.04)],leave:[L("sine",1400,160,.3,.16)],arrive:[L("sine",200,1500,.26,.16),L("triangle",1500,2200,.2,.07,.16)],crate:[L("noise",1700,300,
.08,.22),L("triangle",240,150,.08,.15)],boon:[523,784,1047].map((n,t)=>L("square",n,n,.12,.05,t*.06)),bane:[330,262,185].map((n,t)=>L("sawtooth",n,n*.9,.2,.09,t*
.12)),wild:[0,.07,.14].map(n=>L("sawtooth",1700,3300,.07,.09,n)),skitter:[L("square",3400,2300,.018,.035)],step:[L("noise",700,160,.05,.06)],draw:[L("square",700,
320,.03,.05),L("square",1e3,520,.03,.04,.05)],hit:[L("triangle",1250,1050,.06,.13)],empty:[L("square",1400,500,.03,.1)]},$o=class{constructor(t){this.sound=t}sound;play(t,e){
this.#t(nr[t],e)}shot(t,e){this.#t(nr[t]??nr.pistol,e)}blast(t,e){let o=M(t/130,.3),s=(r,i)=>L("noise",1500,50,.3+o,o*r,i);this.#t([s(.8,0),s(.25,.17),L("sine",
85,26,.25+o*.5,o*.7)],e)}yelp(t){let e=q(520,760);this.#t([L("sawtooth",e,e*.55,.12,.09)],t)}death(t){let e=q(800,1150);this.#t([L("sawtooth",e,130,.5,.13),L("n\
oise",1100,120,.22,.35)],t)}#t(t,e){for(let o of t)this.sound.play(o,e)}};var Mn="#6fae2e",$i="#c38bff",Pl=44,Io=class{constructor(t,e,o,s){this.seat=t;this.cast=e;this.effects=o;this.ground=s;this.#t=new $o(t.sound),t.view.on("event",
r=>this.#n(r))}seat;cast;effects;ground;floaters=new Ao;#t;#e=0;update(t){let{own:e,all:o}=this.cast,s=i=>Math.random()<t*i;for(let i of o){let{entity:a,traits:c}=i,
[l,d]=[a.get("health.points"),a.get("arsenal.shots")];d!==i.shots&&this.#s(i,i===e),l<i.health&&this.#r(i),i===e&&ze(a)!==i.held&&this.#t.play("draw"),Object.assign(
i,{health:l,shots:d,held:ze(a)});let m=c.louse?[c]:Pn(a).map(h=>this.seat.battle.catalog[h]);for(let h of m.map(u=>u?.look?.color||"#ffffff").filter(()=>s(22))){
let u=T(i,q(0,P),q(0,c.louse?3:11));this.effects.emit(u,{form:"light",color:h,seconds:.6,size:[3.5,1],angle:-P/4,speed:c.louse?0:70})}c.louse&&s(9)&&this.#t.play(
"skitter",i)}if(!e)return;let r=Math.floor(e.walked/Pl);r>this.#e&&this.#t.play("step",e),this.#e=r}#n({name:t,values:e}){let[{effects:o},{camera:s,sound:r,battle:i},
a]=[this,this.seat,this.#t],{x:c=0,y:l=0,radius:d=0,amount:m=0,arrived:h=0,kind:u=-1}=e,y={x:c,y:l};switch(t){case"impact":d>0?(o.explosion(y,d*.7),a.blast(d,y),
s.shake(d/16*(1-F(y,r.listener)/400))):(o.ricochet(y,!0),a.play("ricochet",y));break;case"destroyed":this.#i(y);break;case"teleported":o.emit(y,{form:"wave",color:$i,
seconds:.45,size:h?[4,40]:[40,2]}),o.emit(y,{form:"light",color:$i,seconds:.5,size:[34,10]}),o.burst(y,12,170,{form:"spark",color:"#f3e2ff",seconds:.5,size:[1.4,
.5]}),a.play(h?"arrive":"leave",y);break;case"went_wild":o.flourish(y,"#ff5c4d"),a.play("wild",y);break;case"collected":o.burst(y,9,150,{form:"chip",color:"#b98\
a4c",seconds:.8,size:[2.4,1.6]}),a.play("crate",y);break;case"picked_up":this.#o(i.kinds[u]);break;case"hurt":s.shake(1+m/20);break;case"hit":case"empty":a.play(
t);break}}#o(t){if(!t)return;let{pickup:e,explodes:o,releases:s,look:r}=t.traits,i=e?.modifiers?.some(l=>this.seat.battle.catalog[l]?.modifier?.each?.damage),a=!!(o||
s||i),c=O(t.name.replace(/_crate$/,""))+(a?"!":"");this.floaters.add(this.seat.sound.listener,c,a?"#ff8d7a":p(r?.color||"#ffc857",.45)),this.#t.play(a?"bane":"b\
oon")}#s(t,e){let{catalog:o}=this.seat.battle,s=o[t.held]??{},[r,i]=[s.look?.shape??"",o[s.hand_weapon?.ammunition??""]],[a,c]=[T(t,t.heading,21),Math.min(1,s.hand_weapon?.
cooldown??0)];this.#t.shot(r,t),t.recoil=r in wn?-4:2+c*3,i?.shot?.damage?(this.effects.muzzleFlash(a,t.heading,1.5+c*1.5),e&&this.seat.camera.shake(c*2.5)):i?.
look?.color&&this.effects.emit(a,{form:"light",color:i.look.color,seconds:.2,size:[8,16]})}#r(t){t.unhurt=0,re(t)&&(this.effects.burst(t,5,130,{form:"chip",color:Mn,
seconds:.5,size:[1.7,1]}),this.#a(t,7),this.#t.yelp(t))}#i(t){let e=this.cast.gone.find(s=>re(s)&&F(s,t)<30),o=e?[Mn,Mn,e.team??Mn,"#f1e8cf"]:["#8a5a2b","#3d414\
c"];for(let s of o)this.effects.burst(t,6,260,{form:"chip",color:s,seconds:1.8,size:[2.8,2]});e&&(this.effects.burst(t,5,70,{form:"puff",color:Mn,seconds:.6,size:[
6,16],opacity:.6}),this.#a(t,22),this.#t.death(t))}#a({x:t,y:e},o){let s=r=>{let i=Q(t,e);for(let a=0;a<o;a++){let c=i(),l=T(S,i()*P,c*o);w(r,l.x,l.y,.6+(1-c)*o*
.3,"#4a7d1c90")}};this.ground.stain({x:t,y:e+6,angle:0,reach:o*1.4,seconds:30,paint:s})}};var Fo=class{constructor(t,e){this.seat=t;this.cast=e}seat;cast;draw(t,e){let o=({y:r,traits:i})=>i.area_effect?-1:r,{own:s}=this.cast;t.lineJoin="round",s&&(ot(
t,s.x,s.y+10,14,6.5,"#ffffff14"),x(t,"#ffffffa0",1));for(let r of this.#n().sort((i,a)=>o(i)-o(a)))E(t,r,r.traits.louse?r.heading:0,()=>{r.entity.remembered&&(t.
globalAlpha=.5),this.#t(t,r,e)})}drawLabels(t){for(let{entity:e,traits:o,x:s,y:r,health:i,team:a="#e6dfc8"}of this.#n().filter(re)){let c=(l,d)=>g(t,s-13*(1-l),
r-28,26*l,2.2,d,1);g(t,s,r-28,28,4,"#0b1018d0",2),c(gt(e),a),c(M(i/(o.health?.points??i)-1),"#ffffff"),!(e.seat<0||e.get("controls.driven"))&&At(t,Ct(this.seat.
battle,e.seat),{x:s,y:r-33},p(a,.4),80)}}drawSights(t,e,o){let{view:s,battle:r}=this.seat,i=r.catalog[e.held]?.hand_weapon;if(!i)return;let a=s.secondsUntil(e.entity.
get("arsenal.ready_at"));if(N(t,o,8,a>0?"#ffc857":"#ffffffb0",1.4,M(1-a/i.cooldown)),!i.throw)return;let c=T(e,Pt(e,o),Math.min(i.range,F(e,o))),l=r.catalog[i.ammunition]?.
explodes?.radius??10;lt(t,[4,6],()=>N(t,c,l,"#ffffff48",1))}#t(t,e,o){let{entity:s,traits:r,team:i="#ff5c4d"}=e,{catalog:a}=this.seat.battle,c=this.#e(s);if(re(
e)){for(let d of Pn(s))j(t,.5+Math.sin(o*9)*.15,()=>G(t,S,27,a[d]?.look?.color||"#ffffff"));let l=a[e.held]?.look?.shape;te(t,{...e,color:i,seat:Math.max(0,s.seat),
weapon:l,wincing:e.unhurt<.09})}else if(r.louse)xo(t,r,e.walked),e.team&&c!==void 0&&E(t,S,-e.heading,()=>N(t,S,14,i,1.5,c));else if(r.pickup)vo(t,r,a,o+s.id);else if(!r.
body)j(t,(c??1)*3,()=>wo(t,r,o));else{if(c!==void 0&&r.explodes){let{radius:d}=r.explodes;j(t,(1-c)*.7,()=>lt(t,[5,5],()=>N(t,S,d,"#ff6a4d",1.2)))}let l=c===void 0?
o*1.2:(1-c)**2*9;ko(t,r,i,l%1<.35)}}#e(t){if(t.has("lifetime.ends_at"))return M(this.seat.view.secondsUntil(t.get("lifetime.ends_at"))/(t.kind.traits.lifetime?.
after??1))}#n(){return this.cast.all.filter(t=>this.seat.camera.shows(t,60))}};function Ii(n,t,e,o,s){let{shape:r,color:i}=e.kind.traits.look??{},a=i||"#ffe9a8",c=Mt(t,e),l=Math.atan2(e.get("projectile.vy"),e.get("projectile.vx")),d=(m,h,u)=>j(
n,h,()=>R(n,Mt(t,e,m),c,a,u));if(r==="rocket")s>0&&o.exhaust(Mt(t,e,.03)),E(n,c,l,()=>{G(n,{x:-9,y:0},q(9,13),a),R(n,S,{x:-q(13,19),y:0},"#ffe9a0",2.4),D(n,"#e8\
552f",[-7,-4.4],[-2,0],[-7,4.4]),V(n,-1,0,10,4.2,"#e9e4d6"),D(n,"#e8552f",[4,-2.1],[8.5,0],[4,2.1])});else if(r==="phase_bullet"){d(.09,.3,4),G(n,c,13,a);for(let m of[
0,.025,.05])j(n,1-m*15,()=>N(n,Mt(t,e,m),4+m*70,"#f3e2ff",1));w(n,c.x,c.y,2,"#ffffff")}else if(r==="dart")d(.06,.35,1),E(n,c,l,()=>D(n,a,[6,0],[-4,1],[-7,3],[-7,
-3],[-4,-1]));else{let m=r==="pellet"?1.1:1.7;d(.05,.25,m),d(.018,.9,m*1.2),w(n,c.x,c.y,m,"#ffffff")}}var Ml=.1,_o=class{constructor(t){this.seat=t;let{battle:e,view:o,camera:s}=t;this.cast=new Bo(e,o),this.#t=Et(s.canvas,{alpha:!1}),this.#e=e.scenery.map(go),this.#n=
new _e(this.#e),this.#o=new Bt(this.#n,e.terrain,this.#n.masonry),this.#s=new se(e.terrain,this.#e),this.#r=new oe(this.#o,s),this.#i=new Io(t,this.cast,this.#r,
this.#o),this.#a=new Fo(t,this.cast),this.#c=new He(e),this.#l=new je(o),this.#m=new Ne(e.scene.map,o),this.#d=new qe(b("minimap"),this.#n,e.terrain,this.#e)}seat;cast;#t;#e;#n;#o;#s;#r;#i;#a;#c;#l;#m;#d;#f=0;#h=0;update(t){
let{battle:e,camera:o,sound:s,input:r}=this.seat;this.#f+=t,this.cast.move(t);let{own:i,steered:a,all:c}=this.cast;this.#c.update(a??i,c),s.listener=this.#c.at,
o.lead(this.#c.at,r.pointer,i&&!a?.3:0,e.terrain,t),this.#r.particles.update(t),this.#i.update(t),this.#l.update(t);let l=c.filter(({entity:d,traits:m})=>m.sight&&
d.team===e.team);pt(e)||this.#s.update(l,[],t)}draw(t){let[{camera:e,input:o,view:s},{own:r,steered:i,all:a},c]=[this.seat,this.cast,this.#t];this.#o.draw(c,e,t),
or(c,e,this.#n,this.#e,this.#f),this.#s.draw(c),this.#l.draw(c),this.#a.draw(c,this.#f),this.#r.particles.draw(c);for(let m of s.having("projectile.x"))Ii(c,s,m,
this.#r,t);this.#a.drawLabels(c),this.#i.floaters.draw(c,t);let l=a.filter(re);if(r&&this.#l.drawPointers(c,e,l),r&&!i&&this.#a.drawSights(c,r,o.pointer),this.#f<
this.#h)return;this.#h=this.#f+Ml;let d={fog:this.#s,chart:this.#m,signals:this.#l};this.#d.draw({camera:e,...d,pieces:l,own:i??r,outposts:[],crowds:s.crowds})}};
function or(n,t,e,o,s){for(let r of e.torches)t.shows(r,20)&&Oi(n,r,s);for(let r of o)!r.traits.body&&t.shows(r,60)&&E(n,r,0,()=>wo(n,r.traits,s))}var ie=48,sr=`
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
  ########################`.trim().split(/\s+/),No=n=>({body:{circles:[{radius:n}]}}),Fi={"#":{body:{length:ie,width:ie,height:ie},opaque:{}},T:{look:{color:"#5\
cc8ff"},teleporter:{radius:16}},"~":{look:{color:"#6fbf3a"},area_effect:{radius:30}}};function _i(n){let t=Et(n.canvas,{alpha:!1}),e=sr.flatMap((a,c)=>[...a].map(
(l,d)=>({sign:l,x:(d+.5)*ie,y:(c+.5)*ie}))),o=e.flatMap(({sign:a,x:c,y:l})=>Fi[a]?[{x:c,y:l,heading:0,traits:Fi[a]}]:[]),s=new Ft((sr[0]?.length??0)*ie,sr.length*
ie,16,new Uint8Array,["dirt"]),r=new _e(o);n.fit(),n.x=s.width/2+ie,n.y=s.height/2,new Bt(r,s,r.masonry).draw(t,n,0),or(t,n,r,o,1);let i={1:()=>te(t,{traits:No(
10),color:"#4fa8f5",seat:0,heading:.5,weapon:"louse_launcher"}),2:()=>te(t,{traits:No(11),color:"#f2604a",seat:1,heading:2.6,weapon:"shotgun"}),3:()=>te(t,{traits:No(
9),color:"#f0b43c",seat:2,heading:-.7,weapon:"rocket_launcher"}),l:()=>xo(t,{sight:{range:0}},0),k:()=>ko(t,{...No(11),explodes:{radius:0,damage:0}},"",!1),c:()=>vo(
t,{look:{color:"#3fc7b4"}},{},0)};for(let a of e)E(t,a,0,()=>i[a.sign]?.())}var Tl=3e4,Sl=[["Tab","scores"],["Enter","chat; with Shift, to the team"]],We=class{constructor(t){this.tips=t}tips;element=f("dl","help panel");#t=performance.
now();#e=sessionStorage.getItem("help");#n="";toggle(){this.#e=this.#o?"closed":"open",sessionStorage.setItem("help",this.#e)}get#o(){return this.#e?this.#e==="\
open":performance.now()-this.#t<Tl}update(){let t=this.#o?[...this.tips(),...Sl,["H","hide this"]]:[["H","help"]];t.join()!==this.#n&&(this.#n=t.join(),this.element.
replaceChildren(...t.flatMap(([e,o])=>[f("dt","",e),f("dd","",o)])))}};var Ol=[["W A S D","walk"],["Click","fire, throw or lay"],["1 \u2026 9 0 -","choose a weapon"],["Wheel, Q E","the next weapon"],["Right click","set off remote b\
ombs"]],jo=class{constructor(t,e){this.seat=t;this.cast=e;let{battle:o,view:s,panels:r}=t,i=c=>o.catalog[c]?.look??{};this.arsenal=new Ro(o,s,c=>yn(14,l=>bo(l,i(
c).shape),.7)),this.#t=new Lo(o,s,c=>{let{shape:l="",color:d}=i(c);return yn(6.5,m=>(we[l]??we.gadget)?.(m,d||"#ffc857"))});let a=f("div","corner",this.#t.element,
this.#s);Le(o)&&r.append(this.help.element,a,this.arsenal.element,this.#r)}seat;cast;help=new We(()=>Ol);arsenal;#t;#e=f("span","caption");#n=f("b","");#o=f("di\
v","bar");#s=f("div","vitals panel",this.#e,this.#n,this.#o);#r=f("p","hint panel");update(){let{own:t,steered:e,all:o}=this.cast;this.help.update(),this.arsenal.
update(t?.entity),this.#t.update(t?.entity);let s=o.some(({entity:a,traits:c})=>c.remote&&a.seat===this.seat.battle.seat),r=e?"Steer the louse with the mouse, o\
r W A S D":t&&s?"Right click to set off your remote bombs":"";if(k(this.#r,r),this.#r.hidden=!r,this.#s.hidden=!t,!t)return;let i=gt(t.entity);k(this.#e,O(t.entity.
kind.name)),k(this.#n,String(t.health)),Y(this.#o,i),this.#o.dataset.state=t.health>(t.traits.health?.points??0)?"boosted":i<.35?"low":"sound"}};var Cl={...mo,Mouse0:"fire",Mouse2:"alt_fire",Space:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"},El={KeyQ:-1,KeyE:1},Al=["Snaggle","Grub","Mudwart","Nettle","Bo\
grot","Skiv","Toadspit","Gristle","Wormtooth","Fleabit","Crag","Mildew","Ratchet","Gnash","Scab","Puddock"];function rr(n,t){let{health:e,walker:o,body:s}=t[n]??
{};return{Health:e?.points??0,Speed:o?.speed??0,Weight:s?.mass??0}}var Ni={drawBackdrop:_i,measuresOf:rr,killed:"fragged",zoom:1.3,blurbs:{brawl:"Every goblin f\
or itself, to the frag limit.",duel:"Two goblins in a pit.",rumble:"Six goblins in the crypt, for rating."},portraitOf:(n,t)=>yn(25,e=>{e.translate(-2,5),te(e,{
traits:t[n]??{},color:Ot,seat:0,heading:.5,weapon:"pistol"})}),factsOf:(n,t,e)=>ho(rr(n,e),t.map(o=>rr(o,e))),open(n){let{scene:t,controls:e}=n.battle;li(t.game,
Al);let o=new _o(n),s=new jo(n,o.cast);return{bindings:{held:Cl,actionFor:i=>{let a=El[i];return a?()=>e.command("cycle",{step:a}):i==="KeyH"?()=>s.help.toggle():
s.arsenal.actionFor(i)}},frame(i){o.update(i),o.draw(i),s.update()}}}};var ve=n=>n.look?.color||"#ffc060",Ve=({shot:n,projectile:t,missile:e})=>!!(n&&!t&&!e);function yt(n,t){let e=$e(n.body);return(n.weapons?.slots??[]).flatMap((o,s)=>{
let{weapon:r,look:i}=t[o.weapon]??{},a=r&&t[r.ammunition];if(!r||!a)return[];let c={x:o.x*e,y:o.y*e,facing:J(o.facing),arc:J(o.arc)},l={name:o.weapon,shape:i?.shape??
"cannon",color:ve(a)};return[{index:s,trigger:o.trigger,weapon:r,ammunition:a,...c,...l}]})}var It=(n,{x:t,y:e})=>T(n,n.heading,t,e),xe=({weapon:n,shape:t})=>M(
1.6+n.cooldown*2+(n.high_arc?2:0),1.6,5.5)*(t==="shotgun"?1.15:1);function qo(n,t,{index:e,weapon:o}){let s=c=>t.get(`weapons.${e}.${c}`),r=n.secondsUntil(s("re\
ady_at")),i=s("charging")?"charging":s("reloading")?"reloading":r>0?"cooling":"ready",a={charging:o.charge,reloading:o.reload,cooling:o.cooldown,ready:0}[i];return{
ammo:s("ammo"),state:i,progress:a?M(1-r/a):1}}var _="#0d1218",Ho=P*.64;function ke(n,{traits:t,heading:e},o){for(let s of un(t.body))E(n,s,-e,()=>o(s.radius))}function Rl({weapon:{barrels:n,spacing:t}}){return Array.from({length:n},(e,o)=>(o-(n-1)/2)*t)}function ji(n,t){let[e,o]=[t.weapon.barrel,xe(t)];for(let s of Rl(
t)){if(t.shape==="launcher"){for(let r of[-1,1])w(n,e-2,s+r*o*.45,o*.45,"#e8523a");g(n,e*.2-1,s,e*1.6-2,o*2,"#56616a",1.2),x(n,_,.7),g(n,e*.6,s,1.4,o*2,"#e9d27a");
continue}if(g(n,e/2,s,e,o,"#465059"),x(n,_,.7),t.shape==="laser"){g(n,e/2,s,e,o*.35,t.color);for(let r of[.55,.72,.89])g(n,e*r,s,1.6,o+2.4,"#cfd8de",.6);continue}
g(n,e/2,s,e,o*.3,"#8e9aa3"),t.shape!=="machine_gun"&&(g(n,e-2,s,4,o+1.3,"#2d343b",.8),x(n,_,.6))}}var Ll=[[1.05,.42],[.45,.95],[-.6,.95],[-1.2,.55]],Bl=[[.95,.7],
[.7,1],[-1.25,1]],$l=[[1.25,.25],[-.3,.9],[-1,.5]],Il=new Map([["cannon",Ll],["howitzer",Bl],["laser",$l]]);function qi(n,t,e,o){let s=Math.hypot(t.x,t.y)>A(e.body)*
.45,r=z(e.body).width*(s?.12:.31),i=Il.get(t.shape);t.shape==="launcher"?(g(n,0,0,r*1.3,t.weapon.spacing*(t.weapon.barrels-1)+3,o,1.5),x(n,_,.7)):s||!i?(w(n,0,0,
r*.95,p(o,-.22)),x(n,_,.8),w(n,0,0,r*.66,p(o,.14)),g(n,r*.3,0,r*.25,r*.7,p(o,-.55),.4)):(g(n,r*1.1,0,r*.6,xe(t)+3,p(o,-.45),1),x(n,_,.7),H(n,nt(r,r,i),p(o,-.22)),
x(n,_,.8),H(n,nt(r*.76,r*.72,i),p(o,.14)),w(n,-r*.28,-r*.1,r*.34,t.shape==="laser"?t.color:p(o,-.12)),x(n,p(o,-.6),.6))}var ir="#16303f",Hi="#fff3c0",Tn=3.6,Sn=n=>Zt(n,"#4c5a58",.3);function zi(n,{traits:t,rolled:e},o){let{length:s,width:r}=z(t.body),i=Sn(o);for(let l of[-1,1]){let d=l*
r*.38;g(n,0,d,s,r*.24,"#20252b",2),x(n,_,.8);for(let m=e-s/2+.8;m<s/2-.8;m+=Tn)g(n,m,d,1.2,r*.21,"#5c636a");g(n,-s*.02,l*r*.33,s*.66,r*.16,p(i,-.35),1)}H(n,nt(s,
r,[[.48,.2],[.38,.31],[-.43,.31],[-.47,.24]]),p(i,-.12)),x(n,_,.8),H(n,nt(s,r,[[.46,.19],[.3,.27]]),p(i,.2)),g(n,-s*.35,0,s*.17,r*.44,p(i,-.62),1);for(let l of[
-.4,-.35,-.3])g(n,s*l,0,.7,r*.38,p(i,-.15));for(let l of[-1,1])w(n,s*.42,l*r*.17,1.1,Hi)}function Wi(n,t,e,o,s,r){g(n,t,e,o,s,"#1a1e23",1.5),x(n,_,.7);for(let i=r-
o/2+.6;i<o/2-.4;i+=Tn)g(n,t+i,e,.9,s*.8,"#50575e")}function Vi(n,{traits:t,rolled:e},o){let{length:s,width:r}=z(t.body);for(let a of[-.32,.32]){g(n,a*s,0,1.8,r*
.9,"#2d343b");for(let c of[-1,1])Wi(n,a*s,c*r*.44,s*.3,r*.27,e)}H(n,nt(s,r,[[.52,.13],[.12,.3],[-.16,.34],[-.42,.24]]),Sn(o)),x(n,_,.8),g(n,s*.36,0,s*.28,r*.12,
p(o,.6)),g(n,s*.15,0,s*.11,r*.44,ir,1),g(n,-s*.47,0,s*.1,r*.72,p(o,-.3),.8),x(n,_,.7)}function Gi(n,{traits:t,rolled:e},o){let{length:s,width:r}=z(t.body),i=Sn(
o);for(let a of[-.35,-.11,.3])for(let c of[-1,1])Wi(n,a*s,c*r*.44,s*.2,r*.22,e);g(n,-s*.16,0,s*.68,r*.8,p(i,-.4),1.5),x(n,_,.8),g(n,s*.34,0,s*.32,r*.84,i,3),x(n,
_,.8),g(n,s*.28,0,s*.15,r*.66,p(i,.25),1),g(n,s*.4,0,s*.08,r*.68,ir,1);for(let a of[-1,1])w(n,s*.48,a*r*.28,1.1,Hi)}function Ui(n,{traits:t,rolled:e},o){let{length:s,
width:r}=z(t.body);g(n,0,0,s*1.04,r,"#262c34",r*.4),x(n,_,.9),g(n,0,0,s*.92,r*.84,"#39424c",r*.34),x(n,"#7df0ff90",.8),H(n,nt(s,r,[[.47,.08],[.24,.32],[-.36,.34]]),
Sn(o)),x(n,_,.7);for(let a of[-1,1]){let[c,l,d]=[-s*.34,a*r*.25,r*.19];w(n,c,l,d,_),x(n,p(o,.3),1.1);let[m,h]=[Math.cos(e)*d*.8,Math.sin(e)*d*.8];R(n,{x:c-m,y:l-
h},{x:c+m,y:l+h},"#aab4bc",1.4)}}function Di(n,{traits:t},e){let{length:o,width:s}=z(t.body),r=Sn(e);g(n,-o*.62,0,o*.1,s*.6,p(r,-.2),1),x(n,_,.7),H(n,nt(o,s,[[.52,
.08],[.38,.24],[.05,.31],[-.2,.22],[-.32,.09],[-.76,.04]]),r),x(n,_,.8),g(n,o*.3,0,o*.26,s*.3,ir,3),g(n,o*.32,-s*.05,o*.14,s*.06,"#9fd8f0",1);for(let a of[-1,1])
g(n,-o*.05,a*s*.2,o*.26,3,p(r,-.45),1.5);g(n,-o*.72,s*.1,o*.24,.9,"#c9d1d6")}function Ki(n,t){w(n,0,0,t,"#dfe8ee1c");for(let e=0;e<P;e+=P/4)n.beginPath(),n.lineTo(0,0),n.arc(0,0,t,e-.5,e),n.fillStyle="#10161c2c",n.fill(),R(n,S,T(S,e,t),"\
#161c22c0",1.4);w(n,0,0,2,_)}function Yi(n,t,e){let{random:o}=t;ke(n,t,s=>{let r=7+Math.floor(o()*3),i=o()*P,a=Array.from({length:r},(d,m)=>{let h=i+(m+o()*.5)/r*P,u=T({x:-s*.08,y:-s*.1},h,
s*(.42+o()*.25));return{angle:h,top:u,foot:T(S,h,s*(1+o()*.12))}}),[c,l]=[a.map(({foot:d})=>d),a.map(({top:d})=>d)];H(n,c,p(e,-.3)),x(n,p(e,-.7),1.2);for(let[d,
m]of a.entries()){let h=a[(d+1)%r]??m,u=Math.cos(m.angle+P/r/2-Ho)*.36-.14;H(n,[m.foot,h.foot,h.top,m.top],p(e,u))}H(n,l,p(e,.05+o()*.1));for(let d=0;d<s/2;d++){
let{x:m,y:h}=T(S,o()*P,o()*s*.8);w(n,m,h,.4+o()*1.3,d%3?"#10182018":"#6f8f4550")}})}function Ji(n,t,e){let{random:o}=t,s=Zt(e,"#9aa83a",o()*.3);ke(n,t,r=>{let i=r+
4;w(n,0,0,i*.85,p(s,-.55));for(let a=0;a<4;a++){let c=T(S,Ho,i*a*.09),l=11-a*2;for(let d=0;d<l;d++){let{x:m,y:h}=T(c,(d+o())/l*P,i*(.72-a*.16)),u=i*(.3-a*.04+o()*
.08);w(n,m+.5,h+.7,u,"#06140c40"),w(n,m,h,u,p(s,a*.17-.34+o()*.08))}}})}function Qi(n,{traits:t},e){let{length:o,width:s}=z(t.body),[r,i]=[o/2-2.4,s/2-2.4];g(n,
0,0,o,s,p(e,.12),1),x(n,p(e,-.75),.9),g(n,0,0,r*2,i*2,p(e,-.25)),x(n,p(e,-.55),.6);for(let a of[-.5,0,.5])g(n,0,i*a,r*2,.5,p(e,-.55));for(let a of[-1,1]){R(n,{x:-r,
y:i*a},{x:r,y:-i*a},p(e,-.5),3.2),R(n,{x:-r,y:i*a},{x:r,y:-i*a},p(e,.12),2.2);for(let c of[-1,1])g(n,(r+.8)*c,(i+.8)*a,3,3,"#454b52",.5)}}function Xi(n,t,e){ke(
n,t,o=>{w(n,0,0,o,p(e,.2)),x(n,p(e,-.75),.9),w(n,0,0,o*.8,p(e,-.1)),x(n,p(e,-.5),.8);let s=[0,1,2].map(r=>T(S,r/3*P,o*.5));H(n,s,"#f7cf4a"),w(n,0,0,o*.12,"#2025\
2b"),w(n,-o*.55,0,o*.13,"#d9dde0")})}function Zi(n,t,e){let{traits:o,random:s}=t;if(!Ht(o.body)){ke(n,t,c=>{w(n,0,0,c,p(e,-.35)),x(n,p(e,-.7),.9),w(n,-c*.08,-c*
.1,c*.76,p(e,s()*.2-.05))});return}let{length:r,width:i}=z(o.body);g(n,0,0,r,i,p(e,-.5),1.5),x(n,p(e,-.75),.9);let a=Math.max(1,Math.round(i/7));for(let c=0;c<a;c++){
let l=Math.max(1,Math.round(r/12))+c%2,[d,m]=[(r-1)/l,(i-1)/a];for(let h=0;h<l;h++){let[u,y]=[(h+.5-l/2)*d,(c+.5-a/2)*m];g(n,u,y,d-.8,m-.8,p(e,s()*.28-.14),1)}}}
function ta(n,{traits:t,heading:e,random:o},s){let{length:r,width:i}=z(t.body),a=Zt(s,"#6d6f78",o()*.55);g(n,0,0,r+2,i+2,p(a,-.7),1.5);for(let c of[-1,1]){let l=p(
a,Math.cos(e+c*P/4-Ho)*.22-.1),[d,m]=[Math.ceil(i/11),Math.ceil(r/7)];g(n,0,c*i/4,r,i/2,p(l,-.35));for(let h=0;h<d*m;h++){let u=((h%m+.5)/m-.5)*r,y=(Math.floor(
h/m)+.5)/d/2*i*c;g(n,u,y,r/m-.5,i/d/2-.8,p(l,o()*.12-.06),.8)}}g(n,0,0,r,3,p(a,.2),1),x(n,p(a,-.6),.6),g(n,r*.27,-i*.2,10,10,"#9c958a",1),x(n,p(a,-.7),.8),g(n,r*
.27,-i*.2,5.5,5.5,"#1c1a19")}var zo=(n,t)=>Array.from({length:n},(e,o)=>T(S,(o+.5)/n*P,t));function ea(n,{traits:t,team:e},o){let{length:s,width:r}=z(t.body),i=Math.min(s,r);g(n,0,0,s,r,p(o,
-.38),i*.16),x(n,p(o,-.78),1);for(let a of[-1,1])g(n,a*s*.44,0,s*.05,r*.4,"#12161b",1),g(n,0,a*r*.44,s*.4,r*.05,"#12161b",1);g(n,0,0,s*.76,r*.76,o,i*.1),x(n,p(o,
.25),.8);for(let a of[-1,1])g(n,-s*.28,a*r*.22,s*.1,r*.22,e??o,1);w(n,0,0,i*.22,p(e??o,-.15)),x(n,p(o,-.6),1),g(n,0,0,i*.2,i*.05,p(o,-.6),1)}function na(n,{traits:t,
team:e},o){let s=A(t.body);H(n,zo(8,s*1.06),p(o,-.35)),x(n,_,.9),H(n,zo(8,s*.88),o);for(let{x:r,y:i}of zo(4,s*.8))w(n,r,i,s*.13,e??_);w(n,0,0,s*.62,p(o,-.6))}function oa(n,{
traits:t,team:e},o){let s=A(t.body);w(n,0,0,s,p(o,-.3)),x(n,_,.9);for(let r of zo(3,s*1.1))R(n,S,r,"#2d343b",2.4),w(n,r.x,r.y,2,e??o);w(n,0,0,s*.45,e??o)}function sa(n,t){
n.beginPath(),n.ellipse(3,0,6,t,0,P/4,-P/4),n.closePath(),n.fillStyle="#e4e8ea",n.fill(),x(n,_,.8),R(n,S,{x:8,y:0},_,1.2)}function ra(n,{traits:t,team:e},o){let{
length:s,width:r}=z(t.body),i=Math.max(1,Math.round(r/16));for(let a=0;a<i;a++){let c=((a+.5)/i-.5)*r;g(n,0,c,s,r/i,p(o,-.3),1.5),x(n,_,.8),g(n,0,c,s*.5,r/i-2,p(
o,.2),1),g(n,0,c,s*.5,r/i/3,e??o)}}function Fl(n,t,e){let{body:o}=t.traits,{length:s,width:r}=z(o),i=t.team??e;Ht(o)?(g(n,0,0,s,r,p(i,-.3),2),x(n,p(i,-.75),1),g(n,0,0,s*.8,r*.75,i,1.5)):ke(n,t,a=>{
w(n,0,0,a,p(i,-.3)),x(n,p(i,-.75),1),w(n,0,0,a*.78,i)}),w(n,s*.28,0,Math.min(s,r)*.1,p(i,.7))}var _l=(n,t,e)=>(t.team?ra:Zi)(n,t,e),On=n=>({paint:(t,e,o)=>n(t,e,
e.team??o),color:"#7d8a62"}),Nl=new Map([["tank",On(zi)],["buggy",On(Vi)],["truck",On(Gi)],["hovercraft",On(Ui)],["helicopter",On(Di)],["rock",{paint:Yi,color:"\
#94938c"}],["tree",{paint:Ji,color:"#3f7d3a"}],["house",{paint:ta,color:"#b5593c"}],["crate",{paint:Qi,color:"#bd8a4a"}],["barrel",{paint:Xi,color:"#c8452f"}],[
"wall",{paint:_l,color:"#aaa291"}],["bunker",{paint:ea,color:"#9a9d98"}],["turret",{paint:na,color:"#9a9d98"}],["mast",{paint:oa,color:"#9a9d98"}]]),ia=n=>Nl.get(
n.look?.shape??"")??{paint:Fl,color:"#b5b09f"},Cn=n=>n.look?.color||ia(n).color;function En(n,t){n.lineJoin="round",ia(t.traits).paint(n,t,Cn(t.traits))}var aa=3,ae=class{#t=new Map;#e;#n;constructor(t,e){this.#n=Math.max(0,...Object.values(e).map(({weapon:o})=>o?.barrel??0)),this.#e=t*1.5}draw(t,e,o){this.#o(t,
e,o,o.tint??""),o.flash&&j(t,o.flash,()=>this.#o(t,e,o,"#ffffff"));let[s,r,i]=[e.traits.look?.shape,o.age??.1,A(e.traits.body)];s==="helicopter"&&E(t,e,r*23,()=>Ki(
t,i*1.3)),s==="mast"&&E(t,e,r*2,()=>sa(t,i*1.3))}drawShadow(t,e){this.#s(t,e.traits,"shadow","",e,e.heading,o=>{En(o,{traits:e.traits,heading:0,rolled:0,random:Q(
1,1)}),ar(o,ne,"source-in")})}#o(t,e,{team:o,guns:s,driven:r=0},i){let{traits:a}=e,c=(h,u,y,v)=>this.#s(t,a,`${h} ${o}`,i,u,y,v),l=r/Tn,d=Math.floor((l-Math.floor(
l))*aa),m=()=>c(`body ${d}`,e,e.heading,h=>{En(h,{traits:a,team:o,heading:0,rolled:d/aa*Tn,random:Q(1,1)})});a.flight||m();for(let{mount:h,bearing:u,recoil:y=0}of[
...s].reverse()){let v=It(e,h),C=B=>ji(B,h),I=B=>qi(B,h,a,o??Cn(a));!i&&!a.flight&&c(`shade ${h.index}`,{x:v.x+1.6,y:v.y+2},u,B=>{C(B),I(B),ar(B,ne,"source-in")}),
c(`barrels ${h.index}`,T(v,u,-y),u,C),c(`housing ${h.index}`,v,u,I)}a.flight&&m()}#s(t,e,o,s,r,i,a){let{image:c,x:l,y:d}=this.#r(e,`${o} ${s}`,s,a);E(t,r,i,()=>{
t.scale(1/this.#e,1/this.#e),t.drawImage(c,l,d)})}#r(t,e,o,s){let r=this.#t.get(t)??new Map,i=r.get(e);if(i)return i;let a=Math.ceil(Math.max(A(t.body)*1.4+5,this.#n+
4)*this.#e),c=X(a*2,a*2,{willReadFrequently:!0});c.setTransform(this.#e,0,0,this.#e,a,a),s(c),o&&ar(c,o,"source-atop");let l=jl(c);return this.#t.set(t,r.set(e,
l)),l}};function ar(n,t,e){n.resetTransform(),n.globalCompositeOperation=e,n.fillStyle=t,n.fillRect(0,0,n.canvas.width,n.canvas.height)}function jl(n){let t=n.canvas.
width,{data:e}=n.getImageData(0,0,t,t),[o,s,r,i]=[t/2,t/2,t/2,t/2];for(let c=0;c<t*t;c++)e[c*4+3]&&(o=Math.min(o,c%t),r=Math.max(r,c%t),s=Math.min(s,Math.floor(
c/t)),i=Math.max(i,Math.floor(c/t)));let a=X(r-o+3,i-s+3);return a.drawImage(n.canvas,1-o,1-s),{image:a.canvas,x:o-1-t/2,y:s-1-t/2}}var Wo=160,ca=-.6;function Ge(n,t){let e=t[n]??{},o=Wo/2/Math.max(e.orders?27:20,A(e.body)*1.05),s=X(Wo);s.setTransform(o,0,0,o,Wo/2,Wo/2);let r=yt(e,t).map(i=>({
mount:i,bearing:ca+i.facing}));return new ae(o,t).draw(s,{...S,heading:ca,traits:e},{team:Ot,guns:r}),s.canvas}function da(n,t,e,o){let[s,r]=[n*.8+t*.6,t*.8-n*.6],i=Z(s/7,r/7)*.45+Z(n/19,t/19)*.55;return{x:n,y:t,height:e,slope:o,fine:i,broad:Z(s/70,r/70)*.7+i*.3}}function ce(n,t,e){
return e===0?n:[U(n[0],t[0],e),U(n[1],t[1],e),U(n[2],t[2],e)]}var ql=[84,132,68],Hl=[132,158,80],zl=[184,172,108],Wl=[206,194,164],Vl=[62,108,62],Gl=[150,126,88],
Ul=[156,138,104],ma={color({x:n,y:t,height:e,slope:o,fine:s,broad:r}){let i=e+(s-.5)*22,a=ce(ql,Hl,it(5,65,i));return a=ce(a,zl,it(60,120,i)),a=ce(a,Wl,it(115,175,
i)),a=ce(a,Vl,it(.5,.85,r)*.4),a=ce(a,Gl,it(.68,.8,Z((n+t)/155+40,(t-n)/155)*.72+s*.28)*.5),ce(a,Ul,it(.75,1.15,o+(s-.5)*1.1)*.55)},grass:1,pebbles:.06};function Ue(n,t,e,o){
return{color:({broad:s})=>ce(n,t,it(.25,.8,s)),grass:e,pebbles:o}}var Dl=new Map([["grass",ma],["dirt",Ue([170,148,100],[140,128,82],.3,.16)],["rock",Ue([164,158,
144],[130,128,120],.03,.4)],["sand",Ue([218,194,138],[196,168,114],.04,.04)],["mud",Ue([118,96,66],[86,74,56],.12,.03)],["road",Ue([128,124,118],[112,110,106],0,
.12)],["snow",Ue([222,228,234],[198,208,222],0,.01)]]),Vo=n=>Dl.get(n??"")??ma;function fa(n,t){let{cell:e}=n,[o,s]=[Math.floor(t.x/e),Math.floor(t.y/e)],[r,i]=[
t.x/e-o,t.y/e-s],a=n.textureAt(t.x,t.y),[c,l]=[a,0];for(let h=-1;h<=1;h++)for(let u=-1;u<=1;u++){let y=n.textureAt(t.x+u*e,t.y+h*e);y!==a&&(c=y,l+=la(r,u)*la(i,
h))}let d=Vo(a).color(t);if(c===a)return d;let m=(t.fine-.5)*2.4*l*(1-l)*((c??"")<(a??"")?1:-1);return ce(d,Vo(c).color(t),it(.15,.85,l+m))}function la(n,t){return t<
0?(1-n)**2/2:t>0?n**2/2:.5+n*(1-n)}var ha=16;function Kl(n,t,e,o,s){let r=new Float32Array(s*s),i=[-.3,.3].map(a=>a*n.cell);for(let a=0;a<r.length;a++){let c=0;for(let l of i)for(let d of i)c+=n.
heightAt(t+a%s*o+l,e+Math.floor(a/s)*o+d);r[a]=c/4}return{x:t,y:e,step:o,count:s,at:(a,c)=>r[c*s+a]??0}}function Yl(n,t,e,o,s,r){let i=da(t,e,o,Math.hypot(s,r)),
a=fa(n,i),c=Math.tanh((s*.63+r*.77)*1.7)+(i.fine-.5)*.2;return c<0?[a[0]*(1+c*.42),a[1]*(1+c*.38),a[2]*(1+c*.34)]:[a[0]*(1+c*.3),a[1]*(1+c*.24),a[2]*(1+c*.16)]}
function ua(n,t,e,o,s){let r=Math.ceil(o/s)+5,i=Kl(t,e.x-2*s,e.y-2*s,s,r),a=new ImageData(r,r);for(let l=1;l<r-1;l++)for(let d=1;d<r-1;d++){let m=(i.at(d+1,l)-i.
at(d-1,l))/(2*s),h=(i.at(d,l+1)-i.at(d,l-1))/(2*s),u=Yl(t,i.x+d*s,i.y+l*s,i.at(d,l),m,h);a.data.set(u,(l*r+d)*4),a.data[(l*r+d)*4+3]=255}let c=X(r);return c.putImageData(
a,0,0),n.drawImage(c.canvas,i.x-s/2,i.y-s/2,r*s,r*s),i}function Jl(n,{x:t,y:e,step:o,count:s,at:r}){let i=[[0,0,1,0],[1,0,1,1],[1,1,0,1],[0,1,0,0]],a=(c,l)=>Math.
floor((r(c,l)+.37)/ha);n.beginPath();for(let c=0;c<s-1;c++)for(let l=0;l<s-1;l++){let d=0;for(let[m,h,u,y]of i){let v=a(l+m,c+h),C=a(l+u,c+y);if(v===C)continue;
let I=r(l+m,c+h),B=M((Math.max(v,C)*ha-.37-I)/(r(l+u,c+y)-I));n[d++%2?"lineTo":"moveTo"](t+(l+U(m,u,B))*o,e+(c+U(h,y,B))*o)}}x(n,"#2a24103a",.75)}function Ql(n,t,e,o){
let s=Q(e.x,e.y);for(let r=0;r<o*o/150;r++){let i=e.x+2+s()*(o-4),a=e.y+3+s()*(o-4),c=s(),l=Vo(t.textureAt(i,a));if(c<l.pebbles){let d=.4+s()*.8;w(n,i+.4,a+.5,d,
"#141c2040"),w(n,i,a,d,"#d6d0bc90")}else s()<l.grass&&Xl(n,i,a,c,s)}}function Xl(n,t,e,o,s){if(o>.9&&Z(t/60,e/60)>.68)w(n,t,e,.7,o>.95?"#fff6d8c0":"#f5d45cc0");else if(o>
Z(t/45+9,e/45)){n.beginPath();for(let r of[-1,0,1])n.moveTo(t+r*.6,e),n.lineTo(t+r*1.6,e-1.5-s()*1.5);x(n,s()<.67?"#1c3c1c48":"#e2f0a048",.6)}}var cr=null;function Zl(n){
if(!cr){let t=new ImageData(128,128);for(let o=0;o<t.data.length;o+=4)t.data.fill(Math.random()<.6?0:255,o,o+3),t.data[o+3]=Math.random()*13;let e=X(128);e.putImageData(
t,0,0),cr=n.createPattern(e.canvas,"repeat")}n.save(),n.resetTransform(),n.fillStyle=cr??"transparent",n.fillRect(0,0,n.canvas.width,n.canvas.height),n.restore()}
var An={paintGround(n,t,e,o){Jl(n,ua(n,t,e,o,3.2)),Zl(n),Ql(n,t,e,o)},paintScenery(n,t){En(n,{...t,rolled:0,random:Q(t.x,t.y)})},paintOverview(n,t,e,o){ua(n,t,S,
Math.max(t.width,t.height),o);for(let s of e){let{length:r,width:i}=z(s.traits.body),a=Ht(s.traits.body)?0:i/2;E(n,s,s.heading,()=>g(n,0,0,r,i,p(Cn(s.traits),-.3),
a))}}};var De=2048,pa=16,Go={look:{shape:"tank"},body:{length:38,width:28,height:14},sight:{range:380,mast:8},weapons:{slots:[{weapon:"gun",x:0,y:0,facing:0,arc:360,trigger:"\
fire"}]}},td={gun:{weapon:{ammunition:"shell",barrel:28,barrels:1,spacing:0,cooldown:.7}},shell:{}},Uo=[{x:1370,y:1030,heading:-2.5,traits:Go},{x:1350,y:1140,heading:-2.3,
traits:Go},{x:1465,y:1010,heading:-2.6,traits:Go}];function ed(){let n=De/pa,t=Uint8Array.from({length:n*n},(e,o)=>{let[s,r]=[o%n,Math.floor(o/n)];return it(.25,
1,Z((s+r)/24,(r-s)/24+3)*.75+Z(s/8,r/8)*.25)*170});return new Ft(De,De,pa,t)}function nd(){let n=Q(3,5);return Array.from({length:900},(t,e)=>{let o={circles:[{
radius:10+n()*9}],height:34},s={look:{shape:e%6?"tree":"rock"},body:o,opaque:{}};return{x:n()*De,y:n()*De,heading:n()*P,traits:s}}).filter(t=>Z(t.x/170,t.y/170)>
.45&&Uo.every(e=>F(e,t)>80))}function ga(n,t){let e={...td,...t},o=Et(n.canvas,{alpha:!1}),[s,r]=[ed(),nd()],[i,a]=[new Bt(An,s,r),new se(s,r)];n.fit(),n.x=n.y=
De/2;let c=new oe(i,n);for(let m of Uo)for(let h=0;h<260;h+=4.5)c.trackMarks({...m,...T(m,m.heading,-h,(h/50)**2)});i.draw(o,n,0),a.update(Uo,[],1),a.draw(o);let l=new ae(
n.scale,e),d=Object.values(e).filter(m=>m.tracks);for(let[m,h]of Uo.entries()){let u={...h,traits:d[m%d.length]??Go},y=yt(u.traits,e).map(v=>({mount:v,bearing:h.
heading+(m-1)*.5}));Fe(o,u),l.draw(o,u,{team:Ot,guns:y})}}var od={...mo,KeyQ:"strafe_left",KeyE:"strafe_right",Space:"brake",Mouse0:"fire",Mouse1:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"};function ya({battle:n,input:t,
sound:e},{orders:o,builder:s},r){let i=d=>{d&&e.play({wave:"triangle",hertz:[660,880],seconds:.07,volume:.12})},a=()=>{s.offer=void 0},c={Mouse2:()=>i(o.send(t.
pointer)),Minimap2:()=>i(o.move(t.pointer)),Minimap0:()=>n.controls.command("beacon",{...n.terrain.nearest(t.pointer)}),KeyG:()=>n.controls.command("beacon",{...n.
terrain.nearest(t.pointer)}),KeyR:()=>n.controls.command("reload"),KeyX:()=>i(o.stop()),KeyZ:()=>i(o.dismiss()),KeyC:()=>i(o.driveAnother()),KeyV:()=>r.garage.toggle(),
KeyH:()=>r.help.toggle(),Escape:()=>o.select()},l={Mouse0:()=>s.place(t.pointer),Mouse2:a,Escape:a,WheelUp:()=>s.rotate(-1),WheelDown:()=>s.rotate(1)};return{held:od,
actionFor(d){let m=/^Digit([1-9])$/.exec(d)?.[1];return m?()=>r.garage.shown?r.garage.choose(+m-1):s.toggle(+m-1):s.offer!==void 0&&d in l?l[d]:d==="Mouse0"&&t.
shift?()=>o.beginDrag(t.pointer):c[d]},release(d){d==="Mouse0"&&o.endDrag(t.pointer)}}}var sd=new Map([["shotgun",[{wave:"noise",hertz:[7e3,300],seconds:.32,volume:.45},{wave:"square",hertz:[330,150],seconds:.04,volume:.06,delay:.3}]],["laser",[{wave:"\
sawtooth",hertz:[2200,90],seconds:.35,volume:.18},{wave:"sine",hertz:[900,60],seconds:.4,volume:.25}]],["launcher",[{wave:"noise",hertz:[700,4200],seconds:.5,volume:.3}]]]),
Do=class{constructor(t){this.sound=t}sound;shot(t,e){let o=xe(t),s={seconds:(o-1.1)*.13,volume:o*.09},r=sd.get(t.shape)??[{wave:"noise",hertz:[9e3/o,200],...s},
{wave:"sine",hertz:[520/o,40],...s}];for(let i of r)this.sound.play(i,e)}charging(t,e){let o=220+t*700;this.sound.play({wave:"sine",hertz:[o,o*1.06],seconds:.16,
volume:.06+t*.06},e)}blast(t,e){let o=M(t/70);this.sound.play({wave:"noise",hertz:[1800,60],seconds:.1+o*1.3,volume:.1+o*.6},e),t!==0&&this.sound.play({wave:"si\
ne",hertz:[95,28],seconds:.2+o*.6,volume:o*.7},e)}engine({wheels:t,hover:e,flight:o},s){o?this.sound.hum("square",11+s/50,.07):e?this.sound.hum("triangle",130+s*
.7,.035):this.sound.hum("sawtooth",t?48+s*.4:30+s*.2,.025+s/6e3)}hit(){this.sound.play({wave:"triangle",hertz:[1500,1300],seconds:.07,volume:.14})}hurt(){this.sound.
play({wave:"square",hertz:[190,70],seconds:.16,volume:.12})}empty(){this.sound.play({wave:"square",hertz:[1400,500],seconds:.03,volume:.1})}cooling(){this.sound.
play({wave:"triangle",hertz:[300,220],seconds:.05,volume:.1})}reloaded(){for(let t of[0,.08])this.sound.play({wave:"square",hertz:[420,150],seconds:.04,volume:.07,
delay:t})}placed(){this.sound.play({wave:"sine",hertz:[160,50],seconds:.25,volume:.4})}collected(t){this.sound.play({wave:"triangle",hertz:[500,1400],seconds:.25,
volume:.2},t)}};var ba=["","Not on offer","Not enough funds","No more may stand","Too soon after the last","Too near the edge","Out of reach","Something is in the way","The bat\
tle is full"],lr=J(15),Ko=class{constructor(t,e,o,s){this.battle=t;this.view=e;this.scenery=o;this.pieces=s;e.on("event",({name:r})=>{r==="placed"&&(this.offer=
void 0)})}battle;view;scenery;pieces;offer;#t=0;get purse(){return this.view.having("builder.funds")[0]}get offers(){return this.purse?.kind.traits.builder?.offers??
[]}get reach(){return this.purse?.kind.traits.builder?.reach??0}get anchors(){let[{team:t,seat:e},o]=[this.battle,this.purse?.kind.traits.builder?.shared_reach];
return this.pieces().filter(({entity:s})=>o?s.team===t:s.seat===e)}toggle(t){this.offer=t===this.offer||!this.offers[t]?void 0:t,this.#t=0}rotate(t){this.#t+=t*
lr}siteAt(t){let e=this.battle.catalog[this.offers[this.offer??-1]?.kind??""],o=this.pieces().find(({entity:r})=>r.get("controls.driven")),s=Math.round((o?Pt(o,
t):0)/lr)*lr+this.#t;return e&&{...this.battle.terrain.nearest(t),heading:s,traits:e}}refusalOf(t){let{purse:e,reach:o}=this,[{width:s,height:r},i]=[this.battle.
terrain,A(t.traits.body)],a=c=>!c.traits.flight&&di(t,c);return e?e.get("builder.funds")<(this.offers[this.offer??-1]?.cost??0)?"Not enough funds":e.get("builde\
r.standing")>=(e.kind.traits.builder?.limit??0)?"No more may stand":Math.min(t.x,t.y,s-t.x,r-t.y)<i?"Too near the edge":o>0&&this.anchors.every(c=>F(c,t)>o)?"Ou\
t of reach":this.scenery.some(a)||this.pieces().some(a)?"Something is in the way":"":"Not on offer"}place(t){let[e,o]=[this.siteAt(t),this.offer];if(!e||o===void 0)
return;let s=(Math.round(e.heading/P*360)%360+360)%360;this.battle.controls.command("place",{offer:o,x:e.x,y:e.y,heading:s})}};var rd=["free","moving","attacking","holding"],Ln=n=>rd[n.get("orders.task")],va=["","That unit is gone","That unit takes no such order","There is no unit to or\
der","The target is lost","That cannot be attacked"],[Rn,id]=["#8cf09a","#ff6a4d"],Yo=8,ad=60,Jo=class{constructor(t,e){this.battle=t;this.pieces=e}battle;pieces;#t=new Set;#e;get own(){
return this.pieces().filter(({entity:t,traits:e})=>e.orders&&t.seat===this.battle.seat)}get selected(){return this.own.filter(({entity:t})=>this.#t.has(t))}get addressed(){
let{own:t,selected:e}=this,o=t.filter(({entity:s})=>!s.get("controls.driven"));return[e,o].find(s=>s.length>0)??t}select(...t){this.#t=new Set(t)}beginDrag(t){this.#e=
t}endDrag(t){let e=this.#e;if(!e)return;this.#e=void 0;let o=(i,a,c)=>c>=Math.min(i,a)-Yo&&c<=Math.max(i,a)+Yo,s=this.own.filter(({x:i,y:a})=>o(e.x,t.x,i)&&o(e.
y,t.y,a)),r=F(e,t)<Yo?wa(t,this.own).slice(0,1):s;this.select(...r.map(({entity:i})=>i))}send(t){let e=this.pieces().filter(({entity:s,traits:r})=>r.health&&s.team>=
0&&s.team!==this.battle.team),[o]=wa(t,e);return o?this.#n("attack",{target:o.entity.id}):this.move(t)}move(t){let{x:e,y:o}=this.battle.terrain.nearest(t);return this.#n(
"move",{x:e,y:o})}stop(){return this.#n("stop")}dismiss(){return this.#n("dismiss")}driveAnother(){let{own:t,selected:e}=this,o=t.findIndex(({entity:r})=>r.get(
"controls.driven")),s=e.find(r=>r!==t[o])??t[(o+1)%t.length];return this.select(),s!==void 0&&this.battle.controls.command("drive",{unit:s.entity.id})}draw(t,e){
for(let r of this.own){let{entity:i,traits:a}=r,c=A(a.body)+5;this.#t.has(i)?N(t,r,c,Rn,1.8):i.get("controls.driven")||lt(t,[3,4],()=>N(t,r,c,Rn,1.1));let l=Ln(
i);if(l!=="moving"&&l!=="attacking")continue;let d=this.pieces().find(u=>l==="attacking"&&u.entity.id===i.get("orders.target")),m=d??{x:i.get("orders.x"),y:i.get(
"orders.y")},h=l==="moving"?Rn:id;j(t,.6,()=>lt(t,[6,5],()=>R(t,r,m,h,1.2))),N(t,m,d?A(d.traits.body)+6:7,h,1.8)}if(!this.#e)return;let{x:o,y:s}=this.#e;g(t,(o+
e.x)/2,(s+e.y)/2,Math.abs(e.x-o),Math.abs(e.y-s),`${Rn}24`),x(t,Rn,1)}#n(t,e={}){let o=this.addressed.slice(0,ad).map(({entity:s})=>s.id);return o.length>0&&this.
battle.controls.command(t,e,o)}};function wa(n,t){return t.filter(e=>F(n,e)<A(e.traits.body)+Yo).sort((e,o)=>F(n,e)-F(n,o))}function Qo(n,t){let e=o=>o<0?"#e6e2d4":kt(n,o);return t.having("capture_point.x").map(o=>{let s=i=>o.get(`capture_point.${i}`),r=s("progress")*n.scene.tick_ms/
1e3;return{x:s("x"),y:s("y"),radius:s("radius"),holder:s("holder"),color:e(s("holder")),takerColor:e(s("taker")),progress:M(r/(o.kind.traits.capture_point?.takes??
1))}})}var xa=.25,Xo=(n,{index:t})=>n.get(`weapons.${t}.shots`),Zo=class{constructor(t,e){this.battle=t;e.on("create",r=>{r.has("body.x")&&this.all.push(this.#t(r))});
let{epoch:o,tick:s}=e.frame;e.on("tick",r=>{(r.epoch!==o||r.tick>s+1)&&this.#e(),{epoch:o,tick:s}=r}),e.on("remove",r=>{let i=this.all.find(a=>a.entity===r);i&&
(!r.remembered&&!document.hidden&&this.fading.set(i,1),this.all=this.all.filter(a=>a!==i))})}battle;all=[];fading=new Map;get own(){return this.all.find(({entity:t})=>t.
get("controls.driven"))}move(t){for(let[e,o]of this.fading)o>t/xa?this.fading.set(e,o-t/xa):this.fading.delete(e);for(let e of this.all){let{entity:o}=e,s=po(o),
[r,i]=[s.x-e.x,s.y-e.y],a=(c,l)=>t>0?U(c,l/t,mt(8,t)):c;e.velocity={x:a(e.velocity.x,r),y:a(e.velocity.y,i)},e.driven+=e.traits.hover?t*40:r*Math.cos(s.heading)+
i*Math.sin(s.heading),e.unprinted+=F(e,s)+Math.abs(Xt(e.heading,s.heading))*10,o.remembered||(e.age+=t);for(let c of e.guns)c.bearing=J(o.get(`weapons.${c.mount.
index}.bearing`));e.team=o.team<0?void 0:kt(this.battle,o.team),Object.assign(e,s)}}#t(t){let e=yt(t.kind.traits,this.battle.catalog).map(s=>({mount:s,bearing:0,
recoil:0,charged:0,shots:Xo(t,s)})),o={velocity:S,driven:0,age:0,unhurt:Number.POSITIVE_INFINITY,unprinted:0};return{...po(t),...o,entity:t,guns:e,team:void 0,health:gt(
t)}}#e(){this.fading.clear();for(let t of this.all){Object.assign(t,po(t.entity),{health:gt(t.entity)});for(let e of t.guns)e.shots=Xo(t.entity,e.mount)}}};var ka=4.5,Pa=.1,ts=class{constructor(t,e,o,s){this.camera=t;this.effects=e;this.beams=o;this.sounds=s}camera;effects;beams;sounds;#t=new WeakSet;animate(t,e,o){
let{entity:s,traits:r}=t,i=gt(s),a=!s.remembered&&!this.#t.delete(t);s.remembered&&this.#t.add(t),t.unhurt=a&&i<t.health?0:t.unhurt+o,t.health=i;for(let d of t.
guns){let m=Xo(s,d.mount);d.recoil*=1-mt(9,o),a&&m!==d.shots&&this.#n(t,d,e),d.shots=m,this.#e(t,d,o)}if(!a||!t.team)return;let c=d=>Math.random()<o*d,l=F(S,t.velocity);
i<.4&&c(9)&&this.effects.smoulder(T(t,t.heading,-10)),(r.tracks||r.wheels)&&t.unprinted>=ka&&this.effects.trackMarks(t),r.hover&&c(4+l/12)&&this.effects.downwash(
t,A(r.body)*.8),t.unprinted%=ka,e&&this.sounds.engine(r,l)}show({name:t,values:e},o){let{effects:s,sounds:r,camera:i}=this,{x:a=0,y:c=0,radius:l=0,size:d=0,on:m=0,
amount:h=0}=e,u={x:a,y:c},y=v=>{r.blast(v,u),i.shake(v/12*(1-F(u,o)/350))};switch(t){case"impact":l>0?s.explosion(u,Math.max(14,l*.8)):s.ricochet(u,m>0),y(l);break;case"\
destroyed":s.wreck(u,M(d,14,60)),y(M(d,14,60)*2);break;case"collected":s.flourish(u,"#6fe88a"),r.collected(u);break;case"placed":s.flourish(u,"#ffe3a0"),r.placed();
break;case"hurt":i.shake(1+h/40),r.hurt();break;case"hit":case"empty":case"cooling":r[t]();break}}#e(t,e,o){let{index:s,weapon:r}=e.mount,i=e.charged;e.charged=
t.entity.get(`weapons.${s}.charging`)&&!t.entity.remembered?i+o:0,Math.floor(e.charged/Pa)>Math.floor(i/Pa)&&e.charged<r.charge&&this.sounds.charging(e.charged/
r.charge,t)}#n(t,e,o){let{mount:s,bearing:r}=e,{barrel:i,barrels:a,spacing:c}=s.weapon,[l,d]=[xe(s),It(t,s)],m=(e.shots%a-(a-1)/2)*c,h=T(d,r,i,m);e.recoil=l*1.2,
Ve(s.ammunition)?this.beams.fire(d,r,s):s.shape==="launcher"?this.effects.backblast(T(d,r,-i/2,m),r):this.effects.muzzleFlash(h,r,l),this.sounds.shot(s,h),o&&this.
camera.shake(l-1.3)}};var cd=.4,ld=220,dd=250,es=class{constructor(t,e,o){this.effects=o;this.#o=ve(Object.values(t.catalog).find(Ve)??{}),e.on("event",({name:s,values:{x:r=0,y:i=0,heading:a=0,
damage:c=0}})=>{s!=="beam"||document.hidden||this.#e.push({x:r,y:i,heading:J(a),might:M(c/dd)})})}effects;#t=[];#e=[];#n=[];#o;fire(t,e,o){this.#t.push({...t,heading:e,
mount:o})}update(t){this.#n=this.#n.filter(e=>(e.age+=t/cd,e.age<1));for(let e of this.#e.splice(0)){let o=this.#t.findIndex(c=>md(c,e)),[s]=o<0?[]:this.#t.splice(
o,1),r=s?Math.min(s.mount.weapon.barrel,F(s,e)):-ld,[i,a]=[T(s??e,e.heading,r),s?.mount.color??this.#o];this.#n.push({from:i,to:e,ends:[s?1:0,1],color:a,might:e.
might,age:0}),this.effects.sear(e,a,e.might)}for(let{heading:e,mount:o,...s}of this.#t.splice(0)){let[r,i]=[T(s,e,o.weapon.barrel),T(s,e,o.weapon.range)];this.#n.
push({from:r,to:i,ends:[1,0],color:o.color,might:.5,age:0})}}draw(t){t.save(),t.lineCap="round";for(let{from:e,to:o,ends:s,color:r,might:i,age:a}of this.#n)for(let[
c,l,d]of[[r,4.5,.25],[r,2,.8],["#ffffff",.8,1]]){let m=t.createLinearGradient(e.x,e.y,o.x,o.y);for(let[h,u]of s.entries())m.addColorStop(h,u?c:`${c}00`);t.strokeStyle=
m,t.globalAlpha=d*(1-a),t.lineWidth=l*(1+i*2)*(1-a*.6),t.beginPath(),t.lineTo(e.x,e.y),t.lineTo(o.x,o.y),t.stroke()}t.restore()}};function md(n,t){let e=F(n,t);
return e<30||Math.abs(Xt(Pt(n,t),t.heading))<.05+20/e}var fd="#a9bfd690",ns=class{constructor(t,e,o){this.battle=t;this.camera=e;this.units=o}battle;camera;units;#t;drawGrounded(t){let e=this.#s().filter(({traits:r})=>!r.
flight);for(let r of e)r.entity.remembered||Fe(t,r);let{own:o,fading:s}=this.units;o&&N(t,o,A(o.traits.body)+4,"#ffffff50",1);for(let[r,i]of s)j(t,i,()=>this.#n.
draw(t,r,r));for(let r of e)this.#e(t,r);for(let r of this.#o()){let i=ye(r.traits),a={x:r.x+i*ee.x,y:r.y+i*ee.y};this.#n.drawShadow(t,{...r,...a})}}drawAloft(t){
for(let e of this.#o())this.#e(t,e)}drawPlan(t,e,o){let s=yt(e.traits,this.battle.catalog).map(r=>({mount:r,bearing:e.heading}));j(t,.85,()=>this.#n.draw(t,e,{team:Ot,
guns:s,tint:o}))}drawLabels(t){let{battle:e}=this;for(let{entity:o,x:s,y:r,health:i,unhurt:a,traits:c,team:l="#e6dfc8"}of this.#s()){if(o.remembered||o.team<0&&
a>1.5)continue;let d=A(c.body),[m,h]=[r-d-8,M(d*1.3,28,70)],u=!c.orders&&o.team>=0;if(c.health&&!(u&&i===1)&&(g(t,s,m,h+2,4.4,"#0b1018d0",2),g(t,s-h/2*(1-i),m,h*
i,2.4,l,1)),o.seat<0||c.controls?.escort)continue;let y=e.roster.has(o.seat)?"#ffffff":p(l,.45);At(t,Ct(e,o.seat),{x:s,y:m-5},y,90)}}#e(t,e){e.entity.remembered?
j(t,.55,()=>this.#n.draw(t,e,{...e,tint:fd})):this.#n.draw(t,e,{...e,flash:M(.4-e.unhurt*5)});for(let{mount:o,bearing:s,charged:r}of e.guns){if(r===0)continue;let i=T(
It(e,o),s,o.weapon.barrel),a=3+M(r/o.weapon.charge)*8;G(t,i,a*q(1.2,1.5),o.color),G(t,i,a*.6,"#ffffff")}}get#n(){let{scale:t}=this.camera;return this.#t?.scale!==
t&&(this.#t={scale:t,sprites:new ae(t,this.battle.catalog)}),this.#t.sprites}#o(){return this.#s().filter(({traits:t})=>t.flight)}#s(){return this.units.all.filter(
t=>this.camera.shows(t,A(t.traits.body)+48))}};var Ma=3,hd=16,ud=24;function Ta(n,t,{mount:e,bearing:o},s,r){let{weapon:i,ammunition:a}=e,c={...It(t,e),z:be(t,n)},l=M(F(c,s),hd,i.range),d=T(c,o,l),m=i.high_arc?
void 0:r.find(ht=>gd(d,ht,l,e)),h=m?be(m,n)-Rt(m.traits.body)/2:n.heightAt(d.x,d.y)+i.aim_above,{speed:u=1,gravity:y=0}=a.projectile??{},v=pd(u,y,l,h-c.z,i.high_arc),
C=M(v,-J(i.depression),J(i.elevation)),I=(ht,{x:fe,y:Xe})=>a.missile?n.heightAt(fe,Xe)+a.missile.altitude:c.z+ht*Math.tan(C)-y*(ht/(u*Math.cos(C)))**2/2,B=a.projectile?
i.range*3:i.range*(a.missile?1:Math.cos(C)),bt=r.filter(ht=>Math.abs(T(S,-o,ht.x-c.x,ht.y-c.y).y)<A(ht.traits.body)),Vt=[c],[Gt,Ls]=[c,void 0];for(let ht=Ma;ht<=
B&&!Ls;ht+=Ma){let fe=T(c,o,ht),Xe={...fe,z:I(ht,fe)},Rr=n.heightAt(fe.x,fe.y);if(Gt={...fe,z:Math.max(Xe.z,Rr)},Vt.push(Gt),Ls=bt.find(wc=>yd(wc,Xe,n)),Xe.z<=Rr)
break}return{path:Vt,end:Gt,laidOn:d,scatter:i.scatter*l/i.range,struck:Ls}}function pd(n,t,e,o,s){if(t===0)return Math.atan2(o,e);let r=Math.sqrt(Math.max(0,n**
4-t*(t*e*e+2*o*n*n)));return Math.atan2(n*n+(s?r:-r),t*e)}function gd(n,t,e,{ammunition:o}){if(!t.course)return!1;let s=e/(o.projectile?.speed??o.missile?.speed??
Number.POSITIVE_INFINITY),r=T(S,-Pt(S,t.course),n.x-t.x,n.y-t.y),i=r.x-M(r.x,0,F(S,t.course)*s);return Math.hypot(i,r.y)-A(t.traits.body)<ud}function yd(n,t,e){
if(!Be(n,t))return!1;let o=be(n,e)-t.z;return o>=0&&(ye(n.traits)===0||o<=Rt(n.traits.body))}var bd=[{seconds:.11,opacity:.18,width:.7},{seconds:.06,opacity:.4,width:1},{seconds:.022,opacity:1,width:1.3}],wd=[[1,0],[.55,.5],[-.55,.5],[-1,1.1]],Sa=({kind:n})=>M(
1.2+(n.traits.explodes?.radius??0)/50,1,2.6);function dr({x:n,y:t,z:e},o){return{x:n,y:t-(e-o.heightAt(n,t))*.4}}var os=class{constructor(t,e,o){this.battle=t;this.
view=e;this.effects=o;this.#t=new Set(t.kinds.flatMap(({traits:{weapon:s}})=>s?.high_arc?s.ammunition:[]))}battle;view;effects;#t;draw(t,e){t.lineCap="round";for(let o of this.
view.having("projectile.x"))this.#e(t,o,e);for(let o of this.view.having("missile.x")){let s={x:o.get("missile.x"),y:o.get("missile.y")};Oa(t,s,o.get("missile.l\
ift"),2.4),this.#o(t,o,s,J(o.get("missile.heading")),e)}t.lineCap="butt"}#e(t,e,o){let[{view:s},{terrain:r},{traits:i,name:a}]=[this,this.battle,e.kind],c=Mt(s,
e),l=c.z-r.heightAt(c.x,c.y);if(l<0)return;let d=this.#t.has(a),m=y=>d?dr(y,r):y,h=m(c);if(Oa(t,c,d?0:l,Sa(e)+.6),d&&this.#n(t,e),i.look?.shape==="missile"){this.#o(
t,e,h,Math.atan2(e.get("projectile.vy"),e.get("projectile.vx")),o);return}let u=Sa(e)*(1+Math.min(l,400)/400);i.explodes&&Math.random()<o*40&&this.effects.shellSmoke(
h,u);for(let{seconds:y,opacity:v,width:C}of bd)t.globalAlpha=v,R(t,m(Mt(s,e,y)),h,ve(i),u*C);t.globalAlpha=.45,G(t,h,u*4,ve(i)),t.globalAlpha=1,w(t,h.x,h.y,u*.75,
"#fffbe8")}#n(t,e){let o=e.kind.traits.explodes?.radius??10,s=qs(this.view,e,this.battle.terrain);s&&j(t,1.2-s.seconds*.6,()=>{w(t,s.x,s.y,o*M(1-s.seconds/1.6),
"#ff5a3028"),N(t,s,o,"#ff6a4db0",1.2)})}#o(t,e,o,s,r){let{missile:i,projectile:a}=e.kind.traits,c=Math.min(40,(i?.speed??a?.speed??0)*r);for(let l=q(0,11);l<c;l+=
11)this.effects.exhaust(T(o,s,-7-l));R(t,o,T(o,s,-q(11,17)),"#ffb338",2.4),j(t,.7,()=>G(t,T(o,s,-7),8,ve(e.kind.traits))),E(t,o,s,()=>{H(t,nt(6,3,wd),"#eef0ec"),
x(t,"#0d1218",.6)})}};function Oa(n,t,e,o){w(n,t.x+e*ee.x,t.y+e*ee.y,o,ne)}var Ca=.4,Ea=.22,[vd,mr,xd]=["#ffffffe0","#ffc857","#ff6a4d"],ss=class{constructor(t,e,o){this.battle=t;this.view=e;this.scenery=o;e.on("event",({name:s})=>{s===
"hit"&&(this.#e=0)})}battle;view;scenery;#t=new WeakMap;#e=Ea;traverse(t,e,o){this.#e+=o;for(let s of t.guns){let{facing:r,arc:i,weapon:a}=s.mount,[c,l]=[J(a.traverse),
t.heading+r],[d,m]=[this.#t.get(s)??s.bearing,Pt(It(t,s.mount),e)],h=v=>M(Xt(l,v),-i/2,i/2),u=i<P?h(m)-h(d):Xt(d,m),y=l+h(d)+M(u,-c*o,c*o);s.bearing+=M(Xt(s.bearing,
y),-c*Ca,c*Ca),this.#t.set(s,s.bearing)}}draw(t,e,o,s){let[r]=e.guns;if(!r)return;let i=s.flatMap(B=>B===e?[]:[this.#n(B)]),a=[...this.scenery,...i],c=Ta(this.battle.
terrain,e,r,o,a),{end:l,laidOn:d,struck:m}=c,u=F(e,l)<F(e,d)-14&&!m?.hostile,y=m?.hostile?xd:vd;this.#o(t,c,r);let{explodes:v}=r.mount.ammunition;v&&(w(t,l.x,l.
y,v.radius,"#ffffff12"),x(t,"#ffffff48",.8)),u?Aa(t,l,0,5,mr):w(t,l.x,l.y,2,y);let C=qo(this.view,e.entity,r.mount),I=Math.max(9,c.scatter);j(t,u?.5:1,()=>kd(t,
d,I,C,y,r.mount.color)),this.#e<Ea&&Aa(t,d,I*.6,I+4,"#ffffff")}#n(t){let{x:e,y:o,heading:s,traits:r,entity:i,velocity:a}=t,c=i.team>=0&&i.team!==this.battle.team;
return{x:e,y:o,heading:s,traits:r,hostile:c,course:c&&r.flight?a:void 0}}#o(t,{path:e},{mount:o}){let{barrel:s,high_arc:r}=o.weapon;t.beginPath();for(let i of r?
e:e.slice(Math.ceil(s/3)+2)){let{x:a,y:c}=r?dr(i,this.battle.terrain):i;t.lineTo(a,c)}lt(t,[2,7],()=>x(t,"#ffffff90",1.2))}};function kd(n,t,e,o,s,r){let{state:i,
progress:a}=o;N(n,t,e,"#0b101860",3),i==="charging"?N(n,t,e,a<1?r:"#ffffff",2+a*1.5,a):N(n,t,e,i==="reloading"?mr:s,1.4,a),i==="reloading"&&At(n,"Reloading",{x:t.
x,y:t.y+e+12},mr)}function Aa(n,t,e,o,s){for(let[r,i]of[["#0b101890",3.4],[s,1.8]])for(let a=P/8;a<P;a+=P/4)R(n,T(t,a,e),T(t,a,o),r,i)}function Ra(n,t,e){let{radius:o,color:s,takerColor:r,progress:i}=t;w(n,t.x,t.y,o,`${s}1c`),lt(n,[10,7],()=>x(n,`${s}c0`,1.6)),i>0&&N(n,t,o-5,r,4,i),E(n,t,0,()=>{
R(n,S,{x:14,y:12},ne,2),w(n,0,0,4,"#9a9d98"),x(n,_,.8);let a=c=>[0,1,2,3,4].map(l=>({x:l*5,y:c+Math.sin(l-e*6)*l*.5}));H(n,[...a(-30),...a(-18).reverse()],s),x(
n,_,.8),R(n,S,{x:0,y:-31},_,1.8)})}function La(n,t,e){for(let o of t.having("pickup.x")){let s={x:o.get("pickup.x"),y:o.get("pickup.y")},{shape:r,color:i}=o.kind.
traits.look??{},a=i||"#3fc463";j(n,.45+Math.sin(e*4)*.15,()=>G(n,s,22,a)),E(n,s,Math.sin(e*2)*.15,()=>{g(n,0,0,16,14,"#f2f4ee",2.5),x(n,_,.9),g(n,0,0,10,3.4,a),
r==="repair_kit"&&g(n,0,0,3.4,10,a)})}}var Pd=.07,rs=class{constructor(t,e){this.seat=t;let{battle:o,view:s,camera:r,sound:i}=t,{terrain:a}=o,c=o.scenery.map(go);this.#t=o,this.#e=s,this.units=new Zo(
o,s),this.orders=new Jo(o,()=>this.units.all),this.builder=new Ko(o,s,c,()=>this.units.all),this.#n=Et(r.canvas,{alpha:!1}),this.#o=new Bt(An,a,c),this.#s=new se(
a,c),this.#r=new Ne(o.scene.map,s),this.#i=new oe(this.#o,r),this.#a=new je(s),this.#c=new es(o,s,this.#i),this.#l=new os(o,s,this.#i),this.#m=new ts(r,this.#i,
this.#c,e),this.#d=new ns(o,r,this.units),this.#f=new ss(o,s,c),this.#h=new qe(b("minimap"),An,a,c),this.#u=new He(o),s.on("event",l=>{if(this.#m.show(l,this.#u.
at),l.name!=="beacon")return;let{seat:d=-1,x:m=0,y:h=0}=l.values;this.#a.light(d,{x:m,y:h}),i.chime(880,1320)})}seat;units;orders;builder;#t;#e;#n;#o;#s;#r;#i;#a;#c;#l;#m;#d;#f;#h;#u;#g=0;#y=0;update(t){
let{camera:e,sound:o,input:s}=this.seat;this.#g+=t,this.units.move(t);let{own:r,all:i}=this.units;this.#u.update(r,i),o.listener=this.#u.at;let a=M((r?.guns[0]?.
mount.weapon.range??0)/1300,.25,.5);e.lead(this.#u.at,s.pointer,a,this.#t.terrain,t),r&&this.#p(r)&&this.#f.traverse(r,s.pointer,t),this.#i.particles.update(t);
for(let l of i)this.#m.animate(l,l===r,t);this.#c.update(t);let c=i.filter(({entity:l,traits:d})=>d.sight&&l.team===this.#t.team);pt(this.#t)||this.#s.update(c,
i,t),this.#a.update(t)}draw(t){let[{camera:e,input:o},{own:s,all:r},i]=[this.seat,this.units,this.#n],a=Qo(this.#t,this.#e);this.#o.draw(i,e,t),this.#s.draw(i);
for(let l of a)e.shows(l,l.radius)&&Ra(i,l,this.#g);this.#a.draw(i),La(i,this.#e,this.#g),this.orders.draw(i,o.pointer),this.#d.drawGrounded(i),this.#i.particles.
draw(i),this.#l.draw(i,t),this.#c.draw(i),this.#d.drawAloft(i),this.#d.drawLabels(i);let c=r.filter(({entity:l,traits:d})=>d.orders&&!pt(this.#t)&&l.team!==this.#t.
team);this.#a.drawPointers(i,e,c),this.builder.offer!==void 0?this.#b(i,o.pointer):s&&this.#p(s)&&!o.shift&&this.#f.draw(i,s,o.pointer,r),!(this.#g<this.#y)&&(this.#y=
this.#g+Pd,this.#h.draw({crowds:this.#t.view.crowds,camera:e,fog:this.#s,chart:this.#r,signals:this.#a,pieces:r,own:s,outposts:a}))}#p(t){return Ln(t.entity)===
"free"||this.seat.input.held.some(e=>e!=="scoreboard")}#b(t,e){let{builder:o}=this,s=o.siteAt(e);if(!s)return;t.beginPath();for(let{x:a,y:c}of o.anchors)t.moveTo(
a+o.reach,c),t.arc(a,c,o.reach,0,P);t.fillStyle="#9fdcff24",t.fill();let r=o.refusalOf(s),i=yt(s.traits,this.#t.catalog)[0]?.weapon.range??s.traits.sight?.range;
i&&lt(t,[8,8],()=>N(t,s,i,"#ffffff80",1.2)),this.#d.drawPlan(t,s,r?"#ff4a30a0":"#8cf09a60"),At(t,r,{x:s.x,y:s.y+A(s.traits.body)+14},"#ffb4a4")}};var Ba={tracks:"Turns on the spot.",wheels:"Fast, but steers only while it rolls.",hover:"Slides sideways.",flight:"Flies over everything."},$a=n=>Object.keys(Ba).
find(t=>n[t]);function Md({weapon:n,ammunition:t}){return n.charge?"hold to charge, release to fire":n.high_arc?"lobs shells over cover":t.missile?"follows the \
ground and homes":n.burst>1?`${n.burst} shots at a time`:Ve(t)?"strikes at once":t.explodes?"explosive shells":"rapid fire"}function Td({weapon:n,ammunition:{shot:t,
explodes:e}}){let[o,s]=[t?.damage??0,t?.up_to||(t?.damage??0)],r=(n.charge?s:(o+s)/2)+(e?.damage??0),i=Math.ceil(n.magazine/n.burst);return r*n.magazine/(i*n.charge+
(i-1)*n.cooldown+n.reload||1)}function is(n,t){let e=t[n]??{},o=yt(e,t);return{Armour:e.health?.points??0,Speed:e[$a(e)??"tracks"]?.speed??0,Range:o[0]?.weapon.
range??0,Firepower:o.reduce((s,r)=>s+Td(r),0)}}function as(n,t,e){let o=e[n]??{},s=t.map(a=>is(a,e)),r=$a(o),i=yt(o,e).map(a=>` ${O(a.name)}: ${Md(a)}.`);return ho(
is(n,e),s,r?Ba[r]:"",...i)}function cs(n,t,e,o){let s=$("card",o,f("kbd","",n<9?String(n+1):""),t,O(e));return s.dataset.kind=e,s}var ls=class{constructor(t,e){this.battle=t;this.view=e;this.element.hidden=!0}battle;view;element=f("div","garage panel");#t=[];#e=f("div","");#n;#o=!1;get shown(){
return!this.element.hidden}toggle(){this.#o=!this.#o}choose(t){!this.#t[t]||this.#t[t].hidden||(this.battle.controls.command("choose",{vehicle:t}),this.#o=!1)}get chosen(){
let[t]=this.view.having("spawner.chosen");return t?.kind.traits.spawner?.units[t.get("spawner.chosen")-1]}update(t){let{catalog:e}=this.battle,o=this.view.having(
"spawner.chosen")[0]?.kind.traits.spawner?.units??[];if(this.element.hidden=o.length<2||!(this.#o||t),!this.shown)return;this.#t.length===0&&(this.#t=o.map((i,a)=>cs(
a,Ge(i,e),i,()=>this.choose(a))),this.element.append(f("span","caption","Your next vehicle"),f("div","cards",...this.#t),this.#e));let s=this.view.having("spawn\
er.locked")[0]?.get("spawner.locked")??0;for(let[i,a]of this.#t.entries())a.hidden=!!(s>>i&1);let r=o.indexOf(this.chosen??"");if(r!==this.#n){this.#n=r;for(let[
i,a]of this.#t.entries())a.ariaPressed=String(i===r);this.#e.replaceChildren(this.chosen?as(this.chosen,o,e):"")}}};var ds=class{constructor(t,e){this.battle=t;this.builder=e}battle;builder;element=f("div","shop panel");#t=f("b","");#e=f("span","");#n=[];update(t){let{purse:e,
offers:o,offer:s}=this.builder;if(this.element.hidden=!t||o.length===0,!e||this.element.hidden)return;this.#n.length===0&&this.#o();let[r,i]=[e.get("builder.fun\
ds"),e.get("builder.standing")],a=e.kind.traits.builder?.limit??0;k(this.#t,String(r)),k(this.#e,`${i} of ${a} built`);for(let[c,l]of this.#n.entries())l.ariaPressed!==
String(c===s)&&(l.ariaPressed=String(c===s)),l.classList.toggle("dear",r<(o[c]?.cost??0)||i>=a)}#o(){this.#n=this.builder.offers.map(({kind:e,cost:o},s)=>{let r=cs(
s,Ge(e,this.battle.catalog),e,()=>this.builder.toggle(s));return r.append(f("b","cost",String(o))),r});let t=f("div","purse",f("span","caption","Funds"),this.#t,
this.#e);this.element.append(t,f("div","cards",...this.#n))}};var ms=class{constructor(t){this.orders=t}orders;element=f("div","squad");#t=[];update(){let{own:t,selected:e}=this.orders,o=t.some(({entity:s})=>!s.get("contro\
ls.driven"))?t:[];(o.length!==this.#t.length||o.some((s,r)=>s!==this.#t[r]?.piece))&&this.#e(o);for(let{piece:s,row:r,task:i,bar:a}of this.#t){let[c,l]=[Ln(s.entity),
s.entity.get("controls.driven")];k(i,c!=="free"?c??"":l?"you":"on its own"),Y(a,gt(s.entity)),r.classList.toggle("selected",e.includes(s))}}#e(t){this.#t=t.map(
e=>{let[o,s]=[f("span",""),f("div","bar")],r=$("panel",()=>this.orders.select(e.entity),O(e.entity.kind.name),o,s);return{piece:e,row:r,task:o,bar:s}}),this.element.
replaceChildren(...this.#t.map(({row:e})=>e))}};var Ia=({units:n})=>n.own?.guns[0]?.mount.weapon.charge,fs=({orders:n})=>n.own.length>1,Pe=({builder:n})=>n.offer!==void 0,Sd=[["W A S D","drive"],["Q E","slide\
 sideways",({units:n})=>n.own?.traits.hover?.strafe],["Space","brake"],["Click","fire",n=>!Ia(n)&&!Pe(n)],["Hold click","charge, release to fire",n=>Ia(n)&&!Pe(
n)],["F","second weapon",({units:n})=>n.own?.guns.some(({mount:t})=>t.trigger==="alt_fire")],["R","reload"],["Right click","order: move or attack",n=>!Pe(n)],["\
X","order: stop",fs],["Z","order: as you were",fs],["Shift drag","select units",fs],["C","drive another unit",fs],["Digits","build",n=>n.builder.offers.length>0&&
!Pe(n)],["Click","place",Pe],["Wheel","turn it",Pe],["Esc","put it back",Pe],["V","change vehicle"],["G","beacon"]],Fa=n=>Sd.filter(([,,t])=>!t||t(n)).map(([t,e])=>[
t,e]);var _a=()=>({name:f("span","caption"),value:f("b",""),bar:f("div","bar")}),hs=class{constructor(t,e){this.view=t;this.sounds=e;t.on("event",({name:o,values:{slot:s=0}})=>{
let r={empty:"#f2604a",cooling:"#ffffff"}[o];r&&this.#e[s]?.bar.animate({boxShadow:[`0 0 0 0.25rem ${r}`,"none"]},300)})}view;sounds;element=f("div","vitals pan\
el");#t=_a();#e=[];#n;update(t){if(this.element.hidden=!t,!!t){t!==this.#n&&this.#o(t),k(this.#t.value,String(t.entity.get("health.points"))),Y(this.#t.bar,t.health),
this.#t.bar.dataset.state=t.health<.35?"low":"sound";for(let{mount:e,name:o,value:s,bar:r}of this.#e){let{ammo:i,state:a,progress:c}=qo(this.view,t.entity,e),{magazine:l,
burst:d}=e.weapon,m=a==="reloading"||a==="charging";r.dataset.state==="reloading"&&a!=="reloading"&&this.sounds.reloaded(),r.dataset.state=a,k(o,m?a:`${O(e.name)}${e.
trigger==="alt_fire"?" (F)":""}`),k(s,`${Math.ceil(i/d)} / ${Math.ceil(l/d)}`),Y(r,m?c:i/l)}}}#o(t){this.#n=t,this.#e=t.guns.map(({mount:e})=>({..._a(),mount:e})),
k(this.#t.name,O(t.entity.kind.name));for(let{mount:e,value:o,bar:s}of this.#e)o.className="ammo",s.style.setProperty("--rounds",String(Math.ceil(e.weapon.magazine/
e.weapon.burst)));this.element.replaceChildren(...[this.#t,...this.#e].flatMap(({name:e,value:o,bar:s})=>[e,o,s]))}};var us=class{constructor({battle:t,view:e,panels:o},s,r){this.stage=s;this.garage=new ls(t,e),this.help=new We(()=>Fa(s)),this.#t=new hs(e,r),this.#e=new ms(s.orders),
this.#n=new ds(t,s.builder);let i=f("div","corner",this.#e.element,this.#o,this.#t.element);Le(t)&&o.append(this.help.element,i,this.#n.element,this.garage.element)}stage;garage;help;#t;#e;#n;#o=f(
"p","next panel");update(){let{own:t}=this.stage.units;this.garage.update(!t),this.help.update(),this.#t.update(t),this.#e.update(),this.#n.update(!this.garage.
shown);let{chosen:e}=this.garage;this.#o.hidden=!t||!e||this.stage.orders.own.some(({entity:o})=>o.kind.name===e),k(this.#o,`Next: ${O(e??"")}`)}};var fr={drawBackdrop:ga,portraitOf:Ge,factsOf:as,measuresOf:is,blurbs:{deathmatch:"The first team to the kill limit wins.",assault:"Lead a squad past the turret\
s to the enemy bunker.",defence:"Build turrets together, and outlast every wave.",duel:"One against one, with only what you own.",skirmish:"Two balanced teams, \
with only what you own.",frontier:"One battle with no end. It keeps your place."},open(n){let t=new Do(n.sound),e=new rs(n,t),o=new us(n,e,t);return{bindings:ya(
n,e,o),frame(s){e.update(s),e.draw(s),o.update()}}}};var Od=new Map([["tanks",fr],["goblins",Ni]]),le=(n="")=>Od.get(n)??fr;var Na=860,Cd=170,Ed=matchMedia("(prefers-reduced-motion: reduce)"),ps=class{constructor(t){this.canvas=t;this.fit()}canvas;x=0;y=0;scale=1;pixelBudget=3840*2160;zoom=1;#t=0;#e={
x:0,y:0};fit(){let[t,e]=[Math.max(1,innerWidth),Math.max(1,innerHeight)],o=Math.min(devicePixelRatio,Math.max(1,Math.sqrt(this.pixelBudget/(t*e)))),[s,r]=[Math.
ceil(t*o),Math.ceil(e*o)];(s!==this.canvas.width||r!==this.canvas.height)&&Object.assign(this.canvas,{width:s,height:r}),this.scale=Math.max(.5,Math.round(Math.
sqrt(s*r)/Na*this.zoom*32)/32)}get bounds(){let[t,e]=[this.canvas.width/this.scale/2,this.canvas.height/this.scale/2];return{left:this.x-t,right:this.x+t,top:this.
y-e,bottom:this.y+e}}get origin(){return{x:Math.round(this.canvas.width/2-(this.x+this.#e.x)*this.scale),y:Math.round(this.canvas.height/2-(this.y+this.#e.y)*this.
scale)}}lead(t,e,o,s,r){let{left:i,top:a}=this.bounds,c=(l,d,m)=>{let h=Math.min(m/2,this[l]-d-Cd);return M(t[l]+(e[l]-this[l])*o,h,m-h)};this.#n({x:c("x",i,s.width),
y:c("y",a,s.height)},r)}#n(t,e){let o=F(this,t)>Na?1:mt(7,e);this.x=U(this.x,t.x,o),this.y=U(this.y,t.y,o),this.#t*=1-mt(9,e),this.#e={x:q(-1,1)*this.#t,y:q(-1,
1)*this.#t}}shake(t){Ed.matches||(this.#t=M(t,this.#t,6))}shows(t,e=0){let{left:o,right:s,top:r,bottom:i}=this.bounds;return t.x>o-e&&t.x<s+e&&t.y>r-e&&t.y<i+e}toMap(t){
let{left:e,right:o,top:s,bottom:r}=this.bounds;return{x:U(e,o,t.x/innerWidth),y:U(s,r,t.y/innerHeight)}}frame(t){let{x:e,y:o}=this.origin;t.setTransform(this.scale,
0,0,this.scale,e,o)}};var Bn=new ps(b("field")),ja;function $n(n=ja){if(ja=n,b("title").hidden&&b("hub").hidden)return;let t=le(n?.name??si());Bn.zoom=t.zoom??1,t.drawBackdrop(Bn,n?.
kinds??{})}addEventListener("resize",()=>$n());var Ad=100,Ke=class{constructor(t,e){this.client=t;this.list=e;e.replaceChildren()}client;list;hear({channel:t,from:e,text:o}){let s=e.id===this.client.welcome?.
player.id,r=t==="team"?f("span","caption","Team "):"";this.#t(f("li",`${t}${s?" own":""}`,r,ct(e)," ",f("bdi","",o)))}async say(t,e){let o=e.value.trim();e.value=
"";try{if([...o].length>rn.chat)throw new Error(`a line may have at most ${rn.chat} characters`);o&&await this.client.request("say",{channel:t,text:o})}catch(s){
e.value||=o,this.#t(f("li","refusal",vt(s)))}}#t(t){let{list:e}=this,o=e.scrollHeight-e.scrollTop-e.clientHeight<30;e.append(t),e.childElementCount>Ad&&e.firstElementChild?.
remove(),o&&(e.scrollTop=e.scrollHeight)}};var In=b("question");for(let n of["keydown","mousedown","contextmenu"])In.addEventListener(n,t=>t.stopPropagation());var Ye=()=>In.close();function hr(n,...t){In.
replaceChildren(f("h3","",n),...t),In.open||In.showModal()}function Je(n,t,e,o){let s=()=>{Ye(),o()},r=[$("secondary",Ye,"Cancel"),$("secondary danger",s,e)];hr(
n,f("p","",t),f("div","actions",...r))}var at=(n,t="")=>f("header","heading",f("h3","",n),f("p","faint",t));function gs(n,t,e=""){return Object.assign(t,{disabled:n,title:n?e:""})}function Me(n){let t=f(
"div","stack"),e=async()=>{t.replaceChildren(f("p","faint loading","Loading\u2026"));try{t.replaceChildren(...await n())}catch(o){t.replaceChildren(f("p","refus\
al",vt(o)),$("small",e,"Try again"))}};return e(),t}var Fn=class{constructor(t){this.titles=t;let e=f("thead","",this.#e("th","",t.map(o=>o.replace(/^#/,""))));
this.element=f("div","panel list",f("table","",e,this.#t))}titles;element;#t=f("tbody","");add(t,e=""){this.#t.append(this.#e("td",e,t))}#e(t,e,o){let s=r=>this.
titles[r]?.startsWith("#")?"number":"";return f("tr",e,...o.map((r,i)=>f(t,s(i),r)))}};function ys(n,t,e){return Me(async()=>{let o=new Fn(n),s,r=async()=>{let a;
do({rows:a,next:s}=await e(s));while(a.length===0&&s);for(let c of a)o.add(c);return i.hidden=!s,a.length},i=K("small",r,"Show older");return await r()>0?[o.element,
i]:[f("p","faint",t)]})}var ur={name:"account",title:"Account",open:n=>[Me(async()=>{let t=await mn(location.href);return[n.live("stack",()=>[...Rd(n,t),Ld(n),Bd(n)])]})]},bs=(n,t,...e)=>f(
"section","panel box",at(n,t),...e);function Rd({client:n,profile:t},e){let o=i=>t.methods?.includes(i),s=e.filter(({name:i,start:a})=>a&&!o(i)).map(i=>K("secon\
dary provider",()=>io(i,"link"),`Continue with ${i.title}`));if(!o("password")&&e.some(({name:i})=>i==="password")){let i=async({name:a="",password:c=""})=>{await n.
request("link",{method:"password",name:a,password:c}),St("You can now sign in with this name and password.")};s.unshift(xt({id:"link",label:"Register"},i,Ae(t.name),
fn("Password")))}let r=[];if(s.length>0&&t.guest?r.push(bs("Keep your account","A guest lives in this browser alone. Register to play anywhere, with all that yo\
u own.",...s)):s.length>0&&r.push(bs("Add a way to sign in","",...s)),o("password")){let i=async({old:c="",password:l=""})=>{await n.request("change_password",{
old:c,new:l}),St("Your password is changed.")},a=[to("Present password","old"),fn("New password")];r.push(bs("Password","Changing it signs out your other device\
s.",xt({id:"change-password",label:"Change"},i,...a)))}return r}function Ld({client:n,profile:t}){let e=async({name:s=""})=>St(`You are now ${(await n.request("\
rename",{name:s})).name}.`),o=t.methods?.includes("password")?"It is also the name that you sign in with.":"What other players see.";return bs("Name",o,xt({id:"\
rename",label:"Rename"},e,Ae(t.name)))}function Bd({client:n,profile:t,host:e}){let o="A guest cannot sign in again. Everything that this one owns will be lost.",
s=()=>t.guest?Je("Give up this guest?",o,"Sign out",()=>e.signOut()):e.signOut(),r=async()=>{await n.request("sign_out_everywhere"),St("Your other devices are s\
igned out.")},i=Object.assign($("secondary",s,"Sign out"),{id:"sign-out"});return f("div","actions",i,t.guest?"":K("secondary",r,"Sign out other devices"))}var _n=new W("wish"),Nn=new W("awaits-seat");async function de(n,t){_n.value=t,t.way==="queue"?await n.request("queue",{game:t.game,mode:t.mode}):t.way==="attem\
pt"?await n.request("attempt",{game:t.game,quest:t.quest}):(Nn.value=!0,dt("joining"),n.play(t.game,t.mode,t))}var qa={name:"arena",title:"Arena",suits:({quests:n})=>!!n?.length,open:n=>[n.live("stack",()=>$d(n))]},pr=({career:n},t)=>(n.quests?.[t]?.completed??0)>0;function $d(n){
let t=n.economy.quests??[],e=t.filter(({name:s})=>pr(n,s)).length,o=f("div","bar progress");return Y(o,e/t.length),[at("Arena",`Set battles against bots. You ha\
ve completed ${e} of ${t.length}.`),o,f("div","wares",...t.map(s=>Id(n,s)))]}function Id(n,t){let e=n.career.quests?.[t.name],o=(t.needs??[]).filter(d=>!pr(n,d)).
map(d=>`\u201C${n.questTitle(d)}\u201D`),s=pr(n,t.name),r=[...t.win?[f("li","","Win the battle")]:[],...(t.goals??[]).map(d=>Fd(d,e))],i=!s&&t.item?` and ${n.item(
t.item)?.title??O(t.item)}`:"",a=()=>de(n.client,{way:"attempt",game:n.game.name,quest:t.name}),c=s?f("span","tag gain","Completed"):e?f("span","tag",wt(e.attempts,
"attempt")):"",l=f("article",`panel ware quest${o.length>0?" locked":""}`,f("header","",f("div","",f("b","",t.title),f("p","caption",n.modeTitle(t.mode))),c),f(
"div","stack tight",f("p","faint",t.story),f("ul","",...r)),f("footer","",f("span","",rt(s?t.repeat:t.reward),i),o.length>0?f("span","faint",`After ${o.join(" a\
nd ")}`):K("small bright",a,s?"Again":"Start")));return l.dataset.quest=t.name,l}function Fd({statistic:n,at_least:t,at_most:e},o){let s=[t?`at least ${t}`:"",e===
void 0?"":`at most ${e}`],r=o?.last?.[n],i=r!==void 0&&r>=(t??0)&&r<=(e??r),a=r===void 0?"":f("span",i?"gain":"loss",` \xB7 last time ${r}`);return f("li","",`${O(
n)}: ${s.filter(Boolean).join(", ")}`,a)}var jn=(n,t,e)=>f("div","",f("span","caption",n),f("b","",t),f("span","faint",e)),qn=n=>f("span",n<0?"loss":"gain",Xr(n));function Ha(n){let{amount:t,earnings:e=[],
balance:o,quest:s,item:r}=n,i=e.map(c=>`${O(c.for)} ${c.amount}`).join(" \xB7 "),a=[jn("Earned",rt(t),i),jn("Balance",rt(o),"")];return n.rated&&a.push(jn("New \
rating",String(n.rating),qn(n.rating_change??0))),s&&a.push(jn("Quest",n.completed?"Completed":"Not completed",O(s))),r&&a.push(jn("Prize",O(r),"")),a}var za={name:"bank",title:"Bank",open:n=>[...n.economy.daily_grant>0?[at("Bank"),_d(n)]:[],at("Ledger","Everything that has changed your balance."),n.live("",()=>[
Nd(n)])]};function _d(n){let{client:t,game:e,economy:o,signal:s}=n,r=Object.assign(K("primary",()=>t.request("bank",{game:e.name}),"Claim"),{id:"claim"}),i=f("s\
pan","faint"),a=()=>{let d=n.career.next_grant-Date.now()/1e3;r.hidden=d>0,k(i,d>0?`Claimed. The next is due in ${Kt(d)}.`:"Yours to take, once a day.")};a(),t.
on("profile",a,s);let c=setInterval(a,1e3);s.addEventListener("abort",()=>clearInterval(c));let l=f("div","",f("span","caption","Daily grant"),f("b","",rt(o.daily_grant)),
i);return f("div","panel figures grant",l,r)}function Nd(n){return ys(["When","What","#Amount","#Balance"],"Nothing yet.",async t=>{let{lines:e,next:o}=await n.
client.request("ledger",{before:t});return{rows:(e??[]).map(r=>[Xn(r.time),jd(n,r),qn(r.amount),rt(r.balance)]),next:o}})}function jd(n,{kind:t,detail:e=""}){if(t===
"bank")return"Daily grant";if(t==="battle")return"Battle";if(t!=="buy"&&t!=="upgrade")return e?`${O(t)}: ${e}`:O(t);let[o,s=""]=e.split("/"),r=o===n.game.name&&
n.item(s)?.title||O(s);return`${t==="buy"?"Bought":"Upgraded"}: ${r}`}var Wa=n=>n.toLocaleString("en",{maximumFractionDigits:n<10?1:0});function Hn(n,t,{about:e,next:o,controls:s}){let r=m=>n.skin.measuresOf(m,n.kinds),i=n.items.map(
({levels:m})=>r(m.at(-1)?.kind??"")),a=o?r(o):{},c=Object.entries(r(n.kindOf(t))).flatMap(([m,h])=>{let u=f("div","bar");Y(u,h/Math.max(1,h,...i.map(C=>C[m]??0)));
let[y,v]=[Wa(h),Wa(a[m]??h)];return[f("span","caption",m),u,f("span","",y,f("span","gain",y===v?"":` \u2192 ${v}`))]}),l=f("header","",n.portraitOf(t),f("div","",
f("b","",t.title),e)),d=f("article","panel ware",l,f("div","measures",...c),f("footer","",...s));return d.dataset.item=t.name,d}var gr=(n,t)=>n.filter(e=>e===t).length;function Va(n,t,{max:e,copies:o}){return gr(n,t)>=o?o===1?"It is in your loadout":`At most ${o} of a kind`:n.length>=e?"\
Your loadout is full":void 0}var yr=(n,t)=>n.filter((e,o)=>o!==t),Ga=(n,t)=>[...n.slice(t,t+1),...yr(n,t)];function ws(n,t,e,o){let s={game:n.game.name,item:e.name,key:an()},r=t==="buy"?"Buy ":"Upgrade ",i=K(`small bright ${t}`,()=>n.client.request(t,s),r,rt(o)),a=o-
n.profile.balance;return gs(a>0,i,`You need ${a} more`)}var Ua={name:"headquarters",title:"Headquarters",suits:({items:n})=>!!n?.length,open:n=>[new br(n).element]},br=class{constructor(t){this.visit=t;this.element=t.
live("stack",()=>this.#o())}visit;element;#t;get#e(){return this.#t??this.visit.career.loadout??[]}async#n(t){let{client:e,game:o,economy:s}=this.visit;if(this.#t=
t,this.element.replaceChildren(...this.#o()),!(t.length<s.loadout.min))try{await e.request("equip",{game:o.name,loadout:t})}catch(r){ut(r),this.#t===t&&(this.#t=
void 0),this.element.replaceChildren(...this.#o())}}#o(){let{visit:t}=this;JSON.stringify(this.#t)===JSON.stringify(t.career.loadout)&&(this.#t=void 0);let{min:e,
max:o}=t.economy.loadout,{length:s}=this.#e,r=s<e?f("span","loss",`Add ${e-s} more. Until then you keep the loadout that you had.`):`You take these into battle.\
 ${this.#t?"Saving\u2026":""}`,i=Array.from({length:o},(c,l)=>this.#s(l)),a=t.items.filter(c=>t.levelOf(c)>0);return[at(`Loadout \xB7 ${s} of ${o}`,r),Object.assign(
f("div","cards slots",...i),{id:"loadout"}),at("What you own","An upgrade counts in every battle that takes loadouts."),f("div","wares",...a.map(c=>this.#r(c)))]}#s(t){
let e=this.#e,o=this.visit.item(e[t]);if(!o)return f("div","card vacant");let s=$("small remove",()=>this.#n(yr(e,t)),"\xD7");Object.assign(s,{title:"Remove",ariaLabel:`\
Remove ${o.title}`});let r=t===0?f("span","tag","First"):$("small lead",()=>this.#n(Ga(e,t)),"Put first"),i=f("div","card still",this.visit.portraitOf(o),o.title,
r,s);return i.dataset.item=o.name,i}#r(t){let{visit:e}=this,[o,s,r]=[this.#e,e.economy.loadout,e.levelOf(t)],i=t.levels[r],a=gr(o,t.name),c=s.copies>1?`Add \xB7 ${a}\
 of ${s.copies}`:a?"Equipped":"Equip",l=Va(o,t.name,s),d=gs(!!l,$("small equip",()=>this.#n([...o,t.name]),c),l),m=i?ws(e,"upgrade",t,i.price):f("span","faint",
r>1?"Top level":""),h=f("p","faint",t.levels.length>1?`Level ${r} of ${t.levels.length}`:t.description);return Hn(e,t,{about:h,next:i?.kind,controls:[d,m]})}};var qd=["When","Battle","Against","Outcome","#Length","#Earned","#Rating"],Hd={win:"gain",loss:"loss",forfeit:"loss"},Da={name:"history",title:"History",open(n){
let{wins:t,draws:e,losses:o}=n.career;return[at("Match history",`Rated battles: ${t} won, ${e} drawn, ${o} lost.`),ys(qd,"You have finished no battle yet.",async s=>{
let{battles:r,next:i}=await n.client.request("history",{game:n.game.name,before:s});return{rows:(r??[]).map(a=>zd(n,a)),next:i}})]}};function zd(n,t){let{quest:e,
opponents:o=[],outcome:s}=t,r=o.flatMap((a,c)=>[c>0?", ":"",ct(a)]),i=Object.entries(t.statistics??{}).map(([a,c])=>`${O(a)} ${c}`);return[Xn(t.time),e?n.questTitle(
e):n.modeTitle(t.mode),r.length>0?f("span","",...r):f("span","faint","Bots"),Object.assign(f("span",Hd[s]??"",O(s)),{title:i.join(" \xB7 ")}),Nt(t.seconds),rt(t.
amount),t.rated?f("span","",`${t.rating} `,qn(t.rating_change??0)):""]}var Ka={name:"leaderboard",title:"Leaderboard",open:({client:n,game:t,profile:e})=>[Me(async()=>{let o=await n.request("leaderboard",{game:t.name,limit:100}),s=o.
leaders??[];o.own&&s.every(({id:a})=>a!==e.id)&&s.push(o.own);let r=new Fn(["#Place","Player","#Rating","#Won","#Drawn","#Lost"]);for(let a of s){let c=[a.rating,
a.wins,a.draws,a.losses].map(String);r.add([String(a.place),ct(a),...c],a.id===e.id?"own":"")}let i=o.own?`You are number ${o.own.place} of ${wt(o.count,"rated \
player")}.`:"Fight a ranked battle against a person to get a place.";return[at("Leaderboard",i),s.length>0?r.element:f("p","faint","Nobody has one yet.")]})]};var Wd=n=>Number.parseInt(n,10)*(n.endsWith("m")?60:1);function Ya(n,t,e){let{name:o,type:s,choices:r,min:i=0,max:a=0}=n,c=f("b",""),l=document.createElement(r?
"select":"input");if(l instanceof HTMLSelectElement)l.append(...(r??[]).map(m=>new Option(O(m),m))),l.value=r?.includes(t)?t:n.default;else{let m=s==="time"?Wd(
t):Number(t),h=s==="time"&&(m-i)%30===0?30:1;Object.assign(l,{type:"range",min:i,max:a,step:h,value:m})}l.name=o;let d=()=>{e(s==="time"?`${l.value}s`:l.value),
r||k(c,s==="time"?Nt(Number(l.value)):l.value)};return l.oninput=d,d(),f("label","",f("span","caption",n.title),c,l)}function Ja(n,t){let e=new W(`choice:${n.game.name}:${t.name}`),o=f("div","stack"),s=a=>{let c=e.value,l={},d={game:n.game.name,mode:a.name,parameters:l},m=(t.sets.
includes("parameters")?a.parameters??[]:[]).map(v=>{let C=c?.mode===a.name?c.parameters?.[v.name]:void 0;return Ya(v,C??v.default,I=>{l[v.name]=I,e.value=d})}),
h=v=>{d.vehicle=v,e.value=d},y=t.sets.includes("vehicle")&&a.kit!=="only"?Vd(n,a,c?.vehicle,h):a.kit?[Gd(n)]:[];e.value=d,Qa(r,v=>v.mode===a.name),o.replaceChildren(
f("div","parameters",...m),...y,...t.finish(a,d))},r=t.modes.map(a=>{let c=n.skin.blurbs[a.name]??t.blurbOf?.(a)??"",l=$("card",()=>s(a),f("b","",a.title),c);return l.
dataset.mode=a.name,l}),i=t.modes.find(({name:a})=>a===e.value?.mode)??t.modes[0];return i&&s(i),[f("div","cards modes",...r),o]}function Qa(n,t){for(let e of n)
e.ariaPressed=String(t(e.dataset))}function Vd(n,t,e,o){let s=t.vehicles??[],r=h=>t.kit?n.items.find(({levels:u})=>u[0]?.kind===h):void 0,i=(h,u=r(h))=>u?n.kindOf(
u):h,a=f("div",""),c=h=>{o(h),Qa(l,u=>u.kind===h),a.replaceChildren(n.skin.factsOf(i(h),s.map(u=>i(u)),n.kinds))},l=s.map(h=>{let u=$("card",()=>c(h),n.skin.portraitOf(
i(h),n.kinds),O(h));return u.dataset.kind=h,u}),d=t.kit?n.item(n.career.loadout?.[0])?.levels[0]?.kind:e,m=s.find(h=>h===d)??s[0];return m&&c(m),[f("div","cards\
 vehicles",...l),a]}function Gd(n){let t=(n.career.loadout??[]).flatMap(r=>n.item(r)??[]),e=t.map(r=>f("div","card still",n.portraitOf(r),r.title)),o=$("small",
()=>n.host.go("headquarters"),"Change"),s=f("div","stack tight",f("span","caption","Your loadout"),f("div","cards slots",...e,o));return s.hidden=t.length===0,s}var wr=new W("link");function vr(n){let t=new URLSearchParams(n.split("#")[1]),e=t.get("team");return{code:t.get("join")??n.trim(),team:e?Number(e):void 0}}function Za(){
location.hash.startsWith("#join=")&&(wr.value=vr(location.hash),history.replaceState(null,"",location.pathname+location.search))}Za();addEventListener("hashchan\
ge",Za);function tc(n,t){let e=()=>{let[o,{standing:s}]=[wr.value,n];!o||!s||(wr.value=void 0,s.code?.toLowerCase()!==o.code.toLowerCase()&&n.request("enter",o).
catch(ut))};n.on("standing",e),addEventListener("hashchange",e,{signal:t})}function vs(n,t){let e=`${location.origin}${location.pathname}${location.search}#join\
=${n}`,o=[Xa("Into the smallest team",e)];t&&t.scene.teams>1&&o.push(Xa("Into your team",`${e}&team=${t.team}`));let s=f("p","","Whoever opens a link takes a se\
at. The battle's code is ",f("b","",n),".");hr("Invite to this battle",s,...o,f("div","actions",$("secondary",Ye,"Done")))}function Xa(n,t){let e=jt({value:t,readOnly:!0,
onfocus:()=>e.select()}),o=K("secondary",()=>navigator.clipboard.writeText(t).then(()=>o.replaceChildren("Copied")),"Copy");return o.hidden=!isSecureContext,f("\
div","form",f("label","field",f("span","caption",n),e),o)}var ec=new W("way"),oc={name:"play",title:"Play",open(n){let t=f("div","stack"),e=o=>{ec.value=o.name,t.replaceChildren(...Ja(n,o))};return[Ee(Ud(n).filter(({modes:o})=>o.
length>0),ec.value,e),t]}};function Ud(n){let{client:t,game:e}=n,o=e.modes??[],s=o.filter(a=>a.absence?.lapse_days),r=o.filter(a=>!s.includes(a)),i=r.filter(a=>!a.
ranked);return[{name:"quick",title:"Quick play",modes:i,sets:["parameters","vehicle"],finish:(a,c)=>[xs("Play",()=>de(t,{way:"play",...c}),"Players who choose t\
he same mode and settings share a battle. ",...nc(n,a))]},{name:"ranked",title:"Ranked",modes:r.filter(a=>a.ranked),sets:[],blurbOf:({seats:a,teams:c})=>a===c?wt(
a,"player"):`${wt(c,"team")} of ${a/c}`,finish:a=>[xs("Find a match",()=>de(t,{way:"queue",game:e.name,mode:a.name}),`You wait at least ${Kt((a.ranked?.wait_ms??
0)/1e3)} for players of your rating. `,...nc(n,a))]},{name:"private",title:"Private battle",modes:i,sets:["parameters"],finish(a,{mode:c,parameters:l}){let d=async()=>{
let{code:h}=await t.request("open",{game:e.name,mode:c,parameters:l});t.battle||await t.next("battle"),vs(h,t.battle)},m=jt({name:"code",ariaLabel:"A code or a \
link",placeholder:"Or enter a friend's code",required:!0});return[xs("Open",d,"It starts at once, and you get a link to share. It pays nothing and changes no ra\
ting."),xt({id:"enter",label:"Enter"},({code:h=""})=>t.request("enter",vr(h)),m)]}},...s.map(a=>({name:`world-${a.name}`,title:a.title,modes:[a],sets:["paramete\
rs","vehicle"],finish:(c,l)=>[xs("Enter",()=>de(t,{way:"play",...l}),`Come and go at will. Your place is kept for at least ${wt(c.absence?.lapse_days??0,"day")}\
.`)]}))]}function xs(n,t,...e){return f("div","start",Object.assign(K("primary",t,n),{id:"play"}),f("p","faint",...e))}function nc({economy:n},{name:t}){let e=n.
rewards?.find(({mode:o})=>o===t);return e?["A win pays ",rt(e.win),e.bonuses?.length?" and bonuses.":"."]:[]}var sc={name:"shop",title:"Shop",suits:({items:n})=>n?.some(({price:t})=>t>0)??!1,open:n=>[at("Shop","What you buy is yours to equip and upgrade at headquarters\
."),n.live("wares",()=>n.items.filter(({starter:t})=>!t).map(t=>Dd(n,t)))]};function Dd(n,t){let e=n.economy.quests?.find(r=>r.item===t.name),o=f("p","faint",t.
description);if(n.levelOf(t)>0){let r=$("small",()=>n.host.go("headquarters"),"Equip");return Hn(n,t,{about:o,controls:[f("span","gain","Owned"),r]})}let s=f("s\
pan","faint",e?`Prize of \u201C${e.title}\u201D`:t.price?"":"Not for sale");return Hn(n,t,{about:o,controls:[s,t.price?ws(n,"buy",t,t.price):""]})}var Kd=3e3,Yd={free:"",inviting:"Busy",invited:"Busy",queued:"In a queue"};function ic(n,t,e){let o=new kr(n,t),s=setInterval(()=>o.refresh(),Kd);e.addEventListener(
"abort",()=>clearInterval(s))}var kr=class{constructor(t,e){this.client=t;this.game=e;t.on("friends",r=>this.#s(r)),t.on("standing",()=>{this.#r(),this.refresh()});
let o=jt({name:"name",ariaLabel:"A friend's name",placeholder:"Add a friend by name",required:!0}),s=async({name:r=""})=>this.#s(await t.request("befriend",{name:r}));
b("befriend").replaceChildren(xt({id:"add-friend",label:"Add",look:"small"},s,o)),b("people").replaceChildren()}client;game;#t={count:0,players:[]};#e={friends:[],
asked:[],asking:[]};#n="";#o=!1;async refresh(){if(!(this.#o||b("hub").hidden||document.hidden)){this.#o=!0;try{this.#t=await this.client.request("online"),this.#s(
await this.client.request("friends"))}catch{}this.#o=!1}}#s(t){this.#e=t,this.#r()}#r(){let[t,e,o]=[this.#e.friends??[],this.#e.asked??[],this.#e.asking??[]],s=new Set(
[this.client.welcome?.player.id,...t.map(({id:d})=>d)]),r=(this.#t.players??[]).filter(({id:d})=>!s.has(d)).sort(rc);t.sort(rc);let i=JSON.stringify([t,e,o,r,this.#t.
count,this.client.standing?.state]);if(i===this.#n)return;this.#n=i;let a=new Set([...e,...o].map(({id:d})=>d)),c=(d,m)=>m.length>0?[f("li","caption",d),...m]:[],
l=r.map(d=>this.#i(d,a.has(d.id)?"":this.#a("befriend",d,"Befriend")));b("people").replaceChildren(...c("Friend requests",o.map(d=>xr(d,"",this.#a("befriend",d,
"Accept"),this.#a("unfriend",d,"Refuse")))),...c("Friends",[...t.map(d=>this.#i(d,this.#c(d))),...e.map(d=>xr(d,"",f("span","faint","Asked"),this.#a("unfriend",
d,"Withdraw")))]),f("li","caption",`Online \xB7 ${this.#t.count||1}`),...l.length>0?l:[f("li","faint",t.length>0?"No strangers here.":"Nobody else is here yet.")])}#i(t,e){
let{client:o,game:s}=this,r=()=>o.request("invite",{player:t.id,game:s()?.name}),a=t.state==="free"&&o.standing?.state==="free"&&s()?.modes?.some(c=>c.ranked)?K(
"small bright invite",r,"Invite"):f("span","faint",Yd[t.state]??O(t.state));return xr(t,t.state,a,e)}#a(t,{id:e},o){return K(`small ${t}`,async()=>this.#s(await this.
client.request(t,{player:e})),o)}#c({id:t,name:e}){let o=()=>this.client.request("unfriend",{player:t}).then(r=>this.#s(r),ut),s=$("small",()=>Je("Remove this f\
riend?",e,"Remove",o),"\xD7");return Object.assign(s,{title:"Remove",ariaLabel:"Remove"})}},rc=(n,t)=>+(n.state==="offline")-+(t.state==="offline")||n.name.localeCompare(
t.name)||n.id.localeCompare(t.id);function xr(n,t,...e){let o=f("li","person",ct(n),...e);return Object.assign(o.dataset,{player:n.id,state:t}),o}var Jd={rating:0,wins:0,draws:0,losses:0,items:{},loadout:[],quests:{},next_grant:0},ks=class{constructor(t,e,o,s,r,i){this.client=t;this.game=e;this.economy=o;
this.host=s;this.signal=r;this.profile=i;this.skin=le(e.name),this.kinds={...e.kinds,...o.kinds},this.items=o.items??[],t.on("profile",a=>Object.assign(this,{profile:a}),
r)}client;game;economy;host;signal;profile;skin;kinds;items;get career(){return this.profile.careers?.[this.game.name]??Jd}live(t,e){let o=f("div",t,...e()),s=JSON.
stringify(this.profile),r=()=>{s!==JSON.stringify(this.profile)&&o.replaceChildren(...e()),s=JSON.stringify(this.profile)};return this.client.on("profile",r,this.
signal),o}item(t){return this.items.find(e=>e.name===t)}levelOf(t){return this.career.items?.[t.name]??0}kindOf(t){return(t.levels[this.levelOf(t)-1]??t.levels[0])?.
kind??t.name}portraitOf(t){return this.skin.portraitOf(this.kindOf(t),this.kinds)}modeTitle(t){return this.game.modes?.find(e=>e.name===t)?.title??O(t)}questTitle(t){
return this.economy.quests?.find(e=>e.name===t)?.title??O(t)}};var Qd=[oc,qa,Ua,sc,za,Ka,Da,ur],ac=new W("page"),Ps=class{constructor(t,e,o){this.client=t;this.signOut=e;t.on("profile",()=>this.#r()),t.on("games",()=>!b("hu\
b").hidden&&this.show()),t.on("battle",({scene:r})=>{co(r.game,this.#n),this.#s()}),o.addEventListener("abort",()=>this.#s()),ic(t,()=>this.#o,o);let s=new Ke(t,
b("lobby-lines"));t.on("chat",r=>r.channel==="lobby"&&s.hear(r)),b("lobby-say").onsubmit=r=>{r.preventDefault(),s.say("lobby",b("lobby-line"))},b("player").onclick=
()=>this.go(ur.name)}client;signOut;#t=new AbortController;#e=0;show(){let t=this.#o;t&&co(t.name,this.#n),this.#s(),dt("hub"),$n(t),this.#r(),this.#i(),b("page\
s").replaceChildren(),b("lobby-lines").scrollTop=b("lobby-lines").scrollHeight;let e=this.#e,o=async()=>{if(!t)throw new Error("this server lists no game");let s=await this.
client.request("catalog",{game:t.name});return this.client.profile||await this.client.next("profile"),e===this.#e&&this.#a(t,s),[]};b("page").replaceChildren(Me(
o))}go(t){b("pages").querySelector(`[data-tab=${t}]`)?.click()}get#n(){return this.client.welcome?.games??[]}get#o(){return ri(this.#n)}#s(){this.#e++,this.#t.abort()}#r(){
let{profile:t,welcome:e}=this.client,o=t??e?.player;b("player").replaceChildren(o?ct(o):"",t?.guest?f("span","tag","Guest"):""),b("balance").replaceChildren(t?rt(
t.balance):""),k(b("rating"),String(t?.careers?.[this.#o?.name??""]?.rating??""))}#i(){let t=o=>{o!==this.#o?.name&&(co(o,this.#n),this.show(),b("games").querySelector(
"[aria-pressed=true]")?.focus())},e=this.#n.map(({name:o,title:s})=>{let r=$("",()=>t(o),s);return r.dataset.game=o,r.ariaPressed=String(o===this.#o?.name),r});
b("games").replaceChildren(...e),b("games").hidden=e.length<2}#a(t,e){let o=r=>{let{client:i}=this;i.profile&&(ac.value=b("page").dataset.page=r.name,this.#t.abort(),
this.#t=new AbortController,b("page").replaceChildren(...r.open(new ks(i,t,e,this,this.#t.signal,i.profile))),b("page").scrollTop=0)},s=Qd.filter(r=>r.suits?.(e)??
!0);b("pages").replaceChildren(Ee(s,ac.value,o))}};var Xd=900,Zd=24,Ms=class{muted=!1;listener={x:0,y:0};#t;#e;#n=0;unlock(){if(this.#t)return;let t=new AudioContext,e=new DynamicsCompressorNode(t);e.connect(t.destination);
let o=new AudioBuffer({length:t.sampleRate*2,sampleRate:t.sampleRate});o.getChannelData(0).set(Float32Array.from({length:o.length},()=>q(-1,1))),this.#t={context:t,
output:e,noise:o}}chime(...t){for(let[e,o]of t.entries())this.play({wave:"triangle",hertz:[o,o],seconds:.3,volume:.15,delay:e*.08})}buzz(){this.play({wave:"squa\
re",hertz:[140,110],seconds:.18,volume:.08})}hum(t,e,o){if(this.#t?.context.state!=="running"||this.muted)return;let{context:s,output:r}=this.#t;if(!this.#e){this.#e=
{tone:new OscillatorNode(s),level:new GainNode(s,{gain:0})};let l=new BiquadFilterNode(s,{frequency:420});this.#e.tone.connect(l).connect(this.#e.level).connect(
r),this.#e.tone.start()}let[{tone:i,level:a},c]=[this.#e,s.currentTime];i.type=t,i.frequency.setTargetAtTime(e,c,.1),a.gain.cancelScheduledValues(c).setTargetAtTime(
o,c,.1),a.gain.setTargetAtTime(0,c+.3,.1)}play({wave:t,hertz:e,seconds:o,volume:s,delay:r=0},i=this.listener){let a=s*M(1-F(i,this.listener)/Xd)**2;if(!this.#t||
this.muted||document.hidden||a<.005||this.#n>=Zd)return;let{context:c,output:l,noise:d}=this.#t,m=c.currentTime+r,h=(I,B,bt)=>I.setValueAtTime(B,m).exponentialRampToValueAtTime(
bt,m+o),u=t==="noise"?new AudioBufferSourceNode(c,{buffer:d,playbackRate:q(.8,1.2)}):new OscillatorNode(c,{type:t}),y=new BiquadFilterNode(c,{frequency:6e3}),v=new GainNode(
c),C=new StereoPannerNode(c,{pan:M((i.x-this.listener.x)/500,-1,1)});h(u instanceof OscillatorNode?u.frequency:y.frequency,...e),h(v.gain,a,.001),u.connect(y).connect(
v).connect(C).connect(l),this.#n++,u.onended=()=>this.#n--,u.start(m),u.stop(m+o)}};var me=new Ms,cc=new W("muted");function Pr(n){me.muted=cc.value=n,k(b("mute"),n?"Sound off":"Sound on")}Pr(cc.value??!1);b("mute").onclick=()=>Pr(!me.muted);addEventListener(
"keydown",n=>{!b("hud").hidden&&n.key.toLowerCase()==="m"&&!n.repeat&&Pr(!me.muted)});for(let n of["pointerdown","keydown"])addEventListener(n,()=>me.unlock());var tm={declined:"Your invitation was declined.",cancelled:"The invitation was withdrawn.",timeout:"The invitation has lapsed.",offline:"The other player has go\
ne offline.",no_battle:"The battle could not be started. Please try again."},Mr=new W("queued-at");function lc(n,t){let e=b("standing"),o=f("b","waited"),s=()=>k(
o,Nt(Math.floor((Date.now()-(Mr.value??Date.now()))/1e3))),r=setInterval(s,500);n.on("standing",i=>{let{state:a,cause:c}=i;Mr.value=a==="queued"?Mr.value??Date.
now():void 0,s(),c&&!e.hidden&&St(tm[c]??O(c)),a==="invited"&&me.chime(660,880),e.dataset.state=a,e.replaceChildren(...em(n,i,o)),e.hidden=!e.hasChildNodes()}),
t.addEventListener("abort",()=>{clearInterval(r),e.hidden=!0})}function em(n,{state:t,other:e,...o},s){let r=n.welcome?.games??[],i=r.find(({name:h})=>h===o.game),
a=i?.modes?.find(({name:h})=>h===o.mode),c=a?.title??O(o.mode??""),l=i&&r.length>1?`${i.title} \xB7 ${c}`:c,d=(...h)=>f("div","",f("span","caption",l),f("p","",
...h)),m=h=>K("secondary cancel",()=>n.request("cancel"),h);if(t==="queued"){let h=a?.ranked?`Bots fill in after ${Kt(a.ranked.bots_after_ms/1e3)}.`:"";return[s,
d("Looking for players of your rating. ",f("span","faint",h)),m("Cancel")]}if(e&&t==="inviting")return[d("Waiting for ",ct(e)," to answer\u2026"),m("Withdraw")];
if(e&&t==="invited"){let h=K("primary accept",()=>n.request("accept",{player:e.id}),"Accept");return[d(ct(e)," invites you to a battle."),f("div","actions",m("D\
ecline"),h)]}return[]}var Ts=["kills","deaths","damage"],dc="record.";function Qe(n){let t=[],e=[];for(let o of n.entities.values()){o.has("score.points")&&(t[o.team]=o.get("score.po\
ints"));let s=[...o.kind.slots.keys()].filter(r=>r.startsWith(dc));s.length!==0&&(e[o.seat]=Object.fromEntries(s.map(r=>[r.slice(dc.length),o.get(r)])))}return{
scores:t,seats:e}}var zn=(n,t)=>1+(n??[]).filter(e=>e>(n?.[t]??0)).length,Tr=(n,t,e)=>f("tr",t,...e.map(o=>f(n,"",o)));function Ss(n,{scores:t,seats:e,titles:o=[]}){
let s=nm(e),r=(m,h="")=>e?.[m]?.[h]??0,i=n.scene.parameters?.bots!=="off"&&!n.scene.absence?.lapse_days,a=Array.from({length:n.scene.seats},(m,h)=>h).filter(m=>i||
n.roster.has(m)||r(m,"deaths")>0).sort((m,h)=>r(h,s[0])-r(m,s[0])),c=m=>{let h=n.roster.get(m),u=h?.forfeited||r(m,"forfeited")?" (gave up)":h?.away?" (away)":"";
return Ct(n,m)+u},l=[...s.map(O),...o.length>0?["Titles"]:[]],d=(m,...h)=>{let u=o.filter(C=>C.seat===m).map(({title:C,description:I})=>Object.assign(f("span","\
tag",C),{title:I??""})),y=s.map(C=>String(r(m,C))),v=m===n.seat?"own":n.roster.has(m)?"":"bot";return Tr("td",v,[...h,...y,...o.length>0?[f("div","titles",...u)]:
[]])};if(qt(n.scene)){let m=u=>t?.[u]??0,h=a.sort((u,y)=>m(y)-m(u)).map(u=>{let y=Tt(f("b","place",String(zn(t,u))),fo(n,u));return d(u,f("span","",y,c(u)),f("b",
"",String(m(u))))});return[f("table","everyone",Tr("th","",["Player","Score",...l]),...h)]}return ge(n).map(m=>{let h=a.filter(v=>n.teamOf(v)===m).map(v=>d(v,c(
v))),u=f("caption","",Jt(n,m),f("b","",String(t?.[m]??0))),y=f("table","",u,Tr("th","",["Player",...l]),...h);return Tt(y,kt(n,m))})}function nm(n){let t=new Set(
n?.flatMap(o=>Object.keys(o??{})));t.delete("forfeited");let e=o=>Ts.includes(o)?Ts.indexOf(o):Ts.length;return[...t].filter(o=>Ts.includes(o)||n?.some(s=>s?.[o])).
sort((o,s)=>e(o)-e(s))}function mc(n,{titles:t=[]}){return t.filter(({seat:e})=>e===n.seat).map(({title:e,description:o=""})=>f("div","panel",f("b","",e),o))}var om=12,Os=class{constructor(t,e,o){this.battle=t;this.view=e;this.sound=o;let s=Array.from({length:t.scene.unseated_teams??0},(c,l)=>t.scene.teams+l),r=qt(t.
scene)?ge(t).slice(0,2):[...ge(t),...s];this.#t=r.map(c=>({team:c,name:f("span","caption",Jt(t,c)),value:f("b",""),bar:f("div","bar")}));let[i="",...a]=this.#t.
map(({team:c,name:l,value:d,bar:m})=>Tt(f("div","score",l,d,m),kt(t,c)));b("scores").replaceChildren(i,b("clock"),...a)}battle;view;sound;#t;#e="";#n;#o=[];#s=0;#r=Number.
NEGATIVE_INFINITY;update(){let{view:t}=this,[[e],[o]]=[t.having("match.ends_at"),t.having("waves.wave")],[s,r]=[e?.get("match.ends_at"),e?.get("match.score_limi\
t")];k(b("time"),s?Nt(t.secondsUntil(s)):"\u221E"),qt(this.battle.scene)&&this.#i();for(let{team:c,name:l,value:d,bar:m}of this.#t){let h=t.having("score.points").
find(v=>v.team===c)?.get("score.points")??0,u=this.#a(c),y=c>=this.battle.scene.teams;if(m.parentElement?.toggleAttribute("hidden",y&&!o),o&&y)k(l,"Wave"),k(d,`${o.
get("waves.wave")} / ${o.get("waves.total")}`),Y(m,o.get("waves.wave")/o.get("waves.total",1));else if(u!==void 0){let v=pt(this.battle)?Jt(this.battle,c):c===this.
battle.team?"Our":"Their";k(l,`${v} base`),k(d,`${Math.ceil(u*100)}%`),Y(m,u)}else k(d,String(h)),Y(m,r?h/r:0)}let i=this.#a(this.battle.team),a=o?"Hold the bas\
e":i!==void 0?"Destroy their base":r?`First to ${r}`:"";a&&a!==this.#e&&Yt(a),this.#e=a,k(b("goal"),o?this.#l(o):i!==void 0?this.#c():a),this.#m(),this.#d(i??0)}#i(){
let{battle:t}=this,{scores:e}=Qe(this.view),o=ge(t).sort((r,i)=>(e?.[i]??0)-(e?.[r]??0)),s=pt(t)?o:[t.team,...o.filter(r=>r!==t.team)];for(let[r,i]of this.#t.entries())
i.team=s[r]??i.team,k(i.name,`${Qn(zn(e,i.team))} \xB7 ${Jt(t,i.team)}`),i.name.parentElement&&Tt(i.name.parentElement,kt(t,i.team))}#a(t){let e=this.view.having(
"garrison.fallen").find(r=>r.team===t),o=e?.kind.traits.garrison?.base??"";if(!e||!this.battle.catalog[o]?.health)return;let s=this.view.having("health.points").
find(r=>r.team===t&&r.kind.name===o);return e.get("garrison.fallen")?0:s?gt(s):1}#c(){let t=this.view.having("score.points");return`Points ${ge(this.battle).map(
o=>t.find(s=>s.team===o)?.get("score.points")).join(" : ")}`}#l(t){let[e,o,s]=[t.get("waves.wave"),t.get("waves.alive"),t.get("waves.next_at")];return e>(this.#n??
e)&&(Yt(e===t.get("waves.total")?"The last wave":`Wave ${e}`),this.sound.chime(392,311,262)),this.#n=e,o||!s?`${o} attacking`:`Next wave in ${Nt(this.view.secondsUntil(
s))}`}#m(){let t=Qo(this.battle,this.view),e=t.map(({holder:o})=>o);if(!(e.join()===this.#o.join()&&b("outposts").childElementCount===e.length)){for(let[o,s]of this.#o.
entries()){if(s===e[o]||![s,e[o]].includes(this.battle.team))continue;let r=s!==this.battle.team;Yt(r?"Outpost taken":"Outpost lost"),this.sound.chime(...r?[440,
660]:[440,330])}this.#o=e,b("outposts").replaceChildren(...t.map(({color:o})=>Tt(f("i",""),o)))}}#d(t){t<this.#s&&-this.view.secondsUntil(this.#r)>om&&(this.#r=
this.view.tick,Yt("Our base is under attack"),this.sound.chime(622,440,622,440)),this.#s=t}};var sm=5,rm=7e3,Cs=class{constructor(t,e,o){this.battle=t;this.view=e;this.sound=o;this.#t=new Os(t,e,o),b("feed").replaceChildren(),k(b("fate"),"Get ready"),e.
on("event",s=>this.#o(s))}battle;view;sound;#t;#e="";update(t,e){let{view:o}=this;k(b("ping"),t===void 0?"":`${t} ms`),this.#t.update(),this.#n(e);let s=o.having(
"controls.driven").some(i=>i.get("controls.driven")),r=o.having("spawner.respawn_at")[0]?.get("spawner.respawn_at");b("respawn").toggleAttribute("hidden",s||!r),
k(b("countdown"),`Back in ${Math.max(1,Math.ceil(o.secondsUntil(r??0)))}`)}#n(t){if(b("scoreboard").toggleAttribute("hidden",!t),!t)return;let e=Qe(this.view),o=JSON.
stringify([e,...this.battle.roster]);o!==this.#e&&b("scoreboard").replaceChildren(...Ss(this.battle,e)),this.#e=o}#o({name:t,values:{killer:e=-1,victim:o=-1,reason:s=0,
amount:r=0}}){t==="hurt"&&b("wound").animate({opacity:[Math.min(1,.3+r/120),0]},450),t==="killed"&&o>=0&&this.#s(e,o),!(t!=="place_refused"&&t!=="order_refused")&&
(Yt((t==="place_refused"?ba:va)[s]??"Refused"),this.sound.buzz())}#s(t,e){let{battle:o}=this,s=t<0||t===e,r=d=>Tt(f("b","",Ct(o,d)),fo(o,d)),{killed:i="destroye\
d"}=le(o.scene.game),a=s?[r(e),` was ${i}`]:[r(t),` ${i} `,r(e)],c=f("li",t===o.seat||e===o.seat?"own":"",...a),l=b("feed");l.append(c),l.childElementCount>sm&&
l.firstElementChild?.remove(),setTimeout(()=>c.remove(),rm),e===o.seat?k(b("fate"),O(i)+(s?"":` by ${Ct(o,t)}`)):t===o.seat&&(Yt(`${Ct(o,e)} ${i}`),this.sound.chime(
523,659,784))}};var im=.026;function fc(n,t,e,o,s,r){let i=new dn(t.view),a=b("panels");a.replaceChildren();let c=le(t.scene.game);o.zoom=c.zoom??1;let l=c.open({battle:t,view:i,
camera:o,sound:s,input:e,panels:a}),d=new Cs(t,i,s);e.bindings=l.bindings;let m=performance.now(),h=0;function u(y){if(r.aborted)return;requestAnimationFrame(u);
let v=M((y-m)/1e3,0,.1);m=y,h=U(h,v,.02),h>im&&(o.pixelBudget=o.canvas.width*o.canvas.height/2,h=0),o.fit(),i.advance(y),l.frame(v);let{left:C,right:I,top:B,bottom:bt}=o.
bounds;t.controls.look(o.x,o.y,I-C,bt-B),e.aim(),d.update(n.ping,e.held.includes("scoreboard"))}dt("battle"),requestAnimationFrame(u)}function hc(n,t){let e=new Ke(n,b("battle-lines")),[o,s]=[b("battle-say"),b("battle-line")],r="battle",i=l=>{r=l,k(b("battle-channel"),l==="team"?"Team":"All"),
o.hidden=!1,s.focus()},a=()=>{o.hidden=!0,s.blur()};a(),n.on("chat",l=>l.channel!=="lobby"&&e.hear(l),t);let c=l=>{!l.code.endsWith("Enter")||l.repeat||(l.preventDefault(),
i(l.shiftKey?"team":"battle"))};addEventListener("keydown",c,{signal:t}),addEventListener("mousedown",a,{signal:t}),o.onmousedown=l=>l.stopPropagation(),o.onkeydown=
l=>{l.stopPropagation(),l.key==="Escape"&&a(),l.key==="Tab"&&(l.preventDefault(),i(r==="team"?"battle":"team"))},o.onsubmit=l=>{l.preventDefault(),e.say(r,s),a()}}function uc(n,{result:t,reason:e,message:o}){let s=t?.winner??-1,i=t?am(n,t):e==="forfeited"?"Surrendered":"Battle stopped";k(b("verdict"),i),b("verdict").dataset.
verdict=i;let a=qt(n.scene)?"wins":`${s<n.scene.teams?"hold":"take"} the field`;k(b("verdict-detail"),o??(s<0?"":`${Jt(n,s)} ${a}`)),b("honours").replaceChildren(
...t?mc(n,t):[]),b("results").replaceChildren(...Ss(n,t??Qe(n.view))),dt("result")}function am(n,{winner:t,scores:e}){if(pt(n))return t<0?"Draw":"Battle over";if(t===
n.team)return"Victory";let o=zn(e,n.team);return qt(n.scene)&&o>1?`${Qn(o)} place`:t<0?"Draw":"Defeat"}function Wt(n,t,...e){k(b("problem"),n),k(b("problem-deta\
il"),t),b("remedies").replaceChildren(...e.map(([o,s],r)=>$(r?"secondary":"primary",()=>s(),o))),dt("problem")}function pc({code:n,reason:t,refusal:e},o,s){if(n===
_t.wrongProtocol)Wt("This page is out of date","The server runs another version.",["Reload",()=>location.reload()]);else if(n===_t.replaced)Wt("Playing elsewher\
e","Another window or device took over this player.",["Play here",o],["Play as somebody else",s]);else if(n===_t.banned){let r=Ws(e?.message??t,e?.retry_after);
Wt("This account is banned",r,["Try again",o],["Use another account",s])}else if(n===_t.kicked)Wt("Removed by an operator",t,["Come back",o]);else if(e)Wt("Not \
signed in",vt(new st(e)),["Try again",o]);else{let r=t?`The connection closed: ${t}.`:"The server cannot be reached.";Wt("Connection lost",r,["Reconnect",o])}}function gc(n,t){let e=()=>{let o=n.battle?.roster.get(n.battle.seat)?.at_stake??!1;b("leave").hidden=o,b("surrender").hidden=!o,b("share").hidden=!n.standing?.
code};e(),n.on("roster",e,t),n.on("standing",e,t),t.addEventListener("abort",Ye),b("leave").onclick=()=>n.leave(),b("share").onclick=()=>vs(n.standing?.code??"",
n.battle),b("surrender").onclick=()=>Je("Surrender?","It counts as a loss, and you earn nothing.","Surrender",()=>n.surrender())}var Es=new W("battle"),yc=()=>Es.value,As=class{constructor(t,e,o){this.client=t;this.showHub=e;t.on("battle",s=>this.#s(s)),t.on("ended",s=>this.#i(s)),t.on("r\
efused",s=>this.#a(s)),t.on("reward",s=>this.#c(s)),t.on("standing",({other:s,code:r})=>{(s||r)&&(_n.value=void 0)}),o.addEventListener("abort",()=>this.#r()),b(
"change").onclick=e,b("again").onclick=()=>this.#o()}client;showHub;#t;#e;#n;begin(){Es.value=void 0,Nn.value?this.#o():this.showHub()}#o(){let t=_n.value;t?.way!==
"play"&&this.showHub(),t&&de(this.client,t).catch(ut)}#s(t){let{client:e}=this;if(t.id!==this.#n&&b("reward").replaceChildren(),Es.value=this.#n=t.id,Nn.value=void 0,
!this.#t){let o=new AbortController;this.#t={input:new lo(e,Bn,b("minimap"),o.signal),stop:o},hc(e,o.signal),gc(e,o.signal)}this.#e?.stop.abort(),this.#e={battle:t,
stop:new AbortController},fc(e,t,this.#t.input,Bn,me,this.#e.stop.signal)}#r(){let t=this.#e?.battle;return this.#e?.stop.abort(),this.#t?.stop.abort(),this.#e=
this.#t=void 0,t}#i(t){Es.value=void 0;let e=this.#r();if(b("again").hidden=!_n.value,e&&t.reason!=="left"){uc(e,t);return}this.showHub(),t.message&&St(pe(t.message))}#a({
code:t,message:e}){Nn.value=void 0,!this.#t&&(/^(unknown|bad)_/.test(t)?Wt("No such battle",pe(e),["Choose again",this.showHub]):Wt("No seat",pe(e),["Try again",
()=>this.#o()],["Back",this.showHub]))}#c(t){t.battle===this.#n&&b("reward").replaceChildren(...Ha(t))}};var Sr=n=>n.querySelector("meta[name=build]")?.content,Rs,Or;function Cr(n){clearTimeout(Or),Rs=n===Sr(document)?void 0:n,n===Sr(document)&&sessionStorage.removeItem(
"reloaded"),Rs&&bc(Rs)}async function bc(n){let t=await cm();n===Rs&&(clearTimeout(Or),t===n&&Date.now()-Number(sessionStorage.getItem("reloaded"))>6e4?(sessionStorage.
setItem("reloaded",String(Date.now())),location.reload()):Or=setTimeout(()=>bc(n),3e3))}async function cm(){try{let n=await fetch(location.href,{cache:"no-store",
signal:AbortSignal.timeout(3e3)});return Sr(new DOMParser().parseFromString(await n.text(),"text/html"))}catch{return}}function Er(n){let t=new URL("ws",location.href).href.replace(/^http/,"ws"),e=new cn({url:t,...n});Object.assign(window,{fogline:e});let o=new AbortController;o.
signal.onabort=()=>{e.close(),Us(),Vs(void 0),Cr(void 0)};let s=c=>{o.abort(),ni(),Wn(c)},r=new Ps(e,s,o.signal),i=new As(e,()=>r.show(),o.signal);lc(e,o.signal),
tc(e,o.signal);let a=()=>ei(e);e.on("tokens",a),e.on("profile",a),e.on("announcement",ti);for(let c of["welcome","reconnected"])e.on(c,({page:l})=>Cr(l));for(let c of[
"reconnecting","reconnected","paused","ended"])e.on(c,()=>Vs(e));return new Promise((c,l)=>{e.on("welcome",()=>{n.battle||i.begin(),c(e)}),e.on("closed",d=>{o.abort(),
!e.welcome&&!n.token&&d.code!==_t.wrongProtocol?l(lm(d)):d.refusal?.code==="bad_token"?s("You have been signed out. Please sign in again."):pc(d,Ar,Wn)})})}var lm=({
refusal:n,reason:t})=>new st(n??{code:"unavailable",message:t||"the server cannot be reached"});async function Ar(){let n=hn();if(!n)return void Wn();let t=yc();
return dt(t?"returning":"connecting"),Er({token:n.token,refreshToken:n.refresh_token,battle:t})}function Wn(n){Ks({notice:n,signIn:Er,kept:hn(),resume:Ar}),$n()}
async function dm(){let n=oi(),t=hn();if(n?.purpose==="sign_in")dt("connecting"),await n.login.then(e=>Er({login:e})).catch(e=>{Wn(),ut(e)});else if(t&&ro(t))Wn();else{
let[e,o]=await Promise.all([Ar(),n?.login]);if(!e||!o)return;await e.request("link",o),St("You can now sign in to this account from anywhere.")}}dm().catch(ut);
