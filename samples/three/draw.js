// Draws a GLB file from pcg: a level from where its player starts, and anything else from outside.
import * as THREE from "three";
import { RoomEnvironment } from "three/addons/environments/RoomEnvironment.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

const WIDTH = 640;
const HEIGHT = 400;
const MOST_LIGHTS = 12;

const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.setSize(WIDTH, HEIGHT);
renderer.toneMapping = THREE.NeutralToneMapping;
document.body.append(renderer.domElement);
const studio = new THREE.PMREMGenerator(renderer).fromScene(new RoomEnvironment(), 0.04, 0.1, 100, { size: 64 }).texture;

const placeOf = (object) => object.getWorldPosition(new THREE.Vector3());

function lookFromInside(scene, camera, player) {
  camera.fov = 65;
  camera.position.copy(placeOf(player));
  const ahead = player.getWorldDirection(new THREE.Vector3());
  const floor = new THREE.Raycaster(camera.position.clone().setY(camera.position.y + 0.1), new THREE.Vector3(0, -1, 0), 0, 0.5);
  camera.position.y += floor.intersectObject(scene).length ? 1.6 : 0;
  camera.lookAt(ahead.add(camera.position));

  // three.js shades each pixel with every light, and a level has more than a shader can hold.
  const lights = scene.getObjectsByProperty("isPointLight", true);
  lights.sort((a, b) => placeOf(a).distanceTo(camera.position) - placeOf(b).distanceTo(camera.position));
  lights.slice(MOST_LIGHTS).forEach((light) => light.removeFromParent());
  scene.environmentIntensity = lights.length ? 0.05 : 0.6;
}

function lookFromOutside(scene, camera) {
  const box = new THREE.Box3().setFromObject(scene);
  const reach = box.getSize(new THREE.Vector3()).length() / 2;
  camera.position.set(1, 0.65, 1.1).setLength(2.6 * reach).add(box.getCenter(new THREE.Vector3()));
  camera.lookAt(box.getCenter(new THREE.Vector3()));
  camera.near = reach / 2;
  camera.far = 5 * reach;
  const sun = new THREE.DirectionalLight(0xffffff, 2.2);
  sun.position.set(-0.3, 1, 1);
  scene.add(sun);
  scene.environmentIntensity = 0.4;
}

window.draw = async (url) => {
  const scene = new THREE.Scene().add((await new GLTFLoader().loadAsync(url)).scene);
  scene.environment = studio;
  scene.background = new THREE.Color(0x202630);
  scene.updateMatrixWorld();
  const camera = new THREE.PerspectiveCamera(32, WIDTH / HEIGHT, 0.1, 1000);
  const player = scene.getObjectByName("spawn_player");
  if (player) {
    lookFromInside(scene, camera, player);
  } else {
    lookFromOutside(scene, camera);
  }
  camera.updateProjectionMatrix();
  renderer.render(scene, camera);
  return { ...renderer.info.render, png: renderer.domElement.toDataURL().split(",")[1] };
};
