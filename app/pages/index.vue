<template><h1>Puzzles</h1></template>
